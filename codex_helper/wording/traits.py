"""Questions and their answers with the trait's name, which only the two players who saw the token know."""

from collections.abc import Callable

from ..app.views import Learned
from ..game.questions import Kind, Scope

Say = Callable[..., str]


def question(kind: Kind, group: str, scope: Scope, player: int | None, say: Say) -> str:
    """Return a question about that player's code, such as "is my middle in 16-20?"."""
    if scope == "all":
        return say("how-many", three=say("three-of", player=player), are=say(f"having-{kind}-plural", group=group))
    return say(f"whether-{kind}", number=say("number-of", player=player, scope=scope), group=group)


def clause(learned: Learned, group: str, say: Say) -> str:
    """Return a clause about my code, such as "exactly two of my three are blue"."""
    form = {"no": "negated", "2": "plural", "3": "plural"}.get(learned.answer, "singular")
    said = say(f"having-{learned.trait.kind}-{form}", group=group)
    return say(f"learned-{learned.answer}", scope=learned.scope, said=said)
