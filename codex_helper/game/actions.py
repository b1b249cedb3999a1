"""The legal actions at a followed table.

Short forms, the guide, the page's buttons, hints and computer players all read these.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .grid import Chip
from .questions import Kind
from .table import Table, Unprepared

Stage = Literal["over", "deal", "start", "take", "swap", "refresh", "put", "play"]


class Offer(NamedTuple):
    """The question that the tile allows."""

    asker: int
    answerer: int
    kinds: tuple[Kind, ...]


class Actions(NamedTuple):
    """What the rules allow at one moment, and to whom."""

    stage: Stage  # in any but "play", only that one thing may be done
    player: int | None = None  # who must do it; in "play", who may still ask or spy; when it is over, who won
    unprepared: tuple[Unprepared, ...] = ()
    squares: tuple[str, ...] = ()  # to start on, or to put a token on
    places: tuple[str, ...] = ()  # to peek at or swap with, or the slots to put from
    chips: tuple[Chip, ...] = ()  # to restore two of, or to spy with
    spying_is_lenient: bool = False  # by the rulebook's words the turn is over, but tables allow a spy chip
    question: Offer | None = None
    mover: int | None = None  # who may move or guess next, which ends the last player's turn
    origin: str = ""
    moves: Mapping[str, Chip | None] = {}  # each square in reach, with the chip that it costs
    extra_turn: bool = False

    @property
    def deciding(self) -> int | None:
        """Return the player who decides next, even if only whether to ask or spy."""
        return self.mover if self.player is None else self.player

    def may_pass(self, seat: int) -> bool:
        """Say whether this seat could still ask or spy, and would hand the turn to another by declining."""
        return self.stage == "play" and self.player == seat != self.mover

    def spy_chips(self, seat: int) -> tuple[Chip, ...]:
        """Return the spy chips that this seat may spend now, by the letter of the rulebook."""
        return self.chips if self.stage == "play" and self.player == seat and not self.spying_is_lenient else ()

    def question_verb(self, me: int) -> Literal["ask", "answer", "heard"] | None:
        """Return the verb with which seat `me` records the question on offer, or None if there is none."""
        if self.question is None:
            return None
        return "ask" if self.question.asker == me else "answer" if self.question.answerer == me else "heard"


def legal_actions(table: Table) -> Actions:
    if table.winner is not None:
        return Actions("over", table.winner)
    if waiting := tuple(table.unprepared()):
        stage: Stage = "start" if waiting[0].verb == "start" else "deal"
        return Actions(stage, waiting[0].player, waiting, table.grid.action_squares)
    player = table.current
    if player is not None and table.owed:
        if table.owed == "put":
            return Actions("put", table.answerer, squares=tuple(table.free_squares()), places=table.slots)
        if table.owed == "refresh":
            return Actions("refresh", player, chips=table.used_chips(player))
        return Actions(table.owed, player, places=table.places if table.owed == "swap" else ())
    question = table.question()
    chips: tuple[Chip, ...] = ()
    if player is not None and table.may_spy:
        usable: tuple[Chip, ...] = ("peek", "swap") if table.hand_sizes[player] else ("peek",)
        chips = tuple(chip for chip in usable if chip in table.chips[player])
    mover = table.next_turn()[0]
    return Actions(
        "play",
        player if question or chips else None,
        places=table.places if chips else (),
        chips=chips,
        spying_is_lenient=table.ended_at_once,
        question=Offer(player, *question) if question and player is not None else None,
        mover=mover,
        origin=table.pawns[mover],
        moves=table.moves(mover),
        extra_turn=table.extra_turn,
    )
