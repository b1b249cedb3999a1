import re
import subprocess

import pytest
from rich.cells import cell_len

from tests.support.case_files import CASES, COMMAND


def test_the_sheet_reads_without_colour(game):
    game.ok("know 12 mid", "ask Bram 17 range high yes", "strike 3")
    sheet = game("sheet").out
    assert "\x1b" not in sheet
    assert "MIDDLE = 12" in sheet and "12@" in sheet
    assert re.search(r"16-20 .* 16b --  18p 19r 20a", sheet)
    assert "exactly one in 16-20" in sheet and "one or two with the watch" in " ".join(sheet.split())
    assert "Hand   4 green, object 4   22 purple, watch" in sheet
    assert "Struck: 3 everywhere" in sheet
    game.ok("fix 4 guess mid 12 yes")
    assert "12r" in game("sheet").out


def test_few_codes_are_listed(game):
    game.ok("know 12 mid", "know 1 low", "ask Bram 17 range high yes")
    assert "1-12-16  1-12-18  1-12-19  1-12-20" in game("sheet").out


@pytest.mark.parametrize("language", ["en", "nl"])
@pytest.mark.parametrize("width", [40, 80])
def test_every_page_fits_and_says_that_the_demo_is_made_up(cli, monkeypatch, width, language):
    monkeypatch.setenv("COLUMNS", str(width))
    case = CASES["followed-5-players"]
    cli.ok("new Anna Bram Cleo Daan Eva --me Bram --box demo", *case.lines[:20])
    for look in ("sheet", "codes", "log", "table", "tokens", "review", "why 4", "hint", "saw 3"):
        page = cli(f"{look} --lang {language}").out
        assert {"en": "made-up demo", "nl": "verzonnen demo"}[language] in page
        assert look.split()[0] in ("why", "hint", "saw") or max(map(cell_len, page.splitlines())) <= width


def test_others_codes_are_masked_until_shown(cli):
    cli.ok("new Anna Bram", "hand 4 6 8")
    shown = cli("code Bram 13 19 27").out + cli("log").out + cli("take 19").err + cli("why 19").out + cli("undo").out
    assert not {"13", "19", "27"} & set(shown.split())
    assert cli.ok("redo", "log")["entries"][1] == "code Bram 13 19 27"
    assert "Bram's code: 13 19 27" in cli("show").out
    assert "code: 13" not in cli("sheet").out


def test_a_setting_masks_my_hand_too(cli):
    cli.ok("new Anna Bram", "settings mask hand", "hand 13 19", "take 27", "ask 13 range low no")
    assert not {"13", "19", "27"} & set(cli("log").out.split() + cli("hint").out.replace(",", "").split())
    assert "Hand   **   **" in cli("sheet").out


def test_a_legacy_code_page_does_not_crash(cli, monkeypatch):
    cli.ok("practice", "new Zoë 李 --box demo", "note ✓", "saw 3")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = subprocess.run([*COMMAND, "play"], input=b"log\nreview\nresume practice\ntable\n", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b" Zoe " in done.stdout and b"###" in done.stdout
