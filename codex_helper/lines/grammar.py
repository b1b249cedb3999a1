"""Every form that a line can take. Typed, piped and saved lines all go through these."""

from collections.abc import Callable
from typing import Literal, NamedTuple, get_args

from ..game import entries as e
from ..game.errors import Invalid
from ..game.grid import Chip
from ..game.log import Correction
from ..game.questions import TOKENS, Kind, Position, Response, Scope
from . import parts as p
from .commands import (
    Accept,
    Advise,
    Erase,
    Help,
    Line,
    LookBack,
    PickedUp,
    Plain,
    PlainVerb,
    Reveal,
    SheetAfter,
    Untaken,
    Why,
)
from .context import Context
from .parts import Part, dealt, implied, optional, or_sign


class Form(NamedTuple):
    """One way to type a line: a verb, the parts that follow it, and a function that builds the line from them."""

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


def _only(tokens: frozenset[int], at: Position) -> e.Strike:
    if not (others := tuple(token for token in TOKENS if token not in tokens)):
        raise Invalid("nothing-to-strike")
    return e.Strike(others, at)


def _swap(gave: int, got: int | None, place: str | None) -> e.Swap:
    if got is not None:
        _distinct(gave, got)
    return e.Swap(gave, got, place)


def _refresh(*chips: Chip) -> e.Refresh:
    if len(set(chips)) < len(chips):
        raise Invalid("chip-twice")
    return e.Refresh(chips)


def _heard(player: int, kind: Kind, scope: Scope | Literal["?"], answer: Response | None) -> e.Heard:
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
    offer = context.actions and context.actions.question
    return _unless_me(offer.answerer, context) if offer else _opponent(context)


def _acting(context: Context) -> int | None:
    return _unless_me(context.last_mover, context) if context.actions else _opponent(context)


def _spying(context: Context) -> int | None:
    return None if _acting(context) in context.attended else _acting(context)


def _next(context: Context) -> int | None:
    return context.game.me if context.next_mover in context.attended else context.next_mover


def _unstarted(context: Context) -> int | None:
    waiting = context.due.my_starts
    if context.attended and context.game.me in waiting:
        return context.game.me
    return waiting[0] if waiting else None


def _tile_kind(context: Context) -> Kind | None:
    offer = context.actions and context.actions.question
    return offer.kinds[0] if offer and len(offer.kinds) == 1 else None


_ANSWERER = implied(p.OTHER, _answerer)
_ACTING = implied(p.OTHER, _acting)
_SPYING = implied(p.OTHER, _spying)
_GUESSER = implied(p.OTHER, lambda context: _unless_me(_next(context), context))
_KIND = implied(p.KIND, _tile_kind)
_THREE = (p.TOKEN,) * 3
_ASKED = (_ANSWERER, p.TOKEN, _KIND)
_MY_PLACE = optional(p.PLACE)


def _plain(verb: PlainVerb) -> Form:
    return Form(verb, (), lambda: Plain(verb))


def _my_guesses(*lead: Part) -> list[Form]:
    skip, quiet = len(lead), bool(lead)
    answer = dealt(p.YES_NO)
    return [
        Form("guess", (*lead, p.POSITION, p.TOKEN, answer), lambda *v: e.Guess(v[skip], (v[-2],), v[-1]), quiet=quiet),
        Form("guess", (*lead, *_THREE, answer), lambda *v: e.Guess("all", _code(*v[skip:-1]), v[-1]), quiet=quiet),
    ]


