"""The public screen in the host's terminal."""

import pytest
import segno
from rich.style import Style

from codex_helper.terminal import host_screen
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


def test_the_qr_codes_upper_modules_are_backgrounds_so_that_gaps_between_rows_do_not_show(monkeypatch):
    monkeypatch.setattr(host_screen, "has_colour", lambda: True)
    link, modules = "http://192.168.178.20:8040/0123456789abc", []
    for row in host_screen.qr_code(link):
        styles = [Style.parse(span.style) for span in row.spans]
        assert set(row.plain) <= {" ", "▄"}
        lower = (style.color if glyph == "▄" else style.bgcolor for glyph, style in zip(row.plain, styles, strict=True))
        modules += [[style.bgcolor.number == 16 for style in styles], [ink.number == 16 for ink in lower]]
    assert modules[:-1] == [list(map(bool, row)) for row in segno.make(link, error="l").matrix_iter(border=4)]
