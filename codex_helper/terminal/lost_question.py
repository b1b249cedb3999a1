"""Keeps a question that was refused from being lost in silence."""

from ..game import entries as e
from ..game.due import Task
from ..game.errors import Invalid
from ..game.turns import part_of
from ..lines.commands import Line
from ..lines.context import Context
from ..lines.parts import PLACE
from ..lines.vocabulary import whole_verb
from ..lines.words import split_words
from ..wording.wording import Wording
from .dialogues import ask_which
from .page import Dialogue


class LostQuestion:
    """Remembers that a question was refused. A move would end its turn as if nobody had asked."""

    def __init__(self) -> None:
        self._question: Task | None = None

    def note(self, unrecorded: str, context: Context) -> None:
        """Take note of a line that was typed and not recorded, unless it was plainly about something else."""
        words = split_words(unrecorded)
        if not words or whole_verb(words[0]) not in (None, "ask", "answer", "heard"):
            return
        if not any(PLACE.read([word], context) for word in words):
            self._question = context.due.question if context.mode.enters_for_others else None

    def ask_before(self, line: Line | None, context: Context, wording: Wording) -> Dialogue[None]:
        """Refuse a line that ends the chance to ask, if the player says that there was a question."""
        if self._question != context.due.question:
            self._question = None
        if self._question and isinstance(line, e.Entry) and part_of(line) in ("move", "peek", "swap"):
            asking = wording.say("ask-lost-question", player=self._question.player)
            options = [wording.say("option-was-question"), wording.say("option-no-question")]
            if (yield from ask_which(wording, asking, options)) == 0:
                raise Invalid("question-first", line=line)
            self._question = None
