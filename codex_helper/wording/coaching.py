"""Hints and reviews in words."""

from ..app.views import Advice, HintView, MistakeView, ReviewView
from ..game import entries as e
from .wording import Wording

_NOTICEABLE_LUCK = 0.5  # turns
_STANDS_OUT = 0.01  # the chance of a code


def action(line: e.Entry, wording: Wording, whom: bool = True) -> str:
    """Return a line that is still to be played as an instruction. Without `whom`, a question names nobody to ask."""
    details = vars(line)
    match line:
        case e.Start():
            key = "do-start"
        case e.Move():
            key = "do-move-chip" if line.chip else "do-move"
        case e.Ask():
            about = wording.say(
                "do-count" if line.scope == "all" else "do-position", **details, that=wording.say(f"that-{line.kind}")
            )
            return wording.say("do-ask" if whom else "do-ask-anyone", about=about, **details)
        case e.Guess():
            key = "do-guess-code" if line.scope == "all" else "do-guess-number"
        case e.Peek():
            key = "do-peek"
        case e.Swap():
            key = "do-swap"
        case e.Refresh():
            key = "do-refresh"
        case e.Put():
            key = "do-put"
        case _:
            key = "do-take"
    return wording.say(key, **details)


def advice(given: Advice, remaining: int, wording: Wording) -> str:
    """Return a piece of advice as a sentence: what to do, and why."""
    reason = wording.say(f"hint-{given.reason.removesuffix('-anyone')}", count=remaining, **given._asdict())
    if given.line is None:
        return reason
    instruction = action(given.line, wording, whom=given.reason != "ask-anyone")
    return f"{instruction[0].upper()}{instruction[1:]}: {reason}"


def what_to_do(view: HintView, wording: Wording) -> str:
    """Return a hint's instruction alone, without the reason and the odds. If it has none, return the reason."""
    if view.if_my_turn and view.if_my_turn.line:
        return wording.say("hint-if-my-turn", advice=f"{action(view.if_my_turn.line, wording)}.")
    given = view.advice
    if given.line is None:
        return advice(given, view.remaining, wording)
    instruction = action(given.line, wording, whom=given.reason != "ask-anyone")
    return f"{instruction[0].upper()}{instruction[1:]}."


def hint(view: HintView, wording: Wording) -> list[str]:
    """Return a whole hint as sentences.

    In quick notes the questions lead, one for each kind of tile, unless it is time to guess.
    """
    sentences = [] if view.advice.reason == "ask-anyone" else [advice(view.advice, view.remaining, wording)]
    if view.if_my_turn:
        later = advice(view.if_my_turn, view.remaining, wording)
        sentences.append(wording.say("hint-if-my-turn", advice=later[0].lower() + later[1:]))
    for best in view.questions:
        asking = action(e.Ask(None, best.token, best.kind, best.scope, None), wording, whom=False)
        place = wording.say(f"on-tile-{best.kind}")
        sentences.append(wording.say("hint-question", place=place, asking=asking, left=best.left, count=view.remaining))
    sentences += [wording.say("hint-fruitless", place=wording.say(f"on-tile-{kind}")) for kind in view.fruitless]
    if view.likeliest:
        numbers = [wording.say("hint-number", at=at, token=token, chance=chance) for at, token, chance in view.numbers]
        code, chance = view.likeliest
        key = "hint-likeliest" if chance >= _STANDS_OUT else "hint-no-likeliest"
        sentences.append(wording.say(key, code=code, chance=chance, numbers=numbers))
    return sentences


def mistake(view: MistakeView, wording: Wording) -> tuple[str, str, str, str]:
    """Return a mistake in four texts: its heading, the position, what I did, and what was better."""
    say = wording.say
    played = view.played
    did = say(
        f"did-{view.fault}", line=played, left=view.left, count=view.remaining, answer=getattr(played, "answer", None)
    )
    instead = "review-keep-token" if isinstance(played, e.Ask | e.Swap) else "review-wait"
    better = advice(view.better, view.remaining, wording) if view.better.line else say(instead)
    pawn = view.table.players[wording.me or 0].pawn if view.table else None
    return (
        say("review-mistake", fault=say(f"fault-{view.fault}"), number=view.number, turns=view.turns),
        say("review-position-at" if pawn else "review-position", count=view.remaining, hand=view.hand, at=pawn),
        did,
        say("review-better", advice=better),
    )


def verdict(view: ReviewView, wording: Wording) -> list[str]:
    """Return a review's summary: when my code was certain, how lucky I was, and whether I made mistakes."""
    say = wording.say
    sentences = [say("practice-your-code", code=view.code)] if view.code else []
    if view.certain:
        sentences.append(say("review-certain", number=view.certain[0], line=view.certain[1]))
    elif view.counts:
        sentences.append(say("review-uncertain", count=view.counts[-1]))
    luck = (
        "review-luck-even"
        if abs(view.luck) < _NOTICEABLE_LUCK
        else "review-lucky"
        if view.luck > 0
        else "review-unlucky"
    )
    sentences.append(say(luck, turns=abs(view.luck)))
    sentences.append(say("review-costliest" if view.mistakes else "review-clean"))
    return sentences


def limits(view: ReviewView, wording: Wording) -> list[str]:
    """Return the sentences that say what the review could not judge."""
    sentences = [] if view.followed else [wording.say("review-quick")]
    return sentences + ([wording.say("review-cut", number=view.judged_to)] if view.judged_to < len(view.counts) else [])
