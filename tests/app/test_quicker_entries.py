"""Lines that spare typing: several tokens at once, and a count without its kind."""

from tests.support.dialogue import own_page


def test_several_tokens_that_i_saw_are_one_change(game):
    assert game.ok("saw 18, 12")["remaining"] == 969 and game.entries()[-1] == "saw 18 12"
    assert game.ok("undo")["remaining"] == 1330
    assert [reply["ok"] for reply in game.play("saw 12 12", "saw 12 31", "18 12")] == [False] * 3


def test_the_page_takes_one_token_in_one_tap_or_several_as_one_entry(game):
    phone = own_page()
    phone.tap_all("nav-more,do-saw,pick-1,nav-more,do-saw,pick-several,pick-18,pick-12,pick-done")
    assert game.entries()[-2:] == ["saw 1", "saw 18 12"]
