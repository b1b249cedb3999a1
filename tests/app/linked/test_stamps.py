"""A line means what its author saw, whatever changed under their finger."""

import pytest

from tests.support.faults import DEAL, LAID, QUICK, at, play
from tests.support.positions import GRID

TILES = ",".join(f"pick-{tile}" for tile in GRID.split()[1:] if tile != "/")
WITH_DAAN = (
    "Bram: code Anna 3 12 27; Anna: code Daan 2 9 28; Anna: code Bram 7 14 18; Anna: code Cleo 1 10 15; "
    "Anna: hand 4 11; Bram: hand 5 6; Cleo: hand 8 13; "
    "Anna: grid 3r 1o ex sw / 3o 4c 2o 1r / 3c 2c 4o 4r / 2r 1c re re; "
    "Anna: d4; Bram: c4; Cleo: d4; Anna: start Daan d4; Anna: c2; Bram: d2; Cleo: c2"
)


def test_a_stamp_rises_when_my_view_changes_and_only_then_and_survives_a_restart():
    (table,) = at(QUICK)
    stamp = table.ok("Anna", "log")["stamp"]
    table.script("Bram: saw 1; Bram: undo; Cleo: note mine; Anna: sheet; Bram: code Cleo 7 14 18")
    assert table.send("Anna", "saw 31")["stamp"] == table.ok("Anna", "sheet")["stamp"] == stamp
    assert table.script("Bram: answer Anna 4 range low; Anna: log")["stamp"] == stamp + 1
    table.restart()
    assert table.ok("Anna", "drop 3")["stamp"] == stamp + 2
    assert table.send("Anna", "fix 3 ask Bram 4 range low no", stamp=stamp + 1)["error"].endswith("been taken out.")


def test_a_reseating_never_files_a_code_under_another_name():
    table, bram = at("", "Bram")
    bram.tap_all("pick-3,pick-12")
    table.ok("Cleo", "players Cleo Anna Bram")
    bram.catch_up()
    assert "built for Anna" in bram.text
    bram.tap("pick-27")
    assert table.log("Cleo") == ["code Anna 3 12 27"] and table.log("Anna") == []


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("code p1 3 12 27", "code Annie 3 12 27"),
        ("code Anna 3 12 27", "code Annie 3 12 27"),
        ("rename p3 Cleopatra", "Cleopatra"),
    ],
)
def test_names_and_seat_numbers_are_those_of_the_view(line, expected):
    (table,) = at("")
    stamp = table.stamp("Bram")
    table.script("Cleo: players Cleo Anna Bram; Cleo: rename Anna Annie")
    assert table.send("Bram", line, stamp=stamp)["ok"]
    assert expected in (*table.log("Bram"), table.table.state.players[0])
    assert "renamed Annie" in table.send("Bram", "rename p1 Ann", stamp=stamp)["error"]


def test_a_correction_finds_its_entry_and_shows_it():
    table, anna = at(f"{QUICK}; Bram: answer Anna 4 range low; Anna: saw 15; Cleo: answer Anna 11 range mid", "Anna")
    anna.tap_all("nav-log,fix-entry-5")
    assert "In place of: I saw 15" in anna.text
    table.ok("Bram", "undo")
    anna.tap("pick-17")
    assert table.log("Anna")[3:] == ["saw 17", "ask Cleo 11 range mid yes"]


def test_what_is_gone_changed_or_over_is_refused_with_the_reason():
    (table,) = at(f"{QUICK}; Bram: answer Anna 4 range low")
    stamp = table.stamp("Anna")
    table.ok("Bram", "fix 4 answer Anna 4 range mid")
    before = table.file.text
    assert "Bram has meanwhile changed your question with 4" in table.send("Anna", "drop 4", stamp=stamp)["error"]
    assert "no view with stamp" in table.send("Anna", "saw 1", stamp=stamp + 9)["error"] and table.file.text == before
    table.script("Cleo: guess Anna 3 12 27; Cleo: new")
    assert "another has begun" in table.send("Anna", "saw 1", stamp=stamp)["error"]
    assert table.send("Anna", "log", stamp=stamp)["entries"] == []


def test_a_repair_is_the_one_that_was_on_offer():
    (table,) = at(f"{QUICK}; Bram: answer Anna 4 range low; Anna: know 6 low")
    seen = table.ok("Anna", "sheet")
    number = next(n for n, repair in enumerate(seen["repairs"], 1) if repair["line"] == "drop 5")
    table.ok("Cleo", "insert 4 heard Bram range all 1")
    assert table.send("Anna", f"repair {number}", stamp=seen["stamp"])["ok"]
    assert table.log("Anna")[3:] == ["heard Bram range all 1", "ask Bram 4 range low yes"]


