"""The table of commands: who may use what. The first row that fits is taken."""

from collections.abc import Callable

from ...game.errors import Invalid
from ...lines.commands import Line, New, NewPractice, SetUp, verb_of
from ..notepad.logs import Request
from ..views import HostPage, Reply, View
from . import at_home, at_table, changes, looks
from .roles import ANYONE, AT_HOME, LINKED, OWN_GAME, PLAYING, Role
from .session import Command, Session

_Run = Callable[[Session, Request], Reply]


def _refusing(key: str) -> _Run:
    def run(session: Session, request: Request) -> Reply:
        raise Invalid(key, verb=verb_of(request.line))

    return run


def _giving(view: View | None) -> _Run:
    return lambda session, request: Reply(view)


def _is_rematch(line: Line) -> bool:
    return isinstance(line, New) and line.is_rematch


def _is_bare(line: Line) -> bool:
    return line in (NewPractice(), SetUp())


COMMANDS = [
    # Changing the open game
    Command("entry", PLAYING, changes.record, changes=True),
    Command("same", PLAYING, changes.record, changes=True),
    Command("again", PLAYING, changes.record, changes=True),
    Command("fix", PLAYING, changes.record, changes=True),
    Command("insert", PLAYING, changes.record, changes=True),
    Command("drop", PLAYING, changes.record, changes=True),
    Command("undo", PLAYING, changes.undo, changes=True),
    Command("redo", Role.ALONE | LINKED, changes.record, changes=True, button=True),
    Command("redo", Role.PRACTICE, changes.record, changes=True),
    Command("repair", PLAYING, changes.record, changes=True),
    Command("confirm", PLAYING, changes.record, changes=True),
    Command("untaken", PLAYING, changes.record, changes=True),
    Command("pass", PLAYING, changes.pass_turn, changes=True),
    Command("rename", Role.ALONE | LINKED, changes.reseat, changes=True),
    Command("players", Role.ALONE | LINKED, changes.reseat, changes=True),
    # Looking
    Command("sheet", PLAYING, looks.sheet),
    Command("view", PLAYING, looks.table_or_sheet),
    Command("codes", PLAYING, looks.codes),
    Command("log", PLAYING, looks.log),
    Command("table", PLAYING, looks.table),
    Command("tokens", PLAYING, looks.tokens),
    Command("why", PLAYING, looks.why),
    Command("reveal", PLAYING, looks.reveal),
    Command("hint", OWN_GAME, looks.hint),
    Command("review", PLAYING, looks.review),
    Command("help", ANYONE, looks.help_page),
    Command("rules", ANYONE, looks.rules),
    # At a linked table
    Command("hint", LINKED, at_table.counted_hint, changes=True),
    Command("box", LINKED, at_table.box, changes=True),
    Command("quick", LINKED, at_table.quick, changes=True),
    Command("new", LINKED, at_table.rematch, when=_is_rematch, changes=True),
    Command("link", Role.JOINED, at_table.link),
    Command("leave", Role.JOINED, at_table.leave),
    Command("free", Role.KEYBOARD, at_table.free),
    Command("close", Role.KEYBOARD, at_table.close),
    # What is saved on this computer
    Command("new", Role.COMPUTER, at_home.new),
    Command("new", Role.OWN_PAGE, at_home.new, when=_is_rematch, button=True),
    Command("begin", Role.COMPUTER, at_home.new),
    Command("practice", Role.COMPUTER, at_home.practice),
    Command("practice", Role.OWN_PAGE, at_home.practice, when=_is_bare),
    Command("tutorial", Role.COMPUTER, at_home.tutorial),
    Command("resume", Role.COMPUTER, at_home.resume),
    Command("games", Role.COMPUTER, at_home.list_or_delete),
    Command("stats", Role.COMPUTER | Role.KEYBOARD, at_home.stats),
    Command("setup", Role.COMPUTER, at_home.set_up),
    Command("box", AT_HOME, at_home.box),
    Command("settings", Role.COMPUTER, at_home.settings),
    # The screen
    Command("show", Role.COMPUTER, looks.show),
    Command("show", Role.SEAT | Role.OWN_PAGE, looks.show_once),
    Command("hide", AT_HOME | Role.SEAT, _giving(None)),
    Command("quit", AT_HOME | Role.SEAT | Role.HOST_SCREEN, _giving(None)),
    Command("link", Role.HOST_SCREEN, _giving(HostPage("link"))),
    Command("table", Role.HOST_SCREEN, _giving(HostPage("table"))),
    Command("setup", Role.HOST_SCREEN, _giving(HostPage("setup")), when=_is_bare),
    # Where there is more to say than "not here"
    Command("rename", Role.PRACTICE, _refusing("practice-keeps-players")),
    Command("players", Role.PRACTICE, _refusing("practice-keeps-players")),
    Command("quick", OWN_GAME, _refusing("not-linked")),
    Command("leave", OWN_GAME, _refusing("not-linked")),
    Command("link", OWN_GAME | Role.COMPUTER, _refusing("not-linked")),
    Command("free", ANYONE, _refusing("host-only")),
    Command("close", ANYONE, _refusing("host-only")),
    Command("host", Role.COMPUTER, _refusing("only-a-command")),
    Command("join", Role.COMPUTER, _refusing("only-a-command")),
]
