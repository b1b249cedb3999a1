"""The host's side of a linked table: the one way in for a change, and who is told of it."""

import hmac
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ...game.box import Box
from ...game.errors import Invalid, StoreError
from ...game.log import MAX_ENTRIES
from ...game.refereed import Refereed
from ..formats import table_file as f
from ..storage import Storage, TableFile
from ..views import Remark
from .notices import news_of, news_of_following
from .petitions import Petitions
from .projection import BYSTANDER, Projection
from .seat_notes import SeatNotes
from .snapshots import Surroundings
from .state import TableState, digest
from .table_game import Seat
from .upgrades import upgraded_text

MAX_CHANGES = 2 * MAX_ENTRIES  # by one seat in one game
MAX_NEWS = 50


def _was_played_at(table: TableFile) -> bool:
    try:
        return any(game.played for game in TableState(table).replay().games())
    except StoreError:
        return False


class LinkedTable:
    """A hosted table: its state, each seat's notes and news, and what waits for consent.

    It is safe to use from several threads. Its lock covers saving and projecting; seats deduce outside it.
    """

    def __init__(self, file: TableFile, storage: Storage) -> None:
        if upgraded := upgraded_text(file):
            file.write(upgraded)
        self._file = file
        self.state = state = TableState(file)
        self.lock = threading.RLock()
        self.link = ""
        self.on_change: Callable[[Seat], None] = lambda seat: None  # called when that seat's view changes
        self.is_connected: Callable[[Seat], bool] = lambda seat: False
        self.notes = {seat: SeatNotes(seat, state) for seat in state.seats}
        self.news: dict[Seat, list[Remark]] = {seat: [] for seat in state.seats}
        self.petitions = Petitions()
        self.storage = storage
        self.hosts_box_was: Box | None = None  # the host's own box, before this run of the table changed it
        self.to_host: Remark | None = None  # tells the host how to bring that box back
        self._heard, self._heard_to = Projection(state.game(BYSTANDER)), 0  # and how many facts it is up to date with
        state.replay(self._take_in)

    @property
    def changes(self) -> int:
        """Return how many events the table has had."""
        return self.state.events

    @cached_property
    def has_forerunner(self) -> bool:
        """Say whether a game was played at another of this host's tables."""
        return any(_was_played_at(other) for other in self.storage.tables() if other.name != self._file.name)

    def seat_with(self, secret: str) -> Seat | None:
        given = digest(secret)
        found = [seat for seat in self.state.everyone if hmac.compare_digest(seat.secret or "", given)]
        return found[0] if found else None

    def listen(self, address: str, port: int, hints: bool) -> None:
        self.change(f.Listen(address, port, hints))

    def change(self, event: f.Event, by_player: bool = False, news: Remark | None = None) -> None:
        """Save an event, then tell each seat whose view it changed."""
        with self.lock:
            state = self.state
            author = state.seats[event.seat] if by_player and isinstance(event, f.SeatEvent) else None
            if author and state.present.doings[author].changes >= MAX_CHANGES:
                raise Invalid("too-many-changes", limit=MAX_CHANGES)
            state.record(event, self._file.append)
            changed = self._take_in(event)
            if news := news or news_of(event, state.author, state.players) or news_of_following(event, author):
                self._add_news(news, but=author)
            for seat in changed:
                self.on_change(seat)

    def tell(self, news: Remark, but: Seat | None = None) -> None:
        """Give the seats news of something that is not saved."""
        with self.lock:
            self._add_news(news, but)
            for seat in self.state.seats:
                self.on_change(seat)

    def _add_news(self, news: Remark, but: Seat | None) -> None:
        for seat in self.news:
            if seat is not but:
                self.news[seat] = [*self.news[seat], news][-MAX_NEWS:]

    def _take_in(self, event: f.Event) -> list[Seat]:
        self._heard_to = min(self._heard_to, self.state.present.unchanged)
        for seat in self.state.seats:
            if seat not in self.notes:
                self.notes[seat], self.news[seat] = SeatNotes(seat, self.state), []
        return [seat for seat, notes in self.notes.items() if notes.take_in(event)]

    def heard(self) -> Refereed:
        """Return the log of someone who only looks on. It is valid only while the lock is held."""
        facts = self.state.present.facts
        self._heard.update(self.state.game(BYSTANDER), facts, self._heard_to)
        self._heard_to = len(facts)
        return self._heard.log


class Author(NamedTuple):
    """A seat or the host's keyboard, acting for the whole table while it holds the lock."""

    table: LinkedTable
    seat: Seat | None = None
    seen: Surroundings | None = None  # the view on which the line was begun
    request: str | None = None

    @property
    def name(self) -> str:
        return self.seat.name if self.seat else ""

    def record(self, event: f.SeatEvent) -> None:
        number = self.table.state.seats.index(self.seat) if self.seat else f.KEYBOARD
        self.table.change(replace(event, seat=number, request=self.request), by_player=self.seat is not None)
