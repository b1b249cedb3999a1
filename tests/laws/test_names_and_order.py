"""Law 5: names and order are labels. So is a link's way of writing them."""

from urllib.parse import quote

import pytest

from codex_helper.game.box import Box
from codex_helper.lines.invitations import Invitation, read_invitation, spell_invitation
from codex_helper.lines.names import split_names
from codex_helper.lines.words import quoted
from tests.support.faults import DEAL, at
from tests.support.hosted import Host

ODD_NAMES = ['Jo "X" B', "Smit, Els", "Jan Willem", '"Q" D\'Arcy', "“Ik” en jij"]


def owners(table_reply):
    names = list(table_reply["players"])
    return [names[int(tile[0]) - 1] + tile[1] if tile[0].isdigit() else tile for tile in table_reply["grid"].split()]


@pytest.mark.parametrize("again", [["follow"], ["redo"]])
def test_my_own_grid_keeps_its_owners_through_a_new_order(cli, again):
    before = owners(cli.ok("setup Anna Bram Cleo --seed 1", "new Anna Bram Cleo", "follow", "table"))
    cli.ok("undo", "players Cleo Anna Bram")
    assert owners(cli.ok(*again, "table")) == before


@pytest.mark.parametrize("again", ["follow", "redo"])
def test_a_tables_grid_keeps_its_owners_through_a_new_order(again):
    (table,) = at(f"{DEAL}; Anna: follow")
    before = owners(table.ok("Anna", "table"))
    table.script("Anna: undo; Bram: players Cleo Anna Bram")
    table.restart()
    assert owners(table.ok("Anna", again, "table")) == before


def test_follow_is_for_the_same_cardboard_if_the_order_changed_meanwhile():
    (table,) = at(f"{DEAL}; Anna: follow")
    before, stamp = owners(table.ok("Anna", "table")), table.ok("Anna", "undo")["stamp"]
    table.ok("Bram", "players Cleo Anna Bram")
    assert table.send("Anna", "follow", stamp=stamp)["ok"] and owners(table.ok("Anna", "table")) == before


def test_an_earlier_tables_tiles_stay_as_its_release_showed_them():
    (table,) = at(DEAL)
    grid = table.public.setup.grid
    table.file.text += '{"do": "players", "players": ["Cleo", "Anna", "Bram"], "seats": [1, 2, 0], "seat": 0}\n'
    table.restart()
    assert table.public.setup.grid == grid


def test_quoted_names_read_back_whole():
    assert split_names(" ".join(map(quoted, ODD_NAMES))) == ODD_NAMES


@pytest.mark.parametrize("name", ODD_NAMES)
def test_the_shell_keeps_a_name_whole(cli, name):
    for words in (["new", name, "Anna", "Bram"], ["rename", name, "Cleo"], ["rename", "Cleo", name]):
        assert cli(*words).status == 0
    assert cli("players", "Bram", name, "Anna").status == 0
    assert cli.ok("games")["games"][0]["players"] == ["Bram", name, "Anna"]


def test_a_joined_terminal_keeps_a_name_whole(cli):
    with Host(cli.home.parent / "host", "Anna", "Bram") as host:
        cli("join", host.link, "--me", "Anna")
        cli.ok("""abandon 'Jo "X" B' Anna "Smit, Els" """)
        assert host.call("/seats")[1]["players"] == ['Jo "X" B', "Anna", "Smit, Els"]


INVITATION = Invitation(("Jan Willem", "Zoë v.d. B/C"), None, Box(("licht blauw", "geel") * 15))
LINK = f"https://example.org/#{spell_invitation(INVITATION)}"


@pytest.mark.parametrize(
    "arrived",
    [LINK, f"({LINK})", f"{LINK}).", f"{LINK}&fbclid=x/y", LINK.replace("%", "%25"), quote(LINK, safe="")],
    ids=["as it was", "brackets", "full stop", "tracker", "percent again", "all again"],
)
def test_a_link_survives_a_messenger(cli, arrived):
    assert read_invitation(arrived) == INVITATION
    assert cli.ok(f"accept {arrived} Jan # thanks", "games")["games"][0]["players"] == list(INVITATION.players)


def test_the_longest_link_is_taken_as_a_line(cli):
    colours = tuple(f"{'ж' * 18}{token:02}" for token in range(30))
    link = spell_invitation(Invitation(tuple(letter * 40 for letter in "жшщюя"), None, Box(colours)))
    assert len(link) > 4000 and cli.ok(f"accept https://example.org/#{link} p1", "box show")["colours"] == list(colours)


def test_an_unread_notice_follows_its_players_into_a_new_order():
    (table,) = at(f"{DEAL}; Bram: answer Anna 4 range low; Bram: drop 4; Bram: players Cleo Anna Bram")
    assert "Bram took out Anna's question" in str(table.ok("Cleo", "log")["remarks"])
