"""Checks a box's settings as typed, and writes and reads the whole box as one line for a chat message."""

import re
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase, digits
from urllib.parse import unquote

from ..game.box import Box
from ..game.errors import Invalid
from .box_changes import BoxChange
from .colours import checked_colours, checked_label
from .commands import FreeForm
from .vocabulary import DUO_FACES, choose
from .words import number_in, without_invisibles

SHARE_FORMAT = 1

_INDEXES = ascii_lowercase + digits
_DUO_LETTERS = {"object": "o", "colour": "c", "range": "r", "any": "x"}
_SHARED = re.compile(r"(b1/([^/]*)/([a-z0-9]*)/([^/]*)/([0-7]{3})([ocrx]{3})/)([0-9]{2})")
_MOST_FIXED = 8  # tokens in a line that is offered; past that a shared box is shorter


class CutShort(Invalid):
    """A shared line that is damaged, or only its first part."""


def checked_objects(typed: Sequence[str]) -> tuple[str, ...]:
    """Return the five objects' names. One given as `-` or `?` is left unnamed."""
    if len(typed) != 5:
        raise Invalid("object-count", count=len(typed))
    return tuple("" if name in ("", "-", "?") else checked_label(name) for name in typed)


def checked_action_tiles(typed: Sequence[str]) -> tuple[int, ...]:
    counts = tuple(count for count in map(number_in, typed) if count is not None)
    if len(counts) != 3 or len(typed) != 3 or sum(counts) != 7:
        raise Invalid("action-mix")
    return counts


def checked_duo_tiles(typed: Sequence[str]) -> tuple[str, ...]:
    if len(typed) != 3:
        raise Invalid("duo-count")
    return tuple(choose(face, DUO_FACES) for face in typed)


def _escaped(names: Sequence[str]) -> str:
    """Join names with dots, percent-encoded down to the characters that every shell and chat leaves alone."""
    plain = _INDEXES.encode()
    return ".".join("".join(chr(b) if b in plain else f"%{b:02x}" for b in name.encode()) for name in names)


def _check_digits(body: str) -> str:
    """Return two check digits, modulo 97, which catches every wrong character and every swap of neighbours."""
    return f"{int.from_bytes(body.encode(), 'big') % 97:02}"


def share_code(box: Box) -> str:
    """Return the box as one line: `b1/palette/each token's colour/objects/tiles/check digits`."""
    palette = list(box.palette)
    tokens = "".join(_INDEXES[palette.index(colour)] for colour in box.colours or ())
    objects = _escaped(box.objects) if any(box.objects) else ""
    tiles = "".join(map(str, box.action_tiles)) + "".join(_DUO_LETTERS[face] for face in box.duo_tiles)
    body = f"b{SHARE_FORMAT}/{_escaped(palette)}/{tokens}/{objects}/{tiles}/"
    return body + _check_digits(body)


def box_from_code(typed: str) -> Box:
    """Return the box that `share_code` wrote. Raise `CutShort` if the line is damaged."""
    code = "".join(without_invisibles(typed).lower().split()).rstrip(".")
    if (version := re.match(r"b([0-9]{1,6})/", code)) and int(version[1]) > SHARE_FORMAT:
        raise Invalid("box-code-newer")
    match = _SHARED.fullmatch(code) if code.isascii() else None
    if match is None or _check_digits(match[1]) != match[7]:
        raise CutShort("box-code-check")
    palette = dict(zip(_INDEXES, map(unquote, match[2].split(".")), strict=False))
    faces = {letter: face for face, letter in _DUO_LETTERS.items()}
    return Box(
        colours=checked_colours([palette.get(index, "") for index in match[3]]) if match[3] else None,
        objects=checked_objects([unquote(name) for name in (match[4] or "....").split(".")]),
        action_tiles=checked_action_tiles(match[5]),
        duo_tiles=tuple(faces[letter] for letter in match[6]),
    )


def correction_to(wanted: Box, box: Box) -> FreeForm:
    """Return the line that makes the box as it is `wanted`."""
    colours = BoxChange.between(box, wanted).colours or {}
    if 0 < len(colours) <= _MOST_FIXED and replace(box, colours=wanted.colours) == wanted:
        return FreeForm("box", ("fix", *(word for token, name in colours.items() for word in (str(token), name))))
    return FreeForm("box", ("load", share_code(wanted)))
