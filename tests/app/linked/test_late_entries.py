"""An entry lands where it happened, and a gap is asked for."""

import pytest

from tests.support.dialogue import AtPrompt
from tests.support.faults import LAID, QUICK, at, play
from tests.support.positions import DEAL as SOLO_DEAL
from tests.support.positions import STARTS

ROUND = f"{LAID}; Anna: b3; Bram: a3; Cleo: c2"
TWO_PICK_UPS = f"{LAID}; Anna: d3; Bram: a3; Cleo: b3; Anna: b2; Bram: b1"


def test_a_question_lands_behind_its_move_and_the_put_is_asked_for():
    table, anna = at(f"{LAID}; Anna: b3; Bram: d2", "Anna")
    anna.tap("pick-5")
    table.ok("Cleo", "c2")
    anna.catch_up()
    anna.tap("pick-range low")
    assert "Tell Bram: YES" in anna.text and anna.step == ["put", "slot"]
    assert table.ok("Cleo", "log")["gap"] == {"before": 11, "due": "put", "player": "Anna"}
    anna.tap_all("pick-i1,square-a1")
    assert play(table, "Cleo")[1:] == ["move Bram d2", "heard Bram range low yes", "put i1 a1", "move Cleo c2"]
    assert "illegal" not in table.ok("Cleo", "log")


def test_a_late_question_and_its_put_go_before_the_spy_chip():
    (table,) = at(f"{LAID}; Anna: b3; Bram: d2; Bram: peek 1 i2; Cleo: c2; Anna: answer Bram 5 range low; Cleo: 1 a1")
    assert play(table, "Bram")[1:] == [
        "move Bram d2",
        "ask Anna 5 range low yes",
        "put i1 a1",
        "peek 1 i2",
        "move Cleo c2",
    ]


def test_a_late_question_can_be_found_again():
    table, anna = at(f"{LAID}; Anna: b3; Bram: d2; Cleo: c2", "Anna")
    anna.tap_all("skip,nav-late,late-answer-1,pick-5,pick-range low")
    assert play(table, "Anna")[2] == "answer Bram 5 range low"


def test_a_late_swap_offers_the_places_as_they_were():
    table, cleo = at(f"{LAID}; Anna: b3; Bram: b2", "Cleo")
    cleo.tap_all("nav-late,late-their-swap-0,square-b2")
    assert play(table, "Cleo") == ["move Anna b3", "swap Anna b2", "move Bram b2"]


def test_undoing_an_earlier_move_shows_the_grid_as_it_was_and_asks_for_it():
    table, anna, bram = at(ROUND, "Anna", "Bram")
    anna.tap_all("do-undo,pick-yes")
    bram.catch_up()
    assert table.ok("Bram", "log")["gap"] == {"before": 8, "due": "move", "player": "Anna"}
    assert anna.step == bram.step == ["move", "square"] and bram.html.count("card warning") == 1
    assert "A turn of Anna's is missing" in bram.text and bram.has("drop-stopped")
    anna.tap("square-c2")
    assert play(table, "Bram") == ["move Anna c2", "move Bram a3", "move Cleo c2"]


def test_a_guess_fills_a_missing_move():
    table, anna = at(f"{ROUND}; Anna: undo", "Anna")
    anna.tap_all("fill-guess,pick-low,pick-3,pick-yes")
    assert play(table, "Bram")[0] == "move Bram a3" and table.log("Bram")[7] == "guess Anna low 3"


def test_then_or_now_is_asked_and_a_stamp_or_a_pipe_decides_by_itself():
    for way, expected in [("asked", None), ("piped", 0), ("stamped", 2)]:
        (table,) = at(ROUND)
        stamp = table.stamp("Bram")
        table.ok("Anna", "undo")
        reply = table.send("Bram", "move Anna c1", asking=way == "asked", stamp=stamp if way == "stamped" else None)
        if expected is None:
            assert reply["readings"] == ["insert 8 move Anna c1", "again move Anna c1"]
        else:
            assert play(table, "Bram").index("move Anna c1") == expected


@pytest.mark.parametrize(
    ("script", "gap"),
    [
        (f"{ROUND}; Cleo: drop 6", {"before": 7, "due": "start", "player": "Bram"}),
        (
            f"{LAID}; Anna: c2; Bram: 4 low; Bram: 1 a1; Bram: drop 9",
            {"before": 9, "due": "question", "player": "Anna"},
        ),
        (
            f"{LAID}; Anna: c2; Bram: 4 low; Bram: 1 a1; Bram: a3; Bram: drop 10",
            {"before": 10, "due": "put", "player": "Bram"},
        ),
    ],
)
def test_a_gap_says_what_is_due_and_from_whom(script, gap):
    (table,) = at(script)
    reply = table.ok("Cleo", "sheet")
    assert (reply["gap"], reply["illegal"]) == (gap, gap["before"])


