"""The `box` commands, which show, share and change the box."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ...game.box import YELLOW_TOKEN, Box
from ...game.errors import Invalid
from ...game.questions import TOKENS
from ...lines import boxes
from ...lines.box_changes import BoxChange
from ...lines.colours import checked_colours, checked_label, colour_key
from ...lines.commands import EditBox, FreeForm, Line
from ...lines.vocabulary import BOX_VERBS, choose
from ...lines.words import number_in
from ..views import BoxView, Remark, Reply, SharedBox, remark


def look_or_change(line: Line, seen: Box) -> Reply | BoxChange:
    """Return the reply to a line that only looks, or else what it changes in the box as it was `seen`."""
    if isinstance(line, EditBox):
        return line.change
    assert isinstance(line, FreeForm)
    verb, words = choose(line.words[0], BOX_VERBS) if line.words else "show", line.words[1:]
    if verb not in ("show", "share"):
        return _correction(words) if verb == "fix" else _change(verb, words, seen)
    if words:
        raise Invalid("word-extra", word=words[0])
    return shown(seen) if verb == "show" else Reply(SharedBox(f"box load {boxes.share_code(seen)}"))


def _change(verb: str, words: Sequence[str], seen: Box) -> BoxChange:
    match verb:
        case "set":
            # Commas between rows only, or between names of several words?
            single = " ".join(words).split()
            wanted = replace(seen, colours=checked_colours(single if len(single) == len(TOKENS) else words))
        case "objects":
            wanted = replace(seen, colours=None, objects=boxes.checked_objects(words))
        case "actions":
            wanted = replace(seen, colours=None, action_tiles=boxes.checked_action_tiles(words))
        case "duo":
            wanted = replace(seen, colours=None, duo_tiles=boxes.checked_duo_tiles(words))
        case _:
            wanted = boxes.box_from_code("".join(words))
    return BoxChange.between(seen, wanted)


def _correction(words: Sequence[str]) -> BoxChange:
    """Read `3 red`, or `3 red 7 light blue`. A number at the very end is part of a colour's name."""
    starts = [at for at, word in enumerate(words[:-1]) if number_in(word) is not None]
    strokes = {}
    for start, end in pairwise([*starts, len(words)]):
        token, name = number_in(words[start]), " ".join(words[start + 1 : end])
        if token is None or token not in TOKENS or not name:
            raise Invalid("box-fix-how")
        strokes[token] = checked_label(name)
    if starts[:1] != [0]:
        raise Invalid("box-fix-how")
    return BoxChange(strokes)


def check_has_colours(change: BoxChange, *copies: Box) -> None:
    """Refuse a correction of colours if none of these boxes has colours to correct."""
    if change.colours and not any(change.applied_to(box).colours for box in copies):
        raise Invalid("box-empty")


def warnings(box: Box) -> list[Remark]:
    """Return remarks on colours that look wrong: a yellow token that is not yellow, or uneven groups."""
    found = []
    if box.colours and colour_key(colour := box.colours[YELLOW_TOKEN - 1]) != "yellow":
        found.append(remark("box-not-yellow", colour=colour))
    if box.uneven:
        found.append(remark("box-uneven", sizes=[f"{name} {len(box.palette[name])}" for name in box.palette]))
    return found


def shown(box: Box) -> Reply:
    return Reply(BoxView(box), tuple(warnings(box)))
