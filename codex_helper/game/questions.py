"""Tokens, and the questions that can be asked with them."""

from collections.abc import Collection, Sequence

TOKENS = range(1, 31)
KINDS = ("object", "colour", "range")
POSITIONS = ("low", "mid", "high")
SCOPES = ("all", *POSITIONS)
COUNTS = ("0", "1", "2", "3")
YES_NO = ("yes", "no")

RANGES = tuple(frozenset(range(first, first + 5)) for first in range(1, 31, 5))
OBJECTS = tuple(frozenset(range(first, 31, 5)) for first in range(1, 6))


def answers_to(scope: str) -> tuple[str, ...]:
    return COUNTS if scope == "all" else YES_NO


def true_answer(code: Sequence[int], alike: Collection[int], scope: str) -> str:
    """The answer about `code`, where `alike` are the tokens that share what was asked."""
    if scope == "all":
        return COUNTS[sum(token in alike for token in code)]
    return "yes" if code[POSITIONS.index(scope)] in alike else "no"


def guess_is_right(code: Sequence[int], scope: str, tokens: Sequence[int]) -> bool:
    return tuple(tokens) == tuple(code) if scope == "all" else code[POSITIONS.index(scope)] == tokens[0]
