"""Draws the phone page's screens as HTML. It decides nothing, and needs no server."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from jinja2 import Environment, ModuleLoader, PackageLoader, StrictUndefined
from markupsafe import Markup

from .. import drawings
from ..app.formats.backup_file import MAX_BYTES
from ..app.taps.browser import BrowserState
from ..app.taps.drafts import Draft
from ..app.taps.home import HomeScreen
from ..app.taps.menus import MENUS
from ..app.taps.outcomes import MASKED, Outcome
from ..app.taps.routes import Route
from ..app.taps.screen import Screen
from ..app.taps.steps import Step
from ..app.taps.wholes import changing_row
from ..app.views import FileView, HintView, LayingView, LobbyView, Mark, PublicView, SetupView, Status
from ..game import grid, questions
from ..game.entries import Layout
from ..game.questions import POSITIONS, Position
from ..lines.spelling import spell
from ..wording import coaching, game, history, levels, reasons, replies, setups
from ..wording import public as public_words
from ..wording.short_names import short_names
from ..wording.steps import step_title
from ..wording.wording import Wording, runs
from .figures import canvas, chart, ring
from .names import untranslated
from .token_styles import styles_for, token_styles

_SCRIPT = "text/javascript"
_STATIC = {"page.css": "text/css", "finger.js": _SCRIPT, "page.js": _SCRIPT}
_OPEN = ("certain", "circled", "possible", "hunch")
_MOST_TELLING = (*_OPEN, "just-struck", "followed", "mine", "struck")
# A template's layout: any white space beside a tag but a single space.
_LAYOUT = re.compile(r"(?<=>)(?:\s\s+|\n)|(?:\s\s+|\n)(?=<)")


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {
        "game": game, "reasons": reasons, "coaching": coaching, "setups": setups, "replies": replies,
        "Draft": Draft, "grids": grid, "questions": questions, "spell": spell, "step_title": step_title,
        "styles_for": styles_for, "menus": MENUS, "chart": chart, "masked": MASKED.line,
        "public": public_words, "qr_code": _qr_code, "canvas": canvas, "drawings": drawings, "icon": _icon,
        "short_names": short_names, "ring": ring, "tile_class": _tile_class,
        "mark": Markup(drawings.MARK),
        "most_bytes": MAX_BYTES, "levels": levels, "runs": runs, "history": history, "changing_row": changing_row,
        "section": lambda at, marks, own, wording: _section(at, tuple(marks.values()), own, wording),
        "block": lambda marks, own, wording: _block(tuple(tuple(one.values()) for one in marks.values()), own, wording),
    }  # fmt: skip
    environment.filters["picture"] = drawings.picture_of
    environment.tests["laying"] = lambda setup: isinstance(setup, LayingView)
    environment.tests["layout"] = lambda entry: isinstance(entry, Layout)
    environment.tests["file"] = lambda view: isinstance(view, FileView)
    environment.tests["hint"] = lambda view: isinstance(view, HintView)
    environment.tests["drawn"] = lambda setup: isinstance(setup, SetupView)
    return environment


def compile_templates(folder: str) -> None:
    _templates().compile_templates(folder, zip=None, ignore_errors=False)


def use_compiled_templates(folder: str) -> None:
    """Load the templates from a folder of compiled ones, since compiling them would take a phone seconds."""
    _templates().loader = ModuleLoader(folder)


def warm_up() -> None:
    """Compile the templates, which the first tap would otherwise wait for."""
    for name in _templates().list_templates():
        _templates().get_template(name)


@cache
def _icon(name: str) -> Markup:
    return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{drawings.ICONS[name]}"/></svg>')


def _tile_class(tile: str) -> str:
    return "tile tile-action" if tile in grid.ACTION_TILES else f"tile tile-{tile[1]}"


def _render(name: str, wording: Wording, /, **values: object) -> str:
    return (
        _templates()
        .get_template(f"{name}.html")
        .render(w=wording, say=wording.say, styles=token_styles(wording), **values)
    )


@lru_cache(64)
def _section(at: Position, marks: tuple[Mark, ...], by_pencil: bool, wording: Wording) -> str:
    """Render one position's section of the sheet.

    It is cached, because its cells are a third of a screen's work, and most entries change none of them.
    """
    possible = [token for token, mark in enumerate(marks, 1) if mark in _OPEN]
    return _render("section", wording, at=at, marks=marks, possible=possible, by_pencil=by_pencil)


@lru_cache(32)
def _block(sections: tuple[tuple[Mark, ...], ...], by_pencil: bool, wording: Wording) -> str:
    """Render the sheet as one block: each number once, with its most telling mark and a sign for each position."""

    def sign(at: Position, mark: Mark) -> str:
        struck = "\N{MULTIPLICATION SIGN}" if mark == "just-struck" else "·"
        return wording.word(at)[0].upper() if mark in _OPEN else struck

    cells = [
        (min(marks, key=_MOST_TELLING.index), "".join(map(sign, POSITIONS, marks)) if set(marks) & set(_OPEN) else "")
        for marks in zip(*sections, strict=True)
    ]
    return _render("block", wording, cells=cells, by_pencil=by_pencil)


def _parts(name: str, wording: Wording, names: tuple[str, ...], /, **values: object) -> dict[str, str]:
    """Render a template in parts, by the id of the element that holds each.

    A holder comes before the parts within it.
    """
    parts = {"app": ""}
    parts["app"] = _render(name, wording, parts=parts, **values)
    # Line ends would be nodes, for the phone to build and compare.
    return {holder: untranslated(_LAYOUT.sub("", html), names) for holder, html in parts.items()}


def static(name: str) -> tuple[bytes, str] | None:
    """Return a static file's bytes and media type, or None if there is no such file."""
    if name == "icon.svg":
        return drawings.MARK.encode(), "image/svg+xml"
    if name in _STATIC:
        return files(__package__).joinpath("static").joinpath(name).read_bytes(), _STATIC[name]
    return None


