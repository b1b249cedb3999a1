"""The site's application without a browser: the home screen, files, links and the shelf."""

import json
import re

import pytest

from codex_helper.game.box import DEMO_BOX
from codex_helper.lines.invitations import read_invitation
from codex_helper.site.carrier import Carrier
from tests.support.case_files import ROOT
from tests.support.dialogue import own_page
from tests.support.faults import QUICK, at
from tests.support.thumbs import Thumb

ADDRESS = "https://example.org/codex/"
COLOURS = " ".join(DEMO_BOX.colours)
DEAL = "pick-2,pick-9,pick-28,pick-5,pick-15,pick-23,pick-4,pick-17,pick-22"


class Alone(Thumb):
    """It stands in for the worker too."""

    def __init__(self, texts=None):
        self.texts, self.failure = dict(texts or {}), ""
        self.restart()
        super().__init__(self.post)

    def restart(self):
        self._carrier = Carrier(json.dumps(self.texts), ADDRESS)

    def post(self, body):
        self.sent = body
        reply = json.loads(self._carrier.answer(json.dumps(body | {"lang": "en"}), self.failure))
        self.texts |= reply["changes"]
        return reply["body"]

    def name(self, *players):
        for player in players:
            self.submit(player)
        self.tap("pick-done")

    @property
    def games(self):
        return [text for key, text in self.texts.items() if key.startswith("games/")]


def dealt():
    phone = Alone()
    phone.tap("home-start")
    phone.name("Anna", "Bram", "Cleo")
    phone.tap_all(f"pick-0,pick-own,skip,{DEAL}")
    return phone


def without_id(text):
    return re.sub("\nid: .*", "", text)


def link_from(cli, *lines):
    return cli.ok(f"box set {COLOURS}", *lines, f"invite {ADDRESS}")["link"]


def test_a_game_is_the_same_file_as_on_the_command_line(cli):
    cli.ok("new Anna Bram Cleo", "code Bram 2 9 28", "code Cleo 5 15 23", "hand 4 17 22")
    phone = dealt()
    phone.tap_all("nav-more,to-game,do-save")
    assert [phone.shown["download"]["text"]] == phone.games
    assert without_id(phone.games[0]) == without_id(cli.game_file.read_text())


def test_a_tap_that_was_stored_is_not_carried_out_again_after_the_tab_was_closed():
    phone = dealt()
    phone.tap_all("asker-1,pick-7,pick-object low")
    before, told = dict(phone.texts), phone.flash
    phone.restart()
    assert phone.post(phone.sent)["flash"] == told and "YES" in told and phone.texts == before


@pytest.mark.parametrize(("failure", "said"), [("full", "no room"), ("off", "keeps no data")])
def test_an_entry_that_cannot_be_stored_is_refused(failure, said):
    phone = dealt()
    before, phone.failure = dict(phone.texts), failure
    phone.tap_all("do-take,pick-12")
    assert said in phone.text and "1330 codes left" in phone.text and phone.texts == before
    phone.tap_all("home,home-more,do-backup")
    assert list(json.loads(phone.shown["download"]["text"])["games"].values()) == phone.games


def test_an_advanced_grid_is_laid_on_one_phone_and_shared():
    anna, bram = Alone(), Alone()
    anna.tap("home-start")
    anna.name("Anna", "Bram v.d. Zoë/<b>")
    anna.tap_all("pick-0,pick-advanced")
    while anna.step[1] == "lay":
        anna.tap(anna.keys("pick-")[0])
        anna.tap(anna.keys("square-")[0])
    anna.tap_all("skip,skip,invite")
    bram.open_link(next(button["data-share"] for button in anna.buttons if "data-share" in button))
    bram.tap_all("pick-1,skip,nav-more,to-entries,do-follow")
    anna.tap_all("invited-all,nav-more,to-entries,do-follow")
    hers, his = without_id(anna.games[0]), without_id(bram.games[0])
    assert hers.replace('me: "Anna"', 'me: "Bram v.d. Zoë/<b>"') == his and "\ngrid " in his


