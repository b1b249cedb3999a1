"""How the page shows a colour: by paint, and always by a small shape too."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..game.questions import TOKENS
from ..lines.colours import looks_for
from ..wording.wording import Wording


class TokenStyle(NamedTuple):
    paint: str = "paint-none"  # classes of the stylesheet
    name: str = ""


class TokenStyles(NamedTuple):
    by_colour: dict[str, TokenStyle]
    by_token: tuple[TokenStyle, ...]  # a masked token is 0, and has none


def styles_for(colours: Iterable[str], wording: Wording) -> dict[str, TokenStyle]:
    return {
        colour: TokenStyle(f"paint-{look.paint} shape-{look.shape}", wording.colour(colour))
        for colour, look in looks_for(colours).items()
    }


@lru_cache(32)
def token_styles(wording: Wording) -> TokenStyles:
    """Return the style of each colour and each token. It is cached, because every screen asks for over a hundred."""
    by_colour = styles_for(wording.box.palette, wording)
    by_token = (
        [by_colour[colour] for colour in wording.box.colours] if wording.box.colours else [TokenStyle()] * len(TOKENS)
    )
    return TokenStyles(by_colour, (TokenStyle(), *by_token))
