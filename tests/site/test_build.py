"""What `site` refuses. tests/web/test_page_site.py runs what it writes."""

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
