"""The flags of the lines that are commands too. Typer takes its spellings from here."""

from collections.abc import Sequence

from .. import languages
from ..game.errors import Invalid
from .commands import New, NewPractice, SetUp
from .names import split_names
from .words import fold, split_arguments

_NAMES = ("me", "box", "next", "seed", "players", "advanced", "auto", "fair", "svg", "own", "anew", "lang")
SPELLINGS = {name: tuple(f"--{word}" for word in (name, *languages.words("flags").get(name, ()))) for name in _NAMES}
_SWITCHES = ("next", "advanced", "auto", "fair", "own", "anew")


def _split(words: Sequence[str], *known: str) -> tuple[tuple[str, ...], dict[str, str]]:
    names = {spelling: name for name in known for spelling in SPELLINGS[name]}
    plain, flags = [], {}
    rest = iter(words)
    for word in rest:
        typed, _, value = word.partition("=")
        if not fold(typed).startswith("--"):
            plain.append(word)
        elif (name := names.get(fold(typed))) is None:
            raise Invalid("word-unknown", word=typed, options=[SPELLINGS[name][0] for name in known])
        elif name in _SWITCHES or (value := value or next(rest, "")):
            flags[name] = value
        else:
            raise Invalid("flag-needs-value", flag=typed)
    return tuple(plain), flags


def read_new(text: str) -> New:
    names, flags = _split(split_names(text), "me", "box", "next")
    return New(names, flags.get("me"), flags.get("box"), "next" in flags)


def read_begin(text: str) -> New:
    name, flags = _split(split_arguments(text), "me", "box")
    return New((), flags.get("me") or " ".join(name) or None, flags.get("box"), from_setup=True)


def read_practice(text: str) -> NewPractice:
    words, flags = _split(split_arguments(text), "seed", "box")
    return NewPractice(words, flags.get("seed"), flags.get("box"))


def read_setup(text: str) -> SetUp:
    names, flags = _split(split_names(text), "players", "advanced", "auto", "fair", "own", "anew", "seed", "svg")
    return SetUp(
        names=names,
        players=flags.get("players"),
        advanced="advanced" in flags,
        auto="auto" in flags,
        fair="fair" in flags,
        seed=flags.get("seed"),
        svg=flags.get("svg"),
        own="own" in flags,
        anew="anew" in flags,
    )


def spell_flags(line: New | SetUp) -> str:
    """Those that a table takes."""
    if isinstance(line, New):
        return " --next" * line.pass_start
    switches = "".join(f" --{name}" for name in _SWITCHES if getattr(line, name, False))
    return switches + (f' --seed "{line.seed}"' if line.seed else "")
