"""The only rule that quick notes enforce: a token in a code or among the open tokens is nowhere else."""

from collections.abc import Sequence

from . import entries as e
from .errors import Invalid

PLACING = (e.Hand, e.Take, e.Peek, e.Swap, e.Board, e.Ask, e.Answer)  # unlike `saw`, these say where a token is


class TwoPlaces(Invalid):
    """A refusal because an existing `entry` has the same `token` in another place."""


def check_clash(entry: e.Entry, others: Sequence[e.Entry | None]) -> None:
    """Raise Invalid if the entry and one of the `others` disagree about a code or the open tokens.

    `others[0]` is entry 1. An item that is None is skipped, which keeps the numbering.
    """
    fixed = isinstance(entry, e.Code | e.Open)
    if not entry.seen or not (fixed or isinstance(entry, PLACING)):
        return
    for number, other in enumerate(others, 1):
        if other is None or not (isinstance(other, e.Code | e.Open) or (fixed and isinstance(other, PLACING))):
            continue
        if type(other) is type(entry) and getattr(other, "player", None) == getattr(entry, "player", None):
            if other.seen and set(other.seen) != set(entry.seen):
                raise Invalid("entered-before", number=number, entry=other)
        elif shared := set(other.seen) & set(entry.seen):
            raise TwoPlaces("two-places", token=min(shared), number=number, entry=other)
