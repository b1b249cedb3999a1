"""The views that advise: a hint with its odds, and the review."""

from ...advice import hints
from ...advice.beliefs import odds_of
from ...advice.reasons import Hint
from ...game import entries as e
from ...game.mode import Mode
from ...game.questions import KINDS, POSITIONS, Kind
from ...game.seating import deduces_at
from ...notes.knowledge import Knowledge
from ...notes.quick import QuickNotes
from .. import views as v
from .masking import Mask
from .playing import public_table

MISTAKES_SHOWN = 3


def _advice(found: Hint, mask: Mask) -> v.Advice:
    return v.Advice(mask.line(found.line), found.reason, found.chance, found.left, found.tile)


def hint(knowledge: Knowledge, mask: Mask, kind: Kind | None, mode: Mode) -> v.HintView:
    """Return advice on what to do next. In quick notes it also lists the best questions, of one `kind` if given."""
    remaining = len(knowledge.possible)
    if knowledge.table is not None or not remaining or knowledge.quick.winner is not None:
        found = hints.hint(knowledge)
        if found.reason == "done" and not mode.enters_for_others:
            found = found._replace(reason="pass")
        later = hints.if_my_turn_came(knowledge) if found.reason in ("wait", "done") else None
        return v.HintView(_advice(found, mask), remaining, if_my_turn=later and _advice(later, mask))
    odds, kinds = odds_of(knowledge), (kind,) if kind else KINDS
    questions = hints.best_questions(odds, knowledge.quick.hand, kinds)
    known = (one for one in kinds if one != "colour" or knowledge.game.box.colours)
    return v.HintView(
        _advice(hints.in_quick_notes(knowledge, odds, kind), mask),
        remaining,
        tuple(v.BestQuestion(mask.held(q.token), q.kind, q.scope, odds.expected_left(q)) for q in questions),
        tuple(one for one in known if questions and one not in (question.kind for question in questions)),
        odds.likeliest(1)[0],
        tuple((at, *odds.likeliest_number(at)) for at in POSITIONS),
    )


def review(knowledge: Knowledge, mask: Mask, code: tuple[int, ...] | None, mode: Mode) -> v.ReviewView:
    """Return the review of my play. `code` is my true code, if it is known."""
    from ...advice.review import Mistake, review
    from .lessons import lessons

    found, entries = review(knowledge), knowledge.entries
    found = found if mode.judged else found._replace(mistakes=[], better_questions={})
    counts = tuple(len(left.codes) for left in found.left)

    def shown(mistake: Mistake) -> v.MistakeView:
        before = mistake.number - 1
        table, hand = knowledge.moments[before].table, QuickNotes(knowledge.game, entries[:before]).hand
        return v.MistakeView(
            mistake.fault,
            mistake.number,
            mask.line(e.unforced(entries[before])),
            mistake.turns,
            _advice(mistake.better, mask),
            mistake.left,
            counts[before],
            tuple(map(mask.held, hand)),
            public_table(table) if table else None,
        )

    certain = counts.index(1) if 1 in counts else None
    return v.ReviewView(
        counts[1:],
        (certain, mask.line(entries[certain - 1])) if certain else None,
        tuple(map(shown, found.mistakes[:MISTAKES_SHOWN])),
        {number: (mask.held(q.token), q.kind, q.scope) for number, q in found.better_questions.items()},
        found.luck,
        knowledge.now.deal is not None,
        found.judged_to,
        code,
        None if deduces_at(knowledge.game.level) else lessons(knowledge, mask, [one.codes for one in found.left], code),
    )
