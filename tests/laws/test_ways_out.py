"""Law 11: from any wrong state the screens lead to the right one, and the first way out harms no true entry."""

import pytest

from codex_helper.game.box import DEMO_BOX
from tests.support import positions
from tests.support.dialogue import AtPrompt, own_page
from tests.support.faults import DEAL, LAID, QUICK, at, play
from tests.support.slips.planting import KINDS
from tests.support.slips.search import taps_to_mend
from tests.support.sweeps import slow
from tests.terminal.test_joined_prompt import joined

LEFT_LYING = ("move Anna d3", "take 13", "move Bram d1 jump", "move Cleo c3 diagonal")


def test_the_page_asks_who_left_a_token_lying():
    table, anna = at(f"{LAID}; " + "; ".join(f"Anna: {line}" for line in LEFT_LYING), "Anna")
    anna.tap_all("nav-late,late-untaken-d1-1")
    assert play(table, "Cleo")[1:3] == ["move Bram d1 jump untaken", "move Cleo c3 diagonal"]


@pytest.mark.parametrize("typed", [("untaken", "2"), ("untaken Bram",), ("blijft d1",)])
def test_and_so_does_the_prompt(cli, typed):
    cli.ok(*positions.DEAL, *positions.STARTS, *LEFT_LYING)
    AtPrompt().type(*typed)
    assert cli.entries()[-2:] == ["move Bram d1 jump untaken", "move Cleo c3 diagonal"]


SWAPPED = ("new Anna Bram Cleo --box demo", "code Bram 7 14 18", "code Cleo 1 21 22", "hand 2 3 30")
TRUE = ["code Bram 1 21 22", "code Cleo 7 14 18", "hand 2 3 30"]


def picks(*tokens):
    return ",".join(f"pick-{token}" for token in tokens)


@pytest.mark.parametrize("mode", ["saw 5", positions.GRID])
def test_two_codes_under_each_others_names_are_corrected_together(cli, mode):
    cli.ok(*SWAPPED, mode)
    phone = own_page()
    phone.tap_all(f"nav-log,fix-entry-1,{picks(1, 21, 22)},pick-save")
    assert "both in Bram's code and in Cleo's code" in phone.text and cli.entries()[:3] == list(SWAPPED[1:])
    phone.tap_all(f"pick-row-2,{picks(7, 14, 18)},pick-save")
    assert cli.entries()[:3] == TRUE
    phone.tap("do-undo")
    assert cli.entries()[:3] == list(SWAPPED[1:])


def test_so_is_a_code_that_was_rebuilt_from_my_hand():
    table, anna = at(f"{QUICK}; Anna: answer Bram 5 range low", "Anna")
    anna.tap_all(f"nav-more,to-codes,change-1,{picks(9, 11, 28)},pick-row-hand,{picks(2, 4, 22)},pick-save")
    table.restart()
    assert table.log("Anna")[:3] == ["code Bram 9 11 28", "code Cleo 7 14 18", "hand 2 4 22"]
    assert "code Bram 9 11 28" in table.log("Cleo") and "9 11 28" not in str(table.ok("Bram", "log"))
    anna.catch_up()
    assert anna.has("confirm")


def test_the_prompt_shows_a_corrected_deal_once(cli):
    cli.ok(*SWAPPED)
    prompt = AtPrompt()
    assert "Bram has 1 21 22, Cleo has 7 14 18" in prompt.type("deal b 22 1 21, code Cleo 7 14 18")
    assert cli.entries() == TRUE and "21 22" not in prompt.type("log").partition("code")[2]
    assert prompt.page.history == ["log"]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("deal", "as in"),
        ("deal 1 2 3", "as in"),
        ("deal Bram 7 14 18", "so already"),
        ("deal Bram 1 2", "token"),
        ("deal hand 2 3", "You keep 3 tokens"),
        ("fix 1 1 21 22", "as in 'deal"),
        ("fix 2 7 14 18", "as in 'deal"),
        ("deal Bram 4 5 30", "Bram's code and in your hand"),
        ("deal Bram 4 5 6 Cleo 8 9 10", "two places"),
    ],
)
def test_a_deal_that_is_refused_changes_nothing(cli, line, why):
    before = cli.ok(*SWAPPED, "take 10", "log")["entries"]
    assert why in cli.play(line)[0]["error"] and cli.entries() == before


def test_two_tiles_are_exchanged_on_the_drawn_grid():
    table, anna = at(LAID, "Anna")
    anna.tap_all("nav-log,fix-entry-4,square-a1")
    assert not anna.has("pick-save") and anna.html.count(" marked") == 1
    anna.tap_all("square-b1,pick-save")
    assert table.log("Bram")[3].startswith("grid 1o 3r ex")


