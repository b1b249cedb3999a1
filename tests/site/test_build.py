"""What `site` refuses. tests/web/test_page_site.py runs what it writes."""

import sys

import pytest

from codex_helper.game.errors import Invalid
from codex_helper.site import supplies


@pytest.mark.parametrize("name", ["photo.jpg", "files.json"])
def test_it_replaces_no_folder_that_it_did_not_write(cli, tmp_path, name):
    (tmp_path / name).write_text('{"files": {}}')
    for target in (tmp_path, tmp_path / name):
        assert "did not write" in cli("site", target).err
    assert [path.read_text() for path in tmp_path.iterdir()] == ['{"files": {}}']


def test_it_says_what_it_needs(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = cli("site", tmp_path / "site")
    assert result.status == 1 and "Install Node.js" in result.err and not (tmp_path / "site").exists()


def test_a_package_with_another_hash_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(supplies, "program", str)
    monkeypatch.setattr(supplies, "run", lambda *_: (tmp_path / f"pyodide-{supplies.PYODIDE}.tgz").write_bytes(b"x"))
    with pytest.raises(Invalid, match="site-wrong-hash"):
        supplies.fetch_packages(tmp_path)


@pytest.mark.parametrize("said", ["npm ERR! code E503", "npm error code E503", "No module named pip"])
def test_it_repeats_why_a_program_failed(tmp_path, said):
    with pytest.raises(Invalid) as refusal:
        supplies.run([sys.executable, "-c", f"raise SystemExit({said!r})"], tmp_path, "site-no-download", "npm")
    assert refusal.value.details["why"] == said


def test_without_pip_of_its_own_it_asks_the_python_under_it(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(supplies, "find_spec", lambda _: None)
    monkeypatch.setattr(supplies, "run", lambda command, *_: commands.append(command))
    supplies.fetch_wheels(tmp_path)
    assert commands[0][:3] == [sys._base_executable, "-m", "pip"]
