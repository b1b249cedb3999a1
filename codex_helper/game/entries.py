"""The kinds of entry that a log holds. None stands for `?`, or for an optional part that was left out."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal, NamedTuple

from .grid import Chip, Grid
from .questions import Kind, Position, Response, Scope

HIDDEN = 0  # stands for a masked token, in views only

Parts = tuple[object, ...]


class Player(NamedTuple):
    """A part of a line that is spelled as this seat's name."""

    seat: int | None


class Verbatim(str):
    """A part of a line that is never translated."""


def given(part: str | None) -> tuple[str, ...]:
    """Return an optional part of a line, if it is there."""
    return (part,) if part else ()


@dataclass(frozen=True)
class Entry:
    """Something that a player records. Each kind describes itself here, and `lines/grammar.py` says how it is typed."""

    name: ClassVar[str]  # of its sentences and its button
    secret: ClassVar[Literal["code", "hand"] | None] = None  # the mask that hides its tokens on a screen
    public: ClassVar[bool] = False  # every seat sees it as it was entered. `sight.py` has those that differ by seat

    forced: bool = field(default=False, kw_only=True)  # it stands although it is against the rules

    @abstractmethod
    def parts(self) -> Parts:
        """Return its verb, and the other parts of its line in their order."""

    @property
    def only_saved(self) -> str | None:
        """Return the extra word, if any, that ends its line in a saved file."""
        return None

    @property
    def seen(self) -> tuple[int, ...]:
        """Return the tokens that it shows not to be in my code."""
        return ()

    def with_tokens(self, tokens: Sequence[int]) -> "Entry":
        """Return a copy with these tokens in place of those in `seen`."""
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


# The deal


@dataclass(frozen=True)
class Code(_Tokens):
    """Another player's code. Without tokens it is a placeholder."""

    name, secret, public = "code", "code", True

    player: int

    def parts(self) -> Parts:
        return "code", Player(self.player), *(self.tokens or "?")


@dataclass(frozen=True)
class Hand(_Tokens):
    """All the tokens behind my screen."""

    name, secret = "hand", "hand"

    unknown: bool = False

    def parts(self) -> Parts:
        return "hand", *(self.tokens or ("?" if self.unknown else "-"))


class Open(_Tokens):
    """The five tokens that lie open in a game for two."""

    name, public = "open", True

    def parts(self) -> Parts:
        return "open", *(self.tokens or "?")


# Tokens that I see


class Take(_Token):
    """I picked up a token from the grid."""

    name, secret = "take", "hand"

    def parts(self) -> Parts:
        return "take", self.token


class Saw(_Tokens):
    """I saw these tokens, wherever they are."""

    name = "saw"

    def parts(self) -> Parts:
        return "saw", *self.tokens


@dataclass(frozen=True)
class Peek(_Token):
    """I looked at a face-down token."""

    name = "peek"

    place: str | None = None

    def parts(self) -> Parts:
        return "peek", self.token, *given(self.place)


@dataclass(frozen=True)
class Board(_Token):
    """A note of the token in a slot of the information board. Without a token it wipes that note."""

    name = "board"

    slot: str

    def parts(self) -> Parts:
        return "board", self.slot, "-" if self.token is None else self.token


@dataclass(frozen=True)
class Swap(Entry):
    """I exchanged a token in my hand for a face-down one."""

    name, secret = "swap", "hand"

    gave: int | None
    got: int | None
    place: str | None = None

    def parts(self) -> Parts:
        return "swap", self.gave, self.got, *given(self.place)

    @property
    def seen(self) -> tuple[int, ...]:
        return tuple(token for token in (self.gave, self.got) if token is not None)

    def with_tokens(self, tokens: Sequence[int]) -> Entry:
        others = iter(tokens)
        return replace(self, gave=self.gave and next(others), got=self.got and next(others))


# Questions and guesses


@dataclass(frozen=True)
class _Question(Entry):
    player: int | None
    token: int | None
    kind: Kind
    scope: Scope | None

    @property
    def seen(self) -> tuple[int, ...]:
        return () if self.token is None else (self.token,)

    def with_tokens(self, tokens: Sequence[int]) -> Entry:
        return replace(self, token=tokens[0]) if tokens else self


@dataclass(frozen=True)
class Ask(_Question):
    """I asked `player` a question about my code."""

    name, secret = "ask", "hand"

    answer: Response | None

    def parts(self) -> Parts:
        return "ask", Player(self.player), self.token, self.kind, self.scope, self.answer


@dataclass(frozen=True)
class Answer(_Question):
    """`player` asked me a question about their code."""

    name = "answer"

    player: int
    noted: Response | None = None  # at a linked table: the answer that stands in their notes

    def parts(self) -> Parts:
        return "answer", Player(self.player), self.token, self.kind, self.scope

    @property
    def only_saved(self) -> str | None:
        return self.noted


@dataclass(frozen=True)
class Heard(Entry):
    """I overheard `player` ask someone else a question."""

    name = "heard"

    player: int
    kind: Kind
    scope: Scope | None
    answer: Response | None

    def parts(self) -> Parts:
        return "heard", Player(self.player), self.kind, self.scope, self.answer


@dataclass(frozen=True)
class Guess(Entry):
    """I named one number or my whole code."""

    name = "guess"

    scope: Scope  # a position with one token, or "all" with three
    tokens: tuple[int, ...]
    answer: Response | None

    def parts(self) -> Parts:
        return "guess", *_position(self.scope), *self.tokens, self.answer


