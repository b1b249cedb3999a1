"""The public state of a followed game, as one seat sees it, and what it allows. `referee` moves it on."""

from dataclasses import dataclass, field

from .grid import CHIPS, SLOTS, Grid, answerer_on, kinds_on, moves_from, usual_chip
from .players import Game


@dataclass
class Table:
    game: Game
    grid: Grid
    tokens: frozenset[str]  # the squares with a face-down token
    chips: dict[int, frozenset[str]]  # the ready ones
    hand_sizes: dict[int, int]
    confirmed: dict[int, frozenset[int]]  # numbers guessed right, one at a time
    pawns: dict[int, str] = field(default_factory=dict)
    codes: dict[int, tuple[int, ...]] = field(default_factory=dict)
    hand: tuple[int, ...] | None = None
    open: tuple[int, ...] = ()
    missing: frozenset[int] = frozenset()  # who will miss their next turn
    winner: int | None = None

    current: int | None = None  # who played last
    due: str | None = None  # what must come next: take, swap, refresh or put
    answerer: int | None = None  # who owes the put
    may_ask: bool = False
    may_spy: bool = False
    extra_turn: bool = False
    restored: frozenset[str] | None = None  # by a reactivate tile that left no choice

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
        """Shallow: the referee replaces a field's value and never changes it."""
        twin = object.__new__(Table)
        twin.__dict__.update(self.__dict__)
        return twin

    @property
    def slots(self) -> tuple[str, ...]:
        return SLOTS[: self.game.counts.board]

    @property
    def places(self) -> tuple[str, ...]:
        """Every place with a face-down token."""
        return (*sorted(self.tokens), *self.slots)

    def unprepared(self) -> list[tuple[str, int]]:
        """The lines, each with its player, that the first move still waits for."""
        if self.current is not None:
            return []
        game = self.game
        return [
            *(("code", seat) for seat in game.others if seat not in self.codes),
            *([("hand", game.me)] if self.hand is None else []),
            *([("open", game.me)] if game.counts.open and not self.open else []),
            *(("start", seat) for seat in range(len(game.players)) if seat not in self.pawns),
        ]

    def next_turn(self) -> tuple[int, frozenset[int]]:
        """Whose turn comes next, and who will then still have one to miss."""
        if self.current is None:
            return 0, self.missing
        seat, missing = self.current, self.missing
        if self.extra_turn:
            return seat, missing
        while (seat := (seat + 1) % len(self.game.players)) in missing:
            missing -= {seat}
        return seat, missing

    @property
    def next_player(self) -> int:
        return self.next_turn()[0]

    @property
    def owing(self) -> int | None:
        """Who has to do what is due."""
        if self.due is None:
            return None
        return self.answerer if self.due == "put" else self.current

    @property
    def deciding(self) -> int:
        """Who has the next say, counting what is optional."""
        if unprepared := self.unprepared():
            return unprepared[0][1]
        if self.owing is not None:
            return self.owing
        return self.current if self.current is not None and (self.question() or self.spy_chips()) else self.next_player

    def used_chips(self, player: int) -> tuple[str, ...]:
        return tuple(chip for chip in CHIPS if chip not in self.chips[player])

    def usual_chip(self, player: int, square: str) -> str | None:
        return usual_chip(self.pawns[player], square, self.chips[player])

    def moves(self, player: int) -> dict[str, str | None]:
        return moves_from(self.pawns[player], self.grid.width, self.chips[player])

    def free_squares(self) -> list[str]:
        bare = [square for square in self.grid.squares if square not in self.tokens]
        return [square for square in bare if square not in self.pawns.values()] or bare

    def question(self) -> tuple[int, tuple[str, ...]] | None:
        """Whom the current player may now ask, and about which kinds."""
        if not self.may_ask or self.current is None:
            return None
        tile = self.grid[self.pawns[self.current]]
        answerer = answerer_on(tile, self.current)
        return None if answerer is None else (answerer, kinds_on(tile))

    def spy_chips(self) -> tuple[str, ...]:
        """The spy chips that the current player may spend now."""
        if self.current is None or self.due or not self.may_spy:
            return ()
        usable = ("peek", "swap") if self.hand_sizes[self.current] else ("peek",)
        return tuple(chip for chip in usable if chip in self.chips[self.current])
