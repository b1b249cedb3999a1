"""Law 11: from any wrong state the screens lead to the right one, and the first way out harms no true entry."""

import pytest

from tests.support import positions
from tests.support.dialogue import AtPrompt
from tests.support.faults import LAID, at, play

LEFT_LYING = ("move Anna d3", "take 13", "move Bram d1 jump", "move Cleo c3 diagonal")


def test_the_page_asks_who_left_a_token_lying():
    table, anna = at(f"{LAID}; " + "; ".join(f"Anna: {line}" for line in LEFT_LYING), "Anna")
    anna.tap_all("to-late,late-untaken-d1-1")
    assert play(table, "Cleo")[1:3] == ["move Bram d1 jump untaken", "move Cleo c3 diagonal"]


@pytest.mark.parametrize("typed", [("untaken", "2"), ("untaken Bram",), ("blijft d1",)])
def test_and_so_does_the_prompt(cli, typed):
    cli.ok(*positions.DEAL, *positions.STARTS, *LEFT_LYING)
    AtPrompt().type(*typed)
    assert cli.entries()[-2:] == ["move Bram d1 jump untaken", "move Cleo c3 diagonal"]
