"""How the page shows a colour: by paint, and always by a letter too."""

from functools import lru_cache
from typing import NamedTuple

from ..game.questions import TOKENS
from ..lines.colours import COMMON, colour_key
from ..wording.wording import Wording


class Coat(NamedTuple):
    paint: str = "paint-none"  # a class of the stylesheet
    letter: str = ""
    name: str = ""


class Coats(NamedTuple):
    by_colour: dict[str, Coat]
    by_token: tuple[Coat, ...]  # a masked token is 0, and has none


def paint(colour: str) -> str:
    """A colour that we cannot name gets no paint: its letter tells it."""
    return f"paint-{key}" if (key := colour_key(colour)) in COMMON else "paint-own"


@lru_cache(32)
def coats(wording: Wording) -> Coats:
    """Kept, because every screen asks for over a hundred."""
    letters = wording.colour_letters()
    by_colour = {colour: Coat(paint(colour), letter, wording.colour(colour)) for colour, letter in letters.items()}
    worn = [by_colour[colour] for colour in wording.box.colours] if wording.box.colours else [Coat()] * len(TOKENS)
    return Coats(by_colour, (Coat(), *worn))
