"""Reading and writing files so that a kill, a full disk or a second writer loses nothing."""

import errno
import os
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..decoding import decoded
from ..game.errors import StoreError, Unreadable

LOCK_SECONDS = 20
MAX_YAML_BYTES = 50_000


def read_bytes(path: Path, limit: int) -> bytes | None:
    """Return the file's bytes, or None if there is no such file. Refuse one of more than `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise Unreadable("file-unreadable", path=path, cause=error.strerror) from None
    if len(data) > limit:
        raise StoreError("file-too-big", path=path, limit=limit // 1000)
    return data


def read_text(path: Path, limit: int) -> str | None:
    """Return the file's text, or None if there is no such file."""
    return None if (data := read_bytes(path, limit)) is None else decoded(data)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn an `OSError` in the block into a `StoreError` that says why `path` cannot be written."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise StoreError("disk-full", path=path) from None
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            raise StoreError("read-only", path=path) from None
        raise StoreError("file-unwritable", path=path, cause=error.strerror) from None


@contextmanager
def locked(folder: Path, name: str = ".lock", seconds: float | None = None, refusal: str = "busy") -> Iterator[None]:
    """Hold a lock file in the folder, so that there is one writer at a time.

    The system drops the lock of a killed process.
    """
    from filelock import FileLock, Timeout

    lock = FileLock(folder / name, timeout=seconds or LOCK_SECONDS)
    with writing(folder), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # without flock, filelock warns and then locks by a file's existence
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(poll_interval=0.005)
        except Timeout:
            raise StoreError(refusal, path=folder / name) from None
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


def write_text(path: Path, text: str, private: bool = False) -> None:
    """Replace the file in one step, so that it is always whole. The caller holds its folder's lock."""
    draft = path.with_name(f".{path.name}.draft")
    with writing(path):
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "")
        try:
            draft.unlink(missing_ok=True)
            with open(
                draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if private else 0o666)
            ) as file:
                file.write(text.encode(errors="backslashreplace"))  # a file's name need not be UTF-8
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
