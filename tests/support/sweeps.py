"""Sweeps whose first few cases are in the quick run, and the rest in the slow one."""

import pytest


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def seeds(count, quick):
    return [seed if seed < quick else slow(seed) for seed in range(count)]
