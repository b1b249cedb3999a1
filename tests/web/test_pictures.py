"""What the page draws, and the words that go with it."""

import pytest

from codex_helper.wording.short_names import short_names
from tests.support.faults import LAID, QUICK, at
from tests.support.linked import Table
from tests.support.simulator import NAMES


@pytest.mark.parametrize(
    ("names", "short"),
    [
        ("Anna,Bram", "Anna,Bram"),
        ("Annemarie Jansen,Annemieke Jansen,Bo", "A'marie,A'mieke,Bo"),
        ("Annemarie,Annemieke,Maximiliaan,Oma Wil,Jan-Willem", "A'mari,A'miek,Max.,Oma,Jan"),
        ("Jan,Jan de Boer,Jan de Vries", "Jan,J'Boer,J'Vries"),
    ],
)
def test_names_on_tiles_are_short(names, short):
    assert ",".join(short_names(tuple(names.split(",")))) == short


@pytest.mark.parametrize(
    "names", ["Christiaan A,Christiaan B,Christine,Chr.,Chris", "----------,-----------", "山田太郎さん,山田太郎くん"]
)
def test_they_always_differ(names):
    players = tuple(names.split(","))
    assert len(set(short_names(players))) == len(players)


def label(phone, square):
    return next(button["aria-label"] for button in phone.buttons if button.get("data-key") == f"square-{square}")


def test_a_square_says_all_that_it_shows():
    _, anna = at(LAID, "Anna")
    assert label(anna, "c2") == "c2: Bram's restaurant (object)"
    assert label(anna, "c4").endswith("Bram's pawn, a face-down token, takes the chip 'straight'")


def test_chips_and_a_missed_turn_are_on_the_play_screen():
    _, bram = at(f"{LAID}; Anna: c4; Anna: take 1; Bram: guess 1 3 4 no", "Bram")
    assert "You miss a turn" in bram.text
    assert "Ready chips: diagonal, jump, peek, swap" in bram.html and bram.html.count("chip used") == 1


def test_a_tally_shows_once_it_says_something():
    table, anna = at(QUICK, "Anna")
    assert "tallies" not in anna.html and "0-3" not in anna.text
    table.ok("Bram", "answer Anna 22 object all")
    anna.catch_up()
    assert "exactly two with the watch" in anna.text


@pytest.mark.parametrize("count", [2, 5])
def test_the_setup_is_one_step_a_screen_each_with_a_picture(count):
    anna = Table(count, first=True).thumb("Anna", checklist=True)
    for number in range(1, 7):
        assert f"Step {number} of 6" in anna.text and "<svg" in anna.html.partition('class="shown"')[2]
        assert anna.has("skip") and not anna.has("do-follow")
        anna.tap("setup-next" if number < 6 else "skip")
    assert anna.step == ["code", "token"]
    anna.tap_all("see-setup,setup-next,setup-next,setup-next")
    assert f"in {NAMES[count - 1]}'s holder" in anna.text


def test_following_is_offered_after_a_first_game_and_is_always_in_the_menu():
    table = Table(first=True)
    (anna := table.thumb("Anna", checklist=True)).tap_all("skip,nav-more,to-entries,do-follow")
    table.script("Anna: lost; Anna: won Bram; Anna: new")
    anna.catch_up()
    anna.tap("pick-random")
    assert anna.has("do-follow")
