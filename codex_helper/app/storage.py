"""What the application needs of a disk and of a host. The platform hands both in."""

import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import count
from typing import Any, NamedTuple, Protocol, TypeVar

from ..game.box import Box
from ..game.grid import Grid
from ..game.seating import Level
from ..lines.names import name_words
from ..lines.words import fold
from .views import Result, Settings, SetupView

T = TypeVar("T")
KeepPicture = Callable[[str, SetupView | None], None]  # without a setup, it only checks the path


def stems(about: Sequence[str], name: str = "") -> Iterator[str]:
    """Yield names to try in turn for a new file: the `name` that it had elsewhere, or today and what it is `about`."""
    words = re.findall("[a-z0-9]+", fold(name)[:90]) or [
        time.strftime("%Y-%m-%d"),
        *re.findall("[a-z0-9]+", "-".join(fold(word)[:12] for word in about)),
    ]
    return ("-".join(words) + (f"-{number}" if number > 1 else "") for number in count(1))


class File(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def path(self) -> str:
        """Return where the file is, as messages show it."""

    def read(self) -> str: ...


class GameFile(File, Protocol):
    def locked(self) -> AbstractContextManager[None]:
        """Keep other writers away for the length of the block."""

    def write(self, text: str) -> None:
        """Replace the text, either whole or not at all."""


class TableFile(File, Protocol):
    """A table's file of events. A last line that was cut short is left out when it is read."""

    def unhosted(self) -> AbstractContextManager[None]:
        """Keep hosts away from the table for the length of the block. Refuse if one has it."""

    def append(self, line: str) -> None:
        """Add a line, which is on disk when this returns."""

    def write(self, text: str) -> None:
        """Replace the text, either whole or not at all."""


class PendingSetup(NamedTuple):
    """The last setup, until a game begins from it."""

    players: tuple[str, ...]
    grid: Grid
    named: bool

    def is_for(self, players: tuple[str, ...]) -> bool:
        """Return whether the setup has these players in this order, or just as many if it has no names."""
        if not self.named:
            return len(players) == len(self.players)
        return list(map(name_words, players)) == list(map(name_words, self.players))


class Storage(Protocol):
    """The place where games, tables, the box and the settings are saved: a disk, or a browser."""

    @property
    def is_computer(self) -> bool:
        """Return whether it keeps tables and settings too, which a phone does not."""

    def games(self) -> Sequence[GameFile]:
        """Return the saved games, the one played last first."""

    def current(self) -> GameFile | None: ...

    def make_current(self, game: GameFile | None) -> None: ...

    def create(self, about: Sequence[str], text: str, name: str = "", last: bool = False) -> GameFile:
        """Save a game under a name that `stems` gives. It is listed first, or with `last` behind the others."""

    def export(self, name: str, text: str) -> str:
        """Write a file to take elsewhere, and return its path."""

    def outside(self, path: str) -> GameFile | None:
        """Return the file at that path, which may be anywhere, or None if there is none."""

    def set_aside(self, game: GameFile) -> str:
        """Move a game to the removed ones, and return its new path."""

    def removed(self) -> Sequence[GameFile]:
        """Return the games that were set aside."""

    def bring_back(self, game: GameFile) -> None: ...

    def games_since_backup(self) -> int | None:
        """Return how many real games a browser could lose. None on a computer, and once a backup is declined."""

    def set_games_since_backup(self, count: int | None) -> None: ...

    def load_box(self) -> Box: ...

    def change_box(self, change: Callable[[Box], Box]) -> tuple[Box, str | None]:
        """Apply the change to the saved box. Return the new box, and where a hand-edited file was copied to."""

    def box_is_newer(self, game: GameFile) -> bool:
        """Return whether the box was saved no earlier than that game."""

    def load_settings(self) -> Settings: ...

    def chosen_settings(self) -> dict[str, str]:
        """Return the settings that were chosen here, also if that was the default."""

    def change_setting(self, name: str, value: str) -> tuple[Settings, str | None]:
        """Save one setting. Return all the settings, and where a hand-edited file was copied to."""

    def pending_setup(self) -> PendingSetup | None: ...

    def keep_setup(self, setup: PendingSetup | None) -> None: ...

    def unfinished(self, kind: str, read: Callable[[Any], T]) -> T | None:
        """Return what `read` makes of the work of that kind that a terminal left half done."""

    def keep_unfinished(self, kind: str, work: object | None) -> None: ...

    def tables(self) -> Sequence[TableFile]:
        """Return the saved tables, the one played last first."""

    def create_table(self, about: Sequence[str], text: str, name: str = "", last: bool = False) -> TableFile: ...

    def outside_table(self, path: str) -> TableFile | None:
        """Return the table's file at that path, which may be anywhere, or None if there is none."""

    def make_latest(self, table: TableFile) -> None:
        """Put the table first in `tables`."""

    def setup_is_newer(self, table: TableFile) -> bool:
        """Return whether the pending setup was saved no earlier than that table."""


class SeatCopy(NamedTuple):
    """All that the host tells a terminal seat."""

    text: str  # its notes, as a saved game
    seated: list[int]
    hints: bool
    retract: list[int]
    news: list[str]  # in the seat's language, oldest first
    stamp: int | None
    notices: Sequence[str]  # those that are unread
    corrected: Sequence[tuple[int, str]]  # each corrected entry's number, and who corrected it
    setup: Mapping[str, Any]  # how the grid comes about
    games: Sequence[Result]
    sits_out: bool
    levels: Sequence[Level]
    offers_level: bool
    sources: Sequence[tuple[int, int, bool]]  # each entry's number, with its `Source`
    undo: Sequence[str]  # what `undo` would do, as sentences
    undo_is_latest: bool
    undo_takes_grid: bool


class Host(Protocol):
    """A joined terminal's connection to its host. Its methods raise a refusal while the host is away."""

    def fetch(self, mask: str, afresh: bool = False) -> SeatCopy:
        """Return the seat's notes and all that goes with them. Unless `afresh`, the last copy received may do."""

    def earlier_game(self, number: int) -> str:
        """Return my notes of the table's game with that number, as the text of a saved game."""

    def send(self, line: str, mask: str, asking: bool, stamp: int | None = None) -> Mapping[str, object]:
        """Have the host carry out a line that was begun on the view of `stamp`, and return its JSON reply."""
