"""What the application needs of a disk and of a host. Both are handed in."""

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
    """Names for a new file, to try in turn: the one that it had elsewhere, or today and what it is about."""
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
        """For messages."""

    def read(self) -> str: ...


class GameFile(File, Protocol):
    def locked(self) -> AbstractContextManager[None]: ...

    def write(self, text: str) -> None:
        """Whole or not at all."""


class TableFile(File, Protocol):
    """A last line that was cut short is left out when it is read."""

    def unhosted(self) -> AbstractContextManager[None]:
        """Keep hosts away from it. Refuses if one has it."""

    def append(self, line: str) -> None:
        """It is on disk when this returns."""

    def write(self, text: str) -> None:
        """Whole or not at all."""


class PendingSetup(NamedTuple):
    """The last setup, until a game begins from it."""

    players: tuple[str, ...]
    grid: Grid
    named: bool

    def is_for(self, players: tuple[str, ...]) -> bool:
        if not self.named:
            return len(players) == len(self.players)
        return list(map(name_words, players)) == list(map(name_words, self.players))


class Storage(Protocol):
    @property
    def is_computer(self) -> bool:
        """Say whether it keeps tables and settings too, which a phone does not."""

    def games(self) -> Sequence[GameFile]:
        """The one played last comes first."""

    def current(self) -> GameFile | None: ...

    def make_current(self, game: GameFile | None) -> None: ...

    def create(self, about: Sequence[str], text: str, name: str = "", last: bool = False) -> GameFile:
        """Save a game under a name that `stems` gives. It is listed first, or with `last` behind the others."""

    def export(self, name: str, text: str) -> str:
        """Writes a file to take elsewhere, and returns its path."""

    def outside(self, path: str) -> GameFile | None:
        """A file anywhere, if there is one."""

    def set_aside(self, game: GameFile) -> str:
        """Returns its new path."""

    def removed(self) -> Sequence[GameFile]:
        """Return the games that were set aside."""

    def bring_back(self, game: GameFile) -> None: ...

    def games_since_backup(self) -> int | None:
        """Return how many real games a browser could lose. None on a computer, and once a backup is declined."""

    def set_games_since_backup(self, count: int | None) -> None: ...

    def load_box(self) -> Box: ...

    def change_box(self, change: Callable[[Box], Box]) -> tuple[Box, str | None]:
        """Also returns where a hand-edited file was copied to."""

    def box_is_newer(self, game: GameFile) -> bool: ...

    def load_settings(self) -> Settings: ...

    def chosen_settings(self) -> dict[str, str]:
        """Return the settings that were chosen here, also if that was the default."""

    def change_setting(self, name: str, value: str) -> tuple[Settings, str | None]: ...

    def pending_setup(self) -> PendingSetup | None: ...

    def keep_setup(self, setup: PendingSetup | None) -> None: ...

    def unfinished(self, kind: str, read: Callable[[Any], T]) -> T | None:
        """Return what `read` makes of the work of that kind that a terminal left half done."""

    def keep_unfinished(self, kind: str, work: object | None) -> None: ...

    def tables(self) -> Sequence[TableFile]:
        """The one played last comes first."""

    def create_table(self, about: Sequence[str], text: str, name: str = "", last: bool = False) -> TableFile: ...

    def outside_table(self, path: str) -> TableFile | None:
        """A table's file anywhere, if there is one."""

    def make_latest(self, table: TableFile) -> None: ...

    def setup_is_newer(self, table: TableFile) -> bool: ...


class SeatCopy(NamedTuple):
    """All that the host tells a terminal seat."""

    text: str  # its notes, as a saved game
    seated: list[int]
    hints: bool
    retract: list[int]
    news: list[str]  # in the seat's language, oldest first
    stamp: int | None
    notices: Sequence[str]  # those that are unread
    corrected: Sequence[tuple[int, str]]  # which entries, and by whom
    setup: Mapping[str, Any]  # how the grid comes about
    games: Sequence[Result]
    sits_out: bool
    levels: Sequence[Level]
    offers_level: bool
    sources: Sequence[tuple[int, int, bool]]  # each entry's number, with its `Source`
    undo: Sequence[str]  # what it would do
    undo_is_latest: bool
    undo_takes_grid: bool


class Host(Protocol):
    """The way to a seat's host. Raises a refusal while the host is away."""

    def fetch(self, mask: str, afresh: bool = False) -> SeatCopy: ...

    def earlier_game(self, number: int) -> str:
        """My notes of it, as a saved game."""

    def send(self, line: str, mask: str, asking: bool, stamp: int | None = None) -> Mapping[str, object]: ...
