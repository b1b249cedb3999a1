"""The board game itself: tokens, tiles, setups, entries and the referee. No I/O and no sentences."""
