"""What a page brings up by itself: the step that is due, and cards about what needs attention."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from ...game.due import Task
from ...game.entries import Answer, Ask, Entry, Swap, Take
from ...game.log import Correction
from ...game.refereed import Refereed
from ...game.turns import actor, part_of
from ...lines.spelling import spell
from ...notes.doubts import Doubt, to_take_back
from ..notepad.notepad import Notepad
from ..views import Status
from .buttons import Button, Corrections, completing, corrections, doing, filling, lines, verbs
from .drafts import Draft
from .outcomes import MASKED
from .steps import Step

_PROMPTED = ("take", "hand", "code", "open")  # a step asks for these, so their placeholders need no card


class Prompted(NamedTuple):
    """A step that the page begins by itself, because it is due."""

    start: Draft | Step
    skip: str | None = None  # if it may be passed over: what the page then remembers
    optional: bool = False  # it need not happen at all


class DoubtCard(NamedTuple):
    doubt: Doubt
    skip: str
    retap: Draft | None  # asks for the token and its answer, where another seat named one that I did not hold
    fixes: list[tuple[Correction, Draft]]


class RetractionCard(NamedTuple):
    """All the answers that I must take back from one player."""

    doubts: list[Doubt]
    skip: str
    confirm: Draft


class PlaceholderCard(NamedTuple):
    number: int
    entry: Entry
    skip: str
    complete: Draft


class StoppedCard(NamedTuple):
    """The referee cannot go on past this entry."""

    number: int
    entry: Entry
    fill: Draft | None  # what is missing before it
    guess: Draft | None  # in place of a missing move
    grids: list[Button]  # if it is the grid that is missing
    fixes: list[tuple[Correction, Draft]]
    corrections: Corrections
    entered_by: int | None  # the other seat that named a token which I did not hold


class Cards(NamedTuple):
    """The cards that need my attention, at most one of each kind."""

    retraction: RetractionCard | None
    question: Draft | None  # answers one that is put to me
    conflict: bool
    other_tokens: dict[int, Draft]  # for each entry that a repair takes for a wrong token: to enter it anew
    stopped: StoppedCard | None
    doubt: DoubtCard | None
    more_doubts: int
    placeholder: PlaceholderCard | None
    set_aside: int
    colours: str | None  # if answers wait for them: the name by which to skip that


def prompted(status: Status, notepad: Notepad, skipped: Collection[str]) -> Prompted | None:
    """Return the most urgent step that is due and that I have not skipped."""
    return next((found for found in _all_prompts(status, notepad) if found.skip not in skipped), None)


def _all_prompts(status: Status, notepad: Notepad) -> Iterator[Prompted]:
    """Yield the steps that are due, the most urgent first."""
    log = notepad.knowledge
    due, me, entries = status.due, status.game.me, len(log.entries)
    if gap := status.gap:
        yield Prompted(filling(gap, log), f"gap-{gap.due}-{gap.before}")
        return
    if status.conflict or status.winner is not None:
        return
    if status.seat:
        yield from _setup(status, notepad)
        yield from _late_deal(status, log) if status.begun else _deal(status)
    elif status.mode.has_cardboard and not status.begun:
        yield from _own_deal(status, notepad)
    questions = list(_questions(status, log))
    yield from questions[: len(questions) - bool(due.question and due.question.mine)]  # those of earlier turns
    if due.pick_ups:
        latest = due.pick_ups[-1]
        yield Prompted(Draft("take"), f"take-{latest.square}-{latest.number}" if status.mode.correctable else None)
    for seat in sorted(due.my_starts, key=lambda seat: seat != me):
        yield Prompted(Draft("start", player=seat), f"start-{seat}")
    if due.owed and due.owed.mine and due.owed.verb != "take":
        yield Prompted(doing(due.owed, me).draft, f"due-{entries}" if status.mode.correctable else None)
    if due.question and due.question.mine:
        yield questions[-1]


def _questions(status: Status, log: Refereed) -> Iterator[Prompted]:
    """Yield the open questions that fall to me, the oldest first. Each stays when play moves on."""
    me = status.game.me
    for task in (*status.due.late_questions, status.due.question):
        if task and task.mine:
            turns = [entry for entry in log.entries if part_of(entry) == "move" and actor(entry, me) == task.player]
            skip = f"question-{task.player}-{len(turns)}-{crc32(repr(turns[-1]).encode()):x}"
            yield Prompted(doing(task, me).draft, skip, optional=True)


def _setup(status: Status, notepad: Notepad) -> Iterator[Prompted]:
    """Yield the steps of a linked table's setup. The checklist comes before the deal that it explains."""
    if (choice := notepad.choice) is None or status.seat is None:
        return
    if notepad.laying():
        yield Prompted(Draft("lay"), f"lay-{choice.seed}-{len(choice.laid)}")
    elif not status.begun and Task("hand", status.game.me) in status.due.undealt:
        if choice.way is None and _mode_is_open(status):
            yield Prompted(Draft("way"))
        modes = ("grid" if choice.way == "own" else "follow", "quick") if _mode_is_open(status) else ()
        yield Prompted(Step("checklist", modes=modes), f"setup-{choice.way or 'random'}-{choice.seed}")


