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
    can_be_asked: bool  # the author is there to say which of two readings was meant
    number: int | None = None  # the place that the author named


def landing(mine: SeatFacts, entry: e.Entry, doubts: list[Doubt], intent: Intent, may_fill: bool = True) -> Landing:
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
    if intent.number:
        return Landing(intent.number, repeats=intent.meant == "same")
    if intent.meant != "again":
        if match := matching(mine, entry):
            old = log.entries[match.number - 1]
            may_be_new = match.may_be_new or (_still_possible(log, entry) and not e.is_placeholder(old))
            if may_be_new and intent.can_be_asked and not intent.meant:
                raise SameOrAgain(entry, old)
            return Landing(match.number, repeats=True)
        if (intent.can_be_asked or intent.meant) and (number := misheard(mine, entry)):
            if not intent.meant:
                raise SameOrAgain(entry, log.entries[number - 1])
            return Landing(number, repeats=True)
        if may_fill and (number := gap_for(log, entry, intent.can_be_asked)):
            return Landing(number)
    late = _in_last_turn(log, entry) if log.now.followed else _before_its_use(mine, entry, doubts, intent.can_be_asked)
    return late or Landing(len(log.entries) + 1)


def _still_possible(log: Refereed, entry: e.Entry) -> bool:
    """Return whether its player's last turn still has room for the entry, so that it need not be a repeat."""
    turn, part = last_turn(log, actor(entry, log.game.me)), part_of(entry)
    return bool(turn and part and part != "move" and open_place(log, turn, part))


def _in_last_turn(log: Refereed, entry: e.Entry) -> Landing | None:
    """Return the place of a late question, peek or swap in its player's last turn, or None if it has none there.

    Refuse a second question or spy chip in a turn behind a gap, where the referee would not.
    """
    part = part_of(entry)
    if entry.forced or part not in ("question", "peek", "swap"):
        return None
    if log.now.is_refereed and log.allows(entry):  # legal at the end, so it is not late
        return None
    if (turn := last_turn(log, actor(entry, log.game.me))) is None:
        return None
    found = _in_turn(log, turn, entry)
    if found is None and gap_in(log):
        raise Illegal("rule-no-question" if part == "question" else "rule-one-spy-chip", player=turn.player)
    if found and found.judged and not log.allows(entry, found.number - 1):
        return None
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
    another_part_is_missing_here = gap and gap.before == number and gap.due != "move"
    if log.moments[number - 1].is_refereed and not another_part_is_missing_here:
        return Landing(number)
    repeatable = part == "swap"  # on a swap tile, and then with the chip
    return None if numbers_of(log, turn, part) and not repeatable else Landing(number, judged=False)


def _before_its_use(mine: SeatFacts, entry: e.Entry, doubts: list[Doubt], can_be_asked: bool) -> Landing | None:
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
    return next((Landing(number) for number in used if mine.by_another(number) or (token and can_be_asked)), None)


# A line that was begun on an earlier view


def landing_since(since: Since, typed: e.Entry, doubts: list[Doubt], intent: Intent) -> Landing:
    """Return where an entry lands now, for a line that was begun on an earlier view.

    `typed`, and any number in `intent`, are as the author saw them. The entry is first landed on that view, to learn
    what was meant. Then the first of the numbered steps that applies decides.

    Raise `Contested` if another seat has put something else in its place, and `Outdated` if what it relied on has
    changed or gone.
    """
    then, now, entry = since.then, since.now, since.entry(typed)
    try:
        landed_then = landing(then, typed, [], intent)
    except Ambiguous as question:  # which need not be asked if another seat has entered the line meanwhile
        at_the_end = since.fresh_at(len(then.origins) + 1, part_of(entry), pinned=False)
        if repeat := _entered_meanwhile(since, at_the_end, entry, intent):
            return repeat
        raise since.renumbered(question) from None

    # 1. Another seat has entered it meanwhile.
    in_its_place = since.fresh_at(landed_then.number, part_of(entry), pinned=bool(intent.number))
    if repeat := _entered_meanwhile(since, in_its_place, entry, intent):
        return repeat
    if isinstance(entry, e.Take) and not entry.forced:
        _check_square(since, landed_then.number)

    # 2. It repeated an entry on that view, and still does.
    if landed_then.repeats and (found := since.number(landed_then.number)):
        if fits(now, found, entry) or found == misheard(now, entry):
            return Landing(found, repeats=True)
        if found not in since.fresh:
            since.refuse_if_changed(landed_then.number)

    # 3. It was legal in a turn of a followed table, and stays with that turn however late it has become.
    was_legal = then.log.moments[landed_then.number - 1].is_refereed and then.log.allows(typed, landed_then.number - 1)
    if was_legal and now.log.now.followed and (in_turn := _in_same_turn(since, landed_then.number, entry)):
        return in_turn

    # 4. The author named its place, so it goes before the entry that stood there.
    if intent.number and not landed_then.repeats and intent.number <= len(then.origins):
        return Landing(since.number_or_refuse(intent.number))

    # 5. It lands as a new line would, but repeats no entry that its author saw, and fills no gap that opened since.
    match = matching(now, entry)
    if match and not landed_then.repeats and since.is_as_seen(match.number):
        intent = intent._replace(meant="again")
    return landing(now, entry, doubts, intent._replace(number=None), may_fill=gap_in(then.log) is not None)


def _entered_meanwhile(since: Since, numbers: list[int], entry: e.Entry, intent: Intent) -> Landing | None:
    """Return a landing on the one of these fresh entries that the line repeats, or None.

    Raise a question or a refusal if one of them competes with the line for its place.
    """
    now, numbers = since.now, [] if intent.meant == "again" else numbers
    for number in numbers:
        if fits(now, number, entry):
            if (
                answered_otherwise(old := now.log.entries[number - 1], entry)
                and intent.can_be_asked
                and not intent.meant
            ):
                raise SameOrAgain(entry, old)
            return Landing(number, repeats=True)
    for number in reversed(numbers):
        if same_slot(old := now.log.entries[number - 1], entry):
            raise _contested(since, number, entry)
        if not now.log.now.followed and not intent.meant and same_speaker(old, entry, now.log.game.me):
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
        since.refuse_if_changed(turn.first)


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
    log, part, turn_then = since.now.log, part_of(entry), turn_at(since.then.log, number - 1)
    if part is None or part == "start" or entry.forced:
        return None
    if part == "move":
        previous = since.number_or_refuse(turn_then.first) if turn_then else 0
        following = turn_after(log, previous)
        same_player = following and following.player == actor(entry, log.game.me)
        taken = [following.first] if following and same_player and following.first in since.fresh else []
        at_end = following is None and number > len(since.then.origins)  # else it fills a gap
        found = Landing(len(log.entries) + 1) if at_end else None
    else:
        assert turn_then is not None
        turn = turn_at(log, since.number_or_refuse(turn_then.first))
        assert turn is not None
        taken = [n for n in numbers_of(log, turn, part) if n in since.fresh or since.now.origins[n - 1].filler]
        found = _in_turn(log, turn, entry)
    for other in taken:
        if fits(since.now, other, entry):
            return Landing(other, repeats=True)
        if other in since.fresh:
            raise _contested(since, other, entry)
    return found
