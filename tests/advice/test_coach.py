"""The review, the tutorial, and what the hint weighs."""

import re
from itertools import islice

import pytest

from codex_helper.advice.beliefs import odds_of
from codex_helper.advice.coach import Coach
from codex_helper.advice.dealer import Dealer
from codex_helper.advice.endgame import Endgame
from codex_helper.advice.hints import hint
from codex_helper.advice.odds import Odds
from codex_helper.advice.review import review
from codex_helper.advice.rivals import bits_left, survival
from codex_helper.advice.strategies import Coached, OneStep, PencilPlayer
from codex_helper.advice.tuning import TUNING
from codex_helper.app.notepad import lesson_log as tutorial
from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX
from codex_helper.game.dice import Dice
from codex_helper.notes.codes import holding
from codex_helper.notes.knowledge import Knowledge
from tests.support.blunders import KINDS, is_named, played
from tests.support.case_files import QUICK
from tests.support.dialogue import AtPrompt
from tests.support.positions import ASKED, known
from tests.support.simulator import NAMES
from tests.support.sweeps import seeds, slow


@pytest.mark.parametrize("seed", seeds(8, quick=4))
def test_following_the_hint_gets_a_clean_review(seed):
    assert review(played(seed)[0]).mistakes == []


@pytest.mark.parametrize("count", [1, slow(8)])
@pytest.mark.parametrize("kind", KINDS)
def test_planted_blunders_are_named(kind, count):
    games = list(islice((game for game in (played(seed, kind) for seed in range(8)) if game[1]), count))
    named = [is_named(kind, *game) for game in games]
    assert named and sum(named) >= 0.75 * len(named)


def test_the_review_shows_the_position_the_better_choice_and_the_true_code(cli):
    cli.ok("practice 1 --seed 5", cli.ok("practice 1 --seed 5", "hint")["line"], "guess 1 2 3")
    assert "code" not in cli.ok("review")
    while "winner" not in cli.ok(cli.ok("hint")["line"] or "pass"):
        pass
    assert cli.ok("review")["mistakes"][0]["fault"] == "early-guess"
    page = " ".join(cli("review").out.split())
    assert all(
        part in page for part in ("A guess too early", "You stood on", "You range", "Better: Move to", "Your code was")
    )


def test_in_quick_notes_it_says_what_it_cannot_judge_and_tells_luck_from_skill(cli):
    lucky = cli.ok("new Anna Bram", "hand 13", "ask 13 range all 3", "review")
    assert lucky["luck"] > 3 and lucky["mistakes"] == [] and "code" not in lucky
    assert "only your questions and guesses" in " ".join(cli("review").out.split())
    assert cli.ok("reveal 11 12 14", "review")["code"] == [11, 12, 14]
    assert cli.ok("fix 2 ask 13 range all 0", "review")["luck"] < 0


def test_hints_are_sentences_and_take_the_tiles_kind(game):
    reply = game.ok("hint colour")
    assert re.fullmatch(r"ask Bram \d+ colour \w+ \?", reply["line"])
    assert not re.search(r"Bram|\?|range", " ".join(reply["remarks"]))
    assert game.ok(reply["line"].replace("?", "1" if " all " in reply["line"] else "no"))["entry"] == 4


def test_practice_with_my_own_colours(cli):
    assert "needs all the colours" in cli.refused("practice --box mine")
    cli.ok(QUICK[0].opening[0], "practice 1 --box mine", "new")
    assert '"demo": true' not in cli.game_file.read_text() and "made-up" not in cli("sheet").out
    assert "Detective" not in cli("table").out + cli("log").out


