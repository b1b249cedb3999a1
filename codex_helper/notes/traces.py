"""Follows each token by itself, without a solver. It may list too many numbers, never too few."""

from ..game.flows import Flow, Give, Holds, Look, Pick, Shift, Trade
from ..game.questions import TOKENS
from ..game.table import Table


class Traces:
    def __init__(self, table: Table) -> None:
        everything = set(TOKENS)
        self.places = {place: set(everything) for place in (*table.grid.action_squares, *table.slots)}
        self._sizes = [table.game.counts.kept for _ in table.game.players]
        self._hands = [set(everything) for _ in table.game.players]
        self._asked: set[int] = set()

    def known(self, place: str) -> int | None:
        return min(self.places[place]) if len(self.places[place]) == 1 else None

    def add(self, flow: Flow) -> None:
        match flow:
            case Holds():
                self._rule_out(set(flow.tokens))
                if flow.holder == "hand":
                    self._hands[flow.player] = set(flow.tokens)
            case Look():
                self.places[flow.place] = self._identify(flow.token)
            case Pick():
                self._enter_hand(flow.player, self.places.pop(flow.square), flow.token)
            case Give():
                self._asked = self._leave_hand(flow.player, flow.among)
            case Shift():
                self.places[flow.square] = self._exchange(self._asked, flow.slot, flow.options)
                self._asked = set()
            case Trade():
                given = self._leave_hand(flow.player, frozenset([flow.gave]) if flow.gave else None)
                self._enter_hand(flow.player, self._exchange(given, flow.place, flow.options), flow.got)

    def _rule_out(self, tokens: set[int]) -> None:
        for options in (*self.places.values(), *self._hands, self._asked):
            options -= tokens

    def _identify(self, token: int) -> set[int]:
        self._rule_out({token})
        return {token}

    def _enter_hand(self, player: int, options: set[int], token: int | None) -> None:
        self._hands[player].update(self._identify(token) if token else options)
        self._sizes[player] += 1

    def _leave_hand(self, player: int, among: frozenset[int] | None) -> set[int]:
        options = self._hands[player] & among if among is not None else set(self._hands[player])
        self._sizes[player] -= 1
        if not self._sizes[player]:
            self._hands[player] = set()
        return self._identify(min(options)) if len(options) == 1 else options

    def _exchange(self, laid: set[int], place: str | None, options: tuple[str, ...]) -> set[int]:
        if place is not None:
            taken, self.places[place] = self.places[place], laid
            return taken
        taken = set().union(*(self.places[option] for option in options))
        for option in options:
            self.places[option] |= laid
        return taken
