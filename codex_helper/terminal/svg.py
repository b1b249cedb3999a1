"""A setup as a printable A4 picture."""

from textwrap import wrap
from xml.etree import ElementTree

from rich.cells import cell_len

from ..app.views import SetupView
from ..drawings import ICONS, picture_of
from ..game.grid import ACTION_TILES, COLUMNS, HEIGHT
from ..wording.setups import about_grid, after_grid, before_grid, footer
from ..wording.wording import Wording

_WIDTH, _PAGE_HEIGHT, _MARGIN = 840, 1188, 60
_TILE_HEIGHT, _LINE = 104, 22
_FILLS = {"o": "#cdebc5", "c": "#f6c6c2", "r": "#c5d9f5"}
_INK = {"fill": "none", "stroke": "black", "stroke_width": 1.8, "stroke_linecap": "round", "stroke_linejoin": "round"}


def setup_svg(setup: SetupView, wording: Wording) -> str:
    svg = ElementTree.Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "font-family": "sans-serif"})
    ElementTree.SubElement(svg, "rect", width="100%", height="100%", fill="white")

    def shape(tag: str, **attributes: object) -> ElementTree.Element:
        return ElementTree.SubElement(svg, tag, {key.replace("_", "-"): str(v) for key, v in attributes.items()})

    def text(words: str, x: int, y: int, size: int = 14, anchor: str = "start", weight: str = "normal") -> None:
        shape("text", x=x, y=y, font_size=size, text_anchor=anchor, font_weight=weight).text = words

    text(wording.say("setup-title", count=len(setup.players)), _MARGIN, 70, 24, weight="bold")
    grid, top = setup.grid, 120
    side = (_WIDTH - 2 * _MARGIN) // grid.width
    for index, tile in enumerate(grid.tiles):
        row, column = divmod(index, grid.width)
        x, y = _MARGIN + column * side, top + row * _TILE_HEIGHT
        fill = "#eeeeee" if tile in ACTION_TILES else _FILLS.get(tile[1], "#eeeeee")
        shape("rect", x=x + 3, y=y + 3, width=side - 6, height=_TILE_HEIGHT - 6, rx=8, fill=fill, stroke="black")
        whose, shows, _ = wording.tile_face(tile)
        middle = x + side // 2
        shape("path", d=ICONS[picture_of(tile)], transform=f"translate({middle - 21} {y + 11}) scale(1.75)", **_INK)
        if tile in ACTION_TILES:
            shape("circle", cx=middle - 45, cy=y + 32, r=15, **_INK)
            text("?", middle - 45, y + 38, 18, "middle", "bold")
        else:
            text(whose, middle, y + 74, min(18, int(1.3 * side) // cell_len(whose)), "middle", "bold")
        text(shows, middle, y + (80 if tile in ACTION_TILES else 92), 14, "middle")
        if not row:
            text(COLUMNS[column], x + side // 2, top - 8, 16, "middle", "bold")
        if not column:
            text(str(row + 1), _MARGIN - 14, y + 58, 16, "middle", "bold")

    y = top + HEIGHT * _TILE_HEIGHT + 40
    for step in (*before_grid(setup, wording), *after_grid(setup, wording)):
        shape("rect", x=_MARGIN, y=y - 12, width=13, height=13, fill="none", stroke="black")
        for line in wrap(step, 88):
            text(line, _MARGIN + 26, y)
            y += _LINE
        y += 8
    notes = [*about_grid(setup, wording), *footer(setup, wording)]
    for note in (*notes, wording.say("unofficial")):
        for line in wrap(note, 92):
            y += _LINE
            text(line, _MARGIN, y)
    svg.attrib |= {"width": "210mm", "height": "297mm", "viewBox": f"0 0 {_WIDTH} {max(_PAGE_HEIGHT, y + _MARGIN)}"}
    ElementTree.indent(svg)
    return ElementTree.tostring(svg, encoding="unicode") + "\n"
