"""Deciding whether a game that comes in is one of mine, and what then becomes of the two.

Two files are one game if they have the same id and are the notes of the same player (`_is_copy`). Names, turn order,
level and colours do not count, since all can change during a game.

Their changes then decide which is further (`_goes_as_far`). If mine holds all that the copy does, nothing happens. If
the copy went on from mine, mine catches up. If each has something that the other lacks, both are kept.
"""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from ...game import entries as e
from ...game.errors import StoreError
from ...game.log import Change, with_entry
from ..formats.game_file import MAX_BYTES, SavedGame, game_text, with_key
from ..storage import File, GameFile, Storage, stems

# known: mine is the same or further. continued: mine has caught up with the copy.
# beside: they were played differently, so both are kept. added: I had none.
Arrival = Literal["known", "continued", "beside", "added"]
_DOWNLOADED_AGAIN = re.compile(r" ?\(\d+\)$")


class TakenIn(NamedTuple):
    file: GameFile
    how: Arrival


@dataclass
class HandedIn:
    """A file that is only in memory: one that was chosen in a browser, or one from a backup."""

    name: str
    text: str
    path: str = ""

    def __post_init__(self) -> None:
        self.path = self.path or self.name

    def read(self) -> str:
        return self.text

    def locked(self) -> AbstractContextManager[None]:
        return nullcontext()

    def write(self, text: str) -> None:
        self.text = text


def portable(file: File) -> SavedGame:
    """Return the game as it may travel: with its identity, in the newest format, and without a seat's secret."""
    if len(text := file.read()) > MAX_BYTES:
        raise StoreError("file-too-big", path=file.path, limit=MAX_BYTES // 1000)
    try:
        text.encode()
    except UnicodeEncodeError:  # JSON can spell half a character, which no file can hold
        raise StoreError("backup-damaged", path=file.path) from None
    game = SavedGame(HandedIn(_DOWNLOADED_AGAIN.sub("", file.name), text, file.path))
    game.change_header(game.header)
    game.file.write(with_key(game.text, None))
    game.refresh()
    return game


def take_in(storage: Storage, copy: SavedGame, mine: Sequence[SavedGame], last: bool = False) -> TakenIn:
    """Merge the copy with the same game among `mine`, or else save it as a new file. `last` lists that last."""
    if merged := merge(copy, mine):
        return merged
    file = storage.create(copy.header.game.players, copy.text, copy.file.name, last)
    return TakenIn(file, "beside" if any(_is_copy(copy, game) for game in mine) else "added")


def merge(copy: SavedGame, mine: Sequence[SavedGame]) -> TakenIn | None:
    """Return the game of mine that now holds all that the copy does. None if I have none, or one played differently."""
    if game := holder_of(copy, mine):
        return TakenIn(game.file, "known")
    for game in mine:
        if _is_copy(copy, game):
            with game.exclusively():
                game.refresh()
                if _goes_as_far(copy, game):
                    _go_on(game, copy)
                    return TakenIn(game.file, "continued")
    return None


def holder_of(copy: SavedGame, mine: Sequence[SavedGame]) -> SavedGame | None:
    """Return the game of mine that is the same as the copy, or further."""
    return next((game for game in mine if _is_copy(copy, game) and _goes_as_far(game, copy)), None)


def _is_copy(copy: SavedGame, game: SavedGame) -> bool:
    """Return whether both are one seat's notes of one game. Another seat's are no copy, since they hold my code.

    The player is known by the seat in which they began, and the game by its id. An old file had no id, and the one that
    was made up for it may differ between its copies. It is then the same game if the table or the file name is the
    same, the deal is the same, and one's changes begin with the other's.
    """
    one, other = copy.header, game.header
    same_count = len(one.first_seats) == len(other.first_seats)
    if not same_count or one.first_seats[one.game.me] != other.first_seats[other.game.me]:
        return False
    if one.id == other.id:
        return True
    if not one.has_made_up_id and not other.has_made_up_id:
        return False
    same_name = one.table == other.table and (one.table is not None or _stem(copy) == _stem(game))
    same_deal = (one.practice, one.tutorial) == (other.practice, other.tutorial)
    return same_name and same_deal and (_begins_with(copy, game) or _begins_with(game, copy))


def _stem(game: SavedGame) -> str:
    return next(stems([], game.file.name))


def _goes_as_far(one: SavedGame, other: SavedGame) -> bool:
    """Return whether `one` is the same as `other`, or was played on from it.

    A saved game only grows, since corrections and undos are appended too, so the further one begins with the other.
    Notes from a linked table are different: they hold the entries of one view, which a correction or an undo at the
    table rewrites or shortens. If those differ, the later stamp is further, unless the earlier notes have gained
    changes of their own that it lacks.
    """
    view, other_view = one.header.as_of, other.header.as_of
    if view is None or other_view is None or _as_begun(one)[: view.entries] == _as_begun(other)[: other_view.entries]:
        return _begins_with(one, other)
    untouched = len(other.log.changes) == other_view.entries
    return view.stamp > other_view.stamp and (untouched or _begins_with(one, other))


def _begins_with(longer: SavedGame, shorter: SavedGame) -> bool:
    start = _as_begun(shorter)
    return _as_begun(longer)[: len(start)] == start


def _as_begun(game: SavedGame) -> list[Change]:
    """Return the game's changes with the players in their first seats and every hunch as a plain mark.

    They then compare alike, whatever the names, the order and the level have become.
    """
    seats = game.header.first_seats
    return [with_entry(one, lambda entry: e.as_hunch(e.reseated(entry, seats), False)) for one in game.log.changes]


def _go_on(game: SavedGame, copy: SavedGame) -> None:
    """Add the copy's further changes to my game. It keeps its names, order and level, and only gains what it lacks."""
    header = game.header
    seats = header.seats_since(copy.header.first_seats)
    changes = [with_entry(one, lambda entry: e.reseated(entry, seats)) for one in copy.log.changes]
    if _begins_with(copy, game):
        game.append(changes[len(game.log.changes) :], copy.unseen[len(game.unseen) :])
    else:  # the table has corrected these notes since
        game.file.write(game_text(header._replace(as_of=copy.header.as_of), changes))
        game.refresh()
    filled = replace(header.game, box=header.game.box.filled_from(copy.header.game.box))
    grid = header.grid or (copy.header.grid and copy.header.grid.reseated(seats))
    game.change_header(game.header._replace(game=filled, grid=grid, as_of=copy.header.as_of))
