"""The site on a phone alone, beside a bare Pyodide and a host on loopback: python -m benchmarks.site"""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from codex_helper.lines.context import Context
from codex_helper.lines.reader import read_entry
from codex_helper.site import supplies
from codex_helper.site.build import build_site
from tests.support.case_files import CASES, COMMAND
from tests.support.dialogue import session
from tests.support.hosted import Host
from tests.support.phones import chromium
from tests.support.sites import PhoneAlone, StaticHost

from .tap_speed import TimedPhone

VISITS, CASE = 7, CASES["quick-4-players"]
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide({ indexURL: new URL("./", import.meta.url).href })).runPython("1");
postMessage("");"""
BARE_PAGE = '<script>new Worker("bare.mjs", { type: "module" }).onmessage = () => (ready = performance.now())</script>'
MILESTONES = """new MutationObserver(() => {
  if (document.querySelector(".sheet")) window.shownAt ??= performance.now();
  if (window.shownAt && !document.body.hasAttribute("aria-busy")) window.ready ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""


class TimedAlone(TimedPhone):
    host_name, patience = PhoneAlone.host_name, PhoneAlone.patience


def ready_after(page, link: str) -> float:
    page.goto(link)
    page.wait_for_function("() => window.ready", polling=200)
    return page.evaluate("ready")


def starts(phone, link: str, folder: Path) -> None:
    """Turn about, each on a later visit."""
    for name, data in supplies.fetch_packages(folder)["pyodide"].items():
        (folder / Path(name).name).write_bytes(data)
    (folder / "bare.mjs").write_text(BARE_WORKER)
    (folder / "index.html").write_text(BARE_PAGE)
    phone.page.add_init_script(MILESTONES)
    bare, ours, sheet = [], [], []
    with StaticHost(folder) as plain:
        ready_after(phone.page, plain.link)
        for _ in range(VISITS):
            bare.append(ready_after(phone.page, plain.link))
            ours.append(ready_after(phone.page, link))
            sheet.append(phone.page.evaluate("shownAt"))
    print(f"a bare Pyodide starts in {median(bare):.0f} ms")
    for name, times in (("the last sheet shows", sheet), ("taps work", ours)):
        print(f"  {name} after {median(times):.0f} ms: {median(times) / median(bare):.2f} times that")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        work, os.environ["CODEX_HELPER_HOME"] = Path(scratch), f"{scratch}/home"
        print(f"{build_site(work / 'site') / 1e6:.2f} MB compressed")
        with StaticHost(work / "site") as static:
            lines = "\n".join([*CASE.opening, f"invite {static.link}"])
            said = subprocess.run([*COMMAND, "play", "--json"], input=lines, capture_output=True, text=True).stdout
            context = Context(session().notepad.game)
            with Host(work / "home", command="--page") as host:
                alone = TimedAlone(browser, json.loads(said.splitlines()[-1])["link"], 1)
                hosted = TimedPhone(browser, host.link, 1)
                hosted.tap("home-resume")
                alone.tap("pick-2")
                for number, line in enumerate(CASE.lines):
                    if number == len(context.game.players):
                        print(f"{alone.taps} taps from a shared link to the first turn")
                    for phone in (alone, hosted):
                        phone.enter(read_entry(line, context), context.game.me)
                mine, theirs = (median(phone.page.evaluate("times.replied")) for phone in (alone, hosted))
                print(f"a reply takes {mine:.0f} ms, and {theirs:.0f} from a host: {mine / theirs:.2f} times as long")
                hosted.context.close()
            (work / "bare").mkdir()
            starts(alone, static.link, work / "bare")


if __name__ == "__main__":
    main()
