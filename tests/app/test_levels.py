"""What each level of help shows, and above all what it does not."""

import random
import re
import shutil
from dataclasses import replace
from itertools import product

import pytest

from codex_helper.app.formats.game_file import Header, game_text
from codex_helper.game import entries as e
from codex_helper.notes.knowledge import Knowledge
from codex_helper.store.home import Home
from tests.support.case_files import ROOT
from tests.support.dialogue import AtPrompt, own_page
from tests.support.faults import QUICK, at
from tests.support.simulator import POSITIONS, Simulation, answer
from tests.support.sweeps import seeds

TOKENS = range(1, 31)
DEAL = ("new Anna Bram Cleo --box demo", "code Bram 2 9 28", "code Cleo 5 15 23", "hand 4 17 22")


def save(game, entries, level):
    home = Home()
    home.make_current(home.create(["game"], game_text(Header(replace(game, level=level)), entries)))


def plainly(level, colours, entries):
    """The manual's table, read line by line."""
    columns = {position: set(TOKENS) for position in POSITIONS}
    for x, position in product(entries, POSITIONS):
        left = columns[position]
        left -= set(x.seen)
        if isinstance(x, e.Strike) and x.position in (None, position):
            left -= set(x.tokens)
        if isinstance(x, e.Know) and x.position == position:
            left &= {x.token}
        if level == "told" and isinstance(x, e.Ask) and x.scope in ("all", position) and x.answer not in ("1", "2"):
            wanted = "yes" if x.answer in ("yes", "3") else "no"
            left &= {t for t in TOKENS if answer(colours, [t], x.token, x.kind, "low") == wanted}
        if level == "told" and isinstance(x, e.Guess) and x.scope == position:
            left &= {t for t in TOKENS if (t == x.tokens[0]) == (x.answer == "yes")}
    return {position: sorted(left) for position, left in columns.items()}


@pytest.mark.parametrize("level", ["seen", "told"])
@pytest.mark.parametrize("seed", range(8))
def test_the_sheet_is_a_plain_reading_of_the_level(cli, level, seed):
    game, rng = Simulation(2 + seed % 4, seed).play(8), random.Random(seed)
    entries = list(game.entries if seed % 2 else game.quick_notes())
    entries += [e.Strike(tuple(sorted(rng.sample(TOKENS, 2))), rng.choice([None, *POSITIONS])), e.Know(game.truth[0])]
    entries += [e.Know(rng.choice(TOKENS), "mid")] * (seed % 3 == 0)
    save(game.game, entries, level)
    columns, reply = plainly(level, game.colours, entries), cli.ok("sheet")
    triples = [list(code) for code in product(*columns.values()) if code[0] < code[1] < code[2]]
    assert reply["columns"] == columns and reply["remaining"] == len(triples) and cli.ok("codes")["codes"] == triples
    assert not {"conflicts", "doubts", "followed", "exact"} & set(reply)


def twin_of(game, level):
    """The same sheet with less to deduce from: nothing overheard, and at `seen` no answer to my own questions."""

    def blurred(x):
        if isinstance(x, e.Heard):
            return replace(x, scope=None, answer=None)
        if isinstance(x, e.Put):
            return replace(x, slot=None)
        if isinstance(x, e.Guess) and x.scope == "all":
            return replace(x, tokens=game.codes[game.me - 1])
        return replace(x, answer=None) if isinstance(x, e.Ask) and level == "seen" else x

    return list(map(blurred, game.entries))


_ENTRIES = re.compile(
    r'<ol class="(recent|asked)".*?</ol>|<p class="(aside|gist|upshot)">.*?</p>|<button class="what".*?<small>', re.S
)


