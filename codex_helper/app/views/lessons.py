"""The part of the review that shows where the full sheet was ahead of a player who deduced for themselves."""

from collections.abc import Iterator, Sequence

from ...game import entries as e
from ...game.questions import POSITIONS
from ...notes.codes import EVERY, CodeSet, holding
from ...notes.explain import needed_to_strike
from ...notes.inquiry import Inquiry
from ...notes.knowledge import Knowledge
from ...notes.pencil import Pencilled, circled_by, pencilled
from . import Ahead, Lessons, Numbers
from .explaining import meanings
from .masking import Mask


def lessons(knowledge: Knowledge, mask: Mask, left: Sequence[CodeSet], code: Numbers | None) -> Lessons:
    """Compare my own sheet with the full one.

    `left` holds the possible codes before the first entry, and after each.
    """
    entries, mine = knowledge.entries, pencilled(knowledge.game, knowledge.entries)
    won_by = (n for n, x in enumerate(entries) if isinstance(x, e.Guess) and x.answer == "yes")
    end = max(won_by, default=len(entries)) if knowledge.quick.winner == knowledge.game.me else len(entries)
    exact, on_sheet, certain = left[end].columns(), mine.columns(end), left[-1].columns()
    true = dict(zip(POSITIONS, code, strict=True)) if code else {at: c[0] for at, c in certain.items() if len(c) == 1}
    unstruck = {at: tuple(token for token in on_sheet[at] if token not in exact[at]) for at in POSITIONS}
    return Lessons(
        ahead=tuple(sorted(_ahead(knowledge, mask, left[: end + 1], mine), key=lambda one: one.number)),
        unstruck={at: tokens for at, tokens in unstruck.items() if tokens and left[end]},
        struck_true=tuple((mine.by_me[cell], *cell) for cell in true.items() if cell in mine.by_me),
        unchecked=bool(mine.by_me) and len(true) < len(POSITIONS),
    )


def _ahead(knowledge: Knowledge, mask: Mask, left: Sequence[CodeSet], mine: Pencilled) -> Iterator[Ahead]:
    """Yield each number that became certain on the full sheet, and that I had not singled out or circled in time."""
    entries = knowledge.entries
    for at, tokens in left[-1].columns().items():
        if len(tokens) != 1:
            continue
        others = EVERY - holding(tokens[0], at)
        number = next(count for count, codes in enumerate(left) if not codes & others)
        # "In time" is before my next question or guess.
        news = (n for n, x in enumerate(entries[number:], number) if isinstance(x, e.Ask | e.Guess))
        by_then = next(news, len(left) - 1)
        circled = any((at, tokens[0]) in circled_by(x) for x in entries[:by_then])
        if mine.columns(by_then)[at] != tokens and not circled:
            then = knowledge.up_to(number)
            questions = sum(isinstance(entry, e.Ask) for entry in then.entries)
            yield Ahead(number, questions, at, tokens[0], meanings(then, mask, needed_to_strike(Inquiry(then), others)))
