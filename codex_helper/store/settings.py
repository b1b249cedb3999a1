"""The user's preferences, as settings.yaml."""

import re
from pathlib import Path

from ..app.views import Settings
from ..lines.vocabulary import LANGUAGES, MASKS, choose
from .files import MAX_YAML_BYTES, locked, read_text

# As we write it. Every command reads this file, and importing YAML would slow each one down.
_UNEDITED = re.compile(r"format: 1\nlanguage: (system|en|nl)\nmask: (codes|hand|none)\n")


def load_settings(path: Path) -> Settings:
    default, text = Settings(), read_text(path, MAX_YAML_BYTES)
    if text is None:
        return default
    if unedited := _UNEDITED.fullmatch(text):
        return Settings(*unedited.groups())
    from .yamlfile import read_yaml

    fields = read_yaml(path, Settings._fields)
    if fields is None:
        return default
    return Settings(
        language=fields.optional("language", lambda word: choose(word, LANGUAGES), default.language),
        mask=fields.optional("mask", lambda word: choose(word, MASKS), default.mask),
    )


def change_setting(path: Path, name: str, value: str) -> tuple[Settings, str | None]:
    from .yamlfile import replace_yaml

    with locked(path.parent):
        before = load_settings(path)
        after = before._replace(**{name: value})
        return after, replace_yaml(path, before._asdict(), after._asdict())
