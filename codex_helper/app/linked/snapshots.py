"""The views that one seat has had of this game, each with its stamp."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from ...game import entries as e
from ...game.choosing import GridChoice
from ...game.errors import Outdated
from ...game.grid import Grid
from ...game.seating import Game, Level
from .projection import Origin, Tail
from .table_game import Seat


class Surroundings(NamedTuple):
    """All of a seat's view but its entries."""

    name: str  # of the game
    game: Game
    order: tuple[Seat, ...]
    began_in: tuple[int, ...]
    choice: GridChoice
    grid: Grid | None  # the choice's
    seated: frozenset[int]
    levels: tuple[Level, ...]
    hints: bool  # anyone may choose `coach`
    offers_level: bool
    quick: bool
    may_reopen: bool
    benched: tuple[str, ...]
    sits_out: bool = False  # if so, the other fields are of my last game


class StampChange(NamedTuple):
    """The step from one stamp to the next: what stood there before, and which entries another seat touched."""

    frame: Surroundings
    tail: Tail
    touched: Mapping[Hashable, Seat]


class Snapshot(NamedTuple):
    """A seat's whole view at one stamp."""

    stamp: int
    frame: Surroundings
    entries: list[e.Entry]
    origins: list[Origin]


class History(NamedTuple):
    """The steps between a seat's stamps in this game, from which any earlier view can be rebuilt."""

    first: int  # the stamp on which this game began
    changes: list[StampChange]  # only ever added to, so it can be read without the table's lock

    def between(self, stamp: int, now: int) -> list[StampChange]:
        """Return the steps from `stamp` to `now`. Refuse a stamp that is unknown, or from before this history."""
        if not 0 <= stamp <= now:
            raise Outdated("stamp-unknown", stamp=stamp, now=now)
        if stamp < self.first:
            raise Outdated("game-gone-by")
        return self.changes[stamp - self.first : now - self.first]

    def view_at(self, stamp: int, now: Snapshot) -> Snapshot:
        """Rebuild the view of that stamp, by undoing the later steps on the view `now`."""
        frame, entries, origins = now.frame, list(now.entries), list(now.origins)
        for change in reversed(self.between(stamp, now.stamp)):
            frame, tail = change.frame, change.tail
            entries[tail.kept :], origins[tail.kept :] = tail.entries, tail.origins
        return Snapshot(stamp, frame, entries, origins)
