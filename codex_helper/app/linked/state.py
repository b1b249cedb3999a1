"""What the events of a linked table add up to."""

import hashlib
from dataclasses import dataclass, field
from typing import NamedTuple

from ...game import entries as e
from ...game.box import Box
from ...game.questions import Response
from ...game.seating import Game
from ...game.sight import as_seen_by
from ...notes.quick import QuickNotes
from ..formats import table_file as f
from ..storage import TableFile
from .facts import Fact, Version
from .projection import BYSTANDER


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Receipt(NamedTuple):
    """What a request was told."""

    number: int | None = None
    answer: Response | None = None


@dataclass(eq=False)
class Seat:
    """A player, who stays the same through a change of name or of turn order."""

    name: str
    secret: str | None = None  # its digest
    freed: bool = False  # so it may be claimed even when the table takes no claims
    hints: int = 0
    changes: int = 0
    done: list[int] = field(default_factory=list)  # the facts that my changes were about, for undo
    undone: list[tuple[int, Version]] = field(default_factory=list)
    receipts: dict[str, Receipt] = field(default_factory=dict)  # by request, so that a retry records nothing


class Played(NamedTuple):
    """One game at a table."""

    name: str
    players: tuple[str, ...]
    facts: list[Fact]

    @property
    def begun(self) -> bool:
        return any(fact.leading and fact.leading.entry for fact in self.facts)

    @property
    def winner(self) -> str | None:
        leads = (fact.leading for fact in self.facts)
        shares = (as_seen_by(BYSTANDER, lead.seat, lead.entry) for lead in leads if lead and lead.entry)
        seat = QuickNotes(Game(self.players, BYSTANDER, Box()), filter(None, shares)).winner
        return None if seat is None else self.players[seat]


class TableState:
    def __init__(self, file: TableFile) -> None:
        self.file = file
        first, *lines = file.read().split("\n")
        with f.reading(file.path, 1):
            self.key, players, self.box, self.grid, self.seed = f.read_opening(file.path, first)
        self.seats = [Seat(name) for name in players]
        self.facts: list[Fact] = []
        self.next_id = 1
        self.round = 1
        self.address: str | None = None
        self.port = 0
        self.hints = self.closed = self.played = self.quick = False
        self._earlier: list[Played] = []
        for number, line in enumerate(lines, 2):
            if line.strip():
                with f.reading(file.path, number):
                    self._apply(f.read_event(line, self.players))

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def name(self) -> str:
        """Tells this game from any other, without giving the key away."""
        return f"{digest(self.key)[:12]}-{self.round}"

    def game(self, seat: int) -> Game:
        return Game(self.players, seat, self.box)

    def games(self) -> list[Played]:
        """The one being played comes last."""
        return [*self._earlier, Played(self.name, self.players, self.facts)]

    def record(self, event: f.Event) -> None:
        """Nothing changes unless it is on disk, and nothing goes there that could not be read back."""
        line = f.write_event(event, self.players)
        as_read = f.read_event(line, self.players)
        self.file.append(line)
        self._apply(as_read)

    def _apply(self, event: f.Event) -> None:
        match event:
            case f.Listen():
                self.address, self.port, self.hints = event.address, event.port, event.hints
            case f.Close():
                self.closed = True
                for seat in self.seats:
                    seat.freed = False
            case f.SeatEvent():
                self._apply_for(self.seats[event.seat], event)

    def _apply_for(self, seat: Seat, event: f.SeatEvent) -> None:
        seat.changes += 1
        if event.request:
            seat.receipts[event.request] = (
                Receipt(event.number, event.answer) if isinstance(event, f.Enter) else Receipt()
            )
        match event:
            case f.Claim(secret):
                seat.secret, seat.freed = secret, False
            case f.Free():
                seat.secret, seat.freed, seat.receipts = None, True, {}
            case f.Enter():
                self._enter(seat, event)
            case f.Undo():
                fact = seat.done.pop()
                seat.undone.append((fact, self._withdraw(fact, event.seat)))
            case f.Redo():
                self._add(seat, *seat.undone.pop())
            case f.ChangeBox(box):
                self.box = box
            case f.Reseat(players, seats):
                self._reseat(players, seats)
            case f.UseHint():
                seat.hints += 1
            case f.ChooseQuick():
                self.quick = True
            case f.Rematch():
                self._rematch(event)

    def _index(self, fact: int) -> int:
        for index in reversed(range(len(self.facts))):
            if self.facts[index].id == fact:
                return index
        raise LookupError

    def _enter(self, seat: Seat, event: f.Enter) -> None:
        assert event.fact is not None
        if event.fact == self.next_id:
            self.facts.insert(len(self.facts) if event.before is None else self._index(event.before), Fact(event.fact))
            self.next_id += 1
        self._add(seat, event.fact, Version(event.seat, event.entry, event.corrects, event.answerer))
        seat.undone.clear()
        if event.entry and isinstance(e.unforced(event.entry), e.PLAY):
            self.played = True

    def _add(self, seat: Seat, fact: int, version: Version) -> None:
        index = self._index(fact)
        self.facts[index] = Fact(fact, (*self.facts[index].versions, version))
        seat.done.append(fact)

    def _withdraw(self, fact: int, seat: int) -> Version:
        index = self._index(fact)
        versions = list(self.facts[index].versions)
        version = versions.pop(max(at for at, version in enumerate(versions) if version.seat == seat))
        self.facts[index] = Fact(fact, tuple(versions))
        return version

    def _reseat(self, players: tuple[str, ...], seats: tuple[int, ...]) -> None:
        def moved(version: Version) -> Version:
            entry, answerer = version.entry and e.reseated(version.entry, seats), version.answerer
            return Version(seats[version.seat], entry, version.corrects, None if answerer is None else seats[answerer])

        self.facts = [Fact(fact.id, tuple(map(moved, fact.versions))) for fact in self.facts]
        self.seats = [self.seats[seats.index(seat)] for seat in range(len(self.seats))]
        for seat, name in zip(self.seats, players, strict=True):
            seat.name, seat.undone = name, [(fact, moved(version)) for fact, version in seat.undone]

    def _rematch(self, event: f.Rematch) -> None:
        self._earlier = self.games()
        self.facts, self.round, self.next_id = [], self.round + 1, 1
        self.played = self.quick = False
        self.grid, self.seed = event.grid, event.seed
        if event.pass_start:
            self.seats.append(self.seats.pop(0))
        for seat in self.seats:
            seat.done, seat.undone, seat.hints, seat.changes = [], [], 0, 0