def all_that_shows(cli, game, entries, level):
    save(game, entries, level)
    lines = ["sheet", "codes", "table", "tokens", "hint", "review", "reveal 1 2 3"]
    shown = cli.play(*lines, *(f"why {token} {at}" for token, at in zip(TOKENS, ["", *POSITIONS] * 8, strict=False)))
    phone = own_page()
    sheet = ["nav-sheet,block", "nav-sheet"] if phone.has("block") else ["nav-sheet", "section-mid"]
    for keys in (*sheet, "nav-log", "nav-more,to-entries,do-guess-forced,pick-0"):
        phone.tap_all(keys.replace("pick-0", f"pick-{game.me}"))
        shown.append(re.sub(r"<button[^>]*entry-\d+.*?</button>|</b>", "", _ENTRIES.sub("", phone.html), flags=re.S))
    phone.tap("pick-low")
    shown.append(_ENTRIES.sub("", phone.html))
    phone.tap_all("nav-sheet,nav-more,do-level,simple")
    shown.append(_ENTRIES.sub("", phone.html))
    # The terminal's top holds the title, the grid and the three sections.
    return [*shown, AtPrompt(80, 50).rows[:14]]


@pytest.mark.parametrize("level", ["seen", "told"])
@pytest.mark.parametrize("seed", seeds(4, quick=1))
def test_logs_that_differ_only_in_what_could_be_deduced_show_the_same(cli, level, seed):
    game = Simulation(2 + seed, seed).play(12)
    twin = twin_of(game, level)
    one, other = Knowledge(game.game, game.entries), Knowledge(game.game, twin)
    assert (one.possible, one.candidates()) != (other.possible, other.candidates())
    assert all_that_shows(cli, game.game, game.entries, level) == all_that_shows(cli, game.game, twin, level)
    assert all_that_shows(cli, game.game, game.entries, "full") != all_that_shows(cli, game.game, twin, "full")


def test_no_count_is_on_a_screen(cli):
    cli.ok(*DEAL, "level told", "ask Bram 17 range mid yes")
    said = [cli(line).out for line in ("saw 1", "sheet", "log", "codes", "why 18", "ask Bram 4 range mid yes")]
    assert "No code fits" in said[-1]
    for text in (*said, AtPrompt().text, own_page().text):
        assert not re.search(r"\d codes\b|code left", text), text


def test_a_level_is_saved_is_no_entry_and_loses_nothing(cli):
    full = cli.ok(*DEAL, "ask Bram 17 range mid no", "sheet")
    assert cli.ok("niveau gezien")["level"] == "seen" and len(cli.entries()) == 4
    assert cli.ok("level")["level"] == "seen" and 16 in cli.ok("sheet")["columns"]["mid"]
    assert "no advice" in cli.refused("hint") and "no advice" in cli.refused("review")
    assert cli.ok("level full", "sheet") == full and "no advice" in cli.refused("hint")
    assert cli.ok("level coach", "hint")["line"]
    assert "seen, told, full" in cli.refused("level easy")


def test_the_setting_is_for_new_games_and_the_choice_is_offered_once(cli):
    assert "Type 'level'" in cli("new Anna Bram").out and "Type 'level'" not in cli("new Anna Bram").out
    assert cli.ok("settings l en", "settings level told")["level"] == "told" and cli.ok("level")["level"] == "coach"
    assert cli.ok("new Anna Bram", "level")["level"] == cli.ok("practice", "level")["level"] == "told"
    assert cli.ok("level seen", "new", "level")["level"] == "seen"
    assert cli.ok("tutorial", "level")["level"] == "coach" and "The lesson" in cli.refused("level told")


