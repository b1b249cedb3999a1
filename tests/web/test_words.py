"""Sentences on the page that a guest could stumble over."""

import re

import pytest

from codex_helper.app.formats.fields import read_json
from tests.site.test_phone_alone import Alone
from tests.support.dialogue import own_page
from tests.support.faults import LAID, QUICK, at


@pytest.mark.parametrize(
    ("change", "said"),
    [("fix 7 move Anna b3", "Anna made a correction. It was: Anna went to c2"), ("drop 7", "Anna took this back")],
)
def test_nobody_is_said_to_correct_somebody_of_their_own_name(change, said):
    table, bram = at(f"{LAID}; Anna: c2", "Bram")
    number = table.log("Anna").index("move Anna c2") + 1
    table.ok("Anna", change.replace("7", str(number)))
    bram.catch_up()
    assert said in bram.text


def test_no_slot_is_called_by_what_one_types(cli):
    cli.ok("practice 2 --seed 3")
    page, said = own_page(), []
    for _ in range(25):
        page.tap("hint")
        said.append(page.text)
        cli.ok(cli.ok("hint")["line"] or "pass")
    for token in range(1, 31):
        page.tap_all(f"nav-more,to-game,to-whole,section-mid,pick-{token}")
        if page.has("pick-why"):
            page.tap("pick-why")
        said.append(page.text)
    page.tap_all("nav-log")
    text = " ".join([*said, page.text])
    assert "slot" in text and re.findall(r".{20}\bi[1-6]\b", text) == []


def test_the_rules_name_no_command():
    _, anna = at(QUICK, "Anna")
    anna.tap_all("nav-more,to-rules")
    assert "'setup'" not in anna.text


def test_names_with_a_comma_between_them_are_several_players():
    phone = Alone()
    phone.tap("home-start")
    phone.submit("Daan, Eva en Jan Willem")
    assert "1. Daan 2. Eva 3. Jan Willem" in phone.text
    phone.submit("A, B, C")
    assert "not 6" in phone.text and "3. Jan Willem" in phone.text


def test_practice_has_hints_whatever_the_last_game_had(cli):
    cli.ok("new Anna Bram", "level seen")
    (page := own_page()).tap_all("home,home-practise,pick-1,pick-easy")
    assert page.has("hint")


def test_names_are_kept_from_translation():
    _, will = at("", "Will", names=("Will", "amp", "A & B"))
    will.tap_all("nav-more,to-codes")
    assert all(f'<bdi translate="no">{name}</bdi>' in will.html for name in ("Will", "amp", "A &amp; B"))
    assert "A & B" in will.text


def test_brackets_count_as_nesting_only_outside_strings():
    assert read_json('["' + '[{\\"' * 500 + '"]') == ['[{"' * 500]
    with pytest.raises(ValueError, match="nested"):
        read_json("[" * 500 + "]" * 500)
