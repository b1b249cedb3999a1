"""How soon an entry reaches every other seat of five, and the host's memory: python -m benchmarks.table"""

import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import quantiles

from codex_helper.lines.spelling import spell
from tests.support.hosted import Host, simulated, usual_author
from tests.support.simulator import NAMES

from .speed import measure_floor

TIMED = 100


def run(home: Path, rounds: int) -> None:
    game, _ = simulated(5, 1, rounds)
    with Host(home, *NAMES, "--box", "demo") as host, ThreadPoolExecutor(5) as pool:
        host.seat(*NAMES)

        def enter(happening) -> None:
            seat = usual_author(happening)
            assert host.line(NAMES[seat], "again " + spell(happening.views[seat], NAMES))["ok"]

        def fresh_view(seat: int) -> float:
            """As a phone does it: waits for the event, then has its whole screen drawn."""
            while not streams[seat].readline().startswith(b"data:"):
                pass
            with host.open("/screen", {}, NAMES[seat]) as response:
                assert json.loads(response.read())["seated"]
            return time.perf_counter()

        for happening in game[:-TIMED]:
            enter(happening)
        streams = [host.open("/events", who=name) for name in NAMES]
        for name in NAMES:
            host.call("/screen", {}, name)
        times = []
        for happening in game[-TIMED:]:
            views = {seat: pool.submit(fresh_view, seat) for seat in happening.views}
            start = time.perf_counter()
            enter(happening)
            ends = [end for seat, view in views.items() if (end := view.result()) and seat != usual_author(happening)]
            times += [max(ends) - start] if ends else []
        status = Path(f"/proc/{host.process.pid}/status").read_text().splitlines()
        peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1000
    floor = measure_floor()
    times = [taken / floor for taken in times]
    print(
        f"floor {floor * 1000:.0f} ms, {len(game)} facts: 95% within {quantiles(times, n=20)[-1]:.2f} floors, median "
        f"{quantiles(times, n=2)[0]:.2f}; host {peak:.0f} MB"
    )


def main() -> None:
    for rounds in (13, 130):
        with tempfile.TemporaryDirectory() as home:
            run(Path(home), rounds)


if __name__ == "__main__":
    main()
