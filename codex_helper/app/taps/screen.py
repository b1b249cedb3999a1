"""All that a game's page shows, gathered in one value."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from ...game import entries as e
from ...game.choosing import GridChoice
from ...game.due import Task
from ...game.errors import Refusal
from ...game.seating import Game
from ...game.turns import part_of
from ...lines.commands import FreeForm, Line, Plain, SheetAfter
from ..library.games import unfinished_practice
from ..notepad.deal import dealt
from ..notepad.notepad import Notepad
from ..session.roles import Role
from ..session.session import Session
from ..views import (
    AnySetup,
    Gist,
    Glance,
    LogView,
    PastSheet,
    Remark,
    StatsView,
    Status,
    TableView,
    View,
    playing,
)
from ..views.scores import table_score
from ..views.setup_views import setup_view
from . import buttons, prompts
from .drafts import Draft
from .home import has_played
from .late import Late, late
from .menus import MENUS, Menu, menu
from .outcomes import MASKED, Outcome, outcome_of
from .pencil import PencilPad, pencil
from .recipes import advance
from .routes import PageName, Route
from .steps import Step

_LOOKS: dict[PageName, Line] = {
    "log": Plain("log"),
    "review": Plain("review"),
    "tokens": Plain("tokens"),
    "rules": FreeForm("rules"),
    "score": Plain("stats"),
    "invite": FreeForm("invite"),
}
_NUMBERED = ("after", "setup")
_RECENT = 6


class Kept(NamedTuple):
    """A draft that is kept for later, and how it stands now."""

    draft: Draft
    finished: bool
    waits: Refusal | None  # why it cannot be entered yet


class Screen(NamedTuple):
    """What a game's page offers and shows after one request."""

    name: str  # the game's, by which the page knows that another has begun
    stamp: int | None
    play_digest: str  # changes when play moves on, which outdates an answer that is still on show
    status: Status
    outcome: Outcome
    news: list[Remark]
    notices: list[Remark]
    kept: list[Kept]
    kept_elsewhere: list[Draft]  # for another game, or for the home screen
    cards: prompts.Cards
    panel: buttons.Panel
    step: Step | None  # the draft's, or else the one that is due
    prompted: prompts.Prompted | None
    route: Route  # its page stands in place of the panel
    view: View | Menu | PencilPad | Late | None  # what that page shows
    corrections: dict[int, buttons.Corrections]  # for the log's rows
    call: str | None  # why the table waits for me
    offers_unfinished: bool  # an earlier practice game, to go on with
    simple: bool
    offers_level: bool
    has_home: bool
    invites: bool  # other phones can be given this game's players, grid and colours
    # What it is drawn with
    glance: Glance
    deal: Mapping[str, e.Entry]  # unmasked, and only where it is to be checked
    step_game: Game  # as it was when the step's draft was begun
    step_table: TableView | None
    setup: AnySetup | None  # for the steps that are about it
    laying_on: bool  # the grid is still being laid, though I may be looking at my sheet
    score: StatsView | None  # after a win
    gist: Gist | None  # for the simple sheet
    reply_status: Status  # as it was when the reply was first given
    looking_back: int | None = None  # the number of the table's earlier game that it is about


def screen_at(
    session: Session,
    route: Route,
    outcome: Outcome,
    kept: list[Draft],
    skipped: frozenset[str],
    simple: bool,
    language: str,
) -> Screen:
    """Gather the open game's screen, after a tap that had this outcome on that route.

    The panel shows the first there is of: the next step of the tapped draft, the route's page, and the step that is
    due. Without any of them it has the play buttons.
    """
    notepad, news = session.notepad, session.news(MASKED)
    status, glance = notepad.status(MASKED), notepad.glance(MASKED, _RECENT)
    route = _route_after(route, outcome, status, news)
    try:
        view = None if outcome.step else _view_for(route, session, status)
    except Refusal as why:
        outcome, route, view = outcome._replace(refusal=why), Route(), None
    if isinstance(view, PastSheet):
        route = route._replace(number=view.row.number)
    prompted = None if outcome.step else _prompted(session, status, route.page, skipped)
    step = _first_step(prompted, notepad, language) if prompted else outcome.step
    # A step is drawn as things stood on its draft's view, at its place in the log.
    seen = session.as_seen(step.draft.stamp if step else None)
    goes_back = step and (seen is not notepad or step.after is not None)
    checking = step.wants == "check" if step else route.page == "codes"
    file, rows = notepad.log.saved.file, view.rows if isinstance(view, LogView) else ()
    return Screen(
        name=notepad.log.header.table or (file.name if file else ""),
        stamp=notepad.stamp,
        play_digest=_play_digest(notepad.knowledge.entries),
        status=status,
        outcome=outcome,
        news=news,
        notices=session.notices(MASKED),
        kept=list(filter(None, (_kept(session, one, language) for one in kept if _is_for(one, notepad)))),
        kept_elsewhere=[one for one in kept if not _is_for(one, notepad)],
        cards=prompts.cards(notepad, status, skipped, asked_for=step.draft.verb if step else ""),
        panel=buttons.panel(status),
        step=step,
        prompted=prompted,
        route=route,
        view=view,
        corrections={row.number: buttons.corrections(notepad, row.number) for row in rows},
        call=prompts.call_for(notepad),
        offers_unfinished=_offers_unfinished(session, status, route.page),
        simple=simple,
        offers_level=not _has_begun(status) and "level" not in skipped and session.offers_level,
        has_home=bool(session.place & Role.OWN_PAGE),
        invites=_invites(session),
        glance=glance,
        deal=dealt(notepad.knowledge.entries) if checking else {},
        step_game=seen.game,
        step_table=playing.table_as_it_stood(seen.knowledge, step.after) if step and goes_back else glance.table,
        setup=_setup(session) if step and step.wants in ("way", "lay", "checklist") else None,
        laying_on=notepad.laying() is not None,
        score=table_score(session.results()) if status.seat and status.winner is not None else None,
        gist=playing.gist(notepad.findings, MASKED) if simple else None,
        reply_status=session.as_seen(outcome.reply.stamp if outcome.reply else None).status(MASKED),
    )


