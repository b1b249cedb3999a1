"""Seeded games between computer players, shared by the benchmarks."""

from collections.abc import Callable, Iterator, Sequence
from multiprocessing import Pool

from rich.console import Console
from rich.progress import track

from codex_helper.advice.dealer import Dealer
from codex_helper.advice.strategies import PencilPlayer, Strategy
from codex_helper.game.box import DEMO_BOX
from codex_helper.game.dice import Dice

NAMES = ("Anna", "Bram", "Cleo", "Daan", "Eva")
Strategy = Callable[[Dice], Strategy]


def dealt(
    count: int, seed: int, make: Strategy, rivals: Strategy = PencilPlayer
) -> tuple[Dealer, dict[int, Strategy], int]:
    """A dealt game in which one seat, rotating with the seed, is the player under test."""
    dice = Dice(seed)
    dealer = Dealer.shuffled(NAMES[:count], DEMO_BOX, dice)
    seat = seed % count
    players = {other: (make if other == seat else rivals)(Dice(dice.below(2**32))) for other in range(count)}
    return dealer, players, seat


def on_all_cores(work: Callable, jobs: Sequence, label: str) -> Iterator:
    with Pool() as pool:
        yield from track(pool.imap(work, jobs, 8), label, len(jobs), console=Console(stderr=True), transient=True)
