"""Law 10: an action is one change, however many entries it touches."""

from pathlib import Path

import pytest

from tests.support.faults import QUICK, at
from tests.support.linked import Table

SAMPLES = Path(__file__).parents[1] / "formats" / "8"
MARKS = ("strike 6", "strike 7", "strike 8", "strike 10 low")


@pytest.mark.parametrize("erase", ["erase 6-10", "erase 6-10 low", "erase all", "gum alles"])
def test_an_erase_of_several_marks_is_one_change_in_a_saved_game(game, erase):
    marked = game.ok("level told", *MARKS, "log")["entries"]
    erased = game.ok(erase, "log")["entries"]
    assert not set(MARKS) & set(erased)
    assert game.ok("rename Bram Bea", "rename Bea Bram", "undo", "log")["entries"] == marked
    assert game.ok("redo", "log")["entries"] == erased


@pytest.mark.parametrize("erase", ["erase 6-10", "erase 6-10 low", "erase all"])
def test_and_in_a_tables_file(erase):
    (table,) = at(QUICK)
    marked, events = table.ok("Anna", *MARKS, "log")["entries"], table.table.changes
    assert table.send("Anna", erase, "once")["ok"] and table.table.changes == events + 1
    erased = table.log("Anna")
    table.restart()
    assert table.send("Anna", erase, "once")["ok"] and table.log("Anna") == erased != marked
    assert table.ok("Anna", "undo", "log")["entries"] == marked
    assert table.ok("Anna", "redo", "log")["entries"] == erased


def test_erasing_all_leaves_what_is_no_mark(game):
    game.ok("strike 6", "note hm", "know 12 mid", "saw 1", "erase all")
    assert game.entries()[3:] == ["note hm", "saw 1"] and "no marks" in game.ok("erase all")["remarks"][0]


@pytest.mark.parametrize("lines", ["drop 1\n+ drop 2", "drop 2\n+ undo", "drop 9\n+ drop 1"])
def test_a_batch_that_was_edited_into_nonsense_is_reported_by_its_line(game, lines):
    game.game_file.write_text((text := game.game_file.read_text()) + lines + "\n")
    assert f"line {text.count(chr(10)) + 1}" in game.refused("sheet")


@pytest.mark.parametrize("confirm", ["confirm", "confirm Bram", "bevestig b"])
def test_all_that_i_take_back_from_one_player_is_one_change(confirm):
    (table,) = at(f"{QUICK}; Anna: r Bram 5 range low; Anna: r Bram 6 range mid; Anna: r Cleo 8 range low")
    table.ok("Anna", "fix 1 10 16 28", "fix 2 1 14 18")
    told = table.log("Bram")[3:5]
    assert table.ok("Anna", confirm, "log")["retract"] == [6]
    assert table.log("Bram")[3:5] == ["ask Anna 5 range low no", "ask Anna 6 range mid no"] != told
    assert table.ok("Anna", "undo", "log")["retract"] == [4, 5, 6] and table.log("Bram")[3:5] == told


def test_the_samples_with_batches_still_open(cli):
    cli.ok(f'resume "{SAMPLES / "game.txt"}"')
    assert cli.entries()[0] == "code Bram 1 21 22" and len(cli.entries()) == 8
    assert cli.ok("undo", "undo", "log")["entries"][::3] == ["code Bram 7 14 18", "strike 6 7"]
    table = Table()
    table.file.text = (SAMPLES / "table.jsonl").read_text()
    table.restart()
    assert table.log("Anna")[0] == "code Bram 7 14 18" and len(table.log("Anna")) == 7
    assert table.ok("Anna", "undo", "undo", "log")["entries"][::3] == ["code Bram 2 9 28", "strike 6"]
