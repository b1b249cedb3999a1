"""Who is asking. A session has one place; while a game is open, it also has that game's kind."""

from enum import Flag, auto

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
    ALONE = auto()
    PRACTICE = auto()
    JOINED = auto()  # a terminal's copy of a seat
    AWAY = auto()  # the same, while its host does not answer


def kind_of(notepad: Notepad) -> Role:
    if notepad.log.linked:
        return Role.JOINED | Role.AWAY if notepad.seat and notepad.seat.away else Role.JOINED
    return Role.ALONE if notepad.mode.correctable else Role.PRACTICE


OWN_GAME = Role.ALONE | Role.PRACTICE
KINDS_OF_GAME = OWN_GAME | Role.JOINED | Role.AWAY
LINKED = Role.SEAT | Role.JOINED
PLAYING = OWN_GAME | LINKED
AT_HOME = Role.COMPUTER | Role.OWN_PAGE
ANYONE = AT_HOME | Role.PROGRAM | Role.SEAT | Role.KEYBOARD
