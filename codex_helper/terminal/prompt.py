"""The prompt: one screen, redrawn after each line."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..app import views as v
from ..app.notepad.notepad import Notepad
from ..app.session.session import Session
from ..game import entries as e
from ..game.errors import NotNow, Outdated, Refusal
from ..game.log import UNDO
from ..game.seating import deduces_at
from ..lines.commands import FreeForm, Line, New, Plain, SetUp, SheetAfter
from ..lines.context import Ambiguous
from ..lines.reader import completions, verbs_for
from ..lines.words import split_words
from ..wording import game, replies
from ..wording.wording import Wording
from . import dialogues, menus
from .box_wizard import box_wizard
from .completing import ask_which_reading, read_in_full
from .deal import DealDialogue, DealQuestion
from .guide import guide
from .lost_question import LostQuestion
from .messages import Messages
from .output import DRAWN, scrolled
from .page import Cancelled, Dialogue, Page
from .paint import WIDE, Rows, notice, paragraphs
from .pictures import picture
from .screen import ROOMY, Below, Drawn, Subject, game_screen, past_screen
from .setup_screens import laying_dialogue, laying_page, step_by_step


class Prompt:
    def __init__(self, session: Session, size: Callable[[], tuple[int, int]], link_page: Page | None = None) -> None:
        self._session, self._size, self._link_page = session, size, link_page
        self._notepad: Notepad | None = None
        self._shown: Subject | None = None
        self._messages = Messages()
        self._question = ""
        self._history: list[str] = []
        self._unreadable = ""
        self._deal = DealDialogue(session)
        self._asked: DealQuestion | None = None
        self._typing = True
        self._doubted: set[object] = set()
        self._noticed: int | None = None  # the stamp at which notices were last drawn
        self._game_name: str | None = None  # at a linked table
        self._leaving = False
        self._next: FreeForm | None = None
        self._menu: menus.NumberedMenu = {}  # as it was on the screen when I began to type
        self._earlier_menu: menus.NumberedMenu = {}  # the last that the screen showed, until one more line is typed
        self._lost_question = LostQuestion()
        self._passing: tuple[list[e.Entry], list[str]] = ([], [])  # what is said of the log, for as long as it stays so
        session.prompting = True

    @property
    def _scrolls(self) -> bool:
        return not self._size()[1]

    @property
    def _wording(self) -> Wording:
        return Wording(self._session.language).about(self._session.status())

    def dialogue(self, opening: v.Reply | None = None) -> Dialogue[FreeForm | None]:
        """Run the prompt until the user leaves. Return the `host` or `join` command, if that is how it was left."""
        self._take_up_game()
        if opening:
            self._show(opening)
        elif self._scrolls and self._notepad:
            self._show(self._session.carry_out(Plain("sheet")))
        pending: str | Line | None = Plain("link") if self._link_page else None
        while not self._leaving:
            typed = ""
            try:
                given, pending = pending or (yield from self._ask()), None
                typed = given if isinstance(given, str) else ""
                pending = yield from self._carry_out(given)
            except Cancelled:
                self._note_unrecorded(typed)
                self._leaving = self._notepad is None and not typed
                self._messages.set()
            except dialogues.MovedOn as moved:
                self._note_unrecorded(typed)
                said = [self._wording.say("line-left-out", text=self._quoted(typed))]
                self._messages.set(said, said)
                pending = moved.text
            except Refusal as refusal:
                pending = None
                self._note_unrecorded(typed)
                self._refuse(refusal, typed)
            self._session.stamp = None
        return self._next

    def _note_unrecorded(self, typed: str) -> None:
        self._lost_question.note(typed, self._quoted(typed), self._session.context())

    def _ask(self) -> Dialogue[str | Line]:
        if self._notepad is None and self._messages.paged_from is None:
            return (yield from dialogues.welcome(self._wording, self._messages.rows, self._first_line))
        self._asked, self._typing = None, False
        self._ask_for_deal()
        self._begin_on_this_view()
        page = self._page()
        page.cancellable = self._asked is not None
        try:
            text = yield page
        except Cancelled:
            self._deal.asking = False
            raise
        finally:
            deal, self._asked, self._typing = self._asked, None, True
        if self._noticed is not None:
            self._session.mark_read(self._noticed)
            self._noticed = None
        if not split_words(text):
            self._earlier_menu = {}
            if deal is None or self._messages.paged_from is not None:
                return self._on_enter()
            self._deal.skipped.add(deal.lead)
            self._messages.set()
            self._messages.add_once(self._deal.check_all(self._wording))
        earlier, self._earlier_menu = self._earlier_menu, self._menu
        if choice := menus.picked(self._menu, text):
            return choice
        if deal is None:
            menus.check_not_late(earlier, text)
        if deal:
            return deal.answered_by(text) if text.strip() else ""
        return text if self._notepad else (yield from dialogues.with_my_name(self._wording, self._first_line(text)))

    def _begin_on_this_view(self) -> None:
        """Record the stamp and the menu on the screen, since a line means what was there when I began to type it.

        A screen that scrolls is not kept fresh, so it gets no stamp.
        """
        self._session.stamp = self._notepad.stamp if self._notepad and not self._scrolls else None
        if self._messages.covers_game:
            self._menu = self._messages.menu
        else:
            self._menu = (self._asked and self._asked.options) or menus.of_repairs(self._session.status())
        self._earlier_menu = self._menu or self._earlier_menu

    def _first_line(self, text: str) -> str | Line:
        return dialogues.first_line(text, self._session.verbs_without_a_game)

    def _ask_for_deal(self) -> None:
        """Move on to the deal's next question, since others may have answered this one, but never while I type."""
        if not self._typing:
            self._asked = (
                None if self._messages.menu or self._messages.past else self._deal.next_question(self._wording)
            )

    def _take_up_game(self) -> None:
        notepad = self._session.try_current()
        if notepad is not None and (notepad is not self._notepad or not notepad.knowledge.entries):
            self._shown = None
            if notepad is not self._notepad or not self._deal.asking:
                self._deal.skipped.clear()
            self._deal.asking = not notepad.knowledge.entries or notepad.seat is not None
            self._game_name = notepad.log.header.table
        self._notepad = notepad
        self._new_doubts()

    # Drawing

    def _page(self, lead: str = "", label: str = "> ", typed: str = "") -> Page:
        """Return the page of the game's screen. Whatever is typed continues `lead`."""
        session = self._session
        return Page(
            self._body,
            self._wording,
            label,
            lambda text: self._guide(lead + text),
            lambda text: completions(lead + text, session.context(), session.language),
            [] if lead else [line for line in self._history if not session.mask.gives_away(line, session.context())],
            typed,
            self._outdated,
            hotkeys=not lead,
            arrows=self._arrows(),
            cancellable=bool(lead),
            interruptible=session.hosted is not None,
        )

    def _arrows(self) -> tuple[str, str] | None:
        """Return the lines for the arrow keys on an earlier sheet: back, and on. Past the last entry is the present."""
        if (past := self._messages.past) is None:
            return None
        number = past.row.number
        return f"sheet {max(number - 1, past.first)}", f"sheet {number + 1}" if number < past.entries else ""

    def _guide(self, text: str) -> str:
        session, status, wording = self._session, self._session.status(), self._wording
        self._typing = bool(text)
        if not text:
            self._begin_on_this_view()
            if key := self._guide_key():
                return wording.say(key, count=len(self._menu))
        try:
            if choice := menus.picked(self._menu, text):
                return f"= {wording.line(choice)}"
        except Refusal as refusal:
            return wording.refusal(refusal)
        if status is None:
            return wording.say("guide-players")
        text = self._asked.answered_by(text) if self._asked else text
        if (words := split_words(text)) and not words[1:] and verbs_for(words[0], session.context()) == ["undo"]:
            undone = wording._replace(speaks=True).remarks(session.what_undo_does())
            return " ".join([f"= {wording.line(UNDO)}.", *undone]) if undone else f"= {wording.line(UNDO)}"
        return guide(text, session.context(), status, session.mask, wording, self._size()[0])

    def _guide_key(self) -> str | None:
        """Return the guide's message, where the screen is about something else than the game's next entry."""
        if self._messages.past:
            return "guide-past"
        if self._messages.menu:
            return "guide-menu"
        if self._notepad and self._notepad.laying():
            return "guide-lay"
        return "guide-options" if self._asked and self._asked.options else None

    def _outdated(self) -> bool:
        """Take in changes made elsewhere, and say whether the screen must be drawn again."""
        before, notepad = self._unreadable, self._notepad
        try:
            changed, self._unreadable = notepad is not None and notepad.sync(), ""
        except Refusal as refusal:
            changed, self._unreadable = False, self._wording.refusal(refusal)
        if changed and notepad:
            if notepad.log.header.table != self._game_name:  # the next game
                self._game_name, self._deal.asking = notepad.log.header.table, True
                self._deal.skipped.clear()
            self._renew_past()
            self._ask_for_deal()
            if self._messages.paged_from is None and self._messages.names_turn:
                self._messages.set()
            if notepad.knowledge.entries != self._passing[0]:  # under a newer question it would seem that one's answer
                self._messages.withdraw(self._passing[1])
            self._messages.add([*self._wording.remarks(self._session.news()), *self._new_doubts()])
        return changed or before != self._unreadable

    def _renew_past(self) -> None:
        """Draw an earlier sheet again from the log as it is now. If its entry has gone, return to the present."""
        if past := self._messages.past:
            try:
                view = self._session.carry_out(SheetAfter(past.row.number)).view
            except Refusal:
                view = None
            self._messages.past = view if isinstance(view, v.PastSheet) else None

    def _new_doubts(self) -> list[str]:
        """Return the doubts raised since the last call, such as by others' entries, so each is announced once."""
        status = self._session.status()
        doubts = {(doubt.reason, doubt.number): doubt for doubt in status.doubts} if status else {}
        fresh, self._doubted = doubts.keys() - self._doubted, set(doubts)
        return game.doubts((doubt for key, doubt in doubts.items() if key in fresh), status, self._wording)

    def _body(self, width: int, height: int) -> Rows:
        messages, wording = self._messages, self._wording
        rows = self._notices(width) + (notice(self._unreadable, width) or messages.rows(width))
        question = notice(messages.complaint or self._standing_question(), width)
        messages.drawn()
        if not height:
            messages.scrolled()
            return rows + question
        if messages.past and (status := self._session.status()):
            return past_screen(messages.past, status, wording, width, height - len(rows)) + rows
        if self._notepad and messages.paged_from is None and (laying := self._notepad.laying()):
            return [*laying_page(laying, wording, width), *rows][-height:]
        if self._notepad and messages.paged_from is None:
            screen = self._screen(rows + question).rows
            if len(screen) <= height or not rows or self._notepad.log.lesson():
                return screen
        return messages.page(rows, height - len(question), wording) + question

    def _standing_question(self) -> str:
        if self._asked or self._question:
            return self._asked.question if self._asked else self._question
        offered = not self._messages.covers_game and self._deal.offers_check(self._wording)
        return self._wording.say("check-offer") if offered else ""

    def _notices(self, width: int) -> Rows:
        """Return the rows of the unread notices, which stay until the next Enter."""
        wording, notices = self._wording, self._session.notices()
        self._noticed = self._notepad.stamp if notices and self._notepad else None
        return [row for sentence in wording.remarks(notices) for row in notice(sentence, width)]

    def _screen(self, message: Rows) -> Drawn:
        assert self._notepad is not None
        width, height = size = self._size()
        searching = self._shown == "tokens" or width >= ROOMY
        glance: v.Glance = self._notepad.glance(
            self._session.mask, height if width >= ROOMY else max(height // 2, 4), searching
        )
        if self._messages.retells:
            glance = glance._replace(recent=glance.recent._replace(rows=()))
        below = Below(message, self._messages.sentences, self._messages.names_turn)
        return game_screen(glance, self._wording, size, self._in_view, below)

    @property
    def _in_view(self) -> Subject:
        """Return what the screen shows.

        Until I choose, that is the sheet, but the grid if there is no real one on the table and no room for both.
        """
        if self._shown or self._notepad is None:
            return self._shown or "sheet"
        lesson, narrow = self._notepad.log.lesson(), self._size()[0] < WIDE
        needs_grid = not self._notepad.mode.has_cardboard and not (lesson and lesson.on_sheet)
        return "table" if narrow and needs_grid else "sheet"

    def _quoted(self, text: str) -> str:
        session = self._session
        return f"{text.split()[0]} ..." if session.mask.gives_away(text, session.context()) else text

    def _refuse(self, refusal: Refusal, typed: str) -> None:
        sentence = self._wording.refusal(refusal)
        if self._messages.menu:  # it stays, or the next number would be taken for a token
            self._messages.complaint = sentence
            return
        self._messages.set([sentence], [self._wording.say("in-line", text=self._quoted(typed), why=sentence)])
        self._messages.names_turn = isinstance(refusal, NotNow)

    def _show(self, reply: v.Reply) -> None:
        session, wording = self._session, self._wording
        reply = reply.adding(*session.news())
        status, view = reply.about or session.status(), reply.view
        wording = wording.about(status)
        has_no_history = self._scrolls or (self._notepad and self._notepad.laying())
        said = scrolled(session, reply, wording) if has_no_history else replies.sentences(reply, status, wording)
        urgent = reply.answer or reply.doubts or reply.retract or (isinstance(view, v.Relayed) and reply.changed_log)
        draw = (lambda width: picture(view, status, wording, width)) if isinstance(view, DRAWN) else None
        if isinstance(view, v.GamesView) and view.games:
            self._messages.set(picture=partial(paragraphs, said, indent=4))
            self._messages.menu = menus.of_games(view)
        elif isinstance(view, v.PastSheet) and not self._scrolls:
            self._messages.set(said)
            self._messages.past = view
        else:
            self._messages.set(said, said if urgent else None, draw)
            self._messages.retells = bool(reply.deeds)
            if isinstance(view, v.SheetView | v.CodesView):  # without a code, these list the repairs
                self._messages.menu = menus.of_repairs(status)
        if self._notepad:
            passing = [said for said in reply.remarks if said.kind == "to-tell"]
            passing += self._notepad.said_about(reply.entry, session.mask) if reply.entry else []
            self._passing = list(self._notepad.knowledge.entries), wording.remarks(passing)

    def _on_enter(self) -> str | Line:
        """Handle Enter alone: turn the page, return to the game, or in practice end my turn."""
        if self._messages.turn_page():
            return ""
        context, was_covered = self._session.context(), self._messages.covers_game
        self._messages.set()
        if was_covered:
            return ""
        self._messages.add_once(self._deal.check_all(self._wording))
        return Plain("pass") if context.due.may_pass else ""

    # Lines

    def _carry_out(self, given: str | Line) -> Dialogue[str | None]:
        """Carry out a line. Return any line that was typed on the way, to be carried out next."""
        session, text = self._session, None
        if isinstance(given, str):
            if not split_words(given):
                return None
            if given not in (self._arrows() or ()):
                self._history.append(given)
            text, line = yield from read_in_full(given, session, self._wording, self._ask_on_the_game)
            yield from self._lost_question.ask_before(line, session.context(), self._wording)
        else:
            line = given
        match line:
            case None:
                pass
            case Plain("quit") | FreeForm("host" | "join") if not (isinstance(line, FreeForm) and session.hosted):
                self._leaving, self._next = True, line if isinstance(line, FreeForm) else None
            case Plain("hide"):
                session.showing = False
                self._messages.set()
                hidden = self._wording.say("guide-hidden")
                return (yield Page(lambda width, height: [], self._wording, "", lambda _: hidden, blank=True))
            case Plain("link") if self._link_page:
                return (yield self._link_page)
            case Plain(verb) if self._switch_view(verb):
                pass
            case FreeForm("box", ()):
                self._show((yield from box_wizard(session, self._wording)))
            case SetUp():
                return (yield from self._set_up(line, text))
            case _:
                yield from self._record(line, text)
        return None

    def _record(self, line: Line, text: str | None) -> Dialogue[None]:
        session, wording = self._session, self._wording
        if isinstance(line, New) and line.from_setup and not line.me and (setup := session.storage.pending_setup()):
            line = New((), (yield from dialogues.ask_who_i_am(wording, setup.players)), line.box, from_setup=True)
        if session.hosted and isinstance(line, New):
            from ..app.linked.public import public_view  # only a host has loaded it

            if not (yield from dialogues.make_sure(line, public_view(session.hosted), wording)):
                return
        question = session.question_before_undo() if line == UNDO else None
        if question and not (yield from dialogues.may_undo(question, wording)):
            self._messages.set()
            return
        if question and session.current() and list(question.what) != session.what_undo_does():
            raise Outdated("undo-moved-on")
        try:
            reply = session.carry_out(line, text, asking=True)
        except Ambiguous as which:
            self._begin_on_this_view()  # the readings are in its terms
            reply = session.carry_out((yield from ask_which_reading(which, session, wording)))
        self._take_up_game()
        plays_on = isinstance(line, e.Entry) and not isinstance(line, e.Code | e.Hand | e.Open)
        if plays_on and not session.notepad.laying():
            self._deal.asking = isinstance(line, e.Layout)
        if session.hosted and session.opened is None:  # the host has given up their seat
            self._leaving = True
        elif isinstance(reply.view, v.LayingView) and not self._scrolls:
            self._messages.set(replies.sentences(reply, None, wording))
        elif isinstance(reply.view, v.SharedBox) and not self._scrolls:
            self._messages.set()
            yield Page(lambda width, _: [], wording, to_copy="\n".join(replies.sentences(reply, None, wording)))
        else:
            self._show(reply)
            self._messages.add_once(self._deal.check_after(line, self._wording))

    def _set_up(self, request: SetUp, text: str | None) -> Dialogue[str]:
        session, status = self._session, self._session.status()
        at_table = status is not None and status.seat is not None and not status.seat.away
        if not request.names and not request.players and not at_table:
            names = (
                status.game.players
                if status and status.mode.named
                else (yield from dialogues.ask_players(self._wording))
            )
            request = replace(request, names=names)
        reply = session.carry_out(request, text, asking=True)
        assert isinstance(reply.view, v.AnySetup)
        wording = Wording(session.language, reply.view.players)
        self._deal.skipped.add("setup")
        if reply.lay:
            reply = yield from laying_dialogue(reply, wording)
        if not isinstance(view := reply.view, v.SetupView | v.OwnGridView):
            self._messages.set(picture=partial(picture, view, None, wording) if self._scrolls else None)
            return ""
        waits = isinstance(view, v.SetupView) and not view.at_table
        self._messages.set([wording.say("setup-done")] if waits else wording.remarks(reply.remarks))
        return (yield from step_by_step(view, wording, [wording.say("setup-done")] if waits else []))

    def _switch_view(self, verb: str) -> bool:
        """Handle a line that only changes what the screen shows, and say whether that dealt with it."""
        if self._notepad is None or self._scrolls:
            return False
        self._messages.set()
        if verb == "show":
            self._session.showing = not self._session.showing
            if self._session.showing and not self._screen([]).whole:
                self._show(self._session.carry_out(Plain("sheet")))
        elif verb == "view":
            views: list[Subject] = ["sheet", "table", "tokens"] if self._notepad.knowledge.table else ["sheet"]
            views = [one for one in views if one != "tokens" or deduces_at(self._notepad.level)]
            self._shown = views[(views.index(self._in_view) + 1 if self._in_view in views else 1) % len(views)]
        elif verb == "sheet":
            self._shown = "sheet"
            return self._screen([]).whole  # else it gets pages of its own, with all that was left off
        return verb in ("show", "view")

    def _ask_on_the_game(self, question: str, lead: str, label: str, typed: str) -> Dialogue[str]:
        """Ask under the game's screen. Whatever is typed continues `lead`."""
        self._messages.set()
        self._question = question
        try:
            return (yield self._page(lead, label[-self._size()[0] // 2 :], typed))
        finally:
            self._question = ""