def test_my_own_marks_are_no_oracle(cli):
    reply = cli.ok(*DEAL, "level seen", "know 2 mid", "strike 1-30 low", "know 4")
    assert reply["remaining"] == 0 and not {"conflicts", "doubts"} & set(reply)
    assert "conflicts" not in cli.ok("level full") and "conflicts" in cli.ok("know 2 mid")


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("x 14, 3, 8 l", "strike 3 8 14 low"),
        ("strike 16-20 mid", "strike 16 17 18 19 20 mid"),
        ("strike 3-8-14", "strike 3 8 14"),
        ("streep Blauw hoog", "strike 2 9 15 16 29 high"),
        ("x watch", "strike 2 7 12 17 22 27"),
        ("x range 7", "strike 6 7 8 9 10"),
        ("know range 28 low", "strike " + " ".join(map(str, range(1, 26))) + " low"),
    ],
)
def test_one_line_strikes_several_numbers_or_a_trait(game, line, entry):
    assert game.ok(line, "log")["entries"][3:] == [entry]
    assert len(game.ok("undo", "log")["entries"]) == 3


def test_erasing_brings_back_just_those_cells(cli):
    rng, struck = random.Random(1), set()
    cli.ok("new Anna Bram", "level seen")
    for _ in range(40):
        verb, tokens, at = rng.choice(["strike", "erase"]), rng.sample(range(1, 7), 2), rng.choice(["", *POSITIONS])
        cells = set(product([at] if at else POSITIONS, tokens))
        struck = struck | cells if verb == "strike" else struck - cells
        mine = cli.ok(f"{verb} {tokens[0]} {tokens[1]} {at}", "sheet").get("mine", {})
        assert {(at, token) for at, tokens in mine.items() for token in tokens} == struck


def test_erasing_one_number_leaves_the_rest_of_a_cleared_position(cli):
    assert cli.ok("new Anna Bram", "level seen", "know 21 mid", "erase 12", "sheet")["columns"]["mid"] == [12, 21]
    assert len(cli.ok("undo", "erase 21 mid", "sheet")["columns"]["mid"]) == 30
    assert "16-20" in cli.refused("strike 20-16")


def test_a_loser_is_led_to_their_false_marks(cli):
    cli.ok(*DEAL, "level seen", "strike 12", "know 3 high", "know 27", "know 26", "guess Bram 2 9 28")
    assert "'reveal'" in cli("review").out
    assert re.findall(r"Entry (\d) .* false", cli("reveal 3 12 27").out) == ["4", "5", "7"]


def test_one_tap_strikes_and_another_brings_back(cli):
    cli.ok(*DEAL, "level told", "ask Bram 17 colour all 2")
    phone = own_page()
    assert "two of my three are yellow" in phone.text
    phone.tap_all("section-mid,number-12,range-26,object-1,colour-1,number-27,circle,number-20,number-20")
    assert sorted(set(range(1, 31)) - set(cli.ok("sheet")["columns"]["mid"])) == [
        *(1, 2, 4, 5, 6, 8, 9, 11, 12, 15, 16, 17, 19, 21, 22, 23, 25, 26, 28, 29, 30)
    ]
    phone.tap_all("tab-all,circle,number-13,range-6,range-6")
    before = cli.entries()
    phone.tap("number-2")  # which the helper has struck
    assert cli.ok("sheet")["circled"]["low"] == [13] and cli.entries() == before and not phone.flash


def test_a_circle_moves_to_the_next_number_that_is_circled(cli):
    cli.ok(*DEAL, "level seen")
    own_page().tap_all("section-mid,circle,number-20,circle,number-21")
    assert cli.entries()[3:] == ["know 21 mid"]


def test_the_pencil_hides_neither_a_correction_nor_the_end():
    table, anna = at(f"{QUICK}; Anna: level seen; Bram: answer Anna 4 range low", "Anna")
    anna.tap("section-mid")
    table.script("Bram: undo")
    anna.catch_up()
    assert anna.has("number-1") and "took out your question" in anna.text
    table.script("Anna: guess Bram 2 9 28")
    anna.catch_up()
    assert "Bram has won" in anna.text


