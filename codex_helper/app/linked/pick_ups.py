"""Moving a pick-up ahead of the question that played its token. Quick notes have no turns to keep them in order."""

from collections.abc import Iterable

from ...game import entries as e
from ...game.sight import as_seen_by
from ...notes.doubts import hand_doubts
from ..formats import table_file as f
from .projection import Projection


def brought_by(entry: e.Entry) -> int | None:
    """Return the token that the entry brings into my hand, if any."""
    return entry.token if isinstance(entry, e.Take) else entry.got if isinstance(entry, e.Swap) else None


def can_precede(entry: e.Entry, others: Iterable[e.Entry]) -> bool:
    """Return whether the entry may move ahead of the others. A swap cannot pass what brought the token it gives."""
    return not (isinstance(entry, e.Swap) and entry.gave and entry.gave in map(brought_by, others))


def shift_for(event: f.Enter, author: int, seat: Projection) -> tuple[int, int] | None:
    """Return the fact of a pick-up of this seat's that must move, and the fact that it goes before, or None.

    One must move when the event completes or corrects an entry, and so shows that a token was played before it was
    gained.
    """
    share = event.entry and as_seen_by(seat.log.game.me, author, event.entry)
    if seat.log.now.followed or not isinstance(share, e.Ask | e.Take | e.Swap):
        return None
    facts, entries = [origin.fact.id for origin in seat.origins], list(seat.log.entries)
    if event.fact not in facts:
        return None
    number = facts.index(event.fact) + 1
    if not event.corrects and not e.is_placeholder(entries[number - 1]):
        return None
    entries[number - 1] = share
    for doubt in hand_doubts(entries):
        later = range(doubt.number + 1, len(entries) + 1) if doubt.reason == "not-held" else ()
        gained = next((n for n in later if brought_by(entries[n - 1]) == doubt.token), None)
        if gained is None or number not in (doubt.number, gained):
            continue
        if can_precede(entries[gained - 1], entries[doubt.number - 1 : gained]):
            return facts[gained - 1], facts[doubt.number - 1]
    return None
