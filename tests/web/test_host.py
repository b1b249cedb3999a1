"""The real host, over HTTP on loopback."""

import json
import os
import random
import shutil
import signal
import socket
import stat
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from http.client import HTTPException

import pytest
import wakepy

from codex_helper.cli import hosting
from codex_helper.game.box import DEMO_BOX
from codex_helper.game.errors import Refusal
from codex_helper.web import addresses, client, limits
from tests.support.case_files import COMMAND, ROOT
from tests.support.hosted import Host, HostInProcess
from tests.support.simulator import NAMES


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path / "host", "Anna", "Bram", "Cleo", "--box", "demo") as running:
        yield running


def test_the_routes_and_their_refusals(host):
    assert len(host.url.path) > 13 and len(host.seat("Anna").secrets["Anna"]) >= 22
    with host.open("") as page:
        assert page.status == 200 and "default-src 'none'" in page.headers["Content-Security-Policy"]
    levels = dict.fromkeys(("Anna", "Bram", "Cleo"), "full")
    assert host.line("Anna", "saw 12") == {"ok": True, "remaining": 3654, "entry": 1, "stamp": 2, "levels": levels}
    assert host.line("Anna", "saw 31")["ok"] is False and host.line("Anna", "saw 1\nsaw 2")["ok"] is False
    for expected, arguments, options in [
        (404, ("/lines", {"line": "log"}, "Anna"), {"key": "wrong"}),
        (404, ("",), {"key": "wrong"}),
        (401, ("/lines", {"line": "log"}), {}),
        (401, ("/lines", {"line": "log"}, "guessed"), {}),
        (401, ("/events",), {}),
        (400, ("/lines", b"{", "Anna"), {}),
        (400, ("/lines", b"[" * 9000, "Anna"), {}),
        (400, ("/lines", {"line": 3}, "Anna"), {}),
        (400, ("/lines", {"line": "log", "id": []}, "Anna"), {}),
        (400, ("/lines", {"line": "log", "stamp": "2"}, "Anna"), {}),
        (400, ("/seats", {"name": "Nobody"}), {}),
        (400, ("/screen", {"draft": {"verb": 1}}, "Anna"), {}),
        (413, ("/lines", {"line": "x" * 17_000}, "Anna"), {}),
        (409, ("/seats", {"name": "anna"}), {}),
        (409, ("/seats", {"name": "Bram"}, "Anna"), {}),
    ]:
        status, reply = host.call(*arguments, **options)
        assert (status, reply["ok"]) == (expected, False), arguments
    (file,) = (host.home / "tables").glob("*.jsonl")
    assert os.name == "nt" or stat.S_IMODE(file.stat().st_mode) == 0o600
    assert host.secrets["Anna"] not in file.read_text()
    assert host.stop() == (int(os.name == "nt"), "")


def test_claims_close_at_the_first_play_and_free_opens_one_seat(host):
    host.seat("Anna", "Bram").line("Anna", "ask Bram 17 range mid no")
    assert host.call("/seats", {"name": "Cleo"})[0] == 409
    old = host.secrets["Bram"]
    assert host.keyboard("free Bram")["ok"] and host.call("/lines", {"line": "log"}, old)[0] == 401
    assert host.seat("Bram").line("Bram", "log")["entries"] == ["answer Anna 17 range mid"]
    assert (
        host.keyboard("free Cleo")["ok"]
        and host.keyboard("close")["ok"]
        and host.call("/seats", {"name": "Cleo"})[0] == 409
    )
    assert host.keyboard("saw 1")["ok"] is False


@pytest.mark.skipif(os.name == "nt", reason="needs Ctrl-C for one process")
def test_an_event_comes_only_when_my_view_changes_and_ctrl_c_ends_the_stream(host):
    host.seat("Anna", "Bram")
    with host.open("/events", who="Bram") as events:
        for line in ("saw 1", "note mine", "code Cleo 2 9 28", "take 4"):
            host.line("Anna", line)
        while not events.readline().startswith(b"data:"):
            pass
        assert host.stop() == (0, "")
        assert b"data:" not in events.read()


