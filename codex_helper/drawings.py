"""The pictures on the page and in the printable setup, as SVG paths. All are our own, and none is the box's."""

from .game.grid import ACTION_TILES

_REACTIVATE = "M20 12a8 8 0 1 1-2.3-5.7L20 9M20 4v5h-5"
_SWAP = "M4 8h15l-4-4M20 16H5l4 4"
_ASK = "M4 5h16v11h-3v4l-4-4H4zM10.3 9a1.8 1.8 0 1 1 1.7 2M12 13.3v.1"

# Lines to stroke, in a square of 24.
ICONS = {
    # A tile, by `picture_of`
    "o": "M7 3v18M3.5 3v5a3.5 3.5 0 0 0 7 0V3M19 21V3c-3 2-4.5 6-4.5 11H19",
    "c": "M3 4h18l-9 9.5zM12 13.5V21M7.5 21h9M7 8h10",
    "r": "M3 11h18v10H3zM3 11l-1-4 17.5-4.5 1 4zM7 5.7l3 3.3M13 4.2l3 3.3",
    "x": _ASK,
    "re": _REACTIVATE,
    "ex": "M2.5 12h9M7 7.5v9M15 8l4-3v14",
    "sw": _SWAP,
    # Chips
    "straight": "M4 12h16M14 6l6 6-6 6",
    "diagonal": "M6 18 18 6M9 6h9v9",
    "jump": "M3 18C4 3 16 3 18 18M13 14l5 4 4-5",
    "peek": "M4 10a6 6 0 1 0 12 0 6 6 0 0 0-12 0M14.5 14.5 20 20",
    "swap": _SWAP,
    # Buttons
    "ask": _ASK,
    "take": "M12 14V3M8 7l4-4 4 4M5 18c0-1.6 3-2.5 7-2.5s7 .9 7 2.5-3 3-7 3-7-1.4-7-3",
    "guess": "M3 12a4 4 0 1 0 8 0 4 4 0 0 0-8 0M11 12h10v4M17 12v3",
    "hide": "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM4 20 20 4M9 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0",
    "undo": "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
    "add": "M12 5v14M5 12h14",
    "back": "M15 5l-7 7 7 7",
    "close": "M6 6l12 12M18 6 6 18",
    "sheet": "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9h16",
    "home": "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
    "log": "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
    "late": "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M12 7v5l3 3",
    "public": "M3 5h18v11H3zM8 20h8M12 16v4",
    "score": "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v5M8 20h8",
    "learn": "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
    "practise": "M6 21q0-7 4-11a3.5 3.5 0 1 1 4 0q4 4 4 11z",
    "more": "M4 7h16M4 12h16M4 17h16",
}

# A shape to fill, 16 wide and 24 high. Its body has room for a letter.
PAWN = "M1 23.4q-.6-9 4-14.6a4.6 4.6 0 1 1 6 0q4.6 5.6 4 14.6z"

# A hat on a magnifying glass.
MARK = (
    '<svg xmlns="http://www.w3.org/2000/svg" class="mark" viewBox="0 0 64 64" aria-hidden="true">'
    '<circle cx="32" cy="32" r="32" fill="#22324a"/>'
    '<g fill="none" stroke="#fffdf8" stroke-linecap="round">'
    '<circle cx="31" cy="38" r="12" stroke-width="3.5"/><path d="m40 47 6 6" stroke-width="5"/>'
    '<path d="m27 35 8 8m0-8-8 8" stroke="#f2c14e" stroke-width="3"/></g>'
    '<g fill="#f2c14e" transform="rotate(-8 31 24)"><path d="m20 19 2-8q1-3 4-2l5 2 5-2q3-1 4 2l2 8q-11 2-22 0z"/>'
    '<path d="M9 23q4-2 10-1.5 12 2.5 24 0Q49 21 53 23q-4 6-22 6T9 23z"/></g></svg>'
)


def picture_of(tile: str) -> str:
    """Return the name of a tile's icon: its action, or the kind of question that it allows."""
    return tile if tile in ACTION_TILES else tile[1]
