"""The slowest line on long, hazy and contradictory games, as a single command: python -m benchmarks.worst_lines"""

import os
import shutil
import tempfile
from collections import deque
from dataclasses import replace
from pathlib import Path
from statistics import median

from codex_helper.app.formats.game_file import Header, game_text
from codex_helper.game import entries as e
from tests.support.case_files import COMMAND, ROOT
from tests.support.simulator import Simulation, blanked

from .speed import FLOOR, measure_floor, seconds

LINES = ("sheet", "log", "table", "why 7", "why 22 mid", "reveal 1 2 3", "hint", "review", "saw 3", "drop 20")


def with_wrong_slots(entries: list[e.Entry]) -> list[e.Entry]:
    puts = [index for index, entry in enumerate(entries) if isinstance(entry, e.Put) and entry.slot]
    wrong = puts[len(puts) * 6 // 10 :][:3]
    return [
        replace(x, slot="i2" if x.slot == "i1" else "i1") if index in wrong else x for index, x in enumerate(entries)
    ]


def games():
    """Each is a name, a saved game, and any lines of its own to try."""
    for path in sorted((ROOT / "tests" / "cases" / "saved").iterdir()):
        yield path.stem, path.read_text(), ("take 18",) * (path.stem == "missed-slots")
    for rounds in (13, 130):
        for seed in range(3):
            simulation = Simulation(5 - seed, seed).play(rounds)
            for name, share in (("clear", 0), ("a fifth missed", 0.2), ("all missed", 1)):
                entries = blanked(simulation.entries, simulation.random, share)
                yield f"{rounds} rounds, {name}", game_text(Header(simulation.game), entries), ()
                yield (
                    f"{rounds} rounds, {name}, wrong slots and a wrong token",
                    game_text(Header(simulation.game), [*with_wrong_slots(entries), e.Know(simulation.lying["i1"])]),
                    (),
                )
    simulation = Simulation(4, 1).play(rounds=2400)
    yield "4,989 quick notes", game_text(Header(simulation.game), simulation.quick_notes()[:4989]), ()


def main(home: Path) -> None:
    recent, worst = deque([measure_floor()], maxlen=5), {}

    def floors(text: str, line: str) -> float:
        shutil.rmtree(home / "games", ignore_errors=True)
        (home / "games").mkdir()
        (home / "games" / "game.txt").write_text(text)
        recent.append(seconds(FLOOR))  # taken as it goes, since a machine's speed drifts
        return seconds([*COMMAND, *line.split()], check=False) / median(recent)

    (home / "current.yaml").write_text('format: 1\ngame: "game"\n')
    for name, text, own in games():
        worst[name] = max(worst.get(name, (0, "")), *((floors(text, line), line) for line in (*own, *LINES)))
    print(f"floor: {median(recent) * 1000:.0f} ms")
    for name, (taken, line) in worst.items():
        print(f"{name}: {taken:.1f} floors for {line}")
    ordinary = (Simulation(2 + seed % 4, seed).play(rounds=13) for seed in range(30))
    logs = [floors(game_text(Header(game.game), game.entries), "log") for game in ordinary]
    print(f"log on 30 ordinary followed games: median {median(logs):.2f} floors, worst {max(logs):.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"CODEX_HELPER_HOME": folder, "CODEX_HELPER_LANG": "en"}
        main(Path(folder))
