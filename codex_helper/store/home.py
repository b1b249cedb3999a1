"""The folders that hold everything, and which game is current."""

import os
import re
import time
from pathlib import Path
from typing import Any, NamedTuple

from ..game.errors import Invalid
from ..game.grid import Grid
from ..game.gridcode import grid_code, grid_for
from ..lines.names import checked_names, name_words
from ..lines.words import closest, fold, number_in
from .fields import Fields, read_fields, texts, write_fields
from .files import StoreError, locked, read_text, write_text
from .games import SUFFIX, Header, SavedGame

_SMALL_FILE = 10_000


class PendingSetup(NamedTuple):
    """The last setup, until a game begins from it."""

    players: tuple[str, ...]
    grid: Grid
    named: bool

    def is_for(self, players: tuple[str, ...]) -> bool:
        if not self.named:
            return len(players) == len(self.players)
        return list(map(name_words, players)) == list(map(name_words, self.players))


class Home:
    def __init__(self) -> None:
        if override := os.environ.get("CODEX_HELPER_HOME"):
            data = config = Path(os.path.expanduser(override))
        else:
            from platformdirs import user_config_path, user_data_path

            data, config = user_data_path("codex-helper", False), user_config_path("codex-helper", False)
        self.games = data / "games"
        self.box = config / "box.yaml"
        self.settings = config / "settings.yaml"
        self._current = data / "current.yaml"
        self._setup = data / "setup.yaml"

    def _read(self, path: Path, keys: tuple[str, ...]) -> Fields | None:
        text = read_text(path, _SMALL_FILE)
        return None if text is None else read_fields(path, text.split("\n"), keys)

    def _write(self, path: Path, values: dict[str, Any]) -> None:
        with locked(path.parent):
            write_text(path, write_fields(values))

    def current(self) -> Path | None:
        fields = self._read(self._current, ("game",))
        return fields.get("game", lambda name: self.games / Path(name + SUFFIX).name) if fields else None

    def make_current(self, path: Path) -> None:
        self._write(self._current, {"game": path.stem})

    def saved(self) -> list[Path]:
        """The one played last comes first."""
        try:
            paths = [path for path in self.games.glob("*" + SUFFIX) if path.is_file()]
            return sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)
        except OSError as error:
            raise StoreError("file-unreadable", path=self.games, cause=error.strerror) from None

    def find(self, typed: str) -> Path:
        """By name, by its number in the list, or by a part of the name that only one has."""
        paths = self.saved()
        name = fold(typed).strip(" .").removesuffix(SUFFIX)
        if (number := number_in(name)) and number <= len(paths):
            return paths[number - 1]
        found = [p for p in paths if fold(p.stem) == name] or [p for p in paths if name and name in fold(p.stem)]
        if len(found) > 1:
            raise Invalid("word-ambiguous", word=typed, options=[path.stem for path in found[:5]])
        if not found:
            raise Invalid("no-such-game", word=typed, guess=closest(name, [path.stem for path in paths]))
        return found[0]

    def create(self, header: Header, lines: str = "") -> SavedGame:
        names = "practice" if header.practice else "-".join(fold(name)[:12] for name in header.game.players)
        stem = "-".join([time.strftime("%Y-%m-%d"), *re.findall("[a-z0-9]+", names)])
        with locked(self.games):
            paths = (self.games / f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in range(1, 10**6))
            path = next(path for path in paths if not path.exists())
            write_text(path, header.text() + lines)
        self.make_current(path)
        return SavedGame(path)

    def pending_setup(self) -> PendingSetup | None:
        fields = self._read(self._setup, PendingSetup._fields)
        if fields is None:
            return None
        players = fields.get("players", lambda names: checked_names(texts(names)))
        grid = fields.get("grid", lambda code: grid_for(len(players), code))
        return PendingSetup(players, grid, fields.get("named", bool))

    def keep_setup(self, setup: PendingSetup) -> None:
        self._write(self._setup, setup._asdict() | {"grid": grid_code(setup.grid)})

    def forget_setup(self) -> None:
        self._setup.unlink(missing_ok=True)
