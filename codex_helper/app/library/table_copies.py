"""Copying a hosted table to another computer, and back. Its key and its seats' secrets stay behind."""

import json
import secrets
from collections.abc import Sequence
from contextlib import suppress

from ...game.errors import StoreError
from ..formats import table_file as f
from ..formats.fields import read_json
from ..linked.state import TableState
from ..linked.upgrades import upgraded_text
from ..storage import File, Storage, TableFile
from .copies import Arrival

_KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that are easily misread
_KEY_LENGTH = 13  # 64 bits
_NOBODYS = "-"  # in place of a secret's digest
_NO_PLAY = ("listen", "close", "claim", "free", "free_all", "read", "done", "level", "box")


def fresh_key() -> str:
    return "".join(secrets.choice(_KEY_LETTERS) for _ in range(_KEY_LENGTH))


class TableCopy:
    """A table's file that was read in full, in the newest format, and with no seat's secret."""

    def __init__(self, file: File) -> None:
        self.state = TableState(file).replay()
        first, *lines = (upgraded_text(file) or file.read()).split("\n")
        self.opening = f.read_opening(file.path, first)._replace(id=self.state.id)
        events = [read_json(line) for line in lines if line.strip()]
        self._events = [event | {"secret": _NOBODYS} if "secret" in event else event for event in events]
        self._play = [event for event in events if event["do"] not in _NO_PLAY]

    def begins_with(self, other: "TableCopy") -> bool:
        """Return whether this table's play begins with all of the other's. Seats, levels and the box do not count."""
        return self._play[: len(other._play)] == other._play

    def text(self, key: str = "", hosts_box: bool = True) -> str:
        opening = self.opening._replace(key=key, hosts_box=self.opening.hosts_box and hosts_box)
        return "\n".join([f.write_opening(opening), *map(json.dumps, self._events)])

    def with_open_seats(self, key: str, hosts_box: bool) -> str:
        """Return the table's text under that key, with every seat open to a new claim."""
        return f"{self.text(key, hosts_box)}\n{f.write_event(f.FreeAll(), ())}"

    def going_on_from(self, own: "TableCopy") -> str:
        """Return this table's text under the key of my `own` copy, and with its levels and box."""
        chosen = {seat.name: seat.level for seat in own.state.everyone}
        events: list[f.Event] = [
            f.SetLevel(number, level, seat=f.KEYBOARD)
            for number, seat in enumerate(self.state.seats)
            if (level := chosen.get(seat.name)) and level != seat.level
        ]
        if (box := own.state.box.filled_from(self.state.box)) != self.state.box:
            events.append(f.ChangeBox(box, seat=f.KEYBOARD))
        lines = [self.with_open_seats(own.opening.key, own.opening.hosts_box), *(f.write_event(x, ()) for x in events)]
        return "\n".join(lines) + "\n"


def take_in(storage: Storage, file: File, mine: Sequence[TableFile], last: bool = False) -> tuple[TableFile, Arrival]:
    """Merge the copy with the same table among `mine`, or else save it with a new key. `last` lists that last."""
    copy = TableCopy(file)
    same_table = _with_id(copy.state.id, mine)
    for own_file, own in same_table:
        if own.begins_with(copy):
            return own_file, "known"
    for own_file, own in same_table:
        if copy.begins_with(own):
            with own_file.unhosted():
                if copy.begins_with(TableCopy(own_file)):  # its host may have stopped just now
                    own_file.write(copy.going_on_from(own))
                    return own_file, "continued"
    my_box = False
    with suppress(StoreError):
        my_box = storage.load_box().colours in (None, copy.state.box.colours)
    created = storage.create_table(copy.state.players, copy.with_open_seats(fresh_key(), my_box), file.name, last)
    return created, "beside" if same_table else "added"


def _with_id(wanted: str, tables: Sequence[TableFile]) -> list[tuple[TableFile, TableCopy]]:
    found = []
    for file in tables:
        with suppress(StoreError):
            if TableState(file).id == wanted:
                found.append((file, TableCopy(file)))
    return found
