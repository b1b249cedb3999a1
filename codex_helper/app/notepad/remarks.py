"""The remarks that follow a change, apart from the count of codes."""

from collections.abc import Iterator

from ...game import entries as e
from ...game.log import Edit
from ...game.turns import numbers_of, open_place, square_at, turn_at
from ...notes.knowledge import Knowledge
from ..views import Remark, Reply, for_typists, remark, to_tell
from ..views.levels import shown_of
from ..views.playing import deeds_from
from ..views.upshots import upshot
from .logs import Recorded, Retraction


def narrate(recorded: Recorded, knowledge: Knowledge, hand_before: tuple[int, ...] = ()) -> Reply:
    """Return the reply to a recorded change. `knowledge` must have taken the change in already."""
    if recorded.played is not None:
        return _on_play(recorded, recorded.played, knowledge)
    reply = Reply(changed_log=recorded.entered_by is None)
    if recorded.edits is not None:
        reply = _on_correction(reply, recorded.edits, recorded.inserted, knowledge)
    reply = retracting(reply, recorded.retractions, knowledge)
    if (number := recorded.number) is None:
        return reply
    entry = knowledge.entries[number - 1]
    reply = reply._replace(entry=number, answer=knowledge.quick.reply_to(entry))
    if recorded.entered_by:
        return reply.adding(
            *on_repeat(recorded.entered_by, entry, knowledge), *filter(None, [upshot(knowledge, number)])
        )
    late_pick_up = isinstance(entry, e.Take) and number < len(knowledge.entries) and knowledge.now.followed
    if late_pick_up and (square := square_at(knowledge, number)):
        reply = reply._replace(square=square).adding(remark("picked-up-on", square=square))
    return reply.adding(*_on_entry(knowledge, number, hand_before))


def on_repeat(name: str, entry: e.Entry, knowledge: Knowledge) -> Iterator[Remark]:
    """Yield that `name` has entered this already, and what I must say to it."""
    yield remark("repeated", name=name, line=entry)
    yield from what_to_say(knowledge, entry)


def _on_correction(reply: Reply, edits: tuple[Edit, ...], inserted: int | None, knowledge: Knowledge) -> Reply:
    told = [edit for edit in edits if (edit.old or edit.new) != e.Take(None)] or edits  # a blank take is implied
    reply = reply.adding(*([_on_edit(edit) for edit in told] or [remark("edit-stands")]))
    if inserted and (answer := knowledge.quick.reply_to(entry := knowledge.entries[inserted - 1])):
        reply = reply._replace(answer=answer).adding(*what_to_say(knowledge, entry))
    for number, _, new in edits:
        if new and len(edits) == 1 and (said := upshot(knowledge, number)):
            reply = reply.adding(said)
        turn = turn_at(knowledge, number) if isinstance(new, e.Move) else None
        place = turn and open_place(knowledge, turn, "question")
        if turn and place and place <= len(knowledge.entries) and not numbers_of(knowledge, turn, "question", "put"):
            said = for_typists("was-there-a-question", player=turn.player, number=place)
            reply = reply._replace(unasked=place).adding(said)
    return reply


def _on_play(recorded: Recorded, played: tuple[e.Entry, ...], knowledge: Knowledge) -> Reply:
    reply = Reply(changed_log=True, played=played, code=recorded.code)
    if recorded.number and (answer := knowledge.quick.reply_to(played[0])):
        return reply._replace(answer=answer).adding(*what_to_say(knowledge, played[0]))
    numbers = range(len(knowledge.entries) - len(played) + 1, len(knowledge.entries) + 1)
    reply = reply._replace(deeds=deeds_from(knowledge, numbers.start))
    reply = reply.adding(*filter(None, (upshot(knowledge, number) for number in numbers)))
    if recorded.code:
        reply = reply.adding(remark("practice-your-code", code=recorded.code))
    return reply.adding(*_on_leniency(knowledge, recorded.number)) if recorded.number else reply


