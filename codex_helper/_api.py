"""The public Python API. It imports the rest only when used, since every command loads this module."""

from collections.abc import Iterable, Sequence
from typing import Any


class Refused(ValueError):
    """A line or an argument was refused, and nothing changed. The message says why."""


class Notes:
    """One player's notes on one game, kept in memory."""

    def __init__(self, players: Sequence[str], *, me: str | None = None, colours: Sequence[str] | None = None) -> None:
        from .app.session.places import in_program
        from .game.box import Box
        from .game.errors import Refusal
        from .game.seating import Game
        from .lines.colours import checked_colours
        from .lines.names import checked_names, find_player
        from .wording.wording import Wording

        try:
            names = checked_names(_texts(players, "players"))
            box = Box(None if colours is None else checked_colours(_texts(colours, "colours")))
            game = Game(names, 0 if me is None else find_player(_text(me, "me"), names), box)
        except Refusal as refusal:
            raise Refused(Wording().refusal(refusal)) from None
        self._session = in_program(game)

    def enter(self, line: str) -> dict[str, Any]:
        """Carry out a line about this game, and return what `--json` would print. Raise `Refused` if it is refused."""
        from .app.views.masking import Mask
        from .game.errors import Refusal
        from .lines.words import check_one_line
        from .wording.replies import as_json
        from .wording.wording import Wording

        notepad, mask = self._session.notepad, Mask()
        try:
            check_one_line(_text(line, "line"))
            reply = self._session.request(line, mask)
        except Refusal as refusal:
            raise Refused(Wording().about(notepad.status(mask)).refusal(refusal)) from None
        status = notepad.status(mask)
        return as_json(reply, status, Wording().about(status))

    @property
    def codes(self) -> list[tuple[int, ...]]:
        """The possible codes, sorted."""
        return list(self._session.notepad.findings.shown.codes)


def _text(value: object, name: str) -> str:
    from .game.errors import Invalid

    if not isinstance(value, str):
        raise Invalid("must-be-text", name=name)
    return value


def _texts(values: object, name: str) -> list[str]:
    from .game.errors import Invalid

    if isinstance(values, str) or not isinstance(values, Iterable):
        raise Invalid("must-be-texts", name=name)
    return [_text(value, name) for value in values]
