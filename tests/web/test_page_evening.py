"""The evening's screens in a real browser."""

import pytest

from tests.support.dealt_games import with_an_earlier_table
from tests.support.hosted import Host
from tests.support.phones import Phone

from .test_page import assert_accessible, fits

pytestmark = pytest.mark.slow


def test_laying_on_two_phones_and_a_television(tmp_path, seat, browser):
    with Host(with_an_earlier_table(tmp_path / "host"), "Anna", "Bram", "--box", "demo") as host:
        anna, bram = seat(host, 1), seat(host, 2, "nl")
        television = Phone(browser, host.link, size=(1280, 720))
        television.tap("public")
        bram.page.evaluate("() => { window.buzzed = 0; navigator.vibrate = () => ++window.buzzed }")
        assert_accessible(anna)
        anna.tap("pick-advanced")
        anna.tap_all("pick-1o,square-d4")
        bram.page.wait_for_function("() => document.title.includes('Jouw beurt') && window.buzzed === 1")
        assert anna.page.title() == "Codex Helper" and fits(bram)
        assert_accessible(bram)
        bram.tap_all("square-c4,pick-2r")
        television.page.reload()
        television.page.locator(".canvas .tile-r").wait_for()
        assert "Anna lays a tile" in television.text and television.page.locator(".connected").count() == 2
        assert_accessible(television)
        anna.tap_all("lay-rest,pick-yes")
        assert_accessible(anna)
        anna.tap("do-follow")
        assert anna.step[0] == "code"
        television.context.close()


def test_a_new_phone_needs_the_old_one_until_that_is_gone(table, browser):
    host, anna, bram = table
    new = Phone(browser, host.link)
    new.tap_all("seat-1,confirm-seat")
    word = new.page.inner_text(".password")
    assert_accessible(new)
    bram.sees("Anna is still connected")
    anna.sees("asks for your seat")
    anna.page.close()
    bram.page.locator(f'[data-key="admit-{word}"]').wait_for()
    bram.tap(f"admit-{word}")
    new.page.wait_for_selector("nav")
    assert host.line(new.secret, "sheet")["hand"] == [2, 3, 30]
    new.context.close()
