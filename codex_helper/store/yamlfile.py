"""YAML that people edit. Every scalar stays text, so `no` and `07` mean what they say."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import yaml

from ..app.formats.fields import Fields
from ..game.errors import Invalid, damaged
from ..lines.words import split_words
from .files import MAX_YAML_BYTES, read_text, write_text

MAX_DEPTH = 5

_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_NOTHING = ("", "~", "null", "Null", "NULL")


def read_yaml(path: Path, known: Collection[str], newest: int = 1) -> Fields | None:
    """Return a file's fields, or None if there is no such file. Aliases and deep nesting are refused."""
    text = read_text(path, MAX_YAML_BYTES)
    if text is None:
        return None
    text = _CODE_FENCE.sub("", text).replace("\u00a0", " ")  # as pasted from a chat
    try:
        # Built from events, because a loader would expand aliases and recurse before we could refuse.
        events = (event for event in yaml.parse(text, yaml.BaseLoader) if not _frames_document(event))
        first = next(events, None)
        if not isinstance(first, yaml.MappingStartEvent):
            raise damaged(path, 1, Invalid("field-missing", field="format"))
        found = _mapping(path, events, 1)
        for event in events:
            if _value(path, event, events, 1) is not None:
                raise damaged(path, _line(event), Invalid("yaml-syntax"))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else text.count("\n", 0, getattr(error, "position", 0)) + 1
        raise damaged(path, line, Invalid("yaml-syntax")) from None
    return Fields(str(path), found, known, newest)


def _frames_document(event: yaml.Event) -> bool:
    return isinstance(
        event, yaml.StreamStartEvent | yaml.StreamEndEvent | yaml.DocumentStartEvent | yaml.DocumentEndEvent
    )


def _line(event: yaml.Event) -> int:
    return int(event.start_mark.line) + 1 if event.start_mark else 1


def _mapping(path: Path, events: Iterator[yaml.Event], depth: int) -> dict[str, tuple[int, Any]]:
    found: dict[str, tuple[int, Any]] = {}
    while not isinstance(event := next(events), yaml.MappingEndEvent):
        key = "_".join(split_words(str(_value(path, event, events, depth)))).replace("colors", "colours")
        if key in found:
            raise damaged(path, _line(event), Invalid("field-twice", field=key))
        found[key] = (_line(event), _value(path, next(events), events, depth))
    return found


def _value(path: Path, event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Any:
    if isinstance(event, yaml.ScalarEvent):
        return None if not event.style and event.value in _NOTHING else event.value
    if isinstance(event, yaml.AliasEvent) or depth >= MAX_DEPTH:
        raise damaged(path, _line(event), Invalid("yaml-too-rich", limit=MAX_DEPTH))
    if isinstance(event, yaml.MappingStartEvent):
        return _mapping(path, events, depth + 1)
    items = []
    while not isinstance(item := next(events), yaml.SequenceEndEvent):
        items.append(_value(path, item, events, depth + 1))
    return items


def dump_yaml(values: dict[str, Any]) -> str:
    flow = None if any(isinstance(value, list | dict) for value in values.values()) else False
    return yaml.safe_dump({"format": 1, **values}, sort_keys=False, allow_unicode=True, default_flow_style=flow)


def replace_yaml(path: Path, before: dict[str, Any], after: dict[str, Any]) -> str | None:
    """Write `after` to the file. If it was edited by hand, copy it first and return the copy's path.

    It counts as edited if its text is not what `before` would be written as.
    """
    text, copy = read_text(path, MAX_YAML_BYTES), None
    if text is not None and text != dump_yaml(before):
        copies = (path.with_name(f"{path.stem}-edited-{number}.yaml") for number in range(1, 10**6))
        copy = next(candidate for candidate in copies if not candidate.exists())
        write_text(copy, text)
    write_text(path, dump_yaml(after))
    return None if copy is None else str(copy)
