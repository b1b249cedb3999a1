"""Reads a line at the prompt, and asks for what it lacks or which of two readings was meant."""

from collections.abc import Callable
from functools import partial

from ..app.library import unfinished
from ..app.session.session import Session
from ..game.errors import Invalid
from ..lines.commands import Line
from ..lines.context import Ambiguous, Incomplete, WhoseMove
from ..lines.vocabulary import VERBS, meanings
from ..lines.words import split_words, uncommented
from ..wording.wording import Wording
from . import dialogues
from .guide import understood
from .page import Cancelled, Dialogue

AskOn = Callable[[str, str, str, str], Dialogue[str]]  # given a question, the line so far, a label and a text to edit


def read_in_full(
    text: str, session: Session, wording: Wording, ask_on: AskOn
) -> Dialogue[tuple[str | None, Line | None]]:
    """Read a line, asking for missing parts or which reading was meant. Return its whole text and the line.

    The text is None if the user had to choose a reading.
    """
    while True:
        try:
            return text, session.read(text, asking=True)
        except Ambiguous as doubt:
            return None, (yield from ask_which_reading(doubt, session, wording))
        except WhoseMove as doubt:
            names = [wording.players[doubt.move.player], wording.players[doubt.other]]
            if (yield from dialogues.ask_which(wording, wording.refusal(doubt), names)):
                raise Invalid("turn-left-out", player=doubt.move.player) from None
            return None, doubt.move
        except Incomplete as gap:
            if gap.wanted == ["tile"]:
                lead = gap.so_far.index("grid") + 1
                tiles = yield from _ask_grid(gap.so_far[lead:], session, wording)
                text = " ".join([*gap.so_far[:lead], *tiles])
                continue
            rest = yield from _ask_for_rest(text, gap, session, wording, ask_on)
            if gap.instead and _names_an_answer(rest):
                return None, gap.instead
            text = f"{uncommented(text)} {rest}"


def _names_an_answer(text: str) -> bool:
    word = " ".join(split_words(text))
    return word == "r" or (len(word) > 2 and meanings(word, VERBS) == ["answer"])


def ask_which_reading(doubt: Ambiguous, session: Session, wording: Wording) -> Dialogue[Line]:
    question = wording.say(doubt.question, **doubt.details)
    options = [wording.line(session.mask.line(line)) for line in doubt.readings]
    return doubt.readings[(yield from dialogues.ask_which(wording, question, options))]


def _ask_grid(typed: list[str], session: Session, wording: Wording) -> Dialogue[list[str]]:
    """Ask for the rest of a grid's tiles. If none were `typed`, go on with the grid that was left unfinished."""
    storage, header = session.storage, session.as_seen(session.stamp).log.header
    tiles, keep = typed or unfinished.grid(storage, header), partial(unfinished.keep_grid, storage, header)
    return (yield from dialogues.ask_grid(wording, header.game.counts.width, tiles, keep))


def _ask_for_rest(text: str, gap: Incomplete, session: Session, wording: Wording, ask_on: AskOn) -> Dialogue[str]:
    to_edit = ""
    if session.opened and gap.so_far[0] == "fix" and gap.wanted == ["line"] and len(gap.so_far) == 2:
        number, findings = int(gap.so_far[1]), session.opened.findings
        entry = findings.knowledge.entries[number - 1]
        # Its answer was worked out for a wrong token, and must not stay when only the token is edited.
        ask_again = any(doubt.number == number and doubt.entered_by is not None for doubt in findings.doubts)
        to_edit = "" if session.mask.hides(entry) or ask_again else wording.line(entry)
    question = wording.say("ask-mend") if to_edit else wording.say("ask-part", wanted=gap.wanted)
    question += f" {wording.say('ask-instead', **gap.details)}" if gap.instead else ""
    rest = yield from ask_on(question, uncommented(text) + " ", f"{understood(gap, wording)}> ", to_edit)
    if not rest.strip():
        raise Cancelled
    takes_a_verb = set(gap.wanted) & {"line", "text", "chip"}
    is_name = split_words(rest)[:1] in ([name.lower()] for name in wording.players)
    if dialogues.begins_a_line(rest) and not takes_a_verb and not is_name:
        raise dialogues.MovedOn(rest)
    return rest
