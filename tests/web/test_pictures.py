"""What the page draws, and the words that go with it."""

import pytest

from codex_helper.wording.short_names import short_names
from tests.support.dealt_games import with_an_earlier_table
from tests.support.faults import LAID, QUICK, at
from tests.support.handsets import Handset
from tests.support.hosted import HostInProcess
from tests.support.linked import Table
from tests.support.simulator import NAMES


@pytest.mark.parametrize(
    ("names", "short"),
    [
        ("Anna,Bram", "Anna,Bram"),
        ("Annemarie Jansen,Annemarie Smit,Bo", "A'Jansen,A'Smit,Bo"),
        ("Annemarie,Annemieke,Thomas,Oma Wilhelmina,Opa Jan", "A'marie,A'mieke,Thomas,Oma W.,Opa Jan"),
        ("Max,Maximiliaan,Sam,Samantha,Bo", "Max,Maximi.,Sam,Samant.,Bo"),
        ("Jan,Jan de Boer,Jan de Vries", "Jan,Jan B.,Jan V."),
    ],
)
def test_names_on_tiles_are_short(names, short):
    assert ",".join(short_names(tuple(names.split(",")))) == short


@pytest.mark.parametrize(
    "names", ["Christiaan A,Christiaan B,Christine,Chr.,Chris", "----------,-----------", "山田太郎さん,山田太郎くん"]
)
def test_they_always_differ(names):
    players = tuple(names.split(","))
    assert len({name.rstrip(".") for name in short_names(players)}) == len(players)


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


def test_the_setup_keeps_my_step_until_the_grid_changes():
    table = Table(seed=1)
    table.ok("Bram", "setup")
    (anna := table.thumb("Anna")).tap_all("setup-next,setup-next,do-undo")
    assert "Step 3 of 6" in anna.text and anna.shown["back"] == "setup 2"
    table.ok("Bram", "setup --fair")
    anna.catch_up()
    assert "Step 1 of 6" in anna.text
    table.ok("Bram", "follow")
    anna.catch_up()
    assert "Bram chose to follow the table" in anna.text


@pytest.mark.parametrize("played", [False, True])
def test_a_host_that_was_only_started_has_had_no_first_game(home, played):
    if played:
        with_an_earlier_table(home)
    with HostInProcess(home, "Daan", "Eva"):
        pass
    with HostInProcess(home, "Anna", "Bram") as host:
        (phone := Handset(host).sit(1)).tap("pick-random")
        assert phone.has("do-follow") == played
