"""The commands for a whole evening, which a seat and the host's keyboard share."""

from collections.abc import Callable
from typing import TypeVar, cast

from ...game.entries import Layout, Lost
from ...game.errors import Invalid
from ...lines.commands import New, SetUp, whose_phone
from ..formats import table_file as f
from ..library import boxes
from ..linked.between_games import Evening, proposal_at
from ..linked.door import Door
from ..linked.public import public_view
from ..linked.remote_log import RemoteLog
from ..linked.seat_log import SeatLog
from ..linked.table import Author
from ..linked.table_box import change_box
from ..linked.table_grid import TableGrid
from ..notepad.logs import Request
from ..views import LevelView, Remark, Reply, for_typists, remark
from ..views.scores import table_score
from . import changes, looks
from .session import Session

T = TypeVar("T")


def _for_table(session: Session, request: Request, work: Callable[[Author], T]) -> T:
    """Run `work` on the linked table, with my seat or the host's keyboard as its author."""
    if session.hosted is None:
        notepad = session.notepad
        return notepad.change(lambda: cast(SeatLog, notepad.log).for_table(request, work))
    with session.hosted.lock:
        done = work(Author(session.hosted))
    if session.opened and isinstance(session.opened.log, RemoteLog):
        session.opened.log.refresh(afresh=True)
        session.opened.catch_up()
    return done


def _unless_told(session: Session, *said: Remark) -> Reply:
    """Reply with those remarks, unless I have a seat: then I get them as news, with the others."""
    return Reply(remarks=() if session.opened else said)


def _takes_no_words(request: Request) -> None:
    if request.words:
        raise Invalid("word-extra", word=request.words[0])


# From game to game


def _who_plays(author: Author, key: str) -> list[Remark]:
    state = author.table.state
    said = [for_typists(key, players=state.players, number=len(state.games()))]
    if open_seats := [seat.name for seat in state.seats if seat.secret is None]:
        said.append(for_typists("seats-open", names=open_seats))
    return said + ([for_typists("sit-out", names=state.benched)] if state.benched else [])


def next_game(session: Session, request: Request) -> Reply:
    line = request.line
    assert isinstance(line, New)

    def work(author: Author) -> list[Remark]:
        won = author.seat is not None and session.notepad.knowledge.quick.winner is not None
        begun = Evening(author).next_game(line.names, line.pass_start, won, has_seen=request.stamp is not None)
        said, players = _who_plays(author, "table-new"), author.table.state.players
        if author.seat and line.is_rematch and not (line.pass_start and begun):
            said.append(for_typists("pass-start", name=players[1], order=(*players[1:], players[0])))
        return said

    return Reply(remarks=tuple(_for_table(session, request, work)), about_game=True)


def reopen(session: Session, request: Request) -> Reply:
    def work(author: Author) -> list[Remark]:
        Evening(author).reopen()
        said = _who_plays(author, "table-reopened")
        return [*said, for_typists("reopen-again")] if author.table.state.set_aside else said

    _takes_no_words(request)
    return Reply(remarks=tuple(_for_table(session, request, work)), about_game=True)


def abandon(session: Session, request: Request) -> Reply:
    def work(author: Author) -> list[Remark]:
        begun = Evening(author).abandon(request.words)
        return _who_plays(author, "table-new") if begun else [for_typists("proposal-waits")]

    return Reply(remarks=tuple(_for_table(session, request, work)))


def agree(session: Session, request: Request) -> Reply:
    def work(author: Author) -> list[Remark]:
        Evening(author).agree(next(iter(request.words), None))
        return _who_plays(author, "table-new")

    return Reply(remarks=tuple(_for_table(session, request, work)))


def set_level(session: Session, request: Request) -> Reply:
    if not request.words:
        raise Invalid("level-whose")
    name, level = _for_table(session, request, lambda author: Evening(author).set_level(request.words))
    mine = session.opened and name == session.opened.game.players[session.opened.game.me]
    return Reply(LevelView(level)) if mine else Reply(remarks=(remark("coached", name=name),))


def stats(session: Session, request: Request) -> Reply:
    return Reply(public_view(session.hosted).score if session.hosted else table_score(session.results()))


