"""The real program in a real pseudo-terminal, read through a terminal emulator."""

import os
import time

import pexpect
import pyte

from .case_files import COMMAND


class Terminal:
    def __init__(self, *arguments, columns=80, rows=24, **variables):
        self.screen = pyte.HistoryScreen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""
        environment = os.environ | {"TERM": "xterm-256color", "PYTHONUTF8": "1", "COLUMNS": str(columns)} | variables
        self.process = pexpect.spawn(
            COMMAND[0], [*COMMAND[1:], *arguments], env=environment, dimensions=(rows, columns)
        )
        self.process.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def read(self):
        try:
            data = self.process.read_nonblocking(65536, timeout=0.05)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.raw += data
        self._stream.feed(data)
        return True

    def sees(self, wanted):
        """Waits until the screen shows this, however it is wrapped, and has stopped changing."""
        deadline = time.monotonic() + 30
        while self.read() or " ".join(wanted.split()) not in " ".join(self.text.split()):
            assert time.monotonic() < deadline, f"{wanted!r} is not on the screen:\n{self.text}"
        return self.text

    def press(self, keys, wanted):
        self.process.send(keys)
        return self.sees(wanted)

    def enter(self, line, wanted):
        return self.press(line + "\r", wanted)

    def leave(self):
        self.process.sendeof()
        self.process.expect(pexpect.EOF)
        self.raw += self.process.before
        self.process.close()
        return self.process.exitstatus
