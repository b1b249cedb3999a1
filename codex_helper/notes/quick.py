"""Quick notes: what each entry says by itself, knowing nothing of turns or places."""

from collections.abc import Iterable

from ..game import entries as e
from ..game.questions import Response, true_answer, true_verdict
from ..game.seating import Game, deduces_at
from .codes import EVERY, CodeSet, answering, avoiding, guessed, holding, holding_all


class QuickNotes:
    """My possible codes, and the tokens and guesses entered, kept up to date one entry at a time."""

    def __init__(self, game: Game, entries: Iterable[e.Entry] = ()) -> None:
        self.game, self.box = game, game.box
        self.possible = EVERY
        self.codes: dict[int, tuple[int, ...]] = {}
        self.open: tuple[int, ...] = ()
        self.hand: tuple[int, ...] = ()
        self.board: dict[str, int] = {}
        self._guesses: list[e.Guess | e.TheirGuess | e.Won] = []
        self._heard: set[e.Heard] = set()
        for entry in entries:
            self.push(entry)

    def push(self, entry: e.Entry) -> None:
        entry = e.unforced(entry)  # a question that is heard twice counts once
        match entry:
            case e.Code() if entry.tokens:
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
            case e.Guess() | e.TheirGuess() | e.Won():
                self._guesses.append(entry)
        self.possible &= self.allowed_by(entry)
        if isinstance(entry, e.Code | e.Open):
            # What was overheard says more once more tokens are accounted for.
            for heard in self._heard:
                self.possible &= self.allowed_by(heard)

    @property
    def winner(self) -> int | None:
        """Return the seat that has won, if any.

        It is worked out afresh, because a guess may be entered before the code that makes it right.
        """
        return self._first_to_win(self._guesses)

    @property
    def win_is_hearsay(self) -> bool:
        """Say whether the game is over only by another seat's `won`."""
        first_hand = (one for one in self._guesses if not (isinstance(one, e.Won) and one.hearsay))
        return self.winner is not None and self._first_to_win(first_hand) is None

    def _first_to_win(self, guesses: Iterable[e.Guess | e.TheirGuess | e.Won]) -> int | None:
        confirmed: dict[int, set[int]] = {}
        for guess in guesses:
            if isinstance(guess, e.Won):
                return guess.player
            if isinstance(guess, e.Guess):
                player, verdict = self.game.me, guess.answer
            else:
                player, verdict = guess.player, guess.noted or self.reply_to(guess)
            if verdict == "yes":
                confirmed.setdefault(player, set()).update(guess.tokens)
                if len(confirmed[player]) >= 3:
                    return player
        return None

    @property
    def doubted_winner(self) -> int | None:
        """Return the winner if they won by a verdict that their code in my notes does not give, or else None."""
        winner = self.winner
        won_by = (one for one in self._guesses if isinstance(one, e.TheirGuess) and one.player == winner)
        return winner if any(one.noted == "yes" and self.reply_to(one) == "no" for one in won_by) else None

    def allowed_by(self, entry: e.Entry) -> CodeSet:
        """Return the codes of mine that this one entry leaves possible."""
        match entry:
            case e.Ask() if entry.token and entry.scope and entry.answer:
                if alike := self.box.alike(entry.kind, entry.token):
                    return avoiding(entry.seen) & answering(alike, entry.scope, entry.answer)
            case e.Heard() if (tokens := self.asked_with(entry)) is not None:
                # The asker held one of these tokens, so my code cannot hold them all.
                return EVERY - holding_all(tokens)
            case e.Guess() if entry.answer:
                right = guessed(entry.scope, entry.tokens)
                return right if entry.answer == "yes" else EVERY - right
            case e.Strike() | e.Know() if entry.hunch or not deduces_at(self.game.level):
                return EVERY  # a conflict would tell whether my guess was good
            case e.Strike():
                return avoiding(entry.tokens, entry.position)
            case e.Know():
                return holding(entry.token, entry.position)
        return avoiding(entry.seen) if entry.seen else EVERY

    def asked_with(self, heard: e.Heard) -> frozenset[int] | None:
        """Return the tokens that an overheard question can have been asked with, or None if it tells nothing."""
        if heard.player not in self.codes:
            return None
        tokens = self.box.askable(self.codes[heard.player], heard.kind, heard.scope, heard.answer)
        return None if tokens is None else tokens.difference(self.open, *self.codes.values())

    def waits(self, entry: e.Entry) -> bool:
        """Say whether the entry is a colour question that cannot be used until the box's colours are entered."""
        if self.box.colours:
            return False
        return isinstance(entry, e.Ask | e.Heard) and entry.kind == "colour"

    def reply_to(self, entry: e.Entry) -> Response | None:
        """Return what I should say to another's question or guess.

        The result is None for any other entry, and if the answer cannot be worked out.
        """
        if not isinstance(entry, e.Answer | e.TheirGuess) or (code := self.codes.get(entry.player)) is None:
            return None
        if isinstance(entry, e.TheirGuess):
            return true_verdict(code, entry.scope, entry.tokens)
        alike = entry.token and self.box.alike(entry.kind, entry.token)
        return true_answer(code, alike, entry.scope) if alike and entry.scope else None
