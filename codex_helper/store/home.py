"""The folders that hold everything. This is the application's Storage."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ..app.formats import backup_file, game_file
from ..app.formats.fields import Fields, read_fields, texts, write_fields
from ..app.storage import GameFile, PendingSetup, TableFile, stems
from ..app.views import Settings
from ..game.box import Box
from ..game.errors import StoreError
from ..game.gridcode import grid_code, grid_for
from ..lines.names import checked_names
from .files import MAX_YAML_BYTES, locked, read_bytes, read_text, write_text, writing
from .games import GameOnDisk, TableOnDisk
from .settings import as_settings, change_setting, chosen_settings

T = TypeVar("T")

_GAME, _TABLE = ".txt", ".jsonl"
_SMALL_FILE = 10_000


def _unused(folder: Path, names: Iterable[str], suffix: str) -> Path:
    return next(path for name in names if not (path := folder / f"{name}{suffix}").exists())


def _changed(path: Path | str) -> int:
    try:
        return os.stat(path).st_mtime_ns
    except OSError:
        return 0


class Home:
    """The `Storage` of a computer: the user's data and config folders, or `CODEX_HELPER_HOME` for both."""

    is_computer = True

    def __init__(self) -> None:
        if override := os.environ.get("CODEX_HELPER_HOME"):
            data = config = Path(os.path.expanduser(override))
        else:
            from platformdirs import user_config_path, user_data_path

            data, config = user_data_path("codex-helper", False), user_config_path("codex-helper", False)
        self._games, self._tables, self._deleted = data / "games", data / "tables", data / "deleted"
        self._box, self._settings = config / "box.yaml", config / "settings.yaml"
        self._current, self._setup = data / "current.yaml", data / "setup.yaml"

    def _read(self, path: Path, keys: tuple[str, ...]) -> Fields | None:
        text = read_text(path, _SMALL_FILE)
        return None if text is None else read_fields(str(path), text.split("\n"), keys)

    def _write(self, path: Path, values: dict[str, Any] | None) -> None:
        with locked(path.parent), writing(path):
            if values is None:
                path.unlink(missing_ok=True)
            else:
                write_text(path, write_fields(values))

    def _listed(self, folder: Path, suffix: str) -> list[Path]:
        try:
            paths = [folder / name for name in os.listdir(folder) if name.endswith(suffix)]
            return sorted(filter(Path.is_file, paths), key=lambda path: (_changed(path), path.name), reverse=True)
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            raise StoreError("file-unreadable", path=folder, cause=error.strerror) from None

    def _create(self, folder: Path, names: Iterable[str], suffix: str, text: str, last: bool = False) -> Path:
        with locked(folder), writing(folder):
            path, others = _unused(folder, names, suffix), self._listed(folder, suffix) if last else []
            write_text(path, text, private=True)
            if others:  # files are listed by their time, which some disks keep to two seconds
                earlier = max(_changed(others[-1]) - 2 * 10**9, 0)
                os.utime(path, ns=(earlier, earlier))
        return path

    # Games

    def games(self) -> list[GameOnDisk]:
        return list(map(GameOnDisk, self._listed(self._games, _GAME)))

    def current(self) -> GameFile | None:
        fields = self._read(self._current, ("game",))
        return fields.get("game", lambda name: GameOnDisk(self._games / Path(name + _GAME).name)) if fields else None

    def make_current(self, game: GameFile | None) -> None:
        self._write(self._current, {"game": game.name} if game else None)

    def create(self, about: Sequence[str], text: str, name: str = "", last: bool = False) -> GameFile:
        return GameOnDisk(self._create(self._games, stems(about, name), _GAME, text, last))

    def export(self, name: str, text: str) -> str:
        file = Path(name)
        return str(self._create(self._games.parent / "exports", stems([], file.stem), file.suffix, text))

    def outside(self, path: str) -> GameFile | None:
        found = os.path.expanduser(path)
        limit = backup_file.MAX_BYTES if found.lower().endswith(".json") else game_file.MAX_BYTES
        return GameOnDisk(Path(found), limit) if os.path.isfile(found) else None

    def set_aside(self, game: GameFile) -> str:
        return str(self._move(game, self._deleted))

    def removed(self) -> list[GameOnDisk]:
        return list(map(GameOnDisk, self._listed(self._deleted, _GAME)))

    def bring_back(self, game: GameFile) -> None:
        self._move(game, self._games)

    def _move(self, game: GameFile, folder: Path) -> Path:
        with locked(self._games), writing(folder):
            folder.mkdir(exist_ok=True)
            return Path(game.path).rename(_unused(folder, stems([], game.name), _GAME))

    def games_since_backup(self) -> int | None:
        return None

    def set_games_since_backup(self, count: int | None) -> None:
        pass

    # The box and settings

    def load_box(self) -> Box:
        if read_bytes(self._box, MAX_YAML_BYTES) is None:  # which spares importing YAML
            return Box()
        from .boxfile import load_box

        return load_box(self._box)

    def change_box(self, change: Callable[[Box], Box]) -> tuple[Box, str | None]:
        from .boxfile import change_box

        return change_box(self._box, change)

    def box_is_newer(self, game: GameFile) -> bool:
        return _changed(self._box) >= _changed(game.path)

    def load_settings(self) -> Settings:
        return as_settings(self.chosen_settings())

    def chosen_settings(self) -> dict[str, str]:
        return chosen_settings(self._settings)

    def change_setting(self, name: str, value: str) -> tuple[Settings, str | None]:
        return change_setting(self._settings, name, value)

    # Setups and tables

    def pending_setup(self) -> PendingSetup | None:
        fields = self._read(self._setup, PendingSetup._fields)
        if fields is None:
            return None
        players = fields.get("players", lambda names: checked_names(texts(names)))
        grid = fields.get("grid", lambda code: grid_for(len(players), code))
        return PendingSetup(players, grid, fields.get("named", bool))

    def keep_setup(self, setup: PendingSetup | None) -> None:
        self._write(self._setup, setup._asdict() | {"grid": grid_code(setup.grid)} if setup else None)

    def unfinished(self, kind: str, read: Callable[[Any], T]) -> T | None:
        fields = self._read(self._setup.with_name(f"unfinished-{kind}.yaml"), ("work",))
        return fields.get("work", read) if fields else None

    def keep_unfinished(self, kind: str, work: object | None) -> None:
        path = self._setup.with_name(f"unfinished-{kind}.yaml")
        if work is not None or path.exists():
            self._write(path, None if work is None else {"work": work})

    def tables(self) -> list[TableOnDisk]:
        return list(map(TableOnDisk, self._listed(self._tables, _TABLE)))

    def create_table(self, about: Sequence[str], text: str, name: str = "", last: bool = False) -> TableFile:
        return TableOnDisk(self._create(self._tables, stems(about, name), _TABLE, text + "\n", last))

    def outside_table(self, path: str) -> TableFile | None:
        found = os.path.expanduser(path)
        return TableOnDisk(Path(found)) if found.lower().endswith(_TABLE) and os.path.isfile(found) else None

    def make_latest(self, table: TableFile) -> None:
        with writing(Path(table.path)):
            now = time.time_ns()  # the system's own stamp is coarser, and may equal another file's
            os.utime(table.path, ns=(now, now))

    def setup_is_newer(self, table: TableFile) -> bool:
        return _changed(self._setup) >= _changed(table.path)


def check_picture(path: Path) -> None:
    """Refuse a path that cannot be written, or that holds anything but an SVG: only a picture is ever replaced."""
    if os.path.isdir(path) or not os.access(path.parent, os.W_OK):
        raise StoreError("svg-unwritable", path=path)
    with suppress(FileNotFoundError), writing(path):
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as file:
                start = file.read(2000).removeprefix(b"\xef\xbb\xbf").lstrip()
            if not (start.startswith(b"<") and b"<svg" in start and b"<html" not in start):
                raise StoreError("svg-other-file", path=path)


def save_picture(path: Path, text: str) -> None:
    check_picture(path)
    if path.exists() and not path.is_file():  # such as a pipe, which cannot be replaced
        with writing(path):
            path.write_text(text, "utf-8")
    else:
        write_text(path.resolve(), text)
