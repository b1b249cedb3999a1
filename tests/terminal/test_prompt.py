import os
import re

import pytest

from codex_helper.store.home import Home
from tests.support.case_files import CASES
from tests.support.faults import DEAL as DEAL_AT_TABLE
from tests.support.faults import at
from tests.support.positions import DEAL, STARTS
from tests.support.sweeps import slow

if os.name != "posix":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

import pexpect

from tests.support.pseudo_terminal import Terminal

SIZES = pytest.mark.parametrize("columns", [slow(80), 40])


@SIZES
def test_a_first_game_from_nothing(cli, columns):
    with Terminal(columns=columns) as terminal:
        terminal.sees("practice")
        terminal.enter("Anna Bram Cleo", "Which one are you?")
        terminal.enter("2", "1 at random")
        terminal.enter("", "Anna's code?")
        terminal.enter("11 15 31", "no token 31")
        terminal.enter("11 15 30", "Cleo's code?")
        terminal.enter("18 21 24", "Your hand")
        terminal.enter("12 19 2", "1330 codes left")
        terminal.press("a c 2 r", "ask Cleo 2 range > low/mid/high | all")
        terminal.enter("", "Add: low/mid/high")
        terminal.enter("all", "Add: count 0-3")
        screen = terminal.enter("0", "680 codes left")
        assert all(part in screen for part in ("LOWEST", "MIDDLE", "HIGHEST", "none of my three is in"))
        assert re.search(r"Hand +12 +watch +19", screen)
        terminal.enter("r a 7 o h", "Tell Anna: NO")
        terminal.enter("?", "it seldom strikes")
        assert "new  review" in terminal.enter("g 6 17 27 y", "You have won")
        terminal.enter("new", "1 at random")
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
        terminal.enter("c 2 9 28", "Bram has 2 9 28")
        assert "2 9 28" not in terminal.enter("", "Bram's code (hidden)")
        terminal.press("\x1b[A", "> saw 5")
        terminal.press("\x03", "> a ask")
        terminal.press("a Br\t", "> a Bram ask Bram >")
        terminal.press("\x03\x1bOR", "Bram's code: 2 9 28")  # F3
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
        terminal.sees("line 15: There is no token 99")
        game.game_file.write_text(text)
        terminal.enter("3", "969 codes left")


def test_a_line_wider_than_the_screen_leaves_the_prompt_whole(game):
    with Terminal(columns=40) as terminal:
        terminal.sees("LOWEST")
        terminal.press("insert 1 answer Bram 11 colour highest   ", "colour high")
        assert terminal.screen.display[-1].rstrip().endswith("colour high")
        terminal.enter("", "Entry 1 is added")
        assert terminal.screen.display[-2].strip() == ">"


def test_a_phone_shows_a_long_entry_with_its_answer(cli):
    cli.ok("new Anna Wilhelmina", "ask 17 range mid no", "note " + "long " * 30)
    with Terminal(columns=40, CODEX_HELPER_LANG="nl") as terminal:
        terminal.sees("long ...")
        terminal.enter("terug", "Dit gaat eruit")
        terminal.enter("ja", "Ik vroeg Wilhelmina met 17: zit mijn middelste in 16-20? Antwoord: nee.")


def test_two_readings_are_asked_about(cli):
    cli.ok("new Anna Bram Bea", "hand 4")
    with Terminal() as terminal:
        terminal.sees("LOWEST")
        terminal.enter("a b 4 r l n", "2  ask Bea 4 range low no")
        terminal.enter("2", "LOWEST")
    assert cli.entries()[-1] == "ask Bea 4 range low no"


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", ("LOWEST", "Next:", "face-down tokens")), slow("nl", ("LAAGSTE", "Daarna:", "gedekte"))],
)
def test_a_followed_table_at_both_sizes(cli, language, words):
    sheet, turn, tokens = words
    case = CASES["followed-5-players"]
    cli.ok(*case.opening, *case.lines[:55])
    with Terminal(CODEX_HELPER_LANG=language) as terminal:
        screen = terminal.sees(sheet)
        assert turn in screen and "(E) Eva" in screen and "Enter:" not in screen
        terminal.press("\t\t", tokens)
    with Terminal(columns=40, CODEX_HELPER_LANG=language) as terminal:
        terminal.sees(sheet)
        assert turn in terminal.press("\t", "|Anna")
        terminal.enter("e", tokens)
        assert " 55 " not in terminal.enter("log", "Enter:")
        while " 55 " not in terminal.text:
            assert "Enter:" in terminal.enter("", "Enter:")


def test_a_grid_is_entered_tile_by_tile(cli):
    cli.ok(*DEAL[:-1])
    with Terminal(columns=40) as terminal:
        terminal.sees("LOWEST")
        terminal.enter("grid", "a1>")
        assert "3r film set" not in terminal.enter("3r 1o ex", "d1>")
        terminal.enter("1o", "'1o' is not known here")
        terminal.enter("sw 3o ex 2o 1r 3c 2c sw re 2r 1c re re", "Where do you start?")
        terminal.enter("d4\rc4\rd4", "Your turn")
    assert cli.entries() == DEAL[1:] + STARTS


