"""The `box` lines on my own computer or phone: a change goes to my box, to the open game's copy, or to both."""

from dataclasses import replace

from ...game.box import Box
from ...lines.box_changes import BoxChange
from ...lines.boxes import CutShort
from ...lines.colours import colour_key
from ...lines.commands import EditBox
from ..library import boxes
from ..notepad.logs import Request
from ..notepad.notepad import Notepad
from ..notepad.own_log import OwnLog
from ..notepad.remarks import retracting
from ..views import Remark, Reply, remark
from .session import Session


def box_to_edit(session: Session) -> Box:
    """Return the box that a typed change is about: a linked table's, a link's, or else my own."""
    notepad = session.try_current()
    if notepad and ((notepad.seat and not notepad.seat.away) or notepad.log.header.borrowed_box):
        return notepad.game.box
    return session.storage.load_box()


def box(session: Session, request: Request) -> Reply:
    """Show or change my box. A change also goes to the open game, if that is my own and has real colours."""
    mine = session.storage.load_box()
    try:
        change = boxes.look_or_change(request.line, mine)
    except CutShort:
        session.half_box = request.words
        raise
    if isinstance(change, Reply):
        return change.adding(*_differences(session))
    notepad = session.current()
    if notepad is None or notepad.linked:
        return _in_my_box(session, change)
    if notepad.game.box.demo:
        return _in_my_box(session, change).adding(remark("box-demo-stays"))
    if notepad.log.header.borrowed_box:
        return _with_borrowed_box(session, request, change)
    boxes.check_has_colours(change, mine, notepad.game.box)
    in_game = _in_game(notepad, change, mine)
    return _saved(session, change).adding(*in_game.remarks, *_differences(session))._replace(retract=in_game.retract)


def _differences(session: Session) -> list[Remark]:
    """Say so if the open game has other colours than my box, which is the one that a reply shows."""
    notepad, mine = session.try_current(), session.storage.load_box()
    own = notepad.game.box if notepad and not notepad.linked else Box()
    if own.demo or not own.colours or not mine.colours:
        return []
    pairs = enumerate(zip(own.colours, mine.colours, strict=True), 1)
    tokens = [token for token, (one, other) in pairs if colour_key(one) != colour_key(other)]
    return [remark("box-game-differs", tokens=tokens)] if tokens else []


def _with_borrowed_box(session: Session, request: Request, change: BoxChange) -> Reply:
    """Change the game alone, or my box alone from the home screen. A game has no mix of tiles, so that is mine."""
    line, notepad = request.line, session.notepad
    if (isinstance(line, EditBox) and line.own) or (change.colours is None and _is_about_tiles(change)):
        return _in_my_box(session, change)
    in_game = boxes.look_or_change(line, notepad.game.box)
    assert isinstance(in_game, BoxChange)
    reply = _in_game(notepad, in_game, notepad.game.box)
    if _is_about_tiles(change):
        _saved(session, BoxChange(action_tiles=change.action_tiles, duo_tiles=change.duo_tiles))
    shown = boxes.shown(notepad.game.box).adding(remark("box-borrowed"), *reply.remarks)
    return shown._replace(retract=reply.retract)


def _is_about_tiles(change: BoxChange) -> bool:
    return bool(change.action_tiles or change.duo_tiles)


def _in_my_box(session: Session, change: BoxChange) -> Reply:
    boxes.check_has_colours(change, session.storage.load_box())
    return _saved(session, change)


def _saved(session: Session, change: BoxChange) -> Reply:
    changed, copy = session.storage.change_box(change.applied_to)
    kept = [remark("edited-file-kept", path=copy)] if copy else []
    return boxes.shown(changed).adding(remark("box-saved"), *kept)


def _in_game(notepad: Notepad, change: BoxChange, mine: Box) -> Reply:
    """Change the game's copy of the box. It starts from `mine` for the colours or names that it has yet to get."""
    if not isinstance(log := notepad.log, OwnLog):
        return Reply()

    def changed() -> Box:
        own = notepad.game.box
        filled = own.filled_from(mine)
        return change.applied_to(
            replace(own, objects=filled.objects) if change.colours is None else replace(own, colours=filled.colours)
        )

    retractions = notepad.change(lambda: log.recolour(changed(), log.header.borrowed_box))
    return retracting(Reply(), retractions, notepad.knowledge)


def box_while_away(session: Session, request: Request) -> Reply:
    """Run `box` on my own box while the host does not answer, and say so."""
    reply = box(session, request)
    return reply._replace(remarks=(remark("box-own-while-away"), *reply.remarks))
