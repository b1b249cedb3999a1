"""What to do now. A hint is a function of one seat's Knowledge, which holds no secret."""

from ..game import entries as e
from ..game.questions import KINDS, Kind
from ..notes.knowledge import Knowledge
from .beliefs import odds_of
from .coach import Coach
from .odds import Odds, Question
from .reasons import Hint, asking
from .tuning import TUNING, Tuning


def best_questions(odds: Odds, hand: tuple[int, ...], kinds: tuple[Kind, ...] = KINDS) -> list[Question]:
    """Return this hand's best question of each kind, the best first, leaving out any that can tell nothing."""
    best = [max(odds.best_question(token, kind) for token in hand) for kind in kinds] if hand else []
    return sorted((question for question in best if question.bits > 0), reverse=True)


def hint(knowledge: Knowledge, kind: Kind | None = None, tuning: Tuning = TUNING) -> Hint:
    """Return what I should do now. In quick notes, `kind` is what my tile lets me ask."""
    actions, me = knowledge.actions, knowledge.game.me
    if not knowledge.possible:
        return Hint(None, "no-code")
    if knowledge.quick.winner is not None:
        return Hint(None, "over")
    if actions is None:
        return in_quick_notes(knowledge, odds_of(knowledge), kind)
    mine = actions.player == me or (actions.stage == "start" and ("start", me) in actions.unprepared)
    match actions.stage:
        case "start" if mine:
            return Coach(knowledge, tuning).start()
        case "take" if mine:
            return Hint(e.Take(None), "take")
        case "swap" if mine:
            return Coach(knowledge, tuning).swap().hint
        case "refresh" if mine:
            return Coach(knowledge, tuning).refresh()
        case "put" if mine:
            return Coach(knowledge, tuning).put()
        case "play" if mine or actions.mover == me:
            coach = Coach(knowledge, tuning)
            if mine and (advice := coach.ask() or coach.spy()):
                return advice.hint
            if actions.mover == me:
                return coach.turn()
    return Hint(None, "done" if knowledge.table and knowledge.table.current == me else "wait")


def if_my_turn_came(knowledge: Knowledge) -> Hint | None:
    """Return the move or guess that I should make if the table stayed as it is. None before the pawns are placed."""
    if knowledge.table is None or knowledge.table.unprepared():
        return None
    return Coach(knowledge, table=knowledge.table.with_turn_of(knowledge.game.me)).turn()


def in_quick_notes(knowledge: Knowledge, odds: Odds, kind: Kind | None = None) -> Hint:
    """Advise without a table: name a code that is at least as likely as not, or else ask the best question."""
    ((code, chance),) = odds.likeliest(1)
    # On a tile, the turn to guess has passed.
    questions = best_questions(odds, knowledge.quick.hand, (kind,) if kind else KINDS)
    if chance >= 0.5 and not (kind and questions):
        return Hint(e.Guess("all", code, None), "guess-sure" if chance == 1 else "guess-code", chance)
    # Only the tile knows who answers. The line needs a name to be playable; the sentence gives none.
    return asking(knowledge.game.others[0], questions[0], odds, "ask-anyone") if questions else Hint(None, "get-token")
