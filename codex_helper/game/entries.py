"""What a log holds. None stands for `?`, or for an optional part that was left out."""

from dataclasses import dataclass

from .grid import Grid


@dataclass(frozen=True)
class Entry:
    @property
    def seen(self) -> tuple[int, ...]:
        """The tokens that this entry shows not to be in my code."""
        return ()


@dataclass(frozen=True)
class _Tokens(Entry):
    tokens: tuple[int, ...]

    @property
    def seen(self) -> tuple[int, ...]:
        return self.tokens


@dataclass(frozen=True)
class _Token(Entry):
    token: int | None

    @property
    def seen(self) -> tuple[int, ...]:
        return () if self.token is None else (self.token,)


@dataclass(frozen=True)
class Code(_Tokens):
    player: int


class Hand(_Tokens):
    pass


class Open(_Tokens):
    pass


class Take(_Token):
    pass


class Saw(_Token):
    pass


@dataclass(frozen=True)
class Peek(_Token):
    place: str | None = None


@dataclass(frozen=True)
class Board(_Token):
    slot: str


@dataclass(frozen=True)
class Swap(Entry):
    gave: int
    got: int | None
    place: str | None = None

    @property
    def seen(self) -> tuple[int, ...]:
        return (self.gave,) if self.got is None else (self.gave, self.got)


@dataclass(frozen=True)
class _Question(Entry):
    player: int
    token: int
    kind: str
    scope: str

    @property
    def seen(self) -> tuple[int, ...]:
        return (self.token,)


@dataclass(frozen=True)
class Ask(_Question):
    """I asked `player`."""

    answer: str | None


class Answer(_Question):
    """`player` asked me."""


@dataclass(frozen=True)
class Heard(Entry):
    """`player` asked someone else."""

    player: int
    kind: str
    scope: str | None
    answer: str | None


@dataclass(frozen=True)
class Guess(Entry):
    scope: str  # a position with one token, or "all" with three
    tokens: tuple[int, ...]
    answer: str | None


@dataclass(frozen=True)
class TheirGuess(Entry):
    player: int
    scope: str
    tokens: tuple[int, ...]


@dataclass(frozen=True)
class _Mark(Entry):
    token: int
    position: str | None = None


class Strike(_Mark):
    pass


class Know(_Mark):
    pass


@dataclass(frozen=True)
class Note(Entry):
    text: str


@dataclass(frozen=True)
class Layout(Entry):
    grid: Grid


@dataclass(frozen=True)
class Start(Entry):
    player: int
    square: str


@dataclass(frozen=True)
class Move(Entry):
    player: int
    square: str
    chip: str | None = None


@dataclass(frozen=True)
class Put(Entry):
    slot: str | None
    square: str


@dataclass(frozen=True)
class Refresh(Entry):
    chips: tuple[str, ...]


@dataclass(frozen=True)
class _Spying(Entry):
    player: int
    place: str | None


class TheirPeek(_Spying):
    pass


class TheirSwap(_Spying):
    pass


@dataclass(frozen=True)
class Force(Entry):
    entry: Entry


class Lost(Entry):
    pass


PENCIL = (Strike, Know, Note)
TABLE_ONLY = (Start, Move, Put, Refresh, TheirPeek, TheirSwap, Force, Lost)
PLAY = (Move, Take, Ask, Answer, Heard, Put, Refresh, Peek, Swap, TheirPeek, TheirSwap, Guess, TheirGuess)


def unforced(entry: Entry) -> Entry:
    return entry.entry if isinstance(entry, Force) else entry
