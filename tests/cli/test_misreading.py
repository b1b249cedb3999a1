"""Nothing is misread or dropped, however people and phones type it."""

import errno
import locale
import os
import random
import re
import select
import subprocess
import sys

import pytest

from codex_helper import Notes, Refused
from codex_helper.lines.spelling import spell
from tests.support.case_files import COMMAND, QUICK
from tests.support.dialogue import AtPrompt
from tests.support.simulator import Simulation, blanked

SET = QUICK[0].opening[0]


@pytest.mark.parametrize(
    ("typed", "players"),
    [
        ("Anna, Bram and Cleo", "Anna, Bram, Cleo"),
        ("Anna Bram en Cleo", "Anna, Bram, Cleo"),
        ("Anna, Bram, & Cleo.", "Anna, Bram, Cleo"),
        ("“Jan Willem” Zoë", "Jan Willem, Zoë"),
        ("'Jan Willem' Zoë", "Jan Willem, Zoë"),
        ("‘Jan Willem’ D’Arcy", "Jan Willem, D’Arcy"),
        ("Anna Bram —box demo", "Anna, Bram"),
        ("Anna Bram –box demo –me “Bram”", "Anna, Bram"),
        ("--me Bram Jan Willem, Bram", "Jan Willem, Bram"),
        ('"Jan en Piet" En', "Jan en Piet, En"),
    ],
)
def test_names_read_alike_in_the_shell_in_a_pipe_and_at_the_prompt(cli, typed, players):
    said = f"New game for {players.count(',') + 1}: {players}."
    assert said in cli("new", *typed.split()).out
    assert said in cli.ok(f"new {typed}")["remarks"][0]
    assert said in AtPrompt().type(f"new {typed}")


def test_both_routes_take_the_same_flags(cli):
    assert cli("setup Anna Bram –fair —json").replies[0]["spread"] <= 1
    assert cli("setup Anna Bram --seed 4 --json").replies == cli.play("setup Anna Bram --seed 4")
    assert cli("prac 1 --seed 5").status == 0
    as_command = cli.entries()
    assert cli.ok("prac 1 --seed 5", "log")["entries"] == as_command
    assert "Usage: codex-helper settings" in cli("settings --help").out
    assert all(word in cli("nieuw --help --lang nl").out for word in ("Gebruik:", "Opties:", "Wie jij bent"))


def test_shell_completion(cli):
    def completed(words):
        variables = {
            "_CODEX_HELPER_COMPLETE": "complete_bash",
            "COMP_WORDS": f"codex-helper {words}",
            "COMP_CWORD": str(len(words.split())),
        }
        return subprocess.run(COMMAND, env=os.environ | variables, capture_output=True, text=True).stdout.split()

    assert {"host"} == set(completed("ho")) and "sheet" in completed("sh")
    assert completed("setup --adv") == ["--advanced"] and completed("rules qu") == ["questions"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("not 12", "'strike 12'"),
        ("nee 12", "'strike 12'"),
        ("hand #4 #17", "#"),
        ("hand 4 #17", "#"),
        ("saw #4", "#"),
        ("fix #3 saw 1", "#"),
        ("drop #3", "#"),
    ],
)
def test_a_near_miss_is_refused(game, line, cause):
    assert cause in game.refused(line)


def test_what_was_misread_before_still_opens_in_a_saved_game(game):
    game.game_file.write_text(game.game_file.read_text() + "not 12\nhand 4 #17\n")
    assert game.entries()[3:] == ["note 12", "hand 4"]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("ik zag 13", "saw 13"),
        ("I took 13", "take 13"),
        ("vraag Bram 17 filmset midden nee", "ask Bram 17 range mid no"),
        ("ask Bram 17 film set mid no", "ask Bram 17 range mid no"),
        ("ik vroeg Bram 17 bar nul", "ask Bram 17 colour all 0"),
        ("hoorde Bram restaurant alle één", "heard Bram object all 1"),
        ("heard Bram range unknown unknown", "heard Bram range ? ?"),
        ("saw 1 #4", "saw 1"),
        ("codex-helper saw 1", "saw 1"),
    ],
)
def test_natural_words(game, typed, clean):
    assert game.ok(typed, "log")["entries"][-1] == clean


def test_did_you_mean_stays_in_my_language(game):
    assert "Bedoel je 'vraag'?" in game("aks Bram --lang nl").err
    assert "Bedoel je 'bereik'?" in game("vraag Bram 17 rnage --lang nl").err
    assert "Did you mean 'ask'?" in game("vrag Bram").err


def test_a_paste_shows_every_refusal_and_answer(game):
    screen = AtPrompt().type("saw 1", "saw 31", "answer Bram 7 object low", "ask Bram 4 range", "saw 3")
    assert all(
        part in screen for part in ("'saw 31': There is no token 31", "Tell Bram: YES", "you went on with another line")
    )
    assert game.entries()[3:] == ["saw 1", "answer Bram 7 object low", "saw 3"]


