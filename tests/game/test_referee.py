import pytest

from tests.support.positions import ASKED, DEAL, STARTS

ROUND = ["move Anna b3", "move Bram a3", "move Cleo b3"]


@pytest.fixture
def table(cli):
    cli.ok(*DEAL, *STARTS)
    return cli


@pytest.mark.parametrize(
    ("before", "line", "rule"),
    [
        ([], "move Bram a3", "not Bram's turn"),
        ([], "move Anna d4 jump", "ends on another tile"),
        ([], "move Anna a1 straight", "straight chip moves one square"),
        ([], "take 12", "only pick up"),
        ([], "peek 12 c1", "did not just move"),
        ([], "put i1 a1", "right after a question"),
        ([], "hand 2 3 29", "not the hand"),
        ([], "start Anna c4", "placed once"),
        ([], DEAL[-1], "one grid"),
        ([], "board i6 12", "No token lies on i6"),
        ([], "12", "fits nothing that is due"),
        (["move Anna a1 jump", *ROUND[1:]], "move Anna d2", "no ready chip"),
        (["move Anna a1 jump", *ROUND[1:]], "move Anna d2 jump", "jump chip is used"),
        (["move Anna d3"], "move Bram a3", "Which token did you pick up?"),
        (["move Anna d3"], "take 21", "two places"),
        (["move Anna d3", "take 9"], "refresh jump peek", "only on landing on a reactivate"),
        (["move Anna b1"], "ask Bram 2 object low no", "cannot ask now"),
        (ASKED[:1], "ask Cleo 2 object low no", "Bram answers, about object"),
        (ASKED[:1], "ask Bram 2 range low no", "Bram answers, about object"),
        (ASKED[:1], "ask Bram 9 object low no", "9 is not in it"),
        (ASKED[:1], "peek 9", "Add the place"),
        (ASKED[:1], "peek 9 a1", "No token lies on a1"),
        ([*ASKED[:1], "peek 9 c1"], "swap 2 9 c1", "At most one spy chip"),
        ([*ASKED[:1], "peek 9 c1"], ASKED[1], "cannot ask now"),
        (ASKED, "move Bram a3", "What is due"),
        (ASKED, "put i1 c1", "c1 is not free"),
        (ASKED, "put i1 c2", "c2 is not free"),
        (ASKED, "put i6 a1", "No token lies on i6"),
        (ROUND[:2], "answer Bram 9 colour low", "Cleo answers"),
        ([ROUND[0], "move Bram d2"], "heard Bram range low no", "Anna answers"),
        (["guess low 4 no"], "peek 9 c1", "none follows a guess"),
        (["guess low 4 no", *ROUND[1:]], "move Anna b3", "miss this turn"),
        (["guess low 4 yes", *ROUND[1:]], "guess low 4 yes", "may not be named again"),
        (["guess 4 5 6 yes"], "move Bram a3", "game ends"),
    ],
)
def test_a_broken_rule_is_named(table, before, line, rule):
    table.ok("sheet", *before)
    assert rule in table.refused(line)


def test_a_refusal_says_what_is_legal_now(table):
    moves = "Knight's move to c2 or b3; straight chip to d3 or c4; diagonal chip to c3; jump chip to any tile."
    assert f"Your turn, from d4. {moves}" in table.refused("move Bram a3")


def test_the_deal_comes_first(cli):
    assert "followed table" in cli.play(DEAL[0], "move Anna c2")[1]["error"]
    cli.ok(DEAL[-1], *STARTS[:2])
    assert "action tile" in cli.refused("start Cleo a1")
    assert "keep 3 tokens" in cli.refused("hand 2 3")
    assert "code Bram" in cli.refused("move Anna c2")
    cli.ok(DEAL[0], "take 9")
    assert "entry 1 is play" in cli.refused(DEAL[-1])


