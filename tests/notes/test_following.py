from dataclasses import replace

import pytest

from codex_helper.game import entries as e
from codex_helper.game.seating import COUNTS_FOR, Counts
from codex_helper.notes import budget
from codex_helper.notes.codes import EVERY, exactly
from codex_helper.notes.explain import needed_to_strike, suspects
from codex_helper.notes.inquiry import Inquiry
from codex_helper.notes.knowledge import Knowledge
from tests.support.brute_force import Worlds
from tests.support.case_files import CASES
from tests.support.positions import FOUR, SHARPER, without_solver
from tests.support.simulator import Simulation, blanked
from tests.support.sweeps import seeds, slow


@pytest.mark.parametrize("missed", [0, 0.3])
@pytest.mark.parametrize("seed", seeds(24, quick=4))
def test_the_truth_is_never_ruled_out(seed, missed):
    simulation = Simulation(2 + seed % 4, seed).play(rounds=12)
    position, attentive = Knowledge(simulation.game), Knowledge(simulation.game, simulation.entries)
    for number, entry in enumerate(blanked(simulation.entries, simulation.random, missed), 1):
        position.check(entry)
        position.push(entry)
        assert simulation.truth in position.possible
        assert not attentive.possible_after(number) - position.possible
        if position.table and number % 9 == 0:
            lying, candidates = simulation.snapshots[number - 1], position.candidates()
            assert candidates.keys() == lying.keys()
            assert all(token in candidates[place] for place, token in lying.items())
    assert position.now.illegal is None


@pytest.fixture
def shrunken(monkeypatch):
    """Three players, with eight tokens hidden from me."""
    monkeypatch.setitem(COUNTS_FOR, 3, Counts(kept=1, width=4, action_tiles=1, duo_tiles=0, board=2, open=15))
    return lambda seed: Simulation(3, seed, deal=(1, 1, 2)).play(rounds=7)


@pytest.mark.parametrize("games", [range(16, 20), slow(range(40))], ids=["few", "all"])
def test_matches_brute_force_on_a_shrunken_game(shrunken, games):
    sharper = 0
    for seed in games:
        simulation = shrunken(seed)
        entries = blanked(simulation.entries, simulation.random, 0.25 * (seed % 2))
        position, worlds = Knowledge(simulation.game), Worlds(simulation, entries)
        for entry in entries:
            position.push(entry)
            worlds.apply(entry)
            if isinstance(entry, e.Put | e.Take | e.Swap | e.TheirSwap):
                assert list(position.possible) == worlds.possible()
                assert position.candidates() == worlds.candidates()
                sharper += position.possible != position.quick.possible
    assert sharper, "no position where following told more than quick notes"


@pytest.mark.parametrize("conflicts", [1, slow(3)])
def test_suspects_match_brute_force_on_a_shrunken_game(shrunken, conflicts):
    checked = 0
    for seed in range(40):
        simulation = shrunken(seed)
        entries = list(simulation.entries)
        puts = [index for index, entry in enumerate(entries) if isinstance(entry, e.Put)]
        if not puts:
            continue
        entries[puts[0]] = replace(entries[puts[0]], slot="i1" if entries[puts[0]].slot == "i2" else "i2")
        position = Knowledge(simulation.game, entries)
        if position.possible or checked == conflicts:
            continue
        expected = []
        for doubted, entry in enumerate(entries, 1):
            if isinstance(entry, e.PLAY) and not isinstance(entry, e.Move):
                worlds = Worlds(simulation, entries)
                for number, other in enumerate(entries, 1):
                    worlds.apply(other, believed=number != doubted)
                expected += [doubted] * bool(worlds.worlds)
        found = suspects(Inquiry(position), needed_to_strike(Inquiry(position), EVERY))
        assert [number for number in found if isinstance(entries[number - 1], e.PLAY)] == expected
        assert puts[0] + 1 in found
        checked += 1
    assert checked == conflicts


def test_why_covers_strikes_that_rest_on_following():
    explained = 0
    for seed in range(40):
        simulation = Simulation(5, seed).play(rounds=8)
        position = Knowledge(simulation.game, simulation.entries)
        if struck := position.quick.possible - position.possible:
            codes = exactly(struck.first())
            because = set(needed_to_strike(Inquiry(position), codes))
            assert not Inquiry(position).allows(because, codes)
            assert all(Inquiry(position).allows(because - {number}, codes) for number in because)
            explained += 1
    assert explained >= 3


def test_why_tells_a_followed_strike_in_words(cli):
    reply = cli.ok(*FOUR.opening, *FOUR.lines[:SHARPER], "why 29")
    assert SHARPER in reply["because"]
    assert "Following these" in reply["remarks"][-1]
    assert SHARPER in cli.ok("reveal 8 13 29")["conflicts"]


def test_lost_drops_what_rested_on_following_until_it_is_undone(cli):
    assert cli.ok(*FOUR.opening, *FOUR.lines[:SHARPER])["remaining"] == 128
    assert cli.ok("lost")["remaining"] > 128
    for line in ("put i5 b1", "move Cleo c4", "peek Bram c2", "lost"):
        assert "not followed since entry" in cli.refused(line)
    assert cli.ok("peek 24 a1", "undo", "undo")["remaining"] == 128


def test_without_the_solver_the_referee_works_and_says_that_it_deduces_less(cli, monkeypatch):
    without_solver(monkeypatch)
    reply = cli.ok(*FOUR.opening, *FOUR.lines[:SHARPER])
    assert reply["remaining"] > 128 and reply["exact"] is False
    assert "strikes less" in cli("table").out
    assert "What is due" in cli.refused("move Cleo c4")
    assert cli.ok(FOUR.lines[SHARPER], "hint")["ok"]
    for seed in range(8):
        simulation = Simulation(2 + seed % 4, seed).play(rounds=12)
        candidates = Knowledge(simulation.game, blanked(simulation.entries, simulation.random, 0.2)).candidates()
        assert all(token in candidates[place] for place, token in simulation.lying.items())


def test_a_search_out_of_budget_deduces_less_and_says_so(monkeypatch):
    monkeypatch.setattr(budget, "SHARE", 3000)
    simulation = Simulation(5, 1).play(rounds=12)
    position = Knowledge(simulation.game, blanked(simulation.entries, simulation.random, 0.5))
    assert simulation.truth in position.possible
    assert position.deduces_less


def test_a_wrong_slot_is_recorded_and_suspected(cli):
    case = CASES["followed-4-players"]
    number = case.lines.index("put i3 d4") + 1
    take = case.lines.index("take 19") + 1
    cli.ok(*case.opening, *case.lines[:take])
    reply = cli.ok(f"fix {take} take 11")
    assert reply["remaining"] == 0 and take in reply["conflicts"]
    assert cli.ok("undo", f"fix {number} put ? d4")["remaining"] == 219
