import os

import pytest

from .case_files import CASES
from .test_referee import DEAL, STARTS

if os.name != "posix":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from .pseudo_terminal import Terminal

SIZES = pytest.mark.parametrize("columns", [80, 40])


@SIZES
def test_a_first_game_from_nothing(cli, columns):
    with Terminal(columns=columns) as terminal:
        terminal.sees("practice")
        terminal.enter("Anna Bram Cleo", "Which one are you?")
        terminal.enter("2", "Anna's code?")
        terminal.enter("11 15 31", "no token 31")
        terminal.enter("11 15 30", "Cleo's code?")
        terminal.enter("18 21 24", "Your hand")
        terminal.enter("12 19 2", "1330 codes left")
        terminal.press("a c 2 r", "ask Cleo 2 range > low/mid/high | all")
        terminal.enter("", "Add: low/mid/high")
        terminal.enter("all", "Add: count 0-3")
        screen = terminal.enter("0", "680 codes left")
        assert all(part in screen for part in ("LOWEST", "MIDDLE", "HIGHEST", "Hand: 12  19", "ask Cleo 2 range all 0"))
        terminal.enter("r a 7 o h", "Tell Anna: NO")
        terminal.enter("?", "it seldom strikes")
        terminal.enter("g 6 17 27 y", "'new' is a rematch")
        terminal.enter("new", "Anna's code?")
        assert not terminal.screen.history.top
        assert terminal.leave() == 0
    assert terminal.raw.index(b"\x1b[?1049h") < terminal.raw.index(b"Codex Helper")
    assert b"LOWEST" not in terminal.raw.rpartition(b"\x1b[?1049l")[2]


@SIZES
def test_secrets_history_and_keys(cli, columns):
    cli.ok("new Anna Bram", "hand 4")
    with Terminal(columns=columns) as terminal:
        terminal.sees("3654 codes left")
        terminal.enter("saw 5", "3276 codes left")
        assert "Struck: 976 codes (masked)" in terminal.enter("c 2 9 28", "code Bram ** ** **")
        terminal.press("\x1b[A", "> saw 5")
        terminal.press("\x03", "> a ask")
        terminal.press("a Br\t", "> a Bram ask Bram >")
        terminal.press("\x03\x1bOR", "Bram: 2 9 28")  # F3
        assert terminal.enter("hide", "Enter shows").strip() == "Enter shows the screen again"
        assert "2 9 28" not in terminal.enter("", "LOWEST")
        terminal.enter("fix 2", "fix 2> saw 5")
        terminal.enter("\x7f6", "Entry 2 is now: saw 6")


def test_the_prompt_sees_other_shells_and_damage(game):
    with Terminal("play") as terminal:
        terminal.sees("1330 codes left")
        game.ok("saw 1")
        terminal.sees("1140 codes left")
        text = game.game_file.read_text()
        game.game_file.write_text(text + "saw 99\n")
        terminal.sees("line 14: There is no token 99")
        game.game_file.write_text(text)
        terminal.enter("3", "969 codes left")


def test_a_line_wider_than_the_screen_leaves_the_prompt_whole(game):
    with Terminal(columns=40) as terminal:
        terminal.sees("LOWEST")
        terminal.press("insert 1 answer Bram 11 colour highest   ", "colour high")
        assert terminal.screen.display[-1].rstrip().endswith("colour high")
        terminal.enter("", "Entry 1 is in")
        assert terminal.screen.display[-2].strip() == ">"


def test_a_phone_shows_a_long_entry_with_its_answer(cli):
    cli.ok("new Anna Wilhelmina", "ask 17 range mid no", "note " + "long " * 30)
    with Terminal(columns=40, CODEX_HELPER_LANG="nl") as terminal:
        terminal.sees("1 vraag Wilhelmina 17 bereik 2900 midden nee")
        terminal.sees("long ...")


def test_two_readings_are_asked_about(cli):
    cli.ok("new Anna Bram Bea", "hand 4")
    with Terminal() as terminal:
        terminal.sees("LOWEST")
        terminal.enter("a b 4 r l n", "2  ask Bea 4 range low no")
        terminal.enter("2", "LOWEST")
    assert cli.entries()[-1] == "ask Bea 4 range low no"


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", ("LOWEST", "Next:", "face-down tokens")), ("nl", ("LAAGSTE", "Dan:", "gedekte fiches"))],
)
def test_a_followed_table_at_both_sizes(cli, language, words):
    sheet, turn, tokens = words
    case = CASES["followed-5-players"]
    cli.ok(*case.opening, *case.lines[:55])
    with Terminal(CODEX_HELPER_LANG=language) as terminal:
        screen = terminal.sees(sheet)
        assert turn in screen and "E Eva" in screen and "Enter:" not in screen
        terminal.press("\t", tokens)
    with Terminal(columns=40, CODEX_HELPER_LANG=language) as terminal:
        terminal.sees(sheet)
        assert turn in terminal.press("\t", "E Eva")
        terminal.enter("e", tokens)
        assert " 55 " not in terminal.enter("log", "Enter:")
        terminal.enter("\r", " 55 ")


def test_a_grid_is_entered_tile_by_tile(cli):
    cli.ok(*DEAL[:-1])
    with Terminal(columns=40) as terminal:
        terminal.sees("LOWEST")
        terminal.enter("grid", "a1>")
        assert "3r film set" not in terminal.enter("3r 1o ex", "d1>")
        terminal.enter("1o", "'1o' is not known here")
        terminal.enter("sw 3o ex 2o 1r 3c 2c sw re 2r 1c re re", "where Anna starts")
        terminal.enter("d4\rc4\rd4", "Turn: Anna")
    assert cli.entries() == DEAL[1:] + STARTS


@SIZES
def test_practice_at_the_prompt(cli, columns):
    with Terminal("practice", "1", "--seed", "5", columns=columns) as terminal:
        terminal.sees("made-up demo colours")
        terminal.enter(cli.ok("hint")["line"], "Turn: Detective")
        terminal.enter(cli.ok("hint")["line"], "Detective: to")
        terminal.enter("", "Anna: to")


def test_laying_by_hand(cli):
    with Terminal("setup", "A", "B", "C", "D", "E", "--advanced", columns=40) as terminal:
        terminal.sees("A is dealt")
        terminal.enter("", "A lays a tile")
        terminal.enter("1o e5", "B lays a tile")
        terminal.enter("2o a1", "must share a side")
        terminal.enter("rest", "Grid code")


def test_without_a_real_console_it_uses_plain_lines(game):
    with Terminal(TERM="dumb") as terminal:
        terminal.sees("LOWEST")
        terminal.enter("a b 17 r m", "Add: yes/no")
        terminal.enter("n", "4. ask Bram 17 range mid no")
        assert terminal.leave() == 0
    assert b"\x1b" not in terminal.raw


def test_no_color_is_honoured(game):
    for variables, coloured in (({}, True), ({"NO_COLOR": "1"}, False)):
        with Terminal(**variables) as terminal:
            terminal.sees("LOWEST")
            assert (
                any(cell.bg != "default" for row in terminal.screen.buffer.values() for cell in row.values())
                == coloured
            )
