"""Follows each token by itself, without a solver. It may list too many numbers, never too few."""

from ..game.flows import Holds
from ..game.questions import TOKENS
from ..game.table import Table
from .tracker import Tracker

_ANY = sum(1 << token for token in TOKENS)


class Traces(Tracker[int]):
    """A tracker whose piece is the set of numbers that a token can be, one bit each."""

    def __init__(self, table: Table) -> None:
        self.places = dict.fromkeys((*table.grid.action_squares, *table.slots), _ANY)
        self.asked = 0
        self.contradicted = False  # a token turned up where it cannot have been
        self._sizes = [table.game.counts.kept for _ in table.game.players]
        self._hands = [_ANY for _ in table.game.players]

    def options(self, place: str) -> set[int]:
        """Return the numbers that the token in this place can be."""
        return {token for token in TOKENS if self.places[place] >> token & 1}

    def known(self, place: str) -> bool:
        return self.places[place].bit_count() == 1

    def _rule_out(self, bits: int) -> None:
        for place in self.places:
            self.places[place] &= ~bits
        self._hands = [hand & ~bits for hand in self._hands]

    def _hold(self, flow: Holds) -> None:
        bits = sum(1 << token for token in flow.tokens)
        self._rule_out(bits)
        if flow.holder == "hand":
            self._hands[flow.player] = bits

    def _show(self, piece: int, token: int) -> int:
        self.contradicted |= not piece >> token & 1
        self._rule_out(1 << token)
        return 1 << token

    def _enter_hand(self, player: int, piece: int) -> None:
        self._hands[player] |= piece
        self._sizes[player] += 1

    def _leave_hand(self, player: int, among: frozenset[int] | None, overheard: bool) -> int:
        piece = self._hands[player] & (_ANY if among is None else sum(1 << token for token in among))
        self.contradicted |= not piece
        self._sizes[player] -= 1
        if not self._sizes[player]:
            self._hands[player] = 0
        if piece.bit_count() == 1:
            self._rule_out(piece)
        return piece

    def _exchange_anywhere(self, laid: int, options: tuple[str, ...]) -> int:
        taken = 0
        for option in options:
            taken |= self.places[option]
            self.places[option] |= laid
        return taken
