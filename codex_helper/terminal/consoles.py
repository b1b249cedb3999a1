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
    """The dialogue's result; None if the user left before the end. It may be made from the console's size."""
    console, results = _console(), []

    def keeping_result() -> Dialogue[None]:
        results.append((yield from dialogue(console.size) if callable(dialogue) else dialogue))

    console.run(keeping_result())
    return results[0] if results else None
