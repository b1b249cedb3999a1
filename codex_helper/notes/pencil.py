"""The sheet of a player who deduces for themselves: three columns, each struck by one entry at a time."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..game import entries as e
from ..game.log import Change, Correction, batched
from ..game.questions import POSITIONS, TOKENS, Position
from ..game.seating import Game
from .codes import EVERY, CodeSet, avoiding

SheetCell = tuple[Position, int]
_ALL = frozenset(TOKENS)


def cells(tokens: Iterable[int], at: Position | None = None) -> set[SheetCell]:
    """Return the cells of these tokens in one column of the sheet, or in all three."""
    return {(position, token) for token in tokens for position in ((at,) if at else POSITIONS)}


def marked_by(entry: e.Entry) -> set[SheetCell]:
    """Return the cells that a mark of my own strikes. Circling a number in a column strikes the rest of it."""
    if isinstance(entry, e.Strike):
        return cells(entry.tokens, entry.position)
    return cells(_ALL - {entry.token}, entry.position) if isinstance(entry, e.Know) and entry.position else set()


def circled_by(entry: e.Entry) -> set[SheetCell]:
    return cells([entry.token], entry.position) if isinstance(entry, e.Know) else set()


def is_false_mark(entry: e.Entry, code: Sequence[int]) -> bool:
    """Say whether the mark strikes a cell of the true code, or circles a number that is not there."""
    true = set(zip(POSITIONS, code, strict=True))
    return bool(marked_by(entry) & true) or (isinstance(entry, e.Know) and not circled_by(entry) & true)


def _told_by(entry: e.Entry, game: Game) -> set[SheetCell]:
    """Return the cells that one answer or verdict strikes by itself."""
    if isinstance(entry, e.Ask) and entry.token and entry.scope and entry.answer:
        alike = game.box.alike(entry.kind, entry.token)
    elif isinstance(entry, e.Guess) and entry.scope != "all" and entry.answer:
        alike = frozenset(entry.tokens)
    else:
        return set()
    if alike is None or entry.answer in ("1", "2"):
        return set()
    return cells(alike if entry.answer in ("no", "0") else _ALL - alike, None if entry.scope == "all" else entry.scope)


class Pencilled(NamedTuple):
    """The sheet's struck and circled cells. Each struck cell maps to the first entry that strikes it."""

    by_helper: dict[SheetCell, int]
    by_me: dict[SheetCell, int]
    circled: set[SheetCell]

    def struck_by(self, cell: SheetCell) -> int | None:
        return self.by_helper.get(cell) or self.by_me.get(cell)

    def columns(self, count: int | None = None) -> dict[Position, list[int]]:
        """Return the numbers not struck in each column, now or after `count` entries."""
        struck = (*self.by_helper.items(), *self.by_me.items())
        gone = {cell for cell, number in struck if count is None or number <= count}
        return {at: [token for token in TOKENS if (at, token) not in gone] for at in POSITIONS}

    def codes(self) -> CodeSet:
        """Return the codes, as ascending triples, that the columns allow."""
        codes = EVERY
        for at, left in self.columns().items():
            codes &= avoiding(_ALL.difference(left), at)
        return codes


def pencilled(game: Game, entries: Sequence[e.Entry]) -> Pencilled:
    """Return the sheet for these entries. The helper strikes the tokens seen and, at `told`, what each answer says."""
    sheet, done = Pencilled({}, {}, set()), set()
    for number, entry in enumerate(entries, 1):
        if entry not in done:
            done.add(entry)
            for cell in cells(entry.seen) | (_told_by(entry, game) if game.level == "told" else set()):
                sheet.by_helper.setdefault(cell, number)
            for cell in marked_by(entry):
                sheet.by_me.setdefault(cell, number)
            sheet.circled.update(circled_by(entry))
    return sheet


def erasing(
    entries: Sequence[e.Entry], tokens: Sequence[int], at: Position | None, as_struck: bool = False
) -> Change | None:
    """Return the change that rubs out my marks on these tokens, or None if I have none. No other cell comes back.

    With `as_struck`, a stroke on just those numbers goes alone, and leaves my other marks among them.
    """
    wanted = cells(tokens, at)
    marks = {n: mark for n, mark in enumerate(entries, 1) if wanted & (marked_by(mark) | circled_by(mark))}
    strokes = {n: mark for n, mark in marks.items() if isinstance(mark, e.Strike) and set(mark.tokens) == set(tokens)}
    here = {n: mark for n, mark in strokes.items() if mark.position == at}
    if as_struck and (here or (at and strokes)):
        marks = dict(here or strokes)
    corrections, elsewhere = [], []
    for number, mark in marks.items():
        rest = _rest_of(mark, wanted)
        corrections.append(Correction("fix" if rest else "drop", number, rest))
        if isinstance(mark, e.Strike) and at and not mark.position:  # it stays in the other two positions
            freed = tuple(token for token in mark.tokens if token in tokens)
            elsewhere += [e.Strike(freed, other, mark.hunch) for other in POSITIONS if other != at]
    return batched(corrections, (mark for mark in dict.fromkeys(elsewhere) if mark not in entries))


def _rest_of(mark: e.Entry, erased: set[SheetCell]) -> e.Strike | None:
    """Return what a mark still strikes, among the numbers of which nothing is erased."""
    if not isinstance(mark, e.Strike | e.Know) or erased & circled_by(mark):
        return None
    rest = {token for _, token in marked_by(mark)} - {token for _, token in erased}
    return e.Strike(tuple(sorted(rest)), mark.position, mark.hunch) if rest else None
