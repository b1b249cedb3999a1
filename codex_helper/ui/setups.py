"""A setup in words and as a picture for the terminal."""

from collections.abc import Collection, Mapping, Sequence

from rich.text import Text

from ..game.grid import ACTION_TILES, COLUMNS, HEIGHT, Grid, kinds_on, owner, square_at
from ..game.gridcode import grid_code
from ..game.laying import Cell, Laying
from ..game.players import COUNTS_FOR
from ..game.setup import Setup, reach, spread
from .paint import WIDE, Lines, fitted, flowed, paragraphs, tile_style, wrapped
from .voice import Voice


def before_grid(setup: Setup, voice: Voice) -> list[str]:
    seats = range(len(setup.players))
    counts = COUNTS_FOR[len(seats)]
    # Play goes to the left, so the player on your right is the one before you.
    builds = [voice.say("builds-for", builder=seat, player=(seat - 1) % len(seats)) for seat in seats]
    spare = [voice.say("spare-action", count=count, tile=tile) for tile, count in setup.spare_tiles.items()]
    spare += [] if counts.duo_tiles else [voice.say("spare-duo")]
    spare += [voice.say("spare-detective")] if len(seats) < max(COUNTS_FOR) else []
    return [
        voice.say("step-seats", players=seats),
        voice.say("step-take"),
        voice.say("step-deal", dealt=counts.dealt, kept=counts.kept, builds=builds),
        voice.say("step-starts", player=0),
        voice.say("step-spare", tiles=spare),
        voice.say("step-grid", width=counts.width),
    ]


def after_grid(setup: Setup, voice: Voice) -> list[str]:
    counts = COUNTS_FOR[len(setup.players)]
    squares = setup.grid.action_squares
    return [
        voice.say("step-tokens", squares=squares),
        voice.say("step-board" if counts.board == 6 else "step-board-five"),
        *([voice.say("step-open", count=counts.open)] if counts.open else []),
        voice.say("step-pawns", players=range(len(setup.players))),
    ]


def fairness(setup: Setup, voice: Voice) -> str:
    ways = [f"{name} {count}" for name, count in zip(setup.players, reach(setup.grid), strict=True)]
    return voice.say("fairness", ways=ways, spread=spread(setup.grid))


def footer(setup: Setup, voice: Voice) -> str:
    return voice.say("setup-footer", seed=setup.seed, code=grid_code(setup.grid))


def tile_face(tile: str, voice: Voice) -> tuple[str, str, str]:
    """Whose it is, what it shows, and what may be asked there."""
    if tile in ACTION_TILES:
        return voice.say("action"), voice.tile(tile), ""
    seat = owner(tile)
    whose = "duo" if seat is None else voice.players[seat]
    if len(kinds_on(tile)) > 1:
        return whose, voice.say("any-kind"), ""
    return whose, voice.say(f"place-{tile[1]}"), voice.word(kinds_on(tile)[0])