def _on_edit(edit: Edit) -> Remark:
    if edit.old and edit.new and e.noted(edit.new) != e.noted(edit.old) and e.unnoted(edit.old) == e.unnoted(edit.new):
        return remark("edit-confirmed", entry=edit.new, answer=e.noted(edit.new))
    key = "edit-added" if edit.old is None else "edit-removed" if edit.new is None else "edit-replaced"
    return remark(key, number=edit.number, line=edit.new or edit.old)


def retracting(reply: Reply, retractions: tuple[Retraction, ...], knowledge: Knowledge) -> Reply:
    """Add to the reply which answers I must take back, and whom to tell what."""
    for number, told, truth, how in retractions:
        entry = knowledge.entries[number - 1]
        assert isinstance(entry, e.Answer | e.TheirGuess)
        said = remark(f"retract-{how}", number=number, player=entry.player, told=told, truth=truth, entry=entry)
        reply = reply._replace(retract=(*reply.retract, number)).adding(*[] if how == "confirmed" else [said])
    return reply


def what_to_say(knowledge: Knowledge, entry: e.Entry) -> Iterator[Remark]:
    """Yield my answer to a rival's question or guess, or why my notes cannot give it."""
    if not isinstance(entry, e.Answer | e.TheirGuess):
        return
    if answer := knowledge.quick.reply_to(entry):
        key = "say-answer" if isinstance(entry, e.Answer) else f"say-guess-{answer}"
        yield to_tell(key, player=entry.player, answer=answer, entry=entry)
    else:
        key = "cannot-say-colours" if entry.player in knowledge.quick.codes else "cannot-say-code"
        yield remark(key, player=entry.player)


def said_about(knowledge: Knowledge, number: int) -> list[Remark]:
    """Return what I must say to that entry, and what follows from it."""
    return [*what_to_say(knowledge, knowledge.entries[number - 1]), *filter(None, [upshot(knowledge, number)])]


def _on_entry(knowledge: Knowledge, number: int, hand_before: tuple[int, ...]) -> Iterator[Remark]:
    entry, table = knowledge.entries[number - 1], knowledge.moments[number - 1].table

    def last_to_show(tokens: set[int], *kinds: type[e.Entry]) -> int | None:
        earlier = reversed(list(enumerate(knowledge.entries[: number - 1], 1)))
        return next(
            (n for n, other in earlier if isinstance(other, kinds or e.Entry) and tokens & set(other.seen)), None
        )

    yield from said_about(knowledge, number)
    match entry:
        case e.Hand() if (earlier := last_to_show(set(hand_before) - set(entry.tokens))) is not None:
            yield remark("hand-replaced", number=earlier)
        case e.Saw() if last_to_show(set(entry.seen), e.Code, e.Open):
            # Naming the entry would give away a masked code.
            yield remark("saw-again", number=number)
        case e.Lost():
            yield for_typists("lost-noted")
        case e.Move(chip=None) if table and (chip := table.usual_chip(entry.player, entry.square)):
            yield for_typists("chip-went", player=entry.player, square=entry.square, chip=chip)
    yield from _on_leniency(knowledge, number)


def _on_leniency(knowledge: Knowledge, number: int) -> Iterator[Remark]:
    """Yield a reminder if the entry is one that tables often allow, but the rulebook does not."""
    entry, table = knowledge.entries[number - 1], knowledge.moments[number - 1].table
    shown = shown_of(knowledge)
    match entry:
        case e.Guess(scope=at) if at != "all" and (shown.open_at(at, number - 1) or 0) > 1:
            yield remark("lenient-guess")
        case e.TheirGuess() if entry.scope != "all" and knowledge.quick.reply_to(entry) == "no":
            yield remark("lenient-guess")
        case e.Ask(scope=at) if at and at != "all" and shown.open_at(at, number - 1) == 1:
            yield remark("lenient-position")
        case e.Peek() | e.Swap() | e.TheirPeek() | e.TheirSwap() if table and table.ended_at_once:
            yield remark("lenient-spy")
