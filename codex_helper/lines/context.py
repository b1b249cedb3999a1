"""What a line is read against, and the ways in which reading can stop short."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from ..game.actions import Actions
from ..game.due import Due
from ..game.entries import Entry, Move, unnoted
from ..game.errors import Invalid
from ..game.grid import Grid
from ..game.log import Correction
from ..game.mode import AT_TABLE, Mode
from ..game.seating import Game
from .commands import FreeForm, Line, Meant, PickedUp
from .vocabulary import LETTERS


class Context(NamedTuple):
    """What the reader needs to know of the game and the session to make sense of a line."""

    game: Game
    actions: Actions | None = None  # lets short forms lean on whose turn it is
    followed: bool = False
    mode: Mode = AT_TABLE
    due: Due = Due()
    commands: Mapping[str, str] = {}  # the session's verbs that the vocabulary lacks, by each spelling
    flags: Mapping[str, Sequence[str]] = {}  # how each verb's flags are spelled, for completion
    letters: Mapping[str, str] = LETTERS  # the verbs that one letter stands for
    asking: bool = False  # at a prompt, where a line with parts missing can ask for them
    saved: bool = False  # from a file, which may hold placeholders
    depth: int = 0  # how many lines this one is inside of
    grid: Grid | None = None  # from the setup that began the game
    attended: frozenset[int] = frozenset()  # the seats that a short form never speaks for
    last_mover: int | None = None
    next_mover: int | None = None  # also while something else is due, so that the referee can say so
    replacing: Entry | None = None  # in `fix`
    before: Callable[[str, int], "Context"] | None = None  # the context in which to fix or insert an entry
    laying: bool = False  # a linked table is laying its grid, so a tile needs no verb
    at_gap: "Context | None" = None  # as it stood where something is missing


class Incomplete(Invalid):
    """The refusal of a line that is fine so far. `so_far` is how it was read, `wanted` what may come next."""

    def __init__(self, so_far: list[str], wanted: list[str], instead: Entry | None = None) -> None:
        key = "incomplete" if instead is None else "incomplete-or"
        super().__init__(key, so_far=so_far, wanted=wanted, instead=instead, player=getattr(instead, "player", None))
        self.so_far = so_far
        self.wanted = wanted
        self.instead = instead  # a whole line that the same words would make with a verb easily taken for this one


class Ambiguous(Invalid):
    """The refusal of a line that can be read in more than one way. The user may pick one of its `readings`."""

    question = "ask-reading"  # for where someone can be asked
    labels: tuple[str, ...] = ()  # a word for each reading

    def __init__(self, readings: Sequence[Line], key: str = "ambiguous", **details: object) -> None:
        super().__init__(key, readings=readings, **details)
        self.readings = readings


class SameOrAgain(Ambiguous):
    """The question whether an entry is the one that another seat has just entered, or happened again."""

    question, labels = "same-or-again", ("same", "again")

    def __init__(self, entry: Entry, entered: Entry, as_repeat: Entry | None = None) -> None:
        super().__init__([Meant("same", as_repeat or entry), Meant("again", entry)], self.question, entry=entered)


class ThenOrNow(Ambiguous):
    """The question whether an entry is what is missing in the middle of the log, or a new one."""

    question, labels = "then-or-now", ("then", "now")

    def __init__(self, entry: Entry, before: int) -> None:
        super().__init__([Correction("insert", before, entry), Meant("again", entry)], self.question, entry=entry)


class Contested(Ambiguous):
    """The question which entry is right, when another seat has meanwhile entered something else in its place."""

    question = "contested"

    def __init__(self, entry: Entry, number: int, entered: Entry, name: str, or_both: bool = False) -> None:
        readings: list[Line] = [Correction("fix", number, entry), Meant("same", unnoted(entered))]
        self.labels = ("mine", "theirs", "both") if or_both else ("mine", "theirs")
        readings += [Meant("again", entry)] if or_both else []
        super().__init__(readings, self.question, entry=entered, name=name, mine=entry)


class WhichPickUp(Ambiguous):
    """The question on which square a token was picked up."""

    question = "which-pick-up"

    def __init__(self, take: Entry, squares: Iterable[str]) -> None:
        super().__init__([PickedUp(take, square) for square in squares], self.question)


class WhichUntaken(Ambiguous):
    """The question which token was left lying."""

    question = "which-untaken"

    def __init__(self, readings: Sequence[Line]) -> None:
        super().__init__(readings, self.question)


class WhosePhone(Ambiguous):
    """The question whom a seat's holder is letting in, since that may be the player that the seat is really for."""

    question = "whose-phone"

    def __init__(self, word: str, name: str) -> None:
        readings = [FreeForm("admit", (word, whose)) for whose in ("me", "other")]
        super().__init__(readings, self.question, word=word, name=name)


class WhoseMove(Invalid):
    """The refusal of a bare square that suggests a turn was left out.

    The move would cost the player on turn a chip, and is free for `other`, who comes next.
    """

    def __init__(self, move: Move, other: int) -> None:
        super().__init__("whose-move", player=move.player, square=move.square, other=other)
        self.move = move
        self.other = other
