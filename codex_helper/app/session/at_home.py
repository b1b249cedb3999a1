"""The commands about what is saved on this computer."""

from contextlib import suppress

from ...game.errors import Invalid, StoreError, Usage
from ...game.seating import Level
from ...lines.commands import New, NewPractice, SetUp
from ...lines.vocabulary import GAMES_VERBS, SETTING_VALUES, choose, choose_setting, meanings
from ...lines.words import fold
from ..library import copies, games
from ..notepad.logs import Request
from ..notepad.notepad import Notepad
from ..notepad.own_log import OwnLog
from ..storage import GameFile
from ..views import Reply, for_typists, remark
from .roles import Role
from .session import Session


def new(session: Session, request: Request) -> Reply:
    line = request.line
    assert isinstance(line, New)
    last = session.current() if line.is_rematch else None
    level = _next_level(session, last)
    return _begun(session, games.new(session.storage, line, last.log.header if last else None), level)


def _next_level(session: Session, last: Notepad | None) -> Level | None:
    """Return the level for a new game.

    A rematch keeps the last game's. So does every new real game on a page, which has no settings.
    """
    last = session.opened if session.place & Role.OWN_PAGE else last
    return last.game.level if last and not last.log.header.tutorial else session.settings.level


def _begun(session: Session, opened: games.Opened, level: Level | None) -> Reply:
    reply, notepad = session.take_up(opened), session.notepad
    if level not in (None, "coach"):
        notepad.change(lambda: notepad.log.set_level(level))
    return reply.adding(for_typists("level-offer")) if session.offers_level else reply


def practice(session: Session, request: Request) -> Reply:
    line = request.line
    assert isinstance(line, NewPractice)
    return _begun(session, games.practice(session.storage, line), session.settings.level)


def unfinished(session: Session, request: Request) -> Reply:
    """Resume an unfinished practice game."""
    if (file := games.unfinished_practice(session.storage, session.try_current())) is None:
        raise Invalid("no-unfinished-practice")
    return session.take_up(games.Opened(file, "game-resumed"))


def tutorial(session: Session, request: Request) -> Reply:
    return session.take_up(games.tutorial(session.storage))


def resume(session: Session, request: Request) -> Reply:
    """Open a saved game or table, or restore a backup.

    The host's own seat has the same name as its table, so a name may mean both.
    """
    from ..library import tables  # a single entry must not wait for the linked table

    storage, words = session.storage, request.words
    if not words:
        raise Usage("resume-which")
    if words[-1].lower().endswith(".json") and (backup := storage.outside(" ".join(words))):
        return restore(session, backup.path, backup.read())
    table = tables.find(storage, words)
    try:
        opened = None if table and words[-1].lower().endswith(".jsonl") else games.resume(storage, words)
    except Invalid:
        opened, table = None, table or tables.find(storage, words, in_part=True)
        if table is None:
            raise
    if opened and table and opened.file.name != table.name:
        opened = None  # it only had that as a part of its name
    said = tables.resume(storage, table) if table else []
    return (session.take_up(opened) if opened else Reply()).adding(*said)


def restore(session: Session, path: str, text: str) -> Reply:
    """Restore a backup from its text, and load the settings again."""
    from ..library import backups

    said = backups.restore(session.storage, path, text)
    with suppress(StoreError):  # which the restore has named
        session.settings = session.storage.load_settings()
    session.try_current()
    return Reply(remarks=tuple(said))


def list_or_delete(session: Session, request: Request) -> Reply:
    from ..library import tables

    storage, words = session.storage, request.words
    if not words:
        return Reply(games.games(storage)._replace(tables=tables.summaries(storage)))
    if not meanings(fold(words[0]), GAMES_VERBS) or len(words) < 2:
        raise Invalid("games-how")
    return remove_game(session, games.find(storage, "-".join(words[1:])))


def remove_game(session: Session, file: GameFile) -> Reply:
    """Set a saved game aside, where it can be brought back from, and close it if it is open."""
    storage = session.storage
    current = games.current_name(storage)
    path = storage.set_aside(file)
    if file.name == current:
        storage.make_current(None)
    opened = session.opened and session.opened.log.saved.file
    if opened and opened.name == file.name:
        session.opened = None
    return Reply(remarks=(remark("game-deleted", name=file.name, path=path),))


def put_back(session: Session, file: GameFile) -> Reply:
    """Bring back a game that was removed, unless a copy of it has come in since."""
    with suppress(StoreError):  # a damaged one comes back as it is
        if merged := copies.merge(copies.portable(file), list(games.readable(session.storage))):
            return Reply(remarks=(remark(f"copy-{merged.how}"),))
    session.storage.bring_back(file)
    return Reply(remarks=(remark("game-put-back"),))


def stats(session: Session, request: Request) -> Reply:
    from ..library import scores

    session.try_current()
    return Reply(scores.stats(session.storage, session.results()))


def set_up(session: Session, request: Request) -> Reply:
    from ..library.setting_up import SettingUp

    line = request.line
    assert isinstance(line, SetUp)
    notepad = session.try_current() if request.asking else None
    mine = notepad and isinstance(notepad.log, OwnLog) and line.names == notepad.game.players
    for_game = notepad if mine and notepad and not notepad.status(request.mask).begun else None
    keep_picture = session.platform.keep_picture
    return SettingUp(line, session.storage, session.language, keep_picture, for_game, session.by_hand).begin()


def settings(session: Session, request: Request) -> Reply:
    words = request.words
    if not words:
        return Reply(session.settings, (remark("settings-how"),))
    if len(words) != 2:
        raise Invalid("settings-how")
    name = choose_setting(words[0])
    value = choose(words[1], SETTING_VALUES[name])
    session.settings, copy = session.storage.change_setting(name, value)
    if name == "language" and value != "system":
        session.language = value
    return Reply(session.settings, (remark("edited-file-kept", path=copy),) if copy else ())
