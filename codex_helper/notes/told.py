"""What I was told to say for each entry, through all the corrections, so that a changed answer can be taken back."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..game import entries as e
from ..game.log import Edit, Edits
from ..game.questions import Response
from ..game.seating import Game
from .quick import QuickNotes


@dataclass
class Told:
    """What I was told to say to an entry."""

    entry: e.Entry
    before: Response | None  # the last change
    now: Response | None


def told_after(game: Game, history: Sequence[Edits], recoloured: Game | None = None) -> list[Told]:
    """Return it for each entry. If the game was `recoloured`, that is the last change."""
    rows: list[Told] = []
    notes = QuickNotes(game)
    for index, edits in enumerate(history, 1):
        if index == len(history):
            _begin_last_change(rows)
        for edit in edits:
            _apply(edit, rows, notes)
        if any(isinstance(entry, e.Code) for edit in edits for entry in (edit.old, edit.new)):
            notes = _answer_anew(game, rows)
    if recoloured:
        _begin_last_change(rows)
        _answer_anew(recoloured, rows)
    return rows


def _begin_last_change(rows: list[Told]) -> None:
    for row in rows:
        row.before = row.now


def _apply(edit: Edit, rows: list[Told], notes: QuickNotes) -> None:
    """A corrected question of the same asker keeps what they were told."""
    start = edit.number - 1
    same_asker = _asker(edit.old) is not None and _asker(edit.old) == _asker(edit.new)
    new = [Told(edit.new, rows[start].before if same_asker else None, notes.reply_to(edit.new))] if edit.new else []
    rows[start : start + (edit.old is not None)] = new


def _answer_anew(game: Game, rows: list[Told]) -> QuickNotes:
    """Return the notes that now give the answers. One stays told while its asker's code is out of the log."""
    notes = QuickNotes(game, (row.entry for row in rows if isinstance(row.entry, e.Code)))
    for row in rows:
        row.now = notes.reply_to(row.entry) or row.now
    return notes


def _asker(entry: e.Entry | None) -> int | None:
    return entry.player if isinstance(entry, e.Answer | e.TheirGuess) else None
