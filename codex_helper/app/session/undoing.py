"""The question that a front end asks before `undo`, when that may not take back what the player expects."""

from typing import NamedTuple

from ...lines.commands import EditBox, FreeForm, Line, New, Plain, SetUp
from ...lines.vocabulary import BOX_VERBS, meanings
from ...lines.words import fold
from ..notepad.notepad import Notepad
from ..views import Remark, remark

# What may be my last action, besides a line that changed something.
REFUSED, IDLE, PUT_OFF = remark("reverse-refused"), remark("reverse-idle"), remark("reverse-put-off")
OPENED = remark("undo-is-from-before")

_MOST_NAMED = 4


class UndoQuestion(NamedTuple):
    why: tuple[Remark, ...]  # why it is asked, which includes how to reverse my last action
    what: tuple[Remark, ...]  # what `undo` would do. Empty if it has nothing to take back


def at_first(notepad: Notepad | None) -> Remark | None:
    """Return what stands for my last action when a game is opened. A linked table remembers by itself."""
    return OPENED if notepad and not notepad.linked else None


def how_to_reverse(line: Line, linked: bool) -> Remark | None:
    """Return how to reverse a line that changed something, if `undo` does not take it back."""
    match line:
        case FreeForm("level", (_,)):
            return remark("reverse-level")
        case FreeForm("level", (_, _, *_)):
            return remark("reverse-coach")
        case FreeForm("rename" | "players"):
            return remark("reverse-players")
        case FreeForm("box", (verb, *_)) if meanings(fold(verb), BOX_VERBS) in (["show"], ["share"]):
            return None
        case FreeForm("box", (_, *_)) | EditBox():
            return remark("reverse-box")
        case Plain("quick"):
            return remark("reverse-quick")
        case FreeForm("abandon" | "decline"):
            return remark("reverse-request")
        case FreeForm("admit"):
            return remark("reverse-admit")
        case SetUp() if linked and line != SetUp():
            return remark("reverse-setup")
        case New() | FreeForm("agree" | "reopen") if linked:
            return remark("reverse-next-game")
    return None


def named(notepad: Notepad) -> tuple[Remark, ...]:
    """Return what `undo` would do, in a few sentences."""
    said = undo.said if (undo := notepad.log.next_undo()) else ()
    more = [remark("and-more", count=len(said) - _MOST_NAMED)] if len(said) > _MOST_NAMED else []
    return (*said[:_MOST_NAMED], *more)


def question_before_undo(notepad: Notepad, last_action: Remark | None) -> UndoQuestion | None:
    """Return what to ask first. None if `undo` takes back the last thing that happened on my screen."""
    undo = notepad.log.next_undo()
    if last_action and (undo or last_action not in (REFUSED, IDLE, OPENED)):
        return UndoQuestion((last_action,), named(notepad))
    if undo and (undo.takes_grid or not undo.is_latest):
        return UndoQuestion((remark("undo-takes-grid" if undo.takes_grid else "undo-is-older"),), named(notepad))
    return None
