"""A painting or a grid that a terminal left half done. It is saved at each step, so that any way out keeps it.

A file that cannot be read or written only means starting over, so it never stands in the way.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from ...game.choosing import GridChoice
from ...game.errors import StoreError
from ...game.grid import reseated_tiles, tiles_left
from ...game.questions import TOKENS
from ...lines.colours import checked_label
from ..formats.fields import texts
from ..formats.game_file import Header
from ..formats.table_file import read_choice, write_choice
from ..storage import Storage

T = TypeVar("T")

_MOST_KEPT = 20  # of the grids, so that their file stays small


class Painting(NamedTuple):
    """The colours that were given to the box's tokens so far."""

    names: list[str]  # of the colours
    strokes: dict[int, str]  # the tokens that differ from the box. Empty text for one that has no colour now


def _read(storage: Storage, kind: str, read: Callable[[Any], T]) -> T | None:
    with suppress(StoreError):
        return storage.unfinished(kind, read)
    return None


def _keep(storage: Storage, kind: str, work: object | None) -> None:
    with suppress(StoreError):
        storage.keep_unfinished(kind, work)


def painting(storage: Storage) -> Painting | None:
    def read(work: Any) -> Painting:
        strokes = {TOKENS[int(token) - 1]: name and checked_label(name) for token, name in work["strokes"].items()}
        return Painting(list(map(checked_label, texts(work["names"]))), strokes)

    return _read(storage, "painting", read)


def keep_painting(storage: Storage, left: Painting | None) -> None:
    _keep(storage, "painting", left._asdict() if left else None)


def _all_of(storage: Storage, kind: str) -> dict[str, Any]:
    return _read(storage, kind, dict) or {}


def _keep_one(storage: Storage, kind: str, key: str, work: object | None) -> None:
    """Keep the work for one game or one set of players, beside that for the others."""
    others = [(other, kept) for other, kept in _all_of(storage, kind).items() if other != key][-_MOST_KEPT:]
    _keep(storage, kind, dict(others if work is None else [*others, (key, work)]) or None)


def grid(storage: Storage, game: Header) -> list[str]:
    """Return the tiles that were typed so far for this game's grid."""

    def read(by_game: Any) -> list[str]:
        work = by_game[game.id]
        tiles = reseated_tiles(texts(work["tiles"]), game.seats_since(work["first_seats"]))
        fit = all(tile in tiles_left(tiles[:count], len(game.first_seats)) for count, tile in enumerate(tiles))
        return list(tiles) if fit else []

    return _read(storage, "grid", read) or []


def keep_grid(storage: Storage, game: Header, tiles: Sequence[str]) -> None:
    _keep_one(storage, "grid", game.id, {"first_seats": game.first_seats, "tiles": tiles} if tiles else None)


def laying(storage: Storage, players: tuple[str, ...]) -> GridChoice | None:
    """Return the advanced grid that these players were laying."""

    def read(by_players: Any) -> GridChoice:
        saved = read_choice(by_players[_key_for(players)], len(players))
        choice = saved._replace(way="advanced", laid=())
        for tile, cell in saved.laid:
            choice = choice.with_tile(tile, cell)
        return choice

    return _read(storage, "laying", read)


def keep_laying(storage: Storage, players: tuple[str, ...], choice: GridChoice) -> None:
    work = write_choice(choice) if choice.laid and choice.is_being_laid else None
    _keep_one(storage, "laying", _key_for(players), work)


def _key_for(players: tuple[str, ...]) -> str:
    return "#".join(players)  # which no name holds
