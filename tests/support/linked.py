"""A linked table in this process, whose file is in memory."""

import json
from contextlib import suppress

from codex_helper.app.formats.table_file import Opening, write_opening
from codex_helper.app.linked.door import Door
from codex_helper.app.linked.public import public_view
from codex_helper.app.linked.seat_log import SeatLog
from codex_helper.app.linked.state import digest
from codex_helper.app.linked.table import LinkedTable
from codex_helper.app.session.places import at_computer, at_keyboard, at_seat
from codex_helper.app.session.session import Platform
from codex_helper.app.views import Settings
from codex_helper.app.views.masking import Mask
from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX
from codex_helper.game.dice import Dice
from codex_helper.game.errors import Refusal
from codex_helper.game.setup import random_grid
from codex_helper.lines.spelling import spell
from codex_helper.store.home import Home
from codex_helper.web import answers
from codex_helper.wording import replies
from codex_helper.wording.wording import Wording

from .simulator import NAMES
from .thumbs import Thumb


class InMemory:
    name = path = "table"

    def __init__(self, text):
        self.text = text

    def read(self):
        return self.text

    def append(self, line):
        self.text += line + "\n"

    def write(self, text):
        self.text = text


class Table:
    def __init__(self, count=3, seated=None, box=DEMO_BOX, hints=False, grid=None, names=None, seed=None, first=False):
        """Without a seed, the grid counts as chosen. Unless it is the `first`, its host has had a table before."""
        self._first = first
        self.names = names or NAMES[:count]
        self.file = InMemory(
            write_opening(Opening("key", self.names, box, grid or random_grid(count, box, Dice(1)), seed)) + "\n"
        )
        self.table = LinkedTable(self.file, Home())
        self.table.listen("127.0.0.1", 1, hints)
        for seat in range(count) if seated is None else seated:
            Door(self.table).claim(self.names[seat])
        self.restart()

    def restart(self):
        self.table = LinkedTable(self.file, Home())
        self.table.has_forerunner = not self._first
        seats = [seat for seat in self.table.state.everyone if seat.secret]
        self.sessions = {seat.name: at_seat(SeatLog(self.table, seat, seat.secret)) for seat in seats}

    def sit(self, name):
        """Takes that seat, if it is open."""
        self.hold(Door(self.table).claim(name))

    def hold(self, secret):
        seat = self.table.seat_with(secret)
        self.sessions[seat.name] = at_seat(SeatLog(self.table, seat, digest(secret)))

    def keyboard(self, line):
        session = at_keyboard(at_computer(Platform(Home(), None, None), Settings(), "en", False), self.table, False)
        try:
            reply = session.carry_out(session.read(line), line)
        except Refusal as refusal:
            return {"ok": False, "error": Wording().refusal(refusal)}
        return json.loads(json.dumps(replies.as_json(reply, None, Wording(players=self.table.state.players))))

    @property
    def public(self):
        return public_view(self.table)

    def _session(self, who):
        return self.sessions[self.names[who] if isinstance(who, int) else who]

    def send(self, who, line, request=None, asking=False, stamp=None):
        session = self._session(who)
        text = line if isinstance(line, str) else spell(line, self.names)
        return json.loads(json.dumps(answers.to_line(session, text, Mask(), request, asking, Wording(), stamp)))

    def ok(self, who, *lines):
        for line in lines:
            reply = self.send(who, line)
            assert reply["ok"], (who, line, reply)
        return reply

    def script(self, text):
        """Lines such as `Anna: saw 3`, with semicolons between them."""
        for item in text.split(";"):
            with suppress(ValueError):
                who, line = item.split(":", 1)
                reply = self.ok(who.strip(), line.strip())
        return reply

    def stamp(self, who):
        return self.sessions[who].current().stamp

    def log(self, who):
        return self.ok(who, "log")["entries"]

    def copy(self, who):
        return answers.copy_of_notes(self.sessions[who], Mask(), Wording())["text"]

    def screen(self, who, body, language="en"):
        return answers.to_tap(self.sessions[who], answers.read_asked(body), Wording(language))

    def thumb(self, who, language="en", checklist=False):
        thumb = Thumb(lambda body: self.screen(who, body, language))
        if not checklist:
            thumb.pass_over("setup-random-None")
        return thumb

    def entries(self, who):
        return list(map(e.unnoted, self._session(who).current().knowledge.entries))
