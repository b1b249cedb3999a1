"""A saved game's format: a header, then every entry and correction in the order in which they were typed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from ...game import entries as e
from ...game.box import Box
from ...game.errors import Invalid, Refusal, StoreError, damaged
from ...game.grid import Grid
from ...game.gridcode import grid_code, grid_for
from ...game.log import Batch, Change, Correction, Log, parts_of, with_entry
from ...game.mode import AT_TABLE, LESSON, PRACTICE, Mode
from ...game.questions import TOKENS
from ...game.seating import Game, deduces_at
from ...lines.boxes import checked_objects
from ...lines.colours import checked_colours
from ...lines.commands import Command
from ...lines.context import Context
from ...lines.names import checked_names
from ...lines.reader import read_line
from ...lines.spelling import spell
from ...lines.vocabulary import STRENGTHS, choose, choose_level
from ..storage import GameFile
from .fields import Fields, read_fields, texts, write_fields

FORMAT = 4
MAX_BYTES = 500_000

_RULE = "---"
_JOINED = "+ "  # begins a line that is one change with the line before it
_MADE_UP = "old-"  # begins the identity of a game that an earlier release began
_KEYS = (
    *("players", "me", "colours", "objects", "demo", "grid", "practice"),
    *("tutorial", "table", "link", "level", "borrowed_box", "id", "began_in", "as_of"),
)
_UNSEEN = re.compile(r"unseen ([1-9]|[12][0-9]|30)")


class PracticeDeal(NamedTuple):
    """The opponents' strength and the deal of a practice game."""

    level: str
    seed: int
    pile: tuple[int, ...]  # the thirty tokens in the order in which they were dealt


class SeatKey(NamedTuple):
    """The link of a table, and the secret of a seat at it."""

    url: str
    secret: str


class AsOf(NamedTuple):
    """The view of a seat that its notes were copied from. They hold its entries, and not how those came about."""

    stamp: int
    entries: int


class Header(NamedTuple):
    """All that a saved game holds besides its changes."""

    game: Game
    grid: Grid | None = None
    practice: PracticeDeal | None = None
    tutorial: bool = False
    table: str | None = None  # tells which game of which linked table these notes are from
    seat_key: SeatKey | None = None  # for as long as they follow that table
    borrowed_box: bool = False  # a link's colours stand in for my own, so a change to them is this game's alone
    id: str = ""  # the same in every copy, whatever else changes
    began_in: tuple[int, ...] = ()  # each player's seat when the game began. Empty while the order is the same
    as_of: AsOf | None = None
    format: int = FORMAT  # as it was read. A change saves it in the newest

    @property
    def mode(self) -> Mode:
        return LESSON if self.tutorial else PRACTICE if self.practice else AT_TABLE

    @property
    def first_seats(self) -> tuple[int, ...]:
        """Return the seat in which each player began, which tells them apart through new names and orders."""
        return self.began_in or tuple(range(len(self.game.players)))

    def seats_since(self, first_seats: Sequence[int]) -> list[int]:
        """Return the seat that each player has now, given the `first_seats` of another moment or copy."""
        return [self.first_seats.index(seat) for seat in first_seats if seat in self.first_seats]

    @property
    def has_made_up_id(self) -> bool:
        """Return whether the id was made up for a file that had none, so that its copies may have got another."""
        return self.id.startswith(_MADE_UP)

    def reseated(self, players: tuple[str, ...], seats: Sequence[int]) -> "Header":
        """Return this header for other names and another turn order, in which seat `n` becomes `seats[n]`."""
        game = replace(self.game, players=players, me=seats[self.game.me])
        began_in = tuple(self.first_seats[seats.index(seat)] for seat in range(len(seats)))
        return self._replace(game=game, grid=self.grid and self.grid.reseated(seats), began_in=began_in)

    def text(self) -> str:
        game = self.game
        fields = {
            "players": game.players,
            "me": game.players[game.me],
            "colours": game.box.colours,
            "objects": game.box.objects,
            "demo": game.box.demo,
            "grid": self.grid and grid_code(self.grid),
            "practice": self.practice and self.practice._asdict(),
        }
        optional = {
            "tutorial": self.tutorial,
            "table": self.table,
            "link": self.seat_key and self.seat_key._asdict(),
            "level": game.level,
            "borrowed_box": self.borrowed_box,
            "id": self.id,
            "began_in": self.began_in if list(self.began_in) != sorted(self.began_in) else None,
            "as_of": self.as_of and self.as_of._asdict(),
        }
        later = {key: value for key, value in optional.items() if value}
        return f"{write_fields(fields | later, self.format)}{_RULE}\n"


