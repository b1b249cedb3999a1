"""The grid as painted tiles, each one, two or three lines high, with what stands and lies on it inside."""

from collections.abc import Mapping

from rich.text import Text

from ..game.grid import ACTION_TILES, COLUMNS, HEIGHT, Grid, owner
from ..wording.wording import Wording
from .paint import FAINT, Rows, fitted, tile_style

TOKEN = "●"

_WIDEST = {1: 18, 2: 14, 3: 14}  # a tile, by its lines
_PLACE = len("restaurant")
_SHORTEST_NAME = 3


def grid_height(lines: int) -> int:
    """Return the rows that `drawn_grid` takes. Only tiles of three lines have rules between them."""
    return 1 + HEIGHT * lines + (HEIGHT + 1) * (lines == 3)


def _cut(word: str, room: int) -> str:
    return word if len(word) <= room else f"{word[: room - 1]}." if room > _SHORTEST_NAME else word[: max(room, 0)]


class _Faces:
    def __init__(self, wording: Wording, cell: int, lines: int) -> None:
        self._wording, self._cell, self._lines = wording, cell, lines
        starts = [name[:_SHORTEST_NAME] for name in wording.players]
        self._numbered = len(set(starts)) < len(starts)  # so that a name that is cut short still tells whose it is

    def _words(self, tile: str, room: int) -> tuple[str, str]:
        """Return whose tile it is, and what it shows. Without room for every place, each goes by its question."""
        whose, shows, kind = self._wording.tile_face(tile)
        if tile in ACTION_TILES:
            return "", shows if len(shows) <= room or " " not in shows else shows.split()[0]
        whose = f"{tile[0]} {whose}" if self._numbered and owner(tile) is not None else whose
        return whose, kind if kind and (self._lines == 1 or self._cell < _PLACE) else shows

    def _beside(self, words: str, marks: str) -> Text:
        room = max(self._cell - len(marks), 0)
        return fitted(Text.assemble(fitted(words, room), (marks, "bold")), self._cell)

    def of(self, tile: str, marks: str) -> list[Text]:
        beside_marks = self._cell - len(marks) - bool(marks)
        whose, shows = self._words(tile, beside_marks if self._lines == 1 else self._cell)
        if self._lines == 3:
            face = [Text(whose), Text(_cut(shows, self._cell)), Text.assemble((marks, "bold"))]
        elif self._lines == 2:
            face = [self._beside(whose[: max(beside_marks, 1)], marks), Text(_cut(shows, self._cell))]
        else:
            whose = whose[: max(beside_marks - len(shows) - 1, _SHORTEST_NAME)]
            room = beside_marks - len(whose) - bool(whose)
            face = [self._beside(f"{whose} {_cut(shows, room) if room >= _SHORTEST_NAME else ''}".strip(), marks)]
        return [fitted(line, self._cell) for line in face]


def drawn_grid(grid: Grid, marks: Mapping[str, str], wording: Wording, width: int, lines: int) -> Rows:
    """Return the grid with those `marks` on its squares."""
    cell = min((width - 2) // grid.width - 1, _WIDEST[lines])
    faces, edge = _Faces(wording, cell, lines), Text.assemble(("|", FAINT))
    rule = [Text.assemble((" +" + ("-" * cell + "+") * grid.width, FAINT))] if lines == 3 else []
    rows = [Text("  " + " ".join(column.center(cell) for column in COLUMNS[: grid.width]), "bold"), *rule]
    for row in range(HEIGHT):
        squares = grid.squares[row * grid.width : (row + 1) * grid.width]
        tiles = [faces.of(grid[square], marks.get(square, "")) for square in squares]
        for line, parts in enumerate(zip(*tiles, strict=True)):
            for square, part in zip(squares, parts, strict=True):
                part.style = tile_style(grid[square]) + " underline" * (line == lines - 1 and lines == 2)
            number = str(row + 1) if line == (lines - 1) // 2 else " "
            rows.append(Text.assemble((number, "bold"), edge, edge.join(parts), edge))
        rows += rule
    return rows
