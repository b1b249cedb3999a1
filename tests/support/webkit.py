"""A phone in WebKitGTK, the nearest thing to Safari that runs on Linux."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from glob import glob

from .tapping import CAREFUL, Tapper

DRIVER = shutil.which("WebKitWebDriver")
_BROWSER = next(iter(glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")), None)
INSTALLED = bool(DRIVER and _BROWSER and shutil.which("Xvfb"))


@contextmanager
def webkit(home):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            options = WebKitGTKOptions()
            options.binary_location = _BROWSER
            options.add_argument("--automation")
            own = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(home), "no_proxy": "127.0.0.1"}
            service = WebKitGTKService(DRIVER, env=os.environ | own, log_output=subprocess.DEVNULL)
            with WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class WebKitPhone(Tapper):
    def __init__(self, driver, link):
        self.driver = driver
        driver.set_window_rect(0, 0, 375, 700)
        driver.get(link)
        self._wait_for("document.querySelector('main')")
        self.settle()

    def _wait_for(self, condition):
        deadline = time.monotonic() + 120
        while not self.driver.execute_script(f"return Boolean({condition})"):
            assert time.monotonic() < deadline, self.text
            time.sleep(0.02)

    def settle(self):
        self._wait_for("!document.body.hasAttribute('aria-busy')")

    def _found(self, selector):
        return self.driver.find_elements("css selector", selector)

    def styles(self, selector, name):
        script = "return [...document.querySelectorAll(arguments[0])].map(one => getComputedStyle(one)[arguments[1]])"
        return self.driver.execute_script(script, selector, name)

    def has(self, key):
        return bool(self._found(f'[data-key="{key}"]'))

    def tap(self, key):
        self.driver.execute_script(CAREFUL)
        self._found(f'[data-key="{key}"]')[0].click()
        self.settle()

    @property
    def text(self):
        return " ".join(self.driver.execute_script("return document.body.innerText").split())

    @property
    def step(self):
        return self.driver.execute_script(
            "const step = document.querySelector('.step'); return step && [step.dataset.verb, step.dataset.asks]"
        )

    def catch_up(self):
        self.driver.execute_script("refresh()")
        self.settle()
