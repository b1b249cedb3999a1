"""The commands that show something and leave the log as it is."""

from ...game.errors import Invalid
from ...game.seating import deduces_at
from ...lines.commands import Advise, Help, LookBack, Reveal, SheetAfter, Why
from ...lines.vocabulary import RULE_TOPICS, choose
from ..notepad.logs import Request
from ..notepad.notepad import Notepad
from ..views import CodesView, Reference, Reply, View, for_typists, playing, remark
from ..views.masking import Mask
from .session import Session


def _about_game(view: View) -> Reply:
    return Reply(view, about_game=True)


def sheet(session: Session, request: Request) -> Reply:
    findings, line = session.notepad.findings, request.line
    if isinstance(line, SheetAfter):
        past = playing.sheet_after(findings, request.mask, line.number)
        return _about_game(past).adding(*[for_typists("deal-is-one-step")] * (past.row.number != line.number))
    return _about_game(playing.sheet(findings, request.mask))


def show(session: Session, request: Request) -> Reply:
    """Lift the mask or put it back, and show the sheet."""
    findings = session.notepad.findings
    session.showing = not session.showing
    return _about_game(playing.sheet(findings, session.mask))


def show_once(session: Session, request: Request) -> Reply:
    """Show the sheet unmasked, in this reply only."""
    return _about_game(playing.sheet(session.notepad.findings, Mask()))


def table(session: Session, request: Request) -> Reply:
    return _about_game(playing.table(session.notepad.knowledge, search=True))


def table_or_sheet(session: Session, request: Request) -> Reply:
    return table(session, request) if session.notepad.knowledge.table else sheet(session, request)


def codes(session: Session, request: Request) -> Reply:
    if request.mask.on_screen and not deduces_at(session.notepad.level):
        return Reply(remarks=(remark("codes-are-yours"),))
    return _about_game(CodesView(tuple(session.notepad.findings.shown.codes)))


def log(session: Session, request: Request) -> Reply:
    return _about_game(session.notepad.log_view(request.mask))


def tokens(session: Session, request: Request) -> Reply:
    reply = _about_game(playing.tokens(session.notepad.knowledge))
    return reply if deduces_at(session.notepad.level) else reply.adding(remark("tokens-are-yours"))


def why(session: Session, request: Request) -> Reply:
    from ..views import explaining  # here and below: a single entry must not wait for these

    line = request.line
    assert isinstance(line, Why)
    return _about_game(explaining.why(session.notepad.findings, request.mask, line.token, line.position))


def reveal(session: Session, request: Request) -> Reply:
    from ..views import explaining

    line = request.line
    assert isinstance(line, Reveal)
    if not deduces_at(session.notepad.level) and not session.notepad.is_over:  # it would test any code that I think of
        raise Invalid("reveal-too-soon")
    session.notepad.allow_looking_back()
    session.notepad.revealed = line.code
    return _about_game(explaining.reveal(session.notepad.knowledge, request.mask, line.code))


def _allow_advice(notepad: Notepad) -> None:
    if notepad.level != "coach":
        raise Invalid("hints-off" if notepad.seat else "needs-coach", name=notepad.game.players[notepad.game.me])


def hint(session: Session, request: Request) -> Reply:
    from ..views import coaching

    line = request.line
    assert isinstance(line, Advise)
    notepad = session.notepad
    _allow_advice(notepad)
    return _about_game(coaching.hint(notepad.knowledge, request.mask, line.kind, notepad.mode))


def review(session: Session, request: Request) -> Reply:
    from ..views import coaching

    notepad = session.notepad
    notepad.allow_looking_back()
    # Only the host knows whether it allows advice. Without it, `leave` would give the review as well.
    if not notepad.is_over and not (notepad.seat and notepad.seat.away and deduces_at(notepad.level)):
        _allow_advice(notepad)
    return _about_game(coaching.review(notepad.knowledge, request.mask, notepad.true_code(), notepad.mode))


def earlier_review(session: Session, request: Request) -> Reply:
    from ..views import coaching

    line = request.line
    assert isinstance(line, LookBack)
    then = session.notepad.earlier_game(line.number)
    view = coaching.review(then.knowledge, request.mask, then.true_code(), then.mode)
    return Reply(view, about_game=True, about=then.status(request.mask)._replace(seat=session.notepad.seat))


def help_page(session: Session, request: Request) -> Reply:
    line = request.line
    assert isinstance(line, Help)
    context = session.context()
    usual = context.mode.help_topic or ("table" if context.followed else "notes")
    return Reply(Reference("help", (line.topic or usual,)))


def rules(session: Session, request: Request) -> Reply:
    words = request.words
    if len(words) > 1:
        raise Invalid("word-extra", word=words[1])
    return Reply(Reference("rules", (choose(words[0], RULE_TOPICS),) if words else tuple(RULE_TOPICS)))
