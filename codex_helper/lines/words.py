"""Text as people type it, reduced to plain words."""

import re
import unicodedata
from collections.abc import Iterable

from ..game.errors import Invalid

MAX_LINE = 2000

# Controls, line separators, direction overrides and lone surrogates: none may reach a terminal or a file.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys(',;:"\u201c\u201d\u201e', " ")
    | dict.fromkeys("\ufeff\u200b\u2060\u00ad", "")
    | {"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"}
)
_JOINING_DASH = re.compile(r"(?<=\w)-(?=\w)|(?<=\d) +- +(?=\d)|(?<=\d)- +(?=\d)")
_LONG_DASH = re.compile(r"(?<=\s)[\u2013\u2014](?=\w)")  # what a phone makes of two hyphens
_HEAD = re.compile(r"[\s\ufeff\u200b]*([^\s,;:]*)[,;:]?\s*(.*)", re.DOTALL)
_ARGUMENT = re.compile(r'["\u201c\u201e]([^"\u201c\u201d]*)["\u201d\u201c]|([,;])|([^\s,;]+)')


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def fold(text: str) -> str:
    """Without case, accents or typographic punctuation."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return printable(text).casefold().translate(_PLAIN)


def uncommented(text: str) -> str:
    return text.partition("#")[0]


def split_words(text: str) -> list[str]:
    words = (word.rstrip(".!") for word in _JOINING_DASH.sub(" ", fold(uncommented(text))).split())
    return [word for word in words if word]


def split_head(text: str) -> tuple[str, str]:
    """The first word, and the rest exactly as typed."""
    match = _HEAD.fullmatch(text)
    assert match is not None
    return match[1], match[2].rstrip()


def split_arguments(text: str) -> list[str]:
    """Names and flags, as typed. A name with a space goes in double quotes, or all go between commas."""
    text = _LONG_DASH.sub("--", uncommented(text).strip())
    if text.endswith(".") and text.count(".") == 1:
        text = text[:-1]
    found = _ARGUMENT.findall(text)
    commas = any(comma for _, comma, _ in found[:-1])
    arguments: list[str] = []
    joins = False
    for quoted, comma, word in found:
        plain = bool(word) and not word.startswith("--")
        if joins and plain:
            arguments[-1] += " " + word
        elif not comma:
            arguments.append(quoted or word)
        joins = commas and plain
    return arguments


def number_in(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) <= 20 else None


def check_length(text: str) -> None:
    if len(text) > MAX_LINE:
        raise Invalid("line-too-long", limit=MAX_LINE)


def closest(word: str, options: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_folded = {fold(option): option for option in options}
    # Swapped letters are the commonest slip, and difflib rates them poorly in short words.
    matches = [option for option in by_folded if sorted(option) == sorted(word) and option != word]
    matches += get_close_matches(word, by_folded, n=1, cutoff=0.6)
    return by_folded[matches[0]] if matches else None