@pytest.mark.parametrize("refreshed", [False, True])
def test_a_half_tapped_question_closes_when_another_enters_it(refreshed):
    table, anna = at(f"{LAID}; Anna: c2", "Anna")
    anna.tap_all("do-ask,pick-4,pick-object low")
    table.ok("Bram", "answer Anna 4 object low")
    if refreshed:
        anna.catch_up()
    else:
        anna.tap("pick-no")
    assert "Bram has entered this" in anna.text and anna.step is None
    assert play(table, "Anna") == ["move Anna c2", "ask Bram 4 object low no"]


@pytest.mark.parametrize("refreshed", [False, True])
def test_a_square_tapped_for_a_player_on_paper_never_moves_my_own_pawn(refreshed):
    table, anna = at(WITH_DAAN, "Anna", count=4, seated=[0, 1, 2])
    while anna.step:
        anna.tap("skip")
    table.ok("Cleo", "b3")
    if refreshed:
        anna.catch_up()
        anna.tap_all("skip,square-b3,pick-same" if anna.step else "square-b3,pick-same")
    else:
        anna.tap("square-b3")
    assert play(table, "Anna")[3:] == ["move Daan b3"]


def test_a_bare_square_is_the_move_of_whoever_was_next_on_that_view():
    (table,) = at(WITH_DAAN, count=4, seated=[0, 1, 2])
    stamp = table.stamp("Anna")
    table.ok("Cleo", "b3")
    assert "Cleo has entered this" in table.send("Anna", "b3", stamp=stamp)["remarks"][0]
    assert table.send("Anna", "c2", stamp=stamp)["readings"] == ["fix 13 move Daan c2", "same move Daan b3"]
    assert play(table, "Anna")[3:] == ["move Daan b3"]


def test_the_slower_of_two_who_tap_the_open_tokens_is_closed():
    table, bram = at("Bram: code Anna 3 12 27; Anna: code Bram 2 9 28; Bram: hand 5 6 19", "Bram", count=2)
    bram.tap_all("pick-1,pick-7,pick-8,pick-10")
    table.ok("Anna", "open 13 10 8 7 1")
    bram.catch_up()
    assert "Anna has entered this" in bram.text and bram.step is None


def test_two_colour_corrections_both_hold_and_two_of_one_token_are_put_to_the_later():
    table, anna, bram, cleo = at(QUICK, "Anna", "Bram", "Cleo")
    anna.tap_all("nav-more,to-game,do-paint,pick-pink,paint-1")
    bram.tap_all("nav-more,to-game,do-paint,pick-white,paint-2")
    cleo.tap_all("nav-more,to-game,do-paint,pick-black,paint-1")
    for thumb in (anna, bram, cleo):
        thumb.tap("save")
    assert table.ok("Anna", "box show")["colours"][:3] == ["pink", "white", "yellow"] and "Not saved" in cleo.text
    cleo.tap("save")
    assert table.ok("Anna", "box show")["colours"][:3] == ["black", "white", "yellow"]


@pytest.mark.parametrize("choice", ["mine", "theirs"])
def test_two_grids_are_put_to_whoever_finishes_last(choice):
    table, anna = at(DEAL, "Anna")
    anna.tap_all("nav-more,to-entries,do-grid")
    theirs = table.ok("Bram", "follow", "log")["entries"][-1]
    for key in TILES.split(","):
        if anna.step[1] == "tile":
            anna.tap(key)
    anna.catch_up()
    assert "Which is right?" in anna.text
    anna.tap(f"pick-{choice}")
    assert table.log("Cleo")[3:] == [GRID if choice == "mine" else theirs]


@pytest.mark.parametrize("restart", [False, True])
def test_a_retry_gets_the_first_reply_again(restart):
    (table,) = at(f"{QUICK}; Anna: ask Bram 4 range low yes; Bram: sheet")
    answered = table.send("Bram", "answer Cleo 8 range low", request="a")
    corrected = table.send("Bram", "fix 5 answer Cleo 8 range high", request="b")
    assert (answered["answer"], corrected["retract"]) == ("yes", [5])
    table.script("Anna: undo; Anna: players Cleo Anna Bram; Bram: saw 1; Bram: read")
    if restart:
        table.restart()
    assert table.send("Bram", "answer Cleo 8 range low", request="a") == answered
    assert table.send("Bram", "fix 5 answer Cleo 8 range high", request="b") == corrected


