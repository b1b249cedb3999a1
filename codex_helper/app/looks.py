"""The lines that look at a game and change nothing. What draws or advises is imported only when it is asked for."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..game.errors import Invalid
from ..game.grid import CHIPS
from ..game.gridcode import grid_code
from ..game.table import Table
from ..lines.spelling import spell
from ..notes.codes import holding
from ..notes.explain import false_entries, needed_to_strike
from ..ui import reasons
from ..ui.voice import Voice
from .notepad import Notepad
from .reply import Reply

if TYPE_CHECKING:
    from ..ui.paint import Lines


def sheet(notepad: Notepad, voice: Voice) -> Reply:
    def draw(width: int) -> Lines:
        from ..ui.screen import sheet_page

        return sheet_page(notepad.position, voice, width, notepad.trouble(voice))

    position = notepad.position
    return Reply({"columns": position.possible.columns(), "hand": list(position.quick.hand)}, draw=draw)


def codes(notepad: Notepad, voice: Voice) -> Reply:
    position = notepad.position

    def draw(width: int) -> Lines:
        from ..ui.screen import title
        from ..ui.sheet import codes_list

        return [title(position, voice, width), *codes_list(position.possible, width)]

    return Reply({"codes": [list(code) for code in position.possible]}, notepad.trouble(voice), draw)


def log(notepad: Notepad, voice: Voice) -> Reply:
    position = notepad.position

    def draw(width: int) -> Lines:
        from ..ui.screen import log_lines, title

        return [title(position, voice, width), *log_lines(position, voice, width)]

    return Reply({"entries": [spell(entry, position.game.players) for entry in position.entries]}, draw=draw)


def _followed_table(notepad: Notepad) -> Table:
    position = notepad.position
    if position.illegal:
        raise Invalid("illegal-from", number=position.illegal[0], why=position.illegal[1])
    if position.lost_at:
        raise Invalid("after-lost", number=position.lost_at)
    if position.table is None:
        raise Invalid("needs-grid")
    return position.table


def table(notepad: Notepad, voice: Voice) -> Reply:
    position, state = notepad.position, _followed_table(notepad)
    names = position.game.players

    def draw(width: int) -> Lines:
        from ..ui.screen import table_page

        return table_page(position, voice, width)

    players = {
        name: {
            "pawn": state.pawns.get(seat),
            "chips": [chip for chip in CHIPS if chip in state.chips[seat]],
            "hand": state.hand_sizes[seat],
            "misses": seat in state.missing,
        }
        for seat, name in enumerate(names)
    }
    data = {
        "grid": str(state.grid),
        "code": grid_code(state.grid),
        "players": players,
        "next": names[state.next_player],
        "due": state.due,
        "tokens": {place: sorted(tokens) for place, tokens in sorted(position.candidates().items())},
    }
    return Reply(data, draw=draw)


def tokens(notepad: Notepad, voice: Voice) -> Reply:
    def draw(width: int) -> Lines:
        from ..ui.screen import title
        from ..ui.tabletop import token_lines

        return [title(notepad.position, voice, width), *token_lines(notepad.position, voice, width)]

    return Reply({"tokens": table(notepad, voice).data["tokens"]}, draw=draw)


def why(notepad: Notepad, voice: Voice, token: int, at: str | None) -> Reply:
    position = notepad.position
    if fitting := position.possible & holding(token, at):
        sentence = voice.say("why-possible", token=token, code=fitting.first(), count=len(fitting))
        return Reply({"because": [], "example": list(fitting.first())}, [sentence])
    because = needed_to_strike(position, holding(token, at))
    return Reply({"because": because}, reasons.why_struck(position, token, at, because, voice))


def reveal(notepad: Notepad, voice: Voice, *code: int) -> Reply:
    false, doubted = false_entries(notepad.position, code)
    return Reply(
        {"conflicts": sorted(false + doubted)}, reasons.revealed(notepad.position, code, false, doubted, voice)
    )


def hint(notepad: Notepad, voice: Voice) -> Reply:
    from ..advice import hints
    from ..ui.coaching import hint_sentences

    position = notepad.position
    advice = hints.hint(position)
    if advice.reason == "hint-done" and notepad.record.header.practice:
        advice = advice._replace(reason="hint-pass")
    line = advice.line and spell(advice.line, position.game.players)
    return Reply({"line": line}, hint_sentences(position, advice, voice))


def review(notepad: Notepad, voice: Voice) -> Reply:
    from ..advice import review as advice
    from ..ui.coaching import review_page
    from ..ui.screen import title

    position = notepad.position
    found = advice.review(position)
    better = [
        {"entry": miss.number, "token": miss.better.token, "kind": miss.better.kind, "scope": miss.better.scope}
        for miss in found.missed
    ]
    return Reply(
        {"counts": found.remaining, "certain": found.certain_at, "better": better},
        draw=lambda width: [title(position, voice, width), *review_page(position, found, voice, width)],
    )


def view(notepad: Notepad, voice: Voice) -> Reply:
    return sheet(notepad, voice) if notepad.position.table is None else table(notepad, voice)


LOOKS: dict[str, Callable[..., Reply]] = {
    look.__name__: look for look in (sheet, codes, log, table, tokens, view, why, reveal, hint, review)
}
