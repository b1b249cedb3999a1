"""A setup as a picture, and its dialogues: the checklist a step at a time, and laying the grid."""

from collections.abc import Collection, Mapping, Sequence

from rich.text import Text

from ..app.views import LayingView, OwnGridView, Reply, SetupView
from ..game.errors import Refusal
from ..game.grid import COLUMNS, HEIGHT, Grid, square_at, squares_of
from ..lines.vocabulary import LETTERS, whole_verb
from ..lines.words import number_in, split_words
from ..wording import setups
from ..wording.wording import Wording
from .grids import drawn_grid, grid_height
from .page import Cancelled, Dialogue, Page
from .paint import WIDE, Rows, flowed, notice, paragraphs, tile_style, wrapped


def grid_picture(grid: Grid, wording: Wording, width: int, height: int = 99) -> Rows:
    """Return the grid as it is set up, as large as fits. Nothing if even the smallest does not."""
    lines = next((lines for lines in (3, 2, 1) if grid_height(lines) <= height), None)
    return drawn_grid(grid, {}, wording, width, lines) if lines else []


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


def step_by_step(
    setup: SetupView | OwnGridView, wording: Wording, last: Sequence[str] = (), takes_lines: bool = True
) -> Dialogue[str]:
    """Show one step at a time, under the grid. Return the line that ended it early, if it `takes_lines`."""
    before = setups.before_grid(setup, wording)
    steps = [[step] for step in (*before, *setups.after_grid(setup, wording))]
    steps[-1] += last
    details: list[str] = []
    if isinstance(setup, SetupView):
        steps[len(before) - 2].append(wording.say("setup-assumed"))
        steps[len(before) - 1] += setups.about_grid(setup, wording)
        details = [*setups.laying_order(setup, wording), setups.seed_and_code(setup, wording)]
    step, in_detail, complaint = 0, False, ""

    def body(width: int, height: int) -> Rows:
        head = wording.say("setup-step", step=step + 1, steps=len(steps))
        first, *rest = details if in_detail else steps[step]
        told = wrapped(first if in_detail else Text.assemble((f"{head}. ", "bold"), first), width)
        told += paragraphs(rest, width) + notice(complaint, width)
        room = (height or 99) - len(told)
        return (grid_picture(setup.grid, wording, width, room) if isinstance(setup, SetupView) else []) + told

    def guide(text: str) -> str:
        return wording.say("guide-steps-grid" if details else "guide-steps")

    while step < len(steps):
        text = yield Page(body, wording, guide=guide, cancellable=True)
        words, was_in_detail, in_detail, complaint = split_words(text), in_detail, False, ""
        only_numbers = None not in map(number_in, words)  # as a line, they would be taken for tokens
        if not words:
            step += not was_in_detail
        elif words == ["u"] or whole_verb(words[0]) == "undo":
            step = max(step - 1, 0)
        elif words in (["code"], ["seed"]) and details:
            in_detail = True
        elif not words[1:] and 1 <= (number := number_in(words[0]) or 0) <= len(steps):
            step = number - 1
        elif (takes_lines and not only_numbers) or words == ["q"] or whole_verb(words[0]) == "quit":
            return text
        else:
            complaint = wording.say("setup-takes-no-line")
    return ""


def _canvas(tiles: Mapping[str, str], marked: Collection[str], columns: range, rows: range) -> Rows:
    """Draw a grid with each tile by its spelling. A marked square shows its own name."""

    def draw(square: str) -> Text:
        if square in tiles:
            return Text(f"[{tiles[square]}]", tile_style(tiles[square]))
        return Text(f" {square} ", "bold") if square in marked else Text(" .  ", "dim")

    head = Text("  " + "".join(f" {COLUMNS[column]}  " for column in columns), "dim")
    return [head, *(Text.assemble((f"{row + 1} ", "dim"), *(draw(square_at(c, row)) for c in columns)) for row in rows)]


def tile_offer(tiles: Sequence[str], wording: Wording, width: int) -> Rows:
    """Return the tiles on offer, with a row for each player's."""
    by_owner: dict[str, list[str]] = {}
    for tile in tiles:
        whose, shows, kind = wording.tile_face(tile)
        by_owner.setdefault(whose, []).append(f"{tile} {f'{shows} ({kind})' if kind and width >= WIDE else shows}")
    return [row for whose, items in by_owner.items() for row in flowed([f"{whose}:", *items], width, 2)]


def grid_so_far(tiles: Sequence[str], columns: int) -> Rows:
    squares = squares_of(columns)
    return _canvas(dict(zip(squares, tiles, strict=False)), squares[len(tiles) :][:1], range(columns), range(HEIGHT))


def laying_page(laying: LayingView, wording: Wording, width: int) -> Rows:
    """Return the part of the canvas that the grid can still reach, and what the next player holds."""
    tile = laying.tiles[0]
    example = f"{tile if tile[0] == 'd' else wording.tile_face(tile)[1]} {laying.legal[0]}"
    return [
        *(paragraphs(setups.dealt(laying.dealt, laying.middle, wording), width, indent=2) if laying.first else []),
        *_canvas(laying.laid, laying.legal, laying.columns, laying.rows),
        *wrapped(wording.say("lay-turn", player=laying.turn, example=example), width, "bold"),
        *tile_offer(laying.tiles, wording, width),
    ]


def laying_dialogue(reply: Reply, wording: Wording) -> Dialogue[Reply]:
    """Show the deal, then take tile after tile. Return the reply that has the whole grid."""
    laying, complaint = reply.view, ""
    assert isinstance(laying, LayingView)
    deal = [*setups.dealt(laying.dealt, laying.middle, wording), wording.say("lay-intro")]
    deal += [wording.say("lay-goes-on")] if len(laying.laid) > bool(laying.middle) else []
    text = yield Page(lambda width, _: paragraphs(deal, width, indent=2), wording, cancellable=True)

    def body(width: int, height: int) -> Rows:
        assert isinstance(reply.view, LayingView)
        return laying_page(reply.view._replace(first=False), wording, width) + notice(complaint, width)

    while reply.lay:
        if [whole_verb(word) or LETTERS.get(word) for word in split_words(text)] == ["quit"]:
            raise Cancelled
        try:
            reply, complaint = reply.lay(text) or reply, ""
        except Refusal as refusal:
            complaint = wording.refusal(refusal)
        if reply.lay:
            text = yield Page(body, wording, guide=lambda _: wording.say("guide-lay"), cancellable=True)
    return reply
