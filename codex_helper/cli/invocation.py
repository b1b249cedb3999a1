"""What the command line says before it is known which command it is."""

from collections.abc import Sequence
from typing import NamedTuple

from ..lines.flags import Flag
from ..lines.words import with_plain_dashes

JSON_FLAG, LANGUAGE_FLAGS = "--json", Flag("lang").spellings


class Invocation(NamedTuple):
    words: list[str]
    literal: list[str]  # what follows `--`
    as_json: bool
    language: str | None


def read_invocation(argv: Sequence[str]) -> Invocation:
    """Take `--json` and `--lang` out of the arguments.

    They may stand anywhere before `--`, and are needed before Typer is, for its help.
    """
    words: list[str] = []
    as_json, language = False, None
    rest = iter(argv)
    for word in rest:
        flag, _, value = with_plain_dashes(word).partition("=")
        if word == "--":
            break
        if flag == JSON_FLAG and not value:
            as_json = True
        elif flag in LANGUAGE_FLAGS:
            language = value or next(rest, "")
        else:
            words.append(word if words else with_plain_dashes(word))
    return Invocation(words, list(rest), as_json, language)
