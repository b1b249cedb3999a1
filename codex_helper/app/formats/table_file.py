"""A linked table's file: its opening, then one event a line, each a JSON object. See docs/reference/files.md."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ...game.box import Box
from ...game.choosing import WAYS, GridChoice, Laid, Way
from ...game.entries import Entry
from ...game.errors import Invalid, Refusal, StoreError, damaged
from ...game.grid import Grid, square_at
from ...game.gridcode import grid_code, grid_for
from ...game.laying import cell_named
from ...game.questions import Response
from ...game.seating import LEVELS, Game, Level
from ...lines.boxes import box_from_code, share_code
from ...lines.names import checked_names
from ...lines.spelling import spell
from .fields import read_json
from .game_file import read_saved

FORMAT = 4
KEYBOARD = -1  # in place of a seat, for what the host types

_Json = dict[str, Any]


class Opening(NamedTuple):
    """The first line of a table's file: how the table began."""

    key: str
    players: tuple[str, ...]
    box: Box
    grid: Grid
    seed: int | None  # None for the grid of a setup that was waiting
    format: int = FORMAT
    upgraded_after: int = 0  # how many events were made under format 1, which kept no notices
    hosts_box: bool = True  # it began with the host's own box, so its corrections go there too
    id: str = ""  # it stays when the key changes. Before format 4 it was the key's digest


@dataclass(frozen=True)
class Listen:
    """The host has started to serve the table. With `hints`, anyone may choose `coach`."""

    address: str
    port: int
    hints: bool


@dataclass(frozen=True)
class Close:
    """The table takes no more claims."""


@dataclass(frozen=True)
class FreeAll:
    """Every seat is opened to a new claim, including the seats of those who sit out."""


@dataclass(frozen=True, kw_only=True)
class SeatEvent:
    """An event of one seat, or of the host's keyboard."""

    seat: int = 0
    request: str | None = None  # a digest of its id


@dataclass(frozen=True)
class Claim(SeatEvent):
    secret: str  # its digest


class Free(SeatEvent):
    """The seat is taken from its holder, and opened to a new claim."""


@dataclass(frozen=True)
class Enter(SeatEvent):
    """A seat enters, repeats, corrects or drops a fact."""

    fact: int | None  # None for a new one, until the table has numbered it
    entry: Entry | None = None  # None drops the fact
    before: int | None = None  # the fact that a new one precedes
    corrects: bool = False
    inserts: bool = False
    answerer: int | None = None  # of an overheard question
    shifts: tuple[int, int] | None = None  # a pick-up that turns out to be earlier, and the fact that it precedes
    number: int | None = None  # where its author entered it; none for a correction
    answer: Response | None = None


@dataclass(frozen=True)
class Together(SeatEvent):
    """A seat enters or corrects several facts, as one change."""

    words: tuple[Enter, ...]


class Undo(SeatEvent):
    pass


class Redo(SeatEvent):
    pass


@dataclass(frozen=True)
class ChangeBox(SeatEvent):
    box: Box


@dataclass(frozen=True)
class Reseat(SeatEvent):
    """The players get other names or another turn order."""

    players: tuple[str, ...]
    seats: tuple[int, ...]  # seat `n` becomes `seats[n]`
    with_tiles: bool = True  # before format 4, the tiles stayed with the seats' numbers


@dataclass(frozen=True)
class Read(SeatEvent):
    """The seat has been shown its notices up to this stamp."""

    stamp: int


@dataclass(frozen=True)
class SetLevel(SeatEvent):
    player: int
    level: Level


class UseHint(SeatEvent):
    pass


class ChooseQuick(SeatEvent):
    """The table chooses quick notes for this game."""


@dataclass(frozen=True)
class Rematch(SeatEvent):
    """The next game begins."""

    grid: Grid
    seed: int | None
    pass_start: bool
    players: tuple[str, ...] = ()  # none if they stay the same
    game: str = ""  # its identity. Before format 4 that was the table's, with a count


@dataclass(frozen=True)
class Reopen(SeatEvent):
    """The table goes back to the game before."""

    returns: bool = False  # to the game that the last `reopen` left


class Acknowledge(SeatEvent):
    """A request was carried out that left no other event, so a retry must not carry it out again."""


