"""The deal as a whole: the others' codes, my dealt hand and the open tokens."""

from collections.abc import Sequence
from itertools import combinations

from ...game import entries as e
from ...game.errors import Invalid
from ...game.log import Change, Correction, batched
from ...game.refereed import Refereed


def row_of(entry: e.Entry) -> str | None:
    """Return which row of the deal it is: the seat of a code, "hand" or "open"."""
    if isinstance(entry, e.Code):
        return str(entry.player)
    return "hand" if isinstance(entry, e.Hand) else "open" if isinstance(entry, e.Open) else None


def numbers_in_deal(entries: Sequence[e.Entry]) -> dict[str, list[int]]:
    """Return where each row stands. A code may be entered twice, and my dealt hand comes before any use of it."""
    numbers: dict[str, list[int]] = {}
    hand_is_as_dealt = True
    for number, entry in enumerate(entries, 1):
        if (row := row_of(entry)) and not e.is_placeholder(entry) and (row != "hand" or hand_is_as_dealt):
            numbers.setdefault(row, []).append(number)
        hand_is_as_dealt &= not isinstance(entry, e.Hand | e.Take | e.Swap | e.Ask)
    return numbers


def dealt(entries: Sequence[e.Entry]) -> dict[str, e.Entry]:
    """Return the rows that are entered."""
    return {row: entries[numbers[0] - 1] for row, numbers in numbers_in_deal(entries).items()}


def corrected_deal(log: Refereed, wanted: Sequence[e.Entry]) -> Change:
    """Return the one change that puts those rows right. They are checked together, with those that stay."""
    numbers, rows = numbers_in_deal(log.entries), dealt(log.entries)
    fixes: dict[int, Correction] = {}
    for entry in wanted:
        if (row := row_of(entry)) is None or row not in rows:
            raise Invalid("deal-not-entered", line=entry)
        if row == "hand" and len(entry.seen) != log.game.counts.kept:
            raise Invalid("rule-hand-size", size=log.game.counts.kept)
        if set(entry.seen) != set(rows[row].seen):
            rows[row] = entry
            fixes |= {number: Correction("fix", number, entry) for number in numbers[row]}
    for one, other in combinations(rows.values(), 2):
        if set(one.seen) & set(other.seen) and (one in wanted or other in wanted):
            raise Invalid("deal-clash", one=one, other=other)
    if (change := batched(fixes.values())) is None:
        raise Invalid("deal-unchanged")
    return change
