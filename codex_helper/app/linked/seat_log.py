"""A seat's log on the host: its share of the table's facts. Its changes become the table's events."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from ...game import entries as e
from ...game.box import Box
from ...game.dice import Dice
from ...game.errors import Invalid
from ...game.log import Change, Correction, Edit
from ...game.questions import Response
from ...game.setup import random_grid
from ...lines.commands import Meant
from ...lines.context import SameOrAgain
from ...notes.knowledge import Knowledge
from ..formats import table_file as f
from ..formats.game_file import Header, Record
from ..notepad.checks import check_change
from ..notepad.logs import GameLog, Recorded, Request, Retraction
from ..notepad.remarks import what_to_say
from ..seeds import fresh_seed
from ..views import Remark, Reply, SeatView, SetupView, remark
from ..views.findings import Findings
from .projection import Origin, SeatFacts
from .repeats import late_place, matching
from .state import Seat, digest
from .table import LinkedTable

T = TypeVar("T")

_TRIES = 5


class _Overtaken(Exception):
    """Another seat changed my log while I was deducing from it."""


def _receipt_key(request: str) -> str:
    return digest(request)[:24]


class SeatLog(GameLog):
    linked = True

    def __init__(self, table: LinkedTable, seat: Seat, secret: str | None) -> None:
        self.table, self._seat, self._secret = table, seat, secret
        self._changes = self._stamp = -1  # the table's and mine, when I last looked
        self._origins: list[Origin] = []
        self._view = SeatView(frozenset(), False)
        self._delivered: dict[int, Response] = {}  # by entry: the answers that stand as I was told to give them
        self._told = next(reversed(table.news[seat]), None)  # the last of the news that I have had
        self.refresh()

    @property
    def name(self) -> str:
        return self.header.game.players[self.header.game.me]

    def refresh(self) -> bool:
        table, state = self.table, self.table.state
        with table.lock:
            if self._changes == table.changes:
                return False
            mine = table.projection(state.seats.index(self._seat))
            # Another seat's repeat changes where an entry comes from, and nothing that I see.
            self._changes, self._origins = table.changes, list(mine.origins)
            if self._stamp == table.stamps[self._seat]:
                return False
            self._stamp = table.stamps[self._seat]
            self.saved = Record(Header(mine.log.game, state.grid, table=state.name))
            self.saved.log.entries = list(mine.log.entries)
            self._view = SeatView(table.seated, state.hints, quick=state.quick)
        self._delivered = self._answers_of_mine()
        return True

    def _answers_of_mine(self) -> dict[int, Response]:
        me, found = self.header.game.me, {}
        for number, (entry, origin) in enumerate(zip(self.entries, self._origins, strict=True), 1):
            noted = e.noted(entry)
            if noted and any(one.seat == me and e.noted(one.entry) == noted for one in origin.fact.versions):
                found[number] = noted
        return found

    def seat(self, knowledge: Knowledge) -> SeatView:
        entries, quick = knowledge.entries, knowledge.quick
        changed = (n for n, told in self._delivered.items() if quick.reply_to(entries[n - 1]) not in (None, told))
        return self._view._replace(retract=tuple(changed))

    def setup(self) -> SetupView:
        return self.table.setup()

    def all_news(self) -> list[Remark]:
        return self.table.news[self._seat]

    def news(self) -> list[Remark]:
        news = self.all_news()
        first = next((index + 1 for index, said in enumerate(news) if said is self._told), 0)
        self._told = news[-1] if news else None
        return news[first:]

    def replied(self, request: str, knowledge: Knowledge) -> Reply | None:
        """Also from before a restart."""
        if (receipt := self._seat.receipts.get(_receipt_key(request))) is None:
            return None
        reply = Reply(entry=receipt.number, answer=receipt.answer)
        if receipt.answer and receipt.number and receipt.number <= len(knowledge.entries):
            return reply.adding(*what_to_say(knowledge, knowledge.entries[receipt.number - 1]))
        return reply

    # The way to the table

    def changing(self, work: Callable[[], T]) -> T:
        """The work is done outside the table's lock, and done again if another seat was quicker.

        Only a seat that keeps being overtaken makes the others wait, so that it does get its turn.
        """
        for _ in range(_TRIES):
            with suppress(_Overtaken):
                return work()
        with self.table.lock:
            return work()

    def _commit(self, event: f.SeatEvent, request: Request | None, to_all: Remark | None = None) -> list[Edit]:
        """Within `changing`. Returns what the event did to my log."""
        table, me = self.table, self.header.game.me
        with table.lock:
            if self._seat.secret != self._secret:
                raise Invalid("seat-lost")
            if self._stamp != table.stamps[self._seat] or self._origins != table.projection(me).origins:
                raise _Overtaken
            key = _receipt_key(request.id) if request and request.id else None
            edits = table.change(replace(event, seat=me, request=key), to_all, self._seat)
            self.refresh()
        return edits

    # What a seat can choose for the whole table

    def change_box(self, change: Callable[[Box], Box], request: Request) -> Box:
        before = self.header.game.box
        box = replace(change(before), demo=before.demo)
        self._commit(f.ChangeBox(box), request, remark("news-box", name=self.name))
        self.table.keep_colours(box)
        return box

    def choose_quick(self, request: Request) -> None:
        self._commit(f.ChooseQuick(), request, remark("news-quick", name=self.name))

    def count_hint(self) -> None:
        """Without the request's id, since a retry needs the advice again."""
        self._commit(f.UseHint(), None, remark("news-hint", name=self.name))

    def rematch(self, knowledge: Knowledge, pass_start: bool, request: Request) -> None:
        game = knowledge.game
        if knowledge.quick.winner is not None:
            seed = fresh_seed(6)
            grid = random_grid(len(game.players), game.box, Dice(seed))
            self._commit(f.Rematch(grid, seed, pass_start), request, remark("news-rematch", name=self.name))
        elif knowledge.entries or self.table.state.round == 1:  # else another seat was just ahead of me
            raise Invalid("rematch-too-soon")

    def reseat(self, players: tuple[str, ...], seats: tuple[int, ...], request: Request) -> None:
        self._commit(f.Reseat(players, seats), request, remark("news-players", name=self.name, players=players))

    # Entries and corrections

    def record(self, change: Change | Meant, findings: Findings, request: Request) -> Recorded:
        knowledge = findings.knowledge
        if isinstance(change, Correction):
            return self._correct(change, knowledge, request)
        mine = SeatFacts(knowledge, self._origins)
        entry, meant = (change.entry, change.verb) if isinstance(change, Meant) else (change, None)
        if meant != "again" and (match := matching(mine, entry)):
            if match.may_be_new and request.asking and not meant:
                raise SameOrAgain(entry)
            return self._repeat(match.number, entry, knowledge, request)
        place = late_place(mine, entry, findings.doubts)
        self.saved.log.edit_for(entry)
        check_change(knowledge, Correction("insert", place, entry) if place else entry)
        number = place or len(self.entries) + 1
        return self._enter(_with_word(self._new_fact(number), entry, number, knowledge), number, request)

    def _new_fact(self, number: int) -> f.Enter:
        """One that will stand where this entry of mine does."""
        return f.Enter(None, before=self._origins[number - 1].fact.id if number <= len(self._origins) else None)

    def _repeat(self, number: int, entry: e.Entry, knowledge: Knowledge, request: Request) -> Recorded:
        old, origin = self.entries[number - 1], self._origins[number - 1]
        entry = e.forced_like(old, e.unforced(entry))
        fuller = e.is_placeholder(old) or type(e.unforced(old)) is not type(e.unforced(entry))
        if fuller:
            check_change(knowledge, Correction("fix", number, entry))
        event = self._new_fact(number) if origin.filler else f.Enter(origin.fact.id)
        return self._enter(_with_word(event, entry, number, knowledge), number, request)._replace(repeated=not fuller)

    def _enter(self, event: f.Enter, number: int, request: Request) -> Recorded:
        fact, _ = self._commit_word(replace(event, number=number), request)
        # It may have landed behind other placeholders, or before them.
        facts = [None if origin.filler else origin.fact.id for origin in self._origins]
        return Recorded(facts.index(fact) + 1 if fact in facts else number)

    def _commit_word(self, event: f.Enter, request: Request) -> tuple[int, list[Edit]]:
        with self.table.lock:
            fact = event.fact or self.table.state.next_id
            return fact, self._commit(replace(event, fact=fact), request)

    def _correct(self, change: Correction, knowledge: Knowledge, request: Request) -> Recorded:
        if change.verb == "undo" and not self._seat.done:
            raise Invalid("nothing-to-undo")
        if change.verb == "redo" and not self._seat.undone:
            raise Invalid("nothing-to-redo")
        if change.verb in ("undo", "redo"):
            edits = self._commit(f.Undo() if change.verb == "undo" else f.Redo(), request)
        else:
            event = self._corrected(change)
            check_change(knowledge, change)
            if change.entry:
                event = _with_word(event, change.entry, change.number, knowledge)
            _, edits = self._commit_word(event, request)
        answers = ((number, e.noted(old), e.noted(new)) for number, old, new in edits)
        retractions = (
            Retraction(number, told, now) for number, told, now in answers if told and now not in (None, told)
        )
        return Recorded(edits=tuple(edits), retractions=tuple(retractions))

    def _corrected(self, change: Correction) -> f.Enter:
        number, old = change.number, self.saved.log.edit_for(change).old
        if old is None or self._origins[number - 1].filler:
            if change.entry is None:
                raise Invalid("placeholder-stays", number=number)
            return replace(self._new_fact(number), inserts=True)
        fact = self._origins[number - 1].fact
        lead = fact.leading
        if lead and lead.entry and len(e.unforced(lead.entry).seen) > len(e.unforced(old).seen):
            raise Invalid("not-in-full", number=number, name=self.header.game.players[lead.seat])
        return f.Enter(fact.id, corrects=True)


def _with_word(event: f.Enter, entry: e.Entry, number: int, knowledge: Knowledge) -> f.Enter:
    """An answer is worked out only here: from the notes of the seat that gives it, at the moment that it does."""
    inner, table = e.unforced(entry), knowledge.moments[number - 1].table
    answer, question = knowledge.quick.reply_to(entry), table.question() if table else None
    if isinstance(inner, e.Answer | e.TheirGuess):
        entry = e.forced_like(entry, replace(inner, noted=answer))
    answerer = question[0] if question and isinstance(entry, e.Heard) else None
    return replace(event, entry=entry, answer=answer, answerer=answerer)
