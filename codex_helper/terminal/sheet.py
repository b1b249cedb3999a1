"""The notes sheet: laid out like the paper one, or as one block for a short screen."""

from collections.abc import Mapping

from rich.text import Text

from ..app.views import CodesView, SheetView
from ..game.box import Box
from ..game.entries import HIDDEN
from ..game.questions import OBJECTS, POSITIONS, RANGES, Position
from ..lines.colours import letters_for
from ..wording.game import tally
from ..wording.wording import Wording
from .paint import WIDE, Rows, fitted, flowed, side_by_side, swatch, wrapped

_SECTION = 19  # five cells of three, and their gaps
_SIGNS = {"certain": "*", "circled": "@", "hunch": "-"}


class Sheet:
    def __init__(self, view: SheetView, wording: Wording, width: int) -> None:
        self._view, self._wording, self._width = view, wording, width
        self._colours = wording.box.colours
        self._letters = wording.colour_letters()

    def _token(self, token: int, sign: str = "") -> Text:
        if token == HIDDEN:
            return Text(self._wording.token(token))
        colour = self._colours[token - 1] if self._colours else ""
        text = f"{token:2}{sign or self._letters.get(colour, ' ')}"
        return Text(text, swatch(colour) + (" bold underline" if sign else ""))

    def _section(self, at: Position) -> Rows:
        numbers, marks = self._view.columns[at], self._view.marks[at]

        def cell(token: int) -> Text:
            if marks[token] == "mine":
                return Text(f"{token:2}-", "dim strike")
            if token in numbers:
                return self._token(token, _SIGNS.get(marks[token], ""))
            return Text("~~ ") if marks[token] == "followed" else Text("-- ", "dim")

        title = self._wording.say(f"section-{at}") + (f" = {numbers[0]}" if len(numbers) == 1 else "")
        return [fitted(title, _SECTION, "bold"), *(Text(" ").join(map(cell, sorted(row))) for row in RANGES)]

    def sections(self) -> Rows:
        low, mid, high = map(self._section, POSITIONS)
        ranges = [Text(self._wording.say("how-often"), "bold")]
        ranges += [
            Text(f"{min(r):2}-{max(r):<2} {tally(often)}") for r, often in zip(RANGES, self._view.ranges, strict=True)
        ]
        ranges = ranges if any(self._view.ranges) else []
        if self._width >= WIDE:
            return side_by_side([low, mid, high, ranges], 3)
        if self._width < 2 * _SECTION + 2:
            return [*low, *mid, *high, *ranges]
        if self._colours_beside():
            ranges = side_by_side([ranges, [Text(), *self._colour_counts(named=False)]], 1)
        return side_by_side([low, mid], 2) + side_by_side([high, ranges], 2)

    def block(self) -> Rows:
        """Each possible number once, marked L, M and H for where it can stand."""
        marks, letters = self._view.marks, [self._wording.word(at)[0].upper() for at in POSITIONS]

        def cell(token: int) -> Text | None:
            signs = {"possible": None, "certain": None, "circled": "@", "followed": "~", "mine": "/", "hunch": "/"}
            where = "".join(
                signs.get(marks[at][token], "-") or letter for at, letter in zip(POSITIONS, letters, strict=True)
            )
            return None if where == "---" else Text.assemble(self._token(token), " ", where)

        rows = [[cell(token) for token in sorted(row)] for row in RANGES]
        if self._width < 39 or self._width >= 47:
            return flowed((one for row in rows for one in row if one), self._width, 1)
        return [Text(" ").join(one or Text("--     ", "dim") for one in row) for row in rows if any(row)]

    def _colours_beside(self) -> bool:
        return 2 * _SECTION + 2 <= self._width < WIDE and len(self._letters) <= len(RANGES) and all(self._view.objects)

    def _colour_counts(self, named: bool) -> Rows:
        return [
            Text.assemble(
                (self._letters[name], swatch(name)), f"={self._wording.colour(name)}" * named, f" {tally(often)}"
            )
            for name, often in self._view.colours.items()
        ]

    def counts(self) -> Rows:
        """How often each object and colour can occur."""
        wording, often = self._wording, list(map(tally, self._view.objects))
        if not all(often):  # the answers are given in words
            return []
        if self._width < WIDE:
            # Each stands under its own column of the section above.
            rows = wrapped(" ".join(f"{count:3}" for count in often) + "  " + wording.say("per-object"), self._width)
        else:
            rows = flowed((f"{wording.object(column)}: {count}" for column, count in enumerate(often)), self._width)
        if self._letters and not self._colours_beside():
            rows += flowed(self._colour_counts(named=True), self._width)
        return rows

    def odd_letters(self, always: bool = False) -> Rows:
        """Where the counts have no room for names: the letters that are not their colour's initial."""
        names = {letter: self._wording.colour(name) for name, letter in self._letters.items()}
        odd = [f"{letter}={name}" for letter, name in names.items() if not name.startswith(letter)]
        return flowed(odd, self._width) if always or self._colours_beside() or not all(self._view.objects) else []

    def followed(self) -> Rows:
        return wrapped(self._wording.say("followed-legend"), self._width) if self._view.followed else []

    def own_marks(self) -> Rows:
        marked = any(
            mark in ("mine", "hunch", "circled") for marks in self._view.marks.values() for mark in marks.values()
        )
        legends = ["pencil-legend"] * marked + ["hunches-legend"] * self._view.has_hunches
        return [row for key in legends for row in wrapped(self._wording.say(key), self._width, "dim")]

    def asked(self) -> tuple[Rows, Rows]:
        """The earlier ones, and the last two."""
        if not self._view.asked:
            return [], []
        from ..wording.levels import asked

        said = [f"{asked(one, self._wording)}." for one in self._view.asked]
        said = [sentence[0].upper() + sentence[1:] for sentence in said]
        return flowed(said[:-2], self._width), flowed(said[-2:], self._width)

    def few_codes(self) -> Rows:
        codes = self._view.few_codes
        label = self._wording.say("your-code" if len(codes) == 1 else "possible")
        items = [label, *("-".join(map(str, code)) for code in codes)] if codes else []
        return flowed((Text(item, "bold") for item in items), self._width)

    def hand(self) -> Text:
        return Text(" ").join(
            [Text(self._wording.say("hand")), *(list(map(self._token, self._view.hand)) or [Text("-")])]
        )

    def reminders(self) -> Rows:
        view, say = self._view, self._wording.say
        items = [say("open-tokens", tokens=view.open)] if view.open else []
        items += (
            [say("board-notes", slots=[f"{slot}={token}" for slot, token in view.board.items()])] if view.board else []
        )
        return flowed(items, self._width, 3)

    @property
    def masks_codes(self) -> bool:
        return any(HIDDEN in code for code in self._view.codes.values())

    def others(self) -> Rows:
        wording, codes = self._wording, self._view.codes
        others = [seat for seat in range(len(wording.players)) if seat != wording.me]
        if self.masks_codes:
            missing = [seat for seat in others if seat not in codes]
            return wrapped(wording.say("codes-missing" if missing else "codes-masked", players=missing), self._width)
        shown = (f"{wording.players[seat]}: {' '.join(map(str, codes.get(seat, '?')))}" for seat in others)
        return flowed(shown, self._width, 3)


