"""Whole games typed badly, through the real prompt's dialogue: nothing may crash, overflow the screen or be lost."""

import random
import re

import pytest

from codex_helper.app.formats.game_file import SavedGame
from codex_helper.lines.spelling import spell
from codex_helper.terminal.prompt import Prompt
from codex_helper.terminal.streams import fitted
from tests.support.dialogue import session
from tests.support.positions import DEAL, STARTS
from tests.support.pseudo_terminal import Terminal
from tests.support.simulator import Simulation, blanked
from tests.support.sweeps import seeds

LOOKS = [
    "sheet",
    "table",
    "tokens",
    "view",
    "log",
    "codes",
    "hint",
    "review",
    "show",
    "help",
    "",
    "undo",
    "redo",
    "repair 1",
]


def careless(lines, rng):
    for index, line in enumerate(lines):
        number = rng.randint(1, index + 1)
        slip = re.sub(r"\b\d+\b|(?<=i)\d", lambda m: str(rng.randint(1, 5 if len(m[0]) == 1 else 30)), line, count=1)
        if slip == line:
            slip = line.replace(" yes", " no") if " yes" in line else line.replace(" no", " yes")
        yield slip if rng.random() < 0.04 and index > 11 else line
        if rng.random() < 0.25:
            token = rng.randint(1, 28)
            yield rng.choice([*LOOKS, f"why {token}", f"why {token} mid", f"reveal {token} 29 30", f"know {token}"])
        if rng.random() < 0.04:
            other = rng.choice(lines)
            yield rng.choice(
                [f"drop {number}", f"fix {number} {other}", f"insert {number} {other}", f"force {other}", other, "lost"]
            )
            yield rng.choice(["table", "sheet", "hint", "why 7"])
            if rng.random() < 0.7:
                yield "undo"


def type_a_game(seed):
    rng = random.Random(seed)
    simulation = Simulation(2 + seed % 4, seed).play(rounds=7)
    game = simulation.game
    entries = blanked(simulation.entries, rng, 0.1) if seed % 3 else simulation.quick_notes()
    size = rng.choice([(80, 22), (40, 22), (160, 46)])
    helper = session(rng.choice(["en", "nl"]), rng.choice(["codes", "hand"]))
    opening = [f"new {' '.join(game.players)} --me p{game.me + 1}", f"box set {' '.join(game.box.colours)}"]
    dialogue = Prompt(helper, lambda: size).dialogue()
    next(dialogue)
    for text in [*opening, *careless([spell(entry, game.players) for entry in entries], rng)]:
        page = dialogue.send(text)
        lines = page.body(*size)
        assert len(lines) <= size[1] and all(
            line.cell_len <= size[0] or not line.plain[size[0] :].strip() for line in lines
        ), text
        assert page.guide("")
    notepad = helper.notepad
    assert SavedGame(notepad.log.saved.file).log.entries == notepad.knowledge.entries


@pytest.mark.parametrize("seed", seeds(12, quick=3))
def test_careless_typing(seed):
    type_a_game(seed)


def test_bare_numbers_are_told_what_they_lack(cli):
    cli.ok("new Anna Bram Cleo")
    assert "begin with 'saw'" in cli.refused("17 12") and cli.ok("won me")["winner"] == "Anna"
    cli.ok(*DEAL, *STARTS, "c2")
    assert "no token 71" in cli.refused("71 mid no")


def test_a_refusal_and_a_path_are_broken_only_between_words(game):
    with Terminal("saw", "31", columns=40) as terminal:
        assert "There is no token 31: they run from 1 to\n  30." in terminal.sees("30.")
    with Terminal("save", columns=40) as terminal:
        terminal.sees("Written to")
        assert str(game.home / "exports").encode() in terminal.raw


@pytest.mark.parametrize("folder", ["/Users/anna/Library/Application Support/", "C:\\Users\\Anna de Wit\\AppData\\"])
def test_a_path_with_a_space_stays_whole(monkeypatch, folder):
    monkeypatch.setenv("COLUMNS", "40")
    sentence = f"Written to {folder}codex-helper-backup.json"
    assert fitted(sentence) == sentence
