"""A backup: the games, the hosted tables, the box and the settings, in one JSON file."""

import json
from typing import Any, NamedTuple

from ...game.box import Box
from ...game.errors import Refusal, StoreError
from ...lines.boxes import box_from_code, share_code
from ...lines.vocabulary import SETTING_VALUES
from .fields import read_json, texts

FORMAT = 2
MAX_BYTES = 10_000_000


class Backup(NamedTuple):
    games: dict[str, str]  # each file's text by its name, the one played last first
    tables: dict[str, str]
    box: Box
    settings: dict[str, str]  # those that were chosen
    current: str | None


def backup_text(backup: Backup) -> str:
    return json.dumps({"format": FORMAT, **backup._asdict(), "box": share_code(backup.box)}, indent=1) + "\n"


def is_backup(text: str) -> bool:
    """Tell a backup from a saved game, by its first character alone."""
    return text.lstrip().startswith("{")


def read_backup(path: str, text: str) -> Backup:
    try:
        fields: Any = read_json(text)
        if (version := fields["format"]) <= FORMAT:
            return _backup(fields)
    except (ValueError, TypeError, LookupError, AttributeError, Refusal):
        version = 0
    if version > FORMAT:
        raise StoreError("file-newer", path=path, version=version, known=FORMAT)
    raise StoreError("backup-damaged", path=path)


def _backup(fields: Any) -> Backup:
    """Check a backup's fields, and return it. Format 1 has only the games and the box."""
    games, tables, settings = fields["games"], fields.get("tables", {}), fields.get("settings", {})
    texts([*games.values(), *tables.values(), fields.get("current") or ""])
    if not all(value in SETTING_VALUES[name] for name, value in settings.items()):
        raise ValueError
    return Backup(games, tables, box_from_code(fields["box"]), settings, fields.get("current"))
