"""The commands of one game at a linked table: a seat's, a joined terminal's and the host's."""

from typing import TYPE_CHECKING, cast

from ...game.errors import Invalid
from ..notepad.logs import Request
from ..views import Reply, remark
from . import looks
from .session import Session

if TYPE_CHECKING:
    from ..linked.remote_log import RemoteLog
    from ..linked.seat_log import SeatLog


def _seat(session: Session) -> "SeatLog":
    return cast("SeatLog", session.notepad.log)


def read(session: Session, request: Request) -> Reply:
    """Mark my notices as read, up to the request's stamp."""
    session.notepad.log.mark_read(request.stamp)
    return Reply(only_reads=True)


def quick(session: Session, request: Request) -> Reply:
    """Choose quick notes for the table."""
    session.notepad.change(lambda: _seat(session).choose_quick(request))
    return Reply()


def counted_hint(session: Session, request: Request) -> Reply:
    """Give a hint, and add it to my seat's public count of hints."""
    reply = looks.hint(session, request)
    session.notepad.change(_seat(session).count_hint)
    return reply


def link(session: Session, request: Request) -> Reply:
    if (key := session.notepad.log.header.seat_key) is None:  # another shell has left the table
        raise Invalid("seat-left")
    return Reply(remarks=(remark("link-is", url=key.url),))


def leave(session: Session, request: Request) -> Reply:
    log = cast("RemoteLog", session.notepad.log)
    log.leave()
    session.open(log.saved.file)
    return Reply(remarks=(remark("left"),), about_game=True)
