import gc
import io
import json
import os
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from codex_helper.cli import shell
from codex_helper.cli.main import run
from codex_helper.terminal import streams

collect_ignore = ["terminal/test_prompt.py"] if os.name == "nt" else []  # it needs a pseudo-terminal

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """Where bytecode is switched off, each worker and each process that a test starts would compile everything anew."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = str(config.rootpath / ".pytest_cache" / "bytecode")


def pytest_collection_finish():
    """Sweeping all that was imported, again and again, slows the tests that make many small objects."""
    gc.freeze()
    gc.set_threshold(50_000)


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def replies(self):
        return [json.loads(line) for line in self.out.splitlines()]


def _with_only_play(output, build=shell._build):
    """Typer inspects every command on every run, which takes longer than most lines do."""
    app = build(output)
    app.registered_commands = [command for command in app.registered_commands if command.name == "play"]
    return app


class Cli:
    """The real command line, run in this process."""

    def __init__(self, home, capsys, monkeypatch):
        self.home, self._capsys, self._monkeypatch = home, capsys, monkeypatch

    def __call__(self, *argv, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        self._monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        streams.input_lines.cache_clear()
        if len(argv) == 1:
            argv = argv[0].split()
        status = run([str(word) for word in argv])
        return Result(status, *self._capsys.readouterr())

    def play(self, *lines):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(shell, "_build", _with_only_play)
            return self("play --json", stdin="\n".join(lines) + "\n").replies

    def ok(self, *lines):
        """Plays lines that must all be taken, and returns the last reply."""
        replies = self.play(*lines)
        assert [reply for reply in replies if not reply["ok"]] == []
        return replies[-1]

    def refused(self, line):
        """The message for a line that must be refused and change no file."""
        before = self.files()
        (reply,) = self.play(line)
        assert reply["ok"] is False
        assert self.files() == before
        return reply["error"]

    def entries(self):
        return self.ok("log")["entries"]

    def files(self):
        return {path: path.read_bytes() for path in self.home.rglob("*") if path.is_file() and path.name != ".lock"}

    @property
    def game_file(self):
        name = json.loads((self.home / "current.yaml").read_text().split("game:")[1])
        return self.home / "games" / f"{name}.txt"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CODEX_HELPER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("CODEX_HELPER_LANG", "en")
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture
def cli(home, capsys, monkeypatch):
    return Cli(home, capsys, monkeypatch)


@pytest.fixture
def game(cli):
    """Anna's quick notes, just after the deal."""
    cli.ok("new Anna Bram Cleo --box demo", "code Bram 2 9 28", "code Cleo 5 15 23", "hand 4 17 22")
    return cli
