"""Tries forms against words, keeping every reading: a short form is never guessed at."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..game.errors import Invalid, Refusal
from ..game.questions import TOKENS
from ..languages import LANGUAGES
from .commands import Line
from .context import Ambiguous, Context, Incomplete
from .grammar import Form
from .names import match_names
from .parts import Part
from .words import closest, number_in

Taken = tuple[tuple[Part, Any], ...]


class Matching:
    """A search for every reading of some words, which also remembers where the failed forms stopped."""

    def __init__(self, words: Sequence[str], context: Context) -> None:
        self.words = words
        self.context = context
        self.readings: dict[Line, bool] = {}  # and whether each was spelled in full
        self.coming: list[Part] = []  # what may follow the last word
        self._unfinished: list[tuple[Form, Taken, Part]] = []
        self._refused: Refusal | None = None
        self._stuck_at = 0
        self._expected: list[Part] = []

    def attempt(self, forms: Iterable[Form], start: int, in_full: bool) -> None:
        """Try the forms on the words from `start` on. `in_full` says whether the verb was spelled in full."""
        mode = self.context.mode
        for form in forms:
            if mode.enters_for_others or form.verb in mode.taught or not (form.theirs or form.quiet):
                self._walk(form, 0, start, (), in_full)

    def _walk(self, form: Form, index: int, at: int, taken: Taken, in_full: bool) -> None:
        """Match the form's parts from `index` on against the words from `at` on, depth first.

        A part may read the next words in several ways, or take none, and each way is followed. `taken` holds the values
        so far. The line stays `in_full` only while no part is shortened or inferred.
        """
        at_end = at == len(self.words)
        if index >= len(form.parts):
            if at_end:
                self._finish(form, taken, in_full)
            else:
                self._stuck(at, None)
            if not form.repeat_last or len(taken) >= len(TOKENS):
                return
        part = form.parts[min(index, len(form.parts) - 1)]
        matches = part.read(self.words[at:], self.context)
        if not form.quiet:
            if at_end:
                self.coming.append(part)
                if not matches and index < len(form.parts):
                    self._unfinished.append((form, taken, part))
            elif not any(used for _, used, _ in matches):
                self._stuck(at, part)
        for value, used, whole in matches:
            self._walk(form, index + 1, at + used, (*taken, (part, value)), in_full and whole)

    def _finish(self, form: Form, taken: Taken, in_full: bool) -> None:
        try:
            line = form.build(*(value for _, value in taken))
        except Refusal as refusal:
            self._refused = refusal
        else:
            self.readings[line] = in_full or self.readings.get(line, False)

    def _stuck(self, at: int, expected: Part | None) -> None:
        """Note what was expected at word `at`. Only the furthest failure is kept, for the complaint."""
        if at > self._stuck_at:
            self._stuck_at, self._expected = at, []
        if at == self._stuck_at and expected:
            self._expected.append(expected)

    @property
    def viable(self) -> bool:
        """Say whether some form fits the words, even if it is unfinished or refuses their values."""
        return bool(self.readings or self._unfinished or self._refused)

    @property
    def wants_number(self) -> bool:
        return any(part.label in ("token", "entry", "count", "slot", "number") for part in self.coming)

    @property
    def stuck_at_first_word(self) -> bool:
        return not self.viable and self._stuck_at == 0

    def result(self) -> Line:
        """Return the only reading, or raise the most helpful refusal. A reading in full beats the short ones."""
        readings = [line for line, in_full in self.readings.items() if in_full] or list(self.readings)
        if len(readings) == 1:
            return readings[0]
        if readings:
            raise Ambiguous(readings)
        if self._refused:
            raise self._refused
        raise self._incomplete() if self._unfinished else self._complaint()

    def _incomplete(self) -> Incomplete:
        players = self.context.game.players
        readings = [
            [form.verb, *(players[v] if part.names_player else str(v) for part, v in taken if v is not None)]
            for form, taken, _ in self._unfinished
        ]
        so_far = readings[0] if all(reading == readings[0] for reading in readings) else list(self.words)
        return Incomplete(so_far, list(dict.fromkeys(part.label for _, _, part in self._unfinished)))

    def _complaint(self) -> Refusal:
        game = self.context.game
        word = self.words[min(self._stuck_at, len(self.words) - 1)]
        labels = list(dict.fromkeys(part.label for part in self._expected))
        if not labels:
            return Invalid("word-extra", word=word)
        if "token" in labels and number_in(word) is not None:
            return Invalid("no-such-token", word=word)
        if "other" in labels and any(
            seat == game.me for seat, _, _ in match_names(self.words[self._stuck_at :], game.players)
        ):
            return Invalid("not-yourself", player=game.me)
        in_english = {
            offer: english
            for part in self._expected
            for language in LANGUAGES
            for offer, english in zip(part.offers(self.context, language), part.offers(self.context, "en"), strict=True)
        }
        return Invalid(
            "word-misplaced", word=word, wanted=labels, guess=in_english.get(closest(word, in_english) or "")
        )