def grid_picture(grid: Grid, voice: Voice, width: int) -> Lines:
    columns = grid.width
    cell = min((width - 3) // columns - 1, 14)
    names = [name[:cell] for name in voice.players]
    alike = len(set(names)) < len(names)

    def face(index: int) -> list[Text]:
        tile = grid.tiles[index]
        whose, shows, kind = tile_face(tile, voice)
        if alike and owner(tile) is not None:
            whose = f"{tile[0]} {whose}"
        if len(shows) > cell:
            shows = voice.say(f"short-{tile}") if tile in ACTION_TILES else shows.replace(" ", "")
        lines = (whose, shows if len(shows) <= cell else shows[:4] + ".", kind or "●" * (tile in ACTION_TILES))
        return [fitted(line, cell, tile_style(tile)) for line in lines]

    rule = Text("  +" + ("-" * cell + "+") * columns, "dim")
    lines = [Text("   " + " ".join(column.center(cell) for column in COLUMNS[:columns]), "bold"), rule]
    for row in range(HEIGHT):
        for line, cells in enumerate(zip(*(face(row * columns + c) for c in range(columns)), strict=True)):
            edge = Text("|", "dim")
            lines.append(Text.assemble((f"{row + 1} " if line == 1 else "  ", "bold"), edge, edge.join(cells), edge))
        lines.append(rule)
    return lines


def setup_page(setup: Setup, laying: Laying | None, fair: bool, voice: Voice, width: int) -> Lines:
    steps = before_grid(setup, voice)
    first, grid = len(steps), setup.grid
    numbered = [f"{number:2}. {step}" for number, step in enumerate([*steps, *after_grid(setup, voice)], 1)]
    notes = [fairness(setup, voice)] if fair else []
    if laying:
        notes += [voice.say("lay-turned")] if laying.turned else []
        notes += [*deal_sentences(laying, voice), voice.say("order-head"), *_order(laying, voice)]
    return [
        *wrapped(voice.say("setup-title", count=len(setup.players)), width, "bold"),
        *paragraphs(numbered[:first], width, indent=4),
        *grid_picture(grid, voice, width),
        *paragraphs(notes, width, indent=4),
        *paragraphs(numbered[first:], width, indent=4),
        Text(),
        *paragraphs([voice.say("setup-assumed"), footer(setup, voice), voice.say("setup-next")], width),
    ]


def _order(laying: Laying, voice: Voice) -> list[str]:
    return [
        f"  {square} {voice.say('middle') if player is None else voice.players[player]}: {tile_face(tile, voice)[1]}"
        for player, tile, square in laying.order()
    ]


def _canvas(tiles: Mapping[Cell, str], marked: Collection[Cell], columns: range, rows: range) -> Lines:
    """Tiles by their spelling. A marked square shows its own name."""

    def draw(cell: Cell) -> Text:
        if cell in tiles:
            return Text(f"[{tiles[cell]}]", tile_style(tiles[cell]))
        return Text(f" {square_at(*cell)} ", "bold") if cell in marked else Text(" .  ", "dim")

    lines = [Text("  " + "".join(f" {COLUMNS[column]}  " for column in columns), "dim")]
    return lines + [Text.assemble((f"{row + 1} ", "dim"), *(draw((column, row)) for column in columns)) for row in rows]


def tile_offer(tiles: Sequence[str], voice: Voice, width: int) -> Lines:
    """The tiles on offer, a line for each player's."""
    by_owner: dict[str, list[str]] = {}
    for tile in tiles:
        whose, shows, kind = tile_face(tile, voice)
        by_owner.setdefault(whose, []).append(f"{tile} {f'{shows} ({kind})' if kind and width >= WIDE else shows}")
    return [line for whose, items in by_owner.items() for line in flowed([f"{whose}:", *items], width, 2)]


def grid_so_far(tiles: Sequence[str], columns: int) -> Lines:
    cells = [(column, row) for row in range(HEIGHT) for column in range(columns)]
    return _canvas(dict(zip(cells, tiles, strict=False)), cells[len(tiles) :][:1], range(columns), range(HEIGHT))


def laying_page(laying: Laying, voice: Voice, width: int) -> Lines:
    """The part of the canvas that the grid can still reach, and what the next player holds."""
    frames = laying.frames()
    columns = range(min(f.left for f in frames), max(f.left + f.columns for f in frames))
    rows = range(min(f.top for f in frames), max(f.top + f.rows for f in frames))
    return [
        *_canvas({cell: tile for _, tile, cell in laying.laid}, laying.legal_cells(), columns, rows),
        *wrapped(voice.say("lay-turn", player=laying.turn), width, "bold"),
        *tile_offer(laying.tiles_of(laying.turn), voice, width),
    ]


def deal_sentences(laying: Laying, voice: Voice) -> list[str]:
    sentences = [voice.say("lay-dealt", player=seat, tiles=tiles) for seat, tiles in enumerate(laying.dealt)]
    return sentences + [voice.say("lay-middle", tile=tile) for player, tile, _ in laying.laid if player is None]
