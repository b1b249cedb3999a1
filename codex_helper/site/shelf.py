"""The application's Storage in a browser: texts by key. The worker loads them, and stores what has changed."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import NamedTuple, NoReturn

from ..app.storage import GameFile, PendingSetup, TableFile, stems
from ..app.views import Settings
from ..game.box import Box
from ..game.errors import Invalid, StoreError
from ..lines.boxes import box_from_code, share_code

FORMAT = 1
_TAPS_KEPT = 20


def needs_a_computer(*_: object) -> NoReturn:
    raise Invalid("not-on-a-phone")


class GameOnShelf(NamedTuple):
    shelf: "Shelf"
    name: str

    @property
    def path(self) -> str:
        return self.name

    def read(self) -> str:
        return self.shelf.texts[f"games/{self.name}"]

    def locked(self) -> AbstractContextManager[None]:
        return nullcontext()  # the worker does a request again if another tab came between

    def write(self, text: str) -> None:
        self.shelf.put(f"games/{self.name}", text)
        self.shelf.make_current(self)


class Shelf:
    is_computer = False

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = dict(texts)
        self.failure = ""  # why nothing can be stored: "full" or "off"
        self._changes: dict[str, str] = {}

    def put(self, key: str, text: str) -> None:
        if self.failure:
            raise StoreError("storage-full" if self.failure == "full" else "storage-off")
        if int(self.texts.get("format", FORMAT)) > FORMAT:
            raise StoreError("storage-newer")
        self._changes |= {"format": str(FORMAT), key: text}
        self.texts |= self._changes

    def take_changes(self) -> dict[str, str]:
        changes, self._changes = self._changes, {}
        return changes

    def _order(self) -> list[str]:
        return list(json.loads(self.texts.get("order", "[]")))

    # Taps, so that one that was stored is not carried out again after its tab was closed

    def _taps(self) -> dict[str, dict[str, str]]:
        return dict(json.loads(self.texts.get("taps", "{}")))

    def came_of(self, tap: str) -> dict[str, str] | None:
        """Return the stored outcome of the tap with this id, or None if none is kept."""
        return self._taps().get(tap)

    def keep_tap(self, tap: str, came_of: dict[str, str]) -> None:
        """Store a tap's outcome, if the tap changed anything. Only the latest few are kept."""
        if self._changes:
            self.put("taps", json.dumps(dict([*self._taps().items(), (tap, came_of)][-_TAPS_KEPT:])))

    # Games

    def games(self) -> list[GameOnShelf]:
        return [GameOnShelf(self, name) for name in self._order()]

    def current(self) -> GameFile | None:
        return next(iter(self.games()), None)

    def make_current(self, game: GameFile | None) -> None:
        order = self._order()
        if game and order[:1] != [game.name] and not self.failure:  # a full phone still opens its games
            self.put("order", json.dumps([game.name, *(name for name in order if name != game.name)]))

    def create(self, about: Sequence[str], text: str, name: str = "", last: bool = False) -> GameFile:
        game = GameOnShelf(self, next(stem for stem in stems(about, name) if f"games/{stem}" not in self.texts))
        self.put(f"games/{game.name}", text)
        self.put("order", json.dumps([*self._order(), game.name] if last else [game.name, *self._order()]))
        return game

    def set_aside(self, game: GameFile) -> str:
        """Remove a game by taking it out of the stored order. Its text stays, so that it can be brought back."""
        self.put("order", json.dumps([name for name in self._order() if name != game.name]))
        return game.path

    def removed(self) -> list[GameOnShelf]:
        names = {key.removeprefix("games/") for key in self.texts if key.startswith("games/")}
        return [GameOnShelf(self, name) for name in sorted(names.difference(self._order()), reverse=True)]

    def bring_back(self, game: GameFile) -> None:
        self.put("order", json.dumps([*self._order(), game.name]))

    def games_since_backup(self) -> int | None:
        count: int | None = json.loads(self.texts.get("backup", "0"))
        return count

    def set_games_since_backup(self, count: int | None) -> None:
        with suppress(StoreError):  # a full phone still gives its backup
            self.put("backup", json.dumps(count))

    # The box

    def load_box(self) -> Box:
        return box_from_code(self.texts["box"]) if "box" in self.texts else Box()

    def change_box(self, change: Callable[[Box], Box]) -> tuple[Box, None]:
        if (box := change(self.load_box())) != self.load_box():
            self.put("box", share_code(box))
        return box, None

    def box_is_newer(self, game: GameFile) -> bool:
        return False

    # What only a computer has

    def pending_setup(self) -> PendingSetup | None:
        return None

    def tables(self) -> list[TableFile]:
        return []

    def load_settings(self) -> Settings:
        return Settings()

    def chosen_settings(self) -> dict[str, str]:
        return {}

    export = outside = change_setting = keep_setup = staticmethod(needs_a_computer)
    unfinished = keep_unfinished = staticmethod(needs_a_computer)
    create_table = outside_table = make_latest = setup_is_newer = staticmethod(needs_a_computer)
