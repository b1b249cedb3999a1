"""A linked table's file: its opening, then one event a line, each a JSON object. See docs/files.md."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ...game.box import Box
from ...game.entries import Entry
from ...game.errors import Invalid, Refusal, StoreError, damaged
from ...game.grid import Grid
from ...game.gridcode import grid_code, grid_for
from ...game.questions import Response
from ...game.seating import Game
from ...lines.boxes import box_from_code, share_code
from ...lines.names import checked_names
from ...lines.spelling import spell
from .game_file import read_saved

FORMAT = 2

_Json = dict[str, Any]


class Opening(NamedTuple):
    key: str
    players: tuple[str, ...]
    box: Box
    grid: Grid
    seed: int | None
    format: int = FORMAT
    upgraded_after: int = 0  # so many events were made under format 1, which kept no notices


@dataclass(frozen=True)
class Listen:
    address: str
    port: int
    hints: bool


@dataclass(frozen=True)
class Close:
    pass


@dataclass(frozen=True, kw_only=True)
class SeatEvent:
    seat: int = 0
    request: str | None = None  # a digest of its id


@dataclass(frozen=True)
class Claim(SeatEvent):
    secret: str  # its digest


class Free(SeatEvent):
    pass


@dataclass(frozen=True)
class Enter(SeatEvent):
    """One seat's word on a fact."""

    fact: int | None  # None for a new one, until the table has numbered it
    entry: Entry | None = None  # None drops the fact
    before: int | None = None  # the fact that a new one precedes
    corrects: bool = False
    inserts: bool = False
    answerer: int | None = None  # of an overheard question
    shifts: tuple[int, int] | None = None  # a pick-up that turns out to be earlier, and the fact that it precedes
    number: int | None = None  # where its author entered it; none for a correction
    answer: Response | None = None


class Undo(SeatEvent):
    pass


class Redo(SeatEvent):
    pass


@dataclass(frozen=True)
class ChangeBox(SeatEvent):
    box: Box


@dataclass(frozen=True)
class Reseat(SeatEvent):
    players: tuple[str, ...]
    seats: tuple[int, ...]  # seat `n` becomes `seats[n]`


@dataclass(frozen=True)
class Read(SeatEvent):
    """The seat has been shown its notices up to this stamp."""

    stamp: int


class UseHint(SeatEvent):
    pass


class ChooseQuick(SeatEvent):
    pass


@dataclass(frozen=True)
class Rematch(SeatEvent):
    grid: Grid
    seed: int | None
    pass_start: bool


Event = Listen | Close | SeatEvent

_BARE: dict[str, type[SeatEvent]] = {"free": Free, "undo": Undo, "redo": Redo, "hint": UseHint, "quick": ChooseQuick}


@contextmanager
def reading(path: str, number: int) -> Iterator[None]:
    """Whatever goes wrong with a line is the file's fault, and is reported by that line."""
    try:
        yield
    except StoreError:
        raise
    except Refusal as why:
        raise damaged(path, number, why) from None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise (
            StoreError("no-table", path=path) if number == 1 else damaged(path, number, Invalid("no-event"))
        ) from None


def write_opening(opening: Opening) -> str:
    head = {"format": FORMAT, "key": opening.key, "players": opening.players, **_box_fields(opening.box)}
    upgraded = {"upgraded_after": opening.upgraded_after} if opening.upgraded_after else {}
    return json.dumps(head | {"grid": grid_code(opening.grid), "seed": opening.seed} | upgraded)


def read_opening(path: str, line: str) -> Opening:
    head = json.loads(line)
    if head["format"] > FORMAT:
        raise StoreError("file-newer", path=path, version=head["format"], known=FORMAT)
    players = checked_names(head["players"])
    grid, upgraded_after = grid_for(len(players), head["grid"]), int(head.get("upgraded_after", 0))
    return Opening(str(head["key"]), players, _box(head), grid, head["seed"], head["format"], upgraded_after)


def write_event(event: Event, players: tuple[str, ...]) -> str:
    fields = _fields(event, players)
    if isinstance(event, SeatEvent):
        fields |= {"seat": event.seat, "id": event.request}
    return json.dumps({name: value for name, value in fields.items() if value is not None or name == "seed"})


def _fields(event: Event, players: tuple[str, ...]) -> _Json:
    match event:
        case Listen(address, port, hints):
            return {"do": "listen", "address": address, "port": port, "hints": hints}
        case Close():
            return {"do": "close"}
        case Claim(secret):
            return {"do": "claim", "secret": secret}
        case Enter():
            return {
                "do": "enter",
                "fact": event.fact,
                "before": event.before,
                "corrects": event.corrects or None,
                "inserts": event.inserts or None,
                "line": event.entry and spell(event.entry, players, saved=True),
                "answer": event.answer,
                "answerer": event.answerer,
                "entry": event.number,
                "shifts": event.shifts,
            }
        case Read(stamp):
            return {"do": "read", "stamp": stamp}
        case ChangeBox(box):
            return {"do": "box", **_box_fields(box)}
        case Reseat(names, seats):
            return {"do": "players", "players": names, "seats": seats}
        case Rematch(grid, seed, pass_start):
            return {"do": "rematch", "grid": grid_code(grid), "seed": seed, "next": pass_start or None}
    return {"do": next(name for name, kind in _BARE.items() if isinstance(event, kind))}


def read_event(line: str, players: tuple[str, ...]) -> Event:
    fields = json.loads(line)
    match fields["do"]:
        case "listen":
            return Listen(str(fields["address"]), int(fields["port"]), bool(fields["hints"]))
        case "close":
            return Close()
    seat = range(len(players)).index(fields["seat"])
    return replace(_seat_event(fields, Game(players, seat, Box())), seat=seat, request=fields.get("id"))


def _seat_event(fields: _Json, game: Game) -> SeatEvent:
    match fields["do"]:
        case "claim":
            return Claim(str(fields["secret"]))
        case "enter":
            entry = read_saved(fields["line"], game) if "line" in fields else None
            if not isinstance(entry, Entry | None):
                raise ValueError
            return Enter(
                fact=int(fields["fact"]),
                entry=entry,
                before=fields.get("before"),
                corrects="corrects" in fields,
                inserts="inserts" in fields,
                answerer=fields.get("answerer"),
                number=fields.get("entry"),
                shifts=(int(fields["shifts"][0]), int(fields["shifts"][1])) if "shifts" in fields else None,
                answer=fields.get("answer"),
            )
        case "read":
            return Read(int(fields["stamp"]))
        case "box":
            return ChangeBox(_box(fields))
        case "players":
            return Reseat(checked_names(fields["players"]), tuple(fields["seats"]))
        case "rematch":
            return Rematch(grid_for(len(game.players), fields["grid"]), fields["seed"], bool(fields.get("next")))
    return _BARE[fields["do"]]()


def _box_fields(box: Box) -> _Json:
    return {"box": share_code(box), "demo": box.demo}


def _box(fields: _Json) -> Box:
    return replace(box_from_code(fields["box"]), demo=bool(fields["demo"]))
