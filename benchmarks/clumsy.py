"""Whole games by a clumsy thumb, in a real browser over a slow link: python -m benchmarks.clumsy [GAMES]"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.support import clumsy
from tests.support.dealt_games import hosted_game
from tests.support.hosted import in_quick_notes
from tests.support.phones import chromium


def is_right(browser, seed: int, stray: Counter) -> bool:
    """Odd seeds follow the table."""
    with tempfile.TemporaryDirectory() as home:
        host, game, _ = hosted_game(Path(home), 3, seed)
        game = game if seed % 2 else in_quick_notes(game)
        with host:
            logs, touches = clumsy.clumsy_logs(browser, host, 3, game, seed)
    stray += touches + Counter(entries=len(game))
    return logs == clumsy.careful_logs(3, host.grid, game)


def main() -> None:
    games, stray = int(sys.argv[1]) if sys.argv[1:] else 2, Counter()
    with chromium() as browser:
        right = sum(is_right(browser, seed, stray) for seed in range(games))
    print(f"{right} of {games} games left the logs of a careful player: {dict(stray)}")


if __name__ == "__main__":
    main()
