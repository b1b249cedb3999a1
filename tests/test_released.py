"""What releases replied and saved, as far as the manual promises it. Every key and value must still be given.

The lines are from 963b1ae, and http/ and tables/ from a6008fa. Sentences and secrets may change, so they are empty.
Advice may improve, so its values are "*".
"""

import json
import re
import shutil

import pytest

from tests.support.case_files import ROOT
from tests.support.hosted import HostInProcess

RELEASED = ROOT / "tests" / "released"
RECORDINGS = sorted(RELEASED.glob("*.jsonl"))


def assert_still_given(released, now, where):
    if isinstance(released, dict):
        for key, value in released.items():
            assert key in now, (where, key)
            if key in ("remarks", "error", "text", "secret"):
                assert now[key] and type(now[key]) is type(value), (where, key)
            else:
                assert_still_given(value, now[key], (*where, key))
    elif isinstance(released, list):
        assert len(released) == len(now), where
        for old, new in zip(released, now, strict=True):
            assert_still_given(old, new, where)
    elif released != "*":
        assert released == (re.sub(r"^\d{4}-\d\d-\d\d", "DATE", now) if isinstance(now, str) else now), where


@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda path: path.stem)
def test_every_released_key_and_value_is_still_given(cli, recording):
    if recording.stem == "format-1":
        shutil.copytree(ROOT / "tests" / "formats" / "1", cli.home)
    lines, released = zip(*map(json.loads, recording.read_text("utf-8").splitlines()), strict=True)
    for number, (line, old, new) in enumerate(zip(lines, released, cli.play(*lines), strict=True), 1):
        assert_still_given(old, new, (number, line))


@pytest.mark.parametrize("recording", sorted(RELEASED.glob("http/*.jsonl")), ids=lambda path: path.stem)
def test_every_released_reply_of_a_host_is_still_given(home, recording):
    arguments, *calls = map(json.loads, recording.read_text("utf-8").splitlines())
    with HostInProcess(home, *arguments) as host:
        for number, (who, route, body, *released) in enumerate(calls, 2):
            status, reply = (200, host.keyboard(body)) if who == "keyboard" else host.call(route, body, who)
            assert_still_given(released, [status, reply], (number, who, body))
            if "secret" in reply:
                host.secrets[body["name"]] = reply["secret"]


@pytest.mark.parametrize("sample", sorted(RELEASED.glob("tables/*.jsonl")), ids=lambda path: path.stem)
def test_a_released_table_replays_to_the_notes_that_it_had(home, sample):
    (home / "tables").mkdir(parents=True)
    shutil.copy(sample, home / "tables")
    with HostInProcess(home) as host:
        for secret, replies in json.loads(sample.with_suffix(".seats.json").read_text("utf-8")).items():
            for line, released in replies.items():
                assert_still_given(released, host.line(secret, line), (secret, line))
