"""All that one seat can deduce from its log, together with the table. Nothing here is stored or secret."""

from collections.abc import Iterable
from typing import NamedTuple

from ..game import entries as e
from ..game.actions import Actions, legal_actions
from ..game.flows import shows
from ..game.refereed import Refereed
from ..game.seating import Game
from ..game.table import Table
from .budget import Budget
from .codes import EVERY, NONE, CodeSet, holding
from .histories import Histories, solver_installed
from .quick import QuickNotes
from .traces import Traces

_EASY = 1000  # conflicts. A solver that needed more is not kept, lest what it learned make results depend on the past


class Left(NamedTuple):
    """The codes that are still possible at some point in the log."""

    codes: CodeSet
    exact: bool  # else the search was cut short, and there may be too many


class Knowledge(Refereed):
    """A refereed log that also deduces my possible codes and the face-down tokens, searching only on demand."""

    def __init__(self, game: Game, entries: Iterable[e.Entry] = ()) -> None:
        self.quick = QuickNotes(game)
        self._quick_after = [EVERY]
        self._shown_by = [0]  # for each count of entries: the last of them that showed something about a token
        self._followed_to: dict[int, Left] = {}  # by that entry
        self._histories: Histories | None = None
        self._traces: tuple[Traces, int] | None = None
        self._contradicted_at: int | None = None
        self._candidates: tuple[int, dict[str, set[int]]] = (-1, {})
        super().__init__(game, entries)

    def push(self, entry: e.Entry) -> None:
        before = len(self.flows)
        super().push(entry)
        self.quick.push(entry)
        self._quick_after.append(self.quick.possible)
        shown = any(shows(flow) for _, flow in self.flows[before:])
        self._shown_by.append(len(self.entries) if shown else self._shown_by[-1])

    def up_to(self, count: int) -> "Knowledge":
        """Return a copy with only the first `count` entries, which keeps what was deduced about those."""
        twin = Knowledge(self.game)
        twin.entries, twin.moments, twin.flows = list(self.entries), list(self.moments), list(self.flows)
        twin.rewind(count)
        twin.quick = QuickNotes(self.game, twin.entries)
        twin._quick_after, twin._shown_by = self._quick_after[: count + 1], self._shown_by[: count + 1]
        if twin.follows():
            twin._followed_to = {n: left for n, left in self._followed_to.items() if n <= count and left.exact}
        return twin

    @property
    def table(self) -> Table | None:
        return self.now.table

    @property
    def actions(self) -> Actions | None:
        return legal_actions(self.table) if self.table else None

    def follows(self, count: int | None = None) -> bool:
        """Say whether deductions follow the tokens after `count` entries, or now: there is a grid and no `lost`."""
        moment = self.moments[-1 if count is None else count]
        return moment.deal is not None and moment.lost_at is None

    # The possible codes

    @property
    def possible(self) -> CodeSet:
        return self.left().codes

    @property
    def deduces_less(self) -> bool:
        """Say whether following is inexact, because the solver is missing or the budget ran out."""
        return self.now.followed and not (solver_installed() and self.left().exact)

    def left(self, budget: Budget | None = None) -> Left:
        """Return the codes that are possible now. If a search is needed, a given `budget` pays for a new solver."""
        count = len(self.entries)
        if (known := self._without_searching(count)) is not None:
            return known
        shown = self._shown_by[count]
        if budget is not None or (found := self._search_on(shown)) is None:
            budget = budget or Budget()
            self._histories = histories = Histories(self._deal)
            histories.catch_up(self.flows, budget)
            found = Left(histories.possible(range(shown + 1), self._quick_after[shown], budget), not budget.ran_out)
        self._followed_to[shown] = found
        return found._replace(codes=found.codes & self.quick.possible)

    def _search_on(self, shown: int) -> Left | None:
        """Continue the last search up to entry `shown`, or return None if that is impossible or proves hard."""
        histories, budget = self._histories, Budget(0.25)
        last = self._followed_to.get(max((n for n in self._followed_to if n < shown), default=0))
        if histories is None or histories.conflicts > _EASY or last is None or not last.exact:
            return None
        histories.catch_up(self.flows, budget)
        codes = histories.possible(range(shown + 1), last.codes & self._quick_after[shown], budget)
        return None if budget.ran_out or histories.conflicts > _EASY else Left(codes, True)

    def _without_searching(self, count: int) -> Left | None:
        """Return the codes left after `count` entries, or None if finding them needs a new search."""
        codes, shown = self._quick_after[count], self._shown_by[count]
        if not codes or not self.follows(count):
            return Left(codes, True)
        self.traces()
        if self._contradicted_at is not None and self._contradicted_at <= count:
            return Left(NONE, True)
        if not shown or not solver_installed():
            return Left(codes, True)
        found = self._followed_to.get(shown)
        return found and found._replace(codes=found.codes & codes)

    def left_after(self, first: int, last: int | None = None) -> list[Left]:
        """Return the codes left after `first` entries, and after each later entry up to `last` or the end."""
        counts = range(first, (len(self.entries) if last is None else last) + 1)
        now, budget = self.left(), Budget()
        # A code that is possible now was possible all along.
        sure = now.codes if now.exact and self.follows() else NONE
        # A new solver holds only the entries so far, so it is quicker from the start of a log.
        histories = self._histories if first > len(self.entries) // 2 else None
        rough: dict[int, Left] = {}
        found, bound = [], EVERY
        for count in counts:
            shown = self._shown_by[count]
            if self._without_searching(count) is None and shown not in rough:
                codes = bound & self._quick_after[shown]
                if codes - sure and budget.allows():
                    histories = histories or Histories(self._deal)
                    histories.catch_up(self.flows, budget, shown)
                    codes = codes & sure | histories.possible(range(shown + 1), codes - sure, budget)
                left = Left(codes, not budget.ran_out or not codes - sure)
                (self._followed_to if left.exact else rough)[shown] = left
            left = self._without_searching(count) or Left(rough[shown].codes & self._quick_after[count], False)
            bound = left.codes if self.follows(count) else EVERY
            found.append(left)
        return found

    def possible_before_last(self) -> CodeSet:
        """Return the codes before the last entry. If the present search was cut short, no second one is begun.

        The difference is then what that entry rules out by itself.
        """
        now = self.left()
        if now.exact:
            return self.possible_after(len(self.entries) - 1)
        return now.codes | (self._quick_after[-2] - self.quick.possible)

    def possible_after(self, count: int) -> CodeSet:
        return self.left_after(count, count)[0].codes

    # The face-down tokens

    @property
    def _deal(self) -> Table:
        assert self.now.deal is not None
        return self.now.deal

    def traces(self) -> Traces:
        """Return the tracker that needs no solver, brought up to date with the flows."""
        traces, done = self._traces or (Traces(self._deal), 0)
        for number, flow in self.flows[done:]:
            traces.add(flow)
            if traces.contradicted and self._contradicted_at is None:
                self._contradicted_at = number
        self._traces = (traces, len(self.flows))
        return traces

    def candidates(self, search: bool = True) -> dict[str, set[int]]:
        """Return the numbers that the face-down token in each place can be. Without a search, maybe too many."""
        count = len(self.entries)
        if search and self._candidates[0] == count:
            return self._candidates[1]
        codes, traces, budget = self.possible, self.traces(), Budget()
        mine = {token for token in codes.first() if not codes - holding(token)} if codes else set()
        found = {place: traces.options(place) - mine for place in traces.places}
        if not search or not solver_installed():
            return found
        histories = Histories(self._deal)
        if histories.catch_up(self.flows, budget):
            found = histories.candidates(range(count + 1), codes, found, budget)
        self._candidates = (count, found)
        return found
