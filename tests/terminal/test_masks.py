"""What a mask covers is on no screen."""

import re

import pytest

from tests.support.dialogue import AtPrompt

# Each of these lines shows 27 or 29 in my hand, or shows that one was there.
HAND_LINES = [
    ["hand 27 29"],
    ["take 27"],
    ["hand 27", "swap 27 29"],
    ["hand 27", "ask Bram 27 object low no"],
    ["hand 27", "swap 27 28", "fix 3 swap 27 29"],
    ["hand 27", "swap 27 29", "undo", "redo"],
    ["hand 27", "swap 27 29", "drop 3"],
    ["hand 27", "take 29", "insert 3 swap 27 29"],
]


@pytest.mark.parametrize("lines", HAND_LINES, ids=lambda lines: lines[-1])
@pytest.mark.parametrize("mask", ["hand", "codes"])
def test_mask_hand_covers_every_token_that_was_in_my_hand(cli, mask, lines):
    cli.ok("new Anna Bram Cleo --box demo", "code Bram 2 9 28", f"settings mask {mask}")
    printed = "".join(cli(*line.split(), "--lang", "en").out for line in (*lines, "log", "sheet"))
    shown = printed + AtPrompt(mask=mask).text
    # A number with its colour's letter is one that is still open on the sheet.
    assert bool(re.search(r"Hand +\d|(?<![\d-])2[79](?![\w-])", shown)) == (mask == "codes"), shown
