"""Which page `help` and `rules` ask for."""

from ...game.errors import Invalid
from ...lines.commands import Help, Line, Worded
from ...lines.context import Context
from ...lines.vocabulary import RULE_TOPICS, choose
from ..views import Reference


def reference(line: Line, context: Context) -> Reference | None:
    match line:
        case Help(topic):
            return Reference("help", (topic or context.mode.help_topic or ("table" if context.followed else "notes"),))
        case Worded("rules", words):
            if len(words) > 1:
                raise Invalid("word-extra", word=words[1])
            return Reference("rules", (choose(words[0], RULE_TOPICS),) if words else tuple(RULE_TOPICS))
    return None