def test_a_link_holds_no_code_and_no_hand(cli):
    bare = link_from(cli, "new Anna Bram Cleo")
    assert link_from(cli, "code Bram 2 9 28", "hand 4 17 22") == bare
    assert read_invitation(link_from(cli, "new Anna Bram --box demo")).box.colours is None


def test_a_link_never_replaces_my_colours_unasked(cli):
    link = link_from(cli, "new Anna Bram")
    phone = Alone()
    phone.open_link(link)
    phone.tap("pick-1")
    mine, other = phone.texts["box"], cli.ok("box fix 1 purple", "new Cleo Bram", f"invite {ADDRESS}")["link"]
    for choice, replaced in (("pick-1,pick-once", False), ("pick-new,pick-1,pick-always", True)):
        phone.open_link(other)
        phone.tap_all(choice)
        assert (phone.texts["box"] != mine) == replaced and 'colours: ["purple"' in phone.games[-1]


def test_a_damaged_link_changes_nothing(cli):
    link, phone = link_from(cli, "new Anna Bram"), Alone()
    for damaged in (
        *(link[:end] for end in range(len(ADDRESS) + 2, len(link), 7)),
        link.replace("Bram", "Anna"),
        "x" * 9000,
    ):
        phone.open_link(damaged)
        assert "incomplete or damaged" in phone.text and phone.texts == {}


def test_a_terminal_takes_a_link_too(cli):
    link = link_from(cli, "new Anna, Zoë van Dam")
    assert "You are Zoë van Dam" in cli("join", link, "--me", "zoe").out


def test_a_backup_brings_back_everything_once(cli):
    phone, fresh = dealt(), Alone()
    phone.tap_all("home,home-tutorial,home,home-more,do-backup")
    backup = phone.shown["download"]["text"].encode()
    for data in (backup, b"\xef\xbb\xbf" + backup.replace(b"\n", b"\r\n")):
        fresh.open_file("backup.json", data)
        assert sorted(fresh.games) == sorted(phone.games) and fresh.texts["order"] == phone.texts["order"]
    (path := cli.home.parent / "backup.json").write_bytes(backup)
    assert len(cli.ok(f'resume "{path}"', "games")["games"]) == 2


@pytest.mark.parametrize(
    "data", [b"", b"\x89PNG\0\xff", b'{"format": 1, "games": [1]}', b'{"format": 9}', b"[" * 10_000_001], ids=len
)
def test_a_file_that_is_neither_is_refused(data):
    phone = Alone()
    phone.open_file("<b>.txt", data)
    assert "warning" in phone.flash and "<b>.txt" not in phone.html and phone.texts == {}


def test_every_released_game_opens_on_a_phone():
    for path in (ROOT / "tests" / "formats").glob("*/games/*.txt"):
        phone = Alone()
        phone.open_file(path.name, path.read_bytes())
        assert phone.has("nav-log") and "secret" not in phone.games[0], path


def test_a_seat_saves_its_own_notes_and_not_its_code():
    _, anna = at(QUICK, "Anna")
    anna.tap_all("nav-more,to-game,do-save")
    text, phone = anna.shown["download"]["text"], Alone()
    phone.open_file("seat.txt", text.encode())
    assert "1330 codes left" in phone.text and "3 12 27" not in text


def test_the_first_shelf_and_the_first_backup_open():
    samples = ROOT / "tests" / "formats" / "6"
    shelved, restored = Alone(json.loads((samples / "shelf.json").read_text())), Alone()
    restored.open_file("backup.json", (samples / "backup.json").read_bytes())
    for phone in (shelved, restored):
        phone.tap("home-resume")
        assert "1330 codes left" in phone.text and "yellow" in phone.texts["box"]


