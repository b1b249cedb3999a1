"""Refusals. Each names a message and its details; `ui` turns them into a sentence."""

from typing import Any


class Refusal(Exception):
    def __init__(self, key: str, **details: Any) -> None:
        super().__init__(key, details)
        self.key = key
        self.details = details


class Invalid(Refusal):
    """Malformed, or at odds with another entry."""


class Illegal(Refusal):
    """Well formed, but against the rules at this moment."""
