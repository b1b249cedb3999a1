"""Law 10: Undo names what it would take back, and asks, unless that is the last thing that happened on my screen."""

import pytest

from tests.support.dialogue import AtPrompt, own_page
from tests.support.faults import DEAL, LAID, QUICK, at
from tests.support.positions import GRID
from tests.terminal.test_joined_prompt import joined

ANSWERED = f"{QUICK}; Anna: answer Bram 5 range low"
MY_ANSWER = "It takes out: Bram asked me with 5"


def test_it_asks_nothing_for_my_last_entries():
    table, anna = at(f"{ANSWERED}; Anna: saw 1; Bram: saw 1; Bram: strike 3", "Anna")
    anna.tap_all("do-undo,do-undo")
    assert table.log("Anna")[-1] == "hand 4 11 22"


@pytest.mark.parametrize(
    ("since", "why"),
    [
        ("Anna: level Bram coach", "Only that player can"),
        ("Anna: level told", "does not change your level back"),
        ("Anna: box fix 1 pink", "does not change the"),
        ("Anna: rename Cleo Clara", "does not change names"),
        ("Cleo: won Bram", "more has happened since"),
        ("Cleo: answer Bram 6 range mid; Anna: saw 1; Anna: undo", "more has happened since"),
    ],
)
def test_after_anything_else_the_page_names_it_and_asks(since, why):
    table, anna = at(f"{ANSWERED}; {since}", "Anna")
    before = table.log("Anna")
    anna.tap("do-undo")
    assert why in anna.text and MY_ANSWER in anna.text
    anna.tap("not-now")
    table.restart()
    anna.tap("do-undo")
    assert table.log("Anna") == before and MY_ANSWER in anna.text
    anna.tap("pick-yes")
    assert table.log("Anna") == [line for line in before if not line.startswith("answer Bram 5")]


@pytest.mark.parametrize(("line", "why"), [("level told", "type 'level'"), ("saw 31", "was refused")])
def test_so_does_the_prompt_and_a_pipe_asks_nothing(game, line, why):
    prompt = AtPrompt()
    prompt.type("saw 1")
    assert prompt.page.guide("u") == "= undo. It takes out: I saw 1."
    assert why in prompt.type(line, "u") and "It takes out: I saw 1." in prompt.text
    prompt.type("no")
    assert game.entries()[-1] == "saw 1"
    prompt.type("u", "1")
    assert game.entries()[-1] == "hand 4 17 22"
    assert game.play("saw 2", line, "undo")[-1]["ok"] and game.entries()[-1] == "hand 4 17 22"


def test_a_joined_prompt_asks_too_and_keeps_a_code_masked():
    table, prompt = joined(f"{DEAL}; Cleo: fix 1 3 12 26; Bram: answer Anna 4 range low", "Cleo")
    assert "your correction of Anna's code" in prompt.type("undo") and "12 2" not in prompt.text
    prompt.type("y")
    assert "code Anna 3 12 27" in table.log("Bram")


def test_with_nothing_to_take_back_it_says_how_to_reverse_my_last_action():
    table, anna = at(f"{QUICK}; Anna: won Bram; Anna: new", "Anna")
    anna.tap("do-undo")
    assert "does not return to the game" in anna.text and not anna.has("pick-yes")
    assert len(table.table.state.all_games) == 2


def test_my_own_page_asks_after_a_change_of_level(game):
    phone = own_page()
    phone.tap_all("nav-more,do-saw,pick-1,nav-more,do-level,pick-told,do-undo")
    assert "How much help" in phone.text and game.entries()[-1] == "saw 1"


@pytest.mark.parametrize(
    ("script", "taps"),
    [
        (f"{DEAL}; Anna: {GRID}", "do-undo"),
        (LAID, "nav-log,drop-entry-4"),
        (f"{LAID}; Anna: b3; Anna: lost; Anna: undo", "nav-more,to-entries,do-redo"),
    ],
)
def test_no_single_tap_takes_the_grid_from_the_others(script, taps):
    table, anna = at(script, "Anna")
    anna.tap_all(taps)
    assert table.send("Bram", "table")["ok"] and 'class="board' in anna.html
    anna.tap("pick-yes")
    assert not table.send("Bram", "table")["ok"]


@pytest.mark.parametrize(
    ("script", "taps"),
    [
        ("Anna: level told; Anna: answer Bram 5 range low", "section-low,number-2"),
        ("Anna: answer Bram 5 range low; Bram: abandon", "decline"),
        ("Anna: answer Bram 5 range low; Anna: fix 1 10 16 28", "leave-retraction"),
    ],
)
def test_it_also_asks_after_a_tap_that_changed_no_entry(script, taps):
    table, anna = at(f"{QUICK}; {script}", "Anna")
    before = table.log("Anna")
    anna.tap_all(f"{taps},do-undo")
    assert anna.has("pick-yes") and table.log("Anna") == before


def test_and_when_my_last_change_is_from_before_this_screen(game):
    game.ok("saw 1", "level told")
    (phone := own_page()).tap("do-undo")
    assert "It takes out: I saw 1" in phone.text and "It takes out: I saw 1" in AtPrompt().type("undo")
    assert game.entries()[-1] == "saw 1"


def test_a_yes_is_only_for_what_was_named(game):
    game.ok("saw 1")
    phone, prompt = own_page(), AtPrompt()
    phone.tap("do-undo")
    prompt.type("undo")
    game.ok("saw 3")
    phone.tap("pick-yes")
    assert "nothing is undone" in phone.text and "nothing is undone" in prompt.type("yes")
    assert game.entries()[-2:] == ["saw 1", "saw 3"]


def test_a_joined_prompt_says_that_all_would_lose_the_grid():
    _, prompt = joined(f"{DEAL}; Anna: {GRID}")
    assert "everyone loses the grid" in prompt.type("undo")
