"""What became of the view on which a line was begun."""

from collections.abc import Hashable
from dataclasses import replace

from ...game import entries as e
from ...game.errors import Outdated
from ...game.log import Correction
from ...game.turns import TurnPart, turn_after, turn_at
from ...lines.commands import Line, Meant
from ...lines.context import Ambiguous
from .projection import SeatFacts
from .snapshots import StampChange
from .table_game import Seat


class Since:
    """The difference between the view on which a line was begun (`then`) and the present one (`now`)."""

    def __init__(self, then: SeatFacts, now: SeatFacts, seats: tuple[int, ...], changes: list[StampChange]) -> None:
        """Compare the views, given the `changes` between them. Seat `n` has become `seats[n]`."""
        self.then, self.now, self.seats = then, now, seats
        self._touched: dict[Hashable, Seat] = {key: by for one in changes for key, by in one.touched.items()}
        self._kept = kept = min(change.tail.kept for change in changes)
        self._numbers = {origin.key: number for number, origin in enumerate(now.origins[kept:], kept + 1)}
        pairs = zip(then.origins[kept:], then.log.entries[kept:], strict=True)
        whole = {origin.key for origin, entry in pairs if not e.is_placeholder(entry)}
        # What other seats have entered meanwhile, by its number now and their name.
        self.fresh = {
            number: self._touched[key].name
            for key, number in self._numbers.items()
            if key in self._touched and key not in whole and not now.origins[number - 1].filler
        }

    def entry(self, entry: e.Entry) -> e.Entry:
        """Return an entry of the earlier view with its players numbered as they are now."""
        return e.reseated(entry, self.seats)

    def as_then(self, entry: e.Entry) -> e.Entry:
        """Return an entry of the present view with its players numbered as they were."""
        return e.reseated(entry, [self.seats.index(seat) for seat in range(len(self.seats))])

    def number(self, number: int) -> int | None:
        """Return the present number of an entry of the earlier view, or None if it is gone."""
        return number if number <= self._kept else self._numbers.get(self.then.origins[number - 1].key)

    def is_as_seen(self, number: int) -> bool:
        """Return whether the entry that now has this number is whole, and no other seat has touched it since."""
        touched = self.now.origins[number - 1].key in self._touched
        return not touched and not e.is_placeholder(self.now.log.entries[number - 1])

    def number_or_refuse(self, number: int) -> int:
        """Return the present number of an entry of the earlier view. Refuse if it is gone."""
        if (found := self.number(number)) is None:
            raise Outdated("entry-gone", entry=self.entry(self.then.log.entries[number - 1]))
        return found

    def refuse_if_changed(self, number: int, wanted: e.Entry | None = None) -> None:
        """Refuse if an entry of the earlier view is gone, or another seat has changed it other than to `wanted`."""
        found = self.number_or_refuse(number)
        old, new = self.entry(self.then.log.entries[number - 1]), self.now.log.entries[found - 1]
        by = self._touched.get(self.then.origins[number - 1].key)
        if by and old != new and e.unnoted(new) != wanted:
            raise Outdated(
                "grid-changed" if isinstance(new, e.Layout) else "entry-changed", name=by.name, entry=old, line=new
            )

    def renumbered(self, question: Ambiguous) -> Ambiguous:
        """Renumber a question that was raised on the earlier view, so that it can be answered on this one."""

        def carried(reading: Line) -> Line:
            if isinstance(reading, Correction) and reading.entry:
                return Correction(reading.verb, self.number_or_refuse(reading.number), self.entry(reading.entry))
            assert isinstance(reading, Meant)
            return replace(reading, entry=self.entry(reading.entry))

        question.readings = question.details["readings"] = [carried(reading) for reading in question.readings]
        if isinstance(about := question.details.get("entry"), e.Entry):
            question.details["entry"] = self.entry(about)
        return question

    def fresh_at(self, number: int, part: TurnPart | None, pinned: bool) -> list[int]:
        """Return the present numbers of the fresh entries that can be what the author meant to enter as `number`.

        At a followed table they are those in the same turn. Otherwise they are those in the same place if the author
        `pinned` it there, or else all of them.
        """
        then, now = self.then.log, self.now.log
        if part not in (None, "start") and then.ruling_at(number - 1).table and now.now.followed:
            was = turn_at(then, number - 1)
            if (first := self.number(was.first) if was else 0) is not None:
                turn = turn_after(now, first) if part == "move" else turn_at(now, first)
                return [n for n in self.fresh if turn and turn.first <= n <= turn.last]
        if pinned and number <= len(then.entries):
            after, at = self.number(number - 1) or 0, self.number(number) or len(now.entries)
            return [n for n in self.fresh if after < n <= at]
        return list(self.fresh)
