"""Codex Helper: an unofficial companion for Master Detectives: Code X.

The public API is what `__all__` names. Every submodule is private.
"""

from ._api import Notes, Refused

__all__ = ["Notes", "Refused", "__version__"]
__version__ = "0.1.0"
