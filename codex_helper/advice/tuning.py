"""The coach's judgement, as numbers. Worths are in bits of information; benchmarks/strength.py tests them."""

from typing import NamedTuple


class Tuning(NamedTuple):
    turns_ahead: int = 3
    patience: float = 0.85  # what a gain one turn later is worth now
    same_kind: float = 0.85  # what is left of a question after another of its kind
    idle: float = 0.1  # a later turn with nothing in sight: the table will have changed by then

    first_token: float = 0.5  # the share of its best question that a token in hand is worth
    more_tokens: float = 0.35
    straight: float = 0.2
    diagonal: float = 0.2
    jump: float = 0.35
    peek: float = 0.2
    swap: float = 0.35

    peek_above: float = 0.1  # the least gain for which to spend the chip
    swap_above: float = 0.3
    ask_bonus: float = 0.1
    guess_bonus: float = 0.0
    missed_turn: float = 0.8

    feed_rival: float = 0.1  # the cost of laying a token within an empty-handed rival's reach
    block_rival: float = 0.05

    pace: float = 0.95  # bits a turn, near the end
    rival_near: float = 2.5  # the bits left at which a rival is half way to their greatest threat
    rival_threat: float = 0.4


TUNING = Tuning()
