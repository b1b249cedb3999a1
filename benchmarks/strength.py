"""Win rates of one seat against pencil or one-step players: python -m benchmarks.strength [hint one-step pencil]"""

import argparse
from math import sqrt

from codex_helper.advice.strategies import STRATEGIES

from .games import dealt, on_all_cores


def wins(job: tuple[str, str, int, int]) -> bool:
    strategy, rivals, count, seed = job
    dealer, players, seat = dealt(count, seed, STRATEGIES[strategy], STRATEGIES[rivals])
    dealer.play_on(players)
    return dealer.table.winner == seat


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strategies", nargs="*", default=list(STRATEGIES), help=", ".join(STRATEGIES))
    parser.add_argument("--against", choices=list(STRATEGIES), default="pencil")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0, help="experiments use seeds from 1,000,000 up")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4, 5])
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.games)
    print(f"| Against {options.against} |", " | ".join(f"{count} players" for count in options.players), "|")
    for strategy in options.strategies:
        cells = []
        for count in options.players:
            jobs = [(strategy, options.against, count, seed) for seed in seeds]
            rate = sum(on_all_cores(wins, jobs, f"{strategy}, {count} players")) / len(jobs)
            cells.append(f"{rate:.1%} ± {100 * sqrt(rate * (1 - rate) / len(jobs)):.1f}")
        print(f"| {strategy} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
