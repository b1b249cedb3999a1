"""Explains a log that leaves no code: the suspect entries, and the changes that would mend it, likeliest first."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..game import entries as e
from ..game.clashes import check_clash
from ..game.errors import Refusal
from ..game.flows import Look, PickUp, Shift, Trade
from ..game.log import Correction, edited
from ..game.questions import TOKENS, answers_to
from ..game.turns import last_turns, open_place, turn_at
from .codes import EVERY
from .explain import colour_suspects, needed_to_strike, suspects
from .inquiry import Inquiry
from .knowledge import Knowledge
from .slips import Slip, Source, Sources, likeness
from .traces import Traces

# How likely each slip is, relative to a wrong yes or no. A wrong count has three others to share that with.
_ONE_OFF, _FAR_OFF, _VERDICT, _PLACE, _TOKEN, _MARK, _ENTRY, _MISSING = 0.4, 0.25, 0.02, 0.15, 0.0005, 2.0, 0.003, 0.02
_SWAP, _ROUNDS_BACK = 0.05, 2  # a swap that was left out, and how far back one is looked for
_EXPECTED = 100  # added to the likeness of a token that following had put in that place
_LOOK_ALIKES = 2  # for each entry
_PER_ENTRY = 30  # what folding one entry costs of the budget


class Repair(NamedTuple):
    """A change that leaves some codes again, with the slip that it assumes and how many codes it leaves."""

    change: e.Entry | Correction
    slip: Slip
    remaining: int


class Conflict(NamedTuple):
    """The diagnosis of a log that leaves no code."""

    clash: list[int]  # entries that together leave no code
    suspects: list[int]  # those of them that each, if forgotten alone, leave a code again
    repairs: list[Repair]
    recolour: list[int] | None  # see `colour_suspects`
    complete: bool  # else the budget ran out, and there may be more suspects and repairs


def conflict_in(knowledge: Knowledge, sources: Sources | None = None) -> Conflict:
    """Diagnose a log that leaves no code. Only a linked table has `sources`.

    A repair is ranked by how likely its slip is, times the number of codes that it leaves.
    """
    inquiry = Inquiry(knowledge)
    budget = inquiry.budget
    # Held back, so that a long search for suspects still leaves something for mending them.
    reserve = budget.left / 3
    budget.spend(reserve)
    clash = needed_to_strike(inquiry, EVERY)
    found = suspects(inquiry, clash)
    budget.spend(-reserve)
    scored: list[tuple[float, Repair]] = []
    options = [option for number in reversed(found) for option in _options(inquiry, number)]
    options += [(_SWAP, "swap", change) for change in _swaps_left_out(knowledge)]
    for prior, slip, change in sorted(options, key=lambda option: -option[0]):
        if remaining := _left_after(inquiry, change):
            scored.append((prior * remaining, Repair(change, slip, remaining)))
    if knowledge.follows() and (remaining := len(knowledge.quick.possible)):
        scored.append((_MISSING * remaining, Repair(e.Lost(), "missing", remaining)))
    repairs = [repair for _, repair in sorted(scored, key=lambda item: -item[0])]
    if sources is not None:
        repairs = [repair for repair in repairs if not _keeps_another_tokens_answer(repair, sources)]
        repairs = _in_order_at_table(knowledge, repairs, sources)
    recolour = None if knowledge.game.box.demo else colour_suspects(inquiry)
    return Conflict(clash, found, repairs, recolour, not budget.ran_out)


def _keeps_another_tokens_answer(repair: Repair, sources: Sources) -> bool:
    """Say whether the repair changes the token of a question whose answer another seat worked out for that token."""
    change = repair.change
    is_question = isinstance(change, Correction) and isinstance(change.entry, e.Ask) and change.number in sources
    return is_question and repair.slip == "token"


def _in_order_at_table(knowledge: Knowledge, repairs: list[Repair], sources: Sources) -> list[Repair]:
    """Reorder the repairs for a linked table.

    The best one that reverses its answerer's correction comes third: it is not urged, but is still in sight.
    """
    ranked = sorted(repairs, key=lambda repair: _rank_at_table(knowledge, repair, sources))
    reversals = [repair for repair in ranked if _reverses_its_answerer(knowledge, repair.change, sources)]
    lost = [repair for repair in ranked if repair.slip == "missing"]
    others = [repair for repair in ranked if repair not in (*reversals, *lost)]
    return [*others[:2], *reversals[:1], *others[2:], *reversals[1:], *lost]


def _reverses_its_answerer(knowledge: Knowledge, change: e.Entry | Correction, sources: Sources) -> bool:
    """Say whether the change alters a question of mine that its answerer has corrected.

    That is seldom right: whoever corrects their own answer has compared it with my code.
    """
    if not isinstance(change, Correction) or change.verb == "insert":
        return False
    entry, source = knowledge.entries[change.number - 1], sources.get(change.number)
    return isinstance(entry, e.Ask) and source == Source(entry.player or 0, corrected=True)


def _rank_at_table(knowledge: Knowledge, repair: Repair, sources: Sources) -> int:
    """Return a repair's sort key at a linked table, lowest first.

    My marks and a recent swap that another seat has yet to enter lead, and then what another seat entered. To stop
    following comes last, because it costs everyone the most.
    """
    if not isinstance(change := repair.change, Correction):
        return 3
    if repair.slip == "swap":
        return 0 if any(turn.first < change.number <= turn.last + 1 for turn in last_turns(knowledge)) else 2
    return 0 if repair.slip == "mark" else 1 if change.number in sources else 2


def _swaps_left_out(knowledge: Knowledge) -> Iterator[Correction]:
    """Yield a swap for each recent turn in which another player could have spent that chip, the latest first."""
    count = len(knowledge.entries) if knowledge.follows() and knowledge.quick.possible else 0
    for _ in range(_ROUNDS_BACK * len(knowledge.game.players)):
        if (turn := turn_at(knowledge, count)) is None:
            return
        if turn.player != knowledge.game.me and (number := open_place(knowledge, turn, "swap")):
            swap = e.TheirSwap(turn.player, None)
            if knowledge.allows(swap, number - 1):
                yield Correction("insert", number, swap)
        count = turn.first - 1


def _options(inquiry: Inquiry, number: int) -> Iterator[tuple[float, Slip, Correction]]:
    """Yield the corrections to try on one entry, each with its prior likelihood and its kind of slip."""
    knowledge = inquiry.knowledge
    entry = knowledge.entries[number - 1]

    def fix(other: e.Entry) -> Correction:
        return Correction("fix", number, other)

    if isinstance(entry, e.Ask | e.Heard) and entry.scope and entry.answer:
        for answer in answers_to(entry.scope):
            off = abs(int(answer) - int(entry.answer)) if entry.scope == "all" else int(answer != entry.answer)
            if off:
                prior = 1.0 if entry.scope != "all" else _ONE_OFF if off == 1 else _FAR_OFF
                yield prior, "answer", fix(replace(entry, answer=answer))
    elif isinstance(entry, e.Guess):
        yield _VERDICT, "verdict", fix(replace(entry, answer="no" if entry.answer == "yes" else "yes"))
    flow = next((flow for n, flow in knowledge.flows if n == number), None) if knowledge.follows() else None
    if isinstance(entry, e.Put) and isinstance(flow, Shift) and entry.slot:
        yield from ((_PLACE, "place", fix(replace(entry, slot=slot))) for slot in flow.options if slot != entry.slot)
        yield _PLACE / len(flow.options) / 2, "place", fix(replace(entry, slot=None))
    elif isinstance(entry, e.TheirSwap) and isinstance(flow, Trade) and entry.place:
        yield _PLACE, "place", fix(replace(entry, place=None))
    if entry.seen:
        yield from ((_TOKEN * alike, "token", fix(other)) for alike, other in _look_alikes(inquiry, number, entry))
    if isinstance(entry, e.PENCIL):
        yield _MARK, "mark", Correction("drop", number)
    elif not knowledge.follows() or isinstance(entry, e.Saw | e.Board | e.Peek):
        yield _ENTRY, "entry", Correction("drop", number)


def _look_alikes(inquiry: Inquiry, number: int, entry: e.Entry) -> list[tuple[float, e.Entry]]:
    """Return the likeliest versions of the entry with one token changed into a number easily taken for it."""
    others = inquiry.quick_from(inquiry.allowed.keys() - {number})
    found, expected = [], _expected(inquiry, number)
    for index, token in enumerate(entry.seen):
        for meant in TOKENS:
            if meant not in entry.seen and (alike := likeness(token, meant) + _EXPECTED * (meant in expected)) > 1:
                tokens = [*entry.seen[:index], meant, *entry.seen[index + 1 :]]
                other = entry.with_tokens(sorted(tokens) if isinstance(entry, e.Code) else tokens)
                if others & inquiry.knowledge.quick.allowed_by(other) and _fits(inquiry, number, other):
                    found.append((alike, other))
    return sorted(found, key=lambda option: -option[0])[:_LOOK_ALIKES]


def _expected(inquiry: Inquiry, number: int) -> set[int]:
    """Return the tokens that could lie where this entry saw one, or none if there are more than a few."""
    knowledge = inquiry.knowledge
    if knowledge.now.deal is None or not knowledge.follows() or not inquiry.budget.allows(3 * number):
        return set()
    traces = Traces(knowledge.now.deal)
    for at, flow in knowledge.flows:
        if at == number:
            place = flow.square if isinstance(flow, PickUp) else flow.place if isinstance(flow, Look | Trade) else None
            return options if place and len(options := traces.options(place)) <= 6 else set()
        traces.add(flow)
    return set()


def _fits(inquiry: Inquiry, number: int, entry: e.Entry) -> bool:
    """Say whether `fix` would accept this entry in place of entry `number`."""
    knowledge = inquiry.knowledge
    if not inquiry.budget.allows(50 + 2 * len(knowledge.entries)):
        return False
    try:
        knowledge.check(entry, number - 1)
        check_clash(entry, [None if n == number else other for n, other in enumerate(knowledge.entries, 1)])
    except Refusal:
        return False
    return True


def _left_after(inquiry: Inquiry, change: Correction) -> int:
    """Return how many codes the change would leave; 0 also if it makes the log illegal or the budget runs out."""
    knowledge, budget = inquiry.knowledge, inquiry.budget
    if change.entry and not (
        inquiry.quick_from(inquiry.allowed.keys() - {change.number}) & knowledge.quick.allowed_by(change.entry)
    ):
        return 0
    if not budget.allows(_PER_ENTRY * len(knowledge.entries)):
        return 0
    mended = Knowledge(knowledge.game, edited(knowledge.entries, change))
    if mended.now.illegal and not knowledge.now.illegal:
        return 0
    codes = mended.left(budget).codes
    return len(codes) if budget.allows() else 0