def test_a_move_corrected_onto_a_swap_tile_asks_for_the_swap():
    table, cleo = at(f"{LAID}; Anna: c3; Anna: 15; Bram: a3; Cleo: b3; Anna: b1; Bram: c2", "Cleo")
    table.ok("Anna", "fix 11 move Cleo c3")
    cleo.catch_up()
    assert table.ok("Bram", "log")["gap"] == {"before": 11, "due": "swap", "player": "Cleo"}
    cleo.tap_all("pick-8,pick-i1,pick-16")
    assert play(table, "Bram")[2:5] == ["move Cleo c3", "swap Cleo i1", "move Anna b1"]


def test_a_move_corrected_onto_a_rivals_tile_asks_whether_there_was_a_question():
    table, anna = at(f"{LAID}; Anna: d2; Bram: a3", "Anna")
    anna.tap_all("nav-log,fix-entry-8,square-c2")
    assert "Did you ask a question on that tile?" in anna.text
    anna.tap_all("pick-4,pick-object low,pick-no,pick-i1,square-a1")
    assert play(table, "Anna") == ["move Anna c2", "ask Bram 4 object low no", "put i1 a1", "move Bram a3"]
    assert "'insert 9'" in str(at(f"{LAID}; Anna: d2; Bram: a3")[0].ok("Anna", "fix 8 c2"))


def test_the_log_adds_any_entry_before_any_other():
    table, anna = at(f"{ROUND}; Anna: d2; Bram: b1", "Anna")
    anna.tap_all("nav-log,insert-entry-9,pick-peek,pick-i3,pick-15")
    assert play(table, "Anna")[:3] == ["move Anna b3", "peek 15 i3", "move Bram a3"]


@pytest.mark.parametrize("away", ["undo", "drop 8"])
def test_a_pick_up_stays_behind_a_move_that_is_entered_again(away):
    (table,) = at(f"{LAID}; Bram: move Anna c4; Anna: take 15; Bram: {away}; Bram: move Anna d3")
    table.restart()
    assert play(table, "Anna") == ["move Anna d3", "take 15"]


def test_of_several_pick_ups_the_square_is_named_or_asked():
    table, anna = at(TWO_PICK_UPS, "Anna")
    assert anna.step == ["take", "pick_up"]
    assert table.send("Anna", "take 16", asking=True)["readings"] == ["take 16 d3", "take 16 b2"]
    assert "No pick-up of yours is open on a1" in table.send("Anna", "take 16 a1")["error"]
    anna.tap_all("pick-b2 13,pick-16")
    assert [line for line in table.log("Anna") if "take" in line] == ["take ?", "take 16"]
    assert table.ok("Anna", "undo", "take 16 b2")["entry"] == 13
    assert table.ok("Anna", "undo", "take 15")["square"] == "d3"


def test_a_move_that_comes_early_is_kept_until_what_it_waits_for_is_in():
    table, bram = at(f"{LAID}; Anna: c2", "Bram")
    bram.tap("skip")
    table.ok("Anna", "4 low no")
    bram.tap("square-a3")
    assert "Not entered yet" in bram.text and not bram.has("resume-move") and "lets it stand" not in bram.text
    bram.tap_all("pick-i1,square-a1,resume-move")
    assert play(table, "Cleo")[-2:] == ["put i1 a1", "move Bram a3"] and "Not entered" not in bram.text


def test_another_answer_may_be_another_question():
    (table,) = at(f"{QUICK}; Cleo: heard Anna range mid yes")
    assert "the same, or another" in table.send("Anna", "ask Bram 4 range mid no", asking=True)["error"]
    assert table.log("Cleo")[-1] == "heard Anna range mid yes"
    table.ok("Anna", "same ask Bram 4 range mid no")
    assert "Anna made a correction" in table.ok("Cleo", "sheet")["remarks"][0]


def test_a_question_overheard_is_a_repeat_after_the_next_one_too():
    (table,) = at(
        f"{QUICK}; Bram: answer Anna 4 range mid; Anna: answer Bram 5 range low; Cleo: heard Anna range mid no"
    )
    assert table.log("Anna")[3:] == ["ask Bram 4 range mid no", "answer Bram 5 range low"]


def test_a_pick_up_that_was_never_entered_is_offered_first():
    table, anna = at(f"{QUICK}; Anna: ask Bram 15 range mid yes", "Anna")
    assert "I picked it up earlier" in anna.text
    anna.tap("fix-1")
    assert table.log("Anna")[3:] == ["take 15", "ask Bram 15 range mid yes"] and "doubts" not in table.ok("Anna", "log")


def test_a_token_that_my_notes_have_in_a_code_leads_to_that_code():
    table, bram = at(QUICK.replace("3 12 27", "7 12 27").replace("7 14 18", "1 14 18"), "Bram")
    bram.tap_all("asker-0,pick-7")
    assert "7 is in Anna's code" in bram.text
    bram.tap_all("really,pick-3,pick-12,pick-27,pick-save,resume-answer,pick-range low")
    assert table.log("Bram")[::3] == ["code Anna 3 12 27", "answer Anna 7 range low"] and "Tell Anna: NO" in bram.text


