"""Tiles, squares and the moves between them.

Tiles (`1o`, `re`) and places (`c3`, `i4`) are plain strings, spelled as they are typed.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from .errors import Invalid
from .questions import KINDS, Kind
from .seating import COUNTS_FOR

Chip = Literal["straight", "diagonal", "jump", "peek", "swap"]
Shape = Literal["knight", "straight", "diagonal", "jump"]

HEIGHT = 4
COLUMNS = "abcdefghi"
SLOTS = ("i1", "i2", "i3", "i4", "i5", "i6")
ACTION_TILES = ("re", "ex", "sw")
DUO_TILES = ("do", "dc", "dr", "dx")
MOVEMENT_CHIPS: tuple[Chip, ...] = ("straight", "diagonal", "jump")
SPY_CHIPS: tuple[Chip, ...] = ("peek", "swap")
CHIPS = MOVEMENT_CHIPS + SPY_CHIPS

_KINDS_BY_LETTER = {"o": KINDS[:1], "c": KINDS[1:2], "r": KINDS[2:], "x": KINDS}
_STEPS: dict[tuple[int, int], Shape] = {
    (1, 2): "knight",
    (2, 1): "knight",
    (0, 1): "straight",
    (1, 0): "straight",
    (1, 1): "diagonal",
}


def detective_tiles(seat: int) -> tuple[str, ...]:
    """Return a player's own three tiles: object, colour and range."""
    return tuple(f"{seat + 1}{letter}" for letter in "ocr")


def all_detective_tiles(players: int) -> list[str]:
    return [tile for seat in range(players) for tile in detective_tiles(seat)]


def duo_tile(kind: str) -> str:
    return "dx" if kind == "any" else "d" + kind[0]


def owner(tile: str) -> int | None:
    """Return the seat that a detective tile belongs to, or None for an action or duo tile."""
    return int(tile[0]) - 1 if tile[0].isdigit() else None


def kinds_on(tile: str) -> tuple[Kind, ...]:
    """Return the kinds of question that a tile allows."""
    return () if tile in ACTION_TILES else _KINDS_BY_LETTER[tile[1]]


def answerer_on(tile: str, asker: int) -> int | None:
    """Return who answers when `asker` asks on this tile, or None if it allows them no question."""
    if tile in DUO_TILES:
        return 1 - asker
    return None if owner(tile) == asker else owner(tile)


def reseated_tiles(tiles: Sequence[str], seats: Sequence[int]) -> tuple[str, ...]:
    """Return the same tiles after a change of turn order, in which seat `n` became `seats[n]`."""
    renamed: dict[str, str] = {}
    for old, new in enumerate(seats):
        renamed.update(zip(detective_tiles(old), detective_tiles(new), strict=True))
    return tuple(renamed.get(tile, tile) for tile in tiles)


def square_at(column: int, row: int) -> str:
    return f"{COLUMNS[column]}{row + 1}"


@cache
def squares_of(width: int) -> tuple[str, ...]:
    return tuple(square_at(column, row) for row in range(HEIGHT) for column in range(width))


@cache
def step(origin: str, target: str) -> Shape:
    """Return the shape of the move between two squares."""
    return _STEPS.get((abs(ord(origin[0]) - ord(target[0])), abs(ord(origin[1]) - ord(target[1]))), "jump")


@cache
def knight_moves(origin: str, width: int) -> tuple[str, ...]:
    return tuple(square for square in squares_of(width) if step(origin, square) == "knight")


def usual_chip(origin: str, target: str, ready: frozenset[Chip]) -> Chip | None:
    """Return the chip that a move costs when none is named, or None for a knight's move, which is free."""
    shape = step(origin, target)
    if shape == "knight":
        return None
    return shape if shape in ready else "jump"


@cache
def moves_from(origin: str, width: int, ready: frozenset[Chip]) -> dict[str, Chip | None]:
    """Return each square that a pawn can reach with the `ready` chips, and the chip that it costs."""
    costs = {square: usual_chip(origin, square, ready) for square in squares_of(width) if square != origin}
    return {square: chip for square, chip in costs.items() if chip is None or chip in ready}


@dataclass(frozen=True)
class Grid:
    tiles: tuple[str, ...]  # row by row from the top

    @property
    def width(self) -> int:
        return len(self.tiles) // HEIGHT

    @property
    def squares(self) -> tuple[str, ...]:
        return squares_of(self.width)

    @property
    def players(self) -> int:
        return sum(owner(tile) is not None for tile in self.tiles) // 3

    @property
    def action_squares(self) -> tuple[str, ...]:
        return tuple(square for square in self.squares if self[square] in ACTION_TILES)

    def differences(self, other: "Grid") -> list[str]:
        """Return the squares on which the other grid has another tile."""
        return [square for square in self.squares if self[square] != other[square]]

    def reseated(self, seats: Sequence[int]) -> "Grid":
        """Return the same grid after a change of turn order, in which seat `n` became `seats[n]`."""
        return Grid(reseated_tiles(self.tiles, seats))

    def __getitem__(self, square: str) -> str:
        return self.tiles[(int(square[1]) - 1) * self.width + COLUMNS.index(square[0])]

    def __str__(self) -> str:
        return " / ".join(" ".join(self.tiles[i : i + self.width]) for i in range(0, len(self.tiles), self.width))


def tiles_left(laid: tuple[str, ...], players: int) -> list[str]:
    """Return the tiles that may still be laid.

    Any mix of action tiles, and of duo tiles, is allowed, because the box's own mix is not known.
    """
    counts = COUNTS_FOR[players]
    left = [tile for tile in all_detective_tiles(players) if tile not in laid]
    for family, wanted in ((ACTION_TILES, counts.action_tiles), (DUO_TILES, counts.duo_tiles)):
        if sum(tile in family for tile in laid) < wanted:
            left += family
    return left


def checked_grid(tiles: tuple[str, ...], players: int) -> Grid:
    """Return a grid of these tiles, or raise Invalid if they do not suit this number of players."""
    size = COUNTS_FOR[players].width * HEIGHT
    if len(tiles) != size:
        raise Invalid("grid-size", count=len(tiles), size=size, players=players)
    for index, tile in enumerate(tiles):
        if tile not in tiles_left(tiles[:index], players):
            lacking = Counter(all_detective_tiles(players)) - Counter(tiles)
            raise Invalid(
                "grid-tile", tile=tile, players=players, lacking=list(lacking) or tiles_left(tiles[:index], players)
            )
    return Grid(tiles)
