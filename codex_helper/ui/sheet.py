"""The notes sheet, laid out like the paper one."""

from collections.abc import Mapping

from rich.text import Text

from ..game.box import Box
from ..game.questions import OBJECTS, POSITIONS, RANGES
from ..lines.colours import letters_for
from ..lines.spelling import MASKED
from ..notes.codes import CodeSet
from ..notes.position import Position
from .paint import WIDE, Lines, fitted, flowed, side_by_side, swatch, wrapped
from .voice import Voice

FEW_CODES = 12

_SECTION = 19  # five cells of three, and their gaps


class Sheet:
    def __init__(self, position: Position, voice: Voice, width: int) -> None:
        self._position, self._voice, self._width = position, voice, width
        self._box = box = position.game.box
        self._codes = position.possible
        self._columns = self._codes.columns()
        shown = {name: voice.colour(box, name) for name in box.palette}
        letters = letters_for(shown.values())
        self._letters = {name: letters[shown[name]] for name in shown}

    def _token(self, token: int, sign: str = "") -> Text:
        colour = self._box.colours[token - 1] if self._box.colours else ""
        text = f"{token:2}{sign or self._letters.get(colour, ' ')}"
        return Text(text, swatch(colour) + (" bold underline" if sign else ""))

    def _section(self, position: str) -> Lines:
        numbers = self._columns[position]
        certain = len(numbers) == 1
        title = self._voice.say(f"section-{position}") + (f" = {numbers[0]}" if certain else "")
        rows = (
            Text(" ").join(
                self._token(token, "*" * certain) if token in numbers else Text("-- ", "dim") for token in sorted(row)
            )
            for row in RANGES
        )
        return [fitted(title, _SECTION, "bold"), *rows]

    def _often(self, tokens: frozenset[int]) -> str:
        """How often these can occur in my code: `1`, `0-2`, or `0,2`."""
        counts = self._codes.counts(tokens)
        if len(counts) > 1 and counts[-1] - counts[0] == len(counts) - 1:
            return f"{counts[0]}-{counts[-1]}"
        return ",".join(map(str, counts))

    def sections(self) -> Lines:
        low, mid, high = map(self._section, POSITIONS)
        ranges = [Text(self._voice.say("how-often"), "bold")]
        ranges += [Text(f"{min(row):2}-{max(row):<2} {self._often(row)}") for row in RANGES]
        if self._width >= WIDE:
            return side_by_side([low, mid, high, ranges], 3)
        if self._width < 2 * _SECTION + 2:
            return [*low, *mid, *high, *ranges]
        if self._colours_beside():
            ranges = side_by_side([ranges, [Text(), *self._colour_counts(named=False)]], 1)
        return side_by_side([low, mid], 2) + side_by_side([high, ranges], 2)

    def _colours_beside(self) -> bool:
        return 2 * _SECTION + 2 <= self._width < WIDE and len(self._letters) <= len(RANGES)

    def _colour_counts(self, named: bool) -> Lines:
        return [
            Text.assemble(
                (self._letters[name], swatch(name)),
                f"={self._voice.colour(self._box, name)}" if named else "",
                f" {self._often(tokens)}",
            )
            for name, tokens in self._box.palette.items()
        ]

    def counts(self) -> Lines:
        """How often each object and colour can occur."""
        voice, often = self._voice, [self._often(column) for column in OBJECTS]
        if self._width < WIDE:
            # Each stands under its own column of the section above.
            lines = [Text(" ".join(f"{count:3}" for count in often) + "  " + voice.say("per-object"))]
        else:
            named = (f"{voice.object(self._box, column)} {count}" for column, count in enumerate(often))
            lines = flowed([voice.say("objects"), *named], self._width)
        if self._letters and not self._colours_beside():
            lines += flowed(self._colour_counts(named=True), self._width)
        return lines

    def odd_letters(self) -> Lines:
        """Where the counts have no room for names: the letters that are not their colour's initial."""
        names = {letter: self._voice.colour(self._box, name) for name, letter in self._letters.items()}
        odd = [f"{letter}={name}" for letter, name in names.items() if not name.startswith(letter)]
        return flowed(odd, self._width) if self._colours_beside() else []

    def few_codes(self) -> Lines:
        if len(self._codes) > FEW_CODES:
            return []
        label = self._voice.say("your-code" if len(self._codes) == 1 else "possible")
        codes = ("-".join(map(str, code)) for code in self._codes)
        return flowed([Text(label, "bold"), *(Text(code, "bold") for code in codes)], self._width)

    def hand(self) -> Lines:
        voice, quick = self._voice, self._position.quick
        tokens = [Text(MASKED) if voice.mask == "hand" else self._token(token) for token in quick.hand]
        items = [Text(" ").join([Text(voice.say("hand")), *(tokens or [Text("-")])])]
        if quick.open and self._width >= WIDE:
            items.append(Text(voice.say("open-tokens", tokens=quick.open)))
        if quick.board and self._position.table is None:
            items.append(Text(voice.say("board-notes", slots=[f"{s}={t}" for s, t in sorted(quick.board.items())])))
        return flowed(items, self._width, 3)

    def others(self) -> Lines:
        voice, game, codes = self._voice, self._position.game, self._position.quick.codes
        if voice.mask != "none" and codes:
            missing = [seat for seat in game.others if seat not in codes]
            return wrapped(voice.say("codes-missing" if missing else "codes-masked", players=missing), self._width)
        shown = (f"{game.players[seat]}: {' '.join(map(str, codes.get(seat, '?')))}" for seat in game.others)
        return flowed(shown, self._width, 3)


def codes_list(codes: CodeSet, width: int) -> Lines:
    return flowed((" ".join(f"{token:2}" for token in code) for code in codes), width, 4)


def paper(colours: Mapping[int, str], letters: Mapping[str, str], width: int) -> Lines:
    """The tokens in their colours as the paper sheet shows them, to compare."""

    def cell(token: int) -> Text:
        if token not in colours:
            return fitted(f"{token:2} .", 4 if width < WIDE else 13, "dim")
        name = colours[token]
        return fitted(f"{token:2} {letters[name] if width < WIDE else name}", 4 if width < WIDE else 13, swatch(name))

    sizes = {name: list(colours.values()).count(name) for name in letters}
    legend = (Text.assemble((letter, swatch(name)), f"={name} ({sizes[name]})") for name, letter in letters.items())
    return [*(Text("  ").join(map(cell, sorted(row))) for row in RANGES), *flowed(legend, width)]


def box_page(box: Box, voice: Voice, width: int) -> Lines:
    colours = dict(enumerate(box.colours or (), 1))
    lines = paper(colours, letters_for(box.palette), width) if colours else wrapped(voice.say("box-empty"), width)
    objects = [voice.object(box, column) for column in range(len(OBJECTS))]
    faces = [voice.say("any-kind") if face == "any" else voice.word(face) for face in box.duo_tiles]
    return lines + wrapped(voice.say("box-rest", objects=objects, tiles=box.action_tiles, faces=faces), width)
