"""The session, which takes every request: from the prompt, a pipe, the page, HTTP and the Python API."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, cast

from ...game.box import Box
from ...game.errors import Invalid, Outdated, Refusal
from ...game.mode import AT_TABLE
from ...game.seating import Game
from ...lines.commands import EditBox, Erase, FreeForm, Line, New, SetUp, verb_of
from ...lines.context import Ambiguous, Context, Incomplete, WhoseMove
from ...lines.flags import Syntax, split_flags
from ...lines.laying import is_bare_laying
from ...lines.reader import read_line, verbs_for, without_lead_in
from ...lines.vocabulary import COMMANDS, LETTERS, VERBS, language_named, letters_at_prompt
from ...lines.words import check_length, split_words
from ...notes.doubts import Doubt
from ..formats.game_file import SavedGame, SeatKey
from ..library.games import Opened
from ..notepad.linked_log import LinkedLog
from ..notepad.logs import GameLog, Request
from ..notepad.notepad import Notepad
from ..notepad.own_log import OwnLog
from ..storage import GameFile, Host, KeepPicture, Storage
from ..views import Relayed, Remark, Reply, Result, Settings, Status, for_typists, remark
from ..views.masking import Mask
from . import undoing
from .retries import Retries
from .roles import KINDS_OF_GAME, PLAYING, Role, kind_of

if TYPE_CHECKING:
    from ..linked.remote_log import RemoteLog
    from ..linked.table import LinkedTable

_NO_GAME = Context(Game(("A", "B"), 0, Box()))
_HOSTING = AT_TABLE._replace(help_topic="host")


class Command(NamedTuple):
    """What a verb does in one place or kind of game."""

    run: Callable[["Session", Request], Reply]
    when: Callable[[Line], bool] = lambda line: True  # any other line with this verb is left to a later table
    changes: bool = False  # it changes the open game, so it may raise doubts, and a joined terminal relays it
    button: bool = False  # the page offers it under More
    syntax: Syntax | None = None  # makes it a command of the shell too, with help and completion


Tables = Mapping[Role, dict[str, Command]]


class Platform(NamedTuple):
    """The services that a front end gives a session."""

    storage: Storage
    connect: Callable[[SeatKey], Host]
    keep_picture: KeepPicture
    address: str = ""  # at which other phones can open this same page


class Session:
    """One front end's conversation with the helper: it reads a line, finds its command, and carries it out.

    It holds the open game. Use it from one thread at a time.
    """

    def __init__(
        self, tables: Tables, place: Role, platform: Platform | None = None, notepad: Notepad | None = None
    ) -> None:
        self.place, self.opened, self._platform = place, notepad, platform
        self.settings, self.language = Settings(), "en"
        self.on_screen = False  # else a program reads the replies, and nothing is masked
        self.by_hand = False  # a person types, who goes on with what was left half done. A script starts afresh
        self.prompting = False  # a guide line shows the letters, so they may be the language's own
        self.showing = False  # the mask is lifted, until `show` is typed again
        self.hosted: LinkedTable | None = None  # at the host's keyboard
        self.half_box: tuple[str, ...] = ()  # a shared box that a chat app may have broken in two
        self.stamp: int | None = None  # of the view on which a prompt's line was begun
        self._told_as_host: Remark | None = None
        self.last_action: Remark | None = undoing.at_first(notepad)  # how to reverse it, unless it changed the log
        self._tables = tables
        rows = [row for table in tables.values() for row in table.items()]
        self.shell_commands = {verb: command.syntax for verb, command in rows if command.syntax is not None}
        own_verbs = (verb for verb, _ in rows if verb not in (*VERBS, "entry"))
        self._own_words = {word: verb for verb in own_verbs for word in (verb, *COMMANDS.get(verb, ()))}
        self._retries = Retries()

    @property
    def platform(self) -> Platform:
        assert self._platform is not None
        return self._platform

    @property
    def storage(self) -> Storage:
        return self.platform.storage

    @property
    def mask(self) -> Mask:
        return Mask(self.settings.mask if self.on_screen and not self.showing else "none", self.on_screen)

    @property
    def _letters(self) -> Mapping[str, str]:
        return letters_at_prompt(self.language) if self.prompting else LETTERS

    # The open game

    def open(self, file: GameFile) -> Notepad:
        self.opened, self.showing = Notepad(self._log_for(SavedGame(file))), False
        self.last_action = undoing.at_first(self.opened)
        return self.opened

    def _log_for(self, saved: SavedGame) -> GameLog:
        """Return the right kind of log for a saved game.

        Each is imported only for a game that needs it, since a single line must start quickly.
        """
        if saved.header.seat_key:
            from ..library.seats import keep_left_game
            from ..linked.remote_log import RemoteLog

            host, keep_game = (
                self.platform.connect(saved.header.seat_key),
                partial(keep_left_game, self.storage, saved.file),
            )
            return RemoteLog(saved, host, keep_game, lambda: self.mask)
        if saved.header.tutorial:
            from ..notepad.lesson_log import LessonLog

            return LessonLog(saved)
        if saved.header.practice:
            from ..notepad.dealer_log import DealerLog

            return DealerLog(saved)
        return OwnLog(saved)

    def take_up(self, opened: Opened) -> Reply:
        """Open that game, make it the current one, and return the reply that says so."""
        header = self.open(opened.file).log.header
        self.storage.make_current(opened.file)
        game, level = header.game, header.practice and header.practice.level
        details = {"name": opened.file.name, "players": game.players, "count": len(game.players), "level": level}
        said = for_typists(opened.key, me=game.players[game.me], others=game.others, **details)
        return Reply(remarks=(said, *opened.remarks), about_game=True, game=opened.file.name)

    def current(self) -> Notepad | None:
        """Return the open game, brought up to date.

        At a computer, open the current one if none is open. It stays the same game even if another shell makes another
        current.
        """
        if self.opened is not None:
            self.opened.sync()
        elif self.place & Role.COMPUTER and (file := self.storage.current()):
            self.open(file)
        return self.opened

    def try_current(self) -> Notepad | None:
        """Return what `current` does, but without raising if the game cannot be read."""
        with suppress(Refusal):
            self.current()
        return self.opened

    @property
    def notepad(self) -> Notepad:
        """Return the open game as it was last seen, or refuse if there is none."""
        if (notepad := self.opened or self.current()) is None:
            raise Invalid("no-game")
        return notepad

    @property
    def linked(self) -> LinkedLog | None:
        """Return the open game's log, if that is a seat's at a linked table."""
        return self.opened.linked if self.opened else None

    def results(self) -> tuple[Result, ...]:
        """Return the results of the linked table at which I sit, if any."""
        return self.linked.results() if self.linked else ()

    @property
    def offers_level(self) -> bool:
        """Say whether to offer a choice of level.

        That is done once: on taking a seat, and in the first game of my own.
        """
        notepad = self.notepad
        if seat := notepad.seat:
            return seat.offers_level
        if self._platform is None or self.settings.level or notepad.game.level or notepad.log.header.tutorial:
            return False
        return sum("tutorial" not in game.name for game in self.storage.games()) == 1

    def looking_back(self, number: int) -> "Session":
        """Return a session on the linked table's game with that number."""
        then = self.notepad.earlier_game(number)
        return self if then is self.opened else Session(self._tables, self.place, notepad=then)

    def status(self) -> Status | None:
        return self.opened.status(self.mask) if self.opened else None

    def news(self, mask: Mask | None = None) -> list[Remark]:
        """Return what others did that I have not been told yet."""
        news = self.linked.news() if self.linked else []
        if self.hosted and (to_host := self.hosted.to_host) and to_host is not self._told_as_host:
            self._told_as_host = to_host
            news = [*news, to_host]
        return list(map((mask or self.mask).remark, news))

    def notices(self, mask: Mask | None = None, request: str | None = None, after: int | None = None) -> list[Remark]:
        """Return how others changed my notes. These notices stay until they are marked as read."""
        return list(map((mask or self.mask).remark, self.linked.notices(request, after))) if self.linked else []

    def mark_read(self, stamp: int | None = None, request: str | None = None) -> None:
        """Mark the notices up to that stamp as read. If that cannot be saved now, they are only shown again."""
        if self.linked:
            with suppress(Refusal):
                self.linked.mark_read(stamp, request)

    # Who may use what

    def _has_role(self, roles: Role) -> bool:
        """Say whether I have one of those roles. The game is opened only if that decides it, and may be damaged."""
        if roles & self.place:
            return True
        return bool(roles & KINDS_OF_GAME and roles & kind_of(self.opened or self.try_current(), self.place))

    def _command_for(self, line: Line) -> Command:
        """Return the first command that fits the line and my roles, or refuse the line."""
        for for_whom, table in self._tables.items():
            command = table.get(verb_of(line))
            if command and command.when(line) and self._has_role(for_whom):
                is_about_this_game = command.changes or for_whom == PLAYING
                if is_about_this_game and (seat := self.notepad.seat) and seat.sits_out:
                    raise Invalid("sitting-out")
                return command
        if self.place & Role.COMPUTER:
            raise Invalid("not-an-entry" if self.current() else "no-game")
        if self.place & Role.KEYBOARD:
            raise Invalid("host-how")
        raise Invalid("not-at-a-seat" if self.place & Role.SEAT else "not-an-entry")

    @property
    def verbs_without_a_game(self) -> set[str]:
        mine = self.place | kind_of(None, self.place)
        return {verb for roles, table in self._tables.items() if roles & mine for verb in table}

    @property
    def buttons(self) -> list[str]:
        """Return the verbs of the commands that the page offers as buttons."""
        mine = (table for roles, table in self._tables.items() if self._has_role(roles))
        return sorted(verb for table in mine for verb, command in table.items() if command.button)

    # Reading

    def as_seen(self, stamp: int | None) -> Notepad:
        """Return the notes at that stamp.

        For one of an earlier game return the present notes, so that a look still works.
        """
        with suppress(Outdated):
            return self.notepad.at(stamp)
        return self.notepad

    def context(self, asking: bool = True) -> Context:
        context = self.as_seen(self.stamp).context(asking) if self.opened else _NO_GAME
        if self.hosted and not self.opened:
            state = self.hosted.state
            context = Context(state.game(0), followed=True, mode=_HOSTING, laying=state.present.is_being_laid)
        flags = {
            verb: [spelling for flag in syntax.typed_flags for spelling in flag.spellings]
            for verb, syntax in self.shell_commands.items()
        }
        return context._replace(commands=self._own_words, flags=flags, letters=self._letters)

    def read(self, text: str, asking: bool = False) -> Line | None:
        """Parse a typed line. Return None for a blank line or a comment."""
        check_length(text)
        if not split_words(without_lead_in(text)):
            return None
        if language := language_named(text):
            return FreeForm("settings", ("language", language))
        half, self.half_box = self.half_box, ()
        other_half = FreeForm("box", (*half, text.strip())) if half and len(text.split()) == 1 else None
        if other_half and "/" in text:
            return other_half
        try:
            return self._read(text, asking, self.mask, self.stamp)
        except Refusal as refusal:
            if other_half and self.opened:
                return other_half
            if not isinstance(refusal, Incomplete | Ambiguous | WhoseMove) or not asking:
                self.last_action = undoing.REFUSED
            raise

    def read_on(self, text: str, mask: Mask, stamp: int | None) -> Line:
        """Parse a button's line, on the view that had the button."""
        if (line := self._read(text, False, mask, stamp)) is None:
            raise Invalid("not-an-entry")
        return line

    def _read(self, text: str, asking: bool, mask: Mask, stamp: int | None) -> Line | None:
        try:
            notepad = self.current()
            if notepad is None and self.place & Role.COMPUTER:
                raise Invalid("no-game")
        except Refusal:
            if not self._needs_no_game(text):
                raise
            return read_line(text, _NO_GAME._replace(commands=self._own_words))
        if notepad:
            seen = self.as_seen(stamp)
            try:
                context = seen.context(asking)._replace(commands=self._own_words, letters=self._letters)
                return seen.read(text, context, mask)
            except Refusal:
                notepad.at(stamp)  # an outdated view is the likelier cause
                raise
        context = self.context(asking)
        if not self._needs_no_game(text) and not (context.laying and is_bare_laying(text)):
            raise Invalid("host-how")
        return read_line(text, context)

    def _needs_no_game(self, text: str) -> bool:
        words = split_words(without_lead_in(text))
        if not words or words[0].isdigit():
            return False
        return set(verbs_for(words[0], _NO_GAME._replace(commands=self._own_words))) <= self.verbs_without_a_game

    # Carrying out

    def carry_out(self, line: Line, text: str | None = None, asking: bool = False, mask: Mask | None = None) -> Reply:
        """Run a line that is parsed already.

        This is for a front end that has `read` the `text` itself, to ask for what it lacked.
        """
        request = Request(line, mask or self.mask, text, asking, stamp=self.stamp, letters=self._letters)
        return self._run(self._command_for(line), request)

    def request(
        self,
        given: str | Line,
        mask: Mask,
        request_id: str | None = None,
        asking: bool = False,
        stamp: int | None = None,
    ) -> Reply:
        """Parse and run a line, for a client that says how it is masked.

        A retry with the same id changes nothing more.
        """
        self.current()
        if reply := self.replied(request_id, mask):
            return reply
        text, line = (given, self._read(given, False, mask, stamp)) if isinstance(given, str) else (None, given)
        if line is None:
            return Reply()
        command = self._command_for(line)
        reply = self._run(command, Request(line, mask, text, asking, request_id, stamp))
        if request_id and (reply.view is None or command.changes):  # a look is simply taken again
            self._retries.keep(request_id, reply._replace(stamp=self.opened.stamp if self.opened else None))
        return reply

    def try_out(self, line: Line, mask: Mask, stamp: int | None) -> Reply | None:
        """Raise what a change to the log would, but record nothing.

        Return a reply only if the line repeats an entry.
        """
        request = Request(line, mask, asking=True, stamp=stamp)
        try:
            reply = None if isinstance(line, FreeForm | New | SetUp | EditBox) else self.notepad.check(request)
        except Refusal as refusal:
            raise mask.refusal(refusal, mask.hides(line)) from None
        return reply and mask.reply(reply)

    def replied(self, request_id: str | None, mask: Mask) -> Reply | None:
        """Return the reply that the request with that id first got, or None if there is none to repeat."""
        return self._retries.first_reply(request_id, self.opened, mask) if request_id else None

    def _run(self, command: Command, request: Request) -> Reply:
        mask = request.mask
        if command.syntax and command.syntax.typed_flags and isinstance(request.line, FreeForm):
            words, flags = split_flags(request.line.words, command.syntax)
            request = request._replace(line=FreeForm(request.line.verb, words), flags=flags)
        try:
            reply = self._changing(command, request) if command.changes else command.run(self, request)
        except Refusal as refusal:
            if command.changes and not isinstance(refusal, Ambiguous):
                self.last_action = undoing.REFUSED
            raise mask.refusal(refusal, mask.hides(request.line)) from None
        reversal = undoing.how_to_reverse(request.line, self.linked is not None)
        if reversal or reply.changed_log or reply.entry:
            self.last_action = reversal
        elif isinstance(request.line, Erase):
            self.last_action = undoing.IDLE
        return mask.reply(reply)

    def what_undo_does(self) -> list[Remark]:
        return list(map(self.mask.remark, undoing.named(self.opened))) if self.opened else []

    def question_before_undo(self, mask: Mask | None = None) -> undoing.UndoQuestion | None:
        """Return what a person must be asked before `undo`. A pipe asks nothing."""
        notepad = self.current()
        if question := notepad and undoing.question_before_undo(notepad, self.last_action):
            return question._replace(what=tuple(map((mask or self.mask).remark, question.what)))
        return None

    def _changing(self, command: Command, request: Request) -> Reply:
        """Run a command that changes the game, and add the doubts that it raised.

        A joined terminal relays it to the host.
        """
        notepad = self.notepad
        notepad.at(request.stamp)  # refuses a line that was begun in an earlier game
        if notepad.linked and not self.place & Role.SEAT:
            try:
                reply = cast("RemoteLog", notepad.log).relay(request)
            finally:
                notepad.catch_up()
            return _with_setup_drawn(reply, notepad)
        doubted = {_identity(doubt, notepad) for doubt in notepad.findings.doubts}
        reply = command.run(self, request)
        raised = (doubt for doubt in notepad.findings.doubts if _identity(doubt, notepad) not in doubted)
        return reply._replace(doubts=tuple(raised))


def _with_setup_drawn(reply: Reply, notepad: Notepad) -> Reply:
    """Replace a setup in the host's reply with one from the joined terminal's own copy, which it can draw."""
    if not isinstance(reply.view, Relayed) or not reply.view.is_setup:
        return reply
    return Reply(notepad.setup(), tuple(remark("relayed", text=text) for text in reply.view.remarks))


def _identity(doubt: Doubt, notepad: Notepad) -> object:
    """Return a key for a doubt that stays the same when a correction moves its entry."""
    entries = notepad.knowledge.entries
    entry = entries[doubt.number - 1]
    return doubt.reason, entry, entries[: doubt.number].count(entry)
