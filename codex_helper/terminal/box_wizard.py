"""Guides the user through their box's colours, reading from the paper sheet."""

from contextlib import suppress

from ..app.library import unfinished
from ..app.library.boxes import warnings
from ..app.session.box import box_to_edit
from ..app.session.session import Session
from ..app.views import Reply
from ..game.box import Box
from ..game.errors import Invalid, Refusal
from ..game.questions import TOKENS
from ..lines.boxes import checked_objects
from ..lines.colours import checked_label, colour_key, letters_for
from ..lines.commands import FreeForm
from ..lines.vocabulary import whole_verb
from ..lines.words import closest, fold, number_in, split_arguments, split_words
from ..wording.wording import Wording
from .dialogues import ask
from .page import Cancelled, Dialogue, Page
from .paint import Rows, notice, paragraphs
from .sheet import paper


def _colour_names(text: str) -> list[str]:
    names = {colour_key(label): label for label in map(checked_label, split_arguments(text))}
    if not 1 <= len(names) <= len(TOKENS):
        raise Invalid("wizard-names")
    return list(names.values())


class _Painting:
    """The colours that the wizard has given the tokens so far, with their earlier states for `undo`."""

    def __init__(self, names: list[str], colours: dict[int, str]) -> None:
        letters = letters_for(names)
        self.letters = {name: letters[name] for name in names}
        self.colours = colours
        self._earlier: list[dict[int, str]] = []

    @property
    def row(self) -> range | None:
        """The first row with a token that has no colour yet."""
        first = next((token for token in TOKENS[::5] if any(token + i not in self.colours for i in range(5))), None)
        return None if first is None else range(first, first + 5)

    def take(self, text: str) -> None:
        """Apply a typed line: `undo`, a colour with its tokens, or the colours of the next rows."""
        words = split_words(text)
        if len(words) == 1 and whole_verb(words[0]) == "undo":
            self.colours = self._earlier.pop() if self._earlier else self.colours
            return
        numbers = [number for number in map(number_in, words) if number is not None]
        names = [word for word in words if number_in(word) is None]
        painted = self._by_colour("".join(names), numbers) if numbers else self._by_row(names)
        self._earlier.append(self.colours)
        self.colours = self.colours | painted

    def _named(self, word: str) -> str | None:
        named = [name for name, letter in self.letters.items() if colour_key(word) in (colour_key(name), letter)]
        named = named or [name for name in self.letters if fold(name)[0] == word]
        return named[0] if len(named) == 1 else None

    def _colour(self, word: str) -> str:
        if (name := self._named(word)) is None:
            options = [f"{letter}={name}" for name, letter in self.letters.items()]
            raise Invalid("word-unknown", word=word, options=options, guess=closest(fold(word), self.letters))
        return name

    def _by_colour(self, word: str, tokens: list[int]) -> dict[int, str]:
        for token in tokens:
            if token not in TOKENS:
                raise Invalid("no-such-token", word=str(token))
        return dict.fromkeys(tokens, self._colour(word))

    def _by_row(self, words: list[str]) -> dict[int, str]:
        colours = [self._colour(part) for word in words for part in ([word] if self._named(word) else word)]
        row = self.row
        if row is None or not colours or len(colours) % 5 or row[0] + len(colours) - 1 > len(TOKENS):
            raise Invalid("wizard-correct" if row is None else "wizard-row-of-five", count=len(colours))
        return dict(enumerate(colours, row[0]))


def _going_on(saved: dict[int, str], left: unfinished.Painting | None) -> _Painting:
    """Return the box as it is saved, with the strokes of a painting that was left half done."""
    colours = {token: name for token, name in (saved | (left.strokes if left else {})).items() if name}
    names = {colour_key(name): name for name in (*(left.names if left else ()), *colours.values())}
    return _Painting(list(names.values()), {token: names[colour_key(name)] for token, name in colours.items()})


def _objects(text: str) -> tuple[str, ...]:
    return checked_objects(split_arguments(text)) if split_words(text) else ()


def box_wizard(session: Session, wording: Wording) -> Dialogue[Reply]:
    session.current()
    box = box_to_edit(session)
    saved, by_hand = dict(enumerate(box.colours or (), 1)), session.by_hand
    left = unfinished.painting(session.storage) if by_hand else None
    painting = _going_on(saved, left) if left or saved else None
    complaint = wording.say("wizard-goes-on") if left else ""

    def keep(so_far: _Painting) -> None:
        now = {token: so_far.colours.get(token, "") for token in TOKENS}
        strokes = {token: name for token, name in now.items() if colour_key(name) != colour_key(saved.get(token, ""))}
        unfinished.keep_painting(
            session.storage, unfinished.Painting(list(so_far.letters), strokes) if strokes else None
        )

    def finished() -> tuple[str, ...]:
        return tuple(colour for _, colour in sorted(painting.colours.items())) if painting else ()

    def body(width: int, height: int) -> Rows:
        assert painting is not None
        if painting.row:
            sentences = [wording.say("wizard-row", example=next(iter(painting.letters)))]
        else:
            sentences = [*wording.remarks(warnings(Box(finished()))), wording.say("wizard-compare")]
        lines = paper(painting.colours, painting.letters, width) + paragraphs(sentences, width)
        return lines + notice(complaint, width)

    while True:
        if painting is None:
            names = yield from ask(wording, [wording.say("wizard-intro")], wording.say("guide-colours"), _colour_names)
            painting = _Painting(names, {})
        row = painting.row
        text = yield Page(body, wording, f"{row[0]}-{row[-1]}> " if row else "> ", cancellable=True)
        words, complaint = split_words(text), ""
        try:
            if not words and row is None:
                break
            if len(words) == 1 and whole_verb(words[0]) == "new":
                painting = None
            else:
                painting.take(text)
                if by_hand:
                    keep(painting)
        except Refusal as refusal:
            complaint = wording.refusal(refusal)
    objects: tuple[str, ...] = ()
    if not any(box.objects) and by_hand:  # a script's lines end with the colours
        with suppress(Cancelled):  # of the objects, and not of the colours
            objects = yield from ask(wording, [wording.say("wizard-objects")], wording.say("guide-objects"), _objects)
    if objects:
        session.carry_out(FreeForm("box", ("objects", *(name or "-" for name in objects))))
    reply = session.carry_out(FreeForm("box", ("set", *finished())))
    unfinished.keep_painting(session.storage, None)
    return reply
