"""The tutorial: a short game on a fixed deal, which teaches one thing at a time.

Its progress is read from the length of the log.
"""

from dataclasses import replace
from typing import NamedTuple

from ...game import entries as e
from ...game.box import DEMO_BOX
from ...game.errors import Invalid, Refusal
from ...game.grid import Grid
from ...game.log import Change
from ...game.seating import Game, Level
from ...lines.commands import Meant
from ...notes.knowledge import Knowledge
from ..formats.game_file import Header, game_text
from ..seeds import fresh_id
from ..views import LessonView, Numbers, remark
from ..views.findings import Findings
from .dealer_log import NAMES
from .logs import GameLog, Recorded, Request

GAME = Game(NAMES[:2], 0, DEMO_BOX)
GRID = Grid(tuple("re 2o dr 1c sw do 2r ex 1r ex re 2c dc 1o sw re".split()))  # noqa: SIM905
CODE = (11, 12, 14)
DEAL = (
    e.Code((3, 19, 27), 1),
    e.Hand((6, 13, 24)),
    e.Open((1, 8, 17, 22, 30)),
    e.Layout(GRID),
    e.Start(0, "a1"),
    e.Start(1, "c4"),
)


class Lesson(NamedTuple):
    name: str
    mine: e.Entry  # what I must play, as the dealer completes it
    then: tuple[e.Entry, ...] = ()  # what follows by itself
    on_sheet: bool = False

    @property
    def typed(self) -> e.Entry:
        """Return the entry as I must give it, without the token or answer that I cannot know yet."""
        if isinstance(self.mine, e.Peek):
            return replace(self.mine, token=None)
        return replace(self.mine, answer=None) if isinstance(self.mine, e.Ask | e.Guess) else self.mine


LESSONS = (
    Lesson("move", e.Move(0, "c2")),
    Lesson("ask", e.Ask(1, 13, "range", "all", "3"), (e.Put("i1", "a4"), e.Move(1, "a3"))),
    Lesson("answer", e.Answer(1, 20, "range", "mid"), on_sheet=True),
    Lesson("put", e.Put("i2", "b1")),
    Lesson("chip", e.Move(0, "c3"), (e.Take(28),)),
    Lesson("peek", e.Peek(15, "d2"), (e.Move(1, "b1"),)),
    Lesson("sheet", e.Know(12, "mid"), on_sheet=True),
    Lesson("guess", e.Guess("all", CODE, "yes"), on_sheet=True),
)


def deal_tutorial() -> str:
    return game_text(Header(GAME, GRID, tutorial=True, id=fresh_id()), DEAL)


class LessonLog(GameLog):
    """The tutorial's log, which accepts only the entry that the present lesson asks for."""

    @property
    def _step(self) -> int:
        count = len(self.entries) - len(DEAL)
        for step, lesson in enumerate(LESSONS):
            count -= 1 + len(lesson.then)
            if count < 0:
                return step
        return len(LESSONS)

    def lesson(self) -> LessonView:
        if (step := self._step) == len(LESSONS):
            return LessonView("done", remark("lesson-done"), on_sheet=True)
        lesson = LESSONS[step]
        said = remark(f"lesson-{lesson.name}", step=step + 1, steps=len(LESSONS), line=lesson.typed)
        return LessonView(lesson.name, said, lesson.on_sheet)

    def _not_yet(self) -> Invalid:
        """Return the refusal for any line but the one that the lesson asks for."""
        step = self._step
        return Invalid("lesson-done") if step == len(LESSONS) else Invalid(f"retry-{LESSONS[step].name}")

    def unreadable(self, refusal: Refusal) -> Refusal:
        return self._not_yet()

    def set_level(self, level: Level | None) -> None:
        raise Invalid("lesson-keeps-level")

    def dealt_code(self, knowledge: Knowledge) -> Numbers | None:
        return CODE if self._step == len(LESSONS) else None

    def pass_turn(self, knowledge: Knowledge) -> Recorded:
        raise self._not_yet()

    def record(self, change: Change | Meant, findings: Findings, request: Request) -> Recorded:
        step, number = self._step, len(self.entries) + 1
        if isinstance(change, e.Move) and change.chip in (None, "straight"):
            change = replace(change, chip=None)
        if step == len(LESSONS) or change != LESSONS[step].typed:
            raise self._not_yet()
        played = (LESSONS[step].mine, *LESSONS[step].then)
        self.saved.append(played)
        return Recorded(number, played=played)
