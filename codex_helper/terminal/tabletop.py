"""The followed table: grid, pawns, chips and face-down tokens."""

from collections.abc import Mapping

from rich.text import Text

from ..app.views import FaceDown, TableView
from ..game.grid import ACTION_TILES, CHIPS, COLUMNS, HEIGHT, owner
from ..wording.game import face_down, pawn_letters
from ..wording.wording import Wording
from .paint import WIDE, Rows, fitted, flowed, paragraphs, side_by_side, tile_style, wrapped

TOKEN = "●"
_GRID = 57  # columns, beside the players


def _tile_label(tile: str, letters: list[str], wording: Wording, room: int) -> Text:
    seat = owner(tile)
    label = wording.say(f"short-{tile if tile in ACTION_TILES else tile[1]}")
    if tile not in ACTION_TILES:
        label = f"{'duo' if seat is None else letters[seat]} {label}"
    return fitted(wording.say("tiny-re") if tile == "re" and len(label) > room else label, room, tile_style(tile))


def grid_rows(table: TableView, wording: Wording, width: int, low: bool = False) -> Rows:
    """A square is one line on a wide or `low` screen, to leave room for the sheet."""
    grid, letters = table.grid, pawn_letters(wording.players)
    cell = (min(width, _GRID) - 2) // grid.width
    one_line = width >= WIDE or (low and cell >= 9)
    room = min(cell - (3 if one_line else 1), 8)
    rows = [Text("  " + "".join(f"  {column}".ljust(cell) for column in COLUMNS[: grid.width]), "bold")]
    for row in range(HEIGHT):
        upper, lower = Text.assemble((f"{row + 1} ", "bold")), Text("  ")
        for square in grid.squares[row * grid.width : (row + 1) * grid.width]:
            on_it = TOKEN * (square in table.on_grid)
            on_it += "".join(
                letter for letter, player in zip(letters, table.players, strict=True) if player.pawn == square
            )
            upper += _tile_label(grid[square], letters, wording, room)
            if one_line:
                left = cell - room
                upper += fitted(on_it if len(on_it) <= left else on_it[: left - 1] + "+", left, "bold")
            else:
                upper += Text(" " * (cell - room))
                lower += fitted(on_it, cell, "bold")
        rows += [upper] if one_line else [upper, lower]
    return rows


def legend(table: TableView, wording: Wording, width: int) -> Rows:
    return wrapped(
        wording.say("board-slots" if width >= WIDE else "board-slots-short", token=TOKEN, last=table.slots[-1]),
        width,
        "dim",
    )


def player_rows(table: TableView, wording: Wording) -> Rows:
    letters, playing = pawn_letters(wording.players), table.actions.deciding if table.actions.stage != "over" else None
    rows = [Text(" " * 11 + wording.say("player-heads"), "dim")]
    for seat, (name, player) in enumerate(zip(wording.players, table.players, strict=True)):
        chips = wording.say("player-misses") if player.misses else f"{len(player.chips)}/{len(CHIPS)}"
        row = Text.assemble(
            ">" if seat == playing else " ", f"{letters[seat]} ", fitted(name, 9), f" {player.hand}   {chips}"
        )
        row.stylize("bold" if seat == wording.me else "")
        rows.append(row)
    return rows


def players_in_words(table: TableView, wording: Wording, width: int) -> Rows:
    sentences = (
        wording.say("player-chips", player=seat, hand=player.hand, chips=player.chips)
        + f" {wording.say('player-skips')}" * player.misses
        + f" {wording.say('player-named', count=player.confirmed)}" * bool(player.confirmed)
        for seat, player in enumerate(table.players)
    )
    return paragraphs(sentences, width, indent=2)


def tabletop(table: TableView, wording: Wording, width: int) -> Rows:
    grid = grid_rows(table, wording, width) + legend(table, wording, width)
    return side_by_side([grid, player_rows(table, wording)], 0) if width >= WIDE else grid


def token_rows(tokens: Mapping[str, FaceDown], wording: Wording, width: int) -> Rows:
    """What I know of each face-down token. Places that I know the same about share a line."""
    if not tokens:
        return []
    if not all(token.tokens for token in tokens.values()):
        return wrapped(wording.say("hint-no-code"), width)
    places_of: dict[FaceDown, list[str]] = {}
    for place, token in tokens.items():
        places_of.setdefault(token, []).append(place)
    told = {token: f"{' '.join(places)}: {face_down(token, wording)}" for token, places in places_of.items()}
    known = flowed((text for token, text in told.items() if len(token.tokens) == 1), width, 3)
    rest = (told[token] for token in sorted(told, key=lambda token: len(token.tokens)) if len(token.tokens) > 1)
    return [Text(wording.say("tokens-head"), "bold"), *known, *paragraphs(rest, width, indent=4)]
