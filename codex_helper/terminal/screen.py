"""The one screen of the prompt, at any size."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from rich.text import Text

from ..app.views import Glance, LogRow, PastSheet, SheetView, Status
from ..wording import game
from ..wording.wording import Wording
from . import log_rows
from .paint import WIDE, Rows, fitted, flowed, paragraphs, side_by_side, wrapped
from .sheet import Sheet
from .tabletop import grid_rows, legend, my_chips, players_in_words, token_rows

Subject = Literal["sheet", "table", "tokens"]
SheetLayout = Literal["paper", "lists", "runs"]  # of the sheet, from the largest to the smallest

ROOMY = 125  # from this many columns, the tokens and the log stand beside the sheet
_FORMS: tuple[SheetLayout, ...] = ("paper", "lists", "runs")
_TALL = 30  # from this many rows, a tile takes one more line
_ESSENTIAL = 9
_BEFORE_RANK = (12, 8, 6, 4, 3)  # the rows that the history gets before the blocks of each lowest rank do


class Block(NamedTuple):
    """Rows of the screen that are kept or dropped together."""

    rows: Rows
    rank: int = _ESSENTIAL  # when space runs out, the lowest goes first


class Drawn(NamedTuple):
    rows: Rows
    whole: bool  # nothing had to give way


class Below(NamedTuple):
    """The message at the foot of the screen, and what the rest need then not repeat."""

    rows: Rows = []  # noqa: RUF012
    sentences: Collection[str] = ()
    names_turn: bool = False


def _bar(name: str, count: str, first: str, wording: Wording, width: int) -> Text:
    """Return the top row. Of the name and the count, the `first` stays longest, and a made-up box is always named."""
    box = wording.box
    about = wording.say("demo-box") if box.demo else "" if box.colours else wording.say("no-box")
    for kept in ((name, count, about), (first, about), (about,) if box.demo else (first,)):
        left, right = name * (name in kept), "  ".join(part for part in (about, count) if part and part in kept)
        if (gap := width - Text(left + right).cell_len - 1) > bool(left):
            break
    return fitted(f" {left}{' ' * max(gap - 1, 1)}{right}", width, "reverse")


def title(status: Status, wording: Wording, width: int) -> Text:
    count = wording.say("codes-left" if status.deduces else f"level-{status.level}", count=status.remaining)
    name = status.game.players[status.game.me] if status.mode.named else ""
    return _bar(name, count, count if status.deduces else name, wording, width)


def conflict_rows(status: Status, wording: Wording, width: int, brief: bool = False) -> Rows:
    from ..wording.reasons import conflict

    assert status.conflict is not None
    head, *rest = conflict(status.conflict, wording, brief)
    return wrapped(head, width, "bold") + paragraphs(rest, width, indent=3)


def sheet_blocks(view: SheetView, wording: Wording, width: int, form: SheetLayout = "paper") -> list[Block]:
    sheet = Sheet(view, wording, width)
    earlier, last = sheet.asked()
    known = [] if view.few_codes else sheet.known()  # the codes themselves say it all
    return [
        Block(sheet.sections() if form == "paper" else sheet.lists(as_runs=form == "runs")),
        Block([] if form == "runs" else sheet.colour_key(), 6 if sheet.needs_colour_key else 1),
        Block(sheet.signs() if form == "paper" else sheet.followed(), 6),
        Block(earlier, 6),
        Block(last, 7),
        Block(sheet.few_codes(), 8),
        Block(known[:1], 7),
        Block(known[1:2], 3),
        Block(known[2:], 0),
        Block(sheet.reminders(), 4),
        Block(sheet.others(), 1 if sheet.masks_codes else 6),
    ]


def struck_rows(view: SheetView, wording: Wording, width: int) -> Rows:
    return wrapped(game.struck(view.struck, wording), width, indent=2) if view.struck else []


class _Layouts:
    """The layouts to try, fullest first. Each keeps the possible numbers, my hand, the count and the turn."""

    def __init__(self, glance: Glance, wording: Wording, size: tuple[int, int], shown: Subject, below: Below) -> None:
        self._glance, self._wording, self._below = glance, wording, below
        self._width, self._height = size
        self._shown = shown if glance.table and not glance.status.conflict else "sheet"
        if glance.table and glance.status.gap:  # what is missing is asked for on the grid as it stood
            self._shown = "table"

    def __iter__(self) -> Iterator[list[Block]]:
        glance, wording, width, table = self._glance, self._wording, self._width, self._glance.table
        top = Block([title(glance.status, wording, width)])
        if glance.status.conflict:
            for brief in (False, True):
                repairs = Block(conflict_rows(glance.status, wording, width, brief))
                yield [top, *self._grid(1, rank=2), repairs, *self._foot()]
        elif table and self._shown == "tokens":
            yield [top, *self._grid(1, rank=2), Block(token_rows(table.face_down, wording, width)), *self._foot()]
        elif table and self._shown == "table":
            players = Block(players_in_words(table, wording, width), 4)
            for lines in (3, 2, 1) if self._height >= _TALL else (2, 1):
                yield [top, *self._grid(lines), players, *self._foot(tight=lines == 1)]
        else:
            yield from ([top, *blocks] for blocks in self._with_sheet())

    def _with_sheet(self) -> Iterator[list[Block]]:
        """Yield the layouts with the sheet, first those with the grid above it.

        If the grid also lies on the real table, it is dropped before the sheet shrinks, and else only after.
        """
        status, table = self._glance.status, self._glance.table
        if table and self._width >= WIDE:
            for form in _FORMS[:1] if status.mode.has_cardboard else _FORMS:
                grid = self._grid(2 if self._height >= _TALL else 1)
                yield [*grid, *self._sheet(form), Block(my_chips(table, self._wording, self._width), 3), *self._foot()]
        for form in _FORMS:
            yield [*self._sheet(form), *self._foot()]
            yield [*self._sheet(form), *self._foot(tight=True)]

    def _sheet(self, form: SheetLayout) -> list[Block]:
        return sheet_blocks(self._glance.sheet, self._wording, self._width, form)

    def _grid(self, lines: int, rank: int = _ESSENTIAL) -> list[Block]:
        table, wording, width = self._glance.table, self._wording, self._width
        if table is None or (rank < _ESSENTIAL and width < WIDE):
            return []
        return [
            Block(grid_rows(table, wording, width, lines), rank),
            Block(legend(table, wording, width), min(rank, 7)),
        ]

    def _foot(self, tight: bool = False) -> list[Block]:
        status, wording, width = self._glance.status, self._wording, self._width
        hand = [] if status.conflict else Sheet(self._glance.sheet, wording, width).hand(in_words=not tight)
        if status.lesson:
            said = wrapped(wording.remarks([status.lesson.said])[0], width, "bold")
            return [Block(hand, 8 if tight else _ESSENTIAL), Block(said)]
        turn: list[str] = []
        if status.winner is not None:
            turn = [wording.say("won" if tight or status.must_confirm_win else "game-over", player=status.winner)]
        elif status.actions and not self._below.names_turn and not status.conflict:
            actions = status.actions._replace(chips=()) if tight and status.actions.question else status.actions
            turn = game.turn(actions, wording, brief=tight or (width < WIDE and self._shown != "table"))
        struck = Block(struck_rows(self._glance.sheet, wording, width), 2)
        standing = Block(paragraphs(game.standing(status, wording), width), _ESSENTIAL if status.gap else 8)
        if tight:  # my hand and whose turn it is may share a row
            return [struck, standing, Block(paragraphs(turn[:-1], width), 8), Block(flowed([*hand, *turn[-1:]], width))]
        return [Block(hand), struck, standing, Block(paragraphs(turn, width, indent=2))]


def _kept(blocks: Sequence[Block], rank: int) -> Rows:
    return [row for block in blocks if block.rank >= rank for row in block.rows]


def game_screen(glance: Glance, wording: Wording, size: tuple[int, int], shown: Subject, below: Below) -> Drawn:
    """Return the fullest layout that fits. If even the barest does not, the result is taller than the screen.

    Each layout drops its blocks from the lowest rank up, until the message and enough history fit. The first pass never
    drops rank 8, the second does, and the third also gives up the last entry.
    """
    width, height = size
    if width >= ROOMY:
        return _roomy(glance, wording, size, below)
    recent, message = glance.recent.rows, below.rows
    # The last entry stays in sight, unless a lesson or a conflict says more.
    last = log_rows.told_briefly(recent[-1], wording, width) if recent else []
    kept = 0 if glance.status.lesson or glance.status.conflict else len(last)
    all_told = len(_history(recent, wording, width, height, below)) if kept else 0
    layouts = list(_Layouts(glance, wording, size, shown, below))
    # A layout first tries to keep what must be kept in mind. The last entry is the last to make way.
    for needed, dropping in ((kept, _ESSENTIAL - 1), (kept, _ESSENTIAL), (0, _ESSENTIAL)):
        for index, blocks in enumerate(layouts):
            for rank in range(dropping + 1):
                rows = _kept(blocks, rank)
                wanted = min(all_told, _BEFORE_RANK[rank]) if rank < len(_BEFORE_RANK) else 0
                if (room := height - len(rows) - len(message)) >= max(needed, wanted):
                    told = _history(recent, wording, width, room, below)
                    whole = not index and all(block.rank >= rank or not block.rows for block in blocks)
                    return Drawn(rows + [Text()] * (room - len(told)) + told + message, whole)
    return Drawn(rows + message, False)


def _history(recent: Sequence[LogRow], wording: Wording, width: int, room: int, below: Below) -> Rows:
    """Return as many of the last entries as there is room for. The oldest of them may be told briefly."""
    rows: Rows = []
    for row in reversed(recent):
        if len(rows) + len(told := log_rows.told(row, wording, width, below.sentences)) > room:
            briefly = log_rows.told_briefly(row, wording, width)
            return briefly + rows if len(rows) + len(briefly) <= room else rows
        rows = told + rows
    return rows


def _roomy(glance: Glance, wording: Wording, size: tuple[int, int], below: Below) -> Drawn:
    """Return the screen for a wide terminal, with the face-down tokens and the history beside the sheet."""
    beside, height = size[0] - WIDE - 4, size[1] - len(below.rows)
    table, without_log = glance.table, glance._replace(recent=glance.recent._replace(rows=()))
    left = game_screen(without_log, wording, (WIDE + 1, height), "sheet", below._replace(rows=[]))
    rows, right = left.rows, [*token_rows(table.face_down, wording, beside), Text()] if table else []
    while rows and not rows[-1]:
        rows.pop()
    if table and len(rows) + 1 + len(players := players_in_words(table, wording, WIDE)) <= height:
        rows += [Text(), *players]
    right = right if len(right) + 2 <= height else []
    right += _history(glance.recent.rows, wording, beside, height - len(right), below)
    both = side_by_side([[fitted(row, WIDE + 1) for row in rows], right], 3)
    return Drawn(both + [Text()] * (height - len(both)) + below.rows, left.whole)


def past_screen(past: PastSheet, status: Status, wording: Wording, width: int, height: int = 99) -> Rows:
    """Return the sheet as it stood after an entry, with that entry and what it struck."""
    when = wording.say("sheet-after", number=past.row.number, count=past.entries)
    count = wording.say("codes-left", count=past.remaining) if status.deduces else ""
    top = Block([_bar(when, count, when, wording, width)])
    entry, struck = Block(log_rows.told(past.row, wording, width)), Block(struck_rows(past.sheet, wording, width), 8)
    hand = Block(Sheet(past.sheet, wording, width).hand(), 5)
    for dropping in (_ESSENTIAL - 1, _ESSENTIAL):
        for form in _FORMS:
            blocks = [top, *sheet_blocks(past.sheet, wording, width, form), hand, entry, struck]
            for rank in range(2, dropping + 1):
                if len(rows := _kept(blocks, rank)) <= height:
                    return rows
    return rows