def shell(wording: Wording, key: str) -> str:
    return _render("shell", wording, key=key, site=None)


def site_shell(site: dict[str, object]) -> str:
    """Return the static site's index.html. `site` is what its scripts must know."""
    return _render("shell", Wording(), site=site)


def _frame(wording: Wording) -> dict[str, object]:
    return {
        "lang": wording.language,
        "away": wording.say("page-away"),
        "hidden": wording.say("page-hidden"),
        "failed": wording.say("page-failed"),
        "moved": wording.say("page-moved"),
    }


def lobby(view: LobbyView, route: Route, wording: Wording) -> dict[str, object]:
    """Return the screen on which a browser picks its seat. The route `seat NAME` asks whether that is who I am."""
    chosen = next((seat for seat, name in enumerate(view.players) if route == Route("seat", part=name)), None)
    parts = _parts("lobby", wording._replace(speaks=True), view.players, lobby=view, chosen=chosen)
    page = "" if chosen is None or view.knocked else str(route)
    return {"seated": False, "alone": view.alone, "page": page, "parts": parts, **_frame(wording)}


def public(view: PublicView, wording: Wording) -> dict[str, object]:
    parts = _parts("onlooker", wording, (*view.game.players, *view.benched), view=view)
    return {"seated": False, "page": "public", "parts": parts, **_frame(wording)}


@lru_cache(4)
def _qr_code(link: str) -> str:
    import segno

    return str(segno.make(link, error="l", micro=False).svg_inline(omitsize=True, light="#fff", svgclass="qr"))


