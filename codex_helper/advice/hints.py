"""What to do now. A hint is a function of one seat's Position, which holds no secret."""

from itertools import combinations
from typing import Any, NamedTuple

from ..game import entries as e
from ..game.grid import CHIPS, answerer_on, knight_moves
from ..game.questions import KINDS
from ..game.table import Table
from ..notes.position import Position
from .beliefs import beliefs
from .odds import Odds, Question, bits_of
from .plans import Planner, Stand
from .rivals import survival
from .tuning import TUNING, Tuning


class Hint(NamedTuple):
    line: e.Entry | None
    reason: str
    details: dict[str, Any]


def _hint(line: e.Entry | None, reason: str, **details: Any) -> Hint:
    return Hint(line, reason, details)


def odds_of(position: Position) -> Odds:
    return Odds(position.possible, position.game.box, beliefs(position).weights)


def best_questions(odds: Odds, hand: tuple[int, ...]) -> list[Question]:
    """For each kind, the best question in this hand that can still tell something; the best of them first."""
    best = [max(odds.best_question(token, kind) for token in hand) for kind in KINDS] if hand else []
    return sorted((question for question in best if question.bits > 0), reverse=True)


def hint(position: Position, tuning: Tuning = TUNING) -> Hint:
    table, me = position.table, position.game.me
    if not position.possible:
        return _hint(None, "hint-no-code")
    if position.quick.winner is not None:
        return _hint(None, "hint-over")
    if table is None:
        return _in_quick_notes(position)
    if waiting := table.unprepared():
        if ("start", me) in waiting and waiting[0][0] == "start":
            return _Coach(position, table, tuning).start()
        return _hint(None, "hint-wait")
    if table.due:
        if table.owing != me:
            return _hint(None, "hint-wait")
        if table.due == "take":
            return _hint(e.Take(None), "hint-take")
        coach = _Coach(position, table, tuning)
        return {"swap": coach.swap_on_tile, "refresh": coach.refresh, "put": coach.put}[table.due]()
    may_add = table.current == me and not table.extra_turn and (table.may_ask or table.spy_chips())
    if may_add or table.next_player == me:
        coach = _Coach(position, table, tuning)
        if may_add and (advice := coach.ask() or coach.spy()):
            return advice
        if table.next_player == me:
            return coach.turn()
    return _hint(None, "hint-done" if table.current == me else "hint-wait")


def _in_quick_notes(position: Position) -> Hint:
    odds = odds_of(position)
    ((code, chance),) = odds.likeliest(1)
    if chance >= 0.5:
        return _hint(e.Guess("all", code, None), "hint-guess-code", chance=chance)
    if questions := best_questions(odds, position.quick.hand):
        return _ask(position.game.others[0], questions[0], odds)
    return _hint(None, "hint-get-token")


def _ask(answerer: int, question: Question, odds: Odds) -> Hint:
    line = e.Ask(answerer, question.token, question.kind, question.scope, None)
    left = sum(count * chance for _, count, chance in odds.outcomes(question))
    return _hint(line, "hint-ask", left=round(left), count=len(odds.codes))


