"""Turns message keys, refusals and entries into one language's words, keeping secrets as the user wishes."""

from dataclasses import dataclass
from string import Formatter
from typing import Any

from ..game import entries as e
from ..game.box import WATCH_COLUMN, Box
from ..game.errors import Refusal
from ..game.grid import ACTION_TILES, kinds_on, owner
from ..game.log import Correction
from ..lines.colours import COMMON
from ..lines.context import Line
from ..lines.spelling import MASKED, spell
from ..lines.vocabulary import in_language
from ..lines.words import printable
from .texts import TEXTS

LANGUAGES = ("en", "nl")

_SHOWS_HAND = (e.Hand, e.Take, e.Swap, e.Ask)


@dataclass(frozen=True)
class Voice:
    language: str = "en"
    players: tuple[str, ...] = ()
    mask: str = "none"  # none, codes, or hand (which masks the codes too)

    def say(self, key: str, /, **details: Any) -> str:
        return _Wording(self).vformat(TEXTS[key][LANGUAGES.index(self.language)], (), details)

    def refusal(self, refusal: Refusal) -> str:
        key, details = refusal.key, refusal.details
        if key == "two-places" and self.hides(details["entry"]):
            key = "two-places-masked"
        sentence = self.say(key, **details)
        return f"{sentence} {self.say('did-you-mean', **details)}" if details.get("guess") else sentence

    def hides(self, line: Line | None) -> bool:
        if isinstance(line, Correction | e.Force):
            return self.hides(line.entry)
        if isinstance(line, e.Code):
            return self.mask != "none"
        return self.mask == "hand" and isinstance(line, _SHOWS_HAND)

    def line(self, line: Line) -> str:
        return spell(line, self.players, self.language, self.hides(line))

    def hand_token(self, token: int) -> str:
        return MASKED if self.mask == "hand" else str(token)

    def word(self, word: str) -> str:
        return in_language(word, self.language)

    def tile(self, tile: str) -> str:
        if tile in ACTION_TILES:
            return self.say(f"tile-{tile}")
        seat = owner(tile)
        if seat is None:
            return self.say("tile-duo", kinds=kinds_on(tile))
        return self.say("tile-detective", player=seat, place=self.say(f"place-{tile[1]}"), kind=kinds_on(tile)[0])

    def colour(self, box: Box, name: str) -> str:
        return COMMON[name][0] if box.demo and self.language == "nl" and name in COMMON else name

    def object(self, box: Box, column: int) -> str:
        return box.objects[column] or self.say("watch" if column == WATCH_COLUMN else "column", number=column + 1)

    def group(self, box: Box, kind: str, token: int) -> str:
        """The name of a token's object, colour or range."""
        if kind == "object":
            return self.object(box, (token - 1) % 5)
        if kind == "colour":
            return self.colour(box, box.colours[token - 1]) if box.colours else "?"
        first = token - (token - 1) % 5
        return f"{first}-{first + 4}"


class _Wording(Formatter):
    """A field names its style: `{x:player}`, `{x:line}`, `{x:word}` and so on, or its plural: `{n:code|codes}`.

    A list names its joint after a comma: `{kinds:word,or}`, `{tokens:,space}`.
    """

    def __init__(self, voice: Voice) -> None:
        self._voice = voice

    def format_field(self, value: Any, format_spec: str) -> str:
        voice = self._voice
        if isinstance(value, Refusal):
            return voice.refusal(value)
        if "|" in format_spec:
            return f"{value} {format_spec.split('|')[value != 1]}"
        style, listed, joint = format_spec.partition(",")
        if listed:
            return self._join([self.format_field(item, style) for item in value], joint)
        match style:
            case "player":
                return voice.players[int(value)]
            case "line":
                return voice.line(value)
            case "word":
                return voice.word(value)
            case "tile":
                return voice.tile(value)
            case "part":
                return voice.say(f"part-{value}")
            case "rank":
                return voice.say(f"section-{value}").lower()
            case "percent":
                return "<1%" if value < 0.005 else ">99%" if 0.995 <= value < 1 else f"{value:.0%}"
            case "short":
                return printable(value if len(value) <= 40 else value[:37] + "...")
        return "?" if value is None else printable(format(value, style))

    def _join(self, items: list[str], joint: str) -> str:
        if joint in ("and", "or") and len(items) > 1:
            return f"{', '.join(items[:-1])} {self._voice.say(joint)} {items[-1]}"
        return (" " if joint == "space" else ", ").join(items) or "-"