def _mode_is_open(status: Status) -> bool:
    """Say whether a linked table has yet to choose between following and quick notes."""
    return status.seat is not None and not status.seat.quick and status.actions is None and status.illegal is None


def _late_deal(status: Status, log: Refereed) -> Iterator[Prompted]:
    """Yield the steps for my own part of the deal, once play has begun.

    In quick notes, the hand that I was dealt goes before what I have done with it since.
    """
    game, undealt = status.game, status.due.undealt
    if Task("code", built := (game.me - 1) % len(game.players)) in undealt:
        yield Prompted(Draft("code", player=built, built=True), "code")
    if Task("hand", game.me) in undealt:
        used = (number for number, entry in enumerate(log.entries, 1) if isinstance(entry, Take | Swap | Ask))
        yield Prompted(Draft("hand", dealt=True, before=None if log.now.followed else next(used, None)), "hand")
    if Task("open", game.me) in undealt:
        yield Prompted(Draft("open", dealt=True), "open")


def _deal(status: Status) -> Iterator[Prompted]:
    """Yield the steps of the deal at a linked table. Of the codes, I am asked only for the one that I built."""
    game, undealt = status.game, status.due.undealt
    built = (game.me - 1) % len(game.players)  # for the player on my right
    missing = [task.player for task in undealt if task.verb == "code"]
    check = Prompted(Step("check", picked=tuple(map(str, missing))), f"check-{len(missing)}")
    if built in missing:
        yield Prompted(Draft("code", player=built, built=True), "code")
    if not missing and len(game.players) > 2:
        yield check
    yield from (Prompted(Draft(task.verb, dealt=True), task.verb) for task in undealt if task.verb != "code")
    if missing:
        yield check
    if not game.box.colours:
        yield Prompted(Step("colours"), "colours")


def _own_deal(status: Status, notepad: Notepad) -> Iterator[Prompted]:
    """Yield the steps of the deal in a game of my own.

    Colours come before the deal, so that the link to the other phones holds them.
    """
    is_open = status.actions is None and status.illegal is None
    if notepad.log.header.grid and is_open and Task("hand", status.game.me) in status.due.undealt:
        yield Prompted(Step("checklist", modes=("follow", "quick")), "setup")
    if not status.game.box.colours:
        yield Prompted(Step("colours"), "colours")
    for task in status.due.undealt:
        start = Draft("code", player=task.player) if task.verb == "code" else Draft(task.verb, dealt=True)
        yield Prompted(start, f"{task.verb}-{task.player}")


def call_for(notepad: Notepad) -> str | None:
    """Return why a linked table waits for me, as a message's key, or None if it does not."""
    status, laying = notepad.status(MASKED), notepad.laying()
    due, me = status.due, status.game.me
    if status.seat is None or status.seat.sits_out or status.winner is not None:
        return None
    if laying:
        return "call-turn" if laying.turn == me else None
    if due.question and due.question.verb == "answer":
        return "call-question"
    if any(isinstance(entry, Answer) for _, entry in status.placeholders):
        return "call-question"
    return "call-turn" if due.turn and due.turn.player == me else None


