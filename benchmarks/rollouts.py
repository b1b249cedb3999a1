"""A challenger to the hint: it checks each move by playing it out in sampled worlds.

A world is a code and the face-down tokens, drawn by their chances. A play-out is this seat alone, moving greedily.
"""

from math import log2
from random import Random
from typing import NamedTuple

from codex_helper.advice.beliefs import beliefs
from codex_helper.advice.hints import hint
from codex_helper.advice.odds import Odds, answer_shares, bits_of
from codex_helper.game import entries as e
from codex_helper.game.grid import answerer_on, kinds_on, moves_from
from codex_helper.game.questions import SCOPES, true_answer
from codex_helper.notes.codes import CodeSet, answering, avoiding
from codex_helper.notes.position import Position

WORLDS = 24
TURNS = 4
CHIP_COST = 0.25  # bits
TOKEN_WORTH = 0.5


class World(NamedTuple):
    code: tuple[int, ...]
    tokens: dict[str, int]  # by square


class Rollouts:
    def __init__(self, margin: float) -> None:
        """Another move replaces the hint's if it leaves `margin` bits fewer, averaged over the turns played out."""
        self._margin = margin

    def decide(self, position: Position) -> e.Entry | None:
        line = hint(position).line
        if not isinstance(line, e.Move):
            return line
        worlds, solo = _worlds(position), _Solo(position)
        moves = position.table.moves(line.player)
        left = {square: sum(solo.bits_left(square, world) for world in worlds) / WORLDS for square in moves}
        best = min(left, key=left.__getitem__)
        return e.Move(line.player, best, moves[best]) if left[best] < left[line.square] - self._margin else line


def _worlds(position: Position) -> list[World]:
    chance, believed = Random(len(position.entries)), beliefs(position)
    odds = Odds(position.possible, position.game.box, believed.weights)
    codes, weights = zip(*odds.likeliest(len(position.possible)), strict=True)
    worlds = []
    for code in chance.choices(codes, weights, k=WORLDS):
        tokens: dict[str, int] = {}
        for square in sorted(position.table.tokens, key=lambda at: (len(believed.places[at]), at)):
            used = {*code, *tokens.values()}
            if free := {token: p for token, p in believed.places[square].items() if p and token not in used}:
                tokens[square] = chance.choices(list(free), list(free.values()))[0]
        worlds.append(World(code, tokens))
    return worlds


class _Solo:
    def __init__(self, position: Position) -> None:
        self._table, self._codes = position.table, position.possible
        self._me, self._box = position.game.me, position.game.box
        self._rated: dict[tuple[CodeSet, frozenset[int]], tuple[float, str]] = {}

    def bits_left(self, first: str, world: World) -> float:
        """What is still unknown after each turn, on average, when the first move is to this square."""
        table, codes, tokens, total, turns = self._table, self._codes, dict(world.tokens), 0.0, 0
        square, chips, hand = table.pawns[self._me], table.chips[self._me], list(table.hand)
        had_extra_turn = False
        while turns < TURNS:
            moves = moves_from(square, table.grid.width, chips)
            square = first or max(
                moves, key=lambda at: self._promise(at, codes, hand, tokens) - CHIP_COST * bool(moves[at])
            )
            first, chips = "", chips - {moves[square]}
            if square in tokens:
                hand.append(tokens.pop(square))
                codes &= avoiding(hand[-1:])
            elif table.grid[square] == "ex" and not had_extra_turn:
                had_extra_turn = True
                continue
            elif table.grid[square] == "re":
                chips = chips.union([chip for chip in ("jump", "straight", "diagonal") if chip not in chips][:2])
            elif question := self._question(square, codes, hand):
                _, scope, token, alike = question
                hand.remove(token)
                codes &= answering(alike, scope, true_answer(world.code, alike, scope))
            total, turns = total + log2(len(codes)), turns + 1
        return total / TURNS

    def _promise(self, square: str, codes: CodeSet, hand: list[int], tokens: dict[str, int]) -> float:
        if square in tokens:
            return TOKEN_WORTH
        question = self._question(square, codes, hand)
        return question[0] if question else 0.0

    def _question(self, square: str, codes: CodeSet, hand: list[int]) -> tuple | None:
        tile = self._table.grid[square]
        if answerer_on(tile, self._me) is None:
            return None
        asks = [(token, self._box.alike(kind, token)) for token in hand for kind in kinds_on(tile)]
        questions = [(*self._best_scope(codes, alike), token, alike) for token, alike in asks]
        return max((q for q in questions if q[0] > 0), key=lambda q: q[0], default=None)

    def _best_scope(self, codes: CodeSet, alike: frozenset[int]) -> tuple[float, str]:
        if (codes, alike) not in self._rated:
            self._rated[codes, alike] = max((bits_of(answer_shares(codes, alike, scope)), scope) for scope in SCOPES)
        return self._rated[codes, alike]
