"""Carries out any line that a user at this computer can give: about the open game, or about what is saved."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from ...game.box import Box
from ...game.errors import Invalid, Refusal, StoreError, Usage
from ...game.log import Correction
from ...game.seating import Game
from ...lines.boxes import CutShort
from ...lines.commands import Line, New, NewPractice, Plain, SetUp, Worded
from ...lines.context import Context
from ...lines.reader import read_line, verbs_for, without_lead_in
from ...lines.vocabulary import GAMES_VERBS, LANGUAGES, MASKS, SETTINGS, choose, meanings
from ...lines.words import check_length, fold, split_words
from ..formats.game_file import SavedGame, SeatKey
from ..notepad.notepad import Notepad
from ..storage import GameFile, Host, Storage
from ..views import LayingView, Reply, Settings, SetupView, Status, for_typists, remark
from ..views.masking import Mask
from .reference import reference

if TYPE_CHECKING:
    from ..library.games import Opened
    from ..library.setups import SettingUp
    from ..linked.table import LinkedTable

# These work without a game, so also when the current one is damaged.
ABOUT_NO_GAME = {
    *("new", "begin", "practice", "tutorial", "games", "resume", "stats", "setup", "host", "join", "box"),
    *("settings", "rules", "help", "hide", "quit", "free", "close", "link"),
}
_NO_GAME = Context(Game(("A", "B"), 0, Box()))


class Controller:
    def __init__(
        self,
        storage: Storage,
        settings: Settings,
        language: str,
        on_screen: bool,
        connect: Callable[[SeatKey], Host],
        keep_picture: Callable[[str, SetupView | None], None],
    ) -> None:
        self.storage, self.settings, self.language, self.on_screen = storage, settings, language, on_screen
        self.showing = False  # secrets, until `show` is typed again
        self.hosted: LinkedTable | None = None  # when this is the host's keyboard
        self.setting_up: SettingUp | None = None  # while the players lay a grid
        self.opened: Notepad | None = None
        self._connect = connect
        self._keep_picture = keep_picture  # without a setup, it only checks the path
        self._half_box: tuple[str, ...] = ()

    @property
    def mask(self) -> Mask:
        return Mask(self.settings.mask if self.on_screen and not self.showing else "none", self.on_screen)

    def open(self, file: GameFile) -> Notepad:
        record = SavedGame(file)
        notepad: Notepad
        if record.header.seat_key:
            from ..linked.remote_log import RemotePad

            notepad = RemotePad(record, self._connect(record.header.seat_key), self.storage, lambda: self.mask.covers)
        elif record.header.tutorial:
            from ..notepad.lesson_log import TutorialPad

            notepad = TutorialPad(record)
        elif record.header.practice:
            from ..notepad.dealer_log import PracticePad

            notepad = PracticePad(record)
        else:
            notepad = Notepad(record)
        self.opened, self.showing = notepad, False
        return notepad

    def notepad(self) -> Notepad | None:
        """The open game. It stays the same one even if another shell makes another current."""
        if self.opened is not None:
            self.opened.sync()
        elif file := self.storage.current():
            self.open(file)
        return self.opened

    def _require_notepad(self) -> Notepad:
        if (notepad := self.opened or self.notepad()) is None:
            raise Invalid("no-game")
        return notepad

    def context(self) -> Context:
        return self.opened.context(asking=True) if self.opened else _NO_GAME

    def status(self) -> Status | None:
        return self.opened.status(self.mask) if self.opened else None

    def read(self, text: str, asking: bool = False) -> Line | None:
        check_length(text)
        if not (words := split_words(without_lead_in(text))):
            return None
        half, self._half_box = self._half_box, ()
        if half and "/" in text and len(text.split()) == 1:  # a chat app broke the shared line in two
            return Worded("box", (*half, text.strip()))
        verbs = verbs_for(words[0], _NO_GAME)
        try:
            if (notepad := self.notepad()) is None:
                raise Invalid("no-game")
        except Refusal:
            if set(verbs) <= ABOUT_NO_GAME and not words[0].isdigit():
                return read_line(text, _NO_GAME)
            raise
        try:
            return notepad.read(text, self.mask, asking)
        except Refusal:
            if half and len(text.split()) == 1:
                return Worded("box", (*half, text.strip()))
            raise

    def lay(self, text: str) -> Reply | None:
        """A line while the players lay a grid. None for a blank one."""
        assert self.setting_up is not None
        if not split_words(text):
            return None
        self.setting_up.lay(text)
        return self._setup_so_far(self.setting_up)

    def carry_out(self, line: Line, text: str | None = None, asking: bool = False) -> Reply:
        """`text` is what was typed, if the line is a reading of it."""
        if page := reference(line, self.context()):
            return Reply(page)
        match line:
            case New() if not line.names and not line.from_setup and (notepad := self.notepad()) and notepad.link:
                pass
            case New() | NewPractice() | Worded("tutorial" | "resume" | "games") | Plain("stats"):
                return self._library(line)
            case SetUp():
                from ..library.setups import SettingUp

                setting_up = SettingUp(line, self.storage, self.language)
                if line.svg:  # checked now, rather than after the table has laid a whole grid
                    self._keep_picture(line.svg, None)
                return self._setup_so_far(setting_up)
            case Worded("box", words) if not self._at_linked_table():
                return self._box(words)
            case Worded("settings", words):
                return self._settings(words)
            case Worded("free") | Plain("close"):
                if self.hosted is None:
                    raise Invalid("host-only")
                return self.hosted.at_keyboard(line)
            case Worded("host" | "join"):
                raise Invalid("only-a-command", verb=line.verb)
            case Plain("hide" | "quit"):  # these are about the terminal
                return Reply()
            case Plain("show"):
                self.showing = not self.showing
                line = Plain("sheet")
        return self._in_game(line, text, asking)

    def _at_linked_table(self) -> bool:
        return (notepad := self.notepad()) is not None and notepad.link is not None

    def _in_game(self, line: Line, text: str | None, asking: bool) -> Reply:
        notepad = self._require_notepad()
        file = notepad.record.file
        after_box = line == Correction("undo") and file and not notepad.link and self.storage.box_is_newer(file)
        reply = notepad.carry_out(line, self.mask, text, asking)
        if line == Plain("leave") and file:
            self.open(file)
        return reply.adding(remark("undo-keeps-box")) if after_box else reply

    def _library(self, line: Line) -> Reply:
        from ..library import games as library

        match line:
            case New():
                notepad = None if line.names or line.from_setup else self.notepad()
                return self.take_up(library.new(self.storage, line, notepad.record.header if notepad else None))
            case NewPractice():
                return self.take_up(library.practice(self.storage, line))
            case Worded("tutorial"):
                return self.take_up(library.tutorial(self.storage))
            case Worded("resume", words):
                if not words:
                    raise Usage("resume-which")
                return self.take_up(library.resume(self.storage, words))
            case Worded("games", words) if words:
                if not meanings(fold(words[0]), GAMES_VERBS) or len(words) < 2:
                    raise Invalid("games-how")
                return self._delete(library.find(self.storage, "-".join(words[1:])), library.current_name(self.storage))
            case Worded():
                return Reply(library.games(self.storage))
        return Reply(library.stats(self.storage))

    def take_up(self, opened: Opened) -> Reply:
        header = self.open(opened.file).record.header
        self.storage.make_current(opened.file)
        game, level = header.game, header.practice and header.practice.level
        details = {"name": opened.file.name, "players": game.players, "count": len(game.players), "level": level}
        said = for_typists(opened.key, me=game.players[game.me], others=game.others, **details)
        return Reply(remarks=(said, *opened.remarks), about_game=True, game=opened.file.name)

    def _delete(self, file: GameFile, current: str | None) -> Reply:
        path = self.storage.set_aside(file)
        if file.name == current:
            self.storage.make_current(None)
        if self.opened and self.opened.record.file and self.opened.record.file.name == file.name:
            self.opened = None
        return Reply(remarks=(remark("game-deleted", name=file.name, path=path),))

    def _box(self, words: tuple[str, ...]) -> Reply:
        from ..library import boxes

        try:
            found = boxes.look_or_change(words, self.storage.load_box)
        except Refusal as refusal:
            self._half_box = words if isinstance(refusal, CutShort) else ()
            raise
        return found if isinstance(found, Reply) else boxes.store_box(self.storage, self.notepad(), found)

    def box(self) -> Box:
        """The one that `box` lines change."""
        return self._require_notepad().game.box if self._at_linked_table() else self.storage.load_box()

    def paint_box(self, colours: tuple[str, ...], objects: tuple[str, ...]) -> Reply:
        if objects:
            self.carry_out(Worded("box", ("objects", *(name or "-" for name in objects))))
        return self.carry_out(Worded("box", ("set", *colours)))

    def _settings(self, words: Sequence[str]) -> Reply:
        copy = None
        if words:
            if len(words) != 2:
                raise Invalid("settings-how")
            name = choose(words[0], SETTINGS)
            value = choose(words[1], MASKS if name == "mask" else LANGUAGES)
            self.settings, copy = self.storage.change_setting(name, value)
            if name == "language" and value != "system":
                self.language = value
        return Reply(self.settings, (remark("edited-file-kept", path=copy),) if copy else ())

    def _setup_so_far(self, setting_up: SettingUp) -> Reply:
        view = setting_up.view()
        self.setting_up = setting_up if isinstance(view, LayingView) else None
        if isinstance(view, SetupView):
            if view.svg:
                self._keep_picture(view.svg, view)
            try:
                setting_up.keep(view)
            except StoreError as why:  # the setup itself stands
                return Reply(view, (remark("setup-not-kept", why=why),), fell_short=True)
        return Reply(view)

    def try_notepad(self) -> Notepad | None:
        with suppress(Refusal):
            self.notepad()
        return self.opened
