"""The checks that a change must pass against my own notes."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...game import entries as e
from ...game.actions import legal_actions
from ...game.clashes import TwoPlaces, check_clash
from ...game.errors import Illegal, Invalid, NotNow
from ...game.gaps import could_be_new, gap_in
from ...game.grid import step
from ...game.log import Batch, Change, Correction, edited
from ...game.refereed import Refereed
from ...game.table import Table
from ...lines.context import ThenOrNow, WhoseMove
from ...lines.words import split_words
from ...notes.knowledge import Knowledge
from ...notes.quick import QuickNotes

_DEAL = (e.Code, e.Hand, e.Open)


@contextmanager
def naming_what_is_legal(table: Table | None) -> Iterator[None]:
    """Add what is legal now to any `Illegal` that the block raises, if the table is followed."""
    try:
        yield
    except Illegal as refusal:
        if table is None:
            raise
        raise NotNow("rule-and-now", why=refusal, now=legal_actions(table)) from None


@contextmanager
def _naming_the_deal(change: Change) -> Iterator[None]:
    """Turn a clash between two rows of the deal into a refusal about the whole deal.

    Two rows may each hold a token of the other, and then neither can be corrected first.
    """
    try:
        yield
    except TwoPlaces as clash:
        fixed, other = change.entry if isinstance(change, Correction) else None, clash.details["entry"]
        if isinstance(fixed, _DEAL) and isinstance(other, _DEAL):
            raise Invalid("deal-clash", one=fixed, other=other) from None
        raise


def check_change(knowledge: Knowledge, change: Change) -> None:
    """Raise the refusal, if any. A batch is judged as a whole: each correction, with the others made already."""
    if isinstance(change, Batch):
        fixes = [part for part in change.parts if isinstance(part, Correction) and part.entry]
        fixes = [fix for fix in fixes if isinstance(fix.entry, _DEAL)]  # no other can go wrong
        mended = Knowledge(knowledge.game, edited(knowledge.entries, Batch(tuple(fixes)))) if fixes else knowledge
        for fix in fixes:
            check_change(mended, fix)
        return
    entry = change.entry if isinstance(change, Correction) else change
    if entry is None:
        return
    count = change.number - 1 if isinstance(change, Correction) else len(knowledge.entries)
    with naming_what_is_legal(knowledge.ruling_at(count).table), _naming_the_deal(change):
        knowledge.check(entry, count)
    replaced = change.number if isinstance(change, Correction) and change.verb == "fix" else 0
    if isinstance(entry, e.Won):
        others = (other for number, other in enumerate(knowledge.entries, 1) if number != replaced)
        if (winner := QuickNotes(knowledge.game, others).winner) is not None:
            raise Invalid("won-already", player=winner)
    # At a followed table, later entries that now clash become illegal instead.
    if isinstance(change, Correction) and not knowledge.now.followed:
        with _naming_the_deal(change):
            check_clash(entry, [None if n == replaced else other for n, other in enumerate(knowledge.entries, 1)])


def check_whose_move(knowledge: Knowledge, move: e.Move, text: str) -> None:
    """Raise `WhoseMove` if a bare square looks more like the next player's move.

    That is so when it is no free move for the player whose turn it is, but a knight's move for the next. This guards
    against the commonest slip at a followed table: a turn that nobody typed.
    """
    table, actions = knowledge.table, knowledge.actions
    if not table or not actions or actions.mover != move.player or split_words(text) != [move.square]:
        return
    after = table.copy()
    after.current, after.extra_turn, after.missing = move.player, False, table.next_turn()[1]
    other = after.next_turn()[0]
    if (
        actions.moves.get(move.square, "jump")
        and other != move.player
        and step(table.pawns[other], move.square) == "knight"
    ):
        raise WhoseMove(move, other)


def gap_for(log: Refereed, entry: e.Entry, asking: bool) -> int | None:
    """Return the number at which to insert the entry if it fills the log's gap, or else None.

    If it could also be new and someone is `asking`, raise `ThenOrNow`.
    """
    gap = gap_in(log)
    if gap is None or not gap.wants(entry, log.game.me):
        return None
    if could_be_new(log, gap, entry):
        if not log.allows(entry, gap.before - 1):
            return None
        if asking:
            raise ThenOrNow(entry, gap.before)
    return gap.before
