"""Reading and writing files so that a kill, a full disk or a second writer loses nothing."""

import codecs
import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..game.errors import Refusal

LOCK_SECONDS = 20
LEGACY = "codex-helper-legacy"


class StoreError(Refusal):
    """A file could not be read or written."""


def damaged(path: Path, line: int, why: Refusal) -> StoreError:
    return StoreError("file-damaged", path=path, line=line, why=why)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(LEGACY, _as_windows_1252)


def encoding_of(start: bytes) -> tuple[str, str]:
    """The codec and error handler for text that begins with these bytes."""
    if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16", "replace"
    return "utf-8-sig", LEGACY


def read_text(path: Path, limit: int) -> str | None:
    """None if there is no such file."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise StoreError("file-unreadable", path=path, cause=error.strerror) from None
    if len(data) > limit:
        raise StoreError("file-too-big", path=path, limit=limit // 1000)
    return data.decode(*encoding_of(data)).replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise StoreError("disk-full", path=path) from None
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            raise StoreError("read-only", path=path) from None
        raise StoreError("file-unwritable", path=path, cause=error.strerror) from None


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One writer at a time. The system drops the lock of a killed process."""
    from filelock import FileLock, Timeout

    lock = FileLock(folder / ".lock", timeout=LOCK_SECONDS)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(poll_interval=0.005)
        except Timeout:
            raise StoreError("busy", path=folder) from None
    try:
        yield
    finally:
        lock.release()


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses while an open prompt happens to be reading the file.
    for _ in range(20 if os.name == "nt" else 0):
        with suppress(PermissionError):
            return os.replace(draft, path)
        time.sleep(0.01)
    return os.replace(draft, path)


def write_text(path: Path, text: str) -> None:
    """Replaces the file in one step, so that it is always whole. The caller holds its folder's lock."""
    draft = path.with_name(f".{path.name}.draft")
    with writing(path):
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "")
        try:
            with draft.open("wb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, path)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise
    # Not every system can sync a folder, and the file is in place by now.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