@dataclass(frozen=True)
class Vacate(SeatEvent):
    """The holder gives up the seat, and the entries that depend on who held it are withdrawn."""

    whole: bool = True  # back to the seat's last `free`, and not only to its last claim
    level: Level | None = None  # what the seat goes back to


@dataclass(frozen=True)
class ChooseGrid(SeatEvent):
    way: Way
    seed: int | None
    grid: Grid | None  # if the helper drew it


@dataclass(frozen=True)
class Lay(SeatEvent):
    tiles: tuple[Laid, ...]
    rolled: bool  # the helper chose them


class Unlay(SeatEvent):
    """The last turn at laying the grid is taken back."""


Event = Listen | Close | FreeAll | SeatEvent

_BARE: dict[str, type[SeatEvent]] = {
    "free": Free, "undo": Undo, "redo": Redo, "hint": UseHint, "quick": ChooseQuick,
    "done": Acknowledge, "unlay": Unlay,
}  # fmt: skip
_BY_KEYBOARD = (Rematch, Reopen, ChooseGrid, Lay, Unlay, SetLevel, ChangeBox)


@contextmanager
def reading(path: str, number: int) -> Iterator[None]:
    """Report whatever goes wrong in the block as damage to the file, at that line."""
    try:
        yield
    except StoreError:
        raise
    except Refusal as why:
        raise damaged(path, number, why) from None
    except (ValueError, TypeError, LookupError, AttributeError):
        raise (
            StoreError("no-table", path=path) if number == 1 else damaged(path, number, Invalid("no-event"))
        ) from None


def write_opening(opening: Opening) -> str:
    head = {
        "format": FORMAT,
        "id": opening.id,
        "key": opening.key,
        "players": opening.players,
        **_box_fields(opening.box),
    }
    upgraded = {"upgraded_after": opening.upgraded_after} if opening.upgraded_after else {}
    rest = {"hosts_box": opening.hosts_box, "grid": grid_code(opening.grid), "seed": opening.seed}
    return json.dumps(head | rest | upgraded)


def read_opening(path: str, line: str) -> Opening:
    head = read_json(line)
    if head["format"] > FORMAT:
        raise StoreError("file-newer", path=path, version=head["format"], known=FORMAT)
    players = checked_names(head["players"])
    grid, upgraded_after = grid_for(len(players), head["grid"]), int(head.get("upgraded_after", 0))
    hosts_box = bool(head.get("hosts_box", True)) and not head["demo"]
    opening = Opening(str(head["key"]), players, _box(head), grid, _seed(head), head["format"], upgraded_after)
    return opening._replace(hosts_box=hosts_box, id=str(head.get("id", "")))


def write_event(event: Event, players: tuple[str, ...]) -> str:
    fields = _fields(event, players)
    if isinstance(event, SeatEvent):
        fields |= {"seat": None if event.seat == KEYBOARD else event.seat, "id": event.request}
    return json.dumps(_given(fields))


def _given(fields: _Json) -> _Json:
    return {name: value for name, value in fields.items() if value is not None or name == "seed"}


def _fields(event: Event, players: tuple[str, ...]) -> _Json:
    match event:
        case Listen(address, port, hints):
            return {"do": "listen", "address": address, "port": port, "hints": hints}
        case Close():
            return {"do": "close"}
        case FreeAll():
            return {"do": "free_all"}
        case Claim(secret):
            return {"do": "claim", "secret": secret}
        case Vacate(whole, level):
            return {"do": "vacate", "whole": whole or None, "level": level}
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
        case Together(words):
            return {"do": "together", "words": [_given(_fields(word, players)) for word in words]}
        case Read(stamp):
            return {"do": "read", "stamp": stamp}
        case SetLevel(player, level):
            return {"do": "level", "player": player, "level": level}
        case ChangeBox(box):
            return {"do": "box", **_box_fields(box)}
        case Reseat(names, seats, with_tiles):
            return {"do": "players", "players": names, "seats": seats, "tiles": with_tiles or None}
        case Rematch(grid, seed, pass_start, names, game):
            fields: _Json = {"do": "rematch", "grid": grid_code(grid), "seed": seed}
            return fields | {"next": pass_start or None, "players": names or None, "game": game or None}
        case Reopen(returns):
            return {"do": "reopen", "returns": returns or None}
        case ChooseGrid(way, seed, drawn):
            return {"do": "setup", "way": way, "seed": seed, "grid": drawn and grid_code(drawn)}
        case Lay(tiles, rolled):
            return {"do": "lay", "tiles": _spelled(tiles), "auto": rolled or None}
    return {"do": next(name for name, kind in _BARE.items() if isinstance(event, kind))}


