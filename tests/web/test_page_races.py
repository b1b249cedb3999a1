"""The main races, and a thumb that is quicker than the network, in a real browser."""

import json
import time

import pytest

from tests.support.hosted import Host

pytestmark = pytest.mark.slow

# Holds each request back until the test lets it go.
HOLD = """() => {
  const send = XMLHttpRequest.prototype.send;
  window.held = [];
  window.release = () => { XMLHttpRequest.prototype.send = send; held.splice(0).forEach((go) => go()); };
  XMLHttpRequest.prototype.send = function (body) { held.push(() => send.call(this, body)); };
}"""


def test_entries_that_cross_keep_their_meaning(table):
    host, anna, bram = table
    anna.tap_all("do-ask,pick-1,pick-30,pick-range high")
    bram.tap_all("asker-0,pick-30,pick-range high")
    anna.sees("Bram has entered this")
    assert anna.step is None
    host.line(anna.secret, "saw 15")
    anna.tap_all("nav-log,fix-entry-5")
    bram.tap("do-undo")
    anna.tap_all("pick-17,nav-sheet")
    assert host.line(bram.secret, "players p2 p1 p3")["ok"]
    anna.press("[data-hide]")
    anna.page.reload()
    anna.press("#cover")
    anna.sees("Bram took out your question with 30")
    anna.tap("read")
    assert "took out" not in anna.text and host.line(anna.secret, "log")["entries"][3:] == ["saw 17"]


def test_a_question_lands_behind_its_move_when_the_next_player_is_quicker(table):
    host, anna, bram = table
    grid = "grid 3r 1o ex sw / 3o ex 2o 1r / 3c 2c sw re / 2r 1c re re"
    for line in (grid, "start Anna d4", "start Bram c4", "start p3 d4", "move Anna c2"):
        assert host.line(anna.secret, line)["ok"]
    bram.sees("Which token does Anna give you?")
    bram.tap("pick-2")
    assert host.line(anna.secret, "move Bram a3")["ok"]
    bram.tap("pick-object low")
    anna.sees("Bram has yet to enter which token went from the board to which tile.")
    bram.tap_all("pick-i1,square-a1")
    assert host.line(anna.secret, "log")["entries"][-3:] == ["ask Bram 2 object low no", "put i1 a1", "move Bram a3"]


def test_quick_taps_all_count_show_at_once_and_survive_a_reload_and_back(tmp_path, seat):
    with Host(tmp_path / "host", "Anna", "Bram") as host:
        anna = seat(host, 1)
        anna.tap_all("nav-more,to-game,do-paint")
        anna.page.evaluate(HOLD)
        for key in [*(f"paint-{token}" for token in range(1, 6)), "pick-blue", *(f"paint-{n}" for n in range(6, 11))]:
            anna.page.dispatch_event(f'[data-key="{key}"]', "click")
        painted = "[...document.querySelectorAll('.tokens button')].map(b => b.className.split(' ')[0]).slice(0, 11)"
        expected = ["paint-red"] * 5 + ["paint-blue"] * 5 + ["paint-none"]
        assert anna.page.evaluate(painted) == expected and "(0/30)" in anna.text
        anna.page.evaluate("release()")
        anna.sees("(10/30)")
        anna.page.fill("input", "petr")
        anna.page.reload()
        anna.sees("(10/30)")
        assert anna.page.evaluate(painted) == expected and anna.page.input_value("input") == "petr"
        anna.tap_all("nav-log,nav-sheet,resume-paint,paint-11")
        anna.page.go_back()
        anna.sees("(10/30)")
        anna.page.go_back()
        anna.sees("Not finished: Paint the colours")


def test_a_pick_counts_only_for_the_step_that_it_was_tapped_on(table):
    host, anna, _ = table
    anna.tap_all("do-swap,pick-2")
    anna.page.evaluate(HOLD)
    for key in ("pick-13", "pick-15"):
        anna.page.dispatch_event(f'[data-key="{key}"]', "click")
    anna.page.evaluate("release()")
    anna.settle()
    assert host.line(anna.secret, "log")["entries"][3:] == ["swap 2 13"] and anna.step is None


def test_a_tap_that_a_reload_cut_off_is_recorded_once(table):
    host, anna, _ = table
    anna.tap_all("asker-1,pick-9")
    secret = anna.secret

    def lose_the_reply(route):
        if json.loads(route.request.post_data).get("id"):
            host.call("/screen", route.request.post_data.encode(), secret)
        route.abort()

    anna.page.route("**/screen", lose_the_reply)
    anna.page.tap('[data-key="pick-range low"]')
    anna.page.locator("#away").wait_for()
    anna.page.unroute("**/screen")
    anna.page.reload()
    anna.sees("Tell Bram:")
    assert host.line(secret, "log")["entries"][3:] == ["answer Bram 9 range low"]


def test_news_closes_on_a_tap_and_covers_no_button_of_the_bar(table):
    host, anna, _ = table
    host.seat("p3")
    anna.sees("has taken a seat")
    assert anna.page.locator("#news").bounding_box()["y"] < 100
    anna.page.tap("#news p")
    assert "has taken a seat" not in anna.text and len(host.line(anna.secret, "log")["entries"]) == 3


def test_a_hidden_tab_lets_go_of_the_host(table):
    host, anna, _ = table
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    anna.page.evaluate(hide, True)
    anna.page.wait_for_function("() => stream === null")
    requests = []
    anna.page.on("request", lambda request: requests.append(request.url))
    host.line(anna.secret, "saw 15")
    time.sleep(0.8)
    anna.page.wait_for_event("requestfinished")  # it only asks, now and then, what its title should say
    assert anna.page.evaluate("stream") is None and {url.rsplit("/", 1)[1] for url in requests} <= {"call"}
    anna.page.evaluate(hide, False)
    anna.sees("I saw 15")


def test_a_phone_whose_table_was_replaced_says_so(table, tmp_path):
    host, anna, _ = table
    host.stop()
    with Host(tmp_path / "other", "Anna", "Bram", port=host.url.port):
        anna.sees("There is no table at this link")
