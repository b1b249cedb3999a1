"""Win rates of one seat against pencil players: python -m benchmarks.strength [hint one-step pencil]"""

import argparse
from math import sqrt

from codex_helper.advice.players import STRATEGIES, Coached
from codex_helper.advice.tuning import Tuning

from .games import against_pencils, on_all_cores
from .rollouts import Rollouts

# The hint with one idea taken out, to show what that idea is worth.
WITHOUT = {
    "no-lookahead": Tuning(turns_ahead=1),
    "no-number-guess": Tuning(guess_bonus=-99),
    "no-reserves": Tuning(first_token=0, more_tokens=0, straight=0, diagonal=0, jump=0, peek=0, swap=0),
    "no-rivals": Tuning(rival_threat=0),
}
NAMED = {
    **STRATEGIES,
    **{name: lambda _, tuning=tuning: Coached(tuning) for name, tuning in WITHOUT.items()},
    "rollouts": lambda _: Rollouts(margin=0.2),
    "rollouts-always": lambda _: Rollouts(margin=0),
}


def wins(job: tuple[str, int, int]) -> bool:
    strategy, count, seed = job
    dealer, players, seat = against_pencils(count, seed, NAMED[strategy])
    dealer.play_on(players)
    return dealer.table.winner == seat


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strategies", nargs="*", default=list(STRATEGIES), help=", ".join(NAMED))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0, help="experiments use seeds from 1,000,000 up")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4, 5])
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.games)
    print("| Strategy |", " | ".join(f"{count} players" for count in options.players), "|")
    for strategy in options.strategies:
        cells = []
        for count in options.players:
            jobs = [(strategy, count, seed) for seed in seeds]
            rate = sum(on_all_cores(wins, jobs, f"{strategy}, {count} players")) / len(jobs)
            cells.append(f"{rate:.1%} ± {100 * sqrt(rate * (1 - rate) / len(jobs)):.1f}")
        print(f"| {strategy} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
