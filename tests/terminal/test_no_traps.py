"""At the prompt, an input means what was on the screen, and a slip shows."""

import pytest

from tests.support.dialogue import AtPrompt
from tests.support.faults import QUICK, at
from tests.support.positions import DEAL, STARTS

from .test_joined_prompt import joined

CONFLICT = ("ask Bram 17 range mid no", "take 18", "ask Cleo 18 range all 3")


@pytest.mark.parametrize(("rows", "look"), [(24, ""), (12, "sheet"), (24, "codes"), (2, "")])
def test_a_number_picks_the_repair_on_the_screen_and_one_outside_the_list_names_saw(game, rows, look):
    repairs, prompt = game.ok(*CONFLICT)["repairs"], AtPrompt(40, rows)
    prompt.type(look)
    assert prompt.page.guide("2") == "= repair 2"
    assert "'saw 12'" in prompt.type("12") and len(game.entries()) == 6
    prompt.type("2")
    assert game.ok("sheet")["remaining"] == repairs[1]["remaining"] and len(game.entries()) <= 6


def test_the_history_is_no_menu_and_neither_is_a_pipe(game):
    AtPrompt().type("2", "log", "3")
    game.ok(*CONFLICT, "1")
    assert [line for line in game.entries() if line.startswith("saw")] == ["saw 2", "saw 3", "saw 1"]


@pytest.mark.parametrize("rows", [24, 12, 2])
def test_a_number_picks_from_the_games_also_after_one_that_is_not_there(game, rows):
    game.ok("new Daan Eva")
    prompt = AtPrompt(40, rows)
    prompt.type("games")
    assert "'saw 7'" in prompt.type("7")
    prompt.type("2")
    assert game.entries() == ["code Bram 2 9 28", "code Cleo 5 15 23", "hand 4 17 22"]
    prompt.type("games", "", "2")
    assert game.entries()[-1] == "saw 2"


def test_repairs_that_appear_while_i_type_do_not_take_my_number(game):
    game.ok(*CONFLICT[:2])
    prompt = AtPrompt()
    prompt.page.guide("1")
    game.ok(CONFLICT[2])
    assert prompt.page.outdated() and "No code fits" in prompt.text
    prompt.type("1")
    assert game.entries()[-1] == "saw 1"


def test_no_number_becomes_a_token_on_the_way_to_a_grid(cli):
    prompt = AtPrompt()
    assert "'saw 7'" in prompt.type("new Anna Bram", "7")
    assert "Step 1 of" in prompt.type("1", "1") and "Step 3 of" in prompt.type("3")
    for numbers in ("2 9 28", "28"):
        assert "Step 3 of" in prompt.type(numbers) and "Enter goes on" in prompt.text
    assert cli.entries() == []


@pytest.mark.parametrize("after", ["", "saw 1", "nonsense", "log"])
@pytest.mark.parametrize("line", ["code Bram 4 19 16", "fix 1 4 19 16"])
def test_a_code_shows_in_full_until_my_next_line(cli, line, after):
    cli.ok("new Anna Bram Cleo", "hand 1" if line.startswith("code") else "code Bram 4 9 16")
    prompt = AtPrompt(40, 12)
    assert "Bram has 4 16 19" in prompt.type(line) and "4 16 19" not in prompt.type(after)
    assert "4 16 19" not in AtPrompt().type("undo", line, after)


def test_a_joined_terminal_shows_the_codes_at_the_end_of_the_deal_or_offers_to():
    table, prompt = joined("Bram: setup; Cleo: code Bram 2 9 28; Bram: code Cleo 7 14 18")
    assert "2 9 28" not in prompt.text and "Bram has 2 9 28, Cleo has 7 14 18" in prompt.type("4 11 22")
    assert "2 9 28" not in prompt.type("") + prompt.type("")
    table.ok("Cleo", "fix 1 2 9 27")
    assert prompt.page.outdated() and "Enter shows the codes" in prompt.text and "Bram has" not in prompt.text
    assert "Bram has 2 9 27" in prompt.type("") and "Bram has" not in prompt.type("")


