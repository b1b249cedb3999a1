"""The user's preferences, as settings.yaml. It holds only those that were chosen."""

import re
from functools import partial
from pathlib import Path
from typing import Any

from ..app.views import Settings
from ..lines.vocabulary import SETTING_VALUES, choose
from .files import MAX_YAML_BYTES, locked, read_text

# As we write it. Every command reads this file, and importing YAML would slow each one down.
_UNEDITED = re.compile(
    r"format: [12]\n(?:language: (system|en|nl)\n)?(?:mask: (codes|hand|none)\n)?(?:level: (seen|told|full|coach)\n)?"
)


def as_settings(chosen: dict[str, Any]) -> Settings:
    return Settings(**chosen)


def chosen_settings(path: Path) -> dict[str, str]:
    if (text := read_text(path, MAX_YAML_BYTES)) is None:
        return {}
    if unedited := _UNEDITED.fullmatch(text):
        return {name: value for name, value in zip(Settings._fields, unedited.groups(), strict=True) if value}
    from .yamlfile import read_yaml

    if (fields := read_yaml(path, Settings._fields, newest=2)) is None:
        return {}
    values = {name: fields.optional(name, partial(choose, group=group), "") for name, group in SETTING_VALUES.items()}
    return {name: value for name, value in values.items() if value}


def change_setting(path: Path, name: str, value: str) -> tuple[Settings, str | None]:
    """Save one setting. Return all the settings, and where a hand-edited file was copied to."""
    from .yamlfile import replace_yaml

    with locked(path.parent):
        before = chosen_settings(path)
        after = before | {name: value}
        return as_settings(after), replace_yaml(path, _saved(before), _saved(after))


def _saved(chosen: dict[str, str]) -> dict[str, object]:
    """Return the fields to write to the file. One that holds a level is format 2."""
    values: dict[str, object] = {name: chosen[name] for name in Settings._fields if name in chosen}
    return values | ({"format": 2} if "level" in chosen else {})