def test_the_computers_own_page_begins_at_home_and_plays_in_its_files(cli):
    page = own_page()
    page.tap_all("home-practise,pick-3,pick-hard")
    assert '"hard"' in cli.game_file.read_text() and len(cli.ok("table")["players"]) == 4
    for name, said in (("games", "Practice against 3"), ("score", "No "), ("rules", "knight")):
        page.tap_all(f"home,home-more,home-{name}")
        assert said in page.text


def test_a_photo_is_not_read_as_a_damaged_game():
    phone = Alone()
    phone.open_file("holiday.png", b"\x89PNG\r\n\0")
    assert "neither a saved game nor a backup" in phone.text and "PNG" not in phone.text


def test_practice_does_not_hide_a_real_game():
    phone = dealt()
    phone.tap_all("home,home-tutorial,home,home-resume-real,skip")
    assert phone.has("asker-2")


def test_after_a_win_the_same_players_can_get_a_new_grid():
    phone = dealt()
    phone.tap_all("do-guess,pick-1,pick-all,pick-2,pick-9,pick-28,do-table,pick-random")
    assert phone.step[0] == "checklist" and len(phone.games) == 2


def test_looking_back_does_not_hide_the_game_that_is_under_way():
    phone = dealt()
    phone.tap_all("do-guess,pick-1,pick-all,pick-2,pick-9,pick-28,do-new,home,home-more,home-games,game-2,home")
    assert phone.has("home-resume")


def test_a_link_finds_its_game_after_the_tutorial(cli):
    link, phone = link_from(cli, "new Anna Bram"), Alone()
    phone.open_link(link)
    phone.tap_all("pick-1,home,home-tutorial")
    phone.open_link(link)
    phone.tap("pick-on")
    assert len(phone.games) == 2 and phone.shown["game"].endswith("anna-bram")


def test_a_link_with_another_grid_than_i_follow_is_a_new_game(cli):
    phone = Alone()
    for seed in (1, 2):
        phone.open_link(link_from(cli, f"setup Anna Bram --seed {seed}", "new Anna Bram"))
        phone.tap_all("pick-1,nav-more,to-entries,do-follow")
    assert len(phone.games) == 2


def test_the_home_screen_has_one_main_action_and_six_buttons_at_most():
    fresh, busy = Alone(), dealt()
    busy.tap_all("home,home-tutorial,home,home-more,home")
    for phone, first in ((fresh, "home-start"), (busy, "home-resume")):
        main = [button["data-key"] for button in phone.buttons if "main" in button["class"]]
        assert main == [first] and len(phone.buttons) <= 6


def test_following_my_own_grid_is_offered_after_a_first_game():
    phone = dealt()
    phone.tap_all("home,home-start,pick-same,pick-done,pick-0")
    assert not phone.has("pick-follow")
    phone.tap_all("cancel,home-resume,do-guess,pick-1,pick-all,pick-2,pick-9,pick-28")
    phone.tap_all("home,home-start,pick-same,pick-done,pick-0,pick-follow,pick-1o")
    assert phone.step == ["grid", "tile"] and len(phone.games) == 2


@pytest.mark.parametrize(("answer", "again"), [("no-backup", False), ("do-backup", True)])
def test_a_few_games_without_a_backup_are_mentioned_once(answer, again):
    phone, said = Alone(), []
    for _ in range(6):
        phone.tap_all("home-practise,pick-1,pick-easy,home,home-start")
        phone.name("Anna", "Bram")
        phone.tap_all("pick-0,pick-own,home")
        said.append(phone.has("no-backup"))
        if said[-1]:
            phone.tap(answer)
    assert said == [False, False, True, False, False, again]


def test_a_backup_that_is_asked_for_again_still_comes_with_its_file():
    (phone := dealt()).tap_all("home,home-more,do-backup")
    phone.restart()
    assert phone.post(phone.sent)["download"] == phone.shown["download"]