def test_what_to_tell_names_its_question_and_gives_way_to_a_newer_entry():
    table, prompt = joined(QUICK, "Bram")
    assert "Tell Anna: 1 (Anna's question with 4)" in prompt.type("answer Anna 4 range all")
    table.ok("Cleo", "level told")
    assert prompt.page.outdated() and "Tell Anna" in prompt.text
    table.ok("Cleo", "ask Bram 8 range low yes")
    assert prompt.page.outdated() and "Tell Anna" not in prompt.text and "My answer: one." in prompt.text


@pytest.mark.parametrize("slip", [["3 5"], ["3 mid maybe"], ["3", ""], ["ask 9 low no"], ["a 3 c2"], ["3", "b3 c"]])
def test_a_move_after_a_refused_question_asks_whether_there_was_one(cli, slip):
    cli.ok(*DEAL, *STARTS, "c2")
    prompt = AtPrompt()
    assert f"'{slip[0]}' was not recorded. Did you ask a question" in prompt.type(*slip, "move Bram a3")
    assert "Enter that question now" in prompt.type("y") and cli.entries()[-1] == "move Anna c2"
    assert "Did you ask" not in prompt.type("3 1", "1 a1", "a3") and cli.entries()[-1] == "move Bram a3"


def test_that_move_stands_if_nobody_asked_and_other_refusals_raise_no_question(cli):
    cli.ok(*DEAL, *STARTS, "c2")
    prompt = AtPrompt()
    prompt.type("3 5", "a3", "2")
    assert cli.entries()[-1] == "move Bram a3"
    prompt.type("z9 c2", "why 99", "t 99", "hnit", "b3")
    assert cli.entries()[-1] == "move Cleo b3"


def test_the_question_itself_is_no_choice_from_that_list(cli):
    cli.ok(*DEAL, *STARTS, "c2")
    AtPrompt().type("3 5", "a3", "2 1")
    assert cli.entries()[-1] == "ask Bram 2 object all 1"


def test_three_letters_are_dutch_at_a_dutch_prompt_and_nowhere_else(game):
    prompt = AtPrompt(40, 24, "nl")
    assert "a antwoord  p pak  g gluur" in prompt.page.guide("") and prompt.page.guide("p 27") == "= pak 27"
    prompt.type("p 27", "a b 7 k l", "g 12", "verbeter 4 p 26")
    assert game.entries()[3:] == ["take 26", "answer Bram 7 colour low", "peek 12"]
    game("p 13 --lang nl")
    game("play --lang nl", stdin="p 14\n")
    assert "LOWEST" in prompt.type("English", "p 16")
    assert game.entries()[-3:] == ["peek 13", "peek 14", "peek 16"]


def test_a_dutch_letter_keeps_its_meaning_when_another_shell_has_written_meanwhile(game):
    prompt = AtPrompt(language="nl")
    session = prompt.session
    line = session.read("p 27", asking=True)
    game.ok("saw 1")
    session.carry_out(line, "p 27", asking=True)
    assert game.entries()[-1] == "take 27"


@pytest.mark.parametrize("begin", ["Anna: quick", "Bram: heard Anna range low yes"])
def test_the_public_screen_shows_no_grid_that_nobody_laid(begin):
    (table,) = at(begin, seed=1)
    assert not hasattr(table.public.setup, "grid")


@pytest.mark.parametrize("by_another_shell", [False, True])
def test_a_number_from_a_menu_that_has_just_gone_is_no_token(game, by_another_shell):
    game.ok(*CONFLICT)
    prompt = AtPrompt()
    if by_another_shell:
        game.ok("undo")
        assert prompt.page.outdated() and "No code fits" not in prompt.text and prompt.page.guide("")
    else:
        prompt.type("1")
    assert "That list has gone" in prompt.type("1") and "saw 1" not in game.entries()
    prompt.type("1")
    assert game.entries()[-1] == "saw 1"


def test_nor_is_it_a_pick_up(cli):
    cli.ok(*DEAL, *STARTS, "d3")
    assert "That list has gone" in AtPrompt().type("games", "1", "1") and cli.entries()[-1] == "move Anna d3"
