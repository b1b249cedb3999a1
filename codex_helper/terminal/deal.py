"""The start of a game at the prompt: asking for the grid, the codes and my hand, and showing each code once."""

from typing import NamedTuple

from ..app.notepad.notepad import Notepad
from ..app.session.session import Session
from ..app.views import Status
from ..game import entries as e
from ..game.choosing import WAYS
from ..game.log import Correction
from ..lines import commands
from ..lines.commands import Line, Meant, set_up_by
from ..wording.wording import Wording
from .menus import NumberedMenu


class DealQuestion(NamedTuple):
    lead: str  # how its line starts
    question: str
    options: NumberedMenu | None = None
    otherwise: "DealQuestion | None" = None  # the next question, for someone who passes over this one

    def answered_by(self, text: str) -> str:
        """Return the line that typed text stands for. Numbers answer the question; other text is a line of its own."""
        if self.options:
            return self.otherwise.answered_by(text) if self.otherwise and text.strip() else text
        return self.lead + text if not text.strip() or text.strip()[0].isdigit() else text


def _questions(status: Status, wording: Wording, way_is_open: bool) -> list[DealQuestion]:
    questions = [
        DealQuestion(
            f"code p{seat + 1} " if verb == "code" else f"{verb} ",
            wording.say(f"ask-{verb}", player=seat, count=status.game.counts.kept),
        )
        for verb, seat, _ in status.due.undealt
    ]
    ways = {number: set_up_by(way) for number, way in enumerate(WAYS, 1)}
    way = DealQuestion("setup", wording.say("ask-way"), ways, next(iter(questions), None))
    return [way, *questions] if way_is_open else questions


def _way_is_open(notepad: Notepad) -> bool:
    """Say whether nobody has said how the grid comes about, and nothing is dealt."""
    if notepad.knowledge.entries or not notepad.mode.has_cardboard:
        return False
    return notepad.choice.way is None if notepad.choice else notepad.log.header.grid is None


class DealDialogue:
    """The state of the prompt's questions about the deal, and of the check of each code.

    A code is shown in full once, to compare with its holder. If it were masked at once, a wrong number would stay.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self.asking = False
        self.skipped: set[str] = set()  # the questions, by their lead
        self._checked: set[tuple[int, ...]] = set()

    def next_question(self, wording: Wording) -> DealQuestion | None:
        notepad, status = self._session.opened, self._session.status()
        if notepad is None or status is None or not self.asking or notepad.laying():
            return None
        if status.seat and status.seat.sits_out:
            return None
        questions = _questions(status, wording, _way_is_open(notepad))
        return next((question for question in questions if question.lead not in self.skipped), None)

    def check_after(self, line: Line, wording: Wording) -> str | None:
        """Return a sentence with the code just entered, or the others' if the line ended my part of the deal."""
        if isinstance(line, commands.Deal) and self._session.mask.hides(line):
            return self._to_check([one for one in line.entries if isinstance(one, e.Code)], wording)
        code = line.entry if isinstance(line, Correction | Meant) else line
        if isinstance(code, e.Code) and self._session.mask.hides(code):
            self._checked.add(code.tokens)
            return wording.say("check-code", player=code.player, tokens=code.tokens)
        return self.check_all(wording) if isinstance(line, e.Hand | e.Open) else None

    def offers_check(self, wording: Wording) -> bool:
        """Say whether my part is done, play has not begun, and another seat has entered a code that I have not seen."""
        notepad = self._session.opened
        if notepad is None or notepad.seat is None or self._session.mask.covers == "none":
            return False
        if any(isinstance(entry, e.PLAY) for entry in notepad.knowledge.entries) or self.next_question(wording):
            return False
        return not self._checked.issuperset(notepad.knowledge.quick.codes.values())

    def check_all(self, wording: Wording) -> str | None:
        """Return a sentence with the codes to check, if that is on offer.

        Call it only after an Enter of mine, so that I am the one who is looking.
        """
        if not self.offers_check(wording):
            return None
        codes = sorted(self._session.notepad.knowledge.quick.codes.items())
        return self._to_check([e.Code(tokens, player) for player, tokens in codes], wording)

    def _to_check(self, codes: list[e.Code], wording: Wording) -> str | None:
        self._checked.update(code.tokens for code in codes)
        said = [wording.say("has-code", player=code.player, tokens=code.tokens) for code in codes]
        return wording.say("check-codes", codes=said) if said else None
