"""Which entries strike a number, and which are to blame when no code is left."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import comb

from ..game import entries as e
from ..game.flows import Shift
from ..game.questions import SCOPES, TOKENS, answers_to
from .codes import EVERY, CodeSet, exactly
from .position import Position
from .quick import QuickNotes

SMALLEST_SET_TRIES = 20_000


def _irreducible(kept: list[int], suspects: list[int], allows: Callable[[list[int]], bool]) -> list[int]:
    """A part of `suspects` that, with `kept`, allows nothing, and has no needless entry (Junker's QuickXplain)."""
    if not allows(kept):
        return []
    if len(suspects) <= 1:
        return suspects
    early, late = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
    from_late = _irreducible(kept + early, late, allows)
    return _irreducible(kept + from_late, early, allows) + from_late


def _telling(position: Position) -> list[int]:
    """The entries that say anything at all."""
    following = {number for number, _ in position.flows} if position.followed else set()
    numbered = enumerate(position.entries, 1)
    return [n for n, entry in numbered if n in following or position.quick.allowed_by(entry) != EVERY]


def needed_to_strike(position: Position, codes: CodeSet) -> list[int]:
    """Entries that together rule out all of `codes`, none of them needless."""
    numbers = _telling(position)
    if not position.quick.possible & codes:
        # Reasons that need no following are easier to check at the table.
        numbers = _smallest_in_quick_notes(position, numbers, codes)
    return _clash_among(position, numbers, codes)


def _clash_among(position: Position, numbers: list[int], codes: CodeSet) -> list[int]:
    """First the sightings, trusting every place, which is cheap; then the places that those turn out to need."""

    def allows(kept: list[int]) -> bool:
        return position.allows(set(kept), codes)

    # Latest first, which keeps the story, and the stretch of places to doubt, short.
    sightings = _irreducible([], numbers[::-1], lambda kept: position.allows(set(kept), codes, trust_places=True))
    placings = sorted(position.placings_between(sightings).intersection(numbers))
    return _irreducible([], sorted(sightings + _irreducible(sightings, placings, allows)), allows)


def _smallest_in_quick_notes(position: Position, numbers: list[int], codes: CodeSet) -> list[int]:
    found = _irreducible([], numbers, lambda kept: bool(position.quick_from(kept) & codes))
    allowed = {n: (position.quick.allowed_by(position.entries[n - 1]) & codes).bits for n in numbers}
    useful = [n for n in numbers if allowed[n] != codes.bits or isinstance(position.entries[n - 1], e.Code | e.Open)]
    for size in range(1, len(found)):
        if comb(len(useful), size) > SMALLEST_SET_TRIES:
            break
        for subset in combinations(useful, size):
            left = codes.bits
            for number in subset:
                left &= allowed[number]
            # The second test is for an overheard answer, which says less without the codes.
            if not left and not position.quick_from(subset) & codes:
                return list(subset)
    return found


def suspects(position: Position, clash: Sequence[int]) -> list[int]:
    """The entries of which forgetting any one leaves a code again. Each must be part of every clash."""
    everything = set(_telling(position))
    return [number for number in clash if position.allows(everything - {number})]


def false_entries(position: Position, code: Sequence[int]) -> tuple[list[int], list[int]]:
    """The entries that the true code shows to be false, and those of which at least one more must be."""
    truth = exactly(code)
    numbers = _telling(position)
    false = [n for n in numbers if not position.quick.allowed_by(position.entries[n - 1]) & truth]
    # A mistyped code makes true answers look false: judge those again without it.
    sound = QuickNotes(position.game, (position.entries[n - 1] for n in numbers if n not in false))
    false = [n for n in false if not sound.allowed_by(position.entries[n - 1]) & truth]
    rest = {n for n in numbers if n not in false}
    if position.allows(rest, truth):
        return false, []
    clash = _clash_among(position, sorted(rest), truth)
    return false, [n for n in clash if position.allows(rest - {n}, truth)] or clash


def mendings(position: Position, number: int) -> list[tuple[e.Entry, int]]:
    """Other answers or places for an entry that would leave a code, each with how many."""
    found = []
    for other in _variations(position, number):
        forced = e.Force(other) if isinstance(position.entries[number - 1], e.Force) else other
        entries = [*position.entries[: number - 1], forced, *position.entries[number:]]
        if QuickNotes(position.game, entries).possible and (codes := Position(position.game, entries).possible):
            found.append((other, len(codes)))
    return found


def _variations(position: Position, number: int) -> Iterator[e.Entry]:
    entry = e.unforced(position.entries[number - 1])
    if isinstance(entry, e.Ask | e.Heard | e.Guess):
        scope = SCOPES[1] if isinstance(entry, e.Guess) else entry.scope or SCOPES[1]
        yield from (replace(entry, answer=answer) for answer in answers_to(scope) if answer != entry.answer)
    elif isinstance(entry, e.Put):
        flow = next(flow for n, flow in position.flows if n == number)
        assert isinstance(flow, Shift)
        yield from (replace(entry, slot=slot) for slot in flow.options if slot != entry.slot)


def colour_suspects(position: Position) -> list[tuple[int, str]] | None:
    """None if the box's colours cannot be the cause. Otherwise the single tokens that, in another colour, mend it."""
    game, box = position.game, position.game.box
    if not box.colours or not Position(replace(game, box=replace(box, colours=None)), position.entries).possible:
        return None
    if position.quick.possible:
        return []
    entries = list(dict.fromkeys(position.entries[number - 1] for number in _telling(position)))
    recoloured = ((token, colour) for token in TOKENS for colour in box.palette)
    return [fix for fix in recoloured if QuickNotes(replace(game, box=box.with_colour(*fix)), entries).possible]
