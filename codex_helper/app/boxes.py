"""The `box` lines."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ..game.box import YELLOW_TOKEN, Box
from ..game.errors import Invalid
from ..game.questions import TOKENS
from ..lines import boxes
from ..lines.colours import checked_colours, checked_label, colour_key
from ..lines.vocabulary import BOX_VERBS, choose
from ..lines.words import number_in
from ..store.boxfile import change_box, load_box
from ..store.games import SavedGame
from ..ui.voice import Voice
from .reply import Reply

if TYPE_CHECKING:
    from ..ui.paint import Lines
    from .helper import Helper


def box_line(helper: Helper, arguments: Sequence[str]) -> Reply:
    verb = choose(arguments[0], BOX_VERBS) if arguments else "show"
    if verb not in ("show", "share"):
        return store_box(helper, _change(verb, arguments[1:]))
    if arguments[1:]:
        raise Invalid("word-extra", word=arguments[1])
    box = load_box(helper.home.box)
    if verb == "show":
        return _shown(box, helper.voice)
    line = f"box load {boxes.share_code(box)}"
    return Reply({"line": line}, [helper.voice.say("box-share"), f"codex-helper {line}"])


def _change(verb: str, arguments: Sequence[str]) -> Callable[[Box], Box]:
    match verb:
        case "set":
            # Commas between rows only, or between names of several words?
            words = " ".join(arguments).split()
            colours = checked_colours(words if len(words) == len(TOKENS) else arguments)
            return lambda box: replace(box, colours=colours)
        case "objects":
            return lambda box: replace(box, objects=boxes.checked_objects(arguments))
        case "actions":
            return lambda box: replace(box, action_tiles=boxes.checked_action_tiles(arguments))
        case "duo":
            return lambda box: replace(box, duo_tiles=boxes.checked_duo_tiles(arguments))
        case "load":
            shared = boxes.box_from_code("".join(arguments))
            return lambda box: replace(shared, colours=shared.colours or box.colours)
    return lambda box: _with_token_corrected(box, arguments)


def _with_token_corrected(box: Box, arguments: Sequence[str]) -> Box:
    if not box.colours:
        raise Invalid("box-empty")
    token = number_in(arguments[0]) if len(arguments) > 1 else None
    if token is None or token not in TOKENS:
        raise Invalid("box-fix-how")
    typed = checked_label(" ".join(arguments[1:]))
    colour = next((name for name in box.palette if colour_key(name) == colour_key(typed)), typed)
    return box.with_colour(token, colour)


def store_box(helper: Helper, change: Callable[[Box], Box]) -> Reply:
    """Saves the changed box. The open game's own copy gets the same change, except in a demo game."""
    notepad = helper.notepad()
    box, copy = change_box(helper.home.box, change)
    voice = helper.voice
    reply = _shown(box, voice)
    reply.says.append(voice.say("box-saved"))
    if copy:
        reply.says.append(voice.say("edited-file-kept", path=copy))
    if notepad and notepad.record.header.game.box.demo:
        reply.says.append(voice.say("box-demo-stays"))
    elif notepad and isinstance(notepad.record, SavedGame):
        notepad.record.change_box(lambda own: change(replace(own, colours=own.colours or box.colours)))
        notepad.catch_up()
        reply.says += notepad.trouble(voice)
    return reply


def doubts(box: Box, voice: Voice) -> list[str]:
    sentences = []
    if box.colours and colour_key(colour := box.colours[YELLOW_TOKEN - 1]) != "yellow":
        sentences.append(voice.say("box-not-yellow", colour=colour))
    if box.uneven:
        sentences.append(voice.say("box-uneven", sizes=[f"{name} {len(box.palette[name])}" for name in box.palette]))
    return sentences


def _shown(box: Box, voice: Voice) -> Reply:
    def draw(width: int) -> Lines:
        from ..ui.sheet import box_page

        return box_page(box, voice, width)

    data = {key: getattr(box, key) for key in ("colours", "objects", "action_tiles", "duo_tiles")}
    return Reply(data, doubts(box, voice), draw)
