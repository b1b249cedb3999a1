"""The host's side of a linked table: claims, the one way in for a change, and the public screen."""

import hmac
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ...game import entries as e
from ...game.box import Box
from ...game.choosing import GridChoice
from ...game.errors import Invalid, SeatTaken, StoreError
from ...game.log import MAX_ENTRIES
from ...game.seating import Game
from ...lines.names import find_player
from ...notes.quick import QuickNotes
from ..formats import table_file as f
from ..storage import Storage, TableFile
from ..views import LobbyView, Remark, SetupView, TableView, remark
from ..views.playing import public_table
from ..views.setups import setup_view
from .notices import news_of
from .projection import BYSTANDER, Projection
from .seat_notes import SeatNotes
from .state import Seat, TableState, digest

MAX_CHANGES = 2 * MAX_ENTRIES  # by one seat in one game
MAX_NEWS = 50


class PublicView(NamedTuple):
    """Only what all have heard."""

    game: Game
    unkept: bool  # the colours were changed for this table only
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
        self.state = state = TableState(file)
        self.lock = threading.RLock()
        self.on_change: Callable[[Seat], None] = lambda seat: None  # what that seat sees has changed
        self.notes = {seat: SeatNotes(seat, state) for seat in state.seats}
        self.news: dict[Seat, list[Remark]] = {seat: [] for seat in state.seats}
        self._storage = storage
        self._kept = state.box.colours  # the last that the host's own box is known to have
        self._heard, self._heard_to = Projection(state.game(BYSTANDER)), 0  # the facts that it still has right
        state.replay(self._take_in)

    @property
    def changes(self) -> int:
        return self.state.events

    def seat_with(self, secret: str) -> Seat | None:
        given = digest(secret)
        found = [seat for seat in self.state.seats if hmac.compare_digest(seat.secret or "", given)]
        return found[0] if found else None

    @property
    def seated(self) -> frozenset[int]:
        return self.state.seated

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
            self.change(f.Claim(digest(secret), seat=number))
            return secret

    def free(self, name: str) -> Remark:
        with self.lock:
            number = find_player(name, self.state.players)
            self.change(f.Free(seat=number))
            return remark("news-free", name=self.state.players[number])

    def close(self) -> None:
        self.change(f.Close())

    def listen(self, address: str, port: int, hints: bool) -> None:
        self.change(f.Listen(address, port, hints))

    def change(self, event: f.Event, by_player: bool = False) -> None:
        """Saves an event, then tells each seat whose view it changed."""
        with self.lock:
            state = self.state
            if by_player and isinstance(event, f.SeatEvent) and state.seats[event.seat].changes >= MAX_CHANGES:
                raise Invalid("too-many-changes", limit=MAX_CHANGES)
            state.record(event)
            changed = self._take_in(event)
            if state.author and (news := news_of(event, state.author)):
                for seat in state.seats:
                    if not (by_player and seat is state.author):
                        self.news[seat] = [*self.news[seat], news][-MAX_NEWS:]
            for seat in changed:
                self.on_change(seat)

    def _take_in(self, event: f.Event) -> list[Seat]:
        self._heard_to = min(self._heard_to, self.state.unchanged)
        return [seat for seat, notes in self.notes.items() if notes.take_in(event)]

    def pass_on_box(self, before: Box, box: Box) -> None:
        """To the host's own. If that had colours, it gets only names for objects that had none."""

        def changed(own: Box) -> Box:
            if not self.state.box_stays_here and (before.colours or not own.colours):
                like = own.changed_like(before, box)
                return replace(own, colours=like.colours if own.colours else box.colours, objects=like.objects)
            unnamed = not any(own.objects) and own.colours == box.colours
            return replace(own, objects=box.objects) if unnamed else own

        if box.colours and not box.demo:
            with suppress(StoreError):
                if changed(own := self._storage.load_box()) != own:
                    self._storage.change_box(changed)

    def keep_box(self) -> str | None:
        """At the host's word. Returns where a hand-edited file was copied to."""
        box = self.state.box
        if box.demo or not box.colours:
            raise Invalid("nothing-to-keep")
        _, copy = self._storage.change_box(lambda own: replace(own, colours=box.colours, objects=box.objects))
        self._kept = box.colours
        return copy

    def setup(self) -> SetupView:
        with self.lock:
            state = self.state
            entries = (fact.leading.entry for fact in state.facts if fact.leading)
            grid = next((entry.grid for entry in entries if isinstance(entry, e.Layout)), state.grid)
            view = setup_view(
                GridChoice(None, len(state.seats), state.box, state.seed, state.grid), state.players, grid
            )
        assert isinstance(view, SetupView)
        return view

    def public(self) -> PublicView:
        with self.lock:
            self._heard.update(self.state.game(BYSTANDER), self.state.facts, self._heard_to)
            heard, self._heard_to = self._heard.log, len(self.state.facts)
            entries, table, seated = list(heard.entries), heard.now.table, self.seated
            game, unkept = heard.game, self.state.box_stays_here and self.state.box.colours != self._kept
            hints = tuple(seat.hints for seat in self.state.seats) if self.state.hints else None
        spoken = tuple(entry for entry in map(e.unforced, entries) if isinstance(entry, e.Heard | e.TheirGuess))
        return PublicView(
            game=game,
            unkept=unkept,
            seated=seated,
            hints=hints,
            setup=self.setup(),
            begun=bool(spoken or table),
            table=public_table(table) if table else None,
            heard=spoken,
            winner=QuickNotes(game, (entry for entry in spoken if isinstance(entry, e.TheirGuess))).winner,
        )
