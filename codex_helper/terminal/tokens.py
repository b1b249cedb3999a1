"""A token in its colour: painted and with the page's small shape, or with a letter where there is no colour."""

from collections.abc import Iterable

from rich.text import Text

from ..game.entries import HIDDEN
from ..game.questions import Kind
from ..lines.colours import looks_for
from ..wording.wording import Wording
from .paint import SHAPES, has_colour, swatch


def paints_for(colours: Iterable[str]) -> dict[str, str]:
    """Return a style for each colour."""
    return {colour: swatch(look.paint) for colour, look in looks_for(colours).items()}


class Tokens:
    def __init__(self, wording: Wording) -> None:
        self._wording, self._colours, self.painted = wording, wording.box.colours, has_colour()
        palette = wording.box.palette
        self._paints = paints_for(palette) if self.painted else {}
        shapes = {colour: SHAPES[look.shape] for colour, look in looks_for(palette).items()}
        self._signs = shapes if self.painted else wording.colour_letters()

    def cell(self, token: int, sign: str = "", style: str = "") -> Text:
        """Return a token three columns wide. A `sign` takes the place of its colour's shape or letter."""
        colour = self._colours[token - 1] if self._colours else ""
        paint = self._paints.get(colour, "reverse") if self.painted else ""
        return Text.assemble((f"{token:2}{sign or self._signs.get(colour, ' ')}", f"{paint} {style}".strip()))

    def described(self, token: int, in_words: bool = True) -> Text:
        """Return a token of my hand, with its colour and its object if `in_words`."""
        if token == HIDDEN:
            return Text(self._wording.token(token))
        number = self.cell(token) if self.painted else Text(str(token))
        kinds: tuple[Kind, ...] = ("colour", "object") if self._colours else ("object",)
        traits = ", ".join(self._wording.group(kind, token) for kind in kinds)
        return Text.assemble(number, f" {traits}") if in_words else number

    def key(self) -> list[Text]:
        """Return what each sign stands for."""
        joint = " " if self.painted else "="
        return [
            Text.assemble((sign, self._paints.get(colour, "")), joint, self._wording.colour(colour))
            for colour, sign in self._signs.items()
        ]
