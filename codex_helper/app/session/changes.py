"""The commands that change the open game, whichever log it has."""

from ...game.errors import Invalid
from ...game.questions import TOKENS
from ...lines.commands import Erase, FreeForm
from ...lines.vocabulary import choose_level
from ...notes.pencil import erasing
from ..notepad.logs import Request
from ..notepad.remarks import narrate
from ..notepad.reseating import reseating
from ..views import LevelView, Reply, for_typists, remark
from .roles import AT_HOME
from .session import Session


def record(session: Session, request: Request) -> Reply:
    return session.notepad.record(request)


def undo(session: Session, request: Request) -> Reply:
    """Take back the last change to the log. If the box was changed since, say that it stays: I may have meant that."""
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
    assert isinstance(line, FreeForm)

    def work() -> tuple[str, ...]:
        seen, now_at = notepad.at(request.stamp).game.players, notepad.seats_since(request.stamp)
        players, seats = reseating(line, notepad.knowledge, seen, now_at)
        notepad.log.reseat(players, seats, request)
        return players

    return Reply(remarks=(remark("players-now", players=notepad.change(work)),), about_game=True)


def erase(session: Session, request: Request) -> Reply:
    """Rub out my marks. Only I change them, so it goes by the present ones, whatever view the line was begun on."""
    notepad, line = session.notepad, request.line
    assert isinstance(line, Erase)

    def work() -> bool:
        if change := erasing(notepad.knowledge.entries, line.tokens, line.position, line.as_struck):
            notepad.log.record(change, notepad.findings, Request(line, request.mask, id=request.id))
        return change is not None

    changed = notepad.change(work)
    if len(line.tokens) == len(TOKENS):
        said = for_typists("erased-all" if changed else "nothing-to-erase-all")
    else:
        said = for_typists("erased" if changed else "nothing-to-erase", tokens=line.tokens)
    return Reply(remarks=(said,), changed_log=changed)


def show_level(session: Session, request: Request) -> Reply:
    return Reply(LevelView(session.notepad.level), (for_typists("levels-explained"),))


def set_level(session: Session, request: Request) -> Reply:
    notepad = session.notepad
    if not request.words:
        return show_level(session, request)
    if len(request.words) > 1:
        raise Invalid("level-how")
    level = choose_level(request.words[0])
    notepad.change(lambda: notepad.log.set_level(None if level == "coach" else level))
    return Reply(LevelView(level), about_game=True)
