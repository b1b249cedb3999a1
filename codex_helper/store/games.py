"""The files of games and of linked tables. Their formats are the application's."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from ..app.formats.game_file import MAX_BYTES
from ..game.errors import StoreError
from .files import locked, read_text, write_text, writing

MAX_TABLE_BYTES = 200_000_000


class _OnDisk:
    limit = MAX_BYTES

    def __init__(self, path: Path) -> None:
        self._path, self.name, self.path = path, path.stem, str(path)

    def read(self) -> str:
        if (text := read_text(self._path, self.limit)) is None:
            raise StoreError("game-gone", path=self.path)
        return text


class GameOnDisk(_OnDisk):
    def locked(self) -> AbstractContextManager[None]:
        return locked(self._path.parent)

    def write(self, text: str) -> None:
        write_text(self._path, text, private=True)


class TableOnDisk(_OnDisk):
    limit = MAX_TABLE_BYTES

    def append(self, line: str) -> None:
        from ..app.linked.table_log import is_whole  # only a host needs this module

        with writing(self._path), self._path.open("r+b", buffering=0) as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(size - 65536, 0))
            tail = file.readall().rpartition(b"\n")[2]
            end = file.seek(size if is_whole(tail) else size - len(tail))
            try:
                file.truncate()
                data = ("\n" * is_whole(tail) + line + "\n").encode()
                while data:
                    data = data[file.write(data) :]
                os.fsync(file.fileno())
            except OSError:
                with suppress(OSError):
                    file.truncate(end)
                raise


@contextmanager
def only_host(path: str) -> Iterator[None]:
    """Two hosts would each write their own story into one file."""
    with locked(Path(path).parent, f".{Path(path).stem}.lock", seconds=1, refusal="table-hosted"):
        yield
