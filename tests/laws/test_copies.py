"""Laws 1 and 2: a game is one game, and a backup holds everything."""

import json
import shutil

import pytest

from codex_helper.app.formats import table_file
from codex_helper.app.library import backups, unfinished
from codex_helper.app.linked.door import Door
from codex_helper.app.linked.table import LinkedTable
from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX, Box
from codex_helper.game.dice import Dice
from codex_helper.game.setup import random_grid
from codex_helper.lines.invitations import Invitation, spell_invitation
from codex_helper.store.games import only_host
from tests.site.test_phone_alone import Alone, dealt
from tests.support.case_files import ROOT
from tests.support.hosted import HostInProcess

from .places import Computer, HostedTable

SAMPLES = ROOT / "tests" / "formats"
WIN = ("code Bram 2 9 28", "guess 3 12 27 yes")


@pytest.fixture
def here(tmp_path):
    computer = Computer(tmp_path / "here")
    computer.ok("new Anna Bram Cleo")
    return computer


@pytest.fixture
def there(tmp_path):
    return Computer(tmp_path / "there")


def play(computer, *lines):
    return [computer.ok(line) for line in lines][-1]


def take_in(computer, path):
    return " ".join(computer.ok(f'resume "{path}"')["remarks"])


def names(computer):
    return [game["name"] for game in computer.ok("games")["games"]]


def test_an_earlier_copy_leaves_mine_as_it_is_and_says_so(here):
    play(here, *WIN)
    copies = here.export("save"), here.export("backup")
    play(here, "level told", "rename Anna Ans", "players Cleo Bram Ans", "saw 1")
    before = here.files()
    assert "Yours stays" in take_in(here, copies[0]) and "Here already: 1" in take_in(here, copies[1])
    assert here.files() == before and here.ok("stats")["players"]["Ans"]["wins"] == 1


def test_a_copy_that_was_played_further_goes_on_with_my_names_colours_and_level(here, there):
    here.ok(f"box set {' '.join(DEMO_BOX.colours)}")
    take_in(there, here.export("save"))
    play(there, "players Cleo Anna Bram", "code Bram 2 9 28", "box fix 1 pink", "saw 5", "undo")
    play(here, "rename Bram Abe", "level seen")
    assert "played further" in take_in(here, there.export("save"))
    assert here.ok("log")["entries"] == ["code Abe 2 9 28"] and play(here, "redo", "level")["level"] == "seen"
    assert here.saved(*names(here)).header.game.box.colours == DEMO_BOX.colours


def test_a_practice_game_goes_on_from_its_copy(here, there):
    here.ok("practice 1 --seed 3")
    take_in(there, here.export("save"))
    for _ in range(8):
        there.ok(there.ok("hint")["line"] or "pass")
    take_in(here, there.export("save"))
    line = there.ok("hint")["line"] or "pass"
    assert here.ok(line) == there.ok(line) and here.ok("stats")["practice"]["games"] == 1


def test_a_copy_that_was_played_differently_is_kept_and_counts_once(here, there):
    take_in(there, here.export("save"))
    play(here, "saw 1")
    play(there, *WIN)
    assert "Both are kept" in take_in(here, there.export("save")) and len(names(here)) == 2
    assert here.ok("stats")["players"]["Anna"] == {"games": 1, "finished": 1, "wins": 1}


def test_two_games_with_the_same_text_are_two_games(here, there):
    play(here, *WIN, "new", *WIN)
    take_in(there, here.export("backup"))
    assert there.ok("stats")["players"]["Anna"]["wins"] == 2


def test_another_seats_notes_are_no_copy_of_mine(here, there):
    table = HostedTable(here, ("Anna", "Bram"))

    def saved_by(player):
        (path := there.folder.parent / f"{player}.txt").write_text(table.ok(player, "save")["file"]["text"])
        return path

    take_in(there, saved_by(0))
    table.ok(1, "code Anna 3 12 27")
    table.ok(1, "players Bram Anna")
    table.ok(1, "rename Anna Ans")
    table.ok(1, "rename Bram Anna")
    assert "Copied in" in take_in(there, saved_by(1)) and "Yours stays" in take_in(there, saved_by(0))
    assert there.ok("log")["entries"] == []


def test_a_file_without_an_identity_goes_by_its_name_its_seat_and_its_changes(there, tmp_path):
    old = (SAMPLES / "5" / "games" / "pencil.txt").read_text()

    def comes_in(name, text):
        (tmp_path / name).write_text(text)
        return take_in(there, tmp_path / name)

    comes_in("pencil.txt", old)
    assert "Yours stays" in comes_in("pencil (1).txt", old.replace('"seen"', '"full"').replace("red", "pink"))
    assert "played further" in comes_in("pencil.txt", old + "saw 1\n") and names(there) == ["pencil"]
    others = (
        ("other.txt", old),
        ("pencil.txt", old.replace('me: "Anna"', 'me: "Cleo"')),
        ("pencil.txt", old + "saw 4\n"),
    )
    for _ in range(2):
        assert all(comes_in(*other) for other in others) and len(names(there)) == 4