def test_a_retried_tap_tells_the_answer_to_its_own_question():
    (table,) = at(f"{QUICK}; Anna: ask Bram 4 range low yes")
    picks = {"verb": "answer", "player": "2", "tokens": "8", "kind": "range", "scope": "low"}
    body = {"draft": [[name, value] for name, value in picks.items()], "id": "a"}
    first = table.screen("Bram", body)["flash"]
    table.script("Anna: undo; Anna: ask Bram 11 range low no; Anna: players Cleo Anna Bram")
    table.restart()
    assert table.screen("Bram", body)["flash"] == first and "Cleo" in first


@pytest.mark.parametrize(
    "script",
    [
        f"{LAID}; Bram: move Anna b3; Bram: undo; Anna: c2",
        f"{QUICK}; Bram: answer Anna 4 range low; Bram: undo; Anna: ask Bram 4 range low yes",
    ],
)
def test_nothing_is_redone_that_another_has_entered_anew(script):
    assert "Anna has meanwhile entered" in at(script)[0].send("Bram", "redo")["error"]


@pytest.mark.parametrize(
    ("script", "change", "who", "line"),
    [
        (
            f"{QUICK}; Bram: answer Anna 4 range low",
            "fix 4 answer Anna 4 range mid",
            "Cleo",
            "heard Anna range low yes",
        ),
        (
            f"{QUICK}; Bram: answer Anna 4 range low",
            "fix 4 answer Anna 4 range mid",
            "Anna",
            "ask Bram 4 range low yes",
        ),
        (f"{LAID}; Bram: move Anna d3; Bram: a3", "fix 8 move Anna c4", "Anna", "take 15 d3"),
    ],
)
def test_a_line_about_something_that_was_changed_since_is_refused(script, change, who, line):
    (table,) = at(script)
    stamp = table.stamp(who)
    table.ok("Bram", change)
    assert "Bram has meanwhile changed" in table.send(who, line, stamp=stamp)["error"]


def test_only_an_entry_in_the_same_place_is_the_one_that_i_meant():
    table, anna = at(f"{QUICK}; Bram: answer Anna 4 range low", "Anna")
    anna.tap_all("nav-log,insert-entry-4,pick-ask")
    table.ok("Cleo", "answer Anna 11 range mid")
    anna.catch_up()
    anna.tap_all("pick-2,pick-11,pick-range mid,pick-yes")
    assert [line.split()[2] for line in table.log("Anna")[3:]] == ["11", "4", "11"]
    (table,) = at(f"{LAID}; Anna: b3")
    stamp = table.stamp("Bram")
    table.script("Cleo: move Bram a3; Cleo: c2; Anna: d2; Cleo: move Bram d2")
    assert "Which is right?" in table.send("Bram", "d2", stamp=stamp)["error"]


def test_a_retried_change_of_the_box_gets_its_reply_too():
    (table,) = at(f"{QUICK}; Bram: sheet")
    first = table.send("Bram", "box fix 1 pink", request="a")
    table.send("Bram", "saw 1", request="b")
    assert table.send("Bram", "box fix 1 pink", request="a") == first


@pytest.mark.parametrize(
    ("choice", "questions"),
    [("mine", ["high yes"]), ("theirs", ["low yes"]), ("both", ["low yes", "high yes"])],
)
def test_a_question_tapped_from_both_sides_with_a_slip_is_put_to_the_later(choice, questions):
    table, anna = at(QUICK, "Anna")
    anna.tap_all("do-ask,pick-1,pick-4,pick-range high")
    table.ok("Bram", "answer Anna 4 range low")
    anna.tap("pick-yes")
    assert "Yours: I asked Bram with 4 whether the highest has that range" in anna.text
    anna.tap(f"pick-{choice}")
    assert table.log("Anna")[3:] == [f"ask Bram 4 range {question}" for question in questions]
    if choice == "theirs":
        assert len(table.ok("Bram", "undo", "log")["entries"]) == 3


def test_a_correction_closes_as_soon_as_another_has_changed_its_entry():
    table, anna = at(f"{QUICK}; Bram: answer Anna 4 range low", "Anna")
    anna.tap_all("nav-log,fix-entry-4")
    table.ok("Bram", "fix 4 answer Anna 4 range mid")
    anna.catch_up()
    assert anna.step is None and "Bram has meanwhile changed" in anna.text


def test_a_move_whose_predecessor_was_undone_is_no_repeat_of_an_earlier_one():
    (table,) = at(f"{LAID}; Bram: move Anna b3; Anna: move Bram a3; Cleo: c2; Cleo: move Anna d2")
    stamp = table.stamp("Bram")
    table.ok("Cleo", "undo")
    assert "Anna's move to d2 has meanwhile been taken out" in table.send("Bram", "b1", stamp=stamp)["error"]
