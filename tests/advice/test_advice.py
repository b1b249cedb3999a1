import re
from dataclasses import replace

import pytest

from codex_helper.advice import hints
from codex_helper.advice.beliefs import odds_of
from codex_helper.advice.dealer import Dealer
from codex_helper.advice.odds import Odds
from codex_helper.advice.strategies import Coached, OneStep, PencilPlayer
from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX, Box
from codex_helper.game.dice import Dice
from codex_helper.game.errors import Illegal
from codex_helper.game.seating import Game
from codex_helper.notes.codes import exactly, holding
from codex_helper.notes.knowledge import Knowledge
from tests.support.case_files import QUICK
from tests.support.positions import DEAL, STARTS
from tests.support.simulator import NAMES, Simulation, answer, blanked
from tests.support.sweeps import slow


def test_a_quick_hint_names_the_most_informative_question(game):
    codes = game.ok("codes")["codes"]

    def spread(token, kind, scope):
        answers = [answer(DEMO_BOX.colours, code, token, kind, scope) for code in codes]
        return sum(answers.count(a) ** 2 for a in set(answers))

    reply = game.ok("hint")
    _, _, token, kind, scope, unknown = reply["line"].split()
    options = [
        (t, k, s) for t in (4, 17, 22) for k in ("object", "colour", "range") for s in ("all", "low", "mid", "high")
    ]
    assert unknown == "?" and spread(int(token), kind, scope) == min(spread(*option) for option in options)
    assert sum(remark.startswith(("In a", "On a")) for remark in reply["remarks"]) == 3
    assert reply["remarks"][-1].startswith("No code stands out yet. The likeliest numbers")


def test_quick_hints_guess_at_the_end_and_are_null_with_nothing_to_do(cli):
    case = QUICK[1]
    assert cli.ok(*case.opening, "hint")["line"] is None
    assert re.fullmatch(r"guess \d+ \d+ \d+ \?", cli.ok(*case.lines[:-1], "hint")["line"])
    assert cli.ok(case.lines[-1], "hint")["line"] is None


def test_followed_hints_wait_for_my_turn(cli):
    assert cli.ok(*DEAL, *STARTS, "hint")["line"].startswith(("move Anna", "guess"))
    assert cli.ok("move Anna b1", "peek 9 c1", "hint")["line"] is None
    assert cli.ok("move Bram d2", "answer Bram 10 range all", "hint")["line"].startswith("put i")
    assert cli.ok("put i1 a1", "move Cleo b3", "hint")["line"].startswith(("move Anna", "guess"))


def test_an_overheard_answer_makes_its_tokens_less_likely_mine():
    position = Knowledge(Game(NAMES[:3], 0, DEMO_BOX), [e.Code((2, 9, 28), 1)])
    before = odds_of(position).chance(holding(1))
    position.push(e.Heard(1, "range", "low", "yes"))  # asked with 1, 3, 4 or 5
    assert odds_of(position).chance(holding(1)) == pytest.approx(0.8 * before, rel=0.1)


def test_chances_sum_to_one():
    simulation = Simulation(4, 2).play(rounds=5)
    odds = odds_of(Knowledge(simulation.game, simulation.entries))
    assert sum(odds.chance(exactly(code)) for code in odds.codes) == pytest.approx(1)
    assert Odds(odds.codes, DEMO_BOX).chance(exactly(simulation.truth)) == pytest.approx(1 / len(odds.codes))


@pytest.mark.parametrize("seed", range(8))
def test_every_hint_is_legal_also_with_gaps_and_without_colours(seed):
    simulation = Simulation(2 + seed % 4, seed).play(rounds=9)
    position = Knowledge(replace(simulation.game, box=Box()) if seed > 5 else simulation.game)
    advised = 0
    for entry in blanked(simulation.entries, simulation.random, 0.2):
        position.push(entry)
        if position.table and (line := hints.hint(position).line):
            position.check(line)
            advised += 1
    assert advised >= 8


