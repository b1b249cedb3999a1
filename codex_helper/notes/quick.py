"""Quick notes: what each entry says by itself, knowing nothing of turns or places."""

from collections.abc import Iterable, Sequence

from ..game import entries as e
from ..game.errors import Invalid
from ..game.players import Game
from ..game.questions import guess_is_right, true_answer
from .codes import EVERY, CodeSet, answering, avoiding, guessed, holding, holding_all

_PLACING = (e.Hand, e.Take, e.Peek, e.Swap, e.Board, e.Ask, e.Answer)  # unlike `saw`, these say where a token is


class QuickNotes:
    def __init__(self, game: Game, entries: Iterable[e.Entry] = ()) -> None:
        self.game, self.box = game, game.box
        self.possible = EVERY
        self.codes: dict[int, tuple[int, ...]] = {}
        self.open: tuple[int, ...] = ()
        self.hand: tuple[int, ...] = ()
        self.board: dict[str, int] = {}
        self.winner: int | None = None
        self._confirmed: dict[int, set[int]] = {}
        self._heard: set[e.Heard] = set()
        for entry in entries:
            self.push(entry)

    def push(self, entry: e.Entry) -> None:
        entry = e.unforced(entry)
        match entry:
            case e.Code():
                self.codes.setdefault(entry.player, entry.tokens)
            case e.Open():
                self.open = entry.tokens
            case e.Hand():
                self.hand = entry.tokens
            case e.Take() | e.Swap() | e.Ask() | e.Answer():
                gained = entry.seen[-1:] if isinstance(entry, e.Take | e.Swap) else ()
                self.hand = (*(token for token in self.hand if token not in entry.seen), *gained)
            case e.Board():
                self.board = {s: t for s, t in self.board.items() if s != entry.slot and t != entry.token}
                if entry.token:
                    self.board[entry.slot] = entry.token
            case e.Heard():
                self._heard.add(entry)
            case e.Guess(answer="yes"):
                self._confirm(self.game.me, entry.tokens)
            case e.TheirGuess() if self.reply_to(entry) == "yes":
                self._confirm(entry.player, entry.tokens)
        self.possible &= self.allowed_by(entry)
        if isinstance(entry, e.Code | e.Open):
            # What was overheard says more once more tokens are accounted for.
            for heard in self._heard:
                self.possible &= self.allowed_by(heard)

    def _confirm(self, player: int, tokens: tuple[int, ...]) -> None:
        self._confirmed.setdefault(player, set()).update(tokens)
        if self.winner is None and len(self._confirmed[player]) >= 3:
            self.winner = player

    def allowed_by(self, entry: e.Entry) -> CodeSet:
        entry = e.unforced(entry)
        match entry:
            case e.Ask(answer=str(answer)) if alike := self.box.alike(entry.kind, entry.token):
                return avoiding(entry.seen) & answering(alike, entry.scope, answer)
            case e.Heard() if (tokens := self.asked_with(entry)) is not None:
                return EVERY - holding_all(tokens)
            case e.Guess():
                right = guessed(entry.scope, entry.tokens)
                return right if entry.answer == "yes" else EVERY - right
            case e.Strike():
                return EVERY - holding(entry.token, entry.position)
            case e.Know():
                return holding(entry.token, entry.position)
        return avoiding(entry.seen)

    def asked_with(self, heard: e.Heard) -> frozenset[int] | None:
        """The tokens that an overheard question can have been asked with; None if it tells nothing."""
        if heard.player not in self.codes:
            return None
        tokens = self.box.askable(self.codes[heard.player], heard.kind, heard.scope, heard.answer)
        return None if tokens is None else tokens.difference(self.open, *self.codes.values())

    def waits(self, entry: e.Entry) -> bool:
        entry = e.unforced(entry)
        return isinstance(entry, e.Ask | e.Heard) and entry.kind == "colour" and not self.box.colours

    def reply_to(self, entry: e.Answer | e.TheirGuess) -> str | None:
        """What I should tell the other player; None if that cannot be worked out."""
        code = self.codes.get(entry.player)
        if code is None:
            return None
        if isinstance(entry, e.TheirGuess):
            return "yes" if guess_is_right(code, entry.scope, entry.tokens) else "no"
        alike = self.box.alike(entry.kind, entry.token)
        return None if alike is None else true_answer(code, alike, entry.scope)


def check_clash(entry: e.Entry, others: Sequence[e.Entry | None]) -> None:
    """Refuses a token in two places, one of them a code or the open tokens. `others[0]` is entry 1."""
    entry = e.unforced(entry)
    fixed = isinstance(entry, e.Code | e.Open)
    if not fixed and not isinstance(entry, _PLACING):
        return
    for number, other in enumerate(others, 1):
        other = other and e.unforced(other)
        if other is None or not (isinstance(other, e.Code | e.Open) or (fixed and isinstance(other, _PLACING))):
            continue
        if type(other) is type(entry) and getattr(other, "player", None) == getattr(entry, "player", None):
            if set(other.seen) != set(entry.seen):
                raise Invalid("entered-before", number=number, entry=other)
        elif shared := set(other.seen) & set(entry.seen):
            raise Invalid("two-places", token=min(shared), number=number, entry=other)
