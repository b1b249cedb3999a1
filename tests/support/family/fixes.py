"""Each of the design's safeguards, and how to take it out. The family must then fail."""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

_APP = "codex_helper.app."


def _nothing(*_):
    return None


FIXES = {
    "a line is read on the view on which it was begun": {
        "notepad.notepad.Notepad.at": lambda self, stamp: self,
        "linked.seat_log.SeatLog._since": _nothing,
        "linked.seat_log.SeatLog.seats_since": lambda self, stamp: tuple(range(len(self.header.game.players))),
    },
    "what another has entered meanwhile is a repeat": {
        "linked.landing.fits": lambda *_: False,
        "taps.outcomes._entered_meanwhile": _nothing,
    },
    "a late question or spy chip lands in its turn": {
        "linked.landing._in_last_turn": _nothing,
        "linked.landing._in_same_turn": _nothing,
    },
    "a late entry is offered what lay there then": {"taps.recipes.open_turns": lambda *_: {}},
    "a gap is asked for": {"views.findings.gap_in": _nothing},
    "a move that is entered again keeps its pick-up": {"linked.table_game.TableGame.former_turns": lambda *_: []},
    "a pick-up goes to its own square": {"taps.recipes.Meant": lambda verb, entry, number=None: entry},
    "a notice is kept": {"linked.seat_notes.notice_for": _nothing},
    "a retry gets the first reply": {"session.session.Session.replied": _nothing},
}


@contextmanager
def without(fix):
    with ExitStack() as stack:
        for target, stand_in in FIXES[fix].items():
            stack.enter_context(patch(_APP + target, stand_in))
        yield
