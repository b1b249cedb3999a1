"""One game of a linked table: its seats, its grid and its facts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from ...game import entries as e
from ...game.box import Box
from ...game.choosing import GridChoice
from ...game.seating import Game, Level
from ...game.sight import as_seen_by, is_for_all, is_public_play
from ...game.turns import actor, part_of
from ...notes.quick import QuickNotes
from ..formats import table_file as f
from .facts import Fact, Version
from .projection import BYSTANDER


@dataclass(eq=False)
class Seat:
    """A player, who stays the same through a change of name, of turn order and of game."""

    name: str
    secret: str | None = None  # its digest
    closed: bool = False
    freed: bool = False  # so it may be claimed even when the table takes no claims
    level: Level | None = None  # none until it is chosen


@dataclass
class Doings:
    """What one seat has done in one game."""

    done: list[tuple[int, ...]] = field(default_factory=list)  # the facts that each change was about, for undo
    undone: list[dict[int, Version]] = field(default_factory=list)  # what each undo withdrew, by fact
    held_from: int = 0  # how many of `done` came before the seat's last claim
    claimed_in_play: bool = False  # that claim came after the first play
    level_at_claim: Level | None = None
    freed_at: int = 0  # how many came before the host last freed it. Freeing all seats changes no holder
    hints: int = 0
    changes: int = 0


class LayingTurn(NamedTuple):
    """One turn at laying the grid."""

    by: Seat | None  # None for the keyboard
    tiles: int
    after: int  # how many changes that seat had made by then


def _outlasts_its_holder(entry: e.Entry, won: bool) -> bool:
    """Return whether the entry stays when its seat is vacated.

    It stays if it is true whoever made it. The others depend on whose code the seat does not see.
    """
    if isinstance(entry, e.Guess):
        return won  # a finished game keeps its result
    return is_for_all(entry) and not isinstance(entry, e.Code | e.Ask | e.Answer | e.Heard)


class TableGame:
    def __init__(self, name: str, seats: list[Seat], choice: GridChoice) -> None:
        self.name, self.seats = name, seats
        self._first_order = tuple(seats)
        self.doings = {seat: Doings() for seat in seats}
        self.facts: list[Fact] = []
        self.next_id = 1
        self.unchanged = 0  # how many facts come before the first that the last event touched
        self.quick = False
        self.box: Box | None = None  # as it was when the next game began
        self.levels: dict[Seat, Level | None] = {}  # as they were when the next game began
        self.changed_hands = False  # whether one of its seats was given up since this game was left
        self.coded: set[Seat] = set()  # whose code has been entered, also if that was withdrawn
        self.laying_turns: list[LayingTurn] = []
        self.chosen_by = ""  # empty for the host
        self._set(choice)

    def _set(self, choice: GridChoice) -> None:
        self.choice, self.grid = choice, choice.grid

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def began_in(self) -> tuple[int, ...]:
        """Return the place in the order that each player had when this game began."""
        return tuple(map(self._first_order.index, self.seats))

    def _standing(self) -> Iterator[tuple[int, e.Entry]]:
        leads = (fact.leading for fact in self.facts)
        return ((lead.seat, lead.entry) for lead in leads if lead and lead.entry)

    @property
    def begun(self) -> bool:
        """Return whether the game has any entry, even a private one."""
        return any(self._standing())

    @property
    def dealt(self) -> bool:
        """Return whether the game has an entry that all know of."""
        return any(is_for_all(entry) for _, entry in self._standing())

    @property
    def holds_work(self) -> bool:
        """Return whether the game has a laid tile, or an entry that all know of."""
        return self.dealt or bool(self.choice.laid)

    def as_all_know_it(self) -> object:
        """Return a value that changes with what all can see of this game, and with nothing else."""
        followed = self.has_layout
        known = (
            as_seen_by(BYSTANDER, seat, e.Code((), entry.player) if isinstance(entry, e.Code) else entry)
            for seat, entry in self._standing()
            if followed or is_for_all(entry)
        )
        return self.players, self.choice, self.quick, list(filter(None, known))

    @property
    def played(self) -> bool:
        """Return whether the game has a play that all can see."""
        return any(is_public_play(entry) for _, entry in self._standing())

    @property
    def has_layout(self) -> bool:
        return any(isinstance(entry, e.Layout) for _, entry in self._standing())

    @property
    def is_being_laid(self) -> bool:
        return self.choice.way == "advanced" and self.grid is None and not (self.played or self.has_layout)

    def winner(self, as_heard: bool = False) -> str | None:
        """Return the winner's name, or None.

        A verdict that nobody could give when it was entered may follow from the codes. `as_heard` leaves that out.
        """
        kinds = (e.Guess, e.TheirGuess, e.Won) if as_heard else (e.Guess, e.TheirGuess, e.Won, e.Code)
        said = ((seat, entry) for seat, entry in self._standing() if isinstance(entry, kinds))
        shares = (as_seen_by(BYSTANDER, seat, entry) for seat, entry in said)
        seat = QuickNotes(Game(self.players, BYSTANDER, Box()), filter(None, shares)).winner
        return None if seat is None else self.players[seat]

    def former_turns(self, after: int | None, before: int | None) -> list[tuple[int | None, Fact]]:
        """Return the moves and guesses that were withdrawn or dropped between two facts, each with its player."""
        found = []
        for index in reversed(range(len(self.facts) if before is None else self._index(before))):
            fact = self.facts[index]
            if fact.id == after:
                break
            if (was := fact.former) and was.entry and part_of(was.entry) == "move":
                found.append((actor(was.entry, was.seat), fact))
        return found[::-1]

    # The grid

    def choose(self, choice: GridChoice, by: Seat | None) -> None:
        self._set(choice)
        self.laying_turns, self.chosen_by = [], by.name if by else ""

    def lay(self, event: f.Lay, by: Seat | None) -> None:
        choice = self.choice
        if choice.way != "advanced" or not event.tiles:
            raise ValueError
        for tile, cell in event.tiles:
            choice = choice.with_tile(tile, cell, event.rolled)
        self._set(choice)
        self.laying_turns.append(LayingTurn(by, len(event.tiles), len(self.doings[by].done) if by else 0))

    def unlay(self, by: Seat | None) -> None:
        self._set(self.choice.without_last(self.laying_turns.pop().tiles))
        if by:
            self.doings[by].undone.clear()

    # The facts

    def _index(self, fact: int) -> int:
        for index in reversed(range(len(self.facts))):
            if self.facts[index].id == fact:
                return index
        raise LookupError

    def enter(self, seat: int, words: Sequence[f.Enter]) -> None:
        """Apply one change: that seat's new version of one fact or of several."""
        doings = self.doings[self.seats[seat]]
        doings.done.append(tuple(self._take_word(seat, word) for word in words))
        doings.undone.clear()

    def _take_word(self, seat: int, word: f.Enter) -> int:
        assert word.fact is not None
        if word.fact == self.next_id:
            self.facts.insert(len(self.facts) if word.before is None else self._index(word.before), Fact(word.fact))
            self.next_id += 1
        self._add(word.fact, Version(seat, word.entry, word.corrects, word.answerer))
        if word.shifts:
            shifted, place = map(self._index, word.shifts)
            self.facts.insert(place, self.facts.pop(shifted))
            self.unchanged = min(self.unchanged, place, shifted)
        if isinstance(word.entry, e.Code):
            self.coded.add(self.seats[word.entry.player])
        return word.fact

    def undo(self, seat: int) -> None:
        doings = self.doings[self.seats[seat]]
        doings.undone.append({fact: self._withdraw(fact, seat) for fact in doings.done.pop()})
        doings.held_from = min(doings.held_from, len(doings.done))
        doings.freed_at = min(doings.freed_at, len(doings.done))

    def redo(self, seat: int) -> None:
        doings = self.doings[self.seats[seat]]
        withdrawn = doings.undone.pop()
        for fact, version in withdrawn.items():
            self._add(fact, version)
        doings.done.append(tuple(withdrawn))

    def giving_up(self, seat: Seat) -> f.Vacate:
        """Return the event with which the seat's holder gives it up.

        Whoever took a seat in mid-game, as after a restore, found its true player's notes and level there. Those stay.
        """
        doings, number = self.doings[seat], self.seats.index(seat)
        if doings.claimed_in_play:
            return f.Vacate(whole=False, level=doings.level_at_claim, seat=number)
        return f.Vacate(seat=number)

    def vacate(self, seat: int, first: int) -> None:
        """Withdraw the private entries, codes, questions and own guesses among a seat's changes from the `first` on."""
        doings, won = self.doings[self.seats[seat]], self.winner(as_heard=True) is not None
        doings.done, theirs, doings.undone = doings.done[:first], doings.done[first:], []
        before = {fact.id: fact for fact in self.facts}
        for fact in chain.from_iterable(theirs):
            versions = [version for version in before[fact].versions if version.entry]
            versions = [version for version in versions if version.seat == seat] or versions
            if any(version.entry and _outlasts_its_holder(version.entry, won) for version in versions):
                doings.done.append((fact,))
            else:
                self._withdraw(fact, seat)
                self._keep_spying(before[fact])
        self.unchanged = 0

    def _keep_spying(self, was: Fact) -> None:
        """Leave a placeholder for a withdrawn peek or swap. All saw it, and following is unsound without it."""
        index, lead = self._index(was.id), was.leading
        if lead and isinstance(spying := lead.entry, e.Peek | e.Swap) and self.has_layout:
            blank = e.Peek(None, spying.place) if isinstance(spying, e.Peek) else e.Swap(None, None, spying.place)
            if not self.facts[index].versions:
                self.facts[index] = Fact(was.id, (Version(lead.seat, replace(blank, forced=spying.forced)),))

    def _add(self, fact: int, version: Version) -> None:
        index = self._index(fact)
        self.unchanged = min(self.unchanged, index)
        self.facts[index] = Fact(fact, (*self.facts[index].versions, version))

    def _withdraw(self, fact: int, seat: int) -> Version:
        index = self._index(fact)
        self.unchanged = min(self.unchanged, index)
        self.facts[index] = left = self.facts[index].without_word_of(seat)
        assert left.withdrawn is not None
        return left.withdrawn

    def reseat(self, event: f.Reseat) -> None:
        players, seats = event.players, event.seats
        if event.with_tiles and self.choice.drawn:
            self._set(self.choice._replace(drawn=self.choice.drawn.reseated(seats)))

        def moved(version: Version) -> Version:
            entry, answerer = version.entry, version.answerer
            if entry and (event.with_tiles or not isinstance(entry, e.Layout)):
                entry = e.reseated(entry, seats)
            return Version(seats[version.seat], entry, version.corrects, None if answerer is None else seats[answerer])

        self.facts = [
            Fact(fact.id, tuple(map(moved, fact.versions)), fact.withdrawn and moved(fact.withdrawn))
            for fact in self.facts
        ]
        self.unchanged = 0
        self.seats = [self.seats[seats.index(seat)] for seat in range(len(self.seats))]
        for seat, name in zip(self.seats, players, strict=True):
            doings = self.doings[seat]
            seat.name = name
            doings.undone = [{fact: moved(version) for fact, version in one.items()} for one in doings.undone]
