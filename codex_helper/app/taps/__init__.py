"""Entering by taps, and what a page shows next."""
