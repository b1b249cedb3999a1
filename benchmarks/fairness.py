"""The spread in reach of plain and fair grids over 1,000 seeds: python -m benchmarks.fairness"""

from statistics import mean

from codex_helper.game.box import Box
from codex_helper.game.dice import Dice
from codex_helper.game.setup import FAIR_SPREAD, fair_grid, random_grid, spread


def main() -> None:
    print("| Players | Plain: mean | worst | already fair | Fair: mean | worst |")
    for count in (2, 3, 4, 5):
        plain, fair = (
            [spread(make(count, Box(), Dice(seed))) for seed in range(1000)] for make in (random_grid, fair_grid)
        )
        already = mean(value <= FAIR_SPREAD for value in plain)
        print(f"| {count} | {mean(plain):.2f} | {max(plain)} | {already:.0%} | {mean(fair):.2f} | {max(fair)} |")


if __name__ == "__main__":
    main()
