"""One session under every screen."""

import subprocess
import sys
import threading

import pytest

from codex_helper import Notes
from codex_helper.app.session.command_table import TABLES
from codex_helper.app.session.places import at_keyboard, on_own_page
from codex_helper.app.session.roles import ANYONE
from codex_helper.app.session.session import Command
from codex_helper.app.taps.drafts import Draft, draft_of
from codex_helper.app.views import Reply, remark
from codex_helper.cli.main import run
from codex_helper.game.errors import Invalid
from codex_helper.languages import messages
from codex_helper.lines import vocabulary
from codex_helper.lines.flags import Flag, Syntax
from codex_helper.notes.knowledge import Knowledge
from codex_helper.terminal.host_screen import Address, HostScreen
from codex_helper.web import answers
from codex_helper.wording.wording import Wording
from tests.support.case_files import ROOT
from tests.support.dialogue import AtPrompt, session
from tests.support.linked import Table
from tests.support.positions import LINKED_DEAL
from tests.support.thumbs import Thumb


def at_hosts_prompt(table, *lines):
    screen = HostScreen(table.table, Address("http://127.0.0.1:1/key", 1, [], lambda: True), "en")
    dialogue = screen.dialogue(at_keyboard(session(), table.table, with_screen=True), lambda: (80, 22))
    page = next(dialogue)
    for line in lines:
        page = dialogue.send(line)
    return " ".join(row.plain for row in page.body(80, 22))


@pytest.fixture
def cheer(monkeypatch):
    monkeypatch.setitem(messages("en"), "cheered", "Hooray!")
    monkeypatch.setitem(messages("en"), "button-cheer", "Cheer")
    monkeypatch.setitem(vocabulary.COMMANDS, "cheer", ("juich",))
    monkeypatch.setitem(TABLES[ANYONE], "cheer", Command(lambda *_: Reply(remarks=(remark("cheered"),)), button=True))


def test_one_row_brings_a_command_to_every_screen(game, cheer):
    table = Table()
    thumb = table.thumb("Anna")
    thumb.tap_all("nav-more,to-game,do-cheer")
    shown = {
        "the prompt": AtPrompt().type("juich"),
        "a pipe": game("play", stdin="cheer\n").out,
        "a single command": game("cheer").out,
        "JSON": str(game.ok("cheer")),
        "HTTP": str(table.ok("Anna", "cheer")),
        "the page": thumb.text,
        "the API": str(Notes(["Anna", "Bram"]).enter("cheer")),
        "the host's prompt": at_hosts_prompt(table, "cheer"),
    }
    assert [screen for screen, text in shown.items() if "Hooray!" not in text] == []


def test_the_hosts_prompt_has_the_rules_and_says_what_it_takes():
    table = Table()
    assert "knight" in at_hosts_prompt(table, "rules moves")
    assert "free Bram" in at_hosts_prompt(table, "help") and "confirm" not in at_hosts_prompt(table, "help")
    for line in ("saw 3", "answer Cleo 4 range mid", "code Anna 1 2 3"):
        assert "Players use their own screens" in at_hosts_prompt(table, line)


def test_with_every_seat_freed_the_host_shows_the_link_until_play_goes_on():
    table = Table()
    table.script(f"{LINKED_DEAL}; Anna: quick; Bram: answer Anna 4 range low")
    screen = HostScreen(table.table, Address("http://127.0.0.1:1/key", 1, [], lambda: True), "en")
    page = next(screen.dialogue(at_keyboard(session(), table.table, with_screen=True), lambda: (80, 22)))

    def shows_link():
        return any("http://127.0.0.1:1/key" in row.plain for row in page.body(80, 22))

    assert not shows_link()
    table.keyboard("free all")
    for name in ("Anna", "Bram"):  # Cleo goes on on paper
        assert shows_link()
        table.sit(name)
    assert shows_link()
    table.ok("Anna", "answer Bram 5 range mid")
    assert not shows_link()


def test_solo_notes_can_be_tapped(game):
    computer = session()
    computer.current()
    page = on_own_page(computer)
    thumb = Thumb(lambda body: answers.to_tap(page, answers.read_asked(body), Wording()))
    thumb.tap_all("asker-1,pick-8,pick-range mid")
    assert "Tell Bram: YES" in thumb.text and game.entries()[-1] == "answer Bram 8 range mid"


def test_a_screen_needs_no_server_and_no_threads():
    script = """
import sys
sys.modules.update(dict.fromkeys(["asyncio", "starlette", "uvicorn", "socket"]))
import threading
threading.Thread = None
from codex_helper import Notes
from codex_helper.app.taps.browser import BrowserState
from codex_helper.web.answers import to_tap
from codex_helper.wording.wording import Wording
print(to_tap(Notes(["Anna", "Bram"])._session, BrowserState(), Wording())["parts"]["app"])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    assert "<b>4060</b>" in done.stdout, done.stderr


def test_a_seat_deduces_outside_the_tables_lock_and_starts_again_when_overtaken(monkeypatch):
    table = Table()
    table.script(f"{LINKED_DEAL}; Anna: quick")
    check, others = Knowledge.check, []

    def check_slowly(knowledge, *arguments):
        if not others:
            others.append(threading.Thread(target=table.ok, args=("Anna", "ask Bram 3 range low no"), daemon=True))
            others[0].start()
            others[0].join(20)
            assert not others[0].is_alive()
        return check(knowledge, *arguments)

    monkeypatch.setattr(Knowledge, "check", check_slowly)
    assert table.ok("Bram", "answer Anna 3 range low")["entry"] == 4
    assert table.log("Anna")[3:] == ["ask Bram 3 range low no"]


def test_a_draft_travels_as_its_picks():
    draft = Draft("ask", forced=True, player=0, held=3, tokens=(4, 5), scope="?", response="2", colours=("red", ""))
    assert draft_of(draft.picks()) == draft


@pytest.mark.parametrize(
    "pick", [("tokens", "31"), ("player", "x"), ("kind", "size"), ("forced", "no"), ("count", "1")]
)
def test_a_pick_that_no_button_makes_is_refused(pick):
    with pytest.raises(Invalid):
        draft_of([pick])


def test_one_row_brings_a_flag_to_the_prompt_the_shell_its_help_and_completion(game, monkeypatch):
    def cheer(_, request):
        return Reply(remarks=(remark("cheered", times=request.flags.get("times", "once"), names=request.words),))

    said = {"cheered": "Hooray {times} for {names:,}", "usage-cheer": "Cheer.", "usage-times": "How often."}
    for key, text in said.items():
        monkeypatch.setitem(messages("en"), key, text)
    syntax = Syntax("names", (Flag("times", value="N"),))
    monkeypatch.setitem(TABLES[ANYONE], "cheer", Command(cheer, syntax=syntax))
    prompt = AtPrompt()
    assert "Hooray 3 for Bram" in prompt.type("cheer Bram --times 3")
    assert prompt.page.complete("cheer --t") == ["--times"]
    assert "Hooray 3 for Bram" in game("cheer --times=3 Bram").out
    assert "How often." in game("cheer --help").out and "Cheer." in game("--help").out
    for name, value in {"_CODEX_HELPER_COMPLETE": "complete_bash", "COMP_CWORD": "2"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("COMP_WORDS", "codex-helper cheer --t")
    with pytest.raises(SystemExit):
        run([])
    assert game._capsys.readouterr().out.split() == ["--times"]
