"""With few codes left: the chance to win, searched exactly over this turn and the next."""

from functools import cache
from itertools import product
from math import log

from ..game.grid import Chip, answerer_on, kinds_on, moves_from
from ..game.questions import SCOPES, Kind, Scope, true_answer
from ..game.table import Table
from .beliefs import Likelihoods
from .odds import Odds, Question, bits_of
from .tuning import Tuning

Codes = int  # one bit for each code that is left, the likeliest lowest


class Endgame:
    """A search for my chance to win. `asking`, `idling`, `guessing` and `moving` each give it for one choice."""

    def __init__(
        self, table: Table, odds: Odds, places: dict[str, Likelihoods], survive: float, tuning: Tuning
    ) -> None:
        """Prepare the search. `survive` is the chance that no rival wins within a round."""
        self._table, self._places, self._survive, self._tuning = table, places, survive, tuning
        self._codes = odds.likeliest(len(odds.codes))
        self._all = (1 << len(self._codes)) - 1
        self._hand, me = table.hand or (), table.game.me
        self._square, self._chips = table.pawns[me], table.chips[me]
        self._weights, self._beyond, self._splits = cache(self._weigh), cache(self._estimate), cache(self._split)
        self._kinds_in_reach = cache(self._reach)

    def _weigh(self, codes: Codes) -> list[float]:
        return [chance for index, (_, chance) in enumerate(self._codes) if codes >> index & 1]

    def _split(self, token: int, kind: Kind) -> dict[Scope, list[Codes]]:
        """Return, for each scope, the codes grouped by the answer that they give."""
        if not (alike := self._table.game.box.alike(kind, token)):
            return {}
        splits: dict[Scope, list[Codes]] = {}
        for scope in SCOPES:
            parts: dict[str, int] = {}
            for index, (code, _) in enumerate(self._codes):
                answer = true_answer(code, alike, scope)
                parts[answer] = parts.get(answer, 0) | 1 << index
            splits[scope] = list(parts.values())
        return splits

    def _kinds_on(self, square: str) -> tuple[Kind, ...]:
        table = self._table
        free = square not in table.tokens
        return (
            kinds_on(table.grid[square]) if free and answerer_on(table.grid[square], table.game.me) is not None else ()
        )

    def _reach(self, square: str, chips: frozenset[Chip]) -> set[Kind]:
        return {kind for target in moves_from(square, self._table.grid.width, chips) for kind in self._kinds_on(target)}

    # Each value is the chance that the code is among `codes` and that I win, from the start of a turn of mine.

    def _estimate(self, codes: Codes) -> float:
        """Estimate the value beyond the search: the better of guessing in turn and going on at the usual pace."""
        weights = self._weights(codes)
        total = sum(weights)
        bits = bits_of(weight / total for weight in weights)
        turns = max(bits / self._tuning.late_pace, min(bits, 1))
        in_turn = sum(weight * self._survive ** (2 * misses) for misses, weight in enumerate(weights))
        return max(in_turn, total * float(self._survive**turns))

    def _next_turn(self, codes: Codes, hand: tuple[int, ...], square: str, chips: frozenset[Chip]) -> float:
        """Return the value of my next turn: the best question in reach, or the estimate if that is higher."""
        best = self._beyond(codes)
        if codes.bit_count() > 2:
            for kind in self._kinds_in_reach(square, chips):
                for token in hand:
                    for parts in self._splits(token, kind).values():
                        best = max(best, self._survive * sum(self._beyond(codes & part) for part in parts))
        return best

    def _asking_on(self, square: str, chips: frozenset[Chip], token: int, kind: Kind, scope: Scope) -> float:
        hand = tuple(held for held in self._hand if held != token)
        parts = self._splits(token, kind).get(scope, [self._all])
        return self._survive * sum(self._next_turn(part, hand, square, chips) for part in parts)

    def _idling_on(self, square: str, chips: frozenset[Chip]) -> float:
        return self._survive * self._next_turn(self._all, self._hand, square, chips)

    def asking(self, question: Question) -> float:
        return self._asking_on(self._square, self._chips, question.token, question.kind, question.scope)

    def idling(self) -> float:
        """Return the chance to win if I end this turn without asking."""
        return self._idling_on(self._square, self._chips)

    def in_bits(self, chance: float) -> float:
        """Convert a chance to the planner's scale, on which surviving one more round costs one turn's bits."""
        return self._tuning.pace * log(max(chance, 1e-9)) / -log(self._survive)

    def guessing(self) -> float:
        """Return the chance to win if I name the likeliest code now, and miss a turn if it is wrong."""
        return self._codes[0][1] + self._survive**2 * self._next_turn(
            self._all - 1, self._hand, self._square, self._chips
        )

    def moving(self, square: str, chips: frozenset[Chip], extra: bool = False) -> float:
        """Return the chance to win if I move to `square` with `chips` left. `extra` says that this is an extra turn."""
        table = self._table
        if square in table.tokens:
            value = 0.0
            for token, chance in self._places[square].items():
                codes = sum(1 << index for index, (code, _) in enumerate(self._codes) if token not in code)
                if codes and chance > 0.005:
                    value += (
                        chance * self._next_turn(codes, (*self._hand, token), square, chips) / sum(self._weights(codes))
                    )
            return self._survive * value
        if table.grid[square] == "ex" and not extra:
            onward = moves_from(square, table.grid.width, chips).items()
            return max(self.moving(target, chips - {chip}, True) for target, chip in onward) - 1e-4
        questions = product(self._hand, self._kinds_on(square), SCOPES)
        return max([self._idling_on(square, chips), *(self._asking_on(square, chips, *one) for one in questions)])
