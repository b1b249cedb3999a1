"""Law 4: leaving a half-finished painting or grid keeps it, by any way out."""

import pytest

from tests.site.test_phone_alone import Alone, dealt
from tests.support.dialogue import AtPrompt, own_page, session
from tests.support.faults import DEAL, QUICK, at
from tests.support.handsets import Handset
from tests.support.hosted import HostInProcess

PAINT = "pick-pink,paint-1,paint-2"


def is_painted(phone):
    return 'aria-label="2 pink"' in phone.html


def test_naming_the_objects_saves_the_painting_first():
    phone = Alone()
    phone.tap_all(f"home-more,home-paint,{','.join(f'paint-{token}' for token in range(1, 31))},do-objects")
    assert "/red/" in phone.texts["box"]
    phone.submit("hat")
    assert "/red/" in phone.texts["box"] and "hat" in phone.texts["box"] and not phone.has("resume-paint")


@pytest.mark.parametrize(
    "way_out",
    [
        "cancel,resume-paint",
        "cancel,home-more,home-paint",
        "cancel,home-tutorial,home,resume-paint",
        "cancel,home-resume,nav-more,to-game,do-paint",
        "cancel,home-resume,do-swap,pick-4,do-undo,do-undo,asker-1,pick-7,nav-sheet,do-ask,pick-1,pick-4,nav-sheet,"
        "do-guess,pick-0,pick-low,nav-sheet,do-swap,pick-4,nav-sheet,resume-paint",
    ],
    ids=["card", "button", "tutorial", "in the game", "many other drafts"],
)
def test_a_painting_on_the_home_screen_is_kept(way_out):
    phone = dealt()
    phone.tap_all(f"home,home-more,home-paint,{PAINT},{way_out}")
    assert is_painted(phone)
    phone.tap_all("cancel,discard-paint")
    assert not phone.has("resume-paint")


def test_an_advanced_grid_on_one_phone_is_kept():
    phone = Alone()
    phone.tap("home-start")
    phone.name("Anna", "Bram")
    phone.tap_all("pick-0,pick-advanced,pick-auto,pick-auto")
    laid = phone.html
    phone.tap_all("cancel,home-tutorial,home,resume-table")
    assert phone.html == laid
    phone.tap("pick-rest")
    assert phone.shown["kept"] == []


def test_a_painting_outlasts_the_next_game_and_undoes_nobodys_correction():
    table, anna = at(QUICK, "Anna")
    anna.tap_all(f"nav-more,to-game,do-paint,{PAINT},cancel")
    table.script("Bram: box fix 3 black; Bram: guess 2 9 28 yes; Bram: new")
    anna.tap_all("nav-more,to-game,do-paint,save")
    assert table.public.game.box.colours[:3] == ("pink", "pink", "black")


def test_a_painting_outlasts_a_change_of_seat(home):
    with HostInProcess(home, "Anna", "Bram") as host:
        phone = Handset(host).sit(1)
        phone.tap_all(f"nav-more,to-game,do-paint,{PAINT},nav-more,to-game,do-vacate,pick-yes")
        phone.sit(2).tap_all("nav-more,to-game,do-paint")
        assert is_painted(phone)


def test_a_grid_waits_for_its_own_game_and_keeps_its_owners():
    table, anna = at(DEAL, "Anna")
    anna.tap_all("nav-more,to-entries,do-grid,pick-1o,pick-2c")
    table.script("Bram: players Bram Cleo Anna; Bram: new Anna Cleo")
    anna.catch_up()
    assert not anna.has("resume-grid")
    table.ok("Cleo", "reopen")
    anna.catch_up()
    anna.tap("resume-grid")
    assert [value for name, value in anna.shown["draft"] if name == "tiles"] == ["3o", "1c"]


def test_the_grid_of_my_own_game_is_kept(cli):
    cli.ok("new Anna Bram --box demo")
    page = own_page()
    page.tap_all("nav-more,to-entries,do-grid,pick-1o,cancel,home,home-tutorial,home,home-resume-real,resume-grid")
    assert ["tiles", "1o"] in page.shown["draft"]


def by_hand():
    (typed_at := session()).by_hand = True
    return typed_at


def test_the_terminal_goes_on_with_a_painting(cli):
    cli.ok("new Anna Bram", "saw 1")
    AtPrompt(open_session=by_hand()).type("box", "red blue", "rrrrr bbbbb")
    prompt = AtPrompt(open_session=by_hand())
    assert "how you left it" in prompt.type("box") and prompt.page.label == "11-15> "
    prompt.type("r" * 20, "", "")
    assert cli.ok("box show")["colours"][4:6] == ["red", "blue"] and "left it" not in prompt.type("box")


def test_the_terminal_goes_on_with_a_grid(game):
    AtPrompt().type("grid", "1o 2c", "")
    game.ok("players Bram Cleo Anna")
    prompt = AtPrompt()
    assert "[3o][1c]" in prompt.type("grid") and prompt.page.label == "c1> "
    prompt.type("new")
    assert prompt.page.label == "a1> "


def test_the_terminal_goes_on_laying_and_a_script_starts_afresh():
    def laid(line, *tiles, begin=by_hand):
        terminal = begin()
        reply = terminal.carry_out(terminal.read(line))
        for tile in tiles:
            reply = reply.lay(tile)
        return getattr(reply.view, "laid", None)

    left = laid("setup Anna Bram --advanced", "auto", "auto")
    assert laid("setup Anna Bram --advanced") == left and len(left) == 2
    assert laid("setup Anna Bram --advanced", begin=session) == {}
    assert laid("setup Anna Bram --advanced --anew") == laid("setup Anna Cleo --advanced") == {}
    assert laid("setup Anna Bram --advanced", "rest") is None and laid("setup Anna Bram --advanced") == {}


def test_each_game_keeps_its_own_half_typed_grid(cli):
    cli.ok("new Anna Bram")
    prompt = AtPrompt()
    prompt.type("grid", "1o 2o re", "", "new Cleo Daan", "grid", "1c", "", "resume anna", "grid")
    assert prompt.page.label == "d1> "


def test_each_set_of_players_keeps_its_own_half_laid_grid():
    def prompt():
        (computer := session()).by_hand = True
        return AtPrompt(open_session=computer)

    laid = prompt().type("setup Anna Bram Cleo --advanced", "", "auto", "auto")
    prompt().type("setup Anna Bram --advanced", "", "auto")
    assert prompt().type("setup Anna Bram Cleo --advanced", "") == laid


@pytest.mark.parametrize("word", ["quit", "q", "Stop"])
def test_a_word_leaves_the_laying_and_keeps_it(game, word):
    prompt = AtPrompt(open_session=by_hand())
    assert "codes left" in prompt.type("setup Daan Eva --advanced", "auto", word)
    assert len(prompt.session.carry_out(prompt.session.read("setup Daan Eva --advanced")).view.laid) == 1
