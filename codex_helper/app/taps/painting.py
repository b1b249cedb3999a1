"""Entering the box by taps: its colours with a brush, and its objects."""

from dataclasses import replace

from ...game.box import Box
from ...game.questions import TOKENS
from ...lines.box_changes import BoxChange
from ...lines.boxes import checked_objects
from ...lines.colours import COMMON, checked_label, colour_in, colour_key
from .drafts import Draft
from .steps import Needs, Step, options_for

_USUAL_COLOURS = 12
_BLANK = ("",) * len(TOKENS)


def colours(draft: Draft, box: Box, language: str) -> BoxChange:
    """Return the painted colours that differ from the box's, or raise the painting step until it is complete.

    The draft holds only my strokes.
    """
    strokes = draft.colours if len(draft.colours) == len(TOKENS) else _BLANK
    painted = tuple(stroke or old for stroke, old in zip(strokes, box.colours or _BLANK, strict=True))
    if draft.complete and all(painted):
        wanted = BoxChange({token: checked_label(name) for token, name in enumerate(strokes, 1) if name})
        return BoxChange(BoxChange.between(box, wanted.applied_to(box)).colours or None)
    usual = [colour_in(name, language) for name in COMMON][:_USUAL_COLOURS]
    names: dict[str, str] = {}  # each colour as it was first spelled
    for name in filter(None, (*painted, draft.brush, *usual)):
        label = checked_label(name)
        names.setdefault(colour_key(label), label)
    brush = names[colour_key(checked_label(draft.brush))] if draft.brush else next(iter(names.values()))
    order = [*map(colour_key, COMMON), *names]
    palette = options_for("brush", (names[key] for key in sorted(names, key=order.index)))
    shown = tuple(name and names[colour_key(checked_label(name))] for name in painted)
    draft = draft._replace(colours=strokes, brush=brush, complete=False)
    raise Needs(Step("paint", draft, palette, shown, len(TOKENS)))


def objects(draft: Draft, box: Box) -> BoxChange:
    """Return the change to the objects' names, or raise the step that asks for them."""
    if not draft.objects:
        raise Needs(Step("objects", draft, {}, box.objects, len(box.objects)))
    named = checked_objects([name.strip() for name in draft.objects])
    return BoxChange.between(box, replace(box, colours=None, objects=named))
