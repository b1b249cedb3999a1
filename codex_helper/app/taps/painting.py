"""Entering the box by taps: its colours with a brush, and its objects."""

from dataclasses import replace

from ...game.box import Box
from ...game.questions import TOKENS
from ...lines.colours import COMMON, checked_label, colour_key
from ...lines.commands import Line, Worded
from .drafts import Draft
from .steps import Needs, Step, options_for

_USUAL_COLOURS = 12


def colours(draft: Draft, box: Box, language: str) -> Line:
    painted = draft.colours if len(draft.colours) == len(TOKENS) else box.colours or ("",) * len(TOKENS)
    if draft.complete and all(painted):
        return Worded("box", ("set", *painted))
    usual = [dutch if language == "nl" else english for english, (dutch, *_) in COMMON.items()][:_USUAL_COLOURS]
    names: dict[str, str] = {}  # each colour as it was first spelled
    for name in filter(None, (*painted, draft.brush, *usual)):
        label = checked_label(name)
        names.setdefault(colour_key(label), label)
    brush = names[colour_key(checked_label(draft.brush))] if draft.brush else next(iter(names.values()))
    order = [*map(colour_key, COMMON), *names]
    palette = options_for("brush", (names[key] for key in sorted(names, key=order.index)))
    shown = tuple(name and names[colour_key(checked_label(name))] for name in painted)
    draft = draft._replace(colours=painted, brush=brush, complete=False)
    raise Needs(Step("paint", draft, palette, shown, len(TOKENS)))


def rebased(draft: Draft, seen: Box, now: Box) -> Draft:
    """My strokes, on the colours as another has meanwhile made them."""
    mine = replace(seen, colours=draft.colours)
    return draft._replace(colours=now.changed_like(seen, mine).colours or ())


def objects(draft: Draft, box: Box) -> Line:
    if not draft.objects:
        raise Needs(Step("objects", draft, {}, box.objects, len(box.objects)))
    return Worded("box", ("objects", *(name.strip() or "-" for name in draft.objects)))
