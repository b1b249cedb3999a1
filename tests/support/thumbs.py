"""A phone without a browser: it reads the page's own HTML, and sends what page.js would for each button."""

import json
import re
from html import unescape
from itertools import count

from .tapping import Tapper

_IDS = count()
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:="([^"]*)"|='([^']*)')?""")


def _tags(html, name):
    found = re.findall(rf"<{name}\b([^>]*)>", html)
    return [{key: unescape(double or single) for key, double, single in _ATTRIBUTE.findall(tag)} for tag in found]


class Thumb(Tapper):
    def __init__(self, post):
        """`post` takes the body of a request for a screen, and returns the reply."""
        self._post, self._skipped, self._earlier = post, [], []
        self.shown, self.flash, self.news = {"draft": [], "page": ""}, "", []
        self.catch_up()

    def _exchange(self, draft, page, tapped=True):
        body = {"draft": draft, "page": page, "skipped": self._skipped} | ({"id": str(next(_IDS))} if tapped else {})
        game, self.shown = self.shown.get("game"), json.loads(json.dumps(self._post(body)))
        self.flash = self.shown["flash"] or ("" if tapped else self.flash)
        self.news = ([] if tapped else self.news) + self.shown["news"]
        self.html = self.flash + "".join(self.shown["parts"].values())
        self._buttons = None
        if game != self.shown["game"] and self._skipped:
            self._skipped = []
            self.catch_up()

    def catch_up(self):
        self._exchange(self.shown["draft"], self.shown["page"], tapped=False)

    @property
    def buttons(self):
        self._buttons = self._buttons or [tag for tag in _tags(self.html, "button") if "disabled" not in tag]
        return self._buttons

    @property
    def text(self):
        return " ".join([*unescape(re.sub("<[^>]*>", " ", self.html)).split(), *self.news])

    @property
    def step(self):
        steps = [tag for tag in _tags(self.html, "section") if "data-asks" in tag]
        return [steps[0]["data-verb"], steps[0]["data-asks"]] if steps else None

    def has(self, key):
        return any(button.get("data-key") == key for button in self.buttons)

    def tap(self, key):
        self.press("data-key", key)

    def press(self, attribute, value=""):
        found = [button for button in self.buttons if button.get(attribute) == value]
        assert found, f"no {attribute}={value!r} in: {self.text}"
        self.click(found[0])

    def click(self, button):
        self.taps += 1
        page = self.shown["page"]
        if "data-set" in button:
            self._choose(json.loads(button["data-set"]))
        elif "data-start" in button:
            self._earlier = []
            self._exchange(json.loads(button["data-start"]), "log" if page == "log" else "")
        elif "data-back" in button:
            self._exchange(self._earlier.pop() if self._earlier else [], page)
        elif "data-skip" in button:
            self._skipped.append(button["data-skip"])
            self._exchange([], "")
        elif "data-page" in button:
            self._exchange([], button["data-page"])

    def submit(self, *texts):
        """Fills in the form's fields from the first on."""
        fields = _tags(self.html, "input")
        texts = [*texts, *(field.get("value", "") for field in fields[len(texts) :])]
        self._choose([[field["name"], text] for field, text in zip(fields, texts, strict=True)])

    def _choose(self, picks):
        self._earlier.append(self.shown["draft"])
        self._exchange(self.shown["base"] + picks, self.shown["page"])
