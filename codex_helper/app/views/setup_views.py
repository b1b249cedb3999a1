"""The view of a setup at any stage: a grid that is being laid, is finished, or is the players' own."""

from collections.abc import Sequence

from ...game.choosing import GridChoice
from ...game.entries import Entry, Layout
from ...game.grid import Grid, square_at
from ...game.gridcode import grid_code
from ...game.laying import Laying
from ...game.setup import reach, spare_tiles
from ...game.sight import is_public_play
from . import AnySetup, LayingView, OwnGridView, SetupView


def setup_view(choice: GridChoice, players: tuple[str, ...], entered: Grid | None = None) -> AnySetup:
    """Return the view of the chosen setup. A grid that is `entered` in the log overrules the chosen one."""
    chosen = choice.grid
    if (grid := entered or chosen) is None:
        return OwnGridView(players) if choice.way == "own" else _laying_view(choice.laying, players, choice.seed or 0)
    view = SetupView(players, grid, 0, grid_code(grid), dict(spare_tiles(grid, choice.box)), tuple(reach(grid)))
    if grid != chosen:
        return view
    if choice.way == "advanced":
        laying = choice.laying
        view = view._replace(order=tuple(laying.order()), dealt=tuple(map(tuple, laying.dealt)), turned=laying.turned)
    return view._replace(seed=choice.seed or 0, fair=choice.way == "fair")


def table_setup(choice: GridChoice, players: tuple[str, ...], entries: Sequence[Entry]) -> AnySetup:
    """Return the view of a linked table's setup.

    Players who begin without the helper's grid are taken to have their own.
    """
    entered = next((entry.grid for entry in entries if isinstance(entry, Layout)), None)
    view = setup_view(choice, players, entered)
    never_laid = isinstance(view, LayingView) or (choice.way is None and entered is None)
    if never_laid and any(map(is_public_play, entries)):
        return OwnGridView(players)
    return view._replace(at_table=True) if isinstance(view, SetupView) else view


def _laying_view(laying: Laying, players: tuple[str, ...], seed: int) -> LayingView:
    frames = laying.frames()
    return LayingView(
        players=players,
        seed=seed,
        turn=laying.turn,
        held=tuple(tuple(laying.tiles_of(seat)) for seat in range(len(players))),
        legal=tuple(square_at(*cell) for cell in laying.legal_cells()),
        laid={square_at(*cell): tile for _, tile, cell in laying.laid},
        columns=range(min(f.left for f in frames), max(f.left + f.columns for f in frames)),
        rows=range(min(f.top for f in frames), max(f.top + f.rows for f in frames)),
        dealt=tuple(map(tuple, laying.dealt)),
        middle=next((tile for player, tile, _ in laying.laid if player is None), None),
    )
