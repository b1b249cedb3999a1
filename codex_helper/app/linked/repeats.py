"""Telling whether a line repeats something that another seat has entered already.

This looks only at the author's own log and at who entered what, so the outcome gives nothing away.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ...game import entries as e
from ...game.turns import last_turns, part_of
from .facts import agree
from .projection import SeatFacts

_ONCE = (e.Code, e.Open, e.Layout, e.Start, e.Lost, e.Won)
_TURNS = (e.Move, e.Guess, e.TheirGuess)
_SPOKEN = (e.Ask, e.Answer, e.Heard, e.Guess, e.TheirGuess)


class Repeat(NamedTuple):
    """The entry that a line seems to repeat."""

    number: int
    may_be_new: bool = False  # worth asking, where someone can be asked


def fits(mine: SeatFacts, number: int, new: e.Entry) -> bool:
    """Return whether `new` and that entry can be the same event. An asker's answer may differ: it is what she heard."""
    old = mine.log.entries[number - 1]
    if isinstance(old, e.Heard) and isinstance(new, e.Answer):
        lead = mine.origins[number - 1].fact.leading
        overheard = lead and isinstance(lead.entry, e.Heard) and lead.answerer is None
        return bool(overheard) and (old.player, old.kind) == (new.player, new.kind) and old.scope in (None, new.scope)
    return agree(old, new, ignoring=("answer",) if isinstance(new, e.Ask | e.Guess) else ())


def answered_otherwise(old: e.Entry, new: e.Entry) -> bool:
    """Return whether `new` differs from a question of mine that has no token, and so may well be another question."""
    return isinstance(old, e.Ask) and old.token is None and not agree(old, new)


def misheard(mine: SeatFacts, new: e.Entry) -> int | None:
    """In quick notes, return the number of the asker's last question, if `new` differs from it at most in the answer.

    It counts only if another seat entered it.
    """
    if mine.log.now.followed or not isinstance(new, e.Heard):
        return None
    for number, old in _backwards(mine):
        if isinstance(old, _SPOKEN) and _speaker(old, mine.log.game.me) == new.player:
            return number if mine.by_another(number) and agree(old, new, ignoring=("answer",)) else None
    return None


def same_speaker(old: e.Entry, new: e.Entry, me: int) -> bool:
    """Return whether both are questions, or both guesses, of the same player."""
    spoken = isinstance(old, _SPOKEN) and isinstance(new, _SPOKEN)
    return spoken and part_of(old) == part_of(new) and _speaker(old, me) == _speaker(new, me)


def same_slot(old: e.Entry, new: e.Entry) -> bool:
    """Return whether both entries fill a slot that a game has only once, such as the grid or one player's code."""
    return isinstance(new, _ONCE) and type(old) is type(new) and vars(old).get("player") == vars(new).get("player")


def on_same_square(mine: SeatFacts, entry: e.Entry, seated: frozenset[int]) -> e.Entry | None:
    """Return the last move, if another seat entered it for a player on paper and it goes to the same square as mine.

    I may have been tapping that very move.
    """
    log = mine.log
    if not isinstance(entry, e.Move) or entry.forced or (turn := next(last_turns(log), None)) is None:
        return None
    last = log.entries[turn.first - 1]
    just_moved = turn.player not in seated and turn.player != entry.player and mine.by_another(turn.first)
    return last if just_moved and isinstance(last, e.Move) and last.square == entry.square else None


def _backwards(mine: SeatFacts) -> Iterator[tuple[int, e.Entry]]:
    entries = mine.log.entries
    return ((number, entries[number - 1]) for number in range(len(entries), 0, -1))


def _speaker(entry: e.Entry, me: int) -> int:
    return entry.player if isinstance(entry, e.Answer | e.Heard | e.TheirGuess) else me


def matching(mine: SeatFacts, new: e.Entry) -> Repeat | None:
    """Return the entry that the line repeats or completes: a recent one of another seat's, or else a placeholder."""
    entries = mine.log.entries
    followed = mine.log.now.followed
    # Only a working referee can tell that a line is due.
    due = not new.forced and mine.log.now.is_refereed and mine.log.allows(new)
    recent = _recent(mine, new, due) if followed or isinstance(new, _ONCE) else _recent_in_quick_notes(mine, new)
    if recent and isinstance(new, (*_ONCE, *e.PLAY)):
        return recent
    if due and not isinstance(new, e.Take | e.Hand | e.Code | e.Open):
        return None
    for number, old in enumerate(entries, 1):
        if type(old) is type(new) and e.is_placeholder(old) and fits(mine, number, new):
            answers = {getattr(entry, "answer", None) for entry in (old, new)} - {None}
            if followed or len(answers) < 2:
                return Repeat(number, may_be_new=not followed or (due and isinstance(new, e.Take)))
    return None


def _recent(mine: SeatFacts, new: e.Entry, due: bool) -> Repeat | None:
    """Return another seat's entry within the last round that the line fits.

    A line that is also `due` repeats at most the very last play. What a game has only once is sought in the whole log.
    """
    turns = 0
    for number, old in _backwards(mine):
        if mine.by_another(number) and fits(mine, number, new):
            return Repeat(number, may_be_new=due and not isinstance(new, _ONCE))
        if not isinstance(new, _ONCE):
            turns += isinstance(old, _TURNS)
            if turns >= len(mine.log.game.players) or (due and isinstance(old, e.PLAY)):
                break
    return None


def _recent_in_quick_notes(mine: SeatFacts, new: e.Entry) -> Repeat | None:
    """Return the speaker's last question or guess, if another seat entered it and the line fits it."""
    me, latest = mine.log.game.me, True
    for number, old in _backwards(mine) if isinstance(new, _SPOKEN) else ():
        if isinstance(old, _SPOKEN) and _speaker(old, me) == _speaker(new, me):
            if mine.by_another(number) and fits(mine, number, new):
                return Repeat(
                    number,
                    may_be_new=not latest or not isinstance(old, e.Ask | e.Answer) or answered_otherwise(old, new),
                )
            break
        latest = latest and not isinstance(old, _SPOKEN)
    return None
