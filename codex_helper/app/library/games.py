"""The saved games: beginning, finding, listing and counting them."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ...game.box import DEMO_BOX, Box
from ...game.entries import Start
from ...game.errors import Invalid, StoreError
from ...game.seating import Game
from ...lines.commands import New, NewPractice
from ...lines.names import checked_names, find_player
from ...lines.vocabulary import BOX_CHOICES, STRENGTHS, choose
from ...lines.words import closest, fold, number_in
from ...notes.quick import QuickNotes
from ..formats.game_file import Header, SavedGame, game_text
from ..notepad.notepad import Notepad
from ..seeds import checked_seed, fresh_id
from ..storage import File, GameFile, Storage
from ..views import GameSummary, GamesView, Remark, for_typists, remark
from .copies import holder_of, portable, take_in


class Opened(NamedTuple):
    """A game to open, with what to say about it."""

    file: GameFile
    key: str  # of the remark that says so
    remarks: tuple[Remark, ...] = ()


def chosen_box(storage: Storage, choice: str | None) -> Box:
    choice = choice and choose(choice, BOX_CHOICES)
    return DEMO_BOX if choice == "demo" else Box() if choice == "none" else storage.load_box()


def new(storage: Storage, request: New, last: Header | None) -> Opened:
    """Create a game. A request without names plays `last`, the current game, again."""
    box, rematch = request.box, request.is_rematch
    if request.from_setup:
        if (waiting := storage.pending_setup()) is None:
            raise Invalid("no-setup-to-begin")
        players, seat = waiting.players, 0
    elif request.names:
        players, seat = checked_names(request.names), 0
    elif last is None:
        raise Invalid("no-game-to-repeat")
    elif last.practice or last.tutorial:
        words = (str(len(last.game.others)), last.practice.level) if last.practice else ()
        return practice(storage, NewPractice(words, box=box or ("demo" if last.game.box.demo else "mine")))
    else:
        players, seat, box = last.game.players, last.game.me, box or ("demo" if last.game.box.demo else None)
    if request.me is not None:
        seat = find_player(request.me, players)
    if request.pass_start:
        players, seat = (*players[1:], players[0]), (seat - 1) % len(players)
    header = Header(Game(players, seat, request.shared or chosen_box(storage, box)), request.grid, id=fresh_id())
    if request.shared:
        header = header._replace(borrowed_box=storage.load_box().colours not in (None, request.shared.colours))
    with suppress(StoreError):  # a damaged setup is for `begin` to report
        if not request.grid and (setup := storage.pending_setup()) and setup.is_for(players):
            header = header._replace(grid=setup.grid)
    file = storage.create(players, game_text(header))
    if (unsaved := storage.games_since_backup()) is not None:
        storage.set_games_since_backup(unsaved + 1)
    remarks = []
    if header.grid:
        if not request.grid:
            storage.keep_setup(None)
        remarks.append(for_typists("grid-kept"))
    elif rematch and not request.pass_start:
        remarks.append(for_typists("pass-start", name=players[1], order=(*players[1:], players[0])))
    if not header.game.box.colours:
        remarks.append(for_typists("box-wanted"))
    return Opened(file, "game-new", tuple(remarks))


def practice(storage: Storage, request: NewPractice) -> Opened:
    from ..notepad.dealer_log import deal_practice  # the computer players are slow to import

    counts = [word for word in request.words if number_in(word) is not None]
    levels = [choose(word, STRENGTHS) for word in request.words if word not in counts]
    if len(counts) > 1 or len(levels) > 1 or not 1 <= (opponents := int(counts[0]) if counts else 2) <= 4:
        raise Invalid("practice-how")
    box = chosen_box(storage, request.box or "demo")
    if not box.colours:
        raise Invalid("practice-needs-colours")
    text = deal_practice(opponents, levels[0] if levels else "easy", checked_seed(request.seed, 15), box)
    return Opened(storage.create(["practice"], text), "game-practice")


def tutorial(storage: Storage) -> Opened:
    """Open an unfinished tutorial, or else a new one."""
    from ..notepad.lesson_log import deal_tutorial

    for record in readable(storage, "tutorial"):
        if record.header.tutorial and winner_of(record) is None:
            return Opened(record.file, "game-tutorial")
    return Opened(storage.create(["tutorial"], deal_tutorial()), "game-tutorial")


def unfinished_practice(storage: Storage, present: Notepad | None) -> GameFile | None:
    """Return the last other practice game in which I have placed my pawn, or None if that was played out."""
    open_file = present and present.log.saved.file
    for record in readable(storage, "practice"):
        me = record.header.game.me
        started = any(isinstance(entry, Start) and entry.player == me for entry in record.log.entries)
        if record.header.practice and started and not (open_file and open_file.name == record.file.name):
            return record.file if winner_of(record) is None else None
    return None


def find(storage: Storage, typed: str) -> GameFile:
    """Return a saved game by its number in the list, its name, or a part of the name that only one has."""
    games = storage.games()
    name = fold(typed).strip(" .").removesuffix(".txt")
    if (number := number_in(name)) and number <= len(games):
        return games[number - 1]
    found = [g for g in games if fold(g.name) == name] or [g for g in games if name and name in fold(g.name)]
    if len(found) > 1:
        raise Invalid("word-ambiguous", word=typed, options=[game.name for game in found[:5]])
    if not found:
        raise Invalid("no-such-game", word=typed, guess=closest(name, [game.name for game in games]))
    return found[0]


def resume(storage: Storage, words: tuple[str, ...]) -> Opened:
    """Open the saved game that the words name, or take in the file at that path."""
    path = " ".join(words)
    looks_like_path = any(sign in path for sign in "/\\")
    try:
        if not looks_like_path or storage.outside(path) is None:
            return Opened(find(storage, "-".join(words)), "game-resumed")
    except Invalid:
        if storage.outside(path) is None:
            raise
    outside = storage.outside(path)
    assert outside is not None
    return copy_in(storage, outside)


def copy_in(storage: Storage, file: File) -> Opened:
    """Take in a game from elsewhere. It is read in full first, so a damaged file never comes in."""
    here, how = take_in(storage, portable(file), list(readable(storage)))
    said = () if how == "added" else (remark(f"copy-{how}"),)
    return Opened(here, "game-copied" if how in ("added", "beside") else "game-resumed", said)


def current_name(storage: Storage) -> str | None:
    try:
        current = storage.current()
    except StoreError:
        return None
    return current.name if current else None


def readable(storage: Storage, named: str = "") -> Iterator[SavedGame]:
    """Yield the saved games whose name contains `named`, skipping those that cannot be read."""
    for file in storage.games():
        with suppress(StoreError):
            if named in file.name:
                yield SavedGame(file)


def removed(storage: Storage) -> list[GameFile]:
    """Return the games that were set aside, but for those that have come back as a copy."""
    mine = list(readable(storage))

    def is_back(file: GameFile) -> bool:
        with suppress(StoreError):
            return holder_of(SavedGame(file), mine) is not None
        return False

    return [file for file in storage.removed() if not is_back(file)]


def winner_of(record: SavedGame) -> str | None:
    seat = QuickNotes(record.header.game, record.log.entries).winner
    return None if seat is None else record.header.game.players[seat]


def summary(file: GameFile, current: bool = False) -> GameSummary:
    try:
        record = SavedGame(file)
    except StoreError:
        return GameSummary(file.name, current)
    header, count = record.header, len(record.log.entries)
    joined = header.seat_key is not None
    return GameSummary(file.name, current, header.game.players, count, winner_of(record), header.mode.name, joined)


def games(storage: Storage) -> GamesView:
    current = current_name(storage)
    return GamesView(tuple(summary(file, file.name == current) for file in storage.games()))
