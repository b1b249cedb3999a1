"""A change to a box: just the tokens, objects and tiles that it touches, so that it can be made to any copy."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..game.box import Box
from ..game.questions import TOKENS
from .colours import colour_key


@dataclass(frozen=True)
class BoxChange:
    colours: Mapping[int, str] | None = None  # by token. Empty if colours were given, and none of them differs
    objects: Mapping[int, str] = field(default_factory=dict)  # by column
    action_tiles: tuple[int, ...] | None = None
    duo_tiles: tuple[str, ...] | None = None

    @classmethod
    def between(cls, before: Box, after: Box) -> "BoxChange":
        """Return the change from `before` to `after`. If `after` has no colours, it leaves the colours alone."""
        old = before.colours or ("",) * len(TOKENS)
        new = None if after.colours is None else enumerate(after.colours, 1)
        return cls(
            None if new is None else {token: name for token, name in new if name != old[token - 1]},
            {column: name for column, name in enumerate(after.objects) if name != before.objects[column]},
            None if after.action_tiles == before.action_tiles else after.action_tiles,
            None if after.duo_tiles == before.duo_tiles else after.duo_tiles,
        )

    def applied_to(self, box: Box) -> Box:
        return replace(
            box,
            colours=self._painted(box.colours),
            objects=tuple(self.objects.get(column, name) for column, name in enumerate(box.objects)),
            action_tiles=self.action_tiles or box.action_tiles,
            duo_tiles=self.duo_tiles or box.duo_tiles,
        )

    def _painted(self, old: tuple[str, ...] | None) -> tuple[str, ...] | None:
        """Return the new colours, each spelled as the other tokens have it. A box without any takes all or none."""
        strokes = self.colours or {}
        if old is None and len(strokes) < len(TOKENS):
            return None
        kept = {token: name for token, name in enumerate(old or (), 1) if token not in strokes}
        spelling = {colour_key(name): name for name in (*strokes.values(), *kept.values())}
        return tuple(kept.get(token) or spelling[colour_key(strokes[token])] for token in TOKENS)

    def contradicts(self, other: "BoxChange") -> bool:
        """Say whether it matters which of the two is made last."""
        mine, theirs = self._by_part(), other._by_part()
        return any(theirs.get(part, value) != value for part, value in mine.items())

    def _by_part(self) -> dict[object, object]:
        parts: dict[object, object] = {"actions": self.action_tiles, "duo": self.duo_tiles}
        parts |= {("token", token): colour_key(name) for token, name in (self.colours or {}).items()}
        parts |= {("object", column): name for column, name in self.objects.items()}
        return {part: value for part, value in parts.items() if value is not None}
