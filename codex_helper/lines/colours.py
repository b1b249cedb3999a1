"""Colour names, letters and looks.

The names are the user's own. The common ones are recognised, to merge their spellings and to paint them.
"""

from collections.abc import Iterable, Sequence
from itertools import cycle
from string import ascii_lowercase
from typing import NamedTuple

from ..game.errors import Invalid
from ..game.questions import TOKENS
from ..languages import spellings_in, words
from .words import printable, split_words

MAX_LABEL = 20

SHAPES, TINTS = 12, 6  # that the page and the terminal have
COMMON = words("colours")
_IN_ENGLISH = {other: english for english, others in COMMON.items() for other in others}
_LIKE_DIGITS = "oli"
_COMMON_INITIALS = {name[0] for name in (*COMMON, *_IN_ENGLISH)}


def colour_key(name: str) -> str:
    """Return a key that all spellings of a colour share, so that `Geel` and `yellow` never count as two."""
    word = "".join(split_words(name))
    return _IN_ENGLISH.get(word, word)


def colour_in(name: str, language: str) -> str:
    """Return a common colour's name in that language, and any other as it is."""
    own = spellings_in(language, "colours").get(colour_key(name), ())
    return name if not own or "".join(split_words(name)) in own else own[0]


def checked_label(typed: str) -> str:
    """Return the name of a colour or an object, tidied and in lower case. Refuse one that is unusable."""
    label = " ".join(typed.lower().split()).strip(" ,;.")
    if not any(character.isalpha() for character in label) or printable(label) != label or "#" in label:
        raise Invalid("label-unusable", word=typed[: 2 * MAX_LABEL])
    if len(label) > MAX_LABEL:
        raise Invalid("name-too-long", limit=MAX_LABEL)
    return label


def checked_colours(typed: Sequence[str]) -> tuple[str, ...]:
    """Return a colour for each token, with every colour spelled as it first was."""
    if len(typed) != len(TOKENS):
        raise Invalid("colour-count", count=len(typed))
    first_spelling: dict[str, str] = {}
    return tuple(first_spelling.setdefault(colour_key(label), label) for label in map(checked_label, typed))


def letters_for(names: Iterable[str]) -> dict[str, str]:
    """Give each colour a letter of its own, which suggests neither a digit nor another colour.

    An initial that two share goes to neither, so that a slip is refused.
    """
    spelled = {name: [c for c in "".join(split_words(name)) if c in ascii_lowercase] for name in sorted(set(names))}
    initials = [letters[0] for letters in spelled.values() if letters]
    firsts = {name: letters[0] for name, letters in spelled.items() if letters}
    chosen = {name: first for name, first in firsts.items() if initials.count(first) == 1 and first not in _LIKE_DIGITS}
    for name, letters in spelled.items():
        options = [*letters, *ascii_lowercase, *"+=@%"]
        options.sort(key=lambda letter: (letter in _LIKE_DIGITS, letter in initials, letter in _COMMON_INITIALS))
        chosen.setdefault(name, next((letter for letter in options if letter not in chosen.values()), "?"))
    return chosen


class ColourLook(NamedTuple):
    """How a colour is shown: by paint, and always by a small shape too."""

    paint: str  # a key of `COMMON`, or `own-0` to `own-5` for a colour that we cannot name
    shape: int


def looks_for(colours: Iterable[str]) -> dict[str, ColourLook]:
    """Return a paint and a shape for each colour.

    A usual colour always has the same shape. The others get those that are left, and a tint if we know no paint.
    """
    keys, usual = {colour: colour_key(colour) for colour in colours}, list(COMMON)[:SHAPES]
    shapes = cycle(sorted(range(SHAPES), key=lambda shape: usual[shape] in keys.values()))
    tints = cycle(range(TINTS))
    return {
        colour: ColourLook(
            key if key in COMMON else f"own-{next(tints)}", usual.index(key) if key in usual else next(shapes)
        )
        for colour, key in keys.items()
    }
