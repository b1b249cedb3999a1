"""Finds the entry that is missing from the middle of a log, when that is why the referee has stopped."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from . import entries as e
from .errors import Illegal
from .referee import play
from .refereed import Refereed
from .turns import TurnPart, actor, is_open, part_of, turn_after


class Gap(NamedTuple):
    """A missing entry: where it belongs, which part of a turn it is, and whose."""

    before: int  # the number of the first entry that depends on it
    due: TurnPart
    player: int

    def wants(self, entry: e.Entry, me: int) -> bool:
        """Say whether the entry is of the right kind, and by the right player, to fill the gap."""
        return part_of(entry) == self.due and actor(entry, me) in (None, self.player)


def gap_in(log: Refereed) -> Gap | None:
    """Return the gap that explains the log's first illegal entry, or None if there is no such gap."""
    if log.now.illegal is None:
        return None
    number = log.now.illegal[0]
    table, entry = log.moments[number - 1].table, log.entries[number - 1]
    part, player = part_of(entry), actor(entry, log.game.me)
    if table is None or table.winner is not None or part is None or part == "start":
        return None
    if waiting := table.unprepared():
        return Gap(number, "start", waiting[0].player) if waiting[0].verb == "start" else None
    mover, current = table.next_turn()[0], table.current
    if table.owed and current is not None:
        owing = table.answerer if table.owed == "put" and table.answerer is not None else current
        return None if is_open(table, part, player) and part != "move" else Gap(number, table.owed, owing)
    match part:
        case "move":
            lacks_move = player != mover
        case "put":
            return Gap(number, "question", current) if current is not None and table.question() else None
        case "refresh":
            lacks_move = table.restored is None
        case _:
            lacks_move = player != current or player == mover
    return Gap(number, "move", mover) if lacks_move else None


def could_be_new(log: Refereed, gap: Gap, entry: e.Entry) -> bool:
    """Say whether an entry that fits the gap could also be a new one, at the end of the log.

    To reach the end, the entries after the gap are played as if forced, and those still illegal are skipped.
    """
    table = log.moments[gap.before - 1].table
    if table is None or gap.due == "start" or turn_after(log, gap.before - 1) is None:
        return False
    for later in log.entries[gap.before - 1 :]:
        with suppress(Illegal):
            table, _ = play(table, replace(later, forced=True))
    return is_open(table, gap.due, actor(entry, log.game.me))
