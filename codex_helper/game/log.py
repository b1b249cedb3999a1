"""The numbered entries of a game, and the corrections that change them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from .entries import Entry, Layout, Lost, reseated
from .errors import Invalid

MAX_ENTRIES = 5000


class Correction(NamedTuple):
    """A change to the existing log. `number` is the entry to drop, to fix, or to insert before."""

    verb: Literal["undo", "redo", "drop", "fix", "insert"]
    number: int = 0
    entry: Entry | None = None


UNDO = Correction("undo")


class Batch(NamedTuple):
    """Several entries and corrections that are one change, so that `undo` takes back all or none.

    The corrections come first, from the highest number down. So each number means the same before and during it.
    """

    parts: tuple[Entry | Correction, ...]


Change = Entry | Correction | Batch


def batched(corrections: Iterable[Correction], entries: Iterable[Entry] = ()) -> Change | None:
    """Combine corrections, each of a different entry, and new entries into one change; None if there are none."""
    parts: list[Entry | Correction] = [*sorted(corrections, key=lambda correction: -correction.number), *entries]
    return Batch(tuple(parts)) if len(parts) > 1 else next(iter(parts), None)


def parts_of(change: Change) -> tuple[Entry | Correction, ...]:
    return change.parts if isinstance(change, Batch) else (change,)


def with_entry(change: Change, changed: Callable[[Entry], Entry]) -> Change:
    """Return the same change, with `changed` applied to each entry that it is or holds."""
    parts = tuple(
        part._replace(entry=part.entry and changed(part.entry)) if isinstance(part, Correction) else changed(part)
        for part in parts_of(change)
    )
    return Batch(parts) if isinstance(change, Batch) else parts[0]


class Edit(NamedTuple):
    """The replacement of `old` by `new` at one entry number. An insertion has no `old`, and a removal no `new`."""

    number: int
    old: Entry | None
    new: Entry | None

    def reversed(self) -> "Edit":
        return Edit(self.number, self.new, self.old)

    def apply(self, entries: list[Entry]) -> None:
        start = self.number - 1
        entries[start : start + (self.old is not None)] = [] if self.new is None else [self.new]


Edits = tuple[Edit, ...]  # what one change did, in order


def ends_following(edit: Edit) -> bool:
    """Say whether the edit takes the grid out of the log, or adds `lost`."""
    return isinstance(edit.new, Lost) or (isinstance(edit.old, Layout) and not isinstance(edit.new, Layout))


def check_number(verb: str, number: int, count: int) -> None:
    if not 1 <= number <= count + (verb == "insert"):
        raise Invalid("no-such-entry", number=number, count=count)


def edits_of(change: Change, entries: Sequence[Entry]) -> Edits:
    """Return what a change other than `undo` and `redo` would do to those entries."""
    edits, count = [], len(entries)
    for part in parts_of(change):
        if isinstance(part, Entry):
            edit = Edit(count + 1, None, part)
        else:
            check_number(part.verb, part.number, len(entries))
            edit = Edit(part.number, None if part.verb == "insert" else entries[part.number - 1], part.entry)
        count += (edit.new is not None) - (edit.old is not None)
        edits.append(edit)
    if count > max(MAX_ENTRIES, len(entries)):
        raise Invalid("too-many-entries", limit=MAX_ENTRIES)
    return tuple(edits)


def edited(entries: Iterable[Entry], change: Change) -> list[Entry]:
    """Return those entries as they would be after that change."""
    entries = list(entries)
    for edit in edits_of(change, entries):
        edit.apply(entries)
    return entries


class Log:
    """A game's entries, with every change that led to them, for undo and redo."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.changes: list[Change] = []  # in the order in which they were made
        self.history: list[Edits] = []  # one for each of those, undone or not
        self._done: list[Edits] = []
        self._undone: list[Edits] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    def edits_for(self, change: Change) -> Edits:
        """Return what the change would do, without doing it."""
        if not isinstance(change, Correction) or change.verb not in ("undo", "redo"):
            return edits_of(change, self.entries)
        stack = self._done if change.verb == "undo" else self._undone
        if not stack:
            raise Invalid("nothing-to-undo" if change.verb == "undo" else "nothing-to-redo")
        return tuple(edit.reversed() for edit in reversed(stack[-1]))

    def reseat(self, seats: Sequence[int]) -> None:
        """Rewrite the entries and their history for a new turn order, in which seat `n` became `seats[n]`."""

        def moved(edits: Edits) -> Edits:
            return tuple(Edit(n, old and reseated(old, seats), new and reseated(new, seats)) for n, old, new in edits)

        self.entries = [reseated(entry, seats) for entry in self.entries]
        self.changes = [with_entry(change, lambda entry: reseated(entry, seats)) for change in self.changes]
        for stack in (self.history, self._done, self._undone):
            stack[:] = map(moved, stack)

    def apply(self, change: Change) -> None:
        edits = self.edits_for(change)
        for edit in edits:
            edit.apply(self.entries)
        self.changes.append(change)
        self.history.append(edits)
        verb = change.verb if isinstance(change, Correction) else ""
        if verb == "undo":
            self._done.pop()
            self._undone.append(edits)
            return
        self._done.append(edits)
        if verb == "redo":
            self._undone.pop()
        else:
            self._undone.clear()
