"""A list of entries with the table after each. It deduces nothing, so it is cheap to rewind."""

from collections.abc import Iterable
from typing import NamedTuple

from . import entries as e
from .clashes import check_clash
from .errors import Illegal, Refusal
from .flows import Flow
from .referee import play
from .seating import Game
from .table import Table

Flows = list[tuple[int, Flow]]  # each with its entry's number


class Moment(NamedTuple):
    """The referee's state after some number of entries."""

    table: Table | None = None  # only while the table is followed and the log is legal
    deal: Table | None = None  # the table as it was when the grid was laid out
    dealing: int = 0  # how many entries precede the first move; they hold every code and the open tokens
    illegal: tuple[int, Refusal] | None = None  # the first illegal entry's number, and why
    lost_at: int | None = None  # the number of the first `lost` entry

    @property
    def is_refereed(self) -> bool:
        """Say whether the referee has come this far, and so can judge an entry here."""
        return self.table is not None

    @property
    def followed(self) -> bool:
        """Say whether the table is being followed, even if an illegal entry has stopped the referee."""
        return self.lost_at is None and (self.deal is not None or self.illegal is not None)


class Refereed:
    """A log's entries, with the referee's state after each and the flows that they caused."""

    def __init__(self, game: Game, entries: Iterable[e.Entry] = ()) -> None:
        self.game = game
        self.entries: list[e.Entry] = []
        self.moments = [Moment()]  # after that many entries
        self.flows: Flows = []
        for entry in entries:
            self.push(entry)

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    def ruling_at(self, count: int) -> Moment:
        """Return the moment by which to judge a change after `count` entries.

        Once the log holds `lost`, that is the present moment: the whole game then counts as quick notes.
        """
        return self.moments[count] if self.now.lost_at is None else self.now

    def check(self, entry: e.Entry, count: int | None = None) -> None:
        """Raise the refusal, if any, that this entry would get after the first `count` entries, or after all."""
        count = len(self.entries) if count is None else count
        moment = self.ruling_at(count)
        if moment.lost_at is not None and (isinstance(entry, e.Layout) or e.needs_a_grid(entry)):
            raise Illegal("after-lost", number=moment.lost_at)
        if self._referee(moment, count, entry) is None:
            check_clash(entry, self.entries[:count])

    def allows(self, entry: e.Entry, count: int | None = None) -> bool:
        try:
            self.check(entry, count)
        except Refusal:
            return False
        return True

    def push(self, entry: e.Entry) -> None:
        """Append an entry, legal or not: a correction can leave illegal ones in the log, and none may be lost."""
        number = len(self.entries) + 1
        table, deal, dealing, illegal, lost_at = self.now
        try:
            if isinstance(entry, e.Lost):
                table, illegal, lost_at = None, None, lost_at or number
            elif ruling := self._referee(self.now, number - 1, entry):
                table, flows = ruling
                self.flows += flows
        except Refusal as refusal:
            table, illegal = None, (number, refusal)
        if table is None or table.current is None:
            dealing = number
        self.entries.append(entry)
        self.moments.append(Moment(table, deal or table, dealing, illegal, lost_at))

    def rewind(self, count: int) -> None:
        """Keep only the first `count` entries."""
        del self.entries[count:], self.moments[count + 1 :]
        while self.flows and (self.flows[-1][0] > count or self.now.deal is None):
            self.flows.pop()

    def _referee(self, moment: Moment, count: int, entry: e.Entry) -> tuple[Table, Flows] | None:
        """Play the entry at that moment, or return None if no table is being refereed then."""
        if moment.lost_at is not None or moment.illegal is not None:
            return None
        if moment.table is not None:
            check_clash(entry, self.entries[: moment.dealing])
            table, flows = play(moment.table, entry)
            return table, [(count + 1, flow) for flow in flows]
        if isinstance(entry, e.Layout):
            return self._lay_out(entry, count)
        if e.needs_a_grid(entry):
            raise Illegal("needs-grid")
        return None

    def _lay_out(self, layout: e.Layout, count: int) -> tuple[Table, Flows]:
        """Set up the table, and replay on it the entries that came before the grid."""
        table = Table.laid_out(self.game, layout.grid)
        numbered: Flows = []
        for number, earlier in enumerate(self.entries[:count], 1):
            if isinstance(earlier, e.PLAY):
                raise Illegal("grid-after-play", number=number)
            try:
                table, flows = play(table, earlier)
            except Illegal as refusal:
                raise Illegal("grid-clashes", number=number, why=refusal) from None
            numbered += [(number, flow) for flow in flows]
        return table, numbered
