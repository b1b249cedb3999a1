"""What comes of a draft: one more step, a reply, or a refusal. Only a tap may record anything."""

from typing import Any, NamedTuple
from zlib import crc32

from ...game import entries as e
from ...game.errors import Illegal, Outdated, Refusal
from ...game.log import UNDO, Correction
from ...lines.commands import Line
from ...lines.context import Ambiguous
from ..notepad.notepad import Notepad
from ..notepad.remarks import on_repeat
from ..session.session import Session
from ..views import Reply
from ..views.masking import Mask
from . import buttons
from .consent import consent_for
from .drafts import MISSED, Draft
from .recipes import advance
from .steps import Choice, Step, options_for

MASKED = Mask("codes", on_screen=True)

_ONE_FOR_EACH_PLAYER = ("code", "start", "move", "guess", "answer", "heard", "their-peek", "their-swap", "won")


class Outcome(NamedTuple):
    """The result of a draft: its next step, a reply or a refusal."""

    step: Step | None = None
    reply: Reply | None = None
    refusal: Refusal | None = None
    forced: Draft | None = None  # lets the refused entry stand all the same
    finished: Draft | None = None  # a draft that is complete but not recorded, so it is kept


def outcome_of(session: Session, draft: Draft, tap: str | None, language: str, first: Reply | None = None) -> Outcome:
    """Take a draft as far as it goes. A complete one is recorded if there is a `tap`, and otherwise only tried out.

    A tap that is a retry only gets its `first` reply again.
    """
    outcome = Outcome(reply=first) if first else _carry_on(session, draft, tap, language)
    if outcome.reply:
        return outcome._replace(step=_follow_up(session.notepad, draft, outcome.reply, language))
    new_name = draft.verb == "next" and draft.text and not isinstance(outcome.refusal, Outdated)
    if outcome.refusal and (new_name or draft.verb in ("paint", "objects", "note", "rename", "deal", "exchange")):
        return outcome._replace(step=_form_again(session, draft, outcome.refusal, language))
    return outcome


def _carry_on(session: Session, draft: Draft, tap: str | None, language: str) -> Outcome:
    try:
        if draft.line and (step := _asking_consent(session, draft)):
            return Outcome(step)
        found = draft.line or advance(session.notepad, draft, language)
        if isinstance(found, Step):
            _check_still_there(session, found)
            reply = _entered_meanwhile(session.notepad, found)
            return Outcome(reply=reply) if reply else Outcome(found)
        return _carry_out(session, draft, found, tap)
    except Illegal as refusal:
        return _against_the_rules(session.notepad, draft, refusal)
    except Refusal as refusal:
        return Outcome(refusal=refusal)


def _asking_consent(session: Session, draft: Draft) -> Step | None:
    """Return the step that asks whether I am sure, or None if the line needs no consent or has it."""
    seen = session.notepad.at(draft.stamp)  # refuses if another has begun the next game meanwhile
    line = session.read_on(draft.line, MASKED, draft.stamp)
    # A yes names what it is a yes to, since my other screen may have entered something meanwhile.
    about = f"{crc32(repr(session.what_undo_does() if line == UNDO else draft.line).encode()):x}"
    if draft.consent is not None:
        if draft.consent != about:
            raise Outdated("undo-moved-on")
        return None
    if (consent := consent_for(session, line, seen, MASKED)) is None:
        return None
    return Step(
        "sure", draft, {} if consent.to == "nothing" else {"yes": Choice((("consent", about),))}, consent=consent
    )


def _carry_out(session: Session, draft: Draft, line: str | Line, tap: str | None) -> Outcome:
    try:
        if tap is not None:
            return Outcome(reply=session.request(line, MASKED, tap, asking=not draft.line, stamp=draft.stamp))
        line = session.read_on(line, MASKED, draft.stamp) if isinstance(line, str) else line
        repeat = session.try_out(line, MASKED, draft.stamp)
        return Outcome(reply=repeat) if repeat else Outcome(finished=None if draft.verb in ("", "admit") else draft)
    except Ambiguous as which:
        if not which.labels:
            raise
        if tap is not None and draft.meant in which.labels:
            reading = which.readings[which.labels.index(draft.meant)]
            stamp = session.notepad.stamp
            # To give way records nothing, or its author could no longer undo it alone.
            gives_way = session.try_out(reading, MASKED, stamp) if draft.meant == "theirs" else None
            return Outcome(reply=gives_way or session.request(reading, MASKED, tap, stamp=stamp))
        return Outcome(Step("meant", draft._replace(meant=None), options_for("meant", which.labels), about=which))


