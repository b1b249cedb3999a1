"""The `box` lines."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...game.box import YELLOW_TOKEN, Box
from ...game.errors import Invalid
from ...game.questions import TOKENS
from ...lines import boxes
from ...lines.colours import checked_colours, checked_label, colour_key
from ...lines.vocabulary import BOX_VERBS, choose
from ...lines.words import number_in
from ..views import BoxView, Remark, Reply, SharedBox, remark

BoxChange = Callable[[Box], Box]


def look_or_change(words: Sequence[str], load: Callable[[], Box]) -> Reply | BoxChange:
    verb = choose(words[0], BOX_VERBS) if words else "show"
    if verb not in ("show", "share"):
        return _change(verb, words[1:])
    if words[1:]:
        raise Invalid("word-extra", word=words[1])
    return shown(load()) if verb == "show" else Reply(SharedBox(f"box load {boxes.share_code(load())}"))


def _change(verb: str, words: Sequence[str]) -> BoxChange:
    match verb:
        case "set":
            # Commas between rows only, or between names of several words?
            single = " ".join(words).split()
            colours = checked_colours(single if len(single) == len(TOKENS) else words)
            return lambda box: replace(box, colours=colours)
        case "objects":
            return lambda box: replace(box, objects=boxes.checked_objects(words))
        case "actions":
            return lambda box: replace(box, action_tiles=boxes.checked_action_tiles(words))
        case "duo":
            return lambda box: replace(box, duo_tiles=boxes.checked_duo_tiles(words))
        case "load":
            shared = boxes.box_from_code("".join(words))
            return lambda box: replace(shared, colours=shared.colours or box.colours)
    return lambda box: _with_token_corrected(box, words)


def _with_token_corrected(box: Box, words: Sequence[str]) -> Box:
    if not box.colours:
        raise Invalid("box-empty")
    token = number_in(words[0]) if len(words) > 1 else None
    if token is None or token not in TOKENS:
        raise Invalid("box-fix-how")
    typed = checked_label(" ".join(words[1:]))
    colour = next((name for name in box.palette if colour_key(name) == colour_key(typed)), typed)
    return box.with_colour(token, colour)


def warnings(box: Box) -> list[Remark]:
    found = []
    if box.colours and colour_key(colour := box.colours[YELLOW_TOKEN - 1]) != "yellow":
        found.append(remark("box-not-yellow", colour=colour))
    if box.uneven:
        found.append(remark("box-uneven", sizes=[f"{name} {len(box.palette[name])}" for name in box.palette]))
    return found


def shown(box: Box) -> Reply:
    return Reply(BoxView(box), tuple(warnings(box)))
