"""The parts of each player's last turn that can still be entered: its question, its pick-up and its spy chip."""

from collections.abc import Iterator
from typing import NamedTuple

from ...game.actions import legal_actions
from ...game.due import Task
from ...game.turns import Turn, TurnPart, last_turns, open_place, square_at
from ...lines.commands import Untaken
from ...lines.spelling import spell
from ..notepad.notepad import Notepad
from ..notepad.shortcuts import pick_ups_unseen
from .buttons import doing
from .drafts import Draft

_PARTS: tuple[TurnPart, ...] = ("question", "peek", "swap")


class OpenPart(NamedTuple):
    """One thing that can still be entered."""

    what: str  # a part of a turn, or "untaken"
    square: str  # on which that turn ended
    draft: Draft


class Late(NamedTuple):
    by_player: dict[int, list[OpenPart]]  # whoever played last comes first


def late(notepad: Notepad) -> Late:
    log = notepad.knowledge
    by_player = {turn.player: list(_open_parts(notepad, turn)) for turn in last_turns(log)}
    for number, square in notepad.findings.pick_ups:
        by_player.setdefault(log.game.me, []).insert(0, OpenPart("take", square, Draft("take", pick_up=number)))
    for move in pick_ups_unseen(log).values():
        line = spell(Untaken(move.player, move.square), [f"p{seat + 1}" for seat in range(len(log.game.players))])
        by_player.setdefault(move.player, []).append(OpenPart("untaken", move.square, Draft(line=line)))
    return Late({player: found for player, found in by_player.items() if found})


def _open_parts(notepad: Notepad, turn: Turn) -> Iterator[OpenPart]:
    """Yield the parts that a turn can still get.

    In my own notes the draft says where to insert the entry; a linked table finds the turn by itself.
    """
    log, me = notepad.knowledge, notepad.game.me
    for part in _PARTS:
        if (number := open_place(log, turn, part)) and (table := log.moments[number - 1].table):
            verb = legal_actions(table).question_verb(me) if part == "question" else part
            draft = doing(Task(verb or part, turn.player), me).draft
            in_place = not notepad.linked and number <= len(log.entries)
            yield OpenPart(part, square_at(log, turn.first) or "", draft._replace(before=number if in_place else None))
