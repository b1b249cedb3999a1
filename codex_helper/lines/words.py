"""Text as people type it, reduced to plain words."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence

from ..game.errors import Invalid

MAX_LINE = 2000
MAX_LINE_WITH_LINK = 10_000  # a link for the other phones may take 8,000

# Controls, line separators, direction overrides and lone surrogates: none may reach a terminal or a file.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys(',;:"\u201c\u201d\u201e', " ")
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad", "")
    | {"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"}
)
_JOINING_DASH = re.compile(r"(?<=\w)-(?=\w)|(?<=\d) +- +(?=\d)|(?<=\d)- +(?=\d)")
_LONG_DASH = re.compile(r"(?<!\S)[\u2013\u2014]-?(?=[^\W\d])")  # what a phone makes of two hyphens
_HEAD = re.compile(r"[\s\ufeff\u200b]*([^\s,;:]*)[,;:]?\s*(.*)", re.DOTALL)
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\u00ad]")
# A quote counts only around whole words, so that D'Arcy and 't Hart stay names.
_ARGUMENT = re.compile(
    r'"((?:[^"]|"")*)"(?![^\s,;])'  # two quotes within stand for one
    r"""|["\u201c\u201e]([^"\u201c\u201d]*)["\u201d\u201c]"""
    r"""|['\u2018\u201a]([^,;'\u2018\u2019]+(?:['\u2019]\w[^,;'\u2018\u2019]*)?)(?<! )['\u2019\u2018](?![^\s,;])"""
    r"|([,;])|([^\s,;]+)"
)
_KEPT_HASH = "\ue001"  # inside a word from the shell, where it begins no comment
_INVITATION = "[tT][0-9]+(?:/|%2[fF])"
_COMMENT = re.compile(f"#(?!{_INVITATION})")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def fold(text: str) -> str:
    """Return the text without case, accents or typographic punctuation."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return printable(text).casefold().translate(_PLAIN)


def uncommented(text: str) -> str:
    return _COMMENT.split(text, maxsplit=1)[0]


def split_words(text: str) -> list[str]:
    """Return a line's folded words, without its comment. A dash between words or numbers parts them."""
    words = (word.rstrip(".!") for word in _JOINING_DASH.sub(" ", fold(uncommented(text))).split())
    return [word for word in words if word]


def split_head(text: str) -> tuple[str, str]:
    """Return the first word, and the rest exactly as typed."""
    match = _HEAD.fullmatch(text)
    assert match is not None
    return match[1], match[2].rstrip()


def with_plain_dashes(text: str) -> str:
    return _LONG_DASH.sub("--", text)


def quoted(name: str) -> str:
    """Return the name as `split_arguments` reads it back whole, whatever quotes, commas and spaces it holds."""
    return '"' + name.replace('"', '""') + '"'


def as_line(words: Sequence[str], flags_with_a_value: Collection[str] = ()) -> str:
    """Join the shell's words, so that they get the same repairs as a typed line.

    What the shell kept whole stays one name. Only `"Jan Willem, Zoë"` with no other name beside it is a list.
    """
    after_flag = (with_plain_dashes(before) in flags_with_a_value for before in ("", *words))
    names = [word for word, is_value in zip(words, after_flag, strict=False) if not is_value]
    names = [word for word in names if not with_plain_dashes(word).startswith("--")]

    def spelled(word: str) -> str:
        is_list = names == [word] and bool(set(word) & set(",;"))
        return quoted(with_plain_dashes(word.strip())) if " " in word.strip() and not is_list else word

    return " ".join(map(spelled, words)).replace("#", _KEPT_HASH)


def split_arguments(text: str, joiners: Collection[str] = (), flags_with_a_value: Collection[str] = ()) -> list[str]:
    """Split text into names and flags, keeping their spelling.

    A name with a space goes in quotes, or all go between commas. One of the `joiners` between two names is skipped, as
    a comma would be.
    """
    text = with_plain_dashes(uncommented(text).strip())
    if text.endswith(".") and text.count(".") == 1:
        text = text[:-1]
    found = [(plain.replace('""', '"') or curly, *rest) for plain, curly, *rest in _ARGUMENT.findall(text)]
    commas = any(comma for _, _, comma, _ in found[:-1])
    arguments: list[str] = []
    joins = False
    for index, (double, single, comma, word) in enumerate(found):
        plain = bool(word) and not word.startswith("--")
        between = 0 < index < len(found) - 1 and not any(found[at][3].startswith("--") for at in (index - 1, index + 1))
        if between and word.lower() in joiners:
            plain = False
        elif joins and plain:
            arguments[-1] += " " + word
        elif not comma:
            arguments.append(double or single or word)
        # A flag's value ends with its word if more names follow.
        value = index > 0 and found[index - 1][3] in flags_with_a_value and any(part[2] for part in found[index:-1])
        joins = commas and plain and not value
    return [argument.replace(_KEPT_HASH, "#") for argument in arguments]


def without_invisibles(text: str) -> str:
    return _INVISIBLE.sub("", text)


def number_in(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) <= 20 else None


def check_length(text: str) -> None:
    if len(text) > MAX_LINE and (len(text) > MAX_LINE_WITH_LINK or not re.search(_INVITATION, text)):
        raise Invalid("line-too-long", limit=MAX_LINE)


def check_one_line(text: str) -> None:
    if sum(bool(split_words(line)) for line in re.split("[\r\n]", text)) > 1:
        raise Invalid("one-line")


def closest(word: str, options: Iterable[str]) -> str | None:
    """Return the option that a mistyped word is most like, or None if none is close."""
    from difflib import get_close_matches

    by_folded = {fold(option): option for option in options}
    # Swapped letters are the commonest slip, and difflib rates them poorly in short words.
    matches = [option for option in by_folded if sorted(option) == sorted(word) and option != word]
    matches += get_close_matches(word, by_folded, n=1, cutoff=0.6)
    return by_folded[matches[0]] if matches else None