_SAW_ONE = Form("saw", (p.TOKEN,), lambda token: e.Saw((token,)))
_FORMS = [
    Form("code", (implied(p.OTHER, _opponent), *_THREE), lambda who, *tokens: e.Code(_code(*tokens), who), theirs=True),
    Form("hand", (p.TOKEN,), lambda *tokens: e.Hand(_distinct(*tokens)), repeat_last=True),
    Form("hand", (p.DASH,), lambda _: e.Hand(())),
    Form("open", (p.TOKEN,) * 5, lambda *tokens: e.Open(_distinct(*tokens))),
    Form("take", (p.TOKEN,), e.Take),
    Form("take", (p.TOKEN, p.SQUARE), lambda token, square: PickedUp(e.Take(token), square), quiet=True),
    _SAW_ONE,
    Form("saw", (p.TOKEN, p.TOKEN), lambda *tokens: e.Saw(_distinct(*tokens)), repeat_last=True, quiet=True),
    Form("peek", (dealt(p.TOKEN), _MY_PLACE), e.Peek),
    Form("peek", (p.PLACE, p.TOKEN), lambda place, token: e.Peek(token, place), quiet=True),
    Form("peek", (_SPYING, or_sign(p.PLACE, "?")), e.TheirPeek, theirs=True),
    Form("swap", (p.TOKEN, dealt(p.TOKEN), _MY_PLACE), _swap),
    Form("swap", (p.TOKEN, p.PLACE, p.TOKEN), lambda gave, place, got: _swap(gave, got, place), quiet=True),
    Form("swap", (_SPYING, or_sign(p.PLACE, "?")), e.TheirSwap, theirs=True),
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
    Form("strike", (p.STRUCK, optional(p.POSITION)), lambda tokens, at: e.Strike(tuple(sorted(tokens)), at)),
    Form("erase", (p.STRUCK, optional(p.POSITION)), lambda tokens, at: Erase(tuple(sorted(tokens)), at)),
    Form("erase", (p.ALL, optional(p.POSITION)), lambda _, at: Erase(tuple(TOKENS), at)),
    Form("know", (p.TRAIT, p.POSITION), _only),
    Form("know", (p.TOKEN, optional(p.POSITION)), e.Know),
    Form("start", (implied(p.PLAYER, _unstarted), p.SQUARE), e.Start),
    Form("move", (implied(p.PLAYER, _next), p.SQUARE, optional(p.MOVEMENT_CHIP)), e.Move),
    Form(
        "move",
        (p.PLAYER, p.SQUARE, optional(p.MOVEMENT_CHIP), p.UNTAKEN),
        lambda who, at, chip, _: e.Move(who, at, chip, True),
        quiet=True,
    ),
    Form("put", (or_sign(p.SLOT, "?"), p.SQUARE), e.Put),
    Form("refresh", (p.CHIP,), _refresh, repeat_last=True),
    Form("refresh", (p.DASH,), lambda _: e.Refresh(()), quiet=True),
    Form("untaken", (optional(p.PLAYER), optional(p.SQUARE)), Untaken),
    Form("lost", (), e.Lost),
    Form("won", (p.PLAYER,), e.Won, theirs=True),
    Form("won", (p.MYSELF,), e.Won, quiet=True, theirs=True),
    Form("undo", (), lambda: Correction("undo")),
    Form("redo", (), lambda: Correction("redo")),
    Form("drop", (p.ENTRY_NUMBER,), lambda number: Correction("drop", number)),
    Form("why", (p.TOKEN, optional(p.POSITION)), Why),
    Form("reveal", _THREE, lambda *tokens: Reveal(_code(*tokens))),
    Form("help", (optional(p.HELP_TOPIC),), Help),
    Form("hint", (optional(p.KIND),), Advise),
    Form("repair", (p.ENTRY_NUMBER._replace(label="number"),), lambda number: Accept("repair", number)),
    Form("confirm", (optional(p.ENTRY_NUMBER),), lambda number: Accept("confirm", number)),
    Form("confirm", (p.OTHER,), lambda who: Accept("confirm", None, who)),
    Form("review", (p.ENTRY_NUMBER._replace(label="number"),), LookBack, quiet=True),
    Form("sheet", (p.ENTRY_NUMBER,), SheetAfter),
    *map(_plain, get_args(PlainVerb)),
]


