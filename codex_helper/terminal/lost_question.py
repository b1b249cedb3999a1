"""Keeps a question that was refused from being lost in silence."""

from ..game import entries as e
from ..game.due import Task
from ..game.errors import Invalid
from ..game.turns import part_of
from ..lines.commands import Line
from ..lines.context import Context
from ..lines.parts import ALL, KIND, PLACE, POSITION
from ..lines.reader import verbs_for
from ..lines.words import split_words
from ..wording.wording import Wording
from .dialogues import ask_which
from .page import Dialogue


def _may_be_a_question(words: list[str], context: Context) -> bool:
    """Say whether it has a question's verb, or begins as a short question does and names no place."""
    if not words:
        return False
    if verbs_for(words[0], context) in (["ask"], ["answer"], ["heard"]):
        return True
    begins_as_one = words[0].isdigit() or any(part.read(words[:1], context) for part in (KIND, POSITION, ALL))
    return begins_as_one and not any(PLACE.read([word], context) for word in words)


class LostQuestion:
    """The memory of a question that was refused. A move would end its turn as if nobody had asked."""

    def __init__(self) -> None:
        self._question: Task | None = None
        self._typed = ""

    def note(self, unrecorded: str, masked: str, context: Context) -> None:
        """Take note of a line that was typed and not recorded, if it may have been the question that is due."""
        if context.mode.enters_for_others and _may_be_a_question(split_words(unrecorded), context):
            self._question, self._typed = context.due.question, masked

    def ask_before(self, line: Line | None, context: Context, wording: Wording) -> Dialogue[None]:
        """Refuse a line that ends the chance to ask, if the player says that there was a question."""
        if self._question != context.due.question:
            self._question = None
        if self._question and isinstance(line, e.Entry) and part_of(line) in ("move", "peek", "swap"):
            asking = wording.say("ask-lost-question", player=self._question.player, text=self._typed)
            options = [wording.say("option-was-question"), wording.say("option-no-question")]
            if (yield from ask_which(wording, asking, options)) == 0:
                raise Invalid("question-first", line=line)
            self._question = None
