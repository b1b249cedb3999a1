"""Opens dialogues on the best terminal that there is."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from . import streams
from .page import Dialogue, T
from .plain import PlainConsole

if TYPE_CHECKING:
    from .fullscreen import FullScreen


def _console() -> FullScreen | PlainConsole:
    if streams.has_console():
        from .fullscreen import FullScreen, NoConsole

        with suppress(NoConsole):
            return FullScreen()
    return PlainConsole()


def converse(dialogue: Dialogue[T] | Callable[[Callable[[], tuple[int, int]]], Dialogue[T]]) -> T | None:
    """Run a dialogue and return its result, or None if the user left before the end.

    `dialogue` may also be a function that makes one, which is given the console's `size` method.
    """
    console, results = _console(), []

    def keeping_result() -> Dialogue[None]:
        results.append((yield from dialogue(console.size) if callable(dialogue) else dialogue))

    console.run(keeping_result())
    return results[0] if results else None
