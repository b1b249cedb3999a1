import subprocess
import sys
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement

from codex_helper import Notes, Refused, __version__
from tests.support.case_files import COMMAND, ROOT


def test_version():
    assert (
        subprocess.run([*COMMAND, "--version"], capture_output=True, text=True).stdout
        == f"codex-helper {__version__}\n"
    )


@pytest.mark.parametrize(
    ("platform", "machine", "release", "wanted"),
    [
        ("linux", "x86_64", "6.8.0-generic", True),
        ("linux", "aarch64", "6.6.31-rpi", True),
        ("darwin", "arm64", "24.1.0", True),
        ("win32", "AMD64", "11", True),
        ("android", "aarch64", "14", False),
        ("linux", "aarch64", "5.10.198-android12-9", False),
        ("linux", "i686", "4.20.69-ish", False),
        ("darwin", "iPhone15,2", "23.0.0", False),
    ],
)
def test_the_solver_is_required_only_where_it_has_a_wheel(platform, machine, release, wanted):
    phone = {"sys_platform": platform, "platform_machine": machine, "platform_release": release, "extra": ""}
    solvers = [r for r in map(Requirement, requires("codex-helper")) if r.name == "python-sat"]
    assert any(requirement.marker.evaluate(phone) for requirement in solvers) == wanted


def test_a_quick_note_loads_nothing_heavy(game):
    script = "import sys; from codex_helper.cli.main import run; run(['saw', '1', '--json']); print(*sys.modules)"
    reply, loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.splitlines()
    assert '"ok": true' in reply
    assert not {"typer", "rich", "yaml", "prompt_toolkit", "pysat", "starlette", "jinja2", "segno"} & set(
        loaded.split()
    )


def test_a_front_end_needs_only_app_and_wording():
    """A whole practice game with hints and a review, on a storage in memory, with every library blocked."""
    done = subprocess.run(
        [sys.executable, "-m", "tests.support.bare_front_end"], capture_output=True, text=True, cwd=ROOT
    )
    assert done.returncode == 0, done.stderr
    assert "Your code was" in done.stdout and "By what you knew" in done.stdout and "Move to" in done.stdout


def test_the_api_touches_no_file(home):
    notes = Notes(["Anna", "Bram"], me="bram", colours=["red", "blue"] * 15)
    assert notes.enter("ask Anna 1 colour all 3")["remaining"] == len(notes.codes) == 364
    assert notes.enter("undo")["remaining"] == 4060
    for attempt in (lambda: notes.enter("new"), lambda: Notes(["Anna"]), lambda: Notes(["A", "B"], colours=["red"])):
        with pytest.raises(Refused):
            attempt()
    assert not home.exists()
