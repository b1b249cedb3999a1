"""The page's own steps, tapped without a browser."""

import random

import pytest

from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX, Box
from codex_helper.game.seating import Game
from codex_helper.lines.context import Context
from codex_helper.lines.reader import read_line
from codex_helper.lines.spelling import spell
from codex_helper.notes.knowledge import Knowledge
from tests.support.dealt_games import dealt_game
from tests.support.hosted import in_quick_notes
from tests.support.kinds import KINDS_OF_ENTRY
from tests.support.linked import Table
from tests.support.positions import GRID, LINKED_DEAL
from tests.support.sweeps import seeds, slow
from tests.support.tapping import play_by_taps

TAKING_A_SEAT = 2


@pytest.mark.parametrize("followed", [False, True])
@pytest.mark.parametrize("count", [2, slow(3), slow(4), slow(5)])
def test_a_whole_game_by_taps(count, followed):
    grid, game, ends = dealt_game(count, seed=count)
    game, table = game if followed else in_quick_notes(game), Table(count, grid=grid, seed=1)
    thumbs = [table.thumb(name, ("en", "nl")[seat % 2]) for seat, name in enumerate(table.names)]

    def before(number, happening):
        if number == len(game) // 2:
            table.restart()

    to_first_turn = sorted(taps + TAKING_A_SEAT for taps in play_by_taps(thumbs, game, before))
    open_tokens = 5 if count == 2 else 0  # which only one of the two enters
    assert to_first_turn[-1] <= 12 + open_tokens and to_first_turn[-2] <= 12
    game.sort(key=lambda happening: not happening.seats_with(e.Layout))
    for seat, thumb in enumerate(thumbs):
        alone = Knowledge(ends[seat].game, [one.views[seat] for one in game if seat in one.views])
        noted = table.ok(seat, "log")
        assert list(map(as_typed, noted["entries"])) == [as_typed(spell(x, table.names)) for x in alone.entries]
        thumb.catch_up()
        assert noted["remaining"] == len(alone.possible) and "card won" in thumb.html
        assert f"<b>{noted['remaining']}</b><span>" in thumb.html
        thumb.press("data-page", "review")
        assert 'class="chart"' in thumb.html
    thumbs[0].tap_all("nav-sheet,do-next")
    assert "still looking back" in thumbs[0].text and len(table.table.state.all_games) == 1
    thumbs[1].tap_all("nav-sheet,do-next")
    thumbs[0].tap("pick-yes")
    thumbs[1].catch_up()
    thumbs[1].set_up("quick")
    assert thumbs[1].step[0] == "code"
    thumbs[1].tap("nav-sheet")
    assert "De code die jij voor Anna maakte" in thumbs[1].text


def as_typed(line):
    """A tapped move names no chip, and quick notes name no place."""
    words = line.split()
    return words[:3] if words[0] == "move" else [w for w in words if words[0] not in ("peek", "swap") or w.isdigit()]


