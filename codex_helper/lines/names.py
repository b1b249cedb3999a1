"""Players' names: which are allowed, and how a typed one finds its player."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import cache

from ..game.errors import Invalid
from ..game.seating import COUNTS_FOR
from ..languages import small_words, spellings_in
from .words import closest, printable, split_arguments, split_words

MAX_NAME = 40

_NUMBER_OR_PLACE = re.compile(r"[-+]?[0-9]+([.][0-9]+)?|[a-e][1-4]|i[1-6]|p[0-9]|[-?]+")
_SEAT = re.compile(r"p([1-5])")


def split_names(text: str, flags_with_a_value: Collection[str] = ()) -> list[str]:
    return split_arguments(text, joiners=(*small_words("and"), "&", "+"), flags_with_a_value=flags_with_a_value)


def stand_ins(count: int, language: str) -> list[str]:
    """Return numbered names for players who were given none."""
    (player,) = spellings_in(language, "small-words")["player"]
    return [f"{player} {number}" for number in range(1, count + 1)]


def checked_names(typed: Sequence[str]) -> tuple[str, ...]:
    """Return the players' names, tidied. Refuse an unusable name, or a number of players that cannot play."""
    if len(typed) not in COUNTS_FOR:
        raise Invalid("player-count", count=len(typed))
    return usable_names(typed)


def usable_names(typed: Sequence[str]) -> tuple[str, ...]:
    """Return the names, tidied, however many they are. Refuse one that is unusable or repeated."""
    names = tuple(" ".join(unicodedata.normalize("NFC", name).split()).strip(",; ") for name in typed)
    for index, name in enumerate(names):
        words = name_words(name)
        if len(name) > MAX_NAME:
            raise Invalid("name-too-long", limit=MAX_NAME)
        if not words or printable(name) != name or "#" in name or name.startswith("--"):
            raise Invalid("name-unusable", name=name)
        if _NUMBER_OR_PLACE.fullmatch(words[0]):
            raise Invalid("name-like-number", name=name)
        if words in map(name_words, names[:index]):
            raise Invalid("name-twice", name=name)
    return names


@cache
def name_words(name: str) -> tuple[str, ...]:
    return tuple(split_words(name))


def match_names(words: Sequence[str], players: Sequence[str]) -> list[tuple[int, int, bool]]:
    """Return each seat that the start of `words` can name, as (seat, words taken, whether in full)."""
    if seat := _SEAT.fullmatch(words[0]):
        return [(int(seat[1]) - 1, 1, True)] if int(seat[1]) <= len(players) else []
    whole, partial = [], []
    for index, player in enumerate(players):
        parts = name_words(player)
        if tuple(words[: len(parts)]) == parts:
            whole.append((index, len(parts), True))
            continue
        for taken, (word, part) in enumerate(zip(words, parts, strict=False), 1):
            if not part.startswith(word):
                break
            partial.append((index, taken, False))
    longest = max((taken for _, taken, _ in whole), default=0)
    return whole + [match for match in partial if match[1] > longest]


def find_player(typed: str, players: Sequence[str]) -> int:
    """Return the one seat that a name, its beginning or a word such as `p2` stands for."""
    words = split_words(typed)
    seats = [seat for seat, taken, _ in match_names(words, players) if taken == len(words)] if words else []
    if len(seats) > 1:
        raise Invalid("word-ambiguous", word=typed, options=[players[seat] for seat in seats])
    if not seats:
        raise Invalid("word-unknown", word=typed, options=players, guess=closest(" ".join(words), players))
    return seats[0]
