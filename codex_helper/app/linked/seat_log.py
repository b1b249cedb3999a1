"""A seat's notepad on the host. It reads and deduces as any other; its changes go to the table's log."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from ...game import entries as e
from ...game.dice import Dice
from ...game.errors import Invalid
from ...game.gridcode import grid_code
from ...game.log import Change, Correction, Edit
from ...game.setup import random_grid
from ...lines.commands import Advise, Line, Meant, New, Plain, Worded
from ...lines.context import SameOrAgain
from ...lines.spelling import spell
from ..formats.game_file import Header, Record
from ..library import boxes
from ..library.setups import fresh_seed
from ..notepad import remarks
from ..notepad.notepad import Notepad
from ..session.reference import reference
from ..views import Remark, Reply, SeatView, View, for_typists, remark
from ..views.masking import Mask
from .projection import Projection
from .repeats import late_place, matching
from .table import LinkedTable
from .table_log import Event, Seat, box_fields, digest


class _Projected(Record):
    def __init__(self, table: LinkedTable, seat: Seat) -> None:
        self._table, self._seat, self._stamp = table, seat, -1
        self.link = SeatView(frozenset(), False)
        self.delivered: dict[int, str] = {}  # by entry: the answers that stand as I was told to give them
        self.refresh()

    def refresh(self) -> bool:
        table, log = self._table, self._table.log
        with table.lock:
            if self._stamp == table.stamps[self._seat]:
                return False
            self._stamp, me = table.stamps[self._seat], log.seats.index(self._seat)
            mine = table.projection(me)
            Record.__init__(self, Header(mine.log.game, log.grid, table=log.name))
            self.log.entries = list(mine.log.entries)
            self.link = SeatView(table.seated, log.hints, quick=log.quick)
            self.delivered = {
                number: noted
                for number, (entry, origin) in enumerate(zip(mine.log.entries, mine.origins, strict=True), 1)
                if (noted := _noted(entry))
                and any(v.seat == me and _noted(v.entry) == noted for v in origin.fact.versions)
            }
        return True

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        with self._table.lock:
            yield


def _noted(entry: e.Entry | None) -> str | None:
    return getattr(entry and e.unforced(entry), "noted", None)


class SeatPad(Notepad):
    """One thread at a time."""

    record: _Projected

    def __init__(self, table: LinkedTable, seat: Seat, secret: str | None) -> None:
        self.table, self.seat, self._secret = table, seat, secret
        self._request: str | None = None
        self._told = next(reversed(table.news[seat]), None)  # the last of the news that I have had
        super().__init__(_Projected(table, seat))

    @property
    def link(self) -> SeatView:
        entries, quick = self.knowledge.entries, self.knowledge.quick
        changed = (n for n, told in self.record.delivered.items() if quick.reply_to(entries[n - 1]) not in (None, told))
        return self.record.link._replace(retract=tuple(changed))

    def all_news(self, mask: Mask) -> list[Remark]:
        return [mask.remark(said) for said in self.table.news[self.seat]]

    def news(self, mask: Mask) -> list[Remark]:
        news = self.table.news[self.seat]
        first = next((index + 1 for index, said in enumerate(news) if said is self._told), 0)
        self._told = news[-1] if news else None
        return [mask.remark(said) for said in news[first:]]

    def repeated(self, request: str | None) -> Reply | None:
        """The reply to a request with an id that was seen before, also before a restart."""
        if request is None or (before := self.seat.requests.get(digest(request)[:24])) is None:
            return None
        reply = Reply(entry=before.get("entry"), answer=before.get("answer"))
        if reply.answer and reply.entry and reply.entry <= len(self.knowledge.entries):
            return reply.adding(*remarks.what_to_say(self.knowledge, self.knowledge.entries[reply.entry - 1]))
        return reply

    def request(self, line: str | Line, mask: Mask, request: str | None = None, asking: bool = False) -> Reply:
        self.sync()
        if reply := self.repeated(request):
            return reply
        self._request = None if request is None else digest(request)[:24]
        if not isinstance(line, str):
            return self.carry_out(line, mask, asking=asking)
        read = self.read(line, mask)
        return Reply() if read is None else self.carry_out(read, mask, line, asking)

    def _look(self, line: Line, mask: Mask) -> View | None:
        view = reference(line, self.context()) or super()._look(line, mask)
        if isinstance(line, Advise):
            self._request = None  # a retry needs the advice again
            with self.table.lock:
                self._send({"do": "hint"}, remark("news-hint", name=self.seat.name))
        return view

    def _send(self, event: Event, to_all: Remark | None = None) -> list[Edit]:
        """The caller holds the table's lock."""
        if self.seat.secret != self._secret:
            raise Invalid("seat-lost")
        event |= {"seat": self.table.log.seats.index(self.seat), "id": self._request}
        edits = self.table.change(event, to_all, self.seat)
        self.sync()
        return edits

    @property
    def _mine(self) -> Projection:
        return self.table.projection(self.game.me)

    # Lines about the table

    def _command(self, line: Line) -> Reply:
        name, log = self.seat.name, self.table.log
        match line:
            case Worded("box", words):
                found = boxes.look_or_change(words, lambda: log.box)
                if isinstance(found, Reply):
                    return found
                box = replace(found(log.box), demo=log.box.demo)
                self._send({"do": "box", **box_fields(box)}, remark("news-box", name=name))
                self.table.keep_colours(box)
                return boxes.shown(box).adding(for_typists("box-at-table"))
            case Plain("quick"):
                self._send({"do": "quick"}, remark("news-quick", name=name))
                return Reply()
            case New((), None, None, pass_start, False):
                return self._rematch(pass_start)
            case Plain("show"):
                return Reply(self._look(Plain("sheet"), Mask()))
            case Plain("hide" | "quit"):
                return Reply()
            case Worded("free") | Plain("close"):
                raise Invalid("host-only")
            case Worded("rename" | "players") | Plain("pass"):
                return super()._command(line)
        raise Invalid("not-at-a-seat")

    def _reseat(self, players: tuple[str, ...], seats: Sequence[int]) -> None:
        said = remark("news-players", name=self.seat.name, players=players)
        self._send({"do": "players", "players": players, "seats": seats}, said)

    def _rematch(self, pass_start: bool) -> Reply:
        log = self.table.log
        if self.knowledge.quick.winner is not None:
            seed = fresh_seed(6)
            grid = grid_code(random_grid(len(log.seats), log.box, Dice(seed)))
            event = {"do": "rematch", "grid": grid, "seed": seed, "next": pass_start or None}
            self._send(event, remark("news-rematch", name=self.seat.name))
            self.revealed = None
        elif self.knowledge.entries or log.round == 1:  # else another seat was just ahead of me
            raise Invalid("rematch-too-soon")
        players = self.game.players
        reply = Reply(
            remarks=(for_typists("game-new", players=players, count=len(players), me=self.seat.name),), about_game=True
        )
        return (
            reply
            if pass_start
            else reply.adding(for_typists("pass-start", name=players[1], order=(*players[1:], players[0])))
        )

    # Entries and corrections

    def _record(self, change: Change | Meant, asking: bool) -> Reply:
        if isinstance(change, Correction):
            return self._correct(change)
        entry = change.entry if isinstance(change, Meant) else change
        again = isinstance(change, Meant) and change.verb == "again"
        if not again and (match := matching(self._mine, entry)):
            if match.may_be_new and asking and not isinstance(change, Meant):
                raise SameOrAgain(entry)
            return self._repeat(match.number, entry)
        number = late_place(self._mine, entry, self.doubts())
        self.record.log.edit_for(entry)
        self.check(Correction("insert", number, entry) if number else entry)
        return self._enter(self._new_fact(number), entry, number or len(self.knowledge.entries) + 1)

    def _new_fact(self, before: int | None) -> Event:
        origins = self._mine.origins
        later = origins[before - 1].fact.id if before and before <= len(origins) else None
        return {"fact": self.table.log.next_id, "before": later}

    def _repeat(self, number: int, entry: e.Entry) -> Reply:
        old, origin = self.knowledge.entries[number - 1], self._mine.origins[number - 1]
        entry = e.forced_like(old, e.unforced(entry))
        fuller = e.is_placeholder(old) or type(e.unforced(old)) is not type(e.unforced(entry))
        if fuller:
            self.check(Correction("fix", number, entry))
        reply = self._enter(self._new_fact(number) if origin.filler else {"fact": origin.fact.id}, entry, number)
        if fuller:
            return reply
        said = (remark("repeated", number=number), *remarks.what_to_say(self.knowledge, entry))
        return reply._replace(changed_log=False).adding(*said)

    def _version(self, entry: e.Entry, number: int) -> Event:
        """An answer is worked out only here: from the notes of the seat that gives it, at the moment that it does."""
        inner, table = e.unforced(entry), self.knowledge.moments[number - 1].table
        answer, question = self.knowledge.quick.reply_to(entry), table.question() if table else None
        if isinstance(inner, e.Answer | e.TheirGuess):
            entry = e.forced_like(entry, replace(inner, noted=answer))
        overheard = isinstance(inner, e.Heard) and question and inner is entry
        answerer = question[0] if overheard and question else None
        return {"line": spell(entry, self.game.players, saved=True), "answer": answer, "answerer": answerer}

    def _enter(self, where: Event, entry: e.Entry, number: int) -> Reply:
        version = self._version(entry, number)
        self._send({"do": "enter", **where, **version, "entry": number})
        # It may have landed behind other placeholders, or before them.
        ids = [None if filler else fact.id for fact, filler in self._mine.origins]
        number = ids.index(where["fact"]) + 1 if where["fact"] in ids else number
        return Reply(changed_log=True, entry=number, answer=version["answer"])

    def _correct(self, change: Correction) -> Reply:
        if change.verb in ("undo", "redo"):
            if not (self.seat.done if change.verb == "undo" else self.seat.undone):
                raise Invalid("nothing-to-undo" if change.verb == "undo" else "nothing-to-redo")
            edits = self._send({"do": change.verb})
        else:
            edit = self.record.log.edit_for(change)
            if edit.old and change.entry is None and self._mine.origins[change.number - 1].filler:
                raise Invalid("placeholder-stays", number=change.number)
            event: Event = {"do": "enter", **self._corrected(change.number, edit.old)}
            self.check(change)
            edits = self._send(event | (self._version(change.entry, change.number) if change.entry else {}))
        reply = Reply(changed_log=True, remarks=tuple(map(remarks.on_edit, edits)) or (remark("edit-stands"),))
        for number, old, new in edits:
            if _noted(old) and _noted(new) not in (None, _noted(old)):
                player = getattr(new and e.unforced(new), "player", None)
                said = remark("retract", number=number, player=player, told=_noted(old), truth=_noted(new))
                reply = reply._replace(retract=(*reply.retract, number)).adding(said)
        return reply

    def _corrected(self, number: int, old: e.Entry | None) -> Event:
        if old is None or (origin := self._mine.origins[number - 1]).filler:
            return self._new_fact(number) | {"inserts": True}
        lead = origin.fact.leading
        if lead and lead.entry and len(e.unforced(lead.entry).seen) > len(e.unforced(old).seen):
            raise Invalid("not-in-full", number=number, name=self.game.players[lead.seat])
        return {"fact": origin.fact.id, "corrects": True}