def test_the_simple_sheet_says_what_the_last_answer_meant(cli):
    cli.ok(*DEAL, "take 16", "ask Bram 16 colour low no")
    phone = own_page()
    phone.tap_all("nav-more,do-level,simple")
    assert "So my lowest is not blue." in phone.text and "codes left" not in phone.text
    cli.ok("ask Bram 4 colour low no")
    phone.tap_all("hint,pick-?")
    assert "So my lowest is not green: 6, 13 and 27 are out." in phone.text
    assert re.fullmatch(r"Hand over \d+ and ask [^.:]+\.", re.sub("<.*?>", "", phone.flash).strip())


def test_the_review_tells_where_the_full_sheet_was_ahead(cli):
    cli.ok(*DEAL, "level seen", "strike 12", "take 14", "ask Bram 14 range mid yes", "ask Bram 22 object mid yes")
    assert "who won" in cli.refused("reveal 3 12 27")
    review = cli.ok("guess Bram 2 9 28", "review")
    assert review["ahead"] == [{"entry": 7, "position": "mid", "number": 12, "because": [6, 7]}]
    assert review["struck_true"] == [{"entry": 4, "position": "mid", "number": 12}] and review["counts"][-1] > 0
    said = " ".join(cli("review").out.split())
    assert "After your second question, 12 was certain" in said and "You struck 12 yourself" in said


def test_levels_are_public_last_and_coach_is_for_another_to_give():
    table, cleo = at(QUICK, "Cleo")
    stamp = table.stamp("Bram")
    assert table.ok("Anna", "level told")["levels"] == {"Anna": "told", "Bram": "full", "Cleo": "full"}
    assert table.stamp("Bram") > stamp and "Anna puts the answers together" in table.ok("Bram", "log")["remarks"][-1]
    assert "another player" in table.send("Anna", "level coach")["error"]
    assert "another player" in table.send("Anna", "level Anna coach")["error"]
    assert table.send("Anna", "level Bram seen")["levels"]["Bram"] == "full" and not table.send("Bram", "hint")["ok"]
    cleo.catch_up()
    cleo.tap_all("nav-more,do-level")
    assert cleo.keys("pick-coach") == ["pick-coach-1"]
    cleo.tap("pick-coach-1")
    assert table.ok("Bram", "hint") and table.keyboard("level Cleo coach")["ok"] and table.keyboard("new --next")["ok"]
    table.restart()
    assert table.ok("Anna", "sheet")["levels"] == {"Bram": "coach", "Cleo": "coach", "Anna": "told"}
    assert table.public.levels == ("coach", "coach", "told") and 30 in table.ok("Anna", "sheet")["columns"]["low"]


def test_with_hints_every_seat_starts_as_coach_and_may_come_back_to_it():
    (table,) = at("Anna: level seen", hints=True)
    assert not table.send("Anna", "hint")["ok"]
    assert set(table.ok("Anna", "level coach")["levels"].values()) == {"coach"}


def test_the_choice_is_offered_on_taking_a_seat_and_makes_way():
    table, anna, bram = at("", "Anna", "Bram")
    anna.tap_all("do-level,pick-told")
    assert anna.step[0] == "code" and not anna.has("do-level") and bram.has("do-level")
    table.script("Bram: hand 1 2 3")
    bram.catch_up()
    assert not bram.has("do-level") and table.public.levels == ("told", "full", "full")


def test_the_files_that_came_with_levels_open(cli):
    shutil.copytree(ROOT / "tests" / "formats" / "5", cli.home)
    assert cli.ok("settings")["level"] == "told" and cli.ok("resume pencil", "level")["level"] == "seen"
    assert cli.ok("sheet")["mine"]["low"] == [3, 8, 14]
    assert cli.ok("games")["tables"][0]["players"] == ["Anna", "Bram", "Cleo"]


def test_a_tap_gives_the_simple_sheet_the_whole_screen():
    _, phone = at(QUICK, "Anna")
    phone.tap_all("nav-more,do-level,simple,section-mid")
    assert phone.shown["page"] == "whole" and "tallies" not in phone.html and phone.step is None
