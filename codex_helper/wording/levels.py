"""Sentences for a player who deduces for themselves: their questions, and what they can learn afterwards."""

from ..app.views import Asked, Gist, Learned, Lessons
from ..game import entries as e
from .reasons import meanings
from .wording import Wording, runs

_ORDINALS = 10


def asked(one: Asked, wording: Wording) -> str:
    """Return what an answer or a guess told me, as a clause such as "two of my three are blue"."""
    entry = one.entry
    if isinstance(entry, e.Guess):
        return wording.say(f"asked-{'code' if entry.scope == 'all' else 'number'}-{entry.answer}", **vars(entry))
    assert isinstance(entry, e.Ask) and entry.scope and entry.answer and one.trait
    return wording.learned(Learned(entry.scope, entry.answer, one.trait))


def gist(last: Gist, wording: Wording) -> str:
    """Return what my last question or guess told me, in one plain sentence."""
    entry = last.asked.entry
    if not isinstance(entry, e.Ask):
        return wording.sentence(f"gist-guess-{getattr(entry, 'answer', 'no')}", **vars(entry))
    said = wording.say("gist", clause=asked(last.asked, wording))
    if last.out:
        return said + wording.say("gist-out" if last.out[1:] else "gist-out-one", tokens=last.out)
    return said + (
        wording.say("gist-left-all" if entry.scope == "all" else "gist-left", tokens=last.left) if last.left else "."
    )


def lessons(view: Lessons, wording: Wording) -> list[list[str]]:
    """Return what the player can learn from the game. Each lesson is a sentence followed by its reasons."""
    say = wording.say
    found = [[say("struck-true", number=n, at=at, token=token)] for n, at, token in view.struck_true]
    for one in view.ahead:
        ordinal = say("ordinals").split()[one.questions - 1] if 0 < one.questions <= _ORDINALS else None
        key = "ahead-after" if ordinal else "ahead-late" if one.questions else "ahead-unasked"
        told = [meaning for meaning in one.because if not meaning.entry.seen or isinstance(meaning.entry, e.Ask)]
        seen = [say("ahead-seen")] if len(told) < len(one.because) else []
        found.append([say(key, ordinal=ordinal, **one._asdict()), *meanings(told, wording), *seen])
    if view.unstruck:
        parts = [f"{say(f'section-{at}').lower()} {runs(tokens)}" for at, tokens in view.unstruck.items()]
        found.append([say("ahead-unstruck", parts="; ".join(parts))])
    return (found or [[say("ahead-nowhere")]]) + ([[say("marks-unchecked")]] if view.unchecked else [])
