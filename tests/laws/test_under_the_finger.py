"""Law 9: a tap is for the control that was under the finger, with what the player had chosen by then."""

import pytest

from tests.support import positions
from tests.support.dialogue import own_page
from tests.support.faults import LAID, QUICK, at


def with_pencil():
    table, anna = at(f"{QUICK}; Anna: level seen", "Anna")
    anna.tap("section-low")
    return table, anna


def on_one_screen(phone, keys):
    """All are tapped before the host has answered the first."""
    buttons = {button.get("data-key"): button for button in phone.buttons}
    for key in keys.split(","):
        phone.click(buttons[key])


@pytest.mark.parametrize(
    ("keys", "marks"),
    [
        ("circle,number-6", ["know 6 low"]),
        ("tab-high,number-5", ["strike 5 high"]),
        ("circle,tab-mid,number-6", ["know 6 mid"]),
        ("tab-high,circle,number-30,tab-low,number-1", ["know 30 high", "strike 1 low"]),
        ("number-5,number-6,number-5", ["strike 6 low"]),
        ("number-4", []),
    ],
)
def test_the_pencils_tab_and_tool_travel_with_the_tap(keys, marks):
    table, anna = with_pencil()
    on_one_screen(anna, keys)
    assert table.log("Anna")[3:] == marks


@pytest.mark.parametrize("tab", ["low", "all"])
def test_clearing_a_range_brings_back_only_what_striking_it_took(tab):
    table, anna = with_pencil()
    anna.tap_all(f"tab-{tab},number-8,range-6,tab-low,range-6")
    assert [token for token in range(6, 11) if token in table.ok("Anna", "sheet")["columns"]["low"]] == [6, 10]


def test_a_range_of_single_marks_is_cleared_and_undone_as_one():
    table, anna = with_pencil()
    anna.tap_all("number-6,number-8,number-10,range-6")
    assert table.log("Anna")[3:] == []
    anna.tap_all("do-undo,number-1,do-erase,do-undo")
    assert table.log("Anna")[3:] == ["strike 6 low", "strike 8 low", "strike 10 low", "strike 1 low"]


def test_a_question_to_me_stays_until_i_answer_it_or_dismiss_it():
    table, anna = at(f"{LAID}; Anna: b3; Bram: d2", "Anna")
    for line in ("move Cleo a4 jump", "level told"):
        table.ok("Cleo", line)
        anna.catch_up()
        assert anna.shown["asks"].startswith("answer") and "does Bram give you" in anna.text
    anna.tap("skip")
    table.ok("Cleo", "fix 10 move Cleo b1 jump")
    anna.catch_up()
    assert "does Cleo give you" in anna.text
    anna.tap("skip")
    assert anna.step is None


def test_a_second_question_waits_behind_the_first_until_someone_else_enters_that():
    table, anna = at(f"{LAID}; Anna: b3; Bram: d2; Cleo: move Cleo b1 jump", "Anna")
    assert "does Bram give you" in anna.text
    table.script("Bram: ask Anna 5 range low no; Bram: put 1 a1")
    anna.catch_up()
    assert "does Cleo give you" in anna.text


@pytest.mark.parametrize(("first", "second"), [("quick", "follow"), ("follow", "quick")])
def test_of_two_modes_that_are_chosen_at_once_the_first_holds(first, second):
    (table,) = at("")
    anna, bram = (table.thumb(name, checklist=True) for name in ("Anna", "Bram"))
    anna.tap(f"do-{first}")
    bram.tap(f"do-{second}")
    assert "Someone has just chosen" in bram.text
    assert table.send("Cleo", "table")["ok"] == (first == "follow") != table.table.state.present.quick


@pytest.mark.parametrize("elsewhere", ["nav-log", "nav-more", "nav-more,do-saw"])
def test_what_is_asked_of_me_shows_on_every_screen(elsewhere):
    table, anna = at(f"{QUICK}; Anna: answer Bram 5 range low; Anna: answer Bram 6 range mid", "Anna")
    anna.tap_all(elsewhere)
    table.script("Cleo: fix 2 code Bram 10 16 28; Bram: abandon")
    anna.catch_up()
    assert anna.has("agree") and anna.text.count("Tell Bram.") == 2 and anna.has("confirm")


def test_so_does_a_question_and_what_i_must_tell_outlasts_a_look():
    table, anna = at(f"{LAID}; Anna: b3", "Anna")
    anna.tap("nav-log")
    table.ok("Bram", "d2")
    anna.catch_up()
    anna.tap_all("question,pick-5,pick-range low,nav-more,nav-log")
    assert "Tell Bram: YES" in anna.text


def test_no_notice_is_folded_away_and_a_reversed_win_has_its_verdict():
    fixes = "; ".join(f"Anna: fix 2 code Cleo 7 14 {token}" for token in (15, 16, 17, 18))
    _, bram = at(f"{QUICK}; {fixes}; Anna: guess 3 12 26 yes; Anna: fix 4 guess 3 12 26 no", "Bram")
    assert "<details" not in bram.html
    assert bram.text.index("guessed 3 12 26, and that was wrong") < bram.text.index("corrected Cleo's code")


@pytest.mark.parametrize("linked", [True, False])
def test_every_open_part_of_each_last_turn_is_offered_by_name(cli, linked):
    if linked:
        table, anna = at(f"{LAID}; Anna: b3; Bram: a3; Cleo: c3", "Anna")
    else:
        cli.ok(*positions.DEAL, *positions.STARTS, "b3", "a3", "c3")
        anna = own_page()
    anna.tap("nav-late")
    spying = [f"late-{verb}-{seat}" for seat in (1, 2) for verb in ("their-peek", "their-swap")]
    assert {*spying, "late-ask-0", "late-peek-0", "late-swap-0", "late-heard-1"} <= set(anna.keys("late-"))
    anna.tap_all("late-their-peek-1,pick-i2")
    log = table.log("Anna") if linked else cli.entries()
    assert log[-3:-1] == ["move Bram a3", "peek Bram i2"]


def test_clearing_a_range_everywhere_leaves_its_earlier_stroke_in_one_position():
    table, anna = with_pencil()
    anna.tap_all("range-6,tab-all,range-6,range-6")
    assert table.log("Anna")[3:] == ["strike 6 7 8 9 10 low"]


def test_and_so_does_a_second_tap_on_one_number():
    table, anna = with_pencil()
    anna.tap_all("tab-high,circle,number-30,tab-all,number-8,number-8")
    assert table.log("Anna")[3:] == ["know 30 high"]
