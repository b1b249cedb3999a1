"""Law 3: a change touches only what was changed."""

import json

import pytest

from codex_helper.game.box import DEMO_BOX, Box
from codex_helper.lines.invitations import Invitation, spell_invitation
from codex_helper.terminal.host_screen import Address, HostScreen
from tests.support.dialogue import AtPrompt, own_page

from .places import Computer, HostedTable

MINE = list(DEMO_BOX.colours)
THEIRS = MINE[::-1]
LINK = spell_invitation(Invitation(("Anna", "Bram"), None, Box(tuple(THEIRS))))


def games_colours(cli):
    return json.loads(cli.game_file.read_text().split("colours: ")[1].split("\n")[0])


@pytest.fixture
def borrowed(cli):
    cli.ok(f"box set {' '.join(MINE)}", f"accept {LINK} Anna")
    return cli


def test_saving_without_a_change_changes_no_file(borrowed, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    before, page = borrowed.files(), own_page()
    page.tap_all("nav-more,to-game,do-paint,save")
    page.submit()
    page.tap_all("home,home-more,home-paint,save,home-more,home-paint,do-objects")
    page.submit()
    AtPrompt().type("box", "")
    assert borrowed.files() == before


def test_a_game_with_a_links_colours_is_changed_alone(borrowed):
    assert "only this game" in str(borrowed.ok("box fix 1 pink"))
    own_page().tap_all("nav-more,to-game,do-paint,pick-white,paint-2,save")
    own_page().tap_all("home,home-more,home-paint,pick-black,paint-3,save")
    assert games_colours(borrowed) == ["pink", "white", *THEIRS[2:]]
    assert borrowed.ok("box show")["colours"] == [*MINE[:2], "black", *MINE[3:]]


def test_an_older_game_gets_only_the_token_that_changed_in_its_own_spelling(cli):
    name = cli.ok(f"box set {' '.join(MINE)}", "new Anna Bram")["game"]
    cli.ok("new Cleo Daan", "box fix 1 pink", f"resume {name}", f"box set pink geel {' '.join(MINE[2:])}")
    assert games_colours(cli) == [MINE[0], "geel", *("geel" if one == "yellow" else one for one in MINE[2:])]
    cli.ok("box fix 4 yellow")
    assert games_colours(cli)[3] == "geel"


def test_a_game_without_colours_gets_mine_only_when_colours_are_entered(cli):
    cli.ok(f"box set {' '.join(MINE)}", "new Anna Bram --box none", "box objects hat - - - -")
    assert games_colours(cli) is None
    cli.ok(f"box set {' '.join(MINE)}")
    assert games_colours(cli) == MINE


def test_a_link_adds_colours_to_my_box_and_leaves_the_rest(cli):
    box = cli.ok("box objects hat - - - -", "box actions 2 3 2", f"accept {LINK} Anna", "box show")
    assert (box["colours"], box["objects"][0], box["action_tiles"]) == (THEIRS, "hat", [2, 3, 2])


def hosts_screen(table):
    screen = HostScreen(table.linked, Address("http://table/key", 1, [], lambda: True), "en")
    return "\n".join(row.plain for row in screen._table_rows(400, 30))


@pytest.mark.parametrize("corrections", [["box fix 2 light green"], ["box fix 2 white", "box fix 3 black"]])
def test_a_tables_correction_reaches_the_hosts_box_and_the_hosts_screen_reverses_it(home, corrections):
    host = Computer(home)
    HostedTable(host, ("Anna", "Bram")).ok(0, f"box set {' '.join(MINE)}")
    table = HostedTable(host, ("Anna", "Bram"))
    corrected = table.ok(1, corrections[0]) and table.ok(0, corrections[-1])
    assert host.ok("box show")["colours"] == corrected["colours"] != MINE
    assert table.keyboard(hosts_screen(table).partition("To reverse that: ")[2].splitlines()[0])["ok"]
    assert host.ok("box show")["colours"] == table.ok(0, "box show")["colours"] == MINE
    assert "reverse" not in hosts_screen(table)


@pytest.mark.parametrize("box", ["none", "demo"])
def test_a_table_with_another_box_leaves_the_hosts_alone(home, box):
    host = Computer(home)
    host.ok(f"box set {' '.join(MINE)}")
    table = HostedTable(host, ("Anna", "Bram"), box)
    table.ok(0, f"box set {' '.join(THEIRS)}")
    table.ok(1, "box fix 2 white")
    assert host.ok("box show")["colours"] == MINE


def test_several_tokens_are_corrected_in_one_line(cli):
    colours = cli.ok(f"box set {' '.join(MINE)}", "box fix 1 light green 3 black 30 mix 2")["colours"]
    assert (colours[:3], colours[29]) == (["light green", MINE[1], "black"], "mix 2")


def test_an_older_game_gets_the_names_that_it_lacks_and_says_where_its_colours_differ(cli):
    cli.ok(f"box set {' '.join(MINE)}", "new Anna Bram", "new Cleo Daan", "box fix 3 black", "box objects hat - - - -")
    assert "other colours for 3." in str(cli.ok("resume anna", "box objects hat - - - -"))
    assert cli.ok("strike hat")["remaining"] == 2024
    assert "other colours" not in str(cli.ok("box fix 3 black"))
