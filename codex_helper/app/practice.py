"""A practice game: the same notepad, with a dealer in place of the cardboard."""

from ..advice.dealer import Dealer
from ..advice.players import LEVELS, STRATEGIES
from ..game import entries as e
from ..game.box import DEMO_BOX
from ..game.dice import Dice
from ..game.errors import Illegal, Invalid, Refusal
from ..game.log import Change, Correction
from ..lines.spelling import spell
from ..store.games import Header, Practice, Record
from ..ui import stories
from ..ui.voice import Voice
from .notepad import Notepad
from .reply import Reply

NAMES = ("Detective", "Anna", "Bram", "Cleo", "Eva")


def deal_practice(opponents: int, level: str, seed: int) -> tuple[Header, str]:
    """A new game's header and first lines. The user has the first seat."""
    dealer = Dealer.shuffled(NAMES[: opponents + 1], DEMO_BOX, Dice(seed))
    mine = dealer.positions[0]
    lines = "".join(spell(entry, mine.game.players) + "\n" for entry in mine.entries)
    return Header(mine.game, dealer.table.grid, Practice(level, seed, dealer.pile)), lines


class PracticePad(Notepad):
    def __init__(self, record: Record) -> None:
        super().__init__(record)
        assert record.header.practice is not None
        self._practice = record.header.practice

    def _dealer(self) -> Dealer:
        """Rebuilt for each move, so that a refused or unsaved one leaves no trace."""
        header = self.record.header
        assert header.grid is not None
        dealer = Dealer(header.game.players, header.game.box, header.grid, self._practice.pile)
        played = (entry for entry in self.position.entries if not isinstance(entry, e.PENCIL))
        try:
            dealer.replay(header.game.me, played, self.record.unseen)
        except Refusal:
            raise Invalid("practice-edited") from None
        return dealer

    def _change(self, change: Change, voice: Voice) -> Reply:
        edit = self.record.log.edit_for(change)
        if all(entry is None or isinstance(entry, e.PENCIL) for entry in (edit.old, edit.new)):
            return super()._change(change, voice)
        if isinstance(change, Correction):
            raise Invalid("practice-no-takebacks")
        dealer = self._dealer()
        me = self.position.game.me
        known = len(dealer.positions[me].entries)
        with self._naming_what_is_legal(self.position, voice):
            if isinstance(change, e.Move | e.Guess) and dealer.table.next_player != me and not dealer.table.due:
                raise Illegal("practice-pass-first")
            dealer.play(me, change)
        return self._play_on(dealer, known, voice, passed=False)

    def pass_turn(self, voice: Voice) -> Reply:
        with self.record.exclusively():
            self.sync()
            dealer, me = self._dealer(), self.position.game.me
            if dealer.waiting_for(passed=True) == me or dealer.table.winner is not None:
                with self._naming_what_is_legal(self.position, voice):
                    raise Illegal("practice-cannot-pass")
            return self._play_on(dealer, len(dealer.positions[me].entries), voice, passed=True)

    def _play_on(self, dealer: Dealer, known: int, voice: Voice, passed: bool) -> Reply:
        game, first = self.position.game, len(self.position.entries) + 1
        strategy = STRATEGIES[LEVELS[self._practice.level]]
        dice = Dice(self._practice.seed + known)
        dealer.play_on({seat: strategy(dice) for seat in game.others}, passed)
        played = dealer.positions[game.me].entries[known:]
        self.record.append(played, dealer.unseen[game.me][len(self.record.unseen) :])
        self.catch_up()
        reply = Reply({"played": [spell(entry, game.players) for entry in played]}, changed_log=True)
        reply.says = stories.narration(self.position, first, voice)
        if dealer.table.winner is not None:
            reply.data["code"] = list(dealer.codes[game.me])
            reply.says.append(voice.say("practice-your-code", code=dealer.codes[game.me]))
        return reply
