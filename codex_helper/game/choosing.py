"""The choice of how a game's grid is made, and the progress in making it."""

from typing import Literal, NamedTuple, get_args

from .box import Box
from .dice import Dice
from .grid import Grid
from .laying import Cell, Laying
from .setup import fair_grid, random_grid

Way = Literal["random", "fair", "advanced", "own"]  # "own": the grid is on the table already
WAYS: tuple[Way, ...] = get_args(Way)
Laid = tuple[str, Cell]


class GridChoice(NamedTuple):
    """The chosen way to make a grid, with the grid that was drawn or the tiles laid so far."""

    way: Way | None  # None until someone chooses; meanwhile `drawn` holds a random grid
    players: int
    box: Box
    seed: int | None  # None for a grid that was handed in
    drawn: Grid | None = None  # by the helper
    laid: tuple[Laid, ...] = ()  # by the players, in turn
    rolls: int = 0  # how often the helper has laid a tile, also one that was taken back

    @property
    def laying(self) -> Laying:
        """Rebuild the advanced variant's state from the seed and the tiles laid so far."""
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
        """Return the finished grid, or None while it is being laid and when the players use their own."""
        return self.laying.grid() if self.way == "advanced" and not self.is_being_laid else self.drawn

    def with_tile(self, tile: str, cell: Cell, rolled: bool = False) -> "GridChoice":
        """Return the choice with one more tile laid, or raise Illegal. `rolled` says that the helper picked it."""
        self.laying.lay(tile, cell)
        return self._replace(laid=(*self.laid, (tile, cell)), rolls=self.rolls + rolled)

    def with_best_tile(self) -> "GridChoice":
        return self.with_tile(*self.laying.best(), rolled=True)

    def with_the_rest(self) -> "GridChoice":
        """Return the choice with all the remaining tiles laid by the helper."""
        choice = self
        while choice.is_being_laid:
            choice = choice.with_best_tile()
        return choice

    def without_last(self, count: int = 1) -> "GridChoice":
        return self._replace(laid=self.laid[:-count])


def choose_grid(way: Way | None, players: int, box: Box, seed: int) -> GridChoice:
    """Start a grid in the given way. A random or fair one is drawn at once."""
    if way in ("advanced", "own"):
        return GridChoice(way, players, box, seed)
    draw = fair_grid if way == "fair" else random_grid
    return GridChoice(way, players, box, seed, draw(players, box, Dice(seed)))
