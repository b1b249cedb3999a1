"""The followed table: grid, pawns, chips and face-down tokens."""

from rich.text import Text

from ..game.grid import ACTION_TILES, CHIPS, COLUMNS, HEIGHT, MOVEMENT_CHIPS, owner
from ..game.questions import KINDS
from ..game.table import Table
from ..notes.position import Position
from .paint import WIDE, Lines, fitted, flowed, side_by_side, tile_style, wrapped
from .voice import Voice

TOKEN = "●"
_LISTED = 12  # longer lists of numbers are given as a count


def pawn_letters(players: tuple[str, ...]) -> list[str]:
    initials = [name[0].upper() for name in players]
    usable = len(set(initials)) == len(players) and all(i.isascii() and i.isalpha() and len(i) == 1 for i in initials)
    return initials if usable else [str(seat + 1) for seat in range(len(players))]


def _tile_label(tile: str, letters: list[str], voice: Voice) -> str:
    if tile in ACTION_TILES:
        return voice.say(f"short-{tile}")
    seat = owner(tile)
    return f"{'&' if seat is None else letters[seat]} {voice.say(f'short-{tile[1]}')}"


def grid_lines(table: Table, voice: Voice, width: int) -> Lines:
    """On a wide screen a square is one line, to leave room for the sheet."""
    grid, letters = table.grid, pawn_letters(table.game.players)
    wide = width >= WIDE
    cell = (50 if wide else width - 2) // grid.width
    lines = [Text("  " + "".join(f"  {column}".ljust(cell) for column in COLUMNS[: grid.width]), "bold")]
    for row in range(HEIGHT):
        upper, lower = Text.assemble((f"{row + 1} ", "bold")), Text("  ")
        for square in grid.squares[row * grid.width : (row + 1) * grid.width]:
            label = fitted(_tile_label(grid[square], letters, voice), 5, tile_style(grid[square]))
            on_it = TOKEN * (square in table.tokens)
            on_it += "".join(letters[seat] for seat, at in sorted(table.pawns.items()) if at == square)
            if wide:
                room = cell - 6
                on_it = " " * (len(on_it) < room) + on_it
                upper += label + fitted(on_it if len(on_it) <= room else on_it[: room - 1] + "+", room + 1, "bold")
            else:
                upper += label + Text(" " * (cell - 5))
                lower += fitted(on_it, cell, "bold")
        lines += [upper] if wide else [upper, lower]
    return [*lines, Text(voice.say("board-slots", token=TOKEN, last=table.slots[-1]), "dim")]


def player_lines(table: Table, voice: Voice) -> Lines:
    letters = pawn_letters(table.game.players)
    marks = dict(zip(CHIPS, voice.say("chip-letters").split(), strict=True))
    playing = table.deciding
    lines = [Text(voice.say("player-heads"), "dim")]
    for seat, name in enumerate(table.game.players):
        chips = [marks[chip] if chip in table.chips[seat] else "-" for chip in CHIPS]
        chips.insert(len(MOVEMENT_CHIPS), " ")
        state = "zz" if seat in table.missing else "*" * len(table.confirmed[seat])
        line = Text.assemble(
            ">" if seat == playing and table.winner is None else " ",
            f"{letters[seat]} ",
            fitted(name, 9),
            f" {table.pawns.get(seat, '--')} {''.join(chips)} {table.hand_sizes[seat]} {state}",
        )
        line.stylize("bold" if seat == table.game.me else "")
        lines.append(line)
    return lines


def tabletop(table: Table, voice: Voice, width: int) -> Lines:
    grid, players = grid_lines(table, voice, width), player_lines(table, voice)
    return side_by_side([grid, players], 0) if width >= WIDE else grid + players


def legend(voice: Voice, width: int) -> Lines:
    return wrapped(voice.say("table-legend", token=TOKEN), width, "dim")


def token_lines(position: Position, voice: Voice, width: int) -> Lines:
    """What I know of each face-down token. Places that I know the same about share a line."""
    assert position.table is not None
    if not position.possible:
        return wrapped(voice.say("hint-no-code"), width)
    candidates = position.candidates()
    places_of: dict[frozenset[int], list[str]] = {}
    for place in position.table.places:
        places_of.setdefault(frozenset(candidates[place]), []).append(place)
    known = [f"{' '.join(places)}: {min(tokens)}" for tokens, places in places_of.items() if len(tokens) == 1]
    lines = [Text(voice.say("tokens-head"), "bold"), *flowed(known, width, 3)]
    for tokens in sorted(places_of, key=len):
        if len(tokens) != 1:
            lines += wrapped(f"{' '.join(places_of[tokens])}: {_described(position, tokens, voice)}", width, indent=4)
    return lines


def _described(position: Position, tokens: frozenset[int], voice: Voice) -> str:
    box = position.game.box
    shared = [
        voice.group(box, kind, min(tokens))
        for kind in KINDS
        if tokens and tokens <= (box.alike(kind, min(tokens)) or set())
    ]
    key = "one-of" if len(tokens) <= _LISTED else "one-of-many"
    return ", ".join([*shared, voice.say(key, tokens=sorted(tokens), count=len(tokens))])
