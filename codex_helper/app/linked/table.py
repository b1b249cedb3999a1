"""The host's side of a linked table: claims, the one way in for a change, and the public screen."""

import hmac
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ...game import entries as e
from ...game.box import Box
from ...game.dice import Dice
from ...game.errors import Invalid, SeatTaken, StoreError
from ...game.log import MAX_ENTRIES, Edit
from ...game.seating import Game
from ...game.setup import Setup, random_grid
from ...lines.commands import Line, Worded
from ...lines.names import checked_names, find_player
from ...notes.quick import QuickNotes
from ..library.games import chosen_box
from ..library.setups import fresh_seed, setup_view
from ..storage import Storage, TableFile
from ..views import Remark, Reply, SetupView, TableView, remark
from ..views.playing import public_table
from .projection import BYSTANDER, Projection
from .table_log import Event, Seat, TableLog, digest, opening

MAX_CHANGES = 2 * MAX_ENTRIES  # by one seat in one game
MAX_NEWS = 50

_KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that are easily misread
_KEY_LENGTH = 13  # 64 bits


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


def choose_table(storage: Storage, names: Sequence[str], box: str | None) -> TableFile | None:
    """A new table for these names. Without names the last one, or a waiting setup; None if there is neither."""
    setup, tables = None, storage.tables()
    with suppress(StoreError):
        setup = storage.pending_setup()
    if not names and tables and not (setup and storage.setup_is_newer(tables[0])):
        return tables[0]
    if not names and setup is None:
        return None
    players = checked_names(names) if names or setup is None else setup.players
    colours, seed = chosen_box(storage, box), fresh_seed(6)
    setup = setup if setup and setup.is_for(players) else None
    grid = setup.grid if setup else random_grid(len(players), colours, Dice(seed))
    key = "".join(secrets.choice(_KEY_LETTERS) for _ in range(_KEY_LENGTH))
    file = storage.create_table(players, opening(key, players, colours, grid, None if setup else seed))
    if setup:
        storage.keep_setup(None)
    return file


class LinkedTable:
    """Safe to use from several threads. Nothing is deduced under its lock."""

    def __init__(self, file: TableFile, storage: Storage) -> None:
        self.log = TableLog(file)
        self.lock = threading.RLock()
        self.on_change: Callable[[Seat], None] = lambda seat: None  # what that seat sees has changed
        self.stamps = dict.fromkeys(self.log.seats, 0)  # how often, since the host started
        self.news: dict[Seat, list[Remark]] = {seat: [] for seat in self.log.seats}
        self.changes = 0
        self._storage = storage
        self._projections: dict[int, Projection] = {}

    def seat_with(self, secret: str) -> Seat | None:
        given = digest(secret)
        found = [seat for seat in self.log.seats if hmac.compare_digest(seat.secret or "", given)]
        return found[0] if found else None

    @property
    def seated(self) -> frozenset[int]:
        return frozenset(number for number, seat in enumerate(self.log.seats) if seat.secret)

    def is_open(self, seat: Seat) -> bool:
        return seat.secret is None and (seat.freed or not (self.log.closed or self.log.played))

    def claim(self, name: str, by_host: bool = False) -> str:
        """Returns the seat's secret, of which only a digest is kept."""
        with self.lock:
            number = find_player(name, self.log.players)
            seat = self.log.seats[number]
            if not self.is_open(seat) and not (by_host and seat.secret is None):
                raise SeatTaken("seat-taken" if seat.secret else "claims-closed", name=seat.name)
            secret = secrets.token_urlsafe(16)
            self.change(
                {"do": "claim", "seat": number, "secret": digest(secret)}, remark("news-claim", name=seat.name), None
            )
            return secret

    def at_keyboard(self, line: Line) -> Reply:
        """`free` and `close`."""
        with self.lock:
            if not isinstance(line, Worded):
                self.change({"do": "close"}, None, None)
                return Reply(remarks=(remark("closed"),))
            if not line.words:
                raise Invalid("free-whom")
            number = find_player(" ".join(line.words), self.log.players)
            said = remark("news-free", name=self.log.players[number])
            self.change({"do": "free", "seat": number}, said, None)
            return Reply(remarks=(said,))

    def listen(self, address: str, port: int, hints: bool) -> None:
        self.change({"do": "listen", "address": address, "port": port, "hints": hints}, None, None)

    def projection(self, seat: int) -> Projection:
        """The caller holds the lock."""
        game = self.log.game(seat)
        if seat not in self._projections or self._projections[seat].log.game != game:
            self._projections[seat] = Projection(game)
        self._projections[seat].update(self.log.facts)
        return self._projections[seat]

    def change(self, event: Event, to_all: Remark | None, author: Seat | None) -> list[Edit]:
        """Saves an event, then tells each seat whose view it changed. Returns what it did to the author's log."""
        with self.lock:
            if author and author.changes >= MAX_CHANGES:
                raise Invalid("too-many-changes", limit=MAX_CHANGES)
            before = {seat: self._keyed(number) for number, seat in enumerate(self.log.seats)}
            self.log.record(event)
            self.changes += 1
            mine = []
            for number, seat in enumerate(self.log.seats):
                now = self._keyed(number)
                edits = [] if to_all else list(_edits(before[seat], now))
                news = [to_all] if to_all else []
                if seat is author:
                    mine, news = edits, []
                elif author and (event["do"] != "enter" or "corrects" in event or "inserts" in event):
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
        log = self.log
        return setup_view(Setup(log.players, log.grid, log.seed or 0, log.box))

    def public(self) -> PublicView:
        with self.lock:
            log, heard = self.log, self.projection(BYSTANDER).log
            spoken = [entry for entry in map(e.unforced, heard.entries) if isinstance(entry, e.Heard | e.TheirGuess)]
            table = heard.now.table
            return PublicView(
                heard.game,
                self.seated,
                tuple(seat.hints for seat in log.seats) if log.hints else None,
                self.setup(),
                bool(spoken or table),
                public_table(table) if table else None,
                tuple(spoken),
                QuickNotes(heard.game, (entry for entry in spoken if isinstance(entry, e.TheirGuess))).winner,
            )


def _edits(before: dict[object, e.Entry], now: dict[object, e.Entry]) -> Iterator[Edit]:
    if before == now:
        return
    for number, (key, entry) in enumerate(before.items(), 1):
        if key not in now:
            yield Edit(number, entry, None)
    for number, (key, entry) in enumerate(now.items(), 1):
        if (old := before.get(key)) is not entry and old != entry:
            yield Edit(number, old, entry)


def _only_a_filler(edit: Edit) -> bool:
    return all(entry is None or (isinstance(entry, e.Take | e.Hand | e.Code) and not entry.seen) for entry in edit[1:])


def _told(edit: Edit, name: str) -> Remark:
    key = "news-added" if edit.old is None else "news-removed" if edit.new is None else "news-replaced"
    return remark(key, name=name, number=edit.number, line=edit.new or edit.old)
