"""The table of commands: who may use what. The first row that fits is taken."""

from collections.abc import Callable
from importlib import import_module

from ...game.errors import Invalid
from ...lines import flags
from ...lines.commands import FreeForm, Line, LookBack, New, SetUp, verb_of, whose_phone
from ...lines.flags import Syntax
from ...lines.vocabulary import BOX_VERBS, RULE_TOPICS, SETTINGS
from ..notepad.logs import Request
from ..views import HostPage, Reply, View
from . import at_home, box, changes, looks
from .roles import ANYONE, AT_HOME, LINKED, OWN_GAME, PLAYING, Role
from .session import CommandRow, Session

_Run = Callable[[Session, Request], Reply]


def _refusing(key: str) -> _Run:
    def run(session: Session, request: Request) -> Reply:
        raise Invalid(key, verb=verb_of(request.line))

    return run


def _giving(view: View | None) -> _Run:
    return lambda session, request: Reply(view)


def _later(module: str, name: str) -> _Run:
    """Return a command that imports its module only when it is run, since a single entry must not wait for that."""

    def run(session: Session, request: Request) -> Reply:
        command: _Run = getattr(import_module(f".{module}", __package__), name)
        return command(session, request)

    return run


def _for_table(name: str) -> _Run:
    return _later("for_table", name)


def _is_for_table(line: Line) -> bool:
    """Say whether a `setup` or `new` line has only options that a linked table can take."""
    if isinstance(line, SetUp):
        return not line.names and not line.players and not line.svg
    return isinstance(line, New) and not (line.me or line.box or line.own)


def _is_table_rematch(line: Line) -> bool:
    return _is_rematch(line) and _is_for_table(line)


def _is_numbered(line: Line) -> bool:
    return isinstance(line, LookBack)


def _has_no_words(line: Line) -> bool:
    return isinstance(line, FreeForm) and not line.words


def _is_rematch(line: Line) -> bool:
    return isinstance(line, New) and line.is_rematch


def _gives_up_seat(line: Line) -> bool:
    return whose_phone(line) == "other"


def _is_bare(line: Line) -> bool:
    return line == SetUp()


def _at_keyboard_or_seat(verb: str) -> list[CommandRow]:
    return [CommandRow(verb, Role.KEYBOARD, _for_table(verb)), CommandRow(verb, LINKED, _for_table(verb), changes=True)]


_ONLY_LINKED = ("reopen", "abandon", "agree", "decline", "admit", "vacate", "lay")

