"""Hints and reviews on screen."""

from math import log

from rich.text import Text

from ..advice.hints import Hint, best_questions, odds_of
from ..advice.review import Review
from ..game.questions import POSITIONS
from ..notes.codes import CODES
from ..notes.position import Position
from .paint import Lines, paragraphs
from .voice import Voice

_CHART_ROWS = 10


def hint_sentences(position: Position, advice: Hint, voice: Voice) -> list[str]:
    reason = voice.say(advice.reason, **advice.details)
    sentences = [voice.say("hint-line", line=advice.line, reason=reason) if advice.line else reason]
    if position.table is not None or not position.possible or position.quick.winner is not None:
        return sentences
    odds = odds_of(position)
    for question in best_questions(odds, position.quick.hand):
        outcomes = [voice.say("hint-outcome", answer=a, count=n, chance=p) for a, n, p in odds.outcomes(question)]
        details = question._asdict() | {"token": voice.hand_token(question.token)}
        sentences.append(voice.say("hint-question", outcomes=outcomes, **details))
    ((code, chance),) = odds.likeliest(1)
    numbers = []
    for at in POSITIONS:
        token, its_chance = odds.likeliest_number(at)
        numbers.append(voice.say("hint-number", at=at, token=token, chance=its_chance))
    return [*sentences, voice.say("hint-likeliest", code=code, chance=chance, numbers=numbers)]


def review_page(position: Position, review: Review, voice: Voice, width: int) -> Lines:
    steps = [(n, left) for n, left in enumerate(review.remaining, 1) if n == 1 or left != review.remaining[n - 2]]
    if len(steps) > _CHART_ROWS:
        steps = [steps[round(row * (len(steps) - 1) / (_CHART_ROWS - 1))] for row in range(_CHART_ROWS)]
    room = min(width, 60) - 11
    chart = [
        Text(f"{number:4} {left:4} " + "█" * (1 + round(room * log(left) / log(len(CODES))) if left else 0))
        for number, left in steps
    ]
    if review.certain_at:
        moment = voice.say("review-certain", number=review.certain_at, line=position.entries[review.certain_at - 1])
    else:
        moment = voice.say("review-uncertain", count=len(position.possible))
    missed = [
        voice.say(
            "review-missed",
            number=miss.number,
            line=position.entries[miss.number - 1],
            asked=miss.asked_bits,
            **miss.better._asdict() | {"token": voice.hand_token(miss.better.token)},
        )
        for miss in review.missed
    ]
    advice = [voice.say("review-bits"), *missed] if missed else [voice.say("review-none-missed")]
    return [*paragraphs([voice.say("review-head")], width), *chart, *paragraphs([moment, *advice], width, indent=2)]