# Anna has the only phone, so she enters the others' doings too.
DEALT = "code Bram 1 21 22; code Cleo 7 14 18; hand 2 3 30"
QUICK = f"{DEALT}; quick"
LAID = f"{DEALT}; {GRID}"
STARTED = f"{LAID}; d4; c4; d4"
ASKED = f"{STARTED}; c2; ask Bram 2 object low no"
BRAM_ASKS = f"{STARTED}; b3; move Bram d2"
TILES = ",".join(f"pick-{tile}" for tile in GRID.split()[1:] if tile != "/")
ROUND_TRIPS = [
    ("", "pick-18,pick-7,pick-14", "code Cleo 7 14 18"),
    ("code Cleo 7 14 18", "pick-30,pick-2,pick-3", "hand 30 2 3"),
    (QUICK, "nav-more,to-entries,do-hand,pick-4,pick-done", "hand 4"),
    (QUICK, "nav-more,to-entries,do-hand,pick-done", "hand -"),
    (QUICK, "do-take,pick-13", "take 13"),
    (QUICK, "nav-more,do-saw,pick-13", "saw 13"),
    (QUICK, "nav-more,to-entries,do-won,pick-2", "won Cleo"),
    (QUICK, "do-peek,pick-13", "peek 13"),
    (QUICK, "do-swap,pick-3,pick-13", "swap 3 13"),
    (QUICK, "do-swap,pick-other,pick-9,pick-13", "swap 9 13"),
    (QUICK, "nav-more,to-entries,do-board,pick-i4,pick-13", "board i4 13"),
    (QUICK, "nav-more,to-entries,do-board,pick-i2,pick--", "board i2 -"),
    (QUICK, "do-ask,pick-2,pick-30,pick-colour mid,pick-no", "ask Cleo 30 colour mid no"),
    (QUICK, "do-ask,pick-1,pick-other,pick-9,pick-range all,pick-2", "ask Bram 9 range all 2"),
    (QUICK, "asker-2,pick-9,pick-object high", "answer Cleo 9 object high"),
    (QUICK, "nav-more,to-entries,do-heard,pick-1,pick-range low,pick-yes", "heard Bram range low yes"),
    (QUICK, "do-guess,pick-0,pick-high,pick-27,pick-yes", "guess high 27 yes"),
    (QUICK, "do-guess,pick-0,pick-all,pick-27,pick-6,pick-13,pick-no", "guess 6 13 27 no"),
    (QUICK, "do-guess,pick-1,pick-low,pick-4", "guess Bram low 4"),
    (QUICK, "do-guess,pick-2,pick-all,pick-9,pick-7,pick-8", "guess Cleo 7 8 9"),
    (QUICK, "section-mid,pick-13,pick-strike-here", "strike 13 mid"),
    (QUICK, "section-mid,pick-13,pick-strike", "strike 13"),
    (QUICK, "section-low,pick-6,pick-know-here", "know 6 low"),
    (QUICK, "section-high,pick-27,pick-know", "know 27"),
    (QUICK, "nav-more,to-game,do-note,<b>#1 is 'odd'", "note <b>#1 is 'odd'"),
    (DEALT, f"nav-more,to-entries,do-grid,{TILES}", GRID),
    (LAID, "square-d4", "start Anna d4"),
    (f"{LAID}; d4", "square-c4", "start Bram c4"),
    (STARTED, "square-b3", "move Anna b3"),
    (f"{STARTED}; d3", "pick-13", "take 13"),
    (f"{STARTED}; c2", "pick-30,pick-object all,pick-1", "ask Bram 30 object all 1"),
    (ASKED, "pick-i3,square-a1", "put i3 a1"),
    (ASKED, "pick-?,square-b1", "put ? b1"),
    (f"{STARTED}; b3", "skip,do-peek,square-c1,pick-13", "peek 13 c1"),
    (f"{STARTED}; b3", "skip,do-swap,pick-3,pick-i5,pick-13", "swap 3 13 i5"),
    (BRAM_ASKS, "skip,pick-9,pick-range mid", "answer Bram 9 range mid"),
    (BRAM_ASKS, "skip,skip,do-their-peek,pick-i1", "peek Bram i1"),
    (BRAM_ASKS, "skip,skip,do-their-swap,pick-?", "swap Bram ?"),
    (f"{STARTED}; b3; move Bram a3", "skip,do-heard,pick-colour high,pick-?", "heard Bram colour high ?"),
    (f"{STARTED}; b3; move Bram a3", "skip,do-heard,pick-colour ?", "heard Bram colour ? ?"),
    (STARTED, "nav-more,to-entries,do-move-forced,pick-2,square-a1", "force move Cleo a1"),
    (f"{STARTED}; b3", "nav-more,to-entries,do-lost,pick-yes", "lost"),
    (
        f"{STARTED}; d3; take 13; peek 15 i1; force move Anna c2 diagonal; force move Anna d3 jump",
        "pick-jump,pick-peek",
        "refresh jump peek",
    ),
]


def at(position, **options):
    table = Table(seated=[0], **options)
    for line in filter(None, position.split("; ")):
        table.ok("Anna", line)
    thumb = table.thumb("Anna")
    if thumb.has("checked"):
        thumb.tap("checked")
    return table, thumb


