"""Slips are doubted when they are made, answers are taken back, and repairs are ranked."""

import random
from dataclasses import replace

import pytest

from codex_helper.game import entries as e
from codex_helper.lines.spelling import spell
from codex_helper.notes import budget
from codex_helper.notes.doubts import Doubting
from codex_helper.notes.knowledge import Knowledge
from codex_helper.notes.repairs import conflict_in
from tests.support.case_files import CASES, ROOT
from tests.support.dialogue import AtPrompt
from tests.support.positions import DEAL, FOUR, SHARPER, STARTS, without_solver
from tests.support.simulator import Simulation


@pytest.mark.parametrize(
    ("lines", "doubts", "offer"),
    [
        (["ask Bram 7 colour low yes"], [3, 4], "fix 4 ask Bram 17 colour low yes"),
        (["hand -", "take 8", "ask Cleo 3 range mid no"], [5, 6], "'fix 5 take 3'"),
        (["take 11", "ask Bram 4 range low no", "ask Cleo 1 range mid no"], [3, 4, 6], "'fix 4 take 1'"),
        (["ask Bram 17 range mid no"] * 2, [4, 5], "'drop 5'"),
        (["take 17"], [3, 4], "'fix 4'"),
        (["answer Bram 22 range all"], [3, 4], "22 was in your hand"),
        (["swap 6 7"], [3, 4], "6 was not in your hand"),
        (["peek 4"], [3, 4], "4 was in your hand"),
    ],
)
def test_a_line_that_does_not_square_is_recorded_and_doubted(game, lines, doubts, offer):
    reply = game.ok(*lines)
    assert reply["doubts"] == doubts and offer in " ".join(reply["remarks"])
    later = game.ok("note on")
    assert later["doubts"] == doubts and "remarks" not in later
    assert " ".join(game("log").out.split()).count("may hold a typo") == len(doubts)


def test_the_offered_fix_ends_the_doubt_and_brings_the_number_back(cli):
    cli.ok("new Anna Bram Cleo --box demo", "hand -", "take 9", "ask Cleo 6 range mid no")
    reply = cli.ok("fix 2 take 6", "sheet")
    assert "doubts" not in reply and 9 in reply["columns"]["low"]


@pytest.mark.parametrize("seed", range(40))
def test_a_true_and_complete_log_has_no_doubt(seed):
    simulation = Simulation(2 + seed % 4, seed).play(rounds=14)
    for entries in (simulation.entries, simulation.quick_notes()):
        assert Doubting(Knowledge(simulation.game, entries)).doubts() == []


def test_the_screen_announces_a_doubt_once(game):
    prompt = AtPrompt()
    assert "7 was not in your hand" in prompt.type("ask Bram 7 colour low yes")
    assert "not in your hand" not in prompt.type("saw 1") + prompt.type("insert 1 saw 3")


def test_a_also_offers_to_answer(game):
    assert "did Bram ask you? Then type 'answer Bram 7 colour low'" in game.refused("a b 7 k l")
    prompt = AtPrompt()
    assert "Or did Bram ask you?" in prompt.type("a b 7 k l")
    assert "Tell Bram" in prompt.type("answer")


def test_a_corrected_code_tells_me_whom_to_tell_what(cli):
    cli.ok("new Anna Bram Cleo --box demo", "code Cleo 7 16 26", "answer Cleo 19 range mid", "guess Cleo low 7")
    assert "answer Cleo 19 range mid  (my answer: yes;" in cli("log").out
    reply = cli.ok("fix 1 7 15 26")
    assert reply["retract"] == [2] and "You told Cleo YES in entry 2; it is NO" in reply["remarks"][1]
    assert cli.entries()[:2] == ["code Cleo 7 15 26", "answer Cleo 19 range mid"]
    assert cli.ok("undo")["retract"] == [2]
    assert "retract" not in cli.ok("drop 1")
    assert cli.ok("code Cleo 8 15 26")["retract"] == [1, 2]
    assert "retract" not in cli.ok("insert 1 saw 3")


