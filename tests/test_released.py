"""What release 963b1ae replied, line by line. Never edit tests/released: every key and value must still be given.

Sentences were emptied when it was recorded, since wording may change.
"""

import json
import re
import shutil

import pytest

from tests.support.case_files import ROOT

RECORDINGS = sorted((ROOT / "tests" / "released").glob("*.jsonl"))


def assert_still_given(released, now, where):
    if isinstance(released, dict):
        for key, value in released.items():
            assert key in now, (where, key)
            if key in ("remarks", "error", "text"):
                assert now[key] and type(now[key]) is type(value), (where, key)
            else:
                assert_still_given(value, now[key], (*where, key))
    elif isinstance(released, list):
        assert len(released) == len(now), where
        for old, new in zip(released, now, strict=True):
            assert_still_given(old, new, where)
    else:
        assert released == (re.sub(r"^\d{4}-\d\d-\d\d", "DATE", now) if isinstance(now, str) else now), where


@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda path: path.stem)
def test_every_released_key_and_value_is_still_given(cli, recording):
    if recording.stem == "format-1":
        shutil.copytree(ROOT / "tests" / "formats" / "1", cli.home)
    lines, released = zip(*map(json.loads, recording.read_text("utf-8").splitlines()), strict=True)
    for number, (line, old, new) in enumerate(zip(lines, released, cli.play(*lines), strict=True), 1):
        assert_still_given(old, new, (number, line))
