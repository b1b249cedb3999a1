"""Runs a dialogue in plain lines, where there is no real console."""

from . import terminal
from .page import Dialogue
from .paint import print_lines, wrapped


class PlainLines:
    def size(self) -> tuple[int, int]:
        """A height of nothing: lines just scroll."""
        return terminal.width(), 0

    def run(self, dialogue: Dialogue[None]) -> None:
        page = next(dialogue, None)
        while page is not None:
            if page.blank:
                terminal.clear()
            guide = "" if page.hotkeys else page.guide("")
            print_lines(page.body(*self.size()) + (wrapped(guide, terminal.width(), "dim") if guide else []))
            print(page.label, end="", flush=True)
            text = next(terminal.input_lines(), None)
            if text is None or not terminal.interactive():
                print()
            try:
                page = None if text is None else dialogue.send(text)
            except StopIteration:
                return
