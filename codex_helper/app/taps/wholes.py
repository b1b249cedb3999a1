"""Correcting the deal, or the grid, as a whole: all of it is on one screen, and is checked when it is saved."""

from dataclasses import replace

from ...game import entries as e
from ...game.errors import Invalid
from ...game.grid import Grid
from ...game.questions import TOKENS
from ...game.refereed import Refereed
from ...lines.commands import Deal
from ..notepad.deal import dealt, row_of
from ..notepad.notepad import Notepad
from .drafts import Draft
from .steps import Choice, Chooser, Needs, Step, options_for

_SAVE = {"save": Choice((("complete", "yes"),))}


def changing_row(entry: e.Entry) -> Draft:
    """Return the draft that enters this row of the deal anew, and then shows them all."""
    return Draft("deal", row=row_of(entry), player=entry.player if isinstance(entry, e.Code) else None)


def _with_tokens(entry: e.Entry, tokens: tuple[int, ...]) -> e.Entry:
    return entry.with_tokens(sorted(tokens) if isinstance(entry, e.Code) else tokens)


def brought_up_to_date(draft: Draft, seen: Notepad, present: Notepad) -> tuple[Draft, Notepad]:
    """Return the draft on the present view, unless another seat has changed the order or one of its own rows."""
    then, now = dealt(seen.knowledge.entries), dealt(present.knowledge.entries)
    mine = {draft.row or "", *(row.partition(" ")[0] for row in draft.rows)}
    if seen.game.players == present.game.players and all(then.get(row) == now.get(row) for row in mine):
        return draft._replace(stamp=present.stamp), present
    return draft, seen


def deal(draft: Draft, seen: Notepad) -> Deal:
    """Return the changed rows of the deal once Save is tapped, or raise the step that shows or enters them."""
    entered = dealt(seen.knowledge.entries)
    rows = dict(entered)
    for row, *numbers in map(str.split, filter(str.strip, draft.rows)):
        tokens = tuple(token for token in TOKENS if str(token) in numbers)
        if row not in rows or len(tokens) != len(numbers) or len(tokens) != _size(row, seen):
            raise Invalid("body-malformed")
        rows[row] = _with_tokens(rows[row], tokens)
    if draft.row in rows:
        tokens = Chooser(draft).tokens(_size(draft.row, seen), placed=(), unlikely=())
        chosen = " ".join(map(str, (draft.row, *tokens)))
        return deal(draft._replace(rows=(*draft.rows, chosen), row=None, player=None, tokens=()), seen)
    changed = {row: entry for row, entry in rows.items() if set(entry.seen) != set(entered[row].seen)}
    if draft.complete and changed:
        return Deal(tuple(changed.values()))
    options = {f"row-{row}": Choice(tuple(changing_row(entry).picks()[1:])) for row, entry in rows.items()}
    step = Step("deal", draft._replace(complete=False), options | (_SAVE if changed else {}), tuple(changed))
    raise Needs(step._replace(deal=rows))


def _size(row: str, seen: Notepad) -> int:
    return {"hand": seen.game.counts.kept, "open": seen.game.counts.open}.get(row, 3)


def exchange(draft: Draft, log: Refereed) -> e.Layout:
    """Return the corrected grid once Save is tapped, or raise the step that shows it.

    Two tapped squares trade their tiles, as often as it takes.
    """
    old = log.entries[draft.fixing - 1] if draft.fixing else None
    if not isinstance(old, e.Layout):
        raise Invalid("not-an-entry")
    tiles = draft.tiles if sorted(draft.tiles) == sorted(old.grid.tiles) else old.grid.tiles
    on = dict(zip(old.grid.squares, tiles, strict=True))
    if draft.square in on and draft.place in on:
        on[draft.square], on[draft.place] = on[draft.place], on[draft.square]
        draft = draft._replace(tiles=tuple(on.values()), square=None, place=None)
    grid = Grid(tuple(on.values()))
    if draft.complete and grid != old.grid:
        return replace(old, grid=grid)
    options = options_for("place" if draft.square else "square", on) | (_SAVE if grid != old.grid else {})
    warning = None
    if grid != old.grid and not log.now.illegal:
        stops = Refereed(log.game, [e.Layout(grid) if entry is old else entry for entry in log.entries]).now.illegal
        warning = Invalid("exchange-stops-play", line=log.entries[stops[0] - 1]) if stops else None
    raise Needs(Step("exchange", draft._replace(complete=False), options, about=warning, grid=grid))
