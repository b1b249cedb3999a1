"""Quick notes have no turns, so a pick-up may stand behind the question in which its token was played."""

from collections.abc import Iterable

from ...game import entries as e
from ...game.sight import as_seen_by
from ...notes.doubts import hand_doubts
from ..formats import table_file as f
from .projection import Projection


def brought_by(entry: e.Entry) -> int | None:
    """The token that it brings into my hand."""
    return entry.token if isinstance(entry, e.Take) else entry.got if isinstance(entry, e.Swap) else None


def can_precede(entry: e.Entry, others: Iterable[e.Entry]) -> bool:
    """A swap cannot be earlier than what brought the token that it gives."""
    return not (isinstance(entry, e.Swap) and entry.gave and entry.gave in map(brought_by, others))


def shift_for(event: f.Enter, author: int, seat: Projection) -> tuple[int, int] | None:
    """If completing or correcting an entry shows that: this seat's pick-up, and the fact that it goes before."""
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
