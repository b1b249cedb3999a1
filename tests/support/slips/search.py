"""The search. A player knows what truly happened, tries each button near it, and has no use of Undo or of lines."""

import random
from contextlib import suppress
from copy import copy
from difflib import SequenceMatcher
from heapq import heappop, heappush

from codex_helper.app.taps.buttons import verb_for
from codex_helper.game import entries as e
from codex_helper.game.turns import part_of

from ..dealt_games import dealt_game
from ..hosted import in_quick_notes
from ..linked import InMemory, Table
from ..tapping import play_by_taps
from .planting import plant

_MOST_STATES = 10
_ON_CARDS = ("confirm", "retap", "repair-", "fix-", "mend-", "fill", "complete", "do-grid", "do-follow")


class NoWayOut(AssertionError):
    pass


def taps_to_mend(kind, followed, seed, entries=14):
    """The taps of a way to the true logs, after that many entries of play. None if the slip has no place there."""
    grid, game, _ = dealt_game(3 + seed % 2, seed)
    game = game if followed else in_quick_notes(game)
    first = next(number for number, happening in enumerate(game) if any(map(happening.seats_with, e.PLAY)))
    table = Table(3 + seed % 2, grid=grid, seed=1)
    play_by_taps([table.thumb(name) for name in table.names], game[: min(first + entries, len(game) - 1)])
    truth = _logs(table)
    if not plant(table, kind, random.Random(seed)) or _logs(table) == truth:
        return None
    return _search(table, truth)


def _logs(table):
    return [table.entries(seat) for seat in range(len(table.names))]


def _differences(log, true):
    return [code for code in SequenceMatcher(None, log, true, autojunk=False).get_opcodes() if code[0] != "equal"]


def _grid_first(log):
    return sorted(log, key=lambda entry: not isinstance(entry, e.Layout))


def _distance(table, truth):
    """It makes no difference where in the deal the grid stands."""
    pairs = zip(map(_grid_first, _logs(table)), map(_grid_first, truth), strict=True)
    found = (code for log, true in pairs for code in _differences(log, true))
    return sum(here_end - here + there_end - there for _, here, here_end, there, there_end in found)


def _reopened(table, text):
    twin = copy(table)
    twin.file = InMemory(text)
    twin.restart()
    return twin


def _search(table, truth):
    """The nearest to the truth first, and of those the one that took the fewest taps."""
    waiting, tried = [(_distance(table, truth), 0, table.file.text)], []
    while waiting and len(tried) < _MOST_STATES:
        distance, taps, text = heappop(waiting)
        if not distance:
            return taps
        now = _reopened(table, text)
        if (logs := _logs(now)) in tried:
            continue
        tried.append(logs)
        for seat, true in enumerate(truth):
            for keys, entry in _ways_in(now, seat, true):
                after = _reopened(table, text)
                phone = after.thumb(after.names[seat])
                with suppress(AssertionError, IndexError):  # a button that it needs is not there
                    for key in keys:
                        phone.tap(key)
                    _tap_the_truth(phone, entry, seat, true, logs[seat])
                if after.file.text != text:
                    heappush(waiting, (_distance(after, truth), taps + phone.taps, after.file.text))
    raise NoWayOut(f"from {_logs(table)} to {truth}")


def _ways_in(table, seat, true):
    """Yields the buttons that begin something, each with the true entry to go on with."""
    phone, differences = table.thumb(table.names[seat]), _differences(table.entries(seat), true)
    wanted = [entry for *_, there, there_end in differences for entry in true[there:there_end]]
    ways = [[], *([key] for lead in _ON_CARDS for key in phone.keys(lead))]
    if wanted and phone.has("nav-late"):
        phone.tap("nav-late")
        ways += [["nav-late", key] for key in phone.keys("late-")]
    for _, here, here_end, *_ in differences:
        rows = range(here + 1, here_end + 2)
        ways += [["nav-log", f"{verb}-entry-{row}"] for row in rows for verb in ("fix", "drop", "insert")]
    ways += [[key] for key in ("do-take", "do-peek", "do-swap", *(f"asker-{other}" for other in range(5))) if wanted]
    ways += [[f"square-{entry.square}"] for entry in wanted if part_of(entry) == "move" and hasattr(entry, "square")]
    return [(keys, entry) for keys in ways for entry in wanted[:3] or [None]]


def _tap_the_truth(phone, entry, seat, true, log):
    if entry and phone.step == ["insert", "entry"]:
        phone.tap(f"pick-{verb_for(entry)}")
    verb = phone.step and phone.step[0]
    if verb == "deal":
        _correct_the_deal(phone, true, log)
    elif verb == "exchange":
        now, wanted = (next(one.grid for one in entries if isinstance(one, e.Layout)) for entries in (log, true))
        phone.tap_all(",".join([*(f"square-{square}" for square in now.differences(wanted)), "pick-save"]))
    elif entry and verb == verb_for(entry):
        phone.fill_in(entry, seat)
    if phone.step and phone.step[1] == "paid":
        phone.tap(phone.keys("pick-")[0])


def _correct_the_deal(phone, true, log):
    rows = {str(getattr(entry, "player", "hand")): entry for entry in true if isinstance(entry, e.Code | e.Hand)}
    for row in sorted(rows, key=lambda row: row != dict(phone.shown["draft"]).get("row")):
        if phone.step == ["deal", "deal"] and rows[row] not in log:
            phone.tap(f"pick-row-{row}")
        if phone.step == ["deal", "token"]:
            phone.tap_all(",".join(f"pick-{token}" for token in rows[row].tokens))
    phone.tap("pick-save")
