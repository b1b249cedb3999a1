"""The referee's setup, and the lines of the advanced variant's laying."""

import re

from ...game.dice import Dice
from ...game.errors import Invalid, Refusal, StoreError, Usage
from ...game.grid import COLUMNS, kinds_on, owner, square_at
from ...game.laying import Laying
from ...game.seating import COUNTS_FOR
from ...game.setup import Setup, fair_grid, random_grid
from ...lines.commands import SetUp
from ...lines.names import checked_names, stand_ins
from ...lines.vocabulary import DUO_FACES, LAYING_VERBS, TILE_NAMES, meanings
from ...lines.words import check_length, number_in, split_words
from ..seeds import checked_seed
from ..storage import KeepPicture, PendingSetup, Storage
from ..views import LayingView, Reply, SetupView, remark
from ..views.setups import setup_view

_CANVAS_SQUARE = re.compile(f"([{COLUMNS}])([1-9])")


def _players(request: SetUp, language: str) -> tuple[str, ...]:
    if request.auto and not request.advanced:
        raise Invalid("auto-needs-advanced")
    if request.fair and request.advanced:
        raise Invalid("fair-or-advanced")
    if request.players is None:
        if not request.names:
            raise Invalid("setup-who")
        return checked_names(request.names)
    count = number_in(request.players)
    if count is None or count not in COUNTS_FOR:
        raise Invalid("player-count", count=request.players)
    if request.names and len(request.names) != count:
        raise Invalid("names-or-count", names=len(request.names), count=count)
    return checked_names(request.names or stand_ins(count, language))


class SettingUp:
    """One setup, from the request until its grid is whole."""

    def __init__(self, request: SetUp, storage: Storage, language: str, keep_picture: KeepPicture) -> None:
        try:
            self.players, self.seed = _players(request, language), checked_seed(request.seed, 6)
        except Refusal as refusal:
            raise Usage(refusal.key, **refusal.details) from None
        self._request, self._storage, self._keep_picture = request, storage, keep_picture
        self._box, self._dice = storage.load_box(), Dice(self.seed)
        self._laying = Laying(len(self.players), self._box, self._dice) if request.advanced else None
        self._first = True
        if request.auto:
            self._lay_rest()
        if request.svg:  # checked now, rather than after the table has laid a whole grid
            keep_picture(request.svg, None)

    def _lay_rest(self) -> None:
        while self._laying and not self._laying.finished:
            self._laying.lay_best()

    def lay(self, text: str) -> None:
        """`TILE SQUARE`, `auto`, `rest` or `undo`."""
        laying, self._first = self._laying, False
        assert laying is not None
        check_length(text)
        words = split_words(text)
        verbs = meanings(words[0], LAYING_VERBS) if len(words) == 1 and words[0] != "re" else []  # `re` is a tile
        if len(verbs) == 1:
            {"auto": laying.lay_best, "rest": self._lay_rest, "undo": laying.undo}[verbs[0]]()
            return
        squares = [match for match in map(_CANVAS_SQUARE.fullmatch, words) if match]
        named = [word for word in words if not _CANVAS_SQUARE.fullmatch(word)]
        cells = [(COLUMNS.index(match[1]), int(match[2]) - 1) for match in squares] or laying.legal_cells()
        tiles = _tiles_called(named, laying.tiles_of(laying.turn))
        if len(cells) != 1 or len(tiles) != 1:
            example = f"{laying.tiles_of(laying.turn)[0]} {square_at(*laying.legal_cells()[0])}"
            raise Invalid("lay-how", example=example)
        laying.lay(tiles[0], cells[0])

    def so_far(self) -> Reply:
        """A finished setup is kept, for a game to begin from."""
        view = self._view()
        if isinstance(view, LayingView):
            return Reply(view)
        if view.svg:
            self._keep_picture(view.svg, view)
        try:
            self._storage.keep_setup(PendingSetup(self.players, view.grid, named=bool(self._request.names)))
        except StoreError as why:  # the setup itself stands
            return Reply(view, (remark("setup-not-kept", why=why),), fell_short=True)
        return Reply(view)

    def _view(self) -> SetupView | LayingView:
        request, laying = self._request, self._laying
        if laying and not laying.finished:
            return self._unfinished(laying)
        count = len(self.players)
        grid = laying.grid() if laying else (fair_grid if request.fair else random_grid)(count, self._box, self._dice)
        view = setup_view(Setup(self.players, grid, self.seed, self._box))._replace(fair=request.fair, svg=request.svg)
        if laying:
            view = view._replace(
                order=tuple(laying.order()), dealt=tuple(map(tuple, laying.dealt)), turned=laying.turned
            )
        return view

    def _unfinished(self, laying: Laying) -> LayingView:
        frames = laying.frames()
        return LayingView(
            players=self.players,
            seed=self.seed,
            turn=laying.turn,
            tiles=tuple(laying.tiles_of(laying.turn)),
            legal=tuple(square_at(*cell) for cell in laying.legal_cells()),
            laid={square_at(*cell): tile for _, tile, cell in laying.laid},
            columns=range(min(f.left for f in frames), max(f.left + f.columns for f in frames)),
            rows=range(min(f.top for f in frames), max(f.top + f.rows for f in frames)),
            dealt=tuple(map(tuple, laying.dealt)),
            middle=next((tile for player, tile, _ in laying.laid if player is None), None),
            first=self._first,
        )


def _tiles_called(words: list[str], held: list[str]) -> list[str]:
    """By its spelling, or by the words that the screen shows for it."""
    if len(words) == 1 and len(words[0]) == 2:
        return words
    words = [word for word in words if word not in ("set", "turn", "beurt", "tile", "tegel", "on", "op")]
    duo = "duo" in words
    names = [found for word in words if word != "duo" for found in meanings(word, DUO_FACES | TILE_NAMES) or ["?"]]

    def fits(tile: str) -> bool:
        kinds = kinds_on(tile)
        called = "any" if len(kinds) > 1 else kinds[0] if kinds else tile
        return all(name == called for name in names) and (not duo or tile[0] == "d")

    fitting = [tile for tile in dict.fromkeys(held) if fits(tile)]
    own = [tile for tile in fitting if owner(tile) is not None]
    return own if names and own else fitting
