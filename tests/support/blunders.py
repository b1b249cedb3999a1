"""Games that follow the hint, but for one planted blunder. What counts as one is decided here, from the rules alone."""

from codex_helper.advice.dealer import Dealer
from codex_helper.advice.hints import hint
from codex_helper.advice.review import review
from codex_helper.advice.strategies import PencilPlayer
from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX
from codex_helper.game.dice import Dice

from .simulator import NAMES, POSITIONS, answer

KINDS = ("wasted-move", "weak-question", "no-question", "early-guess", "late-guess", "unused-chip", "cheap-token")


def _left(knowledge, token, kind, scope):
    """The share of the codes that the answer leaves, on average."""
    answers = [answer(DEMO_BOX.colours, code, token, kind, scope) for code in knowledge.possible]
    return sum(answers.count(one) ** 2 for one in set(answers)) / len(answers) ** 2


def _blunder(kind, knowledge, advice):
    """A list with the line to play in place of the hint's, if this is the moment for it."""
    table, actions, me, line = knowledge.table, knowledge.actions, knowledge.game.me, advice.line
    moving, count = actions.mover == me and isinstance(line, e.Move | e.Guess), len(knowledge.possible)
    idle = [
        e.Move(me, at, chip)
        for at, chip in actions.moves.items()
        if table.grid[at][0] == str(me + 1) and at not in table.tokens
    ]
    if kind == "wasted-move" and moving and advice.reason in ("move-ask", "move-take") and count > 2:
        return idle[:1]
    if kind == "early-guess" and moving and count >= 10:
        return [e.Guess("all", knowledge.possible.first(), None)]
    if kind == "late-guess" and moving and count == 1:
        return [e.Move(me, next(iter(actions.moves)))]
    if isinstance(line, e.Ask) and _left(knowledge, line.token, line.kind, line.scope) < 0.55:
        weak = [at for at in POSITIONS if _left(knowledge, line.token, line.kind, at) > 0.8]
        return (
            [None]
            if kind == "no-question"
            else [e.Ask(line.player, line.token, line.kind, at, None) for at in weak if kind == "weak-question"][:1]
        )
    if kind == "unused-chip" and isinstance(line, e.Peek):
        return [None]
    if kind == "cheap-token" and isinstance(line, e.Swap):
        # For a token that I have seen before, and that asks less than mine whatever the kind.
        def worth(token):
            return [
                min(_left(knowledge, token, k, scope) for scope in ("all", *POSITIONS))
                for k in ("object", "colour", "range")
            ]

        known = {place: min(tokens) for place, tokens in knowledge.candidates(search=False).items() if len(tokens) == 1}
        poor = [
            (mine, place)
            for mine in table.hand
            for place, token in known.items()
            if sum(worth(token)) > sum(worth(mine)) + 0.3
        ]
        return [e.Swap(mine, None, place) for mine, place in poor][:1]
    return []


class Blundering:
    def __init__(self, kind):
        self.kind, self.at = kind, None

    def decide(self, knowledge):
        advice = hint(knowledge)
        if (
            self.at is None
            and knowledge.actions.stage in ("play", "swap")
            and (instead := _blunder(self.kind, knowledge, advice))
        ):
            self.at = len(knowledge.entries) + 1
            return instead[0]
        return None if self.kind == "unused-chip" and isinstance(advice.line, e.Peek) else advice.line


def is_named(kind, knowledge, at):
    """Among the three that the review shows. A chip that is never used may be named at any turn."""
    shown = review(knowledge).mistakes[:3]
    return any(mistake.fault == kind and (mistake.number == at or kind == "unused-chip") for mistake in shown)


def played(seed, kind=None):
    """My Knowledge at the end, and the entry at which I blundered, if the game gave me the chance."""
    count, me = 2 + seed % 4, Blundering(kind)
    dealer = Dealer.shuffled(NAMES[:count], DEMO_BOX, Dice(seed))
    dealer.play_on({seat: PencilPlayer(Dice(seed + seat)) if seat else me for seat in range(count)})
    return dealer.seats[0], me.at
