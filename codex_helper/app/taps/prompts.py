"""What a page brings up by itself: the step that is due, and cards about what needs attention."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ...game.entries import Entry
from ...game.log import Change
from ...lines.spelling import spell
from ...notes.doubts import Doubt
from ..views import Status
from .buttons import completing, doing
from .drafts import Draft
from .steps import Step


class Prompted(NamedTuple):
    start: Draft | Step
    skip: str | None = None  # if it may be passed over: what the page then remembers
    optional: bool = False  # it need not happen at all


class DoubtCard(NamedTuple):
    doubt: Doubt
    skip: str
    confirm: Draft | None
    fixes: list[tuple[Change, Draft]]


class PlaceholderCard(NamedTuple):
    number: int
    entry: Entry
    skip: str
    complete: Draft


class Cards(NamedTuple):
    doubt: DoubtCard | None
    placeholder: PlaceholderCard | None
    colours: str | None  # if answers wait for them: the name by which to skip that


def prompted(status: Status, entries: int, skipped: Collection[str]) -> Prompted | None:
    return next((found for found in _all_prompts(status, entries) if found.skip not in skipped), None)


def _all_prompts(status: Status, entries: int) -> Iterator[Prompted]:
    due, me = status.due, status.game.me
    if status.conflict or status.winner is not None:
        return
    if status.seat and not status.begun:
        yield from _deal(status)
    for number in due.pick_ups:
        yield Prompted(Draft("take", fixing=number), f"take-{number}")
    for seat in sorted(due.my_starts, key=lambda seat: seat != me):
        yield Prompted(Draft("start", player=seat), f"start-{seat}")
    if due.owed and due.owed.mine:
        yield Prompted(doing(due.owed, me).draft, f"due-{entries}" if status.mode.correctable else None)
    if due.question and due.question.mine:
        yield Prompted(Draft(due.question.verb), f"question-{entries}", optional=True)


def _deal(status: Status) -> Iterator[Prompted]:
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
    if status.seat and not status.seat.quick and status.actions is None and status.illegal is None:
        yield Prompted(Step("mode"))


def cards(status: Status, skipped: Collection[str]) -> Cards:
    """The last doubt and the first placeholder, so that cards never crowd out the sheet."""
    doubts = (_doubt_card(doubt, status) for doubt in reversed(status.doubts))
    placeholders = (
        PlaceholderCard(number, entry, f"gap-{number}", completing(number, entry, status.game.me))
        for number, entry in status.placeholders
    )
    return Cards(
        next((card for card in doubts if card.skip not in skipped), None),
        next((card for card in placeholders if card.skip not in skipped), None),
        "waiting" if status.waiting and "waiting" not in skipped else None,
    )


def _doubt_card(doubt: Doubt, status: Status) -> DoubtCard:
    skip = f"doubt-{doubt.reason}{doubt.number}"
    if doubt.reason == "noted-otherwise":
        return DoubtCard(doubt, skip, Draft(line=f"confirm {doubt.number}"), [])
    return DoubtCard(doubt, skip, None, [(fix, Draft(line=spell(fix, status.game.players))) for fix in doubt.fixes])
