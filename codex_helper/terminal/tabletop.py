"""The followed table: grid, pawns, chips and face-down tokens."""

from collections.abc import Mapping

from rich.text import Text

from ..app.views import FaceDown, TableView
from ..game.grid import SLOTS
from ..wording.game import face_down, pawn_letters, player_in_words
from ..wording.wording import Wording
from .grids import TOKEN, drawn_grid
from .paint import Rows, flowed, paragraphs, wrapped


def grid_rows(table: TableView, wording: Wording, width: int, lines: int = 1) -> Rows:
    """Return the grid with the tokens and pawns on it. A tile takes that many `lines`."""
    letters, marks = pawn_letters(wording.players), {}
    for square in table.grid.squares:
        pawns = "".join(letter for letter, one in zip(letters, table.players, strict=True) if one.pawn == square)
        marks[square] = TOKEN * (square in table.on_grid) + (f"({pawns})" if pawns else "")
    return drawn_grid(table.grid, marks, wording, width, lines)


def legend(table: TableView, wording: Wording, width: int) -> Rows:
    """Return whose pawn is which, and who misses a turn."""
    pawns = [
        f"({letter}) {name}" + f" {wording.say('player-misses')}" * player.misses
        for letter, name, player in zip(pawn_letters(wording.players), wording.players, table.players, strict=True)
    ]
    return flowed([wording.say("legend-pawns"), *pawns, wording.say("legend-token", token=TOKEN)], width)


def my_chips(table: TableView, wording: Wording, width: int) -> Rows:
    chips = table.players[wording.me or 0].chips
    return wrapped(wording.say("my-chips" if chips else "my-chips-used", chips=chips), width, indent=2)


def players_in_words(table: TableView, wording: Wording, width: int) -> Rows:
    sentences = (
        player_in_words(seat, player, wording)
        + f" {wording.say('player-named', count=player.confirmed)}" * bool(player.confirmed)
        for seat, player in enumerate(table.players)
    )
    return paragraphs(sentences, width, indent=2)


def tabletop(table: TableView, wording: Wording, width: int, lines: int = 2) -> Rows:
    return grid_rows(table, wording, width, lines) + legend(table, wording, width)


def token_rows(tokens: Mapping[str, FaceDown], wording: Wording, width: int) -> Rows:
    """Return what I know of each face-down token. Places that I know the same about share a line."""
    if not tokens:
        return []
    if not all(token.tokens for token in tokens.values()):
        return wrapped(wording.say("hint-no-code"), width)

    def named(place: str) -> str:
        return wording.say("slot-named", number=place[1:], slot=place) if place in SLOTS else place

    places_of: dict[FaceDown, list[str]] = {}
    for place, token in tokens.items():
        places_of.setdefault(token, []).append(place)
    told = {
        token: f"{', '.join(map(named, places))}: {face_down(token, wording)}" for token, places in places_of.items()
    }
    known = flowed((text for token, text in told.items() if len(token.tokens) == 1), width, 3)
    rest = (told[token] for token in sorted(told, key=lambda token: len(token.tokens)) if len(token.tokens) > 1)
    return [Text(wording.say("tokens-head"), "bold"), *known, *paragraphs(rest, width, indent=4)]
