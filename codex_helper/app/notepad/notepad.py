"""One open game: reads lines against it, records entries and corrections, and hands out its views."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from ...game import entries as e
from ...game.actions import legal_actions
from ...game.box import Box
from ...game.clashes import check_clash
from ...game.errors import Illegal, Invalid, NotNow, Refusal
from ...game.log import Change, Correction, check_number
from ...game.mode import Mode
from ...game.seating import Game
from ...game.table import Table
from ...lines.commands import Accept, Advise, Command, Line, Meant, Plain, Reveal, Why, Worded
from ...lines.context import Context
from ...lines.reader import read_line
from ...notes.doubts import Doubt, doubts_in
from ...notes.knowledge import Knowledge
from ..formats.game_file import Record
from ..views import Glance, LessonView, Remark, Reply, SeatView, Status, Struck, View, playing, remark
from ..views.masking import Mask
from . import remarks
from .reseating import reseating


class Notepad:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.knowledge = Knowledge(record.header.game)
        self.revealed: tuple[int, ...] | None = None  # the true code, once I have entered it
        self._findings = playing.Findings(self.knowledge)
        self.catch_up()

    @property
    def game(self) -> Game:
        return self.knowledge.game

    @property
    def mode(self) -> Mode:
        return self.record.header.mode

    @property
    def link(self) -> SeatView | None:
        return None

    @property
    def lesson(self) -> LessonView | None:
        return None

    def sync(self) -> bool:
        """Takes in what other writers did, and says whether there was anything."""
        changed = self.record.refresh()
        if changed:
            self.catch_up()
        return changed

    def news(self, mask: Mask) -> list[Remark]:
        """What others did that I have not been told yet."""
        return []

    def catch_up(self) -> None:
        """New entries are pushed, which keeps the solver. Anything else starts the fold again."""
        entries, folded = self.record.log.entries, self.knowledge.entries
        if self.game != self.record.header.game or entries[: len(folded)] != folded:
            self.knowledge = Knowledge(self.record.header.game)
        elif len(entries) == len(folded):
            return
        for entry in entries[len(self.knowledge.entries) :]:
            self.knowledge.push(entry)
        self._findings = playing.Findings(self.knowledge)

    # How things stand

    def doubts(self) -> list[Doubt]:
        if self._findings.doubts is None:
            self._findings.doubts = doubts_in(self.knowledge, linked=self.link is not None)
        return self._findings.doubts

    def status(self, mask: Mask) -> Status:
        known, link = self._findings.statuses, self.link
        if (mask, link) not in known:
            known[mask, link] = playing.status(self._findings, mask, self.doubts(), self.mode, link, self.lesson)
        return known[mask, link]

    def glance(self, mask: Mask, recent: int, search: bool = False) -> Glance:
        """With the last `recent` entries. A `search` makes what it says of the face-down tokens exact."""
        knowledge = self.knowledge
        status, table = self.status(mask), playing.table(knowledge, search) if knowledge.table else None
        return Glance(
            status, playing.sheet(knowledge, mask), table, playing.log(knowledge, mask, self.doubts(), recent)
        )

    def recorded(self, number: int, mask: Mask) -> tuple[e.Entry, Struck | None]:
        """An entry, and if it is the last, what it struck."""
        entries = self.knowledge.entries
        struck = playing.struck_by_last(self.knowledge, mask) if number == len(entries) else None
        return mask.line(entries[min(number, len(entries)) - 1]), struck

    # Reading

    def context(self, asking: bool = False, count: int | None = None) -> Context:
        """As it is now, or as it was after `count` entries."""
        header, knowledge, link = self.record.header, self.knowledge, self.link
        attended = self.mode.attended(self.game.others, link.seated if link and count is None else frozenset())
        moment = knowledge.moments[-1 if count is None else count]
        table = moment.table

        def before(verb: str, number: int) -> Context:
            check_number(verb, number, len(knowledge.entries))
            replacing = knowledge.entries[number - 1] if verb == "fix" else None
            return self.context(asking, number - 1)._replace(replacing=replacing)

        return Context(
            header.game,
            legal_actions(table) if table else None,
            moment.followed,
            mode=self.mode,
            due=self._findings.due(table, self.mode, attended, linked=link is not None),
            asking=asking,
            grid=header.grid,
            attended=attended,
            last_mover=table.current if table else None,
            next_mover=table.next_turn()[0] if table else None,
            before=before,
        )

    def read(self, text: str, mask: Mask, asking: bool = False) -> Line | None:
        context = self.context(asking)
        try:
            with self._naming_what_is_legal(self.knowledge.table):
                line = read_line(text, context)
        except Refusal as refusal:
            raise mask.refusal(refusal, mask.gives_away(text, context)) from None
        if asking and isinstance(line, e.Move) and self.mode.enters_for_others:
            remarks.check_whose_move(self.knowledge, line, text)
        return line

    @contextmanager
    def _naming_what_is_legal(self, table: Table | None) -> Iterator[None]:
        try:
            yield
        except Illegal as refusal:
            if table is None:
                raise
            raise NotNow("rule-and-now", why=refusal, now=legal_actions(table)) from None

    # Carrying out

    def enter(self, text: str, mask: Mask) -> Reply:
        line = self.read(text, mask)
        return Reply() if line is None else self.carry_out(line, mask, text)

    def carry_out(self, line: Line, mask: Mask, text: str | None = None, asking: bool = False) -> Reply:
        """`text` is what was typed, if the line is a reading of it. A change is on disk before this returns."""
        try:
            if (view := self._look(line, mask)) is not None:
                return Reply(view, about_game=True)
            reply = self._act(line, mask, text, asking)
        except Refusal as refusal:
            raise mask.refusal(refusal, mask.hides(line)) from None
        return reply._replace(remarks=tuple(map(mask.remark, reply.remarks)))

    def _look(self, line: Line, mask: Mask) -> View | None:
        knowledge = self.knowledge
        match line:
            case Plain("sheet"):
                return playing.sheet(knowledge, mask)
            case Plain("view"):
                return self._look(Plain("table" if knowledge.table else "sheet"), mask)
            case Plain("codes"):
                return playing.codes(knowledge)
            case Plain("log"):
                return playing.log(knowledge, mask, self.doubts())
            case Plain("table"):
                return playing.table(knowledge, search=True)
            case Plain("tokens"):
                return playing.tokens(knowledge)
            case Why() | Reveal():
                from ..views import explaining

                if isinstance(line, Why):
                    return explaining.why(knowledge, mask, line.token, line.position)
                self.revealed = line.code
                return explaining.reveal(knowledge, mask, line.code)
            case Advise() | Plain("review"):
                from ..views import coaching

                self._allow_advice(isinstance(line, Advise))
                if isinstance(line, Advise):
                    return coaching.hint(knowledge, mask, line.kind, self.mode)
                return coaching.review(knowledge, mask, self._true_code(), self.mode)
        return None

    def _allow_advice(self, hint: bool) -> None:
        if self.link and not self.link.hints and (hint or self.knowledge.quick.winner is None):
            raise Invalid("hints-off")

    def _true_code(self) -> tuple[int, ...] | None:
        knowledge = self.knowledge
        won = knowledge.quick.winner == self.game.me and len(knowledge.quick.possible) == 1
        return knowledge.quick.possible.first() if won else self.revealed

    def _act(self, line: Line, mask: Mask, text: str | None, asking: bool) -> Reply:
        doubted = {self._identity(doubt) for doubt in self.doubts()}
        with self.record.exclusively():
            if self.sync() and text is not None:  # a short form may mean something else by now
                line = self.read(text, mask) or line
            hand = self.knowledge.quick.hand
            reply = self._record(self._as_change(line), asking) if self._changes_log(line) else self._command(line)
        if reply.entry is not None and reply.changed_log:
            reply = reply.adding(*remarks.on_entry(self.knowledge, reply.entry, hand))
        return reply._replace(doubts=tuple(mask.doubt(d) for d in self.doubts() if self._identity(d) not in doubted))

    def _identity(self, doubt: Doubt) -> object:
        """Stays the same when a correction moves its entry."""
        entry = self.knowledge.entries[doubt.number - 1]
        return doubt.reason, entry, self.knowledge.entries[: doubt.number].count(entry)

    def _changes_log(self, line: Line) -> bool:
        return not isinstance(line, Command) or isinstance(line, Accept | Meant) or line == Plain("untaken")

    def _as_change(self, line: Line) -> Change | Meant:
        match line:
            case Accept("repair", number):
                conflict = self._findings.conflict
                repairs = conflict.repairs if conflict else []
                if not number or number > len(repairs):
                    raise Invalid("no-such-repair" if repairs else "nothing-to-repair", count=len(repairs))
                return repairs[number - 1].change
            case Accept("confirm", number):
                found = (d for d in self.doubts() if d.reason == "noted-otherwise" and number in (None, d.number))
                if (doubt := next(found, None)) is None:
                    raise Invalid("nothing-to-confirm")
                return doubt.fixes[0]
            case Plain():
                return remarks.leaving_token(self.knowledge)
        assert isinstance(line, e.Entry | Correction | Meant)
        return line

    def _command(self, line: Line) -> Reply:
        match line:
            case Worded("rename" | "players"):
                if not self.mode.correctable:
                    raise Invalid("practice-keeps-players")
                players, seats = reseating(line, self.knowledge)
                self._reseat(players, seats)
                return Reply(remarks=(remark("players-now", players=players),), about_game=True)
            case Plain("pass"):
                raise Invalid("pass-not-needed")
            case Plain("quick" | "leave" | "link"):
                raise Invalid("not-linked")
        raise Invalid("not-an-entry")

    def _reseat(self, players: tuple[str, ...], seats: Sequence[int]) -> None:
        header = self.record.header
        self.record.change_header(header._replace(game=Game(players, seats[self.game.me], self.game.box)), seats)
        self.catch_up()

    def _record(self, change: Change | Meant, asking: bool) -> Reply:
        change = change.entry if isinstance(change, Meant) else change
        edit = self.record.log.edit_for(change)
        self.check(change)
        self.record.append([change])
        self.catch_up()
        reply = Reply(changed_log=True)
        if isinstance(change, Correction):
            reply = reply.adding(remarks.on_edit(edit))
        else:
            reply = reply._replace(entry=edit.number, answer=self.knowledge.quick.reply_to(change))
        if isinstance(change, Correction | e.Code):
            reply = remarks.retracting(reply, self.game, self.record.log)
        return reply

    def check(self, change: Change) -> None:
        """Raises the refusal, if any, that my own notes give this change."""
        knowledge = self.knowledge
        entry = change.entry if isinstance(change, Correction) else change
        if entry is None:
            return
        count = change.number - 1 if isinstance(change, Correction) else len(knowledge.entries)
        with self._naming_what_is_legal(knowledge.moments[count].table):
            knowledge.check(entry, count)
        # At a followed table, later entries that now clash become illegal instead.
        if isinstance(change, Correction) and not knowledge.now.followed:
            replaced = change.number if change.verb == "fix" else 0
            check_clash(entry, [None if n == replaced else other for n, other in enumerate(knowledge.entries, 1)])

    def change_box(self, change: Callable[[Box], Box]) -> Reply:
        """Changes the game's own colours and objects."""
        with self.record.exclusively():
            self.sync()
            before, box = self.game, change(self.game.box)
            game = replace(before, box=replace(before.box, colours=box.colours, objects=box.objects))
            self.record.change_header(self.record.header._replace(game=game))
            self.catch_up()
        return remarks.retracting(Reply(), before, self.record.log, game)