def screen(shown: Screen, wording: Wording) -> dict[str, object]:
    """Return a game's screen for the browser: its HTML in parts, and the state that the script needs."""
    outcome, step, game, seat = shown.outcome, shown.step, shown.step_game, shown.status.seat
    wording, page = wording._replace(speaks=True).about(shown.status), shown.route.page
    as_begun = wording._replace(players=game.players, me=game.me) if shown.status.seat else wording
    names = (*shown.status.game.players, *(seat.benched if seat else ()))
    as_replied = wording.about(shown.reply_status)
    return {
        "seated": True,
        "game": shown.name,
        "stamp": shown.stamp,
        "moment": shown.play_digest,
        "parts": _parts("screen", wording, names, as_begun=as_begun, page=page, **shown._asdict()),
        "flash": _flash(outcome, as_replied, shown.reply_status, shown.simple),
        "news": wording.remarks(shown.news),
        "draft": outcome.step.draft.picks() if outcome.step else [],
        "work": bool(outcome.step and outcome.step.draft.holds_work),
        "handiwork": bool(outcome.step and outcome.step.draft.is_handiwork),
        "kept": [draft.picks() for draft in (*shown.kept_elsewhere, *(one.draft for one in shown.kept))],
        # Whoever sits out did not ask for the public screen, and leaves it when they play again.
        "page": "" if page == "public" and seat and seat.sits_out else str(shown.route),
        "back": str(shown.route.back),
        "stays": page in ("log", "pencil", "setup"),  # open, when something on it is tapped
        "call": wording.say(shown.call) if shown.call else "",
        "polls": page == "public" or bool(seat and (seat.sits_out or seat.knocks or seat.proposal)),
        "doubts": len(shown.status.doubts),
        "playing": shown.status.winner is None,
        "between": not shown.glance.recent.rows and not outcome.step,
        **_came_of(outcome, step),
        **_frame(wording),
    }


def home(shown: HomeScreen, asked: BrowserState, wording: Wording) -> dict[str, object]:
    """Return the home screen. The game that the browser came from stays its game, with what was left unfinished."""
    outcome, step = shown.outcome, shown.outcome.step
    wording = wording._replace(speaks=True, players=shown.players)
    picks = step.draft.picks() if step else []
    return {
        "seated": True,
        "game": asked.game,
        "parts": _parts("home", wording, shown.names, step=step, unfinished=shown.unfinished, **shown._asdict()),
        "flash": _flash(outcome, wording._replace(players=shown.names), None, False),
        "draft": picks,
        "handiwork": bool(step and step.draft.is_handiwork),
        "kept": [draft.picks() for draft in shown.kept],
        "page": str(Route("home", part=shown.page)),
        "back": "home",
        "stays": True,
        "between": step is None and not shown.page and not any(game.entries for game in shown.going_on),
        **_came_of(outcome, step),
        **_frame(wording),
    }


def _flash(outcome: Outcome, wording: Wording, status: Status | None, simple: bool) -> str:
    html = _render("flash", wording, status=status, simple=simple, **outcome._asdict())
    return untranslated(_LAYOUT.sub("", html).strip(), wording.players)


def _came_of(outcome: Outcome, step: Step | None) -> dict[str, object]:
    """Return what the browser must know of a tap's outcome, and of the step that is now on the screen."""
    view = outcome.reply and outcome.reply.view
    asks = _question_of(step) if step else ""
    return {
        "base": step.draft.picks() if step else [],
        "verb": step.draft.verb if step else "",
        "asks": asks,
        "step": f"{asks} {step.draft.stamp}" if step else "",
        "settles": bool(outcome.reply or outcome.refusal or (step and step.consent)),  # a second touch is unwanted
        **({"download": view._asdict()} if isinstance(view, FileView) else {}),
    }


def _question_of(step: Step) -> str:
    """Return a name that stays the same for as long as the step asks the same."""
    draft, turn = step.draft, step.laying and len(step.laying.laid)
    return " ".join(
        map(str, (draft.verb, draft.line, step.asks, draft.player, draft.row, draft.fixing, draft.pick_up, turn))
    )
