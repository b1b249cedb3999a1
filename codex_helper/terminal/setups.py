"""A setup as a picture, and its dialogues: the checklist a step at a time, and laying the grid."""

from collections.abc import Callable, Collection, Mapping, Sequence

from rich.text import Text

from ..app.views import LayingView, OwnGridView, Reply, SetupView
from ..game.errors import Refusal
from ..game.grid import ACTION_TILES, COLUMNS, HEIGHT, Grid, owner, square_at, squares_of
from ..lines.vocabulary import whole_verb
from ..lines.words import split_words
from ..wording import setups
from ..wording.wording import Wording
from .page import Dialogue, Page
from .paint import WIDE, Rows, fitted, flowed, notice, paragraphs, tile_style, wrapped


def grid_picture(grid: Grid, wording: Wording, width: int, height: int = 99) -> Rows:
    """Without rules and the third line of each tile, if it must be low."""
    columns, low = grid.width, height < 4 * HEIGHT + 2
    cell = min((width - 3) // columns - 1, 14)
    names = [name[:cell] for name in wording.players]
    alike = len(set(names)) < len(names)

    def face(index: int) -> list[Text]:
        tile = grid.tiles[index]
        whose, shows, kind = wording.tile_face(tile)
        if alike and owner(tile) is not None:
            whose = f"{tile[0]} {whose}"
        shorter = (shows, wording.say(f"short-{tile if tile in ACTION_TILES else tile[1]}"), wording.say("tiny-re"))
        lines = (
            whose,
            next((text for text in shorter if len(text) <= cell), shows),
            kind or "●" * (tile in ACTION_TILES),
        )
        return [fitted(line, cell, tile_style(tile)) for line in lines[: 3 - low]]

    rule = [] if low else [Text("  +" + ("-" * cell + "+") * columns, "dim")]
    rows = [Text("   " + " ".join(column.center(cell) for column in COLUMNS[:columns]), "bold"), *rule]
    for row in range(HEIGHT):
        for line, cells in enumerate(zip(*(face(row * columns + c) for c in range(columns)), strict=True)):
            edge = Text("|", "dim")
            rows.append(
                Text.assemble((f"{row + 1} " if line == 1 - low else "  ", "bold"), edge, edge.join(cells), edge)
            )
        rows += rule
    return rows


def setup_page(setup: SetupView | OwnGridView, wording: Wording, width: int) -> Rows:
    steps = setups.before_grid(setup, wording)
    numbered = [f"{number:2}. {step}" for number, step in enumerate([*steps, *setups.after_grid(setup, wording)], 1)]
    rows = wrapped(wording.say("setup-title", count=len(setup.players)), width, "bold")
    rows += paragraphs(numbered[: len(steps)], width, indent=4)
    if isinstance(setup, OwnGridView):
        return rows + paragraphs(numbered[len(steps) :], width, indent=4)
    order = [] if setup.at_table else setups.laying_order(setup, wording)
    rows += grid_picture(setup.grid, wording, width)
    rows += paragraphs([*setups.about_grid(setup, wording), *order], width, indent=4)
    rows += paragraphs(numbered[len(steps) :], width, indent=4)
    foot = [*setups.footer(setup, wording), wording.say("setup-next")]
    return rows if setup.at_table else [*rows, Text(), *paragraphs(foot, width)]


def step_by_step(setup: SetupView | OwnGridView, wording: Wording, last: bool = True) -> Dialogue[str]:
    """Returns the line that ended it early, if any. The `last` step says what to do next."""
    before = setups.before_grid(setup, wording)
    steps = [[step] for step in (*before, *setups.after_grid(setup, wording))]
    on_grid = range(len(before) - 1, len(steps))
    if isinstance(setup, SetupView):
        steps[len(before) - 1] += setups.about_grid(setup, wording)
        steps += [[*setups.footer(setup, wording), wording.say("setup-done")]] * last
    step = 0

    def body(width: int, height: int) -> Rows:
        head = wrapped(wording.say("setup-step", step=step + 1, steps=len(steps)), width, "bold")
        told, height = paragraphs(steps[step], width), height or 99
        grid = []
        if step in on_grid and isinstance(setup, SetupView):
            grid = grid_picture(setup.grid, wording, width, height - len(told) - 1)
        return (head if len(grid) + len(told) < height else []) + grid + told

    while step < len(steps):
        text = yield Page(body, wording, guide=lambda _: wording.say("guide-steps"), cancellable=True)
        if (words := split_words(text)) and words != ["u"] and whole_verb(words[0]) != "undo":
            return text
        step = max(step - 1, 0) if words else step + 1
    return ""


def _canvas(tiles: Mapping[str, str], marked: Collection[str], columns: range, rows: range) -> Rows:
    """Tiles by their spelling. A marked square shows its own name."""

    def draw(square: str) -> Text:
        if square in tiles:
            return Text(f"[{tiles[square]}]", tile_style(tiles[square]))
        return Text(f" {square} ", "bold") if square in marked else Text(" .  ", "dim")

    head = Text("  " + "".join(f" {COLUMNS[column]}  " for column in columns), "dim")
    return [head, *(Text.assemble((f"{row + 1} ", "dim"), *(draw(square_at(c, row)) for c in columns)) for row in rows)]


def tile_offer(tiles: Sequence[str], wording: Wording, width: int) -> Rows:
    """The tiles on offer, a line for each player's."""
    by_owner: dict[str, list[str]] = {}
    for tile in tiles:
        whose, shows, kind = wording.tile_face(tile)
        by_owner.setdefault(whose, []).append(f"{tile} {f'{shows} ({kind})' if kind and width >= WIDE else shows}")
    return [row for whose, items in by_owner.items() for row in flowed([f"{whose}:", *items], width, 2)]


def grid_so_far(tiles: Sequence[str], columns: int) -> Rows:
    squares = squares_of(columns)
    return _canvas(dict(zip(squares, tiles, strict=False)), squares[len(tiles) :][:1], range(columns), range(HEIGHT))


def laying_page(laying: LayingView, wording: Wording, width: int) -> Rows:
    """The part of the canvas that the grid can still reach, and what the next player holds."""
    tile = laying.tiles[0]
    example = f"{tile if tile[0] == 'd' else wording.tile_face(tile)[1]} {laying.legal[0]}"
    return [
        *(paragraphs(setups.dealt(laying.dealt, laying.middle, wording), width, indent=2) if laying.first else []),
        *_canvas(laying.laid, laying.legal, laying.columns, laying.rows),
        *wrapped(wording.say("lay-turn", player=laying.turn, example=example), width, "bold"),
        *tile_offer(laying.tiles, wording, width),
    ]


def laying_dialogue(laying: LayingView, enter: Callable[[str], Reply | None], wording: Wording) -> Dialogue[Reply]:
    complaint = ""
    deal = [*setups.dealt(laying.dealt, laying.middle, wording), wording.say("lay-intro")]
    deal += [wording.say("lay-goes-on")] if len(laying.laid) > bool(laying.middle) else []
    text = yield Page(lambda width, _: paragraphs(deal, width, indent=2), wording, cancellable=True)

    def body(width: int, height: int) -> Rows:
        return laying_page(laying._replace(first=False), wording, width) + notice(complaint, width)

    while True:
        try:
            complaint = ""
            if reply := enter(text):
                if not isinstance(reply.view, LayingView):
                    return reply
                laying = reply.view
        except Refusal as refusal:
            complaint = wording.refusal(refusal)
        text = yield Page(body, wording, guide=lambda _: wording.say("guide-lay"), cancellable=True)
