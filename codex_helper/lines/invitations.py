"""What one phone passes to the others: the players, the grid and the box. It holds no code and no hand."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote

from ..game.box import Box
from ..game.errors import Invalid, Refusal
from ..game.grid import Grid
from ..game.gridcode import grid_code, grid_for
from .boxes import box_from_code, share_code
from .names import checked_names
from .words import without_invisibles

FORMAT = 1
MAX_LENGTH = 8000  # five names and thirty colours, each as long as allowed and percent-encoded
# The box ends in two check digits. What follows them is a messenger's, such as `)` or `&fbclid=x`.
_PARTS = re.compile(r"t([0-9]{1,6})/([^/]*)/([^/]*)/((?:[^/]*/){5}[0-9]{2}(?![0-9a-z])|.*).*", re.IGNORECASE)
_ENCODED_AGAIN = re.compile(r"t[0-9]+%2f|%25[0-9a-f]{2}", re.IGNORECASE)


class Invitation(NamedTuple):
    players: tuple[str, ...]
    grid: Grid | None
    box: Box


def spell_invitation(invitation: Invitation) -> str:
    """Return an invitation as the text that follows a link's `#`.

    The box comes last, so that its check digits reveal a link that was cut short.
    """
    names = ".".join(quote(name, safe="").replace(".", "%2E") for name in invitation.players)
    return f"t{FORMAT}/{names}/{grid_code(invitation.grid) if invitation.grid else '-'}/{share_code(invitation.box)}"


def _fragment(typed: str) -> str:
    text = without_invisibles(typed)
    if _ENCODED_AGAIN.search(text) or "%23t" in text:
        text = unquote(text)
    return text.rpartition("#")[2].strip().strip("(<>\"'")


def is_invitation(typed: str) -> bool:
    return re.match(r"t[0-9]+/", _fragment(typed), re.IGNORECASE) is not None


def read_invitation(typed: str) -> Invitation:
    """Read an invitation from a whole link, or from what follows its `#`."""
    found = _PARTS.fullmatch("".join(_fragment(typed).splitlines())) if len(typed) <= MAX_LENGTH else None
    if found is None:
        raise Invalid("invitation-damaged")
    if int(found[1]) > FORMAT:
        raise Invalid("invitation-newer")
    try:
        players = checked_names([unquote(name) for name in found[2].split(".")])
        grid = None if found[3] == "-" else grid_for(len(players), found[3])
        return Invitation(players, grid, box_from_code(found[4]))
    except Refusal:
        raise Invalid("invitation-damaged") from None
