"""Carries out a tap, and says all that the page shows next."""

from typing import NamedTuple

from ...game.errors import Illegal, Refusal
from ...lines.commands import Line, Plain, Worded
from ...lines.context import Ambiguous
from ..session.session import Session
from ..views import Glance, LogView, Remark, Reply, View
from ..views.masking import Mask
from . import buttons, prompts
from .drafts import Draft
from .recipes import advance
from .steps import Step, options_for

_LOOKS: dict[str, Line] = {
    "log": Plain("log"),
    "review": Plain("review"),
    "tokens": Plain("tokens"),
    "rules": Worded("rules"),
}
_PAGES = (*_LOOKS, "more", "setup", "codes")
_MASKED = Mask("codes", on_screen=True)
_RECENT = 6


class Asked(NamedTuple):
    """What the browser holds."""

    draft: Draft | None = None
    page: str = ""
    skipped: frozenset[str] = frozenset()
    tap: str | None = None  # its id. Only a tap may carry out a line


class Outcome(NamedTuple):
    """Of the draft that was sent."""

    step: Step | None = None
    reply: Reply | None = None
    refusal: Refusal | None = None
    forced: Draft | None = None  # lets the refused entry stand all the same


class Screen(NamedTuple):
    name: str  # the game's, by which the page knows that another has begun
    entries: int
    glance: Glance
    outcome: Outcome
    news: list[Remark]
    cards: prompts.Cards
    panel: buttons.Panel
    step: Step | None  # the draft's, or else the one that is due
    prompted: prompts.Prompted | None
    page: str  # in place of the panel
    view: View | buttons.Menu | None  # that page's
    corrections: dict[int, Draft | None]  # for the log's rows
    unmasked: View | None  # the sheet, where the others' codes are to be checked


def next_screen(session: Session, asked: Asked, language: str) -> Screen:
    session.current()
    outcome = _outcome(session, asked.draft, asked.tap, language) if asked.draft else Outcome()
    notepad, step = session.notepad, outcome.step
    glance, entries = notepad.glance(_MASKED, _RECENT), len(notepad.knowledge.entries)
    leaves_menu = outcome.reply is not None and asked.page == "more"
    page = asked.page if asked.page in _PAGES and not step and not leaves_menu else ""
    try:
        view = _view_for(page, session, glance)
    except Refusal as why:
        outcome, page, view = outcome._replace(refusal=why), "", None
    prompted = None if step or page else prompts.prompted(glance.status, entries, asked.skipped)
    if prompted:
        found = prompted.start if isinstance(prompted.start, Step) else advance(notepad, prompted.start, language)
        step = found if isinstance(found, Step) else None
    checking = page == "codes" or (step is not None and step.wants == "check")
    rows = view.rows if isinstance(view, LogView) else ()
    file = notepad.log.saved.file
    return Screen(
        name=notepad.log.header.table or (file.name if file else ""),
        entries=entries,
        glance=glance,
        outcome=outcome,
        news=session.news(_MASKED),
        cards=prompts.cards(glance.status, asked.skipped),
        panel=buttons.panel(glance.status),
        step=step,
        prompted=prompted,
        page=page,
        view=view,
        corrections={row.number: buttons.correcting(row.number, row.entry) for row in rows},
        unmasked=session.carry_out(Plain("sheet"), mask=Mask()).view if checking else None,
    )


def _view_for(page: str, session: Session, glance: Glance) -> View | buttons.Menu | None:
    if page in _LOOKS:
        return session.carry_out(_LOOKS[page], mask=_MASKED).view
    if page == "more":
        return buttons.menu(glance.status, session.buttons)
    return session.notepad.log.setup() if page == "setup" else None


def _outcome(session: Session, draft: Draft, tap: str | None, language: str) -> Outcome:
    outcome = _carry_on(session, draft, tap, language)
    if draft.verb != "paint":
        return outcome
    if outcome.reply and not any(session.notepad.game.box.objects):
        return outcome._replace(step=_carry_on(session, Draft("objects"), None, language).step)
    if outcome.refusal:  # a bad name must not cost the painting so far
        return outcome._replace(step=_carry_on(session, draft._replace(brush="", complete=False), None, language).step)
    return outcome


def _carry_on(session: Session, draft: Draft, tap: str | None, language: str) -> Outcome:
    if reply := session.replied(tap):
        return Outcome(reply=reply)
    same_or_again = Step("meant", draft, options_for("meant", ("same", "again")))
    try:
        found = draft.line or advance(session.notepad, draft, language)
        if isinstance(found, Step):
            return Outcome(found)
        if tap is None:  # a finished draft comes back untapped only while this question is open
            return Outcome(same_or_again)
        return Outcome(reply=session.request(found, _MASKED, tap, asking=not draft.line))
    except Ambiguous:
        return Outcome(same_or_again)
    except Illegal as refusal:
        may_force = draft.verb and not draft.forced and session.notepad.mode.correctable
        return Outcome(refusal=refusal, forced=draft._replace(forced=True) if may_force else None)
    except Refusal as refusal:
        return Outcome(refusal=refusal)
