"""The lines that take a second tap: those that end something for others, and an undo that may surprise."""

from contextlib import suppress
from typing import NamedTuple

from ...game import entries as e
from ...game.errors import Refusal
from ...game.grid import Grid
from ...game.log import UNDO, Correction, edits_of, ends_following
from ...lines.commands import Accept, FreeForm, Line, New
from ..notepad.notepad import Notepad
from ..notepad.shortcuts import as_change
from ..session.session import Session
from ..views import Remark, remark
from ..views.masking import Mask


class Consent(NamedTuple):
    """A question to confirm before a line is carried out."""

    to: str  # names its title and its button
    said: tuple[Remark, ...]
    grid: Grid | None = None  # the grid that would be lost


def consent_for(session: Session, line: Line, seen: Notepad, mask: Mask) -> Consent | None:
    """Return what to ask before that line, which was tapped on the view `seen`."""
    grid = deal.grid if (deal := seen.knowledge.now.deal) else None
    if line == UNDO and (question := session.question_before_undo(mask)):
        undo = session.notepad.log.next_undo()
        at_stake = grid if undo and undo.takes_grid else None
        return Consent("undo" if question.what else "nothing", (*question.why, *question.what), at_stake)
    if ending := _ending(session, line, seen):
        return Consent(ending, (remark(f"page-sure-{ending}"),), grid if ending in ("lost", "drop") else None)
    return None


def _ending(session: Session, line: Line, seen: Notepad) -> str | None:
    """Return the name of what that line would end, or None if it needs no second tap."""
    match line:
        case New() if seen.linked or seen.knowledge.quick.winner is None:
            return "new"
        case FreeForm("reopen" | "vacate" | "agree") | FreeForm("lay", ("rest",)):
            return line.verb
        case Correction("redo") if session.linked and session.linked.redo_ends_following():
            return "lost"
        case Accept("repair") | Correction("drop") | e.Lost():
            with suppress(Refusal):  # carrying it out says why
                change = as_change(line, seen.findings, asking=False)
                if isinstance(change, Correction | e.Lost) and any(
                    map(ends_following, edits_of(change, seen.knowledge.entries))
                ):
                    return "lost" if isinstance(change, e.Lost) else "drop"
    return None
