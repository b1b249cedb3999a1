"""How the page shows a colour: by paint, and always by a small shape too."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..game.questions import TOKENS
from ..lines.colours import looks_for
from ..wording.wording import Wording


class Coat(NamedTuple):
    paint: str = "paint-none"  # classes of the stylesheet
    name: str = ""


class Coats(NamedTuple):
    by_colour: dict[str, Coat]
    by_token: tuple[Coat, ...]  # a masked token is 0, and has none


def coats_for(colours: Iterable[str], wording: Wording) -> dict[str, Coat]:
    return {
        colour: Coat(f"paint-{look.paint} shape-{look.shape}", wording.colour(colour))
        for colour, look in looks_for(colours).items()
    }


@lru_cache(32)
def coats(wording: Wording) -> Coats:
    """Kept, because every screen asks for over a hundred."""
    by_colour = coats_for(wording.box.palette, wording)
    worn = [by_colour[colour] for colour in wording.box.colours] if wording.box.colours else [Coat()] * len(TOKENS)
    return Coats(by_colour, (Coat(), *worn))
