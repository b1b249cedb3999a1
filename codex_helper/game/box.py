"""The components that differ, or may differ, from one copy of the game to the next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from .questions import KINDS, OBJECTS, RANGES, SCOPES, TOKENS, Kind, Response, Scope, true_answer

YELLOW_TOKEN = 17  # the only colour that the rulebook gives
WATCH_COLUMN = 1  # and the only object


@dataclass(frozen=True)
class Box:
    """One copy of the game: its tokens' colours (None until entered), its objects' names and its mix of tiles."""

    colours: tuple[str, ...] | None = None
    objects: tuple[str, ...] = ("",) * 5
    action_tiles: tuple[int, ...] = (3, 2, 2)  # reactivate, extra turn, swap
    duo_tiles: tuple[str, ...] = KINDS  # each a kind, or "any"
    demo: bool = False

    @cached_property
    def palette(self) -> dict[str, frozenset[int]]:
        """Return each colour's tokens, with the colours in order of first appearance."""
        colours = self.colours or ()
        return {name: frozenset(t for t in TOKENS if colours[t - 1] == name) for name in dict.fromkeys(colours)}

    def groups(self, kind: Kind) -> Sequence[frozenset[int]]:
        """Return the tokens grouped by object, colour or range. Unknown colours give no groups."""
        if kind == "colour":
            return tuple(self.palette.values())
        return RANGES if kind == "range" else OBJECTS

    def alike(self, kind: Kind, token: int) -> frozenset[int] | None:
        """Return the tokens that share this one's object, colour or range; None while the colours are unknown."""
        if kind == "colour":
            return self.palette[self.colours[token - 1]] if self.colours else None
        return RANGES[(token - 1) // 5] if kind == "range" else OBJECTS[(token - 1) % 5]

    def askable(
        self, code: Sequence[int], kind: Kind, scope: Scope | None, answer: Response | None
    ) -> frozenset[int] | None:
        """Return the tokens that would get this answer about `code`, or None if the answer or colours are unknown."""
        groups = self.groups(kind)
        if answer is None or not groups:
            return None
        scopes = SCOPES if scope is None else (scope,)
        fitting = (group for group in groups if any(true_answer(code, group, s) == answer for s in scopes))
        return frozenset().union(*fitting)

    def with_colour(self, token: int, colour: str) -> "Box":
        colours = self.colours or ()
        return replace(self, colours=(*colours[: token - 1], colour, *colours[token:]))

    def filled_from(self, other: "Box") -> "Box":
        """Return this box, with the other's colours, objects and tiles wherever nothing was entered here."""
        blank = Box()
        return replace(
            self,
            colours=self.colours or other.colours,
            objects=tuple(mine or theirs for mine, theirs in zip(self.objects, other.objects, strict=True)),
            action_tiles=other.action_tiles if self.action_tiles == blank.action_tiles else self.action_tiles,
            duo_tiles=other.duo_tiles if self.duo_tiles == blank.duo_tiles else self.duo_tiles,
        )

    @property
    def uneven(self) -> bool:
        """Say whether one colour has at least two tokens more than another."""
        sizes = Counter(self.colours or ()).values()
        return bool(sizes) and max(sizes) - min(sizes) > 1


# Made up, except that 17 is yellow. Every screen that uses it says so.
_DEMO_NAMES = {"r": "red", "o": "orange", "y": "yellow", "g": "green", "b": "blue", "p": "purple"}
_DEMO_ROWS = "rbygp gorby prgob bypro opgyr ygobp"
DEMO_BOX = Box(colours=tuple(_DEMO_NAMES[letter] for letter in _DEMO_ROWS if letter != " "), demo=True)
