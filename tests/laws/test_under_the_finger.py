"""Law 9: a tap is for the control that was under the finger, with what the player had chosen by then."""

import pytest

from tests.support.faults import QUICK, at


def with_pencil():
    table, anna = at(f"{QUICK}; Anna: level seen", "Anna")
    anna.tap("section-low")
    return table, anna


def on_one_screen(phone, keys):
    """All are tapped before the host has answered the first."""
    buttons = {button.get("data-key"): button for button in phone.buttons}
    for key in keys.split(","):
        phone.click(buttons[key])


@pytest.mark.parametrize(
    ("keys", "marks"),
    [
        ("circle,number-6", ["know 6 low"]),
        ("tab-high,number-5", ["strike 5 high"]),
        ("circle,tab-mid,number-6", ["know 6 mid"]),
        ("tab-high,circle,number-30,tab-low,number-1", ["know 30 high", "strike 1 low"]),
        ("number-5,number-6,number-5", ["strike 6 low"]),
        ("number-4", []),
    ],
)
def test_the_pencils_tab_and_tool_travel_with_the_tap(keys, marks):
    table, anna = with_pencil()
    on_one_screen(anna, keys)
    assert table.log("Anna")[3:] == marks


@pytest.mark.parametrize("tab", ["low", "all"])
def test_clearing_a_range_brings_back_only_what_striking_it_took(tab):
    table, anna = with_pencil()
    anna.tap_all(f"tab-{tab},number-8,range-6,tab-low,range-6")
    assert [token for token in range(6, 11) if token in table.ok("Anna", "sheet")["columns"]["low"]] == [6, 10]


def test_a_range_of_single_marks_is_cleared_and_undone_as_one():
    table, anna = with_pencil()
    anna.tap_all("number-6,number-8,number-10,range-6")
    assert table.log("Anna")[3:] == []
    anna.tap_all("do-undo,number-1,do-erase,do-undo")
    assert table.log("Anna")[3:] == ["strike 6 low", "strike 8 low", "strike 10 low", "strike 1 low"]