def cards(notepad: Notepad, status: Status, skipped: Collection[str], asked_for: str) -> Cards:
    """Return one card for each kind of problem.

    Only the last doubt and the first placeholder get one, so that the sheet keeps room.
    """
    in_conflict, stopped_at = status.conflict is not None and not status.gap, status.illegal and status.illegal[0]
    others = (doubt for doubt in reversed(status.doubts) if doubt.reason != "noted-otherwise")
    doubts = [_doubt_card(one, status) for one in others if one.number != stopped_at]
    retractions = [
        RetractionCard(wrong, _skip_for(wrong), Draft(line=f"confirm p{asker + 1}"))
        for asker, wrong in to_take_back(status.doubts).items()
    ]
    questions = (one.start for one in _questions(status, notepad.knowledge) if one.skip not in skipped)
    placeholders = [
        PlaceholderCard(number, entry, f"card-{number}", completing(number, entry, status.game.me))
        for number, entry in status.placeholders
    ]
    unseen = [card for card in doubts if card.skip not in skipped]
    all_skips = [card.skip for card in doubts] + [card.skip for card in retractions] + [c.skip for c in placeholders]
    to_complete = [card for card in placeholders if card.skip not in skipped]
    return Cards(
        retraction=next((card for card in retractions if card.skip not in skipped), None),
        question=next((draft for draft in questions if isinstance(draft, Draft) and draft.verb == "answer"), None),
        conflict=in_conflict,
        other_tokens=dict(_other_tokens(notepad, status)),
        stopped=_stopped_card(notepad, status, stopped_at) if stopped_at and not in_conflict else None,
        doubt=next(iter(unseen), None),
        more_doubts=max(len(unseen) - 1, 0),
        placeholder=None if status.gap or asked_for in _PROMPTED else next(iter(to_complete), None),
        set_aside=sum(skip in skipped for skip in all_skips),
        colours="waiting" if status.waiting and "waiting" not in skipped else None,
    )


def _other_tokens(notepad: Notepad, status: Status) -> Iterator[tuple[int, Draft]]:
    """Yield a draft to enter anew each entry that a repair takes for a wrong token.

    The repairs name only the likeliest numbers.
    """
    for repair in status.conflict.repairs if status.conflict else ():
        change = repair.change
        if (
            repair.slip == "token"
            and isinstance(change, Correction)
            and (fix := corrections(notepad, change.number).fix)
        ):
            yield change.number, fix


def _fixes(doubt: Doubt, status: Status) -> list[tuple[Correction, Draft]]:
    return [(fix, Draft(line=spell(fix, status.game.players))) for fix in doubt.fixes]


def _doubt_card(doubt: Doubt, status: Status) -> DoubtCard:
    asked, retap = doubt.entry, None
    if doubt.entered_by is not None and isinstance(asked, Ask):
        retap = completing(doubt.number, replace(asked, token=None, answer=None), status.game.me)
    return DoubtCard(doubt, _skip_for([doubt]), retap, _fixes(doubt, status))


def _skip_for(doubts: list[Doubt]) -> str:
    """Return a name for their card that stays the same, whatever their numbers become."""
    return f"card-{crc32(repr([(doubt.reason, doubt.entry) for doubt in doubts]).encode()):x}"


def _stopped_card(notepad: Notepad, status: Status, number: int) -> StoppedCard:
    gap, doubts = status.gap, [doubt for doubt in status.doubts if doubt.number == number]
    return StoppedCard(
        number=number,
        entry=MASKED.line(notepad.knowledge.entries[number - 1]),
        fill=gap and filling(gap, notepad.knowledge),
        guess=Draft("guess", before=number, player=gap.player) if gap and gap.due == "move" else None,
        grids=[*lines(*["follow"] * (notepad.log.header.grid is not None)), *verbs("grid"), *lines("lost")]
        if status.illegal and status.illegal[1].key == "needs-grid"
        else [],
        fixes=[] if gap else [fix for doubt in doubts for fix in _fixes(doubt, status)],
        corrections=corrections(notepad, number),
        entered_by=doubts[0].entered_by if doubts else None,
    )