@SIZES
def test_practice_at_the_prompt(cli, columns):
    with Terminal("practice", "1", "--seed", "5", columns=columns) as terminal:
        terminal.sees("made-up demo colours")
        terminal.enter(cli.ok("hint")["line"], "Your turn")
        terminal.enter(cli.ok("hint")["line"], "You: went to")
        terminal.enter("", "Anna: went to")


def test_laying_by_hand(cli):
    with Terminal("setup", "A", "B", "C", "D", "E", "--advanced", columns=40) as terminal:
        terminal.sees("A is dealt")
        terminal.enter("", "A lays a tile")
        terminal.enter("1o e5", "B lays a tile")
        terminal.enter("2o a1", "must share a side")
        terminal.enter("rest", "Step 1 of")
        terminal.enter("code", "Grid code")


def test_without_a_real_console_it_uses_plain_lines(game):
    with Terminal(TERM="dumb") as terminal:
        terminal.sees("LOWEST")
        terminal.enter("a b 17 r m", "Add: yes/no")
        terminal.enter("n", "4. I asked Bram with 17: is my middle in 16-20? No.")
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


@pytest.mark.parametrize(
    ("columns", "rows"),
    [(40, 12), slow(45, 14), slow(40, 18), slow(60, 16), slow(80, 12), (80, 16), slow(100, 30), (160, 48)],
)
@pytest.mark.parametrize("language", [slow("en"), "nl"])
def test_every_size_shows_what_matters(cli, columns, rows, language):
    case = CASES["followed-4-players"]
    count = next(n for n, line in enumerate(case.lines, 1) if line.startswith("put") and n > 12)
    sheet = cli.ok(*case.opening, *case.lines[:count], "sheet")
    with Terminal(columns=columns, rows=rows, CODEX_HELPER_LANG=language) as terminal:
        screen = terminal.sees(f"{sheet['remaining']} codes")
        hand = re.search(r"Hand +([^A-Z\n]*(?:\n {7}.*)*)", screen)[1]
        assert list(map(int, re.findall(r"(?<!object )\b\d+", hand))) == sheet["hand"]
        assert case.lines[count - 1].split()[-1] + "." in screen and re.search(
            r"(from|vanaf|on|op) [a-d][1-4]\)?\.", screen
        )
        assert _possible(terminal) == list(sheet["columns"].values())
        if columns == 160:
            assert "i1" in screen and re.search(r"\((hidden|verborgen)\)", screen)


