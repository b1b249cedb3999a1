"""Prints replies and refusals, as text or JSON, and gives their exit status."""

import json
import sys
import textwrap
from collections.abc import Callable, Iterable
from typing import Any

from ..app.helper import Helper
from ..app.reply import Reply
from ..game.errors import Refusal
from ..lines.context import Command
from ..ui import terminal
from ..ui.voice import Voice

REFUSED, USAGE = 1, 2


class Output:
    def __init__(self, helper: Helper, as_json: bool) -> None:
        self.helper, self.as_json = helper, as_json
        self._quit = False

    @property
    def at_prompt(self) -> bool:
        """Whether a person is typing, who can be asked things."""
        return terminal.interactive() and not self.as_json

    def json(self, data: dict[str, Any]) -> None:
        print(json.dumps(data), flush=True)

    def sentences(self, sentences: Iterable[str]) -> None:
        for sentence in sentences:
            # A command to copy must stay on one line.
            wraps = sys.stdout.isatty() and not sentence.startswith("codex-helper ")
            print(textwrap.fill(sentence, terminal.width(), subsequent_indent="  ") if wraps else sentence, flush=True)

    def refuse(self, refusal: Refusal, status: int = REFUSED, voice: Voice | None = None, number: int = 0) -> int:
        voice = voice or self.helper.voice
        sentence = voice.refusal(refusal)
        if self.as_json:
            self.json({"ok": False, "error": sentence})
        else:
            print(voice.say("on-line", number=number, why=sentence) if number else sentence, file=sys.stderr)
        return status

    def reply(self, work: Callable[[], Reply | None], number: int = 0) -> int:
        try:
            reply = work()
        except Refusal as refusal:
            return self.refuse(refusal, number=number)
        if reply is not None and self.as_json:
            self.json(self.helper.as_json(reply))
        elif reply is not None:
            if reply.draw:
                from ..ui.paint import print_lines

                print_lines(reply.draw(terminal.width()))
            self.sentences(self.helper.as_sentences(reply))
        return 0

    def line(self, text: str, number: int = 0) -> int:
        def work() -> Reply | None:
            line = self.helper.read(text)
            self._quit = line == Command("quit")
            if line == Command("hide") and self.at_prompt:
                terminal.clear()
                next(terminal.input_lines(), None)
            return None if line is None else self.helper.carry_out(text, line)

        return self.reply(work, number)

    def lines(self, texts: Iterable[str]) -> int:
        """Carries on after a refused line, and never asks anything."""
        status = 0
        for number, text in enumerate(texts, 1):
            status |= self.line(text, number)
            if self._quit:
                break
        return status
