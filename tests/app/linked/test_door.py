"""Who gets a seat, and who gives one up."""

import pytest

from codex_helper.app.linked import petitions
from codex_helper.app.linked.door import Door
from codex_helper.game.errors import SeatTaken
from tests.support.faults import DEAL, QUICK, at

PLAYING = f"{QUICK}; Bram: answer Anna 4 range low"


def knocking(script=PLAYING, name="Cleo", **options):
    (table,) = at(script, **options)
    return table, *Door(table.table).knock(name)


def test_a_private_entry_shuts_nothing_and_the_first_public_one_closes_the_claims():
    (table,) = at("Anna: take 3; Anna: peek 4; Anna: swap 3 5", seated=[0])
    table.sit("Bram")
    table.ok("Anna", "heard Cleo range low no")
    with pytest.raises(SeatTaken):
        table.sit("Cleo")


def test_a_latecomer_is_let_in_by_the_word_on_their_screen():
    table, secret, word = knocking("Anna: heard Bram range low no", seated=[0, 1])
    door, anna = Door(table.table), table.thumb("Anna")
    assert table.table.seat_with(secret) is None and door.lobby(secret).knocked == ("Cleo", word)
    assert len(anna.keys("admit-")) == 3 and door.lobby("another").knocked is None
    anna.tap(f"admit-{word}")
    assert table.table.seat_with(secret).name == "Cleo" and "Anna let Cleo in" in str(table.ok("Bram", "log"))
    assert "Nobody is asking" in table.send("Bram", f"admit {word}")["error"]


def test_a_typo_can_be_mended_but_the_other_words_cannot_be_tried():
    table, secret, word = knocking()
    other = next(one for one in Door(table.table).knocks(None)[0].words if one != word)
    assert "Give the word" in table.send("Anna", "admit xyz")["error"]
    assert "not the word" in table.send("Anna", f"admit {other}")["error"]
    assert not table.send("Anna", f"admit {word}")["ok"]
    assert Door(table.table).lobby(secret).note.key == "knock-declined"


@pytest.mark.parametrize("who", ["Cleo", "keyboard"])
def test_a_connected_holder_or_the_keyboard_decides(who):
    table, secret, word = knocking()
    table.table.is_connected = lambda seat: True
    assert "Cleo is still connected" in table.send("Anna", f"admit {word}")["error"]
    assert table.thumb("Anna").keys("admit-") == []
    assert (table.keyboard(f"admit {word.upper()}") if who == "keyboard" else table.send(who, f"admit {word}"))["ok"]
    assert table.table.seat_with(secret).name == "Cleo" and "no longer yours" in table.send("Cleo", "saw 1")["error"]


def test_a_request_lapses_and_all_are_told(monkeypatch):
    monkeypatch.setattr(petitions, "PATIENCE_SECONDS", -1)
    table, secret, word = knocking()
    assert Door(table.table).lobby(secret).note.key == "knock-expired" and not table.send("Anna", f"admit {word}")["ok"]
    assert "has lapsed" in str(table.ok("Bram", "log"))


def test_a_second_request_for_a_seat_replaces_the_first():
    table, first, _ = knocking()
    second, word = Door(table.table).knock("Cleo")
    table.ok("Anna", f"admit {word}")
    assert table.table.seat_with(second) and Door(table.table).lobby(first).note.key == "knock-overtaken"


def test_vacating_withdraws_codes_and_private_entries_and_leaves_no_way_to_them():
    (table,) = at("Bram: code Cleo 7 14 18; Anna: code Bram 2 9 28; Anna: hand 4 11 22; Anna: take 15; Anna: saw 1")
    table.script("Anna: undo; Anna: box fix 1 pink; Anna: rename Cleo Cleopatra; Anna: setup --fair")
    stamp = table.stamp("Anna")
    assert "code of Bram and Cleopatra" in str(table.ok("Anna", "vacate"))
    table.restart()
    table.sit("Anna")
    assert table.log("Anna") == ["code Cleopatra 7 14 18"] and table.log("Cleopatra") == []
    assert not any(table.send("Anna", line)["ok"] for line in ("undo", "redo"))
    assert not table.send("Anna", "fix 2 code Bram 1 2 3", stamp=stamp)["ok"]
    assert "saw the code of Bram and Cleopatra" in str(table.ok("Bram", "log"))
    assert table.public.game.box.colours[0] == "pink" and table.public.setup.fair


def test_vacating_keeps_what_an_earlier_holder_entered():
    (table,) = at(DEAL)
    table.keyboard("free Anna")
    table.sit("Anna")
    table.ok("Anna", "fix 3 hand 1 15 16", "vacate")
    table.sit("Anna")
    assert table.ok("Anna", "sheet")["hand"] == [4, 11, 22]


def test_the_keyboard_frees_all_seats():
    (table,) = at(PLAYING)
    assert table.keyboard("free all")["ok"] and Door(table.table).lobby().open == {0, 1, 2}


def test_a_vacated_seat_closes_with_the_first_play():
    (table,) = at(f"{DEAL}; Anna: vacate; Bram: heard Anna range low no")
    with pytest.raises(SeatTaken):
        table.sit("Anna")
