"""The views that are drawn rather than told, each as a page of its own."""

from math import log

from rich.text import Text

from ..app import views as v
from ..notes.codes import CODES
from ..wording import game
from ..wording.replies import reference
from ..wording.wording import Wording
from . import log_rows
from .paint import Rows, paragraphs, wrapped
from .screen import conflict_rows, past_screen, sheet_blocks, struck_rows, title
from .sheet import Sheet, box_page, codes_list
from .tabletop import grid_rows, players_in_words, tabletop, token_rows

_CHART_ROWS = 8


def picture(view: v.View | None, status: v.Status | None, wording: Wording, width: int) -> Rows:
    match view:
        case v.Reference():
            return paragraphs(reference(view, wording).split("\n"), width, indent=2)
        case v.PastSheet() if status:
            return past_screen(view, status, wording, width)
        case v.BoxView():
            return box_page(view.box, wording, width)
        case v.SetupView() | v.LayingView() | v.OwnGridView():
            from . import setup_screens

            about = Wording(wording.language, view.players)
            if isinstance(view, v.LayingView):
                return setup_screens.laying_page(view, about, width)
            return setup_screens.setup_page(view, about, width)
    rows = _of_game(view, status, wording, width) if status else None
    return [title(status, wording, width), *rows] if status and rows is not None else []


def _of_game(view: v.View | None, status: v.Status, wording: Wording, width: int) -> Rows | None:
    standing = game.standing(status, wording)
    match view:
        case v.SheetView() if status.conflict:
            return conflict_rows(status, wording, width) + paragraphs(standing, width)
        case v.SheetView():
            rows = [row for block in sheet_blocks(view, wording, width) for row in block.rows]
            rows += Sheet(view, wording, width).hand() + struck_rows(view, wording, width)
            return rows + paragraphs(standing, width)
        case v.CodesView():
            return codes_list(view, width)
        case v.LogView():
            doubts = paragraphs(game.doubts(status.doubts[-5:], status, wording), width, indent=2)
            return [row for entry in view.rows for row in log_rows.as_typed(entry, wording, width)] + doubts
        case v.TableView():
            turn = paragraphs([*game.turn(view.actions, wording), *standing], width, indent=2)
            return (
                tabletop(view, wording, width)
                + players_in_words(view, wording, width)
                + turn
                + token_rows(view.face_down, wording, width)
            )
        case v.TokensView():
            return token_rows(view.face_down, wording, width)
        case v.ReviewView():
            return _review(view, wording, width)
    return None


def _review(view: v.ReviewView, wording: Wording, width: int) -> Rows:
    from ..wording import coaching, levels

    steps = [(n, left) for n, left in enumerate(view.counts, 1) if n == 1 or left != view.counts[n - 2]]
    if len(steps) > _CHART_ROWS:
        steps = [steps[round(row * (len(steps) - 1) / (_CHART_ROWS - 1))] for row in range(_CHART_ROWS)]
    room = min(width, 60) - 12
    rows = wrapped(wording.say("review-head"), width)
    rows += [
        Text(f"{n:4}: {left:4} " + "█" * (1 + round(room * log(left) / log(len(CODES))) if left else 0))
        for n, left in steps
    ]
    rows += paragraphs(coaching.verdict(view, wording), width, indent=2)
    for mistake in view.mistakes:
        head, *told = coaching.mistake(mistake, wording)
        grid = grid_rows(mistake.table, wording, width) if mistake.table else []
        rows += [Text(), *wrapped(head, width, "bold"), *grid, *paragraphs(told, width, indent=2)]
    if view.lessons:
        rows += [Text(), *wrapped(wording.say("ahead-head"), width, "bold")]
        rows += paragraphs((said for lesson in levels.lessons(view.lessons, wording) for said in lesson), width, 2)
    return rows + paragraphs(coaching.limits(view, wording), width)
