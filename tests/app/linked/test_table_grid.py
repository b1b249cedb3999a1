"""How a linked table's grid comes about."""

import json

import pytest

from tests.support.faults import DEAL, LAID, at
from tests.support.positions import GRID


def first_tile(laying):
    return f"{laying['tiles'][0]} {laying['legal'][0]}"


def without_status(reply):
    return {key: value for key, value in reply.items() if key not in ("remaining", "stamp", "remarks", "levels")}


@pytest.mark.parametrize("flags", ["", "--fair", "--advanced --auto"])
def test_the_setup_is_the_one_that_the_command_gives(cli, flags):
    (table,) = at("", seed=1)
    alone = json.loads(cli(f"setup Anna Bram Cleo {flags} --seed 7 --json").out)
    assert without_status(table.ok("Bram", f"setup {flags} --seed 7")) == alone == table.keyboard(f"setup {flags}")
    table.restart()
    assert table.script("Anna: follow; Cleo: log")["entries"] == [f"grid {alone['grid']}"]


def test_tiles_are_laid_as_with_the_command_and_survive_a_restart(cli):
    (table,) = at("")
    replies, lines = [table.ok("Anna", "setup --advanced --seed 7")], []
    while "turn" in replies[-1]:
        lines.append("auto" if len(lines) % 4 == 1 else first_tile(replies[-1]))
        replies.append(table.ok(replies[-1]["turn"], f"lay {lines[-1]}"))
        table.restart()
    alone = cli("setup Anna Bram Cleo --advanced --seed 7 --json", stdin="\n".join(lines)).replies
    assert list(map(without_status, replies)) == alone


def test_only_the_player_on_turn_lays_and_anyone_for_a_player_on_paper():
    (table,) = at("Anna: setup --advanced", seated=[0, 2])
    assert "Anna's turn" in table.send("Cleo", "lay auto")["error"] and not table.keyboard("lay auto")["ok"]
    laying = table.ok("Anna", "lay auto")
    assert table.keyboard(first_tile(laying))["turn"] == "Cleo" and table.keyboard("undo")["turn"] == "Bram"
    assert table.ok("Cleo", first_tile(laying))["turn"] == "Cleo"
    assert "not finished" in table.send("Anna", "follow")["error"] and "order" in table.ok("Anna", "lay rest")


def test_two_who_lay_for_the_same_player_do_not_take_the_next_turn():
    (table,) = at("Anna: setup --advanced", seated=[0, 2])
    laying, stamp = table.ok("Anna", "lay auto"), table.stamp("Cleo")
    table.ok("Anna", f"lay {first_tile(laying)}")
    assert table.send("Cleo", f"lay {first_tile(laying)}", stamp=stamp)["turn"] == "Cleo"
    assert "changed meanwhile" in table.send("Cleo", "lay auto", stamp=stamp)["error"]


def test_undo_takes_back_my_tile_while_it_is_the_last_and_never_reaches_past_it():
    (table,) = at(f"{DEAL}; Anna: setup --advanced; Anna: lay auto")
    assert table.ok("Anna", "undo")["turn"] == "Anna"
    table.script("Anna: lay auto; Bram: lay auto")
    assert "yours stays" in table.send("Anna", "undo")["error"] and "hand 4 11 22" in table.log("Anna")
    table.ok("Bram", "saw 1", "undo")
    assert "saw 1" not in table.log("Bram") and table.ok("Cleo", "lay rest", "undo")["turn"] == "Cleo"


def test_the_table_chooses_once_when_all_tap_at_once():
    table, anna, bram, cleo = at("", "Anna", "Bram", "Cleo", seed=1)
    anna.tap("pick-fair")
    grid = table.public.setup.grid
    bram.tap("pick-fair")
    cleo.tap("pick-advanced")
    assert table.public.setup.grid == grid and "Anna has just chosen" in cleo.text and not bram.flash
    assert anna.step == bram.step == cleo.step == ["checklist", "checklist"]
    bram.tap_all("do-way,pick-fair")
    anna.tap("do-follow")
    assert table.public.setup.grid != grid and "another grid by now" in anna.text and table.log("Anna") == []


def test_a_grid_that_lies_on_the_table_is_not_drawn_and_can_be_tapped_in():
    table, anna = at("", "Anna", seed=1)
    anna.tap("pick-own")
    anna.tap_all("setup-next,setup-next,setup-next")
    assert "each action tile." in anna.text and 'class="board' not in anna.html
    anna.tap("do-grid")
    while anna.step[0] == "grid":
        tiles = GRID.replace(" /", "").split()[1:]
        anna.tap(f"pick-{tiles[sum(name == 'tiles' for name, _ in anna.shown['draft'])]}")
    assert table.log("Bram") == [GRID] and anna.step[0] == "code"


def test_once_the_others_play_no_choice_keeps_me_from_my_sheet():
    table, anna = at(f"{DEAL}; Anna: setup --advanced", "Anna", seed=1)
    assert anna.step[0] == "lay"
    table.ok("Bram", "answer Cleo 8 range low")
    anna.catch_up()
    assert anna.step is None and "No grid is being laid" in table.send("Anna", "lay auto")["error"]


@pytest.mark.parametrize(("script", "why"), [(LAID, "entered already"), ("Anna: guess low 1 no", "Play has begun")])
def test_the_setup_stays_once_a_grid_is_entered_or_play_has_begun(script, why):
    (table,) = at(script)
    assert why in table.send("Bram", "setup --fair")["error"] and why in table.keyboard("setup")["error"]


def test_a_seat_writes_no_picture_and_a_laid_grid_fixes_the_order(tmp_path):
    (table,) = at("Anna: setup --advanced")
    assert not table.send("Anna", f"setup --svg {tmp_path}/a.svg")["ok"] and not (tmp_path / "a.svg").exists()
    assert "this turn order" in table.send("Anna", "players Bram Anna Cleo")["error"]


def test_a_bare_setup_only_shows_what_the_table_chose():
    (table,) = at("Anna: setup --advanced", seed=1)
    laid = table.ok("Anna", "lay auto")["laid"]
    assert table.ok("Bram", "setup")["laid"] == table.keyboard("setup")["laid"] == laid


def test_whoever_puts_off_a_tile_can_come_back_to_it():
    _, anna = at("Anna: setup --advanced", "Anna", seed=1)
    anna.tap("skip")
    assert anna.step[0] == "code"
    anna.tap("lay-on")
    assert anna.step[0] == "lay" and "yours to lay" in anna.text and not anna.has("lay-on")
