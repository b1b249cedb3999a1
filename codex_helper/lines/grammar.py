"""Every form that a line can take. Typed, piped and saved lines all go through these."""

from collections.abc import Callable
from typing import NamedTuple

from ..game import entries as e
from ..game.errors import Invalid
from ..game.log import Correction
from ..game.table import Table
from . import parts as p
from .context import Command, Context, Line
from .parts import Part, dealt, implied, optional, or_sign


class Form(NamedTuple):
    verb: str
    parts: tuple[Part, ...]
    build: Callable[..., Line]
    repeat_last: bool = False
    quiet: bool = False  # understood, but not offered
    theirs: bool = False  # records what another player did, which in practice the dealer does


def _distinct(*tokens: int) -> tuple[int, ...]:
    for index, token in enumerate(tokens):
        if token in tokens[:index]:
            raise Invalid("token-twice", token=token)
    return tokens


def _code(*tokens: int) -> tuple[int, ...]:
    return tuple(sorted(_distinct(*tokens)))


def _swap(gave: int, got: int | None, place: str | None) -> e.Swap:
    if got is not None:
        _distinct(gave, got)
    return e.Swap(gave, got, place)


def _refresh(*chips: str) -> e.Refresh:
    if len(set(chips)) < len(chips):
        raise Invalid("chip-twice")
    return e.Refresh(chips)


def _heard(player: int, kind: str, scope: str, answer: str | None) -> e.Heard:
    if scope == "?":
        return e.Heard(player, kind, "all" if answer and answer.isdigit() else None, answer)
    return e.Heard(player, kind, scope, answer)


# What can be left out


def _opponent(context: Context) -> int | None:
    others = context.game.others
    return others[0] if len(others) == 1 else None


def _unless_me(seat: int | None, context: Context) -> int | None:
    return None if seat == context.game.me else seat


def _answerer(context: Context) -> int | None:
    question = context.table and context.table.question()
    return _unless_me(question[0], context) if question else _opponent(context)


def _acting(context: Context) -> int | None:
    return _unless_me(context.table.current, context) if context.table else _opponent(context)


def _next(context: Context) -> int | None:
    if context.practice:
        return context.game.me
    return context.table.next_player if context.table else None


def _unstarted(context: Context) -> int | None:
    waiting = context.table.unprepared() if context.table else []
    return next((seat for verb, seat in waiting if verb == "start"), None)


def _tile_kind(context: Context) -> str | None:
    question = context.table and context.table.question()
    return question[1][0] if question and len(question[1]) == 1 else None


_ANSWERER = implied(p.OTHER, _answerer)
_ACTING = implied(p.OTHER, _acting)
_GUESSER = implied(p.OTHER, lambda context: _unless_me(_next(context), context))
_KIND = implied(p.KIND, _tile_kind)
_THREE = (p.TOKEN,) * 3
_ASKED = (_ANSWERER, p.TOKEN, _KIND)
_MY_PLACE = optional(p.PLACE)


def _plain(verb: str) -> Form:
    return Form(verb, (), lambda: Command(verb))


def _my_guesses(*lead: Part) -> list[Form]:
    skip, quiet = len(lead), bool(lead)
    answer = dealt(p.YES_NO)
    return [
        Form("guess", (*lead, p.POSITION, p.TOKEN, answer), lambda *v: e.Guess(v[skip], (v[-2],), v[-1]), quiet=quiet),
        Form("guess", (*lead, *_THREE, answer), lambda *v: e.Guess("all", _code(*v[skip:-1]), v[-1]), quiet=quiet),
    ]


