"""What a seat at a linked table has besides its entries: a stamp, the other seats, and what they have done."""

from collections.abc import Mapping
from typing import NamedTuple

from ...game.choosing import GridChoice
from ...game.entries import Entry
from ...game.errors import Invalid, Outdated
from ...game.questions import Response
from ...game.seating import Level
from ...notes.knowledge import Knowledge
from ...notes.slips import Sources
from ..formats.game_file import Record
from ..views import PublicView, Remark, Result, SeatView
from ..views.findings import Findings
from .logs import GameLog, Recorded


class Receipt(NamedTuple):
    """The record of what a request with an id did, from which a retry gets the same reply."""

    stamp: int  # of the view that it left
    recorded: Recorded | None
    answer: Response | None


class LinkedLog(GameLog):
    """A seat's log as one view has it.

    This class is a view that has gone by: it takes no entry, and nothing more happens to it. `SeatLog` on the host and
    `RemoteLog` in a joined terminal are the present view, and move on with the table.
    """

    def __init__(
        self,
        saved: Record,
        stamp: int | None = None,
        seated: frozenset[int] = frozenset(),
        choice: GridChoice | None = None,
        levels: tuple[Level, ...] = (),
        sources: Sources | None = None,
        has_ended: bool = False,
    ) -> None:
        super().__init__(saved)
        self.stamp, self.seated, self.choice = stamp, seated, choice
        self.has_ended = has_ended  # it is of an earlier game, with a winner or without
        self._levels, self._sources = levels, sources or {}

    # The view

    def seat(self, findings: Findings) -> SeatView:
        return SeatView(self.seated, hints=False, stamp=self.stamp, levels=self._levels)

    def sources(self) -> Sources:
        """Return which entries stand on another seat's word."""
        return self._sources

    def corrected(self) -> Mapping[int, str]:
        """Return who corrected each entry that was corrected, by its number."""
        return {}

    def may_correct(self, number: int, knowledge: Knowledge) -> bool:
        return True

    def redo_ends_following(self) -> bool:
        """Say whether `redo` would stop the following of the table."""
        return False

    # The table

    def public(self) -> PublicView | None:
        return None

    def results(self) -> tuple[Result, ...]:
        """Return the results of the table's games."""
        return ()

    def earlier_game(self, number: int) -> "LinkedLog":
        raise Invalid("not-linked")

    # What I am told

    def news(self) -> list[Remark]:
        """Return what others did that I have not been told yet."""
        return []

    def notices(self, request: str | None = None, after: int | None = None) -> list[Remark]:
        """Return the unread notices, those that this `request` was given before, and those since the stamp `after`."""
        return []

    def mark_read(self, stamp: int | None = None, request: str | None = None) -> None:
        """Record that the notices up to that stamp have been shown."""

    def receipt(self, request: str) -> Receipt | None:
        """Return what the request with that id did, or None if the table does not know it."""
        return None

    # Earlier views

    def as_it_was(self, stamp: int) -> "LinkedLog":
        """Return the log as it was at that stamp, or raise `Outdated`."""
        raise Outdated("stamp-unknown", stamp=stamp, now=self.stamp)

    def seats_since(self, stamp: int | None) -> tuple[int, ...]:
        """Return the present seat of each player, in their order at that stamp."""
        return tuple(range(len(self.header.game.players)))

    def entered_since(
        self, findings: Findings, seen: Findings, stamp: int | None, number: int, pinned: bool
    ) -> list[tuple[str, Entry]]:
        """Return what other seats have entered since `stamp` where entry `number` would go, each with their name.

        Everything is numbered as on that view, which is `seen`.
        """
        return []
