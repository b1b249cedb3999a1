"""Names that fit on a tile of the page, and that still tell the players apart."""

from functools import lru_cache
from itertools import takewhile
from unicodedata import combining, east_asian_width

from ..game.seating import COUNTS_FOR

_ROOM = {4: 9.2, 5: 7.1}  # by the grid's width, in average letters. It is for a screen of 320 pixels


@lru_cache(16)
def short_names(players: tuple[str, ...]) -> tuple[str, ...]:
    """Return each name whole, or as much as fits: "Tante E.", "Maxim.", and "A'marie" beside "A'mieke"."""
    room = _ROOM[COUNTS_FOR[len(players)].width]
    short = tuple(_told_apart(name, players, room) for name in players)
    if len({name.rstrip(".") for name in short}) == len(short):
        return short
    return tuple(f"{seat} {_fitting(name, room - 1.6)}" for seat, name in enumerate(players, 1))


def _told_apart(name: str, players: tuple[str, ...], room: float) -> str:
    short = _shortened(name, room)
    cut = {other: _shortened(other, room).rstrip(".") for other in players if _width(other) > room}
    start = short.rstrip(".")
    alike = [other for other in players if other.startswith(start) or (other in cut and start.startswith(cut[other]))]
    return short if short == name or alike in ([], [name]) else _by_what_differs(name, alike, room)


def _words(name: str) -> list[str]:
    return name.replace("-", " ").split() or [name]


def _shortened(name: str, room: float) -> str:
    first, *rest = _words(name)
    forms = (name, f"{first} {rest[-1][0]}.", first) if rest else (name,)
    return next((form for form in forms if _width(form) <= room), f"{_fitting(first, room - 0.6)}.")


def _by_what_differs(name: str, alike: list[str], room: float) -> str:
    """Shorten a name to its initial and the part that tells it from those `alike`.

    That is its last word, or the end of its first from just before the others differ.
    """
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
