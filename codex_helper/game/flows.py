"""Flows: what an entry does to the face-down tokens, or shows of them. The referee reports; the notes follow."""

from typing import Literal, NamedTuple


class Holds(NamedTuple):
    """A player's code or hand, or the open tokens, was seen in full."""

    holder: Literal["code", "hand", "open"]
    player: int
    tokens: tuple[int, ...]


class Look(NamedTuple):
    """The token in a place was seen, and stayed there."""

    place: str
    token: int


class PickUp(NamedTuple):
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


Flow = Holds | Look | PickUp | Give | Shift | Trade


def shows(flow: Flow) -> bool:
    """Say whether the flow may reveal something about a token.

    Only such a flow can rule out a history; moving tokens about cannot.
    """
    match flow:
        case PickUp():
            return flow.token is not None
        case Trade():
            return flow.got is not None
    return isinstance(flow, Holds | Look | Give)


def forgotten(flow: Flow, keep_place: bool = False) -> Flow | None:
    """Return the flow without its tokens and, unless `keep_place`, without its slot or the place of its swap.

    A flow that only shows tokens, and moves none, gives None.
    """
    match flow:
        case PickUp():
            return flow._replace(token=None)
        case Give():
            return flow._replace(among=None)
        case Shift():
            return flow if keep_place else flow._replace(slot=None)
        case Trade():
            return flow._replace(place=flow.place if keep_place else None, gave=None, got=None)
    return None