def _against_the_rules(notepad: Notepad, draft: Draft, refusal: Illegal) -> Outcome:
    """Return the outcome of an illegal entry: keep it for later, offer to force it, or both.

    A new entry may only be early. While something else is owed it surely is, and forcing it would skip that.
    """
    if not draft.verb or draft.forced or not notepad.mode.correctable:
        return Outcome(refusal=refusal)
    table, is_new = notepad.knowledge.table, not draft.fixing and not draft.before
    if is_new and table and (table.owed or table.unprepared()):
        return Outcome(refusal=refusal, finished=draft)
    return Outcome(refusal=refusal, forced=draft._replace(forced=True), finished=draft if is_new else None)


def _check_still_there(session: Session, step: Step) -> None:
    """Refuse a correction at once if another seat has changed its entry meanwhile, so that no taps are wasted."""
    number, stamp = step.draft.fixing, step.draft.stamp
    if number and step.replaces and not e.is_placeholder(step.replaces) and stamp != session.notepad.stamp:
        session.try_out(Correction("drop", number), MASKED, stamp)


def _entered_meanwhile(notepad: Notepad, step: Step) -> Reply | None:
    """Return the reply for a repeat, if another seat has entered what this step is on its way to."""
    draft, seen = step.draft, notepad.at(step.draft.stamp)
    number = 1 + (len(seen.knowledge.entries) if step.after is None else step.after)
    if step.replaces and not e.is_placeholder(step.replaces):
        return None
    for name, entry in notepad.entered_since(draft.stamp, number, pinned=bool(draft.before or draft.fixing)):
        if _leads_to(draft, entry, seen.game.me):
            now = e.reseated(entry, notepad.seats_since(draft.stamp))
            said = tuple(on_repeat(name, now, notepad.knowledge))
            return MASKED.reply(Reply(remarks=said, answer=notepad.knowledge.quick.reply_to(now)))
    return None


def _leads_to(draft: Draft, entry: e.Entry, me: int) -> bool:
    """Say whether the draft's choices so far agree with that entry.

    A grid never does: its first tiles may be alike by chance, so a repeat is told only when it is whole.
    """
    if buttons.verb_for(entry) != draft.verb or e.is_placeholder(entry) or isinstance(entry, e.Layout):
        return False
    parts: dict[str, Any] = {"player": me} | vars(entry)
    if draft.verb in _ONE_FOR_EACH_PLAYER and draft.player is None:
        return False
    chosen = {name: getattr(draft, name) for name in ("player", "kind", "scope", "place", "slot", "square")}
    if any(value not in (None, MISSED) and parts.get(name) not in (None, value) for name, value in chosen.items()):
        return False
    tokens = {*draft.tokens, draft.held} - {None}
    return tokens <= {*entry.seen, *parts.get("tokens", ())} and set(draft.chips) <= set(parts.get("chips", ()))


def _follow_up(notepad: Notepad, draft: Draft, reply: Reply, language: str) -> Step | None:
    """Return the step that a reply leads to, if any: the objects after painting, or a corrected move's question."""
    if reply.stamp not in (None, notepad.stamp):
        return None
    found = None
    if draft.verb == "paint" and not any(notepad.game.box.objects):
        found = advance(notepad, Draft("objects", stamp=notepad.stamp), language)
    elif reply.unasked and (question := buttons.question_before(notepad.knowledge, reply.unasked)):
        found = advance(notepad, question._replace(stamp=notepad.stamp, optional=True), language)
    return found if isinstance(found, Step) else None


def _form_again(session: Session, draft: Draft, refusal: Refusal, language: str) -> Step | None:
    """Return the form again after a refusal. A refused name must not cost what else was painted or typed."""
    blank = draft._replace(brush="", complete=False, objects=(), text="")
    if isinstance(refusal, Outdated) and draft.verb != "rename":
        blank = blank._replace(stamp=session.notepad.stamp)
    if draft.verb == "exchange":  # my tiles stay, against the grid as it is now
        grids = (n for n, entry in enumerate(session.notepad.knowledge.entries, 1) if isinstance(entry, e.Layout))
        blank = blank._replace(fixing=next(grids, None))
    step = _carry_on(session, blank, None, language).step
    if step is None or draft.verb in ("paint", "deal", "exchange"):
        return step
    return step._replace(picked=draft.objects or (draft.text,))
