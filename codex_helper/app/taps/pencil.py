"""The pencil: how each number, range, object and colour stands, and what a tap on it does."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ...game import entries as e
from ...game.log import Correction
from ...game.questions import OBJECTS, POSITIONS, RANGES, TOKENS, Position
from ...lines.commands import Erase, Line
from ..notepad.notepad import Notepad
from ..views import Mark
from .drafts import Draft

MarksByPosition = Mapping[Position, Mapping[int, Mark]]


class Target(NamedTuple):
    """A number or a group of numbers that the pencil can tap, with its present mark."""

    mark: Mark
    open_at: tuple[Position, ...]
    draft: Draft  # names only the numbers. The tab and the tool are the route's


class PencilPad(NamedTuple):
    numbers: dict[int, Target]
    ranges: list[Target]
    objects: list[Target]
    colours: dict[str, Target]


def _target(marks: MarksByPosition, group: Collection[int], at: Position | None) -> Target:
    positions = (at,) if at else POSITIONS
    found = {marks[position][token] for position in positions for token in group}
    open_at = tuple(p for p in positions if any(marks[p][token] in ("possible", "circled") for token in group))
    mark: Mark = "possible" if open_at else "mine" if "mine" in found else "struck"
    if len(group) == 1 and "circled" in found:
        mark = "circled"
    return Target(mark, open_at, Draft("pencil", tokens=tuple(sorted(group))))


def pencil(notepad: Notepad, at: Position | None) -> PencilPad:
    marks = notepad.findings.shown.marks()
    return PencilPad(
        numbers={token: _target(marks, [token], at) for token in TOKENS},
        ranges=[_target(marks, row, at) for row in RANGES],
        objects=[_target(marks, column, at) for column in OBJECTS],
        colours={name: _target(marks, tokens, at) for name, tokens in notepad.game.box.palette.items()},
    )


def stroke(notepad: Notepad, tokens: tuple[int, ...], at: Position | None, circling: bool) -> Line:
    """Return what a tap on those numbers does. Where the helper has struck them, that is nothing."""
    mark, nothing = _target(notepad.findings.shown.marks(), tokens, at).mark, Erase((), at)
    entries = enumerate(notepad.knowledge.entries, 1)
    circles = [number for number, entry in entries if isinstance(entry, e.Know) and entry.position == at]
    if circling and at and circles and len(tokens) == 1 and mark == "mine":  # the circle moves
        return Correction("fix", circles[-1], e.Know(tokens[0], at))
    if mark != "possible":
        return nothing if mark == "struck" else Erase(tokens, at, as_struck=True)
    if not circling:
        return e.Strike(tokens, at)
    if len(tokens) == 1:
        return e.Know(tokens[0], at)
    others = tuple(token for token in TOKENS if token not in tokens)
    return e.Strike(others, at) if at and others else nothing
