"""The open game: its log folded into `Knowledge`, for reading lines and making views."""

from collections.abc import Callable
from typing import TypeVar

from ...game import entries as e
from ...game.actions import legal_actions
from ...game.choosing import GridChoice
from ...game.errors import Invalid, Refusal
from ...game.log import check_number
from ...game.mode import Mode
from ...game.seating import Game, Level, deduces_at
from ...lines.commands import Line
from ...lines.context import Context, Incomplete
from ...lines.reader import read_line
from ...notes.knowledge import Knowledge
from ...notes.slips import Sources
from ..views import (
    AnySetup,
    Glance,
    LayingView,
    LogRow,
    LogView,
    Numbers,
    Remark,
    Reply,
    SeatView,
    Status,
    Struck,
    playing,
)
from ..views.findings import Findings
from ..views.masking import Mask
from .checks import check_whose_move, naming_what_is_legal
from .linked_log import LinkedLog
from .logs import GameLog, Recorded, Request
from .remarks import narrate, said_about
from .shortcuts import as_change

T = TypeVar("T")

_VIEWS_KEPT = 4


class Notepad:
    """One seat's open game: it folds the log, reads lines against it, passes changes to it and hands out views.

    The log is the only state. All else here is derived from it, apart from the code that I have `revealed`. At a linked
    table the log can change between seeing a screen and acting on it, so a request carries the stamp of its view, and
    `at` rebuilds the notes as they were then.

    Use it from one thread at a time.
    """

    def __init__(self, log: GameLog, known: Knowledge | None = None) -> None:
        """Fold the log. Passing what is `known` of a log that begins alike spares folding that part again."""
        self.log = log
        self.linked = log if isinstance(log, LinkedLog) else None  # the same log, if it is a seat's at a linked table
        self.revealed: Numbers | None = None  # the true code, once I have entered it
        self.findings = Findings(
            known.up_to(_shared(known, log)) if known else Knowledge(log.header.game), self._sources()
        )
        self._name = log.header.table
        self._statuses: dict[tuple[Mask, SeatView | None], Status] = {}
        self._earlier: dict[int, Notepad] = {}  # a few earlier views of this game, by stamp
        self._games: dict[str | None, Notepad] = {}  # a linked table's earlier games, by name
        self._revealed_in: dict[str | None, Numbers | None] = {}
        self.catch_up()

    @property
    def knowledge(self) -> Knowledge:
        return self.findings.knowledge

    @property
    def game(self) -> Game:
        return self.knowledge.game

    @property
    def mode(self) -> Mode:
        return self.log.header.mode

    @property
    def seat(self) -> SeatView | None:
        return self.linked.seat(self.findings) if self.linked else None

    @property
    def stamp(self) -> int | None:
        """Return the number of this view, or None for notes that no other seat can change."""
        return self.linked.stamp if self.linked else None

    @property
    def choice(self) -> GridChoice | None:
        """Return how a linked table's grid comes about, or None for any other game."""
        return self.linked.choice if self.linked else None

    def _sources(self) -> Sources | None:
        return self.linked.sources() if self.linked else None

    @property
    def level(self) -> Level:
        return playing.level_of(self.game, self.seat)

    @property
    def is_over(self) -> bool:
        return self._is_earlier_game or self.knowledge.quick.winner is not None

    @property
    def _is_earlier_game(self) -> bool:
        return self.linked is not None and self.linked.has_ended

    def allow_looking_back(self) -> None:
        """Refuse while I deduce for myself and the game may yet go on, since that would spoil my puzzle."""
        if deduces_at(self.game.level) or self._is_earlier_game:
            return
        if self.knowledge.quick.doubted_winner is not None:
            raise Invalid("win-is-doubted")
        if self.knowledge.quick.win_is_hearsay:
            raise Invalid("win-is-hearsay")

    def sync(self) -> bool:
        """Take in what other writers did, and say whether there was anything."""
        changed = self.log.refresh()
        if changed:
            self.catch_up()
        return changed

    def catch_up(self) -> None:
        """Bring `Knowledge` into step with the log.

        If the log has only grown, the new entries are pushed, which keeps the solver. After a correction it is folded
        again from the first difference, and after a change of players, box or level from the start.
        """
        knowledge, header, entries = self.knowledge, self.log.header, self.log.entries
        if header.table != self._name:  # the table has gone on to another game, or back to one
            self._revealed_in[self._name] = self.revealed
            self._name, self.revealed = header.table, self._revealed_in.get(header.table)
            self._earlier, self._games = {}, {}
        if knowledge.game != header.game:
            knowledge = Knowledge(header.game)
        elif entries[: len(knowledge.entries)] != knowledge.entries:
            knowledge = knowledge.up_to(_shared(knowledge, self.log))
        elif len(entries) == len(knowledge.entries):
            return
        for entry in entries[len(knowledge.entries) :]:
            knowledge.push(entry)
        self.findings, self._statuses = Findings(knowledge, self._sources(), self.findings), {}

    def at(self, stamp: int | None) -> "Notepad":
        """Return the notes as they were at that stamp. Raise `Outdated` for a stamp of an earlier game."""
        if stamp is None or self.linked is None or self.stamp in (None, stamp):
            return self
        if stamp not in self._earlier:
            recent = list(self._earlier.items())[1 - _VIEWS_KEPT :]
            self._earlier = dict([*recent, (stamp, Notepad(self.linked.as_it_was(stamp), self.knowledge))])
        return self._earlier[stamp]

    def earlier_game(self, number: int) -> "Notepad":
        """Return my notes of the linked table's game with that number: this notepad, if I am playing it now."""
        if self.linked is None:
            raise Invalid("not-linked")
        log = self.linked.earlier_game(number)
        if (name := log.header.table) == self._name and not (self.seat and self.seat.sits_out):
            return self
        if name not in self._games:
            self._games[name] = Notepad(log)
            self._games[name].revealed = self.revealed if name == self._name else self._revealed_in.get(name)
        return self._games[name]

    def entered_since(self, stamp: int | None, number: int, pinned: bool) -> list[tuple[str, e.Entry]]:
        """Return what other seats have entered since `stamp` where entry `number` would go, each with their name."""
        if self.linked is None:
            return []
        return self.linked.entered_since(self.findings, self.at(stamp).findings, stamp, number, pinned)

    def seats_since(self, stamp: int | None) -> tuple[int, ...]:
        """Return the present seat of each player, in their order at that stamp."""
        return self.linked.seats_since(stamp) if self.linked else tuple(range(len(self.game.players)))

    # How things stand

    def status(self, mask: Mask) -> Status:
        seat = self.seat
        if (mask, seat) not in self._statuses:
            self._statuses[mask, seat] = playing.status(self.findings, mask, self.mode, seat, self.log.lesson())
        return self._statuses[mask, seat]

    def glance(self, mask: Mask, recent: int, search: bool = False) -> Glance:
        """Return all that a game's screen shows, with the last `recent` entries.

        A `search` makes what it says of the face-down tokens exact.
        """
        knowledge = self.knowledge
        return Glance(
            status=self.status(mask),
            sheet=playing.sheet(self.findings, mask),
            table=playing.table_as_it_stood(knowledge, search=search),
            recent=self.log_view(mask, recent),
        )

    def log_view(self, mask: Mask, recent: int | None = None) -> LogView:
        """Return the log's rows: all of them, or the last `recent`."""
        return playing.log(self.findings, mask, self.linked.corrected() if self.linked else {}, recent)

    def setup(self) -> AnySetup | None:
        """Return a linked table's setup, or None for any other game."""
        if self.choice is None:
            return None
        from ..views.setup_views import table_setup  # a single entry must not wait for it

        return table_setup(self.choice, self.game.players, self.knowledge.entries)

    def laying(self) -> LayingView | None:
        """Return the grid that a linked table is still laying, if any."""
        unfinished = self.choice and self.choice.way == "advanced" and self.log.header.grid is None
        return view if unfinished and isinstance(view := self.setup(), LayingView) else None

    def recorded(self, number: int, mask: Mask) -> tuple[LogRow, Struck | None]:
        """Return the log's row for an entry and, if it is the last, what it struck."""
        entries = self.knowledge.entries
        struck = playing.struck_by_last(self.findings, mask) if number == len(entries) else None
        return playing.uncounted_row(self.knowledge, mask, min(number, len(entries))), struck

    def said_about(self, number: int, mask: Mask) -> list[Remark]:
        """Return what I must say to that entry, and what follows from it."""
        return (
            list(map(mask.remark, said_about(self.knowledge, number))) if number <= len(self.knowledge.entries) else []
        )

    def true_code(self) -> Numbers | None:
        """Return my code if it is known: from the dealer after the game, from my own win, or from `reveal`."""
        quick = self.knowledge.quick
        if self.mode.fills_in:
            return self.log.dealt_code(self.knowledge)
        return quick.possible.first() if quick.winner == self.game.me and len(quick.possible) == 1 else self.revealed

    # Reading

    def context(self, asking: bool = False, count: int | None = None) -> Context:
        """Return what the reader needs to understand a line, now or after `count` entries.

        A short form depends on what is due, so a correction must be read at its own place in the log. The context
        therefore leads to earlier ones: `before` for `fix` and `insert`, and `at_gap` for an entry that may fill a gap.
        In those, a line may speak for any seat.
        """
        knowledge = self.knowledge
        seated = self.linked.seated if self.linked and count is None else frozenset()
        attended = self.mode.attended(self.game.others, seated)
        gap = self.findings.gap if count is None and (asking or self.linked) else None
        moment = knowledge.now if count is None else knowledge.ruling_at(count)
        table = moment.table

        def before(verb: str, number: int) -> Context:
            check_number(verb, number, len(knowledge.entries))
            replacing = knowledge.entries[number - 1] if verb == "fix" else None
            return self.context(asking, number - 1)._replace(replacing=replacing)

        return Context(
            game=self.game,
            actions=legal_actions(table) if table else None,
            followed=moment.followed,
            mode=self.mode,
            due=self.findings.due(table, self.mode, attended),
            asking=asking,
            grid=self.log.header.grid,
            attended=attended,
            last_mover=table.current if table else None,
            next_mover=table.next_turn()[0] if table else None,
            before=before,
            laying=count is None and self.laying() is not None,
            at_gap=gap and self.context(asking, gap.before - 1),
        )

    def read(self, text: str, context: Context, mask: Mask) -> Line | None:
        """Parse a typed line, or raise a masked refusal."""
        try:
            with naming_what_is_legal(self.knowledge.table):
                line = read_line(text, context)
        except Refusal as refusal:
            masked = mask.refusal(refusal, mask.gives_away(text, context))
            asked_for = isinstance(refusal, Incomplete) and context.asking
            raise (masked if asked_for else self.log.unreadable(masked)) from None
        if context.asking and isinstance(line, e.Move) and not line.forced and self.mode.enters_for_others:
            check_whose_move(self.knowledge, line, text)
        return line

    # Changing

    def change(self, work: Callable[[], T]) -> T:
        """Run `work`, which changes the log, on up-to-date notes, and return its result.

        The change is saved before this returns. At a linked table `work` is run again if another seat was quicker.
        """

        def attempt() -> T:
            self.sync()
            return work()

        done = self.log.changing(attempt)
        self.catch_up()
        return done

    def check(self, request: Request) -> Reply | None:
        """Raise what `record` would, but record nothing. Return a reply only if the line repeats an entry."""
        seen = self.at(request.stamp).findings
        change = as_change(request.line, seen, request.asking)
        repeat = self.log.check(change, self.findings, request._replace(seen=seen))
        return repeat and narrate(repeat, self.knowledge)

    def record(self, request: Request) -> Reply:
        """Turn the request's line into a change, save it, and return what to say about it."""
        as_read = self.findings

        def work() -> tuple[Recorded, tuple[int, ...]]:
            line, seen = request.line, self.at(request.stamp)
            if request.text is not None and seen is self and self.findings is not as_read:
                # Another writer has changed the log since it was read, so a short form may mean something else.
                line = self.read(request.text, self.context()._replace(letters=request.letters), request.mask) or line
            change, hand = as_change(line, seen.findings, request.asking), self.knowledge.quick.hand
            return self.log.record(change, self.findings, request._replace(seen=seen.findings)), hand

        recorded, hand_before = self.change(work)
        return narrate(recorded, self.knowledge, hand_before)


def _shared(knowledge: Knowledge, log: GameLog) -> int:
    """Count the entries that both have in common from the start."""
    pairs = zip(knowledge.entries, log.entries, strict=False)
    differing = (index for index, (old, new) in enumerate(pairs) if old is not new and old != new)
    return next(differing, min(len(knowledge.entries), len(log.entries)))
