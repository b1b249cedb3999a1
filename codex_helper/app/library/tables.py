"""Which table to host."""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from ...game.dice import Dice
from ...game.errors import StoreError
from ...game.setup import random_grid
from ...lines.names import checked_names
from ..formats.table_file import Opening, write_opening
from ..seeds import fresh_seed
from ..storage import Storage, TableFile
from .games import chosen_box

_KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that are easily misread
_KEY_LENGTH = 13  # 64 bits


def choose_table(storage: Storage, names: Sequence[str], box: str | None) -> TableFile | None:
    """A new table for these names. Without names the last one, or a waiting setup; None if there is neither."""
    setup, tables = None, storage.tables()
    with suppress(StoreError):
        setup = storage.pending_setup()
    if not names and tables and not (setup and storage.setup_is_newer(tables[0])):
        return tables[0]
    if not names and setup is None:
        return None
    players = checked_names(names) if names or setup is None else setup.players
    colours, seed = chosen_box(storage, box), fresh_seed(6)
    setup = setup if setup and setup.is_for(players) else None
    grid = setup.grid if setup else random_grid(len(players), colours, Dice(seed))
    key = "".join(secrets.choice(_KEY_LETTERS) for _ in range(_KEY_LENGTH))
    file = storage.create_table(players, write_opening(Opening(key, players, colours, grid, None if setup else seed)))
    if setup:
        storage.keep_setup(None)
    return file
