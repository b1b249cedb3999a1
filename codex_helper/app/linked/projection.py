"""One seat's log, made from the table's facts. This is all that ever reaches a seat."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...game import entries as e
from ...game.refereed import Refereed
from ...game.seating import Game
from ...game.sight import as_seen_by
from .facts import Fact

BYSTANDER = -1  # the seat of the public screen, which has no code and is shown none


class Origin(NamedTuple):
    fact: Fact
    filler: bool = False  # a placeholder for something that must have come before that fact


class SeatFacts(NamedTuple):
    """One seat's log at one moment, with where each entry came from."""

    log: Refereed
    origins: list[Origin]


class Projection:
    def __init__(self, game: Game) -> None:
        self.log = Refereed(game)
        self.origins: list[Origin] = []  # one for each entry
        self._facts: list[Fact] = []
        self._counts = [0]  # the entries after that many facts

    def update(self, facts: Sequence[Fact]) -> None:
        pairs = enumerate(zip(self._facts, facts, strict=False))
        same = next((index for index, (old, new) in pairs if old is not new), min(len(self._facts), len(facts)))
        self.log.rewind(self._counts[same])
        del self.origins[self._counts[same] :], self._counts[same + 1 :]
        for fact in facts[same:]:
            if (share := self._share(fact)) is not None:
                for placeholder in list(self._missing_before(e.unforced(share))):
                    self._push(placeholder, Origin(fact, filler=True))
                self._push(share, Origin(fact))
            self._counts.append(len(self.origins))
        self._facts = list(facts)

    def _push(self, entry: e.Entry, origin: Origin) -> None:
        self.log.push(entry)
        self.origins.append(origin)

    def _share(self, fact: Fact) -> e.Entry | None:
        lead, seat = fact.leading, self.log.game.me
        if lead is None or lead.entry is None:
            return None
        if lead.seat != seat and not self.log.now.followed and isinstance(e.unforced(lead.entry), e.Peek | e.Swap):
            return None
        share = as_seen_by(seat, lead.seat, lead.entry, lead.answerer)
        return e.Code((), share.player) if seat == BYSTANDER and isinstance(share, e.Code) else share

    def _missing_before(self, entry: e.Entry) -> Iterator[e.Entry]:
        """So that a slow seat never blocks the table."""
        table = self.log.now.table
        if table is None or not isinstance(entry, e.PLAY) or isinstance(entry, e.Take):
            return
        for verb, player in table.unprepared():
            if verb != "start":
                yield {"code": e.Code((), player), "open": e.Open(()), "hand": e.Hand((), unknown=True)}[verb]
        if table.owed == "take":
            yield e.Take(None)
