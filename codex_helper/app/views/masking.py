"""What is masked for whoever is looking. This is the only place that masks."""

from dataclasses import replace
from typing import NamedTuple, TypeVar, cast

from ...game import entries as e
from ...game.errors import Refusal
from ...game.log import Correction
from ...game.questions import TOKENS
from ...lines.commands import Meant
from ...lines.context import Context
from ...lines.reader import verbs_for
from ...lines.words import number_in, split_words
from ...notes.doubts import Doubt
from . import Remark

T = TypeVar("T")

_SHOWS_HAND = (e.Hand, e.Take, e.Swap, e.Ask)


class Mask(NamedTuple):
    covers: str = "none"  # none, codes, or hand (which masks the codes too)
    on_screen: bool = False  # a script is spared the work that only a screen shows

    def hides(self, line: object) -> bool:
        if isinstance(line, Correction | e.Force | Meant):
            return self.hides(line.entry)
        if isinstance(line, e.Code):
            return self.covers != "none"
        return self.covers == "hand" and isinstance(line, _SHOWS_HAND)

    def line(self, line: T) -> T:
        if not self.hides(line):
            return line
        if isinstance(line, Correction):
            return cast(T, line._replace(entry=self.line(line.entry)))
        if isinstance(line, e.Force | Meant):
            return cast(T, replace(line, entry=self.line(line.entry)))
        assert isinstance(line, e.Entry)
        return cast(T, line.with_tokens([e.HIDDEN] * len(line.seen)))

    def held(self, token: int) -> int:
        return e.HIDDEN if self.covers == "hand" else token

    def code(self, code: tuple[int, ...]) -> tuple[int, ...]:
        return code if self.covers == "none" else (e.HIDDEN,) * len(code)

    def remark(self, remark: Remark) -> Remark:
        return remark._replace(details={name: self.line(value) for name, value in remark.details.items()})

    def doubt(self, doubt: Doubt) -> Doubt:
        secret = self.covers == "hand" or (self.covers == "codes" and doubt.reason == "two-places")
        return doubt._replace(token=e.HIDDEN if secret else doubt.token, fixes=tuple(map(self.line, doubt.fixes)))

    def gives_away(self, text: str, context: Context) -> bool:
        """Whether a line as it was typed may show what is masked."""
        words = split_words(text)
        numbers = sum(number_in(word) is not None for word in words)
        if self.covers != "codes":
            return self.covers == "hand" and numbers > 0
        verbs = [verbs_for(word, context) for word in words[:3]]
        numbers_alone = verbs[:1] == [["fix"]] and numbers == len(words) - 1 > 2
        return numbers_alone or (numbers >= 2 and any("code" in found for found in (*verbs[:1], *verbs[2:])))

    def refusal(self, refusal: Refusal, secret_line: bool = False) -> Refusal:
        """Masks it in place, so that it keeps its class."""
        details = refusal.details
        if refusal.key == "two-places" and (secret_line or self.hides(details["entry"])):
            refusal.key = "two-places-masked"
        for name, value in details.items():
            if isinstance(value, Refusal):
                self.refusal(value, secret_line)
            elif name == "readings" and isinstance(value, list):
                details[name] = [self.line(line) for line in value]
            elif name == "token" and (secret_line or refusal.key == "two-places-masked"):
                details[name] = e.HIDDEN
            elif name == "word" and secret_line and number_in(str(value)) in TOKENS:
                details[name] = "**"
            else:
                details[name] = self.line(value)
        return refusal
