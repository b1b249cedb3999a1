"""The public Python API. It imports the rest only when used, since every command loads this module."""

from collections.abc import Sequence
from typing import Any


class Refused(ValueError):
    """A line or an argument was refused, and nothing changed. The message says why."""


class Notes:
    """One player's notes on one game, kept in memory."""

    def __init__(self, players: Sequence[str], *, me: str | None = None, colours: Sequence[str] | None = None) -> None:
        from .app.notepad import Notepad
        from .game.box import Box
        from .game.errors import Refusal
        from .game.players import Game
        from .lines.colours import checked_colours
        from .lines.names import checked_names, find_player
        from .store.games import Header, Record
        from .ui.voice import Voice

        try:
            names = checked_names(players)
            box = Box(None if colours is None else checked_colours(colours))
            game = Game(names, 0 if me is None else find_player(me, names), box)
        except Refusal as refusal:
            raise Refused(Voice().refusal(refusal)) from None
        self._notepad = Notepad(Record(Header(game)))
        self._voice = Voice("en", names)

    def enter(self, line: str) -> dict[str, Any]:
        """Carries out a line about this game, and returns what `--json` would print."""
        from .app.looks import LOOKS
        from .app.reply import Reply
        from .game.errors import Invalid, Refusal
        from .lines.context import Command

        notepad, voice = self._notepad, self._voice
        try:
            read = notepad.read(line, voice)
            if read is None:
                reply = Reply()
            elif not isinstance(read, Command):
                reply = notepad.change(line, read, voice)
            elif read.verb in LOOKS:
                reply = LOOKS[read.verb](notepad, voice, *read.arguments)
            else:
                raise Invalid("not-an-entry")
        except Refusal as refusal:
            raise Refused(voice.refusal(refusal)) from None
        return reply.as_json(notepad.status())

    @property
    def codes(self) -> list[tuple[int, ...]]:
        """The possible codes, sorted."""
        return list(self._notepad.position.possible)
