"""The commands that change the open game, whichever log it has."""

from ...lines.commands import Worded
from ..notepad.logs import Request
from ..notepad.remarks import narrate
from ..notepad.reseating import reseating
from ..views import Reply, remark
from .roles import AT_HOME
from .session import Session


def record(session: Session, request: Request) -> Reply:
    return session.notepad.record(request)


def undo(session: Session, request: Request) -> Reply:
    """Someone who has just changed the box may mean that."""
    file = session.notepad.log.saved.file
    after_box = session.place & AT_HOME and file and session.storage.box_is_newer(file)
    reply = record(session, request)
    return reply.adding(remark("undo-keeps-box")) if after_box else reply


def pass_turn(session: Session, request: Request) -> Reply:
    notepad = session.notepad
    recorded = notepad.change(lambda: notepad.log.pass_turn(notepad.knowledge))
    return narrate(recorded, notepad.knowledge)


def reseat(session: Session, request: Request) -> Reply:
    notepad, line = session.notepad, request.line
    assert isinstance(line, Worded)

    def work() -> tuple[str, ...]:
        seen, now_at = notepad.at(request.stamp).game.players, notepad.log.seats_since(request.stamp)
        players, seats = reseating(line, notepad.knowledge, seen, now_at)
        notepad.log.reseat(players, seats, request)
        return players

    return Reply(remarks=(remark("players-now", players=notepad.change(work)),), about_game=True)
