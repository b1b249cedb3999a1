"""Rows of styled text. Built as Text, never as markup, so that a name like `[red]Jan` stays a name."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

from ..game.grid import ACTION_TILES

Rows = list[Text]
Draw = Callable[[int], Rows]  # given a width

WIDE = 79  # from this many columns everything fits side by side

# Each sets both colours, so that it reads on light and dark terminals alike.
_SWATCHES = {
    "red": (231, 160),
    "orange": (16, 208),
    "yellow": (16, 226),
    "green": (231, 28),
    "blue": (231, 26),
    "purple": (231, 91),
    "pink": (16, 218),
    "brown": (231, 94),
    "black": (231, 16),
    "white": (16, 231),
    "grey": (16, 248),
    "turquoise": (16, 44),
    "lightblue": (16, 117),
    "darkblue": (231, 18),
    "lightgreen": (16, 120),
    "darkgreen": (231, 22),
    **{"own-0": (16, 187), "own-1": (231, 66), "own-2": (16, 183), "own-3": (231, 95), "own-4": (16, 151)},
    "own-5": (231, 58),
}
SHAPES = "●▲▬○‖▼■◣═▚⧗╱"  # noqa: RUF001 (as on the page)
FAINT = "color(244)"  # not every terminal can dim, and this grey reads on light and dark
TILE_COLOURS = {"o": "green", "c": "red", "r": "blue"}


def nothing(width: int) -> Rows:
    return []


@cache
def swatch(paint: str) -> str:
    ink, ground = _SWATCHES[paint]
    return f"color({ink}) on color({ground})"


def tile_style(tile: str) -> str:
    return swatch("grey" if tile in ACTION_TILES else TILE_COLOURS.get(tile[1], "grey"))


@cache
def _measuring_console() -> Console:
    return Console(width=500)


def wrapped(text: str | Text, width: int, style: str = "", indent: int = 0) -> Rows:
    """Wrap text to a width, indenting the rows after the first."""
    text = Text(text, style) if isinstance(text, str) else text
    if "\n" in text.plain:
        return [line for part in text.split(allow_blank=True) for line in wrapped(part, width, indent=indent)]
    if text.cell_len <= width:
        return [text]
    first = text.wrap(_measuring_console(), width)[0]
    first.rstrip()
    rest = text[len(text) - len(text.plain[len(first) :].lstrip()) :]
    return [first, *(Text(" " * indent) + line for line in rest.wrap(_measuring_console(), max(width - indent, 8)))]


def notice(sentence: str, width: int) -> Rows:
    return wrapped(sentence, width, "bold") if sentence else []


def paragraphs(texts: Iterable[str], width: int, indent: int = 0) -> Rows:
    return [line for text in texts for line in wrapped(text, width, indent=indent)]


def flowed(items: Iterable[str | Text], width: int, gap: int | str = 2) -> Rows:
    """Put as many items on a row as fit, never breaking one that fits a row by itself. `gap` is spaces, or a text."""
    lines: Rows = []
    between = " " * gap if isinstance(gap, int) else gap
    for item in (Text(item) if isinstance(item, str) else item for item in items):
        if lines and lines[-1].cell_len + len(between) + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], between, item)
        else:
            lines += wrapped(item, width)
    return lines


def labelled(label: str, items: Iterable[str | Text], width: int, indent: int, gap: int | str = 2) -> Rows:
    """Return the items flowed behind a bold label, which is `indent` wide. Nothing if there are none."""
    rows = flowed(items, width - indent, gap)
    return [Text.assemble(fitted("" if at else label, indent, "bold"), row) for at, row in enumerate(rows)]


def fitted(text: str | Text, width: int, style: str = "") -> Text:
    """Return the text cut or padded to exactly that width."""
    cell = Text(text, style) if isinstance(text, str) else text.copy()
    cell.truncate(width, overflow="crop", pad=True)
    return cell


def side_by_side(blocks: Sequence[Rows], gap: int) -> Rows:
    widths = [max((line.cell_len for line in block), default=0) for block in blocks]
    rows = zip_longest(*blocks, fillvalue=Text())
    return [Text(" " * gap).join(fitted(cell, w) for cell, w in zip(row, widths, strict=True)) for row in rows]


def has_colour() -> bool:
    console = Console()
    return console.color_system is not None and not console.no_color


def print_rows(lines: Rows) -> None:
    console = Console(highlight=False, soft_wrap=True)
    for line in lines:
        if not (line.spans and line.spans[-1].end == len(line) and has_colour()):  # a painted space stays
            line.rstrip()
    if lines:
        console.print(Text("\n").join(lines))


def as_ansi(lines: Rows) -> str:
    console = Console(force_terminal=True, color_system="256", legacy_windows=False, soft_wrap=True, width=500)
    with console.capture() as captured:
        console.print(Text("\n").join(lines), end="")
    return captured.get()