def _first_step(prompted: prompts.Prompted, notepad: Notepad, language: str) -> Step | None:
    if isinstance(start := prompted.start, Step):
        return start
    found = advance(notepad, start._replace(stamp=notepad.stamp), language)
    return found if isinstance(found, Step) else None


def _prompted(session: Session, status: Status, page: PageName, skipped: frozenset[str]) -> prompts.Prompted | None:
    """Return the step that is due: any on the play screen, and only the checklist on the setup's pages.

    A first game is in quick notes, so its checklist offers no choice of mode.
    """
    found = prompts.prompted(status, session.notepad, skipped) if page in ("", "setup") else None
    if not (found and isinstance(found.start, Step) and found.start.wants == "checklist"):
        return None if page else found
    return found if has_played(session) else found._replace(start=found.start._replace(modes=()))


def _route_after(route: Route, outcome: Outcome, status: Status, news: list[Remark]) -> Route:
    """Return where the browser is after that outcome. A page that has no more use gives way to the play screen."""
    page, done = route.page, outcome.reply is not None
    is_over = status.winner is not None and not (status.doubts_win or status.must_confirm_win)
    leaves = (
        page in ("home", "seat")
        or outcome.finished is not None
        or (done and page in (*MENUS, "late", "setup"))
        or (page == "setup" and any(said.key.startswith("news-way-") for said in news))  # step 1 has the new grid
        or (done and page == "log" and status.gap is not None)  # what is missing is asked for at once
        or (page == "pencil" and (status.deduces or is_over))
        or (page in ("pencil", "whole") and status.conflict is not None)
    )
    if leaves:
        return Route()
    return route._replace(circling=route.circling and not done, number=route.number if page in _NUMBERED else None)


def _invites(session: Session) -> bool:
    return bool(session.place & Role.OWN_PAGE and session.platform.address) and session.notepad.mode.has_cardboard


def _setup(session: Session) -> AnySetup | None:
    """Return the setup of a linked table, or that of my own game's grid."""
    notepad = session.notepad
    if notepad.linked or (grid := notepad.log.header.grid) is None:
        return notepad.setup()
    return setup_view(GridChoice(None, grid.players, session.storage.load_box(), None, grid), notepad.game.players)


def _has_begun(status: Status) -> bool:
    """Say whether the game has begun for me, which ends the offer of a level.

    That is once my hand is entered or, in practice, my pawn is placed.
    """
    if not status.mode.has_cardboard:
        return not status.due.my_starts
    return Task("hand", status.game.me) not in status.due.undealt


def _offers_unfinished(session: Session, status: Status, page: str) -> bool:
    """Say whether to offer an earlier, unfinished practice game.

    It is offered until I have placed my pawn in this one, and under This game.
    """
    if not session.notepad.log.header.practice or not (page == "game" or status.due.my_starts):
        return False
    return unfinished_practice(session.storage, session.notepad) is not None


def _is_for(draft: Draft, notepad: Notepad) -> bool:
    """Say whether a kept draft can be taken up in this game. Made-up colours are not painted."""
    if draft.verb == "paint":
        return notepad.mode.correctable and (notepad.linked is not None or not notepad.game.box.demo)
    return draft.verb != "table" and draft.game in ("", notepad.log.header.id)


def _kept(session: Session, draft: Draft, language: str) -> Kept | None:
    """Try a kept draft out, and return how it stands. None once another seat has entered it, or its game is over."""
    outcome = outcome_of(session, draft, None, language)
    if outcome.finished:
        return Kept(draft, True, outcome.refusal)
    return Kept(draft, False, None) if outcome.step and not outcome.refusal and not outcome.reply else None


def _play_digest(entries: list[e.Entry]) -> str:
    """Return a digest of the last two moves or questions, by which the page can tell that play has moved on."""
    plays = (entry for entry in reversed(entries) if part_of(entry) in ("move", "question"))
    return f"{crc32(repr([*islice(plays, 2)]).encode()):x}"


def _view_for(route: Route, session: Session, status: Status) -> View | Menu | PencilPad | Late | None:
    page = route.page
    if page == "pencil":
        return pencil(session.notepad, route.at)
    if page == "late":
        return late(session.notepad)
    if page == "after":
        return session.carry_out(SheetAfter(route.number or 0), mask=MASKED).view
    if page in _LOOKS:
        return session.carry_out(_LOOKS[page], mask=MASKED).view
    if page in MENUS:
        return menu(page, status, session.buttons, session.notepad.log.header.grid is not None, _invites(session))
    if page == "public":
        return session.linked.public() if session.linked else None
    return _setup(session) if page == "setup" else None