@pytest.mark.parametrize(
    ("grid", "fault"),
    [
        ("3r 1o ex sw / 3o ex 2o 1r / 3c 2c sw re / 2r 1c re", "15 tiles"),
        ("3r 3r ex sw / 3o ex 2o 1r / 3c 2c sw re / 2r 1c re re", "Still to lay: 1o"),
        ("3r 1o ex sw 3o / ex 2o 1r / 3c 2c sw re / 2r 1c re re", "four rows of 4"),
        ("135F-3QB2-7ET5", "for 4 players"),
        ("135F-3QB2-7ET6", "check digits"),
    ],
)
def test_a_wrong_grid_is_refused(cli, grid, fault):
    cli.ok(DEAL[0])
    assert fault in cli.refused(f"grid {grid}")


def test_an_unnamed_chip_is_the_cheapest_that_is_ready(table):
    def ready():
        return table.ok("table")["players"]["Anna"]["chips"]

    table.ok("move Anna d3", "take 9")
    assert ready() == ["diagonal", "jump", "peek", "swap"]
    table.ok(*ROUND[1:], "move Anna d2")
    assert ready() == ["diagonal", "peek", "swap"]


def test_a_right_number_restores_the_chips_and_a_third_wins(table):
    table.ok("move Anna b3", "move Bram a1", "move Cleo b3", "move Anna a1", "guess Bram low 1")
    assert len(table.ok("table")["players"]["Bram"]["chips"]) == 5
    table.ok("move Cleo a1", "move Anna b3", "guess Bram mid 21", "move Cleo b3", "move Anna a1")
    assert table.ok("guess Bram high 22")["winner"] == "Bram"


def test_force_waives_turn_and_reach_and_play_goes_on_from_there(table):
    table.ok("move Anna d3", "force move Cleo a1 straight")
    state = table.ok("table")
    assert (state["next"], state["due"], state["players"]["Cleo"]["pawn"]) == ("Anna", None, "a1")
    assert "d3" in state["tokens"] and state["players"]["Anna"]["hand"] == 3
    assert table.entries()[-1] == "force move Cleo a1 straight"


def test_force_never_waives_where_tokens_are(table):
    assert "9 is not in it" in table.refused("force ask Bram 9 object low no")
    assert "No token lies on a1" in table.refused("force swap Bram a1")
    table.ok("force heard Bram colour low no")
    assert "c1 is not free" in table.refused("force put i1 c1")
    assert table.ok("put i1 a1", "table")["players"]["Bram"]["hand"] == 2


def test_a_correction_that_makes_later_entries_illegal_loses_none(table):
    table.ok(*ASKED, "put i1 a1", "move Bram a3")
    before = table.entries()
    reply = table.ok("fix 8 move Anna b3")
    assert reply["illegal"] == 9 and "Entry 9 is now illegal" in table("sheet").out
    assert table.ok("move Cleo b3")["illegal"] == 9
    assert "illegal" not in table.ok("fix 8 c2")
    assert table.entries() == [*before, "move Cleo b3"]
    assert "not Bram's turn" in table.refused("fix 8 move Bram a3")


def test_short_forms_answer_what_is_due(table):
    table.ok("c2", "2 l n", "1 a1", "p 9 c1", "d2", "10 h", "? a2", "s c3", "b3", "m ?", "3 a4", "g l 4 n", "g h 22")
    assert table.entries()[7:] == [
        "move Anna c2",
        "ask Bram 2 object low no",
        "put i1 a1",
        "peek 9 c1",
        "move Bram d2",
        "answer Bram 10 range high",
        "put ? a2",
        "swap Bram c3",
        "move Cleo b3",
        "heard Cleo colour mid ?",
        "put i3 a4",
        "guess low 4 no",
        "guess Bram high 22",
    ]


def test_a_verb_letter_is_not_taken_for_a_name(cli):
    cli.ok("new Anna Piet Sarah", *(line.replace("Bram", "Piet").replace("Cleo", "Sarah") for line in DEAL[1:]))
    cli.ok("d4", "c4", "d4", "b3", "a3", "s c3")
    assert cli.entries()[-1] == "swap Piet c3"
