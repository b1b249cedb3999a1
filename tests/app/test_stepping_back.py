"""`sheet 12` shows the sheet as it stood after entry 12."""

import pytest

from tests.support.case_files import CASES
from tests.support.dialogue import AtPrompt, own_page
from tests.support.faults import QUICK, at


@pytest.mark.parametrize("level", ["seen", "told", "full"])
@pytest.mark.parametrize("name", ["quick-3-players", "followed-4-players"])
def test_each_earlier_sheet_is_the_one_that_stood_then(cli, name, level):
    case = CASES[name]
    lines = case.lines[:45]
    cli.ok(*case.opening, f"level {level}")
    live = cli.play(*(one for line in lines for one in (line, "sheet")))[1::2]
    saved = cli.game_file.read_text()
    again = cli.play(*(f"sheet {number}" for number in range(1, len(lines) + 1)))
    for key in ("columns", "remaining", "hand", "followed"):
        assert [reply.get(key) for reply in again] == [reply.get(key) for reply in live]
    assert cli.game_file.read_text() == saved


def test_it_says_what_that_entry_struck_and_the_next_entry_is_made_in_the_present(game):
    reply = game.ok("ask Bram 17 range mid no", "saw 1", "vel 4")
    assert (reply["after"], reply["struck"]) == (4, {"everywhere": [], "mid": [16, 18, 19, 20]})
    assert game.ok("sheet 4", "saw 3")["entry"] == 6
    assert "7" in game.refused("sheet 7") and game.refused("sheet 0")


def test_it_still_shows_a_sheet_when_no_code_is_left(game):
    reply = game.ok("know 12 mid", "saw 12", "sheet 4")
    assert reply["columns"]["mid"] == [12] and game.ok("sheet 5")["remaining"] == 0


def test_a_tap_on_the_log_steps_back_on_the_page(game):
    game.ok("ask Bram 17 range mid no", "saw 1")
    phone = own_page()
    phone.tap_all("nav-log,after-4")
    assert all(part in phone.text for part in ("After entry 4/5", "So my middle is not in 16-20", "1330 codes became"))
    phone.tap_all("earlier")
    assert not phone.has("earlier") and "After entry 3/5" in phone.text and "<b>1330</b>" in phone.html
    assert len(game.entries()) == 5


def test_an_entry_that_has_gone_meanwhile_leads_back_to_the_sheet():
    table, anna = at(f"{QUICK}; Bram: answer Anna 4 range low", "Anna")
    anna.tap_all("nav-log,after-4")
    table.ok("Bram", "undo")
    anna.catch_up()
    assert "no entry 4" in anna.text and anna.shown["page"] == ""


def test_no_earlier_sheet_spells_out_a_masked_code(game):
    game.ok("saw 1")
    prompt = AtPrompt()
    assert "After entry 3/4" in prompt.type("sheet 1") and "'show' lifts" in prompt.text
    assert prompt.page.arrows[0] == "sheet 3"
    assert "After entry 1/4" in prompt.type("show", "sheet 1")


def test_an_earlier_sheet_at_the_prompt_follows_the_log(game):
    game.ok("saw 1")
    prompt = AtPrompt()
    prompt.type("sheet 4")
    game.ok("fix 4 saw 3", "saw 6")
    assert prompt.page.outdated() and "After entry 4/5" in prompt.text and "I saw 3" in prompt.text
    game.ok("drop 5", "drop 4")
    assert prompt.page.outdated() and "After entry" not in prompt.text
