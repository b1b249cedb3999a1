"""The page's one entry point: carry out a tap, and gather all that the page shows next.

The browser sends a `BrowserState` with each request. `next_screen` decides which game that is about, takes its draft as
far as it goes, and returns a `Screen` or a `HomeScreen`. `pictures_for` then adds what a `Screen` is drawn with.
"""

from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from ...game import entries as e
from ...game.choosing import GridChoice
from ...game.due import Task
from ...game.errors import Outdated, Refusal
from ...game.seating import Game
from ...game.turns import part_of
from ...lines.commands import FreeForm, Line, Plain, SheetAfter
from ..library.games import unfinished_practice
from ..notepad.deal import dealt
from ..notepad.notepad import Notepad
from ..session.roles import Role
from ..session.session import Session
from ..session.undoing import PUT_OFF
from ..views import (
    AnySetup,
    Gist,
    Glance,
    LogView,
    PastSheet,
    Remark,
    Reply,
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
from .home import HomeScreen, has_played, home, open_game, outcome_at_home
from .kept import handiwork, take_up, without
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
_LOOKING_BACK = ("review", "log")  # with a number, these are about that game of the table
_FOR_ONLOOKERS = ("score", "rules")
_NUMBERED = ("after", "setup")
_RECENT = 6


class BrowserState(NamedTuple):
    """The state that the browser holds, and sends with each request."""

    draft: Draft | None = None
    route: Route = Route()
    skipped: frozenset[str] = frozenset()
    tap: str | None = None  # the tap's id, the same on a retry. Only a tap may carry out a line
    kept: tuple[Draft, ...] = ()  # work that was left for another screen, or that came too early
    game: str = ""  # the name of the game that it shows
    simple: bool = False  # it shows the simple sheet
    file: tuple[str, str | None] | None = None  # the name and text of a file to open
    puts_off: bool = False  # this tap passed over a step or a card
    first_reply: Reply | None = None  # that this tap got, once `next_screen` has found it to be a retry


class Kept(NamedTuple):
    """A draft that is kept for later, and how it stands now."""

    draft: Draft
    finished: bool
    waits: Refusal | None  # why it cannot be entered yet


class Screen(NamedTuple):
    """All that decides what a game's page offers after one request."""

    name: str  # the game's, by which the page knows that another has begun
    stamp: int | None
    moment: str  # changes when play moves on, which outdates an answer that is still on show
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
    unfinished: bool  # there is an earlier practice game to go on with
    simple: bool
    offers_level: bool
    has_home: bool
    invites: bool  # other phones can be given this game's players, grid and colours

    @property
    def looking_back(self) -> int | None:
        """Return the number of the table's earlier game that it is about."""
        return self.route.number if self.route.page in _LOOKING_BACK else None


class Pictures(NamedTuple):
    """The views that a screen is drawn with. None of them decides a button."""

    glance: Glance
    deal: Mapping[str, e.Entry]  # unmasked, and only where it is to be checked
    step_game: Game  # as it was when the step's draft was begun
    step_table: TableView | None
    setup: AnySetup | None  # for the steps that are about it
    laying_on: bool  # the grid is still being laid, though I may be looking at my sheet
    score: StatsView | None  # after a win
    gist: Gist | None  # for the simple sheet
    reply_status: Status  # as it was when the reply was first given


def next_screen(session: Session, asked: BrowserState, language: str) -> Screen | HomeScreen:
    """Carry out the browser's tap, if there is one, and return the screen to show."""
    asked = asked._replace(first_reply=session.replied(asked.tap, MASKED))
    if session.place & Role.OWN_PAGE:
        return _own_screen(session, asked, language)
    session.current()
    seat = session.notepad.seat
    if (number := _looking_back(session, asked)) and (screen := _earlier_screen(session, asked, number, language)):
        return screen
    if seat and seat.sits_out:
        route = asked.route if asked.route.page in _FOR_ONLOOKERS else Route("public")
        asked = BrowserState(route=route, kept=handiwork(asked.kept))
    return _present_screen(session, asked, language)


def _own_screen(session: Session, asked: BrowserState, language: str) -> Screen | HomeScreen:
    """Return the next screen of a page that is one player's own: its game, or the home screen."""
    if (first := asked.first_reply) and first.game:  # a retry of the tap that began it
        asked = BrowserState(game=first.game, simple=asked.simple, kept=handiwork(asked.kept))
    sets_up = asked.draft and asked.draft.verb == "table"  # also from a finished game
    route = Route("home") if sets_up else asked.route
    try:
        if asked.game:
            open_game(session, asked.game)
    except Refusal as refusal:
        if route.page != "home":
            return home(session, "", Outcome(refusal=refusal), handiwork(asked.kept))
    if route.page != "home" and session.opened:
        return _present_screen(session, asked, language)
    draft, kept = take_up(asked.draft, asked.kept, "")
    outcome = outcome_at_home(session, draft, asked.file, asked.tap, language)
    if draft and outcome.reply:
        kept = without(kept, draft.verb, "")
    if not (outcome.reply and outcome.reply.game):
        return home(session, route.part, outcome, kept)
    # The tap on the home screen has opened a game, so show that. What was skipped, and the kept entries, last only if
    # it is the same game as before.
    route = Route("review") if asked.draft and asked.draft.action == "review" else Route()
    same = outcome.reply.game == asked.game
    own_grid = Draft("grid") if draft and (draft.verb, draft.meant) == ("table", "follow") else None
    onward = (
        BrowserState(None, route, asked.skipped, kept=tuple(kept), simple=asked.simple)
        if same
        else BrowserState(own_grid, route, kept=handiwork(kept), simple=asked.simple)
    )
    screen = _present_screen(session, onward, language)
    return screen._replace(outcome=outcome._replace(step=screen.outcome.step))


def _looking_back(session: Session, asked: BrowserState) -> int | None:
    """Return the number of the table's game that the browser is looking back at, if any.

    Whoever is in the log, the review or `reveal` when the next game begins keeps their screen.
    """
    notepad, page = session.notepad, asked.route.page
    if page in _LOOKING_BACK and asked.route.number:
        return asked.route.number
    moved_on = asked.game != notepad.log.header.table or (notepad.seat and notepad.seat.sits_out)
    if not moved_on or not (page in _LOOKING_BACK or (asked.draft and asked.draft.verb == "reveal")):
        return None
    return next((number for number, game in enumerate(session.results(), 1) if game.name == asked.game), None)


def _earlier_screen(session: Session, asked: BrowserState, number: int, language: str) -> Screen | None:
    """Return the screen of an earlier game, without the buttons that change it.

    None if that game is the present one, or cannot be shown. The name, stamp, news and call are the present game's.
    """
    try:
        then = session.looking_back(number)
    except Refusal:
        return None
    if then is session:
        return None
    route = Route(asked.route.page if asked.route.page in _LOOKING_BACK else "review", number)
    draft = asked.draft if asked.draft and asked.draft.verb == "reveal" else None
    screen = _present_screen(then, BrowserState(draft, route, tap=asked.tap), language)
    return screen._replace(
        name=session.notepad.log.header.table or "",
        stamp=session.notepad.stamp,
        news=session.news(MASKED),
        kept_elsewhere=list(handiwork(asked.kept)),
        panel=buttons.Panel({}, [], []),
        corrections=dict.fromkeys(screen.corrections, buttons.Corrections()),
        call=prompts.call_for(session.notepad),
        route=route,
    )


def _present_screen(session: Session, asked: BrowserState, language: str) -> Screen:
    """Take the browser's draft as far as it goes in the open game, and gather the screen that follows.

    The draft's own step comes first. Without one the route's page is shown, and the play screen or the setup begins the
    step that is due. The draft goes before all else, since it may change the log that the rest is read from.
    """
    game = session.notepad.log.header.id
    if asked.puts_off:
        session.last_action = PUT_OFF
    draft, kept = take_up(asked.draft, asked.kept, game)
    if draft and draft.verb == "pencil":
        draft = _with_tab_and_tool(draft, asked.route, session.notepad)
    outcome = outcome_of(session, draft, asked.tap, language, asked.first_reply) if draft else Outcome()
    notepad, step = session.notepad, outcome.step
    status = notepad.status(MASKED)
    route, news = _route_after(asked.route, outcome, status), session.news(MASKED)
    if route.page == "setup" and any(said.key.startswith("news-way-") for said in news):
        route = Route()  # to the first step, which has the new grid
    try:
        view = None if step else _view_for(route, session, status)
    except Refusal as why:
        outcome, route, view = outcome._replace(refusal=why), Route(), None
    if isinstance(view, PastSheet):
        route = route._replace(number=view.row.number)
    prompted = None if step else _prompted(session, status, route.page, asked.skipped)
    if prompted:
        start = prompted.start
        found = start if isinstance(start, Step) else advance(notepad, start._replace(stamp=notepad.stamp), language)
        step = found if isinstance(found, Step) else None
    # Decide what the browser keeps. In another game only paintings and grids survive. A recorded draft is dropped, and
    # one that is complete but not recorded replaces the kept one with its verb.
    if outcome.reply and outcome.reply.game:
        kept = list(handiwork(kept))
    elif draft and (outcome.reply or outcome.finished):
        kept = [*without(kept, draft.verb, game), *filter(None, [outcome.finished])]
    elif draft and draft.is_handiwork and outcome.step is None:  # it was refused, as when another game has begun
        kept = take_up(None, [*kept, draft], game)[1]
    file = notepad.log.saved.file
    return Screen(
        name=notepad.log.header.table or (file.name if file else ""),
        stamp=notepad.stamp,
        moment=_moment(notepad.knowledge.entries),
        status=status,
        outcome=outcome,
        news=news,
        notices=session.notices(MASKED),
        kept=list(filter(None, (_kept(session, one, language) for one in kept if _is_for(one, notepad)))),
        kept_elsewhere=[one for one in kept if not _is_for(one, notepad)],
        cards=prompts.cards(notepad, status, asked.skipped, asked_for=step.draft.verb if step else ""),
        panel=buttons.panel(status),
        step=step,
        prompted=prompted,
        route=route,
        view=view,
        corrections={row.number: buttons.corrections(notepad, row.number) for row in view.rows}
        if isinstance(view, LogView)
        else {},
        call=prompts.call_for(notepad),
        unfinished=_offers_unfinished(session, status, route.page),
        simple=asked.simple,
        offers_level=not _has_begun(status) and "level" not in asked.skipped and session.offers_level,
        has_home=bool(session.place & Role.OWN_PAGE),
        invites=_invites(session),
    )


def _prompted(session: Session, status: Status, page: PageName, skipped: frozenset[str]) -> prompts.Prompted | None:
    """Return the step that is due. The setup stays through its pages, and offers following after a first game."""
    found = prompts.prompted(status, session.notepad, skipped) if page in ("", "setup") else None
    if not (found and isinstance(found.start, Step) and found.start.wants == "checklist"):
        return None if page else found
    return found if has_played(session) else found._replace(start=found.start._replace(picked=()))


def _with_tab_and_tool(stroke: Draft, route: Route, notepad: Notepad) -> Draft | None:
    """Give a pencil stroke the route's position and tool, or return None if the pencil is not open.

    It also gets the present stamp: a stroke goes by the marks that earlier taps made, though the screen may not show
    those yet.
    """
    if route.page != "pencil":
        return None
    with suppress(Outdated):  # one for an earlier game keeps its stamp, and is refused
        notepad.at(stroke.stamp)
        stroke = stroke._replace(stamp=notepad.stamp)
    return stroke._replace(at=route.at, action="circle" if route.circling else "strike")


def _route_after(route: Route, outcome: Outcome, status: Status) -> Route:
    """Return where the browser is after that outcome. A page that has no more use gives way to the play screen."""
    page, done = route.page, outcome.reply is not None
    is_over = status.winner is not None and not (status.doubts_win or status.must_confirm_win)
    leaves = (
        page in ("home", "seat")
        or outcome.finished is not None
        or (done and page in (*MENUS, "late", "setup"))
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


def pictures_for(session: Session, screen: Screen) -> Pictures:
    """Gather the views that draw a screen.

    A step gets the table as it was on its draft's view, at its place in the log.
    """
    session = session.looking_back(screen.looking_back) if screen.looking_back else session
    notepad, step, reply = session.notepad, screen.step, screen.outcome.reply
    glance, seen = notepad.glance(MASKED, _RECENT), session.as_seen(step.draft.stamp if step else None)
    table = glance.table
    if step and (seen is not notepad or step.after is not None):
        table = playing.table_as_it_stood(seen.knowledge, step.after)
    checking = step.wants == "check" if step else screen.route.page == "codes"
    return Pictures(
        glance=glance,
        deal=dealt(notepad.knowledge.entries) if checking else {},
        step_game=seen.game,
        step_table=table,
        setup=_setup(session) if step and step.wants in ("way", "lay", "checklist") else None,
        laying_on=notepad.laying() is not None,
        score=table_score(session.results()) if screen.status.seat and screen.status.winner is not None else None,
        gist=playing.gist(notepad.findings, MASKED) if screen.simple else None,
        reply_status=session.as_seen(reply.stamp if reply else None).status(MASKED),
    )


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


def _moment(entries: list[e.Entry]) -> str:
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
