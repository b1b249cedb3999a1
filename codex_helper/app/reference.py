"""`help` and `rules`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..game.errors import Invalid
from ..lines.vocabulary import RULE_TOPICS, choose
from ..ui.voice import Voice
from .reply import Reply

if TYPE_CHECKING:
    from ..ui.paint import Lines


def _page(text: str) -> Reply:
    def draw(width: int) -> Lines:
        from ..ui.paint import paragraphs

        return paragraphs(text.split("\n"), width, indent=2)

    return Reply({"text": text}, draw=draw)


def help_page(voice: Voice, topic: str) -> Reply:
    return _page(voice.say(f"help-{topic}"))


def rules_page(voice: Voice, *typed: str) -> Reply:
    if len(typed) > 1:
        raise Invalid("word-extra", word=typed[1])
    topics = [choose(typed[0], RULE_TOPICS)] if typed else RULE_TOPICS
    return _page("\n\n".join([*(voice.say(f"rules-{topic}") for topic in topics), voice.say("rules-foot")]))
