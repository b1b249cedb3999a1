"""Who plays, and what their number means for the deal."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from .box import Box


class Counts(NamedTuple):
    """The sizes of the deal and the grid for one number of players."""

    kept: int  # tokens in each hand at the start
    width: int
    action_tiles: int
    duo_tiles: int
    board: int  # slots on the information board
    open: int  # tokens that lie face up

    @property
    def dealt(self) -> int:
        return self.kept + 3


COUNTS_FOR = {
    2: Counts(kept=3, width=4, action_tiles=7, duo_tiles=3, board=6, open=5),
    3: Counts(kept=3, width=4, action_tiles=7, duo_tiles=0, board=5, open=0),
    4: Counts(kept=2, width=4, action_tiles=4, duo_tiles=0, board=6, open=0),
    5: Counts(kept=1, width=5, action_tiles=5, duo_tiles=0, board=5, open=0),
}


Level = Literal["seen", "told", "full", "coach"]  # how much of the thinking the helper does
LEVELS: tuple[Level, ...] = ("seen", "told", "full", "coach")


def deduces_at(level: Level | None) -> bool:
    return level not in ("seen", "told")


@dataclass(frozen=True)
class Game:
    """One game as seen from one seat. Players are seats, numbered from 0 in turn order."""

    players: tuple[str, ...]
    me: int
    box: Box
    level: Level | None = None  # None for the most that is allowed

    @property
    def counts(self) -> Counts:
        return COUNTS_FOR[len(self.players)]

    @property
    def others(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.players)) if seat != self.me)
