"""A whole evening at a real host, by taps alone."""

import re

import pytest

from codex_helper.advice.dealer import Dealer
from codex_helper.advice.strategies import PencilPlayer
from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX
from codex_helper.game.dice import Dice
from codex_helper.game.gridcode import grid_for
from codex_helper.game.questions import TOKENS
from codex_helper.notes.knowledge import Knowledge
from tests.support.handsets import Handset
from tests.support.hosted import Host, HostInProcess, happenings, in_quick_notes
from tests.support.tapping import play_by_taps


def dealt_on(phone, names, seed):
    """A game on the grid that this phone's checklist draws."""
    phone.catch_up()
    grid = grid_for(len(names), re.search(r"Grid code: (\S+)\.", phone.text)[1])
    dealer = Dealer(names, DEMO_BOX, grid, Dice(seed).shuffled(TOKENS))
    dealer.play_on({seat: PencilPlayer(Dice(seed + seat)) for seat in range(len(names))})
    return happenings([seat.entries for seat in dealer.seats]), dealer.seats


def assert_true_notes(host, phones, game, ends):
    for seat, phone in enumerate(phones):
        alone = Knowledge(ends[seat].game, [one.views[seat] for one in game if seat in one.views])
        noted = host.line(phone.secret, "log")
        assert (len(noted["entries"]), noted["remaining"]) == (len(alone.entries), len(alone.possible))
        phone.catch_up()
        assert "card won" in phone.html
    return noted["winner"]


def lay_the_grid(host, phones, television):
    for turn in range(15):
        phone, waiting = phones[turn % 3], phones[(turn + 1) % 3]
        if turn == 7:
            host.restart()
        for screen in (phone, waiting, television):
            screen.catch_up()
        name = ("Anna", "Bram", "Cleo")[turn % 3]
        assert f"{name} lays a tile" in television.text and television.html.count('class="tile tile-') == turn + 1
        assert phone.shown["call"] and not waiting.shown["call"] and not waiting.keys("square-")
        taps = phone.taps
        if len(set(tiles := phone.keys("pick-"))) > 1:
            phone.tap(tiles[turn % len(tiles)])
        phone.tap(phone.keys("square-")[0])
        assert phone.taps - taps <= 2


@pytest.mark.slow
def test_two_games_with_a_newcomer_a_new_phone_a_restart_and_a_look_back(tmp_path):
    with Host(tmp_path / "host", "Anna", "Bram", "Cleo", "--box", "demo", "--advanced", "--seed", "3") as host:
        anna, bram, cleo = phones = [Handset(host, ("en", "nl", "en")[seat]).sit(seat + 1) for seat in range(3)]
        television = Handset(host)
        television.tap("public")
        lay_the_grid(host, phones, television)
        game, ends = dealt_on(anna, ("Anna", "Bram", "Cleo"), seed=4)
        anna.tap_all("nav-more,to-entries,do-follow")  # a first game is not asked
        bram.catch_up()
        cleo.catch_up()
        play_by_taps(phones, game)
        first_winner = assert_true_notes(host, phones, game, ends)
        first_review = host.line(cleo.secret, "review")["counts"]

        cleo.press("data-page", "review")
        anna.tap_all("do-next,pick-others")
        anna.submit("Daan")
        anna.tap_all("pick-name-Anna,pick-name-Bram,pick-name-Cleo,pick-done")
        cleo.catch_up()
        assert 'class="chart"' in cleo.html and "This is game 1" in cleo.text
        cleo.tap("join")
        daan = Handset(host).sit(1)
        daan.tap("pick-fair")
        phones = [daan, anna, bram, cleo]
        for phone in phones:
            phone.catch_up()
        game, ends = dealt_on(anna, ("Daan", "Anna", "Bram", "Cleo"), seed=2)
        game = in_quick_notes(game)

        def before(number, happening):
            if number == len(game) // 2:
                old, phones[2] = phones[2], Handset(host, "nl").sit(3)
                word = re.search(r'class="password">(\w+)', phones[2].html)[1]
                anna.catch_up()
                anna.tap(f"admit-{word}")
                old.catch_up()
                assert "geen plek meer" in old.text
            if number == 3 * len(game) // 4:
                host.restart()

        play_by_taps(phones, game, before)
        second_winner = assert_true_notes(host, phones, game, ends)

        cleo.tap_all("score,review-1")
        assert f"over {len(first_review)} entries" in cleo.text
        assert host.line(cleo.secret, "review 1")["counts"] == first_review
        daan.tap("score")
        assert daan.keys("review-") == ["review-2"]
        assert [one["winner"] for one in host.keyboard("stats")["games"]] == [first_winner, second_winner]
        television.catch_up()
        assert f"{second_winner} has won" in television.text


