"""The commands that take a game or a setup to another device."""

from dataclasses import replace

from ...game.box import Box
from ...game.entries import Layout
from ...game.errors import Invalid, StoreError
from ...lines.commands import New
from ...lines.invitations import Invitation, read_invitation, spell_invitation
from ..formats.backup_file import MAX_BYTES, is_backup
from ..library import backups, games
from ..library.copies import HandedIn
from ..notepad.logs import Request
from ..notepad.notepad import Notepad
from ..notepad.own_log import OwnLog
from ..notepad.remarks import retracting
from ..views import FileView, InvitationView, Reply, remark
from . import at_home
from .roles import Role
from .session import Session


def save(session: Session, request: Request) -> Reply:
    return _handed_over(session, backups.game_as_file(session.notepad.log))


def backup(session: Session, request: Request) -> Reply:
    file, left_out = backups.back_up(session.storage)
    reply = _handed_over(session, file)
    session.storage.set_games_since_backup(0)
    return reply.adding(*left_out)


def _handed_over(session: Session, file: FileView) -> Reply:
    """Write the file on a computer, or return it for a browser to save."""
    if session.place & (Role.COMPUTER | Role.KEYBOARD):
        return Reply(remarks=(remark("file-written", path=session.storage.export(file.name, file.text)),))
    return Reply(file, (remark("file-handed-over", name=file.name),))


def open_file(session: Session, name: str, text: str | None) -> Reply:
    """Take in a game or a backup that was chosen in a browser. One that is too big comes without its text."""
    if text is None:
        raise StoreError("backup-too-big", limit=MAX_BYTES // 1_000_000)
    if is_backup(text):
        return at_home.restore(session, name, text)
    if "players" not in text:  # such as a photo, which has no line to mend
        raise Invalid("file-other-kind", path=name)
    return session.take_up(games.copy_in(session.storage, HandedIn(name.removesuffix(".txt"), text, name)))


def invite(session: Session, request: Request) -> Reply:
    """Return a link that gives another phone this game's players, grid and colours."""
    address = request.words[0] if request.words else session.platform.address
    if not address.startswith(("https://", "http://")) or request.words[1:]:
        raise Invalid("invite-where")
    game, log = session.notepad.game, session.notepad.log
    grid = next((entry.grid for entry in log.entries if isinstance(entry, Layout)), log.header.grid)
    # A link cannot say that colours are made up, so those stay behind.
    box = (
        Box()
        if game.box.demo
        else replace(session.storage.load_box(), colours=game.box.colours, objects=game.box.objects)
    )
    return Reply(
        InvitationView(f"{address}#{spell_invitation(Invitation(game.players, grid, box))}", bool(box.colours))
    )


def is_for(invitation: Invitation, notepad: Notepad | None) -> bool:
    """Say whether the invitation may be for the game that I am playing."""
    if notepad is None or not isinstance(notepad.log, OwnLog) or notepad.is_over or notepad.game.box.demo:
        return False
    table = notepad.knowledge.table
    other_grid = table and invitation.grid and table.grid != invitation.grid
    return notepad.game.players == invitation.players and not other_grid


def accept(session: Session, request: Request) -> Reply:
    """Take in an invitation.

    With my name it begins a new game, and without one it is for the open game. My own box gets only colours that it
    lacks.
    """
    if not request.words:
        raise Invalid("accept-how")
    invitation, me = read_invitation(request.words[0]), " ".join(request.words[1:])
    if me:
        line = New(
            invitation.players, me, grid=invitation.grid, shared=invitation.box if invitation.box.colours else None
        )
        reply = at_home.new(session, request._replace(line=line))
    elif is_for(invitation, session.try_current()):
        reply = _into_open_game(session.notepad, invitation, session.storage.load_box())
    else:
        raise Invalid("accept-how")
    mine, theirs = session.storage.load_box().colours, invitation.box.colours
    if theirs and not mine:
        session.storage.change_box(lambda own: own.filled_from(invitation.box))
    return reply.adding(remark("invitation-other-colours")) if mine and theirs and mine != theirs else reply


def _into_open_game(notepad: Notepad, invitation: Invitation, mine: Box) -> Reply:
    log = notepad.log
    assert isinstance(log, OwnLog) and log.saved.file
    if invitation.grid and not notepad.knowledge.table:
        notepad.change(lambda: log.keep_grid(invitation.grid))
    theirs = invitation.box
    borrowed = mine.colours not in (None, theirs.colours) if theirs.colours else log.header.borrowed_box
    retractions = notepad.change(lambda: log.recolour(theirs.filled_from(notepad.game.box), borrowed))
    return retracting(Reply(about_game=True, game=log.saved.file.name), retractions, notepad.knowledge)
