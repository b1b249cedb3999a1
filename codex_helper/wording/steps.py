"""What the page asks at each step of a draft."""

from ..app.taps.steps import Step
from ..game.grid import squares_of
from ..game.seating import COUNTS_FOR
from .wording import Wording


def step_title(step: Step, wording: Wording) -> str:
    """Return the question that heads a step. A verb may have its own form of it."""
    draft, count = step.draft, len(wording.players)
    about = "built" if draft.built else ("code" if draft.row.isdigit() else draft.row) if draft.row else draft.verb
    own_form = f"tap-{about}-{step.asks}"
    if own_form == "tap-take-token" and draft.square:
        return wording.say("tap-take-on", square=draft.square)
    if own_form == "tap-hand-token" and draft.before:
        return wording.say("tap-dealt")
    if own_form == "tap-move-square" and draft.before:
        return wording.say("tap-moved", player=draft.player)
    if own_form == "tap-players-player" and not step.picked:
        return wording.say("tap-who-starts")
    if step.wants == "lay":
        return wording.say("tap-lay" if step.options else "tap-lay-waits", player=draft.player)
    if step.consent:
        return wording.say(f"tap-sure-{step.consent.to}")
    if step.about and step.wants == "meant":
        return wording.say(f"tap-meant-{next(iter(step.options), 'same')}")
    return wording.say(
        own_form if wording.has(own_form) else f"tap-{step.wants}",
        player=draft.player if draft.player in range(count) else None,
        token=draft.held or next(iter(draft.tokens), None),
        square=squares_of(COUNTS_FOR[count].width)[len(step.picked)] if step.wants == "tile" else None,
    )
