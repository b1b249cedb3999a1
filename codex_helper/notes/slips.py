"""How people get a number wrong, so that the likeliest correction can come first."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Slip = Literal["answer", "verdict", "place", "token", "mark", "entry", "swap", "missing"]


class Source(NamedTuple):
    """The other seat on whose word an entry of mine stands."""

    seat: int
    corrected: bool = False  # that seat corrected the entry, and did not merely enter it


Sources = Mapping[int, Source]  # by entry number

_MISREAD = ({6, 9}, {1, 7}, {3, 8}, {5, 6})


def likeness(typed: int, meant: int) -> float:
    """Return how easily `typed` is entered for `meant`, where 1 is for two numbers with nothing in common."""
    one, other = str(typed), str(meant)
    if one == other[::-1] or (typed // 10 == meant // 10 and {typed % 10, meant % 10} in _MISREAD):
        return 6.0
    if one in other or other in one or abs(typed - meant) == 1:
        return 5.0
    return 3.0 if abs(typed - meant) in (3, 5, 10) else 1.0  # a row away on a keypad or on the sheet; a wrong ten
