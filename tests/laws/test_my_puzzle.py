"""Law 7: my puzzle is mine."""

import json
import shutil

import pytest

from tests.support.case_files import ROOT
from tests.support.dialogue import AtPrompt, own_page
from tests.support.faults import QUICK, at

SAMPLES = ROOT / "tests" / "formats" / "5"


@pytest.mark.parametrize("mark", ["strike 3", "know 6 low", "strike 1-5 low"])
def test_a_hunch_strikes_no_code_and_feeds_no_hint_at_any_level(game, mark):
    before = game.ok("hint")
    game.ok("level seen", mark, "level coach")
    sheet = game.ok("sheet")
    assert 3 in sheet["columns"]["low"] and 3 in sheet["mine"]["low"] and game.ok("hint") == before
    assert " 3?" in game("sheet").out and "still counts it" in AtPrompt().text


def test_what_is_left_of_an_erased_hunch_is_still_a_hunch(game):
    game.ok("level told", "strike 3 8", "know 12 mid", "level full", "erase 3 low", "erase 13 mid")
    assert game.ok("sheet")["remaining"] == 1330 and 3 not in game.ok("sheet")["mine"]["low"]


def test_a_mark_at_full_counts_and_the_page_draws_it_as_mine_and_rubs_it_out(game):
    assert game.ok("strike 3 low")["remaining"] == 1330 - 171
    page = own_page()
    assert '<span class="cell mine ">3</span>' in page.html
    page.tap_all("section-low,pick-3,pick-erase")
    assert "1330 codes left" in page.text


@pytest.mark.parametrize(("level", "counts"), [("seen", False), ("full", True)])
def test_an_earlier_games_marks_go_by_the_level_that_it_was_saved_at(cli, level, counts):
    shutil.copytree(SAMPLES, cli.home)
    path = cli.home / "games" / "pencil.txt"
    path.write_text(path.read_text().replace('"seen"', json.dumps(level)) + "note #1\nknow 20 # sure\n")
    cli.ok("resume pencil", "level coach")
    assert (3 not in cli.ok("sheet")["columns"]["low"]) == counts
    assert "note #1\n" in path.read_text() and "# sure" in path.read_text() and "format: 4" in path.read_text()


@pytest.mark.parametrize("saved_at_full", [False, True])
def test_an_earlier_tables_marks_go_by_the_level_that_it_was_saved_at(saved_at_full):
    (table,) = at("")
    raised = '{"do": "level", "player": 0, "level": "full", "seat": 0}\n'
    table.file.text = (SAMPLES / "tables" / "table.jsonl").read_text() + raised * saved_at_full
    table.restart()
    table.ok("Anna", "level full")
    table.restart()
    assert (3 not in table.ok("Anna", "sheet")["columns"]["low"]) == saved_at_full


def test_nobody_else_lifts_me_out_of_my_level():
    (table,) = at(f"{QUICK}; Cleo: level seen")
    assert "do the deducing" in table.send("Bram", "level Cleo coach")["error"]
    assert not table.keyboard("level Cleo coach")["ok"]
    assert table.script("Cleo: level full; Bram: level Cleo coach")["levels"]["Cleo"] == "coach"


def test_a_win_that_my_notes_contradict_opens_no_review_while_that_game_can_go_on():
    table, cleo = at(f"{QUICK}; Cleo: level seen; Bram: guess 1 2 3 yes", "Cleo")
    for line in ("review", "review 1", "reveal 7 14 18"):
        assert "that guess was wrong" in table.send("Cleo", line)["error"]
    cleo.press("data-page", "review")
    assert "that guess was wrong" in cleo.text and "chart" not in cleo.html
    table.ok("Bram", "new")
    assert not table.send("Cleo", "review 1")["ok"]
    assert table.script("Anna: heard Bram range low no; Cleo: review 1")["counts"]
