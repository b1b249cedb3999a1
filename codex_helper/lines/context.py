"""What a line is read against, and what reading it can give."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..game.entries import Entry
from ..game.errors import Invalid
from ..game.grid import Grid
from ..game.log import Correction
from ..game.players import Game
from ..game.table import Table


class Context(NamedTuple):
    game: Game
    table: Table | None = None  # lets short forms lean on whose turn it is
    followed: bool = False
    practice: bool = False  # the dealer then fills in tokens and answers
    asking: bool = False  # at a prompt, where a line with parts missing can ask for them
    depth: int = 0  # how many lines this one is inside of
    grid: Grid | None = None  # from the setup that began the game
    before: Callable[[str, int], "Context"] | None = None  # the context in which to fix or insert an entry


class Command(NamedTuple):
    """A line that is not recorded."""

    verb: str
    arguments: tuple[Any, ...] = ()


Line = Entry | Correction | Command


class Incomplete(Invalid):
    """The line is fine so far. `so_far` is how it was read, `wanted` what may come next."""

    def __init__(self, so_far: list[str], wanted: list[str]) -> None:
        super().__init__("incomplete", so_far=so_far, wanted=wanted)
        self.so_far = so_far
        self.wanted = wanted


class Ambiguous(Invalid):
    """The line can be read in more than one way."""

    def __init__(self, readings: list[Line]) -> None:
        super().__init__("ambiguous", readings=readings)
        self.readings = readings
