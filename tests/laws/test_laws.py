"""Random steps from all that a user can do, with the laws checked after each. `benchmarks.laws` takes many more."""

import pytest

from tests.support.sweeps import seeds

from .runs import run


@pytest.mark.parametrize("seed", seeds(30, quick=6))
def test_the_laws_hold_whatever_came_before(seed):
    run(seed, examples=5)
