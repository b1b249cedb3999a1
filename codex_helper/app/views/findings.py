"""What is costly to find out about one state of the log, and so is found out once."""

from functools import cached_property
from typing import TYPE_CHECKING

from ...game import entries as e
from ...game.due import Due, Task, due_at
from ...game.mode import Mode
from ...game.table import Table
from ...notes.doubts import Doubt, doubts_in
from ...notes.knowledge import Knowledge

if TYPE_CHECKING:
    from ...notes.repairs import Conflict


class Findings:
    def __init__(self, knowledge: Knowledge, linked: bool) -> None:
        self.knowledge, self._linked = knowledge, linked

    @cached_property
    def doubts(self) -> list[Doubt]:
        return doubts_in(self.knowledge, self._linked)

    @cached_property
    def conflict(self) -> "Conflict | None":
        if self.knowledge.possible:
            return None
        from ...notes.repairs import conflict_in  # only a slip needs it

        return conflict_in(self.knowledge)

    @cached_property
    def placeholders(self) -> list[int]:
        """Only at a linked table do they wait to be completed."""
        entries = self.knowledge.entries if self._linked else ()
        return [number for number, entry in enumerate(entries, 1) if e.is_placeholder(entry)]

    @cached_property
    def _undealt(self) -> tuple[Task, ...]:
        game, quick = self.knowledge.game, self.knowledge.quick
        undealt = [Task("code", seat) for seat in game.others if seat not in quick.codes]
        if not any(isinstance(entry, e.Hand) and not entry.unknown for entry in self.knowledge.entries):
            undealt.append(Task("hand", game.me))
        if game.counts.open and not quick.open:
            undealt.append(Task("open", game.me))
        return tuple(undealt)

    def due(self, table: Table | None, mode: Mode, attended: frozenset[int]) -> Due:
        entries = self.knowledge.entries
        pick_ups = tuple(number for number in self.placeholders if isinstance(entries[number - 1], e.Take))
        due = due_at(table, mode, attended) if table else Due()
        return due._replace(undealt=self._undealt, pick_ups=pick_ups)
