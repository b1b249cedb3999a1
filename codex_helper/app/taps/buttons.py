"""What a page offers without being asked: the step that is due, and the drafts that its buttons begin."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ...game import entries as e
from ...game.due import Task
from ..views import Status
from .recipes import Draft, Step


class Button(NamedTuple):
    name: str
    draft: Draft
    player: int | None = None  # on whose behalf, if not mine


class Opened(NamedTuple):
    """What the page asks for by itself."""

    draft: Draft | Step
    skip: str | None = None  # if it may be passed over: what the page then remembers


def _verb(name: str, player: int | None = None, /, **draft: str) -> Button:
    return Button(name, {"verb": name, **draft}, player)


def _line(name: str, text: str = "") -> Button:
    return Button(name, {"line": text or name})


def due(status: Status, entries: int, skipped: Collection[str]) -> Opened | None:
    return next((found for found in _all_due(status, entries) if found.skip not in skipped), None)


def _all_due(status: Status, entries: int) -> Iterator[Opened]:
    due, me = status.due, status.game.me
    if status.conflict or status.winner is not None:
        return
    if status.seat and not status.begun:
        yield from _deal(status)
    for number in due.pick_ups:
        yield Opened({"verb": "take", "fix": str(number)}, f"take-{number}")
    for seat in sorted(due.my_starts, key=lambda seat: seat != me):
        yield Opened({"verb": "start", "player": str(seat)}, f"start-{seat}")
    if due.owed and due.owed.mine:
        yield Opened(_doing(due.owed, me).draft, f"due-{entries}" if status.mode.correctable else None)
    if due.question and due.question.mine:
        yield Opened({"verb": due.question.verb}, f"question-{entries}")


def _deal(status: Status) -> Iterator[Opened]:
    game, undealt = status.game, status.due.undealt
    built = (game.me - 1) % len(game.players)  # for the player on my right
    missing = tuple(str(seat) for verb, seat, _ in undealt if verb == "code")
    check = Opened(Step("check", "check", {}, {}, missing), f"check-{len(missing)}")
    if str(built) in missing:
        yield Opened({"verb": "code", "player": str(built), "built": "yes"}, "code")
    if not missing and len(game.players) > 2:
        yield check
    yield from (Opened({"verb": verb, "dealt": "yes"}, verb) for verb, _, _ in undealt if verb != "code")
    if missing:
        yield check
    if not game.box.colours:
        yield Opened(Step("colours", "colours", {}, {}), "colours")
    if status.seat and not status.seat.quick and status.actions is None and status.illegal is None:
        yield Opened(Step("mode", "mode", {}, {}))


def _doing(task: Task, me: int) -> Button:
    if task.player == me:
        return _verb(task.verb)
    return _verb(f"their-{task.verb}" if task.verb in ("peek", "swap") else task.verb, task.player)


def moves_on_grid(status: Status) -> bool:
    """Whether tapping a square moves the player whose turn it is."""
    return status.due.turn is not None and status.due.turn.mine


def askers(status: Status) -> list[Button]:
    """Quick notes do not know whose turn it is, so an answer begins with who asks."""
    if status.actions is not None or status.winner is not None:
        return []
    return [_verb("answer", seat, player=str(seat)) for seat in status.game.others]


def main_buttons(status: Status) -> list[Button]:
    due, me = status.due, status.game.me
    if status.winner is not None:
        return []
    if due.preparing:
        return [_verb(verb, seat, player=str(seat), dealt="yes") for verb, seat, _ in due.preparing[:3]]
    if due.owed:
        return [_doing(due.owed, me)]
    if due.turn is None:
        return [_verb(name) for name in ("take", "ask", "peek", "swap", "guess")]
    buttons = [_verb(due.question.verb)] if due.question else []
    buttons += [_doing(task, me) for task in due.spying if task.mine]
    if due.may_pass:
        buttons.append(_line("pass"))
    if not due.turn.mine and status.mode.enters_for_others:
        buttons.append(_doing(due.turn, me))
    if due.turn.mine or status.mode.enters_for_others:
        buttons.append(_doing(due.turn._replace(verb="guess"), me))
    return buttons


def more_buttons(status: Status) -> dict[str, list[Button]]:
    """By heading."""
    followed, advised = (
        status.actions is not None or status.illegal is not None,
        status.seat is None or status.seat.hints,
    )
    mine = [*([_verb("hint")] if advised else []), _verb("note"), _verb("reveal")]
    if not status.mode.correctable:
        return {"mine": [*mine, _line("new")]}
    seen = [_verb("saw"), _verb("board"), *([] if followed else [_verb("heard")]), _verb("hand"), _verb("code")]
    groups = {"mine": [*mine, _line("redo")], "seen": seen + [_verb("open")] * bool(status.game.counts.open)}
    if followed:
        groups["table"] = [
            _verb("peek"),
            _verb("swap"),
            _verb("their-peek"),
            _verb("their-swap"),
            _line("untaken"),
            _line("lost"),
        ]
        groups["force"] = [_verb(name, force="yes") for name in ("move", "ask", "answer", "heard", "put", "guess")]
    elif not status.begun:
        groups["table"] = [_line("follow"), _verb("grid")]
    return groups | {"game": [_verb("paint"), _verb("objects"), _verb("rename"), _verb("players")]}


_VERBS: dict[type[e.Entry], str] = {
    e.Code: "code", e.Hand: "hand", e.Open: "open", e.Layout: "grid", e.Take: "take", e.Saw: "saw", e.Peek: "peek",
    e.Swap: "swap", e.Board: "board", e.Ask: "ask", e.Answer: "answer", e.Heard: "heard", e.Guess: "guess",
    e.TheirGuess: "guess", e.Start: "start", e.Move: "move", e.Put: "put", e.Refresh: "refresh", e.Note: "note",
    e.TheirPeek: "their-peek", e.TheirSwap: "their-swap", e.Strike: "number", e.Know: "number",
}  # fmt: skip


def correcting(number: int, typed: e.Entry, me: int, completing: bool = False) -> Draft | None:
    """The draft that enters it anew. When `completing` a placeholder, what is known of it stays."""
    entry = e.unforced(typed)
    if type(entry) not in _VERBS:
        return None
    known: dict[str, object] = {
        "verb": _VERBS[type(entry)],
        "fix": number,
        "force": "yes" if entry is not typed else None,
    }
    known |= {"at": getattr(entry, "position", None)}
    if completing or isinstance(entry, e.Code | e.Start):
        parts = vars(entry)
        known |= {key: parts.get(key) for key in ("player", "place", "token")} | {
            "response": parts.get("answer"),
            "dealt": "yes",
        }
        if isinstance(entry, e.Ask | e.Answer) and entry.scope:
            known |= {"question": f"{entry.kind} {entry.scope}", "token-held": entry.token and "other"}
        if isinstance(entry, e.Guess):
            known |= {"player": me, "scope": entry.scope, "token": entry.tokens[0]} | {
                f"token{n}": t for n, t in enumerate(entry.tokens, 1)
            }
    return {key: str(value) for key, value in known.items() if value is not None}
