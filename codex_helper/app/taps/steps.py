"""The choice that a draft needs next, and the ways of asking for one."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeVar

from ...game.entries import Entry
from ...game.errors import Refusal
from ...game.grid import Grid
from ...game.questions import TOKENS
from ..views import LayingView
from .consent import Consent
from .drafts import Draft, Pick

T = TypeVar("T")

State = Literal["on", "unlikely", "placed", "off"]  # by my own notes. A placed token is in a code, or lies open
Wants = Literal[
    "player", "token", "held", "question", "response", "code", "action", "kind",
    "square", "place", "slot", "chip", "tile", "text", "paint", "objects", "meant", "check", "colours",
    "pick_up", "paid", "clash", "entry", "sure", "way", "lay", "checklist", "next", "roster",
    "level", "who", "ready", "again", "other-colours", "rivals", "strength", "whose-phone", "deal", "exchange",
]  # fmt: skip


class Choice(NamedTuple):
    picks: tuple[Pick, ...]  # what a tap on it adds to the draft
    state: State = "on"


class Step(NamedTuple):
    """A screen that asks for a draft's next choice, with the options on offer."""

    wants: Wants
    draft: Draft = Draft()
    options: Mapping[str, Choice] = {}
    picked: tuple[str, ...] = ()
    wanted: int = 1  # how many are wanted in all
    after: int | None = None  # the entries before it, if it does not go at the end. It shows the table as it was then
    replaces: Entry | None = None
    about: Refusal | None = None  # why it is asked
    mend: Draft | None = None  # corrects what stands in its way
    laying: LayingView | None = None  # the grid that is being laid, where no linked table holds it
    consent: Consent | None = None
    deal: Mapping[str, Entry] = {}  # the deal's rows, as they would be saved
    grid: Grid | None = None  # the grid, as it would be saved
    modes: tuple[str, ...] = ()  # the lines with which the setup can end: following, or quick notes

    @property
    def asks(self) -> Wants:
        """Return what the step asks for, as the player sees it.

        A token that my notes do not have in my hand is picked from all thirty, and is still the held one.
        """
        return "held" if self.wants == "token" and self.draft.not_held and self.draft.held is None else self.wants


class Needs(Exception):
    """The exception by which a recipe stops, to ask for a choice that its draft lacks."""

    def __init__(self, step: Step) -> None:
        self.step = step


def options_for(field: str, values: Iterable[object]) -> dict[str, Choice]:
    """Make one option for each value, which picks it for that field of the draft."""
    return {str(value): Choice(((field, str(value)),)) for value in values}


def token_options(
    field: str, placed: Collection[int], unlikely: Collection[int], off: Collection[int] = ()
) -> dict[str, Choice]:
    def state(token: int) -> State:
        return "off" if token in off else "placed" if token in placed else "unlikely" if token in unlikely else "on"

    return {str(token): Choice(((field, str(token)),), state(token)) for token in TOKENS}


class Chooser:
    """A reader of a draft's choices.

    Each method that asks returns what was chosen, as far as that is still on offer, or else raises the step that asks
    for it.
    """

    def __init__(self, draft: Draft) -> None:
        self.draft = draft

    def needs(
        self, wants: Wants, options: Mapping[str, Choice], picked: Iterable[object] = (), wanted: int = 1
    ) -> Needs:
        return Needs(Step(wants, self.draft, options, tuple(map(str, picked)), wanted))

    def one(self, wants: Wants, chosen: object, offered: Iterable[T]) -> T:
        """Return the `chosen` value if it is offered, or else ask for the field that `wants` names.

        A sole option is taken without asking, but a square is always tapped.
        """
        values = list(offered)
        for value in values:
            if value == chosen:
                return value
        if len(values) != 1 or wants == "square":
            raise self.needs(wants, options_for(wants, values))
        self.draft = self.draft.picked(wants, str(values[0]))
        return values[0]

    def several(
        self, wants: Wants, field: str, chosen: tuple[T, ...], count: int, after: Callable[[tuple[T, ...]], list[T]]
    ) -> tuple[T, ...]:
        """Return `count` picks of a field, asking for each in turn.

        `after` gives the options that follow the picks so far.
        """
        picked: tuple[T, ...] = ()
        while len(picked) < count:
            offered, index = after(picked), len(picked)
            if chosen[:index] == picked and index < len(chosen) and chosen[index] in offered:
                picked += (chosen[index],)
            elif len(offered) == 1:
                picked += (offered[0],)
            else:
                standing: dict[str, Any] = {field: picked}
                self.draft = self.draft._replace(**standing)
                raise self.needs(wants, options_for(field, offered), picked, count)
        return picked

    def tokens(
        self,
        count: int,
        placed: Collection[int],
        unlikely: Collection[int],
        end: str = "",
        off: Collection[int] = (),
        least: int = 0,
    ) -> tuple[int, ...]:
        """Return `count` different tokens, asking for each in turn.

        `end` names an option that settles for fewer, but for no fewer than `least`.
        """
        picked = tuple(dict.fromkeys(self.draft.tokens))[:count]
        if len(picked) == count or (end and self.draft.complete and len(picked) >= least):
            return picked
        self.draft = self.draft._replace(tokens=picked)
        options = token_options("tokens", placed, unlikely, off={*off, *picked})
        if end:
            options[end] = Choice((("complete", "yes"),), "on" if len(picked) >= least else "off")
        raise self.needs("token", options, picked, count)