def test_a_changed_colour_takes_an_answer_back_and_undo_says_that_it_stays(cli):
    cli.ok(CASES["quick-2-players"].opening[0], "new Anna Bram", "code Bram 5 9 28")
    assert cli.ok("answer Bram 17 colour low", "saw 3")["ok"]
    assert cli.ok("box fix 5 red")["retract"] == [2]
    assert "does not take back a change to the box" in " ".join(cli.ok("undo")["remarks"])
    assert len(cli.ok("saw 4", "note later", "undo")["remarks"]) == 1


def test_repairs_are_ranked_fit_a_phone_and_are_never_made_unasked(game):
    reply = game.ok("ask Bram 17 range mid no", "take 18", "ask Cleo 18 range all 3")
    assert reply["remaining"] == 0 and game.ok("sheet")["remaining"] == 0
    for number, repair in enumerate(reply["repairs"], 1):
        assert game.ok(f"repair {number}")["remaining"] == repair["remaining"] > 0
        game.ok("undo")
        assert game.ok(repair["line"])["remaining"] == repair["remaining"]
        game.ok("undo")
    assert "Choose a repair from 1" in game.refused("repair 99")
    for language, words in (
        ("en", ("the one that applies", "Ask Cleo again")),
        ("nl", ("wat klopt", "Vraag Cleo nog eens")),
    ):
        prompt = AtPrompt(40, 24, language)
        assert len(prompt.rows) <= 22 and all(word in prompt.text for word in (*words, "3. "))
    assert "no repair on offer" in game.play("repair 1", "repair 1")[1]["error"]


def test_the_true_repair_is_always_offered_for_one_wrong_answer():
    offered = 0
    for seed in range(60):
        simulation = Simulation(2 + seed % 4, seed).play(rounds=25)
        notes = simulation.quick_notes()
        asks = [index for index, entry in enumerate(notes) if isinstance(entry, e.Ask) and entry.scope != "all"]
        if asks:
            true = notes[index := random.Random(seed).choice(asks)]
            notes[index] = replace(true, answer="no" if true.answer == "yes" else "yes")
            if not (knowledge := Knowledge(simulation.game, notes)).possible:
                assert ("fix", index + 1, true) in [repair.change for repair in conflict_in(knowledge).repairs]
                offered += 1
    assert offered >= 20


def test_what_only_following_struck_is_set_apart(cli):
    cli.ok(*FOUR.opening, *FOUR.lines[:SHARPER])
    assert 29 in cli.ok("sheet")["followed"]["high"]
    assert "29~" in cli("sheet").out and "only by following" in cli("sheet").out


def test_a_left_out_swap_is_suspected_and_lost_is_offered(cli):
    cli.ok(*DEAL, *STARTS, "move Anna b3", "peek 9 c1", "move Bram a3", "move Cleo b3")  # Bram also swapped at c1
    reply = cli.ok("move Anna c1", "take 10")
    assert {"line": "lost", "remaining": cli.ok("lost")["remaining"]} in reply["repairs"]
    assert "left out" in cli("play", stdin="undo\n").out


def test_a_turn_that_nobody_typed(cli):
    cli.ok(*DEAL, *STARTS, "move Anna b3")
    assert "Bram moved to b3 and spent the diagonal chip" in cli.ok("b3")["remarks"][0]
    cli.ok("undo")
    prompt = AtPrompt()
    assert "Whose move was it?" in prompt.type("b3")  # a knight's move for Cleo
    assert "Bram's turn was left out" in prompt.type("Cleo") and cli.entries()[-1] == "move Anna b3"
    prompt.type("b3", "1")
    assert cli.entries()[-1] == "move Bram b3"


def test_a_token_that_a_rival_left_lying(cli):
    cli.ok(*DEAL, *STARTS, "move Anna b3", "move Bram b2", "move Cleo b3")
    assert "untaken" in cli.play("move Anna d2", "peek 9 b2")[1]["error"]
    state = cli.ok("untaken", "peek 9 b2", "table")
    assert (state["tokens"]["b2"], state["players"]["Bram"]["hand"]) == ([9], 3)
    assert "move Bram b2 untaken" in cli.entries()


