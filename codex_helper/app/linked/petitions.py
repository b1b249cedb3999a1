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
    """A latecomer or a new phone asks for a seat."""

    seat: Seat
    secret: str  # the digest of what will be the seat's
    replaces: str | None  # the holder's, when it was asked for
    word: str
    words: tuple[str, ...]  # to choose from


@dataclass
class Proposal(Petition):
    """To leave a game unfinished for the next."""

    number: int
    by: Seat
    round: TableGame
    players: tuple[str, ...]
    among: tuple[str, ...]  # the names of that moment


@dataclass
class Petitions:
    knocks: list[Knock] = field(default_factory=list)
    turned_away: dict[str, str] = field(default_factory=dict)  # the last few knocks' secrets, each with a message's key
    proposal: Proposal | None = None
    proposed: int = 0
