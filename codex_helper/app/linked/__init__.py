"""A linked table: one log on the host, of which each seat's notes are a projection."""
