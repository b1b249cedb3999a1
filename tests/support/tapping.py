"""How a player gets an entry in by taps, with a browser or without."""

from abc import ABC, abstractmethod

from codex_helper.game import entries as e
from codex_helper.game.turns import actor

from .hosted import usual_author

# For a browser: a careful player, who has had all the time to look.
CAREFUL = """window.usual ??= { ...finger.limits };
Object.assign(finger.limits, { bounce: 0, change: 0, aim: -Infinity })"""
CLUMSY = "Object.assign(finger.limits, window.usual)"
_VERBS = {e.TheirGuess: "guess", e.TheirPeek: "their-peek", e.TheirSwap: "their-swap", e.Layout: "grid"}


class Tapper(ABC):
    """Buttons go by their `data-key`."""

    taps = 0

    @abstractmethod
    def tap(self, key): ...

    @abstractmethod
    def has(self, key): ...

    @property
    @abstractmethod
    def step(self):
        """The verb of the open step and what it asks for, or None."""

    @abstractmethod
    def catch_up(self):
        """In place of the seconds that pass at a real table."""

    def tap_all(self, keys):
        for key in keys.split(","):
            self.tap(key)

    def set_up(self, mode):
        """Takes a random grid, and passes over the checklist. It does not wait to see what the others chose."""
        if self.step and self.step[0] == "way":
            self.tap("pick-random")
        if self.step and self.step[0] == "checklist":
            self.tap(f"do-{mode}" if self.has(f"do-{mode}") else "skip")

    def enter(self, entry, me):
        """Taps whatever it takes to get this entry in."""
        verb = _VERBS.get(type(entry), type(entry).__name__.lower())
        self.catch_up()
        while self.step and self.step[0] != verb:
            self.tap("checked" if self.step[0] == "check" else "skip")
        if verb == "move" and self.has(f"square-{entry.square}"):
            self.tap(f"square-{entry.square}")
            return
        if verb == "answer" and self.has(f"asker-{entry.player}"):
            self.tap(f"asker-{entry.player}")
        if not self.step and not self.has(f"do-{verb}") and self.has("nav-late") and isinstance(entry, e.PLAY):
            self.tap_all(f"nav-late,late-{verb}-{actor(entry, me)}")
        if not self.step:
            for key in ("nav-more", "to-entries"):
                if not self.has(f"do-{verb}"):
                    self.tap(key)
            self.tap(f"do-{verb}")
        self.fill_in(entry, me)

    def fill_in(self, entry, me):
        """Answers the steps of the draft that is open."""
        verb, choices = self.step[0], _choices(entry, me)
        while (step := self.step) and step[0] == verb and (values := choices.get(step[1])):
            value, whole_code = values.pop(0), "-".join(map(str, getattr(entry, "tokens", ())))
            if value == "all" and self.has(f"pick-{whole_code}"):
                value = whole_code
            if step[1] == "held" and not self.has(f"pick-{value}"):
                self.tap("pick-other")
            self.tap(f"square-{value}" if self.has(f"square-{value}") else f"pick-{value}")


def _choices(entry, me):
    """For each thing that a step may ask, the values to tap in turn."""
    parts = {name: "?" if value is None else value for name, value in vars(entry).items()}
    choices = {"player": [me], **{name: [value] for name, value in parts.items()}}
    match entry:
        case e.Ask() | e.Answer() | e.Heard():
            choices["question"] = [f"{entry.kind} {parts['scope']}"]
            choices["response"], choices["held"] = [parts.get("answer")], [parts.get("token")]
        case e.Guess() | e.TheirGuess():
            choices["code"], choices["token"], choices["response"] = (
                [entry.scope],
                list(entry.tokens),
                [parts.get("answer")],
            )
        case e.Code() | e.Open():
            choices["token"] = list(entry.tokens)
        case e.Hand():
            choices["token"] = [*entry.tokens, "done"]
        case e.Board():
            choices["token"] = [entry.token or "-"]
        case e.Swap():
            choices["held"], choices["token"] = [entry.gave], [entry.got]
        case e.Refresh():
            choices["chip"] = list(entry.chips)
        case e.Layout():
            choices["tile"] = list(entry.grid.tiles)
    return choices


def play_by_taps(phones, game, before=lambda number, happening: None):
    """Each fact is entered once, by the seat that usually would. Returns each seat's taps up to the first turn."""
    at_first_turn, answerer, mover = None, 0, 0
    for phone in phones:
        phone.set_up("follow" if any(happening.seats_with(e.Layout) for happening in game) else "quick")
    for number, happening in enumerate(game):
        before(number, happening)
        seat = usual_author(happening)
        entry = happening.views[seat]
        if at_first_turn is None and isinstance(entry, e.PLAY):
            for phone in phones:
                phone.catch_up()
                while phone.step and phone.step[0] == "check":
                    phone.tap("checked")
            at_first_turn = [phone.taps for phone in phones]
        answerer = seat if isinstance(entry, e.Answer) else answerer
        mover = entry.player if isinstance(entry, e.Move) else mover
        seat = answerer if isinstance(entry, e.Put) else mover if isinstance(entry, e.Refresh) else seat
        if not isinstance(entry, e.Layout) and (not isinstance(entry, e.Refresh) or phones[seat].step):
            phones[seat].enter(entry, seat)
    return at_first_turn