@pytest.mark.parametrize("seed", range(6))
def test_computer_players_keep_to_the_rulebooks_words(seed):
    dealer = Dealer.shuffled(NAMES[:3], DEMO_BOX, Dice(seed))
    dealer.play_on({0: Coached(), 1: PencilPlayer(Dice(seed)), 2: OneStep(Dice(seed))})
    for knowledge in dealer.seats:
        for before, entry in enumerate(knowledge.entries):
            if isinstance(entry, e.Guess | e.Ask) and entry.scope != "all":
                sure = len(knowledge.possible_after(before).columns()[entry.scope]) == 1
                assert sure if isinstance(entry, e.Guess) else not sure or knowledge is not dealer.seats[0]
            assert not (isinstance(entry, e.Peek | e.Swap) and knowledge.moments[before].table.ended_at_once)


def test_at_a_followed_table_an_overheard_answer_weighs_the_codes():
    before, after = (
        known("move Anna b3", "move Bram a3"),
        known("move Anna b3", "move Bram a3", "heard Bram colour low yes"),
    )
    assert before.possible == after.possible
    assert odds_of(after).chance(holding(8)) < 0.9 * odds_of(before).chance(holding(8))  # red, like Bram's 1


def test_a_rival_who_has_learned_more_is_a_greater_threat():
    early = known("move Anna b3")
    late = known(
        "move Anna b3",
        "move Bram d2",
        "answer Bram 23 range all",
        "put i1 a1",
        "move Cleo b3",
        "move Anna d2",
        "guess Bram low 1",
    )
    assert bits_left(late)[1] < bits_left(late)[2] - 2 and bits_left(early)[1] == bits_left(early)[2]
    assert survival(late, TUNING) < survival(early, TUNING)


def test_the_hinted_put_is_the_best_token_and_blocks_no_question_of_mine():
    knowledge = known(*ASKED, "put i1 a1", "move Bram d2", "answer Bram 10 range all")
    planner, line = Coach(knowledge).planner, hint(knowledge).line
    appeal = {slot: planner.appeal(planner.prospects[slot]) for slot in knowledge.actions.places}
    assert appeal[line.slot] == max(appeal.values()) > min(appeal.values())
    assert knowledge.table.grid[line.square][0] not in "23" and line.square in knowledge.actions.squares


def test_with_two_codes_left_the_endgame_gives_the_chances_worked_out_on_paper():
    knowledge, survive = known("move Anna b3"), 0.8
    codes = holding(4) & holding(6) & (holding(23) | holding(29))
    odds = Odds(codes, DEMO_BOX)
    endgame = Endgame(knowledge.table, odds, {}, survive, TUNING)
    assert len(codes) == 2
    # A miss costs this turn and the next. A question that tells the two apart costs only this one.
    assert endgame.guessing() == pytest.approx(0.5 + 0.5 * survive**2)
    assert endgame.asking(odds.question(28, "range", "high")) == pytest.approx(survive)
    assert endgame.asking(odds.question(16, "range", "high")) == pytest.approx(survive * endgame.guessing())


@pytest.mark.parametrize("language", ["en", "nl"])
def test_the_tutorial_teaches_by_doing_forgives_and_resumes(cli, language):
    prompt = AtPrompt(40, 24, language)
    prompt.type("tutorial")
    reading = {7: "know 12 mid", 8: "guess 11 12 14"}
    for step in range(1, 9):
        assert f"{step}/8" in prompt.text and len(prompt.rows) <= 22
        for wrong in ("a4", "nonsense", "undo"):
            assert {"en": "No harm done", "nl": "Geeft niets"}[language] in prompt.type(wrong)
        if step == 4:
            cli.ok("new Anna Bram")
            prompt = AtPrompt(40, 24, language)
            prompt.type("tutorial")
        prompt.type(reading.get(step) or prompt.page.guide("").partition(": ")[2])
    assert cli.ok("sheet")["winner"] == "Detective" and cli.ok("stats")["players"] == {}
    assert cli.ok("review")["mistakes"] == []


def test_the_tutorials_game_is_legal_and_true():
    knowledge = Knowledge(
        tutorial.GAME, [*tutorial.DEAL, *(x for lesson in tutorial.LESSONS[:-2] for x in (lesson.mine, *lesson.then))]
    )
    assert knowledge.now.illegal is None and list(knowledge.possible) == [tutorial.CODE]
