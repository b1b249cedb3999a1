"""The masking of secrets on a screen that others may see. This is the only place that masks."""

from dataclasses import replace
from typing import NamedTuple, TypeVar, cast

from ...game import entries as e
from ...game.clashes import TwoPlaces
from ...game.errors import Refusal
from ...game.log import Correction
from ...game.questions import TOKENS
from ...lines.commands import Deal, Meant, PickedUp
from ...lines.context import Context
from ...lines.reader import verbs_for
from ...lines.words import number_in, split_words
from ...notes.doubts import Doubt
from . import Learned, Remark, Reply, Trait

T = TypeVar("T")


class Mask(NamedTuple):
    """Which secrets a screen covers. Most methods return their argument with the secret tokens as `HIDDEN`."""

    covers: str = "none"  # none, codes, or hand (which masks the codes too)
    on_screen: bool = False  # a script is spared the work that only a screen shows

    def hides(self, line: object) -> bool:
        """Say whether that line holds a secret that is covered. Anything that is not a line holds none."""
        if isinstance(line, Correction | Meant | PickedUp):
            return self.hides(line.entry)
        if isinstance(line, Deal):
            return any(map(self.hides, line.entries))
        secret = line.secret if isinstance(line, e.Entry) else None
        return self.covers != "none" if secret == "code" else secret == self.covers

    def line(self, line: T) -> T:
        if not self.hides(line):
            return line
        if isinstance(line, Correction):
            return cast(T, line._replace(entry=self.line(line.entry)))
        if isinstance(line, Meant | PickedUp):
            return cast(T, replace(line, entry=self.line(line.entry)))
        if isinstance(line, Deal):
            return cast(T, Deal(tuple(map(self.line, line.entries))))
        assert isinstance(line, e.Entry)
        return cast(T, line.with_tokens([e.HIDDEN] * len(line.seen)))

    def held(self, token: int) -> int:
        """Mask a token from my hand."""
        return e.HIDDEN if self.covers == "hand" else token

    def code(self, code: tuple[int, ...]) -> tuple[int, ...]:
        return code if self.covers == "none" else (e.HIDDEN,) * len(code)

    def trait(self, trait: Trait) -> Trait:
        return trait if trait.named else trait._replace(token=self.held(trait.token))

    def remark(self, remark: Remark) -> Remark:
        def masked(value: object) -> object:
            return value._replace(trait=self.trait(value.trait)) if isinstance(value, Learned) else self.line(value)

        return remark._replace(details={name: masked(value) for name, value in remark.details.items()})

    def doubt(self, doubt: Doubt) -> Doubt:
        secret = self.covers == "hand" or (self.covers == "codes" and doubt.reason == "two-places")
        token, fixes = e.HIDDEN if secret else doubt.token, tuple(map(self.line, doubt.fixes))
        return doubt._replace(token=token, fixes=fixes, entry=self.line(doubt.entry))

    def reply(self, reply: Reply) -> Reply:
        """Mask all of a reply but its view, which was masked when it was made."""
        return reply._replace(
            remarks=tuple(map(self.remark, reply.remarks)),
            doubts=tuple(map(self.doubt, reply.doubts)),
            deeds=tuple(deed._replace(entry=self.line(deed.entry)) for deed in reply.deeds),
        )

    def gives_away(self, text: str, context: Context) -> bool:
        """Say whether a line, as it was typed, may show something that is masked."""
        if self.covers == "none":
            return False
        words = split_words(text)
        if self.covers == "hand":
            return _numbers_among(words) > 0
        return _may_hold_a_code(words, context)

    def refusal(self, refusal: Refusal, secret_line: bool = False) -> Refusal:
        """Mask a refusal in place, and return it. `secret_line` says that the refused line holds something masked."""
        details, secret_token = refusal.details, secret_line
        if isinstance(refusal, TwoPlaces) and (secret_line or self.hides(details["entry"])):
            refusal.key, secret_token = "two-places-masked", True
        for name, value in details.items():
            if isinstance(value, Refusal):
                self.refusal(value, secret_line)
            elif name == "readings" and isinstance(value, list):
                details[name] = [self.line(line) for line in value]
            elif name == "token" and secret_token:
                details[name] = e.HIDDEN
            elif name == "word" and secret_line and number_in(str(value)) in TOKENS:
                details[name] = "**"
            else:
                details[name] = self.line(value)
        return refusal


def _numbers_among(words: list[str]) -> int:
    return sum(number_in(word) is not None for word in words)


def _may_hold_a_code(words: list[str], context: Context) -> bool:
    """Say whether the words may spell out a code, even in an abbreviated, mistyped or unfinished line."""

    def says_code(index: int) -> bool:
        return index < len(words) and "code" in verbs_for(words[index], context)

    if _numbers_among(words) < 2:
        return False
    if (
        says_code(0) or says_code(2) or verbs_for(words[0], context) == ["deal"]
    ):  # `code Bram 1 21`, `fix 3 code Bram 1`
        return True
    # `fix 3 1 21 22` gives a masked entry by its numbers alone.
    verb, *rest = words
    return verbs_for(verb, context) == ["fix"] and len(rest) > 2 and _numbers_among(rest) == len(rest)
