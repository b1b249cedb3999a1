"""What a line gives back, for a script and for a person."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # Rich is imported only when something is drawn
    from ..ui.paint import Draw


@dataclass
class Reply:
    data: dict[str, Any] = field(default_factory=dict)
    says: list[str] = field(default_factory=list)
    draw: Draw | None = None
    about_game: bool = False  # so it must say when the colours are made up
    changed_log: bool = False
    recorded: bool = False  # one entry was added at the end

    def as_json(self, status: dict[str, Any]) -> dict[str, Any]:
        return {"ok": True, **status, **self.data, **({"remarks": self.says} if self.says else {})}
