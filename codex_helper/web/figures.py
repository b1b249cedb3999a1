"""Where things go in the page's drawn figures: the ring of players, a half-laid grid, and the review's chart."""

from math import cos, log, sin, tau
from typing import NamedTuple

from ..app.views import LayingView
from ..game.grid import square_at
from ..game.laying import cell_named
from ..notes.codes import CODES

_RADIUS = 56
_CLEARANCE = 0.34  # radians that an arrow keeps from a pawn


class Place(NamedTuple):
    """A player in the ring, around (0, 0)."""

    x: int
    y: int
    name_x: int
    name_y: int
    anchor: str  # of the name
    to_the_left: str  # an arrow to that neighbour, as a path
    to_the_right: str


def ring(count: int, me: int) -> list[Place]:
    """Return the seats clockwise as seen from above, with mine at the bottom."""
    between = tau / count
    return [_place((seat - me) * between, between) for seat in range(count)]


def _point(angle: float, radius: float = _RADIUS) -> tuple[int, int]:
    return round(-radius * sin(angle)), round(radius * cos(angle))


def _place(angle: float, between: float) -> Place:
    x, y = _point(angle)
    if abs(x) < 10:
        name = (x, y + (27 if y > 0 else -18), "middle")
    else:
        name = (x + (13 if x > 0 else -13), y + 2, "start" if x > 0 else "end")
    return Place(x, y, *name, _arrow(angle, between), _arrow(angle, -between))


def _arrow(angle: float, turn: float) -> str:
    way = 1 if turn > 0 else -1
    start, end = angle + way * _CLEARANCE, angle + turn - way * _CLEARANCE
    points = (_point(start), _point(end), *(_point(end - way * 0.13, _RADIUS + side) for side in (-5, 5)))
    tail, tip, one, other = (f"{x} {y}" for x, y in points)
    return f"M{tail}A{_RADIUS} {_RADIUS} 0 0 {int(turn > 0)} {tip}M{one}L{tip}L{other}"


def canvas(laying: LayingView) -> list[list[str]]:
    """Return the rows of squares that hold a tile or may get one."""
    columns, rows = zip(*map(cell_named, (*laying.laid, *laying.legal)), strict=True)
    return [
        [square_at(column, row) for column in range(min(columns), max(columns) + 1)]
        for row in range(min(rows), max(rows) + 1)
    ]


def chart(counts: tuple[int, ...]) -> list[tuple[float, float]]:
    """Return points in a box of 280 by 120, on a scale where each halving is as far."""
    heights = (120 * (1 - log(max(count, 1)) / log(len(CODES))) for count in (len(CODES), *counts))
    return [(round(280 * number / max(len(counts), 1), 1), round(height, 1)) for number, height in enumerate(heights)]
