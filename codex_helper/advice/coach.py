"""The decisions at a followed table. Each option is rated in bits, so the review can weigh what was played too."""

from itertools import combinations
from operator import attrgetter
from typing import NamedTuple

from ..game import entries as e
from ..game.actions import legal_actions
from ..game.grid import CHIPS, Chip, answerer_on, knight_moves
from ..game.questions import KINDS, SCOPES
from ..game.table import Table
from ..notes.codes import CodeSet
from ..notes.knowledge import Knowledge
from .beliefs import beliefs
from .endgame import Endgame
from .odds import Odds, Question, bits_of
from .plans import Aim, Plan, Planner
from .reasons import Hint, Reason, asking
from .rivals import survival
from .tuning import TUNING, Tuning

_REASONS: dict[Aim, Reason] = {
    "ask": "move-ask",
    "take": "move-take",
    "refresh": "move-refresh",
    "extra": "move-extra",
    "swap": "move-swap",
    "onward": "move-onward",
}


class Option(NamedTuple):
    """A possible play, with its value in bits."""

    value: float
    hint: Hint
    gain: float = 0.0  # what this turn itself brings


_VALUE = attrgetter("value")
_TIE_BREAK = 0.01  # what the planner's view still counts for in the endgame


class Coach:
    """An adviser for my decisions at one moment of a followed game."""

    def __init__(
        self, knowledge: Knowledge, tuning: Tuning = TUNING, codes: CodeSet | None = None, table: Table | None = None
    ) -> None:
        """Prepare the odds and the searches. `codes` and `table`, if given, replace those of `knowledge`."""
        table = table or knowledge.table
        assert table is not None
        self.knowledge, self.table, self.actions, self.tuning = knowledge, table, legal_actions(table), tuning
        self.me = table.game.me
        codes = codes or knowledge.possible
        believed = beliefs(knowledge, codes)
        self.odds = Odds(codes, table.game.box, believed.weights)
        self.planner = Planner(table, self.odds, believed.places, tuning)
        self.here = self.planner.here
        self._endgame = None
        if 1 < len(codes) <= tuning.endgame and self.me in table.pawns:
            self._endgame = Endgame(table, self.odds, believed.places, survival(knowledge, tuning), tuning)

    def _later(self, plan: Plan) -> float:
        """Return what my later turns are worth now, if this turn leaves me at `plan`."""
        return self.tuning.patience * self.planner.value(plan, self.tuning.turns_ahead - 1)

    def start(self) -> Hint:
        """Advise which square to start on."""
        square = max(self.actions.squares, key=lambda at: self._later(self.here._replace(square=at)))
        return Hint(e.Start(self.me, square), "start")

    # A turn: move or guess

    def turn(self) -> Hint:
        """Advise how to begin my turn: with a move or a guess."""
        best = self.best_move()
        return self.guess_code(best) or best.hint

    def best_move(self) -> Option:
        """Return the best way to begin my turn, short of naming the whole code: a move, or a sure number."""
        moves = [self.move(square, chip) for square, chip in self.actions.moves.items()]
        return max([*moves, *self.sure_numbers()], key=_VALUE)

    def move(self, square: str, chip: Chip | None) -> Option:
        """Rate the move to this square with this chip."""
        chips = self.here.chips - {chip}
        value, gain, aim = self.planner.landing(self.here, square, chips, self.tuning.turns_ahead)
        if aim == "extra":
            onward, steps = self.here._replace(square=square), knight_moves(square, self.table.grid.width)
            gain = max(self.planner.landing(onward, target, chips, 1)[1] for target in steps)
        if self._endgame:
            chance = self._endgame.moving(square, chips, self.here.had_extra_turn)
            value = self._endgame.in_bits(chance) + _TIE_BREAK * value
        left = max(round(len(self.odds.codes) / 2**gain), 1)
        return Option(value, Hint(e.Move(self.me, square, chip), _REASONS[aim], 0, left, self.table.grid[square]), gain)

    def sure_numbers(self) -> list[Option]:
        """Return an option for naming each number that is certain and not yet confirmed; none in the endgame.

        The rulebook lets a single number be named only when it is sure. That restores every chip.
        """
        if self._endgame:  # its search has no such turn to weigh against the moves
            return []
        sure = [(at, min(column)) for at, column in self.odds.numbers.items() if len(column) == 1]
        return [
            Option(
                self._later(self.here._replace(chips=frozenset(CHIPS))),
                Hint(e.Guess(at, (token,), None), "guess-number", 1),
            )
            for at, token in sure
            if token not in self.table.confirmed[self.me]
        ]

    def guess_code(self, move: Option) -> Hint | None:
        """Advise naming the likeliest code if that wins more often than the best `move`, given the rivals."""
        likeliest = self.odds.likeliest(6)
        code, chance = likeliest[0]
        if self._endgame:
            if self._endgame.in_bits(self._endgame.guessing()) < move.value:
                return None
        elif chance < 0.1:
            return None
        elif chance < 1:
            gain = move.gain
            survive, pace = survival(self.knowledge, self.tuning), self.tuning.pace
            # Compare two chances to win. Each turn that I need is a round in which no rival may win, and a wrong guess
            # costs two. After a miss I can guess on down the list, or go back to gathering bits.
            bits_if_wrong = (self.odds.bits - bits_of((chance, 1 - chance))) / (1 - chance)
            guessing_on = sum(p * survive ** (2 * misses) for misses, (_, p) in enumerate(likeliest))
            guess = max(guessing_on, chance + (1 - chance) * survive ** (2 + bits_if_wrong / pace))
            wait = survive * max(survive ** (max(self.odds.bits - gain, 0) / pace), min(guessing_on * 2**gain, 1))
            if guess < wait:
                return None
        reason: Reason = "guess-sure" if chance == 1 else "guess-code" if chance >= 0.45 else "guess-now"
        return Hint(e.Guess("all", code, None), reason, chance)

    # After the move

    def ask(self) -> Option | None:
        """Return the best question, or None if I may not ask or had better keep my tokens."""
        if (offer := self.actions.question) is None:
            return None
        odds, hand = self.odds, self.table.hand or ()
        if self._endgame:
            questions = [
                odds.question(token, kind, scope) for token in hand for kind in offer.kinds for scope in SCOPES
            ]
        else:
            questions = [max(odds.best_question(token, kind) for kind in offer.kinds) for token in hand]
        best = max((self.question(question) for question in questions if question.bits > 0), key=_VALUE, default=None)
        return best if best and best.value > self.not_asking() - self.tuning.ask_bonus else None

    def not_asking(self) -> float:
        """Return the value of ending this turn without a question."""
        return self._endgame.in_bits(self._endgame.idling()) if self._endgame else self._later(self.here)

    def question(self, question: Question) -> Option:
        """Rate asking this question now."""
        assert self.actions.question is not None
        after = self.here._replace(
            hand=tuple(prospect for prospect in self.here.hand if prospect.token != question.token),
            bits_left=self.odds.bits - question.bits,
            asked=(KINDS.index(question.kind),),
        )
        advice = asking(self.actions.question.answerer, question, self.odds)
        if self._endgame:
            return Option(
                self._endgame.in_bits(self._endgame.asking(question)) + _TIE_BREAK * question.bits,
                advice,
                question.bits,
            )
        return Option(question.bits + self._later(after), advice, question.bits)

    def spy(self) -> Option | None:
        """Return the best use of a spy chip, valued by its gain over keeping the chip, or None if none gains."""
        planner, chips = self.planner, self.actions.spy_chips(self.me)
        need = planner.need(max(self.odds.bits - 1, 0))
        options = []
        if "peek" in chips:
            place = max(self.actions.places, key=lambda at: planner.prospects[at].glimpse)
            gain = planner.prospects[place].glimpse
            options.append(
                Option(gain - self.tuning.peek_above * need, Hint(e.Peek(None, place), "peek", 1 - 2**-gain), gain)
            )
        if "swap" in chips and self.here.hand:
            swap = self.swap()
            options.append(swap._replace(value=swap.value - self._later(self.here) - self.tuning.swap_above * need))
        best = max(options, key=_VALUE, default=None)
        return best if best and best.value > 1e-6 else None

    def swap(self) -> Option:
        """Return the best swap of a token in my hand with one of the three most appealing places."""
        planner = self.planner
        # The board first: a token on the grid can still be picked up.
        places = [*self.table.slots, *sorted(self.table.tokens)]
        places.sort(key=lambda at: -round(planner.appeal(planner.prospects[at]), 2))
        options = (self.swapping(token, place) for place in places[:3] for token in self.table.hand or ())
        return max(options, key=_VALUE, default=Option(0, Hint(None, "wait")))

    def swapping(self, token: int, place: str) -> Option:
        """Rate swapping this token for the one in that place."""
        got = self.planner.prospects[place]
        kept = (prospect for prospect in self.here.hand if prospect.token != token)
        value = got.glimpse + self._later(self.here._replace(hand=(*kept, got), taken=(place,)))
        return Option(
            value, Hint(e.Swap(token, None, place), "swap-new" if got.glimpse > 0.02 else "swap-better"), got.glimpse
        )

    def refresh(self) -> Hint:
        """Advise which two chips to restore."""
        pairs = combinations(self.actions.chips, 2)
        pair = max(pairs, key=lambda chips: self._later(self.here._replace(chips=self.here.chips.union(chips))))
        return Hint(e.Refresh(pair), "refresh")

    def put(self) -> Hint:
        """Advise putting the board's best token where it blocks no question of mine, a knight's move away if it can.

        This is a rule of thumb, because planning the put wins no more games.
        """
        table, planner = self.table, self.planner

        def worth(square: str) -> tuple[bool, bool]:
            return answerer_on(table.grid[square], self.me) is None, square in knight_moves(
                table.pawns[self.me], table.grid.width
            )

        slot = max(self.actions.places, key=lambda at: planner.appeal(planner.prospects[at]))
        square = max(self.actions.squares, key=worth)
        return Hint(e.Put(slot, square), "put-near" if worth(square)[1] else "put-away")
