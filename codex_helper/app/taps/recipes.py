"""The recipes: for each verb, the choices that make its line."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import TypeVar

from ...game import entries as e
from ...game.errors import Invalid
from ...game.grid import CHIPS, SLOTS, Chip, Grid, reseated_tiles, squares_of, tiles_left
from ...game.log import Correction
from ...game.questions import KINDS, SCOPES, TOKENS, YES_NO, Kind, Response, Scope, answers_to
from ...game.seating import LEVELS, deduces_at
from ...game.turns import TurnPart, square_at
from ...lines.commands import Advise, EditBox, Erase, FreeForm, Line, Meant, Reveal, Why
from ...lines.reader import MAX_NOTE
from ...lines.words import printable
from ...notes.pencil import cells
from ..linked.repeats import same_slot
from ..notepad.notepad import Notepad
from ..views import remark
from . import painting, table_steps, wholes
from .consent import Consent
from .drafts import MISSED, Draft
from .pencil import stroke
from .situation import open_turns, placed_tokens, situation_of
from .steps import Choice, Chooser, Needs, Step, Wants, options_for, token_options

T = TypeVar("T")


def advance(notepad: Notepad, draft: Draft, language: str) -> Step | Line:
    """Return the step that a draft needs next, or the line that it makes.

    It is read on the view on which it was begun.
    """
    recipe = _RECIPES.get(draft.verb)
    if recipe is None:
        raise Invalid("not-an-entry")
    recipes = _Recipes(notepad, draft, language)
    try:
        line = recipe(recipes)
    except Needs as needs:
        return recipes.situated(needs.step)
    if not isinstance(line, e.Entry):
        return line
    if draft.forced and isinstance(line, (e.Start, *e.PLAY)):
        line = replace(line, forced=True)
    if draft.fixing:
        return Correction("fix", draft.fixing, line)
    return Correction("insert", draft.before, line) if draft.before else line


class _Recipes(Chooser):
    """One method for each verb, which returns its line or raises `Needs` for the first choice that is missing.

    Nothing is remembered between taps: each runs the recipe again from the top, with one more choice in the draft.
    """

    def __init__(self, present: Notepad, draft: Draft, language: str) -> None:
        super().__init__(draft)
        self._present, self._language = present, language
        self._notepad = notepad = present.at(draft.stamp)
        self._knowledge, self._game, self._filled_in = notepad.knowledge, notepad.game, notepad.mode.fills_in
        self._at = situation_of(notepad, draft)

    def situated(self, step: Step) -> Step:
        """Add to a step where in the log its entry goes, and which entry it replaces."""
        entries, fixing = self._knowledge.entries, self.draft.fixing
        after = self._at.after if self._at.after < len(entries) else None
        return step._replace(after=after, replaces=entries[fixing - 1] if fixing else None)

    def _in_turn_of(self, player: int, part: TurnPart) -> None:
        """Go back to that player's last turn if it can still get this part, to offer what lay on the table then."""
        self._at = open_turns(self._notepad, self.draft, part).get(player, self._at)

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

    def _asker(self, verb: str) -> int:
        turns = open_turns(self._notepad, self.draft, "question")
        able = [seat for seat, at in turns.items() if at.actions and at.actions.question_verb(self._game.me) == verb]
        offered = self._at.offer.asker if self._at.offer and not able else None
        asker = self._player(able[0] if len(able) == 1 else offered)
        self._at = turns.get(asker, self._at)
        return asker

    def _in_codes(self, chosen: Iterable[int | None], again: e.Entry | None = None) -> Collection[int]:
        """Return the tokens that my present notes have in a code or lying open.

        An entry that is being given `again` does not count. If one of the tokens is `chosen`, raise a step that leads
        to correcting its row of the deal.
        """
        placed = {t: at for t, at in placed_tokens(self._present).items() if again is None or not same_slot(at, again)}
        for token in chosen:
            if token is not None and token in placed:
                entry = placed[token]
                owner = entry.player if isinstance(entry, e.Code) else None
                name = None if owner is None else self._present.game.players[owner]
                about = Invalid("in-a-code" if name else "lies-open", token=token, name=name)
                raise Needs(Step("clash", self.draft, about=about, mend=wholes.changing_row(entry)))
        return placed

    def _placed(self, count: int, end: str = "", off: Collection[int] = ()) -> tuple[int, ...]:
        """Ask for `count` tokens that can be neither in a code nor lying open."""
        return self.tokens(count, self._in_codes(self.draft.tokens), self._at.hand, end, off)

    def _any_tokens(self, count: int, likely: Collection[int] = TOKENS) -> tuple[int, ...]:
        return self.tokens(count, placed=(), unlikely=set(TOKENS).difference(likely))

    def _held(self) -> int:
        draft, hand, table = self.draft, self._at.hand, self._at.table
        from_all = draft.not_held or not hand
        in_codes = self._in_codes([draft.held]) if from_all else ()
        if draft.held is not None and (from_all or draft.held in hand):
            return draft.held
        self.draft = draft._replace(held=None, not_held=from_all)
        if from_all:
            raise self.needs("token", token_options("held", in_codes, ()))
        if table is not None and not table.unknown_in_hand and not table.hand_unsure:
            return self.one("held", None, hand)
        raise self.needs("held", options_for("held", hand) | {"other": Choice((("not_held", "yes"),))})

    def _question(self, missable: bool = False) -> tuple[Kind, Scope | None]:
        scopes: list[Scope | None] = [*SCOPES, None] if missable else [*SCOPES]
        options = {}
        for kind in self._at.offer.kinds if self._at.offer else KINDS:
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
        if not self._at.followed:
            return None
        places = self._at.table.places if self._at.table else (*squares_of(self._game.counts.width), *SLOTS)
        return self._unless_missed("place", self.draft.place, places, missable)

    def _square(self, legal: Iterable[str] | None) -> str:
        """Ask for one of the `legal` squares.

        With None any will do: the table has moved on, or the rules are waived.
        """
        return self.one("square", self.draft.square, squares_of(self._game.counts.width) if legal is None else legal)

    def _squares_to(self, stage: str) -> tuple[str, ...] | None:
        return self._at.actions.squares if self._at.actions and self._at.actions.stage == stage else None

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
        seat_now = self._present.seats_since(self.draft.stamp)[player]
        in_codes = self._in_codes(self.draft.tokens, again=e.Code((), seat_now))
        return e.Code(tuple(sorted(self.tokens(3, in_codes, self._at.hand))), player)

    def hand(self) -> Line:
        in_codes = self._in_codes(self.draft.tokens)
        if self.draft.dealt:
            return e.Hand(self.tokens(self._game.counts.kept, in_codes, ()))
        return e.Hand(self.tokens(len(TOKENS), in_codes, (), end="done"))

    def open(self) -> Line:
        return e.Open(self.tokens(5, self._in_codes(self.draft.tokens, again=e.Open(())), self._at.hand))

    def deal(self) -> Line:
        return wholes.deal(*wholes.brought_up_to_date(self.draft, self._notepad, self._present))

    def exchange(self) -> Line:
        return wholes.exchange(self.draft, self._knowledge)

    def grid(self) -> Line:
        count, players = len(squares_of(self._game.counts.width)), len(self._game.players)
        header = self._notepad.log.header
        so_far = reseated_tiles(self.draft.tiles, header.seats_since(self.draft.first_seats))
        self.draft = self.draft._replace(tiles=so_far, game=header.id, first_seats=header.first_seats)
        tiles = self.several("tile", "tiles", so_far, count, lambda laid: tiles_left(laid, players))
        return e.Layout(Grid(tiles))

    # Tokens that I see

    def take(self) -> Line:
        draft, due = self.draft, dict(self._notepad.findings.pick_ups)
        if draft.fixing or draft.before or draft.forced or not due:
            square = square_at(self._knowledge, self._at.after) if self._at.followed else None
            self.draft = draft._replace(square=square)
            return e.Take(*self._placed(1))
        number = next(iter(due)) if len(due) == 1 else draft.pick_up
        if number is None or number not in due:
            raise self.needs("pick_up", {f"{at} {n}": Choice((("pick_up", str(n)),)) for n, at in due.items()})
        self.draft = draft._replace(pick_up=number, square=due[number])
        take = e.Take(*self._placed(1))
        return Meant("same", take, number) if number <= len(self._knowledge.entries) else Meant("again", take)

    def saw(self) -> Line:
        """Ask for the tokens that I glimpsed. One token takes one tap, so entering several is a choice of its own."""
        if self.draft.action == "several":
            return e.Saw(self.tokens(len(TOKENS), (), self._at.hand, end="done", least=1))
        if not self.draft.tokens:
            raise self.needs("token", token_options("tokens", (), self._at.hand) | options_for("action", ["several"]))
        return e.Saw(self.draft.tokens[:1])

    def peek(self) -> Line:
        self._in_turn_of(self._game.me, "peek")
        place = self._place()
        return e.Peek(None if self._filled_in else self._placed(1)[0], place)

    def swap(self) -> Line:
        self._in_turn_of(self._game.me, "swap")
        gave, place = self._held(), self._place()
        if self._filled_in:
            return e.Swap(gave, None, place)
        (got,) = self._placed(1, off=[gave])
        return e.Swap(gave, got, place)

    def board(self) -> Line:
        slot = self.one("slot", self.draft.slot, SLOTS[: self._game.counts.board])
        tokens = self._placed(1, end="-")
        return e.Board(tokens[0] if tokens else None, slot)

    # Questions and guesses

    def ask(self) -> Line:
        self._in_turn_of(self._game.me, "question")
        player = self._player(self._at.offer.answerer if self._at.offer else None)
        token = self._held()
        kind, scope = self._question()
        return e.Ask(player, token, kind, scope, self._response(scope))

    def answer(self) -> Line:
        player = self._asker("answer")
        (token,) = self._placed(1)
        if token in self._at.hand and self._present.linked and self.draft.consent is None:
            # I may be the one who asks, and the answer would reach the other's phone before I could undo it.
            consent = Consent("held", (remark("page-sure-held", token=token, player=player),))
            raise Needs(Step("sure", self.draft, {"yes": Choice((("consent", "held"),))}, consent=consent))
        return e.Answer(player, token, *self._question())

    def heard(self) -> Line:
        player = self._asker("heard")
        kind, scope = self._question(missable=self._at.followed)
        return e.Heard(player, kind, scope, self._response(scope, missable=self._at.followed))

    def guess(self) -> Line:
        me, mover = self._game.me, self._at.actions.mover if self._at.actions else None
        player = self._player(me if self._filled_in else mover, me_too=True)
        scope = self._guessed_scope(mine=player == me)
        likely = self._possible_at(scope) if player == me else TOKENS
        tokens = tuple(sorted(self._any_tokens(3 if scope == "all" else 1, likely)))
        if player != me:
            return e.TheirGuess(player, scope, tokens)
        return e.Guess(scope, tokens, None if self._filled_in else self.one("response", self.draft.response, YES_NO))

    def won(self) -> Line:
        return e.Won(self._player(me_too=True))

    def _guessed_scope(self, mine: bool) -> Scope:
        """Ask whether a guess is of one position or the whole code. When few codes are left, each is one tap."""
        if self.draft.scope is not None and self.draft.scope != "?":
            return self.draft.scope
        options = {}
        for code in self._notepad.findings.shown.few_codes if mine else ():
            tokens = (("tokens", str(token)) for token in code)
            options["-".join(map(str, code))] = Choice((("scope", "all"), *tokens))
        raise self.needs("code", options | options_for("scope", SCOPES))

    def _possible_at(self, scope: Scope) -> set[int]:
        return self._notepad.findings.shown.likely(None if scope == "all" else scope)

    # The table

    def start(self) -> Line:
        return e.Start(self._player(me_too=True), self._square(self._squares_to("start")))

    def move(self) -> Line:
        actions = self._at.actions
        player = self._player(actions.mover if actions else None, me_too=True)
        square = self._square(actions.moves if actions and actions.mover == player else None)
        table, usual = self._at.table, actions.moves.get(square) if actions and actions.mover == player else None
        if self.draft.fixing and table and usual and usual != "jump" and "jump" in table.chips[player]:
            chips: list[Chip] = [usual, "jump"]
            return e.Move(player, square, "jump" if self.one("paid", self.draft.paid, chips) == "jump" else None)
        return e.Move(player, square)

    def put(self) -> Line:
        slot = self._unless_missed("slot", self.draft.slot, SLOTS[: self._game.counts.board], not self._filled_in)
        return e.Put(slot, self._square(self._squares_to("put")))

    def refresh(self) -> Line:
        used = self._at.actions.chips if self._at.actions and self._at.actions.stage == "refresh" else CHIPS
        return e.Refresh(self.several("chip", "chips", self.draft.chips, 2, lambda picked: _without(picked, used)))

    def their_peek(self) -> Line:
        self._in_turn_of(player := self._player(), "peek")
        return e.TheirPeek(player, self._place(missable=True))

    def their_swap(self) -> Line:
        self._in_turn_of(player := self._player(), "swap")
        return e.TheirSwap(player, self._place(missable=True))

    # The log

    def insert(self) -> Line:
        verbs = ["take", "ask", "answer", "heard", "peek", "swap", "guess"]
        if self._at.followed:
            verbs = ["move", *verbs, "put", "their-peek", "their-swap", "refresh", "start"]
        verbs += ["saw", "board", "hand", "code", *["open"] * bool(self._game.counts.open), "note"]
        raise self.needs("entry", options_for("verb", verbs))

    # My own pencil, and looking

    def pencil(self) -> Line:
        draft = self.draft
        return stroke(self._notepad, tuple(sorted(set(draft.tokens))), draft.at, circling=draft.action == "circle")

    def number(self) -> Line:
        at = self.draft.at
        (token,) = self._any_tokens(1, self._possible_at(at or "all"))
        actions: dict[str, Line] = {} if self.draft.fixing else {"why": Why(token, at)}
        if not deduces_at(self._game.level) and not self.draft.fixing:  # the pencil does the rest
            return Why(token, at)
        sheet = self._notepad.findings.shown.sheet
        if not self.draft.fixing and cells([token], at) & {*sheet.by_me, *sheet.circled}:
            actions["erase"] = Erase((token,), at)
        if at:
            actions |= {"strike-here": e.Strike((token,), at), "know-here": e.Know(token, at)}
        actions |= {"strike": e.Strike((token,)), "know": e.Know(token)}
        return actions[self.one("action", self.draft.action, actions)]

    def note(self) -> Line:
        return e.Note(self._text())

    def reveal(self) -> Line:
        return Reveal(tuple(sorted(self._any_tokens(3))))

    def hint(self) -> Line:
        return Advise(None if self._at.table else self._unless_missed("kind", self.draft.kind, KINDS, missable=True))

    def level(self) -> Line:
        seat, me = self._present.seat, self._game.me
        own = [level for level in LEVELS if level != "coach" or not seat or seat.may_coach or seat.hints]
        lines = {level: FreeForm("level", (level,)) for level in map(str, own)}
        for player, level in enumerate(seat.levels if seat else ()):
            as_seen = self._present.seats_since(self.draft.stamp).index(player)
            if as_seen != me and level == "full":  # one stray tap must not solve the puzzle of another
                lines[f"coach-{as_seen}"] = FreeForm("level", (f"p{as_seen + 1}", "coach"))
        if self.draft.action not in lines:
            raise self.needs("level", options_for("action", lines))
        return lines[self.draft.action]

    # The players and the box

    def rename(self) -> Line:
        return FreeForm("rename", (f"p{self._player(me_too=True) + 1}", self._text()))

    def players(self) -> Line:
        seats = range(len(self._game.players))
        order = self.several("player", "order", self.draft.order, len(seats), lambda picked: _without(picked, seats))
        return FreeForm("players", tuple(f"p{seat + 1}" for seat in order))

    def paint(self) -> Line:
        return EditBox(painting.colours(self.draft, self._game.box, self._language))

    def objects(self) -> Line:
        return EditBox(painting.objects(self.draft, self._game.box))

    # The evening

    def way(self) -> Line:
        return table_steps.way(self.draft, self._notepad)

    def lay(self) -> Line:
        return table_steps.lay(self.draft, self._notepad, self._present)

    def admit(self) -> Line:
        return table_steps.admit(self.draft, self._present)

    def next_game(self) -> Line:
        seat = self._present.seat
        return table_steps.next_game(self.draft, self._notepad, seat.benched if seat else ())