def read_event(line: str, players: tuple[str, ...]) -> Event:
    fields = read_json(line)
    match fields["do"]:
        case "listen":
            return Listen(str(fields["address"]), int(fields["port"]), bool(fields["hints"]))
        case "close":
            return Close()
        case "free_all":
            return FreeAll()
    seat = range(len(players)).index(fields["seat"]) if "seat" in fields else KEYBOARD
    event = _seat_event(fields, Game(players, seat, Box()))
    if seat == KEYBOARD and not isinstance(event, _BY_KEYBOARD):
        raise ValueError
    return replace(event, seat=seat, request=fields.get("id"))


def _level(fields: _Json) -> Level:
    """Return the event's level. An unknown one raises `ValueError`, as any damaged field does."""
    return LEVELS[LEVELS.index(fields["level"])]


def _seat_event(fields: _Json, game: Game) -> SeatEvent:
    match fields["do"]:
        case "claim":
            return Claim(str(fields["secret"]))
        case "vacate":
            return Vacate("whole" in fields, _level(fields) if "level" in fields else None)
        case "enter":
            return _enter(fields, game)
        case "together":
            return Together(tuple(_enter(word, game) for word in fields["words"]))
        case "read":
            return Read(int(fields["stamp"]))
        case "level":
            return SetLevel(range(len(game.players)).index(fields["player"]), _level(fields))
        case "box":
            return ChangeBox(_box(fields))
        case "players":
            return Reseat(checked_names(fields["players"]), tuple(fields["seats"]), "tiles" in fields)
        case "rematch":
            names = checked_names(fields["players"]) if "players" in fields else ()
            grid = grid_for(len(names or game.players), fields["grid"])
            return Rematch(grid, _seed(fields), bool(fields.get("next")), names, str(fields.get("game", "")))
        case "reopen":
            return Reopen("returns" in fields)
        case "setup":
            return ChooseGrid(_way(fields), _seed(fields), _drawn(fields, len(game.players)))
        case "lay":
            return Lay(_laid(fields), "auto" in fields)
    return _BARE[fields["do"]]()


def _enter(fields: _Json, game: Game) -> Enter:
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


def write_choice(choice: GridChoice) -> _Json:
    """Return a grid's choice as JSON, for a joined terminal to draw the setup from, or to save it half laid."""
    fields = {"way": choice.way, "seed": choice.seed, "grid": choice.drawn and grid_code(choice.drawn)}
    return fields | {"tiles": _spelled(choice.laid), **_box_fields(choice.box)}


def read_choice(fields: Mapping[str, Any], players: int) -> GridChoice:
    way = fields["way"] and _way(fields)
    return GridChoice(way, players, _box(fields), _seed(fields), _drawn(fields, players), _laid(fields))


def _way(fields: Mapping[str, Any]) -> Way:
    return WAYS[WAYS.index(fields["way"])]


def _seed(fields: Mapping[str, Any]) -> int | None:
    return None if fields["seed"] is None else int(fields["seed"])


def _drawn(fields: Mapping[str, Any], players: int) -> Grid | None:
    return grid_for(players, fields["grid"]) if fields.get("grid") else None


def _spelled(tiles: tuple[Laid, ...]) -> list[str]:
    return [f"{tile} {square_at(*cell)}" for tile, cell in tiles]


def _laid(fields: Mapping[str, Any]) -> tuple[Laid, ...]:
    return tuple((tile, cell_named(square)) for tile, square in map(str.split, fields["tiles"]))


def _box_fields(box: Box) -> _Json:
    return {"box": share_code(box), "demo": box.demo}


def _box(fields: Mapping[str, Any]) -> Box:
    return replace(box_from_code(fields["box"]), demo=bool(fields["demo"]))
