"""The user's preferences, as settings.yaml."""

from pathlib import Path
from typing import NamedTuple

from ..lines.vocabulary import LANGUAGES, MASKS, choose
from .files import locked


class Settings(NamedTuple):
    language: str = "system"
    mask: str = "codes"


def load_settings(path: Path) -> Settings:
    default = Settings()
    if not path.is_file():
        return default
    from .yamlfile import read_yaml  # not at the top: most commands start without YAML

    fields = read_yaml(path, Settings._fields)
    if fields is None:
        return default
    return Settings(
        language=fields.optional("language", lambda word: choose(word, LANGUAGES), default.language),
        mask=fields.optional("mask", lambda word: choose(word, MASKS), default.mask),
    )


def change_setting(path: Path, name: str, value: str) -> tuple[Settings, Path | None]:
    from .yamlfile import replace_yaml

    with locked(path.parent):
        before = load_settings(path)
        after = before._replace(**{name: value})
        return after, replace_yaml(path, before._asdict(), after._asdict())