def tap_or_type(thumb, taps):
    for key in taps.split(","):
        if thumb.step and thumb.step[1] == "text":
            thumb.submit(key)
        elif thumb.has(key) or not thumb.step or thumb.step[0] != "grid":  # the last tiles may leave no choice
            thumb.tap(key)


def read(line, count=3):
    return read_line(line, Context(Game(("Anna", "Bram", "Cleo")[:count], 0, DEMO_BOX), followed=True))


@pytest.mark.parametrize(("position", "taps", "line"), ROUND_TRIPS, ids=[trip[2] for trip in ROUND_TRIPS])
def test_taps_make_the_entry_that_its_line_makes(position, taps, line):
    table, thumb = at(position)
    before = table.log("Anna")
    tap_or_type(thumb, taps)
    assert table.log("Anna") == [*before, line]
    assert table.entries("Anna")[-1] == read(line)


def test_the_open_tokens_by_taps():
    table, thumb = at("code Bram 1 21 22; hand 2 3 30", count=2)
    thumb.tap_all("pick-9,pick-4,pick-5,pick-6,pick-7")
    assert table.log("Anna")[-1] == "open 9 4 5 6 7" and table.entries("Anna")[-1] == read("open 9 4 5 6 7", 2)


def test_every_kind_of_entry_has_a_round_trip():
    assert {type(read(line)) for _, _, line in ROUND_TRIPS} | {e.Open} == KINDS_OF_ENTRY


@pytest.mark.parametrize(
    ("position", "taps", "line"),
    [
        (f"{QUICK}; saw 15; take 16", "fix-entry-4,pick-17", "saw 17"),
        (f"{QUICK}; take 16", "fix-entry-1,pick-1,pick-21,pick-23,pick-save", "code Bram 1 21 23"),
        (f"{QUICK}; strike 4 low", "fix-entry-4,pick-5,pick-strike-here", "strike 5 low"),
        (
            f"{QUICK}; ask Bram 3 range low no",
            "fix-entry-4,pick-2,pick-3,pick-range low,pick-yes",
            "ask Cleo 3 range low yes",
        ),
        (f"{STARTED}; b3; a3", "fix-entry-8,square-c2", "move Anna c2"),
        (f"{STARTED}; force move Cleo a1", "fix-entry-8,pick-1,square-a2", "force move Bram a2"),
    ],
)
def test_the_log_corrects_one_entry(position, taps, line):
    table, thumb = at(position)
    expected = table.log("Anna")
    expected[int(taps.split(",")[0].removeprefix("fix-entry-")) - 1] = line
    thumb.tap_all(f"nav-log,{taps}")
    assert table.log("Anna") == expected


def test_a_token_that_was_just_tapped_cannot_be_tapped_and_back_takes_one_choice_back():
    table, thumb = at(QUICK)
    thumb.tap_all("nav-more,to-entries,do-hand,pick-4")
    assert [token for token in range(1, 31) if not thumb.has(f"pick-{token}")] == [4]
    thumb.tap("pick-5")
    thumb.press("data-back")
    thumb.tap_all("pick-6,pick-done")
    assert table.log("Anna")[-1] == "hand 4 6"


def test_a_placeholder_is_completed_with_only_what_it_lacks():
    table = Table()
    table.script(f"{LINKED_DEAL}; Anna: quick; Cleo: heard Anna range low no")
    thumb = table.thumb("Anna")
    thumb.tap_all("complete,pick-1,pick-3")
    assert table.log("Anna")[-1] == "ask Bram 3 range low no" and table.log("Bram")[-1] == "answer Anna 3 range low"


@pytest.mark.parametrize(("meant", "count"), [("same", 4), ("again", 5)])
def test_what_may_be_a_repeat_is_asked_about(meant, count):
    table = Table()
    table.script(f"{LINKED_DEAL}; Anna: quick; Anna: ask Bram 3 range low no")
    thumb = table.thumb("Cleo")
    thumb.enter(e.Heard(0, "range", "low", "no"), 2)
    thumb.catch_up()
    thumb.tap(f"pick-{meant}")
    assert len(table.log("Cleo")) == count and thumb.step is None


