"""The lines with which the advanced variant's grid is laid, at a computer, on a phone or at a linked table."""

import re

from ..game.choosing import GridChoice, Laid
from ..game.errors import Illegal, Invalid
from ..game.grid import COLUMNS, kinds_on, owner, square_at
from ..game.laying import Laying, cell_named
from ..languages import small_words
from .vocabulary import DUO_FACES, LAYING_VERBS, LETTERS, TILE_NAMES, meanings, whole_verb
from .words import check_length, split_words

_CANVAS_SQUARE = re.compile(f"[{COLUMNS}][1-9]")


def after_laying(choice: GridChoice, text: str) -> GridChoice:
    """Return the choice after one line of laying: `TILE SQUARE`, `auto`, `rest` or `undo`."""
    match laying_verb(text):
        case "auto":
            return choice.with_best_tile()
        case "rest":
            return choice.with_the_rest()
        case "undo" if choice.laid:
            return choice.without_last()
        case "undo":
            raise Illegal("nothing-to-undo")
    return choice.with_tile(*read_tile(text, choice.laying))


def laying_verb(text: str) -> str | None:
    """Return `auto`, `rest` or `undo` if the text is just that verb, and else None."""
    words = split_words(text)
    verbs = meanings(words[0], LAYING_VERBS) if len(words) == 1 and words[0] != "re" else []  # `re` is a tile
    return verbs[0] if len(verbs) == 1 else None


def is_bare_laying(text: str) -> bool:
    """Say whether the text lays tiles without the verb `lay`: a tile with its square, `auto` or `rest`.

    It may begin with `swap` or `refresh`, since those verbs are also the names of tiles.
    """
    words = split_words(text)
    if not words or words[0] in LETTERS or whole_verb(words[0]) not in (None, "swap", "refresh"):
        return False
    return words in (["auto"], ["rest"]) or any(map(_CANVAS_SQUARE.fullmatch, words))


def read_tile(text: str, laying: Laying) -> Laid:
    """Read `TILE SQUARE` as the next tile to lay. Where there is only one choice for either, it may be left out."""
    check_length(text)
    words, held = split_words(text), laying.tiles_of(laying.turn)
    cells = [cell_named(word) for word in words if _CANVAS_SQUARE.fullmatch(word)] or laying.legal_cells()
    tiles = _tiles_called([word for word in words if not _CANVAS_SQUARE.fullmatch(word)], held)
    if len(cells) != 1 or len(tiles) != 1:
        raise Invalid("lay-how", example=f"{held[0]} {square_at(*laying.legal_cells()[0])}")
    return tiles[0], cells[0]


def _tiles_called(words: list[str], held: list[str]) -> list[str]:
    """Return the tiles that the words can mean: by a two-letter spelling, or by what the screen calls a held tile."""
    if len(words) == 1 and len(words[0]) == 2:
        return words
    words = [word for word in words if word not in small_words("around-a-tile")]
    duo = "duo" in words
    names = [found for word in words if word != "duo" for found in meanings(word, DUO_FACES | TILE_NAMES) or ["?"]]

    def fits(tile: str) -> bool:
        kinds = kinds_on(tile)
        called = "any" if len(kinds) > 1 else kinds[0] if kinds else tile
        return all(name == called for name in names) and (not duo or tile[0] == "d")

    fitting = [tile for tile in dict.fromkeys(held) if fits(tile)]
    own = [tile for tile in fitting if owner(tile) is not None]
    return own if names and own else fitting
