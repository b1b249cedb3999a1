"""The commands that a joined terminal carries out itself, where it relays the others to its host."""

from typing import cast

from ...game.errors import Invalid
from ..linked.remote_log import RemoteLog
from ..notepad.logs import Request
from ..views import Reply, remark
from .session import Session


def link(session: Session, request: Request) -> Reply:
    if (key := session.notepad.log.header.seat_key) is None:  # another shell has left the table
        raise Invalid("seat-left")
    return Reply(remarks=(remark("link-is", url=key.url),))


def leave(session: Session, request: Request) -> Reply:
    log = cast(RemoteLog, session.notepad.log)
    log.leave()
    session.open(log.saved.file)
    return Reply(remarks=(remark("left"),), about_game=True)


def vacate(session: Session, request: Request) -> Reply:
    """Give up a joined terminal's seat, and set its copy of the notes aside.

    That copy may hold this player's own code.
    """
    log = cast(RemoteLog, session.notepad.log)
    reply = log.relay(request)
    session.storage.set_aside(log.saved.file)
    session.storage.make_current(None)
    session.opened = None
    return reply
