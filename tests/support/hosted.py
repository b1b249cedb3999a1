"""A real host on loopback, and the pieces of a game as each seat sees them."""

import io
import json
import os
import signal
import subprocess
import threading
from concurrent.futures import Future
from contextlib import redirect_stdout
from http.client import HTTPConnection
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import urlsplit

from codex_helper.app.session.places import at_keyboard
from codex_helper.cli.main import run
from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX
from codex_helper.terminal.output import Output

from .case_files import COMMAND
from .simulator import Simulation


class Host:
    def __init__(self, home, *arguments, command="host", port=0, **options):
        self.home, self._command, self._options = home, command, options
        self.secrets = {}
        self._start(*arguments, *(["--address", "127.0.0.1", "--port", str(port)] if command == "host" else []))

    def _start(self, *arguments):
        self.process = subprocess.Popen(
            [*COMMAND, self._command, *arguments, "--json"],
            env=os.environ | {"CODEX_HELPER_HOME": str(self.home)},
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
            text=True,
            **self._options,
        )
        first = self.process.stdout.readline()
        assert '"link"' in first, first + self.process.stderr.read()
        self.link = json.loads(first)["link"]
        self.url = urlsplit(self.link)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop(kill=True)

    def stop(self, kill=False):
        """Returns the exit status and all that it printed since the link."""
        if self.process.stdout.closed:
            return None
        if kill or os.name == "nt":  # where no Ctrl-C can be sent to one process
            self.process.kill()
        else:
            self.process.send_signal(signal.SIGINT)
        out, err = self.process.communicate(timeout=20)
        return self.process.returncode, out + err

    def restart(self, kill=True):
        self.stop(kill)
        self._start()

    def keyboard(self, line):
        print(line, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def open(self, route, body=None, who=None, key=None):
        connection = HTTPConnection(self.url.netloc, timeout=30)
        headers = {"Authorization": f"Bearer {self.secrets.get(who, who)}"} if who else {}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        connection.request(
            "GET" if body is None else "POST", (f"/{key}" if key else self.url.path) + route, data, headers
        )
        return connection.getresponse()

    def call(self, *arguments, **options):
        with self.open(*arguments, **options) as response:
            return response.status, json.loads(response.read())

    def seat(self, *names):
        for name in names:
            self.secrets[name] = self.call("/seats", {"name": name})[1]["secret"]
        return self

    def line(self, who, line, **more):
        status, reply = self.call("/lines", {"line": line, **more}, who)
        assert status == 200, reply
        return reply


class HostInProcess(Host):
    """The same command and HTTP server on a thread, for tests that need no signal, kill or pipe."""

    def _start(self, *arguments):
        started, self._stopping = Future(), threading.Event()

        def attend(table, address, seated, output):
            started.set_result((address.link, output.session if seated else at_keyboard(output.session, table, False)))
            self._stopping.wait()

        def host():
            try:
                run(["host", *arguments, "--json"])
            finally:
                started.cancel()  # so that a host that failed to start is not waited for

        with (
            patch.dict(os.environ, CODEX_HELPER_HOME=str(self.home), WAKEPY_FAKE_SUCCESS="yes"),
            patch("signal.signal"),
            patch("sys.stdin", io.StringIO()),
            patch("codex_helper.cli.hosting._attend", attend),
        ):
            self._thread = threading.Thread(target=host, daemon=True)
            self._thread.start()
            self.link, self._session = started.result(60)
        self.url = urlsplit(self.link)

    def stop(self, kill=False):
        self._stopping.set()
        self._thread.join()

    def keyboard(self, line):
        with redirect_stdout(io.StringIO()) as printed:
            Output(self._session, as_json=True).line(line)
        return json.loads(printed.getvalue())


class Happening(NamedTuple):
    """One fact: for each seat that has it, the entry in that seat's own log."""

    views: dict

    def seats_with(self, *kinds):
        return [seat for seat, entry in self.views.items() if isinstance(entry, kinds)]


def happenings(logs):
    """Lines up the logs that the seats of one game would each have typed alone."""
    seats, rest = range(len(logs)), [list(log) for log in logs]
    found = [
        Happening(
            {
                seat: next(x for x in logs[seat] if isinstance(x, e.Code) and x.player == owner)
                for seat in seats
                if seat != owner
            }
        )
        for owner in seats
    ]
    rest = [log[len(logs) - 1 :] for log in rest]
    while any(rest):
        private = [seat for seat in seats if rest[seat] and isinstance(rest[seat][0], e.Hand | e.Take)]
        found.append(Happening({seat: rest[seat].pop(0) for seat in private[:1] or seats}))
    return found


def in_quick_notes(game):
    kept = ({seat: x for seat, x in one.views.items() if not isinstance(x, (e.Layout, *e.TABLE_ONLY))} for one in game)
    return [Happening(views) for views in kept if views]


def simulated(count, seed, rounds, **options):
    """With the demo box's colours."""
    seats = [
        Simulation(count, seed, me=seat, colours=DEMO_BOX.colours, **options).play(rounds) for seat in range(count)
    ]
    return happenings([seat.entries for seat in seats]), seats[0].codes


def usual_author(happening):
    """Whoever answers enters a question or a guess; anything else, whoever did it."""
    views = happening.views
    if answering := happening.seats_with(e.Answer):
        return answering[0]
    if own := happening.seats_with(e.Guess):
        return (own[0] + 1) % len(views)
    if own := happening.seats_with(e.Peek, e.Swap):
        return own[0]
    entry = next(iter(views.values()))
    if isinstance(entry, e.Code):
        return (entry.player + 1) % (len(views) + 1)
    return entry.player if isinstance(entry, e.Start | e.Move) else min(views)