def _possible(terminal):
    """Each position's numbers: those that are painted on the paper sheet, or those in its list."""
    found, buffer = [], terminal.screen.buffer
    for title in ("LOWEST|LAAGSTE", "MIDDLE|MIDDELSTE", "HIGHEST|HOOGSTE"):
        row, at = next(
            (n, m.start()) for n, line in enumerate(terminal.screen.display) if (m := re.search(title, line))
        )
        if terminal.screen.display[row + 1][at:].startswith("ob1"):
            cells = [buffer[row + 2 + n // 5][at + 4 * (n % 5) + 1] for n in range(30)]
            found.append([token for token, cell in enumerate(cells, 1) if cell.bg != "default"])
        else:
            listed = re.search(rf"(?:{title}) +(.*(?:\n {{2}}(?!\d  ).*)*)", terminal.text)[1]
            runs = [list(map(int, run.split("-"))) for run in re.findall(r"\d+(?:-\d+)?", listed)]
            found.append([token for run in runs for token in range(run[0], run[-1] + 1)])
    return found


def test_what_a_short_screen_leaves_off_can_be_reached(game):
    with Terminal(columns=40, rows=12) as terminal:
        assert "26-30" not in terminal.sees("Hand")
        terminal.enter("sheet", "Enter: more")
        terminal.enter("", "26-30")
        terminal.enter("box", "First name every colour")
        assert "26-30" not in terminal.enter("red blue green yellow pink grey black white brown orange purple", "PgUp")
        terminal.press("\x0f", " 1 . ")


def test_esc_does_not_swallow_a_letter_and_ctrl_z_suspends(game):
    with Terminal() as terminal:
        terminal.sees("LOWEST")
        terminal.enter("\x1bt 16", "4 I picked up 16.")
        terminal.process.send("\x1a")
        while terminal.raw.count(b"\x1b[?1049l") == 0:  # it leaves the full screen to stop
            terminal.sees("")
    assert game.entries()[-1] == "take 16"


def test_a_shared_box_is_printed_in_one_piece(cli):
    line = cli.ok(CASES["quick-2-players"].opening[0], "new Anna Bram", "saw 1", "box share")["line"]
    with Terminal(columns=40) as terminal:
        terminal.sees("LOWEST")
        terminal.enter("box share", "Copy it")
        assert f"codex-helper {line}".encode() in terminal.raw
        terminal.enter("", "I saw 1")


def test_setup_from_the_prompt_a_step_at_a_time(cli):
    with Terminal(columns=40, rows=12) as terminal:
        terminal.sees("practice")
        terminal.enter("setup Anna Bram --advanced --seed 1", "Anna is dealt")
        terminal.enter("", "like 'restaurant d4'")
        terminal.enter("bar d4", "Bram lays a tile")
        terminal.enter("rest", "Step 1 of")
        terminal.enter("\r" * 8, "Next: 'begin'")
        terminal.enter("begin", "Which one are you?")
        terminal.enter("2", "Anna's code?")
    assert "1c" in cli.ok("follow", "table")["grid"]


def test_the_box_wizard_asks_for_the_objects(cli):
    with Terminal("box") as terminal:
        terminal.sees("First name every colour")
        terminal.enter("red blue\r" + "rbrbr\r" * 6, "What do tokens 1, 2, 3, 4 and 5 show?")
        terminal.enter("hat watch key pipe lamp", "The box is saved")
    assert "hat wat key pip lam" in cli("play", stdin="new A B\nsheet\n").out


@pytest.mark.parametrize("language", ["en", slow("nl")])
def test_a_host_and_two_terminal_seats_through_a_restart(tmp_path, language):
    def at(name, *arguments):
        return Terminal(*arguments, CODEX_HELPER_HOME=str(tmp_path / name), CODEX_HELPER_LANG=language)

    words = {
        "en": ("Not yet", "Tell Anna: YES", "No connection", "has won", "Bram with 8"),
        "nl": ("Nog niet", "Zeg tegen Anna: JA", "Geen verbinding", "heeft gewonnen", "Bram met 8"),
    }[language]
    with at(
        "anna", "host", "Anna", "Bram", "--box", "demo", "--me", "Anna", "--address", "127.0.0.1", "--port", "0"
    ) as anna:
        screen = anna.sees(words[0])
        link = re.search(r"http://\S+", screen)[0]
        quiet = [row for row in anna.screen.buffer.values() if all(row[at].bg == "ffffff" for at in range(33))]
        assert len(quiet) >= 2  # above and below the QR code
        with at("bram", "join", link, "--me", "Bram") as bram:
            bram.sees("Anna")
            bram.enter("6 12 27", "2925")
            anna.enter("", "4060")
            assert words[1] in bram.enter("r 8 r l", words[1])
            anna.sees(words[4])
            anna.process.sendintr()
            anna.process.expect(pexpect.EOF)
            bram.sees(words[2])
            with at("anna", "host") as table:
                table.sees("Anna" + (" asked whether" if language == "en" else " vroeg of"))
                while words[2] in bram.sees("LA" if language == "nl" else "LOWEST"):
                    pass
                bram.enter("guess Anna 6 12 27", words[3])
                table.sees(words[3])


def test_the_deals_question_moves_on_when_another_enters_it(cli):
    cli.ok("new Anna Bram Cleo")
    with Terminal() as terminal:
        terminal.sees("1 at random")
        terminal.enter("", "Bram's code?")
        cli.ok("code Bram 2 9 28")
        terminal.press("", "Cleo's code?")
        terminal.press("5 15", "> 5 15")
        cli.ok("code Cleo 5 15 23")
        assert "Cleo's code?" in terminal.sees("2024 codes")
        terminal.enter(" 23", "Your hand")
    assert cli.entries()[-1] == "code Cleo 5 15 23"


def test_hosting_the_same_players_again_asks_first_and_stopping_says_how_to_go_on():
    Home().create_table(["table"], at(DEAL_AT_TABLE)[0].file.text.rstrip())
    with Terminal("host", "Anna", "Bram", "Cleo", "--address", "127.0.0.1", "--port", "0") as terminal:
        terminal.sees("in the middle of a game")
        terminal.enter("1", "Seated, not connected: Anna, Bram, Cleo")
        terminal.process.sendintr()
        terminal.sees("goes on with it")
    assert len(Home().tables()) == 1


def test_the_arrow_keys_step_through_the_game(game):
    game.ok("saw 1", "saw 3")
    with Terminal() as terminal:
        terminal.sees("LOWEST")
        terminal.enter("sheet 4", "After entry 4/5")
        terminal.press("\x1b[D", "After entry 3/5")
        terminal.press("\x1b[C\x1b[B", "After entry 5/5")
        assert "After entry" not in terminal.press("\x1b[C", "a ask")
        terminal.press("\x1b[A", "> sheet 4")


def test_a_setup_on_the_command_line_goes_a_step_at_a_time_and_leaves_the_grid(cli):
    with Terminal("setup", "Anna", "Bram", "Cleo", "Daan", "--advanced", "--auto") as terminal:
        for step in range(1, 10):
            screen = terminal.sees(f"Step {step} of 9")
            assert "reactivate" in screen or "extra turn" in screen
            assert "seed" not in screen.lower() and "Grid code" not in screen
            terminal.process.send("\r")
        assert "restaurant" in terminal.sees("Next: 'codex-helper begin'")
    assert cli.ok("begin", "follow")
