"""The parts that lines are made of. Each lists every way in which it can read the next words."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from ..game.box import WATCH_COLUMN
from ..game.grid import SLOTS, squares_of
from ..game.questions import COUNTS, OBJECTS, TOKENS
from ..languages import small_words
from . import vocabulary
from .colours import COMMON, colour_key
from .context import Context
from .names import match_names
from .vocabulary import SPOKEN, Spellings, in_language, meanings
from .words import number_in

Match = tuple[Any, int, bool]  # the value, how many words it took, and whether they were spelled in full


_LONGEST_NAME = 4  # words


class Part(NamedTuple):
    """One element of a form, such as a token or a player. `offers` gives its words for completion."""

    label: str
    read: Callable[[Sequence[str], Context], list[Match]]
    offers: Callable[[Context, str], Sequence[str]] = lambda context, language: ()
    names_player: bool = False


def _single(label: str, value_of: Callable[[str, Context], Any]) -> Part:
    def read(words: Sequence[str], context: Context) -> list[Match]:
        value = value_of(words[0], context) if words else None
        return [] if value is None else [(value, 1, True)]

    return Part(label, read)


def keyword(label: str, choices: Spellings) -> Part:
    """Return a part that reads one of the `choices`, in any language, whole or by a prefix."""

    def read(words: Sequence[str], context: Context) -> list[Match]:
        found = meanings(words[0], choices) if words else []
        used = 2 if tuple(words[:2]) == ("film", "set") else 1
        return [(meaning, used, words[0] in (meaning, *choices[meaning], *SPOKEN)) for meaning in found]

    return Part(label, read, lambda context, language: [in_language(word, language) for word in choices])


def _player(label: str, seats: Callable[[Context], Sequence[int]]) -> Part:
    def read(words: Sequence[str], context: Context) -> list[Match]:
        found = match_names(words, context.game.players) if words else []
        return [match for match in found if match[0] in seats(context)]

    return Part(label, read, lambda context, _: [context.game.players[seat] for seat in seats(context)], True)


def optional(part: Part) -> Part:
    return part._replace(read=lambda words, context: [*part.read(words, context), (None, 0, True)])


def implied(part: Part, infer: Callable[[Context], Any]) -> Part:
    """Return a part that may be left out when `infer` finds that the game leaves only one choice."""

    def read(words: Sequence[str], context: Context) -> list[Match]:
        value = infer(context)
        return part.read(words, context) + ([] if value is None else [(value, 0, False)])

    return part._replace(read=read)


def unspoken(part: Part) -> Part:
    """Return a player's part changed so that it can only be inferred, not typed. Other parts stay as they are."""
    if not part.names_player:
        return part
    return Part(part.label, lambda _, context: part.read((), context), names_player=True)


def or_sign(part: Part, sign: str) -> Part:
    """Return a part that also reads the `sign`, which is `?` or `-`, as None."""

    def read(words: Sequence[str], context: Context) -> list[Match]:
        return [(None, 1, True)] if words and _said(words[0]) == sign else part.read(words, context)

    return part._replace(read=read)


def dealt(part: Part) -> Part:
    """Return a part for what the table tells me. In practice the dealer fills it in, so it is `?` or left out."""

    def read(words: Sequence[str], context: Context) -> list[Match]:
        if not context.mode.fills_in:
            return part.read(words, context)
        return [(None, 1, True)] if words and _said(words[0]) == "?" else [(None, 0, False)]

    return part._replace(read=read)


def _said(word: str) -> str:
    return SPOKEN.get(word, word)


def _token(word: str, context: Context) -> int | None:
    number = number_in(word)
    return number if number in TOKENS else None


def _square(word: str, context: Context) -> str | None:
    return word if word in squares_of(context.game.counts.width) else None


def _slot(word: str, context: Context) -> str | None:
    return next((slot for slot in (word, "i" + word) if slot in SLOTS), None)


def _numbers(words: Sequence[str], context: Context) -> list[Match]:
    tokens = list(takewhile(bool, (_token(word, context) for word in words)))
    return [(frozenset(tokens), len(tokens), True)] if tokens else []


def _trait(words: Sequence[str], context: Context) -> list[Match]:
    """Read a trait, given as `colour 17` or by its name, as the set of tokens that have it."""
    box = context.game.box
    found: list[Match] = [
        (alike, used + 1, whole)
        for kind, used, whole in KIND.read(words, context)
        if words[used:] and (token := _token(words[used], context)) and (alike := box.alike(kind, token))
    ]
    named = [*box.palette.items(), *zip(box.objects, OBJECTS, strict=True)]
    named += [] if box.objects[WATCH_COLUMN] else [(name, OBJECTS[WATCH_COLUMN]) for name in small_words("watch")]
    for used in range(1, min(len(words), _LONGEST_NAME) + 1):
        typed = " ".join(words[:used])
        for name, tokens in named:
            spellings = (colour_key(name), *COMMON.get(colour_key(name), ()))
            if name and colour_key(name) == colour_key(typed):
                found.append((tokens, used, True))
            elif name and used == 1 and len(typed) > 2 and any(one.startswith(typed) for one in spellings):
                found.append((tokens, used, False))
    return found


TOKEN = _single("token", _token)
TRAIT = Part("token", _trait)
STRUCK = Part("token", lambda words, context: _numbers(words, context) + _trait(words, context))
ENTRY_NUMBER = _single("entry", lambda word, _: number_in(word))
COUNT = _single("count", lambda word, _: _said(word) if _said(word) in COUNTS else None)
SQUARE = _single("square", _square)
SLOT = _single("slot", _slot)
PLACE = _single("place", lambda word, context: word if word in SLOTS else _square(word, context))
DASH = _single("dash", lambda word, _: word if word == "-" else None)
KIND = keyword("kind", vocabulary.KINDS)
POSITION = keyword("position", vocabulary.POSITIONS)
ALL = keyword("all", vocabulary.ALL)
YES_NO = keyword("yes-no", vocabulary.YES_NO)
MOVEMENT_CHIP = keyword("movement-chip", vocabulary.MOVEMENT_CHIPS)
CHIP = keyword("chip", vocabulary.CHIPS)
HELP_TOPIC = keyword("topic", vocabulary.HELP_TOPICS)
UNTAKEN = keyword("untaken", vocabulary.UNTAKEN)
HUNCH = _single("hunch", lambda word, _: word == "hunch" or None)
HEARSAY = _single("hearsay", lambda word, _: word == "hearsay" or None)
PLAYER = _player("player", lambda context: range(len(context.game.players)))
OTHER = _player("other", lambda context: context.game.others)
ME = _player("me", lambda context: [context.game.me])
MYSELF = _single("me", lambda word, context: context.game.me if word in small_words("myself") else None)
MISSED = _single("missed", lambda word, _: "?" if _said(word) == "?" else None)
