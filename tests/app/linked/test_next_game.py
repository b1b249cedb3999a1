"""From one game of a table to the next, and back."""

import pytest

from codex_helper.app.linked import petitions
from codex_helper.app.session.places import on_own_page
from codex_helper.web import answers
from codex_helper.wording.wording import Wording
from tests.support.case_files import ROOT
from tests.support.dialogue import session
from tests.support.faults import QUICK, at
from tests.support.linked import Table
from tests.support.thumbs import Thumb

PLAYING = f"{QUICK}; Bram: answer Anna 4 range low"
WON = f"{PLAYING}; Cleo: guess Anna 3 12 27"
FALSELY_WON = f"{PLAYING}; Anna: guess 3 12 26 yes"


def players(table):
    return list(table.table.state.players)


def test_those_who_stay_keep_their_seats_and_whoever_sits_out_sees_only_the_public_screen():
    table, cleo = at(WON, "Cleo")
    table.keyboard("close")
    table.ok("Bram", "new Daan anna Bram")
    table.sit("Daan")
    stamp = table.stamp("Cleo")
    table.script("Anna: code Daan 1 2 3; Daan: code Anna 4 5 6")
    table.restart()
    assert players(table) == ["Daan", "Anna", "Bram"] and table.log("Bram") == ["code Daan 1 2 3", "code Anna 4 5 6"]
    assert table.stamp("Cleo") == stamp and "Daan" not in table.copy("Cleo")
    for line in ("log", "saw 1", "new", "reopen", "setup --fair", "vacate"):
        assert "You sit this game out" in table.send("Cleo", line)["error"]
    assert table.ok("Cleo", "review 1")["sits_out"] and table.ok("Cleo", "stats")["players"]["Anna"]["wins"] == 1
    cleo.catch_up()
    assert "Cleo sits out" in cleo.text and "section-low" not in cleo.html
    table.ok("Anna", "new Cleo Anna")
    cleo.catch_up()
    assert cleo.step == ["way", "way"]
    assert table.log("Cleo") == [] and "sits_out" in table.ok("Daan", "stats")


def test_a_seat_cannot_end_a_game_that_is_going_and_the_keyboard_can():
    (table,) = at(PLAYING)
    for line in ("new", "new --next", "new Anna Bram"):
        assert "not over" in table.send("Anna", line)["error"]
    assert table.keyboard("new --next")["ok"] and players(table) == ["Bram", "Cleo", "Anna"]
    assert table.keyboard("stats")["players"]["Anna"] == {"games": 1, "finished": 0, "wins": 0}


@pytest.mark.parametrize("line", ["new", "new --next", "new Cleo Anna Bram"])
def test_two_seats_that_ask_at_once_begin_one_game(line):
    (table,) = at(WON)
    table.ok("Anna", line)
    name, order = table.table.state.present.name, players(table)
    table.ok("Bram", line)
    assert (table.table.state.present.name, players(table)) == (name, order)


def test_mid_game_the_page_needs_a_second_seat():
    table, anna, bram = at(PLAYING, "Anna", "Bram")
    anna.tap_all("nav-more,do-next,pick-next")
    assert "once a second player agrees" in anna.text and "must agree" in table.send("Anna", "agree")["error"]
    bram.catch_up()
    bram.tap("decline")
    assert "gone" in table.send("Cleo", "agree")["error"]
    anna.tap_all("nav-more,do-next,pick-next")
    bram.catch_up()
    bram.tap("agree")
    assert players(table) == ["Anna", "Bram", "Cleo"]
    bram.tap("pick-yes")
    assert players(table) == ["Bram", "Cleo", "Anna"] and table.log("Anna") == []


def test_the_only_seat_needs_nobody_and_a_proposal_lapses(monkeypatch):
    alone = Table(seated=[0])
    assert alone.script("Anna: heard Bram range low no; Anna: abandon; Anna: log")["entries"] == []
    monkeypatch.setattr(petitions, "PATIENCE_SECONDS", -1)
    (table,) = at(f"{PLAYING}; Anna: abandon")
    assert not table.send("Bram", "agree")["ok"] and "Nobody agreed" in str(table.ok("Cleo", "log")["remarks"])


def test_reopen_gives_the_game_back_as_it_was():
    (table,) = at(f"{PLAYING}; Anna: fix 4 ask Bram 4 range mid no; Anna: guess 3 12 26 yes")
    before = {name: table.ok(name, "log") for name in table.names}
    table.script("Anna: new; Anna: new Bram Daan Anna; Bram: code Anna 1 2 3; Anna: saw 9; Bram: reopen; Bram: new")
    table.ok("Anna", "reopen")
    table.restart()
    for name, was in before.items():
        now = table.ok(name, "log")
        assert (now["entries"], now.get("corrected")) == (was["entries"], was.get("corrected"))
        assert now["stamp"] > was["stamp"] and not table.send(name, "saw 1", stamp=was["stamp"])["ok"]
    assert "winner" not in table.ok("Anna", "undo") and table.table.state.benched == ()
    assert "no other game" in table.send("Anna", "reopen")["error"]


def test_only_a_play_that_all_see_ends_the_chance_to_reopen():
    (table,) = at(f"{WON}; Anna: new; Anna: take 3; Anna: peek 4; Bram: reopen; Anna: new; Anna: guess low 1 no")
    assert "Play has begun" in table.send("Bram", "reopen")["error"]


