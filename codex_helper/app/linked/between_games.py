"""Moving a table on to its next game or back to the last, and changing a seat's level or holder."""

from collections.abc import Sequence

from ...game.dice import Dice
from ...game.errors import Invalid, Outdated
from ...game.seating import Level, deduces_at
from ...game.setup import random_grid
from ...lines.names import checked_names, find_player, name_words
from ...lines.vocabulary import choose_level
from ..formats import table_file as f
from ..seeds import fresh_id, fresh_seed
from ..views import ProposalView, Remark, remark
from .petitions import Proposal
from .table import Author, LinkedTable


def proposal_at(table: LinkedTable) -> ProposalView | None:
    """Return the waiting proposal to abandon the game, or None. One that has lapsed is discarded here."""
    with table.lock:
        petitions = table.petitions
        if (proposal := petitions.proposal) and proposal.game is not table.state.present:
            petitions.proposal = None
        elif proposal and (proposal.expired or proposal.among != table.state.players):
            petitions.proposal = None
            table.tell(remark("news-proposal-expired", name=proposal.by.name))
        elif proposal:
            return ProposalView(proposal.number, proposal.by.name, proposal.players)
        return None


class Evening:
    """The commands with which a seat or the host's keyboard changes the table's games, levels and holders."""

    def __init__(self, author: Author) -> None:
        self._author, self._table, self._state = author, author.table, author.table.state

    def _players(self, typed: Sequence[str]) -> tuple[str, ...]:
        """Return the players' present names for those that were typed.

        A name must match in full, since any other is a new player's. It means whom it meant on the author's view, even
        if that player has been renamed since.
        """
        seen = self._author.seen
        as_seen = dict(zip(map(name_words, seen.game.players), seen.order, strict=True)) if seen else {}
        names = checked_names(typed)
        seats = (as_seen.get(name_words(name)) or self._state.named(name) for name in names)
        return checked_names([seat.name if seat else name for seat, name in zip(seats, names, strict=True)])

    def next_game(self, typed: Sequence[str], pass_start: bool, won: bool, has_seen: bool) -> bool:
        """Begin the next game, and return whether one was begun.

        Several seats may ask at once, so nothing happens if a fresh game already is what was asked for. An author who
        `has_seen` this deal and names the players does want another.
        """
        now, by_seat = self._state.present, self._author.seat is not None
        names = self._players(typed) if typed else ()
        unseen = by_seat and names and not has_seen and not now.played
        fresh = len(self._state.all_games) > 1 and (unseen or not now.holds_work) and not (names and has_seen)
        if fresh and (names == now.players and not pass_start if names else by_seat or not pass_start):
            return False
        if by_seat and not won and (now.played or not names):
            raise Invalid("rematch-too-soon")
        self._begin(names, pass_start)
        return True

    def _begin(self, names: tuple[str, ...], pass_start: bool = False) -> None:
        seed, players = fresh_seed(6), names or self._state.players
        names = (*names[1:], names[0]) if names and pass_start else names
        grid = random_grid(len(players), self._state.box, Dice(seed))
        self._author.record(f.Rematch(grid, seed, pass_start and not names, names, fresh_id()))

    def reopen(self) -> None:
        """Go back to the game before, or return to the one that the last `reopen` left."""
        state = self._state
        if (game := state.to_reopen) is None:
            raise Invalid("nothing-to-reopen" if len(state.all_games) == 1 else "reopen-too-late")
        if game.changed_hands:  # its new holder may be shown their own code
            raise Invalid("reopen-other-holders")
        self._author.record(f.Reopen(returns=game is state.set_aside))

    def set_level(self, words: Sequence[str]) -> tuple[str, Level]:
        """Set a level from `LEVEL` (my own) or `NAME coach`, and return the player's name and the level."""
        state, me, seen = self._state, self._author.seat, self._author.seen
        level, name = choose_level(words[-1]), " ".join(words[:-1])
        order, players = (seen.order, seen.game.players) if seen else (state.seats, state.players)
        if (seat := order[find_player(name, players)] if name else me) is None:
            raise Invalid("level-whose")
        if seat is not me and level != "coach":
            raise Invalid("level-is-theirs", name=seat.name)
        if seat is not me and not deduces_at(seat.level):
            raise Invalid("puzzle-is-theirs", name=seat.name)
        player = state.seats.index(seat)
        if seat is me and level == "coach" and not state.hints and state.levels[player] != "coach":
            raise Invalid("coach-from-another", name=seat.name)
        if seat.level != level:
            self._author.record(f.SetLevel(player, level))
        return seat.name, level

    def vacate(self) -> Remark:
        """Give up my seat, withdrawing the entries that depend on who held it, and return the notice of that."""
        now, seat = self._state.present, self._author.seat
        assert seat is not None
        self._author.record(now.giving_up(seat))
        return self._table.notes[seat].notices[-1].said(now.players)

    # Abandoning a game takes two seats

    def abandon(self, typed: Sequence[str]) -> bool:
        """Propose to abandon this game for the next, and return whether the next has begun.

        It begins at once if the keyboard asks, if another seat proposed the same, or if no other seat is held.
        Otherwise a second seat must agree.
        """
        seat, now, petitions = self._author.seat, self._state.present, self._table.petitions
        names, waiting = self._players(typed) if typed else now.players, proposal_at(self._table)
        seconded = waiting and waiting.players == names and waiting.by != self._author.name
        if seat is None or seconded or not any(other.secret for other in now.seats if other is not seat):
            self._begin(names)
            return True
        petitions.proposed += 1
        petitions.proposal = Proposal(petitions.proposed, seat, now, names, now.players)
        self._table.tell(remark("news-proposal", name=seat.name, players=names), but=seat)
        return False

    def agree(self, number: str | None) -> None:
        """Second the waiting proposal. A button gives its `number`, since another proposal may have replaced it."""
        waiting = proposal_at(self._table)
        if waiting is None or number not in (None, str(waiting.number)):
            raise Outdated("nothing-proposed")
        if waiting.by == self._author.name:
            raise Invalid("another-must-agree")
        self._begin(waiting.players)

    def decline(self) -> Remark:
        self._table.petitions.proposal = None
        self._table.tell(said := remark("news-proposal-declined", name=self._author.name))
        return said
