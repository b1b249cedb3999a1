"""What a line is read against, and the ways in which reading can stop short."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..game.actions import Actions
from ..game.entries import Entry, Move
from ..game.errors import Invalid
from ..game.grid import Grid
from ..game.seating import Game
from .commands import Line


class Context(NamedTuple):
    game: Game
    actions: Actions | None = None  # lets short forms lean on whose turn it is
    followed: bool = False
    practice: bool = False  # the dealer then fills in tokens and answers
    tutorial: bool = False  # practice, in which I enter the questions that I am asked
    asking: bool = False  # at a prompt, where a line with parts missing can ask for them
    saved: bool = False  # from a file, which may hold placeholders
    depth: int = 0  # how many lines this one is inside of
    grid: Grid | None = None  # from the setup that began the game
    seated: frozenset[int] = frozenset()  # the others at a linked table: a short form never speaks for them
    owes_take: bool = False  # a placeholder waits for a token that I picked up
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

    def __init__(self, readings: Sequence[Line], key: str = "ambiguous") -> None:
        super().__init__(key, readings=readings)
        self.readings = readings


class WhoseMove(Invalid):
    """A bare square costs the player on turn a chip, and is a free move for the one after: was a turn left out?"""

    def __init__(self, move: Move, other: int) -> None:
        super().__init__("whose-move", player=move.player, square=move.square, other=other)
        self.move = move
        self.other = other
