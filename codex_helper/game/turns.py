"""A followed log as turns: which part of whose turn an entry is, and where such a part stands."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from . import entries as e
from .grid import answerer_on
from .refereed import Refereed
from .table import Table

TurnPart = Literal["start", "move", "take", "question", "put", "refresh", "peek", "swap"]

_PARTS: dict[type[e.Entry], TurnPart] = {
    e.Start: "start", e.Move: "move", e.Guess: "move", e.TheirGuess: "move", e.Take: "take",
    e.Ask: "question", e.Answer: "question", e.Heard: "question", e.Put: "put", e.Refresh: "refresh",
    e.Peek: "peek", e.TheirPeek: "peek", e.Swap: "swap", e.TheirSwap: "swap",
}  # fmt: skip
_COMES_BEFORE: dict[TurnPart, tuple[TurnPart, ...]] = {
    "take": ("peek", "swap"),
    "question": ("put", "peek", "swap"),
    "put": ("peek", "swap"),
    "refresh": ("peek", "swap"),
}


class Turn(NamedTuple):
    """One player's turn, as a range of entry numbers."""

    player: int
    first: int  # the number of its move or guess
    last: int


class PickUpDue(NamedTuple):
    """A token that I picked up and have yet to enter."""

    number: int  # of its placeholder, or the number that it will get
    square: str


def part_of(entry: e.Entry) -> TurnPart | None:
    """Return the part of a turn that the entry records, if any. A guess counts as the move."""
    return _PARTS.get(type(entry))


def actor(entry: e.Entry, me: int) -> int | None:
    """Return the player whose turn the entry belongs to, or None if the entry does not say."""
    match entry:
        case e.Start() | e.Move() | e.TheirGuess() | e.Answer() | e.Heard() | e.TheirPeek() | e.TheirSwap():
            return entry.player
        case e.Put() | e.Refresh():
            return None
    return me


def _begins_turn(log: Refereed, number: int) -> bool:
    return part_of(log.entries[number - 1]) == "move"


def turn_at(log: Refereed, count: int) -> Turn | None:
    """Return the turn that is under way after `count` entries, or None before the first."""
    first = next((number for number in range(count, 0, -1) if _begins_turn(log, number)), None)
    if first is None:
        return None
    later = range(count + 1, len(log.entries) + 1)
    last = next((number - 1 for number in later if _begins_turn(log, number)), len(log.entries))
    player = actor(log.entries[first - 1], log.game.me)
    assert player is not None
    return Turn(player, first, last)


def turn_after(log: Refereed, count: int) -> Turn | None:
    """Return the first turn that begins after `count` entries, if any."""
    later = range(count + 1, len(log.entries) + 1)
    return next((turn_at(log, number) for number in later if _begins_turn(log, number)), None)


def last_turns(log: Refereed) -> Iterator[Turn]:
    """Yield each player's last turn, the latest first. Quick notes have none, also after `lost`."""
    count, left = len(log.entries), set(range(len(log.game.players)))
    while left and log.now.followed and (turn := turn_at(log, count)):
        if turn.player in left:
            left.remove(turn.player)
            yield turn
        count = turn.first - 1


def last_turn(log: Refereed, player: int | None) -> Turn | None:
    return next((turn for turn in last_turns(log) if turn.player == player), None)


def numbers_of(log: Refereed, turn: Turn, *parts: TurnPart) -> list[int]:
    """Return the numbers of the entries that record these parts of the turn, after its move."""
    return [number for number in range(turn.first + 1, turn.last + 1) if part_of(log.entries[number - 1]) in parts]


def place_in(log: Refereed, turn: Turn, part: TurnPart) -> int:
    """Return the entry number at which to insert this part: as late in the turn as the rules' order allows."""
    return min(numbers_of(log, turn, *_COMES_BEFORE.get(part, ())), default=turn.last + 1)


def is_open(table: Table, part: TurnPart, player: int | None) -> bool:
    """Say whether the player may play this part of a turn now, whatever its details."""
    if part == "move":
        return player == table.next_turn()[0]
    if table.current is None or player not in (None, table.current):
        return False
    if table.owed:
        return table.owed == part
    if part == "question":
        return table.question() is not None
    return table.may_spy and part in table.chips[table.current]


def open_place(log: Refereed, turn: Turn, part: TurnPart) -> int | None:
    """Return the entry number at which the referee would still allow this part of the turn, or None."""
    number = place_in(log, turn, part)
    table = log.ruling_at(number - 1).table
    return number if table and is_open(table, part, turn.player) else None


def square_at(log: Refereed, count: int) -> str | None:
    """Return the square moved to in the turn under way after `count` entries, or None if it has no move."""
    turn = turn_at(log, count)
    move = turn and log.entries[turn.first - 1]
    return move.square if isinstance(move, e.Move) else None


def answerer_at(log: Refereed, count: int) -> int | None:
    """Return who answers on the tile moved to in the turn under way after `count` entries, if anyone.

    This needs no referee, so it also works after a gap.
    """
    turn, square, deal = turn_at(log, count), square_at(log, count), log.moments[count].deal
    return answerer_on(deal.grid[square], turn.player) if turn and deal and square in deal.grid.squares else None


def pick_ups_due(log: Refereed, placeholders: list[int]) -> list[PickUpDue]:
    """Return the pick-ups of mine whose tokens I have yet to enter, the oldest first."""
    if not log.now.followed:
        return []
    numbers = [number for number in placeholders if isinstance(log.entries[number - 1], e.Take)]
    if log.now.table and log.now.table.owed == "take":
        numbers.append(len(log.entries) + 1)
    return [PickUpDue(number, square) for number in numbers if (square := square_at(log, number - 1))]
