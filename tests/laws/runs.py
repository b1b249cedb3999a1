"""Runs the laws' machine."""

from unittest.mock import patch

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from .fingers import Fingers

STEPS = 40


def run(number, examples, shrink=True):
    """Raises `Broken` at the first law that does not hold. Nothing here is about a power cut, so nothing is synced."""
    options = settings(
        max_examples=examples,
        stateful_step_count=STEPS,
        phases=[Phase.generate, *[Phase.shrink] * shrink],
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
        derandomize=False,
        deadline=None,
        database=None,
    )
    with patch("os.fsync"):
        run_state_machine_as_test(seed(number)(lambda: Fingers()), settings=options)
