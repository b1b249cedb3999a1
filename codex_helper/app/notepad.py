"""One open game: takes entries and corrections, and keeps its Position in step with the record."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from ..game import entries as e
from ..game.errors import Illegal, Invalid
from ..game.log import Change, Correction, Edit
from ..lines.context import Command, Context, Line
from ..lines.reader import read_line
from ..notes.codes import EVERY
from ..notes.explain import needed_to_strike, suspects
from ..notes.position import Position
from ..notes.quick import check_clash
from ..store.games import Record
from ..ui import stories
from ..ui.reasons import no_code_left
from ..ui.voice import Voice
from .reply import Reply

_RULE_OUT_NOTHING = (e.Move, e.Put, e.Refresh, e.TheirPeek, e.TheirSwap, e.TheirGuess, e.Note)


class Conflict(NamedTuple):
    clash: list[int]
    suspects: list[int]
    entries: int  # how many there were when this was worked out
    sentences: dict[Voice, list[str]]


class Notepad:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.position = Position(record.header.game)
        self._conflict: Conflict | None = None
        self.catch_up()

    def sync(self) -> bool:
        """Takes in what other writers did, and says whether there was anything."""
        changed = self.record.refresh()
        if changed:
            self.catch_up()
        return changed

    def catch_up(self) -> None:
        """New entries are pushed, which keeps the solver. Anything else starts the fold again."""
        entries, folded = self.record.log.entries, self.position.entries
        if self.position.game != self.record.header.game or entries[: len(folded)] != folded:
            self.position, self._conflict = Position(self.record.header.game), None
        for entry in entries[len(self.position.entries) :]:
            self.position.push(entry)
            if isinstance(entry, e.Lost):
                self._conflict = None

    # Reading

    def context(self, asking: bool = False) -> Context:
        header = self.record.header

        def at(position: Position) -> Context:
            practice = header.practice is not None
            return Context(header.game, position.table, position.followed, practice, asking, 0, header.grid, before)

        def before(verb: str, number: int) -> Context:
            self.record.log.check_number(verb, number)
            return at(self._before(number))

        return at(self.position)

    def _before(self, number: int) -> Position:
        return Position(self.position.game, self.position.entries[: number - 1])

    def read(self, text: str, voice: Voice, asking: bool = False) -> Line | None:
        with self._naming_what_is_legal(self.position, voice):
            return read_line(text, self.context(asking))

    @contextmanager
    def _naming_what_is_legal(self, position: Position, voice: Voice) -> Iterator[None]:
        try:
            yield
        except Illegal as refusal:
            if position.table is None:
                raise
            raise Illegal("rule-and-now", why=refusal, now=stories.turn(position.table, voice)) from None

    # Writing

    def change(self, text: str, change: Change, voice: Voice) -> Reply:
        """Records `change`, which is how `text` was read. It is on disk before this returns."""
        with self.record.exclusively():
            if self.sync():  # a short form may mean something else by now
                line = self.read(text, voice)
                if line is None or isinstance(line, Command):
                    raise Invalid("not-an-entry")
                change = line
            return self._change(change, voice)

    def _change(self, change: Change, voice: Voice) -> Reply:
        edit = self.record.log.edit_for(change)
        self._check(change, edit, voice)
        hand = self.position.quick.hand
        self.record.append([change])
        self.catch_up()
        if isinstance(change, Correction):
            key = "edit-added" if edit.old is None else "edit-removed" if edit.new is None else "edit-replaced"
            return Reply(says=[voice.say(key, number=edit.number, line=edit.new or edit.old)], changed_log=True)
        reply = Reply({"entry": edit.number}, changed_log=True, recorded=True)
        self._remark_on(e.unforced(change), hand, reply, voice)
        return reply

    def _check(self, change: Change, edit: Edit, voice: Voice) -> None:
        entry = change.entry if isinstance(change, Correction) else change
        if entry is None:
            return
        position = self._before(edit.number) if isinstance(change, Correction) else self.position
        with self._naming_what_is_legal(position, voice):
            position.check(entry)
        # At a followed table, later entries that now clash become illegal instead.
        if isinstance(change, Correction) and not self.position.followed:
            others: list[e.Entry | None] = list(self.position.entries)
            if edit.old is not None:
                others[edit.number - 1] = None
            check_clash(entry, others)

    def _remark_on(self, entry: e.Entry, hand_before: tuple[int, ...], reply: Reply, voice: Voice) -> None:
        quick = self.position.quick
        match entry:
            case e.Answer() | e.TheirGuess():
                if (answer := quick.reply_to(entry)) is not None:
                    reply.data["answer"] = answer
                    key = "say-answer" if isinstance(entry, e.Answer) else f"say-guess-{answer}"
                    reply.says.append(voice.say(key, player=entry.player, answer=voice.word(answer).upper()))
                else:
                    key = "cannot-say-colours" if entry.player in quick.codes else "cannot-say-code"
                    reply.says.append(voice.say(key, player=entry.player))
            case e.Hand() if gone := set(hand_before) - set(entry.tokens):
                reply.says.append(voice.say("hand-replaced", number=self._last_to_show(gone, e.Entry)))
            case e.Saw() if self._last_to_show(set(entry.seen), e.Code | e.Open):
                # Naming the entry would give away a masked code.
                reply.says.append(voice.say("saw-again", number=len(self.position.entries)))
            case e.Lost():
                reply.says.append(voice.say("lost-noted"))

    def _last_to_show(self, tokens: set[int], kind: Any) -> int | None:
        earlier = reversed(list(enumerate(map(e.unforced, self.position.entries[:-1]), 1)))
        return next((n for n, entry in earlier if isinstance(entry, kind) and tokens & set(entry.seen)), None)

    def pass_turn(self, voice: Voice) -> Reply:
        raise Invalid("pass-not-needed")

    # How things stand

    def _conflicts(self) -> Conflict | None:
        position, known = self.position, self._conflict
        if position.possible:
            return None
        if known is None:
            clash = needed_to_strike(position, EVERY)
            known = Conflict(clash, suspects(position, clash), len(position.entries), {})
        elif any(not isinstance(entry, _RULE_OUT_NOTHING) for entry in position.entries[known.entries :]):
            # More entries can only clear suspects. Without one, another clash may be the smaller.
            left = suspects(position, known.suspects)
            clash = known.clash if left or position.followed else needed_to_strike(position, EVERY)
            known = Conflict(clash, left, len(position.entries), {})
        self._conflict = known
        return known

    def trouble(self, voice: Voice) -> list[str]:
        """What to show instead of a blank sheet."""
        conflict = self._conflicts()
        if conflict is None:
            return []
        if voice not in conflict.sentences:
            conflict.sentences[voice] = no_code_left(self.position, conflict.clash, conflict.suspects, voice)
        return conflict.sentences[voice]

    def status(self) -> dict[str, Any]:
        position = self.position
        status: dict[str, Any] = {"remaining": len(position.possible)}
        if conflict := self._conflicts():
            status |= {"conflicts": conflict.suspects, "clash": conflict.clash}
        if position.illegal:
            status["illegal"] = position.illegal[0]
        if waiting := stories.waiting_entries(position):
            status["waiting"] = waiting
        if position.deduces_less:
            status["exact"] = False
        if position.quick.winner is not None:
            status["winner"] = position.game.players[position.quick.winner]
        return status
