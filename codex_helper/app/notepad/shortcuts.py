"""The commands that stand for a change: `repair`, `confirm`, `untaken`, and a `take` with its square."""

from dataclasses import replace

from ...game import entries as e
from ...game.errors import Invalid
from ...game.flows import PickUp
from ...game.log import Change, Correction, with_entry
from ...game.seating import deduces_at
from ...game.turns import square_at
from ...lines.commands import Accept, Line, Meant, PickedUp, Plain
from ...lines.context import WhichPickUp
from ...notes.knowledge import Knowledge
from ..views.findings import Findings


def as_change(line: Line, findings: Findings, asking: bool) -> Change | Meant:
    def at_my_level(entry: e.Entry) -> e.Entry:
        return entry if deduces_at(findings.knowledge.game.level) else e.as_hunch(entry)

    match line:
        case Accept("repair", number):
            return _repair(findings, number)
        case Accept("confirm", number):
            return _confirmation(findings, number)
        case Plain("untaken"):
            return _leaving_token(findings.knowledge)
        case PickedUp():
            return _pick_up(findings, line)
        case e.Take() if asking and len(squares := dict.fromkeys(due.square for due in findings.pick_ups)) > 1:
            raise WhichPickUp(line, squares)
        case e.Entry() | Correction():
            return with_entry(line, at_my_level)
        case Meant():
            return replace(line, entry=at_my_level(line.entry))
    raise Invalid("not-an-entry")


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


def _confirmation(findings: Findings, number: int | None) -> Change | Meant:
    for doubt in findings.doubts:
        if doubt.reason == "noted-otherwise" and number in (None, doubt.number):
            return doubt.fixes[0]
    for at, entry in enumerate(findings.knowledge.entries, 1):
        if isinstance(entry, e.Won) and findings.knowledge.quick.win_is_hearsay and number in (None, at):
            return Meant("same", e.Won(entry.player), at)
    raise Invalid("nothing-to-confirm")


def _leaving_token(knowledge: Knowledge) -> Correction:
    """Whoever last landed on a token left it lying."""
    picks = {flow.square: n for n, flow in knowledge.flows if isinstance(flow, PickUp) and flow.token is None}
    table = knowledge.table
    number = len(knowledge.entries) if table and table.owed == "take" else max(picks.values(), default=0)
    while number and not isinstance(move := e.unforced(knowledge.entries[number - 1]), e.Move):
        number -= 1
    if not number or not isinstance(move, e.Move):
        raise Invalid("nothing-untaken")
    return Correction("fix", number, e.forced_like(knowledge.entries[number - 1], replace(move, untaken=True)))
