"""The log in sentences, as it is shown under the sheet."""

from collections.abc import Sequence

from ..app.views import LogRow
from ..game import entries as e
from .wording import Wording


def happened(row: LogRow, wording: Wording) -> str:
    """Return the entry as a sentence, with the answer that was given."""
    entry, say = row.entry, wording._replace(speaks=True).say
    if isinstance(entry, e.Ask | e.Answer) and row.trait and entry.scope and entry.player is not None:
        mine = isinstance(entry, e.Ask)
        question = wording.question(row.trait, entry.scope, wording.me if mine else entry.player)
        asked = say("history-ask" if mine else "history-answer", question=question, **vars(entry))
        answer = entry.answer if isinstance(entry, e.Ask) else row.told
        whose = "history-reply" if mine else "history-noted-reply" if row.doubted else "history-my-reply"
        told = say(whose, reply=say(f"reply-{answer}")) if answer else ""
        forced = say("history-forced") if entry.forced else ""
        return " ".join(filter(None, [asked, told[:1].upper() + told[1:], forced]))
    said = wording._replace(speaks=True).line(row.entry)
    if row.told and isinstance(entry, e.TheirGuess):
        said += f", {say(f'that-was-{row.told}')}"
    elif row.told:
        said += f": {wording.word(row.told)}"
    return said if isinstance(entry, e.Note) else f"{said}."


def upshot(row: LogRow, wording: Wording) -> list[str]:
    return wording.remarks([row.upshot] if row.upshot else [])


def last_upshot(rows: Sequence[LogRow], wording: Wording) -> list[str]:
    """Return the last upshot that still holds. What an answer meant stays true, but a ruling is for its moment."""
    holding = [row for row in rows if row.upshot and (row is rows[-1] or isinstance(row.entry, e.Ask))]
    return upshot(holding[-1], wording) if holding else []


def count(row: LogRow, wording: Wording) -> str:
    """Return what the entry did to the number of codes. Empty if nothing, or if my level shows no count."""
    if row.waits:
        return wording.say("history-waits")
    if row.left is None or row.left == row.was:
        return ""
    return wording.say("history-count" if row.exact else "history-at-most", was=row.was, count=row.left)
