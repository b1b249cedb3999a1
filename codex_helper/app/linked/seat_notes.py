"""All that the table keeps for one seat. It follows from the events, so replaying them after a restart rebuilds it."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ...game import entries as e
from ...game.log import Edit
from ...notes.quick import QuickNotes
from ...notes.slips import Source, Sources
from ..formats import table_file as f
from ..notepad.linked_log import Receipt
from ..notepad.logs import Recorded, Retraction
from .facts import completes
from .notices import Notice, news_of, notice_for
from .projection import Projection, Tail
from .snapshots import History, Snapshot, StampChange, Surroundings
from .state import TableState
from .table_game import Seat

MAX_NOTICES = 200
_HOST = Seat("")  # the author of what is typed at the keyboard


class Credit(NamedTuple):
    """The seat on whose word an entry of mine stands, from that stamp on."""

    stamp: int
    key: Hashable
    by: Seat | None
    corrected: bool


class SeatNotes:
    """One seat's log, stamp, earlier views, notices and receipts, kept up to date event by event.

    A view is the log together with its `frame`: the players, the grid, the levels and so on. The stamp rises only for
    what this seat can see, so it does not betray the others' private entries.
    """

    def __init__(self, seat: Seat, state: TableState) -> None:
        self.seat, self._state = seat, state
        self.frame = self._frame()
        self.projection = Projection(self.frame.game)
        self.stamp = 0
        self.history = History(0, [])
        self.notices: list[Notice] = []
        self._unread: dict[str, list[Notice]] = {}  # for each game that was left, in case it is reopened
        self._corrected: dict[str, dict[Hashable, Seat]] = {}  # for each game
        self._credits: dict[str, list[Credit]] = {}  # for each game. Only added to, so readable without the lock
        self.receipts: dict[str, Receipt] = {}  # by request, so that a retry records nothing
        self.recorded: Recorded | None = None  # what my last change did to the log, if it was to the log
        self.latest_changes = 0  # how many of the last things that I saw happen are my own changes, open to `undo`

    def _frame(self) -> Surroundings:
        state, now = self._state, self._state.present
        return Surroundings(
            name=now.name,
            game=state.game(now.seats.index(self.seat)),
            order=tuple(now.seats),
            began_in=now.began_in,
            choice=now.choice,
            grid=now.grid,
            seated=state.seated,
            levels=state.levels,
            hints=state.hints,
            offers_level=self.seat.level is None and not any(self.seat in one.seats for one in state.all_games[:-1]),
            quick=now.quick,
            may_reopen=state.to_reopen is not None,
            benched=state.benched,
        )

    @property
    def corrected(self) -> dict[Hashable, Seat]:
        """Return who corrected each corrected entry of this game, by the entry's key."""
        return self._corrected.setdefault(self.frame.name, {})

    @property
    def view(self) -> Snapshot:
        return Snapshot(self.stamp, self.frame, list(self.projection.log.entries), list(self.projection.origins))

    def take_in(self, event: f.Event) -> bool:
        """Catch up with an event that the table's state has just applied, and return whether my view changed.

        My log is projected again from the first fact that the event touched. Comparing its old end with its new one
        gives the edits, from which the credits, the receipt and the notices are made. If anything that I see has
        changed, the stamp rises and the old frame and end go into `history`, so that a line begun on that view can
        still be read. Another game, or vacating my seat, starts the history afresh.
        """
        author = self._state.author
        if isinstance(event, f.Read):
            self._mark_read(event)
            return False
        if self.seat not in self._state.seats:
            return self._sit_out(event)
        doubted = self._doubted_winner() if isinstance(event, f.Rematch) and not self.frame.sits_out else None
        old_frame, now = self.frame, self._state.present
        self.frame = self._frame()
        old_tail = self.projection.update(self.frame.game, now.facts, now.unchanged)
        on_log = isinstance(event, f.Enter | f.Together | f.Undo | f.Redo | f.Vacate)
        edits = dict(_edits(old_tail, self.projection.tail(old_tail.kept))) if on_log else {}
        announced = author and (news_of(event, author, now.players) or isinstance(event, f.ChangeBox | f.Reseat))
        changed = bool(edits or announced or old_frame != self.frame)
        if changed:
            self.stamp += 1
            touched = dict.fromkeys(edits, author) if author and author is not self.seat else {}
            self.history.changes.append(StampChange(old_frame, old_tail, touched))
        self._count_latest(event, author is self.seat, changed)
        self._mark_corrections(edits)
        self._give_credit(edits)
        self._carry_notices_over(event, old_frame.name)
        if author is self.seat and isinstance(event, f.SeatEvent):
            self._keep_receipt(event, edits)
        if self._state.keeps_notices:
            told = self._notices(event, author or _HOST, edits)
            warned = [Notice(self.stamp, "notice-doubted-win", doubted)] if doubted else []
            self.notices = [*self.notices, *told, *warned][-MAX_NOTICES:]
        return changed

    def _carry_notices_over(self, event: f.Event, last_game: str) -> None:
        """Keep my notices true through a change of the turn order, of the game, or of who holds my seat."""
        if isinstance(event, f.Reseat):
            self.notices = [notice.reseated(event.seats) for notice in self.notices]
        elif isinstance(event, f.Rematch):
            self._forget_views(last_game)
        elif isinstance(event, f.Reopen):
            self._forget_views(last_game)
            self.notices = [replace(notice, stamp=self.stamp) for notice in self._unread.pop(self.frame.name, [])]
        elif isinstance(event, f.Vacate) and self._state.author is self.seat:
            self._forget_views(last_game)
            self._unread.clear()  # the last holder's notices are not for the next

    def _count_latest(self, event: f.Event, is_mine: bool, changed_view: bool) -> None:
        if is_mine and isinstance(event, f.Enter | f.Together | f.Redo | f.Lay):
            self.latest_changes += 1
        elif is_mine and isinstance(event, f.Undo | f.Unlay):
            self.latest_changes = max(self.latest_changes - 1, 0)
        elif changed_view and not isinstance(event, f.UseHint | f.Claim | f.Listen):
            self.latest_changes = 0

    def _sit_out(self, event: f.Event) -> bool:
        """Mark me as sitting out, and return whether that is new. My log stays that of my last game."""
        if self.frame.sits_out:
            return False
        self.frame, self.stamp = self.frame._replace(sits_out=True), self.stamp + 1
        self._forget_views(self.frame.name)
        if self._state.author is self.seat and isinstance(event, f.SeatEvent):
            self._keep_receipt(event, {})
        return True

    def _forget_views(self, game: str) -> None:
        """Start the history afresh, and put the unread notices aside in case that game is reopened."""
        self._unread.setdefault(game, []).extend(notice for notice in self.notices if not notice.read)
        self.history, self.notices = History(self.stamp, []), []

    def _doubted_winner(self) -> Seat | None:
        winner = QuickNotes(self.frame.game, self.projection.log.entries).doubted_winner
        return None if winner is None else self.frame.order[winner]

    def _mark_read(self, event: f.Read) -> None:
        for notice in self.notices if self._state.author is self.seat else ():
            if not notice.read and notice.stamp <= event.stamp:
                notice.read, notice.request = True, event.request

    def _mark_corrections(self, edits: dict[Hashable, Edit]) -> None:
        for key, (number, old, new) in edits.items():
            if old and new and not completes(old, new):
                self.corrected.pop(key, None)
                if (lead := self.projection.origins[number - 1].fact.leading) and lead.corrects:
                    self.corrected[key] = self._state.seats[lead.seat]

    def _give_credit(self, edits: dict[Hashable, Edit]) -> None:
        """Record on whose word each edited entry now stands.

        Only an edit of my own entry counts, or the credit would tell me of a change to a part that I may not see.
        """
        for key, edit in edits.items():
            origin = self.projection.origins[edit.number - 1] if edit.new else None
            lead = origin.fact.leading if origin and not origin.filler else None
            by = self._state.seats[lead.seat] if lead else None
            credit = Credit(self.stamp, key, by, corrected=bool(lead and lead.corrects))
            self._credits.setdefault(self.frame.name, []).append(credit)

    def sources(self, view: Snapshot) -> Sources:
        """Return the entries of that view that stand on another seat's word."""
        last = {credit.key: credit for credit in self._credits.get(view.frame.name, ()) if credit.stamp <= view.stamp}
        credits = ((number, last.get(origin.key)) for number, origin in enumerate(view.origins, 1))
        return {
            number: Source(view.frame.order.index(credit.by), credit.corrected)
            for number, credit in credits
            if credit and credit.by and credit.by is not self.seat
        }

    def _notices(self, event: f.Event, author: Seat, edits: dict[Hashable, Edit]) -> Iterator[Notice]:
        if isinstance(event, f.Vacate):  # also for whoever takes that seat next
            now = self._state.present
            shown = tuple(seat.name for seat in now.seats if seat in now.coded and seat is not author)
            yield Notice(self.stamp, "notice-vacated-codes" if shown else "notice-vacated", author, names=shown)
        if author is self.seat:
            return
        if isinstance(event, f.ChangeBox):
            yield Notice(self.stamp, "notice-box", author)
        elif isinstance(event, f.Reseat):
            yield Notice(self.stamp, "notice-players", author)
        for edit in edits.values():
            if key := notice_for(edit, event):
                yield Notice(self.stamp, key, author, edit.old, edit.new)

    def _keep_receipt(self, event: f.SeatEvent, edits: dict[Hashable, Edit]) -> None:
        self.recorded = self._recorded(event, edits)
        if isinstance(event, f.Free | f.Vacate | f.Claim):
            self.receipts = {}
        elif event.request:
            answer = event.answer if isinstance(event, f.Enter) else None
            self.receipts[event.request] = Receipt(self.stamp, self.recorded, answer)

    def _recorded(self, event: f.SeatEvent, edits: dict[Hashable, Edit]) -> Recorded | None:
        """Return what my entry, correction, undo or redo did to my log, or None for any other event."""
        if isinstance(event, f.Enter) and event.number is not None:  # an entry; a correction has no number
            origins = self.projection.origins
            # It may have landed behind placeholders, or before them.
            number = next((n for n in range(len(origins), 0, -1) if origins[n - 1].key == event.fact), event.number)
            if edits or number > len(origins):
                return Recorded(number)
            return Recorded(number, entered_by=self._state.players[origins[number - 1].fact.versions[0].seat])
        if not isinstance(event, f.Enter | f.Together | f.Undo | f.Redo):
            return None
        inserted = edits.get(event.fact) if isinstance(event, f.Enter) else None
        return Recorded(
            edits=tuple(edits.values()),
            retractions=tuple(filter(None, map(_retraction, edits.values()))),
            inserted=inserted.number if inserted and inserted.old is None else None,
        )


def _retraction(edit: Edit) -> Retraction | None:
    """Return the retraction that is due if the edit changes an answer that I gave."""
    number, old, new = edit
    told, now = e.noted(old), e.noted(new)
    if old and new and told and now not in (None, told):
        return Retraction(number, told, now, "confirmed" if e.unnoted(old) == e.unnoted(new) else "noted")
    return None


def _edits(before: Tail, now: Tail) -> Iterator[tuple[Hashable, Edit]]:
    """Yield each entry's key and edit between two ends of a log: the removed ones, then the added and changed."""
    was = {origin.key: entry for origin, entry in zip(before.origins, before.entries, strict=True)}
    stay = {origin.key for origin in now.origins}
    for number, (key, entry) in enumerate(was.items(), before.kept + 1):
        if key not in stay:
            yield key, Edit(number, entry, None)
    for number, (origin, entry) in enumerate(zip(now.origins, now.entries, strict=True), now.kept + 1):
        if was.get(origin.key) != entry:
            yield origin.key, Edit(number, was.get(origin.key), entry)
