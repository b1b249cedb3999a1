"""Whole games between pencil players."""

import json
import os

from codex_helper.advice.dealer import Dealer
from codex_helper.advice.strategies import PencilPlayer
from codex_helper.game.box import DEMO_BOX
from codex_helper.game.dice import Dice
from codex_helper.game.gridcode import grid_code
from codex_helper.game.questions import TOKENS
from codex_helper.game.setup import random_grid

from .case_files import ROOT
from .hosted import Host, happenings
from .simulator import NAMES


def dealt_game(count, seed):
    """The grid, the game, and each seat's Knowledge at the end of it."""
    dice = Dice(seed)
    grid = random_grid(count, DEMO_BOX, dice)
    dealer = Dealer(NAMES[:count], DEMO_BOX, grid, dice.shuffled(TOKENS))
    dealer.play_on({seat: PencilPlayer(Dice(seed + seat)) for seat in range(count)})
    return grid, happenings([seat.entries for seat in dealer.seats]), dealer.seats


def with_an_earlier_table(home):
    """So that following is offered."""
    (home / "tables").mkdir(parents=True)
    sample = (ROOT / "tests" / "formats" / "4" / "table.jsonl").read_text("utf-8")
    (path := home / "tables" / "earlier.jsonl").write_text(sample, "utf-8")
    os.utime(path, (0, 0))
    return home


def hosted_game(home, count, seed, *flags, names=NAMES):
    """The same, with a host that has the grid as its setup."""
    grid, game, ends = dealt_game(count, seed)
    with_an_earlier_table(home)
    (home / "setup.yaml").write_text(
        f'format: 1\nplayers: {json.dumps(names[:count])}\ngrid: "{grid_code(grid)}"\nnamed: true\n'
    )
    host = Host(home, "--box", "demo", *flags)
    host.grid = grid
    return host, game, ends
