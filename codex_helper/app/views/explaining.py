"""The views that explain: why a number is struck, what conflicts, and what was false."""

from collections.abc import Iterable

from ...game import entries as e
from ...game.flows import PickUp
from ...game.log import Change, Correction, edited
from ...game.questions import Position, true_answer
from ...game.seating import deduces_at
from ...game.turns import turn_at
from ...notes.codes import holding
from ...notes.explain import false_entries, needed_to_strike
from ...notes.inquiry import Inquiry
from ...notes.knowledge import Knowledge
from ...notes.pencil import cells, is_false_mark, pencilled
from ...notes.repairs import Conflict, Repair
from .. import views as v
from .findings import Findings
from .levels import ByPencil
from .masking import Mask
from .upshots import trait_of


def meanings(knowledge: Knowledge, mask: Mask, numbers: Iterable[int]) -> tuple[v.Meaning, ...]:
    """Return what each of the entries with those numbers says."""
    picks = [(n, flow) for n, flow in knowledge.flows if isinstance(flow, PickUp)]

    def meaning(number: int) -> v.Meaning:
        entry = e.unforced(knowledge.entries[number - 1])
        found, tokens = v.Meaning(number, mask.line(entry), mask.hides(entry)), None
        if isinstance(entry, e.Put):
            return found._replace(
                taker=next((p.player for n, p in picks if n > number and p.square == entry.square), None)
            )
        if isinstance(entry, e.Ask) and entry.token and not found.hidden:
            tokens = knowledge.game.box.alike(entry.kind, entry.token)
        elif isinstance(entry, e.Heard):
            tokens = knowledge.quick.asked_with(entry)
        return found._replace(tokens=None if tokens is None else tuple(sorted(tokens)))

    return tuple(map(meaning, numbers))


def _answerer(knowledge: Knowledge, number: int) -> int | None:
    """Return who answered that entry's question. For an overheard one, only a followed table knows."""
    entry, table = knowledge.entries[number - 1], knowledge.moments[number].table
    if isinstance(entry, e.Ask):
        return entry.player
    return table.answerer if table and isinstance(entry, e.Heard) else None


def why(findings: Findings, mask: Mask, token: int, at: Position | None) -> v.WhyView:
    """Explain why a number is struck, as far as my level shows.

    At `seen` and `told` it names only the entries that struck it directly.
    """
    knowledge, shown = findings.knowledge, findings.shown
    if not isinstance(shown, ByPencil):
        return _why_it_follows(knowledge, mask, token, at)
    numbers = [shown.sheet.struck_by(cell) for cell in cells([token], at)]
    if None in numbers:
        return v.WhyView(token, at, how="unstruck")
    because = meanings(knowledge, mask, sorted(set(filter(None, numbers))))
    return v.WhyView(_unless_it_tells(token, because), at, because)


def _unless_it_tells(token: int, because: Iterable[v.Meaning]) -> int:
    """Return the token, or `HIDDEN` if a masked entry explains it.

    Beside "Bram's code", the number itself would give a token of it away.
    """
    return e.HIDDEN if any(meaning.hidden for meaning in because) else token


def _why_it_follows(knowledge: Knowledge, mask: Mask, token: int, at: Position | None) -> v.WhyView:
    """Return the entries that are needed to rule that number out, or else a code that still holds it."""
    there = holding(token, at)
    if fitting := knowledge.possible & there:
        return v.WhyView(token, at, example=fitting.first(), fitting=len(fitting))
    inquiry = Inquiry(knowledge)
    numbers = needed_to_strike(inquiry, there)
    because = meanings(knowledge, mask, numbers)
    found = v.WhyView(_unless_it_tells(token, because), at, because, complete=not inquiry.budget.ran_out)
    if len(numbers) > 1 or (numbers and token not in knowledge.entries[numbers[0] - 1].seen):
        return found._replace(how="followed" if inquiry.quick_from(numbers) & there else "together")
    return found


def conflict_view(knowledge: Knowledge, mask: Mask, conflict: Conflict) -> v.ConflictView:
    counted = deduces_at(knowledge.game.level)

    def shown(repair: Repair) -> v.RepairView:
        number = repair.change.number if isinstance(repair.change, Correction) else 0
        if repair.slip == "swap" and (turn := turn_at(knowledge, number - 1)):
            number = turn.first  # it is named by its move
        typed = mask.line(e.unforced(knowledge.entries[number - 1])) if number else None
        answerer = _answerer(knowledge, number) if number else None
        left = repair.remaining if counted else _left_on_sheet(knowledge, repair.change)
        trait = trait_of(knowledge.entries[number - 1], knowledge.game.box) if number else None
        return v.RepairView(mask.line(repair.change), repair.slip, left, typed, answerer, trait and mask.trait(trait))

    return v.ConflictView(
        tuple(conflict.suspects),
        meanings(knowledge, mask, conflict.clash),
        tuple(map(shown, conflict.repairs)),
        None if conflict.recolour is None else tuple(conflict.recolour),
        conflict.complete,
        knowledge.follows(),
        counted,
    )


def _left_on_sheet(knowledge: Knowledge, change: Change) -> int:
    return len(pencilled(knowledge.game, edited(knowledge.entries, change)).codes())


def reveal(knowledge: Knowledge, mask: Mask, code: tuple[int, ...]) -> v.RevealView:
    """Return the entries and marks that do not fit `code`, my true code."""

    def shown(number: int) -> v.FalseEntry:
        entry, truth = e.unforced(knowledge.entries[number - 1]), None
        if isinstance(entry, e.Ask) and entry.token and entry.scope:
            truth = true_answer(code, knowledge.game.box.alike(entry.kind, entry.token) or (), entry.scope)
        own = not set(entry.seen).isdisjoint(code)
        return v.FalseEntry(number, mask.line(knowledge.entries[number - 1]), own, _answerer(knowledge, number), truth)

    false, doubted = false_entries(Inquiry(knowledge), code)
    marks = (number for number, entry in enumerate(knowledge.entries, 1) if is_false_mark(entry, code))
    return v.RevealView(tuple(map(shown, sorted({*false, *marks}))), meanings(knowledge, mask, doubted))
