"""What waits for someone's consent. None of it is saved: after a restart, one asks again."""

import time
from dataclasses import dataclass, field

from .table_game import Seat, TableGame

PATIENCE_SECONDS = 120


@dataclass
class Petition:
    until: float = field(default_factory=lambda: time.monotonic() + PATIENCE_SECONDS, kw_only=True)

    @property
    def expired(self) -> bool:
        return time.monotonic() > self.until


@dataclass
class Knock(Petition):
    """A request for a seat, from a latecomer or a new phone."""

    seat: Seat
    secret: str  # the digest of the secret that the seat will get
    replaces: str | None  # the digest of the holder's secret at the time of the knock
    word: str  # shown on the screen that knocks
    words: tuple[str, ...]  # offered to whoever admits: that word and the decoys


@dataclass
class Proposal(Petition):
    """A seat's proposal to leave the game unfinished and begin the next."""

    number: int
    by: Seat
    game: TableGame
    players: tuple[str, ...]
    among: tuple[str, ...]  # the table's players when it was made


@dataclass
class Petitions:
    knocks: list[Knock] = field(default_factory=list)
    turned_away: dict[str, str] = field(default_factory=dict)  # the last few knocks' secrets, each with a message's key
    proposal: Proposal | None = None
    proposed: int = 0
