"""Tracks the answers that the helper told me to give, so that one which a correction changes can be taken back.

My answer to another player's question or guess is worked out from their code and the box's colours. If I then correct
the question, the code or a colour, what I said aloud may turn out wrong. The present entries cannot show that, so this
module replays the log's history of edits. It keeps one row for each entry, and each row holds the answer from before
the last change and the one after it.

It serves notes of my own. At a linked table an entry holds the answer that was given.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ..game import entries as e
from ..game.log import Edit, Edits
from ..game.questions import Response
from ..game.seating import Game
from .quick import QuickNotes


@dataclass
class GivenAnswer:
    """The answer that I was told to give to one entry, before and after the last change; None where there is none."""

    entry: e.Entry
    before: Response | None
    now: Response | None


def given_answers(game: Game, history: Sequence[Edits], recoloured: Game | None = None) -> list[GivenAnswer]:
    """Replay a log's history, and return a row for each entry that the log now holds.

    If the box's colours have just changed, `game` has the old ones and `recoloured` the new. The recolouring then
    counts as the last change, in place of the last item of `history`.
    """
    rows: list[GivenAnswer] = []
    notes = QuickNotes(game)
    for index, edits in enumerate(history, 1):
        if index == len(history):
            _begin_last_change(rows)
        for edit in edits:
            _apply(edit, rows, notes)
        # A code that is added, fixed or dropped bears on its owner's questions anywhere in the log.
        if any(isinstance(entry, e.Code) for edit in edits for entry in (edit.old, edit.new)):
            notes = _answer_anew(game, rows)
    if recoloured:
        _begin_last_change(rows)
        _answer_anew(recoloured, rows)
    return rows


def _begin_last_change(rows: list[GivenAnswer]) -> None:
    """Record each row's present answer as the one from before the last change."""
    for row in rows:
        row.before = row.now


def _apply(edit: Edit, rows: list[GivenAnswer], notes: QuickNotes) -> None:
    """Make the same edit to the rows as was made to the entries.

    A corrected question or guess by the same player keeps its `before`, since that is what they were told. Any other
    new row has none, and so nothing to take back.
    """
    start = edit.number - 1
    same_asker = _asker(edit.old) is not None and _asker(edit.old) == _asker(edit.new)
    replaced = rows.pop(start) if edit.old else None
    if edit.new:
        before = replaced.before if replaced and same_asker else None
        rows.insert(start, GivenAnswer(edit.new, before, notes.reply_to(edit.new)))


def _answer_anew(game: Game, rows: list[GivenAnswer]) -> QuickNotes:
    """Work out every row's answer again from the codes now in the log, and return notes that hold those codes.

    A row keeps its old answer while its asker's code is out of the log, so that it can be compared with the answer from
    a code that is entered later.
    """
    notes = QuickNotes(game, (row.entry for row in rows if isinstance(row.entry, e.Code)))
    for row in rows:
        row.now = notes.reply_to(row.entry) or row.now
    return notes


def _asker(entry: e.Entry | None) -> int | None:
    return entry.player if isinstance(entry, e.Answer | e.TheirGuess) else None
