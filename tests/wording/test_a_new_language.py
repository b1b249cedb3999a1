"""A language is one catalogue and no code. This one is made up from the English one."""

import json
import os
import re
import shutil
import subprocess

import pytest

from codex_helper.languages import FOLDER
from tests.support.case_files import COMMAND
from tests.support.handsets import Handset
from tests.support.hosted import Host


def made_up(text):
    """Each word gets "zu" before it, outside the fields."""
    return re.sub(r"({.*?})|\b([A-Za-z])", lambda found: found[1] or f"zu{found[2].lower()}", text)


@pytest.fixture
def with_zu(tmp_path, monkeypatch):
    folder = shutil.copytree(FOLDER, tmp_path / "catalogues", ignore=shutil.ignore_patterns("_*"))
    english = json.loads((folder / "en.json").read_text("utf-8"))
    catalogue = {
        part: {name: {key: made_up(text) for key, text in group.items()} for name, group in groups.items()}
        for part, groups in english.items()
    }
    catalogue["words"]["languages"]["zu"] = "zuish"
    catalogue["messages"]["language"]["language-name"] = "Zuish"
    (folder / "zu.json").write_text(json.dumps(catalogue))
    monkeypatch.setenv("CODEX_HELPER_CATALOGUES", str(folder))


def test_a_game_in_the_terminal(with_zu, cli):
    lines = [
        *("zunew Anna Bram --zubox zudemo", "zucode Bram 2 9 28", "zuhand 4 17 22", "zuask 17 zurange zumid zuno"),
        *("zuanswer 8 zucolour zuall", "zusheet", "zuguess 3 12 27 zuyes"),
    ]
    done = subprocess.run(
        [*COMMAND, "zuplay", "--lang", "zu"], input="\n".join(lines), capture_output=True, text=True, env=os.environ
    )
    assert done.returncode == 0 and "zuyou zuhave zuwon" in done.stdout and "zuyellow" in done.stdout
    assert "ask Bram 17 range mid no" in cli.game_file.read_text()


def test_the_page_offers_it_and_speaks_it(with_zu, home):
    with Host(home, "Anna", "Bram") as host:
        offered = {button.get("data-lang") for button in Handset(host).buttons}
        assert {"nl", "zu"} <= offered and "zuwho zuare zuyou" in Handset(host, "zu").text
