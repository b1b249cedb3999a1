"""The built site in real browsers, from a subfolder on loopback."""

import json
import re
import shutil
from dataclasses import replace

import pytest

from codex_helper.game import entries as e
from codex_helper.lines.commands import Advise, Plain
from tests.support.case_files import CASES
from tests.support.dialogue import session
from tests.support.sites import SUBFOLDER, PhoneAlone, StaticHost

pytestmark = pytest.mark.slow

DEAL = ("new Anna Bram Cleo --box demo", "code Bram 2 9 28", "code Cleo 5 15 23", "hand 4 17 22")


def saved(phone):
    phone.tap_all("nav-more,to-game")
    return phone.download("do-save").read_text()


def _without_id(text):
    return re.sub("id: .*", "", text)


def count(phone):
    return int(phone.page.inner_text("h1 b"))


def test_whole_games_offline_equal_the_command_lines(cli, site, browser):
    case, computer = CASES["quick-4-players"], session()
    with StaticHost(site) as host:
        phone = PhoneAlone(browser, cli.ok(*case.opening, f"invite {host.link}")["link"])
        assert all(path.startswith(SUBFOLDER) for path in host.asked)
    phone.reopen()
    phone.tap_all("pick-2")
    for line in case.lines:
        left = cli.ok(line)["remaining"]
        phone.enter(computer.current().knowledge.entries[-1], 2)
        assert count(phone) == left
    assert _without_id(saved(phone)) == _without_id(cli.game_file.read_text()) and "Anna has won" in phone.text

    cli.ok("practice 2 normal --seed 3")
    computer = session()
    phone.open_file(cli.game_file)
    while computer.current().knowledge.quick.winner is None:
        entry = computer.carry_out(Advise()).view.advice.line
        entry = replace(entry, chip=None) if isinstance(entry, e.Move) else entry  # a tap names none
        computer.carry_out(entry or Plain("pass"))
        if entry:
            phone.enter(entry, 0)
        else:
            phone.tap_all("skip,do-pass" if phone.step else "do-pass")
        assert count(phone) == computer.status().remaining
    assert saved(phone) == cli.game_file.read_text() and "deduces less" not in phone.text
    phone.press('[data-page="review"]')
    assert "By what you knew" in phone.text and phone.errors == []


def test_two_tabs_and_a_tap_before_python_has_started_lose_nothing(cli, site, browser):
    cli.ok(*DEAL)
    with StaticHost(site) as host:
        phone = PhoneAlone(browser, host.link)
        (copy := cli.home.parent / "from-windows.txt").write_text(cli.game_file.read_text("utf-8"), "utf-16")
        phone.open_file(copy)
        other = phone.second_tab()
        for tab in (phone, other):
            tab.tap("do-take")
        for tab, token in ((phone, 1), (other, 3)):
            tab.page.evaluate(f"document.querySelector('[data-key=pick-{token}]').click()")
        for tab in (phone, other):
            tab.sees("969")
        other.page.close()
        phone.tap("do-take")
        phone.page.reload()
        early = "[document.querySelector('[data-key=pick-6]').click(), $('starting').hidden]"
        assert phone.page.evaluate(early) == [None, False]
        phone.settle()
        assert sorted(saved(phone).splitlines()[-3:]) == ["take 1", "take 3", "take 6"]
        phone.press("[data-hide]")
        phone.page.reload()
        assert phone.page.evaluate("[$('cover').hidden, document.querySelector('main')]") == [False, None]


def test_a_failing_storage_refuses_the_entry_and_keeps_the_game(cli, site, browser):
    cli.ok(*DEAL)
    with StaticHost(site) as host:
        phone = PhoneAlone(browser, host.link)
        phone.open_file(cli.game_file)
        phone.page.workers[0].evaluate(
            """() => { IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }; }"""
        )
        phone.enter(e.Take(12), 0)
        assert "no room" in phone.text and count(phone) == 1330
        away = """() => {
          self.working = IDBObjectStore.prototype.getAll;
          IDBObjectStore.prototype.getAll = () => { throw new DOMException("", "UnknownError"); };
        }"""
        phone.page.workers[0].evaluate(away)
        phone.enter(e.Take(12), 0)
        phone.page.workers[0].evaluate("() => { IDBObjectStore.prototype.getAll = self.working; }")
        phone.catch_up()
        assert phone.has("home-resume") or count(phone) == 1330


def publish_anew(folder, whole):
    listing = json.loads((folder / "files.json").read_text())
    index = (folder / "index.html").read_text().replace(listing["version"], "next-version")
    listing["version"] = "next-version"
    (folder / "files.json").write_text(json.dumps(listing))
    (folder / "index.html").write_text(f"{index}<!-- added by the host -->" if whole else index[:-9])


def test_a_new_version_arrives_whole_and_between_games(cli, site, browser, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    cli.ok(*DEAL)
    with StaticHost(folder) as host:
        phone = PhoneAlone(browser, host.link)
        phone.open_file(cli.game_file)
        publish_anew(folder, whole=False)
        assert phone.page.evaluate("offline.fetchUpdate()") is None
        shutil.copytree(site, folder, dirs_exist_ok=True)
        publish_anew(folder, whole=True)
        for _ in range(2):
            phone.reopen()
            phone.page.wait_for_timeout(500)
            assert phone.page.evaluate("site.version") != "next-version"
        phone.enter(e.Guess("all", (3, 12, 27), "yes"), 0)
        with phone.page.expect_event("load"):
            phone.tap("home")
        phone.page.wait_for_selector("main")
        phone.tap_all("home-more,home-games,game-1")
        assert phone.page.evaluate("site.version") == "next-version" and count(phone) == 1


def test_a_browser_that_is_too_old_is_told_what_to_do(site, browser):
    with StaticHost(site) as host:
        page = browser.new_page(locale="nl")
        page.add_init_script("delete window.WebAssembly")
        page.goto(host.link)
        assert "te oud" in page.inner_text("body") and not any("pyodide" in path for path in host.asked)


def test_it_starts_in_webkit(site, in_webkit):
    with StaticHost(site) as host:
        phone = in_webkit(host.link)
        phone.tap_all("home-practise,pick-2,pick-easy,hint")
        assert "1330" in phone.text and "Start on" in phone.text
        phone.tap("home")
        assert phone.styles(".masthead .mark", "display") == ["block"]
