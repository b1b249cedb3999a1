"""Answers the page inside the browser, as the host's route for a screen does. The worker speaks JSON to it."""

import json

from ..app.session.places import on_phone
from ..app.session.session import Platform
from ..app.taps.routes import route_of
from ..game.errors import Refusal
from ..web import answers
from ..wording.wording import Wording, known_language
from .shelf import Shelf, needs_a_computer


class Carrier:
    """The session in the browser's worker, begun from the stored `texts`, which are a JSON object."""

    def __init__(self, texts: str, address: str) -> None:
        self._shelf = Shelf(json.loads(texts))
        self._session = on_phone(Platform(self._shelf, needs_a_computer, needs_a_computer, address))

    def answer(self, request: str, failure: str = "") -> str:
        """Answer a request with JSON: a status, a body, and the changes to store before that body is shown.

        A `failure` says why storing failed. The shelf then refuses to write, so there are no changes.
        """
        body, self._shelf.failure = json.loads(request), failure
        wording = Wording(known_language(body["lang"]) or "en")
        try:
            status, screen = 200, self._screen(body, wording)
        except Refusal as why:
            status, screen = 400, {"error": wording.refusal(why)}
        return json.dumps({"status": status, "body": screen, "changes": self._shelf.take_changes()})

    def _screen(self, body: dict[str, object], wording: Wording) -> dict[str, object]:
        asked = answers.read_asked(body)
        if first := asked.tap and self._shelf.came_of(asked.tap):
            again = asked._replace(draft=None, file=None, tap=None, game=first["game"], route=route_of(first["page"]))
            return answers.to_tap(self._session, again, wording) | {"flash": first["flash"]}
        screen = answers.to_tap(self._session, asked, wording)
        if asked.tap and "download" not in screen:  # a retry needs the file again
            self._shelf.keep_tap(asked.tap, {key: str(screen[key]) for key in ("game", "page", "flash")})
        return screen
