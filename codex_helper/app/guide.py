"""The line under the prompt: the text spelled out, and the words that can follow."""

from ..game.errors import Refusal
from ..lines.context import Context, Incomplete
from ..lines.grammar import question_verb
from ..lines.reader import read_line
from ..lines.words import split_words
from ..ui.paint import WIDE
from ..ui.voice import Voice


def guide(text: str, context: Context, voice: Voice, width: int) -> str:
    try:
        line = read_line(text, context) if split_words(text) else None
    except Incomplete as gap:
        wanted = " | ".join(_choices(label, context, voice) for label in gap.wanted)
        # The end matters most.
        return f"{understood(gap, voice)} > {wanted}"[-width:]
    except Refusal as refusal:
        return voice.refusal(refusal)
    if line is not None:
        return "= " + voice.line(line)[2 - width :]
    sentence = voice.say(_what_to_type(context))
    short, _, more = sentence.partition("|")
    return f"{short}  {more}" if width >= WIDE else short


def understood(gap: Incomplete, voice: Voice) -> str:
    return " ".join(word if word in voice.players else voice.word(word) for word in gap.so_far)


def _choices(label: str, context: Context, voice: Voice) -> str:
    if label == "other":
        return "/".join(voice.players[seat] for seat in context.game.others)
    return voice.say(f"part-{label}")


def _what_to_type(context: Context) -> str:
    table, me = context.table, context.game.me
    if table is None:
        return "type-illegal" if context.followed else "type-quick"
    if table.winner is not None:
        return "type-over"
    if waiting := table.unprepared():
        return "type-start" if waiting[0][0] == "start" else "type-deal"
    mine = "-practice" if context.practice else "-mine"
    if table.due == "put" and context.practice:
        return "type-put-practice"
    if table.due:
        return f"type-{table.due}" + ((mine if table.current == me else "-theirs") if table.due == "swap" else "")
    if verb := question_verb(table):
        return f"type-ask{mine}" if verb == "ask" else f"type-{verb}"
    if table.spy_chips() and table.current == me:
        return f"type-spy{mine}"
    return "type-move-practice" if context.practice else "type-move"
