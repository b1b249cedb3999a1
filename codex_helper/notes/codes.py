"""Sets of codes. Each of the 4,060 codes is one bit of an integer, so that applying an answer is one AND."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations

from ..game.questions import COUNTS, POSITIONS, TOKENS, Position, Response, Scope

CODES: tuple[tuple[int, ...], ...] = tuple(combinations(TOKENS, 3))


class CodeSet:
    """A set of codes, in which bit `n` stands for `CODES[n]`."""

    __slots__ = ("bits",)

    def __init__(self, bits: int) -> None:
        self.bits = bits

    def __and__(self, other: "CodeSet") -> "CodeSet":
        return CodeSet(self.bits & other.bits)

    def __or__(self, other: "CodeSet") -> "CodeSet":
        return CodeSet(self.bits | other.bits)

    def __sub__(self, other: "CodeSet") -> "CodeSet":
        return CodeSet(self.bits & ~other.bits)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __bool__(self) -> bool:
        return self.bits != 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CodeSet) and self.bits == other.bits

    def __hash__(self) -> int:
        return hash(self.bits)

    def __contains__(self, code: Sequence[int]) -> bool:
        return bool(self & exactly(code))

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return (CODES[index] for index in self.indexes())

    def indexes(self) -> Iterator[int]:
        digits = bin(self.bits)[:1:-1]
        index = -1
        while (index := digits.find("1", index + 1)) >= 0:
            yield index

    def first(self) -> tuple[int, ...]:
        return CODES[(self.bits & -self.bits).bit_length() - 1]

    def columns(self) -> dict[Position, list[int]]:
        """Return the numbers that are still possible in each position."""
        return {position: [t for t in TOKENS if self.bits & _AT[position][t]] for position in POSITIONS}

    def counts(self, alike: frozenset[int]) -> list[int]:
        """Return every count of these tokens that some code in the set holds."""
        return [int(count) for count in COUNTS if self & answering(alike, "all", count)]


def _position_bits() -> dict[Position, list[int]]:
    low, mid, high = ([0] * 31 for _ in POSITIONS)
    for index, (a, b, c) in enumerate(CODES):
        bit = 1 << index
        low[a] |= bit
        mid[b] |= bit
        high[c] |= bit
    return dict(zip(POSITIONS, (low, mid, high), strict=True))


_AT = _position_bits()
_ANYWHERE = [low | mid | high for low, mid, high in zip(*_AT.values(), strict=True)]
EVERY = CodeSet((1 << len(CODES)) - 1)
NONE = CodeSet(0)


def holding(token: int, position: Position | None = None) -> CodeSet:
    """Return the codes that hold the token in this position, or anywhere."""
    return CodeSet((_AT[position] if position else _ANYWHERE)[token])


def holding_all(tokens: Iterable[int]) -> CodeSet:
    bits = EVERY.bits
    for token in tokens:
        bits &= _ANYWHERE[token]
    return CodeSet(bits)


def exactly(code: Sequence[int]) -> CodeSet:
    return holding_all(code)


def avoiding(tokens: Iterable[int], position: Position | None = None) -> CodeSet:
    """Return the codes that hold none of the tokens in this position, or anywhere."""
    bits, holders = 0, _AT[position] if position else _ANYWHERE
    for token in tokens:
        bits |= holders[token]
    return CodeSet(EVERY.bits ^ bits)


def guessed(scope: Scope, tokens: Sequence[int]) -> CodeSet:
    """Return the codes for which this guess is right."""
    return exactly(tokens) if scope == "all" else holding(tokens[0], scope)


@cache
def answering(alike: frozenset[int], scope: Scope, answer: Response) -> CodeSet:
    """Return the codes that give this answer. `alike` are the tokens with the trait that was asked about."""
    if scope != "all":
        yes = _among(alike, scope)
        return CodeSet(yes if answer == "yes" else EVERY.bits ^ yes)
    low, mid, high = _among(alike, "low"), _among(alike, "mid"), _among(alike, "high")
    # Add the three bit by bit: the ones and the twos of each code's count.
    ones, twos = low ^ mid ^ high, low & mid | (low | mid) & high
    count = int(answer)
    return CodeSet((ones if count & 1 else EVERY.bits ^ ones) & (twos if count & 2 else EVERY.bits ^ twos))


def _among(tokens: Iterable[int], position: Position) -> int:
    bits, at = 0, _AT[position]
    for token in tokens:
        bits |= at[token]
    return bits