@pytest.mark.parametrize(
    "lines",
    [
        ["move Anna d3", "take 2"],
        ["move Anna b3", "peek 9 i1", "move Bram a3", "move Cleo b3", "move Anna c1", "take 9"],
    ],
)
def test_without_the_solver_a_token_in_two_places_is_the_same_conflict(cli, monkeypatch, lines):
    solved = cli.ok(*DEAL, *STARTS, *lines)
    without_solver(monkeypatch)
    assert solved["remaining"] == 0 and solved["conflicts"]
    assert {key: cli.ok("sheet")[key] for key in ("remaining", "conflicts")} == {
        key: solved[key] for key in ("remaining", "conflicts")
    }


def test_a_winner_is_found_whichever_line_comes_first(cli):
    assert cli.ok("new Anna Bram", "guess Bram 2 9 28", "code Bram 2 9 28")["winner"] == "Bram"


@pytest.mark.parametrize("share", [2_000, 30_000, budget.SHARE])
def test_a_search_out_of_budget_never_strikes_more_and_gives_the_same_each_time(cli, monkeypatch, share):
    monkeypatch.setattr(budget, "SHARE", share)
    cli("resume", ROOT / "tests" / "cases" / "saved" / "missed-slots.txt")
    reply = cli.ok("take 18")
    again = cli.ok("sheet")
    assert {key: again.get(key) for key in ("remaining", "conflicts", "exact")} == {
        key: reply.get(key) for key in ("remaining", "conflicts", "exact")
    }
    simulation = Simulation(4, 1).play(rounds=12)
    hazy = [replace(entry, slot=None) if isinstance(entry, e.Put) else entry for entry in simulation.entries]
    knowledge = Knowledge(simulation.game, hazy)
    assert all(simulation.truth in left.codes for left in knowledge.left_after(0))
    assert all(token in knowledge.candidates()[place] for place, token in simulation.lying.items())


@pytest.mark.parametrize(
    ("lines", "remark"),
    [
        (["guess low 4 no"], "only when you are sure"),
        (["know 4 low", "move Anna c2", "ask Bram 2 object low no"], "do not know yet"),
        (["move Anna b1", "peek 9 c1"], "ended at once"),
    ],
)
def test_what_tables_allow_beyond_the_rulebook_is_recorded_with_a_remark(cli, lines, remark):
    assert remark in cli.ok(*DEAL, *STARTS, *lines)["remarks"][-1]


def test_repairs_that_are_offered_at_a_followed_table_work(cli):
    case = CASES["followed-4-players"]
    take = case.lines.index("take 19") + 1
    reply = cli.ok(*case.opening, *case.lines[:take], f"fix {take} take 11")
    assert len(reply["repairs"]) > 1
    for repair in reply["repairs"]:
        mended = cli.ok(repair["line"])
        assert mended["remaining"] == repair["remaining"] and "illegal" not in mended
        cli.ok("undo")
    assert spell(e.Lost(), ()) in [repair["line"] for repair in reply["repairs"]]


def test_what_an_entry_struck_takes_no_second_search_once_the_first_was_cut_short(monkeypatch):
    monkeypatch.setattr(budget, "SHARE", 2_000)
    simulation = Simulation(4, 1).play(rounds=12)
    hazy = [replace(entry, slot=None) if isinstance(entry, e.Put) else entry for entry in simulation.entries]
    token = next(token for token in Knowledge(simulation.game, hazy).possible.first() if token not in simulation.truth)
    knowledge = Knowledge(simulation.game, [*hazy, e.Strike((token,))])
    assert not knowledge.left().exact
    monkeypatch.setattr(knowledge, "left_after", None)
    gone = knowledge.possible_before_last() - knowledge.possible
    assert gone and all(token in code for code in gone)