def test_a_line_typed_while_hidden_is_carried_out(game):
    AtPrompt().type("hide", "saw 15")
    assert game.entries()[-1] == "saw 15"


def test_help_during_the_deal_returns_to_the_question(cli):
    prompt = AtPrompt()
    prompt.type("new Anna Bram Cleo")
    assert "Bram's code?" in prompt.type("") and "I overheard" in prompt.type("?")
    assert "Bram's code?" in prompt.type("")
    prompt.type("?")
    assert "Cleo's code?" in prompt.type("3 14 27")
    assert cli.entries() == ["code Bram 3 14 27"]


@pytest.mark.parametrize(
    ("line", "shown"),
    [("?", "I overheard"), ("rules", "A TURN"), ("setup Anna Bram Cleo", "Step 1 of"), ("Nederlands", "Een echt spel")],
)
def test_the_first_screen_carries_out_commands(cli, line, shown):
    assert shown in AtPrompt().type(line)
    assert not (cli.home / "games").exists()


def test_a_shared_box_loads_as_it_comes_from_a_chat(cli):
    line = "codex-helper " + cli.ok(SET, "box share")["line"]
    colours = cli.ok("box show")["colours"]
    head, tail = line[:50], line[50:]
    for load in (
        lambda: cli.ok(line),
        lambda: cli.ok(head + "\u200b" + tail),
        lambda: cli.play(head, tail),
        lambda: cli("box", "load", head.split()[-1] + "\n" + tail),
        lambda: AtPrompt().type(line),
        lambda: AtPrompt().type(head, tail),
    ):
        (cli.home / "box.yaml").unlink()
        load()
        assert cli.ok("box show")["colours"] == colours


def test_two_dashes_end_the_flags(game):
    game("note -- use --json later")
    assert game.entries()[-1] == "note use --json later"


def test_the_api_refuses_what_it_would_misread():
    for attempt in (
        lambda: Notes("Bram"),
        lambda: Notes(["A", "B"], me=0),
        lambda: Notes(["A", "B"]).enter("saw 3 # c\nsaw 4"),
        lambda: Notes(["A", 2]),
        lambda: Notes(["A", "B"]).enter(3),
    ):
        with pytest.raises(Refused):
            attempt()


@pytest.mark.parametrize("line", ["code Bram 19 23 23", "code Bram 19 23 24 25", "fix 1 19 23 23", "code Cleo 19 23 4"])
def test_a_refusal_shows_nothing_of_a_masked_code(cli, line):
    cli.ok("new Anna Bram Cleo", "code Bram 1 2 3", "hand 4")
    result = cli(line)
    assert result.status == 1 and not re.search(r"\b(19|23|24|25)\b|Token 4", result.err)


def test_a_picture_replaces_only_a_picture_and_whole(game, tmp_path, monkeypatch):
    before = game.files()
    assert "no SVG picture" in game("setup", "A", "B", "--svg", game.game_file).err and game.files() == before
    picture = tmp_path / "my, grid.svg"
    assert game("setup", "A", "B", "--svg", picture).status == game("setup", "A", "C", "--svg", picture).status == 0
    drawn = picture.read_bytes()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "no room" in game("setup", "A", "D", "--svg", picture).err and picture.read_bytes() == drawn


def mangled(line, rng):
    """As a phone or a hurried thumb would have it. None of these changes the meaning."""
    slips = [
        str.upper,
        str.capitalize,
        lambda text: text + ".",
        lambda text: f" {text}  ",
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace(" ", ", "),
        lambda text: "\ufeff" + text + "\r",
        lambda text: text.replace(" ", " \u200b", 1),
        lambda text: text.replace("?", "unknown"),
        lambda text: text.replace("a", "á", 1),
        lambda text: text + " # sure",
        lambda text: re.sub(r"(?<= \d) (?=\d)", "–", text),
        lambda text: text.replace(" ", ": ", 1),
    ]
    for slip in rng.sample(slips, rng.randrange(3)):
        line = slip(line)
    return line


@pytest.mark.parametrize("seed", range(16))
def test_a_mangled_true_game_reads_like_a_clean_one(seed):
    simulation, rng = Simulation(2 + seed % 4, seed).play(rounds=6), random.Random(seed)
    players = simulation.game.players
    entries = blanked(simulation.entries, rng, 0.1) if seed % 2 else simulation.quick_notes()
    notes = Notes(players, me=players[simulation.me], colours=simulation.colours)
    for entry in entries:
        notes.enter(mangled(spell(entry, players, rng.choice(["en", "nl"])), rng))
    assert notes.enter("log")["entries"] == [spell(entry, players) for entry in entries]
    assert simulation.truth in notes.codes