def test_an_old_game_keeps_the_identity_that_its_backup_got(there):
    shutil.copytree(SAMPLES / "5", there.folder)
    backup = there.export("backup")
    play(there, "resume pencil", "rename Anna Ans", "players Bram Ans Cleo")
    assert "Added" not in take_in(there, backup) and len(there.ok("games")["tables"]) == 1


def test_the_hosts_keyboard_writes_a_backup_with_the_table_in_it(here, there):
    table = HostedTable(here, ("Anna", "Bram"))
    table.ok(0, "guess 3 12 27 yes")
    (written,) = table.keyboard("backup")["remarks"]
    take_in(there, written.removeprefix("Written to "))
    assert there.looks() == here.looks() and len(there.storage.tables()) == 1


def test_a_restored_table_has_a_new_link_open_seats_and_the_same_games(here, there):
    table = HostedTable(here, ("Anna", "Bram"))
    table.ok(0, "guess 3 12 27 yes")
    table.ok(0, "new")
    take_in(there, backup := here.export("backup"))
    restored = LinkedTable(*there.storage.tables(), there.storage)
    assert there.looks() == here.looks() and Door(restored).lobby().open == {0, 1}
    assert not any(secret in backup.read_text() + str(there.files()) for secret in table.given_out)
    assert restored.seat_with(table.secrets[0]) is None and restored.seat_with("-") is None


def test_a_table_goes_on_from_a_copy_that_was_played_further_unless_it_is_being_hosted(here, there):
    table = HostedTable(here, ("Anna", "Bram"))
    take_in(there, here.export("backup"))
    table.ok(0, "guess 3 12 27 yes")
    (file,) = there.storage.tables()
    with only_host(file.path):
        assert "being hosted" in take_in(there, here.export("backup"))
    assert "up to date" in take_in(there, here.export("backup"))
    assert there.ok("stats")["players"]["Anna"]["wins"] == len(there.storage.tables()) == 1


def test_a_restore_leaves_my_last_table_and_my_settings(here, there):
    HostedTable(here, ("Anna", "Bram"))
    play(here, "settings mask none", "settings level told", "box objects hat - - - -")
    HostedTable(there, ("Cleo", "Daan"))
    play(there, "settings mask codes", "box objects - - key - -")
    take_in(there, here.export("backup"))
    assert there.ok("games")["tables"][0]["players"] == ["Cleo", "Daan"]
    assert (there.ok("settings")["mask"], there.ok("settings")["level"]) == ("codes", "told")
    assert there.ok("box show")["objects"] == ["hat", "", "key", "", ""]


def test_a_joined_terminals_secret_goes_nowhere(cli, there):
    with HostInProcess(cli.home.parent / "host", "Anna", "Bram") as host:
        cli("join", host.link, "--me", "Anna")
        cli.ok("saw 1")
    text, key = cli.game_file.read_text(), host.link.rpartition("/")[2]
    link = next(line for line in text.splitlines() if line.startswith("link"))
    (cli.home / "games" / "cut.txt").write_text(text[:-1])
    (cli.home / "games" / "mended.txt").write_text(text.replace(link, f"# {link}"))
    assert "cut.txt" in str(cli.ok("backup")) and key in text
    (backup,) = cli.home.glob("exports/*.json")
    take_in(there, cli.game_file)
    assert key not in backup.read_text() + str(there.files()) and there.ok("log")["entries"] == ["saw 1"]


def test_a_joined_terminal_keeps_a_game_once_however_often_the_table_leaves_it(cli):
    with HostInProcess(cli.home.parent / "host", "Anna", "Bram") as host:
        cli("join", host.link, "--me", "Anna")
        cli.ok("guess 3 12 27 yes", "new", "reopen", "new")
        assert len(cli.ok("games")["games"]) == 2


def test_what_cannot_go_along_is_named_and_the_rest_succeeds(here, there, monkeypatch):
    for computer in (here, there):
        (computer.folder / "games").mkdir(exist_ok=True, parents=True)
        (computer.folder / "games" / "huge.txt").write_text("#" * 600_000)
    play(here, f"note {'x' * 900}", "new Cleo Daan")
    (here.folder / "box.yaml").write_text("format: 1\ncolours: [")
    monkeypatch.setattr(backups, "MAX_BYTES", 51_000)
    said = " ".join(here.ok("backup")["remarks"])
    assert "huge.txt" in said and "box.yaml" in said and "anna-bram-cleo.txt does not fit" in said
    (path,) = here.folder.glob("exports/*.json")
    backup = json.loads(path.read_text())
    path.write_text(json.dumps(backup | {"games": {"torn": "format: 4\nplay"} | backup["games"]}))
    said = take_in(there, path)
    assert "Added 1 game" in said and "torn" in said


