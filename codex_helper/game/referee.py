"""The rules of play. They exist only here, for followed games, hints and practice alike."""

from . import entries as e
from .errors import Illegal
from .flows import Flow, Give, Holds, Look, PickUp, Shift, Trade
from .grid import ACTION_TILES, CHIPS, Chip, answerer_on, step
from .questions import true_verdict
from .table import Table


def play(table: Table, entry: e.Entry) -> tuple[Table, list[Flow]]:
    """Return the table after an entry, and what happened to the tokens.

    Raise Illegal if the entry breaks a rule. `table` itself is never changed.
    """
    ruling = _Ruling(table.copy(), forced=entry.forced)
    ruling.apply(entry)
    return ruling.table, ruling.flows


class _Ruling:
    """The judging of one entry, which updates a copy of the table and collects the flows."""

    def __init__(self, table: Table, forced: bool) -> None:
        self.table = table
        self.me = table.game.me
        self.forced = forced
        self.flows: list[Flow] = []

    def apply(self, entry: e.Entry) -> None:
        if isinstance(entry, e.PLAY):
            if self.table.winner is not None:
                raise Illegal("rule-game-over")
            if self.table.unprepared():
                raise Illegal("rule-unprepared")
        match entry:
            case e.Layout():
                raise Illegal("rule-one-grid")
            case e.Code() | e.Hand() | e.Open():
                self._dealt(entry)
            case e.Start():
                self._start(entry)
            case e.Move():
                self._move(entry)
            case e.Take():
                self._take(entry)
            case e.Ask() | e.Answer() | e.Heard():
                self._question(entry)
            case e.Put():
                self._put(entry)
            case e.Refresh():
                self._refresh(entry)
            case e.Peek() | e.TheirPeek():
                self._peek(entry)
            case e.Swap() | e.TheirSwap():
                self._swap(entry)
            case e.Guess() | e.TheirGuess():
                self._guess(entry)
            case e.Board():
                self._board(entry)
            case e.Won() if self.table.winner is None:
                self._settle()
                self.table.winner = entry.player

    def _require(self, obeyed: bool, rule: str, **details: object) -> None:
        """Raise Illegal for a rule that is not obeyed, unless the entry is forced."""
        if not obeyed and not self.forced:
            raise Illegal(rule, **details)

    # Before the first move

    def _dealt(self, entry: e.Code | e.Hand | e.Open) -> None:
        table = self.table
        if isinstance(entry, e.Code):
            table.codes = {**table.codes, entry.player: entry.tokens or table.codes.get(entry.player, ())}
            self.flows.append(Holds("code", entry.player, entry.tokens))
        elif isinstance(entry, e.Open):
            table.open = entry.tokens
            self.flows.append(Holds("open", self.me, entry.tokens))
        elif entry.unknown:
            table.hand, table.unknown_in_hand = (), table.hand_sizes[self.me]
        else:
            sure = table.hand is not None and not table.unknown_in_hand and not table.hand_unsure
            if sure and sorted(entry.tokens) != sorted(table.hand or ()):
                raise Illegal("rule-hand-differs")
            if len(entry.tokens) != table.hand_sizes[self.me]:
                raise Illegal("rule-hand-size", size=table.hand_sizes[self.me])
            table.hand, table.unknown_in_hand, table.hand_unsure = entry.tokens, 0, False
            self.flows.append(Holds("hand", self.me, entry.tokens))

    def _start(self, entry: e.Start) -> None:
        table = self.table
        self._on_grid(entry.square)
        if table.current is not None or table.pawns.get(entry.player, entry.square) != entry.square:
            raise Illegal("rule-start-once", player=entry.player)
        self._require(table.grid[entry.square] in ACTION_TILES, "rule-start-tile", squares=table.grid.action_squares)
        table.pawns = {**table.pawns, entry.player: entry.square}

    # Whose turn it is

    def _begin_turn(self, player: int) -> None:
        table = self.table
        self._require(table.owed is None, "rule-due")
        expected, missing = table.next_turn()
        skipped = player in table.missing - missing
        self._require(player == expected, "rule-misses-turn" if skipped else "rule-turn", player=player)
        table.missing = missing if player == expected else table.missing - {player}
        table.current = player
        table.extra_turn = table.may_spy = table.ended_at_once = False
        self._settle()

    def _continue_turn(self, player: int) -> None:
        """Require that it is this player's turn. A forced entry begins their turn instead."""
        if player != self.table.current:
            self._require(False, "rule-move-first", player=player)
            self._begin_turn(player)
            self.table.may_spy = True

    def _settle(self) -> None:
        """Clear whatever the tile offered or demanded."""
        table = self.table
        table.owed = table.answerer = table.restored = None
        table.may_ask = False

    # Moving and acting

    def _move(self, entry: e.Move) -> None:
        table, player, square = self.table, entry.player, entry.square
        self._on_grid(square)
        self._begin_turn(player)
        origin = table.pawns[player]
        self._require(square != origin, "rule-must-move", player=player, square=square)
        chip = entry.chip or table.usual_chip(player, square)
        if entry.chip is None:
            reachable = chip is None or chip in table.chips[player]
            self._require(reachable, "rule-reach", player=player, origin=origin, square=square)
        else:
            self._require(chip in ("jump", step(origin, square)), "rule-chip-shape", chip=chip, origin=origin)
        if chip:
            self._spend(player, chip)
        table.pawns = {**table.pawns, player: square}
        table.may_spy = True
        if not entry.untaken:
            self._land(player, square)
            return
        self._has_token(square)
        table.may_ask = bool(table.hand_sizes[player]) and answerer_on(table.grid[square], player) is not None

    def _land(self, player: int, square: str) -> None:
        """Apply the effect of ending a move on this square. A token that lies there replaces the tile's effect."""
        table = self.table
        tile = table.grid[square]
        if square in table.tokens:
            if player == self.me:
                table.owed = "take"
            else:
                self._pick_up(player, square, None)
        elif tile == "re":
            used = table.used_chips(player)
            if len(used) > 2:
                table.owed = "refresh"
            else:
                self._restore(player, used)
                table.restored = frozenset(used)
        elif tile == "ex":
            table.extra_turn = table.ended_at_once = True
        elif tile == "sw":
            table.owed = "swap" if table.hand_sizes[player] else None
        else:
            table.may_ask = bool(table.hand_sizes[player]) and answerer_on(tile, player) is not None
            table.ended_at_once = not table.may_ask

    def _take(self, entry: e.Take) -> None:
        table = self.table
        square = table.pawns[self.me]
        self._require(table.owed == "take", "rule-nothing-to-take")
        self._has_token(square)
        self._continue_turn(self.me)
        self._settle()
        self._pick_up(self.me, square, entry.token)

    def _pick_up(self, player: int, square: str, token: int | None) -> None:
        self.table.tokens -= {square}
        self._gain(player, token)
        self.flows.append(PickUp(player, square, token))

    def _refresh(self, entry: e.Refresh) -> None:
        table, player = self.table, self.table.current
        if player is None:
            raise Illegal("rule-no-refresh")
        if table.restored is not None:
            self._require(set(entry.chips) == table.restored, "rule-refreshed", chips=sorted(table.restored))
        else:
            used = table.used_chips(player)
            self._require(table.owed == "refresh", "rule-no-refresh")
            self._require(len(entry.chips) == 2 and set(entry.chips) <= set(used), "rule-refresh-two", chips=used)
        self._restore(player, entry.chips)
        self._settle()

    # Questions

    def _question(self, entry: e.Ask | e.Answer | e.Heard) -> None:
        table = self.table
        asker = self.me if isinstance(entry, e.Ask) else entry.player
        self._continue_turn(asker)
        self._require(table.owed is None, "rule-due")
        if not table.hand_sizes[asker]:
            raise Illegal("rule-empty-hand", player=asker)
        question = table.question()
        self._require(question is not None, "rule-no-question", player=asker)
        owner, kinds = question or (None, ())
        among: frozenset[int] | None
        if isinstance(entry, e.Heard):
            answerer = None if owner == self.me else owner
            code = table.codes[asker]
            among = table.game.box.askable(code, entry.kind, entry.scope, entry.answer) if code else None
        else:
            answerer = entry.player if isinstance(entry, e.Ask) else self.me
            among = frozenset(entry.seen) or None
        self._require(answerer == owner and entry.kind in kinds, "rule-tile-question", player=owner, kinds=kinds)
        self._lose(asker, entry.token if isinstance(entry, e.Ask) else None)
        self.flows.append(Give(asker, among, overheard=isinstance(entry, e.Heard)))
        self._settle()
        table.owed, table.answerer = "put", answerer

    def _put(self, entry: e.Put) -> None:
        table = self.table
        if table.owed != "put":
            raise Illegal("rule-no-put")
        self._on_grid(entry.square)
        if entry.slot is not None:
            self._has_token(entry.slot)
        free = table.free_squares()
        if entry.square in table.tokens:
            raise Illegal("rule-free-tile", square=entry.square, squares=free)
        self._require(entry.square in free, "rule-free-tile", square=entry.square, squares=free)
        table.tokens |= {entry.square}
        self.flows.append(Shift(entry.slot, table.slots, entry.square))
        self._settle()

    def _board(self, entry: e.Board) -> None:
        if entry.token is not None:
            self._has_token(entry.slot)
            # Between a question and its put, the reminder could be about either token.
            if self.table.owed != "put":
                self.flows.append(Look(entry.slot, entry.token))

    # Peeking and swapping

    def _peek(self, entry: e.Peek | e.TheirPeek) -> None:
        self._spy(self.me if isinstance(entry, e.Peek) else entry.player, "peek")
        self._check_place(entry)
        if isinstance(entry, e.Peek) and entry.place and entry.token:
            self.flows.append(Look(entry.place, entry.token))

    def _swap(self, entry: e.Swap | e.TheirSwap) -> None:
        table = self.table
        player, gave, got = (
            (self.me, entry.gave, entry.got) if isinstance(entry, e.Swap) else (entry.player, None, None)
        )
        if table.owed == "swap" and player == table.current:
            self._settle()
        else:
            self._spy(player, "swap")
        if not table.hand_sizes[player]:
            raise Illegal("rule-empty-hand", player=player)
        self._check_place(entry)
        self._lose(player, gave)
        self._gain(player, got)
        self.flows.append(Trade(player, entry.place, table.places, gave, got))

    def _spy(self, player: int, chip: Chip) -> None:
        self._continue_turn(player)
        self._require(self.table.owed is None, "rule-due")
        self._require(self.table.may_spy, "rule-one-spy-chip")
        self._spend(player, chip)
        self._settle()
        self.table.may_spy = False

    def _check_place(self, entry: e.Peek | e.TheirPeek | e.Swap | e.TheirSwap) -> None:
        if entry.place is not None:
            self._has_token(entry.place)
        elif entry.seen:
            raise Illegal("rule-needs-place", places=self.table.places)

    # Guessing

    def _guess(self, entry: e.Guess | e.TheirGuess) -> None:
        table = self.table
        if isinstance(entry, e.Guess):
            player, right = self.me, entry.answer == "yes"
        else:
            player, code = entry.player, table.codes[entry.player]
            right = (entry.noted or (code and true_verdict(code, entry.scope, entry.tokens))) == "yes"
        self._begin_turn(player)
        if entry.scope != "all":
            self._require(entry.tokens[0] not in table.confirmed[player], "rule-named-before", token=entry.tokens[0])
        if not right:
            table.missing |= {player}
            return
        self._restore(player, CHIPS)
        table.confirmed = {**table.confirmed, player: table.confirmed[player] | set(entry.tokens)}
        if len(table.confirmed[player]) >= 3:
            table.winner = player

    # Chips, hands and places

    def _spend(self, player: int, chip: Chip) -> None:
        self._require(chip in self.table.chips[player], "rule-chip-used", player=player, chip=chip)
        self.table.chips = {**self.table.chips, player: self.table.chips[player] - {chip}}

    def _restore(self, player: int, chips: tuple[Chip, ...]) -> None:
        self.table.chips = {**self.table.chips, player: self.table.chips[player] | set(chips)}

    def _gain(self, player: int, token: int | None) -> None:
        table = self.table
        table.hand_sizes = {**table.hand_sizes, player: table.hand_sizes[player] + 1}
        if token is not None:
            table.hand = (*(held for held in table.hand or () if held != token or not table.hand_unsure), token)
        elif player == self.me:
            table.unknown_in_hand += 1

    def _lose(self, player: int, token: int | None) -> None:
        table = self.table
        hand = list(table.hand or ())
        if token is None:
            table.hand_unsure |= player == self.me
        elif token in hand:
            hand.remove(token)
            table.hand = tuple(hand)
        elif table.unknown_in_hand:
            table.unknown_in_hand -= 1
        else:
            raise Illegal("rule-not-in-hand", token=token)
        table.hand_sizes = {**table.hand_sizes, player: table.hand_sizes[player] - 1}

    def _on_grid(self, square: str) -> None:
        if square not in self.table.grid.squares:
            raise Illegal("rule-off-grid", square=square, last=self.table.grid.squares[-1])

    def _has_token(self, place: str) -> None:
        if place not in self.table.tokens and place not in self.table.slots:
            raise Illegal("rule-no-token", place=place, places=self.table.places)
