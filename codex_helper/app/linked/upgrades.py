"""Bringing a table's file from an older format to the newest."""

from dataclasses import replace

from ...game import entries as e
from ...game.seating import deduces_at
from ..formats import table_file as f
from ..storage import File
from .state import TableState
from .table_game import Seat, TableGame


def upgraded_text(file: File) -> str | None:
    """Return the table in the newest format, or None if it has that already.

    Before format 4 a mark did not say whether it was a hunch. The level at which its game was left decides that.
    """
    state = TableState(file)
    if (opening := state.opening).format == f.FORMAT:
        return None
    marks: dict[int, tuple[f.Enter, TableGame, Seat]] = {}  # by the number of their event

    def note_mark(event: f.Event) -> None:
        if isinstance(event, f.Enter) and isinstance(event.entry, e.Strike | e.Know) and state.author:
            marks[state.events] = (replace(event, entry=e.as_hunch(event.entry)), state.present, state.author)

    state.replay(note_mark)
    lines = [line for line in file.read().split("\n") if line.strip()]
    for number, (as_hunch, game, seat) in marks.items():
        if not deduces_at(game.levels.get(seat, seat.level)):
            lines[number] = f.write_event(as_hunch, ())
    without_notices = state.events if opening.format == 1 else opening.upgraded_after
    lines[0] = f.write_opening(opening._replace(upgraded_after=without_notices, id=state.id))
    return "".join(f"{line}\n" for line in lines)
