"""Laws 4 and 8 at a table: no game is thrown away, and a seat that changes hands gives nothing away."""

import pytest

from codex_helper.app.linked.door import Door
from tests.support.faults import DEAL, LAID, QUICK, at
from tests.support.hosted import HostInProcess

WON = f"{QUICK}; Anna: guess 3 12 27 yes"


def test_a_second_reopen_returns_to_the_whole_deal_also_after_a_restart():
    (table,) = at(f"{WON}; Anna: new Anna Bram Daan; Anna: code Bram 1 2 3; Anna: hand 7 8 9")
    dealt = table.log("Anna")
    table.script("Bram: reopen; Anna: saw 1; Bram: level told")
    table.restart()
    anna = table.thumb("Anna")
    anna.tap_all("nav-more,to-game,do-reopen,pick-yes")
    assert table.log("Anna") == dealt and table.public.game.players == ("Anna", "Bram", "Daan")


def test_the_game_that_was_left_goes_once_the_reopened_one_changes_and_new_starts_empty():
    (table,) = at(f"{WON}; Anna: new; Anna: code Bram 1 2 3; Bram: reopen; Anna: new")
    assert table.log("Anna") == []
    table.script("Anna: code Bram 1 2 3; Bram: reopen; Anna: undo")
    assert not table.send("Bram", "reopen")["ok"]


def test_reopen_does_not_skip_a_game_with_a_laid_tile():
    (table,) = at(f"{WON}; Anna: new; Anna: setup --advanced; Anna: lay auto")
    laid = table.public.setup.laid
    assert table.keyboard("new")["ok"] and table.public.setup.grid
    table.ok("Bram", "reopen")
    assert table.public.setup.laid == laid


def test_an_earlier_tables_reopen_replays_as_it_went():
    (table,) = at(f"{WON}; Anna: new; Anna: setup --advanced; Anna: lay auto")
    table.file.text += '{"do": "rematch", "grid": "090E-WGVE-CXNK", "seed": 1}\n{"do": "reopen"}\n'
    table.restart()
    assert table.ok("Bram", "log")["winner"] == "Anna"


@pytest.mark.parametrize("line", ["Anna: vacate", "free Anna", "free all"])
def test_a_game_stays_closed_once_one_of_its_seats_has_changed_hands(line):
    (table,) = at(f"{QUICK}; Anna: heard Bram range low no; Anna: abandon; Bram: agree")
    assert (table.script(line) if ":" in line else table.keyboard(line))["ok"]
    assert "changed hands" in table.keyboard("reopen")["error"]


@pytest.mark.parametrize("restarts", [False, True])
def test_a_retried_proposal_is_not_made_again_in_the_next_game(restarts):
    (table,) = at(f"{QUICK}; Anna: heard Bram range low no")
    table.send("Anna", "abandon", request="once")
    table.ok("Bram", "agree")
    if restarts:
        table.restart()
    assert table.send("Anna", "abandon", request="once")["ok"] and not table.send("Bram", "agree")["ok"]


def knocking_at_annas_seat(script=DEAL):
    table, anna = at(script, "Anna")
    secret, word = Door(table.table).knock("Anna")
    return table, anna, secret, word


@pytest.mark.parametrize(("whose", "hand"), [("me", [4, 11, 22]), ("other", [])])
def test_a_holder_is_asked_whose_phone_they_let_in(whose, hand):
    table, anna, secret, word = knocking_at_annas_seat()
    assert table.send("Anna", f"admit {word}")["readings"] == [f"admit {word} me", f"admit {word} other"]
    anna.catch_up()
    anna.tap(f"admit-{word}")
    anna.catch_up()
    anna.tap(f"pick-{whose}")
    table.hold(secret)
    assert table.ok("Anna", "sheet")["hand"] == hand
    assert ("code Cleo 7 14 18" in table.log("Anna")) == (whose == "me")
    assert ("saw the code of Bram and Cleo" in str(table.ok("Bram", "log"))) == (whose == "other")


def test_only_the_holder_can_say_that_the_seat_is_anothers():
    table, _, _, word = knocking_at_annas_seat()
    assert "not your seat" in table.send("Bram", f"admit {word} ander")["error"]


