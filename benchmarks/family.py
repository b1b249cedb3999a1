"""A simulated family plays linked games, and again without each safeguard: python -m benchmarks.family [GAMES]"""

import os
import sys
import tempfile
from collections import Counter
from multiprocessing import Pool

from tests.support.family import Evening
from tests.support.family.fixes import FIXES, without

SABOTAGED_GAMES = 40


def play(seed: int) -> Counter | str:
    try:
        return Evening(seed).play()
    except AssertionError as failure:
        return f"seed {seed}: {str(failure)[:200]}"


def play_without(fix: str, seed: int) -> bool:
    """Says whether the family noticed."""
    with without(fix):
        return isinstance(play(seed), str)


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 2000
    with tempfile.TemporaryDirectory() as home:
        os.environ["CODEX_HELPER_HOME"] = home
        with Pool() as pool:
            results = pool.map(play, range(games), chunksize=8)
            failures = [result for result in results if isinstance(result, str)]
            print(f"{games} games, {len(failures)} failures", *failures, sep="\n")
            for what, times in sum((one for one in results if isinstance(one, Counter)), Counter()).most_common():
                print(f"{times:8} {what}", flush=True)
            print(f"Games of {SABOTAGED_GAMES} that fail without:")
            for fix in FIXES:
                print(f"{sum(pool.starmap(play_without, [(fix, seed) for seed in range(SABOTAGED_GAMES)])):8} {fix}")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
