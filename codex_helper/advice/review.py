"""Looking back on a game."""

from typing import NamedTuple

from ..game import entries as e
from ..notes.position import Position
from .hints import odds_of
from .odds import Question

NOTICEABLE_BITS = 0.15


class Missed(NamedTuple):
    number: int
    asked_bits: float
    better: Question


class Review(NamedTuple):
    remaining: list[int]  # after each entry
    certain_at: int | None
    missed: list[Missed]


def review(played: Position) -> Review:
    """A question is compared with others of its own kind, since the tile fixed that."""
    position = Position(played.game)
    remaining, missed = [], []
    for number, entry in enumerate(played.entries, 1):
        asked = e.unforced(entry)
        if isinstance(asked, e.Ask) and position.possible and (alike := played.game.box.alike(asked.kind, asked.token)):
            odds = odds_of(position)
            best = max(odds.best_question(token, asked.kind) for token in (asked.token, *position.quick.hand))
            if best.bits - (bits := odds.question_bits(alike, asked.scope)) >= NOTICEABLE_BITS:
                missed.append(Missed(number, bits, best))
        position.push(entry)
        remaining.append(len(position.possible))
    return Review(remaining, remaining.index(1) + 1 if 1 in remaining else None, missed)
