"""Hints, computer players and the dealer of a practice game. No I/O and no sentences."""
