"""The commands that stand for a change: `repair`, `confirm`, `deal`, `untaken`, and a `take` with its square."""

from dataclasses import replace

from ...game import entries as e
from ...game.errors import Invalid
from ...game.flows import PickUp, Shift
from ...game.log import Change, Correction, batched, with_entry
from ...game.seating import deduces_at
from ...game.turns import square_at, turn_at
from ...lines.commands import Accept, Deal, Line, Meant, PickedUp, Untaken
from ...lines.context import WhichPickUp, WhichUntaken
from ...notes.doubts import to_take_back
from ...notes.knowledge import Knowledge
from ..views.findings import Findings
from .deal import corrected_deal


def as_change(line: Line, findings: Findings, asking: bool) -> Change | Meant:
    """Return the change to the log that a line stands for.

    At `seen` and `told` a mark becomes a hunch. If someone is `asking`, a line with several meanings raises a question
    for them.
    """

    def at_my_level(entry: e.Entry) -> e.Entry:
        return entry if deduces_at(findings.knowledge.game.level) else e.as_hunch(entry)

    match line:
        case Accept("repair", number):
            return _repair(findings, number)
        case Accept("confirm", number, player):
            return _confirmation(findings, number, player)
        case Deal():
            return corrected_deal(findings.knowledge, line.entries)
        case e.Layout() if number := _place_for_grid(findings.knowledge):
            return Correction("insert", number, line)
        case Untaken():
            return _leaving_token(findings.knowledge, line, asking)
        case PickedUp():
            return _pick_up(findings, line)
        case e.Take(forced=False) if (
            asking and len(squares := dict.fromkeys(due.square for due in findings.pick_ups)) > 1
        ):
            raise WhichPickUp(line, squares)
        case e.Entry() | Correction():
            return with_entry(line, at_my_level)
        case Meant():
            return replace(line, entry=at_my_level(line.entry))
    raise Invalid("not-an-entry")


def _place_for_grid(knowledge: Knowledge) -> int | None:
    """Return the entry that waits for a grid, if the grid was removed from under it."""
    number, why = knowledge.now.illegal or (None, None)
    return number if why and why.key == "needs-grid" else None


def _pick_up(findings: Findings, line: PickedUp) -> Change | Meant:
    knowledge, gap = findings.knowledge, findings.gap
    for number, square in findings.pick_ups:
        if square == line.square:
            return Meant("same", line.entry, number) if number <= len(knowledge.entries) else Meant("again", line.entry)
    if gap and gap.due == "take" and square_at(knowledge, gap.before - 1) == line.square:
        return Correction("insert", gap.before, line.entry)
    if not knowledge.now.followed:
        return line.entry
    raise Invalid("no-pick-up-there", square=line.square, squares=[due.square for due in findings.pick_ups])


def _repair(findings: Findings, number: int | None) -> Change:
    repairs = findings.conflict.repairs if findings.conflict else []
    if not number or number > len(repairs):
        raise Invalid("no-such-repair" if repairs else "nothing-to-repair", count=len(repairs))
    return repairs[number - 1].change


def _confirmation(findings: Findings, number: int | None, player: int | None) -> Change | Meant:
    """Return the change that confirms my corrected answers, or else a win that another seat entered.

    Without a number it covers all the answers to one player, since half of them may leave that player no code.
    """
    for asker, doubts in to_take_back(findings.doubts).items():
        chosen = [doubt.fixes[0] for doubt in doubts if number in (None, doubt.number) and player in (None, asker)]
        if change := batched(chosen):
            return change
    for at, entry in enumerate(findings.knowledge.entries if player is None else (), 1):
        if isinstance(entry, e.Won) and findings.knowledge.quick.win_is_hearsay and number in (None, at):
            return Meant("same", e.Won(entry.player), at)
    raise Invalid("nothing-to-confirm")


def pick_ups_unseen(knowledge: Knowledge) -> dict[int, e.Move]:
    """Return the moves whose token may have been left lying, by number and the latest first.

    Nobody entered that token, and no other has come onto its square since.
    """
    table, found = knowledge.table, dict[str, int]()
    for number, flow in knowledge.flows:
        if isinstance(flow, PickUp | Shift):
            found.pop(flow.square, None)
        if isinstance(flow, PickUp) and flow.token is None:
            found[flow.square] = number
    numbers = [*found.values(), *([len(knowledge.entries)] if table and table.owed == "take" else [])]
    turns = filter(None, (turn_at(knowledge, number) for number in reversed(numbers)))
    moves = {turn.first: knowledge.entries[turn.first - 1] for turn in turns}
    return {number: move for number, move in moves.items() if isinstance(move, e.Move)}


def _leaving_token(knowledge: Knowledge, line: Untaken, asking: bool) -> Correction:
    """Return the correction which says that a move left its square's token lying."""
    moves = {
        number: move
        for number, move in pick_ups_unseen(knowledge).items()
        if line.player in (None, move.player) and line.square in (None, move.square)
    }
    if not moves:
        raise Invalid("nothing-untaken")
    if asking and len(moves) > 1:
        raise WhichUntaken([Untaken(move.player, move.square) for move in moves.values()])
    number, move = next(iter(moves.items()))
    return Correction("fix", number, replace(move, untaken=True))
