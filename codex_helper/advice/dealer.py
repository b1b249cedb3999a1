"""Stands in for the cardboard: holds a game's secrets, and tells each seat only what it would see."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from ..game import entries as e
from ..game.box import Box
from ..game.dice import Dice
from ..game.errors import Illegal
from ..game.grid import SLOTS, Grid
from ..game.players import COUNTS_FOR, Game
from ..game.questions import TOKENS, guess_is_right, true_answer
from ..game.setup import random_grid
from ..game.table import Table
from ..notes.position import Position
from .players import Player


class Dealer:
    def __init__(self, players: tuple[str, ...], box: Box, grid: Grid, pile: Sequence[int]) -> None:
        """Deals from the top of `pile`. Saved practice games rely on the order in which it does."""
        counts, seats = COUNTS_FOR[len(players)], range(len(players))
        self.pile = tuple(pile)
        top = iter(pile)
        self.codes = [tuple(sorted(islice(top, 3))) for _ in seats]
        hands = [tuple(sorted(islice(top, counts.kept))) for _ in seats]
        self.places = {place: next(top) for place in (*grid.action_squares, *SLOTS[: counts.board])}
        open_tokens = tuple(sorted(top))
        self.unseen: list[list[int]] = [[] for _ in seats]  # for each seat, what left other hands out of its sight
        self._asked = 0
        self.positions = [
            Position(
                Game(players, seat, box),
                [
                    *(e.Code(self.codes[other], other) for other in seats if other != seat),
                    e.Hand(hands[seat]),
                    *([e.Open(open_tokens)] if open_tokens else []),
                    e.Layout(grid),
                ],
            )
            for seat in seats
        ]

    @classmethod
    def shuffled(cls, players: tuple[str, ...], box: Box, dice: Dice) -> "Dealer":
        return cls(players, box, random_grid(len(players), box, dice), dice.shuffled(TOKENS))

    @property
    def table(self) -> Table:
        table = self.positions[0].table
        assert table is not None
        return table

    def waiting_for(self, passed: bool = False) -> int:
        """The seat that has to decide. `passed` says that the current player declined what was optional."""
        table = self.table
        return table.next_player if passed and not table.due and not table.unprepared() else table.deciding

    def play_on(self, players: Mapping[int, Player], passed: bool = False, limit: int = 2000) -> None:
        """Lets these seats play until the game is over or another seat has to decide."""
        for _ in range(limit):
            seat = self.waiting_for(passed)
            if self.table.winner is not None or seat not in players:
                return
            line = players[seat].decide(self.positions[seat])
            passed = line is None
            if line is not None:
                self.play(seat, line)

    def play(self, seat: int, line: e.Entry) -> None:
        """Plays a seat's own line, filling in what it could not know. Raises Illegal, changing nothing."""
        line = self._filled_in(seat, line)
        self.positions[seat].check(line)
        match line:
            case e.Ask():
                self._asked = line.token
            case e.Put(slot=str(slot)):
                self.places[line.square], self.places[slot] = self.places[slot], self._asked
            case e.Swap(place=str(place)):
                self.places[place] = line.gave
        for other, position in enumerate(self.positions):
            position.push(line if other == seat else self._as_seen_by(other, seat, line))
        if isinstance(line, e.Move) and line.square in self.places:
            self.positions[seat].push(e.Take(self.places.pop(line.square)))

    def _filled_in(self, seat: int, line: e.Entry) -> e.Entry:
        match line:
            case e.Ask():
                alike = self.table.game.box.alike(line.kind, line.token) or ()
                return replace(line, answer=true_answer(self.codes[seat], alike, line.scope))
            case e.Guess():
                return replace(
                    line, answer="yes" if guess_is_right(self.codes[seat], line.scope, line.tokens) else "no"
                )
            case e.Peek():
                return replace(line, token=self.places.get(line.place or ""))
            case e.Swap():
                return replace(line, got=self.places.get(line.place or ""))
            case e.Start() | e.Move() if line.player == seat:
                return line
            case e.Put(slot=str()) | e.Refresh() if self.table.owing in (seat, None):
                return line
        raise Illegal("practice-dealer-does-that")

    def _as_seen_by(self, other: int, seat: int, line: e.Entry) -> e.Entry:
        match line:
            case e.Ask() if line.player == other:
                return e.Answer(seat, line.token, line.kind, line.scope)
            case e.Ask():
                self.unseen[other].append(line.token)
                return e.Heard(seat, line.kind, line.scope, line.answer)
            case e.Swap():
                self.unseen[other].append(line.gave)
                return e.TheirSwap(seat, line.place)
            case e.Peek():
                return e.TheirPeek(seat, line.place)
            case e.Guess():
                return e.TheirGuess(seat, line.scope, line.tokens)
        return line

    def replay(self, me: int, entries: Iterable[e.Entry], unseen: Iterable[int]) -> None:
        """Catches up with one seat's log. It needs no strategy, so a saved game outlives the players that made it."""
        secrets = iter(unseen)
        for index, entry in enumerate(entries):
            if index >= len(self.positions[me].entries):  # else it was dealt, or came with a move
                self.play(*self._as_played(me, entry, secrets))
            if self.positions[me].entries[index] != entry:
                raise Illegal("practice-dealer-does-that")

    def _as_played(self, me: int, entry: e.Entry, secrets: Iterator[int]) -> tuple[int, e.Entry]:
        match entry:
            case e.Answer():
                return entry.player, e.Ask(me, entry.token, entry.kind, entry.scope, None)
            case e.Heard(scope=str(scope)) if question := self.table.question():
                return entry.player, e.Ask(question[0], next(secrets, 1), entry.kind, scope, None)
            case e.TheirSwap():
                return entry.player, e.Swap(next(secrets, 1), None, entry.place)
            case e.TheirPeek():
                return entry.player, e.Peek(None, entry.place)
            case e.TheirGuess():
                return entry.player, e.Guess(entry.scope, entry.tokens, None)
            case e.Start() | e.Move():
                return entry.player, entry
        owing = self.table.owing
        return me if owing is None else owing, entry
