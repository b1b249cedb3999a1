"""Puts the pieces together: the one screen of the prompt, and the pages that single commands print."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from ..game.entries import Layout, Note
from ..notes.position import Position
from . import stories
from .paint import WIDE, Lines, fitted, paragraphs, wrapped
from .sheet import Sheet
from .tabletop import grid_lines, legend, player_lines, tabletop, token_lines
from .voice import Voice

_ESSENTIAL = 9
_RECENT = 8


class Block(NamedTuple):
    lines: Lines
    rank: int = _ESSENTIAL  # when space runs out, the lowest goes first


def title(position: Position, voice: Voice, width: int) -> Text:
    game = position.game
    count = voice.say("codes-left", count=len(position.possible))
    box = voice.say("demo-box") if game.box.demo else "" if game.box.colours else voice.say("no-box")
    name = game.players[game.me]
    left = f"{name}: {count}" if Text(name + count + box).cell_len + 5 <= width else count
    return fitted(f" {left}", max(width - len(box) - 1, 0), "reverse") + Text(f"{box} ", "reverse")


def _entry_lines(position: Position, voice: Voice, width: int, number: int) -> Lines:
    """An entry, with the codes left after it."""
    entry, after = position.entries[number - 1], str(len(position.possible_after(number)))
    if position.illegal and number >= position.illegal[0]:
        after = "! " + after
    if position.quick.waits(entry):
        after = voice.say("waits")
    room = min(width, 52) - len(after) - 1
    first, *rest = wrapped(f"{number:3} {voice.line(entry)}", room, indent=4)
    return [fitted(first, room) + Text(f" {after}", "dim"), *rest]


def log_lines(position: Position, voice: Voice, width: int) -> Lines:
    numbers = range(1, len(position.entries) + 1)
    return [line for number in numbers for line in _entry_lines(position, voice, width, number)]


def _recent(position: Position, voice: Voice, width: int) -> list[Lines]:
    """The last entries, newest first. Only a grid or a note is ever cut short."""
    recent = []
    for number in range(len(position.entries), 0, -1)[:_RECENT]:
        lines = _entry_lines(position, voice, width, number)
        if len(lines) > 2 and isinstance(position.entries[number - 1], Layout | Note):
            lines = [lines[0], fitted(lines[1].plain.rstrip() + " ...", width)]
        recent.append(lines)
    return recent


def _sheet_blocks(position: Position, voice: Voice, width: int, trouble: Sequence[str]) -> list[Block]:
    if trouble:
        return [Block(paragraphs(trouble, width, indent=2))]
    sheet = Sheet(position, voice, width)
    struck = stories.struck_by_last(position, voice)
    return [
        Block(sheet.sections()),
        Block(sheet.counts(), 3),
        Block(sheet.odd_letters(), 2),
        Block(sheet.few_codes(), 7),
        Block(sheet.hand(), 6),
        Block(sheet.others(), 1 if voice.mask != "none" else 5),
        Block(wrapped(struck, width, indent=2) if struck else [], 4),
    ]


def _blocks(position: Position, voice: Voice, width: int, view: str, trouble: Sequence[str]) -> list[Block]:
    table, wide = position.table, width >= WIDE
    blocks = [Block([title(position, voice, width)])]
    if table is not None and view == "tokens":
        blocks += [Block(tabletop(table, voice, width) if wide else [], 2), Block(token_lines(position, voice, width))]
    elif table is not None and view == "table" and not wide and not trouble:
        blocks += [Block(grid_lines(table, voice, width)), Block(player_lines(table, voice), 4)]
        blocks.append(Block(Sheet(position, voice, width).hand(), 6))
    else:
        if table is not None and wide:
            blocks.append(Block(tabletop(table, voice, width), 2 if trouble else _ESSENTIAL))
        blocks += _sheet_blocks(position, voice, width, trouble)
    return [*blocks, Block(paragraphs(stories.standing(position, voice), width), 8)]


def game_screen(
    position: Position, voice: Voice, size: tuple[int, int], view: str, trouble: Sequence[str], message: Lines
) -> Lines | None:
    """The prompt's screen; None if the message does not fit on it and needs a page of its own."""
    width, height = size
    blocks = _blocks(position, voice, width, view, trouble)
    if position.quick.winner is not None:
        blocks.append(Block(wrapped(voice.say("game-over", player=position.quick.winner), width, "bold"), 8))
    elif position.table is not None:
        turn = stories.turn(position.table, voice, brief=width < WIDE and view != "table")
        # A refusal already says what is legal now.
        if turn[0].replace(" ", "") not in "".join(line.plain for line in message).replace(" ", ""):
            blocks.append(Block(paragraphs(turn, width, indent=2), 8))
    recent = _recent(position, voice, width)

    def spare() -> int:
        return height - len(message) - sum(len(block.lines) for block in blocks)

    for rank in range(_ESSENTIAL):
        # The last entry stays in sight unless a message says more.
        if spare() < (len(recent[0]) if recent and not message else 0):
            blocks = [block for block in blocks if block.rank != rank]
    room = spare()
    lines = [line for block in blocks for line in block.lines]
    if room < 0:
        if message:
            return None
        return [*lines[: height - 1], Text(voice.say("cut-short", verb=view if view == "tokens" else "sheet"), "dim")]
    log: Lines = []
    for entry in recent:
        if len(log) + len(entry) > room:
            break
        log = entry + log
    return lines + [Text()] * (room - len(log)) + log + message


def sheet_page(position: Position, voice: Voice, width: int, trouble: Sequence[str]) -> Lines:
    lines = [line for block in _sheet_blocks(position, voice, width, trouble) for line in block.lines]
    return [title(position, voice, width), *lines, *paragraphs(stories.standing(position, voice), width)]


def table_page(position: Position, voice: Voice, width: int) -> Lines:
    assert position.table is not None
    return [
        title(position, voice, width),
        *tabletop(position.table, voice, width),
        *legend(voice, width),
        *paragraphs([*stories.turn(position.table, voice), *stories.standing(position, voice)], width, indent=2),
        *token_lines(position, voice, width),
    ]
