import os
import shutil
from functools import partial

import pytest
from filelock import FileLock

from codex_helper.site.build import build_site
from tests.support import webkit
from tests.support.hosted import Host
from tests.support.phones import CHROMIUM, Phone, chromium


def needs(found, what):
    if not found and not os.environ.get("CI"):
        pytest.skip(f"this test needs {what}")
    assert found, f"CI needs {what}"


@pytest.fixture(scope="module")
def browser():
    needs(CHROMIUM, "Chromium on the PATH, such as from 'apt install chromium'")
    with chromium() as running:
        yield running


@pytest.fixture
def in_webkit(tmp_path):
    needs(webkit.INSTALLED, "WebKitGTK, such as from 'apt install webkit2gtk-driver xvfb'")
    with webkit.webkit(tmp_path) as driver:
        yield partial(webkit.WebKitPhone, driver)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Built once, by whichever worker comes first."""
    needs(shutil.which("npm"), "npm, to build the site")
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            build_site(folder)
    return folder


@pytest.fixture
def seat(browser):
    phones = []

    def take(host, number, language="en", **options):
        phones.append(phone := Phone(browser, host.link, language, **options))
        if number:
            phone.sit(number)
        phone.page.wait_for_selector("nav")
        return phone

    yield take
    errors = [error for phone in phones for error in phone.errors]
    for phone in phones:
        phone.context.close()
    assert errors == []


@pytest.fixture
def table(tmp_path, seat):
    """Anna and Bram on phones, just after the deal; Cleo's name is markup."""
    with Host(tmp_path / "host", "Anna", "Bram", "<img src=x>", "--box", "demo") as host:
        anna, bram = seat(host, 1), seat(host, 2)
        for phone, lines in (
            (anna, ["code Bram 1 21 22", "code p3 7 14 18", "hand 2 3 30", "quick"]),
            (bram, ["code Anna 6 12 27", "hand 4 5 8"]),
        ):
            for line in lines:
                assert host.line(phone.secret, line)["ok"]
        for phone in (anna, bram):
            phone.tap("checked")
        yield host, anna, bram