def test_a_refused_entry_can_be_let_stand():
    table, thumb = at(f"{STARTED}; b3")
    thumb.tap_all("skip,nav-log,insert-entry-8,pick-their-peek,pick-2,pick-i1")
    assert len(table.log("Anna")) == 8
    thumb.click(thumb.buttons[0])
    assert table.log("Anna")[-2] == "force peek Cleo i1"


def test_slips_are_cards_with_buttons():
    table = Table()
    table.script(f"{LINKED_DEAL}; Anna: quick")
    anna, bram = table.thumb("Anna"), table.thumb("Bram")
    anna.tap("checked")
    bram.enter(e.Answer(0, 13, "range", "mid"), 1)
    assert "Tell Anna: YES" in bram.text
    anna.catch_up()
    assert "13 was not in your hand" in anna.text
    anna.tap_all("retap,pick-3,pick-yes")
    bram.catch_up()
    assert "Anna made a correction" in bram.text
    bram.tap("confirm")
    assert table.log("Anna")[-1] == "ask Bram 3 range mid no"
    anna.tap_all("section-mid,pick-4,pick-know-here")
    assert "No code fits" in anna.text
    anna.tap_all("repair-1,nav-log,fix-entry-3,pick-2,pick-3,pick-29,pick-save,nav-sheet,section-low,pick-29,pick-why")
    assert "29 cannot be" in anna.text
    anna.tap("do-undo")
    assert table.ok("Anna", "sheet")["hand"] == [2, 30]


def test_names_and_the_turn_order_by_taps():
    table, thumb = at(QUICK)
    thumb.tap_all("nav-more,to-game,do-rename,pick-1")
    thumb.submit("Jan Willem")
    thumb.tap_all("nav-more,to-game,do-players,pick-2,pick-0")
    assert (
        table.table.state.players == ("Cleo", "Anna", "Jan Willem")
        and table.log("Anna")[0] == "code Jan Willem 1 21 22"
    )


def test_the_colours_are_painted_and_a_bad_name_costs_no_paint():
    table, thumb = at(DEALT, box=Box())
    thumb.tap("do-paint")
    thumb.submit("Petrol")
    for token in range(1, 31):
        if token == 16:
            thumb.submit("#")
            assert "(15/30)" in thumb.text and "card warning" in thumb.html and not thumb.has("save")
            thumb.tap("pick-yellow")
        thumb.tap(f"paint-{token}")
    thumb.tap("save")
    thumb.submit("hat")
    box = table.ok("Anna", "box show")
    assert (box["colours"], box["objects"][:2]) == (["petrol"] * 15 + ["yellow"] * 15, ["hat", ""])
    thumb.tap_all("nav-more,to-game,do-paint,pick-red,paint-2,save")
    assert table.ok("Anna", "box show")["colours"] == ["petrol", "red", *box["colours"][2:]]


def test_hints_and_the_review_are_offered_only_where_they_are_allowed():
    _, thumb = at(QUICK)
    thumb.tap_all("nav-more,to-game")
    assert not thumb.has("hint") and 'data-page="review"' not in thumb.html
    _, thumb = at(QUICK, hints=True)
    thumb.tap_all("hint,pick-range")
    assert "hand over 30" in thumb.text
    thumb.tap_all("nav-more,to-game,do-reveal,pick-6,pick-27,pick-12,nav-more,to-game")
    thumb.press("data-page", "review")
    assert "Your code was 6 12 27" in thumb.text


@pytest.mark.parametrize("seed", seeds(6, quick=2))
def test_any_button_at_any_time_gives_a_screen_and_a_table_that_reopens(seed):
    rng, table = random.Random(seed), Table(hints=True)
    table.script(f"{LINKED_DEAL}; Cleo: {GRID if seed % 2 else 'quick'}")
    thumbs = [table.thumb(name) for name in table.names]
    for _ in range(150):
        thumb = rng.choice(thumbs)
        thumb.click(
            rng.choice([one for one in thumb.buttons if one.get("data-key") not in ("do-rename", "do-players")])
        )
    logs = [table.log(name) for name in table.names]
    table.restart()
    assert [table.log(name) for name in table.names] == logs
