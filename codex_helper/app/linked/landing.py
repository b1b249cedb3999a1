"""Where a line lands in its author's log: on an entry that is there, in a gap, in an earlier turn, or at the end.

Several seats enter one game, each at its own pace, so a line often arrives late or twice. Say that Anna moves and asks,
and Bram enters his move before she has entered her question. Her question then belongs inside her own turn, ahead of
his move. If whoever answered has entered it already, hers only repeats that entry.

`landing` places a line that was begun on the present view. `landing_since` places one that was begun on an earlier
view: it works out what the author meant there, and finds that place in the log as it is now.
"""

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
    """The place of a line in its author's log."""

    number: int
    repeats: bool = False  # it repeats or completes the entry with that number, and is not inserted there
    judged: bool = True  # False if something is missing before it, so that the referee cannot judge it


class Intent(NamedTuple):
    """What the author says besides the entry."""

    meant: str | None  # `same` or `again`
    asking: bool  # the author is there to be asked which
    number: int | None = None  # the place that the author named


def landing(mine: SeatFacts, entry: e.Entry, doubts: list[Doubt], word: Intent, may_fill: bool = True) -> Landing:
    """Return where an entry lands, for a line that was begun on this view of the log.

    The first of these that applies decides. `again` skips 2 to 4.

    1. The author named its number.
    2. It repeats or completes an entry that is there.
    3. It is an overheard question that another seat entered with another answer, and the author says `same`.
    4. It is what a gap lacks, and it `may_fill` one.
    5. It is late. At a followed table it goes into its player's last turn; in quick notes, a token that I gained goes
       before the entry that uses it.
    6. It goes at the end.

    Where it could be read in two ways and the author can be asked, raise the question as an `Ambiguous`.
    """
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
    """Return whether its player's last turn still has room for the entry, so that it need not be a repeat."""
    turn, part = last_turn(log, actor(entry, log.game.me)), part_of(entry)
    return bool(turn and part and part != "move" and open_place(log, turn, part))


def _in_last_turn(log: Refereed, entry: e.Entry) -> Landing | None:
    """Return the place of a late question, peek or swap in its player's last turn.

    Return None if the entry is legal at the end of the log, or if that turn cannot take it either.
    """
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
    """Return the entry's place in that turn: in its gap if that wants it, or else as late as the rules allow.

    Where the referee has stopped, the landing is not `judged`, and is None if the turn has that part already.
    """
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
    """In quick notes, return the place before the entry in which I already played a token that this entry brings.

    The entry moves ahead of one that another seat made. Ahead of my own it moves only if it is a pick-up or a swap and
    I can be asked, so a pipe's lines keep their order.
    """
    entries, token = mine.log.entries, brought_by(entry)
    unheld = (doubt for doubt in reversed(doubts) if doubt.reason in ("not-held", "twice"))
    used = [doubt.number for doubt in unheld if doubt.entry and doubt.entry.seen[:1] == (token,)]
    used = [number for number in used if can_precede(entry, entries[number - 1 :])]
    if isinstance(entry, e.Hand) and not any(isinstance(old, e.Hand) for old in entries):
        used = [number for number, old in enumerate(entries, 1) if isinstance(old, e.Ask) and old.token in entry.tokens]
    return next((Landing(number) for number in used if mine.by_another(number) or (token and asking)), None)


# A line that was begun on an earlier view


def landing_since(since: Since, typed: e.Entry, doubts: list[Doubt], word: Intent) -> Landing:
    """Return where an entry lands now, for a line that was begun on an earlier view.

    `typed`, and any number in `word`, are as the author saw them. The entry is first landed on that view, to learn what
    was meant. Then the first of these that applies decides:

    1. Another seat has entered it meanwhile, so it is a repeat.
    2. It repeated an entry on that view, and still fits that entry.
    3. It was legal in a turn of a followed table, and stays with that turn.
    4. The author named its place, and it goes before the entry that stood there.
    5. It lands as a new line would, but fills a gap only if the author's view had one.

    Raise `Contested` if another seat has put something else in its place, and `Outdated` if what it relied on has
    changed or gone.
    """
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
    """Return a landing on the one of these fresh entries that the line repeats, or None.

    Raise a question or a refusal if one of them competes with the line for its place.
    """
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
    """Refuse a pick-up if another seat has changed its move's square: the token came from the old square."""
    turn = turn_at(since.then.log, number - 1) if since.then.log.now.followed else None
    found = turn and since.number(turn.first)
    if turn and found and square_at(since.then.log, turn.first) != square_at(since.now.log, found):
        since.untouched(turn.first, None)


def _contested(since: Since, number: int, entry: e.Entry) -> Contested | Outdated:
    """Return the error for a place that another seat filled otherwise: a question only if I see all of that entry."""
    entered, name = since.now.log.entries[number - 1], since.fresh[number]
    if since.now.in_full(number):
        return Contested(entry, number, entered, name)
    return Outdated("entered-otherwise", name=name, entry=entered)


def _in_same_turn(since: Since, number: int, entry: e.Entry) -> Landing | None:
    """Return the entry's place in the turn that it was meant for, however far play has gone since.

    It was legal as `number` on the author's view. That turn is found again by its move, and a new move by the turn
    before it. If another seat has filled the place meanwhile, the entry repeats that one or contests it.
    """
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
