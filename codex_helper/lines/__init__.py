"""Typed text to entries and back, in both languages."""