@pytest.mark.slow
def test_kills_lose_and_double_nothing(tmp_path):
    rng, confirmed, done = random.Random(1), {name: [] for name in NAMES}, threading.Event()

    def write(name):
        while not done.is_set():
            number = len(confirmed[name])
            line = f"heard {NAMES[NAMES.index(name) - 1]} range all ?" if number % 5 == 4 else f"note {number}"
            while True:
                with suppress(OSError, HTTPException, ValueError):
                    status, reply = host.call("/lines", {"line": "again " + line, "id": str(number)}, name)
                    if status == 200 and reply["ok"]:
                        break
                time.sleep(0.01)
            confirmed[name].append(line)

    with Host(tmp_path / "host", *NAMES) as host:
        link = host.seat(*NAMES).link
        writers = [threading.Thread(target=write, args=[name], daemon=True) for name in NAMES]
        for writer in writers:
            writer.start()
        for kill in range(5):
            so_far, deadline = {name: len(lines) for name, lines in confirmed.items()}, time.monotonic() + 20
            while any(len(confirmed[name]) < so_far[name] + 2 for name in NAMES) and time.monotonic() < deadline:
                time.sleep(0.01)
            time.sleep(rng.random() * 0.3)
            host.stop(kill=True)
            if kill == 2:  # as if in the middle of a write
                with next((host.home / "tables").glob("*.jsonl")).open("a") as file:
                    file.write('{"do": "enter", "fa')
            host.restart()
        done.set()
        for writer in writers:
            writer.join(60)
        assert host.link == link and all(len(lines) > 5 for lines in confirmed.values())
        for name, lines in confirmed.items():
            own = [
                x
                for x in host.line(name, "log")["entries"]
                if x.startswith(("note", f"heard {NAMES[NAMES.index(name) - 1]}"))
            ]
            assert own == lines


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_refuses_the_entry(host):
    resource = pytest.importorskip("resource")
    host.seat("Anna", "Bram")
    (file,) = (host.home / "tables").glob("*.jsonl")
    before = file.read_bytes()
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (len(before) + 9, resource.RLIM_INFINITY))
    assert "no room" in host.line("Anna", "code Cleo 2 9 28", id="a")["error"]
    assert file.read_bytes() == before and host.line("Bram", "log")["entries"] == []
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
    assert host.line("Anna", "code Cleo 2 9 28", id="a")["entry"] == 1


@pytest.mark.slow
def test_a_noisy_or_stalled_seat_does_not_hold_up_the_rest(host):
    assert_the_rest_is_not_held_up(host)


def test_a_seat_that_is_past_a_small_allowance_does_not_hold_up_the_rest(tmp_path, monkeypatch):
    monkeypatch.setattr(limits.Allowance, "for_lines", lambda: limits.Allowance(20, 1))
    with HostInProcess(tmp_path / "host", "Anna", "Bram", "Cleo", "--box", "demo") as host:
        assert_the_rest_is_not_held_up(host)


def assert_the_rest_is_not_held_up(host):
    host.seat("Anna", "Bram")
    with ExitStack() as held:
        statuses = [held.enter_context(host.open("/events", who="Anna")).status for _ in range(limits.MAX_STREAMS + 1)]
        assert statuses == [200] * limits.MAX_STREAMS + [429]
        stalled = held.enter_context(socket.create_connection((host.url.hostname, host.url.port)))
        head = (
            f"POST {host.url.path}/lines HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer "
            f"{host.secrets['Anna']}\r\nContent-Length: 99\r\n\r\n{{"
        )
        stalled.sendall(head.encode())
        assert 429 in (host.call("/lines", {"line": ""}, "Anna")[0] for _ in range(10_000))
        assert host.line("Bram", "code Cleo 2 9 28")["ok"]


def test_a_terminal_seat_through_the_hosts_absence(host, cli):
    host.seat("Anna")
    assert "Say who you are" in cli("join", host.link).err and "taken" in cli("join", host.link, "--me", "Anna").err
    assert "You are Bram" in cli("join", host.link.removeprefix("http://").upper(), "--me", "bram").out
    host.line("Anna", "code Cleo 2 9 28")
    assert cli.ok("code Anna 6 12 27", "r a 8 r l")["answer"] == "yes"
    assert "Tell Anna: NO" in cli("answer Anna 13 range low").out and "without advice" in cli.refused("hint")
    assert host.line("Anna", "log")["entries"][1:] == ["ask Bram 8 range low yes", "ask Bram 13 range low no"]
    host.stop(kill=True)
    assert (
        "No connection" in cli("sheet").out
        and "LOWEST" in cli("sheet").out
        and "does not answer" in cli.refused("saw 1")
    )
    host.restart()
    assert cli.ok("saw 1")["entry"] == 5 and cli("join", host.link).status == 0
    assert cli.ok("guess Anna 6 12 27")["winner"] == "Anna" and cli.ok("new")["remaining"] == 4060
    assert cli.ok("saw 3", "stats")["players"]["Anna"] == {"games": 2, "finished": 1, "wins": 1}
    host.stop()
    assert (
        cli.ok("leave", "saw 4", "log")["entries"] == ["saw 3", "saw 4"] and "secret" not in cli.game_file.read_text()
    )


def test_a_terminal_holds_one_seat_and_keeps_its_own_box_and_review_without_the_host(host, cli):
    cli.ok(f"box set {' '.join(DEMO_BOX.colours)}")
    assert cli("join", host.link, "--me", "Anna").status == 0
    assert "already have Anna's seat" in cli("join", host.link, "--me", "Bram").err
    assert host.call("/seats")[1]["open"] == ["Bram", "Cleo"] and cli.ok("saw 1")
    host.stop()
    assert "your own box" in cli.ok("box fix 1 pink")["remarks"][0]
    assert cli.ok("box show")["colours"][0] == "pink" and "pink" in cli.ok("box share")["line"]
    assert cli.ok("review")["counts"] == [3654]


