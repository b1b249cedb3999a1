"""What a page offers without being asked: the step that is due, and the drafts that its buttons begin."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ...game import entries as e
from ...game.actions import Actions
from ..views import Status
from .recipes import Draft, Step


class Button(NamedTuple):
    name: str
    draft: Draft
    player: int | None = None  # on whose behalf, if not mine


class Due(NamedTuple):
    """What the page asks for by itself."""

    draft: Draft | Step
    skip: str | None = None  # if it may be passed over: what the page then remembers


def _verb(name: str, player: int | None = None, /, **draft: str) -> Button:
    return Button(name, {"verb": name, **draft}, player)


def _line(name: str, text: str = "") -> Button:
    return Button(name, {"line": text or name})


def _unattended(status: Status, seat: int | None) -> bool:
    """Whether it falls to me to enter this seat's doings."""
    return seat == status.game.me or not (status.practice or (status.seat and seat in status.seat.seated))


def due(status: Status, entries: int, skipped: Collection[str]) -> Due | None:
    return next((found for found in _all_due(status, entries) if found.skip not in skipped), None)


def _all_due(status: Status, entries: int) -> Iterator[Due]:
    actions, me = status.actions, status.game.me
    if status.conflict or status.winner is not None:
        return
    if status.seat and not status.begun:
        yield from _deal(status)
    for number, entry in status.placeholders:
        if isinstance(entry, e.Take):
            yield Due(correcting(number, entry, me, completing=True) or {}, f"take-{number}")
    if actions is None:
        return
    if actions.stage in ("deal", "start"):
        for verb, seat in sorted(actions.unprepared, key=lambda line: line.player != me):
            if verb == "start" and _unattended(status, seat):
                yield Due({"verb": "start", "player": str(seat)}, f"start-{seat}")
    elif actions.stage != "play":
        if _unattended(status, actions.player):
            yield Due(_owed(actions, me).draft, None if status.practice else f"due-{entries}")
    elif offer := actions.question:
        if offer.answerer == me:
            yield Due({"verb": "answer"}, f"question-{entries}")
        elif offer.asker == me and (status.practice or _unattended(status, offer.answerer)):
            yield Due({"verb": "ask"}, f"question-{entries}")


def _deal(status: Status) -> Iterator[Due]:
    game, undealt = status.game, status.undealt
    built = (game.me - 1) % len(game.players)  # for the player on my right
    missing = tuple(str(seat) for verb, seat in undealt if verb == "code")
    check = Due(Step("check", "check", {}, {}, missing), f"check-{len(missing)}")
    if str(built) in missing:
        yield Due({"verb": "code", "player": str(built), "built": "yes"}, "code")
    if not missing and len(game.players) > 2:
        yield check
    yield from (Due({"verb": verb, "dealt": "yes"}, verb) for verb, _ in undealt if verb != "code")
    if missing:
        yield check
    if not game.box.colours:
        yield Due(Step("colours", "colours", {}, {}), "colours")
    if status.seat and not status.seat.quick and status.actions is None and status.illegal is None:
        yield Due(Step("mode", "mode", {}, {}))


def _owed(actions: Actions, me: int) -> Button:
    player = None if actions.player == me else actions.player
    return _verb("their-swap" if actions.stage == "swap" and player is not None else actions.stage, player)


def moves_on_grid(status: Status) -> bool:
    """Whether tapping a square moves the player whose turn it is."""
    actions = status.actions
    return actions is not None and actions.stage == "play" and _unattended(status, actions.mover)


def askers(status: Status) -> list[Button]:
    """Quick notes do not know whose turn it is, so an answer begins with who asks."""
    if status.actions is not None or status.winner is not None:
        return []
    return [_verb("answer", seat, player=str(seat)) for seat in status.game.others]


def main_buttons(status: Status) -> list[Button]:
    actions, me = status.actions, status.game.me
    if status.winner is not None:
        return []
    if actions is None:
        return [_verb(name) for name in ("take", "ask", "peek", "swap", "guess")]
    if actions.stage in ("deal", "start"):
        return [_verb(verb, seat, player=str(seat), dealt="yes") for verb, seat in actions.unprepared[:3]]
    if actions.stage != "play":
        return [_owed(actions, me)]
    buttons = [_verb(verb)] if (verb := actions.question_verb(me)) else []
    if actions.player == me:
        buttons += [_verb(chip) for chip in actions.chips]
    elif _unattended(status, actions.player):
        buttons += [_verb(f"their-{chip}", actions.player) for chip in actions.chips]
    if status.practice and actions.may_pass(me):
        return [*buttons, _line("pass")] if status.lesson is None else buttons
    mover = None if actions.mover == me else actions.mover
    return [*buttons, *([] if moves_on_grid(status) else [_verb("move", mover)]), _verb("guess", mover)]


def more_buttons(status: Status) -> dict[str, list[Button]]:
    """By heading."""
    followed, advised = (
        status.actions is not None or status.illegal is not None,
        status.seat is None or status.seat.hints,
    )
    mine = [*([_verb("hint")] if advised else []), _verb("note"), _verb("reveal")]
    if status.practice:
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
