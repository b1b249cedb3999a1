"""Makes the view of a finished setup."""

from ...game.gridcode import grid_code
from ...game.setup import Setup, reach
from . import SetupView


def setup_view(setup: Setup) -> SetupView:
    grid = setup.grid
    return SetupView(setup.players, grid, setup.seed, grid_code(grid), dict(setup.spare_tiles), tuple(reach(grid)))