def codes_list(view: CodesView, width: int) -> Rows:
    return flowed((" ".join(f"{token:2}" for token in code) for code in view.codes), width, 4)


def paper(colours: Mapping[int, str], letters: Mapping[str, str], width: int) -> Rows:
    """The tokens in their colours as the paper sheet shows them, to compare."""

    def cell(token: int) -> Text:
        if token not in colours:
            return fitted(f"{token:2} .", 4 if width < WIDE else 13, "dim")
        name = colours[token]
        return fitted(f"{token:2} {letters[name] if width < WIDE else name}", 4 if width < WIDE else 13, swatch(name))

    sizes = {name: list(colours.values()).count(name) for name in letters}
    legend = (Text.assemble((letter, swatch(name)), f"={name} ({sizes[name]})") for name, letter in letters.items())
    return [*(Text("  ").join(map(cell, sorted(row))) for row in RANGES), *flowed(legend, width)]


def box_page(box: Box, wording: Wording, width: int) -> Rows:
    colours, wording = dict(enumerate(box.colours or (), 1)), wording._replace(box=box)
    rows = paper(colours, letters_for(box.palette), width) if colours else wrapped(wording.say("box-empty"), width)
    objects = [wording.object(column) for column in range(len(OBJECTS))]
    faces = [wording.say("any-kind") if face == "any" else wording.word(face) for face in box.duo_tiles]
    return rows + wrapped(wording.say("box-rest", objects=objects, tiles=box.action_tiles, faces=faces), width)
