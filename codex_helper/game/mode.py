"""How a game at a real table, a practice game against the dealer, and a lesson differ."""

from typing import NamedTuple


class Mode(NamedTuple):
    name: str
    fills_in: bool = False  # the dealer tells me tokens and answers, so my lines leave them out
    enters_for_others: bool = True  # else the dealer records what they do
    taught: tuple[str, ...] = ()  # what I enter of the others' doings all the same
    passes: bool = False  # the others wait until I end my turn
    correctable: bool = True  # my notes may be at odds with the table, so they can be changed and forced
    named: bool = True  # else I am "you"
    has_cardboard: bool = True  # else the screen is the only place to see the table
    judged: bool = True  # my moves are my own choice, so the review may fault them
    help_topic: str | None = None

    def attended(self, others: tuple[int, ...], seated: frozenset[int]) -> frozenset[int]:
        """Return the other seats whose actions are entered without me."""
        return seated.intersection(others) if self.enters_for_others else frozenset(others)


AT_TABLE = Mode("table")
PRACTICE = Mode(
    "practice",
    fills_in=True,
    enters_for_others=False,
    passes=True,
    correctable=False,
    named=False,
    has_cardboard=False,
    help_topic="practice",
)
LESSON = PRACTICE._replace(name="lesson", taught=("answer",), passes=False, judged=False)
