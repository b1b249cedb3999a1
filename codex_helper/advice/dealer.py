"""The dealer, who replaces the physical game: it holds the secrets, and fills in what a player's line leaves open."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from ..game import entries as e
from ..game.actions import legal_actions
from ..game.box import Box
from ..game.dice import Dice
from ..game.errors import Illegal
from ..game.grid import SLOTS, Grid
from ..game.questions import TOKENS, true_answer, true_verdict
from ..game.seating import COUNTS_FOR, Game
from ..game.setup import random_grid
from ..game.sight import as_seen_by
from ..game.table import Table
from ..notes.knowledge import Knowledge
from .strategies import Strategy


class Dealer:
    """A whole dealt game: every code and face-down token, and each seat's Knowledge."""

    def __init__(self, players: tuple[str, ...], box: Box, grid: Grid, pile: Sequence[int]) -> None:
        """Deal from the top of `pile`. Saved practice games rely on the order of dealing."""
        counts, seats = COUNTS_FOR[len(players)], range(len(players))
        self.pile = tuple(pile)
        top = iter(pile)
        self.codes = [tuple(sorted(islice(top, 3))) for _ in seats]
        hands = [tuple(sorted(islice(top, counts.kept))) for _ in seats]
        self.places = {place: next(top) for place in (*grid.action_squares, *SLOTS[: counts.board])}
        open_tokens = tuple(sorted(top))
        self.unseen: list[list[int]] = [[] for _ in seats]  # for each seat, what left other hands out of its sight
        self._asked = 0
        self.seats = [
            Knowledge(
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
        """Return the table as seat 0 sees it."""
        table = self.seats[0].table
        assert table is not None
        return table

    def waiting_for(self, passed: bool = False) -> int | None:
        """Return the seat that has to decide, or None when the game is over.

        `passed` says that the current player declined what was optional.
        """
        actions = legal_actions(self.table)
        if actions.stage == "over":
            return None
        return actions.mover if passed and actions.stage == "play" else actions.deciding

    def play_on(self, players: Mapping[int, Strategy], passed: bool = False, limit: int = 2000) -> None:
        """Let these computer players play until the game is over, another seat has to decide, or `limit` is reached."""
        for _ in range(limit):
            seat = self.waiting_for(passed)
            if seat is None or seat not in players:
                return
            line = players[seat].decide(self.seats[seat])
            passed = line is None
            if line is not None:
                self.play(seat, line)

    def play(self, seat: int, line: e.Entry) -> None:
        """Play a seat's own line, filling in what it could not know, and give every seat its share.

        An illegal line raises Illegal and changes nothing.
        """
        line = self._filled_in(seat, line)
        self.seats[seat].check(line)
        match line:
            case e.Ask(token=int(token)):
                self._asked = token
            case e.Put(slot=str(slot)):
                self.places[line.square], self.places[slot] = self.places[slot], self._asked
            case e.Swap(gave=int(gave), place=str(place)):
                self.places[place] = gave
        for other, knowledge in enumerate(self.seats):
            if share := as_seen_by(other, seat, line):
                knowledge.push(e.unnoted(share))
                if isinstance(share, e.Heard | e.TheirSwap):
                    self.unseen[other].append(line.seen[0])
        if isinstance(line, e.Move) and line.square in self.places:
            self.seats[seat].push(e.Take(self.places.pop(line.square)))

    def _filled_in(self, seat: int, line: e.Entry) -> e.Entry:
        """Return the line with its true answer or token, or raise Illegal if it is not this seat's to play."""
        match line:
            case e.Entry(forced=True):
                pass
            case e.Ask() if line.token and line.scope:
                alike = self.table.game.box.alike(line.kind, line.token) or ()
                return replace(line, answer=true_answer(self.codes[seat], alike, line.scope))
            case e.Guess():
                return replace(line, answer=true_verdict(self.codes[seat], line.scope, line.tokens))
            case e.Peek(place=str(place)):
                return replace(line, token=self.places.get(place))
            case e.Swap(gave=int(), place=str(place)):
                return replace(line, got=self.places.get(place))
            case e.Peek() | e.Swap():
                raise Illegal("rule-needs-place", places=self.table.places)
            case e.Start() | e.Move(untaken=False) if line.player == seat:
                return line
            case e.Put(slot=str()) | e.Refresh() if self._owing in (seat, None):
                return line
        raise Illegal("practice-dealer-does-that")

    @property
    def _owing(self) -> int | None:
        return legal_actions(self.table).player if self.table.owed else None

    def replay(self, me: int, entries: Iterable[e.Entry], unseen: Iterable[int]) -> None:
        """Replay a game from seat `me`'s log, and the `unseen` tokens that left other hands out of its sight.

        This needs no strategy, so a saved game outlives the computer players that made it.
        """
        secrets = iter(unseen)
        for index, entry in enumerate(entries):
            if index >= len(self.seats[me].entries):  # else it was dealt, or came with a move
                self.play(*self._as_played(me, entry, secrets))
            if self.seats[me].entries[index] != entry:
                raise Illegal("practice-dealer-does-that")

    def _as_played(self, me: int, entry: e.Entry, secrets: Iterator[int]) -> tuple[int, e.Entry]:
        """Return who played an entry of `me`'s log, and the line as they played it."""
        if not isinstance(entry, e.Answer | e.Heard | e.TheirSwap | e.TheirPeek | e.TheirGuess | e.Start | e.Move):
            return me if self._owing is None else self._owing, entry
        question = self.table.question()
        own = as_seen_by(entry.player, me, entry, question and question[0]) or entry
        if isinstance(own, e.Swap):
            own = replace(own, gave=next(secrets, 1))
        elif isinstance(own, e.Ask) and own.token is None:
            own = replace(own, token=next(secrets, 1))
        return entry.player, own
