"""The referee's setup, and the lines of the advanced variant's laying."""

import re
from pathlib import Path
from typing import Any

from ..game.errors import Invalid, Refusal
from ..game.grid import COLUMNS, square_at
from ..game.gridcode import grid_code
from ..game.laying import Laying
from ..game.players import COUNTS_FOR
from ..game.setup import Setup, reach, spread
from ..lines.vocabulary import LAYING_VERBS, meanings
from ..lines.words import check_length, split_words
from ..store.files import writing
from ..ui.page import Dialogue, Page
from ..ui.paint import Lines, notice, paragraphs
from ..ui.setups import deal_sentences, laying_page
from ..ui.svg import setup_svg
from ..ui.voice import Voice

_CANVAS_SQUARE = re.compile(f"([{COLUMNS}])([1-9])")


def setup_json(setup: Setup, laying: Laying | None) -> dict[str, Any]:
    counts = COUNTS_FOR[len(setup.players)]
    data: dict[str, Any] = {"grid": str(setup.grid), "dealt": counts.dealt, "board": counts.board, "open": counts.open}
    data |= {
        "seed": setup.seed,
        "code": grid_code(setup.grid),
        "reach": reach(setup.grid),
        "spread": spread(setup.grid),
    }
    if laying:
        data["order"] = [
            {"player": None if seat is None else setup.players[seat], "tile": tile, "square": square}
            for seat, tile, square in laying.order()
        ]
    return data


def laying_json(laying: Laying, players: tuple[str, ...]) -> dict[str, Any]:
    return {
        "ok": True,
        "turn": players[laying.turn],
        "tiles": laying.tiles_of(laying.turn),
        "legal": [square_at(*cell) for cell in laying.legal_cells()],
        "laid": {square_at(*cell): tile for _, tile, cell in laying.laid},
    }


def write_svg(path: Path, setup: Setup, fair: bool, voice: Voice) -> None:
    with writing(path):
        path.write_text(setup_svg(setup, fair, voice), "utf-8")


def lay_rest(laying: Laying) -> None:
    while not laying.finished:
        laying.lay_best()


def lay_line(laying: Laying, text: str) -> None:
    """`TILE SQUARE`, `auto`, `rest` or `undo`."""
    check_length(text)
    words = split_words(text)
    verbs = meanings(words[0], LAYING_VERBS) if len(words) == 1 and words[0] != "re" else []  # `re` is a tile
    if len(verbs) == 1:
        {"auto": Laying.lay_best, "rest": lay_rest, "undo": Laying.undo}[verbs[0]](laying)
        return
    squares = [match for match in map(_CANVAS_SQUARE.fullmatch, words) if match]
    tiles = [word for word in words if not _CANVAS_SQUARE.fullmatch(word)]
    cells = [(COLUMNS.index(match[1]), int(match[2]) - 1) for match in squares] or laying.legal_cells()
    tiles = tiles or list(set(laying.tiles_of(laying.turn)))
    if len(cells) != 1 or len(tiles) != 1 or len(tiles[0]) != 2:
        raise Invalid("lay-how")
    laying.lay(tiles[0], cells[0])


def laying_dialogue(laying: Laying, voice: Voice) -> Dialogue[None]:
    complaint = ""

    def body(width: int, height: int) -> Lines:
        return laying_page(laying, voice, width) + notice(complaint, width)

    deal = [*deal_sentences(laying, voice), voice.say("lay-intro")]
    text = yield Page(lambda width, height: paragraphs(deal, width, indent=2))
    while True:
        try:
            complaint = ""
            if split_words(text):
                lay_line(laying, text)
        except Refusal as refusal:
            complaint = voice.refusal(refusal)
        if laying.finished:
            return
        text = yield Page(body, guide=lambda _: voice.say("guide-lay"))
