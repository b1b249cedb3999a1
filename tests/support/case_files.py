"""The simulated games in cases/, each line with the number of codes that it leaves."""

import re
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "codex_helper"]


class Case(NamedTuple):
    name: str
    opening: list[str]  # box set, new
    truth: list[int]
    lines: list[str]
    counts: list[int | None]


def _read(path):
    box, new, about, *rest = path.read_text().splitlines()
    truth = [int(token) for token in re.search(r"True code: ([\d ]+)", about)[1].split()]
    lines, counts = zip(*(line.partition("#")[::2] for line in rest), strict=True)
    counts = [int(count) if count else None for count in counts]
    return Case(path.stem, [box[2:], new[2:]], truth, [line.strip() for line in lines], counts)


CASES = {path.stem: _read(path) for path in sorted((ROOT / "tests" / "cases").glob("*.txt"))}
QUICK = [case for name, case in CASES.items() if name.startswith("quick")]
FOLLOWED = [case for name, case in CASES.items() if name.startswith("followed")]
