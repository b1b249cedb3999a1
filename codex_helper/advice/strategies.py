"""Computer players. Each is handed only its own seat's Knowledge, so none can cheat."""

from collections.abc import Callable
from typing import Protocol

from ..game import entries as e
from ..game.actions import Actions
from ..game.dice import Dice
from ..game.grid import Chip, answerer_on, kinds_on
from ..game.questions import KINDS, SCOPES, Kind
from ..game.table import Table
from ..notes.codes import EVERY, CodeSet, avoiding, holding
from ..notes.knowledge import Knowledge
from .hints import hint
from .odds import Question, answer_shares, bits_of
from .tuning import TUNING, Tuning


class Strategy(Protocol):
    def decide(self, knowledge: Knowledge) -> e.Entry | None:
        """Return the next line to play, in the form that `hint` gives it, or None to decline what is optional."""


class Coached:
    """A player who always follows the hint."""

    def __init__(self, tuning: Tuning = TUNING) -> None:
        self._tuning = tuning

    def decide(self, knowledge: Knowledge) -> e.Entry | None:
        return hint(knowledge, tuning=self._tuning).line


def _as_columns(codes: CodeSet) -> CodeSet:
    """Widen these codes to all that a paper sheet, with its three columns of numbers, would still allow."""
    columns = EVERY
    for position, tokens in codes.columns().items():
        columns &= CodeSet(sum(holding(token, position).bits for token in tokens))
    return columns


class PencilPlayer:
    """A careful player with a paper sheet: the baseline that docs/figures.md describes."""

    TRY_WHOLE_CODES = 12

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._read = 0
        self._columns = EVERY
        self._answers: list[CodeSet] = []
        self._asked: set[tuple[frozenset[int] | None, str | None]] = set()

    def codes(self, knowledge: Knowledge) -> CodeSet:
        """Bring the sheet up to date with the log, and return the codes that this player thinks possible."""
        settled, known_answers = self._columns, len(self._answers)
        for entry in knowledge.entries[self._read :]:
            if entry.seen:
                self._columns &= avoiding(entry.seen)
            if isinstance(entry, e.Ask | e.Guess):
                self._answers.append(knowledge.quick.allowed_by(entry))
            if isinstance(entry, e.Ask) and entry.token:
                self._asked.add((knowledge.game.box.alike(entry.kind, entry.token), entry.scope))
        self._read = len(knowledge.entries)
        if self._columns != settled or len(self._answers) > known_answers:
            self._go_over_answers()
        codes = self._columns
        if len(codes) <= self.TRY_WHOLE_CODES:
            for answer in self._answers:
                codes &= answer
            self._columns = _as_columns(codes)
        return codes

    def _go_over_answers(self) -> None:
        """Apply the answers to the columns again and again, until none strikes another number."""
        while True:
            before = self._columns
            for answer in self._answers:
                self._columns = _as_columns(self._columns & answer)
            if self._columns == before:
                return

    def choose(self, options: list[tuple[float, e.Entry]]) -> e.Entry:
        """Pick one of these questions, or moves towards them, each rated in bits. This player picks at random."""
        return self._dice.pick(options)[1]

    def decide(self, knowledge: Knowledge) -> e.Entry | None:
        table, actions, me = knowledge.table, knowledge.actions, knowledge.game.me
        assert table is not None and actions is not None
        if actions.stage == "start":
            return e.Start(me, self._dice.pick(actions.squares))
        if actions.stage == "put":
            return e.Put(self._dice.pick(actions.places), self._dice.pick(actions.squares))
        if actions.stage == "refresh":
            return e.Refresh(tuple(chip for chip in _RESTORED_FIRST if chip in actions.chips)[:2])
        codes, traces = self.codes(knowledge), knowledge.traces()
        unseen = [place for place in actions.places if not traces.known(place)]
        if actions.stage == "swap":
            return self._swap(table, codes, unseen or list(actions.places))
        offer = actions.question
        if offer and offer.asker == me and (questions := self._open_questions(table, codes, offer.kinds)):
            return self.choose([(q.bits, e.Ask(offer.answerer, q.token, q.kind, q.scope, None)) for q in questions])
        if unseen and "peek" in actions.spy_chips(me):
            return e.Peek(None, self._dice.pick(unseen))
        if unseen and "swap" in actions.spy_chips(me):
            return self._swap(table, codes, unseen)
        if actions.mover != me:
            return None
        if len(codes) <= 2:
            return e.Guess("all", self._dice.pick(list(codes)), None)
        return self._move(table, actions, codes)

    def _open_questions(self, table: Table, codes: CodeSet, kinds: tuple[Kind, ...]) -> list[Question]:
        questions = []
        for token in table.hand or ():
            for kind in kinds:
                alike = table.game.box.alike(kind, token)
                for scope in SCOPES:
                    if alike and (alike, scope) not in self._asked:
                        shares = answer_shares(codes, alike, scope)
                        if max(shares) < 1:
                            questions.append(Question(bits_of(shares), token, kind, scope))
        return questions

    def _swap(self, table: Table, codes: CodeSet, places: list[str]) -> e.Swap:
        useful = [question.token for question in self._open_questions(table, codes, KINDS)]
        return e.Swap(min(table.hand or (), key=useful.count), None, self._dice.pick(places))

    def _move(self, table: Table, actions: Actions, codes: CodeSet) -> e.Entry:
        me = table.game.me
        moves = {square: e.Move(me, square, chip) for square, chip in actions.moves.items()}
        questions = self._open_questions(table, codes, KINDS)
        for chips in ((None,), ("straight", "diagonal"), ("jump",)):
            squares = [square for square, move in moves.items() if move.chip in chips]
            asking: list[tuple[float, e.Entry]] = []
            for square in squares:
                tile = table.grid[square]
                bits = [question.bits for question in questions if question.kind in kinds_on(tile)]
                if bits and square not in table.tokens and answerer_on(tile, me) is not None:
                    asking.append((max(bits), moves[square]))
            if asking:
                return self.choose(asking)
            if tokens := [square for square in squares if square in table.tokens]:
                return moves[self._dice.pick(tokens)]
        free = [square for square, move in moves.items() if move.chip is None]
        return moves[self._dice.pick([square for square in free if square in table.grid.action_squares] or free)]


class OneStep(PencilPlayer):
    """A player who moves like `PencilPlayer`, but keeps exact quick notes and picks the most informative question."""

    def codes(self, knowledge: Knowledge) -> CodeSet:
        return knowledge.quick.possible

    def choose(self, options: list[tuple[float, e.Entry]]) -> e.Entry:
        return max(options, key=lambda option: option[0])[1]


STRATEGIES: dict[str, Callable[[Dice], Strategy]] = {
    "pencil": PencilPlayer,
    "one-step": OneStep,
    "hint": lambda _: Coached(),
}
_RESTORED_FIRST: tuple[Chip, ...] = ("peek", "swap", "jump", "straight")
LEVELS = {"easy": "pencil", "normal": "one-step", "hard": "hint"}
