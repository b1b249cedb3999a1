"""The table of commands: who may use what. The first row that fits is taken."""

from collections.abc import Callable
from importlib import import_module

from ...game.errors import Invalid
from ...lines import flags
from ...lines.commands import Line, LookBack, New, SetUp, Worded, verb_of, whose_phone
from ...lines.flags import Syntax
from ...lines.vocabulary import BOX_VERBS, RULE_TOPICS, SETTINGS
from ..notepad.logs import Request
from ..views import HostPage, Reply, View
from . import at_home, at_table, box, changes, looks
from .roles import ANYONE, AT_HOME, LINKED, OWN_GAME, PLAYING, Role
from .session import Row, Session

_Run = Callable[[Session, Request], Reply]


def _refusing(key: str) -> _Run:
    def run(session: Session, request: Request) -> Reply:
        raise Invalid(key, verb=verb_of(request.line))

    return run


def _giving(view: View | None) -> _Run:
    return lambda session, request: Reply(view)


def _later(module: str, name: str) -> _Run:
    """That module is imported only when it is needed, since a single entry must not wait for it."""

    def run(session: Session, request: Request) -> Reply:
        command: _Run = getattr(import_module(f".{module}", __package__), name)
        return command(session, request)

    return run


def _evening(name: str) -> _Run:
    return _later("evening", name)


def _is_for_table(line: Line) -> bool:
    if isinstance(line, SetUp):
        return not line.names and not line.players and not line.svg
    return isinstance(line, New) and not (line.me or line.box or line.own)


def _is_table_rematch(line: Line) -> bool:
    return _is_rematch(line) and _is_for_table(line)


def _is_numbered(line: Line) -> bool:
    return isinstance(line, LookBack)


def _has_no_words(line: Line) -> bool:
    return isinstance(line, Worded) and not line.words


def _is_rematch(line: Line) -> bool:
    return isinstance(line, New) and line.is_rematch


def _gives_up_seat(line: Line) -> bool:
    return whose_phone(line) == "other"


def _is_bare(line: Line) -> bool:
    return line == SetUp()


def _at_keyboard_or_seat(verb: str) -> list[Row]:
    return [Row(verb, Role.KEYBOARD, _evening(verb)), Row(verb, LINKED, _evening(verb), changes=True)]


_ONLY_LINKED = ("reopen", "abandon", "agree", "decline", "admit", "vacate", "lay")

