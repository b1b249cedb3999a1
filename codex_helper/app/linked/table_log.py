"""A linked table's file, and the state that its lines add up to. Each line is one JSON object; see docs/files.md."""

import hashlib
import json
from dataclasses import dataclass, field
from typing import Any

from ...game import entries as e
from ...game.box import Box
from ...game.errors import Invalid, Refusal, StoreError, damaged
from ...game.grid import Grid
from ...game.gridcode import grid_code, grid_for
from ...game.seating import Game
from ...game.sight import as_seen_by
from ...lines.boxes import box_from_code, share_code
from ...lines.names import checked_names
from ...notes.quick import QuickNotes
from ..formats.game_file import read_saved
from ..storage import TableFile
from .facts import Fact, Version
from .projection import BYSTANDER

FORMAT = 1

Event = dict[str, Any]
Result = tuple[tuple[str, ...], str | None]  # the players, and who won


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def is_whole(line: str | bytes) -> bool:
    """A last line without its line end may have been cut short by a kill, and was then never confirmed."""
    try:
        return isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


def box_fields(box: Box) -> Event:
    return {"box": share_code(box), "demo": box.demo}


def opening(key: str, players: tuple[str, ...], box: Box, grid: Grid, seed: int | None) -> str:
    head = {"format": FORMAT, "key": key, "players": players, **box_fields(box), "grid": grid_code(grid), "seed": seed}
    return json.dumps(head)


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
    requests: dict[str, Event] = field(default_factory=dict)  # by their ids, so that a retry records nothing


class TableLog:
    def __init__(self, file: TableFile) -> None:
        self.file = file
        self.facts: list[Fact] = []
        self.round = 1
        self.address: str | None = None
        self.port = 0
        self.hints = self.closed = self.played = self.quick = False
        self.next_id = 1
        self._results: dict[str, Result] = {}
        lines = file.read().split("\n")
        for number, line in enumerate(lines if is_whole(lines[-1]) else lines[:-1] or [""], 1):
            try:
                if number == 1:
                    self._open(json.loads(line))
                elif line.strip():
                    self._apply(json.loads(line))
            except StoreError:
                raise
            except Refusal as why:
                raise damaged(file.path, number, why) from None
            except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
                raise damaged(file.path, number, Invalid("no-event")) from None

    def _open(self, head: Event) -> None:
        if head["format"] > FORMAT:
            raise StoreError("file-newer", path=self.file.path, version=head["format"], known=FORMAT)
        self.key = str(head["key"])
        self.seats = [Seat(name) for name in checked_names(head["players"])]
        self._set_box(head)
        self._set_grid(head)

    def _set_box(self, event: Event) -> None:
        box = box_from_code(event["box"])
        self.box = Box(box.colours, box.objects, box.action_tiles, box.duo_tiles, bool(event["demo"]))

    def _set_grid(self, event: Event) -> None:
        self.grid = grid_for(len(self.seats), event["grid"])
        self.seed: int | None = event["seed"]

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def name(self) -> str:
        """Tells this game from any other, without giving the key away."""
        return f"{digest(self.key)[:12]}-{self.round}"

    def game(self, seat: int) -> Game:
        return Game(self.players, seat, self.box)

    def record(self, event: Event) -> None:
        """Nothing changes unless it is on disk."""
        line = json.dumps({name: value for name, value in event.items() if value is not None or name == "seed"})
        self.file.append(line)
        self._apply(json.loads(line))

    def _apply(self, event: Event) -> None:
        seat = self.seats[event.get("seat", 0)]
        if "id" in event:
            seat.requests[event["id"]] = event
        seat.changes += "seat" in event
        match event["do"]:
            case "listen":
                self.address, self.port, self.hints = str(event["address"]), int(event["port"]), bool(event["hints"])
            case "claim":
                seat.secret, seat.freed = str(event["secret"]), False
            case "free":
                seat.secret, seat.freed, seat.requests = None, True, {}
            case "close":
                self.closed = True
                for other in self.seats:
                    other.freed = False
            case "enter":
                self._enter(seat, event)
            case "undo":
                seat.undone.append((seat.done[-1], self._withdraw(seat.done.pop(), event["seat"])))
            case "redo":
                self._add(seat, *seat.undone.pop())
            case "box":
                self._set_box(event)
            case "players":
                self._reseat(checked_names(event["players"]), event["seats"])
            case "hint":
                seat.hints += 1
            case "quick":
                self.quick = True
            case "rematch":
                self._rematch(event)
            case _:
                raise ValueError

    def _index(self, fact: int) -> int:
        return next(index for index in range(len(self.facts) - 1, -1, -1) if self.facts[index].id == fact)

    def _enter(self, seat: Seat, event: Event) -> None:
        entry = read_saved(event["line"], self.game(event["seat"])) if "line" in event else None
        if not isinstance(entry, e.Entry | None) or not 0 < event["fact"] <= self.next_id:
            raise ValueError
        if event["fact"] == self.next_id:
            if not 0 < event.get("before", 1) <= self.next_id:
                raise ValueError
            self.facts.insert(
                self._index(event["before"]) if "before" in event else len(self.facts), Fact(self.next_id)
            )
            self.next_id += 1
        self._add(seat, event["fact"], Version(event["seat"], entry, "corrects" in event, event.get("answerer")))
        seat.undone.clear()
        self.played |= entry is not None and isinstance(e.unforced(entry), e.PLAY)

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

    def _reseat(self, players: tuple[str, ...], seats: list[int]) -> None:
        def moved(version: Version) -> Version:
            entry, answerer = version.entry and e.reseated(version.entry, seats), version.answerer
            return Version(seats[version.seat], entry, version.corrects, None if answerer is None else seats[answerer])

        self.facts = [Fact(fact.id, tuple(map(moved, fact.versions))) for fact in self.facts]
        self.seats = [self.seats[seats.index(seat)] for seat in range(len(self.seats))]
        for seat, name in zip(self.seats, players, strict=True):
            seat.name, seat.undone = name, [(fact, moved(version)) for fact, version in seat.undone]

    def _rematch(self, event: Event) -> None:
        self._results = self.results()
        self.facts, self.round, self.next_id = [], self.round + 1, 1
        self.played = self.quick = False
        self._set_grid(event)
        if event.get("next"):
            self.seats.append(self.seats.pop(0))
        for seat in self.seats:
            seat.done, seat.undone, seat.hints, seat.changes = [], [], 0, 0

    def results(self) -> dict[str, Result]:
        """Of each game at this table that has an entry."""
        leads = [lead for fact in self.facts if (lead := fact.leading) and lead.entry]
        shares = (lead.entry and as_seen_by(BYSTANDER, lead.seat, lead.entry) for lead in leads)
        winner = QuickNotes(self.game(BYSTANDER), filter(None, shares)).winner
        now = {self.name: (self.players, None if winner is None else self.players[winner])}
        return self._results | (now if leads else {})
