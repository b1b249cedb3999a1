"""The functions that make a session for each place: a computer, a page, a program, a seat or the host's keyboard."""

from typing import TYPE_CHECKING

from ...game.seating import Game
from ..formats.game_file import Header, Record
from ..notepad.logs import GameLog
from ..notepad.notepad import Notepad
from ..notepad.own_log import OwnLog
from ..views import Settings
from .command_table import TABLES
from .roles import Role
from .session import Platform, Session

if TYPE_CHECKING:
    from ..linked.table import LinkedTable


def at_computer(platform: Platform, settings: Settings, language: str, on_screen: bool) -> Session:
    session = Session(TABLES, Role.COMPUTER, platform)
    session.settings, session.language, session.on_screen = settings, language, on_screen
    return session


def on_own_page(computer: Session) -> Session:
    """Make the session of a page that this computer serves.

    It begins at the game that is open at the computer, or else at the home screen.
    """
    session = Session(TABLES, Role.OWN_PAGE, computer.platform, computer.opened)
    session.settings = computer.settings
    return session


def on_phone(platform: Platform) -> Session:
    """Make the session of the static site, which runs in the browser."""
    return Session(TABLES, Role.OWN_PAGE, platform)


def in_program(game: Game) -> Session:
    """Make the session of the Python API, with its game in memory."""
    return Session(TABLES, Role.PROGRAM, notepad=Notepad(OwnLog(Record(Header(game)))))


def at_seat(log: GameLog) -> Session:
    return Session(TABLES, Role.SEAT, notepad=Notepad(log))


def at_keyboard(computer: Session, table: "LinkedTable", with_screen: bool) -> Session:
    """Make the session of a host who does not play."""
    session = Session(TABLES, Role.KEYBOARD | Role.HOST_SCREEN if with_screen else Role.KEYBOARD, computer.platform)
    session.hosted, session.language, session.on_screen = table, computer.language, computer.on_screen
    return session


def also_hosting(computer: Session, table: "LinkedTable") -> None:
    """Give the session of a host who plays the keyboard's commands too."""
    computer.place |= Role.KEYBOARD
    computer.hosted = table
