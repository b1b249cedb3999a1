"""A linked table in this process, whose file is in memory."""

import json
from contextlib import suppress

from codex_helper.app.formats.game_file import game_text
from codex_helper.app.linked.seat_log import SeatPad
from codex_helper.app.linked.table import LinkedTable
from codex_helper.app.linked.table_log import opening
from codex_helper.app.views.masking import Mask
from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX
from codex_helper.game.dice import Dice
from codex_helper.game.errors import Refusal
from codex_helper.game.setup import random_grid
from codex_helper.lines.spelling import spell
from codex_helper.store.home import Home
from codex_helper.web import page
from codex_helper.web.venues import SeatGuest, TableVenue
from codex_helper.wording.replies import as_json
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


class Table:
    def __init__(self, count=3, seated=None, box=DEMO_BOX, hints=False, grid=None):
        self.names = NAMES[:count]
        self.file = InMemory(opening("key", self.names, box, grid or random_grid(count, box, Dice(1)), 1) + "\n")
        self.table = LinkedTable(self.file, Home())
        self.table.listen("127.0.0.1", 1, hints)
        for seat in range(count) if seated is None else seated:
            self.table.claim(self.names[seat])
        self.restart()

    def restart(self):
        self.table = LinkedTable(self.file, Home())
        seats = [seat for seat in self.table.log.seats if seat.secret]
        self.pads = {seat.name: SeatPad(self.table, seat, seat.secret) for seat in seats}
        self._guests = {seat.name: SeatGuest(self.table, seat) for seat in seats}

    def send(self, who, line, request=None, asking=False):
        pad = self.pads[self.names[who] if isinstance(who, int) else who]
        try:
            reply = pad.request(line if isinstance(line, str) else spell(line, self.names), Mask(), request, asking)
        except Refusal as refusal:
            return {"ok": False, "error": Wording().about(pad.status(Mask())).refusal(refusal)}
        status = pad.status(Mask())
        return json.loads(json.dumps(as_json(reply.adding(*pad.news(Mask())), status, Wording().about(status))))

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

    def log(self, who):
        return self.ok(who, "log")["entries"]

    def copy(self, who):
        pad = self.pads[who]
        pad.sync()
        return game_text(pad.record.header, pad.knowledge.entries)

    def thumb(self, who, language="en"):
        def post(body):
            asked = page.Asked(body["draft"], body["page"], frozenset(body["skipped"]), body.get("id"))
            return page.screen(TableVenue(self.table), self._guests[who], asked, Wording(language))

        return Thumb(post)

    def entries(self, who):
        self.pads[who].sync()
        return list(map(e.unnoted, self.pads[who].knowledge.entries))
