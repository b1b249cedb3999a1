"""A practice game: the same notepad, with a dealer in place of the cardboard."""

from ...advice.dealer import Dealer
from ...advice.strategies import LEVELS, STRATEGIES
from ...game import entries as e
from ...game.box import Box
from ...game.dice import Dice
from ...game.errors import Illegal, Invalid, Refusal
from ...game.log import Change, Correction
from ...lines.commands import Line, Meant, Plain
from ...notes.knowledge import Knowledge
from ..formats.game_file import Header, PracticeDeal, game_text
from ..views import Deed, Reply, remark
from ..views.masking import Mask
from . import remarks
from .notepad import Notepad

NAMES = ("Detective", "Anna", "Bram", "Cleo", "Eva")


def deal_practice(opponents: int, level: str, seed: int, box: Box) -> str:
    """A new saved game. The user has the first seat."""
    dealer = Dealer.shuffled(NAMES[: opponents + 1], box, Dice(seed))
    mine = dealer.seats[0]
    return game_text(Header(mine.game, dealer.table.grid, PracticeDeal(level, seed, dealer.pile)), mine.entries)


def deeds_from(knowledge: Knowledge, first: int) -> tuple[Deed, ...]:
    deeds = []
    for number, entry in enumerate(knowledge.entries[first - 1 :], first):
        before, after = knowledge.moments[number - 1].table, knowledge.moments[number].table
        if before is None or after is None or after.current is None or isinstance(entry, e.PENCIL):
            continue
        # It is the answerer who moves the board's token.
        player = before.answerer if isinstance(entry, e.Put) and before.answerer is not None else after.current
        deed = Deed(player, entry, answerer=after.answerer, told=knowledge.quick.reply_to(entry))
        if isinstance(entry, e.Move):
            took = entry.square in before.tokens and entry.player != knowledge.game.me
            deed = deed._replace(chip=entry.chip or before.usual_chip(entry.player, entry.square), took=took)
        deeds.append(deed)
    return tuple(deeds)


class PracticePad(Notepad):
    def carry_out(self, line: Line, mask: Mask, text: str | None = None, asking: bool = False) -> Reply:
        reply = super().carry_out(line, mask, text, asking)
        return reply._replace(deeds=tuple(deed._replace(entry=mask.line(deed.entry)) for deed in reply.deeds))

    def _dealer(self) -> Dealer:
        """Rebuilt for each move, so that a refused or unsaved one leaves no trace."""
        header = self.record.header
        assert header.grid is not None and header.practice is not None
        dealer = Dealer(header.game.players, header.game.box, header.grid, header.practice.pile)
        played = (entry for entry in self.knowledge.entries if not isinstance(entry, e.PENCIL))
        try:
            dealer.replay(header.game.me, played, self.record.unseen)
        except Refusal:
            raise Invalid("practice-edited") from None
        return dealer

    def _true_code(self) -> tuple[int, ...] | None:
        return None if self.knowledge.quick.winner is None else self._dealer().codes[self.game.me]

    def _record(self, change: Change | Meant, asking: bool) -> Reply:
        change = change.entry if isinstance(change, Meant) else change
        edit = self.record.log.edit_for(change)
        if all(entry is None or isinstance(entry, e.PENCIL) for entry in (edit.old, edit.new)):
            return super()._record(change, asking)
        if isinstance(change, Correction):
            raise Invalid("practice-no-takebacks")
        dealer, me, actions = self._dealer(), self.game.me, self.knowledge.actions
        known, number = len(dealer.seats[me].entries), len(self.knowledge.entries) + 1
        with self._naming_what_is_legal(self.knowledge.table):
            if isinstance(change, e.Move | e.Guess) and actions and actions.may_pass(me):
                raise Illegal("practice-pass-first")
            dealer.play(me, change)
        reply = self._play_on(dealer, known, passed=False)
        return reply.adding(*remarks.on_leniency(self.knowledge, number))

    def _command(self, line: Line) -> Reply:
        if line != Plain("pass"):
            return super()._command(line)
        dealer, me = self._dealer(), self.game.me
        if dealer.waiting_for(passed=True) in (me, None):
            with self._naming_what_is_legal(self.knowledge.table):
                raise Illegal("practice-cannot-pass")
        return self._play_on(dealer, len(dealer.seats[me].entries), passed=True)

    def _play_on(self, dealer: Dealer, known: int, passed: bool) -> Reply:
        game, first, practice = self.game, len(self.knowledge.entries) + 1, self.record.header.practice
        assert practice is not None
        dice = Dice(practice.seed + known)
        dealer.play_on({seat: STRATEGIES[LEVELS[practice.level]](dice) for seat in game.others}, passed)
        played = dealer.seats[game.me].entries[known:]
        self.record.append(played, dealer.unseen[game.me][len(self.record.unseen) :])
        self.catch_up()
        reply = Reply(changed_log=True, played=tuple(played), deeds=deeds_from(self.knowledge, first))
        if dealer.table.winner is None:
            return reply
        code = dealer.codes[game.me]
        return reply._replace(code=code).adding(remark("practice-your-code", code=code))
