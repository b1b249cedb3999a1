"""This computer's seats at linked tables."""

from contextlib import suppress

from ...game.errors import StoreError
from ..formats.game_file import SavedGame, SeatKey, split_header, with_key
from ..storage import GameFile, SeatCopy, Storage
from .copies import HandedIn, portable, take_in
from .games import Opened, readable


def saved_seats(storage: Storage, url: str) -> list[SavedGame]:
    """Return this computer's seats at that table. They are matched by its key, since its address may have changed."""
    found = []
    for file in storage.games():
        with suppress(StoreError):
            key = split_header(file.path, file.read().split("\n"))[0].seat_key
            if key and key.url.rpartition("/")[2] == url.rpartition("/")[2]:
                found.append(SavedGame(file))
    return found


def keep_left_game(storage: Storage, seat: GameFile, text: str) -> None:
    """Save my notes of a game that the table has left. `seat` is the file that goes on to the next game."""
    others = [game for game in readable(storage) if game.file.name != seat.name]
    take_in(storage, portable(HandedIn("", text)), others)


def keep_seat(storage: Storage, key: SeatKey, copy: SeatCopy, record: SavedGame | None) -> Opened:
    """Save a seat's key in its `record`, or without one in a new game that is made from the host's copy."""
    if record is None:
        text = with_key(copy.text, key)
        return Opened(storage.create(split_header(key.url, text.split("\n"))[0].game.players, text), "game-joined")
    with record.exclusively():
        record.change_header(record.header._replace(seat_key=key))
    return Opened(record.file, "game-joined")
