"""Taps, bytes and the time to a tap's effect, in a real browser: python -m benchmarks.page"""

import tempfile
from pathlib import Path
from statistics import mean, median

from tests.dealt_games import hosted_game
from tests.hosted import in_quick_notes
from tests.phones import Phone, chromium, play_by_taps

GAMES = 3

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


def seated(browser, host, seat: int) -> Phone:
    phone = Phone(browser, host.link)
    phone.tap(f"seat-{seat}")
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


def time_one_phone(browser) -> None:
    """Alone, since phones at a table do not share a processor."""
    with tempfile.TemporaryDirectory() as home, hosted_game(Path(home), 4, 0)[0] as host:
        phone = seated(browser, host, 1)
        loaded = phone.page.evaluate(LOADED)
        assert all(f":{host.url.port}/" in name for name, _ in loaded)
        print(f"first load, up to the first step of the deal: {sum(size for _, size in loaded) / 1000:.0f} kB")
        while step := phone.step:
            phone.tap({"check": "checked", "mode": "do-quick"}.get(step[0], "skip"))
        phone.page.evaluate(STOPWATCH)
        devtools = phone.context.new_cdp_session(phone.page)
        for slower, tokens in ((1, range(1, 11)), (4, range(11, 21))):
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": slower})
            for key in (key for token in tokens for key in ("nav-more", "do-saw", f"pick-{token}")):
                box = phone.page.locator(f'[data-key="{key}"]').first.bounding_box()
                phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
                phone.page.wait_for_timeout(450)  # waiting for a selector would take the page's own time
            times = phone.page.evaluate("effects.splice(0)")
            print(f"{len(times)} taps at 1/{slower} speed: median {median(times):.0f} ms, slowest {max(times):.0f}")
        phone.context.close()


def main() -> None:
    with chromium() as browser:
        time_one_phone(browser)
        for followed in (False, True):
            first, whole = zip(*(taps(browser, seed, followed) for seed in range(GAMES)), strict=True)
            print("followed" if followed else "quick notes")
            for name, counts in (("to the first turn", first), ("in a whole game", whole)):
                print(f"  a player's taps {name}: mean {mean(map(mean, counts)):.1f}, most {max(map(max, counts))}")


if __name__ == "__main__":
    main()
