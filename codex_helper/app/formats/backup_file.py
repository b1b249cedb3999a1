"""A backup: every saved game as it is, and the box, in one JSON file."""

import json
from typing import Any, NamedTuple

from ...game.box import Box
from ...game.errors import Refusal, StoreError
from ...lines.boxes import box_from_code, share_code

FORMAT = 1
MAX_BYTES = 10_000_000


class Backup(NamedTuple):
    games: dict[str, str]  # by name, the one played last first
    box: Box


def backup_text(backup: Backup) -> str:
    fields = {"format": FORMAT, "box": share_code(backup.box), "games": backup.games}
    text = json.dumps(fields, indent=1) + "\n"
    if len(text) > MAX_BYTES:
        raise StoreError("backup-too-big", limit=MAX_BYTES // 1_000_000)
    return text


def is_backup(text: str) -> bool:
    return text.lstrip().startswith("{")


def read_backup(path: str, text: str) -> Backup:
    try:
        fields: Any = json.loads(text)
        if fields["format"] <= FORMAT and all(isinstance(game, str) for game in fields["games"].values()):
            return Backup(fields["games"], box_from_code(fields["box"]))
        version = fields["format"]
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, Refusal):
        version = 0
    if version > FORMAT:
        raise StoreError("file-newer", path=path, version=version, known=FORMAT)
    raise StoreError("backup-damaged", path=path)
