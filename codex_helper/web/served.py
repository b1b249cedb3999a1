"""What the server serves: a linked table, or a game of this computer's own."""

import asyncio
import hmac
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from ..app.formats import backup_file
from ..app.linked.door import Door
from ..app.linked.public import public_view
from ..app.linked.seat_log import SeatLog
from ..app.linked.state import digest
from ..app.linked.table import LinkedTable
from ..app.linked.table_game import Seat
from ..app.session.places import at_seat
from ..app.session.session import Session
from ..app.views import LobbyView, PublicView
from .limits import ANSWER_SECONDS, MAX_BODY, Allowance


class Guest:
    """The server's state for a seat, for as long as one secret holds it."""

    def __init__(self, begin: Callable[[], Session]) -> None:
        self.turn = asyncio.Lock()  # one request at a time, so that a noisy seat holds only one thread
        self.waiting = 0
        self.lines, self.looks = Allowance.for_lines(), Allowance.for_looks()
        self.streams: set[asyncio.Event] = set()
        self.changes = 0
        self.woken_at: float | None = None  # since when it has not come for a change
        self._begin = begin
        self._session: Session | None = None

    @property
    def session(self) -> Session:
        """Return the seat's session. It is begun on first use, which is off the event loop."""
        self._session = self._session or self._begin()
        return self._session

    @property
    def connected(self) -> bool:
        """Say whether the seat has an event stream, and comes for changes in time.

        A stream alone is not enough: that of a phone whose battery died stays open for a while.
        """
        woken_at = self.woken_at
        return bool(self.streams) and (woken_at is None or time.monotonic() - woken_at < ANSWER_SECONDS)

    def wake(self) -> None:
        self.changes, self.woken_at = self.changes + 1, self.woken_at or time.monotonic()
        for stream in self.streams:
            stream.set()


class Served(ABC):
    """What the routes need of a table or a game: its key, its lobby and its guests."""

    key: str
    most_bytes = MAX_BODY  # in a seat's request

    def has_key(self, key: str) -> bool:
        return hmac.compare_digest(digest(key.lower()), digest(self.key))

    @abstractmethod
    def lobby(self, secret: str = "") -> LobbyView: ...

    def public(self) -> PublicView | None:
        return None

    def knock(self, name: str) -> tuple[str, str | None]:
        """Ask for a seat. Return a secret, and the word to show until it works."""
        return self.claim(name), None

    @abstractmethod
    def claim(self, name: str) -> str: ...

    @abstractmethod
    def guest(self, secret: str) -> Guest | None:
        """Return the guest that holds this secret, or None. It is called on the event loop, so it must not wait."""

    def watch(self, wake: Callable[[Guest], None]) -> None:  # noqa: B027
        """Have `wake` called, from any thread, whenever what a guest sees has changed."""


class ServedTable(Served):
    def __init__(self, table: LinkedTable) -> None:
        self._table, self.key = table, table.state.key
        self._guests: dict[Seat, tuple[str, Guest]] = {}  # with the digest of the secret
        table.is_connected = self._is_connected

    def lobby(self, secret: str = "") -> LobbyView:
        return Door(self._table).lobby(secret)

    def public(self) -> PublicView:
        return public_view(self._table)

    def claim(self, name: str) -> str:
        return Door(self._table).claim(name)

    def knock(self, name: str) -> tuple[str, str | None]:
        return Door(self._table).knock(name)

    def _is_connected(self, seat: Seat) -> bool:
        held_by, guest = self._guests.get(seat, (None, None))
        return guest is not None and held_by == seat.secret and guest.connected

    def guest(self, secret: str) -> Guest | None:
        if (seat := self._table.seat_with(secret)) is None:
            return None
        held_by = digest(secret)
        if seat not in self._guests or self._guests[seat][0] != held_by:
            self._guests[seat] = (held_by, Guest(lambda: at_seat(SeatLog(self._table, seat, held_by))))
        return self._guests[seat][1]

    def watch(self, wake: Callable[[Guest], None]) -> None:
        def on_change(seat: Seat) -> None:
            if seat in self._guests:
                wake(self._guests[seat][1])

        self._table.on_change = on_change


class ServedGame(Served):
    """This computer's own game, served to its page. Whoever has the link is the player."""

    most_bytes = 2 * backup_file.MAX_BYTES  # for a backup in base64

    def __init__(self, session: Session) -> None:
        self._guest = Guest(lambda: session)
        self.key, self._secret = secrets.token_hex(8), secrets.token_urlsafe(16)

    def lobby(self, secret: str = "") -> LobbyView:
        return LobbyView(self._players(), frozenset([0] if self._players() else []), demo=False, alone=True)

    def _players(self) -> tuple[str, ...]:
        notepad = self._guest.session.opened
        return (notepad.game.players[notepad.game.me],) if notepad else ()

    def claim(self, name: str) -> str:
        return self._secret

    def guest(self, secret: str) -> Guest | None:
        return self._guest if hmac.compare_digest(digest(secret), digest(self._secret)) else None
