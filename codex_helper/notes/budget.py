"""A limit on searching, counted in work and never in time, so that a slow machine deduces what a quick one does."""

# A unit is about a microsecond on a laptop. A line's searches get three fixed shares, so none can starve another:
# for the possible codes, for a conflict with its repairs, and for what the line asked to see.
SHARE = 220_000


class Budget:
    """The work that a search, or a series of searches, may still do."""

    def __init__(self, shares: float = 1) -> None:
        self.left = SHARE * shares
        self.ran_out = False  # some search was cut short or skipped

    def spend(self, work: float) -> None:
        self.left -= work

    def allows(self, work: float = 0) -> bool:
        """Spend `work` and return True if more than that is left. Otherwise set `ran_out` and return False."""
        if self.left <= work:
            self.ran_out = True
            return False
        self.left -= work
        return True
