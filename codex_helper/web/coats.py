"""How the page shows a colour: by paint, and always by a small shape too."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from ..game.questions import TOKENS
from ..lines.colours import COMMON, colour_key
from ..wording.wording import Wording

_SHAPES, _TINTS = 12, 6  # that the stylesheet has


class Coat(NamedTuple):
    paint: str = "paint-none"  # classes of the stylesheet
    name: str = ""


class Coats(NamedTuple):
    by_colour: dict[str, Coat]
    by_token: tuple[Coat, ...]  # a masked token is 0, and has none


def coats_for(colours: Iterable[str], wording: Wording) -> dict[str, Coat]:
    """A usual colour always has the same shape. The others get those that are left, and tints if we know no paint."""
    keys, usual = {colour: colour_key(colour) for colour in colours}, list(COMMON)[:_SHAPES]
    shapes = cycle(sorted(range(_SHAPES), key=lambda shape: usual[shape] in keys.values()))
    tints = cycle(range(_TINTS))
    worn = {}
    for colour, key in keys.items():
        paint = key if key in COMMON else f"own-{next(tints)}"
        shape = usual.index(key) if key in usual else next(shapes)
        worn[colour] = Coat(f"paint-{paint} shape-{shape}", wording.colour(colour))
    return worn


@lru_cache(32)
def coats(wording: Wording) -> Coats:
    """Kept, because every screen asks for over a hundred."""
    by_colour = coats_for(wording.box.palette, wording)
    worn = [by_colour[colour] for colour in wording.box.colours] if wording.box.colours else [Coat()] * len(TOKENS)
    return Coats(by_colour, (Coat(), *worn))