def test_two_grids_that_differ_are_both_drawn():
    table, anna = at(DEAL, "Anna")
    anna.tap_all("nav-more,to-entries,do-grid")
    table.ok("Bram", positions.GRID.replace("3r 1o", "1o 3r"))
    anna.fill_in(positions.known().entries[3], 0)
    assert anna.html.count('class="board') == 2 and anna.html.count(" marked") == 4
    anna.tap("pick-mine")
    assert table.log("Cleo")[3] == positions.GRID


@pytest.mark.parametrize("typed", [False, True])
def test_a_grid_that_was_removed_can_be_entered_again(typed):
    table, bram = at(f"{LAID}; Anna: b3", "Bram")
    true = table.log("Cleo")
    table.ok("Anna", "drop 4")
    bram.catch_up()
    if typed:
        table.ok("Bram", positions.GRID)
    else:
        bram.tap("do-grid")
        bram.fill_in(positions.known().entries[3], 1)
    assert table.log("Cleo") == true


def test_a_token_that_another_seat_tapped_wrongly_is_their_slip_first():
    table, bram = at(f"{QUICK}; Anna: answer Bram 10 range low", "Bram")
    assert bram.keys("")[: bram.keys("").index("fix-1")][-1] == "retap" and "Anna tapped the wrong token" in bram.text
    bram.tap_all("retap,pick-6,pick-no")
    assert table.log("Anna")[-1] == "answer Bram 6 range low" and table.ok("Bram", "sheet")["hand"] == [5, 19]


def test_the_answer_for_a_wrong_token_is_not_carried_over_to_the_right_one():
    table, bram = at(f"{QUICK}; Anna: answer Bram 10 range low", "Bram")  # no, but his lowest is 2
    assert "ask again" in bram.text
    bram.tap_all("retap,pick-5")
    assert table.log("Bram")[-1] == "ask Anna 10 range low no"
    bram.tap("pick-yes")
    assert table.log("Bram")[-1] == "ask Anna 5 range low yes" and "doubts" not in table.ok("Anna", "sheet")


def test_nor_is_it_at_a_followed_table():
    _, anna = at(f"{positions.LINKED_STARTS}; Anna: c2; Bram: answer Anna 13 object low", "Anna")
    assert "ask again" in anna.text and anna.has("fix-stopped")
    assert anna.text.count("I asked Bram with") == anna.text.count("I asked Bram with 13")


def test_my_own_question_tapped_as_theirs_tells_them_nothing():
    table, anna = at(QUICK, "Anna")
    before = table.log("Bram")
    anna.tap_all("asker-1,pick-4")
    assert "4 is in your own hand" in anna.text and "Bram enters your question" in anna.text
    anna.tap("not-now")
    assert table.log("Bram") == before


def test_a_token_that_my_notes_wrongly_hold_can_still_be_answered():
    table, anna = at(QUICK, "Anna")
    anna.tap_all("asker-1,pick-4,pick-yes,pick-range low")
    assert table.log("Bram")[-1] == "ask Anna 4 range low yes"


def test_a_joined_terminal_suggests_no_line_with_that_answer():
    table, prompt = joined(QUICK, "Bram")
    table.ok("Anna", "answer Bram 10 range low")
    assert prompt.page.outdated() and "Anna entered that" in prompt.text
    assert "ask again" in prompt.text and "'fix 4'," in prompt.text and "'fix 4 ask" not in prompt.text
    prompt.page.guide("")
    prompt.type("fix 4")
    assert prompt.page.typed == ""
    prompt.type("ask Anna 5 range low", "yes")
    assert table.log("Bram")[-1] == "ask Anna 5 range low yes"


def test_no_repair_keeps_that_answer_for_another_token():
    (table,) = at(f"{QUICK}; Bram: know 10; Anna: answer Bram 10 range low")
    lines = [repair["line"] for repair in table.ok("Bram", "sheet")["repairs"]]
    assert "drop 4" in lines and all(" 10 " in line for line in lines if line.startswith("fix 5"))


def test_the_first_repairs_do_not_reverse_what_its_answerer_has_just_corrected():
    answers = "Anna: r Bram 5 range low; Anna: r Bram 6 range low"
    (table,) = at(f"{QUICK}; Anna: fix 1 10 16 28; {answers}")
    table.ok("Anna", "fix 1 2 9 28", "confirm 4")
    repairs = [repair["line"] for repair in table.ok("Bram", "sheet")["repairs"]]
    assert repairs[0] == "fix 5 ask Anna 6 range low no" and not any(" 4 " in line[:7] for line in repairs[:2])


