"""The user's box, as box.yaml."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..app.formats.fields import texts
from ..game.box import Box
from ..game.errors import Invalid, Refusal, damaged
from ..game.questions import RANGES
from ..lines.boxes import checked_action_tiles, checked_duo_tiles, checked_objects
from ..lines.colours import checked_colours, checked_label
from ..lines.words import split_arguments
from .files import locked
from .yamlfile import read_yaml, replace_yaml

_ROWS = [f"{min(row)}-{max(row)}" for row in RANGES]
_ACTIONS = ("reactivate", "extra_turn", "swap")


def _listed(value: Any) -> list[str]:
    return split_arguments(value) if isinstance(value, str) else texts(["" if x is None else x for x in value])


def _colours(path: Path, rows: Any) -> tuple[str, ...]:
    if not isinstance(rows, dict):
        return checked_colours(_listed(rows))
    colours = []
    for row in _ROWS:
        if row.replace("-", "_") not in rows:
            raise Invalid("field-missing", field=row)
        line, names = rows[row.replace("-", "_")]
        try:
            colours += [checked_label(name) for name in _listed(names)]
            if len(_listed(names)) != 5:
                raise TypeError
        except (TypeError, Refusal) as why:
            raise damaged(path, line, why if isinstance(why, Refusal) else Invalid("row-of-five", row=row)) from None
    if len(rows) != len(_ROWS):
        raise ValueError
    return checked_colours(colours)


def _action_tiles(mix: Any) -> tuple[int, ...]:
    if len(mix) != len(_ACTIONS):
        raise Invalid("action-mix")
    return checked_action_tiles(texts([mix[tile][1] for tile in _ACTIONS]))


def load_box(path: Path) -> Box:
    default = Box()
    fields = read_yaml(path, ("colours", "objects", "action_tiles", "duo_tiles"))
    if fields is None:
        return default
    return Box(
        colours=fields.optional("colours", lambda rows: _colours(path, rows), default.colours),
        objects=fields.optional("objects", lambda names: checked_objects(_listed(names)), default.objects),
        action_tiles=fields.optional("action_tiles", _action_tiles, default.action_tiles),
        duo_tiles=fields.optional("duo_tiles", lambda faces: checked_duo_tiles(_listed(faces)), default.duo_tiles),
    )


def _as_fields(box: Box) -> dict[str, Any]:
    colours = box.colours
    return {
        "colours": {row: list(colours[5 * i : 5 * i + 5]) for i, row in enumerate(_ROWS)} if colours else None,
        "objects": list(box.objects),
        "action_tiles": dict(zip(_ACTIONS, box.action_tiles, strict=True)),
        "duo_tiles": list(box.duo_tiles),
    }


def change_box(path: Path, change: Callable[[Box], Box]) -> tuple[Box, str | None]:
    """Apply a change to box.yaml. Return the new box, and where a hand-edited file was copied to.

    A damaged file is refused and left alone.
    """
    with locked(path.parent):
        before = load_box(path)
        after = change(before)
        return after, None if after == before else replace_yaml(path, _as_fields(before), _as_fields(after))
