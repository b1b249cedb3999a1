"""The roles that decide who may use a command.

A session has one place; while a game is open, it also has that game's kind.
"""

from enum import Flag, auto

from ...game.sight import is_public_play
from ..notepad.notepad import Notepad


class Role(Flag):
    # Places
    COMPUTER = auto()  # a terminal or a pipe, with this computer's saved games
    OWN_PAGE = auto()  # a browser on one of those games
    PROGRAM = auto()  # the Python API
    SEAT = auto()  # a seat, on the host
    KEYBOARD = auto()  # the host's
    HOST_SCREEN = auto()  # the keyboard, with the public screen above it
    # Kinds of game
    SEATLESS = auto()  # at the host's keyboard: any but the table's present game, or none
    ALONE = auto()
    PRACTICE = auto()
    JOINED = auto()  # a terminal's copy of a seat
    AWAY = auto()  # a joined terminal whose host does not answer
    JOINED_BETWEEN_GAMES = auto()  # a joined terminal after a win, or before the first play


def kind_of(notepad: Notepad | None, place: Role) -> Role:
    """Return the roles that the open game, or having none, gives a session in that place."""
    seatless = Role.SEATLESS if place & Role.KEYBOARD else Role(0)
    if notepad is None or place & Role.SEAT:
        return seatless
    if (seat := notepad.seat) is None:
        return seatless | (Role.ALONE if notepad.mode.correctable else Role.PRACTICE)
    if seat.sits_out:
        return Role.JOINED | seatless
    if seat.away:
        return Role.JOINED | Role.AWAY
    between = notepad.knowledge.quick.winner is not None or not any(map(is_public_play, notepad.knowledge.entries))
    return Role.JOINED | Role.JOINED_BETWEEN_GAMES if between else Role.JOINED


OWN_GAME = Role.ALONE | Role.PRACTICE
KINDS_OF_GAME = OWN_GAME | Role.JOINED | Role.AWAY | Role.JOINED_BETWEEN_GAMES | Role.SEATLESS
LINKED = Role.SEAT | Role.JOINED
PLAYING = OWN_GAME | LINKED
AT_HOME = Role.COMPUTER | Role.OWN_PAGE
ANYONE = AT_HOME | Role.PROGRAM | Role.SEAT | Role.KEYBOARD
