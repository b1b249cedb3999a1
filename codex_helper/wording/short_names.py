"""Names that fit on a tile of the page, and that still tell the players apart."""

from functools import lru_cache
from itertools import takewhile
from unicodedata import combining, east_asian_width

from ..game.seating import COUNTS_FOR

_ROOM = {4: 8.2, 5: 6.0}  # by the grid's width, in average letters. It is for a screen of 320 pixels


@lru_cache(16)
def short_names(players: tuple[str, ...]) -> tuple[str, ...]:
    """Return each name whole, or else its first word or letters. "Annemarie" beside "Annemieke" is "A'marie"."""
    room = _ROOM[COUNTS_FOR[len(players)].width]
    short = [_shortened(name, room) for name in players]
    for seat, name in enumerate(players):
        alike = [other for other in players if _shortened(other, room) == _shortened(name, room)]
        if len(alike) > 1 and _width(name) > room:
            short[seat] = _by_what_differs(name, alike, room)
    if len(set(short)) < len(short):
        short = [f"{seat} {_fitting(name, room - 1.5)}" for seat, name in enumerate(players, 1)]
    return tuple(short)


def _words(name: str) -> list[str]:
    return name.replace("-", " ").split() or [name]


def _shortened(name: str, room: float) -> str:
    whole = (word for word in (name, _words(name)[0]) if _width(word) <= room)
    return next(whole, f"{_fitting(name[:3], room - 0.6)}.")


def _by_what_differs(name: str, alike: list[str], room: float) -> str:
    """Return its initial, and then its last word, or the end of its first from just before the others differ."""
    first, *rest = _words(name)
    shared = len(list(takewhile(lambda letters: len(set(letters)) == 1, zip(*alike, strict=False))))
    telling = rest[-1] if rest and shared >= len(first) else first[max(shared - 1, 1) :]
    return _fitting(f"{name[0]}'{telling}", room)


def _fitting(text: str, room: float) -> str:
    while _width(text) > room:
        text = text[:-1]
    return text


def _width(text: str) -> float:
    return sum(map(_width_of_letter, text))


def _width_of_letter(letter: str) -> float:
    if combining(letter):
        return 0
    if east_asian_width(letter) in "WF":
        return 2
    if letter in "mwMW@":
        return 1.55
    if letter in "fijlrtIJ'.- ":
        return 0.6
    return 1.2 if letter.isupper() else 1
