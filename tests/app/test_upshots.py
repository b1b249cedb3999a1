"""What an answer meant, and what the rulebook makes of a guess: in JSON and on the page."""

import pytest

from tests.support.dialogue import own_page
from tests.support.faults import QUICK, at


@pytest.mark.parametrize(
    ("line", "english", "dutch"),
    [
        ("ask Bram 4 colour all 1", "exactly one of my three is green", "precies één van mijn drie is groen"),
        (
            "ask Bram 17 range all 2",
            "exactly two of my three are in 16-20",
            "precies twee van mijn drie zitten in 16-20",
        ),
        ("ask Bram 17 object all 0", "none of my three shows the watch", "geen van mijn drie heeft het object horloge"),
        ("ask Bram 4 object all 3", "all three of mine show object 4", "alle drie hebben object 4"),
        ("ask Bram 17 range mid no", "my middle is not in 16-20", "mijn middelste zit niet in 16-20"),
        ("ask Bram 17 colour low yes", "my lowest is yellow", "mijn laagste is geel"),
    ],
)
def test_an_answer_is_said_with_its_traits_name(game, line, english, dutch):
    assert f"So {english}." in game.ok(line)["remarks"] and f"So {english}." in own_page().text
    assert game.ok("log")["history"][-1].endswith(f"So {english}.")
    assert f"Dus {dutch}." in own_page("nl").text


@pytest.mark.parametrize(("level", "said"), [("seen", False), ("told", True), ("full", True)])
def test_at_seen_the_meaning_is_mine_to_work_out(game, level, said):
    reply = game.ok(f"level {level}", "ask Bram 4 colour all 1")
    assert ("So exactly" in str(reply)) == ("So exactly" in own_page().text) == said


def test_without_colours_it_names_the_token_unless_my_hand_is_masked(cli):
    cli.ok("new Anna Bram")
    assert "my lowest is not the colour of 27" in cli("ask 27 colour low no").out
    assert "27" not in cli("settings mask hand").out + cli("ask 27 colour mid no").out


def test_only_the_two_who_saw_the_token_are_told_its_trait():
    (table,) = at(f"{QUICK}; Bram: answer Anna 4 colour all")
    assert [table.ok(name, "log")["history"][-1] for name in ("Anna", "Bram", "Cleo")] == [
        "I asked Bram with 4: how many of mine are green? One. So exactly one of my three is green.",
        "Anna asked me with 4: how many of Anna's are green? My answer: one.",
        "Anna asked how many numbers have that colour: 1.",
    ]


@pytest.mark.parametrize(
    ("lines", "ruling"),
    [
        (["guess Bram 2 9 27"], "Bram misses a turn"),
        (["guess low 3 no"], "I miss a turn"),
        (["guess Bram low 2"], "Bram gets all chips back"),
        (["guess low 3 yes"], "I get all my chips back"),
        (["guess Bram low 2", "guess Cleo low 5", "guess Bram low 2"], "Bram had already named 2"),
        (["guess Bram mid 2", "guess Bram low 2"], "Bram gets all chips back"),
        (["guess Bram low 2", "guess Bram mid 9", "guess Bram high 28"], "Bram has named all three"),
        (["drop 1", "guess Bram low 2"], "If that guess was wrong, Bram misses a turn"),
    ],
)
def test_quick_notes_say_what_the_rulebook_makes_of_a_guess(game, lines, ruling):
    assert ruling in str(game.ok(*lines)["remarks"]) and ruling in own_page().text


def test_every_seat_hears_the_ruling():
    _, anna, cleo = at(f"{QUICK}; Bram: guess Anna 3 12 26", "Anna", "Cleo")
    assert "I miss a turn" in anna.text and "Anna misses a turn" in cleo.text


def test_on_the_page_a_ruling_gives_way_to_the_next_entry_and_what_an_answer_meant_stays(game):
    def under_the_sheet():
        return own_page().text

    game.ok("ask Bram 17 range mid no", "guess Bram low 3")
    assert "misses a turn" in under_the_sheet()
    game.ok("saw 1")
    assert "misses a turn" not in under_the_sheet() and "So my middle is not in 16-20" in under_the_sheet()


def test_the_history_does_not_call_another_seats_note_my_answer():
    (table,) = at(f"{QUICK}; Anna: ask Bram 4 range low no")
    assert table.ok("Bram", "log")["history"][-1].endswith("Noted as: no.")
