"""What each other seat gets of every kind of entry that Anna makes."""

import pytest

from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX
from codex_helper.game.seating import Game
from codex_helper.game.sight import as_seen_by
from codex_helper.lines.context import Context
from codex_helper.lines.reader import read_line
from codex_helper.lines.spelling import spell
from tests.support.kinds import KINDS_OF_ENTRY
from tests.support.linked import Table
from tests.support.positions import LINKED_DEAL

NAMES = ("Anna", "Bram", "Cleo")
SAME = "the same"

# Anna's entry, then Bram's share and Cleo's.
SHARES = [
    ("code Bram 1 21 22", None, SAME),
    ("hand 2 3 30", None, None),
    ("open 4 5 6 7 8", SAME, SAME),
    ("take 13", None, None),
    ("saw 13", None, None),
    ("board i2 13", None, None),
    ("board i2 -", None, None),
    ("strike 13 low", None, None),
    ("know 13", None, None),
    ("note mine", None, None),
    ("peek 13 c2", "peek Anna c2", "peek Anna c2"),
    ("swap 2 13 i1", "swap Anna i1", "swap Anna i1"),
    ("peek Bram c2", "peek ? c2", SAME),
    ("swap Bram i1", "swap ? ? i1", SAME),
    ("ask Bram 2 range low no", "answer Anna 2 range low no", "heard Anna range low no"),
    ("answer Bram 9 colour all 1", "ask Anna 9 colour all 1", "heard Bram colour all 1"),
    ("heard Bram object mid yes", "ask ? ? object mid yes", SAME),
    ("guess low 6 yes", "guess Anna low 6 yes", "guess Anna low 6 yes"),
    ("guess Bram 1 2 3 no", "guess 1 2 3 no", SAME),
    ("grid 3r 1o ex sw / 3o ex 2o 1r / 3c 2c sw re / 2r 1c re re", SAME, SAME),
    ("start Bram c4", SAME, SAME),
    ("move Anna b3 jump", SAME, SAME),
    ("put i1 a1", SAME, SAME),
    ("refresh jump peek", SAME, SAME),
    ("lost", SAME, SAME),
    ("won Bram", "won Bram hearsay", "won Bram hearsay"),
    ("force move Cleo a1", SAME, SAME),
    ("force take 13", None, None),
    ("force ask Bram 2 range low no", "force answer Anna 2 range low no", "force heard Anna range low no"),
]


def read(line):
    return read_line(line, Context(Game(NAMES[: 2 if line.startswith("open") else 3], 0, DEMO_BOX), saved=True))


@pytest.mark.parametrize(("line", "brams", "cleos"), SHARES)
def test_each_seats_share(line, brams, cleos):
    shares = [as_seen_by(seat, 0, read(line)) for seat in range(3)]
    expected = [line if share is SAME else share for share in (SAME, brams, cleos)]
    assert [share and spell(share, NAMES, saved=True) for share in shares] == expected


def test_every_kind_of_entry_is_in_the_table():
    assert {type(read(line)) for line, _, _ in SHARES} == KINDS_OF_ENTRY


def test_the_owner_of_the_tile_learns_that_an_overheard_question_was_for_her():
    assert spell(as_seen_by(2, 0, read("heard Bram object mid yes"), 2), NAMES) == "answer Bram ? object mid"


@pytest.mark.parametrize("line", [line for line, *shares in SHARES if shares == [None, None] and "force" not in line])
def test_a_private_entry_changes_nothing_that_the_others_receive(line):
    table = Table()
    table.script(LINKED_DEAL)
    before = [table.copy("Bram"), table.copy("Cleo")]
    table.ok("Anna", f"again {line}")
    assert [table.copy("Bram"), table.copy("Cleo")] == before and table.log("Anna")[-1] == line


def test_a_new_kind_of_entry_reaches_nobody_else():
    class Whisper(e.Entry):
        pass

    assert [as_seen_by(seat, 0, Whisper()) for seat in range(3)] == [Whisper(), None, None]
