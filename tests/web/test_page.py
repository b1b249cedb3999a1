"""Several phones at once in a real browser, over plain HTTP at a made-up host name."""

import pytest

from codex_helper.game import entries as e
from codex_helper.notes.knowledge import Knowledge
from tests.support.dealt_games import hosted_game
from tests.support.hosted import Host, in_quick_notes
from tests.support.tapping import CLUMSY, play_by_taps


def assert_accessible(phone):
    from axe_playwright_python.sync_playwright import Axe

    if not phone.page.evaluate("'axe' in window"):
        phone.page.evaluate(Axe().axe_script)
    serious = """async () => {
      document.getAnimations().forEach((animation) => animation.finish());
      const { violations } = await axe.run({ resultTypes: ["violations"], selectors: false });
      return violations.filter((one) => /serious|critical/.test(one.impact)).map((one) => [one.id, one.nodes[0].html]);
    }"""
    assert phone.page.evaluate(serious) == []
    small = (
        "[...document.querySelectorAll('button')].filter(b => b.offsetWidth && Math.min(b.offsetWidth, "
        "b.offsetHeight) < 44)"
    )
    assert phone.page.evaluate(f"{small}.map(b => b.outerHTML)") == []
    assert phone.page.locator("html, main").evaluate_all("all => all.every(one => one.scrollWidth <= innerWidth)")


def fits(phone):
    return phone.page.evaluate(
        "[...document.querySelectorAll('html, main, .panel')].every(one => one.scrollHeight <= one.clientHeight + 1)"
    )


@pytest.mark.parametrize(("count", "seed", "followed"), [(3, 13, False), (2, 8, True)])
@pytest.mark.slow
def test_a_whole_game_by_taps_with_a_restart_of_the_host(tmp_path, seat, count, seed, followed):
    host, game, ends = hosted_game(tmp_path / "host", count, seed)
    game = game if followed else in_quick_notes(game)
    with host:
        phones = [seat(host, n + 1, ("en", "nl")[n % 2], color_scheme=("light", "dark")[n % 2]) for n in range(count)]
        checked = set()

        def before(number, happening):
            phone = phones[number % count]
            phone.catch_up()
            if (screen := tuple(phone.step or ())[:1]) not in checked:
                checked.add(screen)
                assert_accessible(phone)
            assert phone.step or phone.page.locator(".card").count() or fits(phone)
            if number == len(game) // 2:
                host.stop(kill=True)
                phones[0].page.locator("#away").wait_for()
                assert phones[0].page.locator(".sheet").is_visible()
                host.restart()
                phones[0].page.locator("#away").wait_for(state="hidden")
                phones[1].page.reload()
                phones[1].page.wait_for_selector("nav")

        play_by_taps(phones, game, before)
        for number, phone in enumerate(phones):
            alone = Knowledge(ends[number].game, [one.views[number] for one in game if number in one.views])
            noted = host.line(phone.secret, "log")
            assert (len(noted["entries"]), noted["remaining"]) == (len(alone.entries), len(alone.possible))
            phone.page.wait_for_selector(".won")
            assert phone.page.inner_text("h1 b") == str(noted["remaining"])
        for page in ("review", "log") if followed else ("more", "rules", "more", "game", "setup", "more", "codes"):
            phones[1].press(f'[data-page="{page}"]')
            if page not in checked:
                checked.add(page)
                assert_accessible(phones[1])
        phones[0].tap_all("do-next,pick-yes")
        phones[1].tap("nav-sheet")
        phones[1].sees("Op welk speelveld")
        phones[1].set_up("quick")
        phones[1].sees("De code die jij voor Anna maakte")


def test_a_question_reaches_the_asker_and_wipes_nothing_half_done(table):
    host, anna, bram = table
    anna.tap_all("nav-more,to-game,do-note")
    anna.page.keyboard.press("Tab")
    anna.page.fill("input", "<b>half")
    bram.enter(e.Answer(0, 30, "range", "high"), 1)
    assert " ".join(bram.page.inner_text(".tell").split()) == "Anna's question with 30 Tell Anna: YES"
    anna.page.wait_for_function("() => document.querySelector('h1 b').textContent !== '1330'")
    anna.page.keyboard.type(" done</b>")
    anna.page.keyboard.press("Enter")
    anna.sees("Note: <b>half done</b>")
    assert "<img src=x>" in bram.page.evaluate(
        "async () => { enqueue(() => leave([], 'codes')); await pause(500); return document.body.innerText }"
    )
    assert host.line(anna.secret, "log")["entries"][3:] == ["ask Bram 30 range high yes", "note <b>half done</b>"]


