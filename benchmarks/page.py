"""Taps and bytes, in a real browser: python -m benchmarks.page"""

import tempfile
from pathlib import Path
from statistics import mean

from tests.support.dealt_games import hosted_game
from tests.support.hosted import in_quick_notes
from tests.support.phones import Phone, chromium
from tests.support.tapping import play_by_taps

GAMES = 3
LOADED = (
    "[...performance.getEntriesByType('navigation'), "
    "...performance.getEntriesByType('resource')].map(r => [r.name, r.transferSize])"
)


def seated(browser, host, seat: int) -> Phone:
    phone = Phone(browser, host.link)
    phone.sit(seat)
    phone.page.wait_for_selector("nav")
    return phone


def taps(browser, seed: int, followed: bool) -> tuple[list[int], list[int]]:
    """Each player's, up to the first turn and in all."""
    with tempfile.TemporaryDirectory() as home:
        host, game, _ = hosted_game(Path(home), 4, seed)
        with host:
            phones = [seated(browser, host, seat) for seat in range(1, 5)]
            first = play_by_taps(phones, game if followed else in_quick_notes(game))
            phones[0].page.wait_for_selector(".won")
            for phone in phones:
                phone.context.close()
    return first, [phone.taps for phone in phones]


def first_load(browser) -> int:
    """In bytes, up to the first step of the deal."""
    with tempfile.TemporaryDirectory() as home, hosted_game(Path(home), 4, 0)[0] as host:
        phone = seated(browser, host, 1)
        loaded = phone.page.evaluate(LOADED)
        assert all(f":{host.url.port}/" in name for name, _ in loaded)
        phone.context.close()
    return sum(size for _, size in loaded)


def main() -> None:
    with chromium() as browser:
        print(f"first load: {first_load(browser) / 1000:.0f} kB")
        for followed in (False, True):
            first, whole = zip(*(taps(browser, seed, followed) for seed in range(GAMES)), strict=True)
            print("followed" if followed else "quick notes")
            for name, counts in (("to the first turn", first), ("in a whole game", whole)):
                print(f"  a player's taps {name}: mean {mean(map(mean, counts)):.1f}, most {max(map(max, counts))}")


if __name__ == "__main__":
    main()
