"""The pencil: what a tap on each number, range, object and colour does."""

from typing import NamedTuple

from ...game import entries as e
from ...game.log import Correction
from ...game.questions import OBJECTS, POSITIONS, RANGES, TOKENS, Position
from ...lines.commands import Erase, Line
from ...lines.spelling import spell
from ..notepad.notepad import Notepad
from ..views import Mark
from .drafts import Draft


class Target(NamedTuple):
    mark: Mark
    draft: Draft | None = None  # none where the helper has struck it
    open_at: tuple[Position, ...] = ()


class Pencil(NamedTuple):
    at: Position | None  # none for all three
    circling: bool
    numbers: dict[int, Target]
    ranges: list[Target]
    objects: list[Target]
    colours: dict[str, Target]

    @property
    def page(self) -> str:
        return f"pencil {self.at or 'all'}{' circle' * self.circling}"


def pencil(notepad: Notepad, words: list[str]) -> Pencil:
    """The `words` are those of its page."""
    at = next((position for position in POSITIONS if position in words), None)
    marks, circling = notepad.findings.shown.marks(), "circle" in words
    positions, entries = (at,) if at else POSITIONS, enumerate(notepad.knowledge.entries, 1)
    known = [number for number, entry in entries if isinstance(entry, e.Know) and entry.position == at]

    def target(group: frozenset[int]) -> Target:
        tokens, found = tuple(sorted(group)), {marks[position][token] for position in positions for token in group}
        open_at = tuple(p for p in positions if any(marks[p][token] in ("possible", "circled") for token in group))
        mark: Mark
        line: Line
        if circling and at and known and len(tokens) == 1 and found == {"mine"}:  # the circle moves
            mark, line = "mine", Correction("fix", known[-1], e.Know(tokens[0], at))
        elif len(tokens) == 1 and "circled" in found:
            mark, line = "circled", Erase(tokens, at)
        elif not open_at and "mine" in found:
            mark, line = "mine", Erase(tokens, at)
        elif not open_at:
            return Target("struck")
        elif circling and len(tokens) == 1:
            mark, line = "possible", e.Know(tokens[0], at)
        elif circling and at and len(tokens) < len(TOKENS):
            mark, line = "possible", e.Strike(tuple(token for token in TOKENS if token not in group), at)
        elif circling:
            return Target("possible", None, open_at)
        else:
            mark, line = "possible", e.Strike(tokens, at)
        return Target(mark, Draft(line=spell(line, ())), open_at)

    return Pencil(
        at=at,
        circling=circling,
        numbers={token: target(frozenset([token])) for token in TOKENS},
        ranges=list(map(target, RANGES)),
        objects=list(map(target, OBJECTS)),
        colours={name: target(tokens) for name, tokens in notepad.game.box.palette.items()},
    )
