"""What an entry means for the face-down tokens. The referee reports these; the notes follow them."""

from typing import NamedTuple


class Holds(NamedTuple):
    """A player's code or hand, or the open tokens, was seen in full."""

    holder: str  # "code", "hand" or "open"
    player: int
    tokens: tuple[int, ...]


class Look(NamedTuple):
    place: str
    token: int


class Pick(NamedTuple):
    """The token on a square went into a hand."""

    player: int
    square: str
    token: int | None


class Give(NamedTuple):
    """A token left a hand for a question. It is one of `among`, if that is known."""

    player: int
    among: frozenset[int] | None
    overheard: bool  # then `among` rests on the asker's code


class Shift(NamedTuple):
    """A slot's token went to a square, and the asked token took the slot."""

    slot: str | None
    options: tuple[str, ...]
    square: str


class Trade(NamedTuple):
    """A hand's token and a place's token changed places."""

    player: int
    place: str | None
    options: tuple[str, ...]
    gave: int | None
    got: int | None


Flow = Holds | Look | Pick | Give | Shift | Trade
