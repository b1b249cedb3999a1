"""The public screen in the host's terminal."""

import pytest

from codex_helper.terminal.host_screen import Address, HostScreen
from tests.support.faults import DEAL, QUICK, at
from tests.support.positions import GRID


@pytest.mark.parametrize(("width", "height"), [(80, 22), (40, 22), (40, 10)])
def test_in_quick_notes_the_grid_stays_and_a_wrong_guess_costs_a_turn(width, height):
    (table,) = at(f"{QUICK}; Bram: answer Anna 4 range low; Anna: guess Bram low 1")
    screen = HostScreen(table.table, Address("http://table/key", 1, [], lambda: True), "en")
    rows = [row.plain for row in screen._table_rows(width, height)]
    text = " ".join(" ".join(rows).split())
    assert "Bram guessed 1 as the lowest: wrong, and misses the next turn" in text and len(rows) <= height
    assert ("a b c d" in text) == (height > 10)


def test_the_setup_shows_the_grid_that_the_table_entered():
    (table,) = at(f"{DEAL}; Anna: {GRID}")
    assert f"grid {table.public.setup.grid}" == GRID
