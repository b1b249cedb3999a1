"""The commands: one table of verbs for each place and kind of game.

A session tries the tables that its roles give it, from the top, and takes the first command that fits the line. So the
most particular tables come first. A table with several roles is for whoever has any one of them.
"""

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
from .session import Command, Session, Tables

_Run = Callable[[Session, Request], Reply]


def _refusing(key: str, syntax: Syntax | None = None) -> Command:
    def run(session: Session, request: Request) -> Reply:
        raise Invalid(key, verb=verb_of(request.line))

    return Command(run, syntax=syntax)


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
    return isinstance(line, New | SetUp) and line.fits_a_table


def _is_numbered(line: Line) -> bool:
    return isinstance(line, LookBack)


def _has_words(line: Line) -> bool:
    return isinstance(line, FreeForm) and bool(line.words)


def _is_table_rematch(line: Line) -> bool:
    return isinstance(line, New) and line.is_rematch and line.fits_a_table


def _is_rematch_of_my_own(line: Line) -> bool:
    return isinstance(line, New) and line.is_rematch and not line.fits_a_table


def _gives_up_seat(line: Line) -> bool:
    return whose_phone(line) == "other"


def _is_bare(line: Line) -> bool:
    return line == SetUp()


_RECORDED = ("entry", "same", "again", "fix", "insert", "drop", "redo", "repair", "confirm", "deal", "untaken")
_OF_THE_EVENING = ("reopen", "abandon", "agree", "decline", "admit")

TABLES: Tables = {
    Role.ALONE: {
        "invite": Command(_later("passing_on", "invite")),
    },
    Role.PRACTICE: dict.fromkeys(("rename", "players"), _refusing("practice-keeps-players")),
    OWN_GAME: {
        "undo": Command(changes.undo, changes=True),
        "level": Command(changes.set_level, changes=True),
        "hint": Command(looks.hint),
        "review": Command(looks.earlier_review, when=_is_numbered),
        **dict.fromkeys(("quick", "leave", "link", "read"), _refusing("not-linked")),
    },
    Role.HOST_SCREEN: {
        "setup": Command(_giving(HostPage("setup")), when=_is_bare),
        "link": Command(_giving(HostPage("link"))),
        "table": Command(_giving(HostPage("table"))),
        "quit": Command(_giving(None)),
    },
    # A host who plays has only a seat's say on these, and so cannot coach themselves.
    Role.SEATLESS: {
        "level": Command(_for_table("set_level")),
        "box": Command(_for_table("box")),
        "setup": Command(_for_table("set_up"), when=_is_for_table),
        "lay": Command(_for_table("lay")),
        "undo": Command(_for_table("take_back_tile")),
        "admit": Command(_for_table("admit")),
    },
    Role.AWAY: {
        "box": Command(box.box_while_away),
    },
    Role.JOINED: {
        "link": Command(_later("joined", "link")),
        "leave": Command(_later("joined", "leave")),
        "vacate": Command(_later("joined", "vacate")),
        "admit": Command(_later("joined", "vacate"), when=_gives_up_seat),
        "new": _refusing("not-at-a-seat")._replace(when=_is_rematch_of_my_own),  # the host would not get its flags
    },
    # Every host has this say on games and seats.
    Role.KEYBOARD: {
        **{verb: Command(_for_table(verb)) for verb in (*_OF_THE_EVENING, "free", "close")},
        "new": Command(_for_table("next_game"), when=_is_for_table),
        "backup": Command(_later("passing_on", "backup")),
    },
    Role.SEAT: {
        "undo": Command(_for_table("undo"), changes=True),
        "vacate": Command(_for_table("vacate"), changes=True),
        "save": Command(_later("passing_on", "save"), button=True),
        "show": Command(looks.show_once),
        "hide": Command(_giving(None)),
        "quit": Command(_giving(None)),
    },
    # Elsewhere, `new` with names begins a game of my own.
    Role.SEAT | Role.JOINED_BETWEEN_GAMES: {
        "new": Command(_for_table("next_game"), when=_is_for_table, changes=True),
    },
    LINKED: {
        **{verb: Command(_for_table(verb), changes=True) for verb in (*_OF_THE_EVENING, "box", "quick", "lay")},
        "new": Command(_for_table("next_game"), when=_is_table_rematch, changes=True),
        "setup": Command(_for_table("set_up"), when=_is_for_table, changes=True),
        "level": Command(_for_table("set_level"), when=_has_words, changes=True),
        "hint": Command(_for_table("counted_hint"), changes=True),
        "review": Command(looks.earlier_review, when=_is_numbered),
        "read": Command(_for_table("read")),
    },
    Role.ALONE | LINKED: {
        "redo": Command(changes.record, changes=True, button=True),
        "rename": Command(changes.reseat, changes=True),
        "players": Command(changes.reseat, changes=True),
    },
    PLAYING: {
        **dict.fromkeys(_RECORDED, Command(changes.record, changes=True)),
        "undo": Command(changes.undo, changes=True),
        "pass": Command(changes.pass_turn, changes=True),
        "erase": Command(changes.erase, changes=True),
        "level": Command(changes.show_level),
        "sheet": Command(looks.sheet),
        "view": Command(looks.table_or_sheet),
        "codes": Command(looks.codes),
        "log": Command(looks.log),
        "table": Command(looks.table),
        "tokens": Command(looks.tokens),
        "why": Command(looks.why),
        "reveal": Command(looks.reveal),
        "review": Command(looks.review),
    },
    Role.COMPUTER: {
        "new": Command(at_home.new, syntax=flags.NEW),
        "begin": Command(at_home.new, syntax=flags.BEGIN),
        "resume": Command(at_home.resume, syntax=Syntax("game")),
        "games": Command(at_home.list_or_delete, syntax=Syntax("game")),
        "setup": Command(at_home.set_up, syntax=flags.SETUP),
        "settings": Command(at_home.settings, syntax=Syntax("setting", choices=SETTINGS)),
        "show": Command(looks.show),
        "host": _refusing("only-a-command", flags.HOST),
        "site": _refusing("only-a-command", Syntax("folder")),
        "join": _refusing("only-a-command", Syntax("link", (flags.ME,))),
    },
    Role.OWN_PAGE: {
        "new": Command(at_home.new, button=True),
        "show": Command(looks.show_once),
    },
    AT_HOME: {
        "practice": Command(at_home.practice, syntax=flags.PRACTICE),
        "unfinished": Command(at_home.unfinished),
        "tutorial": Command(at_home.tutorial, syntax=Syntax(flags=(flags.PAGE,))),
        "stats": Command(at_home.stats, syntax=Syntax()),
        "box": Command(box.box, syntax=Syntax("box-words", choices=BOX_VERBS)),
        "save": Command(_later("passing_on", "save"), button=True),
        "backup": Command(_later("passing_on", "backup")),
        "accept": Command(_later("passing_on", "accept")),
        "hide": Command(_giving(None)),
        "quit": Command(_giving(None)),
        **dict.fromkeys((*_OF_THE_EVENING, "vacate", "lay"), _refusing("not-linked")),
    },
    Role.SEAT | Role.KEYBOARD: {
        "stats": Command(_for_table("stats")),
    },
    ANYONE: {
        "help": Command(looks.help_page),
        "rules": Command(looks.rules, syntax=Syntax("topic", choices=RULE_TOPICS)),
        **dict.fromkeys(("free", "close"), _refusing("host-only")),
    },
}