def _without(picked: tuple[T, ...], values: Iterable[T]) -> list[T]:
    return [value for value in values if value not in picked]


_RECIPES: dict[str, Callable[[_Recipes], Line]] = {
    "code": _Recipes.code, "hand": _Recipes.hand, "open": _Recipes.open, "grid": _Recipes.grid,
    "take": _Recipes.take, "saw": _Recipes.saw, "peek": _Recipes.peek, "swap": _Recipes.swap, "board": _Recipes.board,
    "ask": _Recipes.ask, "answer": _Recipes.answer, "heard": _Recipes.heard, "guess": _Recipes.guess,
    "start": _Recipes.start, "move": _Recipes.move, "put": _Recipes.put, "refresh": _Recipes.refresh,
    "their-peek": _Recipes.their_peek, "their-swap": _Recipes.their_swap, "won": _Recipes.won,
    "number": _Recipes.number, "note": _Recipes.note, "reveal": _Recipes.reveal, "hint": _Recipes.hint,
    "rename": _Recipes.rename, "players": _Recipes.players, "paint": _Recipes.paint, "objects": _Recipes.objects,
    "deal": _Recipes.deal, "exchange": _Recipes.exchange,
    "insert": _Recipes.insert, "pencil": _Recipes.pencil, "level": _Recipes.level,
    "way": _Recipes.way, "lay": _Recipes.lay, "next": _Recipes.next_game, "admit": _Recipes.admit,
}  # fmt: skip
