"""The advanced variant: players lay the grid tile by tile.

It grows on a canvas with the first tile in the middle, so that a square keeps its name however the grid extends.
"""

from collections.abc import Iterable
from typing import NamedTuple

from .box import Box
from .dice import Dice
from .errors import Illegal
from .grid import COLUMNS, HEIGHT, Grid, detective_tiles, knight_moves, owner, square_at
from .seating import COUNTS_FOR
from .setup import draw_shared_tiles

Cell = tuple[int, int]  # column and row on the canvas

_CENTRE = ("b2", "c2", "b3", "c3")  # where the middle tile of a three-player game must end


def cell_named(square: str) -> Cell:
    return COLUMNS.index(square[0]), int(square[1:]) - 1


class Placement(NamedTuple):
    player: int | None  # None for the middle tile of a three-player game
    tile: str
    cell: Cell


class Outline(NamedTuple):
    """A rectangle on the canvas that the finished grid could fill."""

    left: int
    top: int
    columns: int
    rows: int

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.left < self.columns and 0 <= cell[1] - self.top < self.rows

    def square(self, cell: Cell) -> str:
        """Return the cell's name in the finished grid. A tall grid gets a quarter turn clockwise."""
        column, row = cell[0] - self.left, cell[1] - self.top
        return square_at(self.rows - 1 - row, column) if self.rows > HEIGHT else square_at(column, row)


class Laying:
    """A grid that is being laid: the shared tiles dealt to each player, and the tiles placed so far."""

    def __init__(self, players: int, box: Box, dice: Dice) -> None:
        self.players = players
        self.width = COUNTS_FOR[players].width
        self.middle = (self.width - 1, self.width - 1)
        self._dice = dice
        pile = dice.shuffled(draw_shared_tiles(players, box, dice))
        each = len(pile) // players
        self.dealt = [sorted(pile[seat * each : (seat + 1) * each]) for seat in range(players)]
        self.laid = [Placement(None, tile, self.middle) for tile in pile[players * each :]]
        self._undealt = len(self.laid)

    @property
    def finished(self) -> bool:
        return len(self.laid) == self.width * HEIGHT

    @property
    def turn(self) -> int:
        return (len(self.laid) - self._undealt) % self.players

    def tiles_of(self, seat: int) -> list[str]:
        """Return the tiles that this seat has yet to lay."""
        tiles = [*detective_tiles(seat), *self.dealt[seat]]
        for placement in self.laid:
            if placement.player == seat:
                tiles.remove(placement.tile)
        return tiles

    def frames(self, extra: Iterable[Cell] = ()) -> list[Outline]:
        """Return every outline that the grid can still have, if the `extra` cells are filled too."""
        cells = [self.middle, *extra, *(placement.cell for placement in self.laid)]
        xs, ys = [x for x, _ in cells], [y for _, y in cells]
        frames = [
            Outline(left, top, columns, rows)
            for columns, rows in sorted({(self.width, HEIGHT), (HEIGHT, self.width)})
            for left in range(max(xs) - columns + 1, min(xs) + 1)
            for top in range(max(ys) - rows + 1, min(ys) + 1)
        ]
        return [frame for frame in frames if not self._undealt or frame.square(self.middle) in _CENTRE]

    def _beside(self) -> set[Cell]:
        taken = {placement.cell for placement in self.laid}
        return {(x + dx, y + dy) for x, y in taken for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))} - taken

    def legal_cells(self) -> list[Cell]:
        if not self.laid:
            return [self.middle]
        frames = self.frames()
        return sorted(cell for cell in self._beside() if any(frame.holds(cell) for frame in frames))

    def lay(self, tile: str, cell: Cell) -> None:
        """Lay a tile for the player whose turn it is, or raise Illegal."""
        if tile not in self.tiles_of(self.turn):
            raise Illegal("lay-not-yours", player=self.turn, tile=tile, tiles=self.tiles_of(self.turn))
        legal = self.legal_cells()
        if cell not in legal:
            if not self.laid:
                rule = "lay-first"
            elif any(placement.cell == cell for placement in self.laid):
                rule = "lay-taken"
            elif cell not in self._beside():
                rule = "lay-not-beside"
            else:
                rule = "lay-off-centre" if self._undealt else "lay-too-wide"
            raise Illegal(rule, squares=[square_at(*c) for c in legal], width=self.width)
        self.laid.append(Placement(self.turn, tile, cell))

    def restore(self, laid: Iterable[tuple[str, Cell]]) -> None:
        """Lay these tiles again without checks, since they were checked when they were first laid."""
        for tile, cell in laid:
            self.laid.append(Placement(self.turn, tile, cell))

    def best(self) -> tuple[str, Cell]:
        """Choose a tile and a cell for the player whose turn it is, breaking ties with the dice.

        Nobody can ask on their own tile, so it goes where few knight's moves lead; a shared tile goes where many do.
        """
        ways = {cell: self._expected_ways(cell) for cell in self.legal_cells()}
        usual = 3.0 if self.width == HEIGHT else 3.4  # the mean over a whole grid
        gains = {
            (tile, cell): (usual - ways[cell]) * (1 if owner(tile) is not None else -1)
            for tile in self.tiles_of(self.turn)
            for cell in ways
        }
        best = max(gains.values())
        return self._dice.pick([option for option, gain in gains.items() if gain == best])

    def _expected_ways(self, cell: Cell) -> float:
        frames = self.frames([cell])
        return sum(len(knight_moves(frame.square(cell), self.width)) for frame in frames) / len(frames)

    @property
    def turned(self) -> bool:
        """Say whether the finished grid was laid tall, and so gets a quarter turn."""
        return self.frames()[0].rows > HEIGHT

    def order(self) -> list[tuple[int | None, str, str]]:
        """Return the player, the tile and the square in the finished grid for each tile, in the order of laying."""
        (frame,) = self.frames()
        return [(player, tile, frame.square(cell)) for player, tile, cell in self.laid]

    def grid(self) -> Grid:
        by_row = sorted(self.order(), key=lambda laid: laid[2][::-1])
        return Grid(tuple(tile for _, tile, _ in by_row))
