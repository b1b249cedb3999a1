"""Hosted tables are part of the same history as my own games."""

import shutil

from codex_helper.app.library.tables import choose_table, unfinished
from codex_helper.store.home import Home
from tests.support.case_files import ROOT
from tests.support.faults import DEAL, at


def saved(script, name):
    return Home().create_table([name], at(script)[0].file.text.rstrip())


def test_games_lists_the_tables_and_resume_picks_the_one_that_host_reopens(cli):
    first, second = saved(DEAL, "first"), saved("Anna: rename Cleo Cleopatra", "second")
    Home().make_latest(second)
    assert cli.ok("games")["tables"] == [
        {"name": second.name, "players": ["Anna", "Bram", "Cleopatra"]},
        {"name": first.name, "players": ["Anna", "Bram", "Cleo"]},
    ]
    assert f"{first.name}: Anna, Bram, Cleo" in cli("games").out
    for typed, table in ((first.name, first), (second.path, second), ("FIRST", first)):
        assert "now reopens" in cli("resume", typed).out and choose_table(Home(), (), None).path == table.path
    assert len(Home().tables()) == 2


def test_a_table_from_elsewhere_is_copied_in_once_and_a_damaged_one_not_at_all(cli, tmp_path):
    elsewhere = shutil.copy(ROOT / "tests" / "released" / "tables" / "evening.jsonl", tmp_path / "our table.jsonl")
    assert cli("resume", elsewhere).status == cli("resume", elsewhere).status == 0
    elsewhere.write_text(elsewhere.read_text() + "{}\n")
    assert "left as it is" in cli("resume", elsewhere).err and len(Home().tables()) == 1


def test_only_an_unfinished_game_of_the_same_players_is_asked_about():
    table = saved(DEAL, "open")
    assert unfinished(Home(), ["cleo", "Anna", "Bram"]).path == table.path
    assert unfinished(Home(), ["Anna", "Bram"]) is None
    Home().make_latest(saved(f"{DEAL}; Cleo: guess Anna 3 12 27", "won"))
    assert unfinished(Home(), ["Anna", "Bram", "Cleo"]) is None