@dataclass(frozen=True)
class TheirGuess(Entry):
    """`player` named one number or their whole code."""

    name, public = "their-guess", True

    player: int
    scope: Scope
    tokens: tuple[int, ...]
    noted: Response | None = None  # at a linked table: the verdict that play goes on with

    def parts(self) -> Parts:
        return "guess", Player(self.player), *_position(self.scope), *self.tokens

    @property
    def only_saved(self) -> str | None:
        return self.noted


def _position(scope: Scope) -> tuple[str, ...]:
    return () if scope == "all" else (scope,)


@dataclass(frozen=True)
class Won(Entry):
    """`player` won the game, by a guess that was not entered."""

    name = "won"

    player: int
    hearsay: bool = False  # another seat entered it, and I have not confirmed it

    def parts(self) -> Parts:
        return "won", Player(self.player)

    @property
    def only_saved(self) -> str | None:
        return "hearsay" if self.hearsay else None


# My pencil


@dataclass(frozen=True)
class Strike(Entry):
    """I struck numbers from my sheet, in one position or in all three."""

    name = "strike"

    tokens: tuple[int, ...]
    position: Position | None = None
    hunch: bool = False  # made at `seen` or `told`, so it strikes no code at any level

    def parts(self) -> Parts:
        return "strike", *self.tokens, *given(self.position)

    @property
    def only_saved(self) -> str | None:
        return "hunch" if self.hunch else None


@dataclass(frozen=True)
class Know(Entry):
    """I circled a number."""

    name = "know"

    token: int
    position: Position | None = None
    hunch: bool = False

    def parts(self) -> Parts:
        return "know", self.token, *given(self.position)

    @property
    def only_saved(self) -> str | None:
        return "hunch" if self.hunch else None


@dataclass(frozen=True)
class Note(Entry):
    name = "note"

    text: str

    def parts(self) -> Parts:
        return "note", Verbatim(self.text)


# A followed table


@dataclass(frozen=True)
class Layout(Entry):
    """The grid was laid out. From this entry on, the table is followed."""

    name, public = "grid", True

    grid: Grid

    def parts(self) -> Parts:
        return "grid", self.grid


@dataclass(frozen=True)
class Start(Entry):
    """A pawn was put on the grid."""

    name, public = "start", True

    player: int
    square: str

    def parts(self) -> Parts:
        return "start", Player(self.player), self.square


@dataclass(frozen=True)
class Move(Entry):
    """A pawn moved to a square. Without a `chip`, the move costs the usual one, if any."""

    name, public = "move", True

    player: int
    square: str
    chip: Chip | None = None
    untaken: bool = False  # the token on that square was left lying

    def parts(self) -> Parts:
        return "move", Player(self.player), self.square, *given(self.chip), *["untaken"] * self.untaken


@dataclass(frozen=True)
class Put(Entry):
    """After a question, a token went from the board to the grid."""

    name, public = "put", True

    slot: str | None
    square: str

    def parts(self) -> Parts:
        return "put", self.slot, self.square


@dataclass(frozen=True)
class Refresh(Entry):
    """These chips were made ready again."""

    name, public = "refresh", True

    chips: tuple[Chip, ...]

    def parts(self) -> Parts:
        return "refresh", *(self.chips or "-")


@dataclass(frozen=True)
class _Spying(Entry):
    public = True

    player: int
    place: str | None


class TheirPeek(_Spying):
    name = "their-peek"

    def parts(self) -> Parts:
        return "peek", Player(self.player), self.place


class TheirSwap(_Spying):
    name = "their-swap"

    def parts(self) -> Parts:
        return "swap", Player(self.player), self.place


class Lost(Entry):
    """I lost track of the table: following ends here, and the game goes on in quick notes."""

    name, public = "lost", True

    def parts(self) -> Parts:
        return ("lost",)


PENCIL = (Strike, Know, Note)
TABLE_ONLY = (Start, Move, Put, Refresh, TheirPeek, TheirSwap, Lost)
PLAY = (Move, Take, Ask, Answer, Heard, Put, Refresh, Peek, Swap, TheirPeek, TheirSwap, Guess, TheirGuess)


def needs_a_grid(entry: Entry) -> bool:
    """Say whether the entry makes sense only at a followed table."""
    return entry.forced or isinstance(entry, TABLE_ONLY)


def unforced(entry: Entry) -> Entry:
    """Return the entry without `force`, for showing what happened rather than how it was entered."""
    return replace(entry, forced=False) if entry.forced else entry


def is_placeholder(entry: Entry) -> bool:
    """Say whether the entry lacks a part that I must fill in, because another seat of a linked table entered it."""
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
    """Return the entry without its `noted` answer, as its player would have typed it."""
    return replace(entry, noted=None) if isinstance(entry, Answer | TheirGuess) else entry


def as_hunch(entry: Entry, hunch: bool = True) -> Entry:
    """Return a mark as a hunch, or as one that counts. Any other entry stays as it is."""
    return replace(entry, hunch=hunch) if isinstance(entry, Strike | Know) else entry


def reseated(entry: Entry, seats: Sequence[int]) -> Entry:
    """Return the entry after a change of turn order, in which seat `n` became `seats[n]`."""
    if isinstance(entry, Layout):
        return Layout(entry.grid.reseated(seats))
    seat = vars(entry).get("player")
    changed: dict[str, Any] = {} if seat is None else {"player": seats[seat]}
    return replace(entry, **changed) if changed else entry
