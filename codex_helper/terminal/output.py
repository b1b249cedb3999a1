"""Prints replies and refusals, as text or JSON, and gives their exit status."""

import json
import sys
from collections.abc import Callable, Iterable, Mapping

from ..app import views as v
from ..app.formats.replies import levels_json
from ..app.session.session import Session
from ..game.errors import Invalid, Refusal, Usage
from ..lines.commands import FreeForm, Line, Plain
from ..wording import game, history, replies
from ..wording.wording import Wording
from . import streams

REFUSED, USAGE = 1, 2

DRAWN = (
    v.SheetView,
    v.PastSheet,
    v.CodesView,
    v.LogView,
    v.TableView,
    v.TokensView,
    v.ReviewView,
    v.BoxView,
    v.Reference,
    v.SetupView,
    v.LayingView,
    v.OwnGridView,
)


def scrolled(session: Session, reply: v.Reply, wording: Wording) -> list[str]:
    """Return a reply's sentences for a terminal that scrolls, with what the full screen would show at a glance."""
    status, notepad = reply.about or session.status(), session.opened
    said = replies.sentences(reply, status, wording)
    if status is None or notepad is None:
        return said
    demo = f" [{wording.say('demo-box')}]" if status.game.box.demo else ""
    lesson = []
    if status.lesson and (reply.changed_log or reply.game):
        lesson = [*wording.remarks([status.lesson.said]), wording.say(f"type-lesson-{status.lesson.name}")]
    if not reply.changed_log:
        return (
            [*said, *lesson, demo.strip()] if demo and reply.about_game and not isinstance(reply.view, DRAWN) else said
        )
    left = (wording.say("count-now", count=status.remaining) if status.deduces else "") + demo
    if reply.entry is None:
        sentences = [*said, *filter(None, [left.strip()])]
    else:
        row, struck = notepad.recorded(reply.entry, session.mask)
        sentences = [
            f"{reply.entry}. {history.happened(row, wording)} {left.strip()}".strip(),
            *([game.struck(struck, wording)] if struck else []),
            *said,
        ]
    sentences += game.standing(status, wording)
    if status.conflict:
        from ..wording.reasons import conflict

        sentences += conflict(status.conflict, wording)
    if lesson:
        return sentences + lesson
    if status.actions:
        return sentences + game.turn(status.actions, wording, brief=status.mode.has_cardboard)
    return sentences + ([] if status.winner is None else [wording.say("won", player=status.winner)])


class Output:
    def __init__(self, session: Session, as_json: bool) -> None:
        self.session, self.as_json = session, as_json
        self.then: FreeForm | None = None  # the shell command for which the prompt was left
        self.laying: v.Reply | None = None  # the last reply, while it waits for the next tile
        self._quit = False

    @property
    def at_prompt(self) -> bool:
        """Whether a person is typing, who can be asked things."""
        return streams.interactive() and not self.as_json

    @property
    def wording(self) -> Wording:
        session = self.session
        if self.laying and isinstance(grid := self.laying.view, v.LayingView):
            return Wording(session.language, grid.players)
        return Wording(session.language).about(session.status())

    def json(self, data: Mapping[str, object]) -> None:
        print(json.dumps(data), flush=True)

    def sentences(self, sentences: Iterable[str]) -> None:
        for sentence in sentences:
            print(streams.fitted(sentence) if sys.stdout.isatty() else sentence, flush=True)

    def refuse(self, refusal: Refusal, number: int = 0) -> int:
        """Print a refusal and return its exit status. `number` is the line of a script, or 0."""
        wording = self.wording
        sentence = wording.refusal(refusal)
        if self.as_json:
            levels = (status := self.session.status()) and levels_json(status)
            self.json({"ok": False, "error": sentence, **({"levels": levels} if levels else {})})
        else:
            streams.complain(wording.say("on-line", number=number, why=sentence) if number else sentence)
        return USAGE if isinstance(refusal, Usage) and not number else REFUSED

    def reply(self, work: Callable[[], v.Reply | None], number: int = 0) -> int:
        """Call `work`, print its reply or its refusal, and return the exit status."""
        try:
            reply = work()
        except Refusal as refusal:
            return self.refuse(refusal, number)
        if reply is None:
            return 0
        session, self.laying = self.session, reply if reply.lay else None
        status, wording = reply.about or session.status(), self.wording.about(reply.about)
        notices = [] if isinstance(reply.view, v.Relayed) else session.notices()
        reply = reply.adding(*notices, *session.news())
        if self.as_json:
            self.json(replies.as_json(reply, status, wording))
        else:
            if isinstance(reply.view, DRAWN):
                from .paint import print_rows
                from .pictures import picture

                print_rows(picture(reply.view, status, wording, streams.width()))
            self.sentences(scrolled(session, reply, wording))
        if notices:
            session.mark_read()
        return REFUSED if reply.fell_short else 0

    def command(self, line: Line) -> int:
        return self.reply(lambda: self.session.carry_out(line))

    def line(self, text: str, number: int = 0) -> int:
        session = self.session

        def work() -> v.Reply | None:
            if self.laying and self.laying.lay:
                return self.laying.lay(text)
            line = session.read(text)
            self._quit = line == Plain("quit")
            if line == Plain("hide") and self.at_prompt:
                streams.clear()
                next(streams.input_lines(), None)
            return None if line is None else session.carry_out(line, text)

        return self.reply(work, number)

    def lines(self, texts: Iterable[str], only_laying: bool = False) -> int:
        """Carry out a script without asking anything.

        It goes on after a refused line, but stops at one that is not text.
        """
        status = 0
        for number, text in enumerate(texts, 1):
            if not streams.is_text(text):
                return self.refuse(Invalid("not-utf-8"), number)
            status |= self.line(text, number)
            if self._quit or (only_laying and not self.laying):
                break
        if self.laying and isinstance(grid := self.laying.view, v.LayingView):
            return self.refuse(Invalid("lay-unfinished", seed=grid.seed))
        return status
