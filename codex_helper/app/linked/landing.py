"""Where a line lands in its author's log: on an entry that is there, in a gap, in an earlier turn, or at the end."""

from typing import NamedTuple

from ...game import entries as e
from ...game.errors import Outdated
from ...game.gaps import gap_in
from ...game.refereed import Refereed
from ...game.turns import Turn, actor, last_turn, numbers_of, part_of, place_in, turn_after, turn_at
from ...lines.context import Ambiguous, Contested, SameOrAgain
from ...notes.doubts import Doubt
from ..notepad.checks import gap_for
from .projection import SeatFacts
from .repeats import answered_otherwise, fits, matching, same_slot
from .since import Since


class Landing(NamedTuple):
    number: int
    repeats: bool = False  # or completes the entry with that number
    judged: bool = True  # else something is missing before it, so the referee cannot say


class Word(NamedTuple):
    """What the author says besides the entry."""

    meant: str | None  # `same` or `again`
    asking: bool  # they can be asked which
    number: int | None = None  # they named its place


def landing(mine: SeatFacts, entry: e.Entry, doubts: list[Doubt], word: Word, may_fill: bool = True) -> Landing:
    log = mine.log
    if word.number:
        return Landing(word.number, repeats=word.meant == "same")
    late = _in_last_turn(log, entry) if log.now.followed else _before_its_use(mine, entry, doubts)
    if word.meant != "again":
        if match := matching(mine, entry):
            old = log.entries[match.number - 1]
            may_be_new = match.may_be_new or (late and late.judged and log.now.followed and not e.is_placeholder(old))
            if may_be_new and word.asking and not word.meant:
                raise SameOrAgain(entry, old)
            return Landing(match.number, repeats=True)
        if may_fill and (number := gap_for(log, entry, word.asking)):
            return Landing(number)
    return late or Landing(len(log.entries) + 1)


def _in_last_turn(log: Refereed, entry: e.Entry) -> Landing | None:
    """A question or a spy chip, when the others have moved on."""
    if isinstance(entry, e.Force) or part_of(entry) not in ("question", "peek", "swap"):
        return None
    turn = None if log.now.table and log.allows(entry) else last_turn(log, actor(entry, log.game.me))
    found = turn and _in_turn(log, turn, entry)
    if turn and found and found.judged:
        return found if log.allows(entry, found.number - 1) else None
    return found


def _in_turn(log: Refereed, turn: Turn, entry: e.Entry) -> Landing | None:
    part, gap = part_of(entry), gap_in(log)
    assert part is not None
    if gap and turn.first < gap.before <= turn.last + 1 and gap.wants(entry, log.game.me):
        return Landing(gap.before)
    number = place_in(log, turn, part)
    if log.moments[number - 1].table and not (gap and gap.before == number and gap.due != "move"):
        return Landing(number)
    repeatable = part == "swap"  # on a swap tile, and then with the chip
    return None if numbers_of(log, turn, part) and not repeatable else Landing(number, judged=False)


def _before_its_use(mine: SeatFacts, entry: e.Entry, doubts: list[Doubt]) -> Landing | None:
    """In quick notes, it brings a token that I have already asked with."""
    gained, entries = entry.seen[-1:] if isinstance(entry, e.Take | e.Swap) else (), mine.log.entries
    used = [doubt.number for doubt in reversed(doubts) if doubt.reason == "not-held" and doubt.token in gained]
    if isinstance(entry, e.Hand) and not any(isinstance(old, e.Hand) for old in entries):
        used = [number for number, old in enumerate(entries, 1) if isinstance(old, e.Ask) and old.token in entry.tokens]
    return next((Landing(number) for number in used if mine.by_another(number)), None)


# A line that was begun on an earlier view


def landing_since(since: Since, typed: e.Entry, doubts: list[Doubt], word: Word) -> Landing:
    """`typed`, and any number in the `word`, are as its author saw them."""
    then, now, entry = since.then, since.now, since.entry(typed)
    for number in since.fresh if word.meant != "again" else ():
        if fits(now, number, entry):
            old = now.log.entries[number - 1]
            if answered_otherwise(old, entry) and word.asking and not word.meant:
                raise SameOrAgain(entry, old)
            return Landing(number, repeats=True)
        if same_slot(now.log.entries[number - 1], entry):
            raise _contested(since, number, entry)
    try:
        was = landing(then, typed, [], word)
    except Ambiguous as doubt:
        raise since.question(doubt) from None
    if was.repeats and (found := since.number(was.number)) and fits(now, found, entry):
        return Landing(found, repeats=True)
    legal = then.log.moments[was.number - 1].table is not None and then.log.allows(typed, was.number - 1)
    if legal and now.log.now.followed and (in_turn := _in_same_turn(since, was.number, entry)):
        return in_turn
    if word.number and not was.repeats and word.number <= len(then.origins):
        return Landing(since.still_there(word.number))
    return landing(now, entry, doubts, word._replace(number=None), may_fill=gap_in(then.log) is not None)


def _contested(since: Since, number: int, entry: e.Entry) -> Contested | Outdated:
    entered, name = since.now.log.entries[number - 1], since.fresh[number]
    if since.now.in_full(number):
        return Contested(entry, number, entered, name)
    return Outdated("entered-otherwise", name=name, entry=entered)


def _in_same_turn(since: Since, number: int, entry: e.Entry) -> Landing | None:
    """It was legal as that number, on the author's view. It stays with that turn, however far play has gone."""
    log, part, was = since.now.log, part_of(entry), turn_at(since.then.log, number - 1)
    if part is None or part == "start" or isinstance(entry, e.Force):
        return None
    if part == "move":
        previous = since.number(was.first) if was else 0
        following = None if previous is None else turn_after(log, previous)
        same_player = following and following.player == actor(entry, log.game.me)
        taken = [following.first] if following and same_player and following.first in since.fresh else []
        found = Landing(len(log.entries) + 1) if previous is not None and following is None else None
    else:
        assert was is not None
        turn = turn_at(log, since.still_there(was.first))
        assert turn is not None
        taken = [n for n in numbers_of(log, turn, part) if n in since.fresh or since.now.origins[n - 1].filler]
        found = _in_turn(log, turn, entry)
    for other in taken:
        if fits(since.now, other, entry):
            return Landing(other, repeats=True)
        if other in since.fresh:
            raise _contested(since, other, entry)
    return found
