"""How long it takes to name the suspects at a followed table: python -m benchmarks.conflicts"""

import time
from dataclasses import replace
from statistics import median

from codex_helper.game.entries import Put
from codex_helper.notes.codes import EVERY
from codex_helper.notes.explain import needed_to_strike, suspects
from codex_helper.notes.position import Position
from tests.simulator import Simulation

from .speed import measure_floor


def with_three_wrong_slots(seed: int, rounds: int) -> Position:
    simulation = Simulation(5 - seed % 3, seed).play(rounds)
    entries = list(simulation.entries)
    puts = [index for index, entry in enumerate(entries) if isinstance(entry, Put)]
    for index in puts[len(puts) * 6 // 10 :][:3]:
        entries[index] = replace(entries[index], slot="i2" if entries[index].slot == "i1" else "i1")
    return Position(simulation.game, entries)


def main() -> None:
    floor = measure_floor()
    for rounds, games in ((13, 150), (130, 10)):
        times = []
        for position in (with_three_wrong_slots(seed, rounds) for seed in range(games)):
            if not position.possible:
                start = time.perf_counter()
                suspects(position, needed_to_strike(position, EVERY))
                times.append((time.perf_counter() - start) / floor)
        print(f"{rounds} rounds, {len(times)} conflicts: median {median(times):.2f} floors, worst {max(times):.1f}")


if __name__ == "__main__":
    main()
