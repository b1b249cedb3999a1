"""Turns to a solved code on paired deals, which is far less noisy than wins: python -m benchmarks.turns

Compares the hint with itself after a change of weights: python -m benchmarks.turns --wins endgame=0
"""

import argparse
from math import sqrt
from statistics import mean, stdev

from codex_helper.advice.strategies import Coached, OneStep, PencilPlayer
from codex_helper.advice.tuning import TUNING, Tuning
from codex_helper.game import entries as e

from .games import dealt, on_all_cores

MOST_TURNS = 25


class NeverWinning:
    """Keeps a rival playing, so that the game lasts until the seat under test has solved its code."""

    def __init__(self, player):
        self._player = player

    def decide(self, knowledge):
        line = self._player.decide(knowledge)
        if isinstance(line, e.Guess):
            return e.Move(knowledge.game.me, next(at for at, chip in knowledge.actions.moves.items() if chip is None))
        return line


def _deal(tuning: Tuning, seed: int):
    """The number of players and the kind of rival vary with the seed."""
    return dealt(2 + seed // 10 % 4, seed, lambda _: Coached(tuning), (PencilPlayer, OneStep)[seed // 40 % 2])


def turns(job: tuple[Tuning, int]) -> float:
    """The game stops at the first guess at the whole code, whose luck is
    replaced by its average: with n codes left, trying them in turn costs n turns."""
    tuning, seed = job
    dealer, players, seat = _deal(tuning._replace(rival_threat=0), seed)
    players = {other: player if other == seat else NeverWinning(player) for other, player in players.items()}
    mine, taken, passed = dealer.seats[seat], 0, False
    while taken < MOST_TURNS and len(mine.entries) < 1000:
        deciding = dealer.waiting_for(passed)
        line = players[deciding].decide(dealer.seats[deciding])
        if deciding == seat and isinstance(line, e.Guess) and line.scope == "all":
            return taken + len(mine.possible)
        if passed := line is None:
            continue
        taken += deciding == seat and isinstance(line, e.Move | e.Guess) and not mine.actions.extra_turn
        dealer.play(deciding, line)
    return taken


def wins(job: tuple[Tuning, int]) -> float:
    """In per cent, for what turns cannot show: when to guess, and what hinders the rivals."""
    tuning, seed = job
    dealer, players, seat = _deal(tuning, seed)
    dealer.play_on(players)
    return 100.0 * (dealer.table.winner == seat)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("changes", nargs="*", help="each one or more NAME=VALUE, joined by commas")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--wins", action="store_true", help="compare wins instead")
    options = parser.parse_args()
    measure, unit = (wins, "% won") if options.wins else (turns, "turns")
    seeds = range(options.first_seed, options.first_seed + options.games)
    ours = list(on_all_cores(measure, [(TUNING, seed) for seed in seeds], "hint"))
    print(f"hint: {mean(ours):.2f} ± {stdev(ours) / sqrt(len(ours)):.2f} {unit}", flush=True)
    for change in options.changes:
        pairs = (pair.split("=") for pair in change.split(","))
        tuning = TUNING._replace(**{name: type(getattr(TUNING, name))(value) for name, value in pairs})
        other = on_all_cores(measure, [(tuning, seed) for seed in seeds], change)
        gaps = [theirs - mine for mine, theirs in zip(ours, other, strict=True)]
        print(f"{change}: {mean(gaps):+.3f} ± {stdev(gaps) / sqrt(len(gaps)):.3f} {unit}", flush=True)


if __name__ == "__main__":
    main()