class _Coach:
    """The decisions at a followed table."""

    def __init__(self, position: Position, table: Table, tuning: Tuning) -> None:
        self.position, self.table, self.tuning = position, table, tuning
        self.me = table.game.me
        believed = beliefs(position)
        self.odds = Odds(position.possible, table.game.box, believed.weights)
        self.planner = Planner(table, self.odds, believed.places, tuning)
        self.here = self.planner.here

    def _later(self, stand: Stand) -> float:
        return self.tuning.patience * self.planner.value(stand, self.tuning.turns_ahead - 1)

    def start(self) -> Hint:
        square = max(self.table.grid.action_squares, key=lambda at: self._later(self.here._replace(square=at)))
        return _hint(e.Start(self.me, square), "hint-start")

    def turn(self) -> Hint:
        move_value, gain, move = self._move()
        number_value, number_gain, number = self._guess_number()
        if number_value > move_value:
            gain, move = number_gain, number
        return self._guess_code(gain) or move

    def _move(self) -> tuple[float, float, Hint]:
        options = []
        for square, chip in self.table.moves(self.me).items():
            value, gain, deed = self.planner.landing(
                self.here, square, self.here.chips - {chip}, self.tuning.turns_ahead
            )
            options.append((value, gain, deed, square, chip))
        value, gain, deed, square, chip = max(options, key=lambda option: option[0])
        if deed == "extra":
            onward = self.here._replace(square=square)
            steps = knight_moves(square, self.table.grid.width)
            gain = max(self.planner.landing(onward, target, onward.chips, 1)[1] for target in steps)
        tile = self.table.grid[square]
        left = max(round(len(self.odds.codes) / 2**gain), 1)
        return value, gain, _hint(e.Move(self.me, square, chip), f"hint-move-{deed}", tile=tile, left=left)

    def _guess_number(self) -> tuple[float, float, Hint]:
        """A right number restores every chip, and either answer tells something."""
        tuning, named = self.tuning, self.table.confirmed[self.me]
        stand = self.here._replace(bits_left=max(self.odds.bits - 0.8, 0))
        if_wrong = self._later(stand) - tuning.missed_turn
        if_right = self._later(stand._replace(chips=frozenset(CHIPS)))
        value, chance, token, at = max(
            (bits_of((p, 1 - p)) + p * if_right + (1 - p) * if_wrong, p, token, at)
            for at, column in self.odds.numbers.items()
            for token, p in column.items()
            if token not in named
        )
        advice = _hint(e.Guess(at, (token,), None), "hint-guess-number", chance=chance)
        return value + tuning.guess_bonus, bits_of((chance, 1 - chance)) - (1 - chance) * tuning.pace, advice

    def _guess_code(self, gain: float) -> Hint | None:
        """Names the code if that wins more often than one more turn of `gain` bits, given the rivals."""
        survive, pace = survival(self.position, self.tuning), self.tuning.pace
        likeliest = self.odds.likeliest(6)
        code, chance = likeliest[0]
        if chance < 1:
            bits_if_wrong = (self.odds.bits - bits_of((chance, 1 - chance))) / (1 - chance)
            guessing_on = sum(p * survive ** (2 * misses) for misses, (_, p) in enumerate(likeliest))
            guess = max(guessing_on, chance + (1 - chance) * survive ** (2 + bits_if_wrong / pace))
            wait = survive * max(survive ** (max(self.odds.bits - gain, 0) / pace), min(guessing_on * 2**gain, 1))
            if guess < wait or chance < 0.1:
                return None
        reason = "hint-guess-code" if chance >= 0.45 else "hint-guess-now"
        return _hint(e.Guess("all", code, None), reason, chance=chance)

    def ask(self) -> Hint | None:
        if (offered := self.table.question()) is None:
            return None
        answerer, kinds = offered
        hand = self.here.hand
        best, choice = self._later(self.here) - self.tuning.ask_bonus, None
        for index, prospect in enumerate(hand):
            question = max(self.odds.best_question(prospect.token or 0, kind) for kind in kinds)
            after = self.here._replace(
                hand=hand[:index] + hand[index + 1 :],
                bits_left=self.odds.bits - question.bits,
                asked=(KINDS.index(question.kind),),
            )
            if question.bits > 0 and (value := question.bits + self._later(after)) > best:
                best, choice = value, question
        return _ask(answerer, choice, self.odds) if choice else None

    def spy(self) -> Hint | None:
        planner, chips = self.planner, self.table.spy_chips()
        need = planner.need(max(self.odds.bits - 1, 0))
        options: list[tuple[float, Hint]] = []
        if "peek" in chips:
            place = max(self.table.places, key=lambda at: planner.prospects[at].glimpse)
            gain = planner.prospects[place].glimpse
            advice = _hint(e.Peek(None, place), "hint-peek", share=1 - 2**-gain)
            options.append((gain - self.tuning.peek_above * need, advice))
        if "swap" in chips:
            value, advice = self._swap()
            options.append((value - self._later(self.here) - self.tuning.swap_above * need, advice))
        surplus, best = max(options, key=lambda option: option[0], default=(0.0, None))
        return best if surplus > 1e-6 else None

    def swap_on_tile(self) -> Hint:
        return self._swap()[1]

    def _swap(self) -> tuple[float, Hint]:
        planner, hand = self.planner, self.here.hand
        # The board first: a token on the grid can still be picked up.
        places = [*self.table.slots, *sorted(self.table.tokens)]
        places.sort(key=lambda at: -round(planner.appeal(planner.prospects[at]), 2))
        options = []
        for place in places[:3]:
            got = planner.prospects[place]
            for index, given in enumerate(hand):
                after = self.here._replace(hand=(*hand[:index], *hand[index + 1 :], got), taken=(place,))
                options.append((got.glimpse + self._later(after), given.token or 0, place))
        value, token, place = max(options, key=lambda option: option[0])
        reason = "hint-swap-new" if planner.prospects[place].glimpse > 0.02 else "hint-swap-better"
        return value, _hint(e.Swap(token, None, place), reason)

    def refresh(self) -> Hint:
        pairs = combinations(self.table.used_chips(self.me), 2)
        pair = max(pairs, key=lambda chips: self._later(self.here._replace(chips=self.here.chips.union(chips))))
        return _hint(e.Refresh(pair), "hint-refresh")

    def put(self) -> Hint:
        planner = self.planner
        slots = sorted(self.table.slots, key=lambda slot: planner.appeal(planner.prospects[slot]))
        unchanged = self._later(self.here)
        options = []
        for slot in (slots[0], slots[-1]):
            for square in self.table.free_squares():
                planner.on_grid[square] = planner.prospects[slot]
                mine = self._later(self.here) - unchanged
                del planner.on_grid[square]
                options.append((mine + self._hindrance(square), mine, slot, square))
        value, mine, slot, square = max(options, key=lambda option: option[0])
        reason = "hint-put-near" if mine > 0.01 else "hint-put-block" if value > mine else "hint-put-away"
        return _hint(e.Put(slot, square), reason)

    def _hindrance(self, square: str) -> float:
        """What a token on this square costs the rivals who can reach it."""
        table, total = self.table, 0.0
        for seat in table.game.others:
            if square in knight_moves(table.pawns[seat], table.grid.width):
                if not table.hand_sizes[seat]:
                    total -= self.tuning.feed_rival
                elif answerer_on(table.grid[square], seat) is not None:
                    total += self.tuning.block_rival
        return total / len(table.game.others)
