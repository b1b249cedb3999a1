"""A table's file, as editors save it."""

import json

import pytest

from codex_helper.app.linked.door import Door
from codex_helper.app.linked.table import LinkedTable
from codex_helper.game.errors import StoreError
from codex_helper.store.games import TableOnDisk
from codex_helper.store.home import Home
from tests.support.case_files import ROOT
from tests.support.linked import Table
from tests.support.positions import LINKED_DEAL


@pytest.fixture
def text():
    table = Table()
    table.script(f"{LINKED_DEAL}; Anna: note café")
    return table.file.text


def opened(path):
    return LinkedTable(TableOnDisk(path), Home())


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-8", "\r")])
def test_utf_8_stays_whole_through_an_entry_and_a_restart(tmp_path, text, encoding, ending):
    (path := tmp_path / "table.jsonl").write_bytes(text.replace("\n", ending).encode(encoding))
    table = opened(path)
    Door(table).close()
    again = opened(path).state
    assert again.seats[0].closed and again.present.facts == table.state.present.facts and len(again.present.facts) == 7


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_other_encoding_is_refused_unchanged(tmp_path, text, encoding):
    (path := tmp_path / "table.jsonl").write_bytes(text.encode(encoding))
    with pytest.raises(StoreError, match="table-not-utf-8"):
        opened(path)
    assert path.read_bytes() == text.encode(encoding)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
def test_nothing_is_added_to_a_file_that_was_saved_otherwise_while_hosting(tmp_path, text, encoding):
    (path := tmp_path / "table.jsonl").write_text(text)
    table = opened(path)
    path.write_bytes(text.encode(encoding))
    with pytest.raises(StoreError, match="table-not-utf-8"):
        Door(table).close()
    assert path.read_bytes() == text.encode(encoding) and not table.state.seats[0].closed


def test_the_sample_of_format_2_opens_with_its_stamps_and_notices():
    table = Table()
    table.file.text = (ROOT / "tests" / "formats" / "3" / "table.jsonl").read_text("utf-8")
    table.restart()
    reply = table.ok("Anna", "log")
    assert reply["entries"][3:] == ["take 15", "ask Bram 15 range high no"] and reply["stamp"] == 12
    assert reply["remarks"] == ["Bram corrected your question with 15. It is now: ask Bram 15 range high no"]


def test_format_1_is_upgraded_with_its_events_as_they_were_and_no_old_notices(tmp_path):
    old = (ROOT / "tests" / "released" / "tables" / "corrections.jsonl").read_text("utf-8")
    (path := tmp_path / "table.jsonl").write_text(old, "utf-8")
    table = opened(path)
    logs = [notes.projection.log.entries for notes in table.notes.values()]
    Door(table).close()
    first, *events, _ = path.read_text("utf-8").splitlines()
    assert json.loads(first)["format"] == 4 and events == old.splitlines()[1:]
    again = opened(path).notes.values()
    assert [notes.projection.log.entries for notes in again] == logs and not any(notes.notices for notes in again)
