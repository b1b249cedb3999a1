"""A terminal's way to its host, when replies get lost."""

import pytest

from codex_helper.app.formats.game_file import SeatKey
from codex_helper.game.errors import Refusal
from codex_helper.web import client
from tests.support.hosted import HostInProcess


def test_a_line_whose_reply_was_lost_is_recorded_once_and_the_same_line_later_again(tmp_path, monkeypatch):
    class Deaf(client.HTTPConnection):
        def getresponse(self):
            super().getresponse().read()
            raise TimeoutError

    with HostInProcess(tmp_path / "host", "Anna", "Bram") as host:
        way = client.HostClient(SeatKey(host.link, host.seat("Anna").secrets["Anna"]), lambda: "en")
        with monkeypatch.context() as patch, pytest.raises(Refusal, match="host-away"):
            patch.setattr(client, "HTTPConnection", Deaf)
            way.send("saw 12", "none", False)
        assert [way.send("saw 12", "none", False)["entry"] for _ in range(2)] == [1, 2]
        assert host.line("Anna", "log")["entries"] == ["saw 12", "saw 12"]


def test_a_host_that_tells_too_little_is_said_to_be_older(monkeypatch):
    way = client.HostClient(SeatKey("http://127.0.0.1:1/key", "secret"), lambda: "en")
    monkeypatch.setattr(way, "_call", lambda *_: {"text": "", "seated": [], "hints": False, "retract": [], "news": []})
    with pytest.raises(Refusal) as refusal:
        way.fetch("none")
    assert refusal.value.key == "host-is-older"
