"""Seeded random numbers that are the same on every platform and release, which `random` does not promise."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**64 - 1


class Dice:
    """A SplitMix64 random number generator."""

    def __init__(self, seed: int) -> None:
        self._state = seed & MAX_SEED

    def _next(self) -> int:
        self._state = z = (self._state + 0x9E3779B97F4A7C15) & MAX_SEED
        z = ((z ^ z >> 30) * 0xBF58476D1CE4E5B9) & MAX_SEED
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & MAX_SEED
        return z ^ z >> 31

    def skip(self, rolls: int) -> None:
        for _ in range(rolls):
            self._next()

    def below(self, bound: int) -> int:
        # Rolls past the last whole multiple of the bound would favour low results.
        limit = 2**64 - 2**64 % bound
        while (roll := self._next()) >= limit:
            pass
        return roll % bound

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile
