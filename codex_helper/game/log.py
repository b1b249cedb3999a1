"""The numbered entries of a game, and the corrections that change them."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from .entries import Entry, reseated
from .errors import Invalid

MAX_ENTRIES = 5000


class Correction(NamedTuple):
    verb: Literal["undo", "redo", "drop", "fix", "insert"]
    number: int = 0
    entry: Entry | None = None


Change = Entry | Correction


def with_entry(change: Change, changed: Callable[[Entry], Entry]) -> Change:
    """Return the same change, with `changed` applied to the entry that it is or holds."""
    if isinstance(change, Correction):
        return change._replace(entry=change.entry and changed(change.entry))
    return changed(change)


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


def check_number(verb: str, number: int, count: int) -> None:
    if not 1 <= number <= count + (verb == "insert"):
        raise Invalid("no-such-entry", number=number, count=count)


class Log:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.changes: list[Change] = []  # in the order in which they were made
        self.history: list[Edit] = []  # every edit, undone or not
        self._done: list[Edit] = []
        self._undone: list[Edit] = []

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
            check_number(change.verb, change.number, len(self.entries))
            old = None if change.verb == "insert" else self.entries[change.number - 1]
            edit = Edit(change.number, old, change.entry)
        if edit.old is None and len(self.entries) >= MAX_ENTRIES:
            raise Invalid("too-many-entries", limit=MAX_ENTRIES)
        return edit

    def reseat(self, seats: Sequence[int]) -> None:
        self.entries = [reseated(entry, seats) for entry in self.entries]
        self.changes = [with_entry(change, lambda entry: reseated(entry, seats)) for change in self.changes]
        for edits in (self.history, self._done, self._undone):
            edits[:] = (Edit(n, old and reseated(old, seats), new and reseated(new, seats)) for n, old, new in edits)

    def apply(self, change: Change) -> None:
        edit = self.edit_for(change)
        edit.apply(self.entries)
        self.changes.append(change)
        self.history.append(edit)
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