def test_changing_the_secrets_behind_a_view_changes_no_hint():
    dealer = Dealer.shuffled(NAMES[:3], DEMO_BOX, Dice(4))
    dealer.play_on({seat: PencilPlayer(Dice(seat)) for seat in range(3)}, limit=14)
    mine = dealer.seats[0]
    advice = hints.hint(mine)
    assert advice.line is not None
    twins = 0
    for token in dealer.codes[0]:
        for other in set(dealer.pile) - {t for entry in mine.entries for t in entry.seen} - set(dealer.codes[0]):
            trade = {token: other, other: token}
            twin = Dealer(NAMES[:3], DEMO_BOX, dealer.table.grid, [trade.get(t, t) for t in dealer.pile])
            try:
                twin.replay(0, mine.entries, [trade.get(t, t) for t in dealer.unseen[0]])
            except Illegal:
                continue
            assert twin.codes[0] != dealer.codes[0] and hints.hint(twin.seats[0]) == advice
            twins += 1
    assert twins >= 5


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_computer_players_finish_true_games(count):
    dealer = Dealer.shuffled(NAMES[:count], DEMO_BOX, Dice(count))
    players = dict(
        enumerate([Coached(), PencilPlayer(Dice(1)), OneStep(Dice(2)), PencilPlayer(Dice(3)), Coached()][:count])
    )
    dealer.play_on(players)
    assert dealer.table.winner is not None
    for code, position in zip(dealer.codes, dealer.seats, strict=True):
        assert position.now.illegal is None and code in position.possible
    assert dealer.codes[1] in players[1].codes(dealer.seats[1])


@pytest.mark.slow
def test_the_hint_beats_the_pencil():
    wins = 0
    for seed in range(20):
        dealer = Dealer.shuffled(NAMES[:2], DEMO_BOX, Dice(seed))
        dealer.play_on({seed % 2: Coached(), 1 - seed % 2: PencilPlayer(Dice(seed))})
        wins += dealer.table.winner == seed % 2
    assert wins >= 15


@pytest.mark.parametrize(
    ("opponents", "level", "language"), [(1, "hard", "en"), (2, "easy", "nl"), slow(4, "normal", "en")]
)
def test_a_practice_game_resumes_after_every_line_and_leaks_nothing(cli, monkeypatch, opponents, level, language):
    monkeypatch.setenv("CODEX_HELPER_LANG", language)
    reply = cli.ok(f"practice {opponents} {level} --seed 5")
    truth = set(Dealer.shuffled(NAMES[: opponents + 1], DEMO_BOX, Dice(5)).codes[0])
    for _ in range(100):
        reply = cli.ok(cli.ok("hint")["line"] or "pass")
        if "winner" in reply:
            break
        told = [line for line in cli.entries() + reply.get("remarks", []) if not re.search("guess|raadde|grid", line)]
        told = [re.sub(r"\d+-\d+|object \d", "", line) for line in told]  # a trait that I asked about
        assert not truth & {int(n) for line in told for n in re.findall(r"\b\d+\b", line) if int(n) > 3}
    assert set(reply["code"]) == truth and reply["code"] in cli.ok("codes")["codes"]
    assert cli("review").status == 0
    assert "practice" in cli.ok("new")["game"]


def test_practice_allows_no_cheating(cli):
    cli.ok("practice 1 --seed 5", cli.ok("practice 1 --seed 5", "hint")["line"])
    assert "a move stands" in cli.refused("undo")
    assert "nothing to pass" in cli.refused("pass")
    assert "computer enters" in cli.refused("saw 12")
    for line in ("guess low 4 yes", "peek i1", "move Anna a1", "force move Detective a1", "lost"):
        cli.refused(line)
    cli.ok("strike 3", "undo", "note hm", cli.ok("hint")["line"])


def test_review(cli):
    case = QUICK[1]
    reply = cli.ok(*case.opening, *case.lines, "review")
    assert reply["counts"][3:] == case.counts[3:] and reply["certain"] == len(case.lines)
    reply = cli.ok("new Anna Bram", "hand 1 30 13", "ask 30 range low no", "ask 13 range all 1", "review")
    assert [better["entry"] for better in reply["better"]] == [2] and reply["certain"] is None
    assert "had not settled it" in cli("review").out
