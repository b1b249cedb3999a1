"""`won` ends a game whose last guess was not entered."""

import pytest

from tests.support.dialogue import own_page
from tests.support.faults import LAID, QUICK, at
from tests.support.positions import ASKED, DEAL, STARTS


@pytest.mark.parametrize("line", ["won Cleo", "gewonnen cleo", "Cleo won", "Cleo has won.", "Cleo heeft gewonnen"])
def test_it_ends_the_game_and_counts_until_it_is_undone(game, line):
    reply = game.ok(line)
    assert (reply["winner"], reply["remaining"], game.entries()[-1]) == ("Cleo", 1330, "won Cleo")
    assert game.ok("stats")["players"]["Cleo"]["wins"] == 1
    assert "winner" not in game.ok("undo") and game.ok("stats")["players"]["Cleo"]["wins"] == 0


def test_it_names_its_player_and_there_is_one_winner(game):
    assert not game.play("won")[0]["ok"] and game.ok("ik heb gewonnen")["winner"] == "Anna"
    assert all("Anna has won already" in reply["error"] for reply in game.play("won Bram", "won Anna"))
    assert game.ok("fix 4 won Bram", "players Bram Cleo Anna")["winner"] == "Bram"


def test_it_ends_a_followed_game_whatever_was_due(cli):
    assert cli.ok(*DEAL, *STARTS, *ASKED, "won Bram", "table")["due"] is None
    assert not cli.play("put 1 a1")[0]["ok"] and cli.ok("review")["winner"] == "Bram"


def test_practice_takes_no_such_line(cli):
    cli.ok("practice --seed 1")
    assert not cli.play("won Anna")[0]["ok"]


def test_the_page_enters_it(game):
    phone = own_page()
    phone.tap_all("nav-more,to-entries,do-won,pick-2")
    assert "Cleo has won" in phone.text and game.entries()[-1] == "won Cleo"


@pytest.mark.parametrize("start", [QUICK, LAID])
def test_at_a_table_it_is_one_fact_for_all(start):
    (table,) = at(f"{start}; Anna: won Cleo; Bram: won Cleo")
    table.restart()
    assert [table.log(name).count("won Cleo") for name in ("Anna", "Bram", "Cleo")] == [1, 1, 1]
    assert table.public.winner == 2 and table.ok("Bram", "new", "stats")["players"]["Cleo"]["wins"] == 1


@pytest.mark.parametrize("confirmation", ["confirm", "won Bram"])
def test_another_seats_word_opens_no_review_of_my_puzzle_until_i_confirm_it(confirmation):
    (table,) = at(f"{QUICK}; Cleo: level seen; Anna: won Bram")
    assert not any(table.send("Cleo", line)["ok"] for line in ("review", "review 1", "reveal 7 14 18"))
    assert "won Bram hearsay" in table.copy("Cleo") and table.ok("Bram", "review")
    assert table.ok("Cleo", confirmation, "review") and table.log("Cleo").count("won Bram") == 1
    table.ok("Anna", "fix 4 won Anna")
    assert not table.send("Cleo", "review")["ok"]


def test_the_page_asks_for_that_confirmation_and_an_earlier_game_stays_shut_while_it_can_be_reopened():
    table, cleo = at(f"{QUICK}; Cleo: level seen; Bram: level told; Anna: won Bram", "Cleo")
    cleo.tap("confirm-win")
    table.ok("Anna", "new")
    assert table.ok("Cleo", "review 1") and not table.send("Bram", "review 1")["ok"]


def test_to_confirm_a_players_answers_confirms_no_win():
    (table,) = at(f"{QUICK}; Anna: level told; Cleo: won Bram")
    assert not any(table.send("Anna", line)["ok"] for line in ("confirm Bram", "confirm Cleo", "review"))
