"""A dialogue is a generator: it yields pages and is sent what the user typed. It runs on any kind of terminal."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from .paint import Lines

T = TypeVar("T")


@dataclass
class Page:
    body: Callable[[int, int], Lines]  # given a width and a height
    label: str = "> "
    guide: Callable[[str], str] = lambda text: ""  # the line under the prompt
    complete: Callable[[str], list[str]] = lambda text: []
    history: Sequence[str] = ()
    typed: str = ""
    outdated: Callable[[], bool] = lambda: False
    hotkeys: bool = False
    cancellable: bool = False
    blank: bool = False


class Cancelled(Exception):
    """Thrown into a dialogue when the user backs out of a question."""


Dialogue = Generator[Page, str, T]
