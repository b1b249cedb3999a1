"""Entries that are recorded, but do not square with each other. A true and complete log has none."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from ..game import entries as e
from ..game.clashes import PLACING
from ..game.log import Correction
from ..game.questions import Response
from .knowledge import Knowledge
from .slips import Sources, likeness

DoubtReason = Literal["not-held", "already-held", "twice", "two-places", "noted-otherwise", "illegal"]


class Doubt(NamedTuple):
    """A sign of a slip at one entry, with the corrections that would remove it."""

    reason: DoubtReason
    number: int  # the entry at which it shows
    others: tuple[int, ...] = ()  # the other entries that may hold the typo
    token: int | None = None
    fixes: tuple[Correction, ...] = ()  # the likeliest first
    truth: Response | None = None  # for "noted-otherwise": the answer that my notes give
    entry: e.Entry | None = None  # the one at which it shows
    entered_by: int | None = None  # the other seat that named a token which I did not hold


def to_take_back(doubts: Iterable[Doubt]) -> dict[int, list[Doubt]]:
    """Return the doubts about answers that stand wrongly in another's notes, by that player."""
    by_asker: dict[int, list[Doubt]] = {}
    for doubt in doubts:
        if doubt.reason == "noted-otherwise" and isinstance(doubt.entry, e.Answer | e.TheirGuess):
            by_asker.setdefault(doubt.entry.player, []).append(doubt)
    return by_asker


def hand_doubts(entries: list[e.Entry]) -> list[Doubt]:
    """Return only the doubts about my hand, which need no deduction."""
    hand = _HandKeeping(entries)
    for number, entry in enumerate(entries, 1):
        hand.add(number, e.unforced(entry))
    return hand.doubts(followed=False, sources={})


class Doubting:
    """A finder of doubts that keeps up with a growing log. Only a code or the open tokens make it start again."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._begin()

    def _begin(self) -> None:
        entries = self._knowledge.entries
        fixed = [(n, entry) for n, entry in enumerate(entries, 1) if isinstance(entry, e.Code | e.Open)]
        self._fixed = {token: number for number, entry in reversed(fixed) for token in entry.seen}
        self._hand = _HandKeeping(entries)
        self._found: list[Doubt] = []
        self._done = 0

    def doubts(self, sources: Sources | None = None) -> list[Doubt]:
        """Return all the doubts, in the order of their entries.

        Only a linked table has `sources`. There an illegal entry is a doubt too, as it may show another seat's slip.
        """
        entries, now = self._knowledge.entries, self._knowledge.now
        if any(isinstance(entry, e.Code | e.Open) for entry in entries[self._done :]):  # it bears on all before it
            self._begin()
        for number, entry in enumerate(entries[self._done :], self._done + 1):
            self._hand.add(number, e.unforced(entry))
            self._found += [*self._in_two_places(number, entry), *self._noted_otherwise(number, entry)]
        self._done = len(entries)
        found = [*self._hand.doubts(now.followed, sources or {}), *self._found]
        if sources is not None and now.illegal and now.illegal[0] not in (doubt.number for doubt in found):
            found.append(Doubt("illegal", now.illegal[0]))
        found.sort(key=lambda doubt: doubt.number)
        return [doubt._replace(entry=entries[doubt.number - 1]) for doubt in found]

    def _in_two_places(self, number: int, entry: e.Entry) -> Iterator[Doubt]:
        """Yield a doubt for each token of the entry that is also in a code or among the open tokens.

        My own lines are refused for this, but another seat's are not.
        """
        for token in entry.seen if isinstance(entry, (e.Code, e.Open, *PLACING)) else ():
            other = self._fixed.get(token, number)
            holder = self._knowledge.entries[other - 1]
            if other != number and (type(holder) is not type(entry) or set(holder.seen) != set(entry.seen)):
                yield Doubt("two-places", max(number, other), (min(number, other),), token)

    def _noted_otherwise(self, number: int, entry: e.Entry) -> Iterator[Doubt]:
        """Yield a doubt if the answer in another player's notes is not the one that my notes give."""
        noted = e.noted(entry)
        if noted and (truth := self._knowledge.quick.reply_to(entry)) not in (None, noted):
            fix = Correction("fix", number, e.unnoted(self._knowledge.entries[number - 1]))
            yield Doubt("noted-otherwise", number, fixes=(fix,), truth=truth)