COMMANDS = [
    # Changing the open game
    Row("entry", PLAYING, changes.record, changes=True),
    Row("same", PLAYING, changes.record, changes=True),
    Row("again", PLAYING, changes.record, changes=True),
    Row("fix", PLAYING, changes.record, changes=True),
    Row("insert", PLAYING, changes.record, changes=True),
    Row("drop", PLAYING, changes.record, changes=True),
    Row("undo", Role.SEAT, _evening("undo"), changes=True),
    Row("undo", PLAYING, changes.undo, changes=True),
    Row("redo", Role.ALONE | LINKED, changes.record, changes=True, button=True),
    Row("redo", Role.PRACTICE, changes.record, changes=True),
    Row("repair", PLAYING, changes.record, changes=True),
    Row("confirm", PLAYING, changes.record, changes=True),
    Row("deal", PLAYING, changes.record, changes=True),
    Row("untaken", PLAYING, changes.record, changes=True),
    Row("pass", PLAYING, changes.pass_turn, changes=True),
    Row("rename", Role.ALONE | LINKED, changes.reseat, changes=True),
    Row("players", Role.ALONE | LINKED, changes.reseat, changes=True),
    Row("erase", PLAYING, changes.erase, changes=True),
    # The level of help. A host who plays has a seat's say in it, and so cannot coach themselves
    Row("level", PLAYING, changes.show_level, when=_has_no_words),
    Row("level", OWN_GAME, changes.set_level, changes=True),
    Row("level", LINKED, _evening("set_level"), changes=True),
    Row("level", Role.KEYBOARD, _evening("set_level")),
    # Looking
    Row("sheet", PLAYING, looks.sheet),
    Row("view", PLAYING, looks.table_or_sheet),
    Row("codes", PLAYING, looks.codes),
    Row("log", PLAYING, looks.log),
    Row("table", PLAYING, looks.table),
    Row("tokens", PLAYING, looks.tokens),
    Row("why", PLAYING, looks.why),
    Row("reveal", PLAYING, looks.reveal),
    Row("hint", OWN_GAME, looks.hint),
    Row("review", LINKED, looks.earlier_review, when=_is_numbered),
    Row("review", OWN_GAME, _refusing("not-linked"), when=_is_numbered),
    Row("review", PLAYING, looks.review),
    Row("help", ANYONE, looks.help_page),
    Row("rules", ANYONE, looks.rules, syntax=Syntax("topic", choices=RULE_TOPICS)),
    # At a linked table
    Row("hint", LINKED, at_table.counted_hint, changes=True),
    Row("box", Role.AWAY, box.box_while_away),
    Row("box", LINKED, _evening("box"), changes=True),
    Row("box", Role.KEYBOARD, _evening("box")),
    Row("quick", LINKED, at_table.quick, changes=True),
    Row("read", LINKED, at_table.read),
    Row("link", Role.JOINED, at_table.link),
    Row("leave", Role.JOINED, at_table.leave),
    # A whole evening. A host who plays has the keyboard's say on games and seats, and a seat's on the grid
    Row("new", Role.KEYBOARD, _evening("next_game"), when=_is_for_table),
    Row("new", LINKED, _evening("next_game"), when=_is_table_rematch, changes=True),
    Row("new", Role.SEAT | Role.BETWEEN, _evening("next_game"), when=_is_for_table, changes=True),
    Row("new", LINKED, _refusing("not-at-a-seat"), when=_is_rematch),
    *_at_keyboard_or_seat("reopen"),
    *_at_keyboard_or_seat("abandon"),
    *_at_keyboard_or_seat("agree"),
    *_at_keyboard_or_seat("decline"),
    Row("admit", Role.JOINED, _evening("vacate_terminal"), when=_gives_up_seat),
    *_at_keyboard_or_seat("admit"),
    Row("free", Role.KEYBOARD, _evening("free")),
    Row("close", Role.KEYBOARD, _evening("close")),
    Row("vacate", Role.SEAT, _evening("vacate"), changes=True),
    Row("vacate", Role.JOINED, _evening("vacate_terminal")),
    Row("setup", Role.HOST_SCREEN, _giving(HostPage("setup")), when=_is_bare),
    Row("setup", LINKED, _evening("set_up"), when=_is_for_table, changes=True),
    Row("setup", Role.KEYBOARD, _evening("set_up"), when=_is_for_table),
    Row("lay", LINKED, _evening("lay"), changes=True),
    Row("lay", Role.KEYBOARD, _evening("lay")),
    Row("undo", Role.KEYBOARD, _evening("take_back_tile")),
    # What is saved on this computer
    Row("new", Role.COMPUTER, at_home.new, syntax=flags.NEW),
    Row("new", Role.OWN_PAGE, at_home.new, when=_is_rematch, button=True),
    Row("new", Role.OWN_PAGE, at_home.new),
    Row("begin", Role.COMPUTER, at_home.new, syntax=flags.BEGIN),
    Row("practice", AT_HOME, at_home.practice, syntax=flags.PRACTICE),
    Row("unfinished", AT_HOME, at_home.unfinished),
    Row("tutorial", AT_HOME, at_home.tutorial, syntax=Syntax(flags=(flags.PAGE,))),
    Row("resume", Role.COMPUTER, at_home.resume, syntax=Syntax("game")),
    Row("games", Role.COMPUTER, at_home.list_or_delete, syntax=Syntax("game")),
    Row("stats", AT_HOME, at_home.stats, syntax=Syntax()),
    Row("stats", Role.SEAT | Role.KEYBOARD, _evening("stats")),
    Row("setup", Role.COMPUTER, at_home.set_up, syntax=flags.SETUP),
    Row("box", AT_HOME, box.box, syntax=Syntax("box-words", choices=BOX_VERBS)),
    Row("settings", Role.COMPUTER, at_home.settings, syntax=Syntax("setting", choices=SETTINGS)),
    # To and from another device
    Row("save", AT_HOME | Role.SEAT, _later("passing_on", "save"), button=True),
    Row("backup", AT_HOME, _later("passing_on", "backup")),
    Row("invite", Role.ALONE, _later("passing_on", "invite")),
    Row("accept", AT_HOME, _later("passing_on", "accept")),
    # The screen
    Row("show", Role.COMPUTER, looks.show),
    Row("show", Role.SEAT | Role.OWN_PAGE, looks.show_once),
    Row("hide", AT_HOME | Role.SEAT, _giving(None)),
    Row("quit", AT_HOME | Role.SEAT | Role.HOST_SCREEN, _giving(None)),
    Row("link", Role.HOST_SCREEN, _giving(HostPage("link"))),
    Row("table", Role.HOST_SCREEN, _giving(HostPage("table"))),
    # Where there is more to say than "not here"
    Row("rename", Role.PRACTICE, _refusing("practice-keeps-players")),
    Row("players", Role.PRACTICE, _refusing("practice-keeps-players")),
    Row("quick", OWN_GAME, _refusing("not-linked")),
    Row("leave", OWN_GAME, _refusing("not-linked")),
    Row("link", OWN_GAME, _refusing("not-linked")),
    Row("read", OWN_GAME, _refusing("not-linked")),
    *(Row(verb, AT_HOME, _refusing("not-linked")) for verb in _ONLY_LINKED),
    Row("free", ANYONE, _refusing("host-only")),
    Row("close", ANYONE, _refusing("host-only")),
    Row("host", Role.COMPUTER, _refusing("only-a-command"), syntax=flags.HOST),
    Row("site", Role.COMPUTER, _refusing("only-a-command"), syntax=Syntax("folder")),
    Row("join", Role.COMPUTER, _refusing("only-a-command"), syntax=Syntax("link", (flags.ME,))),
]
