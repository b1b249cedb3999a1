"""A simulated family at a linked table, who tap at once, late and wrongly, through the page's real steps."""

from .evening import Evening

__all__ = ["Evening"]
