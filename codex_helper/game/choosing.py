"""How a game's grid comes about, and how far that is."""

from typing import Literal, NamedTuple, get_args

from .box import Box
from .dice import Dice
from .grid import Grid
from .laying import Cell, Laying
from .setup import fair_grid, random_grid

Way = Literal["random", "fair", "advanced", "own"]  # the last: it lies on the table already
WAYS: tuple[Way, ...] = get_args(Way)
Laid = tuple[str, Cell]


class GridChoice(NamedTuple):
    way: Way | None  # None until someone chooses. A random grid stands by
    players: int
    box: Box
    seed: int | None  # None for a grid that was handed in
    drawn: Grid | None = None  # by the helper
    laid: tuple[Laid, ...] = ()  # by the players, in turn
    rolls: int = 0  # how often the helper has laid a tile, also one that was taken back

    @property
    def laying(self) -> Laying:
        dice = Dice(self.seed or 0)
        laying = Laying(self.players, self.box, dice)
        laying.restore(self.laid)
        dice.skip(self.rolls)
        return laying

    @property
    def is_being_laid(self) -> bool:
        return self.way == "advanced" and not self.laying.finished

    @property
    def grid(self) -> Grid | None:
        """None while it is being laid, and for the players' own."""
        return self.laying.grid() if self.way == "advanced" and not self.is_being_laid else self.drawn

    def with_tile(self, tile: str, cell: Cell, rolled: bool = False) -> "GridChoice":
        self.laying.lay(tile, cell)
        return self._replace(laid=(*self.laid, (tile, cell)), rolls=self.rolls + rolled)

    def with_best_tile(self) -> "GridChoice":
        return self.with_tile(*self.laying.best(), rolled=True)

    def with_the_rest(self) -> "GridChoice":
        choice = self
        while choice.is_being_laid:
            choice = choice.with_best_tile()
        return choice

    def without_last(self, count: int = 1) -> "GridChoice":
        return self._replace(laid=self.laid[:-count])


def choose_grid(way: Way | None, players: int, box: Box, seed: int) -> GridChoice:
    if way in ("advanced", "own"):
        return GridChoice(way, players, box, seed)
    draw = fair_grid if way == "fair" else random_grid
    return GridChoice(way, players, box, seed, draw(players, box, Dice(seed)))
