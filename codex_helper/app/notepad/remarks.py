"""What is worth saying about a change, beyond the count."""

from collections.abc import Iterator
from dataclasses import replace

from ...game import entries as e
from ...game.errors import Invalid
from ...game.flows import PickUp
from ...game.grid import step
from ...game.log import Correction, Edit, Log
from ...game.seating import Game
from ...lines.context import WhoseMove
from ...lines.words import split_words
from ...notes.knowledge import Knowledge
from ...notes.told import told_after
from ..views import Remark, Reply, for_typists, remark, to_tell


def on_edit(edit: Edit) -> Remark:
    key = "edit-added" if edit.old is None else "edit-removed" if edit.new is None else "edit-replaced"
    return remark(key, number=edit.number, line=edit.new or edit.old)


def retracting(reply: Reply, game: Game, log: Log, recoloured: Game | None = None) -> Reply:
    """Adds whom to tell what, where the last change altered what I was told to say."""
    if not any(isinstance(e.unforced(entry), e.Answer | e.TheirGuess) for entry in log.entries):
        return reply
    for number, (told, now) in enumerate(told_after(game, log.history, recoloured), 1):
        if told and now != told:
            player = getattr(e.unforced(log.entries[number - 1]), "player", None)
            reply = reply._replace(retract=(*reply.retract, number))
            reply = reply.adding(remark("retract", number=number, player=player, told=told, truth=now))
    return reply


def what_to_say(knowledge: Knowledge, entry: e.Entry) -> Iterator[Remark]:
    if not isinstance(entry := e.unforced(entry), e.Answer | e.TheirGuess):
        return
    if answer := knowledge.quick.reply_to(entry):
        key = "say-answer" if isinstance(entry, e.Answer) else f"say-guess-{answer}"
        yield to_tell(key, player=entry.player, answer=answer)
    else:
        key = "cannot-say-colours" if entry.player in knowledge.quick.codes else "cannot-say-code"
        yield remark(key, player=entry.player)


def on_entry(knowledge: Knowledge, number: int, hand_before: tuple[int, ...]) -> Iterator[Remark]:
    entry, table = e.unforced(knowledge.entries[number - 1]), knowledge.moments[number - 1].table

    def last_to_show(tokens: set[int], *kinds: type[e.Entry]) -> int | None:
        earlier = reversed(list(enumerate(map(e.unforced, knowledge.entries[: number - 1]), 1)))
        return next((n for n, other in earlier if isinstance(other, kinds) and tokens & set(other.seen)), None)

    yield from what_to_say(knowledge, entry)
    match entry:
        case e.Hand() if (earlier := last_to_show(set(hand_before) - set(entry.tokens), e.Entry)) is not None:
            yield remark("hand-replaced", number=earlier)
        case e.Saw() if last_to_show(set(entry.seen), e.Code, e.Open):
            # Naming the entry would give away a masked code.
            yield remark("saw-again", number=number)
        case e.Lost():
            yield for_typists("lost-noted")
        case e.Move(chip=None) if table and (chip := table.usual_chip(entry.player, entry.square)):
            yield for_typists("chip-went", player=entry.player, square=entry.square, chip=chip)
    yield from on_leniency(knowledge, number)


def on_leniency(knowledge: Knowledge, number: int) -> Iterator[Remark]:
    """Where tables are more lenient than the rulebook."""
    entry, table = e.unforced(knowledge.entries[number - 1]), knowledge.moments[number - 1].table
    match entry:
        case e.Guess(scope=at) if at != "all" and len(knowledge.possible_after(number - 1).columns()[at]) > 1:
            yield remark("lenient-guess")
        case e.TheirGuess() if entry.scope != "all" and knowledge.quick.reply_to(entry) == "no":
            yield remark("lenient-guess")
        case e.Ask(scope=at) if at and at != "all" and len(knowledge.possible_after(number - 1).columns()[at]) == 1:
            yield remark("lenient-position")
        case e.Peek() | e.Swap() | e.TheirPeek() | e.TheirSwap() if table and table.ended_at_once:
            yield remark("lenient-spy")


def check_whose_move(knowledge: Knowledge, move: e.Move, text: str) -> None:
    """Guards against the commonest slip at a followed table: a turn that nobody typed."""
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


def leaving_token(knowledge: Knowledge) -> Correction:
    """`untaken`: whoever last landed on a token left it lying."""
    picks = {flow.square: n for n, flow in knowledge.flows if isinstance(flow, PickUp) and flow.token is None}
    table = knowledge.table
    number = len(knowledge.entries) if table and table.owed == "take" else max(picks.values(), default=0)
    while number and not isinstance(move := e.unforced(knowledge.entries[number - 1]), e.Move):
        number -= 1
    if not number or not isinstance(move, e.Move):
        raise Invalid("nothing-untaken")
    return Correction("fix", number, e.forced_like(knowledge.entries[number - 1], replace(move, untaken=True)))
