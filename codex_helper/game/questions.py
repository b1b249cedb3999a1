"""Tokens, and the questions that can be asked with them."""

from collections.abc import Collection, Sequence
from typing import Literal

Kind = Literal["object", "colour", "range"]
Position = Literal["low", "mid", "high"]
Scope = Literal["all", "low", "mid", "high"]
Response = Literal["0", "1", "2", "3", "yes", "no"]  # the answer to a question, or the verdict on a guess

TOKENS = range(1, 31)
KINDS: tuple[Kind, ...] = ("object", "colour", "range")
POSITIONS: tuple[Position, ...] = ("low", "mid", "high")
SCOPES: tuple[Scope, ...] = ("all", *POSITIONS)
COUNTS: tuple[Response, ...] = ("0", "1", "2", "3")
YES_NO: tuple[Response, ...] = ("yes", "no")

RANGES = tuple(frozenset(range(first, first + 5)) for first in range(1, 31, 5))
OBJECTS = tuple(frozenset(range(first, 31, 5)) for first in range(1, 6))


def answers_to(scope: Scope) -> tuple[Response, ...]:
    return COUNTS if scope == "all" else YES_NO


def true_answer(code: Sequence[int], alike: Collection[int], scope: Scope) -> Response:
    """Return the true answer about `code`. `alike` are the tokens with the trait that was asked about."""
    if scope == "all":
        return COUNTS[sum(token in alike for token in code)]
    return "yes" if code[POSITIONS.index(scope)] in alike else "no"


def true_verdict(code: Sequence[int], scope: Scope, tokens: Sequence[int]) -> Response:
    """Return "yes" if a guess of one position, or of the whole code, is right, and otherwise "no"."""
    right = tuple(tokens) == tuple(code) if scope == "all" else code[POSITIONS.index(scope)] == tokens[0]
    return "yes" if right else "no"
