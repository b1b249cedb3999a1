"""A seat's log on the host: its share of the table's facts. Its changes become the table's events."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import TypeVar

from ...game import entries as e
from ...game.errors import Invalid, Outdated
from ...game.log import Change, Correction, ends_following
from ...game.seating import Game
from ...game.turns import actor, part_of, turn_at
from ...lines.commands import Meant
from ...lines.names import name_words
from ...notes.knowledge import Knowledge
from ...notes.quick import QuickNotes
from ...notes.slips import Sources
from ..formats import table_file as f
from ..formats.game_file import AsOf, Header, Record
from ..notepad.linked_log import LinkedLog, Receipt
from ..notepad.logs import NextUndo, Recorded, Request, undoing
from ..views import PublicView, Remark, Result, SeatView, remark
from ..views.findings import Findings
from .between_games import proposal_at
from .door import Door
from .judge import Judge
from .pick_ups import shift_for
from .projection import Projection, SeatFacts
from .public import public_view
from .since import Since
from .snapshots import Snapshot
from .state import digest, pencil_level
from .table import Author, LinkedTable
from .table_game import Doings, Seat
from .table_grid import TableGrid

T = TypeVar("T")

_TRIES = 5


class _Overtaken(Exception):
    """Another seat changed my log while I was deducing from it."""


def _receipt_key(request: str | None) -> str | None:
    return digest(request)[:24] if request else None


def _record(view: Snapshot) -> Record:
    frame = view.frame
    header = Header(frame.game, frame.grid, table=frame.name, id=frame.name, began_in=frame.began_in)
    record = Record(header._replace(as_of=AsOf(view.stamp, len(view.entries))))
    record.log.entries = view.entries
    return record


class SeatLog(LinkedLog):
    """The log behind a seat's session. It reads from a snapshot, so that deducing needs no lock."""

    def __init__(self, table: LinkedTable, seat: Seat, secret: str | None) -> None:
        self.table, self._seat, self._secret, self._notes = table, seat, secret, table.notes[seat]
        with table.lock:
            super().__init__(_record(self._notes.view))
        self._changes = -1  # the table's count of events when I last looked
        self._told = next(reversed(table.news[seat]), None)  # the last of the news that I have had
        self.refresh()

    def refresh(self) -> bool:
        with self.table.lock:
            if self._changes == self.table.changes:
                return False
            # Another seat's repeat changes where an entry comes from, and nothing that I see.
            self._changes, self._view, self._history = self.table.changes, self._notes.view, self._notes.history
            self._corrected = dict(self._notes.corrected)
        if self.stamp == self._view.stamp:
            return False
        self.stamp, self.seated, self.saved = self._view.stamp, self._view.frame.seated, _record(self._view)
        self.choice = self._view.frame.choice
        return True

    def seat(self, findings: Findings) -> SeatView:
        frame = self._view.frame
        changed = (doubt.number for doubt in findings.doubts if doubt.reason == "noted-otherwise")
        return SeatView(
            seated=frame.seated,
            hints=frame.levels[frame.game.me] == "coach",
            levels=frame.levels,
            may_coach=frame.hints,
            offers_level=frame.offers_level,
            host_has_played=self.table.has_forerunner,
            retract=tuple(filter(self._delivered, changed)),
            quick=frame.quick,
            stamp=self.stamp,
            sits_out=frame.sits_out,
            may_reopen=frame.may_reopen,
            benched=frame.benched,
            knocks=Door(self.table).knocks(self._seat) if self._is_asked(self.table.petitions.knocks) else (),
            proposal=proposal_at(self.table) if self._is_asked(self.table.petitions.proposal) else None,
        )

    def _is_asked(self, petition: object) -> bool:
        """Return whether there is a petition to show on this view.

        Mostly there is none, and the lock is not needed. A petition numbers its seats in the present order, so a view
        with another order shows none.
        """
        return bool(petition) and self._view.frame.order == tuple(self.table.state.seats)

    def _delivered(self, number: int) -> bool:
        """Return whether the entry's answer is the one that I was told to give."""
        noted, versions = e.noted(self.entries[number - 1]), self._view.origins[number - 1].fact.versions
        return any(one.seat == self.header.game.me and e.noted(one.entry) == noted for one in versions)

    def corrected(self) -> Mapping[int, str]:
        marks, origins = self._corrected, self._view.origins if self._corrected else ()
        return {number: marks[origin.key].name for number, origin in enumerate(origins, 1) if origin.key in marks}

    def sources(self) -> Sources:
        return self._notes.sources(self._view)

    def may_correct(self, number: int, knowledge: Knowledge) -> bool:
        return SeatFacts(knowledge, self._view.origins).in_full(number)

    def public(self) -> PublicView:
        return public_view(self.table)

    # What I am told

    def all_news(self) -> list[Remark]:
        return self.table.news[self._seat]

    def news(self) -> list[Remark]:
        news = self.all_news()
        first = next((index + 1 for index, said in enumerate(news) if said is self._told), 0)
        self._told = news[-1] if news else None
        return news[first:]

    def notices(self, request: str | None = None, after: int | None = None) -> list[Remark]:
        key, now = _receipt_key(request), self._view.stamp
        with self.table.lock:
            if self._notes.frame.order != self._view.frame.order:  # they would name the wrong players
                return []
            return [
                notice.said(self.header.game.players)
                for notice in self._notes.notices
                if notice.stamp <= now
                and (not notice.read or (key and notice.request == key) or (after is not None and notice.stamp > after))
            ]

    def mark_read(self, stamp: int | None = None, request: str | None = None) -> None:
        stamp = self._view.stamp if stamp is None else min(stamp, self._view.stamp)
        with self.table.lock:
            unread = any(not notice.read and notice.stamp <= stamp for notice in self._notes.notices)
            if unread and self._seat.secret == self._secret and self._notes.frame.order == self._view.frame.order:
                self.table.change(f.Read(stamp, seat=self._notes.frame.game.me, request=_receipt_key(request)))

    def receipt(self, request: str) -> Receipt | None:
        """Return what the request with this id did, if it was carried out, even before a restart."""
        return self._notes.receipts.get(_receipt_key(request) or "")

    # Earlier views

    def as_it_was(self, stamp: int) -> LinkedLog:
        view = self._history.view_at(stamp, self._view)
        return LinkedLog(
            _record(view), stamp, view.frame.seated, view.frame.choice, view.frame.levels, self._notes.sources(view)
        )

    def results(self) -> tuple[Result, ...]:
        with self.table.lock:
            return self.table.state.results()

    def earlier_game(self, number: int) -> LinkedLog:
        """Return my log of the table's game with that number. Refuse if a review could help in a game that goes on."""
        with self.table.lock:
            games = self.table.state.games()
            if not 1 <= number <= len(games):
                raise Invalid("no-game-with-that-number", number=number, count=len(games))
            if self._seat not in (then := games[number - 1]).seats:
                raise Invalid("not-in-that-game", number=number)
            if then is games[-1] and then.winner(as_heard=True) is None:
                raise Invalid("game-not-over", number=number)
            level = pencil_level(then.levels.get(self._seat, self._seat.level))
            game = Game(then.players, then.seats.index(self._seat), then.box or self.table.state.box, level)
            projection = Projection(game)
            projection.update(game, then.facts, 0)
            coached = self._view.frame.levels[self.header.game.me] == "coach"
            reopenable = not any(later.played for later in games[number:])
            if reopenable and then.winner() is None and not coached:  # a review would be advice
                raise Invalid("game-may-go-on", number=number)
            notes = QuickNotes(game, projection.log.entries)
            if level and reopenable and notes.doubted_winner is not None:
                raise Invalid("win-is-doubted")
            if level and reopenable and notes.win_is_hearsay:
                raise Invalid("win-is-hearsay" if then is games[-1] else "game-may-go-on", number=number)
            record = Record(Header(game, then.grid, table=then.name, id=then.name, began_in=then.began_in))
            record.log.entries = projection.log.entries
            return LinkedLog(record, choice=then.choice, has_ended=True)

    def seats_since(self, stamp: int | None) -> tuple[int, ...]:
        order = self._view.frame.order
        changes = [] if stamp is None else self._history.between(stamp, self._view.stamp)
        return tuple(map(order.index, changes[0].frame.order if changes else order))

    def _since(self, findings: Findings, seen: Findings, stamp: int | None) -> Since | None:
        if stamp is None or stamp == self.stamp:
            return None
        then = SeatFacts(seen.knowledge, self._history.view_at(stamp, self._view).origins)
        now = SeatFacts(findings.knowledge, self._view.origins)
        return Since(then, now, self.seats_since(stamp), self._history.between(stamp, self._view.stamp))

    def entered_since(
        self, findings: Findings, seen: Findings, stamp: int | None, number: int, pinned: bool
    ) -> list[tuple[str, e.Entry]]:
        if (since := self._since(findings, seen, stamp)) is None:
            return []
        entered = ((n, name, self.entries[n - 1]) for n, name in since.fresh.items())
        return [(name, since.as_then(x)) for n, name, x in entered if n in since.fresh_at(number, part_of(x), pinned)]

    # Changing the table

    def changing(self, work: Callable[[], T]) -> T:
        """Run `work` outside the table's lock, and again if another seat changed my log meanwhile.

        Only a seat that keeps being overtaken takes the lock and makes the others wait, so that it does get its turn.
        """
        for _ in range(_TRIES):
            with suppress(_Overtaken):
                return work()
        with self.table.lock:
            return work()

    def _check_up_to_date(self) -> None:
        if self._seat.secret != self._secret:
            raise Invalid("seat-lost")
        if self.stamp != self._notes.stamp or self._view.origins != self._notes.projection.origins:
            raise _Overtaken
        if self._view.frame.sits_out:
            raise Invalid("sitting-out")

    def for_table(self, request: Request, work: Callable[[Author], T]) -> T:
        """Run `work` under the table's lock, with this seat as its author. Call it within `changing`."""
        with self.table.lock:
            self._check_up_to_date()
            seen = self._history.view_at(self._view.stamp if request.stamp is None else request.stamp, self._view)
            author = Author(self.table, self._seat, seen.frame, _receipt_key(request.id))
            done = work(author)
            if author.request and author.request not in self._notes.receipts and self._seat.secret == self._secret:
                author.record(f.Acknowledge())
            self.refresh()
            return done

    def _commit(self, event: f.SeatEvent, request: Request) -> Recorded | None:
        """Record the event as this seat's, and return what it did to my log. Call it within `changing`."""
        with self.table.lock:
            self._check_up_to_date()
            if isinstance(event, f.Together):
                fresh = count(self.table.state.present.next_id)
                event = f.Together(tuple(replace(word, fact=word.fact or next(fresh)) for word in event.words))
            elif isinstance(event, f.Enter) and event.fact is None:
                event = self._numbered(event)
            elif isinstance(event, f.Enter):
                playing = (self.table.notes[seat] for seat in self.table.state.seats)
                shifts = (shift_for(event, self.header.game.me, seat.projection) for seat in playing)
                event = replace(event, shifts=next(filter(None, shifts), None))
            key = _receipt_key(request.id)
            self.table.change(replace(event, seat=self.header.game.me, request=key), by_player=True)
            self.refresh()
            return self._notes.recorded

    def _numbered(self, event: f.Enter) -> f.Enter:
        """Return the event with an id for its new fact.

        A move that was withdrawn or dropped and is entered again gets its old fact back, so that what hung on it stays
        behind it.
        """
        state, me = self.table.state.present, self.header.game.me
        now, entry, new = self._notes.projection.log.now, event.entry, replace(event, fact=state.next_id)
        if entry is None or part_of(entry) is None or not now.followed:
            return new
        former = state.former_turns(self._last_play_before(event.before), event.before)
        if part_of(entry) != "move":  # a part of the turn that I see there stays ahead of the withdrawn moves
            ahead = former and actor(entry, me) in (None, self._player_before(event.before))
            return replace(new, before=former[0][1].id) if ahead else new
        same = next((fact for player, fact in former if player == actor(entry, me)), None)
        return replace(event, fact=same.id, before=None, corrects=bool(same.versions)) if same else new

    def _player_before(self, fact: int | None) -> int | None:
        """Return whose turn is under way just before that fact, or at the end for None."""
        facts = [origin.fact.id for origin in self._view.origins]
        turn = turn_at(self._notes.projection.log, len(facts) if fact is None else facts.index(fact))
        return turn and turn.player

    def _last_play_before(self, fact: int | None) -> int | None:
        """Return the id of the last play that all can see before that fact, or before the end for None."""
        passed = fact is None
        for origin, entry in zip(reversed(self._view.origins), reversed(self.entries), strict=True):
            if passed and part_of(entry) not in (None, "take"):
                return origin.fact.id
            passed = passed or origin.key == fact
        return None

    def reseat(self, players: tuple[str, ...], seats: tuple[int, ...], request: Request) -> None:
        frame = self._view.frame
        if taken := [name for name in frame.benched if name_words(name) in map(name_words, players)]:
            raise Invalid("name-twice", name=taken[0])
        if frame.choice.way == "advanced" and list(seats) != sorted(seats):
            raise Invalid("order-is-laid")
        self._commit(f.Reseat(players, seats), request)

    # Entries and corrections

    def check(self, change: Change | Meant, findings: Findings, request: Request) -> Recorded | None:
        event = self._event_for(change, findings, request)
        if not isinstance(event, f.Enter) or event.fact is None or event.number is None:
            return None
        first = self._view.origins[event.number - 1].fact.versions[0]
        whole = not e.is_placeholder(self.entries[event.number - 1])
        return Recorded(event.number, entered_by=self.header.game.players[first.seat]) if whole else None

    def record(self, change: Change | Meant, findings: Findings, request: Request) -> Recorded:
        recorded = self._commit(self._event_for(change, findings, request), request)
        assert recorded is not None
        return recorded

    def next_undo(self) -> NextUndo | None:
        with self.table.lock:
            now, is_latest = self.table.state.present, self._notes.latest_changes > 0
            if self._seat not in now.seats:
                return None
            if TableGrid(Author(self.table, self._seat)).undo_means_a_tile:
                return NextUndo((remark("undo-tile"),), is_latest) if now.laying_turns[-1].by is self._seat else None
            done, me = now.doings[self._seat].done, now.seats.index(self._seat)
            if not done or self._notes.frame.order != self._view.frame.order:
                return None
            facts = (fact for fact in now.facts if fact.id in done[-1])
            return undoing(tuple(self._notes.projection.edit_to(fact.without_word_of(me)) for fact in facts), is_latest)

    def redo_ends_following(self) -> bool:
        with self.table.lock:
            undone = self.table.state.present.doings.get(self._seat, Doings()).undone
            facts = (fact for fact in self.table.state.present.facts if undone and fact.id in undone[-1])
            redone = (fact._replace(versions=(*fact.versions, undone[-1][fact.id])) for fact in facts)
            return any(ends_following(self._notes.projection.edit_to(fact)) for fact in redone)

    def _event_for(self, change: Change | Meant, findings: Findings, request: Request) -> f.SeatEvent:
        since = self._since(findings, request.seen or findings, request.stamp)
        judge = Judge(findings, self._view.origins, since, self.seated)
        if isinstance(change, e.Layout) and request.stamp is not None:
            seen = self._history.view_at(request.stamp, self._view).frame
            same_cardboard = change.grid.reseated(self.seats_since(request.stamp)) == self._view.frame.grid
            if change.grid == seen.grid and not same_cardboard:
                raise Outdated("setup-changed")
            if self._view.frame.quick and not seen.quick:
                raise Outdated("quick-meanwhile")
        if not isinstance(change, Correction) or change.verb not in ("undo", "redo"):
            return judge.event_for(change, request.asking)
        doings = self.table.state.present.doings.get(self._seat, Doings())
        done, undone = doings.done, doings.undone[-1:]
        if not (done if change.verb == "undo" else undone):
            raise Invalid("nothing-to-undo" if change.verb == "undo" else "nothing-to-redo")
        if change.verb == "undo":
            return f.Undo()
        for fact, version in undone[0].items():
            judge.check_redo(fact, version)
        return f.Redo()
