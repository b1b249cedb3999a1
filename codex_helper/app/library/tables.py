"""The saved tables, and which of them to host."""

from collections.abc import Sequence
from contextlib import suppress

from ...game.dice import Dice
from ...game.errors import StoreError
from ...game.setup import random_grid
from ...lines.names import checked_names, name_words
from ...lines.words import fold
from ..formats.table_file import Opening, write_opening
from ..linked.state import TableState
from ..seeds import fresh_id, fresh_seed
from ..storage import Storage, TableFile
from ..views import Remark, TableSummary, remark
from .games import chosen_box
from .table_copies import fresh_key, take_in


def choose_table(storage: Storage, names: Sequence[str], box: str | None) -> TableFile | None:
    """Return the table to host: a new one for these names.

    Without names, return the last table, or a new one for a waiting setup that is newer. None if there is neither.
    """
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
    hosts_box = not colours.demo and colours.colours == storage.load_box().colours
    opening = Opening(fresh_key(), players, colours, grid, None if setup else seed, hosts_box=hosts_box, id=fresh_id())
    file = storage.create_table(players, write_opening(opening))
    if setup:
        storage.keep_setup(None)
    return file


def summaries(storage: Storage) -> tuple[TableSummary, ...]:
    def summary(file: TableFile) -> TableSummary:
        try:
            return TableSummary(file.name, TableState(file).replay().players)
        except StoreError:
            return TableSummary(file.name)

    return tuple(map(summary, storage.tables()))


def find(storage: Storage, words: Sequence[str], in_part: bool = False) -> TableFile | None:
    """Return a table by its path, its name or, with `in_part`, a part of the name that only one has."""
    name, tables = fold("-".join(words)).strip(" .").removesuffix(".jsonl"), storage.tables()
    found = [table for table in tables if fold(table.name) == name]
    found = found or [table for table in tables if in_part and name and name in fold(table.name)]
    return storage.outside_table(" ".join(words)) or (found[0] if len(found) == 1 else None)


def resume(storage: Storage, file: TableFile) -> list[Remark]:
    """Make this the table that a bare `host` reopens. A file from elsewhere is taken in as a copy."""
    table, said = file, []
    if file.path not in (own.path for own in storage.tables()):
        table, how = take_in(storage, file, storage.tables())
        said = [remark("table-copy-known" if how == "known" else "table-copy-open")]
    players = TableState(table).replay().players
    storage.make_latest(table)
    return [remark("table-resumed", name=table.name, players=players), *said]


def unfinished(storage: Storage, names: Sequence[str]) -> TableFile | None:
    """Return the last table, if these players were in the middle of a game at it."""
    for file in storage.tables()[:1]:
        with suppress(StoreError):
            game = TableState(file).replay().present
            same = sorted(map(name_words, game.players)) == sorted(map(name_words, names))
            return file if same and game.begun and game.winner() is None else None
    return None
