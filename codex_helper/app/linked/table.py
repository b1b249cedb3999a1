"""The host's side of a linked table: claims, the one way in for a change, and the public screen."""

import hmac
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ...game import entries as e
from ...game.box import Box
from ...game.errors import Invalid, SeatTaken, StoreError
from ...game.log import MAX_ENTRIES, Edit
from ...game.seating import Game
from ...game.setup import Setup
from ...lines.names import find_player
from ...notes.quick import QuickNotes
from ..formats import table_file as f
from ..storage import Storage, TableFile
from ..views import LobbyView, Remark, SetupView, TableView, remark
from ..views.playing import public_table
from ..views.setups import setup_view
from .projection import BYSTANDER, Projection
from .state import Seat, TableState, digest

MAX_CHANGES = 2 * MAX_ENTRIES  # by one seat in one game
MAX_NEWS = 50


class PublicView(NamedTuple):
    """Only what all have heard."""

    game: Game
    seated: frozenset[int]
    hints: tuple[int, ...] | None  # how often each has used one, if they are allowed
    setup: SetupView
    begun: bool
    table: TableView | None
    heard: tuple[e.Entry, ...]  # questions and guesses
    winner: int | None


class LinkedTable:
    """Safe to use from several threads. Its lock covers saving and projecting; seats deduce outside it."""

    def __init__(self, file: TableFile, storage: Storage) -> None:
        self.state = TableState(file)
        self.lock = threading.RLock()
        self.on_change: Callable[[Seat], None] = lambda seat: None  # what that seat sees has changed
        self.stamps = dict.fromkeys(self.state.seats, 0)  # how often, since the host started
        self.news: dict[Seat, list[Remark]] = {seat: [] for seat in self.state.seats}
        self.changes = 0
        self._storage = storage
        self._projections: dict[int, Projection] = {}

    def seat_with(self, secret: str) -> Seat | None:
        given = digest(secret)
        found = [seat for seat in self.state.seats if hmac.compare_digest(seat.secret or "", given)]
        return found[0] if found else None

    @property
    def seated(self) -> frozenset[int]:
        return frozenset(number for number, seat in enumerate(self.state.seats) if seat.secret)

    def lobby(self) -> LobbyView:
        with self.lock:
            state = self.state
            unclaimed = frozenset(number for number, seat in enumerate(state.seats) if self._is_open(seat))
            return LobbyView(state.players, unclaimed, state.box.demo)

    def _is_open(self, seat: Seat) -> bool:
        return seat.secret is None and (seat.freed or not (self.state.closed or self.state.played))

    def claim(self, name: str, by_host: bool = False) -> str:
        """Returns the seat's secret, of which only a digest is kept."""
        with self.lock:
            number = find_player(name, self.state.players)
            seat = self.state.seats[number]
            if not self._is_open(seat) and not (by_host and seat.secret is None):
                raise SeatTaken("seat-taken" if seat.secret else "claims-closed", name=seat.name)
            secret = secrets.token_urlsafe(16)
            self.change(f.Claim(digest(secret), seat=number), remark("news-claim", name=seat.name))
            return secret

    def free(self, name: str) -> Remark:
        with self.lock:
            number = find_player(name, self.state.players)
            said = remark("news-free", name=self.state.players[number])
            self.change(f.Free(seat=number), said)
            return said

    def close(self) -> None:
        self.change(f.Close())

    def listen(self, address: str, port: int, hints: bool) -> None:
        self.change(f.Listen(address, port, hints))

    def projection(self, seat: int) -> Projection:
        """The caller holds the lock."""
        game = self.state.game(seat)
        if seat not in self._projections or self._projections[seat].log.game != game:
            self._projections[seat] = Projection(game)
        self._projections[seat].update(self.state.facts)
        return self._projections[seat]

    def change(self, event: f.Event, to_all: Remark | None = None, author: Seat | None = None) -> list[Edit]:
        """Saves an event, then tells each seat whose view it changed. Returns what it did to the author's log."""
        with self.lock:
            if author and author.changes >= MAX_CHANGES:
                raise Invalid("too-many-changes", limit=MAX_CHANGES)
            before = {seat: self._keyed(number) for number, seat in enumerate(self.state.seats)}
            self.state.record(event)
            self.changes += 1
            mine = []
            for number, seat in enumerate(self.state.seats):
                now = self._keyed(number)
                edits = [] if to_all else list(_edits(before[seat], now))
                news = [to_all] if to_all else []
                if seat is author:
                    mine, news = edits, []
                elif author and not _is_plain_entry(event):
                    news += [_told(edit, author.name) for edit in edits if not _only_a_filler(edit)]
                self.news[seat] = [*self.news[seat], *news][-MAX_NEWS:]
                if to_all or now != before[seat]:
                    self.stamps[seat] += 1
                    self.on_change(seat)
            return mine

    def _keyed(self, seat: int) -> dict[object, e.Entry]:
        projection = self.projection(seat)
        pairs = zip(projection.origins, projection.log.entries, strict=True)
        return {(fact.id, entry) if filler else fact.id: entry for (fact, filler), entry in pairs}

    def keep_colours(self, box: Box) -> None:
        """The host's own box gets them only if it had none."""
        if box.colours and not box.demo:
            with suppress(StoreError):
                mine = self._storage.load_box()
                if not mine.colours:
                    self._storage.change_box(lambda own: replace(own, colours=box.colours))
                if any(box.objects) and not any(mine.objects) and mine.colours in (None, box.colours):
                    self._storage.change_box(lambda own: replace(own, objects=box.objects))

    def setup(self) -> SetupView:
        with self.lock:
            state = self.state
            setup = Setup(state.players, state.grid, state.seed or 0, state.box)
        return setup_view(setup)

    def public(self) -> PublicView:
        with self.lock:
            heard = self.projection(BYSTANDER).log
            entries, table, seated = list(heard.entries), heard.now.table, self.seated
            hints = tuple(seat.hints for seat in self.state.seats) if self.state.hints else None
        spoken = tuple(entry for entry in map(e.unforced, entries) if isinstance(entry, e.Heard | e.TheirGuess))
        return PublicView(
            game=heard.game,
            seated=seated,
            hints=hints,
            setup=self.setup(),
            begun=bool(spoken or table),
            table=public_table(table) if table else None,
            heard=spoken,
            winner=QuickNotes(heard.game, (entry for entry in spoken if isinstance(entry, e.TheirGuess))).winner,
        )


def _is_plain_entry(event: f.Event) -> bool:
    """The others see it come in, so it is no news."""
    return isinstance(event, f.Enter) and not event.corrects and not event.inserts


def _edits(before: dict[object, e.Entry], now: dict[object, e.Entry]) -> Iterator[Edit]:
    if before == now:
        return
    for number, (key, entry) in enumerate(before.items(), 1):
        if key not in now:
            yield Edit(number, entry, None)
    for number, (key, entry) in enumerate(now.items(), 1):
        old = before.get(key)
        if old is not entry and old != entry:  # the first spares comparing what has not been touched
            yield Edit(number, old, entry)


def _only_a_filler(edit: Edit) -> bool:
    return all(entry is None or (isinstance(entry, e.Take | e.Hand | e.Code) and not entry.seen) for entry in edit[1:])


def _told(edit: Edit, name: str) -> Remark:
    key = "news-added" if edit.old is None else "news-removed" if edit.new is None else "news-replaced"
    return remark(key, name=name, number=edit.number, line=edit.new or edit.old)
