"""The phone page. The server draws every screen from the application's views; the browser only sends taps."""

import re
from functools import cache
from importlib.resources import files
from math import log
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..app import views
from ..app.notepad.notepad import Notepad
from ..app.taps import buttons
from ..app.taps.recipes import Draft, Step, advance
from ..app.views.masking import Mask
from ..game import grid, questions
from ..game.errors import Illegal, Refusal
from ..lines.colours import letters_for
from ..lines.commands import Plain
from ..lines.context import Ambiguous
from ..lines.spelling import spell
from ..lines.vocabulary import RULE_TOPICS
from ..notes.codes import CODES
from ..wording import coaching, game, reasons, replies, setups
from ..wording.steps import step_title
from ..wording.wording import Wording
from .coats import coats, paint
from .venues import Guest, Lobby, Venue

_STATIC = {"page.css": "text/css", "page.js": "text/javascript", "icon.svg": "image/svg+xml"}
_LOOKS = {"log": Plain("log"), "review": Plain("review"), "tokens": Plain("tokens")}
_PAGES = (*_LOOKS, "more", "rules", "setup", "codes")
_MASKED, _SHOWN = Mask("codes", on_screen=True), Mask("none")
_RECENT = 6
_LINE_ENDS = re.compile(r">\n+")


class Asked(NamedTuple):
    """What the browser holds."""

    draft: Draft
    page: str
    skipped: frozenset[str]
    tap: str | None  # its id. Only a tap may carry out a line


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
        "buttons": buttons, "grids": grid, "questions": questions, "spell": spell, "step_title": step_title,
        "letters_for": letters_for, "paint": paint, "chart": _chart,
    }  # fmt: skip
    return environment


def warm_up() -> None:
    """Compiles the templates, which the first tap would otherwise wait for."""
    for name in _templates().list_templates():
        _templates().get_template(name)


def _chart(counts: tuple[int, ...]) -> list[tuple[float, float]]:
    """Points in a box of 280 by 120, on a scale where each halving is as far."""
    heights = (120 * (1 - log(max(count, 1)) / log(len(CODES))) for count in (len(CODES), *counts))
    return [(round(280 * number / max(len(counts), 1), 1), round(height, 1)) for number, height in enumerate(heights)]


def _render(name: str, wording: Wording, **values: object) -> str:
    return _templates().get_template(f"{name}.html").render(w=wording, say=wording.say, coats=coats(wording), **values)


def _parts(name: str, wording: Wording, **values: object) -> dict[str, str]:
    """By the id of the element that holds each. A holder comes before the parts within it."""
    parts = {"app": ""}
    parts["app"] = _render(name, wording, parts=parts, **values)
    # Line ends would be nodes, for the phone to build and compare.
    return {holder: _LINE_ENDS.sub(">", html) for holder, html in parts.items()}


def static(name: str) -> tuple[bytes, str] | None:
    return (
        (files(__package__).joinpath("static").joinpath(name).read_bytes(), _STATIC[name]) if name in _STATIC else None
    )


def shell(wording: Wording, key: str) -> str:
    return _render("shell", wording, key=key)


def _frame(wording: Wording) -> dict[str, object]:
    return {"lang": wording.language, "away": wording.say("page-away"), "hidden": wording.say("page-hidden")}


def lobby(view: Lobby, wording: Wording) -> dict[str, object]:
    return {"seated": False, "alone": view.alone, "parts": _parts("lobby", wording, lobby=view), **_frame(wording)}


class _Tapped(NamedTuple):
    step: Step | None = None
    reply: views.Reply | None = None
    refusal: Refusal | None = None


def _tap(guest: Guest, asked: Asked, language: str) -> _Tapped:
    draft = asked.draft
    if reply := guest.repeated(asked.tap):
        return _Tapped(reply=reply)
    meant = Step("meant", "meant", {"same": "on", "again": "on"}, draft)
    try:
        found = draft["line"] if "line" in draft else advance(guest.notepad, draft, language)
        if isinstance(found, Step):
            return _Tapped(found)
        if asked.tap is None:  # a finished draft comes back untapped only while this question is open
            return _Tapped(meant)
        return _Tapped(reply=guest.request(found, _MASKED, asked.tap, asking="line" not in draft))
    except Ambiguous:
        return _Tapped(meant)
    except Refusal as refusal:
        return _Tapped(refusal=refusal)


def screen(venue: Venue, guest: Guest, asked: Asked, wording: Wording) -> dict[str, Any]:
    step, reply, refusal = _tap(guest, asked, wording.language) if asked.draft else _Tapped()
    if reply and asked.draft.get("verb") == "paint" and not any(guest.notepad.game.box.objects):
        step = _tap(guest, asked._replace(draft={"verb": "objects"}, tap=None), wording.language).step
    if refusal and asked.draft.get("verb") == "paint":  # a bad name must not cost the painting so far
        step = _tap(guest, asked._replace(draft={**asked.draft, "brush": ""}, tap=None), wording.language).step
    notepad = guest.notepad
    glance = notepad.glance(_MASKED, _RECENT)
    status, entries = glance.status, len(notepad.knowledge.entries)
    wording, name = (
        wording._replace(speaks=True).about(status),
        notepad.record.header.table or (notepad.record.file.name if notepad.record.file else ""),
    )
    kept = step.draft if step else {}
    page = asked.page if asked.page in _PAGES and not step and not (reply and asked.page == "more") else ""
    due = None if step or page else buttons.due(status, entries, asked.skipped)
    if due:
        found = due.draft if isinstance(due.draft, Step) else advance(notepad, due.draft, wording.language)
        step = found if isinstance(found, Step) else None
    values: dict[str, object] = {"glance": glance, "status": status, "step": step, "due": due, "skipped": asked.skipped}
    try:
        values |= {"view": _view_for(page, venue, notepad), "page": page}
    except Refusal as why:
        values, refusal, page = values | {"view": None, "page": ""}, why, ""
    if page == "codes" or (step and step.wants == "check"):
        values["unmasked"] = notepad.carry_out(Plain("sheet"), _SHOWN).view
    may_force = (
        isinstance(refusal, Illegal)
        and "verb" in asked.draft
        and "force" not in asked.draft
        and status.mode.correctable
    )
    flash = _render(
        "flash", wording, reply=reply, refusal=refusal, status=status, forced=asked.draft if may_force else None
    )
    return {
        "seated": True,
        "game": name,
        "parts": _parts("screen", wording, has_setup=status.seat is not None, **values),
        "flash": flash.strip(),
        "news": wording.remarks(notepad.news(_MASKED)),
        "draft": kept,
        "base": step.draft if step else {},
        "page": page,
        "entries": entries,
        "doubts": len(status.doubts),
        **_frame(wording),
    }


def _view_for(page: str, venue: Venue, notepad: Notepad) -> views.View | None:
    if page in _LOOKS:
        return notepad.carry_out(_LOOKS[page], _MASKED).view
    return (
        views.Reference("rules", tuple(RULE_TOPICS)) if page == "rules" else venue.setup() if page == "setup" else None
    )
