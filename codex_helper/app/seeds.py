"""Random seeds and ids for new games and tables."""

import os

from ..game.dice import MAX_SEED
from ..game.errors import Invalid
from ..lines.words import number_in


def fresh_seed(digits: int) -> int:
    return int.from_bytes(os.urandom(8), "big") % int(10**digits)


def fresh_id() -> str:
    """Return an identity for a game or a table that begins now."""
    return os.urandom(8).hex()


def checked_seed(typed: str | None, digits: int) -> int:
    """Return the seed that was typed, or without one a fresh seed of at most that many digits."""
    seed = fresh_seed(digits) if typed is None else number_in(typed.strip())
    if seed is None or seed > MAX_SEED:
        raise Invalid("seed-range", limit=MAX_SEED)
    return seed