@pytest.mark.slow
def test_a_double_tap_or_a_lost_reply_records_once(table):
    host, anna, _ = table
    anna.tap("do-take")
    anna.page.evaluate(CLUMSY)
    anna.page.dblclick('[data-key="pick-29"]')
    anna.settle()
    assert anna.step is None
    lost = []

    def lose_the_reply(route):
        if '["tokens","13"]' in route.request.post_data and not lost:
            lost.append(host.call("/screen", route.request.post_data.encode(), anna.secret))
            return route.abort()
        return route.continue_()

    anna.page.route("**/screen", lose_the_reply)
    anna.enter(e.Take(13), 0)
    assert lost and host.line(anna.secret, "log")["entries"][3:] == ["take 29", "take 13"]


@pytest.mark.slow
def test_a_page_that_was_changed_piece_by_piece_equals_a_fresh_one(table):
    _, anna, bram = table
    sheet = anna.page.query_selector(".sections")
    keys = "asker-1,pick-9,pick-range all,do-swap,pick-2,pick-13,nav-log,nav-more,to-game,do-paint,paint-1"
    fresh = """() => {
      const [app, ...parts] = Object.entries(shown.parts), whole = $("app").cloneNode();
      whole.innerHTML = app[1];
      for (const [id, html] of parts) whole.querySelector(`#${id}`).innerHTML = html;
      return whole.isEqualNode($("app"));
    }"""
    for key in (*keys.split(","), "nav-sheet", "do-undo"):
        anna.tap(key)
        assert anna.page.evaluate(fresh), key
        if key == "do-swap":
            bram.enter(e.Answer(0, 30, "range", "high"), 1)
    assert sheet.evaluate("sheet => sheet.isConnected")


@pytest.mark.slow
def test_the_sheet_holds_still_and_an_answer_and_a_swap_fit_upright_and_sideways(table):
    _, anna, _ = table
    for width, height in ((360, 640), (640, 360)):
        anna.page.set_viewport_size({"width": width, "height": height})
        home = anna.page.locator(".sections").bounding_box()
        for key in ("asker-2", "pick-9", "cancel", "do-swap", "pick-2", "cancel"):
            anna.tap(key)
            assert fits(anna) and anna.page.locator(".sections").bounding_box() == home, key


@pytest.mark.slow
def test_a_button_looks_pressed_until_the_host_answers(table):
    _, anna, _ = table
    anna.page.route("**/screen", lambda route: route.abort())
    anna.page.tap('[data-key="nav-sheet"]')
    anna.page.locator("#away").wait_for()
    assert anna.page.get_attribute("[data-sent]", "data-key") == "nav-sheet"
    anna.page.unroute("**/screen")
    anna.page.wait_for_selector("[data-sent]", state="detached")


@pytest.mark.slow
def test_slips_are_cards_with_buttons(table):
    host, anna, bram = table
    bram.enter(e.Answer(0, 13, "range", "mid"), 1)
    anna.sees("13 was not in your hand")
    assert_accessible(anna)
    anna.tap_all("retap,pick-3,pick-yes")
    bram.sees("Anna made a correction")
    bram.tap("confirm")
    assert host.line(anna.secret, "log")["entries"][-1] == "ask Bram 3 range mid no"
    for key in ("section-mid", "pick-4", "pick-know-here"):
        anna.tap(key)
    anna.sees("No code fits")
    assert_accessible(anna)
    anna.tap("repair-1")
    for key in (
        "nav-log",
        "fix-entry-3",
        "pick-2",
        "pick-3",
        "pick-29",
        "pick-save",
        "nav-sheet",
        "section-low",
        "pick-29",
        "pick-why",
    ):
        anna.tap(key)
    anna.sees("29 cannot be")
    anna.tap("do-undo")
    assert host.line(anna.secret, "sheet")["hand"] == [2, 30]


