"""Standard input and output as they come: with or without a real console."""

import codecs
import io
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import TextIO

from ..lines.words import MAX_LINE_WITH_LINK, fold

_STAND_INS = dict(zip("●▲▬○‖▼■◣═▚⧗╱×·█▀▄", "o^-*|v#&=%$\\x-#'.", strict=True))  # noqa: RUF001
_NEAREST = "codex-helper-nearest"
_TO_COPY = re.compile(r"^codex-helper |^http|(^| )(/|[A-Z]:\\)\w")  # a path may have spaces in it


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    plain = _STAND_INS.get(character, fold(character))
    return plain if len(plain) == 1 and plain.isascii() else "?", error.start + 1


def prepare_output() -> None:
    """Make the output write the nearest character where a legacy code page lacks one, instead of crashing."""
    codecs.register_error(_NEAREST, _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_NEAREST)


def fitted(sentence: str) -> str:
    """Break a sentence between its words, to the terminal's width. A command, a link or a path stays whole, to copy."""
    if _TO_COPY.search(sentence):
        return sentence
    return textwrap.fill(sentence, width(), subsequent_indent="  ", break_long_words=False, break_on_hyphens=False)


def complain(sentence: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):
            print(fitted(sentence) if sys.stderr.isatty() else sentence, file=sys.stderr, flush=True)


def abandon_output() -> None:
    """Point standard output at the null device, so that Python does not fail again when it flushes on the way out."""
    if sys.stdout is not None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def has_console() -> bool:
    return interactive() and sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


def width() -> int:
    return min(max(shutil.get_terminal_size().columns, 20), 100)


def clear() -> None:
    if sys.stdout.isatty():
        print("\x1b[H\x1b[2J\x1b[3J" if has_console() else "\n" * 100, end="", flush=True)


def lines_of(text: TextIO) -> Iterator[str]:
    """Yield each line as soon as it is complete. One that is too long is cut just past the limit, to be refused."""
    while line := text.readline(MAX_LINE_WITH_LINK + 2):
        yield line.rstrip("\n")
        while line and not line.endswith("\n"):
            line = text.readline(65536)


def is_text(line: str) -> bool:
    """Say whether a piped line was UTF-8. Other bytes have become surrogates, and UTF-16 is full of NULs."""
    return not any(character == "\0" or "\udc80" <= character <= "\udcff" for character in line)


def as_pipe(stream: io.TextIOWrapper) -> io.TextIOWrapper:
    stream.reconfigure(encoding="utf-8-sig", errors="surrogateescape", newline=None)
    return stream


@cache
def input_lines() -> Iterator[str]:
    """Return the lines that are typed or piped. A pipe is UTF-8, and `is_text` tells a line that is not."""
    if isinstance(sys.stdin, io.TextIOWrapper) and not interactive():
        as_pipe(sys.stdin)
    return iter(()) if sys.stdin is None else lines_of(sys.stdin)
