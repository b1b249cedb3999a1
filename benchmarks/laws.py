"""Takes random steps on two computers and a table, and counts the laws that do not hold: FIRST_SEED [SEEDS]."""

import sys
from collections import Counter

from tests.laws.fingers import Fingers
from tests.laws.places import Broken
from tests.laws.runs import run

EXAMPLES = 5


def main(first: int = 1000, seeds: int = 200) -> None:
    broken: dict[str, list[int]] = {}
    steps: Counter[str] = Counter()
    check_invariants = Fingers.check_invariants

    def counting(machine: Fingers, *arguments: object) -> None:
        steps["steps"] += 1
        check_invariants(machine, *arguments)

    Fingers.check_invariants = counting
    for seed in range(first, first + seeds):
        try:
            run(seed, EXAMPLES, shrink=False)
        except Exception as failure:
            causes = (failure, *getattr(failure, "exceptions", ()))
            what = next((cause.what for cause in causes if isinstance(cause, Broken)), repr(failure)[:200])
            broken.setdefault(what, []).append(seed)
    print(f"{seeds} seeds from {first}, {steps['steps']} steps, {sum(map(len, broken.values()))} seeds failed")
    for what, found in sorted(broken.items()):
        print(f"{what}: seeds {found}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
