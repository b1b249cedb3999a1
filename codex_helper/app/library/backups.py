"""Backing up all that is saved here as one file, and restoring it. A restore only adds to what is here."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from typing import get_args

from ...game.box import Box
from ...game.errors import StoreError
from ..formats.backup_file import MAX_BYTES, Backup, backup_text, read_backup
from ..formats.game_file import game_text
from ..notepad.linked_log import LinkedLog
from ..notepad.logs import GameLog
from ..storage import File, Storage, stems
from ..views import FileView, Remark, remark
from . import copies, table_copies
from .copies import Arrival, HandedIn, portable
from .games import current_name, readable

_ROOM_FOR_THE_REST = 50_000  # the box, the settings and the current game's name


def game_as_file(log: GameLog) -> FileView:
    """Return the open game as a file to take elsewhere, without a seat's secret."""
    if (file := log.saved.file) and not isinstance(log, LinkedLog):
        return FileView(f"{file.name}.txt", portable(file).text)
    name = next(stems(log.header.game.players))
    return FileView(f"{name}.txt", game_text(log.header._replace(seat_key=None), log.entries))


def back_up(storage: Storage) -> tuple[FileView, list[Remark]]:
    """Return the backup, and what could not go along: a file that cannot be read, or for which there is no room."""
    said: list[Remark] = []
    room = MAX_BYTES - _ROOM_FOR_THE_REST

    def left_out(why: StoreError) -> None:
        said.append(remark("backup-left-out", why=why))

    def packed(files: Sequence[File], text_of: Callable[[File], str]) -> dict[str, str]:
        nonlocal room
        texts = {}
        for file in files:
            try:
                text = text_of(file)
                if (size := len(json.dumps({file.name: text})) + 4) > room:
                    raise StoreError("backup-no-room", path=file.path, limit=MAX_BYTES // 1_000_000)
                texts[file.name], room = text, room - size
            except StoreError as why:
                left_out(why)
        return texts

    games = packed(storage.games(), lambda file: portable(file).text)
    tables = packed(storage.tables(), lambda file: table_copies.TableCopy(file).text())
    box, settings = Box(), {}
    try:
        box = storage.load_box()
    except StoreError as why:
        left_out(why)
    try:
        settings = storage.chosen_settings()
    except StoreError as why:
        left_out(why)
    backup = Backup(games, tables, box, settings, current_name(storage))
    return FileView("codex-helper-backup.json", backup_text(backup)), said


def restore(storage: Storage, path: str, text: str) -> list[Remark]:
    """Take in what is missing here, or was played further. Say what came of it, and name what could not come in."""
    backup, said = read_backup(path, text), list[Remark]()
    for part in (_restore_games, _restore_box, _restore_settings, _restore_tables):
        try:
            said += part(storage, backup)
        except StoreError as why:
            said.append(remark("restore-left-out", why=why))
    return said or [remark("restored-nothing")]


def _taking_in(kind: str, texts: dict[str, str], take_in: Callable[[File], Arrival]) -> list[Remark]:
    arrived, failed = Counter[Arrival](), []
    for name, text in texts.items():
        try:
            arrived[take_in(HandedIn(name, text, name[:60]))] += 1
        except StoreError as why:
            failed.append(remark("restore-left-out", why=why))
    said = [remark(f"restored-{kind}-{how}", count=arrived[how]) for how in get_args(Arrival) if arrived[how]]
    return said + failed


def _restore_games(storage: Storage, backup: Backup) -> list[Remark]:
    """Take in the backup's games. My current game stays current, if I have one.

    Each is compared only with the games that were here before, so the backup's own copies of a game all come in.
    """
    mine, name = list(readable(storage)), current_name(storage)
    current = next((file for file in storage.games() if file.name == name), None)

    def take_in(file: File) -> Arrival:
        nonlocal current
        here, how = copies.take_in(storage, portable(file), mine, last=True)
        current = current or (here if file.name == backup.current else None)
        return how

    said = _taking_in("games", backup.games, take_in)
    if current and current.name != current_name(storage):
        storage.make_current(current)
    return said


def _restore_box(storage: Storage, backup: Backup) -> list[Remark]:
    mine = storage.load_box()
    said = [remark("backup-box-left")] if mine.colours and backup.box.colours not in (None, mine.colours) else []
    if mine.filled_from(backup.box) != mine:
        storage.change_box(lambda own: own.filled_from(backup.box))
        said.append(remark("backup-box-taken"))
    return said


def _restore_settings(storage: Storage, backup: Backup) -> list[Remark]:
    missing = backup.settings.keys() - storage.chosen_settings().keys() if storage.is_computer else set()
    for name in sorted(missing):
        storage.change_setting(name, backup.settings[name])
    return [remark("backup-settings-taken")] if missing else []


def _restore_tables(storage: Storage, backup: Backup) -> list[Remark]:
    if not backup.tables:
        return []
    if not storage.is_computer:
        return [remark("restore-no-tables", count=len(backup.tables))]
    mine = storage.tables()
    return _taking_in("tables", backup.tables, lambda file: table_copies.take_in(storage, file, mine, last=True)[1])
