"""The coach's judgement, as numbers. Worths are in bits of information; benchmarks/fit.py fits them."""

from typing import NamedTuple


class Tuning(NamedTuple):
    turns_ahead: int = 3
    patience: float = 0.82  # what a gain one turn later is worth now
    same_kind: float = 0.86  # what is left of a question after another of its kind
    idle: float = 0.05  # a later turn with nothing in sight: the table will have changed by then
    need_bits: float = 2.5  # with fewer bits than this to go, tokens and chips lose their worth

    first_token: float = 0.43  # the share of its best question that a token in hand is worth
    more_tokens: float = 0.27
    straight: float = 0.22
    diagonal: float = 0.18
    jump: float = 0.45
    peek: float = 0.17
    swap: float = 0.22

    peek_above: float = 0.07  # the least gain for which to spend the chip
    swap_above: float = 0.25
    ask_bonus: float = 0.42

    endgame: int = 10  # from this many codes, the search is exact
    late_pace: float = 0.75  # bits a turn beyond that search
    pace: float = 0.95  # bits a turn, near the end
    rival_near: float = 2.5  # the bits left at which a rival is half way to their greatest threat
    rival_threat: float = 0.4


TUNING = Tuning()
