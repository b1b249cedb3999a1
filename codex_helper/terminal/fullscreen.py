"""Runs a dialogue on the terminal's alternate screen, which leaves nothing in the scrollback."""

import os
from collections.abc import Iterator
from functools import partial

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import ANSI, StyleAndTextTuples, to_formatted_text
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import Output, create_output

from ..lines.words import printable
from . import streams
from .page import Cancelled, Dialogue, Page
from .paint import as_ansi, fitted

HOTKEYS = {"f1": "help", "f2": "view", "f3": "show", "f4": "hide", "f5": "link"}

_POLL_SECONDS = 0.2


class NoConsole(Exception):
    pass


class FullScreen(Completer):
    def __init__(self) -> None:
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")  # a full screen has no need to ask where the cursor is
        try:
            self._output: Output = create_output()
        except Exception as error:  # its class exists only on Windows
            raise NoConsole from error
        self._buffer = Buffer(multiline=False, completer=self)
        self._drawn: tuple[tuple[int, int], StyleAndTextTuples] | None = None
        self._back = 0  # how far a page that is too tall is scrolled up

    def size(self) -> tuple[int, int]:
        """Return the columns and rows above the prompt and its guide."""
        size = self._output.get_size()
        return size.columns, max(size.rows - 2, 3)

    def run(self, dialogue: Dialogue[None]) -> None:
        self._dialogue = dialogue
        page = next(dialogue, None)
        while page is not None:
            if not page.to_copy:
                page = self._run(page)
                continue
            print(f"\n{page.to_copy}\n\n{page.wording.say('copy-now')}", flush=True)
            try:
                page = dialogue.send(next(streams.input_lines(), ""))
            except StopIteration:
                return

    def _run(self, page: Page) -> Page | None:
        """Run the full screen until the dialogue ends, or comes to a page that must be printed outside it.

        Return that page, or None at the end.
        """
        self._page = page
        line = BufferControl(self._buffer, input_processors=[BeforeInput(lambda: self._page.label, "bold")])
        self._input = Window(line, height=1)
        rows = [
            Window(FormattedTextControl(self._body), height=lambda: self.size()[1]),
            self._input,
            Window(FormattedTextControl(self._guide), height=1, style="italic"),
        ]
        self._application: Application[Page | None] = Application(
            Layout(HSplit(rows), focused_element=line),
            key_bindings=self._keys(),
            full_screen=True,
            output=self._output,
            refresh_interval=_POLL_SECONDS,
        )
        self._application.ttimeoutlen = 0.05  # so that Esc is not held back for what follows it
        return self._application.run(pre_run=self._show_page, set_exception_handler=False)

    def _body(self) -> StyleAndTextTuples:
        size = self.size()
        if self._page.outdated() or self._drawn is None or self._drawn[0] != size:
            rows, room = self._page.body(*size), size[1] - 1
            if len(rows) > size[1]:  # what matters most is nearest the prompt
                self._back = 0 if self._back >= len(rows) else self._back
                first = max(len(rows) - room - self._back, 0)
                rows = [fitted(self._page.wording.say("more-above"), size[0], "reverse"), *rows[first : first + room]]
            self._drawn = size, to_formatted_text(ANSI(as_ansi(rows)))
        return self._drawn[1]

    def _guide(self) -> str:
        return printable(self._page.guide(self._buffer.text))

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        for word in self._page.complete(text):
            yield Completion(word + " ", -len(text.rpartition(" ")[2]))

    def _advance(self, text: str | None) -> None:
        """Send the dialogue a line, or None to back out."""
        try:
            self._page = self._dialogue.throw(Cancelled()) if text is None else self._dialogue.send(text)
        except (StopIteration, Cancelled):
            self._application.exit()
        except Exception as error:
            self._application.exit(exception=error)
        else:
            self._show_page()
            if self._page.to_copy:
                self._application.exit(result=self._page)

    def _show_page(self) -> None:
        self._drawn, self._back = None, 0
        self._input.horizontal_scroll = 0  # else the label stays out of sight after a long line
        self._buffer.history = InMemoryHistory(list(self._page.history))
        self._buffer.reset(Document(self._page.typed))

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        hotkeys = Condition(lambda: self._page.hotkeys)

        @keys.add("enter")
        def _(event: KeyPressEvent) -> None:
            self._advance(self._buffer.text)

        @keys.add("c-c")
        def _(event: KeyPressEvent) -> None:
            if self._page.interruptible and not self._buffer.text:
                event.app.exit()
            elif self._page.cancellable and not self._buffer.text:
                self._advance(None)
            else:
                self._buffer.reset()

        @keys.add("escape", eager=True)
        def _(event: KeyPressEvent) -> None:
            self._buffer.reset()  # else it would swallow the next letter, as Alt does

        @keys.add("c-z")
        def _(event: KeyPressEvent) -> None:
            event.app.suspend_to_background()

        @keys.add("pageup")
        @keys.add("c-o")
        def _(event: KeyPressEvent) -> None:
            self._drawn, self._back = None, self._back + self.size()[1] - 1

        @keys.add("pagedown")
        def _(event: KeyPressEvent) -> None:
            self._drawn, self._back = None, max(self._back - self.size()[1] + 1, 0)

        @keys.add("c-d")
        def _(event: KeyPressEvent) -> None:
            event.app.exit()

        @keys.add("<bracketed-paste>")
        def _(event: KeyPressEvent) -> None:
            *lines, rest = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
            for line in lines:
                if not event.app.is_done:
                    self._advance(self._buffer.text + line)
            self._buffer.insert_text(rest)

        keys.add("tab", filter=hotkeys & Condition(lambda: not self._buffer.text))(lambda _: self._advance("view"))
        stepping = Condition(lambda: self._page.arrows is not None and not self._buffer.text)
        for key, direction in (("left", 0), ("up", 0), ("right", 1), ("down", 1)):
            keys.add(key, filter=stepping)(partial(self._step, direction))
        for key, word in HOTKEYS.items():
            keys.add(key, filter=hotkeys)(partial(self._hotkey, word))
        return keys

    def _step(self, direction: int, event: KeyPressEvent) -> None:
        if self._page.arrows:
            self._advance(self._page.arrows[direction])

    def _hotkey(self, word: str, event: KeyPressEvent) -> None:
        begun = self._buffer.text
        self._advance(word)
        if self._page.hotkeys:
            self._buffer.insert_text(begun)