def game_text(header: Header, changes: Iterable[Change] = ()) -> str:
    return header.text() + "".join(_spelled(change, header.game.players) + "\n" for change in changes)


def _spelled(change: Change, players: Sequence[str]) -> str:
    return f"\n{_JOINED}".join(spell(part, players, saved=True) for part in parts_of(change))


def _by_change(lines: Iterable[str]) -> list[str]:
    """Return the lines, with those of one batch joined into one text."""
    return re.split(f"\n(?!{re.escape(_JOINED)})", "\n".join(lines))


def _read_change(text: str, game: Game) -> Change | None:
    parts = [part for line in text.split(f"\n{_JOINED}") if (part := read_saved(line, game))]
    if len(parts) > 1 and any(isinstance(part, Correction) and part.verb not in ("fix", "drop") for part in parts):
        raise Invalid("not-an-entry")
    numbers = [part.number if isinstance(part, Correction) else 0 for part in parts]
    if any(0 < later >= earlier for earlier, later in pairwise(numbers)):
        raise Invalid("not-an-entry")
    return Batch(tuple(parts)) if len(parts) > 1 else next(iter(parts), None)


def read_saved(text: str, game: Game) -> e.Entry | Correction | None:
    """Parse one saved line. Return None for a blank line or a comment, and refuse a command."""
    line = read_line(text, Context(game, followed=True, saved=True))
    if isinstance(line, Command):
        raise Invalid("not-an-entry")
    return line


def _text(value: Any) -> str:
    return texts([value])[0]


def _flag(value: Any) -> bool:
    return bool((False, True).index(value))


def read_box(fields: Fields) -> Box:
    return Box(
        colours=fields.optional("colours", lambda names: checked_colours(texts(names)), None),
        objects=fields.get("objects", lambda names: checked_objects(texts(names))),
        demo=fields.get("demo", _flag),
    )


def _practice(value: Any) -> PracticeDeal:
    if sorted(value["pile"]) != list(TOKENS):
        raise ValueError
    return PracticeDeal(choose(value["level"], STRENGTHS), int(value["seed"]), tuple(map(int, value["pile"])))


def split_header(path: str, lines: list[str]) -> tuple[Header, int]:
    """Return the header at the top of these lines, and how many lines it takes."""
    done = next((number for number, line in enumerate(lines, 1) if line.strip() == _RULE), 0)
    fields = read_fields(path, lines[: done - 1], _KEYS, FORMAT)
    players = fields.get("players", lambda names: checked_names(texts(names)))
    practice = fields.optional("practice", _practice, None)

    def read_grid(code: Any) -> Grid:
        return grid_for(len(players), code)

    def read_order(seats: Any) -> tuple[int, ...]:
        if sorted(seats) != list(range(len(players))):
            raise ValueError
        return tuple(map(int, seats))

    header = Header(
        Game(players, fields.get("me", players.index), read_box(fields), fields.optional("level", choose_level, None)),
        fields.get("grid", read_grid) if practice else fields.optional("grid", read_grid, None),
        practice,
        fields.optional("tutorial", _flag, False),
        fields.optional("table", _text, None),
        fields.optional("link", lambda key: SeatKey(*texts([key["url"], key["secret"]])), None),
        fields.optional("borrowed_box", _flag, False),
        fields.optional("id", _text, ""),
        fields.optional("began_in", read_order, ()),
        fields.optional("as_of", lambda view: AsOf(int(view["stamp"]), int(view["entries"])), None),
        fields.version,
    )
    if not done:
        raise damaged(path, len(lines), Invalid("field-missing", field=_RULE))
    return header, done


def with_key(text: str, key: SeatKey | None) -> str:
    """Return a saved game with this seat's key, or with none. Its header is written anew, without comments."""
    lines = text.split("\n")
    header, done = split_header(key.url if key else "", lines)
    return header._replace(seat_key=key).text() + "\n".join(lines[done:])


def _made_up_id(name: str, text: str) -> str:
    """Return an identity for a file that has none. It is the same each time, until a change saves it."""
    from hashlib import sha256  # few games need it

    return _MADE_UP + sha256(f"{name}\n{text}".encode(errors="replace")).hexdigest()[:16]


