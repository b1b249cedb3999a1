"""Drawing or laying a grid on this computer, away from a linked table."""

from functools import partial

from ...game.choosing import GridChoice, choose_grid
from ...game.errors import Invalid, Refusal, StoreError, Usage
from ...game.seating import COUNTS_FOR
from ...lines.commands import SetUp
from ...lines.laying import after_laying
from ...lines.names import checked_names, stand_ins
from ...lines.words import number_in, split_words
from ..notepad.notepad import Notepad
from ..notepad.own_log import OwnLog
from ..seeds import checked_seed
from ..storage import KeepPicture, PendingSetup, Storage
from ..views import LayingView, Reply, SetupView, remark
from ..views.setup_views import setup_view
from . import unfinished


def _players(request: SetUp, language: str) -> tuple[str, ...]:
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

    def __init__(
        self,
        request: SetUp,
        storage: Storage,
        language: str,
        keep_picture: KeepPicture,
        for_game: Notepad | None,
        by_hand: bool,
    ) -> None:
        """Begin the setup.

        The grid goes to the game that it is for, or else waits for one. Laying `by_hand` is saved at each tile.
        """
        self._for_game, self._by_hand = for_game, by_hand
        try:
            way, self._players, seed = request.way, _players(request, language), checked_seed(request.seed, 6)
        except Refusal as refusal:
            raise Usage(refusal.key, **refusal.details) from None
        self._request, self._storage, self._keep_picture = request, storage, keep_picture
        choice = choose_grid(way, len(self._players), storage.load_box(), seed)
        if by_hand and way == "advanced" and request.seed is None and not (request.anew or request.auto):
            choice = unfinished.laying(storage, self._players) or choice
        self._first = choice.with_the_rest() if request.auto else choice
        if request.svg:  # checked now, rather than after the table has laid a whole grid
            keep_picture(request.svg, None)

    def begin(self) -> Reply:
        return self._so_far(self._first)

    def _lay(self, choice: GridChoice, text: str) -> Reply | None:
        """Carry out a line of laying, and return the setup after it. None for a blank line."""
        if not split_words(text):
            return None
        choice = after_laying(choice, text)
        if self._by_hand:
            unfinished.keep_laying(self._storage, self._players, choice)
        return self._so_far(choice)

    def _so_far(self, choice: GridChoice) -> Reply:
        """Return the setup as it stands. Once the grid is whole, also save it and any picture of it."""
        view = setup_view(choice, self._players)
        if isinstance(view, LayingView):
            return Reply(view._replace(first=choice is self._first), lay=partial(self._lay, choice))
        if self._for_game and isinstance(log := self._for_game.log, OwnLog):
            self._for_game.change(lambda: log.keep_grid(choice.grid))
        if not isinstance(view, SetupView):
            return Reply(view)
        view = view._replace(svg=self._request.svg)
        if view.svg:
            self._keep_picture(view.svg, view)
        if self._for_game:
            return Reply(view._replace(at_table=True), (remark("grid-kept"),))
        try:
            self._storage.keep_setup(PendingSetup(self._players, view.grid, named=bool(self._request.names)))
        except StoreError as why:  # the setup itself stands
            return Reply(view, (remark("setup-not-kept", why=why),), fell_short=True)
        return Reply(view)
