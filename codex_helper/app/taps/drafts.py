"""Drafts: the choices that were tapped so far. A draft travels to the page and back as a list of picks."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple, get_args

from ...game.errors import Invalid
from ...game.grid import CHIPS, Chip
from ...game.questions import KINDS, POSITIONS, SCOPES, TOKENS, Kind, Position, Response, Scope

Missed = Literal["?"]
MISSED: Missed = "?"

Pick = tuple[str, str]  # a field of the draft, and its value as text


class Draft(NamedTuple):
    """A line in the making: what it is about, and the choices so far. The browser holds it between taps."""

    # What it is about
    verb: str = ""
    line: str = ""  # in place of a verb, for a button that needs no choices
    stamp: int | None = None  # of the view on which it was begun. Its numbers and players are that view's
    fixing: int | None = None  # the entry that it replaces
    before: int | None = None  # the entry that it goes before
    optional: bool = False  # it need not have happened at all
    discard: bool = False  # asks to forget the kept draft with this verb
    forced: bool = False
    dealt: bool = False  # a hand of the size that is dealt
    built: bool = False  # the code that I built myself
    at: Position | None = None
    game: str = ""  # the identity of the game whose grid it is
    first_seats: tuple[int, ...] = ()  # by which its tiles keep their owners when the order changes
    # The choices
    player: int | None = None
    held: int | None = None  # the token that leaves my hand
    not_held: bool = False  # my notes do not have it in my hand, so any token is offered
    tokens: tuple[int, ...] = ()
    complete: bool = False  # no more tokens, or no more paint
    kind: Kind | Missed | None = None
    scope: Scope | Missed | None = None
    response: Response | Missed | None = None
    place: str | None = None
    slot: str | None = None
    square: str | None = None
    pick_up: int | None = None  # the entry number of the pick-up, among those that are due
    paid: Chip | None = None  # the chip that paid for a move
    chips: tuple[Chip, ...] = ()
    tiles: tuple[str, ...] = ()
    row: str | None = None  # the row of the deal that is being entered anew
    rows: tuple[str, ...] = ()  # the rows that have been entered anew, each with its tokens
    order: tuple[int, ...] = ()
    names: tuple[str, ...] = ()  # of the next game's players
    way: str | None = None  # in which a grid comes about
    seed: int | None = None
    action: str | None = None
    text: str = ""
    colours: tuple[str, ...] = ()  # for each token; empty where the brush has not been
    brush: str = ""
    objects: tuple[str, ...] = ()
    meant: str | None = None  # which of two readings
    consent: str | None = None  # a digest of what its line was said to do

    @property
    def holds_work(self) -> bool:
        """Say whether it would cost taps to make this draft again."""
        chosen = (self.held, self.tokens, self.kind, self.scope, self.place, self.slot, self.chips, self.tiles)
        return any(chosen) or any(self.colours) or bool(self.order or self.rows)

    @property
    def is_handiwork(self) -> bool:
        """Say whether it is a half-finished painting or grid, which is kept by any way out until it is discarded."""
        return self.verb in ("paint", "grid", "table") and self.holds_work

    def picked(self, name: str, text: str) -> "Draft":
        """Return the draft with one more choice. A field that holds several values gets it added."""
        try:
            if name == "paint":
                return self._painted(_token(text))
            value = _READERS[name](text)
        except (KeyError, ValueError):
            raise Invalid("body-malformed") from None
        so_far = self._asdict()[name]
        changed: dict[str, Any] = {name: (*so_far, value) if isinstance(so_far, tuple) else value}
        return self._replace(**changed)

    def _painted(self, token: int) -> "Draft":
        return self._replace(colours=tuple(self.brush if n == token else old for n, old in enumerate(self.colours, 1)))

    def picks(self) -> list[Pick]:
        """Return the fields that are set, as the pairs from which `draft_of` rebuilds the draft."""
        picks = []
        for name, value in self._asdict().items():
            if isinstance(value, tuple):
                picks += [(name, str(one)) for one in value]
            elif value != self._field_defaults[name]:
                picks.append((name, "yes" if value is True else str(value)))
        return picks


def draft_of(picks: Iterable[Pick]) -> Draft | None:
    draft = None
    for name, text in picks:
        draft = (draft or Draft()).picked(name, text)
    return draft


def _among(*values: object) -> Callable[[str], Any]:
    return {str(value): value for value in values}.__getitem__


_token, _yes = _among(*TOKENS), {"yes": True}.__getitem__
# What depends on the game, such as a square or a seat, is checked against the step's options.
_READERS: Mapping[str, Callable[[str], object]] = {
    **dict.fromkeys(
        ("verb", "line", "place", "slot", "square", "tiles", "action", "text", "meant", "way", "game"), str
    ),
    **dict.fromkeys(("colours", "brush", "objects", "names", "row", "rows", "consent"), str),
    **dict.fromkeys(("stamp", "fixing", "before", "player", "order", "pick_up", "seed", "first_seats"), int),
    **dict.fromkeys(("forced", "dealt", "built", "not_held", "complete", "optional", "discard"), _yes),
    **dict.fromkeys(("held", "tokens"), _token),
    "at": _among(*POSITIONS),
    "kind": _among(*KINDS, MISSED),
    "scope": _among(*SCOPES, MISSED),
    "response": _among(*get_args(Response), MISSED),
    **dict.fromkeys(("chips", "paid"), _among(*CHIPS)),
}
