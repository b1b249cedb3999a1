"""Fits the hint's weights to turns to a solved code, with CMA-ES: python -m benchmarks.fit

It prints the weights for codex_helper/advice/tuning.py. Its seeds are not those that the figures report.
"""

import argparse
from math import exp, log
from statistics import mean

import cma

from codex_helper.advice.tuning import TUNING, Tuning

from .games import on_all_cores
from .turns import turns

FIRST_SEED = 1_000_000
SHARES = ("patience", "same_kind")  # between 0 and 1
WORTHS = (
    "idle",
    "need_bits",
    "first_token",
    "more_tokens",
    "straight",
    "diagonal",
    "jump",
    "peek",
    "swap",
    "peek_above",
    "swap_above",
    "ask_bonus",
)


def tuning_at(point) -> Tuning:
    shares = {name: 1 / (1 + exp(-x)) for name, x in zip(SHARES, point, strict=False)}
    worths = {name: exp(x) for name, x in zip(WORTHS, point[len(SHARES) :], strict=True)}
    return TUNING._replace(**{name: round(value, 3) for name, value in (shares | worths).items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=14)
    parser.add_argument("--candidates", type=int, default=24)
    parser.add_argument("--games", type=int, default=80, help="for each candidate; a generation shares its deals")
    options = parser.parse_args()
    shares = [min(getattr(TUNING, name), 0.95) for name in SHARES]
    start = [log(share / (1 - share)) for share in shares] + [log(getattr(TUNING, name)) for name in WORTHS]
    # Half a step to the best candidates averages out some of the noise.
    settings = {"popsize": options.candidates, "seed": 1, "verbose": -9, "CMA_diagonal": True, "CMA_cmean": 0.6}
    search = cma.CMAEvolutionStrategy(start, 0.6, settings)
    for generation in range(options.generations):
        points, first = search.ask(), FIRST_SEED + generation * options.games
        jobs = [(tuning_at(point), seed) for point in points for seed in range(first, first + options.games)]
        taken = list(on_all_cores(turns, jobs, f"generation {generation + 1}"))
        search.tell(points, [mean(taken[at : at + options.games]) for at in range(0, len(taken), options.games)])
        print(f"{generation + 1}: {mean(taken):.2f} turns, {tuning_at(search.mean)}", flush=True)


if __name__ == "__main__":
    main()