def _unknown(*choices: Part) -> Part:
    """Return a part that reads any of the `choices`, or `?` as None."""
    either = Part(choices[0].label, lambda words, context: [m for part in choices for m in part.read(words, context)])
    return or_sign(either, "?")


_SCOPE, _RESPONSE = _unknown(p.POSITION, p.ALL), _unknown(p.YES_NO, p.COUNT)
# Only saved games hold these: a hunch, and what another seat entered for me at a linked table.
_SAVED_FORMS = [
    Form("strike", (p.STRUCK, optional(p.POSITION), p.HUNCH), lambda ts, at, _: e.Strike(tuple(sorted(ts)), at, True)),
    Form("know", (p.TOKEN, optional(p.POSITION), p.HUNCH), e.Know),
    Form("won", (p.PLAYER, p.HEARSAY), e.Won),
    Form("code", (p.OTHER, p.MISSED), lambda who, _: e.Code((), who)),
    Form("hand", (p.MISSED,), lambda _: e.Hand((), unknown=True)),
    Form("open", (p.MISSED,), lambda _: e.Open(())),
    Form("take", (p.MISSED,), lambda _: e.Take(None)),
    Form("peek", (p.MISSED, _MY_PLACE), lambda _, place: e.Peek(None, place)),
    Form("swap", (p.MISSED, p.MISSED, _MY_PLACE), lambda _, __, place: e.Swap(None, None, place)),
    Form("ask", (_unknown(p.OTHER), _unknown(p.TOKEN), p.KIND, _SCOPE, _RESPONSE), e.Ask),
    Form("answer", (p.OTHER, _unknown(p.TOKEN), p.KIND, _SCOPE, optional(_RESPONSE)), e.Answer),
    Form("guess", (p.POSITION, p.TOKEN, p.MISSED), lambda at, token, _: e.Guess(at, (token,), None)),
    Form("guess", (*_THREE, p.MISSED), lambda *v: e.Guess("all", _code(*v[:3]), None)),
    Form("guess", (p.OTHER, p.POSITION, p.TOKEN, p.YES_NO), lambda who, at, t, said: e.TheirGuess(who, at, (t,), said)),
    Form("guess", (p.OTHER, *_THREE, p.YES_NO), lambda who, *v: e.TheirGuess(who, "all", _code(*v[:3]), v[3])),
]


def _by_verb(forms: list[Form]) -> dict[str, list[Form]]:
    return {verb: [form for form in forms if form.verb == verb] for verb in dict.fromkeys(f.verb for f in forms)}


def _may_be_bare(form: Form) -> bool:
    return not form.quiet or p.COUNT in form.parts


FORMS, SAVED_FORMS = _by_verb(_FORMS), _by_verb(_SAVED_FORMS)
# Without its verb a line takes no name either, or `s c3` could be Sarah's move as well as a swap.
_NAMELESS = {
    verb: [form._replace(parts=tuple(map(p.unspoken, form.parts))) for form in forms if _may_be_bare(form)]
    for verb, forms in FORMS.items()
}


def bare_forms(context: Context) -> list[Form]:
    """Return the forms whose verb may be left out: a token seen in quick notes, and what is due at a followed table."""
    if context.actions is None:
        return [] if context.followed else [_SAW_ONE]
    due, forms = context.due, []
    if late_pick_up := bool(due.pick_ups and due.hand_unsure):
        forms += _NAMELESS["take"]
    if due.my_starts:
        forms += _NAMELESS["start"]
    if due.turn:
        forms += _NAMELESS["move"]
    if due.question:
        no_lone_count = due.question.verb == "heard" and late_pick_up  # there, a lone number is that token
        forms += [form for form in _NAMELESS[due.question.verb] if not (no_lone_count and form.quiet)]
    if due.owed and due.owed.mine:
        theirs = due.owed.verb == "swap" and due.owed.player != context.game.me
        forms += [form for form in _NAMELESS[due.owed.verb] if form.theirs == theirs]
    return forms
