"""For each verb, the choices that make its line."""

from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

from ...game import entries as e
from ...game.errors import Invalid
from ...game.grid import CHIPS, SLOTS, Grid, squares_of, tiles_left
from ...game.log import Correction, check_number
from ...game.questions import KINDS, POSITIONS, SCOPES, TOKENS, YES_NO, Kind, Response, Scope, answers_to
from ...lines.commands import Advise, Line, Meant, Reveal, Why, Worded
from ...lines.reader import MAX_NOTE
from ...lines.words import printable
from ...notes.quick import QuickNotes
from ..notepad.notepad import Notepad
from ..views.playing import FEW_CODES
from . import painting
from .drafts import MISSED, Draft
from .steps import Choice, Chooser, Needs, Step, Wants, options_for, token_options

T = TypeVar("T")


def advance(notepad: Notepad, draft: Draft, language: str) -> Step | Line:
    """A draft either needs one more choice, or makes a line."""
    recipe = _RECIPES.get(draft.verb)
    if recipe is None:
        raise Invalid("not-an-entry")
    try:
        line = recipe(_Recipes(notepad, draft, language))
    except Needs as needs:
        return needs.step
    if not isinstance(line, e.Entry):
        return line
    if draft.forced and isinstance(line, (e.Start, *e.PLAY)):
        line = e.Force(line)
    if draft.fixing:
        return Correction("fix", draft.fixing, line)
    return Meant(draft.meant, line) if draft.meant else line


