"""Asks what a part of the log allows, within one budget. Explanations and repairs are made of such questions."""

from collections.abc import Collection, Iterable
from functools import cached_property

from ..game import entries as e
from ..game.flows import Give, Holds, Shift, Trade, forgotten, shows
from .budget import Budget
from .codes import EVERY, CodeSet
from .histories import Histories, solver_installed
from .knowledge import Knowledge
from .quick import QuickNotes
from .traces import Traces


class Inquiry:
    """A series of questions about subsets of one log, which share a budget and their solvers."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.budget = Budget()
        self._trusting: Histories | None = None
        self._doubting: Histories | None = None

    @cached_property
    def allowed(self) -> dict[int, CodeSet]:
        """Return the codes that each entry allows in quick notes, by its number.

        An entry that strikes no code and has no flow is left out.
        """
        knowledge = self.knowledge
        following = {number for number, _ in knowledge.flows} if knowledge.follows() else set()
        by_entry = {entry: knowledge.quick.allowed_by(entry) for entry in set(knowledge.entries)}
        numbered = enumerate(map(by_entry.__getitem__, knowledge.entries), 1)
        return {number: codes for number, codes in numbered if number in following or codes != EVERY}

    @cached_property
    def _dealt(self) -> set[int]:
        return {n for n in self.allowed if isinstance(self.knowledge.entries[n - 1], e.Code | e.Open)}

    def quick_from(self, numbers: Iterable[int]) -> CodeSet:
        """Return the codes that these entries alone allow in quick notes."""
        entries, kept = self.knowledge.entries, set(numbers)
        # An overheard answer says less without the codes and the open tokens.
        partial = None
        if not self._dealt <= kept:
            partial = QuickNotes(self.knowledge.game, (entries[n - 1] for n in sorted(self._dealt & kept)))
        bits = EVERY.bits
        for number in kept:
            if partial and isinstance(entry := entries[number - 1], e.Heard):
                self.budget.spend(12)
                bits &= partial.allowed_by(entry).bits
            else:
                bits &= self.allowed.get(number, EVERY).bits
        self.budget.spend(20 + 0.4 * len(kept))
        return CodeSet(bits)

    def allows(self, numbers: Collection[int], among: CodeSet = EVERY, trust_places: bool = False) -> bool:
        """Say whether these entries alone may leave a code of `among`. A search that is cut short says yes.

        The other entries' tokens and answers count as unknown, and so do their places unless `trust_places`.
        """
        codes = self.quick_from(numbers) & among
        if not codes or not self.knowledge.follows():
            return bool(codes)
        if self._contradicted(numbers, trust_places):
            return False
        if not solver_installed() or not self.budget.allows():
            return True
        return self._solver(() if trust_places else self.placings_between(numbers)).any_possible(
            numbers, codes, self.budget
        )

    def _contradicted(self, numbers: Collection[int], trust_places: bool) -> bool:
        """Say whether following each token by itself already shows a contradiction: far cheaper than the solver."""
        knowledge = self.knowledge
        if knowledge.now.deal is None or not knowledge.traces().contradicted:
            return False
        traces, coded = Traces(knowledge.now.deal), set()
        for number, flow in knowledge.flows:
            self.budget.spend(3)
            believed = number in numbers and not (
                isinstance(flow, Give) and flow.overheard and flow.player not in coded
            )
            if believed and isinstance(flow, Holds) and flow.holder == "code":
                coded.add(flow.player)
            if (kept := flow if believed else forgotten(flow, trust_places)) is not None:
                traces.add(kept)
            if traces.contradicted:
                return True
        return False

    def placings_between(self, numbers: Collection[int]) -> set[int]:
        """Return the other puts and swaps that lie between the first and the last sighting among these entries.

        No other entry's place can matter to those sightings.
        """
        flows = self.knowledge.flows
        self.budget.spend(len(flows))
        sightings = (n for n, flow in flows if n in numbers and shows(flow))
        stays_put = {n for n, flow in flows if isinstance(flow, Holds) and flow.holder != "hand"}
        shown = [n for n in sightings if n not in stays_put] or [0]
        placings = (n for n, flow in flows if shown[0] < n < shown[-1] and isinstance(flow, Shift | Trade))
        return {n for n in placings if n not in numbers}

    def _solver(self, doubted: Collection[int]) -> Histories:
        """Return an up-to-date solver that can forget the places of the `doubted` entries."""
        deal = self.knowledge.now.deal
        assert deal is not None
        if not doubted:
            histories = self._trusting = self._trusting or Histories(deal)
        elif self._doubting is not None and self._doubting.doubted.issuperset(doubted):
            histories = self._doubting
        else:
            histories = self._doubting = Histories(
                deal, {*doubted, *(self._doubting.doubted if self._doubting else ())}
            )
        histories.catch_up(self.knowledge.flows, self.budget)
        return histories
