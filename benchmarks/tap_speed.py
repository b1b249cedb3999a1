"""The time from a tap to its effect, through whole games in a real browser: python -m benchmarks.tap_speed"""

import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median, quantiles

from codex_helper.game import entries as e
from codex_helper.lines.spelling import spell
from tests.support.dealt_games import hosted_game
from tests.support.hosted import Host, in_quick_notes
from tests.support.phones import Phone, chromium
from tests.support.simulator import NAMES
from tests.support.tapping import play_by_taps

GAMES, GOAL, PLAYERS = 3, 100, NAMES[:4]

# From the touch to the end of the first frame in which the button looks pressed, and of the first that shows the reply.
STOPWATCH = """() => {
  window.times = { pressed: [], replied: [] };
  const watch = (list, changes) => {
    let clicked = null;
    addEventListener("click", (event) => (clicked = event.timeStamp), true);
    new MutationObserver(() => {
      const since = clicked;
      clicked = null;
      if (since) requestAnimationFrame(() => setTimeout(() => list.push(performance.now() - since)));
    }).observe(document.getElementById("page"), { ...changes, subtree: true });
  };
  watch(times.pressed, { attributeFilter: ["data-sent"] });
  watch(times.replied, { childList: true, characterData: true });
}"""

# The least that a page could do for a tap: ask the host for a file, and change one word.
BARE_BUTTON = """() => {
  refresh = () => {};
  const button = Object.assign(document.createElement("button"), { textContent: "0" });
  button.onclick = () => {
    const request = new XMLHttpRequest();
    request.open("GET", `${link}/static/icon.svg`);
    request.onload = () => button.textContent++;
    request.send();
  };
  document.getElementById("app").replaceChildren(button);
}"""


class TimedPhone(Phone):
    def __init__(self, browser, link: str, slower: int) -> None:
        super().__init__(browser, link)
        self.page.evaluate(STOPWATCH)
        self.devtools = self.context.new_cdp_session(self.page)
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slower})

    def press(self, selector: str) -> None:
        button = self.page.locator(selector).first
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        time.sleep(0.3)
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        time.sleep(0.3)  # waiting for a selector would take the page's own time
        self.settle()
        self.taps += 1


class Typist:
    """A seat without a browser, since the phones at a table do not share a processor."""

    step, taps = None, 0

    def __init__(self, host, name: str) -> None:
        self._host, self._name = host.seat(name), name

    def catch_up(self) -> None:
        pass

    def set_up(self, mode: str) -> None:
        pass

    def enter(self, entry: e.Entry, me: int) -> None:
        assert self._host.line(self._name, spell(entry, PLAYERS))["ok"]


def effects(browser, seed: int, followed: bool, slower: int) -> dict[str, list[float]]:
    """Of every tap of the last seat, which also chooses how the table takes notes."""
    with tempfile.TemporaryDirectory() as home:
        host, game, _ = hosted_game(Path(home), len(PLAYERS), seed)
        with host:
            phone = TimedPhone(browser, host.link, slower)
            phone.sit(len(PLAYERS))
            play_by_taps(
                [*(Typist(host, name) for name in PLAYERS[:-1]), phone], game if followed else in_quick_notes(game)
            )
            phone.page.wait_for_selector(".won")
            times = phone.page.evaluate("times")
            assert len(times["pressed"]) == len(times["replied"]) == phone.taps
            phone.context.close()
    return times


def floors(browser, slower: int) -> list[float]:
    with tempfile.TemporaryDirectory() as home, Host(Path(home), *PLAYERS) as host:
        phone = TimedPhone(browser, host.link, slower)
        phone.page.evaluate(BARE_BUTTON)
        for _ in range(10):
            phone.press("#app button")
        times = phone.page.evaluate("times.replied")
        phone.context.close()
    return times


def main() -> None:
    with chromium() as browser:
        for followed, slower in product((False, True), (1, 4)):
            games, bare = [], []
            for seed in range(GAMES):
                bare += floors(browser, slower)
                games.append(effects(browser, seed, followed, slower))
            print(f"{'followed' if followed else 'quick notes'}, 1/{slower} speed; a bare button {median(bare):.0f} ms")
            for stage in ("pressed", "replied"):
                times = [one for game in games for one in game[stage]]
                print(
                    f"  {stage}, {len(times)} taps: median {median(times):.0f} ms ({median(times) / median(bare):.1f} "
                    f"bare), 95% {quantiles(times, n=20)[-1]:.0f}, slowest {max(times):.0f}, "
                    f"{sum(one <= GOAL for one in times) / len(times):.0%} within {GOAL}"
                )


if __name__ == "__main__":
    main()
