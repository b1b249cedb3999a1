"""The simulated family: a few dozen games here, and thousands in the benchmarks."""

from pkgutil import resolve_name

import pytest

from tests.support.family import Evening
from tests.support.family.fixes import FIXES, without
from tests.support.sweeps import seeds


@pytest.mark.parametrize("seed", seeds(32, quick=4))
def test_every_seat_ends_with_the_true_notes(seed):
    assert Evening(seed, rounds=4).play()["entries"] > 10


@pytest.mark.parametrize("fix", ["a gap is asked for", "a notice is kept", "a retry gets the first reply"])
def test_the_family_finds_a_fault_when_its_fix_is_taken_out(fix):
    with without(fix), pytest.raises(AssertionError):
        for seed in range(4, 40):
            Evening(seed, rounds=4).play()


@pytest.mark.parametrize("target", [target for fix in FIXES.values() for target in fix])
def test_what_the_benchmark_takes_out_exists(target):
    assert callable(resolve_name(f"codex_helper.app.{target}"))