class _Recipes(Chooser):
    def __init__(self, notepad: Notepad, draft: Draft, language: str) -> None:
        super().__init__(draft)
        self._language, self._knowledge = language, notepad.knowledge
        self._game, self._filled_in = notepad.game, notepad.mode.fills_in
        entries, others, then = self._knowledge.entries, self._knowledge.quick, self._knowledge.quick
        count = len(entries)
        if draft.fixing is not None:
            check_number("fix", draft.fixing, count)
            count = draft.fixing - 1
            others = QuickNotes(self._game, entries[:count] + entries[count + 1 :])
            then = QuickNotes(self._game, entries[:count])
        self._hand = then.hand
        self._in_codes = set(others.open).union(*others.codes.values())  # so they can be nowhere else
        context = notepad.context(count=count)
        self._followed, self._table = context.followed, self._knowledge.moments[count].table
        self._actions = None if draft.forced else context.actions
        self._offer = self._actions.question if self._actions else None

    # Choices

    def _unless_missed(self, wants: Wants, chosen: object, offered: Iterable[T], missable: bool) -> T | None:
        values = list(offered)
        found = self.one(wants, chosen, [*values, MISSED] if missable else values)
        return next((value for value in values if value == found), None)

    def _player(self, likely: int | None = None, me_too: bool = False) -> int:
        seats = range(len(self._game.players)) if me_too else self._game.others
        if self.draft.player is None and likely in seats:
            self.draft = self.draft._replace(player=likely)
        return self.one("player", self.draft.player, seats)

    def _placed(self, count: int) -> tuple[int, ...]:
        return self.tokens(count, off=self._in_codes, unlikely=self._hand)

    def _any_tokens(self, count: int, likely: Collection[int] = TOKENS) -> tuple[int, ...]:
        return self.tokens(count, off=(), unlikely=set(TOKENS).difference(likely))

    def _held(self) -> int:
        draft, hand = self.draft, self._hand
        from_all = draft.not_held or not hand
        if draft.held is not None and (from_all or draft.held in hand):
            return draft.held
        self.draft = draft._replace(held=None, not_held=from_all)
        if from_all:
            raise self.needs("token", token_options("held", self._in_codes, ()))
        if self._table is not None and not self._table.unknown_in_hand:
            return self.one("held", None, hand)
        raise self.needs("held", options_for("held", hand) | {"other": Choice((("not_held", "yes"),))})

    def _question(self, missable: bool = False) -> tuple[Kind, Scope | None]:
        scopes: list[Scope | None] = [*SCOPES, None] if missable else [*SCOPES]
        options = {}
        for kind in self._offer.kinds if self._offer else KINDS:
            for scope in scopes:
                if (self.draft.kind, self.draft.scope) == (kind, scope or MISSED):
                    return kind, scope
                options[f"{kind} {scope or MISSED}"] = Choice((("kind", kind), ("scope", scope or MISSED)))
        raise self.needs("question", options)

    def _response(self, scope: Scope | None, missable: bool = False) -> Response | None:
        if self._filled_in or scope is None:
            return None
        return self._unless_missed("response", self.draft.response, answers_to(scope), missable)

    def _place(self, missable: bool = False) -> str | None:
        if not self._followed:
            return None
        places = self._table.places if self._table else (*squares_of(self._game.counts.width), *SLOTS)
        return self._unless_missed("place", self.draft.place, places, missable)

    def _square(self, legal: Iterable[str] | None) -> str:
        """Any square, when the table has moved on meanwhile or the rules are waived."""
        return self.one("square", self.draft.square, squares_of(self._game.counts.width) if legal is None else legal)

    def _squares_to(self, stage: str) -> tuple[str, ...] | None:
        return self._actions.squares if self._actions and self._actions.stage == stage else None

    def _text(self) -> str:
        text = printable(self.draft.text).strip()
        if not text:
            raise self.needs("text", {})
        if len(text) > MAX_NOTE:
            raise Invalid("line-too-long", limit=MAX_NOTE)
        return text

    # The deal

    def code(self) -> Line:
        player = self._player()
        return e.Code(tuple(sorted(self._placed(3))), player)

    def hand(self) -> Line:
        if self.draft.dealt:
            return e.Hand(self.tokens(self._game.counts.kept, self._in_codes, ()))
        return e.Hand(self.tokens(len(TOKENS), self._in_codes, (), end="done"))

    def open(self) -> Line:
        return e.Open(self._placed(5))

    def grid(self) -> Line:
        count, players = len(squares_of(self._game.counts.width)), len(self._game.players)
        tiles = self.several("tile", "tiles", self.draft.tiles, count, lambda laid: tiles_left(laid, players))
        return e.Layout(Grid(tiles))

    # Tokens that I see

    def take(self) -> Line:
        return e.Take(*self._placed(1))

    def saw(self) -> Line:
        return e.Saw(*self.tokens(1, off=(), unlikely=self._hand))

    def peek(self) -> Line:
        place = self._place()
        return e.Peek(None if self._filled_in else self._placed(1)[0], place)

    def swap(self) -> Line:
        gave, place = self._held(), self._place()
        if self._filled_in:
            return e.Swap(gave, None, place)
        (got,) = self.tokens(1, off={*self._in_codes, gave}, unlikely=self._hand)
        return e.Swap(gave, got, place)

    def board(self) -> Line:
        slot = self.one("slot", self.draft.slot, SLOTS[: self._game.counts.board])
        tokens = self.tokens(1, self._in_codes, self._hand, end="-")
        return e.Board(tokens[0] if tokens else None, slot)

    # Questions and guesses

    def ask(self) -> Line:
        player = self._player(self._offer.answerer if self._offer else None)
        token = self._held()
        kind, scope = self._question()
        return e.Ask(player, token, kind, scope, self._response(scope))

    def answer(self) -> Line:
        player = self._player(self._offer.asker if self._offer else None)
        (token,) = self._placed(1)
        return e.Answer(player, token, *self._question())

    def heard(self) -> Line:
        player = self._player(self._offer.asker if self._offer else None)
        kind, scope = self._question(missable=self._followed)
        return e.Heard(player, kind, scope, self._response(scope, missable=self._followed))

    def guess(self) -> Line:
        me, mover = self._game.me, self._actions.mover if self._actions else None
        player = self._player(me if self._filled_in else mover, me_too=True)
        scope = self._guessed_scope(mine=player == me)
        likely = self._possible_at(scope) if player == me else TOKENS
        tokens = tuple(sorted(self._any_tokens(3 if scope == "all" else 1, likely)))
        if player != me:
            return e.TheirGuess(player, scope, tokens)
        return e.Guess(scope, tokens, None if self._filled_in else self.one("response", self.draft.response, YES_NO))

    def _guessed_scope(self, mine: bool) -> Scope:
        """When few codes are left, each is one tap."""
        if self.draft.scope is not None and self.draft.scope != "?":
            return self.draft.scope
        codes, options = self._knowledge.possible, {}
        for code in codes if mine and len(codes) <= FEW_CODES else ():
            tokens = (("tokens", str(token)) for token in code)
            options["-".join(map(str, code))] = Choice((("scope", "all"), *tokens))
        raise self.needs("code", options | options_for("scope", SCOPES))

    def _possible_at(self, scope: Scope) -> set[int]:
        columns = self._knowledge.possible.columns()
        return {token for at in POSITIONS if scope in (at, "all") for token in columns[at]}

    # The table

    def start(self) -> Line:
        return e.Start(self._player(me_too=True), self._square(self._squares_to("start")))

    def move(self) -> Line:
        actions = self._actions
        player = self._player(actions.mover if actions else None, me_too=True)
        return e.Move(player, self._square(actions.moves if actions and actions.mover == player else None))

    def put(self) -> Line:
        slot = self._unless_missed("slot", self.draft.slot, SLOTS[: self._game.counts.board], not self._filled_in)
        return e.Put(slot, self._square(self._squares_to("put")))

    def refresh(self) -> Line:
        used = self._actions.chips if self._actions and self._actions.stage == "refresh" else CHIPS
        return e.Refresh(self.several("chip", "chips", self.draft.chips, 2, lambda picked: _without(picked, used)))

    def their_peek(self) -> Line:
        return e.TheirPeek(self._player(self._actions.player if self._actions else None), self._place(missable=True))

    def their_swap(self) -> Line:
        return e.TheirSwap(self._player(self._actions.player if self._actions else None), self._place(missable=True))

    # My own pencil, and looking

    def number(self) -> Line:
        at = self.draft.at
        (token,) = self._any_tokens(1, self._possible_at(at or "all"))
        actions: dict[str, Line] = {} if self.draft.fixing else {"why": Why(token, at)}
        if at:
            actions |= {"strike-here": e.Strike(token, at), "know-here": e.Know(token, at)}
        actions |= {"strike": e.Strike(token), "know": e.Know(token)}
        return actions[self.one("action", self.draft.action, actions)]

    def note(self) -> Line:
        return e.Note(self._text())

    def reveal(self) -> Line:
        return Reveal(tuple(sorted(self._any_tokens(3))))

    def hint(self) -> Line:
        return Advise(None if self._table else self._unless_missed("kind", self.draft.kind, KINDS, missable=True))

    # The players and the box

    def rename(self) -> Line:
        return Worded("rename", (f"p{self._player(me_too=True) + 1}", self._text()))

    def players(self) -> Line:
        seats = range(len(self._game.players))
        order = self.several("player", "order", self.draft.order, len(seats), lambda picked: _without(picked, seats))
        return Worded("players", tuple(f"p{seat + 1}" for seat in order))

    def paint(self) -> Line:
        return painting.colours(self.draft, self._game.box, self._language)

    def objects(self) -> Line:
        return painting.objects(self.draft, self._game.box)


def _without(picked: tuple[T, ...], values: Iterable[T]) -> list[T]:
    return [value for value in values if value not in picked]


_RECIPES: dict[str, Callable[[_Recipes], Line]] = {
    "code": _Recipes.code, "hand": _Recipes.hand, "open": _Recipes.open, "grid": _Recipes.grid,
    "take": _Recipes.take, "saw": _Recipes.saw, "peek": _Recipes.peek, "swap": _Recipes.swap, "board": _Recipes.board,
    "ask": _Recipes.ask, "answer": _Recipes.answer, "heard": _Recipes.heard, "guess": _Recipes.guess,
    "start": _Recipes.start, "move": _Recipes.move, "put": _Recipes.put, "refresh": _Recipes.refresh,
    "their-peek": _Recipes.their_peek, "their-swap": _Recipes.their_swap,
    "number": _Recipes.number, "note": _Recipes.note, "reveal": _Recipes.reveal, "hint": _Recipes.hint,
    "rename": _Recipes.rename, "players": _Recipes.players, "paint": _Recipes.paint, "objects": _Recipes.objects,
}  # fmt: skip
