"""What the events of a linked table add up to."""

import hashlib
from collections.abc import Callable

from ...game.choosing import GridChoice
from ...game.seating import Game, Level, deduces_at
from ...lines.names import name_words
from ..formats import table_file as f
from ..storage import File
from ..views import Result
from .projection import BYSTANDER
from .table_game import Seat, TableGame


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def pencil_level(level: Level | None) -> Level | None:
    """Return the level if it is `seen` or `told`, or else None.

    A seat's notes need no other level: whether it gets advice is for the table to say.
    """
    return None if deduces_at(level) else level


class TableState:
    """The seats, games and box of a table, as read from its file. Call `replay` to apply the saved events."""

    def __init__(self, file: File) -> None:
        self.file = file
        first, *self._unread = file.read().split("\n")
        with f.reading(file.path, 1):
            self.opening = opening = f.read_opening(file.path, first)
        self.key, self.box = opening.key, opening.box
        self.id = opening.id or digest(opening.key)[:12]
        self.everyone = [Seat(name) for name in opening.players]  # also those who sit out
        self.all_games: list[TableGame] = []  # `reopen` goes back through these
        self.set_aside: TableGame | None = None  # the game that `reopen` left, until the reopened one changes
        self._as_reopened: object = None
        self._begun = 0  # how many games were begun, including those that were set aside
        self._begin(list(self.everyone), GridChoice(None, len(self.everyone), self.box, opening.seed, opening.grid))
        self.events = 0
        self.author: Seat | None = None  # of the last event
        self.address: str | None = None
        self.port = 0
        self.hints = False

    def replay(self, after_each: Callable[[f.Event], object] = lambda event: None) -> "TableState":
        """Apply the file's events, calling `after_each` for each. Until then the state is as the table opened."""
        lines, self._unread = self._unread, []
        for number, line in enumerate(lines, 2):
            if line.strip():
                with f.reading(self.file.path, number):
                    event = f.read_event(line, self.players)
                    self._apply(event)
                after_each(event)
        return self

    @property
    def keeps_notices(self) -> bool:
        """Return whether the last event can leave notices. Those that were saved under format 1 cannot."""
        return self.events > self.opening.upgraded_after

    @property
    def present(self) -> TableGame:
        """Return the present game."""
        return self.all_games[-1]

    @property
    def seats(self) -> list[Seat]:
        return self.present.seats

    @property
    def players(self) -> tuple[str, ...]:
        return self.present.players

    @property
    def benched(self) -> tuple[str, ...]:
        """Return the names of those who sit this game out."""
        return tuple(seat.name for seat in self.everyone if seat not in self.seats)

    @property
    def seated(self) -> frozenset[int]:
        """Return the numbers of the seats that someone holds."""
        return frozenset(number for number, seat in enumerate(self.seats) if seat.secret)

    def game(self, seat: int) -> Game:
        return Game(self.players, seat, self.box, None if seat == BYSTANDER else pencil_level(self.seats[seat].level))

    @property
    def levels(self) -> tuple[Level, ...]:
        return tuple(seat.level or ("coach" if self.hints else "full") for seat in self.seats)

    def named(self, name: str) -> Seat | None:
        return next((seat for seat in self.everyone if name_words(seat.name) == name_words(name)), None)

    @property
    def to_reopen(self) -> TableGame | None:
        """Return the game that `reopen` would go to."""
        return self.set_aside or (self.all_games[-2] if self.all_games[1:] and not self.present.played else None)

    def games(self) -> list[TableGame]:
        """Return the games that get a number: those that were played, and the present one."""
        return [one for one in self.all_games if one is self.present or one.played]

    def results(self) -> tuple[Result, ...]:
        return tuple(
            Result(one.name, one.players, one.winner(as_heard=one is self.present), one.played) for one in self.games()
        )

    def record(self, event: f.Event, append: Callable[[str], None]) -> None:
        """Save the event with `append`, and then apply it. Nothing is saved that could not be read back."""
        line = f.write_event(event, self.players)
        as_read = f.read_event(line, self.players)
        append(line)
        self._apply(as_read)

    def _apply(self, event: f.Event) -> None:
        self.events, self.present.unchanged = self.events + 1, len(self.present.facts)
        self.author = self.seats[event.seat] if isinstance(event, f.SeatEvent) and event.seat != f.KEYBOARD else None
        if self.author and isinstance(event, f.SeatEvent):
            self._apply_for(self.author, event)
        match event:
            case f.Listen():
                self.address, self.port, self.hints = event.address, event.port, event.hints
            case f.Close():
                for seat in self.everyone:
                    seat.closed, seat.freed = True, False
            case f.FreeAll():
                for seat in self.everyone:
                    self._give_up(seat, freed=True)
            case f.Rematch():
                self._rematch(event)
            case f.Reopen(returns):
                self._reopen(returns)
            case f.ChooseGrid(way, seed, grid):
                self.present.choose(GridChoice(way, len(self.seats), self.box, seed, grid), self.author)
            case f.ChangeBox(box):
                self.box = box
            case f.SetLevel(player, level):
                self.seats[player].level = level
            case f.Lay():
                self.present.lay(event, self.author)
            case f.Unlay():
                self.present.unlay(self.author)
        if self.set_aside and self.present.as_all_know_it() != self._as_reopened:
            self.set_aside = None

    def _apply_for(self, seat: Seat, event: f.SeatEvent) -> None:
        doings = self.present.doings[seat]
        doings.changes += not isinstance(event, f.Read)
        match event:
            case f.Claim(secret):
                seat.secret, seat.freed = secret, False
                doings.held_from, doings.claimed_in_play = len(doings.done), self.present.played
                doings.level_at_claim = seat.level
            case f.Free():
                doings.freed_at = len(doings.done)
                self._give_up(seat, freed=True)
            case f.Vacate(whole, level):
                self.present.vacate(event.seat, doings.freed_at if whole else doings.held_from)
                seat.closed, seat.level = False, level
                self._give_up(seat, freed=seat.freed or self.present.played)
            case f.Enter():
                self.present.enter(event.seat, [event])
            case f.Together(words):
                self.present.enter(event.seat, words)
            case f.Undo():
                self.present.undo(event.seat)
            case f.Redo():
                self.present.redo(event.seat)
            case f.Reseat():
                self.present.reseat(event)
            case f.UseHint():
                doings.hints += 1
            case f.ChooseQuick():
                self.present.quick = True

    def _rematch(self, event: f.Rematch) -> None:
        seats = [self.named(name) or Seat(name) for name in event.players or self.players]
        if event.pass_start:
            seats.append(seats.pop(0))
        self._leave()
        self.set_aside = None
        # An event from before format 4 names no game, and then laid tiles did not count.
        holds_work = self.present.holds_work if event.game else self.present.dealt
        if len(self.all_games) > 1 and not holds_work:  # so that `reopen` does not stop at an empty game
            self._pop()
        self.everyone += [seat for seat in seats if seat not in self.everyone]
        self._begin(seats, GridChoice(None, len(seats), self.box, event.seed, event.grid), event.game)

    def _reopen(self, returns: bool) -> None:
        self._leave()
        if not returns:
            self.set_aside = self.present
            self._pop()
        elif self.set_aside:
            self.all_games.append(self.set_aside)
            self.everyone += [seat for seat in self.seats if seat not in self.everyone]
            self.set_aside = None
        else:
            raise ValueError
        self.present.unchanged, self.present.box, self.present.levels = 0, None, {}
        self._as_reopened = self.present.as_all_know_it()

    def _leave(self) -> None:
        """Note the box and the levels with which the present game is left."""
        self.present.box, self.present.levels = self.box, {seat: seat.level for seat in self.seats}
        self.present.changed_hands = False

    def _give_up(self, seat: Seat, freed: bool) -> None:
        seat.secret, seat.freed = None, freed
        for game in filter(None, (*self.all_games, self.set_aside)):
            game.changed_hands = game.changed_hands or seat in game.seats

    def _pop(self) -> None:
        """Take the present game off the list. A name that was only in it, and that nobody took, goes with it."""
        self.all_games.pop()
        self.everyone = [
            one for one in self.everyone if one.secret or any(one in kept.seats for kept in self.all_games)
        ]

    def _begin(self, seats: list[Seat], choice: GridChoice, name: str = "") -> None:
        """Begin a game. Its name tells it from any other."""
        self._begun += 1
        choice = choice._replace(way="random") if choice.seed is None else choice
        self.all_games.append(TableGame(name or f"{self.id}-{self._begun}", seats, choice))
