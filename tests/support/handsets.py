"""A phone without a browser that starts from the link: it takes a seat, keeps its secret, and can lose it."""

from .thumbs import Thumb


class Handset(Thumb):
    def __init__(self, host, language="en"):
        self._host, self.secret = host, None
        super().__init__(lambda body: self._ask(body | {"lang": language}))

    def _ask(self, body):
        status, screen = self._host.call("/screen", body, self.secret)
        assert status == 200, screen
        self.secret = None if screen.get("vacated") else self.secret
        return {"draft": [], "kept": [], "work": False, "game": "", "moment": "", "flash": "", "news": []} | screen

    def click(self, button):
        if "data-claim" not in button:
            return super().click(button)
        self.taps += 1
        self.secret = self._host.call("/knocks", {"name": button["data-claim"]}, self.secret)[1]["secret"]
        return self.catch_up()

    def sit(self, number):
        self.tap_all(f"seat-{number},confirm-seat")
        return self
