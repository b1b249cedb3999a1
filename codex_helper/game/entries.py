"""What a log holds. None stands for `?`, or for an optional part that was left out."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from .grid import Chip, Grid
from .questions import Kind, Position, Response, Scope

HIDDEN = 0  # stands for a masked token, in views only


@dataclass(frozen=True)
class Entry:
    forced: bool = field(default=False, kw_only=True)  # it stands although it is against the rules

    @property
    def seen(self) -> tuple[int, ...]:
        """The tokens that this entry shows not to be in my code."""
        return ()

    def with_tokens(self, tokens: Sequence[int]) -> "Entry":
        """The same entry with others in place of the tokens seen."""
        return self


@dataclass(frozen=True)
class _Tokens(Entry):
    tokens: tuple[int, ...]

    @property
    def seen(self) -> tuple[int, ...]:
        return self.tokens

    def with_tokens(self, tokens: Sequence[int]) -> Entry:
        return replace(self, tokens=tuple(tokens))


@dataclass(frozen=True)
class _Token(Entry):
    token: int | None

    @property
    def seen(self) -> tuple[int, ...]:
        return () if self.token is None else (self.token,)

    def with_tokens(self, tokens: Sequence[int]) -> Entry:
        return replace(self, token=tokens[0]) if tokens else self


@dataclass(frozen=True)
class Code(_Tokens):
    player: int  # without tokens it is a placeholder


@dataclass(frozen=True)
class Hand(_Tokens):
    unknown: bool = False


class Open(_Tokens):
    pass


class Take(_Token):
    pass


class Saw(_Tokens):
    pass


@dataclass(frozen=True)
class Peek(_Token):
    place: str | None = None


@dataclass(frozen=True)
class Board(_Token):
    slot: str


@dataclass(frozen=True)
class Swap(Entry):
    gave: int | None
    got: int | None
    place: str | None = None

    @property
    def seen(self) -> tuple[int, ...]:
        return tuple(token for token in (self.gave, self.got) if token is not None)

    def with_tokens(self, tokens: Sequence[int]) -> Entry:
        others = iter(tokens)
        return replace(self, gave=self.gave and next(others), got=self.got and next(others))


@dataclass(frozen=True)
class _Question(Entry):
    @property
    def seen(self) -> tuple[int, ...]:
        token: int | None = vars(self)["token"]
        return () if token is None else (token,)


@dataclass(frozen=True)
class Ask(_Question):
    """I asked `player`."""

    player: int | None
    token: int | None
    kind: Kind
    scope: Scope | None
    answer: Response | None

    def with_tokens(self, tokens: Sequence[int]) -> Entry:
        return replace(self, token=tokens[0]) if tokens else self


@dataclass(frozen=True)
class Answer(_Question):
    """`player` asked me. At a linked table, `noted` is the answer that stands in their notes."""

    player: int
    token: int | None
    kind: Kind
    scope: Scope | None
    noted: Response | None = None

    def with_tokens(self, tokens: Sequence[int]) -> Entry:
        return replace(self, token=tokens[0]) if tokens else self


@dataclass(frozen=True)
class Heard(Entry):
    """`player` asked someone else."""

    player: int
    kind: Kind
    scope: Scope | None
    answer: Response | None


@dataclass(frozen=True)
class Guess(Entry):
    scope: Scope  # a position with one token, or "all" with three
    tokens: tuple[int, ...]
    answer: Response | None


@dataclass(frozen=True)
class TheirGuess(Entry):
    player: int
    scope: Scope
    tokens: tuple[int, ...]
    noted: Response | None = None  # at a linked table: the verdict that play goes on with


@dataclass(frozen=True)
class Strike(Entry):
    tokens: tuple[int, ...]
    position: Position | None = None
    hunch: bool = False  # made at `seen` or `told`, so it strikes no code at any level


@dataclass(frozen=True)
class Know(Entry):
    token: int
    position: Position | None = None
    hunch: bool = False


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
    chip: Chip | None = None
    untaken: bool = False  # the token on that square was left lying


@dataclass(frozen=True)
class Put(Entry):
    slot: str | None
    square: str


@dataclass(frozen=True)
class Refresh(Entry):
    chips: tuple[Chip, ...]


@dataclass(frozen=True)
class _Spying(Entry):
    player: int
    place: str | None


class TheirPeek(_Spying):
    pass


class TheirSwap(_Spying):
    pass


class Lost(Entry):
    pass


@dataclass(frozen=True)
class Won(Entry):
    """The game is over, and its last guess was not entered."""

    player: int
    hearsay: bool = False  # another seat entered it, and I have not confirmed it


PENCIL = (Strike, Know, Note)
TABLE_ONLY = (Start, Move, Put, Refresh, TheirPeek, TheirSwap, Lost)
PLAY = (Move, Take, Ask, Answer, Heard, Put, Refresh, Peek, Swap, TheirPeek, TheirSwap, Guess, TheirGuess)


def needs_a_grid(entry: Entry) -> bool:
    """Say whether it makes sense only at a followed table."""
    return entry.forced or isinstance(entry, TABLE_ONLY)


def unforced(entry: Entry) -> Entry:
    """Return it without `force`, for showing what happened rather than how it was entered."""
    return replace(entry, forced=False) if entry.forced else entry


def is_placeholder(entry: Entry) -> bool:
    """Whether it lacks my own share, because someone else entered it at a linked table."""
    match entry:
        case Ask():
            return entry.token is None or entry.answer is None
        case Take() | Peek() | Swap() | Answer() | Code() | Open():
            return not entry.seen
        case Hand():
            return entry.unknown
        case Guess():
            return entry.answer is None
    return False


def noted(entry: Entry | None) -> Response | None:
    """Return the answer to another's question or guess that stands in their notes."""
    return entry.noted if isinstance(entry, Answer | TheirGuess) else None


def unnoted(entry: Entry) -> Entry:
    """Return it as its player would have typed it."""
    return replace(entry, noted=None) if isinstance(entry, Answer | TheirGuess) else entry


def as_hunch(entry: Entry, hunch: bool = True) -> Entry:
    """Return a mark as a hunch, or as one that counts. Any other entry stays as it is."""
    return replace(entry, hunch=hunch) if isinstance(entry, Strike | Know) else entry


def reseated(entry: Entry, seats: Sequence[int]) -> Entry:
    """Return it after a change of turn order, in which seat `n` became `seats[n]`."""
    if isinstance(entry, Layout):
        return Layout(entry.grid.reseated(seats))
    if isinstance(entry, Code | Ask | Answer | Heard | TheirGuess | Start | Move | _Spying | Won):
        return entry if entry.player is None else replace(entry, player=seats[entry.player])
    return entry
