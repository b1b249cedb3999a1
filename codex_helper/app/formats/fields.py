"""The named fields at the top of a file, each remembering its line so that a complaint can point at it."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from ...game.errors import Invalid, Refusal, StoreError, damaged
from ...lines.words import check_length, closest, number_in

T = TypeVar("T")

_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?')
_MOST_BRACKETS = 200  # far more than any file of ours has outside its strings


def read_json(text: str) -> Any:
    """Parse JSON, or raise ValueError. Deep nesting is refused first, since in a browser it kills Python."""
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        bare = _STRING.sub("", text)
        if bare.count("[") + bare.count("{") > _MOST_BRACKETS:
            raise ValueError("nested too deeply")
    return json.loads(text)


class Fields:
    """A file's fields, each with its line number. A format above `newest` or an unknown key is refused."""

    def __init__(self, path: str, found: dict[str, tuple[int, Any]], known: Collection[str], newest: int = 1) -> None:
        self.path = path
        self._found = found
        self.version = version = self.get("format", _version)
        if version > newest:
            raise StoreError("file-newer", path=path, version=version, known=newest)
        for key, (line, _) in found.items():
            if key != "format" and key not in known:
                raise damaged(path, line, Invalid("word-unknown", word=key, options=known, guess=closest(key, known)))

    def get(self, key: str, read: Callable[[Any], T]) -> T:
        """Return what `read` makes of a required field. If that fails, report the file as damaged at its line."""
        if key not in self._found:
            raise damaged(self.path, 1, Invalid("field-missing", field=key))
        line, value = self._found[key]
        try:
            return read(value)
        except StoreError:
            raise
        except Refusal as why:
            raise damaged(self.path, line, why) from None
        except (TypeError, ValueError, LookupError, AttributeError):
            raise damaged(self.path, line, Invalid("field-wrong", field=key)) from None

    def optional(self, key: str, read: Callable[[Any], T], default: T) -> T:
        return default if self._found.get(key, (0, None))[1] is None else self.get(key, read)


def _version(value: Any) -> int:
    if not (version := number_in(str(value).strip())):
        raise ValueError
    return version


def texts(value: Any) -> list[str]:
    """Return the value if it is a list of strings, or raise TypeError."""
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise TypeError
    return value


def write_fields(values: Mapping[str, Any], version: int = 1) -> str:
    """Return one `key: JSON` line for each field, after the format's.

    That is YAML too, but reads without the cost of importing a YAML parser.
    """
    fields = {"format": version, **values}
    return "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items())


def read_fields(path: str, lines: list[str], known: Collection[str], newest: int = 1) -> Fields:
    found: dict[str, tuple[int, Any]] = {}
    for number, line in enumerate(lines, 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        key, _, value = (part.strip() for part in line.partition(":"))
        try:
            check_length(line)
            if key in found:
                raise Invalid("field-twice", field=key)
            found[key] = (number, read_json(value))
        except Refusal as why:
            raise damaged(path, number, why) from None
        except ValueError:
            raise damaged(path, number, Invalid("field-wrong", field=key[:40])) from None
        if key == "format":  # a newer format may lay out the rest in any way
            Fields(path, {key: found[key]}, (), newest)
    return Fields(path, found, known, newest)
