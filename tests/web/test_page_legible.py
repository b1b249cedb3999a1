"""Small phones, five long names and Dutch, which is the longer language."""

import pytest

from codex_helper.game import entries as e
from tests.support.dealt_games import hosted_game
from tests.support.hosted import Host, in_quick_notes
from tests.support.legibility import FAULTS
from tests.support.tapping import play_by_taps

pytestmark = pytest.mark.slow

LONG_NAMES = ("Maximiliaan", "Marie-Antoinette", "Oma Wilhelmina", "Mohammed Amine", "Christoffel-Jan")
SIZES = ((375, 553), (360, 640), (320, 568))
PAD = "document.querySelector('.tokens') && [shown.asks, document.querySelector('.tokens').offsetTop]"


def watched(phone, faults):
    """Measures the screen before and after each tap."""
    press = phone.press

    def measured(selector):
        for moment in ("before", "after"):
            faults.extend(f"{moment} {selector} {phone.step}: {fault}" for fault in phone.page.evaluate(FAULTS))
            if moment == "before":
                pad = phone.page.evaluate(PAD)
                press(selector)
        if pad and (after := phone.page.evaluate(PAD)) and after[0] == pad[0] and after != pad:
            faults.append(f"the numbers moved after {selector}: {pad} {after}")

    phone.press = measured
    return phone


@pytest.mark.parametrize("followed", [False, True])
def test_every_screen_of_a_game_is_legible_and_whole(tmp_path, seat, followed):
    host, game, _ = hosted_game(tmp_path / "host", 5, 3, "--hints", names=LONG_NAMES)
    game, faults = game[:45] if followed else in_quick_notes(game)[:25], []
    with host:
        phones = [watched(seat(host, n + 1, "nl", size=SIZES[n % 3]), faults) for n in range(5)]
        play_by_taps(phones, game)
        for phone in phones[:2]:
            phone.tap_all("nav-log,nav-more")
            assert phone.page.locator("main .panel button:not(.round)").count() == 8
            assert not phone.has("do-ask-forced")
            phone.tap_all("to-entries,nav-more,to-game,to-review,nav-more,to-codes,nav-more,do-level,cancel")
            phone.tap_all("nav-more,do-saw,pick-several,pick-1,cancel,nav-more,to-game,do-paint")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("size", SIZES[:2])
def test_each_lesson_shows_the_button_that_it_asks_for(tmp_path, seat, size):
    faults = []
    with Host(tmp_path / "home", "--page", command="tutorial") as host:
        phone = watched(seat(host, 0, "nl", size=size), faults)
        phone.tap_all("square-c2,pick-13,pick-range all,pick-20,pick-range mid,pick-i2,square-b1,square-c3,do-peek")
        phone.tap_all("square-d2,section-mid,pick-12,pick-know-here,do-guess,pick-11-12-14")
        phone.sees("Je hebt gewonnen")
    assert faults == []


def test_five_pawns_on_one_square_all_show(tmp_path, seat):
    host, game, _ = hosted_game(tmp_path / "host", 5, 3, names=LONG_NAMES)
    square = next(one.views[0].square for one in game if one.seats_with(e.Start))
    with host:
        phone = seat(host, 1, size=SIZES[2])
        phone.set_up("follow")
        for number in range(1, 6):
            assert host.line(phone.secret, f"start p{number} {square}")["ok"]
        phone.catch_up()
        while phone.step:
            phone.tap("checked" if phone.has("checked") else "skip")
        assert phone.page.locator(".tile .pawn").all_inner_texts() == list("12345")
        assert "Marie" in phone.text and phone.page.evaluate(FAULTS) == []


def test_a_hosted_game_in_webkit(tmp_path, seat, in_webkit):
    host, game, _ = hosted_game(tmp_path / "host", 2, 8)
    with host:
        iphone, other = in_webkit(host.link), seat(host, 2)
        iphone.tap_all("seat-1,confirm-seat")
        struck = set()

        def before(number, happening):
            assert iphone.driver.execute_script(f"return ({FAULTS})()") == []
            struck.update(image.count("gradient") for image in iphone.styles(".just-struck", "background-image"))

        play_by_taps([iphone, other], game, before)
        iphone.catch_up()
        assert " won" in iphone.text and struck == {2}


def test_forced_dark_mode_leaves_a_token_its_colour(table):
    _, anna, _ = table
    anna.tap("nav-sheet")
    box = anna.page.locator(".section .paint-yellow").first.bounding_box()
    paint = {"x": box["x"] + 2, "y": box["y"] + box["height"] - 7, "width": 2, "height": 2}
    before = anna.page.screenshot(clip=paint)
    anna.context.new_cdp_session(anna.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    anna.page.reload()
    anna.page.wait_for_selector(".darkened .section")
    assert anna.page.screenshot(clip=paint) == before


def test_large_text_crops_nothing_on_the_pencil(table):
    _, anna, _ = table
    anna.tap_all("nav-more,do-level,pick-seen,section-mid,number-17,tab-all")
    anna.page.evaluate("document.documentElement.style.fontSize = '200%'")
    cropped = "all => all.filter(b => b.scrollHeight > b.clientHeight + 1 || b.scrollWidth > b.clientWidth + 1)"
    assert anna.page.locator(".page-pencil button").evaluate_all(f"{cropped}.map(b => b.innerText)") == []


def test_the_grid_is_whole_on_a_phone_held_sideways(tmp_path, seat):
    host, game, _ = hosted_game(tmp_path / "host", 5, 3, names=LONG_NAMES)
    whole = "document.querySelector('.board').getBoundingClientRect().bottom <= $('nav').getBoundingClientRect().top"
    with host:
        phones = [seat(host, n + 1, size=(640, 320)) for n in range(5)]
        assert phones[0].step[0] == "checklist" and phones[0].page.evaluate(whole)
        play_by_taps(phones, game[: next(n for n, one in enumerate(game) if one.seats_with(e.Move))])
        phones[0].catch_up()
        assert phones[0].page.evaluate(whole) and phones[0].page.evaluate(FAULTS) == []