class Record:
    """A game that lives in memory only."""

    file: GameFile | None = None

    def __init__(self, header: Header) -> None:
        self.header = header
        self.log = Log()
        self.unseen: list[int] = []  # in practice: the tokens that left computer players' hands out of my sight

    def refresh(self) -> bool:
        """Catch up with other writers, and return whether there was anything new."""
        return False

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        """Keep other writers away from the game's file, if it has one."""
        with self.file.locked() if self.file else nullcontext():
            yield

    def append(self, changes: Sequence[Change], unseen: Sequence[int] = ()) -> None:
        for change in changes:
            self.log.apply(change)
        self.unseen += unseen

    def change_header(self, header: Header, seats: Sequence[int] | None = None) -> None:
        """Replace the header. With `seats` the log's players move too: seat `n` becomes `seats[n]`."""
        self.header = header
        if seats:
            self.log.reseat(seats)


class SavedGame(Record):
    """A game in a file. Each change is written before it is applied in memory."""

    file: GameFile

    def __init__(self, file: GameFile) -> None:
        self.file = file
        self.text = ""
        self.refresh()

    def refresh(self) -> bool:
        text, path = self.file.read(), self.file.path
        if text and text == self.text:
            return False
        # Forgotten first, so that a failure half way makes the next attempt start over.
        known, self.text = self.text, ""
        lines = text.split("\n")
        if known and text.startswith(known):
            done = known.count("\n")
        else:
            header, done = split_header(path, lines)
            Record.__init__(self, header if header.id else header._replace(id=_made_up_id(self.file.name, text)))
        if lines[-1].strip():  # `saw 1` may be what is left of `saw 12`
            raise damaged(path, len(lines), Invalid("line-cut-off"))
        read: dict[str, Change | None] = {}  # a long game repeats its lines
        number = done + 1
        for line in _by_change(lines[done:]):
            try:
                if unseen := _UNSEEN.fullmatch(line):
                    self.unseen.append(int(unseen[1]))
                elif change := read[line] if line in read else read.setdefault(line, self._change_on(line)):
                    self.log.apply(change)
            except Refusal as why:
                raise damaged(path, number, why) from None
            number += 1 + line.count("\n")
        self.text = text
        return True

    def _change_on(self, line: str) -> Change | None:
        """Read one change. Before format 4 a mark did not say whether it was a hunch, so the game's level does."""
        change = _read_change(line, self.header.game)
        all_hunches = self.header.format < 4 and not deduces_at(self.header.game.level)
        return with_entry(change, e.as_hunch) if change and all_hunches else change

    def append(self, changes: Sequence[Change], unseen: Sequence[int] = ()) -> None:
        players = self.header.game.players
        spelled = [_spelled(change, players) for change in changes]
        for line in spelled:  # taps make entries without the grammar, and one that it refuses would damage the file
            _read_change(line, self.header.game)
        lines = [*(f"unseen {token}" for token in unseen), *spelled]
        header = self.header._replace(format=FORMAT)
        up_to_date = header == self.header and header.id in self.text
        text = self.text if up_to_date else self._rewritten(header)
        self.write(text + "".join(line + "\n" for line in lines))
        self.header = header
        super().append(changes, unseen)

    def change_header(self, header: Header, seats: Sequence[int] | None = None) -> None:
        header = header._replace(format=FORMAT)
        self.write(self._rewritten(header, seats))
        super().change_header(header, seats)

    def _rewritten(self, header: Header, seats: Sequence[int] | None = None) -> str:
        """Return the file's text under this header. Its comments stay."""
        lines = self.text.split("\n")
        end = [line.strip() for line in lines].index(_RULE)
        comments, body = [line + "\n" for line in lines[:end] if line.lstrip().startswith("#")], lines[end + 1 :]
        if seats or self.header.format < FORMAT:
            body = [self._respelled(line, header.game.players, seats) for line in _by_change(body)]
        return "".join(comments) + header.text() + "\n".join(body)

    def _respelled(self, line: str, players: tuple[str, ...], seats: Sequence[int] | None) -> str:
        if _UNSEEN.fullmatch(line) or (change := self._change_on(line)) is None:
            return line
        if seats:
            change = with_entry(change, lambda entry: e.reseated(entry, seats))
        if isinstance(change, Batch):
            return _spelled(change, players)
        entry = change.entry if isinstance(change, Correction) else change
        if entry is None or isinstance(entry, e.Note):  # a note holds no player, and its `#` begins no comment
            return line
        _, mark, comment = line.partition("#")
        return f"{spell(change, players, saved=True)}  {mark}{comment}".rstrip()

    def write(self, text: str) -> None:
        if len(text.encode()) > MAX_BYTES:
            raise StoreError("game-full", limit=MAX_BYTES // 1000)
        self.file.write(text)
        self.text = text
