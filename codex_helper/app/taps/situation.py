"""The moment in the game that a draft is about: its end, an entry that it replaces, or an earlier turn."""

from typing import NamedTuple

from ...game import entries as e
from ...game.actions import Actions, Offer, legal_actions
from ...game.log import check_number
from ...game.table import Table
from ...game.turns import TurnPart, last_turns, open_place
from ...notes.quick import QuickNotes
from ..notepad.notepad import Notepad
from .drafts import Draft


class Situation(NamedTuple):
    """The table, the legal actions and my hand at one point in the log."""

    after: int  # how many entries come before it
    followed: bool
    table: Table | None
    actions: Actions | None  # none if the rules are waived or cannot be applied
    hand: tuple[int, ...]

    @property
    def offer(self) -> Offer | None:
        return self.actions.question if self.actions else None


def situation_at(notepad: Notepad, count: int, forced: bool = False) -> Situation:
    knowledge = notepad.knowledge
    moment, entries = knowledge.ruling_at(count), knowledge.entries
    quick = knowledge.quick if count == len(entries) else QuickNotes(notepad.game, entries[:count])
    actions = legal_actions(moment.table) if moment.table and not forced else None
    return Situation(count, moment.followed, moment.table, actions, quick.hand)


def situation_of(notepad: Notepad, draft: Draft) -> Situation:
    """Return the situation just before the entry that a draft fixes or precedes, or else at the log's end."""
    count = len(notepad.knowledge.entries)
    for verb, number in (("fix", draft.fixing), ("insert", draft.before)):
        if number is not None:
            check_number(verb, number, count)
            return situation_at(notepad, number - 1, draft.forced)
    return situation_at(notepad, count, draft.forced)


def open_turns(notepad: Notepad, draft: Draft, part: TurnPart) -> dict[int, Situation]:
    """Return the situation of each player whose last turn can still get this part, the latest first.

    It is empty unless the draft is a new, unforced entry at a linked table.
    """
    if not notepad.linked or draft.forced or draft.fixing or draft.before:
        return {}
    places = ((turn.player, open_place(notepad.knowledge, turn, part)) for turn in last_turns(notepad.knowledge))
    return {player: situation_at(notepad, number - 1) for player, number in places if number}


def placed_tokens(notepad: Notepad) -> dict[int, e.Code | e.Open]:
    """Return the tokens in a code or lying open, each with the first entry that says so. They can be nowhere else."""
    placing = (entry for entry in reversed(notepad.knowledge.entries) if isinstance(entry, e.Code | e.Open))
    return {token: entry for entry in placing for token in entry.tokens}