# Other systems


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("redirection", [">&-", ">/dev/full"])
@pytest.mark.parametrize("line", ["sheet", "sheet --json", "--help"])
def test_output_that_is_closed_or_full(game, redirection, line):
    done = subprocess.run(["sh", "-c", f'"$@" {line} {redirection}', "sh", *COMMAND], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and "Cannot write the output" in done.stderr


def test_a_closed_pipe_on_windows_is_no_error(game):
    script = (
        "import sys, io\nclass Gone(io.TextIOWrapper):\n def write(self, _): raise OSError(22, 'Invalid argument')\n"
    )
    script += "sys.stdout = Gone(sys.stdout.detach())\nfrom codex_helper.cli.main import main\nmain()"
    done = subprocess.run([COMMAND[0], "-c", script, "log", "--json"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize("line", ["sheet", "games", "new A B", "box show", "stats"])
def test_an_unreadable_home_gets_one_message(game, monkeypatch, line):
    def denied(real):
        def call(path, *arguments, **options):
            if str(path).startswith(str(game.home)):
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return real(path, *arguments, **options)

        return call

    for name in ("stat", "lstat", "listdir", "mkdir", "open"):
        monkeypatch.setattr(os, name, denied(getattr(os, name)))
    monkeypatch.setattr("pathlib.Path.open", denied(type(game.home).open))
    monkeypatch.setattr(os, "access", lambda *_: False)
    result = game(line)
    assert (result.status, result.err.count("\n")) == (1, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="needs bytes in a file name")
def test_a_game_whose_file_name_is_latin_1(game):
    os.rename(game.game_file, os.fsencode(game.home / "games") + b"/zo\xeb.txt")
    assert game("games").status == game("resume zo").status == 0
    assert len(game.entries()) == 3


def test_the_language_on_other_systems(game, monkeypatch):
    def windows():
        raise ValueError("unknown locale: nl-NL")

    for name in ("CODEX_HELPER_LANG", "LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(locale, "getlocale", windows)
    assert "LAAGSTE" in game("sheet").out
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    monkeypatch.setenv("LANGUAGE", "fy:nl:en")
    assert "LAAGSTE" in game("sheet").out


@pytest.mark.skipif(os.name != "posix", reason="needs flock")
def test_without_flock_it_saves_quietly_also_past_a_copied_lock(game):
    (game.home / "games" / ".lock").touch()
    script = "import errno, fcntl\ndef none(*_): raise OSError(errno.ENOSYS, 'no flock')\nfcntl.flock = none\n"
    script += (
        "from codex_helper.store import files\nfiles.LOCK_SECONDS = 0.2\nfrom codex_helper.cli.main import main\nmain()"
    )
    done = subprocess.run([COMMAND[0], "-c", script, "saw", "1"], capture_output=True, text=True)
    if done.returncode:
        assert f"delete {game.home / 'games' / '.lock'}" in done.stderr and done.stderr.count("\n") == 1
        (game.home / "games" / ".lock").unlink()
        done = subprocess.run([COMMAND[0], "-c", script, "saw", "1"], capture_output=True, text=True)
    assert (done.returncode, done.stderr, game.entries()[-1]) == (0, "", "saw 1")


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_inside_the_solver(game):
    script = """
import os, signal, threading
from pysat.solvers import Minicard
from codex_helper.notes import histories
def pigeons(self, assumed, budget, solve=histories.Histories._solve):
    self._solver, holes = Minicard(), range(1, 14)
    for pigeon in range(14):
        self._solver.add_clause([pigeon * 20 + hole for hole in holes])
    for hole in holes:
        self._solver.add_atmost([pigeon * 20 + hole for pigeon in range(14)], 1)
    budget.left = 1e12
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    return solve(self, [], budget)
histories.Histories._solve = pigeons
signal.signal(signal.SIGINT, signal.default_int_handler)
from codex_helper.cli.main import main
main()
"""
    game.ok("practice 1")
    done = subprocess.run([COMMAND[0], "-c", script, "sheet"], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (130, "")


def test_a_replacement_character_is_text_like_any_other(game):
    assert game.play("note caf\ufffd", "saw 3")[-1]["ok"]


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_named_pipe_gets_each_reply_at_once(game, tmp_path):
    os.mkfifo(path := tmp_path / "lines")
    with subprocess.Popen([*COMMAND, "play", path, "--json"], stdout=subprocess.PIPE) as run, path.open("w") as pipe:
        print("saw 3", file=pipe, flush=True)
        assert select.select([run.stdout], [], [], 60)[0] and b'"ok": true' in run.stdout.readline()


@pytest.mark.parametrize("argv", [("play", ""), ("setup", "A", "B", "--svg", "")])
def test_an_empty_argument_is_refused(game, argv):
    assert game(*argv, stdin="saw 3\n").status == 2


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf"])
def test_a_line_in_another_encoding_garbles_no_name(cli, start):
    cli.ok("new Anna Zoë", "code Zoë 2 9 28")
    cli.game_file.write_bytes(start + cli.game_file.read_bytes() + b"note caf\xe9\n")
    cli.ok("saw 3")
    assert cli.entries() == ["code Zoë 2 9 28", "note café", "saw 3"]
