"""The notes sheet: laid out like the paper one, or as three lists for a small screen."""

from collections.abc import Mapping

from rich.text import Text

from ..app.views import CodesView, SheetView
from ..game.box import Box
from ..game.entries import HIDDEN
from ..game.questions import OBJECTS, POSITIONS, RANGES, Position
from ..lines.colours import letters_for
from ..wording import game
from ..wording.wording import Wording, runs
from .paint import FAINT, WIDE, Rows, fitted, flowed, labelled, paragraphs, side_by_side, wrapped
from .tokens import Tokens, paints_for

_SECTION = 19  # five cells of three, and their gaps
_RANGE = 5  # "26-30"
_LABEL = 7  # "Known  "
_SIGNS = {"circled": "@", "hunch": "?", "mine": "/", "followed": "~"}
_JUST_STRUCK = "-"


class Sheet:
    def __init__(self, view: SheetView, wording: Wording, width: int) -> None:
        self._view, self._wording, self._width = view, wording, width
        self._tokens = Tokens(wording)

    # The numbers

    def _cell(self, at: Position, token: int) -> Text:
        mark = self._view.marks[at][token]
        sign = _SIGNS.get(mark, "")
        if token in self._view.columns[at]:
            return self._tokens.cell(token, sign, {"possible": "", "hunch": "strike"}.get(mark, "bold underline"))
        if not self._tokens.painted:
            return Text(f"{token:2}{sign}" if sign else "-- ")
        if mark == "just-struck":
            return Text.assemble((f"{token:2}{_JUST_STRUCK}", "bold strike"))
        return Text.assemble((f"{token:2}{sign or ' '}", FAINT))

    def _object_head(self, column: int) -> Text:
        return fitted(self._wording.short_object(column), 3)

    def _section(self, at: Position) -> Rows:
        numbers = self._view.columns[at]
        title = self._wording.say(f"section-{at}") + (f" = {numbers[0]}" if len(numbers) == 1 else "")
        objects = Text(" ").join(map(self._object_head, range(len(OBJECTS))))
        rows = (Text(" ").join(self._cell(at, token) for token in sorted(row)) for row in RANGES)
        return [fitted(title, _SECTION, "bold"), objects, *rows]

    def sections(self) -> Rows:
        """Return the sheet as on paper: the objects above the columns, and the ranges beside the rows."""
        low, mid, high = map(self._section, POSITIONS)
        ranges = [Text(), Text(), *(Text(f"{min(row):2}-{max(row)}") for row in RANGES)]
        if self._width >= _RANGE + 3 * (_SECTION + 3):
            return side_by_side([ranges, low, mid, high], 3)
        if self._width >= _RANGE + 2 * (_SECTION + 2):
            return side_by_side([ranges, low, mid], 2) + side_by_side([ranges, high], 2)
        if self._width >= 2 * _SECTION + 2:
            return side_by_side([low, mid], 2) + side_by_side([high, ranges], 2)
        return [row for section in (low, mid, high) for row in side_by_side([ranges, section], 1)]

    def lists(self, as_runs: bool = False) -> Rows:
        """Return only what is left for each position: in colour, or shorter still as "1 3 6-14"."""
        titles = {at: self._wording.say(f"section-{at}") for at in POSITIONS}
        indent, rows = max(map(len, titles.values())) + 1, []
        for at, left in self._view.columns.items():
            if as_runs or not left:
                numbers = runs(left) or self._wording.say("none-left")
                rows += wrapped(Text.assemble((titles[at], "bold"), " ", numbers), self._width, indent=2)
            else:
                rows += labelled(titles[at], (self._cell(at, token) for token in left), self._width, indent, gap=1)
        return rows

    # What its signs mean

    def colour_key(self) -> Rows:
        return flowed(self._tokens.key(), self._width)

    @property
    def needs_colour_key(self) -> bool:
        """Say whether the colours are told by letters alone."""
        return not self._tokens.painted

    def signs(self) -> Rows:
        used = {mark for marks in self._view.marks.values() for mark in marks.values()}
        return flowed((self._wording.say(f"sign-{mark}") for mark in _SIGNS if mark in used), self._width, 3)

    def followed(self) -> Rows:
        """Name the numbers that only following the tokens rules out, since the lists show no struck number."""
        tokens = sorted({token for at in self._view.marks.values() for token in at if at[token] == "followed"})
        return wrapped(self._wording.say("followed-list", tokens=tokens), self._width, indent=2) if tokens else []

    # Below it

    def known(self) -> Rows:
        """Return the tallies that say something, the most telling first."""
        said = [game.known(one, self._wording) for one in self._view.known]
        return labelled(self._wording.say("known"), said, self._width, _LABEL, " · ")

    def asked(self) -> tuple[Rows, Rows]:
        """Return what I was told, for a player who deduces for themselves: the earlier answers, and the last two."""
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

    def hand(self, in_words: bool = True) -> Rows:
        tokens = [self._tokens.described(token, in_words) for token in self._view.hand]
        label = self._wording.say("hand").rstrip(":")
        return labelled(label, tokens or [self._wording.say("hand-empty")], self._width, _LABEL, 3 if in_words else 1)

    def reminders(self) -> Rows:
        view, say = self._view, self._wording.say
        items = [say("open-tokens", tokens=view.open)] if view.open else []
        items += [say("board-note", slot=slot, token=token) for slot, token in view.board.items()]
        return flowed(items, self._width, 3)

    @property
    def masks_codes(self) -> bool:
        return any(HIDDEN in code for code in self._view.codes.values())

    def others(self) -> Rows:
        """Return the other players' codes, unless they are masked, and whose are missing."""
        wording, codes = self._wording, self._view.codes
        missing = [seat for seat in range(len(wording.players)) if seat != wording.me and seat not in codes]
        lacking = [wording.say("codes-missing", players=missing)] if missing else []
        if self.masks_codes:
            return paragraphs([*lacking, wording.say("codes-masked")], self._width)
        shown = (wording.say("said-code", player=seat, tokens=code) for seat, code in codes.items())
        return flowed([*shown, *lacking], self._width, 3)


def codes_list(view: CodesView, width: int) -> Rows:
    return flowed((" ".join(f"{token:2}" for token in code) for code in view.codes), width, 4)


def paper(colours: Mapping[int, str], letters: Mapping[str, str], width: int) -> Rows:
    """Return the tokens in their colours as the paper sheet shows them, to compare with it."""
    paints = paints_for(letters)

    def cell(token: int) -> Text:
        if token not in colours:
            return fitted(f"{token:2} .", 4 if width < WIDE else 13, "dim")
        name = colours[token]
        return fitted(f"{token:2} {letters[name] if width < WIDE else name}", 4 if width < WIDE else 13, paints[name])

    sizes = {name: list(colours.values()).count(name) for name in letters}
    legend = (Text.assemble((letter, paints[name]), f"={name} ({sizes[name]})") for name, letter in letters.items())
    return [*(Text("  ").join(map(cell, sorted(row))) for row in RANGES), *flowed(legend, width)]


def box_page(box: Box, wording: Wording, width: int) -> Rows:
    colours, wording = dict(enumerate(box.colours or (), 1)), wording._replace(box=box)
    rows = paper(colours, letters_for(box.palette), width) if colours else wrapped(wording.say("box-empty"), width)
    objects = [wording.object(column) for column in range(len(OBJECTS))]
    faces = [wording.say("any-kind") if face == "any" else wording.word(face) for face in box.duo_tiles]
    return rows + wrapped(wording.say("box-rest", objects=objects, tiles=box.action_tiles, faces=faces), width)
