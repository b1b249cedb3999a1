"""Law 6: after `lost`, it is quick notes."""

import pytest

from tests.support.faults import LAID, QUICK, at

# Anna picks up a token and does not enter it. Bram lands on her film set, and no question is entered.
LOST = f"{LAID}; Anna: move Anna c1 jump; Bram: d2; Cleo: lost"


def offers(script, who, taps):
    _, phone = at(script, who)
    phone.tap_all(taps)
    return phone.step, phone.keys("pick-"), phone.keys("square-")


@pytest.mark.parametrize(
    ("who", "taps"),
    [
        ("Cleo", "asker-1,pick-5"),
        ("Anna", "do-take"),
        ("Bram", "do-ask"),
        ("Bram", "do-ask,pick-2,pick-5"),
        ("Bram", "do-peek"),
        ("Bram", "do-swap,pick-5"),
        ("Bram", "nav-log,insert-entry-3"),
    ],
)
def test_the_page_offers_what_it_does_in_quick_notes(who, taps):
    assert offers(LOST, who, taps) == offers(QUICK, who, taps)


def test_a_later_question_gets_its_own_answer_at_the_end_of_the_log():
    table, cleo = at(LOST, "Cleo")
    cleo.tap_all("asker-1,pick-5,pick-range low")
    assert "<b>YES</b>" in cleo.flash and table.log("Bram")[-1] == "ask Cleo 5 range low yes"


def test_the_referee_no_longer_judges_a_correction_of_an_earlier_entry():
    table, bram = at(f"{LAID}; Anna: c2; Bram: answer Anna 4 object low; Cleo: lost", "Bram")
    number = len(table.log("Bram")) - 1
    table.ok("Bram", f"fix {number} answer Anna 4 range low")
    assert table.log("Anna")[number - 1] == "ask Bram 4 range low yes"
    bram.tap("nav-log")
    assert bram.has(f"drop-entry-{number - 1}") and not bram.has(f"fix-entry-{number - 1}")