@pytest.mark.parametrize("change", [{"settings": {"mask": "x"}}, {"settings": {"x": "none"}}, {"tables": {"a": 1}}])
def test_a_damaged_backup_changes_nothing(here, there, change):
    path = here.export("backup")
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    assert "not a complete backup" in there.send(f'resume "{path}"')["error"] and there.files() == {}


def test_a_restore_on_a_phone_keeps_my_game_in_front_and_says_that_tables_stay_out(here):
    HostedTable(here, ("Anna", "Bram"))
    phone = dealt()
    phone.open_file("backup.json", here.export("backup").read_bytes())
    assert "Left out: 1 hosted table" in phone.text
    again = Alone(phone.texts)
    again.tap("home-resume")
    assert "1330 codes left" in again.text


def test_a_phone_removes_a_game_and_gives_it_back():
    phone = dealt()
    phone.tap_all("home,home-more,home-games,remove-1")
    phone = Alone(phone.texts)
    assert not phone.has("home-resume")
    phone.tap_all("home-more,do-backup")
    assert json.loads(phone.shown["download"]["text"])["games"] == {}
    phone.tap_all("home-games,put-back-1,game-1")
    assert "1330 codes left" in phone.text


def test_a_removed_game_that_came_back_in_a_backup_is_not_doubled(here):
    backup = here.export("backup")
    here.ok("games delete 1")
    take_in(here, backup)
    page = here.page()
    page.tap_all("home,home-more,home-games")
    assert not page.has("put-back-1") and len(names(here)) == 1


def test_the_samples_of_game_4_table_4_and_backup_2_open(here, there):
    shutil.copytree(SAMPLES / "7", there.folder)
    take_in(restored := Computer(here.folder / "empty"), there.folder / "backup.json")
    for computer in (there, restored):
        computer.restart()
        sheet = computer.ok("sheet")
        assert (sheet["remaining"], sheet["mine"]["low"]) == (2925, [3]) and "only this" in str(
            computer.ok("box fix 1 x")
        )
        assert computer.ok("stats")["players"]["Daan"]["wins"] == 1 and computer.ok("settings")["mask"] == "hand"
    assert unfinished.painting(there.storage).strokes == {2: "pink"}


def test_a_seats_later_save_wins_also_when_an_undo_made_it_shorter(here, there, tmp_path):
    table = HostedTable(here, ("Anna", "Bram"))

    def saved(name):
        (path := tmp_path / name).write_text(table.ok(0, "save")["file"]["text"])
        return path

    table.ok(0, "saw 5")
    table.ok(0, "saw 3")
    take_in(there, earlier := saved("earlier.txt"))
    table.ok(0, "undo")
    assert "goes on" in take_in(there, saved("later.txt")) and "Yours stays" in take_in(there, earlier)
    assert there.ok("log")["entries"] == ["saw 5"] and len(names(there)) == 1
    there.ok("saw 9")
    table.ok(0, "undo")
    assert "Both are kept" in take_in(there, saved("last.txt"))


def test_a_further_copy_brings_the_grid_and_the_objects_that_mine_lacks(here, there):
    take_in(there, here.export("save"))
    link = spell_invitation(Invitation(("Anna", "Bram", "Cleo"), random_grid(3, Box(), Dice(1)), Box()))
    play(there, f"accept {link}", "box objects hat - - - -", "saw 1")
    take_in(here, there.export("save"))
    assert here.ok("follow") and here.ok("strike hat")


def test_a_table_goes_on_from_its_copy_with_my_levels(here, there):
    table = HostedTable(here, ("Anna", "Bram"))
    take_in(there, here.export("backup"))
    elsewhere = LinkedTable(there.storage.tables()[0], there.storage)
    Door(elsewhere).claim("Bram")
    elsewhere.change(table_file.Enter(1, entry=e.Code((3, 12, 27), 0), seat=1))
    table.ok(0, "level told")
    assert "up to date" in take_in(here, there.export("backup"))
    (file,) = here.storage.tables()
    state = LinkedTable(file, here.storage).state
    assert state.levels == ("told", "full") and len(state.present.facts) == 1


def test_a_game_with_half_a_character_is_named_and_left_out(here, there):
    backup = here.export("backup")
    fields = json.loads(backup.read_text())
    backup.write_text(json.dumps(fields | {"games": {name: "# \ud800\n" + t for name, t in fields["games"].items()}}))
    assert "Not restored" in take_in(there, backup)
