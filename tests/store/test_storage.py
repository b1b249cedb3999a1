import errno
import json
import os
import random
import shutil
import subprocess
import time

import pytest

from codex_helper.app.formats import game_file as saved
from codex_helper.game import log
from tests.support.case_files import COMMAND, ROOT
from tests.support.sweeps import seeds


def writer():
    return subprocess.Popen([*COMMAND, "play", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


@pytest.mark.parametrize("seed", seeds(6, quick=2))
def test_a_kill_loses_no_confirmed_entry(game, seed):
    rng = random.Random(seed)
    with writer() as process:
        process.stdin.write("".join(f"note {n}\n" for n in range(2000)))
        process.stdin.flush()
        confirmed = [process.stdout.readline() for _ in range(rng.randrange(1, 40))]
        time.sleep(rng.random() / 100)
        process.kill()
        confirmed += process.stdout.readlines()
    notes = game.entries()[3:]
    assert notes == [f"note {n}" for n in range(len(notes))]
    assert len(confirmed) <= len(notes) < 2000
    game.ok("saw 1")


def test_parallel_writers_lose_nothing(game):
    processes = [writer() for _ in range(4)]
    for index, process in enumerate(processes):
        process.stdin.write("".join(f"note {index} {n}\n" for n in range(40)))
        process.stdin.flush()
    numbers = [json.loads(line)["entry"] for process in processes for line in process.communicate()[0].splitlines()]
    assert sorted(numbers) == list(range(4, 164))
    assert sorted(game.entries()[3:]) == sorted(f"note {index} {n}" for index in range(4) for n in range(40))


def test_a_full_disk_gives_no_false_confirmation(game):
    resource = pytest.importorskip("resource")
    before, size = game.files(), game.game_file.stat().st_size
    done = subprocess.run(
        [*COMMAND, "saw", "12", "--json"],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size + 4, size + 4)),
    )
    assert done.returncode == 1 and "Not saved: there is no room" in json.loads(done.stdout)["error"]
    assert game.files() == before


def test_a_read_only_folder_can_still_be_read(game, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(os, "replace", refuse)
    failed, sheet = game.play("saw 12", "sheet")
    assert "read-only" in failed["error"]
    assert 12 in sheet["columns"]["mid"]


def test_a_home_that_is_a_file(cli):
    cli.home.write_text("")
    assert "Not saved" in cli.play("new Anna Bram")[0]["error"]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda text: text + "saw 31\n", "line 14: There is no token 31"),
        (lambda text: text + "saw 1", "line 14: It has no line end"),
        (lambda text: text + "drop 7\n", "line 14: There is no entry 7"),
        (lambda text: text + "sheet\n", "line 14: Only an entry"),
        (lambda text: text + "\0\0\x1b[2Jx\n", "line 14:"),
        (lambda text: text.replace('me: "Anna"', 'me: "Nobody"'), "line 3: 'me' has no usable value"),
        (lambda text: text.replace("demo: true", "demo: " + "[" * 1900), "line 6"),
        (lambda text: text.replace("format: 4", "format: 5\n<new>"), "has format 5"),
        (lambda text: "", "'format' is missing"),
        (lambda text: text + "#" * 600_000, "limit of 500 kB"),
    ],
)
def test_a_damaged_game_is_explained_and_never_overwritten(game, edit, message):
    path = game.game_file
    path.write_text(edit(path.read_text()))
    for line in ("saw 12", "sheet", "undo"):
        error = game.refused(line)
        assert message in error and path.name in error and "\x1b" not in error
    assert game.ok("games")["games"][0]["damaged"]
    game.ok("new Anna Bram")


def test_hand_edits_that_read_are_kept(game):
    path = game.game_file
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"# mine\r\nZag 12.\r\n")
    game.ok("saw 13")
    assert game.entries()[3:] == ["saw 12", "saw 13"] and "# mine\nZag 12.\n" in path.read_text()


def test_damaged_settings_do_not_stop_a_game(game):
    (game.home / "settings.yaml").write_text("format: 1\nmask: sometimes\n")
    result = game("sheet")
    assert result.status == 0 and "line 2" in result.err and "Hand   **   **   **" in result.out


def test_a_damaged_setup_does_not_stop_a_new_game(game):
    (game.home / "setup.yaml").write_text("format: 1\nplayers: oops\n")
    assert "line 2" in game.refused("begin")
    game.ok("new Anna Bram")


def test_limits_refuse_before_a_file_becomes_unreadable(game, monkeypatch):
    monkeypatch.setattr(saved, "MAX_BYTES", game.game_file.stat().st_size + 10)
    assert "file holds at most" in game.refused("note " + "x" * 20)
    monkeypatch.setattr(log, "MAX_ENTRIES", 3)
    assert "at most 3 entries" in game.refused("saw 1")


def test_format_1_still_opens(cli):
    shutil.copytree(ROOT / "tests" / "formats" / "1", cli.home)
    assert cli.ok("settings")["mask"] == "hand"
    box = cli.ok("box show")
    assert (box["colours"][16], box["objects"][0], box["action_tiles"], box["duo_tiles"][0]) == (
        "yellow",
        "hat",
        [2, 3, 2],
        "any",
    )
    assert cli.entries() == [
        "code Jan Willem 9 13 24",
        "hand 30 5 12",
        "saw 1",
        "ask Jan Willem 12 colour high no",
        "note #1",
    ]
    assert cli.ok("sheet")["remaining"] == 1602
    assert cli.ok("resume followed")["remaining"] == 20
    assert cli.ok("resume practice", cli.ok("resume practice", "hint")["line"])["played"]
    assert cli.ok("begin", "follow", "table")["code"] == "135F-3QB2-7ET5"