def test_a_wrong_name_takes_two_taps_to_get_and_two_to_give_up(tmp_path):
    with HostInProcess(tmp_path / "host", "Anna", "Bram", "--box", "demo") as host:
        phone = Handset(host)
        phone.tap("seat-1")
        assert "I am Anna" in phone.text and host.call("/seats")[1]["open"] == ["Anna", "Bram"]
        phone.tap("confirm-seat")
        phone.set_up("quick")
        phone.enter(e.Code((1, 2, 3), 1), 0)
        phone.tap_all("nav-more,to-game,do-vacate,pick-yes")
        assert "Who are you?" in phone.text and "no seat any more" not in phone.text
        assert "saw the code of Bram" in phone.sit(2).text
        assert host.seat("Anna").line("Anna", "log")["entries"] == []


def test_a_terminal_plays_the_evening_through_its_host(cli, tmp_path):
    with HostInProcess(tmp_path / "host", "Anna", "Bram", "--box", "demo") as host:
        host.seat("Bram")
        cli("join", host.link, "--me", "Anna", "--json")
        laying = cli.ok("setup --advanced --seed 5")
        assert cli.ok(f"lay {laying['tiles'][0]} {laying['legal'][0]}")["turn"] == "Bram"
        assert "Anna lays a tile" in cli("undo").out and "order" in cli.ok("rest")
        counts = cli.ok("code Bram 1 2 3", "guess Bram 1 2 3", "review")["counts"]
        cli.ok('new Bram "Jan Willem" Anna')
        assert host.call("/seats")[1]["players"] == ["Bram", "Jan Willem", "Anna"]
        assert cli.ok("review 1")["counts"] == counts and cli.ok("stats")["players"]["Bram"]["wins"] == 1
        assert "not over" in cli.play("review 2")[0]["error"]
        cli.ok("code Bram 4 5 6", "vacate")
        assert "Anna" in host.call("/seats")[1]["open"] and "no game yet" in cli.play("log")[0]["error"]


def test_a_reopened_table_keeps_its_setup_whatever_flag_is_recalled(tmp_path):
    with HostInProcess(tmp_path, "Anna", "Bram", "--fair") as host:
        host.keyboard("setup --advanced")
        laid = host.keyboard("lay auto")["laid"]
    with Host(tmp_path, "--fair") as host:
        assert host.keyboard("setup")["laid"] == laid
        assert "keeps it" in host.stop()[1]


def test_a_rematch_with_flags_of_my_own_does_not_begin_the_tables_next_game(cli, tmp_path):
    with HostInProcess(tmp_path / "host", "Anna", "Bram", "--box", "demo") as host:
        cli("join", host.link, "--me", "Anna", "--json")
        cli.ok("code Bram 1 2 3", "guess Bram 1 2 3")
        assert "A seat cannot" in cli.play("new --me Anna")[0]["error"]
        assert cli.ok("log")["winner"] == "Bram"


def test_a_host_who_plays_another_game_keeps_the_keyboards_say_on_the_table(tmp_path):
    with Host(tmp_path, "Anna", "Bram", "--me", "Anna", "--box", "demo") as host:
        host.seat("Bram")
        for line in ("leave", "saw 3", "undo", "level told", "setup --advanced", "box fix 1 blue"):
            assert host.keyboard(line)["ok"], line
        assert "order" in host.keyboard("lay rest") and host.keyboard("level")["level"] == "told"
        assert host.line("Bram", "box show")["colours"][0] == "blue"
