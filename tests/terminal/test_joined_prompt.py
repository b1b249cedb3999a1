"""The prompt of a terminal that has joined a table, while the others go on."""

import json

import pytest

from codex_helper.app.formats.game_file import SeatKey
from codex_helper.app.library.seats import keep_seat
from codex_helper.app.session.places import at_computer
from codex_helper.app.session.session import Platform
from codex_helper.app.storage import SeatCopy
from codex_helper.app.views import Settings
from codex_helper.app.views.masking import Mask
from codex_helper.store.home import Home
from codex_helper.web import answers
from codex_helper.wording.wording import Wording
from tests.support.dialogue import AtPrompt
from tests.support.faults import LAID, QUICK, at, play


class Wire:
    """A host without HTTP."""

    def __init__(self, table, who):
        self._table, self._who = table, who

    def fetch(self, mask, afresh=False):
        copy = answers.copy_of_notes(self._table.sessions[self._who], Mask(mask), Wording())
        return SeatCopy(**json.loads(json.dumps(copy)))

    def send(self, line, mask, asking, stamp=None):
        return self._table.send(self._who, line, asking=asking, stamp=stamp)


def joined(script, who="Anna", seed=None, **size):
    (table,) = at(script, seed=seed)
    wire, storage = Wire(table, who), Home()
    session = at_computer(Platform(storage, lambda key: wire, None), Settings(), "en", on_screen=True)
    session.take_up(keep_seat(storage, SeatKey("http://table/key", "secret"), wire.fetch("none"), None))
    return table, AtPrompt(open_session=session, **size)


def test_a_line_means_what_was_on_the_screen_when_i_began_to_type_it():
    table, prompt = joined(f"{QUICK}; Bram: answer Anna 4 range low; Anna: saw 15; Cleo: answer Anna 11 range mid")
    prompt.page.guide("fix 5")
    table.ok("Bram", "undo")
    assert prompt.page.outdated() and "17" in prompt.page.guide("fix 5 saw 17")
    prompt.type("fix 5 saw 17")
    assert table.log("Anna")[3:] == ["saw 17", "ask Cleo 11 range mid yes"]


@pytest.mark.parametrize(("columns", "rows"), [(80, 24), (40, 24), (40, 12)])
def test_a_notice_stays_through_a_hidden_screen_until_the_next_enter(columns, rows):
    table, prompt = joined(f"{QUICK}; Cleo: answer Anna 4 range low", columns=columns, rows=rows)
    prompt.type("hide")
    table.ok("Cleo", "fix 4 answer Anna 4 range mid")
    table.restart()
    prompt.type("")
    prompt.page.outdated()
    assert "Cleo corrected your question with 4" in prompt.text
    assert "Cleo corrected" not in prompt.type("") and "remarks" not in table.ok("Anna", "sheet")


def test_the_prompt_asks_then_or_now_on_the_grid_as_it_stood():
    table, prompt = joined(f"{LAID}; Anna: b3; Bram: a3; Cleo: c2")
    assert "A turn of yours is missing" in prompt.type("undo", "yes") and "a b c d" in prompt.text
    assert "or did it happen just now?" in prompt.type("d2")
    prompt.type("1")
    assert play(table, "Bram") == ["move Anna d2", "move Bram a3", "move Cleo c2"]


def test_a_gap_blames_no_true_entry_and_shows_what_to_type():
    table, prompt = joined(f"{LAID}; Anna: b3; Bram: a3; Cleo: c2", "Cleo", columns=40)
    table.ok("Anna", "drop 9")
    prompt.page.outdated()
    assert "A turn of Bram's is missing" in prompt.text and "does not fit" not in prompt.text
    assert "c3" in prompt.page.guide("")


def test_the_prompt_asks_which_pick_up():
    table, prompt = joined(f"{LAID}; Anna: d3; Bram: a3; Cleo: b3; Anna: b2; Bram: b1")
    assert "2 take 16 b2" in prompt.type("take 16")
    prompt.type("b2")
    assert [line for line in table.log("Anna") if "take" in line] == ["take ?", "take 16"]


def test_the_prompt_asks_whether_another_answer_is_another_question():
    table, prompt = joined(f"{QUICK}; Cleo: heard Anna range mid yes")
    assert "the same, or another" in prompt.type("ask Bram 4 range mid no")
    prompt.type("2")
    assert table.log("Cleo")[3:] == ["heard Anna range mid yes", "heard Anna range mid no"]


def test_a_joined_prompt_chooses_the_way_and_lays_with_bare_tiles():
    table, prompt = joined("", seed=1)
    assert "3 in turns" in prompt.text and "Anna lays a tile" in prompt.type("3")
    assert "Bram lays a tile" in prompt.type("restaurant c4") and table.public.setup.laid["c4"] == "1o"
    assert "Bram's turn" in prompt.type("auto")
    table.ok("Bram", "lay rest")
    assert prompt.page.outdated() and "Bram's code?" in prompt.text
    grid = table.public.setup.grid
    assert "Step 1 of" in prompt.type("setup") and table.public.setup.grid == grid


def test_whoever_sits_out_is_not_asked_for_the_deal():
    _, prompt = joined("Bram: quick")
    assert "lay out the tiles" in prompt.type("new Anna Cleo Bram")
    assert "lay out the tiles" not in prompt.type("new Bram Cleo") and "code?" not in prompt.type("")


def test_while_the_grid_is_laid_a_number_is_no_token_and_an_entry_is_confirmed():
    table, prompt = joined("Bram: setup --advanced")
    assert "Type a tile and a square" in prompt.type("12") and table.log("Anna") == []
    assert "I saw 12" in prompt.type("saw 12")
    assert "Bram's code?" in prompt.type("rest", "")
