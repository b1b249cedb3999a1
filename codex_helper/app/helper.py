"""Carries out any line, against the current game or the shelf of games."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..game.box import Box
from ..game.errors import Invalid, Refusal
from ..game.players import Game
from ..lines.context import Command, Context, Line
from ..lines.reader import read_line, verbs_for
from ..lines.vocabulary import LANGUAGES, MASKS, SETTINGS, choose
from ..lines.words import check_length, split_words
from ..store.files import StoreError
from ..store.games import Record, SavedGame
from ..store.home import Home
from ..store.settings import Settings, change_setting
from ..ui import stories
from ..ui.voice import Voice
from .looks import LOOKS
from .notepad import Notepad
from .reference import help_page, rules_page
from .reply import Reply

# These work without a game, so also when the current one is damaged.
_ABOUT_NO_GAME = {"new", "begin", "practice", "games", "resume", "box", "settings", "rules", "help", "hide", "quit"}
_NO_GAME = Context(Game(("A", "B"), 0, Box()))


class Helper:
    def __init__(self, home: Home, settings: Settings, language: str, unmasked: bool = False) -> None:
        self.home, self.settings, self.language = home, settings, language
        self.unmasked = unmasked  # for JSON
        self.showing = False  # secrets, until `show` is typed again
        self._notepad: Notepad | None = None

    @property
    def voice(self) -> Voice:
        players = self._notepad.position.game.players if self._notepad else ()
        return Voice(self.language, players, "none" if self.unmasked or self.showing else self.settings.mask)

    def open(self, record: Record) -> None:
        if record.header.practice:
            from .practice import PracticePad

            self._notepad = PracticePad(record)
        else:
            self._notepad = Notepad(record)
        self.showing = False

    def current_path(self) -> Path | None:
        try:
            return self.home.current()
        except StoreError:
            return None

    def notepad(self) -> Notepad | None:
        """The open game. It stays the same one even if another shell makes another current."""
        if self._notepad is not None:
            self._notepad.sync()
        elif path := self.home.current():
            self.open(SavedGame(path))
        return self._notepad

    def require_notepad(self) -> Notepad:
        if (notepad := self.notepad()) is None:
            raise Invalid("no-game")
        return notepad

    def context(self) -> Context:
        return self._notepad.context(asking=True) if self._notepad else _NO_GAME

    def read(self, text: str, asking: bool = False) -> Line | None:
        check_length(text)
        if not (words := split_words(text)):
            return None
        verbs = verbs_for(words[0], _NO_GAME)
        try:
            notepad = self.require_notepad()
        except Refusal:
            if set(verbs) <= _ABOUT_NO_GAME and not words[0].isdigit():
                return read_line(text, _NO_GAME)
            raise
        return notepad.read(text, self.voice, asking)

    def carry_out(self, text: str, line: Line) -> Reply:
        if not isinstance(line, Command):
            return self.require_notepad().change(text, line, self.voice)
        verb, arguments = line
        match verb:
            case "help":
                context = self.context()
                topic = "practice" if context.practice else "table" if context.followed else "notes"
                return help_page(self.voice, arguments[0] if arguments else topic)
            case "rules":
                return rules_page(self.voice, *arguments)
            case "settings":
                return self._settings(arguments)
            case "box":
                from .boxes import box_line

                return box_line(self, arguments)
            case "new" | "begin" | "practice" | "resume" | "games":
                from . import shelf

                lines = {"new": shelf.new_line, "begin": shelf.begin_line, "practice": shelf.practice_line}
                return (lines | {"resume": shelf.resume, "games": shelf.games})[verb](self, arguments)
            case "hide" | "quit":  # these are about the terminal
                return Reply()
            case "pass":
                return self.require_notepad().pass_turn(self.voice)
            case "show":
                self.showing = not self.showing
                verb = "sheet"
        return replace(LOOKS[verb](self.require_notepad(), self.voice, *arguments), about_game=True)

    def _settings(self, arguments: Sequence[str]) -> Reply:
        says = []
        if arguments:
            if len(arguments) != 2:
                raise Invalid("settings-how")
            name = choose(arguments[0], SETTINGS)
            value = choose(arguments[1], MASKS if name == "mask" else LANGUAGES)
            self.settings, copy = change_setting(self.home.settings, name, value)
            if name == "language" and value != "system":
                self.language = value
            says = [self.voice.say("edited-file-kept", path=copy)] if copy else []
        now = self.settings._asdict()
        return Reply(now, [*says, self.voice.say("settings-now", **now), self.voice.say("settings-how")])

    # Wording a reply

    def as_json(self, reply: Reply) -> dict[str, Any]:
        return reply.as_json(self._notepad.status() if self._notepad else {})

    def as_sentences(self, reply: Reply) -> list[str]:
        """For a terminal that scrolls: what the full screen would have shown at a glance."""
        notepad, voice = self._notepad, self.voice
        if notepad is None:
            return reply.says
        position = notepad.position
        demo = f" [{voice.say('demo-box')}]" if position.game.box.demo else ""
        if not reply.changed_log:
            return [*reply.says, demo.strip()] if demo and reply.about_game and not reply.draw else reply.says
        left = voice.say("codes-left", count=len(position.possible))
        if reply.recorded:
            entry = f"{len(position.entries)}. {voice.line(position.entries[-1])}: {left}{demo}"
            struck = stories.struck_by_last(position, voice) if position.possible else ""
            sentences = [entry, *filter(None, [struck]), *reply.says]
        else:
            sentences = [*reply.says, left + demo]
        sentences += [*stories.standing(position, voice), *notepad.trouble(voice)]
        if position.table is not None:
            sentences += stories.turn(position.table, voice, brief=not notepad.record.header.practice)
        elif position.quick.winner is not None:
            sentences.append(voice.say("won", player=position.quick.winner))
        return sentences