def test_a_seat_that_doubts_the_win_is_warned_and_the_winner_is_not():
    table, anna, bram = at(FALSELY_WON, "Anna", "Bram")
    anna.tap("do-next")
    bram.tap("do-next")
    assert "winning guess was wrong" in bram.text and "wrong" not in anna.text
    anna.tap("pick-yes")
    assert "did not name" not in anna.text and "did not name the right code" in str(table.ok("Cleo", "log"))
    bram.catch_up()
    bram.tap_all("do-reopen,pick-yes")
    assert table.log("Anna")[-1] == "guess 3 12 26 yes"


@pytest.mark.parametrize("line", ["new", "new Anna Cleo"])
def test_whoever_looks_back_keeps_that_screen(line):
    table, bram, cleo = at(WON, "Bram", "Cleo")
    bram.press("data-page", "review")
    cleo.press("data-start", '[["verb", "reveal"]]')
    cleo.tap("pick-7")
    table.ok("Anna", line)
    bram.catch_up()
    assert 'class="chart"' in bram.html and bram.has("join") and not bram.has("do-undo")
    cleo.catch_up()
    cleo.tap_all("pick-14,pick-18")
    assert "Your code was 7 14 18" in cleo.text
    cleo.tap("join")
    assert cleo.step[0] == "way"


def test_an_earlier_review_has_that_games_players_and_colours():
    (table,) = at(f"{QUICK}; Bram: answer Anna 4 colour all; Cleo: guess Bram 2 9 28")
    was = table.ok("Anna", "review")
    table.script("Anna: new Cleo Anna Daan; Anna: box fix 4 pink")
    now = table.ok("Anna", "review 1")
    assert (now["counts"], now["winner"], now["stamp"]) == (was["counts"], "Bram", table.stamp("Anna"))
    table.sit("Daan")
    refusals = [table.send("Daan", f"review {number}")["error"] for number in (1, 2, 3)]
    assert ["did not play" in refusals[0], "not over" in refusals[1], "no game 3" in refusals[2]] == [True] * 3


def test_a_name_means_whom_it_meant_on_the_view_and_cannot_be_one_who_sits_out():
    (table,) = at(WON)
    stamp = table.stamp("Anna")
    table.ok("Cleo", "rename Bram Abraham")
    assert table.send("Anna", "new Bram Anna", stamp=stamp)["ok"] and players(table) == ["Abraham", "Anna"]
    assert "Two players" in table.send("Anna", "rename Anna cleo")["error"]


def test_a_refused_name_costs_none_of_the_others():
    table, anna = at(WON, "Anna")
    anna.tap_all("do-next,pick-others,pick-name-Cleo")
    anna.submit("12")
    assert "1. Cleo" in anna.text and 'value="12"' in anna.html and not anna.has("pick-done")
    anna.submit("<i>Eva")
    anna.tap("pick-done")
    assert players(table) == ["Cleo", "<i>Eva"] and "<i>Eva" not in anna.html


def test_each_seat_is_asked_for_its_own_part_of_the_deal_however_far_the_others_are():
    table, cleo = at("Bram: code Anna 3 12 27; Bram: answer Anna 4 range low; Cleo: take 15", "Cleo")
    assert "you built for Bram" in cleo.text
    cleo.tap_all("pick-2,pick-9,pick-28,pick-8,pick-13,pick-20")
    assert cleo.step is None and table.ok("Cleo", "sheet")["hand"] == [8, 13, 20, 15]


def test_a_practice_game_that_was_left_is_offered(cli):
    cli.ok("practice 1 --seed 5")
    entries = cli.ok(cli.ok("hint")["line"], "log")["entries"]
    cli.ok("practice 1 --seed 6")
    page = on_own_page(session())
    page.open(page.storage.current())
    Thumb(lambda body: answers.to_tap(page, answers.read_asked(body), Wording())).tap("do-unfinished")
    assert cli.entries() == entries


def test_the_sample_of_format_3_opens():
    table = Table()
    table.file.text = (ROOT / "tests" / "formats" / "4" / "table.jsonl").read_text("utf-8")
    table.restart()
    assert players(table) == ["Daan", "Anna", "Bram"] and table.public.benched == ("Cleo",)
    assert table.public.setup.laid == {"d4": "re", "c4": "1o"} and table.public.score.players["Anna"].wins == 1
    assert table.log("Bram") == []


def test_an_unread_notice_comes_back_with_its_game():
    (table,) = at(f"{PLAYING}; Anna: fix 4 ask Bram 4 range mid no")
    table.keyboard("new")
    table.keyboard("reopen")
    table.restart()
    assert "Anna made a correction" in " ".join(table.ok("Bram", "sheet")["remarks"])


def test_a_proposal_lapses_when_a_name_changes():
    (table,) = at(f"{PLAYING}; Anna: abandon; Bram: rename Cleo Chloe")
    assert not table.send("Bram", "agree")["ok"] and players(table) == ["Anna", "Bram", "Chloe"]


def test_no_advice_on_an_abandoned_game_until_it_can_no_longer_be_reopened():
    (table,) = at(f"{PLAYING}; Anna: abandon; Bram: agree")
    assert "can still be reopened" in table.send("Anna", "review 1")["error"]
    assert table.script("Anna: heard Bram range low no; Anna: review 1")["counts"]


def test_the_same_roster_sets_a_deal_aside_only_for_someone_who_saw_it():
    (table,) = at(f"{WON}; Anna: new Cleo Anna Bram; Anna: code Cleo 1 2 3; Bram: new Cleo Anna Bram")
    assert table.log("Anna") == ["code Cleo 1 2 3"]
    assert table.send("Bram", "new Cleo Anna Bram", stamp=table.stamp("Bram"))["ok"] and table.log("Anna") == []
