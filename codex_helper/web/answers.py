"""What a session answers a client, as JSON. Whatever carries it need know no more."""

from collections.abc import Mapping
from typing import Any

from ..app.formats.game_file import game_text
from ..app.formats.replies import Json
from ..app.linked.seat_log import SeatLog
from ..app.session.session import Session
from ..app.storage import SeatCopy
from ..app.taps.drafts import draft_of
from ..app.taps.screen import Asked, next_screen
from ..app.views.masking import Mask
from ..game.errors import Invalid, Refusal
from ..lines.context import Ambiguous
from ..lines.spelling import spell
from ..lines.words import check_one_line
from ..wording import replies
from ..wording.wording import Wording
from . import page


def to_line(session: Session, line: str, mask: Mask, request_id: str | None, asking: bool, wording: Wording) -> Json:
    try:
        check_one_line(line)
        reply = session.request(line, mask, request_id, asking)
    except Refusal as refusal:
        session.current()
        status = session.notepad.status(mask)
        refused: Json = {"ok": False, "error": wording.about(status).refusal(refusal)}
        if isinstance(refusal, Ambiguous):
            refused["readings"] = [spell(one, status.game.players) for one in refusal.readings]
        return refused
    session.current()
    status = session.notepad.status(mask)
    return replies.as_json(reply.adding(*session.news(mask)), status, wording.about(status))


def copy_of_notes(session: Session, mask: Mask, wording: Wording) -> Json:
    session.current()
    notepad = session.notepad
    if not isinstance(log := notepad.log, SeatLog):
        raise Invalid("not-linked")
    seat = log.seat(notepad.knowledge)
    game = notepad.game
    news = Wording(wording.language, game.players, game.me, game.box).remarks(map(mask.remark, log.all_news()))
    return SeatCopy(
        game_text(log.header, log.entries), sorted(seat.seated), seat.hints, list(seat.retract), news
    )._asdict()


def _texts(values: Any) -> list[str]:
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise Invalid("body-malformed")
    return values


def read_asked(body: Mapping[str, Any]) -> Asked:
    picks = body.get("draft") or []
    if not isinstance(picks, list) or any(len(_texts(pick)) != 2 for pick in picks):
        raise Invalid("body-malformed")
    shown, tap = _texts([body.get("page") or "", body.get("id") or ""])
    return Asked(draft_of(picks), shown, frozenset(_texts(body.get("skipped") or [])), tap or None)


def to_tap(session: Session, asked: Asked, wording: Wording) -> Json:
    return page.screen(next_screen(session, asked, wording.language), wording)
