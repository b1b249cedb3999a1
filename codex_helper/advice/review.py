"""Looking back on a game: the decisions that cost most, judged by what I knew then, and how lucky I was."""

from collections.abc import Iterable, Iterator
from math import log2
from typing import Literal, NamedTuple

from ..game import entries as e
from ..notes.knowledge import Knowledge, Left
from .beliefs import odds_of
from .coach import Coach
from .hints import in_quick_notes
from .odds import Odds, Question, bits_of
from .reasons import Hint, asking
from .tuning import TUNING

Fault = Literal[
    "wasted-move", "weak-question", "no-question", "unused-chip", "cheap-token", "early-guess", "late-guess"
]

NOTICEABLE_BITS = 0.15
NOTICEABLE_TURNS = 0.15
MOST_DECISIONS = 40  # of mine, which is several usual games; each takes a search of its own


class Mistake(NamedTuple):
    """A decision of mine that lost time, and what would have been better."""

    fault: Fault
    number: int  # the entry; for something left undone, the one that came instead
    turns: float  # lost, on average
    better: Hint
    left: int = 0  # the codes that my question should have left, or that there were when I guessed


class Review(NamedTuple):
    left: list[Left]  # before the first entry, and after each
    mistakes: list[Mistake]  # the costliest first
    better_questions: dict[int, Question]  # by entry
    luck: float  # the turns that the answers to my questions saved, against their average
    judged_to: int  # the last entry looked at


def review(played: Knowledge) -> Review:
    """Replay a game, and compare my decisions, up to `MOST_DECISIONS`, with the hints that I could have had."""
    left = played.left_after(0)
    then = Knowledge(played.game)
    mistakes: list[Mistake] = []
    better, luck, decisions = {}, 0.0, 0
    for number, entry in enumerate(played.entries, 1):
        codes = left[number - 1].codes
        if codes and _is_mine_to_judge(then, entry):
            if (decisions := decisions + 1) > MOST_DECISIONS:
                break
            coach = Coach(then, TUNING, codes) if then.table and not entry.forced else None
            odds = coach.odds if coach else odds_of(then, codes)
            question = _as_question(entry, odds)
            if question:
                best = max(odds.best_question(token, question.kind) for token in (question.token, *then.quick.hand))
                if best.bits - question.bits >= NOTICEABLE_BITS:
                    better[number] = best
                if chance := odds.chance(then.quick.allowed_by(entry)):
                    luck += -log2(chance) - question.bits
            if coach:
                mistakes += _at_the_table(coach, number, entry, question)
            else:
                mistakes += _in_quick_notes(then, odds, number, entry, question, better.get(number))
        then.push(entry)
    noticed = (mistake for mistake in mistakes if mistake.turns >= NOTICEABLE_TURNS)
    return Review(left, _costliest_first(noticed, played), better, luck / TUNING.pace, len(then.entries))


def _costliest_first(mistakes: Iterable[Mistake], played: Knowledge) -> list[Mistake]:
    """Sort the mistakes by their cost, and drop the needless ones about unused chips.

    A chip that was kept for later lost nothing, and one that was never used was lost only once.
    """
    found, chips_named = [], set()
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.turns):
        if mistake.fault == "unused-chip":
            chip = "peek" if isinstance(mistake.better.line, e.Peek) else "swap"
            later = (moment.table for moment in played.moments[mistake.number :] if moment.table)
            if chip in chips_named or any(chip not in table.chips[played.game.me] for table in later):
                continue
            chips_named.add(chip)
        found.append(mistake)
    return found


def _is_mine_to_judge(then: Knowledge, entry: e.Entry) -> bool:
    actions, me = then.actions, then.game.me
    if actions is None:
        return isinstance(entry, e.Ask | e.Guess)
    if isinstance(entry, e.Move | e.Guess | e.TheirGuess):
        return actions.stage == "play" and me in (actions.mover, actions.player)
    return isinstance(entry, e.Ask | e.Swap | e.Peek) and not e.is_placeholder(entry)


