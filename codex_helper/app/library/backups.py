"""Games on their way out as a file, and back in. Nothing that is here is ever replaced."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass

from ...game.errors import StoreError
from ...lines.encodings import decoded
from ..formats import backup_file, game_file
from ..formats.backup_file import Backup, backup_text, read_backup
from ..formats.game_file import SavedGame, game_text
from ..notepad.logs import GameLog
from ..storage import Storage
from ..views import FileView, Remark, remark


@dataclass
class HandedIn:
    """A file that was chosen in a browser, or a game from a backup."""

    name: str
    text: str

    @classmethod
    def of(cls, name: str, data: bytes) -> "HandedIn":
        if len(data) > backup_file.MAX_BYTES:
            raise StoreError("backup-too-big", limit=backup_file.MAX_BYTES // 1_000_000)
        return cls(name, decoded(data))

    @property
    def path(self) -> str:
        return self.name

    def read(self) -> str:
        if len(self.text) > game_file.MAX_BYTES:
            raise StoreError("file-too-big", path=self.path, limit=game_file.MAX_BYTES // 1000)
        return self.text

    def locked(self) -> AbstractContextManager[None]:
        return nullcontext()

    def write(self, text: str) -> None:
        self.text = text


def without_seat(name: str, text: str) -> SavedGame:
    """A seat's secret stays on its own computer, and its notes travel as an ordinary game."""
    game = SavedGame(HandedIn(name, text))
    if game.header.seat_key:
        game.change_header(game.header._replace(seat_key=None))
    return game


def game_as_file(log: GameLog) -> FileView:
    file, game = log.saved.file, log.header.game
    if file and not log.linked:
        return FileView(f"{file.name}.txt", file.read())
    return FileView(f"codex-helper-p{game.me + 1}.txt", game_text(log.header._replace(seat_key=None), log.entries))


def _texts(storage: Storage) -> Iterator[tuple[str, str]]:
    """A damaged game goes along as it is, since it may be mended."""
    for file in storage.games():
        text = file.read()
        with suppress(StoreError):
            text = without_seat(file.name, text).text if "link" in text else text
        yield file.name, text


def everything_as_file(storage: Storage) -> FileView:
    return FileView("codex-helper-backup.json", backup_text(Backup(dict(_texts(storage)), storage.load_box())))


def restore(storage: Storage, path: str, text: str) -> list[Remark]:
    """Adds the games that are not here, as they are or played further. My own colours stay."""
    backup, here = read_backup(path, text), [own for _, own in _texts(storage)]
    added, damaged = 0, []
    for name, saved in reversed(backup.games.items()):
        try:
            game = without_seat(name, saved)
        except StoreError:
            damaged.append(name[:60])
            continue
        if not any(own.startswith(game.text) for own in here):
            storage.create([], game.text, name)
            here.append(game.text)
            added += 1
    said = [remark("backup-restored", count=added, known=len(backup.games) - added - len(damaged))]
    if backup.box.colours and not storage.load_box().colours:
        storage.change_box(lambda _: backup.box)
        said.append(remark("backup-box-taken"))
    elif backup.box.colours and backup.box.colours != storage.load_box().colours:
        said.append(remark("backup-box-left"))
    return said + ([remark("backup-games-damaged", names=damaged[:5])] if damaged else [])
