"""A phone without a browser: it reads the page's own HTML, and sends what page.js would for each button."""

import json
import re
from base64 import b64encode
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
        self._simple = False
        self.shown, self.flash, self.news = {"draft": [], "page": "", "kept": []}, "", []
        self.catch_up()

    def _exchange(self, draft, page, tapped=True, leaving=False, **more):
        keeps = leaving and (self.shown["work"] or self.shown.get("handiwork"))
        kept = [*self.shown["kept"], self.shown["draft"]] if keeps else self.shown["kept"]
        self._earlier = [] if leaving else self._earlier
        body = {"draft": draft, "page": page, "kept": kept, "skipped": self._skipped, "simple": self._simple}
        body |= {"game": self.shown.get("game", ""), "id": f"thumb {next(_IDS)}" if tapped else None}
        was, self.shown = self.shown, {"news": [], "work": False} | json.loads(json.dumps(self._post(body | more)))
        game, moved_on = was.get("game"), any(was.get(name) != self.shown.get(name) for name in ("game", "moment"))
        only_looks = not draft and re.search(r'class="tell|owed"', self.flash)
        self.flash = self.shown["flash"] or ("" if moved_on or (tapped and not only_looks) else self.flash)
        self._earlier = self._earlier if self.shown["draft"] else []
        self.news = ([] if tapped else self.news) + self.shown["news"]
        self.html = self.flash + "".join(self.shown["parts"].values())
        self._buttons = None
        if game != self.shown["game"] and self._skipped:
            self._skipped = []
            self.catch_up()

    def pass_over(self, prompt):
        self._skipped.append(prompt)
        self.catch_up()

    def catch_up(self):
        self._exchange(self.shown["draft"], self.shown["page"], tapped=False)

    @property
    def buttons(self):
        self._buttons = self._buttons or [tag for tag in _tags(self.html, "button") if "disabled" not in tag]
        return self._buttons

    @property
    def text(self):
        return " ".join([*unescape(re.sub("<[^>]*>", " ", re.sub("</?bdi[^>]*>", "", self.html))).split(), *self.news])

    @property
    def step(self):
        steps = [tag for tag in _tags(self.html, "section") if "data-asks" in tag]
        return [steps[0]["data-verb"], steps[0]["data-asks"]] if steps else None

    def has(self, key):
        return any(button.get("data-key") == key for button in self.buttons)

    def keys(self, lead):
        return [key for button in self.buttons if (key := button.get("data-key", "")).startswith(lead)]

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
            picks, stamp = json.loads(button["data-start"]), self.shown.get("stamp")
            self._skipped += [button["data-skip"]] if "data-skip" in button else []
            picks += [] if stamp is None or "stamp" in dict(picks) else [["stamp", str(stamp)]]
            self._exchange(picks, page if self.shown["stays"] else "", leaving=True)
        elif "data-back" in button and self._earlier:
            self._exchange(self._earlier.pop(), page)
        elif "data-back" in button:
            self._exchange([], page, leaving=True)
        elif "data-cancel" in button:
            self._exchange([], page, leaving=bool(self.shown.get("handiwork")))
        elif "data-skip" in button:
            self._skipped.append(button["data-skip"])
            self._exchange([], "", leaving=True, putsOff=True)
        elif "data-unskip" in button:
            self._skipped = [key for key in self._skipped if not key.startswith(button["data-unskip"])]
            self._exchange([], "", leaving=True)
        elif "data-simple" in button:
            self._simple = bool(button["data-simple"])
            self._exchange([], "", leaving=True)
        elif "data-route" in button:
            self._exchange([], f"{page} {button['data-route']}", leaving=True)
        elif "data-page" in button:
            self._exchange([], button["data-page"], leaving=True)

    def open_link(self, link):
        self._exchange([["verb", "invited"], ["text", link]], "home", leaving=True)

    def open_file(self, name, data):
        self._exchange([], "home", file=[name, b64encode(data).decode()])

    def submit(self, *texts):
        """Fills in the form's fields from the first on."""
        fields = _tags(self.html, "input")
        texts = [*texts, *(field.get("value", "") for field in fields[len(texts) :])]
        self._choose([[field["name"], text] for field, text in zip(fields, texts, strict=True)])

    def _choose(self, picks):
        self._earlier.append(self.shown["draft"])
        self._exchange(self.shown["base"] + picks, self.shown["page"])