COMMANDS = [
    # Changing the open game
    CommandRow("entry", PLAYING, changes.record, changes=True),
    CommandRow("same", PLAYING, changes.record, changes=True),
    CommandRow("again", PLAYING, changes.record, changes=True),
    CommandRow("fix", PLAYING, changes.record, changes=True),
    CommandRow("insert", PLAYING, changes.record, changes=True),
    CommandRow("drop", PLAYING, changes.record, changes=True),
    CommandRow("undo", Role.SEAT, _for_table("undo"), changes=True),
    CommandRow("undo", PLAYING, changes.undo, changes=True),
    CommandRow("redo", Role.ALONE | LINKED, changes.record, changes=True, button=True),
    CommandRow("redo", Role.PRACTICE, changes.record, changes=True),
    CommandRow("repair", PLAYING, changes.record, changes=True),
    CommandRow("confirm", PLAYING, changes.record, changes=True),
    CommandRow("deal", PLAYING, changes.record, changes=True),
    CommandRow("untaken", PLAYING, changes.record, changes=True),
    CommandRow("pass", PLAYING, changes.pass_turn, changes=True),
    CommandRow("rename", Role.ALONE | LINKED, changes.reseat, changes=True),
    CommandRow("players", Role.ALONE | LINKED, changes.reseat, changes=True),
    CommandRow("erase", PLAYING, changes.erase, changes=True),
    # The level of help. A host who plays has a seat's say in it, and so cannot coach themselves
    CommandRow("level", PLAYING, changes.show_level, when=_has_no_words),
    CommandRow("level", OWN_GAME, changes.set_level, changes=True),
    CommandRow("level", LINKED, _for_table("set_level"), changes=True),
    CommandRow("level", Role.KEYBOARD, _for_table("set_level")),
    # Looking
    CommandRow("sheet", PLAYING, looks.sheet),
    CommandRow("view", PLAYING, looks.table_or_sheet),
    CommandRow("codes", PLAYING, looks.codes),
    CommandRow("log", PLAYING, looks.log),
    CommandRow("table", PLAYING, looks.table),
    CommandRow("tokens", PLAYING, looks.tokens),
    CommandRow("why", PLAYING, looks.why),
    CommandRow("reveal", PLAYING, looks.reveal),
    CommandRow("hint", OWN_GAME, looks.hint),
    CommandRow("review", LINKED, looks.earlier_review, when=_is_numbered),
    CommandRow("review", OWN_GAME, _refusing("not-linked"), when=_is_numbered),
    CommandRow("review", PLAYING, looks.review),
    CommandRow("help", ANYONE, looks.help_page),
    CommandRow("rules", ANYONE, looks.rules, syntax=Syntax("topic", choices=RULE_TOPICS)),
    # At a linked table
    CommandRow("hint", LINKED, _for_table("counted_hint"), changes=True),
    CommandRow("box", Role.AWAY, box.box_while_away),
    CommandRow("box", LINKED, _for_table("box"), changes=True),
    CommandRow("box", Role.KEYBOARD, _for_table("box")),
    CommandRow("quick", LINKED, _for_table("quick"), changes=True),
    CommandRow("read", LINKED, _for_table("read")),
    CommandRow("link", Role.JOINED, _later("joined", "link")),
    CommandRow("leave", Role.JOINED, _later("joined", "leave")),
    # A whole evening. A host who plays has the keyboard's say on games and seats, and a seat's on the grid
    CommandRow("new", Role.KEYBOARD, _for_table("next_game"), when=_is_for_table),
    CommandRow("new", LINKED, _for_table("next_game"), when=_is_table_rematch, changes=True),
    CommandRow("new", Role.SEAT | Role.BETWEEN, _for_table("next_game"), when=_is_for_table, changes=True),
    CommandRow("new", LINKED, _refusing("not-at-a-seat"), when=_is_rematch),
    *_at_keyboard_or_seat("reopen"),
    *_at_keyboard_or_seat("abandon"),
    *_at_keyboard_or_seat("agree"),
    *_at_keyboard_or_seat("decline"),
    CommandRow("admit", Role.JOINED, _later("joined", "vacate"), when=_gives_up_seat),
    *_at_keyboard_or_seat("admit"),
    CommandRow("free", Role.KEYBOARD, _for_table("free")),
    CommandRow("close", Role.KEYBOARD, _for_table("close")),
    CommandRow("vacate", Role.SEAT, _for_table("vacate"), changes=True),
    CommandRow("vacate", Role.JOINED, _later("joined", "vacate")),
    CommandRow("setup", Role.HOST_SCREEN, _giving(HostPage("setup")), when=_is_bare),
    CommandRow("setup", LINKED, _for_table("set_up"), when=_is_for_table, changes=True),
    CommandRow("setup", Role.KEYBOARD, _for_table("set_up"), when=_is_for_table),
    CommandRow("lay", LINKED, _for_table("lay"), changes=True),
    CommandRow("lay", Role.KEYBOARD, _for_table("lay")),
    CommandRow("undo", Role.KEYBOARD, _for_table("take_back_tile")),
    # What is saved on this computer
    CommandRow("new", Role.COMPUTER, at_home.new, syntax=flags.NEW),
    CommandRow("new", Role.OWN_PAGE, at_home.new, when=_is_rematch, button=True),
    CommandRow("new", Role.OWN_PAGE, at_home.new),
    CommandRow("begin", Role.COMPUTER, at_home.new, syntax=flags.BEGIN),
    CommandRow("practice", AT_HOME, at_home.practice, syntax=flags.PRACTICE),
    CommandRow("unfinished", AT_HOME, at_home.unfinished),
    CommandRow("tutorial", AT_HOME, at_home.tutorial, syntax=Syntax(flags=(flags.PAGE,))),
    CommandRow("resume", Role.COMPUTER, at_home.resume, syntax=Syntax("game")),
    CommandRow("games", Role.COMPUTER, at_home.list_or_delete, syntax=Syntax("game")),
    CommandRow("stats", AT_HOME, at_home.stats, syntax=Syntax()),
    CommandRow("stats", Role.SEAT | Role.KEYBOARD, _for_table("stats")),
    CommandRow("setup", Role.COMPUTER, at_home.set_up, syntax=flags.SETUP),
    CommandRow("box", AT_HOME, box.box, syntax=Syntax("box-words", choices=BOX_VERBS)),
    CommandRow("settings", Role.COMPUTER, at_home.settings, syntax=Syntax("setting", choices=SETTINGS)),
    # To and from another device
    CommandRow("save", AT_HOME | Role.SEAT, _later("passing_on", "save"), button=True),
    CommandRow("backup", AT_HOME, _later("passing_on", "backup")),
    CommandRow("invite", Role.ALONE, _later("passing_on", "invite")),
    CommandRow("accept", AT_HOME, _later("passing_on", "accept")),
    # The screen
    CommandRow("show", Role.COMPUTER, looks.show),
    CommandRow("show", Role.SEAT | Role.OWN_PAGE, looks.show_once),
    CommandRow("hide", AT_HOME | Role.SEAT, _giving(None)),
    CommandRow("quit", AT_HOME | Role.SEAT | Role.HOST_SCREEN, _giving(None)),
    CommandRow("link", Role.HOST_SCREEN, _giving(HostPage("link"))),
    CommandRow("table", Role.HOST_SCREEN, _giving(HostPage("table"))),
    # Where there is more to say than "not here"
    CommandRow("rename", Role.PRACTICE, _refusing("practice-keeps-players")),
    CommandRow("players", Role.PRACTICE, _refusing("practice-keeps-players")),
    CommandRow("quick", OWN_GAME, _refusing("not-linked")),
    CommandRow("leave", OWN_GAME, _refusing("not-linked")),
    CommandRow("link", OWN_GAME, _refusing("not-linked")),
    CommandRow("read", OWN_GAME, _refusing("not-linked")),
    *(CommandRow(verb, AT_HOME, _refusing("not-linked")) for verb in _ONLY_LINKED),
    CommandRow("free", ANYONE, _refusing("host-only")),
    CommandRow("close", ANYONE, _refusing("host-only")),
    CommandRow("host", Role.COMPUTER, _refusing("only-a-command"), syntax=flags.HOST),
    CommandRow("site", Role.COMPUTER, _refusing("only-a-command"), syntax=Syntax("folder")),
    CommandRow("join", Role.COMPUTER, _refusing("only-a-command"), syntax=Syntax("link", (flags.ME,))),
]
