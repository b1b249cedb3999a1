"""Follows the face-down tokens exactly, as a SAT problem whose solutions are the possible histories.

A single token is a row of 30 variables of which one is true, and a hand or code a row of which several are. What
an entry shows hangs on that entry's switch, so one solver serves every prefix and subset of the log.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cache

from ..game.flows import Holds
from ..game.questions import TOKENS
from ..game.refereed import Flows
from ..game.table import Table
from .budget import Budget
from .codes import NONE, CodeSet, avoiding, holding, holding_all
from .tracker import Tracker

TokenVariables = int  # the variable for token t is row + t

# What each step costs of the budget.
_PER_CLAUSE, _PER_PROPAGATION, _PER_CONFLICT, _PER_VARIABLE, _PER_SEARCH = 0.8, 0.07, 12, 0.05, 60
_CONFLICTS_AT_A_TIME = 500


@cache
def solver_installed() -> bool:
    try:
        import pysat.solvers  # noqa: F401
    except ImportError:
        return False
    return True


class Histories(Tracker[TokenVariables]):
    """A SAT solver that holds the deal and the flows added so far. A piece is a row of variables."""

    def __init__(self, table: Table, doubted: Collection[int] = ()) -> None:
        """Start from the deal. Switching off a `doubted` entry also forgets its place, which costs many clauses."""
        from pysat.solvers import Minicard

        self._solver = Minicard()
        self.doubted = frozenset(doubted)
        self.conflicts = 0  # how hard the searches have been so far
        self._flows_added = self._clauses = self._top = self._number = 0
        self._work = 0.0
        self._switches: dict[int, int] = {}
        self._watched: list[tuple[int, TokenVariables]] = []  # the rows about which an entry says something

        game, counts = table.game, table.game.counts
        seats = range(len(game.players))
        self._codes = [self._row(3) for _ in seats]
        self._code_known = [self._variable() for _ in seats]
        self._mine = self._codes[game.me]
        self._open = self._row(counts.open)
        self._sizes = [counts.kept for _ in seats]
        self._hands = [self._row(counts.kept) for _ in seats]
        self.places = {place: self._row(1) for place in (*table.grid.action_squares, *table.slots)}
        self.asked = 0
        dealt = [*self._codes, self._open, *self._hands, *self.places.values()]
        for token in TOKENS:
            self._exactly([row + token for row in dealt], 1)

    def catch_up(self, flows: Flows, budget: Budget, last: int | None = None) -> bool:
        """Add the new flows, up to entry `last` if given, and return False if the budget ran out first.

        Flows that are left out only make the solver allow more.
        """
        for number, flow in flows[self._flows_added :]:
            if last is not None and number > last:
                break
            if not budget.allows(20 + self._clauses * _PER_CLAUSE):
                return False
            self._number, self._clauses = number, 0
            self._flows_added += 1
            self.add(flow)
        return True

    # Building

    def _variable(self) -> int:
        self._top += 1
        return self._top

    def _row(self, size: int) -> TokenVariables:
        """Make a row of variables for a set of exactly `size` tokens."""
        row = self._top
        self._top += len(TOKENS)
        self._exactly([row + token for token in TOKENS], size)
        return row

    def _exactly(self, variables: list[int], count: int) -> None:
        self._clauses += 20
        self._solver.add_atmost(variables, count)
        if count == 1:
            self._solver.add_clause(variables)
        elif count:
            self._solver.add_atmost([-variable for variable in variables], len(variables) - count)

    def _switch(self) -> int:
        """Return the variable that is true when the entry now being added is believed."""
        if self._number not in self._switches:
            self._switches[self._number] = self._variable()
        return self._switches[self._number]

    def _hold(self, flow: Holds) -> None:
        if not flow.tokens:
            return
        rows = {"code": self._codes[flow.player], "hand": self._hands[flow.player], "open": self._open}
        self._state(rows[flow.holder], flow.tokens)
        if flow.holder == "code":
            self._solver.add_clause([-self._switch(), self._code_known[flow.player]])

    def _show(self, piece: TokenVariables, token: int) -> TokenVariables:
        self._state(piece, [token])
        return piece

    def _state(self, row: TokenVariables, tokens: Iterable[int]) -> None:
        """Require the row to hold these tokens whenever the present entry's switch is on."""
        self._watched.append((self._number, row))
        for token in tokens:
            self._solver.add_clause([-self._switch(), row + token])

    def _join(self, whole: TokenVariables, rest: TokenVariables, single: TokenVariables) -> None:
        """Require `whole` to be the disjoint union of `rest` and `single`."""
        add = self._solver.add_clause
        self._clauses += 4 * len(TOKENS)
        for t in TOKENS:
            add([-(rest + t), whole + t])
            add([-(single + t), whole + t])
            add([-(whole + t), rest + t, single + t])
            add([-(rest + t), -(single + t)])

    def _enter_hand(self, player: int, piece: TokenVariables) -> None:
        self._sizes[player] += 1
        if self._sizes[player] == 1:
            self._hands[player] = piece
            return
        before, self._hands[player] = self._hands[player], self._row(self._sizes[player])
        self._join(self._hands[player], before, piece)

    def _leave_hand(self, player: int, among: frozenset[int] | None, overheard: bool) -> TokenVariables:
        self._sizes[player] -= 1
        piece = before = self._hands[player]
        if self._sizes[player]:
            piece, self._hands[player] = self._row(1), self._row(self._sizes[player])
            self._join(before, self._hands[player], piece)
        if among is not None:
            self._watched.append((self._number, piece))
            self._clauses += len(TOKENS)
            unless = [-self._switch(), *([-self._code_known[player]] if overheard else [])]
            for token in TOKENS:
                if token not in among:
                    self._solver.add_clause([*unless, -(piece + token)])
        return piece

    def _exchange(self, laid: TokenVariables, place: str | None, options: tuple[str, ...]) -> TokenVariables:
        if place is not None and self._number in self.doubted:
            return self._exchange_anywhere(laid, options, place)
        return super()._exchange(laid, place, options)

    def _exchange_anywhere(
        self, laid: TokenVariables, options: tuple[str, ...], said: str | None = None
    ) -> TokenVariables:
        """Let the solver choose the place. It must be the one that was `said` while the entry's switch is on."""
        add = self._solver.add_clause
        taken = self._row(1)
        choices = {option: self._variable() for option in options}
        self._exactly(list(choices.values()), 1)
        if said is not None:
            add([-self._switch(), choices[said]])
        self._clauses += 6 * len(TOKENS) * len(options)
        for option, chosen in choices.items():
            before, after = self.places[option], self._row(1)
            self.places[option] = after
            for unless, one, other in ((-chosen, before, taken), (-chosen, laid, after), (chosen, before, after)):
                for t in TOKENS:
                    add([unless, -(one + t), other + t])
                    add([unless, one + t, -(other + t)])
        return taken

    # Asking

    def _solve(self, assumed: list[int], budget: Budget) -> bool | None:
        """Say whether there is a history under these assumptions, or return None if the budget runs out."""
        while budget.allows(_PER_SEARCH + self._top * _PER_VARIABLE):
            self._solver.conf_budget(_CONFLICTS_AT_A_TIME)
            self._solver.prop_budget(int(budget.left / _PER_PROPAGATION) + 1)
            # Expecting an interrupt leaves Ctrl-C to Python, and lets other threads run.
            found: bool | None = self._solver.solve_limited(assumed, expect_interrupt=True)
            totals = self._solver.accum_stats()
            self.conflicts = totals["conflicts"]
            work = totals["propagations"] * _PER_PROPAGATION + self.conflicts * _PER_CONFLICT
            budget.spend(work - self._work)
            self._work = work
            if found is not None:
                return found
        return None

    def _witnesses(
        self, numbers: Collection[int], among: CodeSet, budget: Budget, also: Iterable[int] = ()
    ) -> Iterator[tuple[CodeSet, list[int], set[int]]]:
        """Yield the codes that have a history, in batches, each with one history and the tokens spoken of in it.

        When the budget runs out, all that is left comes as one batch without a history: it counts as possible.
        """
        assumed = [*(switch for number, switch in self._switches.items() if number in numbers), *also]
        rows = {row for number, row in self._watched if number in numbers}
        while among:
            code = among.first()
            found = self._solve([*assumed, *(self._mine + token for token in code)], budget)
            if found is None:
                yield among, [], set()
                return
            if found:
                model: list[int] = self._solver.get_model()
                budget.spend(2 * len(rows))
                spoken_of = {literal - row for row in rows for literal in model[row : row + 30] if literal > 0}
                # Tokens about which nothing was said can trade roles, so any three of them make a possible code.
                batch = among & avoiding(spoken_of)
                among -= batch
                yield batch, model, spoken_of
            else:
                # The core names the tokens to blame, so every code that holds them all fails too.
                core = set(self._solver.get_core() or ())
                among -= holding_all(token for token in code if self._mine + token in core)

    def possible(self, numbers: Collection[int], among: CodeSet, budget: Budget) -> CodeSet:
        """Return the codes of `among` that some history allows, believing only the entries in `numbers`."""
        found = NONE
        for batch, _, _ in self._witnesses(numbers, among, budget):
            found |= batch
        return found

    def any_possible(self, numbers: Collection[int], among: CodeSet, budget: Budget) -> bool:
        return next(self._witnesses(numbers, among, budget), None) is not None

    def candidates(
        self, numbers: Collection[int], codes: CodeSet, bounds: dict[str, set[int]], budget: Budget
    ) -> dict[str, set[int]]:
        """Return what each face-down token can be, within `bounds`, given that my code is one of `codes`."""
        found: dict[str, set[int]] = {place: set() for place in self.places}
        for place, row in self.places.items():
            for token in sorted(bounds[place]):
                if token in found[place]:
                    continue
                if not budget.allows():
                    found[place].add(token)
                elif witness := next(self._witnesses(numbers, codes - holding(token), budget, [row + token]), None):
                    found[place].add(token)
                    self._harvest(*witness[1:], codes, found)
        return found

    def _harvest(self, model: list[int], spoken_of: set[int], codes: CodeSet, found: dict[str, set[int]]) -> None:
        """Add to `found` every candidate that this one history proves, which saves most of the searches."""
        if not model:
            return
        unspoken = codes & avoiding(spoken_of)
        loose = {token for token in TOKENS if token not in spoken_of and unspoken - holding(token)}
        for place, row in self.places.items():
            token = max(model[row : row + 30]) - row
            found[place] |= {token} if token in spoken_of else loose
