"""The one screen of the prompt, at any size."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rich.text import Text

from ..app.views import Glance, LogRow, Status
from ..game.entries import Layout, Note
from ..wording import game
from ..wording.wording import Wording
from .paint import WIDE, Rows, fitted, flowed, paragraphs, side_by_side, wrapped
from .sheet import Sheet
from .tabletop import grid_rows, legend, players_in_words, tabletop, token_rows

Shown = Literal["sheet", "table", "tokens"]

ROOMY = 125  # from this many columns, the tokens and the log stand beside the sheet
_ESSENTIAL = 9


class Block(NamedTuple):
    rows: Rows
    rank: int = _ESSENTIAL  # when space runs out, the lowest goes first


class Drawn(NamedTuple):
    rows: Rows
    whole: bool  # nothing had to give way


def title(status: Status, wording: Wording, width: int) -> Text:
    box = status.game.box
    count = game.count_or_level(status, wording)
    about = wording.say("demo-box") if box.demo else "" if box.colours else wording.say("no-box")
    name = f"{status.game.players[status.game.me]}: " if status.mode.named else ""
    left = name + count if Text(name + count + about).cell_len + 3 <= width else count
    row = fitted(f" {left}", max(width - len(about) - 1, len(count) + 2), "reverse") + Text(f"{about} ", "reverse")
    return fitted(row, width)


def entry_rows(row: LogRow, wording: Wording, width: int) -> Rows:
    """An entry, with what I was told to say, and the codes left after it."""
    after = wording.say("waits") if row.waits else "" if row.left is None else f"{'' if row.exact else '<='}{row.left}"
    after = "! " * row.illegal + "? " * row.doubted + after
    told = f" >{wording.word(row.told).upper()}" if row.told else ""
    told += f" ({wording.say('corrected-by', name=row.corrected_by)})" if row.corrected_by else ""
    room = min(width, 56) - len(after) - 1
    first, *rest = wrapped(f"{row.number:3} {wording.line(row.entry)}{told}", room, indent=4)
    return [fitted(first, room) + Text(f" {after}", "dim"), *rest]


def _recent(glance: Glance, wording: Wording, width: int) -> list[Rows]:
    """The last entries, newest first. Only a grid or a note is ever cut short."""
    recent = []
    for row in reversed(glance.recent.rows):
        rows = entry_rows(row, wording, width)
        if len(rows) > 1 and isinstance(row.entry, Layout | Note):
            rows = [Text(rows[0].plain.rpartition(" ")[0].rstrip() + " ...")]
        recent.append(rows)
    return recent


def conflict_rows(status: Status, wording: Wording, width: int) -> Rows:
    from ..wording.reasons import conflict

    assert status.conflict is not None
    head, *rest = conflict(status.conflict, wording)
    return wrapped(head, width, "bold") + paragraphs(rest, width, indent=3)


def sheet_blocks(glance: Glance, wording: Wording, width: int, compact: bool = False) -> list[Block]:
    if glance.status.conflict:
        return [Block(conflict_rows(glance.status, wording, width))]
    sheet, struck = Sheet(glance.sheet, wording, width), glance.sheet.struck
    earlier, last = sheet.asked()
    return [
        Block(sheet.block() if compact else sheet.sections()),
        Block([] if compact else sheet.counts(), 3),
        Block(sheet.odd_letters(always=compact), 2),
        Block(sheet.followed(), 6),
        Block([] if compact else sheet.own_marks(), 1),
        Block(earlier, 6),
        Block(last, 7),
        Block(sheet.few_codes(), 7),
        Block(sheet.reminders(), 4),
        Block(sheet.others(), 1 if sheet.masks_codes else 6),
        Block(wrapped(game.struck(struck, wording), width, indent=2) if struck else [], 5),
    ]


class _Layouts:
    """From the fullest to the barest. Each keeps the possible numbers, my hand, the count and the turn."""

    def __init__(self, glance: Glance, wording: Wording, width: int, shown: Shown, names_turn: bool) -> None:
        self._glance, self._wording, self._width, self._names_turn = glance, wording, width, names_turn
        self._shown = shown if glance.table and not glance.status.conflict else "sheet"
        if glance.table and glance.status.gap:  # what is missing is asked for on the grid as it stood
            self._shown = "table"

    def __iter__(self) -> Iterator[list[Block]]:
        glance, wording, width, table = self._glance, self._wording, self._width, self._glance.table
        wide, top = width >= WIDE, Block([title(glance.status, wording, width)])
        picture = (
            [Block(tabletop(table, wording, width), 2 if glance.status.conflict else _ESSENTIAL)]
            if table and wide
            else []
        )
        if table and self._shown == "tokens":
            tokens = Block(token_rows(table.face_down, wording, width))
            yield [top, *(block._replace(rank=2) for block in picture), tokens, *self._foot()]
        elif table and self._shown == "table" and not wide:
            for low in (False, True):
                grid = [Block(grid_rows(table, wording, width, low)), Block(legend(table, wording, width), 5)]
                yield [top, *grid, Block(players_in_words(table, wording, width), 4), *self._foot(low)]
        else:
            full = sheet_blocks(glance, wording, width)
            yield [top, *picture, *full, *self._foot()]
            if table and wide and self._shown == "table":
                yield [top, *picture, *sheet_blocks(glance, wording, width, compact=True), *self._foot(tight=True)]
                yield [top, Block(grid_rows(table, wording, width)), *self._foot(tight=True)]
                return
            yield [top, *full, *self._foot(tight=True)]
            yield [top, *sheet_blocks(glance, wording, width, compact=True), *self._foot(tight=True)]

    def _foot(self, tight: bool = False) -> list[Block]:
        status, wording, width = self._glance.status, self._wording, self._width
        hand = [] if status.conflict else [Sheet(self._glance.sheet, wording, width).hand()]
        turn: list[str] = []
        if status.lesson:
            return [
                Block(flowed(hand, width), 8 if tight else _ESSENTIAL),
                Block(wrapped(wording.remarks([status.lesson.said])[0], width, "bold")),
            ]
        if status.winner is not None:
            turn = [wording.say("won" if tight else "game-over", player=status.winner)]
        elif status.actions and self._names_turn and not status.conflict:
            turn = wording.turn(status.actions, brief=tight or (width < WIDE and self._shown != "table"))
        standing = Block(paragraphs(game.standing(status, wording), width), _ESSENTIAL if status.gap else 8)
        if tight:
            return [standing, Block(paragraphs(turn[:-1], width), 7), Block(flowed([*hand, *turn[-1:]], width))]
        return [Block(flowed(hand, width)), standing, Block(paragraphs(turn, width, indent=2))]


def game_screen(
    glance: Glance, wording: Wording, size: tuple[int, int], shown: Shown, message: Rows, names_turn: bool = True
) -> Drawn:
    """If even the barest layout does not fit, the screen is too tall."""
    width, height = size
    if width >= ROOMY:
        return _roomy(glance, wording, size, message, names_turn)
    recent = _recent(glance, wording, width)
    # The last entry stays in sight, unless a lesson or a conflict says more.
    kept = len(recent[0]) if recent and not glance.status.lesson and not glance.status.conflict else 0
    layouts = list(_Layouts(glance, wording, width, shown, names_turn))
    # A layout first tries to keep what must be kept in mind. Only a message may take the last entry's place.
    for needed, dropping in ((kept, _ESSENTIAL - 1), (kept, _ESSENTIAL), (0 if message else kept, _ESSENTIAL)):
        for index, blocks in enumerate(layouts):
            for rank in range(dropping + 1):
                rows = [row for block in blocks if block.rank >= rank for row in block.rows]
                if (room := height - len(rows) - len(message)) >= needed:
                    whole = not index and all(block.rank >= rank or not block.rows for block in blocks)
                    return Drawn(rows + _filled(recent, room) + message, whole)
    return Drawn(rows + (recent[0] if kept and not message else []) + message, False)


def _filled(recent: list[Rows], room: int) -> Rows:
    log: Rows = []
    for entry in recent:
        if len(log) + len(entry) > room:
            break
        log = entry + log
    return [Text()] * (room - len(log)) + log


def _roomy(glance: Glance, wording: Wording, size: tuple[int, int], message: Rows, names_turn: bool) -> Drawn:
    beside, height = size[0] - WIDE - 4, size[1] - len(message)
    table = glance.table
    left = game_screen(
        glance._replace(recent=glance.recent._replace(rows=())), wording, (WIDE + 1, height), "sheet", [], names_turn
    )
    rows, right = left.rows, [*token_rows(table.face_down, wording, beside), Text()] if table else []
    while rows and not rows[-1]:
        rows.pop()
    if table and len(rows) + 1 + len(players := players_in_words(table, wording, WIDE)) <= height:
        rows += [Text(), *players]
    recent = _recent(glance, wording, beside)
    right = right if len(right) + 2 <= height else []
    right += _filled(recent, min(height - len(right), sum(map(len, recent))))
    both = side_by_side([[fitted(row, WIDE + 1) for row in rows], right], 3)
    return Drawn(both + [Text()] * (height - len(both)) + message, left.whole)
