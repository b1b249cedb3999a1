"""Lines that spare typing: several tokens at once, and a count without its kind."""

import pytest

from tests.support.dialogue import own_page
from tests.support.faults import LAID, at
from tests.support.positions import DEAL, STARTS


def test_several_tokens_that_i_saw_are_one_change(game):
    assert game.ok("saw 18, 12")["remaining"] == 969 and game.entries()[-1] == "saw 18 12"
    assert game.ok("undo")["remaining"] == 1330
    assert [reply["ok"] for reply in game.play("saw 12 12", "saw 12 31", "18 12")] == [False] * 3


def test_the_page_takes_one_token_in_one_tap_or_several_as_one_entry(game):
    phone = own_page()
    phone.tap_all("nav-more,do-saw,pick-1,nav-more,do-saw,pick-several,pick-18,pick-12,pick-done")
    assert game.entries()[-2:] == ["saw 1", "saw 18 12"]


def test_a_count_needs_neither_kind_nor_all_where_the_tile_fixes_the_kind(cli):
    cli.ok(*DEAL, *STARTS, "c2", "3 1", "1 a1", "a3", "2")
    assert cli.entries()[-4:] == ["ask Bram 3 object all 1", "put i1 a1", "move Bram a3", "heard Bram colour all 2"]


def test_a_lone_number_is_my_late_pick_up_and_not_an_overheard_count():
    (table,) = at(f"{LAID}; Anna: c1; Bram: a3")
    table.ok("Anna", "1")
    assert "take 1" in table.log("Anna")


@pytest.mark.parametrize(("line", "entry"), [("peek i2 9", "peek 9 i2"), ("swap 2 i2 9", "swap 2 9 i2")])
def test_the_place_of_a_spy_chip_may_come_before_the_token_that_i_saw(cli, line, entry):
    cli.ok(*DEAL, *STARTS, "c2", line)
    assert cli.entries()[-1] == entry
