"""The line under the prompt: the text spelled out, and the words that can follow."""

from ..app.views import Status
from ..app.views.masking import Mask
from ..game.errors import Refusal
from ..languages import messages
from ..lines.context import Context, Incomplete
from ..lines.reader import read_line
from ..lines.words import split_words
from ..wording.wording import Wording
from .paint import WIDE


def guide(text: str, context: Context, status: Status, mask: Mask, wording: Wording, width: int) -> str:
    """Return the line under the prompt: how the text so far reads, why it is refused, or else what to type."""
    try:
        line = read_line(text, context) if split_words(text) else None
    except Incomplete as gap:
        wanted = " | ".join(_choices(label, context, wording) for label in gap.wanted)
        # The end matters most.
        return f"{understood(gap, wording)} > {wanted}"[-width:]
    except Refusal as refusal:
        return wording.refusal(mask.refusal(refusal, mask.gives_away(text, context)))
    if line is not None:
        return "= " + wording.line(mask.line(line))[2 - width :]
    actions = (context.at_gap or context).actions
    square = next(iter(actions.squares), "") if actions else ""
    short, _, more = wording.say(_what_to_type(context, status), square=square).partition("|")
    return f"{short}  {more}" if width >= WIDE else short


def understood(gap: Incomplete, wording: Wording) -> str:
    return " ".join(map(wording.word, gap.so_far))


def _choices(label: str, context: Context, wording: Wording) -> str:
    if label == "other":
        return "/".join(wording.players[seat] for seat in context.game.others)
    return wording.say(f"part-{label}")


def _what_to_type(context: Context, status: Status) -> str:
    """Return the key of the message that says what to type next. A mode may have its own form of it."""
    key = f"type-{_next_up(context, status)}"
    return f"{key}-{status.mode.name}" if f"{key}-{status.mode.name}" in messages("en") else key


def _next_up(context: Context, status: Status) -> str:
    due, me = status.due, status.game.me
    if status.lesson:
        return f"lesson-{status.lesson.name}"
    if (gap := status.gap) and context.at_gap:
        question = context.at_gap.due.question
        if gap.due == "question" and question:
            return question.verb
        return "swap-theirs" if gap.due == "swap" and gap.player != me else gap.due
    if status.conflict and status.conflict.repairs:
        return "repair"
    if status.winner is not None:
        return "over"
    if status.actions is None:
        return "illegal" if context.followed else "quick" if status.deduces else "pencil"
    if due.preparing:
        return "start" if due.preparing[0].verb == "start" else "deal"
    if due.question:
        return due.question.verb
    if due.may_pass or status.actions.spy_chips(me):
        return "spy"
    task = due.owed or due.turn
    if task is None:
        return "over"
    if not task.mine:
        return "wait"
    return "swap-theirs" if task.verb == "swap" and task.player != me else task.verb
