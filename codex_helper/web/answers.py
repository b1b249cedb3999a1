"""What a session answers a client, as JSON. Whatever carries it need know no more."""

from base64 import b64decode
from collections.abc import Mapping
from typing import Any, cast

from ..app.formats.backup_file import MAX_BYTES
from ..app.formats.game_file import game_text
from ..app.formats.replies import Json, levels_json
from ..app.formats.table_file import write_choice
from ..app.linked.seat_log import SeatLog
from ..app.session.session import Session
from ..app.storage import SeatCopy
from ..app.taps.browser import BrowserState, next_screen
from ..app.taps.drafts import Draft, draft_of
from ..app.taps.home import HomeScreen
from ..app.taps.kept import handiwork
from ..app.taps.prompts import call_for
from ..app.taps.routes import route_of
from ..app.views import Status
from ..app.views.masking import Mask
from ..decoding import decoded
from ..game.errors import Invalid, Refusal
from ..lines.context import Ambiguous
from ..lines.spelling import spell
from ..lines.words import check_one_line
from ..wording import replies
from ..wording.wording import Wording
from . import page


def to_line(
    session: Session,
    line: str,
    mask: Mask,
    request_id: str | None,
    asking: bool,
    wording: Wording,
    stamp: int | None = None,
) -> Json:
    """Carry out a client's line, and return the reply or the refusal, with any notices and news."""
    try:
        check_one_line(line)
        reply = session.request(line, mask, request_id, asking, stamp)
    except Refusal as refusal:
        return _refused(refusal, session.notepad.status(mask), wording)
    notices = [] if reply.only_reads else session.notices(mask, request_id, stamp)
    if notices:
        session.mark_read(request=request_id)
    # A retry gets the first reply again. The notices are worded apart, since the turn order may have changed.
    then, now = reply.about or session.as_seen(reply.stamp).status(mask), session.notepad.status(mask)
    data = replies.as_json(reply, then, wording.about(then))
    told = wording.about(now).remarks([*notices, *session.news(mask)])
    return data | {"remarks": [*cast(list[str], data.get("remarks", [])), *told]} if told else data


def _refused(refusal: Refusal, status: Status, wording: Wording) -> Json:
    refused: Json = {"ok": False, "error": wording.about(status).refusal(refusal)}
    if isinstance(refusal, Ambiguous):
        refused["readings"] = [spell(one, status.game.players) for one in refusal.readings]
    return refused | ({"stamp": status.seat.stamp, "levels": levels_json(status)} if status.seat else {})


def _seat_log(session: Session) -> SeatLog:
    if not isinstance(log := session.notepad.log, SeatLog):
        raise Invalid("not-linked")
    return log


def copy_of_notes(session: Session, mask: Mask, wording: Wording, told: bool = False) -> Json:
    """Return a seat's notes, for the copy that a joined terminal keeps.

    A terminal that shows the news as it comes is `told`, so the reply to its next line leaves that out.
    """
    session.current()
    notepad, log = session.notepad, _seat_log(session)
    seat, game = log.seat(notepad.findings), notepad.game
    wording = Wording(wording.language, game.players, game.me, game.box)
    if told:
        log.news()
    undo = log.next_undo()
    return SeatCopy(
        text=game_text(log.header, log.entries),
        seated=sorted(seat.seated),
        hints=seat.hints,
        retract=list(seat.retract),
        news=wording.remarks(map(mask.remark, log.all_news())),
        stamp=seat.stamp,
        notices=wording.remarks(session.notices(mask)),
        corrected=list(log.corrected().items()),
        setup=write_choice(log.choice) if log.choice else {},
        games=log.results(),
        sits_out=seat.sits_out,
        levels=seat.levels,
        offers_level=seat.offers_level,
        sources=[(number, *source) for number, source in log.sources().items()],
        undo=wording._replace(speaks=True).remarks(map(mask.remark, undo.said if undo else ())),
        undo_is_latest=undo is None or undo.is_latest,
        undo_takes_grid=undo is not None and undo.takes_grid,
    )._asdict()


def earlier_notes(session: Session, number: int, wording: Wording) -> Json:
    try:
        log = _seat_log(session).earlier_game(number)
    except Refusal as refusal:
        return {"ok": False, "error": wording.refusal(refusal)}
    return {"ok": True, "text": game_text(log.header, log.entries)}


def call(session: Session, wording: Wording) -> Json:
    """Return why the table is waiting for this seat, in words. The text is empty if it is not."""
    session.current()
    key = call_for(session.notepad)
    return {"call": wording.say(key) if key else ""}


def _texts(values: Any) -> list[str]:
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise Invalid("body-malformed")
    return values


def _draft(picks: Any) -> Draft | None:
    if not isinstance(picks, list) or any(len(_texts(pick)) != 2 for pick in picks):
        raise Invalid("body-malformed")
    return draft_of(picks)


def _file(given: Any) -> tuple[str, str | None]:
    """Return the name and text of a file that came in base64. A browser sends no more than one byte past the limit."""
    try:
        name, encoded = _texts(given)
        data = b64decode(encoded)
    except ValueError:
        raise Invalid("body-malformed") from None
    return name[:80], decoded(data) if len(data) <= MAX_BYTES else None


def read_asked(body: Mapping[str, Any]) -> BrowserState:
    """Return the browser's state from the body of a request for a screen. Refuse a malformed one."""
    if not isinstance(kept := body.get("kept") or [], list):
        raise Invalid("body-malformed")
    shown, tap, game = _texts([body.get(name) or "" for name in ("page", "id", "game")])
    return BrowserState(
        draft=_draft(body.get("draft") or []),
        route=route_of(shown),
        skipped=frozenset(_texts(body.get("skipped") or [])),
        tap=tap or None,
        kept=tuple(filter(None, map(_draft, kept))),
        game=game,
        simple=body.get("simple") is True,
        puts_off=body.get("putsOff") is True,
        file=_file(body["file"]) if body.get("file") else None,
    )


def kept_without_a_seat(asked: BrowserState) -> Json:
    """Return what a screen keeps while it has no seat: a half-finished painting or grid."""
    return {"kept": [draft.picks() for draft in handiwork([*asked.kept, *filter(None, [asked.draft])])]}


def to_tap(session: Session, asked: BrowserState, wording: Wording) -> Json:
    """Carry out the browser's tap, if there is one, and return its next screen."""
    screen = next_screen(session, asked, wording.language)
    if isinstance(screen, HomeScreen):
        return page.home(screen, asked, wording)
    return page.screen(screen, wording)