@pytest.mark.slow
def test_hiding_switching_language_large_text_and_other_sizes(table, browser):
    host, anna, _ = table
    assert "21" not in anna.page.inner_text(".recent")
    anna.press("[data-hide]")
    anna.page.reload()
    assert anna.text == "Tap to see your notes"
    anna.press("#cover")
    anna.tap("nav-more")
    anna.press("[data-lang]")
    anna.tap("nav-sheet")
    assert "Bram vraagt mij" in anna.text and anna.page.get_attribute("html", "lang") == "nl"
    for size in ((640, 360), (1024, 768), (320, 568)):
        anna.page.set_viewport_size({"width": size[0], "height": size[1]})
        assert_accessible(anna)
        assert size[0] == 320 or fits(anna)
    anna.page.set_viewport_size({"width": 360, "height": 640})
    anna.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert_accessible(anna)
    anna.page.focus('[data-key="do-take"]')
    anna.page.keyboard.press("Enter")
    anna.sees("Welk codefiche pakte je?")
    assert -1 < anna.page.locator(".step").bounding_box()["y"] < 320
    assert_accessible(anna)
    assert host.keyboard("free Anna")["ok"]
    anna.sees("Wie ben jij?")


@pytest.mark.slow
def test_the_colours_are_painted_once_in_my_own_words(tmp_path, seat):
    with Host(tmp_path / "host", "Anna", "Bram") as host:
        anna, bram = seat(host, 1), seat(host, 2)
        bram.set_up("quick")
        anna.tap_all("nav-more,to-game,do-paint")
        anna.page.fill("input", "Petrol")
        anna.page.keyboard.press("Enter")
        anna.sees("petrol")
        assert anna.page.input_value("input") == ""
        for token in range(1, 31):
            if token == 16:
                anna.tap("pick-yellow")
            anna.tap(f"paint-{token}")
        assert_accessible(anna)
        anna.tap("save")
        anna.page.locator('[name="objects"]').first.fill("hat")
        anna.tap("save")
        box = host.line(bram.secret, "box show")
        assert (box["colours"], box["objects"][:2]) == (["petrol"] * 15 + ["yellow"] * 15, ["hat", ""])
        bram.page.locator('[aria-label="1, petrol"]').wait_for()


@pytest.mark.slow
def test_the_tutorial_and_practice_on_the_page(tmp_path, seat):
    with Host(tmp_path / "home", "--page", command="tutorial") as host:
        phone = seat(host, 0)
        taps = "square-c2,pick-13,pick-range all,pick-20,pick-range mid,pick-i2,square-b1,square-c3,do-peek,square-d2"
        for key in [*taps.split(","), "section-mid", "pick-12", "pick-know-here", "do-guess", "pick-11-12-14"]:
            phone.tap(key)
        phone.sees("You have won")
        phone.tap("do-new")
        phone.tap("hint")
        phone.sees("Start on")
        assert_accessible(phone)


def test_the_first_load_is_small_and_events_get_through_the_compression(tmp_path, seat):
    with Host(tmp_path / "host", "Anna", "Bram", "--box", "demo") as host:
        phone = seat(host, 1)
        sizes = phone.page.evaluate("performance.getEntries().map(entry => entry.transferSize || 0)")
        assert 5_000 < sum(sizes) < 50_000
        phone.set_up("quick")
        phone.page.wait_for_timeout(500)  # until it only listens
        assert host.seat("Bram").line("Bram", "code Anna 1 2 3")["ok"] and host.line("Bram", "open 4 5 6 7 8")["ok"]
        phone.page.locator("h1", has_text="2300").wait_for(timeout=4000)


@pytest.mark.slow
def test_the_pencil_and_the_simple_sheet_take_one_tap_a_number(table):
    host, anna, bram = table
    anna.tap_all("nav-more,do-level,pick-seen,section-mid,number-17,range-26")
    assert_accessible(anna)
    assert host.line(anna.secret, "sheet")["mine"]["mid"] == [17, 26, 27, 28, 29]
    anna.tap_all("number-17,circle,number-12")
    sheet = host.line(anna.secret, "sheet")
    assert sheet["columns"]["mid"] == [12] and sheet["circled"]["mid"] == [12]
    bram.tap_all("nav-more,do-level,simple")
    anna.tap("nav-sheet")
    anna.enter(e.Answer(1, 4, "range", "low"), 0)
    bram.sees("my lowest")
    bram.page.reload()
    bram.sees("my lowest")
    assert_accessible(bram)
