"""The log of a practice game, with a dealer in place of the cardboard."""

from ...advice.dealer import Dealer
from ...advice.strategies import LEVELS, STRATEGIES
from ...game import entries as e
from ...game.box import Box
from ...game.dice import Dice
from ...game.errors import Illegal, Invalid, Refusal
from ...game.log import UNDO, Change, Edits
from ...lines.commands import Meant
from ...notes.knowledge import Knowledge
from ..formats.game_file import Header, PracticeDeal, game_text
from ..seeds import fresh_id
from ..views import Numbers
from ..views.findings import Findings
from .checks import naming_what_is_legal
from .logs import GameLog, NextUndo, Recorded, Request
from .own_log import OwnLog

NAMES = ("Detective", "Anna", "Bram", "Cleo", "Eva")


def deal_practice(opponents: int, level: str, seed: int, box: Box) -> str:
    """Deal a practice game, and return the text of its file. The user has the first seat."""
    dealer = Dealer.shuffled(NAMES[: opponents + 1], box, Dice(seed))
    mine = dealer.seats[0]
    header = Header(mine.game, dealer.table.grid, PracticeDeal(level, seed, dealer.pile), id=fresh_id())
    return game_text(header, mine.entries)


def _are_marks(edits: Edits) -> bool:
    return all(entry is None or isinstance(entry, e.PENCIL) for edit in edits for entry in (edit.old, edit.new))


class DealerLog(GameLog):
    """A practice game's log: the dealer completes my entries and plays the rivals. Only marks can be taken back."""

    def record(self, change: Change | Meant, findings: Findings, request: Request) -> Recorded:
        change = change.entry if isinstance(change, Meant) else change
        edits = self.saved.log.edits_for(change)
        if _are_marks(edits):
            return OwnLog(self.saved).record(change, findings, request)
        if not isinstance(change, e.Entry):
            raise Invalid("practice-no-takebacks")
        knowledge, dealer, me = findings.knowledge, self._dealer(), self.header.game.me
        known = len(dealer.seats[me].entries)
        with naming_what_is_legal(knowledge.table):
            if isinstance(change, e.Move | e.Guess) and knowledge.actions and knowledge.actions.may_pass(me):
                raise Illegal("practice-pass-first")
            dealer.play(me, change)
        return self._play_on(dealer, known, passed=False)._replace(number=edits[0].number)

    def next_undo(self) -> NextUndo | None:
        log = self.saved.log
        return OwnLog(self.saved).next_undo() if log.can_undo and _are_marks(log.edits_for(UNDO)) else None

    def pass_turn(self, knowledge: Knowledge) -> Recorded:
        dealer, me = self._dealer(), self.header.game.me
        if dealer.waiting_for(passed=True) in (me, None):
            with naming_what_is_legal(knowledge.table):
                raise Illegal("practice-cannot-pass")
        return self._play_on(dealer, len(dealer.seats[me].entries), passed=True)

    def dealt_code(self, knowledge: Knowledge) -> Numbers | None:
        return None if knowledge.quick.winner is None else self._dealer().codes[self.header.game.me]

    def _dealer(self) -> Dealer:
        """Rebuild the dealer from the log.

        Doing so for each move means that a refused or unsaved one leaves no trace.
        """
        header = self.header
        assert header.grid is not None and header.practice is not None
        dealer = Dealer(header.game.players, header.game.box, header.grid, header.practice.pile)
        played = (entry for entry in self.entries if not isinstance(entry, e.PENCIL))
        try:
            dealer.replay(header.game.me, played, self.saved.unseen)
        except Refusal:
            raise Invalid("practice-edited") from None
        return dealer

    def _play_on(self, dealer: Dealer, known: int, passed: bool) -> Recorded:
        """Let the rivals play, and save what is new.

        My log already has the first `known` of the dealer's entries for me.
        """
        game, deal = self.header.game, self.header.practice
        assert deal is not None
        dice = Dice(deal.seed + known)
        dealer.play_on({seat: STRATEGIES[LEVELS[deal.level]](dice) for seat in game.others}, passed)
        played = dealer.seats[game.me].entries[known:]
        self.saved.append(played, dealer.unseen[game.me][len(self.saved.unseen) :])
        return Recorded(played=tuple(played), code=None if dealer.table.winner is None else dealer.codes[game.me])
