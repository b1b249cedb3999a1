"""A terminal's way to its host. It never waits for more than a few seconds."""

import json
import re
import secrets
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit

from ..app.formats.game_file import SeatKey
from ..app.storage import SeatCopy
from ..game.errors import Invalid, Refusal, TooFast
from ..lines.words import without_invisibles
from .limits import HEARTBEAT_SECONDS

_LOOK_SECONDS, _SEND_SECONDS, _RETRY_SECONDS = 1.2, 2.5, 0.5
_LINK = re.compile(r"(?:http://)?((?:[\w.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?)/([a-z0-9]+)/?", re.ASCII)
_MOST_BYTES = 2_000_000


def checked_link(typed: str) -> str:
    match = _LINK.fullmatch(without_invisibles(typed).strip(" <>\"'.").lower())
    if match is None or int(match[2] or 0) > 65535:
        raise Invalid("link-unusable")
    return f"http://{match[1]}/{match[3]}"


class HostClient:
    def __init__(self, key: SeatKey, language: Callable[[], str], watching: bool = False) -> None:
        """Make a client for one seat. When `watching`, a thread keeps the copy fresh, so a prompt never waits."""
        self._key, self._language, self._watching = key, language, watching
        self._mask = "none"
        self._latest: SeatCopy | Refusal | None = None
        self._fetching = threading.Lock()
        self._unconfirmed = ("", "")  # a line whose reply never came, and its id

    def _connect(self, seconds: float) -> tuple[HTTPConnection, str, dict[str, str]]:
        url = urlsplit(checked_link(self._key.url))
        headers = {"Accept-Language": self._language(), "Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {self._key.secret}"} if self._key.secret else {}
        return HTTPConnection(url.netloc, timeout=seconds), url.path, headers

    def _call(
        self, route: str, body: Mapping[str, object] | None = None, seconds: float = _LOOK_SECONDS
    ) -> dict[str, Any]:
        away = Invalid("host-away" if self._key.secret else "host-unreachable")
        connection, path, headers = self._connect(seconds)
        try:
            with closing(connection):
                connection.request(
                    "GET" if body is None else "POST", path + route, None if body is None else json.dumps(body), headers
                )
                response = connection.getresponse()
                data = json.loads(response.read(_MOST_BYTES))
        except (OSError, HTTPException, ValueError):
            raise away from None
        if not isinstance(data, dict):
            raise away
        if response.status != 200:
            raise TooFast("too-fast") if response.status == 429 else Invalid("relayed", text=data.get("error"))
        return data

    def _patiently(self, route: str, body: Mapping[str, object] | None, seconds: float) -> dict[str, Any]:
        """Call the host, retrying while it says "too fast", so that a long script is slowed rather than refused."""
        for _ in range(10):
            try:
                return self._call(route, body, seconds)
            except TooFast:
                time.sleep(0.05)
        return self._call(route, body, seconds)

    def open_seats(self) -> tuple[list[str], list[str]]:
        """Return the players, and those whose seats can still be claimed."""
        data = self._call("/seats", seconds=_SEND_SECONDS)
        return [str(name) for name in data.get("players", ())], [str(name) for name in data.get("open", ())]

    def claim(self, name: str) -> SeatKey:
        return self._key._replace(secret=str(self._call("/seats", {"name": name}, _SEND_SECONDS).get("secret")))

    def knock(self, name: str) -> tuple[SeatKey, str | None]:
        """Ask for a taken or closed seat. Return a key that works once I am let in, and the word to show until then."""
        data = self._call("/knocks", {"name": name}, _SEND_SECONDS)
        return self._key._replace(secret=str(data.get("secret"))), data.get("word")

    def wait_at_door(self) -> None:
        """Wait until my knock is answered. Refuse if I am turned away."""
        while "word" in (lobby := self._call("/seats", seconds=_SEND_SECONDS)):
            time.sleep(_RETRY_SECONDS)
        if "note" in lobby:
            raise Invalid("relayed", text=lobby["note"])

    def earlier_game(self, number: int) -> str:
        data = self._patiently(f"/notes?game={number}", None, _SEND_SECONDS)
        if not data.get("ok"):
            raise Invalid("relayed", text=data.get("error"))
        return str(data.get("text"))

    def fetch(self, mask: str, afresh: bool = False) -> SeatCopy:
        """Return my seat's notes. When watching, the last copy will do, unless `afresh` or the mask has changed."""
        if self._watching and self._latest is None:
            threading.Thread(target=self._watch, daemon=True).start()
        if (
            afresh
            or not self._watching
            or self._latest is None
            or (mask != self._mask and isinstance(self._latest, SeatCopy))
        ):
            self._mask = mask
            self._refresh()
        if not isinstance(latest := self._latest, SeatCopy):
            raise (latest or Invalid("host-away")).copy()
        return latest

    def _refresh(self) -> None:
        with self._fetching:  # so that an older copy never replaces a newer one
            try:
                data = self._patiently(f"/notes?mask={self._mask}{'&told' * self._watching}", None, _LOOK_SECONDS)
                self._latest = SeatCopy(**{field: data[field] for field in SeatCopy._fields})
            except Refusal as refusal:
                self._latest = refusal
            except KeyError:
                self._latest = Invalid("host-is-older")

    def send(self, line: str, mask: str, asking: bool, stamp: int | None = None) -> Mapping[str, object]:
        """Send a line and return the reply. A line whose reply never came is resent with its id, so it counts once."""
        if self._unconfirmed[0] != line:
            self._unconfirmed = (line, secrets.token_hex(8))
        body = {"line": line, "id": self._unconfirmed[1], "mask": mask, "ask": asking, "stamp": stamp}
        reply = self._patiently("/lines", body, _SEND_SECONDS)
        self._unconfirmed = ("", "")
        return reply

    def _watch(self) -> None:
        while True:
            with suppress(OSError, HTTPException, Refusal):
                connection, path, headers = self._connect(HEARTBEAT_SECONDS + 2)
                with closing(connection):
                    connection.request("GET", path + "/events", headers=headers)
                    response = connection.getresponse()
                    while response.status == 200 and (line := response.readline(1000)):
                        if line.startswith((b"data:", b": listening")) or not isinstance(self._latest, SeatCopy):
                            self._refresh()
            self._refresh()
            time.sleep(_RETRY_SECONDS)
