"""Plants each kind of slip, and searches the page for a way to the true log: python -m benchmarks.ways_out [GAMES]"""

import os
import sys
import tempfile
from itertools import product
from multiprocessing import Pool

from tests.support.slips.planting import KINDS
from tests.support.slips.search import NoWayOut, taps_to_mend


def mend(kind: str, followed: bool, seed: int) -> int | str | None:
    try:
        return taps_to_mend(kind, followed, seed, entries=10 + 5 * (seed % 5))
    except NoWayOut:
        return f"seed {seed}"


def main(games: int = 10, first: int = 100) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["CODEX_HELPER_HOME"] = home
        cases = [(*kind, seed) for kind, seed in product(KINDS, range(first, first + games))]
        with Pool() as pool:
            results = dict(zip(cases, pool.starmap(mend, cases, chunksize=1), strict=True))
    for kind in KINDS:
        found = [result for case, result in results.items() if case[:2] == kind and result is not None]
        taps, stuck = [one for one in found if isinstance(one, int)], [one for one in found if isinstance(one, str)]
        mode = "followed" if kind[1] else "quick"
        print(f"{kind[0]} ({mode}): {len(taps)} of {len(found)}, at most {max(taps, default=0)} taps", *stuck)
    planted = [result for result in results.values() if result is not None]
    mended = [result for result in planted if isinstance(result, int)]
    print(f"{len(mended)} of {len(planted)} slips mended; the longest way took {max(mended)} taps")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
