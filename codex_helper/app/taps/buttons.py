"""The buttons of a page, and the drafts that they begin."""

from typing import NamedTuple

from ...game import entries as e
from ...game.actions import legal_actions
from ...game.due import Task
from ...game.gaps import Gap
from ...game.refereed import Refereed
from ..notepad.deal import numbers_in_deal, row_of
from ..notepad.notepad import Notepad
from ..views import Status
from .drafts import Draft
from .wholes import changing_row


class Button(NamedTuple):
    name: str
    draft: Draft
    player: int | None = None  # on whose behalf, if not mine


class Panel(NamedTuple):
    """The buttons under the sheet."""

    moves: dict[str, Draft]  # by square
    askers: list[Button]
    buttons: list[Button]
    has_late: bool = False  # a button leads to all that is due or late
    undo: Draft | None = None


class Corrections(NamedTuple):
    """The drafts that the log offers for correcting one entry."""

    fix: Draft | None = None
    drop: Draft | None = None
    insert: Draft | None = None


def verbs(*names: str) -> list[Button]:
    """Make a button for each name, which begins a draft with that verb."""
    return [Button(name, Draft(name)) for name in names]


def lines(*names: str) -> list[Button]:
    """Make a button for each name, which sends it as a whole line."""
    return [Button(name, Draft(line=name)) for name in names]


def doing(task: Task, me: int) -> Button:
    """Return the button that enters a task that is due."""
    if task.player == me:
        return Button(task.verb, Draft(task.verb))
    verb = f"their-{task.verb}" if task.verb in ("peek", "swap") else task.verb
    named = verb in ("their-peek", "their-swap", "answer", "heard", "move")
    return Button(verb, Draft(verb, player=task.player if named else None), task.player)


def question_before(log: Refereed, number: int) -> Draft | None:
    """Return a draft that inserts, from my side, the question that the tile allowed just before that entry."""
    table = log.ruling_at(number - 1).table
    actions = table and legal_actions(table)
    verb = actions and actions.question_verb(log.game.me)
    return Draft(verb, before=number) if verb else None


def filling(gap: Gap, log: Refereed) -> Draft:
    """Return the draft that inserts what a gap lacks."""
    if gap.due == "question" and (question := question_before(log, gap.before)):
        return question
    draft = doing(Task(gap.due, gap.player), log.game.me).draft
    return draft._replace(before=gap.before, player=gap.player if gap.due in ("start", "move") else draft.player)


def panel(status: Status) -> Panel:
    if not status.mode.correctable:
        return _panel(status)
    followed = status.actions is not None or status.illegal is not None
    return _panel(status)._replace(has_late=followed, undo=Draft(line="undo"))


def _panel(status: Status) -> Panel:
    actions, turn = status.actions, status.due.turn
    if status.winner is not None or status.gap:
        return Panel({}, [], [])
    if actions is None:  # quick notes do not know whose turn it is, so an answer begins with who asks
        askers = [Button("answer", Draft("answer", player=seat), seat) for seat in status.game.others]
        return Panel({}, askers, verbs("take", "ask", "peek", "swap", "guess"))
    moves = {at: Draft("move", player=turn.player, square=at) for at in actions.moves} if turn and turn.mine else {}
    return Panel(moves, [], _at_followed_table(status))


def _at_followed_table(status: Status) -> list[Button]:
    due, me, for_others = status.due, status.game.me, status.mode.enters_for_others
    if due.preparing:
        return [Button(verb, Draft(verb, player=seat, dealt=True), seat) for verb, seat, _ in due.preparing[:3]]
    if due.owed:
        return [doing(due.owed, me)]
    buttons = [doing(due.question, me)._replace(player=None)] if due.question else []
    buttons += [doing(task, me) for task in due.spying if task.mine]
    if due.may_pass:
        buttons += lines("pass")
    if due.turn and not due.turn.mine and for_others:
        buttons.append(doing(due.turn, me))
    if due.turn and (due.turn.mine or for_others):
        buttons.append(doing(due.turn._replace(verb="guess"), me))
    return buttons


_OTHER_RECIPES = {"their-guess": "guess", "strike": "number", "know": "number", "lost": None}


def verb_for(entry: e.Entry) -> str | None:
    """Return the verb of the draft that enters it. Most kinds have a recipe of their own name."""
    return _OTHER_RECIPES.get(entry.name, entry.name)


def corrections(notepad: Notepad, number: int) -> Corrections:
    if not notepad.mode.correctable:
        return Corrections()
    insert, entry = Draft("insert", before=number), notepad.knowledge.entries[number - 1]
    if notepad.linked and not notepad.linked.may_correct(number, notepad.knowledge):
        fix = completing(number, entry, notepad.game.me) if e.is_placeholder(entry) else None
        return Corrections(fix=fix, insert=insert)
    enterable = notepad.knowledge.now.followed or not (isinstance(entry, e.Layout) or e.needs_a_grid(entry))
    fix = _as_a_whole(notepad, number) or correcting(number, entry)
    return Corrections(fix if enterable else None, Draft(line=f"drop {number}"), insert)


def _as_a_whole(notepad: Notepad, number: int) -> Draft | None:
    """Return the draft that corrects the grid or the deal, if that entry is part of one."""
    entries = notepad.knowledge.entries
    if isinstance(entry := entries[number - 1], e.Layout):
        return Draft("exchange", fixing=number)
    in_deal = (row := row_of(entry)) and number in numbers_in_deal(entries).get(row, ())
    return changing_row(entry) if in_deal else None


def correcting(number: int, entry: e.Entry) -> Draft | None:
    """Return the draft that enters that entry anew, or None if its kind has no recipe."""
    if (verb := verb_for(entry)) is None:
        return None
    draft = Draft(verb, fixing=number, forced=entry.forced)
    match entry:
        case e.Strike() | e.Know():
            return draft._replace(at=entry.position)
        case e.Code() | e.Start() | e.TheirPeek() | e.TheirSwap():
            return draft._replace(player=entry.player)
    return draft


def completing(number: int, placeholder: e.Entry, me: int) -> Draft:
    """Return the draft that completes a placeholder, with the parts that are known filled in."""
    draft = correcting(number, placeholder)
    assert draft is not None
    match entry := placeholder:
        case e.Hand():
            return draft._replace(dealt=True)
        case e.Peek() | e.Swap():
            return draft._replace(place=entry.place)
        case e.Ask():
            draft = draft._replace(player=entry.player, held=entry.token, not_held=entry.token is not None)
            return draft._replace(kind=entry.kind, scope=entry.scope, response=entry.answer)
        case e.Answer():
            return draft._replace(player=entry.player, kind=entry.kind, scope=entry.scope)
        case e.Guess():
            return draft._replace(player=me, scope=entry.scope, tokens=entry.tokens)
    return draft
