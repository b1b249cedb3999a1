"""The prompt: one screen, redrawn after each line."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..app.library import unfinished
from ..app.notepad.notepad import Notepad
from ..app.session.session import Session
from ..app.views import AnySetup, Glance, LayingView, OwnGridView, Relayed, Reply, SetupView, SharedBox
from ..game import entries as e
from ..game.errors import Invalid, NotNow, Refusal
from ..game.seating import deduces_at
from ..lines.commands import Line, New, Plain, SetUp, Worded
from ..lines.context import Ambiguous, Incomplete, WhoseMove
from ..lines.reader import completions
from ..lines.words import split_words, uncommented
from ..wording import game, replies
from ..wording.wording import Wording
from . import dialogues
from .box_wizard import box_wizard
from .guide import guide, understood
from .messages import Messages
from .output import DRAWN, scrolled
from .page import Cancelled, Dialogue, Page
from .paint import WIDE, Rows, notice
from .pictures import picture
from .screen import ROOMY, Drawn, Shown, game_screen
from .setups import laying_dialogue, laying_page, step_by_step


class Prompt:
    def __init__(self, session: Session, size: Callable[[], tuple[int, int]], link_page: Page | None = None) -> None:
        self._session, self._size, self._link_page = session, size, link_page
        self._notepad: Notepad | None = None
        self._shown: Shown = "sheet"
        self._messages = Messages()
        self._question = ""
        self._history: list[str] = []
        self._unreadable = ""
        self._asking_for_deal = False
        self._deal: dialogues.DealQuestion | None = None
        self._typing = True
        self._skipped: set[str] = set()
        self._doubted: set[object] = set()
        self._noticed: int | None = None  # the stamp at which notices were last drawn
        self._game_name: str | None = None  # at a linked table
        self._leaving = False
        self._next: Worded | None = None

    @property
    def _scrolls(self) -> bool:
        return not self._size()[1]

    @property
    def _wording(self) -> Wording:
        return Wording(self._session.language).about(self._session.status())

    def dialogue(self, opening: Reply | None = None) -> Dialogue[Worded | None]:
        """Returns `host` or `join`, if that is how it was left."""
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
                self._leaving = self._notepad is None and not typed
                self._messages.set()
            except dialogues.MovedOn as moved:
                said = [self._wording.say("line-left-out", text=self._quoted(typed))]
                self._messages.set(said, said)
                pending = moved.text
            except Refusal as refusal:
                pending = None
                self._refuse(refusal, typed)
            self._session.setting_up = self._session.stamp = None
        return self._next

    def _ask(self) -> Dialogue[str | Line]:
        if self._notepad is None and self._messages.paged_from is None:
            return (yield from dialogues.welcome(self._wording, self._messages.rows, self._first_line))
        self._deal, self._typing = None, False
        self._begin_on_this_view()
        self._ask_for_deal()
        page = self._page()
        page.cancellable = self._deal is not None
        try:
            text = yield page
        except Cancelled:
            self._asking_for_deal = False
            raise
        finally:
            deal, self._deal, self._typing = self._deal, None, True
        if self._noticed is not None:
            self._session.mark_read(self._noticed)
            self._noticed = None
        if not split_words(text):
            if deal is None or self._messages.paged_from is not None:
                return self._on_enter()
            self._skipped.add(deal.lead)
            self._messages.set()
        if deal:
            return deal.answered_by(text) if text.strip() else ""
        return text if self._notepad else (yield from dialogues.with_my_name(self._wording, self._first_line(text)))

    def _begin_on_this_view(self) -> None:
        """A line means what was on the screen when I began to type it. A screen that scrolls is not kept fresh."""
        self._session.stamp = self._notepad.log.stamp if self._notepad and not self._scrolls else None

    def _first_line(self, text: str) -> str | Line:
        return dialogues.first_line(text, self._session.verbs_without_a_game)

    def _ask_for_deal(self) -> None:
        """Others may enter what is being asked for. The question then moves on, but never under my fingers."""
        status = self._session.status()
        if not self._typing:
            asking = status and self._asking_for_deal and not (self._notepad and self._notepad.laying())
            questions = dialogues.deal_questions(status, self._wording, self._way_is_open) if status and asking else []
            self._deal = next((question for question in questions if question.lead not in self._skipped), None)

    @property
    def _way_is_open(self) -> bool:
        """Nobody has said how the grid comes about, and nothing is dealt."""
        if (notepad := self._notepad) is None or notepad.knowledge.entries or not notepad.mode.has_cardboard:
            return False
        return notepad.log.choice.way is None if notepad.log.choice else notepad.log.header.grid is None

    def _take_up_game(self) -> None:
        notepad = self._session.try_current()
        if notepad is not None and (notepad is not self._notepad or not notepad.knowledge.entries):
            self._shown = "sheet" if notepad.mode.has_cardboard else "table"
            if notepad is not self._notepad or not self._asking_for_deal:
                self._skipped.clear()
            self._asking_for_deal = not notepad.knowledge.entries or notepad.seat is not None
            self._game_name = notepad.log.header.table
        self._notepad = notepad
        self._new_doubts()

    # Drawing

    def _page(self, lead: str = "", label: str = "> ", typed: str = "") -> Page:
        """The game's screen. Whatever is typed continues `lead`."""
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
            cancellable=bool(lead),
            interruptible=session.hosted is not None,
        )

    def _guide(self, text: str) -> str:
        session, status = self._session, self._session.status()
        if status is None:
            return self._wording.say("guide-players")
        self._typing = bool(text)
        if not text and self._notepad and self._notepad.laying():
            self._begin_on_this_view()
            return self._wording.say("guide-lay")
        if not text:
            self._begin_on_this_view()
        if not text and self._deal and self._deal.options:
            return self._wording.say("guide-options", count=len(self._deal.options))
        text = self._deal.answered_by(text) if self._deal else text
        return guide(text, session.context(), status, session.mask, self._wording, self._size()[0])

    def _outdated(self) -> bool:
        before, notepad = self._unreadable, self._notepad
        try:
            changed, self._unreadable = notepad is not None and notepad.sync(), ""
        except Refusal as refusal:
            changed, self._unreadable = False, self._wording.refusal(refusal)
        if changed and notepad:
            if notepad.log.header.table != self._game_name:  # the next game
                self._game_name, self._asking_for_deal = notepad.log.header.table, True
                self._skipped.clear()
            self._ask_for_deal()
            if self._messages.paged_from is None and self._messages.names_turn:
                self._messages.set()
            self._messages.add([*self._wording.remarks(self._session.news()), *self._new_doubts()])
        return changed or before != self._unreadable

    def _new_doubts(self) -> list[str]:
        """Those that others' entries raised. Each is announced once."""
        status = self._session.status()
        doubts = {(doubt.reason, doubt.number): doubt for doubt in status.doubts} if status else {}
        fresh, self._doubted = doubts.keys() - self._doubted, set(doubts)
        return game.doubts((doubt for key, doubt in doubts.items() if key in fresh), status, self._wording)

    def _body(self, width: int, height: int) -> Rows:
        messages, wording = self._messages, self._wording
        rows = self._notices(width) + (notice(self._unreadable, width) or messages.rows(width))
        question = notice(self._deal.question if self._deal else self._question, width)
        messages.drawn()
        if not height:
            messages.set()
            return rows + question
        if self._notepad and messages.paged_from is None and (laying := self._notepad.laying()):
            return [*laying_page(laying, wording, width), *rows][-height:]
        if self._notepad and messages.paged_from is None:
            screen = self._screen(rows + question).rows
            if len(screen) <= height or not rows or self._notepad.log.lesson():
                return screen
        return messages.page(rows, height - len(question), wording) + question

    def _notices(self, width: int) -> Rows:
        """They stay until the next Enter."""
        wording, notices = self._wording, self._session.notices()
        self._noticed = self._notepad.log.stamp if notices and self._notepad else None
        return [row for sentence in wording.remarks(notices) for row in notice(sentence, width)]

    def _screen(self, message: Rows) -> Drawn:
        assert self._notepad is not None
        width, height = size = self._size()
        searching = self._shown == "tokens" or width >= ROOMY
        glance: Glance = self._notepad.glance(self._session.mask, height if width >= ROOMY else 8, searching)
        shown, lesson = self._shown, glance.status.lesson
        if lesson and self._shown == "table" and lesson.on_sheet:
            shown = "sheet"
        return game_screen(glance, self._wording, size, shown, message, not self._messages.names_turn)

    def _quoted(self, text: str) -> str:
        session = self._session
        return f"{text.split()[0]} ..." if session.mask.gives_away(text, session.context()) else text

    def _refuse(self, refusal: Refusal, typed: str) -> None:
        sentence = self._wording.refusal(refusal)
        self._messages.set([sentence], [self._wording.say("in-line", text=self._quoted(typed), why=sentence)])
        self._messages.names_turn = isinstance(refusal, NotNow)

    def _show(self, reply: Reply) -> None:
        session, wording = self._session, self._wording
        reply = reply.adding(*session.news())
        status, view = reply.about or session.status(), reply.view
        wording = wording.about(status)
        said = scrolled(session, reply, wording) if self._scrolls else replies.sentences(reply, status, wording)
        urgent = reply.answer or reply.doubts or reply.retract or (isinstance(view, Relayed) and reply.changed_log)
        draw = (lambda width: picture(view, status, wording, width)) if isinstance(view, DRAWN) else None
        self._messages.set(said, said if urgent else None, draw)

    def _on_enter(self) -> str | Line:
        """Enter alone turns the page, or in practice ends my turn."""
        if self._messages.turn_page():
            return ""
        context, was_paged = self._session.context(), self._messages.paged_from is not None
        self._messages.set()
        return Plain("pass") if context.due.may_pass and not was_paged else ""

    # Lines

    def _carry_out(self, given: str | Line) -> Dialogue[str | None]:
        """Returns a line that was typed on the way, to be carried out next."""
        session, text = self._session, None
        if isinstance(given, str):
            if not split_words(given):
                return None
            self._history.append(given)
            text, line = yield from self._read(given)
        else:
            line = given
        match line:
            case None:
                pass
            case Plain("quit") | Worded("host" | "join") if not (isinstance(line, Worded) and session.hosted):
                self._leaving, self._next = True, line if isinstance(line, Worded) else None
            case Plain("hide"):
                session.showing = False
                self._messages.set()
                hidden = self._wording.say("guide-hidden")
                return (yield Page(lambda width, height: [], self._wording, "", lambda _: hidden, blank=True))
            case Plain("link") if self._link_page:
                return (yield self._link_page)
            case Plain(verb) if self._switch_view(verb):
                pass
            case Worded("box", ()):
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
        try:
            reply = session.carry_out(line, text, asking=True)
        except Ambiguous as doubt:
            self._begin_on_this_view()  # the readings are in its terms
            reply = session.carry_out((yield from self._ask_which(doubt)))
        self._take_up_game()
        if isinstance(line, e.Entry) and not isinstance(line, e.Code | e.Hand | e.Open):
            self._asking_for_deal = isinstance(line, e.Layout)
        if session.hosted and session.opened is None:  # the host has given up their seat
            self._leaving = True
        elif isinstance(reply.view, LayingView) and not self._scrolls:
            self._messages.set(replies.sentences(reply, None, wording))
        elif isinstance(reply.view, SharedBox) and not self._scrolls:
            self._messages.set()
            yield Page(lambda width, _: [], wording, to_copy="\n".join(replies.sentences(reply, None, wording)))
        else:
            self._show(reply)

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
        assert isinstance(reply.view, AnySetup)
        wording = Wording(session.language, reply.view.players)
        self._skipped.add("setup")
        if isinstance(reply.view, LayingView) and session.setting_up:
            reply = yield from laying_dialogue(reply.view, session.lay, wording)
        if not isinstance(view := reply.view, SetupView | OwnGridView):
            self._messages.set(picture=partial(picture, view, None, wording) if self._scrolls else None)
            return ""
        waits = isinstance(view, SetupView) and not view.at_table
        self._messages.set([wording.say("setup-done")] if waits else wording.remarks(reply.remarks))
        return (yield from step_by_step(view, wording, last=waits))

    def _switch_view(self, verb: str) -> bool:
        """Handles the lines that only change what the screen shows."""
        if self._notepad is None or self._scrolls:
            return False
        (width, height), table = self._size(), self._notepad.knowledge.table
        self._messages.set()
        if verb == "show":
            self._session.showing = not self._session.showing
            if self._session.showing and not self._screen([]).whole:
                self._show(self._session.carry_out(Plain("sheet")))
        elif verb == "view":
            together = width >= WIDE and height >= 18
            views: list[Shown] = (
                ["sheet"] if not table else ["sheet", "tokens"] if together else ["sheet", "table", "tokens"]
            )
            views = [one for one in views if one != "tokens" or deduces_at(self._notepad.level)]
            self._shown = views[(views.index(self._shown) + 1 if self._shown in views else 1) % len(views)]
        elif verb == "sheet":
            self._shown = "sheet"
            return self._screen([]).whole  # else it gets pages of its own, with all that was left off
        return verb in ("show", "view")

    def _read(self, text: str) -> Dialogue[tuple[str | None, Line | None]]:
        """Asks for what the line lacks, and which of two readings was meant."""
        while True:
            try:
                return text, self._session.read(text, asking=True)
            except Ambiguous as doubt:
                return None, (yield from self._ask_which(doubt))
            except WhoseMove as doubt:
                wording, player = self._wording, doubt.move.player
                if (
                    yield from dialogues.ask_which(
                        wording, wording.refusal(doubt), [wording.players[player], wording.players[doubt.other]]
                    )
                ):
                    raise Invalid("turn-left-out", player=player) from None
                return None, doubt.move
            except Incomplete as gap:
                if gap.wanted == ["tile"]:
                    lead = gap.so_far.index("grid") + 1
                    tiles = yield from self._ask_grid(gap.so_far[lead:])
                    text = " ".join([*gap.so_far[:lead], *tiles])
                    continue
                rest = yield from self._ask_for_rest(text, gap)
                if gap.instead and split_words(rest) in (["r"], ["ant"], ["answer"], ["antwoord"]):
                    return None, gap.instead
                text = f"{uncommented(text)} {rest}"

    def _ask_grid(self, typed: list[str]) -> Dialogue[list[str]]:
        """Without tiles, `grid` goes on with those that were typed before."""
        storage, header = self._session.storage, self._session.as_seen(self._session.stamp).log.header
        tiles, keep = typed or unfinished.grid(storage, header), partial(unfinished.keep_grid, storage, header)
        return (yield from dialogues.ask_grid(self._wording, header.game.counts.width, tiles, keep))

    def _ask_which(self, doubt: Ambiguous) -> Dialogue[Line]:
        wording, mask = self._wording, self._session.mask
        question = wording.say(doubt.question, **doubt.details)
        options = [wording.line(mask.line(line)) for line in doubt.readings]
        return doubt.readings[(yield from dialogues.ask_which(wording, question, options))]

    def _ask_for_rest(self, text: str, gap: Incomplete) -> Dialogue[str]:
        wording, typed = self._wording, ""
        if self._notepad and gap.so_far[0] == "fix" and gap.wanted == ["line"] and len(gap.so_far) == 2:
            entry = self._notepad.knowledge.entries[int(gap.so_far[1]) - 1]
            typed = "" if self._session.mask.hides(entry) else wording.line(entry)
        self._messages.set()
        self._question = wording.say("ask-part", wanted=gap.wanted)
        self._question += f" {wording.say('ask-instead', **gap.details)}" if gap.instead else ""
        try:
            rest = yield self._page(
                uncommented(text) + " ", f"{understood(gap, wording)}> "[-self._size()[0] // 2 :], typed
            )
        finally:
            self._question = ""
        if not rest.strip():
            raise Cancelled
        takes_a_verb = set(gap.wanted) & {"line", "text", "chip"}
        if (
            dialogues.begins_a_line(rest)
            and not takes_a_verb
            and split_words(rest)[0] not in map(str.lower, wording.players)
        ):
            raise dialogues.MovedOn(rest)
        return rest
