"""Turns a sentence, as it is said at the table or on the page, into a line.

An example is "Bram asked me with 14 how many have that colour".
"""

from collections.abc import Iterator, Sequence

from ..game.seating import Game
from ..languages import meaning_by_word, small_words
from .names import match_names
from .vocabulary import ALL, KINDS, POSITIONS, SPOKEN, spellings, whole_verb

_VERBS, _MEANINGS = meaning_by_word("sentence-verbs"), meaning_by_word("sentence-answers")
_I, _ME, _HAS_WON = small_words("i"), small_words("me"), small_words("has-won")
_FILLERS = small_words("in-a-sentence")  # only after the verbs above: elsewhere a "to" could change what is meant
_KINDS, _SCOPES = spellings(KINDS), spellings(ALL | POSITIONS)


def line_of_sentence(words: Sequence[str], game: Game) -> str | None:
    """Return the line that a spoken sentence stands for, or None if the words are no such sentence."""
    said, me = list(_with_seats(words, game)), f"p{game.me + 1}"
    seats = [f"p{seat + 1}" for seat in range(len(game.players))]
    if said[0] in (*seats, *_I) and " ".join(said[1:]) in _HAS_WON:
        return f"won {said[0] if said[0] in seats else me}"
    who = said.pop(0) if said[0] in (*seats, *_I) else me
    verb = said and (_VERBS.get(said[0]) or whole_verb(said[0]))
    if verb not in (*_VERBS.values(), "answer") or not verb:
        return None
    rest = _kind_first([_MEANINGS.get(word, word) for word in said[1:] if word not in _FILLERS])
    if verb == "guess":  # "2 as the lowest"
        rest.sort(key=lambda word: word not in (*seats, *_SCOPES))
    if who not in seats or who == me:
        return " ".join([verb, *[me] * (verb in ("move", "start")), *rest])
    if verb in ("take", "answer", "heard"):  # in a line, the name after these is the asker's
        return None
    if verb == "ask":
        asked = rest.pop(0) if rest and rest[0] in (*_ME, *seats) else None
        verb = "answer" if asked in (*_ME, me) or (asked is None and rest[:1] and rest[0].isdigit()) else "heard"
    return " ".join([verb, who, *rest])


def _with_seats(words: Sequence[str], game: Game) -> Iterator[str]:
    """Yield the words with each full name replaced by its seat, such as `p2`, so that "Jan de Wit" loses no word."""
    while words:
        named = next((found for found in match_names(words, game.players) if found[2]), None)
        yield f"p{named[0] + 1}" if named else words[0]
        words = words[named[1] if named else 1 :]


def _kind_first(words: list[str]) -> list[str]:
    """Put a question's kind before its scope, as a line has them: "lowest colour" becomes "colour lowest"."""
    for at in range(1, len(words)):
        if SPOKEN.get(words[at], words[at]) in _KINDS and words[at - 1] in _SCOPES:
            return [*words[: at - 1], words[at], words[at - 1], *words[at + 1 :]]
    return words
