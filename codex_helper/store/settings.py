"""The user's preferences, as settings.yaml."""

import re
from pathlib import Path
from typing import Any

from ..app.views import Settings
from ..lines.vocabulary import LANGUAGES, MASKS, choose, choose_level
from .files import MAX_YAML_BYTES, locked, read_text

# As we write it. Every command reads this file, and importing YAML would slow each one down.
_UNEDITED = re.compile(
    r"format: [12]\nlanguage: (system|en|nl)\nmask: (codes|hand|none)\n(?:level: (seen|told|full|coach)\n)?"
)


def load_settings(path: Path) -> Settings:
    default, text = Settings(), read_text(path, MAX_YAML_BYTES)
    if text is None:
        return default
    if unedited := _UNEDITED.fullmatch(text):
        return Settings(unedited[1], unedited[2], choose_level(unedited[3]) if unedited[3] else None)
    from .yamlfile import read_yaml

    fields = read_yaml(path, Settings._fields, newest=2)
    if fields is None:
        return default
    return Settings(
        language=fields.optional("language", lambda word: choose(word, LANGUAGES), default.language),
        mask=fields.optional("mask", lambda word: choose(word, MASKS), default.mask),
        level=fields.optional("level", choose_level, None),
    )


def change_setting(path: Path, name: str, value: str) -> tuple[Settings, str | None]:
    from .yamlfile import replace_yaml

    with locked(path.parent):
        before = load_settings(path)
        changed: dict[str, Any] = {name: value}
        after = before._replace(**changed)
        return after, replace_yaml(path, _saved(before), _saved(after))


def _saved(settings: Settings) -> dict[str, object]:
    """A level makes it format 2."""
    values = {name: value for name, value in settings._asdict().items() if value}
    return values | ({"format": 2} if settings.level else {})
