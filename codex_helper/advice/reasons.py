"""A hint: a line to play, and the reason for it."""

from typing import Literal, NamedTuple

from ..game import entries as e
from .odds import Odds, Question

Reason = Literal[
    "no-code", "over", "wait", "done", "pass", "get-token", "start", "take", "ask", "ask-anyone",
    "move-ask", "move-take", "move-refresh", "move-extra", "move-swap", "move-onward",
    "guess-sure", "guess-code", "guess-now", "guess-number",
    "peek", "swap-new", "swap-better", "refresh", "put-near", "put-away",
]  # fmt: skip


class Hint(NamedTuple):
    line: e.Entry | None
    reason: Reason
    chance: float = 0.0  # of a guess being right, or the share of the codes that a peek should strike
    left: int = 0  # the codes that it should leave
    tile: str = ""  # that a move ends on


def asking(answerer: int, question: Question, odds: Odds, reason: Reason = "ask") -> Hint:
    """Return the hint to ask `answerer` this question."""
    line = e.Ask(answerer, question.token, question.kind, question.scope, None)
    return Hint(line, reason, left=odds.expected_left(question))
