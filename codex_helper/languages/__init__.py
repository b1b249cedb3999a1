"""The catalogues: one JSON file for each language, with its words for lines and its messages.

A word stands under the English name that the code and the saved files use. Its spellings have commas between them, and
the first is the one that is shown. Lines are read in all languages at once.
"""

import json
import os
from functools import cache
from typing import Any

# Where they are not beside this file: on the site, which runs from an archive, and for trying one out.
FOLDER = os.environ.get("CODEX_HELPER_CATALOGUES") or os.path.dirname(__file__)
_CODES = (name.removesuffix(".json") for name in os.listdir(FOLDER) if name.endswith(".json"))

LANGUAGES = tuple(sorted(_CODES, key=lambda code: (code != "en", code)))

Spellings = dict[str, tuple[str, ...]]  # each meaning, with its other spellings


@cache
def _catalogue(language: str) -> Any:
    with open(os.path.join(FOLDER, f"{language}.json"), encoding="utf-8-sig") as file:
        return json.load(file)


@cache
def messages(language: str) -> dict[str, str]:
    """Return that language's messages by their keys. The topics in the file are only for its readers."""
    return {key: text for topic in _catalogue(language)["messages"].values() for key, text in topic.items()}


@cache
def spellings_in(language: str, group: str) -> Spellings:
    """Return one language's spellings for each meaning in a group."""
    listed: dict[str, str] = _catalogue(language)["words"].get(group, {})
    return {meaning: tuple(word.strip() for word in words.split(",")) for meaning, words in listed.items()}


def _in_any_language(group: str) -> Spellings:
    found: Spellings = {}
    for language in LANGUAGES:
        for meaning, spellings in spellings_in(language, group).items():
            found[meaning] = tuple(dict.fromkeys((*found.get(meaning, ()), *spellings)))
    return found


@cache
def words(group: str) -> Spellings:
    """Return a group whose meanings are English words themselves, each with its other spellings in any language."""
    return {
        meaning: tuple(word for word in spellings if word != meaning)
        for meaning, spellings in _in_any_language(group).items()
    }


def meaning_by_word(group: str) -> dict[str, str]:
    return {word: meaning for meaning, spellings in _in_any_language(group).items() for word in spellings}


@cache
def small_words(name: str) -> tuple[str, ...]:
    """Return a list such as the words for "I", in any language."""
    return _in_any_language("small-words")[name]
