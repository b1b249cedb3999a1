"""Looks a few of my own turns ahead, valuing questions, tokens and chips alike in bits.

The rivals are taken to stand still, and a token not yet seen counts as its average. Only the first step
of a plan is ever played, and that step always comes from the table's own list of legal moves.
"""

from functools import cache
from operator import attrgetter
from typing import Literal, NamedTuple

from ..game.grid import CHIPS, Chip, answerer_on, kinds_on, moves_from
from ..game.questions import KINDS
from ..game.table import Table
from .beliefs import Likelihoods
from .odds import Odds
from .tuning import Tuning

Aim = Literal["ask", "take", "refresh", "extra", "swap", "onward"]


class Prospect(NamedTuple):
    """The expected use to me of one token, as far as I know which it is."""

    worth: float  # for asking: midway between the best and the mean of `bits`
    bits: tuple[float, ...]  # of its best question, for each kind
    glimpse: float  # gained by seeing it
    token: int | None = None


Prospects = tuple[Prospect, ...]
_WORTH = attrgetter("worth")


class Plan(NamedTuple):
    """My state after the turns planned so far."""

    square: str
    chips: frozenset[Chip]
    hand: Prospects
    bits_left: float
    taken: tuple[str, ...] = ()
    asked: tuple[int, ...] = ()  # kinds, by index
    had_extra_turn: bool = False


@cache
def _moves(origin: str, width: int, chips: frozenset[Chip]) -> tuple[tuple[str, frozenset[Chip], bool], ...]:
    """Return each square in reach, with the chips then left and whether the move is free."""
    return tuple((square, chips - {chip}, chip is None) for square, chip in moves_from(origin, width, chips).items())


class Planner:
    """A search over my next turns. `here` is the plan that they start from."""

    def __init__(self, table: Table, odds: Odds, places: dict[str, Likelihoods], tuning: Tuning) -> None:
        self.odds, self.tuning = odds, tuning
        me = table.game.me
        self._bits: dict[int, tuple[float, ...]] = {}
        self.prospects = {place: self._prospect(piece) for place, piece in places.items()}
        self.on_grid = {square: self.prospects[square] for square in table.tokens}
        self._tiles = dict(zip(table.grid.squares, table.grid.tiles, strict=True))
        self._kinds = {
            square: tuple(map(KINDS.index, kinds_on(tile)))
            for square, tile in self._tiles.items()
            if answerer_on(tile, me) is not None
        }
        self._width = table.grid.width
        self._worths = {chip: getattr(tuning, chip) for chip in CHIPS}
        self._chip_worths: dict[frozenset[Chip], float] = {}
        self._best_to_swap = max(self.prospects.values(), key=self.appeal)
        hand = tuple(self._prospect({token: 1.0})._replace(token=token) for token in table.hand or ())
        extra = table.extra_turn and table.current == me  # one is enough, or a pawn could hop between two such tiles
        self.here = Plan(table.pawns.get(me, "a1"), table.chips[me], hand, odds.bits, had_extra_turn=extra)

    def _prospect(self, piece: Likelihoods) -> Prospect:
        bits = [0.0] * len(KINDS)
        glimpse = 0.0
        for token, chance in piece.items():
            if token not in self._bits:
                self._bits[token] = tuple(self.odds.best_question(token, kind).bits for kind in KINDS)
            for index, value in enumerate(self._bits[token]):
                bits[index] += chance * value
            glimpse += chance * self.odds.surprise[token]
        return Prospect((max(bits) + sum(bits) / len(bits)) / 2, tuple(bits), glimpse)

    def appeal(self, prospect: Prospect) -> float:
        """Return the value of getting this token: seeing it, and then having it to ask with."""
        return prospect.glimpse + self.tuning.first_token * prospect.worth

    def value(self, plan: Plan, turns: int) -> float:
        """Return the most that I can gain in this many turns, with the worth of what I then hold."""
        tuning = self.tuning
        best = tuning.idle + tuning.patience * self._holdings(plan.hand, plan.chips, plan.bits_left)
        for square, chips, free in _moves(plan.square, self._width, plan.chips):
            if free or turns > 1 or square in self.on_grid or square in self._kinds:
                best = max(best, self.landing(plan, square, chips, turns)[0])
        return best

    def landing(self, plan: Plan, square: str, chips: frozenset[Chip], turns: int) -> tuple[float, float, Aim]:
        """Return the value of moving to a square, the bits that this turn itself brings, and what I do there."""
        _, _, hand, left, taken, asked, had_extra = plan
        tile = self._tiles[square]
        gain = 0.0
        aim: Aim = "onward"
        if square in self.on_grid and square not in taken:
            prospect = self.on_grid[square]
            gain, aim, hand, taken = prospect.glimpse, "take", (*hand, prospect), (*taken, square)
        elif square in self._kinds:
            if hand:
                bits, index, kind = self._best_question(hand, self._kinds[square], asked)
                if bits > 0:
                    gain, aim, hand, asked = bits, "ask", hand[:index] + hand[index + 1 :], (*asked, kind)
        elif tile == "re":
            if len(chips) < len(CHIPS):
                aim, chips = "refresh", chips.union(self._best_refresh(chips))
        elif tile == "ex":
            if not had_extra:
                # The small cost prefers a direct move that is as good.
                return self.value(Plan(square, chips, hand, left, taken, asked, True), turns) - 0.01, 0.0, "extra"
        elif tile == "sw" and hand and "sw" not in taken:
            gain, aim, taken = self._best_to_swap.glimpse, "swap", (*taken, "sw")
            hand = (*sorted(hand, key=_WORTH)[1:], self._best_to_swap)
        gain = min(gain, left)
        if turns == 1:
            return gain + self.tuning.patience * self._holdings(hand, chips, left - gain), gain, aim
        later = self.value(Plan(square, chips, hand, left - gain, taken, asked, had_extra), turns - 1)
        return gain + self.tuning.patience * later, gain, aim

    def _best_question(self, hand: Prospects, kinds: tuple[int, ...], asked: tuple[int, ...]) -> tuple[float, int, int]:
        """Return the bits, hand index and kind of the best question, allowing for the token that it uses up."""
        best, choice = -9.0, (0.0, 0, 0)
        for kind in kinds:
            share = self.tuning.same_kind if kind in asked else 1.0
            for index, prospect in enumerate(hand):
                bits = prospect.bits[kind] * share
                if (score := bits - self.tuning.more_tokens * prospect.worth) > best:
                    best, choice = score, (bits, index, kind)
        return choice

    def _best_refresh(self, chips: frozenset[Chip]) -> list[Chip]:
        return sorted((chip for chip in CHIPS if chip not in chips), key=self._worths.__getitem__)[-2:]

    def _holdings(self, hand: Prospects, chips: frozenset[Chip], bits_left: float) -> float:
        """Return the worth in bits of these tokens and ready chips."""
        if (worth := self._chip_worths.get(chips)) is None:
            worth = self._chip_worths[chips] = sum(self._worths[chip] for chip in CHIPS if chip in chips)
        if hand:
            more = self.tuning.more_tokens
            worth += (self.tuning.first_token - more) * max(map(_WORTH, hand)) + more * sum(map(_WORTH, hand))
        return worth * self.need(bits_left)

    def need(self, bits_left: float) -> float:
        """Return the share of their worth that tokens and chips keep with this many bits left to learn."""
        return min(bits_left / self.tuning.need_bits, 1.0)
