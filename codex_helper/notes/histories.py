"""Follows the face-down tokens exactly, as a SAT problem whose solutions are the possible histories.

A single token is a row of 30 variables of which one is true, and a hand or code a row of which several are. What
an entry shows hangs on that entry's switch, so one solver serves every prefix and subset of the log.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cache

from ..game.flows import Flow, Give, Holds, Look, Pick, Shift, Trade
from ..game.questions import TOKENS
from ..game.table import Table
from .codes import NONE, CodeSet, avoiding, holding, holding_all

Row = int  # the variable for token t is row + t

# A search that runs out of budget counts as "possible": the helper then deduces less, and never hangs.
CONFLICT_BUDGET = 20_000


@cache
def solver_installed() -> bool:
    try:
        import pysat.solvers  # noqa: F401
    except ImportError:
        return False
    return True


class Histories:
    def __init__(self, table: Table, doubted: Collection[int] = ()) -> None:
        """Starts from the deal. Switching off a `doubted` entry also forgets its place, which costs many clauses."""
        from pysat.solvers import Minicard

        self._solver = Minicard()
        self.doubted = frozenset(doubted)
        self.flows_added = 0
        self._top = 0
        self._switches: dict[int, int] = {}
        self._watched: list[Row] = []  # the rows about which some entry says something
        self._explaining_budget = CONFLICT_BUDGET
        self.gave_up = False

        game, counts = table.game, table.game.counts
        seats = range(len(game.players))
        self._codes = [self._row(3) for _ in seats]
        self._code_known = [self._variable() for _ in seats]
        self._mine = self._codes[game.me]
        self._open = self._row(counts.open)
        self._sizes = [counts.kept for _ in seats]
        self._hands = [self._row(counts.kept) for _ in seats]
        self._places = {place: self._row(1) for place in (*table.grid.action_squares, *table.slots)}
        self._asked = 0
        dealt = [*self._codes, self._open, *self._hands, *self._places.values()]
        for token in TOKENS:
            self._exactly([row + token for row in dealt], 1)

    # Building

    def _variable(self) -> int:
        self._top += 1
        return self._top

    def _row(self, size: int) -> Row:
        row = self._top
        self._top += len(TOKENS)
        self._exactly([row + token for token in TOKENS], size)
        return row

    def _exactly(self, variables: list[int], count: int) -> None:
        self._solver.add_atmost(variables, count)
        if count == 1:
            self._solver.add_clause(variables)
        elif count:
            self._solver.add_atmost([-variable for variable in variables], len(variables) - count)

    def _switch(self, number: int) -> int:
        if number not in self._switches:
            self._switches[number] = self._variable()
        return self._switches[number]

    def add(self, number: int, flow: Flow) -> None:
        self.flows_added += 1
        match flow:
            case Holds():
                rows = {"code": self._codes[flow.player], "hand": self._hands[flow.player], "open": self._open}
                self._show(number, rows[flow.holder], flow.tokens)
                if flow.holder == "code":
                    self._solver.add_clause([-self._switch(number), self._code_known[flow.player]])
            case Look():
                self._show(number, self._places[flow.place], [flow.token])
            case Pick():
                self._enter_hand(number, flow.player, self._places.pop(flow.square), flow.token)
            case Give():
                self._asked = self._leave_hand(flow.player)
                if flow.among is not None:
                    self._watched.append(self._asked)
                    unless = [-self._switch(number), *([-self._code_known[flow.player]] if flow.overheard else [])]
                    for token in set(TOKENS) - flow.among:
                        self._solver.add_clause([*unless, -(self._asked + token)])
            case Shift():
                self._places[flow.square] = self._exchange(number, self._asked, flow.slot, flow.options)
            case Trade():
                given = self._leave_hand(flow.player)
                if flow.gave:
                    self._show(number, given, [flow.gave])
                self._enter_hand(number, flow.player, self._exchange(number, given, flow.place, flow.options), flow.got)

    def _show(self, number: int, row: Row, tokens: Iterable[int]) -> None:
        self._watched.append(row)
        for token in tokens:
            self._solver.add_clause([-self._switch(number), row + token])

    def _join(self, whole: Row, rest: Row, single: Row) -> None:
        add = self._solver.add_clause
        for t in TOKENS:
            add([-(rest + t), whole + t])
            add([-(single + t), whole + t])
            add([-(whole + t), rest + t, single + t])
            add([-(rest + t), -(single + t)])

    def _enter_hand(self, number: int, player: int, single: Row, token: int | None) -> None:
        if token:
            self._show(number, single, [token])
        self._sizes[player] += 1
        if self._sizes[player] == 1:
            self._hands[player] = single
            return
        before, self._hands[player] = self._hands[player], self._row(self._sizes[player])
        self._join(self._hands[player], before, single)

    def _leave_hand(self, player: int) -> Row:
        self._sizes[player] -= 1
        before = self._hands[player]
        if not self._sizes[player]:
            return before
        single, self._hands[player] = self._row(1), self._row(self._sizes[player])
        self._join(before, self._hands[player], single)
        return single

    def _exchange(self, number: int, laid: Row, place: str | None, options: tuple[str, ...]) -> Row:
        """Lays a token in a place, or in any one of the options, and returns the token that lay there."""
        if place is not None and number not in self.doubted:
            taken, self._places[place] = self._places[place], laid
            return taken
        add = self._solver.add_clause
        taken = self._row(1)
        choices = {option: self._variable() for option in options}
        self._exactly(list(choices.values()), 1)
        if place is not None:
            add([-self._switch(number), choices[place]])
        for option, chosen in choices.items():
            before, after = self._places[option], self._row(1)
            self._places[option] = after
            for t in TOKENS:
                for condition, one, other in (
                    (-chosen, before, taken),
                    (-chosen, laid, after),
                    (chosen, before, after),
                ):
                    add([condition, -(one + t), other + t])
                    add([condition, one + t, -(other + t)])
        return taken

    # Asking

    def _on(self, numbers: Collection[int]) -> list[int]:
        return [switch for number, switch in self._switches.items() if number in numbers]

    def _witnesses(self, assumed: list[int], among: CodeSet, budget: int) -> Iterator[tuple[CodeSet, list[int]]]:
        """Yields the codes of `among` that have a history, in batches, each with one history if it was found."""
        while among:
            code = among.first()
            self._solver.conf_budget(budget)
            found = self._solver.solve_limited(assumptions=[*assumed, *(self._mine + token for token in code)])
            if found is None:
                yield among, []
                return
            if found:
                model: list[int] = self._solver.get_model()
                # Tokens about which nothing was said can trade roles, so any three of them make a possible code.
                batch = among & avoiding(self._spoken_of(model) - set(code))
                among -= batch
                yield batch, model
            else:
                core = set(self._solver.get_core() or ())
                among -= holding_all(token for token in code if self._mine + token in core)

    def _spoken_of(self, model: list[int]) -> set[int]:
        return {literal - row for row in self._watched for literal in model[row : row + 30] if literal > 0}

    def possible(self, numbers: Collection[int], among: CodeSet) -> CodeSet:
        """The codes of `among` that some history allows, believing only these entries."""
        found = NONE
        for batch, model in self._witnesses(self._on(numbers), among, CONFLICT_BUDGET):
            found |= batch
            self.gave_up |= not model
        return found

    def any_possible(self, numbers: Collection[int], among: CodeSet) -> bool:
        witness = next(self._witnesses(self._on(numbers), among, self._explaining_budget), None)
        if witness is not None and not witness[1]:
            # An explanation takes dozens of searches, and one hard one means that more will follow.
            self._explaining_budget = CONFLICT_BUDGET // 20
        return witness is not None

    def candidates(self, numbers: Collection[int], codes: CodeSet, bounds: dict[str, set[int]]) -> dict[str, set[int]]:
        """What each face-down token can be, within `bounds`, given that my code is one of `codes`."""
        assumed = self._on(numbers)
        found: dict[str, set[int]] = {place: set() for place in self._places}
        for place, row in self._places.items():
            for token in sorted(bounds[place]):
                if token in found[place]:
                    continue
                witness = next(self._witnesses([*assumed, row + token], codes - holding(token), CONFLICT_BUDGET), None)
                if witness is not None:
                    found[place].add(token)
                    self._harvest(witness[1], codes, found)
        return found

    def _harvest(self, model: list[int], codes: CodeSet, found: dict[str, set[int]]) -> None:
        """Adds all that one history proves, which saves most of the searches."""
        if not model:
            return
        spoken_of = self._spoken_of(model)
        unspoken = codes & avoiding(spoken_of)
        loose = {token for token in TOKENS if token not in spoken_of and unspoken - holding(token)}
        for place, row in self._places.items():
            token = max(model[row : row + 30]) - row
            found[place] |= {token} if token in spoken_of else loose
