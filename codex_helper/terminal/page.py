"""Pages and dialogues.

A dialogue is a generator: it yields pages and is sent what the user typed. It runs on any kind of terminal.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ..wording.wording import Wording
from .paint import Rows

T = TypeVar("T")

Body = Callable[[int, int], Rows]  # given a width and a height; a height of 0 scrolls


@dataclass
class Page:
    """One screen of a dialogue: what to draw, and how the input line under it behaves."""

    body: Body
    wording: Wording
    label: str = "> "
    guide: Callable[[str], str] = lambda text: ""  # the line under the prompt
    complete: Callable[[str], list[str]] = lambda text: []
    history: Sequence[str] = ()
    typed: str = ""
    outdated: Callable[[], bool] = lambda: False
    hotkeys: bool = False
    arrows: tuple[str, str] | None = None  # the lines that the arrow keys stand for: back, and on
    cancellable: bool = False
    interruptible: bool = False  # Ctrl-C on an empty line leaves
    blank: bool = False
    to_copy: str = ""  # printed outside the full screen, where the terminal wraps it so that it can be copied


class Cancelled(Exception):
    """Thrown into a dialogue when the user backs out of a question."""


Dialogue = Generator[Page, str, T]