def _by_another(doubt: Doubt, seat: int) -> Doubt:
    """Adapt a "not-held" doubt to a question that its answerer entered.

    No fix changes its token. The answer was worked out for the wrong one, so the question must be put again.
    """
    fixes = tuple(fix for fix in doubt.fixes if (fix.verb, fix.number) != ("fix", doubt.number))
    return doubt._replace(fixes=fixes, entered_by=seat)


class _HandKeeping:
    """A record of my hand through the log, which remembers the entry that brought each token."""

    def __init__(self, entries: list[e.Entry]) -> None:
        self._entries = entries
        self._held: dict[int, int] = {}
        self._noted = False  # without a hand to begin with, any token may have been in it
        self._unknown = 0  # tokens that came in a placeholder
        self._unsure: set[int] = set()  # those that may have left in one
        self._asked: dict[e.Entry, int] = {}
        self._played: set[tuple[int, int]] = set()  # a token, and the entry that brought it
        self._found: list[Doubt] = []
        self._missing: list[tuple[int, int, dict[int, int]]] = []  # an entry, the token not held, and my hand then

    def add(self, number: int, entry: e.Entry) -> None:
        match entry:
            case e.Hand():
                self._played.update((token, by) for token, by in self._held.items() if token in entry.tokens)
                self._held, self._noted = dict.fromkeys(entry.tokens, number), not entry.unknown
                self._unknown, self._unsure = 0, set()
            case e.Ask():
                if entry in self._asked and entry.token and entry.token not in self._held and not self._unknown:
                    self._found.append(
                        Doubt("twice", number, (self._asked[entry],), fixes=(Correction("drop", number),))
                    )
                else:
                    self._lose(number, entry.token)
                self._asked[entry] = number
            case e.Swap():
                self._lose(number, entry.gave)
                self._gain(number, entry.got)
            case e.Take():
                self._gain(number, entry.token)
            case e.Answer() | e.Peek() | e.Board() if entry.token:
                self._seen_elsewhere(number, entry.token)

    def _lose(self, number: int, token: int | None) -> None:
        if token is None:
            self._unsure.update(self._held)
        elif token in self._held:
            self._played.add((token, self._held.pop(token)))
        elif self._unknown:
            self._unknown -= 1
        elif self._noted:
            self._missing.append((number, token, dict(self._held)))

    def _gain(self, number: int, token: int | None) -> None:
        if token is None:
            self._unknown += 1
            return
        self._seen_elsewhere(number, token)
        self._held[token] = number
        self._unsure.discard(token)

    def _seen_elsewhere(self, number: int, token: int) -> None:
        if token in self._held and token not in self._unsure:
            again = self._entries[self._held[token] - 1] == self._entries[number - 1]
            fixes = (Correction("drop", number),) if again else ()
            self._found.append(Doubt("already-held", number, (self._held[token],), token, fixes))

    def doubts(self, followed: bool, sources: Sources) -> list[Doubt]:
        found = list(self._found)
        for number, token, held in self._missing:
            doubt = self._not_held(number, token, held, followed)
            found.append(_by_another(doubt, sources[number].seat) if number in sources else doubt)
        return found

    def _not_held(self, number: int, token: int, held: dict[int, int], followed: bool) -> Doubt:
        """Return the doubt about giving up a token that I did not hold: a typo, or a pick-up that was left out."""
        # A token that was played later on was no typo.
        idle = {other: by for other, by in held.items() if (other, by) not in self._played}
        fixes: tuple[Correction, ...] = ()
        if idle:
            other = max(idle, key=lambda other: (likeness(token, other), idle[other]))
            here, there = self._changed(number, token, other), self._changed(idle[other], other, token)
            # A whole hand is typed at leisure, a single token in a hurry.
            fixes = (*here, *there) if isinstance(self._entries[idle[other] - 1], e.Hand) else (*there, *here)
        if not followed:  # else the referee would have asked for the pick-up
            fixes = (Correction("insert", number, e.Take(token)), *fixes)
        return Doubt("not-held", number, tuple(sorted(set(idle.values()))), token, fixes)

    def _changed(self, number: int, old: int, new: int) -> list[Correction]:
        entry = self._entries[number - 1]
        changed = entry.with_tokens([new if token == old else token for token in entry.seen])
        return [] if new in entry.seen else [Correction("fix", number, changed)]
