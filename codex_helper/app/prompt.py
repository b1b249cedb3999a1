"""The prompt: one screen, redrawn after each line."""

from collections.abc import Callable
from contextlib import suppress

from rich.text import Text

from ..game import entries as e
from ..game.errors import Refusal
from ..lines.context import Ambiguous, Command, Incomplete, Line
from ..lines.reader import completions, verbs_for
from ..lines.words import split_words, uncommented
from ..ui.page import Cancelled, Dialogue, Page
from ..ui.paint import WIDE, Draw, Lines, nothing, notice, paragraphs, wrapped
from ..ui.screen import game_screen, title
from .box_wizard import box_wizard
from .guide import guide, understood
from .helper import Helper
from .notepad import Notepad
from .questions import ask_grid, ask_which_reading, deal_questions, welcome
from .reply import Reply


class Prompt:
    def __init__(self, helper: Helper, size: Callable[[], tuple[int, int]]) -> None:
        self._helper, self._size = helper, size
        self._notepad: Notepad | None = None
        self._view = "sheet"
        self._message: Draw = nothing
        self._paged_from: int | None = None  # set while the message has the screen to itself
        self._history: list[str] = []
        self._unreadable = ""
        self._asking_for_deal = False
        self._skipped: set[str] = set()
        self._leaving = False

    @property
    def _scrolls(self) -> bool:
        return not self._size()[1]

    def dialogue(self, opening: Reply | None = None) -> Dialogue[None]:
        self._take_up_game()
        if opening:
            self._show(opening)
        elif self._scrolls and self._notepad:
            self._show(self._helper.carry_out("sheet", Command("sheet")))
        while not self._leaving:
            try:
                yield from self._step()
            except Cancelled:
                self._leaving = self._notepad is None
                self._say("")
            except Refusal as refusal:
                self._say(self._helper.voice.refusal(refusal))

    def _step(self) -> Dialogue[None]:
        if self._notepad is None:
            text = yield from welcome(self._helper, self._message)
        elif self._asking_for_deal and (question := self._next_of_deal(self._notepad)):
            text = yield from self._ask_for_deal(*question)
        else:
            self._asking_for_deal = False
            text = yield self._page()
            if not split_words(text):
                text = self._on_enter()
        yield from self._carry_out(text)

    def _take_up_game(self) -> None:
        notepad = self._helper.notepad()
        if notepad is not None and notepad is not self._notepad:
            self._notepad = notepad
            self._view = "table" if notepad.record.header.practice else "sheet"
            self._asking_for_deal = not notepad.position.entries
            self._skipped.clear()

    # Drawing

    def _page(self, lead: str = "", label: str = "> ", typed: str = "") -> Page:
        """The game's screen. Whatever is typed continues `lead`."""
        helper = self._helper
        return Page(
            self._body,
            label,
            lambda text: guide(lead + text, helper.context(), helper.voice, self._size()[0]),
            lambda text: completions(lead + text, helper.context(), helper.language),
            [] if lead else [line for line in self._history if not self._gives_away(line)],
            typed,
            self._outdated,
            hotkeys=not lead,
            cancellable=bool(lead),
        )

    def _outdated(self) -> bool:
        assert self._notepad is not None
        before = self._unreadable
        try:
            changed, self._unreadable = self._notepad.sync(), ""
        except Refusal as refusal:
            changed, self._unreadable = False, self._helper.voice.refusal(refusal)
        return changed or before != self._unreadable

    def _body(self, width: int, height: int) -> Lines:
        message = notice(self._unreadable, width) or self._message(width)
        if not height:
            self._message = nothing
            return message
        if self._paged_from is None and (screen := self._screen(message)):
            return screen
        first = self._paged_from or 0
        more = first + height - 1 < len(message)
        lines = message[first : first + height - 1]
        foot = Text(self._helper.voice.say("page-more" if more else "page-back"), "reverse")
        return [*lines, *[Text()] * (height - 1 - len(lines)), foot]

    def _screen(self, message: Lines) -> Lines | None:
        assert self._notepad is not None
        position, voice = self._notepad.position, self._helper.voice
        return game_screen(position, voice, self._size(), self._view, self._notepad.trouble(voice), message)

    def _say(self, sentence: str) -> None:
        self._set_message(lambda width: notice(sentence, width))

    def _show(self, reply: Reply) -> None:
        says = self._helper.as_sentences(reply) if self._scrolls else reply.says

        def message(width: int) -> Lines:
            lines = paragraphs(says, width, indent=2)
            for line in lines if "answer" in reply.data else ():
                line.stylize("bold")
            return (reply.draw(width) if reply.draw else []) + lines

        self._set_message(message, own_page=reply.draw is not None)

    def _set_message(self, message: Draw, own_page: bool = False) -> None:
        notepad = self._notepad
        self._message, self._paged_from = message, None
        if notepad is None or self._scrolls:
            return
        if own_page:
            self._paged_from = 0
        elif (lines := message(self._size()[0])) and self._screen(lines) is None:
            self._paged_from = 0
            self._message = lambda width: [title(notepad.position, self._helper.voice, width), *message(width)]

    def _on_enter(self) -> str:
        """Enter alone turns the page, or in practice ends my turn."""
        width, height = self._size()
        if self._paged_from is not None and self._paged_from + height - 1 < len(self._message(width)):
            self._paged_from += height - 1
            return ""
        context, was_paged = self._helper.context(), self._paged_from is not None
        self._say("")
        table, me = context.table, context.game.me
        may_pass = table and table.current == me and not table.due and table.next_player != me and table.winner is None
        return "pass" if context.practice and may_pass and not was_paged else ""

    def _gives_away(self, text: str) -> bool:
        """Whether a line in the history may show what is masked."""
        mask, words = self._helper.voice.mask, split_words(text)
        if mask == "hand":
            return any(word.isdigit() for word in words)
        code = any("code" in verbs_for(word, self._helper.context()) for word in (words[0], *words[2:3]))
        return mask == "codes" and code and sum(word.isdigit() for word in words) >= 2

    # Lines

    def _carry_out(self, text: str) -> Dialogue[None]:
        helper = self._helper
        if split_words(text):
            self._history.append(text)
        text, line = yield from self._read(text)
        if line is None:
            return
        if line == Command("quit"):
            self._leaving = True
        elif line == Command("hide"):
            helper.showing = False
            self._say("")
            yield Page(lambda width, height: [], "", lambda _: helper.voice.say("guide-hidden"), blank=True)
        elif line == Command("box"):
            self._show((yield from box_wizard(helper)))
        elif not (isinstance(line, Command) and self._switch_view(line.verb)):
            reply = helper.carry_out(text, line)
            with suppress(Refusal):
                self._take_up_game()
            self._asking_for_deal |= isinstance(line, e.Layout)
            self._show(reply)

    def _switch_view(self, verb: str) -> bool:
        """Handles the lines that only change what the screen shows."""
        if self._notepad is None or self._scrolls:
            return False
        position, wide = self._notepad.position, self._size()[0] >= WIDE
        if verb == "show":
            self._helper.showing = not self._helper.showing
        elif verb == "sheet" and position.possible:
            self._view = "sheet"
        elif verb == "view":
            views = (
                ["sheet"] if position.table is None else ["sheet", "tokens"] if wide else ["sheet", "table", "tokens"]
            )
            now = views.index(self._view) if self._view in views else 0
            self._view = views[(now + 1) % len(views)]
        else:
            return False
        self._say("")
        return True

    def _read(self, text: str) -> Dialogue[tuple[str, Line | None]]:
        """Asks for what the line lacks, and which of two readings was meant."""
        helper = self._helper
        while True:
            try:
                return text, helper.read(text, asking=True)
            except Ambiguous as doubt:
                text = yield from ask_which_reading(helper, doubt)
            except Incomplete as gap:
                if gap.wanted == ["tile"]:
                    lead = gap.so_far.index("grid")
                    grid = yield from ask_grid(helper, gap.so_far[lead + 1 :])
                    text = " ".join([*gap.so_far[:lead], grid])
                else:
                    text = yield from self._ask_for_rest(text, gap)

    def _ask_for_rest(self, text: str, gap: Incomplete) -> Dialogue[str]:
        voice, typed = self._helper.voice, ""
        if self._notepad and gap.so_far[0] == "fix" and gap.wanted == ["line"] and len(gap.so_far) == 2:
            entry = self._notepad.position.entries[int(gap.so_far[1]) - 1]
            typed = "" if voice.hides(entry) else voice.line(entry)
        self._say(voice.say("ask-part", wanted=gap.wanted))
        lead = uncommented(text) + " "
        rest = yield self._page(lead, f"{understood(gap, voice)}> "[-self._size()[0] // 2 :], typed)
        if not rest.strip():
            raise Cancelled
        return lead + rest

    def _next_of_deal(self, notepad: Notepad) -> tuple[str, str] | None:
        questions = deal_questions(notepad.position, self._helper.voice)
        return next((question for question in questions if question[0] not in self._skipped), None)

    def _ask_for_deal(self, lead: str, question: str) -> Dialogue[str]:
        """Numbers answer the question, Enter skips it, and any other line ends the questions."""
        earlier, self._paged_from = self._message, None
        self._message = lambda width: earlier(width) + wrapped(question, width, "bold")
        page = self._page(lead)
        guide_on = page.guide

        def answers(text: str) -> bool:
            return not text.strip() or text.strip()[0].isdigit()

        page.guide = lambda text: guide_on(text) if answers(text) else self._page().guide(text)
        self._asking_for_deal = False
        text = yield page
        self._say("")
        self._asking_for_deal = answers(text)
        if not text.strip():
            self._skipped.add(lead)
            return ""
        return lead + text if answers(text) else text
