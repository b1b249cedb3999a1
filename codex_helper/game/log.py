"""The numbered entries of a game, and the corrections that change them."""

from typing import NamedTuple

from .entries import Entry
from .errors import Invalid

MAX_ENTRIES = 5000


class Correction(NamedTuple):
    verb: str  # undo, redo, drop, fix or insert
    number: int = 0
    entry: Entry | None = None


Change = Entry | Correction


class Edit(NamedTuple):
    """At this entry number, `old` made way for `new`. Either may be nothing."""

    number: int
    old: Entry | None
    new: Entry | None

    def reversed(self) -> "Edit":
        return Edit(self.number, self.new, self.old)

    def apply(self, entries: list[Entry]) -> None:
        start = self.number - 1
        entries[start : start + (self.old is not None)] = [] if self.new is None else [self.new]


class Log:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self._done: list[Edit] = []
        self._undone: list[Edit] = []

    def check_number(self, verb: str, number: int) -> None:
        if not 1 <= number <= len(self.entries) + (verb == "insert"):
            raise Invalid("no-such-entry", number=number, count=len(self.entries))

    def edit_for(self, change: Change) -> Edit:
        """What the change would do, without doing it."""
        if isinstance(change, Entry):
            edit = Edit(len(self.entries) + 1, None, change)
        elif change.verb in ("undo", "redo"):
            stack = self._done if change.verb == "undo" else self._undone
            if not stack:
                raise Invalid("nothing-to-undo" if change.verb == "undo" else "nothing-to-redo")
            return stack[-1].reversed()
        else:
            self.check_number(change.verb, change.number)
            old = None if change.verb == "insert" else self.entries[change.number - 1]
            edit = Edit(change.number, old, change.entry)
        if edit.old is None and len(self.entries) >= MAX_ENTRIES:
            raise Invalid("too-many-entries", limit=MAX_ENTRIES)
        return edit

    def apply(self, change: Change) -> None:
        edit = self.edit_for(change)
        edit.apply(self.entries)
        verb = change.verb if isinstance(change, Correction) else ""
        if verb == "undo":
            self._done.pop()
            self._undone.append(edit)
            return
        self._done.append(edit)
        if verb == "redo":
            self._undone.pop()
        else:
            self._undone.clear()
