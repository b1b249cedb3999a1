"""The line under the prompt: the text spelled out, and the words that can follow."""

from ..app.views import Status
from ..app.views.masking import Mask
from ..game.errors import Refusal
from ..lines.context import Context, Incomplete
from ..lines.reader import read_line
from ..lines.words import split_words
from ..wording.wording import Wording
from .paint import WIDE


def guide(text: str, context: Context, status: Status, mask: Mask, wording: Wording, width: int) -> str:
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
    square = next(iter(context.actions.squares), "") if context.actions else ""
    short, _, more = wording.say(_what_to_type(context, status), square=square).partition("|")
    return f"{short}  {more}" if width >= WIDE else short


def understood(gap: Incomplete, wording: Wording) -> str:
    return " ".join(map(wording.word, gap.so_far))


def _choices(label: str, context: Context, wording: Wording) -> str:
    if label == "other":
        return "/".join(wording.players[seat] for seat in context.game.others)
    return wording.say(f"part-{label}")


def _what_to_type(context: Context, status: Status) -> str:
    actions, me = context.actions, context.game.me
    mine = "-practice" if context.practice else "-mine"
    if status.lesson:
        return f"type-{status.lesson.key}"
    if status.conflict and status.conflict.repairs:
        return "type-repair"
    if actions is None:
        return "type-illegal" if context.followed else "type-quick"
    if actions.stage == "play":
        if verb := actions.question_verb(me):
            return f"type-ask{mine}" if verb == "ask" else f"type-{verb}"
        if actions.spy_chips(me) or (context.practice and actions.may_pass(me)):
            return f"type-spy{mine}"
        return (
            "type-move-practice"
            if context.practice
            else "type-wait"
            if actions.mover in context.seated
            else "type-move"
        )
    if actions.stage in ("swap", "refresh", "put") and actions.player in context.seated:
        return "type-wait"
    if actions.stage == "swap":
        return f"type-swap{mine if actions.player == me else '-theirs'}"
    return "type-put-practice" if actions.stage == "put" and context.practice else f"type-{actions.stage}"
