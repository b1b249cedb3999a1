"""Speed and memory. Times are ratios to a floor measured in the same run: python -m benchmarks.speed"""

import compileall
import os
import subprocess
import sys
import sysconfig
import tempfile
import time
import timeit
from itertools import combinations
from statistics import median, quantiles

from codex_helper.advice.hints import hint
from codex_helper.advice.strategies import Coached
from codex_helper.game.box import DEMO_BOX
from codex_helper.lines.spelling import spell
from codex_helper.notes.codes import answering, avoiding
from codex_helper.notes.knowledge import Knowledge
from tests.support.case_files import CASES, COMMAND, ROOT
from tests.support.pseudo_terminal import Terminal
from tests.support.simulator import Simulation, blanked

from .games import dealt

FLOOR = [sys.executable, "-c", "import typer, rich.console, rich.table, yaml"]
RUNS = 21


def seconds(command: list[str], check: bool = True) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, check=check, capture_output=True)
    assert b"Traceback" not in done.stderr, done.stderr
    return time.perf_counter() - start


def measure_floor() -> float:
    # Libraries without bytecode more than double the floor, which would flatter every ratio.
    for folder in (ROOT / "codex_helper", sysconfig.get_path("purelib")):
        compileall.compile_dir(folder, quiet=2)
    return median(seconds(FLOOR) for _ in range(RUNS))


def floors(line: str) -> float:
    """Turn about with the floor, so that both feel the same load."""
    pairs = [(seconds([*COMMAND, *line.split()]), seconds(FLOOR)) for _ in range(RUNS)]
    return median(ours for ours, _ in pairs) / median(floor for _, floor in pairs)


def play(lines: list[str]) -> None:
    subprocess.run(
        [*COMMAND, "play", "--json"], input="\n".join(lines), text=True, check=True, stdout=subprocess.DEVNULL
    )


def as_lines(game, entries) -> list[str]:
    opening = ["new A B --box demo", f"box set {' '.join(game.box.colours)}"]
    opening.append(f"new {' '.join(game.players)} --me {game.players[game.me]}")
    return opening + [spell(entry, game.players) for entry in entries]


def at_the_prompt(lines: list[str], timed: int) -> list[float]:
    """For each of the last lines, the seconds from Enter until the screen is redrawn."""
    play(lines[:-timed])
    times = []
    with Terminal() as terminal:
        terminal.sees("left")
        for line in lines[-timed:]:
            terminal.press(line, f"> {line}")
            start = time.perf_counter()
            terminal.process.send("\r")
            while terminal.screen.display[-2].strip() != ">":
                terminal.read()
            times.append(time.perf_counter() - start)
    return times


def slowest_hint(games: int) -> list[str]:
    """The lines up to the five-player position whose hint takes longest."""
    worst = (0.0, [])
    for seed in range(games):
        dealer, players, seat = dealt(5, seed, lambda _: Coached())
        dealer.play_on(players)
        knowledge = Knowledge(dealer.seats[seat].game)
        for entry in dealer.seats[seat].entries:
            knowledge.push(entry)
            start = time.perf_counter()
            hint(knowledge)
            worst = max(worst, (time.perf_counter() - start, as_lines(knowledge.game, knowledge.entries)))
    return worst[1]


def peak_megabytes(lines: list[str]) -> float:
    """Read from inside the process, since a child inherits its parent's peak on Linux."""
    with subprocess.Popen(
        [*COMMAND, "play", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        for line in lines:
            print(line, file=process.stdin, flush=True)
            process.stdout.readline()
        with open(f"/proc/{process.pid}/status") as status:
            return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1000


def engine_ratio() -> tuple[float, float]:
    seen, alike = range(1, 10), DEMO_BOX.alike("colour", 17)
    codes, tuples = avoiding(seen), list(combinations(range(10, 31), 3))

    def ours():
        return codes & answering(DEMO_BOX.alike("colour", 17), "all", "1")

    def plain():
        return [code for code in tuples if (code[0] in alike) + (code[1] in alike) + (code[2] in alike) == 1]

    def first_time():
        answering.cache_clear()
        return ours()

    assert list(ours()) == plain()
    plainly = min(timeit.repeat(plain, number=200))
    return plainly / min(timeit.repeat(ours, number=200)), plainly / min(timeit.repeat(first_time, number=200))


def main() -> None:
    floor = measure_floor()
    print(f"floor: {floor * 1000:.0f} ms")

    quick = CASES["quick-4-players"]
    play(["settings mask hand", *quick.opening, *quick.lines[:25]])
    for line in ("sheet", "sheet --json", "saw 3"):
        print(f"quick notes, {line}: {floors(line):.2f} floors")

    five = CASES["followed-5-players"]
    times = at_the_prompt([*five.opening, *five.lines], len(five.lines) - 11)
    print(f"followed at the prompt, five players: 95% within {quantiles(times, n=20)[-1] / floor:.2f} floors", end="")
    print(f", last third {quantiles(times[-len(times) // 3 :], n=20)[-1] / floor:.2f}, worst {max(times) / floor:.2f}")
    print(f"followed, sheet after {len(five.lines)} entries: {floors('sheet'):.2f} floors")

    long = Simulation(5, 1).play(rounds=130)
    usual = len(long.entries) // 10
    for name, entries in (
        ("usual length, 20% missed", blanked(long.entries[:usual], long.random, 0.2)),
        ("usual length", long.entries[:usual]),
        ("ten times as long", long.entries),
    ):
        times = at_the_prompt(as_lines(long.game, entries), 60)
        print(
            f"simulated, {name} ({len(entries)} entries): 95% within {quantiles(times, n=20)[-1] / floor:.2f}", end=""
        )
        print(f" floors at the prompt, sheet {floors('sheet'):.2f} floors")
    notes = long.quick_notes()
    for count in (30, 300):
        play(as_lines(long.game, notes[:count]))
        print(f"quick notes, sheet after {count} entries: {floors('sheet'):.2f} floors")

    play(slowest_hint(10))
    print(f"slowest hint of ten five-player games, as a single command: {floors('hint'):.2f} floors")
    hinted = [line for entry in five.lines for line in (entry, "hint")]
    print(f"memory, five players with a hint after every entry: {peak_megabytes([*five.opening, *hinted]):.0f} MB")
    print(
        "engine against a list of 1,330 tuples: {:.0f} times as fast, {:.0f} for a first question".format(
            *engine_ratio()
        )
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        # A user's helper also looks up the platform's folders, so those are moved rather than bypassed.
        os.environ.pop("CODEX_HELPER_HOME", None)
        os.environ |= {"HOME": home, "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home, "CODEX_HELPER_LANG": "en"}
        main()
