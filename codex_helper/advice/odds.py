"""The chances of the possible codes, and what a question or a glimpse would tell about them."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from math import log2
from typing import NamedTuple

from ..game.box import Box
from ..game.questions import POSITIONS, SCOPES, TOKENS, Kind, Position, Response, Scope, answers_to
from ..notes.codes import CODES, CodeSet, answering, guessed, holding

_PLANES = 6  # weights are rounded to this many bits, so that weighing a set of codes is six bit counts


def bits_of(chances: Iterable[float]) -> float:
    """Return the entropy of these chances, in bits."""
    return -sum(chance * log2(chance) for chance in chances if chance > 0)


def answer_shares(codes: CodeSet, alike: frozenset[int], scope: Scope) -> list[float]:
    """Return each answer's share of the codes, taking them all as equally likely."""
    return [len(codes & answering(alike, scope, answer)) / len(codes) for answer in answers_to(scope)]


class Question(NamedTuple):
    bits: float  # the information expected from the answer
    token: int
    kind: Kind
    scope: Scope


class Odds:
    """A probability for each of a set of codes, in proportion to the product of its numbers' weights."""

    def __init__(self, codes: CodeSet, box: Box, weights: Mapping[int, float] | None = None) -> None:
        self.codes = codes
        self.box = box
        weight = weights or dict.fromkeys(TOKENS, 1.0)
        indexes = list(codes.indexes())
        exact = [weight[a] * weight[b] * weight[c] for a, b, c in map(CODES.__getitem__, indexes)]
        step = max(exact) / (2**_PLANES - 1) or 1
        self._levels = {index: round(value / step) or 1 for index, value in zip(indexes, exact, strict=True)}
        self._total = sum(self._levels.values())
        by_level: dict[int, int] = {}
        for index, level in self._levels.items():
            by_level[level] = by_level.get(level, 0) | 1 << index
        # Plane n holds the codes whose rounded weight has bit n set.
        self._planes = [sum(bits for level, bits in by_level.items() if level >> n & 1) for n in range(_PLANES)]
        # The entropy: how many bits I still have to learn.
        self.bits = log2(self._total) - sum(b.bit_count() * n * log2(n) for n, b in by_level.items()) / self._total
        self._best: dict[frozenset[int], tuple[float, Scope]] = {}

    def chance(self, codes: CodeSet) -> float:
        """Return the chance that my code is one of these."""
        bits = codes.bits & self.codes.bits
        if not bits:
            return 0.0
        return sum((bits & plane).bit_count() << n for n, plane in enumerate(self._planes)) / self._total

    def chance_of(self, scope: Scope, tokens: tuple[int, ...]) -> float:
        """Return the chance that this guess is right."""
        return self.chance(guessed(scope, tokens))

    def likeliest(self, count: int) -> list[tuple[tuple[int, ...], float]]:
        ranked = sorted(self._levels, key=self._levels.__getitem__, reverse=True)
        return [(CODES[index], self._levels[index] / self._total) for index in ranked[:count]]

    @cached_property
    def numbers(self) -> dict[Position, dict[int, float]]:
        """Return each position's possible numbers, with their chances."""
        columns = self.codes.columns()
        return {at: {token: self.chance(holding(token, at)) for token in columns[at]} for at in POSITIONS}

    def likeliest_number(self, at: Position) -> tuple[int, float]:
        return max(self.numbers[at].items(), key=lambda number: number[1])

    @cached_property
    def surprise(self) -> dict[int, float]:
        """Return, for each token, the bits gained by seeing it outside my code."""
        mine = {token: sum(column.get(token, 0.0) for column in self.numbers.values()) for token in TOKENS}
        return {token: -log2(max(1 - chance, 0.01)) for token, chance in mine.items()}

    def question_bits(self, alike: frozenset[int], scope: Scope) -> float:
        if scope == "all":
            return bits_of(self.chance(answering(alike, scope, answer)) for answer in answers_to(scope))
        yes = sum(chance for token, chance in self.numbers[scope].items() if token in alike)
        return max(bits_of((yes, 1 - yes)), 0.0)

    def question(self, token: int, kind: Kind, scope: Scope) -> Question:
        alike = self.box.alike(kind, token)
        return Question(round(self.question_bits(alike, scope), 9) if alike else 0.0, token, kind, scope)

    def best_question(self, token: int, kind: Kind) -> Question:
        """Return the question with this token and kind whose scope tells most."""
        alike = self.box.alike(kind, token)
        if alike is None:
            return Question(0.0, token, kind, "all")
        if alike not in self._best:
            rated = [(round(self.question_bits(alike, scope), 9), scope) for scope in SCOPES]
            self._best[alike] = max(rated, key=lambda option: option[0])
        bits, scope = self._best[alike]
        return Question(bits, token, kind, scope)

    def outcomes(self, question: Question) -> list[tuple[Response, int, float]]:
        """Return each answer that can come, with the number of codes that it would leave and its chance."""
        alike = self.box.alike(question.kind, question.token) or frozenset()
        left = {answer: self.codes & answering(alike, question.scope, answer) for answer in answers_to(question.scope)}
        return [(answer, len(codes), self.chance(codes)) for answer, codes in left.items() if codes]

    def expected_left(self, question: Question) -> int:
        return round(sum(count * chance for _, count, chance in self.outcomes(question)))
