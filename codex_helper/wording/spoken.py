"""An entry as one would say it, for a page on which nobody types lines."""

from collections.abc import Callable

from ..game import entries as e
from ..game.log import Correction
from ..game.questions import Kind, Scope
from ..game.turns import actor, part_of


def spoken(line: e.Entry | Correction, say: Callable[..., str], word: Callable[[str], str]) -> str:
    """Return an entry or a correction as one would say it."""
    if isinstance(line, Correction) and line.verb == "insert":
        key = "said-earlier-take" if isinstance(line.entry, e.Take) else "said-insert"
        return say(key, number=line.number, line=line.entry)
    if isinstance(line, Correction):
        return say("said-fix" if line.entry else "said-drop", number=line.number, line=line.entry)
    if line.forced:
        return say("said-force", line=e.unforced(line))
    details = vars(line) | {"entry": line}
    if isinstance(line, e.Put) and line.slot is None:
        return say("said-put-missed", square=line.square)
    if isinstance(line, e.Code) and e.HIDDEN in line.tokens:
        return say("said-code-masked", player=line.player)
    remarks = [
        say("said-place", place=line.place) if isinstance(line, e.Peek | e.Swap) and line.place else None,
        word(line.chip) if isinstance(line, e.Move) and line.chip else None,
        say("button-untaken").lower() if isinstance(line, e.Move) and line.untaken else None,
        say("hunch") if isinstance(line, e.Strike | e.Know) and line.hunch else None,
    ]
    return say(f"said-{line.name}", **details) + "".join(f" ({remark})" for remark in remarks if remark)


def question(kind: Kind, scope: Scope | None, say: Callable[..., str]) -> str:
    """Return a question as all hear it, so without the trait itself: "whether the middle has that range"."""
    form = "missed" if scope is None else "count" if scope == "all" else "position"
    return say(f"question-{form}", scope=scope, the=say(f"the-{kind}"), that=say(f"that-{kind}"))


def mark_or_guess(entry: e.Strike | e.Know | e.Guess | e.TheirGuess, say: Callable[..., str]) -> str:
    """Return the numbers of a mark or a guess, with their position if it names one."""
    tokens = (entry.token,) if isinstance(entry, e.Know) else entry.tokens
    at = entry.position if isinstance(entry, e.Strike | e.Know) else entry.scope
    numbers = say("numbers-struck" if isinstance(entry, e.Strike) else "numbers", tokens=tokens)
    return numbers if at in (None, "all") else say("numbers-at", numbers=numbers, at=at)


def named(entry: e.Entry, me: int | None, say: Callable[..., str]) -> str | None:
    """Name an entry by what happened, such as "Anna's question with 17", or return None if it has no such name.

    Its number would not do, since that differs from seat to seat.
    """
    part = "guess" if isinstance(entry, e.Guess | e.TheirGuess) else part_of(entry)
    details = vars(entry) | {"player": actor(entry, me or 0)}
    if isinstance(entry, e.Code | e.Won):
        return say("event-code" if isinstance(entry, e.Code) else "event-won", player=entry.player)
    if isinstance(entry, e.Hand):
        return say("event-hand")
    if isinstance(entry, e.Lost):
        return say("event-lost")
    if isinstance(entry, e.Layout | e.Open):
        return say("event-grid" if isinstance(entry, e.Layout) else "event-open")
    if part == "question" and not entry.seen:
        return say("event-overheard", **details)
    return part and say(f"event-{part}", **details)
