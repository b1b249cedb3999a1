"""Phones in the system's Chromium, which play by tapping."""

import os
import shutil
from contextlib import contextmanager

from .tapping import CAREFUL, Tapper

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


class Phone(Tapper):
    host_name, patience = HOST_NAME, 20_000

    def __init__(self, browser, link, language="en", size=(360, 640), **options):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, locale=language, has_touch=True, **options
        )
        self.page = self.context.new_page()
        self.page.set_default_timeout(self.patience)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on(
            "console", lambda message: self.errors.append(message.text) if "Content Security" in message.text else None
        )
        self.page.goto(link.replace("127.0.0.1", self.host_name))
        self.page.wait_for_selector("main")
        self.page.evaluate(CAREFUL)

    @property
    def secret(self):
        return self.page.evaluate("secret")

    def settle(self):
        self.page.wait_for_function("() => !document.body.hasAttribute('aria-busy')")

    def tap(self, key):
        self.press(f'[data-key="{key}"]')

    def sit(self, number):
        self.tap_all(f"seat-{number},confirm-seat")
        self.page.wait_for_selector("nav")

    def has(self, key):
        return bool(self.page.locator(f'[data-key="{key}"]').count())

    def press(self, selector):
        self.page.evaluate(CAREFUL)
        self.page.locator(selector).first.tap()
        self.taps += 1
        self.settle()

    def submit(self, text):
        self.page.locator("input[name]").first.fill(text)
        self.page.keyboard.press("Enter")
        self.settle()

    def download(self, key):
        with self.page.expect_download() as download:
            self.tap(key)
        return download.value.path()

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
        self.page.evaluate("refresh()")
        self.settle()
