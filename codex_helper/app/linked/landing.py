"""Where a line lands in its author's log: on an entry that is there, in a gap, in an earlier turn, or at the end."""

from typing import NamedTuple

from ...game import entries as e
from ...game.errors import Illegal, Outdated
from ...game.gaps import gap_in
from ...game.refereed import Refereed
from ...game.turns import (
    Turn,
    actor,
    last_turn,
    numbers_of,
    open_place,
    part_of,
    place_in,
    square_at,
    turn_after,
    turn_at,
)
from ...lines.context import Ambiguous, Contested, SameOrAgain
from ...notes.doubts import Doubt
from ..notepad.checks import gap_for
from .pick_ups import brought_by, can_precede
from .projection import SeatFacts
from .repeats import answered_otherwise, fits, matching, misheard, same_slot, same_speaker
from .since import Since


class Landing(NamedTuple):
    number: int
    repeats: bool = False  # or completes the entry with that number
    judged: bool = True  # else something is missing before it, so the referee cannot say


class Intent(NamedTuple):
    """What the author says besides the entry."""

    meant: str | None  # `same` or `again`
    asking: bool  # they can be asked which
    number: int | None = None  # they named its place


def landing(mine: SeatFacts, entry: e.Entry, doubts: list[Doubt], word: Intent, may_fill: bool = True) -> Landing:
    log = mine.log
    if word.number:
        return Landing(word.number, repeats=word.meant == "same")
    if word.meant != "again":
        if match := matching(mine, entry):
            old = log.entries[match.number - 1]
            may_be_new = match.may_be_new or (_still_possible(log, entry) and not e.is_placeholder(old))
            if may_be_new and word.asking and not word.meant:
                raise SameOrAgain(entry, old)
            return Landing(match.number, repeats=True)
        if (word.asking or word.meant) and (number := misheard(mine, entry)):
            if not word.meant:
                raise SameOrAgain(entry, log.entries[number - 1])
            return Landing(number, repeats=True)
        if may_fill and (number := gap_for(log, entry, word.asking)):
            return Landing(number)
    late = _in_last_turn(log, entry) if log.now.followed else _before_its_use(mine, entry, doubts, word.asking)
    return late or Landing(len(log.entries) + 1)


def _still_possible(log: Refereed, entry: e.Entry) -> bool:
    """Whether its player's last turn could still take it."""
    turn, part = last_turn(log, actor(entry, log.game.me)), part_of(entry)
    return bool(turn and part and part != "move" and open_place(log, turn, part))


def _in_last_turn(log: Refereed, entry: e.Entry) -> Landing | None:
    """A question or a spy chip, when the others have moved on."""
    if entry.forced or part_of(entry) not in ("question", "peek", "swap"):
        return None
    turn = None if log.now.table and log.allows(entry) else last_turn(log, actor(entry, log.game.me))
    found = turn and _in_turn(log, turn, entry)
    if turn and found and found.judged:
        return found if log.allows(entry, found.number - 1) else None
    if turn and not found and gap_in(log):  # behind a gap, nothing else would refuse a second one
        raise Illegal("rule-no-question" if part_of(entry) == "question" else "rule-one-spy-chip", player=turn.player)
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


def _before_its_use(mine: SeatFacts, entry: e.Entry, doubts: list[Doubt], asking: bool) -> Landing | None:
    """In quick notes, it brings a token that I have already played. A pipe's own lines keep their order."""
    entries, token = mine.log.entries, brought_by(entry)
    unheld = (doubt for doubt in reversed(doubts) if doubt.reason in ("not-held", "twice"))
    used = [doubt.number for doubt in unheld if doubt.entry and doubt.entry.seen[:1] == (token,)]
    used = [number for number in used if can_precede(entry, entries[number - 1 :])]
    if isinstance(entry, e.Hand) and not any(isinstance(old, e.Hand) for old in entries):
        used = [number for number, old in enumerate(entries, 1) if isinstance(old, e.Ask) and old.token in entry.tokens]
    return next((Landing(number) for number in used if mine.by_another(number) or (token and asking)), None)


