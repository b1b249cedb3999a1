"""Phones in the system's Chromium, which play by tapping."""

import os
import shutil
from contextlib import contextmanager

from codex_helper.game import entries as e

from .hosted import usual_author

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
# Loopback would be a secure context, which a table on a home network is not.
HOST_NAME = "table.test"
_FLAGS = [
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *(
        "--no-proxy-server",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ),
]


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        yield browser
        browser.close()


class Phone:
    def __init__(self, browser, link, language="en", size=(360, 640), **options):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, locale=language, has_touch=True, **options
        )
        self.page = self.context.new_page()
        self.page.set_default_timeout(20_000)
        self.taps, self.errors, self._last = 0, [], None
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on(
            "console", lambda message: self.errors.append(message.text) if "Content Security" in message.text else None
        )
        self.page.goto(link.replace("127.0.0.1", HOST_NAME))
        self.page.wait_for_selector("main")

    def settle(self):
        self.page.wait_for_selector("body:not([aria-busy])", state="attached")

    def tap(self, key):
        self.press(f'[data-key="{key}"]')

    def press(self, selector):
        button = self.page.locator(selector).first
        box = button.bounding_box()
        spot = box and (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if not spot or (self._last and max(abs(a - b) for a, b in zip(spot, self._last, strict=True)) < 20):
            self.page.wait_for_timeout(320)  # or it would count as a double tap
        self._last = spot
        button.tap()
        self.taps += 1
        self.settle()

    def sees(self, text):
        self.page.get_by_text(text).first.wait_for()

    @property
    def text(self):
        return " ".join(self.page.inner_text("body").split())

    @property
    def step(self):
        return self.page.evaluate(
            "() => { const step = document.querySelector('.step'); return step && [step.dataset.verb, "
            "step.dataset.asks] }"
        )

    def catch_up(self):
        """In place of the seconds that pass at a real table."""
        self.page.evaluate("refresh()")
        self.settle()

    def enter(self, entry, me):
        """Taps whatever it takes to get this entry in."""
        verb, choices = _choices(entry, me)
        self.catch_up()
        while self.step and self.step[0] != verb:
            self.tap("checked" if self.step[0] == "check" else "do-quick" if self.step[0] == "mode" else "skip")
        if verb == "move" and self.page.locator(f'[data-key="square-{entry.square}"]').count():
            return self.tap(f"square-{entry.square}")
        if verb == "answer" and self.page.locator(".asker").count():
            self.tap(f"asker-{entry.player}")
        if not self.step:
            if not self.page.locator(f'[data-key="do-{verb}"]').count():
                self.tap("nav-more")
            self.tap(f"do-{verb}")
        while (step := self.step) and step[0] == verb and step[1] in choices:
            value = choices.pop(step[1])
            if (
                step[1] == "scope"
                and value == "all"
                and self.page.locator(f'[data-key="pick-{choices["code"]}"]').count()
            ):
                value = choices["code"]
            self.press(f'.step [data-key="pick-{value}"], .step [data-key="square-{value}"]')
        return None


def _choices(entry, me):
    choices = {key: value for key, value in vars(entry).items() if value is not None}
    choices |= {f"token{n}": token for n, token in enumerate(choices.get("tokens", choices.get("chips", ())), 1)}
    match entry:
        case e.Ask() | e.Answer() | e.Heard():
            choices |= {
                "question": f"{entry.kind} {entry.scope}",
                "response": choices.get("answer"),
                "token-held": choices.get("token"),
            }
        case e.Guess() | e.TheirGuess():
            choices = {
                "player": me,
                "token": entry.tokens[0],
                "verdict": choices.get("answer"),
                "code": "-".join(map(str, entry.tokens)),
            } | choices
        case e.Swap():
            choices["gave-held"] = entry.gave
        case e.Refresh():
            choices |= {f"chip{n}": chip for n, chip in enumerate(entry.chips, 1)}
    names = {e.TheirGuess: "guess", e.TheirPeek: "their-peek", e.TheirSwap: "their-swap"}
    return names.get(type(entry), type(entry).__name__.lower()), choices


def play_by_taps(phones, game, before=lambda number, happening: None):
    """Each fact is entered once, by the seat that usually would. Returns each seat's taps up to the first turn."""
    at_first_turn, answerer, mover = None, 0, 0
    for number, happening in enumerate(game):
        before(number, happening)
        seat = usual_author(happening)
        entry = happening.views[seat]
        if at_first_turn is None and isinstance(entry, e.PLAY):
            for phone in phones:
                phone.catch_up()
                while phone.step and phone.step[0] in ("check", "mode"):
                    phone.tap("checked" if phone.step[0] == "check" else "do-quick")
            at_first_turn = [phone.taps for phone in phones]
        answerer = seat if isinstance(entry, e.Answer) else answerer
        mover = entry.player if isinstance(entry, e.Move) else mover
        seat = answerer if isinstance(entry, e.Put) else mover if isinstance(entry, e.Refresh) else seat
        if isinstance(entry, e.Layout):
            phones[-1].catch_up()
            while phones[-1].step[0] != "mode":
                phones[-1].tap("checked")
            phones[-1].tap("do-follow")
        elif not isinstance(entry, e.Refresh) or phones[seat].step:
            phones[seat].enter(entry, seat)
    return at_first_turn
