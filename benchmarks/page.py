"""Taps, bytes and the time to a tap's effect, in a real browser: python -m benchmarks.page"""

import tempfile
from pathlib import Path
from statistics import mean, median, quantiles

from tests.dealt_games import hosted_game
from tests.hosted import in_quick_notes
from tests.phones import Phone, chromium, play_by_taps

GAMES = 6

# From the click to the first frame after the screen has changed.
STOPWATCH = """() => {
  window.effects = [];
  let clicked = null;
  addEventListener("click", (event) => (clicked = event.timeStamp), true);
  new MutationObserver(() => {
    const since = clicked;
    clicked = null;
    if (since) requestAnimationFrame(() => setTimeout(() => effects.push(performance.now() - since)));
  }).observe(document.getElementById("app"), { childList: true });
}"""
LOADED = (
    "[...performance.getEntriesByType('navigation'), "
    "...performance.getEntriesByType('resource')].map(r => [r.name, r.transferSize])"
)


def play(browser, seed: int, followed: bool) -> tuple[list[int], list[int], list[float], int]:
    with tempfile.TemporaryDirectory() as home:
        host, game, _ = hosted_game(Path(home), 4, seed)
        with host:
            phones = [Phone(browser, host.link) for _ in range(4)]
            for seat, phone in enumerate(phones, 1):
                phone.tap(f"seat-{seat}")
                phone.page.wait_for_selector("nav")
            slow = phones[seed % 4]
            loaded = slow.page.evaluate(LOADED)
            assert all(f":{host.url.port}/" in name for name, _ in loaded)
            slow.context.new_cdp_session(slow.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            slow.page.evaluate(STOPWATCH)
            first = play_by_taps(phones, game if followed else in_quick_notes(game))
            slow.page.wait_for_selector(".won")
            effects = slow.page.evaluate("effects")
            for phone in phones:
                phone.context.close()
    return first, [phone.taps for phone in phones], effects, sum(size for _, size in loaded)


def main() -> None:
    with chromium() as browser:
        for followed in (False, True):
            first, whole, effects, loaded = zip(*(play(browser, seed, followed) for seed in range(GAMES)), strict=True)
            times = [taken for game in effects for taken in game]
            print("followed" if followed else "quick notes")
            print(f"  taps to the first turn: mean {mean(map(mean, first)):.1f}, most {max(map(max, first))}")
            print(
                f"  taps a player in a whole game: mean {mean(map(mean, whole)):.1f}; by game "
                f"{[round(mean(taps)) for taps in whole]}; most {max(map(max, whole))}"
            )
            print(
                f"  a tap's effect, slowed four times: median {median(times):.0f} ms, 95% within "
                f"{quantiles(times, n=20)[-1]:.0f}"
            )
            print(f"  first load, up to the first step of the deal: {max(loaded) / 1000:.0f} kB")


if __name__ == "__main__":
    main()
