"""What a hint leads with in quick notes, and what it says while I wait."""

import pytest

from tests.support.case_files import CASES
from tests.support.positions import DEAL, STARTS


def test_in_quick_notes_it_leads_with_a_question_for_each_kind_of_tile(game):
    places = [said.partition(",")[0] for said in game.ok("hint")["remarks"][:3]]
    assert sorted(places) == ["In a bar", "In a restaurant", "On a film set"]
    said = game.ok("hand 17", "ask Bram 17 range all 0", "hand 16", "hint")["remarks"]
    assert said[2] == "On a film set, your hand asks nothing new."


def test_while_i_wait_it_advises_the_move_that_it_gives_when_my_turn_comes(cli):
    waiting = cli.ok(*DEAL, *STARTS, "force move Bram a3", "hint")
    assert waiting["line"] is None and "If your turn came now, move to" in waiting["remarks"][1]
    mine = cli.ok("undo", "force move Cleo b3 jump", "hint")
    assert mine["line"] == waiting["if_my_turn"] and "if_my_turn" not in mine


@pytest.mark.parametrize("name", ["followed-3-players", "followed-5-players"])
def test_there_is_advice_at_every_moment_of_a_game(cli, name):
    case = CASES[name]
    cli.ok(*case.opening)
    first = next(number for number, line in enumerate(case.lines) if line.startswith("move"))
    hints = cli.play(*(one for line in case.lines[:45] for one in (line, "hint")))[1::2]
    assert all(hint["line"] or hint["if_my_turn"].startswith(("move", "guess")) for hint in hints[first:])
