"""Runs a dialogue in plain lines, where there is no real console."""

from . import streams
from .page import Cancelled, Dialogue
from .paint import print_rows, wrapped


class PlainConsole:
    def size(self) -> tuple[int, int]:
        """Return the width, and a height of 0, which means that lines just scroll."""
        return streams.width(), 0

    def run(self, dialogue: Dialogue[None]) -> None:
        page = next(dialogue, None)
        while page is not None:
            if page.blank:
                streams.clear()
            guide = "" if page.hotkeys else page.guide("")
            print_rows(page.body(*self.size()) + (wrapped(guide, streams.width(), "dim") if guide else []))
            print(page.label, end="", flush=True)
            text = next(streams.input_lines(), None)
            if text is None or not streams.interactive():
                print()
            try:
                page = None if text is None else dialogue.send(text)
            except (StopIteration, Cancelled):
                return