def test_the_chip_that_paid_for_a_move_can_be_changed():
    table, anna = at(f"{LAID}; Anna: c3", "Anna")
    anna.tap_all("nav-log,fix-entry-8,square-c3,pick-jump")
    assert table.log("Bram")[-1] == "move Anna c3 jump"


def test_solo_notes_report_a_gap_ask_for_it_at_the_prompt_and_append_from_a_pipe(cli):
    reply = cli.ok(*SOLO_DEAL, *STARTS, "d3", "15", "a3", "b3", "drop 9")
    assert reply["gap"] == {"before": 9, "due": "take", "player": "Anna"}
    assert cli.ok("take 15")["entry"] == 11 and "gap" in cli.ok("undo")
    prompt = AtPrompt()
    assert "The token that you picked up is missing" in prompt.text and "a b c d" in prompt.text
    prompt.type("15", "drop 10")
    assert "missing" in prompt.text and cli.entries()[7:] == ["move Anna d3", "take 15", "move Cleo b3"]
    prompt.type("a3")
    assert cli.entries()[9] == "move Bram a3" and "gap" not in cli.ok("log")


def test_a_pick_up_stays_with_its_own_move_when_the_next_is_entered_again():
    (table,) = at(f"{LAID}; Anna: d3; Bram: d2; Bram: undo; Anna: take 15; Bram: a3")
    assert play(table, "Anna") == ["move Anna d3", "take 15", "move Bram a3"]


@pytest.mark.parametrize(
    "completed",
    ["Anna: ask Bram 15 range mid yes", "Anna: fix 4 ask Bram 15 range mid yes", "Bram: answer Anna 15 range mid"],
)
def test_a_pick_up_moves_before_the_overheard_question_that_it_was_played_in(completed):
    (table,) = at(f"{QUICK}; Cleo: heard Anna range mid yes; Anna: take 15; {completed}")
    table.restart()
    reply = table.ok("Anna", "log")
    assert reply["entries"][3:] == ["take 15", "ask Bram 15 range mid yes"] and "doubts" not in reply


def test_a_bystander_who_heard_another_answer_is_asked_too():
    (table,) = at(f"{QUICK}; Bram: answer Anna 4 range mid")
    assert "the same, or another" in table.send("Cleo", "heard Anna range mid yes", asking=True)["error"]
    assert table.ok("Cleo", "same heard Anna range mid yes", "log")["entries"][3:] == ["heard Anna range mid no"]


@pytest.mark.parametrize(
    "meanwhile",
    [
        "Bram: undo; Cleo: rename Cleo Cleopatra; Cleo: rename p3 Cleo",
        "Bram: move Bram a3; Bram: move Cleo b3; Bram: move Anna b2" + "; Bram: undo" * 4,
    ],
)
def test_a_pick_up_stays_behind_its_move_whatever_happens_meanwhile(meanwhile):
    (table,) = at(f"{LAID}; Bram: move Anna c4; Anna: take 15; {meanwhile}; Bram: move Anna d3")
    assert play(table, "Anna") == ["move Anna d3", "take 15"]


def test_when_a_pick_up_was_typed_shows_in_no_other_seats_notices():
    scripts = ["Anna: take 15; Bram: a3; Bram: drop 9", "Bram: a3; Bram: drop 9; Anna: take 15"]
    tables = [at(f"{LAID}; Anna: d3; {script}; Anna: move Bram b2")[0] for script in scripts]
    assert tables[0].ok("Cleo", "log") == tables[1].ok("Cleo", "log")
    assert play(tables[0], "Anna") == play(tables[1], "Anna") == ["move Anna d3", "take 15", "move Bram b2"]


def test_behind_a_gap_a_turn_still_has_one_question():
    (table,) = at(f"{LAID}; Anna: b3; Bram: d2; Cleo: c2; Anna: answer Bram 5 range low")
    assert "cannot ask now" in table.send("Anna", "answer Bram 5 range low")["error"]


def test_swapping_a_token_back_is_not_the_pick_up_that_was_forgotten():
    table, anna = at(f"{QUICK}; Anna: swap 10 23", "Anna")
    anna.tap_all("do-swap,pick-23,pick-10,fix-1")
    assert table.log("Anna")[3:] == ["take 10", "swap 10 23", "swap 23 10"]


def test_a_pick_up_that_is_entered_during_a_gap_stays_with_its_move():
    (table,) = at(f"{LAID}; Anna: d3; Bram: a3; Cleo: b3; Bram: undo; Anna: take 15 d3; Bram: insert 9 move Bram a3")
    assert play(table, "Anna") == ["move Anna d3", "take 15", "move Bram a3", "move Cleo b3"]


def test_a_missing_move_lands_in_its_gap_when_the_next_is_undone_meanwhile():
    script = f"{LAID}; Cleo: move Anna c2; Bram: 4 low; Bram: 1 a1; Anna: move Bram a3; Cleo: undo"
    table, bram = at(script, "Bram")
    table.ok("Anna", "undo")
    bram.tap("square-c2")
    assert play(table, "Bram") == ["move Anna c2", "answer Anna 4 object low", "put i1 a1"]