def _as_question(entry: e.Entry, odds: Odds) -> Question | None:
    if isinstance(entry, e.Ask) and entry.token and entry.scope and odds.box.alike(entry.kind, entry.token):
        return odds.question(entry.token, entry.kind, entry.scope)
    return None


def _in_quick_notes(
    then: Knowledge, odds: Odds, number: int, entry: e.Entry, question: Question | None, better: Question | None
) -> Iterator[Mistake]:
    advice = in_quick_notes(then, odds)
    if isinstance(entry, e.Guess):
        if advice.line != e.Guess(entry.scope, entry.tokens, None):
            yield from _guess(odds, number, entry, advice)
    elif advice.reason == "guess-sure":
        yield Mistake("late-guess", number, 1, advice, 1)
    elif question and better:
        turns, instead = (better.bits - question.bits) / TUNING.pace, asking(0, better, odds, "ask-anyone")
        yield Mistake("weak-question", number, turns, instead, odds.expected_left(question))


def _at_the_table(coach: Coach, number: int, entry: e.Entry, question: Question | None) -> Iterator[Mistake]:
    actions, me, pace = coach.actions, coach.me, TUNING.pace
    if question and actions.question:
        best = coach.ask()
        loss = (best.value if best else coach.not_asking() - TUNING.ask_bonus) - coach.question(question).value
        # A question as good as the best one cost only the token, which was worth more elsewhere.
        fault: Fault = "weak-question" if best and best.gain - question.bits >= NOTICEABLE_BITS else "cheap-token"
        yield Mistake(
            fault, number, loss / pace, best.hint if best else Hint(None, "done"), coach.odds.expected_left(question)
        )
        return
    if actions.stage == "play" and actions.player == me:
        if asked := coach.ask():
            yield Mistake("no-question", number, (asked.value - coach.not_asking()) / pace, asked.hint)
        elif not isinstance(entry, e.Swap | e.Peek) and (spied := coach.spy()):
            yield Mistake("unused-chip", number, max(spied.value, spied.gain) / pace, spied.hint)
    if isinstance(entry, e.Swap) and entry.gave and entry.place:
        swap = coach.swap()
        yield Mistake(
            "cheap-token", number, (swap.value - coach.swapping(entry.gave, entry.place).value) / pace, swap.hint
        )
    elif actions.mover == me and isinstance(entry, e.Move | e.Guess):
        yield from _turn(coach, number, entry)


def _turn(coach: Coach, number: int, entry: e.Move | e.Guess) -> Iterator[Mistake]:
    best = coach.best_move()
    guess, count = coach.guess_code(best), len(coach.odds.codes)
    if isinstance(entry, e.Guess) and entry.scope == "all":
        if not guess or coach.odds.chance_of(entry.scope, entry.tokens) < guess.chance / 2:
            yield from _guess(coach.odds, number, entry, guess or best.hint)
    elif guess and guess.chance >= 0.5:
        yield Mistake("late-guess", number, 2 * guess.chance - 1, guess, count)
    elif isinstance(entry, e.Move):
        played = coach.move(entry.square, entry.chip or coach.actions.moves.get(entry.square))
        yield Mistake("wasted-move", number, (best.value - played.value) / TUNING.pace, best.hint, count)
    elif coach.odds.chance_of(entry.scope, entry.tokens) < 1:
        yield from _guess(coach.odds, number, entry, best.hint)
    elif sure := coach.sure_numbers():
        yield Mistake("wasted-move", number, (best.value - sure[0].value) / TUNING.pace, best.hint, count)


def _guess(odds: Odds, number: int, guess: e.Guess, better: Hint) -> Iterator[Mistake]:
    """Yield a mistake if the guess was a long shot.

    A wrong guess costs this turn and the next, less what the verdict tells.
    """
    chance = odds.chance_of(guess.scope, guess.tokens)
    if chance < 0.4:
        turns = 2 * (1 - chance) - bits_of((chance, 1 - chance)) / TUNING.pace - chance * (guess.scope == "all")
        yield Mistake("early-guess", number, turns, better, len(odds.codes))
