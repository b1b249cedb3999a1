"""What the page asks at each step of a draft."""

from ..app.taps.recipes import Step
from .texts import TEXTS
from .wording import Wording


def step_title(step: Step, wording: Wording) -> str:
    draft = step.draft
    verb, key = draft.get("verb", ""), step.key.removesuffix("-held").rstrip("0123456789")
    verb = "built" if "built" in draft else verb
    seat = draft.get("player", "")
    player = int(seat) if seat in map(str, range(len(wording.players))) else None
    names = (f"tap-{verb}-{key}", f"tap-{verb}-{step.wants}", f"tap-{step.wants}")
    token = draft.get("token-held") if draft.get("token-held", "").isdigit() else draft.get("token")
    return wording.say(
        next(name for name in names if name in TEXTS), player=player, token=token, square=step.key, place=step.key[-1:]
    )
