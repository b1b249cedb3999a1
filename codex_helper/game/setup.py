"""Random and fair grids.

A seed must always give the same grid, so the order in which the dice are used must never change.
"""

from collections import Counter

from .box import Box
from .dice import Dice
from .grid import ACTION_TILES, Grid, all_detective_tiles, detective_tiles, duo_tile, knight_moves
from .seating import COUNTS_FOR

FAIR_SPREAD = 1


def _action_tiles(box: Box) -> list[str]:
    return [tile for tile, count in zip(ACTION_TILES, box.action_tiles, strict=True) for _ in range(count)]


def spare_tiles(grid: Grid, box: Box) -> Counter[str]:
    """Return the action tiles that this grid does not use, which go back in the box."""
    return Counter(_action_tiles(box)) - Counter(grid.tiles)


def draw_shared_tiles(players: int, box: Box, dice: Dice) -> list[str]:
    """Draw the action and duo tiles that take part in a game."""
    counts = COUNTS_FOR[players]
    drawn = dice.shuffled(_action_tiles(box))[: counts.action_tiles]
    return drawn + sorted(duo_tile(kind) for kind in box.duo_tiles)[: counts.duo_tiles]


def random_grid(players: int, box: Box, dice: Dice) -> Grid:
    return Grid(tuple(dice.shuffled(all_detective_tiles(players) + draw_shared_tiles(players, box, dice))))


def reach(grid: Grid) -> list[int]:
    """Return, for each player, how many knight's moves end on one of their three tiles."""
    ways = {grid[square]: len(knight_moves(square, grid.width)) for square in grid.squares}
    return [sum(ways[tile] for tile in detective_tiles(seat)) for seat in range(grid.players)]


def spread(grid: Grid) -> int:
    """Return the difference between the highest and the lowest `reach`."""
    ways = reach(grid)
    return max(ways) - min(ways)


def fair_grid(players: int, box: Box, dice: Dice) -> Grid:
    """Draw random grids until all the players' tiles are about equally easy to reach."""
    while spread(grid := random_grid(players, box, dice)) > FAIR_SPREAD:
        pass
    return grid