_FORMS = [
    Form("code", (implied(p.OTHER, _opponent), *_THREE), lambda who, *tokens: e.Code(_code(*tokens), who), theirs=True),
    Form("hand", (p.TOKEN,), lambda *tokens: e.Hand(_distinct(*tokens)), repeat_last=True),
    Form("hand", (p.DASH,), lambda _: e.Hand(())),
    Form("open", (p.TOKEN,) * 5, lambda *tokens: e.Open(_distinct(*tokens))),
    Form("take", (p.TOKEN,), e.Take),
    Form("saw", (p.TOKEN,), e.Saw),
    Form("peek", (dealt(p.TOKEN), _MY_PLACE), e.Peek),
    Form("peek", (_ACTING, or_sign(p.PLACE, "?")), e.TheirPeek, theirs=True),
    Form("swap", (p.TOKEN, dealt(p.TOKEN), _MY_PLACE), _swap),
    Form("swap", (_ACTING, or_sign(p.PLACE, "?")), e.TheirSwap, theirs=True),
    Form("board", (p.SLOT, or_sign(p.TOKEN, "-")), lambda slot, token: e.Board(token, slot)),
    Form("ask", (*_ASKED, p.POSITION, dealt(p.YES_NO)), e.Ask),
    Form("ask", (*_ASKED, p.ALL, dealt(p.COUNT)), e.Ask),
    Form("ask", (*_ASKED, p.COUNT), lambda who, token, kind, n: e.Ask(who, token, kind, "all", n), quiet=True),
    Form("answer", (_ACTING, p.TOKEN, _KIND, p.POSITION), e.Answer, theirs=True),
    Form("answer", (_ACTING, p.TOKEN, _KIND, p.ALL), e.Answer, theirs=True),
    Form("heard", (_ACTING, _KIND, p.POSITION, or_sign(p.YES_NO, "?")), _heard, theirs=True),
    Form("heard", (_ACTING, _KIND, p.ALL, or_sign(p.COUNT, "?")), _heard, theirs=True),
    Form("heard", (_ACTING, _KIND, p.MISSED, or_sign(p.YES_NO, "?")), _heard, theirs=True),
    Form("heard", (_ACTING, _KIND, p.MISSED, p.COUNT), _heard, theirs=True),
    Form("heard", (_ACTING, _KIND, p.COUNT), lambda who, kind, n: _heard(who, kind, "all", n), quiet=True, theirs=True),
    *_my_guesses(),
    *_my_guesses(p.ME),
    Form("guess", (_GUESSER, p.POSITION, p.TOKEN), lambda who, at, t: e.TheirGuess(who, at, (t,)), theirs=True),
    Form("guess", (_GUESSER, *_THREE), lambda who, *tokens: e.TheirGuess(who, "all", _code(*tokens)), theirs=True),
    Form("strike", (p.TOKEN, optional(p.POSITION)), e.Strike),
    Form("know", (p.TOKEN, optional(p.POSITION)), e.Know),
    Form("start", (implied(p.PLAYER, _unstarted), p.SQUARE), e.Start),
    Form("move", (implied(p.PLAYER, _next), p.SQUARE, optional(p.MOVEMENT_CHIP)), e.Move),
    Form("put", (or_sign(p.SLOT, "?"), p.SQUARE), e.Put),
    Form("refresh", (p.CHIP,), _refresh, repeat_last=True),
    Form("refresh", (p.DASH,), lambda _: e.Refresh(()), quiet=True),
    Form("lost", (), e.Lost),
    Form("undo", (), lambda: Correction("undo")),
    Form("redo", (), lambda: Correction("redo")),
    Form("drop", (p.ENTRY_NUMBER,), lambda number: Correction("drop", number)),
    Form("why", (p.TOKEN, optional(p.POSITION)), lambda *values: Command("why", values)),
    Form("reveal", _THREE, lambda *tokens: Command("reveal", _code(*tokens))),
    Form("help", (optional(p.HELP_TOPIC),), lambda topic: Command("help", (topic,) if topic else ())),
    *map(_plain, ("sheet", "codes", "table", "tokens", "view", "hide", "show", "log", "hint", "review", "pass")),
    *map(_plain, ("games", "quit")),
]
FORMS = {verb: [form for form in _FORMS if form.verb == verb] for verb in dict.fromkeys(f.verb for f in _FORMS)}
# Without its verb a line takes no name either, or `s c3` could be Sarah's move as well as a swap.
_NAMELESS = {
    verb: [form._replace(parts=tuple(map(p.unspoken, form.parts))) for form in forms if not form.quiet]
    for verb, forms in FORMS.items()
}


def question_verb(table: Table) -> str | None:
    """The verb that records the question that may now be asked, if there is one."""
    question, me = table.question(), table.game.me
    if question is None:
        return None
    return "ask" if table.current == me else "answer" if question[0] == me else "heard"


def bare_forms(context: Context) -> list[Form]:
    """The forms whose verb may be left out: a token seen in quick notes, and what is due at a followed table."""
    table = context.table
    if table is None:
        return [] if context.followed else FORMS["saw"]
    if table.winner is not None:
        return []
    if table.unprepared():
        verbs = ["start"] if _unstarted(context) is not None else []
    elif table.due:
        verbs = [table.due]
    else:
        verbs = ["move"]
        if verb := question_verb(table):
            verbs.append(verb)
    forms = [form for verb in verbs for form in _NAMELESS[verb]]
    if table.due == "swap":
        return [form for form in forms if form.theirs == (table.current != context.game.me)]
    return forms
