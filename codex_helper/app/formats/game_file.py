"""A saved game's format: a header, then every entry and correction in the order in which they were typed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, NamedTuple

from ...game import entries as e
from ...game.box import Box
from ...game.errors import Invalid, Refusal, StoreError, damaged
from ...game.grid import Grid
from ...game.gridcode import grid_code, grid_for
from ...game.log import Change, Correction, Log
from ...game.mode import AT_TABLE, LESSON, PRACTICE, Mode
from ...game.questions import TOKENS
from ...game.seating import Game
from ...lines.boxes import checked_objects
from ...lines.colours import checked_colours
from ...lines.commands import Command
from ...lines.context import Context
from ...lines.names import checked_names
from ...lines.reader import read_line
from ...lines.spelling import spell
from ...lines.vocabulary import LEVELS, choose, choose_level
from ..storage import GameFile
from .fields import Fields, read_fields, texts, write_fields

FORMAT = 3  # a file has the lowest that can hold what is in it
MAX_BYTES = 500_000

_RULE = "---"
_KEYS = ("players", "me", "colours", "objects", "demo", "grid", "practice", "tutorial", "table", "link", "level")
_UNSEEN = re.compile(r"unseen ([1-9]|[12][0-9]|30)")
_FORMAT = re.compile(r"^ *format *: *(\d) *$", re.MULTILINE)


class PracticeDeal(NamedTuple):
    level: str
    seed: int
    pile: tuple[int, ...]  # the thirty tokens in the order in which they were dealt


class SeatKey(NamedTuple):
    url: str
    secret: str


class Header(NamedTuple):
    game: Game
    grid: Grid | None = None
    practice: PracticeDeal | None = None
    tutorial: bool = False
    table: str | None = None  # tells which game of which linked table these notes are from
    seat_key: SeatKey | None = None  # for as long as they follow that table

    @property
    def mode(self) -> Mode:
        return LESSON if self.tutorial else PRACTICE if self.practice else AT_TABLE

    @property
    def format(self) -> int:
        return 3 if self.game.level else 2 if self.tutorial or self.table or self.seat_key else 1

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
        later = {"tutorial": self.tutorial, "table": self.table, "link": self.seat_key and self.seat_key._asdict()}
        later = {key: value for key, value in (later | {"level": game.level}).items() if value}
        return f"{write_fields(fields | later, self.format)}{_RULE}\n"


def game_text(header: Header, entries: Iterable[e.Entry] = ()) -> str:
    entries = list(entries)
    head = _at_least(max(map(_format_of, entries), default=1), header.text())
    return head + "".join(spell(entry, header.game.players, saved=True) + "\n" for entry in entries)


def read_saved(text: str, game: Game) -> Change | None:
    line = read_line(text, Context(game, followed=True, saved=True))
    if isinstance(line, Command):
        raise Invalid("not-an-entry")
    return line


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
    return PracticeDeal(choose(value["level"], LEVELS), int(value["seed"]), tuple(map(int, value["pile"])))


def split_header(path: str, lines: list[str]) -> tuple[Header, int]:
    """The header, and how many lines it takes."""
    done = next((number for number, line in enumerate(lines, 1) if line.strip() == _RULE), 0)
    fields = read_fields(path, lines[: done - 1], _KEYS, FORMAT)
    players = fields.get("players", lambda names: checked_names(texts(names)))
    practice = fields.optional("practice", _practice, None)

    def read_grid(code: Any) -> Grid:
        return grid_for(len(players), code)

    header = Header(
        Game(players, fields.get("me", players.index), read_box(fields), fields.optional("level", choose_level, None)),
        fields.get("grid", read_grid) if practice else fields.optional("grid", read_grid, None),
        practice,
        fields.optional("tutorial", _flag, False),
        fields.optional("table", lambda name: texts([name])[0], None),
        fields.optional("link", lambda key: SeatKey(*texts([key["url"], key["secret"]])), None),
    )
    if not done:
        raise damaged(path, len(lines), Invalid("field-missing", field=_RULE))
    return header, done


class Record:
    """A game that lives in memory only."""

    file: GameFile | None = None

    def __init__(self, header: Header) -> None:
        self.header = header
        self.log = Log()
        self.unseen: list[int] = []  # in practice: the tokens that left computer players' hands out of my sight

    def refresh(self) -> bool:
        """Catches up with other writers, and says whether there was anything new."""
        return False

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        with self.file.locked() if self.file else nullcontext():
            yield

    def append(self, changes: Sequence[Change], unseen: Sequence[int] = ()) -> None:
        for change in changes:
            self.log.apply(change)
        self.unseen += unseen

    def change_header(self, header: Header, seats: Sequence[int] | None = None) -> None:
        """With `seats` the players change too: seat `n` becomes `seats[n]`."""
        self.header = header
        if seats:
            self.log.reseat(seats)


class SavedGame(Record):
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
            Record.__init__(self, header)
        if lines[-1].strip():  # `saw 1` may be what is left of `saw 12`
            raise damaged(path, len(lines), Invalid("line-cut-off"))
        read: dict[str, Change | None] = {}  # a long game repeats its lines
        for number, line in enumerate(lines[done:], done + 1):
            try:
                if unseen := _UNSEEN.fullmatch(line):
                    self.unseen.append(int(unseen[1]))
                elif (
                    change := read[line] if line in read else read.setdefault(line, read_saved(line, self.header.game))
                ):
                    self.log.apply(change)
            except Refusal as why:
                raise damaged(path, number, why) from None
        self.text = text
        return True

    def append(self, changes: Sequence[Change], unseen: Sequence[int] = ()) -> None:
        players = self.header.game.players
        spelled = [spell(change, players, saved=True) for change in changes]
        for line in spelled:  # taps make entries without the grammar, and one that it refuses would damage the file
            read_saved(line, self.header.game)
        lines = [*(f"unseen {token}" for token in unseen), *spelled]
        text = _at_least(max(map(_format_of, changes), default=1), self.text)
        self.write(text + "".join(line + "\n" for line in lines))
        super().append(changes, unseen)

    def change_header(self, header: Header, seats: Sequence[int] | None = None) -> None:
        """Leaves comments, and every line that it does not touch, as they are."""
        lines, old = self.text.split("\n"), self.header
        end = [line.strip() for line in lines].index(_RULE)
        was, now = (set(each.text().split("\n")[1:]) for each in (old, header))
        stale = {line.partition(":")[0] for line in was ^ now}
        kept = [line for line in lines[:end] if line.partition(":")[0].strip() not in stale]
        fresh = [line for line in header.text().split("\n")[1:] if line not in was]
        body = (
            [_reseated(line, old.game, header.game, seats) for line in lines[end + 1 :]] if seats else lines[end + 1 :]
        )
        self.write(_at_least(header.format, "\n".join([*kept, *fresh, _RULE, *body])))
        super().change_header(header, seats)

    def write(self, text: str) -> None:
        if len(text.encode()) > MAX_BYTES:
            raise StoreError("game-full", limit=MAX_BYTES // 1000)
        self.file.write(text)
        self.text = text


def _format_of(change: Change) -> int:
    entry = change.entry if isinstance(change, Correction) else change
    if isinstance(entry, e.Strike) and len(entry.tokens) > 1:
        return 3
    return 2 if entry is not None and getattr(e.unforced(entry), "untaken", False) else 1


def _at_least(version: int, text: str) -> str:
    return _FORMAT.sub(lambda found: found[0] if int(found[1]) >= version else f"format: {version}", text, 1)


def _reseated(line: str, old: Game, new: Game, seats: Sequence[int]) -> str:
    change = None if _UNSEEN.fullmatch(line) else read_saved(line, old)
    entry = change.entry if isinstance(change, Correction) else change
    if change is None or entry is None or not hasattr(e.unforced(entry), "player"):
        return line
    entry = e.reseated(entry, seats)
    _, mark, comment = line.partition("#")
    spelled = spell(change._replace(entry=entry) if isinstance(change, Correction) else entry, new.players, saved=True)
    return f"{spelled}  {mark}{comment}".rstrip()
