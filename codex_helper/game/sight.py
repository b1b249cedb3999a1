"""What one seat sees and hears of what another entered. Practice and linked tables both go by this."""

from dataclasses import replace

from . import entries as e
from .questions import Response


def as_seen_by(seat: int, author: int, entry: e.Entry, answerer: int | None = None) -> e.Entry | None:
    """Return `author`'s entry as `seat` would record it, or None if that seat learns nothing of it.

    An overheard question does not say who answered it. Pass `answerer` if the tile tells.
    """
    if seat == author:
        return entry
    share = _share_of_another(seat, author, entry, answerer)
    return replace(share, forced=True) if share and entry.forced else share


def _share_of_another(seat: int, author: int, entry: e.Entry, answerer: int | None) -> e.Entry | None:
    match entry:
        case e.Code() if entry.player == seat:
            return None
        case e.Ask():
            return _question(seat, author, entry.player, entry.token, entry, entry.answer)
        case e.Answer():
            return _question(seat, entry.player, author, entry.token, entry, entry.noted)
        case e.Heard():
            return _question(seat, entry.player, answerer, None, entry, entry.answer)
        case e.Guess():
            return e.TheirGuess(author, entry.scope, entry.tokens, entry.answer)
        case e.TheirGuess() if entry.player == seat:
            return e.Guess(entry.scope, entry.tokens, entry.noted)
        case e.Peek():
            return e.TheirPeek(author, entry.place)
        case e.Swap():
            return e.TheirSwap(author, entry.place)
        case e.TheirPeek() if entry.player == seat:
            return e.Peek(None, entry.place)
        case e.TheirSwap() if entry.player == seat:
            return e.Swap(None, None, entry.place)
        case e.Won():
            return e.Won(entry.player, hearsay=True)
    return entry if entry.public else None


def _question(
    seat: int,
    asker: int,
    answerer: int | None,
    token: int | None,
    about: e.Ask | e.Answer | e.Heard,
    answer: Response | None,
) -> e.Entry:
    if seat == asker:
        return e.Ask(answerer, token, about.kind, about.scope, answer)
    if seat == answerer:
        return e.Answer(asker, token, about.kind, about.scope, answer)
    return e.Heard(asker, about.kind, about.scope, answer)


def is_public_play(entry: e.Entry) -> bool:
    """Say whether the entry is play that every seat learns of, even in quick notes.

    The first such entry closes the claims to seats and the setup. My pick-ups, peeks and swaps do not count: in quick
    notes nobody is told of them.
    """
    return isinstance(entry, (*e.PLAY, e.Won)) and not isinstance(entry, e.Take | e.Peek | e.Swap)


def is_for_all(entry: e.Entry) -> bool:
    """Say whether the other seats learn of the entry."""
    return entry.public or is_public_play(entry)
