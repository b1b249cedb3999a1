"""The page's one entry point: carry out a tap, and decide which screen follows.

The browser sends a `BrowserState` with each request. `next_screen` decides which game that is about, takes its draft as
far as it goes, and returns a `Screen` or a `HomeScreen`.
"""

from contextlib import suppress
from typing import NamedTuple

from ...game.errors import Outdated, Refusal
from ..notepad.notepad import Notepad
from ..session.roles import Role
from ..session.session import Session
from ..session.undoing import PUT_OFF
from ..views import Reply
from . import buttons, prompts
from .drafts import Draft
from .home import HomeScreen, home, open_game, outcome_at_home
from .kept import handiwork, resumed, with_draft, without
from .outcomes import MASKED, Outcome, outcome_of
from .routes import Route
from .screen import Screen, screen_at

_LOOKING_BACK = ("review", "log")  # with a number, these are about that game of the table
_FOR_ONLOOKERS = ("score", "rules")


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
    draft, kept = resumed(asked.draft, asked.kept, "")
    outcome = outcome_at_home(session, draft, asked.file, asked.tap, language)
    if draft and outcome.reply:
        kept = without(kept, draft.verb, "")
    if not (outcome.reply and outcome.reply.game):
        return home(session, route.part, outcome, kept)
    screen = _present_screen(session, _in_opened_game(asked, draft, outcome.reply.game, kept), language)
    return screen._replace(outcome=outcome._replace(step=screen.outcome.step))


def _in_opened_game(asked: BrowserState, draft: Draft | None, game: str, kept: list[Draft]) -> BrowserState:
    """Return the browser's state in the game that a draft on the home screen has opened.

    What was skipped, and the kept entries, last only if it is the same game as before.
    """
    route = Route("review") if draft and draft.action == "review" else Route()
    if game == asked.game:
        return BrowserState(None, route, asked.skipped, kept=tuple(kept), simple=asked.simple)
    follows_own_grid = draft and (draft.verb, draft.meant) == ("table", "follow")  # which must be entered first
    return BrowserState(Draft("grid") if follows_own_grid else None, route, kept=handiwork(kept), simple=asked.simple)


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
        looking_back=number,
    )


def _present_screen(session: Session, asked: BrowserState, language: str) -> Screen:
    """Take the browser's draft as far as it goes in the open game, and return the screen that follows."""
    game = session.notepad.log.header.id
    if asked.puts_off:
        session.last_action = PUT_OFF
    draft, kept = resumed(asked.draft, asked.kept, game)
    if draft and draft.verb == "pencil":
        draft = _with_tab_and_tool(draft, asked.route, session.notepad)
    outcome = outcome_of(session, draft, asked.tap, language, asked.first_reply) if draft else Outcome()
    kept = _still_kept(kept, draft, outcome, game) if draft else kept
    return screen_at(session, asked.route, outcome, kept, asked.skipped, asked.simple, language)


def _still_kept(kept: list[Draft], draft: Draft, outcome: Outcome, game: str) -> list[Draft]:
    """Return the drafts that the browser keeps, now that this one has had that outcome."""
    if outcome.reply and outcome.reply.game:  # another game has been opened
        return list(handiwork(kept))
    if outcome.finished:  # complete, but it cannot be entered yet
        return [*without(kept, draft.verb, game), outcome.finished]
    if outcome.reply:
        return without(kept, draft.verb, game)
    if draft.is_handiwork and outcome.step is None:  # refused, as when another seat has begun the next game
        return with_draft(kept, draft, game)
    return kept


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
