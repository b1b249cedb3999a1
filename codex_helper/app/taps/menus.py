"""The More menu, which holds at most eight choices, and the two pages behind it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..views import Status
from .buttons import Button, lines, verbs
from .drafts import Draft

MENUS = ("more", "entries", "game")


class Menu(NamedTuple):
    pages: list[str]
    groups: dict[str, list[Button]]  # by heading. The one without stands beside the pages


def menu(page: str, status: Status, commands: Sequence[str], has_grid: bool, invites: bool) -> Menu:
    """Return one of the `MENUS`. `commands` are those that the session offers a button for."""
    if page == "entries":
        return Menu([], _entries(status, has_grid, commands) if status.mode.correctable else {})
    return _game(status, commands, has_grid, invites) if page == "game" else _more(status, commands)


def _more(status: Status, commands: Sequence[str]) -> Menu:
    enters = status.mode.correctable
    onward = verbs("next") if status.seat else lines(*["new"] * ("new" in commands))
    return Menu([*["entries"] * enters, "codes", "rules", "game"], {"": verbs(*["saw"] * enters, "level") + onward})


def _entries(status: Status, has_grid: bool, commands: Sequence[str]) -> dict[str, list[Button]]:
    followed = status.actions is not None or status.illegal is not None
    seen = verbs("board", *["heard"] * (not followed), "hand", "code", *["open"] * bool(status.game.counts.open))
    groups = {"": lines(*["redo"] * ("redo" in commands)) + verbs(*["won"] * (status.winner is None)), "seen": seen}
    if followed:
        forced = ("move", "ask", "answer", "heard", "put", "guess", "peek", "swap", "their-peek", "their-swap")
        groups["table"] = lines("lost")
        groups["force"] = [Button(name, Draft(name, forced=True)) for name in forced]
    elif not status.begun:
        groups["table"] = lines(*["follow"] * has_grid) + verbs("grid")
    return groups


def _game(status: Status, commands: Sequence[str], has_grid: bool, invites: bool) -> Menu:
    shown = {
        "whole": status.conflict is None,
        "tokens": status.actions is not None,
        "setup": status.seat is not None or (has_grid and status.mode.has_cardboard),
        "invite": invites,
        "public": status.seat is not None,
        "score": status.seat is not None,
        "review": status.level == "coach" or status.winner is not None,
    }
    erase = [Button("erase", Draft(line="erase all"))]
    groups = {
        "mine": verbs("note", "reveal") + erase + lines(*(name for name in commands if name not in ("new", "redo")))
    }
    if status.seat:
        groups["evening"] = lines(*["reopen"] * status.seat.may_reopen, "vacate")
    if status.mode.correctable:
        box = [] if status.game.box.demo and not status.seat else verbs("paint", "objects")  # they would become my own
        groups["game"] = box + verbs("rename", "players")
    return Menu([page for page in shown if shown[page]], groups)
