"""A cache of the costly results about one state of the log."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from ...game import entries as e
from ...game.actions import legal_actions
from ...game.due import Due, Task, due_at, question_due
from ...game.gaps import Gap, gap_in
from ...game.mode import Mode
from ...game.table import Table
from ...game.turns import PickUpDue, last_turns, open_place, pick_ups_due
from ...notes.doubts import Doubt, Doubting
from ...notes.knowledge import Knowledge
from ...notes.slips import Sources
from .levels import shown_of

if TYPE_CHECKING:
    from ...notes.repairs import Conflict


class Findings:
    """The doubts, conflict, gap and dues of one state of the log, with the costly ones computed on first use."""

    def __init__(self, knowledge: Knowledge, sources: Sources | None = None, before: "Findings | None" = None) -> None:
        """Begin the findings for the log as it is now.

        Only a linked table has `sources`. What was found `before` is reused if the log has only grown since.
        """
        self.knowledge, self._sources = knowledge, sources
        self._linked = linked = sources is not None
        self.shown = shown_of(knowledge)
        grown = before if before and before.knowledge is knowledge else None
        self._doubting: Doubting = grown._doubting if grown else Doubting(knowledge)
        self._count: int = len(knowledge.entries)
        done = grown._count if grown else 0
        later = enumerate(knowledge.entries[done:], done + 1) if linked else ()  # placeholders wait only when linked
        self.placeholders: list[int] = [
            *(grown.placeholders if grown else ()),
            *(number for number, entry in later if e.is_placeholder(entry)),
        ]

    @cached_property
    def doubts(self) -> list[Doubt]:
        return self._doubting.doubts(self._sources)

    @cached_property
    def conflict(self) -> "Conflict | None":
        if self.knowledge.possible:
            return None
        from ...notes.repairs import conflict_in  # only a slip needs it

        return conflict_in(self.knowledge, self._sources)

    @cached_property
    def _undealt(self) -> tuple[Task, ...]:
        game, quick = self.knowledge.game, self.knowledge.quick
        undealt = [Task("code", seat) for seat in game.others if seat not in quick.codes]
        if not any(isinstance(entry, e.Hand) and not entry.unknown for entry in self.knowledge.entries):
            undealt.append(Task("hand", game.me))
        if game.counts.open and not quick.open:
            undealt.append(Task("open", game.me))
        return tuple(undealt)

    @cached_property
    def gap(self) -> Gap | None:
        return gap_in(self.knowledge)

    @cached_property
    def pick_ups(self) -> tuple[PickUpDue, ...]:
        return tuple(pick_ups_due(self.knowledge, self.placeholders))

    def due(self, table: Table | None, mode: Mode, attended: frozenset[int]) -> Due:
        """Return what I should enter next. Others enter the doings of the `attended` seats."""
        due = due_at(table, mode, attended) if table else Due()
        late = self._late_questions(mode, attended) if self._linked and table else ()
        return due._replace(undealt=self._undealt, pick_ups=self.pick_ups, late_questions=tuple(late))

    def _late_questions(self, mode: Mode, attended: frozenset[int]) -> Iterator[Task]:
        """Yield the questions that the players' last turns allowed and that nobody entered, the oldest first."""
        log = self.knowledge
        for turn in reversed(list(last_turns(log))):
            number = open_place(log, turn, "question")
            table = log.moments[number - 1].table if number and number <= len(log.entries) else None
            if table and (task := question_due(legal_actions(table), log.game.me, mode, attended)):
                yield task
