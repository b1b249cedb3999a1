"""The files of games and of linked tables. Their formats are the application's."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from ..app.formats.game_file import MAX_BYTES
from ..game.errors import StoreError
from .files import locked, read_bytes, read_text, write_text, writing

MAX_TABLE_BYTES = 200_000_000

_LONGEST_LINE = 65_536


class GameOnDisk:
    def __init__(self, path: Path, limit: int = MAX_BYTES) -> None:
        self._limit = limit
        self._path, self.name, self.path = path, path.stem, str(path)

    def read(self) -> str:
        if (text := read_text(self._path, self._limit)) is None:
            raise StoreError("game-gone", path=self.path)
        return text

    def locked(self) -> AbstractContextManager[None]:
        return locked(self._path.parent)

    def write(self, text: str) -> None:
        write_text(self._path, text, private=True)


def _is_whole(line: str | bytes) -> bool:
    """Say whether a line is a complete JSON object.

    A last line without its line end may have been cut short by a kill, and was then never confirmed.
    """
    try:
        return isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


class TableOnDisk:
    """A linked table's file, with one event a line. It is only ever UTF-8, since lines are added to it as such."""

    def __init__(self, path: Path) -> None:
        self._path, self.name, self.path = path, path.stem, str(path)
        self._size: int | None = None  # as I left it

    def read(self) -> str:
        if (data := read_bytes(self._path, MAX_TABLE_BYTES)) is None:
            raise StoreError("game-gone", path=self.path)
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise StoreError("table-not-utf-8", path=self.path) from None
        if "\0" in text:  # UTF-16 without a BOM passes for UTF-8
            raise StoreError("table-not-utf-8", path=self.path)
        self._size = len(data)
        *lines, last = re.split("\r\n?|\n", text)
        return "\n".join([*lines, last] if _is_whole(last) else lines)

    def write(self, text: str) -> None:
        write_text(self._path, text, private=True)

    def unhosted(self) -> AbstractContextManager[None]:
        """Keep any host off this table during a `with` block. Refuse if one has it open."""
        return only_host(self.path)

    def append(self, line: str) -> None:
        """Add a line and sync it to disk, dropping a last line that was cut short. A failed write is taken back."""
        with writing(self._path), self._path.open("r+b", buffering=0) as file:
            size = file.seek(0, os.SEEK_END)
            if size != self._size:  # an editor may have saved it meanwhile, in any encoding
                self.read()
            file.seek(max(size - _LONGEST_LINE, 0))
            last = re.split(b"[\r\n]", file.readall())[-1]
            end, data = (size, f"\n{line}\n".encode()) if _is_whole(last) else (size - len(last), f"{line}\n".encode())
            file.seek(end)
            try:
                file.truncate()
                while data:
                    data = data[file.write(data) :]
                os.fsync(file.fileno())
            except OSError:
                with suppress(OSError):
                    file.truncate(end)
                raise
            self._size = file.tell()


@contextmanager
def only_host(path: str) -> Iterator[None]:
    """Hold a table's lock, or refuse if another host has it. Two would mix their events in one file."""
    with locked(Path(path).parent, f".{Path(path).stem}.lock", seconds=1, refusal="table-hosted"):
        yield
