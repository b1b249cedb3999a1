"""The main screens, as they are kept in `snapshots/`. After a change, run with UPDATE_SNAPSHOTS=1 and read the diff."""

import os
import re
from pathlib import Path

import pytest

from codex_helper.terminal.paint import as_ansi
from tests.support.case_files import CASES
from tests.support.dialogue import AtPrompt

SNAPSHOTS = Path(__file__).with_name("snapshots")
QUICK, FOLLOWED = CASES["quick-3-players"], CASES["followed-4-players"]
DEAL = ["new Anna Bram Cleo --box demo", "code Bram 2 9 28", "code Cleo 5 15 23", "hand 4 17 22"]

# What is played before the prompt opens, and what is typed there.
SCREENS = {
    "answer": ([*DEAL, "ask Bram 17 range mid no", "answer Cleo 11 object low"], ["ask Cleo 4 colour 1"]),
    "tell": (DEAL, ["answer Bram 7 colour all"]),
    "code": (DEAL[:2], ["code Cleo 5 15 23"]),
    "late": ([*QUICK.opening, *QUICK.lines[:-1]], []),
    "pencil": ([*DEAL, "level told", "ask Bram 17 range mid no", "strike 1 3 low", "know 12"], []),
    "repairs": ([*DEAL, "ask Bram 17 range mid no", "take 18", "ask Cleo 18 range all 3"], []),
    "past": ([*QUICK.opening, *QUICK.lines[:14]], ["sheet 9"]),
    "followed": ([*FOLLOWED.opening, *FOLLOWED.lines[:40]], []),
    "table": ([*FOLLOWED.opening, *FOLLOWED.lines[:39]], ["view"]),
    "setup": ([], ["setup Anna Bram Cleo Daan --seed 3", "", "", "", "", ""]),
}


def screen(name, size, language):
    prompt = AtPrompt(*size, language)
    prompt.type(*SCREENS[name][1])
    rows = prompt.page.body(*prompt.size)
    assert len(rows) <= prompt.size[1] and all(row.cell_len <= size[0] for row in rows), name
    drawn = as_ansi(rows) if "FORCE_COLOR" in os.environ else "\n".join(row.plain for row in rows)
    return "\n".join([f"=== {name}", *map(str.rstrip, drawn.split("\n")), ">", prompt.page.guide(""), ""])


@pytest.mark.parametrize("colour", [True, False], ids=["colour", "plain"])
@pytest.mark.parametrize("size", [(80, 24), (40, 12)], ids=["80x24", "40x12"])
@pytest.mark.parametrize("language", ["en", "nl"])
def test_the_main_screens(cli, monkeypatch, language, size, colour):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    if colour:
        monkeypatch.setenv("FORCE_COLOR", "1")
    shown = ""
    for name, (before, _) in SCREENS.items():
        if before:
            cli.ok(*before)
        shown += screen(name, size, language)
    words = re.sub("\x1b.*?m", "", shown)
    assert (words != shown) == colour and bool(re.search(r"\b\d\d?[a-z]\b", words)) != colour
    path = SNAPSHOTS / f"{language}-{size[0]}x{size[1]}.{'ansi' if colour else 'txt'}"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(shown, "utf-8")
    assert shown == path.read_text("utf-8")