def test_but_that_stays_on_offer():
    corrected = "Anna: r Bram 5 range low; Anna: fix 1 10 16 28; Anna: confirm; Anna: fix 1 2 9 28"
    (table,) = at(f"{QUICK}; {corrected}; Cleo: r Bram 6 range low; Bram: take 1; Cleo: r Bram 1 range low")
    assert table.ok("Bram", "sheet")["repairs"][2]["line"] == "fix 4 ask Anna 5 range low yes"


# Bram has seen 13 on d1. Anna then swaps it for her 4, and has not entered that when he picks it up.
SWAP_IS_LATE = f"{LAID}; Anna: b3; Bram: a3; Bram: peek 13 d1; Cleo: c2; Anna: a1; Bram: d1; Bram: take 4"


@pytest.mark.parametrize("repairs_first", [False, True])
def test_a_swap_that_its_player_has_yet_to_enter_comes_first(repairs_first):
    table, bram = at(SWAP_IS_LATE, "Bram")
    assert "Did Anna swap a token, after Anna's move to a1?" in bram.text.partition("No code fits")[2][:120]
    if repairs_first:
        bram.tap("repair-1")
    table.ok("Anna", "swap 4 13 d1")
    assert table.ok("Bram", "sheet")["remaining"] and table.log("Bram").count("swap Anna d1") == 1


def test_to_stop_following_comes_last_and_takes_a_second_tap():
    table, bram = at(SWAP_IS_LATE, "Bram")
    repairs = table.ok("Bram", "sheet")["repairs"]
    assert repairs[-1]["line"] == "lost"
    bram.tap(f"repair-{len(repairs)}")
    assert bram.step == ["sure", "sure"] and "lost" not in table.log("Anna")


@pytest.mark.parametrize(("kind", "followed"), [one if n % 13 == 4 else slow(*one) for n, one in enumerate(KINDS)])
def test_the_page_leads_from_each_kind_of_slip_to_the_true_log(kind, followed):
    taps = next(filter(None, (taps_to_mend(kind, followed, seed, entries=12) for seed in range(0, 8, 2))))
    assert taps <= 20


def test_my_exchange_outlasts_anothers_correction_of_the_grid():
    table, anna = at(LAID, "Anna")
    anna.tap_all("nav-log,fix-entry-4,square-a1,square-b1")
    table.ok("Bram", "fix 4 " + positions.GRID.replace("2r 1c", "1c 2r"))
    anna.catch_up()
    assert "Bram has just corrected the grid" in anna.text and anna.html.count(" marked") == 4
    anna.tap("pick-save")
    assert "Anna corrected the grid, on a1, b1, a4 and b4." in table.ok("Cleo", "log")["remarks"]


def test_a_hand_that_i_noted_in_mid_game_is_not_the_dealt_one(cli):
    cli.ok(*SWAPPED[:3], "ask Bram 2 range low no", "hand 3 30")
    (phone := own_page()).tap_all("nav-more,to-codes")
    assert phone.has("change-1") and not phone.has("change-hand")


def test_the_deal_shows_what_another_seat_has_corrected_meanwhile():
    table, anna = at(QUICK, "Anna")
    anna.tap_all(f"nav-more,to-codes,change-1,{picks(2, 9, 29)}")
    table.ok("Bram", "deal Cleo 7 14 17")
    anna.catch_up()
    assert "Bram 2 9 29" in anna.text and "Cleo 7 14 17" in anna.text
    anna.tap("pick-save")
    assert table.log("Anna")[:2] == ["code Bram 2 9 29", "code Cleo 7 14 17"]


def test_an_exchange_that_would_stop_play_says_so_first():
    _, cleo = at(f"{LAID}; Anna: c2; Bram: answer Anna 4 object low", "Cleo")
    cleo.tap_all("nav-log,fix-entry-4,square-c2,square-a1")
    assert "Anna's question about object could not have happened" in cleo.text


def test_a_repair_of_a_token_also_leads_to_all_the_numbers(game):
    game.ok("guess mid 12 yes", "peek 12")
    own_page().tap_all("other-token-5,pick-20")
    assert game.entries()[-1] == "peek 20"


def test_a_win_with_a_struck_code_leads_to_the_false_answers(cli):
    cli.ok(*positions.DEAL[:4], "ask Bram 13 range mid no", "ask Bram 11 range mid no", "guess 6 12 27 yes")
    phone = own_page()
    assert "No code fits" in phone.text
    phone.tap_all("do-reveal,pick-6,pick-12,pick-27")
    assert "false" in phone.text


def test_a_conflict_that_may_be_a_colour_leads_to_painting(cli):
    cli.ok("box colours " + " ".join(DEMO_BOX.colours), "new Anna Bram", "know 1 low", "ask Bram 8 colour low no")
    phone = own_page()
    assert "1 or 8 has the wrong colour" in phone.text and "'box'" not in phone.text
    phone.tap("repaint")
    assert phone.step[0] == "paint"
