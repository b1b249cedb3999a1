"""What I was told to say for each entry, through all the corrections, so that a changed answer can be taken back."""

from collections.abc import Sequence

from ..game import entries as e
from ..game.log import Edit
from ..game.questions import Response
from ..game.seating import Game
from .quick import QuickNotes


def told_after(game: Game, history: Sequence[Edit], last_game: Game | None = None) -> list[tuple[Response | None, ...]]:
    """For each entry: what I was told before the last edit, and what now. With `last_game`, that is the last change.

    An answer stays told while its asker's code is out of the log.
    """
    rows: list[tuple[e.Entry, Response | None]] = []
    before: list[Response | None] = []
    notes = QuickNotes(game)
    for index, edit in enumerate([*history, *([None] if last_game else [])], 1):
        if edit is not None:
            start = edit.number - 1
            same = edit.old is not None and _asker(edit.old) is not None and _asker(edit.old) == _asker(edit.new)
            rows[start : start + (edit.old is not None)] = (
                [(edit.new, rows[start][1] if same else None)] if edit.new else []
            )
        if index == len(history) + bool(last_game):
            before = [told for _, told in rows]
        if edit is None or isinstance(edit.old, e.Code) or isinstance(edit.new, e.Code):
            codes = (entry for entry, _ in rows if isinstance(entry, e.Code))
            notes = QuickNotes(last_game if edit is None and last_game else game, codes)
            rows = [(entry, notes.reply_to(entry) or told) for entry, told in rows]
        elif edit.new:
            rows[edit.number - 1] = (edit.new, notes.reply_to(edit.new))
    return [(was, told) for was, (_, told) in zip(before, rows, strict=True)]


def _asker(entry: e.Entry | None) -> int | None:
    entry = entry and e.unforced(entry)
    return entry.player if isinstance(entry, e.Answer | e.TheirGuess) else None
