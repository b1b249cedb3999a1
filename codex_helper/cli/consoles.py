"""Opens dialogues on the best terminal that there is."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from ..app.reply import Reply
from ..game.errors import Refusal
from ..ui import terminal
from ..ui.page import Dialogue, T
from ..ui.plain import PlainLines
from .output import Output

if TYPE_CHECKING:
    from ..ui.fullscreen import FullScreen


def _console() -> FullScreen | PlainLines:
    if terminal.has_console():
        from ..ui.fullscreen import FullScreen, NoConsole

        with suppress(NoConsole):
            return FullScreen()
    return PlainLines()


def converse(dialogue: Dialogue[T]) -> T | None:
    """The dialogue's result; None if the user left before the end."""
    results = []

    def keeping_result() -> Dialogue[None]:
        results.append((yield from dialogue))

    _console().run(keeping_result())
    return results[0] if results else None


def open_prompt(output: Output, opening: Callable[[], Reply] | None = None) -> int:
    from ..app.prompt import Prompt

    try:
        reply = opening() if opening else None
        output.helper.notepad()
    except Refusal as refusal:
        return output.refuse(refusal)
    console = _console()
    console.run(Prompt(output.helper, console.size).dialogue(reply))
    return 0
