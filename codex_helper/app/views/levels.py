"""The filter between what can be deduced and what my level of help shows.

`Knowledge` deduces everything at every level, because the warnings about slips need it. Showing that would spoil the
puzzle of a player at `seen` or `told`, even through a greyed button or a count. So views, pickers, remarks and `why`
all ask a `Shown` instead: `Deduced` passes the deductions on, and `ByPencil` answers from the entries alone.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property

from ...game import entries as e
from ...game.questions import KINDS, POSITIONS, TOKENS, Kind, Position
from ...game.seating import deduces_at
from ...notes.codes import CodeSet
from ...notes.knowledge import Knowledge, Left
from ...notes.pencil import Pencilled, SheetCell, pencilled
from ...notes.quick import QuickNotes
from . import FaceDown, Mark, Numbers, Tally

FEW_CODES = 12
Columns = Mapping[Position, list[int]]
Marks = dict[Position, dict[int, Mark]]


class Shown(ABC):
    """What my level of help lets me see of one state of the log. The views ask this, and not `Knowledge`.

    By default a method shows nothing, so a new one cannot leak to a player who deduces alone.
    """

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge

    @cached_property
    def sheet(self) -> Pencilled:
        """Return the cells that single entries strike or circle, without combining any entries."""
        return pencilled(self._knowledge.game, self._knowledge.entries)

    @property
    @abstractmethod
    def codes(self) -> CodeSet: ...

    @abstractmethod
    def columns(self, count: int | None = None) -> Columns:
        """Return the numbers that are open at each position, now or after `count` entries."""

    def columns_before_last(self) -> Columns:
        return self.columns(len(self._knowledge.entries) - 1)

    @abstractmethod
    def marks(self) -> Marks: ...

    @abstractmethod
    def tally(self, kind: Kind, tokens: frozenset[int]) -> Tally: ...

    @property
    def exact(self) -> bool:
        """Say whether the deductions are complete. They are not when following deduces less than it could."""
        return True

    @property
    def few_codes(self) -> tuple[Numbers, ...]:
        """Return the possible codes if they are few enough to list, and otherwise none."""
        return ()

    def likely(self, at: Position | None) -> set[int]:
        """Return the numbers that may be at that position, or at any if it is None. A picker greys the others."""
        return set(TOKENS)

    def open_at(self, at: Position, count: int) -> int | None:
        """Return how many numbers that position could have after `count` entries, or None if my level hides it."""
        return None

    def left_after(self, first: int, last: int | None = None) -> list[Left]:
        """Return the codes left after each entry from `first` to `last`, or nothing if my level hides them."""
        return []

    def face_down(self, search: bool) -> dict[str, FaceDown]:
        """Return what each face-down token can be, by place. Without a `search` it may list too many numbers."""
        return {}


class Deduced(Shown):
    """What `full` and `coach` show: everything that follows from the log."""

    @property
    def exact(self) -> bool:
        return not self._knowledge.deduces_less

    @property
    def codes(self) -> CodeSet:
        return self._knowledge.possible

    def columns(self, count: int | None = None) -> Columns:
        return (self.codes if count is None else self._knowledge.possible_after(count)).columns()

    def columns_before_last(self) -> Columns:
        return self._knowledge.possible_before_last().columns()

    def marks(self) -> Marks:
        columns, unfollowed = self.columns(), self._knowledge.quick.possible.columns()
        mine, circled = self._my_marks()

        def mark(at: Position, token: int) -> Mark:
            # A mark that was made at `seen` or `told` strikes no code, so its number may still be possible.
            if (at, token) in mine:
                return "hunch" if token in columns[at] else "mine"
            if token in columns[at]:
                return "circled" if (at, token) in circled else "certain" if len(columns[at]) == 1 else "possible"
            return "followed" if token in unfollowed[at] else "struck"

        return {at: {token: mark(at, token) for token in TOKENS} for at in POSITIONS}

    def _my_marks(self) -> tuple[set[SheetCell], set[SheetCell]]:
        """Return the cells that I struck and that my other entries leave open, and those that I circled."""
        game, entries = self._knowledge.game, self._knowledge.entries
        unmarked = [entry for entry in entries if not isinstance(entry, e.Strike | e.Know)]
        if len(unmarked) == len(entries):
            return set(), set()
        left = QuickNotes(game, unmarked).possible.columns()
        return {(at, token) for at, token in self.sheet.by_me if token in left[at]}, self.sheet.circled

    def tally(self, kind: Kind, tokens: frozenset[int]) -> Tally:
        return tuple(self.codes.counts(tokens))

    @property
    def few_codes(self) -> tuple[Numbers, ...]:
        return tuple(self.codes) if len(self.codes) <= FEW_CODES else ()

    def likely(self, at: Position | None) -> set[int]:
        return {token for position, left in self.columns().items() if at in (position, None) for token in left}

    def open_at(self, at: Position, count: int) -> int:
        return len(self.columns(count)[at])

    def left_after(self, first: int, last: int | None = None) -> list[Left]:
        return self._knowledge.left_after(first, last)

    def face_down(self, search: bool) -> dict[str, FaceDown]:
        box, table, candidates = self._knowledge.game.box, self._knowledge.table, self._knowledge.candidates(search)

        def known(tokens: set[int]) -> FaceDown:
            shared = tuple(kind for kind in KINDS if tokens and tokens <= (box.alike(kind, min(tokens)) or set()))
            return FaceDown(tuple(sorted(tokens)), shared)

        return {place: known(candidates[place]) for place in (table.places if table else ())}


class ByPencil(Shown):
    """What `seen` and `told` show: each entry's own strikes, and never what follows from several.

    At `seen` the helper strikes only the tokens that I have seen. At `told` it also strikes what one answer rules out
    by itself. All else is left to my own marks. It reads only the game and the entries from `Knowledge`, so no
    deduction can leak.
    """

    @property
    def codes(self) -> CodeSet:
        """Return every code that the three columns allow, which may include some that the answers rule out."""
        return self.sheet.codes()

    def columns(self, count: int | None = None) -> Columns:
        return self.sheet.columns(count)

    def marks(self) -> Marks:
        sheet = self.sheet

        def mark(at: Position, token: int) -> Mark:
            if (at, token) in sheet.by_helper:
                return "struck"
            return "mine" if (at, token) in sheet.by_me else "circled" if (at, token) in sheet.circled else "possible"

        return {at: {token: mark(at, token) for token in TOKENS} for at in POSITIONS}

    def tally(self, kind: Kind, tokens: frozenset[int]) -> Tally:
        return self._counts_told.get((kind, tokens), ())

    @cached_property
    def _counts_told(self) -> dict[tuple[Kind, frozenset[int] | None], Tally]:
        """Return the counts that I was told outright, by trait. Only `told` shows them."""
        game = self._knowledge.game
        return {
            (entry.kind, game.box.alike(entry.kind, entry.token)): (int(entry.answer),)
            for entry in (self._knowledge.entries if game.level == "told" else ())
            if isinstance(entry, e.Ask) and entry.token and entry.scope == "all" and entry.answer
        }


def shown_of(knowledge: Knowledge) -> Shown:
    return Deduced(knowledge) if deduces_at(knowledge.game.level) else ByPencil(knowledge)
