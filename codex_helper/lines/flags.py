"""The arguments and flags of the lines that are shell commands too. The prompt and Typer both read them from here."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .. import languages
from ..game.errors import Invalid
from .commands import New, NewPractice, SetUp
from .names import split_names
from .vocabulary import STRENGTHS, Spellings
from .words import fold, split_arguments

Flags = Mapping[str, str]  # those that were given, by name. A switch has an empty value


class Flag(NamedTuple):
    name: str
    value: str = ""  # what the help calls its value. A switch has none
    only_in_shell: bool = False

    @property
    def spellings(self) -> tuple[str, ...]:
        return tuple(f"--{word}" for word in (self.name, *languages.words("flags").get(self.name, ())))


class Syntax(NamedTuple):
    """The argument and flags that a command takes.

    Its help is the message `usage-VERB`, and that of a part `usage-NAME`.
    """

    argument: str | None = None
    flags: tuple[Flag, ...] = ()
    choices: Spellings | None = None  # to complete the argument with

    @property
    def typed_flags(self) -> list[Flag]:
        return [flag for flag in self.flags if not flag.only_in_shell]

    @property
    def with_a_value(self) -> list[str]:
        """Return the spellings of the flags that take one."""
        return [spelling for flag in self.flags if flag.value for spelling in flag.spellings]

    def read(self, text: str) -> tuple[tuple[str, ...], Flags]:
        """Return the plain words and the flags of what follows the verb."""
        if self.argument == "names":
            return split_flags(split_names(text, self.with_a_value), self)
        return split_flags(split_arguments(text, flags_with_a_value=self.with_a_value), self)


ME, _BOX, _SEED = Flag("me", value="NAME"), Flag("box", value="BOX"), Flag("seed", value="N")
PAGE = Flag("page", only_in_shell=True)
_WAYS = (Flag("advanced"), Flag("auto"), Flag("fair"), Flag("own"))

NEW = Syntax("names", (ME, _BOX, Flag("next")))
BEGIN = Syntax("name", (ME, _BOX))
PRACTICE = Syntax("choices", (_SEED, _BOX, PAGE), STRENGTHS)
SETUP = Syntax("names", (Flag("players", value="N"), *_WAYS, Flag("anew"), _SEED, Flag("svg", value="FILE")))
HOST = Syntax(
    "names", (ME, _BOX, Flag("hints"), Flag("address", value="ADDRESS"), Flag("port", value="N"), *_WAYS, _SEED)
)


def split_flags(words: Sequence[str], syntax: Syntax) -> tuple[tuple[str, ...], Flags]:
    """Return a typed line's plain words and its flags."""
    known = {spelling: flag for flag in syntax.typed_flags for spelling in flag.spellings}
    plain, flags = [], {}
    rest = iter(words)
    for word in rest:
        typed, _, value = word.partition("=")
        if not fold(typed).startswith("--"):
            plain.append(word)
        elif (flag := known.get(fold(typed))) is None:
            raise Invalid("word-unknown", word=typed, options=[flag.spellings[0] for flag in syntax.typed_flags])
        elif not flag.value or (value := value or next(rest, "")):
            flags[flag.name] = value
        else:
            raise Invalid("flag-needs-value", flag=typed)
    return tuple(plain), flags


def as_new(names: tuple[str, ...], flags: Flags) -> New:
    return New(names, flags.get("me"), flags.get("box"), "next" in flags)


def as_begin(name: tuple[str, ...], flags: Flags) -> New:
    return New((), flags.get("me") or " ".join(name) or None, flags.get("box"), from_setup=True)


def as_practice(words: tuple[str, ...], flags: Flags) -> NewPractice:
    return NewPractice(words, flags.get("seed"), flags.get("box"))


def as_setup(names: tuple[str, ...], flags: Flags) -> SetUp:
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
    """Return the flags that a joined terminal passes on to its table."""
    if isinstance(line, New):
        return " --next" * line.pass_start
    switches = (flag.name for flag in SETUP.flags if not flag.value and getattr(line, flag.name))
    return "".join(f" --{name}" for name in switches) + (f' --seed "{line.seed}"' if line.seed else "")
