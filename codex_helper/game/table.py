"""The public state of a followed game, as one seat sees it. `referee` moves it on; `actions` says what it allows."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from .grid import CHIPS, SLOTS, Chip, Grid, answerer_on, kinds_on, moves_from, usual_chip
from .questions import Kind
from .seating import Game

Owed = Literal["take", "swap", "refresh", "put"]


class Unprepared(NamedTuple):
    """A line that the first move still waits for."""

    verb: Literal["code", "hand", "open", "start"]
    player: int


@dataclass
class Table:
    """The pawns, chips, tokens and turn at one moment of a followed game."""

    game: Game
    grid: Grid
    tokens: frozenset[str]  # the squares with a face-down token
    chips: dict[int, frozenset[Chip]]  # the ready ones
    hand_sizes: dict[int, int]
    confirmed: dict[int, frozenset[int]]  # numbers guessed right, one at a time
    pawns: dict[int, str] = field(default_factory=dict)
    codes: dict[int, tuple[int, ...]] = field(default_factory=dict)
    hand: tuple[int, ...] | None = None
    unknown_in_hand: int = 0  # tokens that came into my hand in a placeholder
    hand_unsure: bool = False  # a token left it in a placeholder, so `hand` may list too many
    open: tuple[int, ...] | None = None
    missing: frozenset[int] = frozenset()  # who will miss their next turn
    winner: int | None = None

    current: int | None = None  # who played last
    owed: Owed | None = None
    answerer: int | None = None  # who owes the put
    may_ask: bool = False
    may_spy: bool = False
    extra_turn: bool = False
    ended_at_once: bool = False  # by the rulebook, this turn ended as soon as the pawn landed
    restored: frozenset[Chip] | None = None  # by a reactivate tile that left no choice

    @classmethod
    def laid_out(cls, game: Game, grid: Grid) -> "Table":
        seats = range(len(game.players))
        return cls(
            game,
            grid,
            tokens=frozenset(grid.action_squares),
            chips=dict.fromkeys(seats, frozenset(CHIPS)),
            hand_sizes=dict.fromkeys(seats, game.counts.kept),
            confirmed=dict.fromkeys(seats, frozenset()),
        )

    def copy(self) -> "Table":
        """Return a shallow copy, which is safe because the referee replaces a field's value and never mutates it."""
        twin = object.__new__(Table)
        twin.__dict__.update(self.__dict__)
        return twin

    @property
    def slots(self) -> tuple[str, ...]:
        return SLOTS[: self.game.counts.board]

    @property
    def places(self) -> tuple[str, ...]:
        """Return every square and slot that holds a face-down token."""
        return (*sorted(self.tokens), *self.slots)

    def unprepared(self) -> list[Unprepared]:
        """Return what must still be entered before the first move."""
        if self.current is not None:
            return []
        game = self.game
        return [
            *(Unprepared("code", seat) for seat in game.others if seat not in self.codes),
            *([Unprepared("hand", game.me)] if self.hand is None and game.me in self.hand_sizes else []),
            *([Unprepared("open", game.me)] if game.counts.open and self.open is None else []),
            *(Unprepared("start", seat) for seat in range(len(game.players)) if seat not in self.pawns),
        ]

    def next_turn(self) -> tuple[int, frozenset[int]]:
        """Return whose turn comes next, and the players who will then still have a turn to miss."""
        if self.current is None:
            return 0, self.missing
        seat, missing = self.current, self.missing
        if self.extra_turn:
            return seat, missing
        while (seat := (seat + 1) % len(self.game.players)) in missing:
            missing -= {seat}
        return seat, missing

    def with_turn_of(self, player: int) -> "Table":
        """Return the table as if that player were to move now, with nothing else due."""
        before = (player - 1) % len(self.game.players)
        settled = replace(self, owed=None, answerer=None, may_ask=False, may_spy=False, extra_turn=False)
        return replace(settled, current=before, missing=self.missing - {player})

    def used_chips(self, player: int) -> tuple[Chip, ...]:
        return tuple(chip for chip in CHIPS if chip not in self.chips[player])

    def usual_chip(self, player: int, square: str) -> Chip | None:
        return usual_chip(self.pawns[player], square, self.chips[player])

    def moves(self, player: int) -> dict[str, Chip | None]:
        return moves_from(self.pawns[player], self.grid.width, self.chips[player])

    def free_squares(self) -> list[str]:
        """Return the squares where a token may be put: those without a token and, if possible, without a pawn."""
        bare = [square for square in self.grid.squares if square not in self.tokens]
        return [square for square in bare if square not in self.pawns.values()] or bare

    def question(self) -> tuple[int, tuple[Kind, ...]] | None:
        """Return whom the current player may now ask and about which kinds, or None if they may not ask."""
        if not self.may_ask or self.current is None:
            return None
        tile = self.grid[self.pawns[self.current]]
        answerer = answerer_on(tile, self.current)
        return None if answerer is None else (answerer, kinds_on(tile))
