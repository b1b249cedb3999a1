"""What one seat should enter next. Short forms, the guide line, the dialogues and the page all read this."""

from typing import NamedTuple

from .actions import Actions, legal_actions
from .mode import Mode
from .table import Table
from .turns import PickUpDue


class Task(NamedTuple):
    """One entry that is waiting to be made."""

    verb: str
    player: int  # who does it, or whose code it is
    mine: bool = True  # it falls to me to enter it


class Due(NamedTuple):
    """Everything that one seat must or may enter at this moment."""

    undealt: tuple[Task, ...] = ()  # the codes, hand and open tokens that my notes lack, in quick notes too
    pick_ups: tuple[PickUpDue, ...] = ()
    late_questions: tuple[Task, ...] = ()  # those that a last turn allowed, and that nobody entered, the oldest first
    hand_unsure: bool = False  # because of a placeholder
    preparing: tuple[Task, ...] = ()  # what the first move waits for
    owed: Task | None = None  # nothing else may be done before it
    question: Task | None = None
    spying: tuple[Task, ...] = ()
    may_pass: bool = False
    turn: Task | None = None

    @property
    def my_starts(self) -> list[int]:
        """Return the players whose starting squares I have yet to enter."""
        return [task.player for task in self.preparing if task.verb == "start" and task.mine]


def due_at(table: Table, mode: Mode, attended: frozenset[int]) -> Due:
    """Return what is due according to the referee. What the `attended` seats do is entered without me."""
    actions, me = legal_actions(table), table.game.me

    def task(verb: str, player: int | None) -> Task:
        """Make a task, for me if the player is unknown: after a forced question, anyone may put the token."""
        return Task(verb, me if player is None else player, mine=player not in attended)

    due = Due(hand_unsure=bool(table.unknown_in_hand or table.hand_unsure))
    match actions.stage:
        case "over":
            return due
        case "deal" | "start":
            waiting = (task(verb, seat) if verb == "start" else Task(verb, seat) for verb, seat in actions.unprepared)
            return due._replace(preparing=tuple(waiting))
        case "play":
            return due._replace(
                question=question_due(actions, me, mode, attended),
                spying=tuple(task(chip, actions.player) for chip in actions.chips),
                may_pass=mode.passes and actions.may_pass(me),
                turn=task("move", actions.mover),
            )
    return due._replace(owed=task(actions.stage, actions.player))


def question_due(actions: Actions, me: int, mode: Mode, attended: frozenset[int]) -> Task | None:
    """Return the task of entering the question on offer, or None if there is none.

    It falls to the answerer, who alone sees all of it, or to the asker if the answerer will not enter it. Anyone else
    may enter it too.
    """
    offer, verb = actions.question, actions.question_verb(me)
    if offer is None or verb is None:
        return None
    nobody_else_will = mode.fills_in or offer.answerer not in attended
    return Task(verb, offer.asker, mine=verb == "answer" or (verb == "ask" and nobody_else_will))
