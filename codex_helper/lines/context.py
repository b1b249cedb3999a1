"""What a line is read against, and the ways in which reading can stop short."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..game.actions import Actions
from ..game.due import Due
from ..game.entries import Entry, Move
from ..game.errors import Invalid
from ..game.grid import Grid
from ..game.mode import AT_TABLE, Mode
from ..game.seating import Game
from .commands import Line, Meant


class Context(NamedTuple):
    game: Game
    actions: Actions | None = None  # lets short forms lean on whose turn it is
    followed: bool = False
    mode: Mode = AT_TABLE
    due: Due = Due()
    commands: Mapping[str, str] = {}  # the session's verbs that the vocabulary lacks, by each spelling
    asking: bool = False  # at a prompt, where a line with parts missing can ask for them
    saved: bool = False  # from a file, which may hold placeholders
    depth: int = 0  # how many lines this one is inside of
    grid: Grid | None = None  # from the setup that began the game
    attended: frozenset[int] = frozenset()  # the seats that a short form never speaks for
    last_mover: int | None = None
    next_mover: int | None = None  # also while something else is due, so that the referee can say so
    replacing: Entry | None = None  # in `fix`
    before: Callable[[str, int], "Context"] | None = None  # the context in which to fix or insert an entry


class Incomplete(Invalid):
    """The line is fine so far. `so_far` is how it was read, `wanted` what may come next."""

    def __init__(self, so_far: list[str], wanted: list[str], instead: Entry | None = None) -> None:
        key = "incomplete" if instead is None else "incomplete-or"
        super().__init__(key, so_far=so_far, wanted=wanted, instead=instead, player=getattr(instead, "player", None))
        self.so_far = so_far
        self.wanted = wanted
        self.instead = instead  # a whole line that the same words would make with a verb easily taken for this one


class Ambiguous(Invalid):
    """The line can be read in more than one way."""

    question = "ask-reading"  # for where someone can be asked

    def __init__(self, readings: Sequence[Line], key: str = "ambiguous") -> None:
        super().__init__(key, readings=readings)
        self.readings = readings


class SameOrAgain(Ambiguous):
    """Another seat has just entered the same."""

    question = "same-or-again"

    def __init__(self, entry: Entry) -> None:
        super().__init__([Meant("same", entry), Meant("again", entry)], self.question)


class WhoseMove(Invalid):
    """A bare square costs the player on turn a chip, and is a free move for the one after: was a turn left out?"""

    def __init__(self, move: Move, other: int) -> None:
        super().__init__("whose-move", player=move.player, square=move.square, other=other)
        self.move = move
        self.other = other
