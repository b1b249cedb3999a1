"""How much one seat, or one address without a seat, may ask of the host. See docs/reference/limits.md."""

import time

MAX_BODY = 16_000
MAX_WAITING = 256  # requests of one seat
MAX_STREAMS = 32  # of one seat
BODY_SECONDS = 10
HEARTBEAT_SECONDS = 5
ANSWER_SECONDS = 8  # a seat that does not come for a change in this time counts as not connected
STREAM_SECONDS = 600  # after which a client reconnects, so that a locked phone's dead stream does not linger


class Allowance:
    """A token bucket."""

    def __init__(self, burst: int, per_second: int) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._at = float(burst), time.monotonic()

    @classmethod
    def for_lines(cls) -> "Allowance":
        return cls(1500, 30)

    @classmethod
    def for_looks(cls) -> "Allowance":
        return cls(6000, 120)

    @classmethod
    def for_strangers(cls) -> "Allowance":
        return cls(500, 20)

    def take(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._left + (now - self._at) * self._per_second, self._burst), now
        if self._left < 1:
            return False
        self._left -= 1
        return True
