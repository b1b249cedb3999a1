"""The site starts, or says why not and gives a way on."""

import shutil

import pytest

from codex_helper.game import entries as e
from tests.support.sites import PhoneAlone, StaticHost

from .test_page_site import DEAL, count

pytestmark = pytest.mark.slow

ALWAYS = 99


@pytest.mark.parametrize(
    "name", ["pyodide.asm.wasm", "stdlib.zip", "worker.mjs", "offline.js", "finger.js", "page.js", "page.css"]
)
def test_a_file_that_does_not_arrive_ends_in_a_way_on(site, browser, name):
    with StaticHost(site, {name: ALWAYS}) as host, browser.new_context() as context:
        (page := context.new_page()).goto(host.link)
        again = page.get_by_role("button", name="Try again")
        again.wait_for(timeout=60_000)
        assert "could not start" in page.inner_text("#starting")
        host.failures.clear()
        again.click()
        page.wait_for_selector('[data-key="home-start"]', timeout=60_000)


def test_without_any_script_it_still_says_what_to_do(site, browser):
    with StaticHost(site, {"check.js": ALWAYS}) as host, browser.new_context() as context:
        (page := context.new_page()).goto(host.link)
        assert "open the page again" in page.inner_text("body")


def test_one_refusal_fetches_nothing_large_twice(site, browser):
    with StaticHost(site, {"app.zip": 1}) as host:
        phone = PhoneAlone(browser, host.link)
        assert phone.has("home-start") and sum(path.endswith("pyodide.asm.wasm") for path in host.asked) == 1


def test_it_runs_from_a_host_that_alters_a_file_and_knows_no_wasm(site, browser, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with next(folder.glob("app-*/page.css")).open("a") as stylesheet:
        stylesheet.write("/* added by the host */")
    with StaticHost(folder, wasm_type="application/octet-stream") as host:
        phone = PhoneAlone(browser, host.link)
        assert phone.has("home-start") and "needs a network to start" in phone.text


def test_a_dead_worker_is_started_again_and_the_tap_counts_once(cli, site, browser, tmp_path):
    cli.ok(*DEAL)
    with StaticHost(site) as host:
        phone = PhoneAlone(browser, host.link)
        phone.open_file(cli.game_file)
        phone.tap("do-take")
        phone.page.evaluate("carrier.limits.reply = 1500")
        phone.page.workers[0].evaluate("() => { setTimeout(() => self.close()); }")
        phone.fill_in(e.Take(12), 0)
        assert count(phone) == 1140
        (deep := tmp_path / "deep.json").write_text('{"format": ' + "[" * 200_000)
        phone.tap_all("home,home-more")
        phone.page.set_input_files("[type=file]", deep)
        phone.sees("deep.json")


def test_a_home_screen_copy_hands_its_backup_to_the_share_sheet(site, browser):
    iphone = """navigator.standalone = true; navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => {
        window.handed = [navigator.userActivation.isActive, await file.text()];
      }"""
    with StaticHost(site) as host:
        phone = PhoneAlone(browser, host.link)
        phone.context.add_init_script(iphone)
        phone.reopen()
        phone.tap_all("home-more,do-backup,share-file")
        from_a_tap, text = phone.page.wait_for_function("() => window.handed").json_value()
        assert from_a_tap and '"games"' in text
