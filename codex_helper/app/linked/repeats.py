"""Where a new line belongs in a seat's log: on something that another seat entered, in a gap, or at the end.

It looks only at that seat's own log and at who entered what, so the outcome gives nothing away.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ...game import entries as e
from ...game.errors import Refusal
from ...notes.doubts import Doubt
from .projection import SeatFacts

_ONCE = (e.Code, e.Open, e.Layout, e.Start, e.Lost)
_TURNS = (e.Move, e.Guess, e.TheirGuess)
_SPOKEN = (e.Ask, e.Answer, e.Heard, e.Guess, e.TheirGuess)


class Match(NamedTuple):
    number: int
    may_be_new: bool = False  # worth asking, where someone can be asked


def _is_legal(mine: SeatFacts, entry: e.Entry, count: int | None = None) -> bool:
    try:
        mine.log.check(entry, count)
    except Refusal:
        return False
    return True


def _fits(mine: SeatFacts, number: int, new: e.Entry) -> bool:
    """Whether both can be the same event. An asker's own answer may differ: it is what she heard."""
    old, lead = e.unforced(mine.log.entries[number - 1]), mine.origins[number - 1].fact.leading
    if isinstance(old, e.Heard) and isinstance(new, e.Answer):
        overheard = lead and lead.entry and isinstance(e.unforced(lead.entry), e.Heard) and lead.answerer is None
        return bool(overheard) and (old.player, old.kind) == (new.player, new.kind) and old.scope in (None, new.scope)
    if type(old) is not type(new):
        return False
    ignored = ("noted", "unknown", *(["answer"] if isinstance(new, e.Ask | e.Guess) else []))
    for name, value in vars(new).items():
        known = vars(old)[name]
        if isinstance(value, tuple):
            known, value = set(known) or None, set(value)
        if name not in ignored and known is not None and value is not None and known != value:
            return False
    return True


def _by_another(mine: SeatFacts, number: int) -> bool:
    fact, filler = mine.origins[number - 1]
    return not filler and all(version.seat != mine.log.game.me for version in fact.versions)


def _backwards(mine: SeatFacts) -> Iterator[tuple[int, e.Entry]]:
    entries = mine.log.entries
    return ((number, e.unforced(entries[number - 1])) for number in range(len(entries), 0, -1))


def _speaker(entry: e.Entry, me: int) -> int:
    return entry.player if isinstance(entry, e.Answer | e.Heard | e.TheirGuess) else me


def matching(mine: SeatFacts, typed: e.Entry) -> Match | None:
    """The entry that the line repeats or completes."""
    new, entries = e.unforced(typed), mine.log.entries
    followed = mine.log.now.followed
    # Only a working referee can tell that a line is due.
    due = typed is new and mine.log.now.table is not None and _is_legal(mine, new)
    recent = _recent(mine, new, due) if followed or isinstance(new, _ONCE) else _recent_in_quick_notes(mine, new)
    if recent and isinstance(new, (*_ONCE, *e.PLAY)):
        return recent
    if due and not isinstance(new, e.Take | e.Hand | e.Code | e.Open):
        return None
    for number, old in enumerate(entries, 1):
        if type(e.unforced(old)) is type(new) and e.is_placeholder(old) and _fits(mine, number, new):
            answers = {getattr(entry, "answer", None) for entry in (e.unforced(old), new)} - {None}
            if followed or len(answers) < 2:
                return Match(number, may_be_new=not followed or (due and isinstance(new, e.Take)))
    return None


def _recent(mine: SeatFacts, new: e.Entry, due: bool) -> Match | None:
    """Within the last round. A line that is also due repeats at most the very last play."""
    turns = 0
    for number, old in _backwards(mine):
        if _by_another(mine, number) and _fits(mine, number, new):
            return Match(number, may_be_new=due and not isinstance(new, _ONCE))
        if not isinstance(new, _ONCE):
            turns += isinstance(old, _TURNS)
            if turns >= len(mine.log.game.players) or (due and isinstance(old, e.PLAY)):
                break
    return None


def _recent_in_quick_notes(mine: SeatFacts, new: e.Entry) -> Match | None:
    """The speaker's last word. Without a token to tell two questions apart, it must be anyone's last."""
    me, latest = mine.log.game.me, True
    for number, old in _backwards(mine) if isinstance(new, _SPOKEN) else ():
        if not isinstance(old, _SPOKEN):
            continue
        if _speaker(old, me) == _speaker(new, me):
            vague = isinstance(old, e.Heard) or (isinstance(old, e.Ask) and old.token is None)
            if (latest or not vague) and _by_another(mine, number) and _fits(mine, number, new):
                return Match(number, may_be_new=isinstance(old, e.Heard))
            break
        latest = False
    return None


def late_place(mine: SeatFacts, entry: e.Entry, doubts: list[Doubt]) -> int | None:
    """The entry before which a private line belongs, when the others have moved on."""
    me, log = mine.log.game.me, mine.log
    if log.now.table is not None:
        if not isinstance(entry, e.Peek | e.Swap) or _is_legal(mine, entry):
            return None
        ended = (n for n, _ in _backwards(mine) if (table := log.moments[n - 1].table) and table.current == me)
        number = next(ended, None)
        return number if number and _by_another(mine, number) and _is_legal(mine, entry, number - 1) else None
    # In quick notes, it brings a token that I have already asked with.
    gained = entry.seen[-1:] if isinstance(entry, e.Take | e.Swap) else ()
    for doubt in reversed(doubts):
        if doubt.reason == "not-held" and doubt.token in gained and _by_another(mine, doubt.number):
            return doubt.number
    if isinstance(entry, e.Hand) and not any(isinstance(old, e.Hand) for old in log.entries):
        asked = (n for n, old in enumerate(log.entries, 1) if isinstance(old, e.Ask) and old.token in entry.tokens)
        return next((number for number in asked if _by_another(mine, number)), None)
    return None
