"""Words and pictures: everything that a player reads."""
