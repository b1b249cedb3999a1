"""One seat's log, made from the table's facts. This is all that ever reaches a seat."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from ...game import entries as e
from ...game.log import Edit
from ...game.refereed import Refereed
from ...game.seating import Game
from ...game.sight import as_seen_by
from ...game.turns import turn_at
from .facts import Fact

BYSTANDER = -1  # the seat of the public screen, which has no code and is shown none


class Origin(NamedTuple):
    """The fact from which an entry of a seat's log comes."""

    key: Hashable  # stays with the entry, whatever its number becomes
    fact: Fact
    filler: bool = False  # a placeholder for something that must have come before that fact


class SeatFacts(NamedTuple):
    """One seat's log at one moment, with where each entry came from."""

    log: Refereed
    origins: list[Origin]

    def by_another(self, number: int) -> bool:
        """Return whether only other seats have entered this entry. Nobody entered a filler."""
        _, fact, filler = self.origins[number - 1]
        return not filler and all(version.seat != self.log.game.me for version in fact.versions)

    def in_full(self, number: int) -> bool:
        """Return whether I see as many of this entry's tokens as whoever entered it."""
        _, fact, filler = self.origins[number - 1]
        fullest = None if filler or fact.leading is None else fact.leading.entry
        return fullest is None or len(fullest.seen) <= len(self.log.entries[number - 1].seen)


class Tail(NamedTuple):
    """The end of a log."""

    kept: int  # how many entries come before it
    entries: list[e.Entry]
    origins: list[Origin]


class Projection:
    """One seat's share of each fact, as a refereed log that can be redone from any fact on."""

    def __init__(self, game: Game) -> None:
        self.log = Refereed(game)
        self.origins: list[Origin] = []  # one for each entry
        self._counts = [0]  # `_counts[n]` is how many entries the first `n` facts give

    def tail(self, kept: int) -> Tail:
        return Tail(kept, self.log.entries[kept:], self.origins[kept:])

    def update(self, game: Game, facts: Sequence[Fact], unchanged: int) -> Tail:
        """Project all but the first `unchanged` facts again, and return the end of the log that this replaces."""
        unchanged = min(unchanged, len(self._counts) - 1) if game == self.log.game else 0
        before = self.tail(self._counts[unchanged])
        self.log.rewind(before.kept)
        self.log.game = game
        del self.origins[before.kept :], self._counts[unchanged + 1 :]
        for fact in facts[unchanged:]:
            if (share := self._share(fact)) is not None:
                for placeholder in list(self._missing_before(share)):
                    self._push(placeholder, Origin(self._key_for(placeholder), fact, filler=True))
                self._push(share, Origin(fact.id, fact))
            self._counts.append(len(self.origins))
        return before

    def edit_to(self, fact: Fact) -> Edit:
        """Return what would become of that fact's entry, if the fact were so."""
        for number, origin in enumerate(self.origins, 1):
            if origin.key == fact.id:
                return Edit(number, self.log.entries[number - 1], self._share(fact))
        return Edit(len(self.origins) + 1, None, self._share(fact))

    def _key_for(self, placeholder: e.Entry) -> Hashable:
        """Return a filler's key. It includes its turn's move, which tells one pick-up from another."""
        turn = turn_at(self.log, len(self.origins))
        return placeholder, turn and self.origins[turn.first - 1].key

    def _push(self, entry: e.Entry, origin: Origin) -> None:
        self.log.push(entry)
        self.origins.append(origin)

    def _share(self, fact: Fact) -> e.Entry | None:
        """Return what this seat sees of the fact, if anything. In quick notes the others' spying is not shared."""
        lead, seat = fact.leading, self.log.game.me
        if lead is None or lead.entry is None:
            return None
        if lead.seat != seat and not self.log.now.followed and isinstance(lead.entry, e.Peek | e.Swap):
            return None
        if isinstance(lead.entry, e.Won) and any(one.seat == seat and one.entry == lead.entry for one in fact.versions):
            return lead.entry  # I have confirmed it
        share = as_seen_by(seat, lead.seat, lead.entry, lead.answerer)
        return e.Code((), share.player) if seat == BYSTANDER and isinstance(share, e.Code) else share

    def _missing_before(self, entry: e.Entry) -> Iterator[e.Entry]:
        """Yield placeholders for what must come before the entry, so that a slow seat never blocks the table."""
        table = self.log.now.table
        if table is None or not isinstance(entry, e.PLAY) or isinstance(entry, e.Take):
            return
        for verb, player in table.unprepared():
            if verb != "start":
                yield {"code": e.Code((), player), "open": e.Open(()), "hand": e.Hand((), unknown=True)}[verb]
        if table.owed == "take":
            yield e.Take(None)
