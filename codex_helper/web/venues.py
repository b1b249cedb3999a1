"""What the server serves: a linked table, or this computer's own practice game."""

import asyncio
import hmac
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from ..app.linked.seat_log import SeatPad
from ..app.linked.table import LinkedTable
from ..app.linked.table_log import Seat, digest
from ..app.notepad.notepad import Notepad
from ..app.session.session import Controller
from ..app.views import Reply, SetupView
from ..app.views.masking import Mask
from ..game.errors import Invalid
from ..lines.commands import Line, New, NewPractice
from .limits import Allowance


class Guest(ABC):
    """A seat, for as long as one secret holds it."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()  # one request at a time, so that a noisy seat holds only one thread
        self.waiting = 0
        self.lines, self.looks = Allowance.for_lines(), Allowance.for_looks()
        self.streams: set[asyncio.Event] = set()
        self.changes = 0

    @property
    @abstractmethod
    def notepad(self) -> Notepad: ...

    @abstractmethod
    def request(self, line: str | Line, mask: Mask, request: str | None, asking: bool) -> Reply: ...

    def repeated(self, request: str | None) -> Reply | None:
        """The reply to a request that was carried out before."""
        return None

    def wake(self) -> None:
        self.changes += 1
        for stream in self.streams:
            stream.set()


class Lobby(NamedTuple):
    players: tuple[str, ...]
    open: frozenset[int]
    demo: bool
    alone: bool = False  # so there is no name to pick


class Venue(ABC):
    key: str

    def has_key(self, key: str) -> bool:
        return hmac.compare_digest(digest(key.lower()), digest(self.key))

    @abstractmethod
    def lobby(self) -> Lobby: ...

    @abstractmethod
    def claim(self, name: str) -> str: ...

    @abstractmethod
    def guest(self, secret: str) -> Guest | None:
        """Called on the event loop, so it must not wait."""

    def setup(self) -> SetupView | None:
        return None

    def watch(self, wake: Callable[[Guest], None]) -> None:  # noqa: B027
        """Has `wake` called, from any thread, whenever what a guest sees has changed."""


class SeatGuest(Guest):
    def __init__(self, table: LinkedTable, seat: Seat) -> None:
        super().__init__()
        self.secret = seat.secret
        self._table, self._seat = table, seat
        self._notepad: SeatPad | None = None

    @property
    def notepad(self) -> SeatPad:
        self._notepad = self._notepad or SeatPad(self._table, self._seat, self.secret)
        self._notepad.sync()
        return self._notepad

    def request(self, line: str | Line, mask: Mask, request: str | None, asking: bool) -> Reply:
        return self.notepad.request(line, mask, request, asking)

    def repeated(self, request: str | None) -> Reply | None:
        return self.notepad.repeated(request)


class TableVenue(Venue):
    def __init__(self, table: LinkedTable) -> None:
        self._table, self.key = table, table.log.key
        self._guests: dict[Seat, SeatGuest] = {}

    def lobby(self) -> Lobby:
        log = self._table.log
        with self._table.lock:
            return Lobby(
                log.players, frozenset(n for n, seat in enumerate(log.seats) if self._table.is_open(seat)), log.box.demo
            )

    def claim(self, name: str) -> str:
        return self._table.claim(name)

    def guest(self, secret: str) -> Guest | None:
        if (seat := self._table.seat_with(secret)) is None:
            return None
        if seat not in self._guests or self._guests[seat].secret != seat.secret:
            self._guests[seat] = SeatGuest(self._table, seat)
        return self._guests[seat]

    def setup(self) -> SetupView:
        with self._table.lock:
            return self._table.setup()

    def watch(self, wake: Callable[[Guest], None]) -> None:
        self._table.on_change = lambda seat: wake(self._guests[seat]) if seat in self._guests else None


class OwnGame(Venue, Guest):
    """Whoever has the link is the player."""

    def __init__(self, controller: Controller) -> None:
        Guest.__init__(self)
        self._controller = controller
        self.key, self._secret = secrets.token_hex(8), secrets.token_urlsafe(16)
        self._last: tuple[str | None, Reply] = (None, Reply())

    @property
    def notepad(self) -> Notepad:
        notepad = self._controller.notepad()
        assert notepad is not None
        return notepad

    def lobby(self) -> Lobby:
        game = self.notepad.game
        return Lobby(game.players[:1], frozenset([0]), game.box.demo, alone=True)

    def claim(self, name: str) -> str:
        return self._secret

    def guest(self, secret: str) -> Guest | None:
        return self if hmac.compare_digest(digest(secret), digest(self._secret)) else None

    def repeated(self, request: str | None) -> Reply | None:
        return self._last[1] if request is not None and request == self._last[0] else None

    def request(self, line: str | Line, mask: Mask, request: str | None, asking: bool) -> Reply:
        if reply := self.repeated(request):
            return reply
        if (read := self.notepad.read(line, mask) if isinstance(line, str) else line) is None:
            return Reply()
        if isinstance(read, New | NewPractice) and read not in (New(), NewPractice()):
            raise Invalid("not-at-a-seat")
        reply = (
            self._controller.carry_out(read)
            if isinstance(read, New | NewPractice)
            else self.notepad.carry_out(read, mask)
        )
        self._last = (request, reply)
        return reply