def quick(session: Session, request: Request) -> Reply:
    """Choose quick notes for the table."""

    def work(author: Author) -> None:
        entries = session.notepad.log.entries
        if any(isinstance(entry, Layout) for entry in entries) and Lost() not in entries:
            raise Invalid("followed-already")
        author.record(f.ChooseQuick())

    _for_table(session, request, work)
    return Reply()


def counted_hint(session: Session, request: Request) -> Reply:
    """Give a hint, and add it to my seat's public count. That gets no receipt, since a retry needs the advice again."""
    reply = looks.hint(session, request)
    _for_table(session, request._replace(id=None), lambda author: author.record(f.UseHint()))
    return reply


def box(session: Session, request: Request) -> Reply:
    table_box = session.hosted.state.box if session.hosted else session.notepad.at(request.stamp).game.box
    change = boxes.look_or_change(request.line, table_box)
    if isinstance(change, Reply):
        return change
    boxes.check_has_colours(change, table_box)
    changed = _for_table(session, request, lambda author: change_box(author, change))
    return boxes.shown(changed).adding(for_typists("box-at-table"))


# Seats


def free(session: Session, request: Request) -> Reply:
    if not request.words:
        raise Invalid("free-whom")
    name = " ".join(request.words)
    return _unless_told(session, *_for_table(session, request, lambda author: Door(author.table).free(name)))


def close(session: Session, request: Request) -> Reply:
    _for_table(session, request, lambda author: Door(author.table).close())
    return Reply(remarks=(remark("closed"),))


def admit(session: Session, request: Request) -> Reply:
    word, whose = "".join(request.words[:1]), whose_phone(request.line)
    if request.words[1:] and whose is None:
        raise Invalid("word-extra", word=request.words[-1])

    def work(author: Author) -> Remark:
        key = session.opened and session.opened.log.header.seat_key  # of a host who plays
        own_seat = author.seat or (author.table.seat_with(key.secret) if key else None)
        return Door(author.table).admit(word, author.seat, own_seat, whose)

    return _unless_told(session, _for_table(session, request, work))


def decline(session: Session, request: Request) -> Reply:
    """Turn down a knock at the named seat. Without a name, turn down the proposal, or else every knock."""

    def work(author: Author) -> list[Remark]:
        if not request.words and proposal_at(author.table):
            return [Evening(author).decline()]
        return Door(author.table).decline(" ".join(request.words), author.seat)

    return _unless_told(session, *_for_table(session, request, work))


def vacate(session: Session, request: Request) -> Reply:
    _takes_no_words(request)
    return Reply(remarks=(_for_table(session, request, lambda author: Evening(author).vacate()),), only_reads=True)


def read(session: Session, request: Request) -> Reply:
    """Mark my notices as read, up to the request's stamp."""
    assert session.linked is not None
    session.linked.mark_read(request.stamp)
    return Reply(only_reads=True)


# The grid


def _with_setup(session: Session, request: Request, work: Callable[[TableGrid], object]) -> Reply:
    def and_look(author: Author) -> Reply:
        work(TableGrid(author))
        return Reply(public_view(author.table).setup)

    return _for_table(session, request, and_look)


def set_up(session: Session, request: Request) -> Reply:
    """Choose the table's grid. A bare `setup` that is typed only shows what the table has chosen, if it has."""
    line = request.line
    assert isinstance(line, SetUp)

    def work(grid: TableGrid) -> None:
        only_looks = grid.is_settled and (request.asking or not grid.is_fixed)
        if not (request.text and line == SetUp() and only_looks):
            grid.set_up(line)

    return _with_setup(session, request, work)


def lay(session: Session, request: Request) -> Reply:
    return _with_setup(session, request, lambda grid: grid.lay(" ".join(request.words)))


def take_back_tile(session: Session, request: Request) -> Reply:
    return _with_setup(session, request, TableGrid.take_back)


def undo(session: Session, request: Request) -> Reply:
    """Take back the last tile if that is what `undo` means now, or else my last change."""
    choice = session.notepad.choice
    if choice and choice.laid and _for_table(session, request, lambda author: TableGrid(author).undo_means_a_tile):
        return take_back_tile(session, request)
    return changes.undo(session, request)
