"""What a seat is told stays until it is read, and says only what happened."""

import re

import pytest

from codex_helper.app.linked import judge
from codex_helper.game.box import Box
from codex_helper.wording.wording import Wording
from tests.support.catalogues import TEXTS
from tests.support.faults import DEAL, LAID, QUICK, at

CORRECTED = f"{QUICK}; Cleo: answer Anna 4 range low; Cleo: fix 4 answer Anna 4 range mid"


def test_a_notice_waits_through_looks_a_reload_and_a_restart_until_it_is_read():
    table, anna = at(CORRECTED, "Anna")
    anna.tap_all("nav-log")
    assert "corrected by Cleo" in anna.text
    table.restart()
    anna = table.thumb("Anna")
    assert "Cleo corrected your question with 4" in anna.text
    table.ok("Cleo", "fix 4 answer Anna 4 range high")
    anna.tap("read")
    assert anna.text.count("Cleo corrected") == 1  # the one that had not been shown yet
    anna.tap("read")
    table.restart()
    assert "Cleo corrected" not in table.thumb("Anna").text
    assert table.ok("Anna", "log")["corrected"] == [{"entry": 4, "by": "Cleo"}]


def test_a_program_gets_a_notice_again_when_its_reply_was_lost():
    (table,) = at(CORRECTED)
    told = table.send("Anna", "sheet", request="a")
    assert "Cleo corrected your question with 4" in told["remarks"][0]
    table.restart()
    assert table.send("Anna", "sheet", request="a")["remarks"][0] == told["remarks"][0]
    assert table.send("Anna", "sheet", stamp=told["stamp"] - 1)["remarks"] == told["remarks"][:1]
    assert "remarks" not in table.send("Anna", "sheet", stamp=told["stamp"])


def test_a_correction_that_leaves_my_share_alone_is_not_told_or_marked():
    (table,) = at(f"{QUICK}; Cleo: answer Anna 4 range low; Bram: sheet; Cleo: fix 4 answer Anna 1 range low")
    assert not {"remarks", "corrected"} & table.ok("Bram", "log").keys()


def test_a_doubt_names_its_question_and_can_be_found_again():
    table, bram = at(f"{QUICK}; Anna: ask Bram 4 range low no; Anna: ask Bram 11 range mid no", "Bram")
    assert "Anna's question with 11 (entry 5): Anna has NO, but it is YES. Tell Anna." in bram.text
    bram.tap("leave-retraction")
    table.ok("Bram", "insert 1 saw 1")
    bram.catch_up()
    assert "1 thing left to check" in bram.text
    bram.tap_all("set-aside,confirm")
    assert bram.text.count("is now YES for everyone") == 2 and "Tell Anna" not in bram.text


def test_an_answer_names_its_question_and_gives_way_when_play_moves_on():
    table, bram = at(QUICK, "Bram")
    bram.tap_all("asker-0,pick-4,pick-range low")
    table.ok("Cleo", "code Anna 3 12 27")
    bram.catch_up()
    assert "Anna's question with 4 Tell Anna: YES" in bram.text
    table.ok("Cleo", "answer Anna 11 range low")
    bram.catch_up()
    assert "Tell Anna" not in bram.text


def test_one_problem_is_one_card_that_names_who():
    _, anna, cleo = at(f"{LAID}; Anna: c2; Bram: 16 low", "Anna", "Cleo")
    assert anna.html.count("card warning") == 1 and "16 is not in it" in anna.text and anna.has("mend-1")
    assert "Bram now moves a token" in cleo.text


@pytest.mark.parametrize("language", ["en", "nl"])
def test_the_referee_tells_a_page_nothing_to_type(language):
    index = ("en", "nl").index(language)
    ruled = [
        key for key in TEXTS if re.match("rule-|doubt-(?!fix|confirm)|gap-(?!how)|notice-|illegal|needs-grid", key)
    ]
    said = {key: TEXTS.get(f"{key}-tapped", TEXTS[key])[index] for key in ruled}
    assert [key for key, text in said.items() if re.search(r"(?<![\w}])'[a-z]+|{places", text)] == []
    assert Wording(language, speaks=True).say("rule-game-over") == said["rule-game-over"]


def test_a_code_revealed_in_one_game_is_not_the_next_ones():
    (table,) = at(f"{DEAL}; Cleo: guess Anna 3 12 27; Bram: reveal 2 9 28; Cleo: new; {DEAL}; Cleo: guess Anna 3 12 27")
    assert "code" not in table.ok("Bram", "review")


def test_what_i_only_overheard_cannot_be_corrected():
    _, cleo = at(f"{QUICK}; Bram: answer Anna 4 range low; Cleo: heard Bram range all 1", "Cleo")
    cleo.tap("nav-log")
    assert [cleo.has(f"{verb}-entry-{n}") for n in (4, 5) for verb in ("fix", "drop")] == [False, False, True, True]


# Lost work


@pytest.mark.parametrize("away", ["nav-more,nav-sheet,resume-paint", "nav-log,nav-more,to-game,do-paint"])
def test_a_painting_survives_a_look_at_another_screen(away):
    _, anna = at(DEAL, "Anna", box=Box())
    anna.tap_all(f"do-paint,paint-1,paint-2,{away}")
    assert "(2/30)" in anna.text


def test_undo_takes_back_the_last_thing_that_i_did():
    table, anna = at(DEAL, "Anna", box=Box())
    anna.tap_all("do-paint,paint-1,paint-2,do-undo")
    assert "(1/30)" in anna.text
    table.ok("Anna", "rename Anna Annie", "rename Annie Anna")
    anna.tap_all("cancel,do-undo")
    assert table.log("Anna")[-1] == "hand 4 11 22" and "does not change names" in anna.text
    anna.tap("pick-yes")
    assert len(table.log("Anna")) == 2


def test_a_refused_name_leaves_the_form_as_it_was():
    _, anna = at(QUICK, "Anna")
    anna.tap_all("nav-more,to-game,do-objects")
    anna.submit("hat", "watch", "x" * 40, "pipe", "lamp")
    assert "card warning" in anna.html and 'value="hat"' in anna.html and 'value="lamp"' in anna.html
    anna.tap_all("cancel,nav-more,to-game,do-rename,pick-1")
    anna.submit("Cleo")
    assert anna.step == ["rename", "text"] and 'value="Cleo"' in anna.html


def test_the_note_that_would_outgrow_a_seats_copy_is_refused(monkeypatch):
    assert judge.MAX_NOTE_BYTES + judge.MAX_ENTRIES * len("ask Annabelle-Charlotte 30 colour high yes\n") < 500_000
    monkeypatch.setattr(judge, "MAX_NOTE_BYTES", 2000)
    (table,) = at(f"Anna: note {'é' * 500}; Anna: note {'x' * 999}")
    assert "at most 2 kB" in table.send("Anna", "note too much")["error"]
    assert len(table.ok("Anna", "undo", "note fits", "log")["entries"]) == 2


@pytest.mark.parametrize(("script", "force"), [(QUICK, ""), (LAID, "force ")])
def test_a_correction_that_makes_me_the_answerer_is_a_notice(script, force):
    (table,) = at(f"{script}; Bram: {force}ask Anna 5 object high no")
    history = table.ok("Bram", "log")["history"]
    assert ("against the rules" in history[-1]) == bool(force)
    table.ok("Bram", f"fix {len(history)} {force}ask Cleo 6 range low yes")
    assert "Bram made a correction" in " ".join(table.ok("Cleo", "log")["remarks"])
