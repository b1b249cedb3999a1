"""A saved game: a header, then every entry and correction in the order in which they were typed."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ..game.box import Box
from ..game.errors import Invalid, Refusal
from ..game.grid import Grid
from ..game.gridcode import grid_code, grid_for
from ..game.log import Change, Log
from ..game.players import Game
from ..game.questions import TOKENS
from ..lines.boxes import checked_objects
from ..lines.colours import checked_colours
from ..lines.context import Command, Context
from ..lines.names import checked_names
from ..lines.reader import read_line
from ..lines.spelling import spell
from ..lines.vocabulary import LEVELS, choose
from .fields import read_fields, texts, write_fields
from .files import StoreError, damaged, locked, read_text, write_text

MAX_BYTES = 500_000
SUFFIX = ".txt"

_RULE = "---"
_KEYS = ("players", "me", "colours", "objects", "demo", "grid", "practice")
_UNSEEN = re.compile(r"unseen ([1-9]|[12][0-9]|30)")


class Practice(NamedTuple):
    level: str
    seed: int
    pile: tuple[int, ...]  # the thirty tokens in the order in which they were dealt


class Header(NamedTuple):
    game: Game
    grid: Grid | None = None
    practice: Practice | None = None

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
        return f"{write_fields(fields)}{_RULE}\n"


def _practice(value: Any) -> Practice:
    if sorted(value["pile"]) != list(TOKENS):
        raise ValueError
    return Practice(choose(value["level"], LEVELS), int(value["seed"]), tuple(map(int, value["pile"])))


def _read_header(path: Path, lines: list[str]) -> Header:
    fields = read_fields(path, lines, _KEYS)
    players = fields.get("players", lambda names: checked_names(texts(names)))
    box = Box(
        colours=fields.optional("colours", lambda names: checked_colours(texts(names)), None),
        objects=fields.get("objects", lambda names: checked_objects(texts(names))),
        demo=fields.get("demo", lambda flag: bool((False, True).index(flag))),
    )
    practice = fields.optional("practice", _practice, None)

    def read_grid(code: Any) -> Grid:
        return grid_for(len(players), code)

    grid = fields.get("grid", read_grid) if practice else fields.optional("grid", read_grid, None)
    return Header(Game(players, fields.get("me", players.index), box), grid, practice)


class Record:
    """A game that lives in memory only."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self.log = Log()
        self.unseen: list[int] = []  # in practice: the tokens that left computer players' hands out of my sight

    def refresh(self) -> bool:
        """Catches up with other writers, and says whether there was anything new."""
        return False

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        yield

    def append(self, changes: Iterable[Change], unseen: Iterable[int] = ()) -> None:
        for change in changes:
            self.log.apply(change)
        self.unseen += unseen


class SavedGame(Record):
    def __init__(self, path: Path) -> None:
        self.path = path
        self._text = ""
        self.refresh()

    def refresh(self) -> bool:
        text = read_text(self.path, MAX_BYTES)
        if text is None:
            raise StoreError("game-gone", path=self.path)
        if text and text == self._text:
            return False
        # Forgotten first, so that a failure half way makes the next attempt start over.
        known, self._text = self._text, ""
        lines = text.split("\n")
        if known and text.startswith(known):
            done = known.count("\n")
        else:
            done = next((number for number, line in enumerate(lines, 1) if line.strip() == _RULE), 0)
            header = _read_header(self.path, lines[: done - 1])
            if not done:
                raise damaged(self.path, len(lines), Invalid("field-missing", field=_RULE))
            Record.__init__(self, header)
        if lines[-1].strip():  # `saw 1` may be what is left of `saw 12`
            raise damaged(self.path, len(lines), Invalid("line-cut-off"))
        for number, line in enumerate(lines[done:], done + 1):
            try:
                self._read(line)
            except Refusal as why:
                raise damaged(self.path, number, why) from None
        self._text = text
        return True

    def _read(self, text: str) -> None:
        if unseen := _UNSEEN.fullmatch(text):
            self.unseen.append(int(unseen[1]))
            return
        line = read_line(text, Context(self.header.game, followed=True))
        if isinstance(line, Command):
            raise Invalid("not-an-entry")
        if line is not None:
            self.log.apply(line)

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        with locked(self.path.parent):
            yield

    def append(self, changes: Iterable[Change], unseen: Iterable[int] = ()) -> None:
        changes, unseen = list(changes), list(unseen)
        lines = [*(f"unseen {token}" for token in unseen), *(spell(c, self.header.game.players) for c in changes)]
        self._write(self._text + "".join(line + "\n" for line in lines))
        super().append(changes, unseen)

    def change_box(self, change: Callable[[Box], Box]) -> None:
        """Changes the game's own colours and objects, leaving every other line as it is."""
        with self.exclusively():
            self.refresh()
            game = self.header.game
            box = change(game.box)
            copy = replace(game.box, colours=box.colours, objects=box.objects)
            header = self.header._replace(game=replace(game, box=copy))
            lines, stale = self._text.split("\n"), ("colours", "objects")
            end = [line.strip() for line in lines].index(_RULE)
            kept = [line for line in lines[:end] if line.partition(":")[0].strip() not in stale]
            fresh = [line for line in header.text().split("\n") if line.startswith(stale)]
            self._write("\n".join([*kept, *fresh, *lines[end:]]))
            self.header = header

    def _write(self, text: str) -> None:
        if len(text.encode()) > MAX_BYTES:
            raise StoreError("game-full", limit=MAX_BYTES // 1000)
        write_text(self.path, text)
        self._text = text
