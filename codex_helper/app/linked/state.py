"""What the events of a linked table add up to."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from ...game import entries as e
from ...game.box import Box
from ...game.seating import Game
from ...game.sight import as_seen_by
from ...game.turns import actor, part_of
from ...notes.quick import QuickNotes
from ..formats import table_file as f
from ..storage import TableFile
from .facts import Fact, Version
from .projection import BYSTANDER


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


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
        first, *self._unread = file.read().split("\n")
        with f.reading(file.path, 1):
            self.opening = opening = f.read_opening(file.path, first)
        self.key, self.box, self.grid, self.seed = opening.key, opening.box, opening.grid, opening.seed
        self.seats = [Seat(name) for name in opening.players]
        self.events = 0
        self.unchanged = 0  # the facts before the first that the last event touched
        self.author: Seat | None = None  # of the last event
        self.facts: list[Fact] = []
        self.next_id = 1
        self.round = 1
        self.address: str | None = None
        self.port = 0
        self.hints = self.closed = self.played = self.quick = False
        self._earlier: list[Played] = []

    def replay(self, after_each: Callable[[f.Event], object] = lambda event: None) -> "TableState":
        """Until then it is as the table opened."""
        lines, self._unread = self._unread, []
        for number, line in enumerate(lines, 2):
            if line.strip():
                with f.reading(self.file.path, number):
                    event = f.read_event(line, self.players)
                    self._apply(event)
                after_each(event)
        return self

    @property
    def keeps_notices(self) -> bool:
        """Whether it did at the last event."""
        return self.opening.format > 1 and self.events > self.opening.upgraded_after

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def seated(self) -> frozenset[int]:
        return frozenset(number for number, seat in enumerate(self.seats) if seat.secret)

    @property
    def box_stays_here(self) -> bool:
        """The host's own box had colours when the table began, so it does not follow the table's."""
        return bool(self.opening.box.colours) and not self.box.demo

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
        if self.opening.format < f.FORMAT:
            self._upgrade()
        self.file.append(line)
        self._apply(as_read)

    def _upgrade(self) -> None:
        opening = self.opening._replace(format=f.FORMAT, upgraded_after=self.events)
        events = self.file.read().split("\n")[1:]
        self.file.write("".join(f"{line}\n" for line in (f.write_opening(opening), *events) if line))
        self.opening = opening

    def former_turns(self, after: int | None, before: int | None) -> list[tuple[int | None, Fact]]:
        """The moves and guesses that were withdrawn or dropped between those two facts, each with its player."""
        found = []
        for index in reversed(range(len(self.facts) if before is None else self._index(before))):
            fact = self.facts[index]
            if fact.id == after:
                break
            if (was := fact.former) and was.entry and part_of(was.entry) == "move":
                found.append((actor(was.entry, was.seat), fact))
        return found[::-1]

    def _apply(self, event: f.Event) -> None:
        self.events, self.unchanged = self.events + 1, len(self.facts)
        self.author = self.seats[event.seat] if isinstance(event, f.SeatEvent) else None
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
        seat.changes += not isinstance(event, f.Read)
        match event:
            case f.Claim(secret):
                seat.secret, seat.freed = secret, False
            case f.Free():
                seat.secret, seat.freed = None, True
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
        if event.shifts:
            shifted, place = map(self._index, event.shifts)
            self.facts.insert(place, self.facts.pop(shifted))
            self.unchanged = min(self.unchanged, place, shifted)
        if event.entry and isinstance(e.unforced(event.entry), e.PLAY):
            self.played = True

    def _add(self, seat: Seat, fact: int, version: Version) -> None:
        self.unchanged = index = self._index(fact)
        self.facts[index] = Fact(fact, (*self.facts[index].versions, version))
        seat.done.append(fact)

    def _withdraw(self, fact: int, seat: int) -> Version:
        self.unchanged = index = self._index(fact)
        versions = list(self.facts[index].versions)
        version = versions.pop(max(at for at, version in enumerate(versions) if version.seat == seat))
        self.facts[index] = Fact(fact, tuple(versions), version)
        return version

    def _reseat(self, players: tuple[str, ...], seats: tuple[int, ...]) -> None:
        def moved(version: Version) -> Version:
            entry, answerer = version.entry and e.reseated(version.entry, seats), version.answerer
            return Version(seats[version.seat], entry, version.corrects, None if answerer is None else seats[answerer])

        self.facts = [
            Fact(fact.id, tuple(map(moved, fact.versions)), fact.withdrawn and moved(fact.withdrawn))
            for fact in self.facts
        ]
        self.unchanged = 0
        self.seats = [self.seats[seats.index(seat)] for seat in range(len(self.seats))]
        for seat, name in zip(self.seats, players, strict=True):
            seat.name, seat.undone = name, [(fact, moved(version)) for fact, version in seat.undone]

    def _rematch(self, event: f.Rematch) -> None:
        self._earlier = self.games()
        self.facts, self.round, self.next_id = [], self.round + 1, 1
        self.unchanged = 0
        self.played = self.quick = False
        self.grid, self.seed = event.grid, event.seed
        if event.pass_start:
            self.seats.append(self.seats.pop(0))
        for seat in self.seats:
            seat.done, seat.undone, seat.hints, seat.changes = [], [], 0, 0
