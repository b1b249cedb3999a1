"""Explanations in words: why a number is struck, what to check when no code is left, and what was false."""

from collections.abc import Iterable

from ..app.views import ConflictView, Meaning, RepairView, RevealView, WhyView
from ..game import entries as e
from ..game.log import Correction
from ..game.questions import Position
from .wording import Wording

REPAIRS_SHOWN = 3
MOST_LISTED = 20


def _where(at: Position | None, wording: Wording) -> str:
    return wording.say("in-position", at=at) if at else wording.say("in-code")


def _meaning(meaning: Meaning, wording: Wording) -> str:
    """Return what one entry says, in a sentence that needs no other."""
    entry, tokens, say = meaning.entry, meaning.tokens, wording.say
    details = vars(entry)
    if meaning.hidden:
        return say("means-code-masked" if isinstance(entry, e.Code) else "means-masked", **details)
    match entry:
        case e.Ask(token=int(token), answer=str()) if tokens:
            group = wording.group(entry.kind, token) + (
                "" if entry.kind == "range" else f" ({' '.join(map(str, tokens))})"
            )
            return say("means-ask-all" if entry.scope == "all" else f"means-ask-{entry.answer}", group=group, **details)
        case e.Heard():
            key = "means-heard-unknown" if tokens is None else "means-heard" if tokens else "means-heard-none"
            return say(key, line=entry, tokens=tokens, **details)
        case e.Guess(answer=str()):
            return say(f"means-guess-{'code' if entry.scope == 'all' else 'number'}-{entry.answer}", **details)
        case e.Strike() | e.Know():
            key = "means-strike" if isinstance(entry, e.Strike) else "means-know"
            return say(key, where=_where(entry.position, wording), **details)
        case e.Put():
            picked = "" if meaning.taker is None else " " + say("means-picked-up", player=meaning.taker)
            return say("means-put", **details) + picked
        case e.Peek(place=str()):
            key = "means-peek-at"
        case e.Swap(place=str()):
            key = "means-swap-at"
        case e.TheirSwap():
            key = "means-their-swap"
        case e.Code():
            key = "means-code"
        case e.Hand():
            key = "means-hand"
        case e.Open():
            key = "means-open"
        case e.Take():
            key = "means-take"
        case e.Answer():
            key = "means-answer"
        case e.Board():
            key = "means-board"
        case _:
            return say("means-saw", tokens=entry.seen) if entry.seen else wording.line(entry)
    return say(key, **details)


def _at_most(sentences: list[str], count: int, wording: Wording) -> list[str]:
    return sentences if count <= MOST_LISTED else [*sentences, wording.say("and-more", count=count - MOST_LISTED)]


def meanings(listed: Iterable[Meaning], wording: Wording) -> list[str]:
    listed = list(listed)
    sentences = [
        wording.say("entry-means", number=m.number, meaning=_meaning(m, wording)) for m in listed[:MOST_LISTED]
    ]
    return _at_most(sentences, len(listed), wording)


def why(view: WhyView, wording: Wording) -> list[str]:
    details = {"token": view.token, "where": _where(view.position, wording)}
    if view.example:
        return [wording.say("why-possible", code=view.example, count=view.fitting, **details)]
    if view.how == "unstruck":
        return [wording.say("why-unstruck" if view.position else "why-not-everywhere", **details)]
    if not view.because:
        return [wording.say("why-order", **details)]
    return [
        wording.say("why-head-masked" if view.token == e.HIDDEN else "why-head", **details),
        *meanings(view.because, wording),
        *([] if view.how == "seen" else [wording.say(f"why-{view.how}")]),
        *([] if view.complete else [wording.say("search-cut-short")]),
    ]


def what_to_check(repair: RepairView, wording: Wording) -> str:
    """Return the question that settles whether this repair is the right one."""
    change, typed, say = repair.change, repair.typed, wording.say
    if not isinstance(change, Correction):
        return say("check-missing")
    mended = change.entry
    details = {"number": change.number, "line": typed, "mended": mended, "player": repair.answerer}
    if repair.slip == "answer" and isinstance(mended, e.Ask) and mended.scope and (trait := repair.trait):
        question = wording.question(trait, mended.scope, wording.me)
        return say("check-ask", question=question, answer=mended.answer, **details)
    if isinstance(mended, e.TheirSwap) and repair.slip == "swap":
        return say("check-swap", player=mended.player, move=typed)
    if repair.slip == "token" and mended and e.HIDDEN in mended.seen:
        return say("check-masked", **details)
    return say("check-entry" if mended is None else "check-mended", **details)


def conflict_notes(view: ConflictView, wording: Wording) -> list[str]:
    """Return what there is to say about a conflict beside its repairs."""
    sentences = []
    if not view.suspects:
        sentences += [wording.say("clash-set"), *meanings(view.clash, wording)]
    elif all(repair.slip == "missing" for repair in view.repairs):
        sentences += [
            wording.say("clash-suspects"),
            *meanings((m for m in view.clash if m.number in view.suspects), wording),
        ]
    if view.recolour is not None:
        sentences.append(
            wording.say("clash-colour-tokens" if 0 < len(view.recolour) <= 8 else "clash-colours", tokens=view.recolour)
        )
    return sentences + ([] if view.complete else [wording.say("search-cut-short")])


def best_repairs(view: ConflictView) -> list[tuple[int, RepairView]]:
    """Return the repairs to offer, with their numbers: the first few, and `lost` wherever it stands."""
    return [(n, repair) for n, repair in enumerate(view.repairs, 1) if n <= REPAIRS_SHOWN or repair.slip == "missing"]


def conflict(view: ConflictView, wording: Wording, brief: bool = False) -> list[str]:
    numbers = view.suspects or [meaning.number for meaning in view.clash] or [1]
    key = "clash-head" if not view.repairs else "clash-repair-brief" if brief else "clash-repair"
    head = wording.say(key, number=numbers[-1])
    item = "repair-item" if view.counted and not brief else "repair-item-plain"
    repairs = [
        wording.say(item, number=number, check=what_to_check(repair, wording), count=repair.remaining)
        for number, repair in best_repairs(view)
    ]
    return [head, *repairs, *conflict_notes(view, wording)]


def revealed(view: RevealView, wording: Wording) -> list[str]:
    """Return which entries my true code shows to be false or doubtful."""
    if not view.false and not view.doubted:
        return [wording.say("reveal-fine")]
    sentences = []
    for item in view.false[:MOST_LISTED]:
        key = "reveal-token" if item.own_token else "reveal-answer" if item.truth else "reveal-heard"
        key = "reveal-false" if item.answerer is None and not item.own_token else key
        sentences.append(wording.say(key, number=item.number, line=item.entry, player=item.answerer, truth=item.truth))
    sentences = _at_most(sentences, len(view.false), wording)
    return [*sentences, wording.say("reveal-doubted"), *meanings(view.doubted, wording)] if view.doubted else sentences