def test_what_i_entered_on_my_last_phone_goes_too_when_i_give_up_the_seat():
    table, _, secret, word = knocking_at_annas_seat()
    table.ok("Anna", f"admit {word} ik")
    table.hold(secret)
    table.ok("Anna", "vacate")
    table.sit("Anna")
    assert table.log("Anna") == ["code Bram 2 9 28"]


def test_a_terminal_that_lets_the_real_player_in_puts_its_copy_away(cli):
    with HostInProcess(cli.home.parent / "host", "Anna", "Bram") as host:
        cli("join", host.link, "--me", "Anna")
        cli.ok("code Bram 2 9 28")
        word = host.call("/knocks", {"name": "Anna"})[1]["word"]
        assert "your own new screen" in cli.refused(f"admit {word}")
        assert cli.ok(f"admit {word} other", "games")["games"] == []


def test_in_mid_game_the_moves_stay_and_the_rest_is_asked_for_again():
    table, anna = at(f"{LAID}; Anna: c2; Anna: ask Bram 4 object low no; Bram: put i1 a1; Anna: swap 11 1 i2", "Anna")
    anna.tap_all("nav-more,to-game,do-vacate,pick-yes")
    table.restart()
    table.sit("Anna")
    played = ["move Anna c2", "put i1 a1", "swap ? ? i2"]
    assert table.log("Anna")[-3:] == played and {"hand ?", "code Cleo ?"} <= set(table.log("Anna"))
    assert table.ok("Cleo", "log")["gap"]["due"] == "question" and table.log("Cleo")[-1] == "swap Anna i2"
    table.script("Anna: code Cleo 7 14 18; Anna: hand 1 15 16; Bram: answer Anna 15 object low; Anna: swap 16 17 i2")
    assert not {"gap", "illegal", "incomplete"} & set(table.ok("Anna", "log"))


def test_a_guess_from_the_wrong_seat_strikes_nothing_for_the_right_player():
    (table,) = at(f"{QUICK}; Cleo: heard Bram range low no; Anna: guess low 3 no; Anna: vacate")
    table.sit("Anna")
    assert 3 in table.ok("Anna", "sheet")["columns"]["low"]


def test_the_review_of_an_earlier_game_is_made_from_my_own_notes():
    (table,) = at(f"{QUICK}; Bram: answer Anna 4 range low; Cleo: saw 1; Anna: guess 3 12 27 yes")
    reviews = {name: table.ok(name, "review")["counts"] for name in ("Anna", "Bram", "Cleo")}
    table.ok("Anna", "new --next")
    assert {name: table.ok(name, "review 1")["counts"] for name in reviews} == reviews
    assert len(set(map(tuple, reviews.values()))) == 3


def test_vacate_also_withdraws_what_was_entered_before_all_seats_were_freed():
    (table,) = at(DEAL)
    Door(table.table).free_all()
    table.sit("Anna")
    table.ok("Anna", "vacate")
    table.sit("Anna")
    assert not any("hand" in line for line in table.log("Anna"))
    assert not any(line.startswith("code Cleo") for line in table.log("Anna"))


def test_vacate_after_a_win_keeps_the_win():
    (table,) = at(f"{WON}; Anna: vacate")
    assert table.ok("Bram", "stats")["players"]["Anna"]["wins"] == 1


@pytest.mark.parametrize("leaving", ["vacate", "admit {} other"])
def test_a_wrong_name_in_mid_game_costs_the_true_player_nothing(leaving):
    (table,) = at(f"{QUICK}; Anna: level told; Anna: answer Bram 5 range low; Anna: take 30")
    before = table.log("Anna"), table.log("Bram")
    Door(table.table).free_all()
    table.sit("Anna")
    secret, word = Door(table.table).knock("Anna")
    table.ok("Anna", "saw 1", "level full", leaving.format(word))
    table.hold(Door(table.table).claim("Anna") if leaving == "vacate" else secret)
    table.sit("Bram")
    table.restart()
    assert (table.log("Anna"), table.log("Bram")) == before and table.ok("Anna", "level")["level"] == "told"


def test_an_earlier_releases_vacate_still_forgets_the_level():
    (table,) = at(f"{QUICK}; Anna: level told; Anna: answer Bram 5 range low")
    table.keyboard("free Anna")
    table.sit("Anna")
    table.file.append('{"do": "vacate", "seat": 0}')
    table.restart()
    assert table.table.state.levels[0] == "full"
