"""Positions that many tests start from."""

from codex_helper.game.box import DEMO_BOX
from codex_helper.game.seating import Game
from codex_helper.lines.context import Context
from codex_helper.lines.reader import read_line
from codex_helper.notes import inquiry, knowledge

from .case_files import CASES
from .simulator import NAMES

GRID = "grid 3r 1o ex sw / 3o ex 2o 1r / 3c 2c sw re / 2r 1c re re"

# Anna's own notes
DEAL = ["new Anna Bram Cleo --box demo", "code Bram 1 21 22", "code Cleo 7 14 18", "hand 2 3 30", GRID]
STARTS = ["start Anna d4", "start Bram c4", "start Cleo d4"]
ASKED = ["move Anna c2", "ask Bram 2 object low no"]

# The same game at a linked table
LINKED_DEAL = (
    "Bram: code Anna 6 12 27; Anna: code Bram 1 21 22; Anna: code Cleo 7 14 18; Anna: hand 2 3 30; "
    "Bram: hand 4 5 8; Cleo: hand 9 10 11"
)
LINKED_STARTS = f"{LINKED_DEAL}; Cleo: {GRID}; Anna: d4; Bram: c4; Cleo: d4"

FOUR = CASES["followed-4-players"]
SHARPER = FOUR.lines.index("heard Bram object all 1") + 1  # 128 codes, where quick notes leave more


def known(*lines):
    game = Game(NAMES[:3], 0, DEMO_BOX)
    entries = [read_line(line, Context(game, followed=True)) for line in (*DEAL[1:], *STARTS, *lines)]
    folded = knowledge.Knowledge(game, entries)
    assert folded.now.illegal is None
    return folded


def without_solver(monkeypatch):
    for module in (knowledge, inquiry):
        monkeypatch.setattr(module, "solver_installed", lambda: False)