# A line that was begun on an earlier view


def landing_since(since: Since, typed: e.Entry, doubts: list[Doubt], word: Intent) -> Landing:
    """`typed`, and any number in the `word`, are as its author saw them."""
    then, now, entry = since.then, since.now, since.entry(typed)
    try:
        was = landing(then, typed, [], word)
    except Ambiguous as doubt:
        if repeat := _entered_meanwhile(
            since, since.fresh_at(len(then.origins) + 1, part_of(entry), False), entry, word
        ):
            return repeat
        raise since.question(doubt) from None
    if repeat := _entered_meanwhile(since, since.fresh_at(was.number, part_of(entry), bool(word.number)), entry, word):
        return repeat
    if isinstance(entry, e.Take) and not entry.forced:
        _check_square(since, was.number)
    if was.repeats and (found := since.number(was.number)):
        if fits(now, found, entry) or found == misheard(now, entry):
            return Landing(found, repeats=True)
        if found not in since.fresh:
            since.untouched(was.number, None)
    legal = then.log.moments[was.number - 1].table is not None and then.log.allows(typed, was.number - 1)
    if legal and now.log.now.followed and (in_turn := _in_same_turn(since, was.number, entry)):
        return in_turn
    if word.number and not was.repeats and word.number <= len(then.origins):
        return Landing(since.still_there(word.number))
    match = matching(now, entry)
    if match and not was.repeats and since.is_as_seen(match.number):  # its author saw that, and meant another
        word = word._replace(meant="again")
    return landing(now, entry, doubts, word._replace(number=None), may_fill=gap_in(then.log) is not None)


def _entered_meanwhile(since: Since, numbers: list[int], entry: e.Entry, word: Intent) -> Landing | None:
    now, numbers = since.now, [] if word.meant == "again" else numbers
    for number in numbers:
        if fits(now, number, entry):
            if answered_otherwise(old := now.log.entries[number - 1], entry) and word.asking and not word.meant:
                raise SameOrAgain(entry, old)
            return Landing(number, repeats=True)
    for number in reversed(numbers):
        if same_slot(old := now.log.entries[number - 1], entry):
            raise _contested(since, number, entry)
        if not now.log.now.followed and not word.meant and same_speaker(old, entry, now.log.game.me):
            # Quick notes have no turns, but a player hardly asks twice while one entry is being tapped.
            if now.in_full(number):
                raise Contested(entry, number, old, since.fresh[number], or_both=True)
            raise SameOrAgain(entry, old, as_repeat=e.unnoted(old))
    return None


def _check_square(since: Since, number: int) -> None:
    """A pick-up is of one square, so it does not follow its move to another."""
    turn = turn_at(since.then.log, number - 1) if since.then.log.now.followed else None
    found = turn and since.number(turn.first)
    if turn and found and square_at(since.then.log, turn.first) != square_at(since.now.log, found):
        since.untouched(turn.first, None)


def _contested(since: Since, number: int, entry: e.Entry) -> Contested | Outdated:
    entered, name = since.now.log.entries[number - 1], since.fresh[number]
    if since.now.in_full(number):
        return Contested(entry, number, entered, name)
    return Outdated("entered-otherwise", name=name, entry=entered)


def _in_same_turn(since: Since, number: int, entry: e.Entry) -> Landing | None:
    """It was legal as that number, on the author's view. It stays with that turn, however far play has gone."""
    log, part, was = since.now.log, part_of(entry), turn_at(since.then.log, number - 1)
    if part is None or part == "start" or entry.forced:
        return None
    if part == "move":
        previous = since.still_there(was.first) if was else 0
        following = turn_after(log, previous)
        same_player = following and following.player == actor(entry, log.game.me)
        taken = [following.first] if following and same_player and following.first in since.fresh else []
        at_end = following is None and number > len(since.then.origins)  # else it fills a gap
        found = Landing(len(log.entries) + 1) if at_end else None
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
