"""Entering by taps. A draft holds the choices so far; it either needs one more, or makes a line."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple, TypeVar

from ...game import entries as e
from ...game.errors import Invalid
from ...game.grid import CHIPS, SLOTS, Grid, squares_of, tiles_left
from ...game.log import Correction, check_number
from ...game.questions import KINDS, POSITIONS, SCOPES, TOKENS, YES_NO, Kind, Response, Scope, answers_to
from ...lines.colours import COMMON, checked_label, colour_key
from ...lines.commands import Advise, Line, Meant, Reveal, Why, Worded
from ...lines.reader import MAX_NOTE
from ...lines.words import number_in, printable
from ...notes.quick import QuickNotes
from ..notepad.notepad import Notepad
from ..views.playing import FEW_CODES

T = TypeVar("T")

Draft = Mapping[str, str]
State = Literal["on", "unlikely", "off"]  # by my own notes
Wants = Literal[
    "player", "token", "held", "question", "response", "code", "action", "kind",
    "square", "place", "slot", "chip", "tile", "text", "paint", "objects", "meant", "check", "mode", "colours",
]  # fmt: skip

MISSED, OTHER, DONE = "?", "other", "done"


class Step(NamedTuple):
    """The choice that a draft needs next. Tapping an option sets `key` in the draft."""

    wants: Wants
    key: str
    options: Mapping[str, State]
    draft: Draft
    picked: tuple[str, ...] = ()
    wanted: int = 1  # how many are wanted in all


class _Needs(Exception):
    def __init__(self, step: Step) -> None:
        self.step = step


def advance(notepad: Notepad, draft: Draft, language: str) -> Step | Line:
    try:
        return _Taps(notepad, draft, language).line()
    except _Needs as needs:
        return needs.step


class _Taps:
    def __init__(self, notepad: Notepad, draft: Draft, language: str) -> None:
        self._draft, self._language, self._knowledge = dict(draft), language, notepad.knowledge
        self._game, self._filled_in, entries = notepad.game, notepad.mode.fills_in, notepad.knowledge.entries
        self._fixing = number_in(draft.get("fix", ""))
        count = len(entries)
        self._notes = self._then = self._knowledge.quick
        if self._fixing is not None:
            check_number("fix", self._fixing, count)
            count = self._fixing - 1
            self._notes, self._then = (
                QuickNotes(self._game, entries[:count] + entries[count + 1 :]),
                QuickNotes(self._game, entries[:count]),
            )
        context = notepad.context(count=count)
        self._followed, self._table = context.followed, self._knowledge.moments[count].table
        self._actions = None if "force" in draft else context.actions
        self._offer = self._actions.question if self._actions else None

    def line(self) -> Line:
        recipe = _RECIPES.get(self._draft.get("verb", ""))
        if recipe is None:
            raise Invalid("not-an-entry")
        line = recipe(self)
        if not isinstance(line, e.Entry):
            return line
        line = e.Force(line) if "force" in self._draft and isinstance(line, (e.Start, *e.PLAY)) else line
        if self._fixing:
            return Correction("fix", self._fixing, line)
        return (
            Meant("same", line)
            if self._draft.get("meant") == "same"
            else Meant("again", line)
            if "meant" in self._draft
            else line
        )

    # Choices

    def _choose(
        self, wants: Wants, key: str, options: Mapping[str, State], picked: Iterable[object] = (), count: int = 1
    ) -> str:
        if self._draft.get(key) in options:
            return self._draft[key]
        if len(options) == 1 and wants != "square":
            self._draft[key] = next(iter(options))
            return self._draft[key]
        raise _Needs(Step(wants, key, options, self._draft, tuple(map(str, picked)), count))

    def _one(self, wants: Wants, key: str, values: Iterable[T], missable: bool = False) -> T | None:
        by_name = {str(value): value for value in values}
        return by_name.get(self._choose(wants, key, dict.fromkeys([*by_name, *[MISSED] * missable], "on")))

    def _sure(self, wants: Wants, key: str, values: Iterable[T]) -> T:
        chosen = self._one(wants, key, values)
        assert chosen is not None
        return chosen

    def _player(self, likely: int | None = None, me_too: bool = False) -> int:
        seats = range(len(self._game.players)) if me_too else self._game.others
        if likely in seats:
            self._draft.setdefault("player", str(likely))
        return self._sure("player", "player", seats)

    def _token_states(self, outside_codes: bool, unlikely: Iterable[int]) -> dict[str, State]:
        fixed = (
            {*self._notes.open, *(token for code in self._notes.codes.values() for token in code)}
            if outside_codes
            else set()
        )
        doubtful = set(unlikely)
        return {str(t): "off" if t in fixed else "unlikely" if t in doubtful else "on" for t in TOKENS}

    def _tokens(
        self,
        count: int,
        key: str = "token",
        placed: bool = True,
        unlikely: Iterable[int] | None = None,
        extra: str = "",
    ) -> tuple[int, ...]:
        """A token that is `placed` somewhere cannot be in a code as well."""
        states = self._token_states(placed, self._then.hand if unlikely is None else unlikely)
        picked: list[int] = []
        while len(picked) < count:
            options: dict[str, State] = {**states, **dict.fromkeys(map(str, picked), "off")}
            if extra:
                options[extra] = "on"
            chosen = self._choose("token", key + (str(len(picked) + 1) if count > 1 else ""), options, picked, count)
            if chosen == extra:
                break
            picked.append(int(chosen))
        return tuple(picked)

    def _token(self, key: str = "token", placed: bool = True) -> int:
        return self._tokens(1, key, placed)[0]

    def _held(self, key: str) -> int:
        hand, table = self._then.hand, self._table
        sure = table is not None and not table.unknown_in_hand
        if (
            hand
            and (
                chosen := self._choose(
                    "held", f"{key}-held", dict.fromkeys([*map(str, hand), *[OTHER] * (not sure)], "on")
                )
            )
            != OTHER
        ):
            return int(chosen)
        return self._tokens(1, key, unlikely=())[0]

    def _question(self, missable: bool = False) -> tuple[Kind, Scope | None]:
        kinds = self._offer.kinds if self._offer else KINDS
        scopes: list[Scope | None] = [*SCOPES, *[None] * missable]
        options = {f"{kind} {scope or MISSED}": (kind, scope) for kind in kinds for scope in scopes}
        return options[self._choose("question", "question", dict.fromkeys(options, "on"))]

    def _response(self, scope: Scope | None, missable: bool = False) -> Response | None:
        return (
            None if self._filled_in or scope is None else self._one("response", "response", answers_to(scope), missable)
        )

    def _place(self, missable: bool = False) -> str | None:
        places = self._table.places if self._table else (*squares_of(self._game.counts.width), *SLOTS)
        return self._one("place", "place", places, missable) if self._followed else None

    def _square(self, stage: str, legal: Iterable[str]) -> str:
        """Any square, when the table has moved on meanwhile or the rules are waived."""
        on_time = self._actions is not None and self._actions.stage == stage
        return self._sure("square", "square", legal if on_time else squares_of(self._game.counts.width))

    def _text(self, key: str = "text") -> str:
        if not (text := printable(self._draft.get(key, "")).strip()):
            raise _Needs(Step("text", key, {}, self._draft))
        if len(text) > MAX_NOTE:
            raise Invalid("line-too-long", limit=MAX_NOTE)
        return text

    # The deal

    def code(self) -> Line:
        player = self._player()
        return e.Code(tuple(sorted(self._tokens(3))), player)

    def hand(self) -> Line:
        dealt = "dealt" in self._draft
        return e.Hand(
            self._tokens(self._game.counts.kept if dealt else len(TOKENS), unlikely=(), extra="" if dealt else DONE)
        )

    def open(self) -> Line:
        return e.Open(self._tokens(self._game.counts.open or 5))

    def grid(self) -> Line:
        tiles: list[str] = []
        for square in (squares := squares_of(self._game.counts.width)):
            left = tiles_left(tuple(tiles), len(self._game.players))
            tiles.append(self._choose("tile", square, dict.fromkeys(left, "on"), tiles, len(squares)))
        return e.Layout(Grid(tuple(tiles)))

    # Tokens that I see

    def take(self) -> Line:
        return e.Take(self._token())

    def saw(self) -> Line:
        return e.Saw(self._token(placed=False))

    def peek(self) -> Line:
        place = self._place()
        return e.Peek(None if self._filled_in else self._token(), place)

    def swap(self) -> Line:
        gave, place = self._held("gave"), self._place()
        if self._filled_in:
            return e.Swap(gave, None, place)
        return e.Swap(
            gave,
            int(self._choose("token", "got", self._token_states(True, self._then.hand) | {str(gave): "off"})),
            place,
        )

    def board(self) -> Line:
        slot = self._sure("slot", "slot", SLOTS[: self._game.counts.board])
        return e.Board(next(iter(self._tokens(1, extra="-")), None), slot)

    # Questions and guesses

    def ask(self) -> Line:
        player, token, (kind, scope) = (
            self._player(self._offer.answerer if self._offer else None),
            self._held("token"),
            self._question(),
        )
        return e.Ask(player, token, kind, scope, self._response(scope))

    def answer(self) -> Line:
        return e.Answer(self._player(self._offer.asker if self._offer else None), self._token(), *self._question())

    def heard(self) -> Line:
        player, (kind, scope) = (
            self._player(self._offer.asker if self._offer else None),
            self._question(missable=self._followed),
        )
        return e.Heard(player, kind, scope, self._response(scope, missable=self._followed))

    def guess(self) -> Line:
        me, codes = self._game.me, self._knowledge.possible
        player = self._player(me if self._filled_in else self._actions.mover if self._actions else None, me_too=True)
        few = {"-".join(map(str, code)): code for code in codes} if player == me and len(codes) <= FEW_CODES else {}
        chosen = self._choose("code", "scope", dict.fromkeys([*few, *SCOPES], "on"))
        scope: Scope = next((scope for scope in SCOPES if scope == chosen), "all")
        columns = codes.columns()
        likely = (
            {token for at in POSITIONS if scope in (at, "all") for token in columns[at]} if player == me else TOKENS
        )
        unlikely = [token for token in TOKENS if token not in likely]
        tokens = few.get(chosen) or tuple(
            sorted(self._tokens(3 if scope == "all" else 1, placed=False, unlikely=unlikely))
        )
        if player != me:
            return e.TheirGuess(player, scope, tokens)
        return e.Guess(scope, tokens, None if self._filled_in else self._one("response", "verdict", YES_NO))

    # The table

    def start(self) -> Line:
        return e.Start(self._player(me_too=True), self._square("start", self._actions.squares if self._actions else ()))

    def move(self) -> Line:
        actions = self._actions
        player = self._player(actions.mover if actions else None, me_too=True)
        return e.Move(
            player,
            self._square("play" if actions and actions.mover == player else "", actions.moves if actions else ()),
        )

    def put(self) -> Line:
        slot = self._one("slot", "slot", SLOTS[: self._game.counts.board], missable=not self._filled_in)
        return e.Put(slot, self._square("put", self._actions.squares if self._actions else ()))

    def refresh(self) -> Line:
        used = self._actions.chips if self._actions and self._actions.stage == "refresh" else CHIPS
        first = self._sure("chip", "chip1", used)
        return e.Refresh((first, self._sure("chip", "chip2", (chip for chip in used if chip != first))))

    def their_peek(self) -> Line:
        return e.TheirPeek(self._player(self._actions.player if self._actions else None), self._place(missable=True))

    def their_swap(self) -> Line:
        return e.TheirSwap(self._player(self._actions.player if self._actions else None), self._place(missable=True))

    # My own pencil, and looking

    def number(self) -> Line:
        at = next((at for at in POSITIONS if at == self._draft.get("at")), None)
        possible = {
            t
            for position, column in self._knowledge.possible.columns().items()
            if at in (None, position)
            for t in column
        }
        (token,) = self._tokens(1, placed=False, unlikely=set(TOKENS) - possible)
        actions: dict[str, Line] = {"why": Why(token, at)} if not self._fixing else {}
        actions |= {"strike-here": e.Strike(token, at), "know-here": e.Know(token, at)} if at else {}
        actions |= {"strike": e.Strike(token), "know": e.Know(token)}
        return actions[self._choose("action", "action", dict.fromkeys(actions, "on"))]

    def note(self) -> Line:
        return e.Note(self._text())

    def reveal(self) -> Line:
        return Reveal(tuple(sorted(self._tokens(3, placed=False, unlikely=()))))

    def hint(self) -> Line:
        return Advise(None if self._table else self._one("kind", "kind", KINDS, missable=True))

    # The players and the box

    def rename(self) -> Line:
        return Worded("rename", (f"p{self._player(me_too=True) + 1}", self._text()))

    def players(self) -> Line:
        order: list[int] = []
        seats = range(len(self._game.players))
        for place in seats:
            order.append(self._sure("player", f"seat{place + 1}", (seat for seat in seats if seat not in order)))
        return Worded("players", tuple(f"p{seat + 1}" for seat in order))

    def paint(self) -> Line:
        """The draft holds a brush, and a colour for each token."""
        draft, box = self._draft, self._game.box
        if "brush" not in draft:
            draft |= {f"t{token}": colour for token, colour in enumerate(box.colours or (), 1)}
        usual = (dutch if self._language == "nl" else name for name, (dutch, *_) in list(COMMON.items())[:12])
        names = [*(draft[f"t{t}"] for t in TOKENS if f"t{t}" in draft), draft.get("brush", ""), *usual]
        by_key: dict[str, str] = {}
        for name in map(checked_label, filter(None, names)):
            by_key.setdefault(colour_key(name), name)
        draft["brush"] = by_key[colour_key(draft["brush"])] if draft.get("brush") else next(iter(by_key.values()))
        colours = tuple(draft.get(f"t{token}", "") for token in TOKENS)
        if DONE in draft and all(colours):
            return Worded("box", ("set", *colours))
        draft.pop(DONE, None)
        order = [*map(colour_key, COMMON), *by_key]
        palette: dict[str, State] = {by_key[key]: "on" for key in sorted(by_key, key=order.index)}
        raise _Needs(Step("paint", "brush", palette, draft, colours, len(TOKENS)))

    def objects(self) -> Line:
        if "object1" not in self._draft:
            raise _Needs(Step("objects", "object", {}, self._draft, self._game.box.objects, 5))
        return Worded("box", ("objects", *(self._draft.get(f"object{n}", "").strip() or "-" for n in range(1, 6))))


_RECIPES: dict[str, Callable[[_Taps], Line]] = {
    "code": _Taps.code, "hand": _Taps.hand, "open": _Taps.open, "grid": _Taps.grid,
    "take": _Taps.take, "saw": _Taps.saw, "peek": _Taps.peek, "swap": _Taps.swap, "board": _Taps.board,
    "ask": _Taps.ask, "answer": _Taps.answer, "heard": _Taps.heard, "guess": _Taps.guess,
    "start": _Taps.start, "move": _Taps.move, "put": _Taps.put, "refresh": _Taps.refresh,
    "their-peek": _Taps.their_peek, "their-swap": _Taps.their_swap,
    "number": _Taps.number, "note": _Taps.note, "reveal": _Taps.reveal, "hint": _Taps.hint,
    "rename": _Taps.rename, "players": _Taps.players, "paint": _Taps.paint, "objects": _Taps.objects,
}  # fmt: skip