@pytest.mark.skipif(os.name == "nt", reason="needs SIGSTOP")
def test_a_stopped_host_is_given_up_on(host, cli, monkeypatch):
    cli("join", host.link, "--me", "Anna")
    for name in ("_LOOK_SECONDS", "_SEND_SECONDS"):
        monkeypatch.setattr(client, name, 0.1)
    host.process.send_signal(signal.SIGSTOP)
    assert "does not answer" in cli.refused("saw 1")


def test_the_hosts_own_seat_and_the_scoreboard(tmp_path, cli):
    with Host(cli.home, "Anna", "Bram", "--me", "Bram") as host:
        assert cli.ok("code Anna 6 12 27", "guess Anna 6 12 27")["winner"] == "Anna"
        assert "hosted already" in subprocess.run([*COMMAND, "host"], capture_output=True, text=True).stderr
        scores = cli.ok("stats")["players"]
        assert scores == {name: {"games": 1, "finished": 1, "wins": int(name == "Anna")} for name in ("Anna", "Bram")}
        host.stop()
    with HostInProcess(cli.home, "--me", "Bram"):
        assert len(cli.entries()) == 2 and len(cli.ok("games")["games"]) == 1


def test_a_busy_port_or_a_wrong_address_leaves_no_table(cli, monkeypatch):
    monkeypatch.setattr(hosting.signal, "signal", lambda *_: None)
    monkeypatch.setattr(hosting, "_wait", lambda: None)

    def refused(*flags):
        done = cli("host", "A", "B", *flags)
        assert done.status and done.err.count("\n") == 1
        return done.err

    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in refused("--address", "127.0.0.1", "--port", str(taken.getsockname()[1]))
    assert "Cannot listen" in refused("--address", "nonsense") and "0 to 65535" in refused(
        "--address", "127.0.0.1", "--port", "70000"
    )
    assert cli.files() == {}


def test_the_home_network_is_preferred():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("tun0", "10.8.0.2"),
        ("VirtualBox Host-Only", "192.168.56.1"),
        ("eth0", "10.0.0.7"),
        ("wlan0", "192.168.1.23"),
        ("eth1", "169.254.3.4"),
    ]
    known = addresses.ranked(adapters)
    assert [text for text, home in known if home] == ["192.168.1.23", "10.0.0.7"] and len(known) == 5
    assert addresses.choose_addresses(None, "192.168.9.9", known) == ["192.168.1.23", "10.0.0.7"]
    with pytest.raises(Refusal, match="no-network"):
        addresses.choose_addresses(None, None, addresses.ranked(adapters[:4]))


@pytest.mark.parametrize(
    ("shared", "real"),
    [
        (("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1"), ("Intel(R) Wi-Fi 6", "192.168.178.20")),
        (("bridge100", "192.168.2.1"), ("en7", "10.0.0.7")),
    ],
)
def test_an_adapter_that_only_shares_a_connection_comes_after_the_real_one(shared, real):
    assert addresses.choose_addresses(None, None, addresses.ranked([shared, real])) == [real[1], shared[1]]


def test_the_next_address_is_tried_when_one_cannot_be_used():
    with addresses.listen_on_first(["not an address", "127.0.0.1"], 0, []) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_the_host_keeps_its_computer_awake(cli, monkeypatch):
    awake = []
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
    monkeypatch.setattr(hosting.signal, "signal", lambda *_: None)
    monkeypatch.setattr(hosting, "_wait", lambda: awake.append(wakepy.current_mode().active))
    assert cli("host Anna Bram --address 127.0.0.1 --port 0 --json").status == 0 and awake == [True]


def test_the_samples_of_a_table_and_of_a_seat_still_open(tmp_path, cli):
    shutil.copytree(ROOT / "tests" / "formats" / "2", cli.home)
    assert cli.ok("resume left", "log")["entries"][-3:] == ["move Anna d3", "take ?", "move Bram b2 untaken"]
    assert "move" in cli.ok("resume tutorial", "log")["entries"][-1]
    table = cli.home / "tables" / "table.jsonl"
    table.write_text(table.read_text().rstrip())  # as some editors save it
    with HostInProcess(cli.home) as host:
        host.restart()
        host.secrets = json.loads((cli.home / "secrets.json").read_text())
        assert host.line("Anna", "log")["entries"] == cli.ok("resume left", "log")["entries"]
        assert host.line("Bram", "saw 13", id="once")["entry"] == 4


def test_the_example_plays_a_whole_linked_game():
    done = subprocess.run(
        [COMMAND[0], ROOT / "examples" / "linked_table.py"], capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, "") and done.stdout.splitlines()[-1] == "Anna has won."


def test_a_host_who_sits_out_has_the_keyboards_say_on_hints(tmp_path):
    with Host(tmp_path, "Anna", "Bram", "Cleo", "--me", "Anna") as host:
        assert host.keyboard("level Anna coach")["levels"]["Anna"] == "full"
        assert host.keyboard("new Bram Cleo")["ok"] and host.keyboard("level Cleo coach")["ok"]
