"""Which entries strike a number, and which are to blame when no code is left."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations
from math import comb

from ..game import entries as e
from ..game.questions import TOKENS
from .codes import EVERY, CodeSet, exactly
from .inquiry import Inquiry
from .quick import QuickNotes

SMALLEST_SET_TRIES = 20_000


def _irreducible(
    inquiry: Inquiry, kept: list[int], suspects: list[int], allows: Callable[[set[int]], bool]
) -> list[int]:
    """Return a subset of `suspects` that, together with `kept`, allows nothing (Junker's QuickXplain).

    Unless the budget runs out, no entry of it can be left out.
    """
    if not inquiry.budget.allows():
        return suspects
    if not allows(set(kept)):
        return []
    if len(suspects) <= 1:
        return suspects
    early, late = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
    from_late = _irreducible(inquiry, kept + early, late, allows)
    return _irreducible(inquiry, kept + from_late, early, allows) + from_late


def needed_to_strike(inquiry: Inquiry, codes: CodeSet) -> list[int]:
    """Return the numbers of entries that together rule out all of `codes`."""
    numbers = list(inquiry.allowed)
    if not inquiry.knowledge.quick.possible & codes:
        # Reasons that need no following are easier to check at the table.
        numbers = _smallest_in_quick_notes(inquiry, numbers, codes)
    return _clash_among(inquiry, numbers, codes)


def _clash_among(inquiry: Inquiry, numbers: list[int], codes: CodeSet) -> list[int]:
    """Narrow these entries down to a set that still rules out all of `codes`.

    First find the sightings that are needed while trusting every place, which is cheap. Then add the entries whose
    places those sightings turn out to need.
    """

    def allows(kept: set[int]) -> bool:
        return inquiry.allows(kept, codes)

    # Latest first, which keeps the story, and the stretch of places to doubt, short.
    sightings = _irreducible(inquiry, [], numbers[::-1], lambda kept: inquiry.allows(kept, codes, trust_places=True))
    placings = sorted(inquiry.placings_between(set(sightings)).intersection(numbers))
    return _irreducible(inquiry, [], sorted(sightings + _irreducible(inquiry, sightings, placings, allows)), allows)


def _smallest_in_quick_notes(inquiry: Inquiry, numbers: list[int], codes: CodeSet) -> list[int]:
    """Return the fewest entries that rule out `codes` in quick notes, as far as the limits on searching allow."""
    entries = inquiry.knowledge.entries
    found = _irreducible(inquiry, [], numbers, lambda kept: bool(inquiry.quick_from(kept) & codes))
    allowed = {n: (inquiry.allowed[n] & codes).bits for n in numbers}
    useful = [n for n in numbers if allowed[n] != codes.bits or isinstance(entries[n - 1], e.Code | e.Open)]
    for size in range(1, len(found)):
        if comb(len(useful), size) > SMALLEST_SET_TRIES:
            break
        for subset in combinations(useful, size):
            left = codes.bits
            for number in subset:
                left &= allowed[number]
            # The last test is for an overheard answer, which says less without the codes.
            if not left and inquiry.budget.allows() and not inquiry.quick_from(subset) & codes:
                return list(subset)
    return found


def suspects(inquiry: Inquiry, clash: Sequence[int], among: CodeSet = EVERY, rest: set[int] | None = None) -> list[int]:
    """Return the entries of `clash` that each, if forgotten alone, leave a code of `among` again.

    Such an entry is part of every clash, so one clash is enough to search. `rest` are the entries to believe: by
    default, all.
    """
    everything, found = set(inquiry.allowed) if rest is None else rest, []
    # The latest first: a mistake tends to show soon, and the budget may not reach them all.
    for number in reversed(clash):
        if inquiry.budget.allows() and inquiry.allows(everything - {number}, among) and inquiry.budget.allows():
            found.append(number)
    return found[::-1]


def false_entries(inquiry: Inquiry, code: Sequence[int]) -> tuple[list[int], list[int]]:
    """Return the entries that the true code shows to be false, and others of which at least one must be false too."""
    knowledge, truth = inquiry.knowledge, exactly(code)
    false = {n for n, allowed in inquiry.allowed.items() if not allowed & truth}
    # A mistyped code makes true answers look false: judge those again without it.
    dealt = (n for n in inquiry.allowed if n not in false and isinstance(knowledge.entries[n - 1], e.Code | e.Open))
    sound = QuickNotes(knowledge.game, (knowledge.entries[n - 1] for n in dealt))
    false = {n for n in false if not sound.allowed_by(knowledge.entries[n - 1]) & truth}
    rest = set(inquiry.allowed) - false
    if inquiry.allows(rest, truth):
        return sorted(false), []
    clash = _clash_among(inquiry, sorted(rest), truth)
    return sorted(false), suspects(inquiry, clash, truth, rest) or clash


def colour_suspects(inquiry: Inquiry) -> list[int] | None:
    """Return the tokens that would each mend the conflict if they had another colour.

    None means that the box's colours cannot be the cause. An empty list means that they may be, but that no single
    token was found.
    """
    knowledge = inquiry.knowledge
    game, box = knowledge.game, knowledge.game.box
    told = {number: knowledge.entries[number - 1] for number in inquiry.allowed}
    on_colour = {n: entry for n, entry in told.items() if isinstance(entry, e.Ask | e.Heard) and entry.kind == "colour"}
    rest = told.keys() - on_colour.keys()
    if not box.colours or not on_colour or not inquiry.allows(rest, trust_places=True) or not inquiry.budget.allows():
        return None
    if knowledge.quick.possible:
        return []
    others = inquiry.quick_from(rest)
    entries = list(
        dict.fromkeys(entry for n, entry in told.items() if n in on_colour or isinstance(entry, e.Code | e.Open))
    )
    return [
        token
        for token in TOKENS
        if inquiry.budget.allows(25 * len(entries) * len(box.palette))
        and any(
            QuickNotes(replace(game, box=box.with_colour(token, c)), entries).possible & others for c in box.palette
        )
    ]
