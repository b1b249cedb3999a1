import random

import pytest

from codex_helper.game import entries as e
from codex_helper.notes.codes import EVERY, holding
from codex_helper.notes.explain import needed_to_strike, suspects
from codex_helper.notes.inquiry import Inquiry
from codex_helper.notes.knowledge import Knowledge
from tests.support.brute_force import quick_codes
from tests.support.simulator import POSITIONS, Simulation, blanked


def true_notes(seed):
    simulation = Simulation(2 + seed % 4, seed).play(rounds=2 + seed % 9)
    rng, truth = simulation.random, simulation.truth
    index, outsider = rng.randrange(3), rng.choice([t for t in range(1, 31) if t not in truth])
    marks = [
        e.Know(truth[index], rng.choice([None, POSITIONS[index]])),
        e.Strike((outsider,)),
        e.Strike((truth[index],), POSITIONS[index - 1]),
    ]
    return simulation, blanked(simulation.quick_notes(), rng, 0.1) + rng.sample(marks, rng.randrange(3))


@pytest.mark.parametrize("seed", range(60))
def test_matches_brute_force_and_keeps_the_truth_whatever_is_left_out(seed):
    simulation, notes = true_notes(seed)
    for share in (1, 0.7, 0.3):
        kept = [entry for entry in notes if simulation.random.random() < share]
        codes = list(Knowledge(simulation.game, kept).possible)
        assert codes == quick_codes(simulation.colours, kept)
        assert simulation.truth in codes


@pytest.mark.parametrize("seed", range(40))
def test_order_does_not_matter(seed):
    simulation, notes = true_notes(seed)
    shuffled = random.Random(seed).sample(notes, len(notes))
    assert Knowledge(simulation.game, shuffled).possible == Knowledge(simulation.game, notes).possible


@pytest.mark.parametrize("seed", range(20))
def test_why_is_sufficient_and_has_no_needless_entry(seed):
    simulation, notes = true_notes(seed)
    position = Knowledge(simulation.game, notes)

    def still_there(numbers, token):
        return any(code[1] == token for code in quick_codes(simulation.colours, [notes[n - 1] for n in numbers]))

    struck = [token for token in range(2, 30) if not position.possible & holding(token, "mid")]
    for token in simulation.random.sample(struck, 4):
        because = needed_to_strike(Inquiry(position), holding(token, "mid"))
        assert not still_there(because, token)
        assert all(still_there(set(because) - {number}, token) for number in because)


@pytest.mark.parametrize("seed", range(15))
def test_suspects_are_exactly_the_entries_whose_removal_helps(seed):
    simulation, notes = true_notes(seed)
    possible = Knowledge(simulation.game, notes).possible
    notes.append(e.Know(simulation.random.choice([t for t in range(1, 29) if not possible & holding(t, "low")]), "low"))
    position = Knowledge(simulation.game, notes)
    expected = [n + 1 for n in range(len(notes)) if quick_codes(simulation.colours, notes[:n] + notes[n + 1 :])]
    assert suspects(Inquiry(position), needed_to_strike(Inquiry(position), EVERY)) == expected


@pytest.mark.parametrize("late", ["code Bram 2 9 28", "open 1 3 4 20 30"])
def test_what_was_overheard_says_more_after_a_late_code_or_open_tokens(cli, late):
    lines = ["code Bram 2 9 28", "open 1 3 4 20 30", "heard Bram range low yes"]
    lines.remove(late)
    # Of 1 to 5, only 5 can have been the token that he asked with.
    columns = cli.ok("new Anna Bram", *lines, late, "sheet")["columns"]
    assert columns["low"][0] == 6
