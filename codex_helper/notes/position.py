"""A log, folded: the table, and all that one seat can deduce. Nothing here is stored, and nothing here is secret."""

from collections.abc import Collection, Iterable

from ..game import entries as e
from ..game.errors import Illegal, Refusal
from ..game.flows import Flow, Give, Holds, Look, Pick, Shift, Trade
from ..game.players import Game
from ..game.referee import play
from ..game.table import Table
from .codes import EVERY, CodeSet, holding
from .histories import Histories, solver_installed
from .quick import QuickNotes, check_clash
from .traces import Traces


class Position:
    def __init__(self, game: Game, entries: Iterable[e.Entry] = ()) -> None:
        self.game = game
        self.entries: list[e.Entry] = []
        self.quick = QuickNotes(game)
        self.table: Table | None = None  # only while the table is followed and the log is legal
        self.illegal: tuple[int, Refusal] | None = None
        self.lost_at: int | None = None
        self.flows: list[tuple[int, Flow]] = []
        self._deal: Table | None = None
        self._dealing = 0  # the entries before the first move, which hold every code and the open tokens
        self._quick_after = [EVERY]
        self._exact_after: dict[int, CodeSet] = {}
        self._histories: Histories | None = None
        self._doubting: Histories | None = None
        self._traces: tuple[Traces, int] | None = None
        self._candidates: tuple[int, dict[str, set[int]]] = (-1, {})
        for entry in entries:
            self.push(entry)

    # Taking entries

    @property
    def followed(self) -> bool:
        """Whether table lines are taken, even if an illegal entry has stopped the referee."""
        return self.lost_at is None and (self._deal is not None or self.illegal is not None)

    def check(self, entry: e.Entry) -> None:
        """Raises the refusal, if any, that this entry would get as the next one."""
        if self.lost_at is not None and isinstance(entry, (e.Layout, *e.TABLE_ONLY)):
            raise Illegal("after-lost", number=self.lost_at)
        if self._referee(entry) is None:
            check_clash(entry, self.entries)

    def push(self, entry: e.Entry) -> None:
        """Takes any entry: a correction can leave illegal ones in the log, and none may be lost."""
        number = len(self.entries) + 1
        if isinstance(entry, e.Lost):
            self.lost_at = self.lost_at or number
            self.table = self.illegal = None
        try:
            if ruling := self._referee(entry):
                self.table, flows = ruling
                self._deal = self._deal or self.table
                self.flows += flows
        except Refusal as refusal:
            self.table, self.illegal = None, (number, refusal)
        if self.table is None or self.table.current is None:
            self._dealing = number
        self.entries.append(entry)
        self.quick.push(entry)
        self._quick_after.append(self.quick.possible)

    def _referee(self, entry: e.Entry) -> tuple[Table, list[tuple[int, Flow]]] | None:
        if self.lost_at is not None or self.illegal is not None:
            return None
        if self.table is not None:
            check_clash(entry, self.entries[: self._dealing])
            table, flows = play(self.table, entry)
            return table, [(len(self.entries) + 1, flow) for flow in flows]
        if isinstance(entry, e.Layout):
            return self._lay_out(entry)
        if isinstance(entry, e.TABLE_ONLY):
            raise Illegal("needs-grid")
        return None

    def _lay_out(self, layout: e.Layout) -> tuple[Table, list[tuple[int, Flow]]]:
        table = Table.laid_out(self.game, layout.grid)
        numbered: list[tuple[int, Flow]] = []
        for number, earlier in enumerate(self.entries, 1):
            if isinstance(earlier, e.PLAY):
                raise Illegal("grid-after-play", number=number)
            try:
                table, flows = play(table, earlier)
            except Illegal as refusal:
                raise Illegal("grid-clashes", number=number, why=refusal) from None
            numbered += [(number, flow) for flow in flows]
        return table, numbered

    # Deducing

    @property
    def possible(self) -> CodeSet:
        return self.possible_after(len(self.entries))

    def possible_after(self, count: int) -> CodeSet:
        """The codes that were possible after the first `count` entries."""
        codes = self._quick_after[count]
        if not self._exact(count):
            return codes
        # Only what is shown about a token can rule out a history; moving tokens about cannot.
        shown = next((number for number, flow in reversed(self.flows) if number <= count and _shows(flow)), 0)
        if shown not in self._exact_after:
            earlier = self._exact_after.get(max((n for n in self._exact_after if n < shown), default=0), EVERY)
            among = earlier & self._quick_after[shown]
            self._exact_after[shown] = self._solver().possible(range(shown + 1), among) if among else among
        return codes & self._exact_after[shown]

    def allows(self, numbers: Collection[int], among: CodeSet = EVERY, trust_places: bool = False) -> bool:
        """Whether these entries alone leave one of `among`. The others' tokens, answers and places are unknown."""
        codes = self.quick_from(numbers) & among
        if not codes or not self._exact(len(self.entries)):
            return bool(codes)
        return (self._solver() if trust_places else self._solver_believing(numbers)).any_possible(numbers, codes)

    def codes_from(self, numbers: Collection[int]) -> CodeSet:
        """All the codes that these entries alone allow."""
        codes = self.quick_from(numbers)
        return self._solver_believing(numbers).possible(numbers, codes) if self._exact(len(self.entries)) else codes

    def quick_from(self, numbers: Iterable[int]) -> CodeSet:
        return QuickNotes(self.game, (self.entries[number - 1] for number in sorted(numbers))).possible

    def candidates(self) -> dict[str, set[int]]:
        """What the face-down token in each place can be."""
        count = len(self.entries)
        if self._candidates[0] != count:
            codes = self.possible
            mine = {token for token in codes.first() if not codes - holding(token)} if codes else set()
            found = {place: options - mine for place, options in self.traces().places.items()}
            if self._exact(count):
                found = self._solver().candidates(range(count + 1), codes, found)
            self._candidates = (count, found)
        return self._candidates[1]

    def traces(self) -> Traces:
        assert self._deal is not None
        traces, done = self._traces or (Traces(self._deal), 0)
        for _, flow in self.flows[done:]:
            traces.add(flow)
        self._traces = (traces, len(self.flows))
        return traces

    @property
    def deduces_less(self) -> bool:
        """Whether following is not exact: the solver is missing, or gave up on a search."""
        if not self.followed:
            return False
        return not solver_installed() or (self._histories is not None and self._histories.gave_up)

    def _exact(self, count: int) -> bool:
        return self._deal is not None and (self.lost_at is None or count < self.lost_at) and solver_installed()

    def _solver(self) -> Histories:
        assert self._deal is not None
        self._histories = self._histories or Histories(self._deal)
        return self._up_to_date(self._histories)

    def placings_between(self, numbers: Collection[int]) -> set[int]:
        """The other entries that name a place, from the first to the last of these sightings. No others matter."""
        shown = [n for n, flow in self.flows if n in numbers and _shows(flow) and not _stays_put(flow)] or [0]
        return {n for n, flow in self.flows if shown[0] < n < shown[-1] and isinstance(flow, Shift | Trade)} - set(
            numbers
        )

    def _solver_believing(self, numbers: Collection[int]) -> Histories:
        """A solver that can forget the other entries' places."""
        assert self._deal is not None
        doubted = self.placings_between(numbers)
        if not doubted:
            return self._solver()
        if self._doubting is None or not doubted <= self._doubting.doubted:
            self._doubting = Histories(self._deal, doubted.union(self._doubting.doubted if self._doubting else ()))
        return self._up_to_date(self._doubting)

    def _up_to_date(self, histories: Histories) -> Histories:
        for number, flow in self.flows[histories.flows_added :]:
            histories.add(number, flow)
        return histories


def _stays_put(flow: Flow) -> bool:
    return isinstance(flow, Holds) and flow.holder != "hand"


def _shows(flow: Flow) -> bool:
    match flow:
        case Pick():
            return flow.token is not None
        case Trade():
            return flow.got is not None
    return isinstance(flow, Holds | Look | Give)
