"""Where the laws are tried: a computer with its own folder, and a table that it hosts."""

import json
import os
from unittest.mock import patch

from codex_helper.app.formats.game_file import SavedGame
from codex_helper.app.library.tables import choose_table
from codex_helper.app.linked.door import Door
from codex_helper.app.linked.seat_log import SeatLog
from codex_helper.app.linked.state import digest
from codex_helper.app.linked.table import LinkedTable
from codex_helper.app.session.places import at_computer, at_keyboard, at_seat, on_own_page
from codex_helper.app.session.session import Platform
from codex_helper.app.views.masking import Mask
from codex_helper.game.errors import Refusal
from codex_helper.store.home import Home
from codex_helper.web import answers
from codex_helper.wording import replies
from codex_helper.wording.wording import Wording
from tests.support.thumbs import Thumb

NAMES = ("Anna", "Bram", "Cleo", "Jan Willem", "Zoë", 'Jo "X" B', "Smit, Els", "D'Arcy")


class Broken(AssertionError):
    def __init__(self, law, what, details):
        super().__init__(f"law {law}: {what}", *details)
        self.what = self.args[0]


def check(law, holds, what, *details):
    if not holds:
        raise Broken(law, what, details)


def quoted(*names):
    return " ".join(f"'{name}'" if '"' in name else f'"{name}"' for name in names)


def page_of(session):
    return Thumb(lambda body: answers.to_tap(session, answers.read_asked(body), Wording()))


def _json_reply(session, text):
    try:
        reply = session.carry_out(session.read(text), text)
    except Refusal as refusal:
        return {"ok": False, "error": Wording().about(session.status()).refusal(refusal)}
    status = session.status()
    return json.loads(json.dumps(replies.as_json(reply, status, Wording().about(status))))


class Computer:
    def __init__(self, folder):
        self.folder = folder
        with patch.dict(os.environ, CODEX_HELPER_HOME=str(folder)):
            self.storage = Home()
        self.restart()

    def restart(self):
        self.session = at_computer(Platform(self.storage, None, None), self.storage.load_settings(), "en", False)

    def send(self, line):
        return _json_reply(self.session, line)

    def ok(self, line):
        reply = self.send(line)
        assert reply["ok"], (line, reply)
        return reply

    def page(self):
        """A new browser, on the current game."""
        self.restart()
        self.session.current()
        return page_of(on_own_page(self.session))

    def export(self, line):
        """The file that `save` or `backup` wrote, moved to where it keeps the name that it was given."""
        self.ok(line)
        (path,) = (self.folder / "exports").glob("[!.]*")
        (folder := self.folder / f"download-{len(list(self.folder.glob('download-*')))}").mkdir()
        return path.rename(folder / path.name)

    def saved(self, name):
        return SavedGame(next(file for file in self.storage.games() if file.name == name))

    def looks(self):
        """All that a backup must bring back."""
        self.restart()
        return {line: self.ok(line) for line in ("games", "stats", "box show", "settings")}

    def files(self):
        kept = (*self.folder.glob("*.yaml"), *self.folder.glob("games/*.txt"), *self.folder.glob("tables/*.jsonl"))
        return {path.name: path.read_bytes() for path in kept}


class HostedTable:
    """Its players go by their seat in the first game, whatever their names and order become."""

    def __init__(self, host, names, box=None):
        self.host, self.file = host, choose_table(host.storage, names, box)
        self.linked = LinkedTable(self.file, host.storage)
        self.linked.listen("127.0.0.1", 1, False)
        self.secrets = {player: Door(self.linked).claim(name) for player, name in enumerate(names)}
        self.given_out = {self.linked.state.key, *self.secrets.values(), *map(digest, self.secrets.values())}
        self.restart()

    def restart(self):
        self.linked, self._sessions = LinkedTable(self.file, self.host.storage), {}

    def hold(self, player, secret):
        self.secrets[player] = secret
        self.given_out |= {secret, digest(secret)}

    def seat(self, player):
        return self.linked.seat_with(self.secrets[player])

    def name(self, player):
        return self.seat(player).name

    @property
    def order(self):
        return [player for seat in self.linked.state.seats for player in self.secrets if self.seat(player) is seat]

    def session(self, player):
        if (secret := self.secrets[player]) not in self._sessions:
            self._sessions[secret] = at_seat(SeatLog(self.linked, self.seat(player), digest(secret)))
        return self._sessions[secret]

    def send(self, player, line, request=None):
        return json.loads(json.dumps(answers.to_line(self.session(player), line, Mask(), request, False, Wording())))

    def ok(self, player, line):
        reply = self.send(player, line)
        assert reply["ok"], (player, line, reply)
        return reply

    def quietly(self, player, line):
        """As at a prompt, where notices stay unread."""
        return _json_reply(self.session(player), line)

    def keyboard(self, line):
        return _json_reply(at_keyboard(self.host.session, self.linked, False), line)

    def entries(self, player):
        return list(self.session(player).current().knowledge.entries)
