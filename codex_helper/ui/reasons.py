"""Explanations in words: why a number is struck, who is to blame, and what was false."""

from collections.abc import Sequence

from ..game import entries as e
from ..game.flows import Pick
from ..game.questions import true_answer
from ..notes.codes import holding
from ..notes.explain import colour_suspects, mendings
from ..notes.position import Position
from .voice import Voice

SUSPECTS_MENDED = 8


def _where(at: str | None, voice: Voice) -> str:
    return voice.say("in-position", at=at) if at else voice.say("in-code")


def _meaning(position: Position, number: int, voice: Voice) -> str:
    """What one entry says, in a sentence that needs no other."""
    entry, box = e.unforced(position.entries[number - 1]), position.game.box
    details = vars(entry)
    if voice.hides(entry):
        return voice.say("means-code-masked" if isinstance(entry, e.Code) else "means-masked", **details)
    match entry:
        case e.Ask() if alike := box.alike(entry.kind, entry.token):
            group = voice.group(box, entry.kind, entry.token)
            group += "" if entry.kind == "range" else f" ({' '.join(map(str, sorted(alike)))})"
            key = "means-ask-all" if entry.scope == "all" else f"means-ask-{entry.answer}"
            return voice.say(key, group=group, **details)
        case e.Heard():
            tokens = position.quick.asked_with(entry)
            key = "means-heard-unknown" if tokens is None else "means-heard" if tokens else "means-heard-none"
            return voice.say(key, line=entry, tokens=sorted(tokens or ()), **details)
        case e.Guess():
            return voice.say(f"means-guess-{'code' if entry.scope == 'all' else 'number'}-{entry.answer}", **details)
        case e.Strike() | e.Know():
            where = _where(entry.position, voice)
            return voice.say(f"means-{type(entry).__name__.lower()}", where=where, **details)
        case e.Put():
            later = (flow for n, flow in position.flows if n > number and isinstance(flow, Pick))
            taker = next((pick.player for pick in later if pick.square == entry.square), None)
            picked = "" if taker is None else " " + voice.say("means-picked-up", player=taker)
            return voice.say("means-put", slot=entry.slot or "?", square=entry.square) + picked
        case e.Peek(place=str()) | e.Swap(place=str()):
            return voice.say(f"means-{type(entry).__name__.lower()}-at", **details)
        case e.Code() | e.Hand() | e.Open() | e.Take() | e.Answer() | e.TheirSwap() | e.Board():
            return voice.say(f"means-{type(entry).__name__.lower()}", **details)
    return voice.say("means-saw", tokens=entry.seen)


def _meanings(position: Position, numbers: Sequence[int], voice: Voice) -> list[str]:
    return [voice.say("entry-means", number=n, meaning=_meaning(position, n, voice)) for n in numbers]


def why_struck(position: Position, token: int, at: str | None, because: Sequence[int], voice: Voice) -> list[str]:
    where = _where(at, voice)
    if not because:
        return [voice.say("why-order", token=token, where=where)]
    # Beside "Bram's code", the number itself would give a token of it away.
    masked = any(voice.hides(position.entries[number - 1]) for number in because)
    sentences = [voice.say("why-head-masked" if masked else "why-head", token=token, where=where)]
    sentences += _meanings(position, because, voice)
    if len(because) > 1 or token not in e.unforced(position.entries[because[0] - 1]).seen:
        needs_following = position.quick_from(because) & holding(token, at)
        sentences.append(voice.say("why-followed" if needs_following else "why-together"))
    return sentences


def no_code_left(position: Position, clash: Sequence[int], suspects: Sequence[int], voice: Voice) -> list[str]:
    sentences = [voice.say("clash-head")]
    for index, number in enumerate(suspects):
        entry = position.entries[number - 1]
        sentences.append(
            f"{number}. {voice.line(entry)}: {_if_mended(position, number, voice, index < SUSPECTS_MENDED)}"
        )
    if not suspects:
        sentences += [voice.say("clash-set"), *_meanings(position, clash, voice)]
    box = position.game.box
    if not box.demo and (recoloured := colour_suspects(position)) is not None:
        tokens = sorted({token for token, _ in recoloured})
        sentences.append(voice.say("clash-colour-tokens" if 0 < len(tokens) <= 8 else "clash-colours", tokens=tokens))
    return [*sentences, voice.say("clash-way-out", number=(suspects or clash)[-1])]


def _if_mended(position: Position, number: int, voice: Voice, in_detail: bool) -> str:
    options = []
    for other, count in mendings(position, number) if in_detail else ():
        key = "if-ask" if isinstance(other, e.Ask) else "if-slot" if isinstance(other, e.Put) else "if-answer"
        options.append(voice.say(key, number=number, count=count, **vars(other)))
    if options:
        return "; ".join(options) + "."
    entry = e.unforced(position.entries[number - 1])
    count = len(position.codes_from(set(range(1, len(position.entries) + 1)) - {number})) if in_detail else 0
    if not count:
        return voice.say("if-wrong")
    return voice.say("if-other-token" if entry.seen else "if-dropped", count=count)


def revealed(
    position: Position, code: Sequence[int], false: Sequence[int], doubted: Sequence[int], voice: Voice
) -> list[str]:
    if not false and not doubted:
        return [voice.say("reveal-fine")]
    sentences = []
    for number in false:
        line = position.entries[number - 1]
        entry = e.unforced(line)
        if set(entry.seen) & set(code):
            sentences.append(voice.say("reveal-token", number=number, line=line))
        elif isinstance(entry, e.Ask):
            truth = true_answer(code, position.game.box.alike(entry.kind, entry.token) or (), entry.scope)
            sentences.append(voice.say("reveal-answer", number=number, line=line, player=entry.player, truth=truth))
        elif isinstance(entry, e.Heard) and (answerer := _answerer(position, number)) is not None:
            sentences.append(voice.say("reveal-heard", number=number, line=line, player=answerer))
        else:
            sentences.append(voice.say("reveal-false", number=number, line=line))
    if doubted:
        sentences += [voice.say("reveal-doubted"), *_meanings(position, doubted, voice)]
    return sentences


def _answerer(position: Position, number: int) -> int | None:
    """Who answered an overheard question, which only a followed table knows."""
    table = Position(position.game, position.entries[:number]).table
    return table.answerer if table else None
