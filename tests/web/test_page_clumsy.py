"""Law 9 in a real browser: a second touch, and one that was begun for another control, do nothing."""

import pytest

from codex_helper.game import entries as e
from tests.support.clumsy import ClumsyPhone, careful_logs, clumsy_logs
from tests.support.dealt_games import hosted_game
from tests.support.hosted import Host, in_quick_notes
from tests.support.positions import GRID

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("followed", [False, True])
def test_a_clumsy_thumb_leaves_the_logs_of_a_careful_one(tmp_path, browser, followed):
    host, game, _ = hosted_game(tmp_path / "host", 3, 4)
    game = game if followed else in_quick_notes(game)
    dealt = next(number for number, happening in enumerate(game) if any(map(happening.seats_with, e.PLAY)))
    game = game[: dealt + 10]
    with host:
        logs, stray = clumsy_logs(browser, host, 3, game, seed=1, typed=dealt)
    assert logs == careful_logs(3, host.grid, game, typed=dealt) and stray["repeated touches"]


@pytest.fixture
def anna(tmp_path, browser):
    """With the only phone, over a slow link."""
    with Host(tmp_path / "host", "Anna", "Bram", "Cleo", "--box", "demo") as host:
        phone = ClumsyPhone(browser, host.link, seed=1, late_by=250)
        phone.sit(1)
        phone.host = host.seat("Bram")
        phone.enter_lines = lambda *lines: [host.line(phone.secret, line) for line in lines] and phone.catch_up()
        phone.enter_lines("code Bram 1 21 22", "code Cleo 7 14 18", "hand 2 3 30")
        phone.tap("checked")
        yield phone
        phone.context.close()


def touch(phone, *keys, apart=60):
    phone.touch_quickly(*keys, apart=apart)
    return phone.host.line(phone.secret, "log")["entries"][3:]


def test_quick_taps_on_the_pencil_and_on_undo_all_count(anna):
    anna.enter_lines("quick", "level seen")
    anna.tap("section-low")
    marks = touch(anna, "circle", "number-4", "tab-high", "number-5", "number-6", "number-6", "number-8")
    assert marks == ["know 4 low", "strike 5 high", "strike 8 high"]
    assert touch(anna, "do-undo", "do-undo", apart=400) == ["know 4 low", "strike 5 high", "strike 6 high"]


def test_a_square_that_is_tapped_twice_moves_nobody_else(anna):
    anna.enter_lines(GRID, "start Anna d4", "start Bram c4", "start Cleo d4", "move Anna c3", "take 9", "move Bram d3")
    assert touch(anna, "square-c3", "square-c3", apart=450)[-2:] == ["move Bram d3", "move Cleo c3"]


def test_a_touch_that_was_begun_for_another_control_does_nothing(anna):
    anna.enter_lines(GRID, "start Anna d4", "start Bram c4", "start Cleo d4", "move Anna c3", "take 9")
    spot = anna.page.evaluate("middleOf(document.querySelector('[data-key=do-move]'))")
    anna.page.evaluate("finger.limits.aim = 60000")  # however slow this machine is
    anna.host.line("Bram", "move Bram d2")
    anna.sees("does Bram give you")
    anna.page.evaluate("(spot) => touchAt(...spot)", spot)
    anna.sees("that tap did not count")
    assert anna.step == ["answer", "token"]


def test_news_waits_behind_the_cover(anna):
    anna.enter_lines("quick")
    anna.press("[data-hide]")
    anna.page.clock.install()
    anna.host.line("Bram", "level told")
    anna.page.wait_for_selector("#news p", state="attached")
    anna.page.clock.fast_forward(60_000)
    anna.page.evaluate("hide(false)")
    assert "Bram" in anna.page.inner_text("#news")
