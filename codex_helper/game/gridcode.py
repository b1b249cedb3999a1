"""A grid as a short code to read aloud. The format is fixed: see docs/reference/files.md."""

from collections.abc import Sequence
from itertools import combinations
from typing import TypeVar

from .errors import Invalid
from .grid import ACTION_TILES, DUO_TILES, HEIGHT, Grid, all_detective_tiles
from .seating import COUNTS_FOR

T = TypeVar("T")

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOKALIKES = str.maketrans("OIL", "011")
_CHECK = 1021  # a prime that fits two digits: it catches every wrong digit and every swap of two


def _length(players: int) -> int:
    return 15 if players == 5 else 12


def grid_code(grid: Grid) -> str:
    """Encode a grid: its tiles' places as one mixed-radix number, in base 32 with two check digits."""
    players = grid.players
    number, weight = players - 2, 4

    def record(choice: T, options: Sequence[T]) -> None:
        nonlocal number, weight
        number += weight * options.index(choice)
        weight *= len(options)

    free = list(range(len(grid.tiles)))
    for tile in all_detective_tiles(players):
        record(grid.tiles.index(tile), free)
        free.remove(grid.tiles.index(tile))
    duos = tuple(cell for cell in free if grid.tiles[cell] in DUO_TILES)
    record(duos, list(combinations(free, len(duos))))
    for cell in free:
        record(grid.tiles[cell], DUO_TILES if cell in duos else ACTION_TILES)

    number <<= 10
    number += -number % _CHECK
    length = _length(players)
    digits = "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(length)))
    return "-".join(digits[i : i + length // 3] for i in range(0, length, length // 3))


def grid_from_code(code: str) -> Grid:
    """Decode what `grid_code` wrote, or raise Invalid."""
    digits = code.upper().replace("-", "").translate(_LOOKALIKES)
    if len(digits) not in (12, 15) or any(digit not in _DIGITS for digit in digits):
        raise Invalid("grid-code-shape")
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
    if number % _CHECK:
        raise Invalid("grid-code-check")
    number >>= 10

    def choose(options: Sequence[T]) -> T:
        nonlocal number
        number, index = divmod(number, len(options))
        return options[index]

    players = choose((2, 3, 4, 5))
    free = list(range(COUNTS_FOR[players].width * HEIGHT))
    tiles = {}
    for tile in all_detective_tiles(players):
        cell = choose(free)
        tiles[cell] = tile
        free.remove(cell)
    duos = choose(list(combinations(free, COUNTS_FOR[players].duo_tiles)))
    for cell in free:
        tiles[cell] = choose(DUO_TILES if cell in duos else ACTION_TILES)
    if number or len(digits) != _length(players):
        raise Invalid("grid-code-check")
    return Grid(tuple(tiles[cell] for cell in sorted(tiles)))


def grid_for(players: int, code: str) -> Grid:
    """Decode a grid, and raise Invalid unless it is for this number of players."""
    grid = grid_from_code(code)
    if grid.players != players:
        raise Invalid("grid-code-players", count=grid.players, players=players)
    return grid
