"""How a linked table's grid comes about: the table chooses a way, and may lay it tile by tile."""

from ...game.choosing import GridChoice, choose_grid
from ...game.errors import Illegal, Invalid, Outdated
from ...lines.commands import SetUp
from ...lines.laying import after_laying, laying_verb, read_tile
from ..formats import table_file as f
from ..seeds import checked_seed
from .table import Author


class TableGrid:
    """The commands with which a seat or the host's keyboard chooses and lays the present game's grid."""

    def __init__(self, author: Author) -> None:
        self._author, self._state, self._game = author, author.table.state, author.table.state.present

    @property
    def is_settled(self) -> bool:
        """Return whether a way has been chosen, or it is too late to choose one."""
        return self._game.choice.way is not None or self.is_fixed

    @property
    def is_fixed(self) -> bool:
        """Return whether the grid can no longer change, because it was entered or play has begun."""
        return self._game.played or self._game.has_layout

    def has_chosen(self, line: SetUp) -> bool:
        """Return whether the table's choice already is what the line asks for."""
        choice = self._game.choice
        same_seed = line.seed is None or checked_seed(line.seed, 6) == choice.seed
        return choice.way == line.way and same_seed and not line.anew

    def set_up(self, line: SetUp) -> None:
        """Choose how the grid comes about. What several seats ask for at once is done once."""
        now, seen, way = self._game, self._author.seen, line.way
        if self.is_fixed:
            raise Invalid("setup-too-late" if now.played else "setup-has-grid")
        stale = seen is not None and (seen.choice.way, seen.choice.seed) != (now.choice.way, now.choice.seed)
        if stale and now.choice.way != way:
            raise Outdated("way-chosen", name=now.chosen_by)
        if not self.has_chosen(line) and not (stale and line.seed is None):
            stands_by = now.choice.way is None and way == "random" and line.seed is None and not line.anew
            seed = checked_seed(line.seed, 6)
            choice = now.choice if stands_by else choose_grid(way, len(now.seats), self._state.box, seed)
            self._author.record(f.ChooseGrid(way, choice.seed, choice.drawn))
        if line.auto and now.is_being_laid:
            self._record(now.choice.with_the_rest())

    def lay(self, text: str) -> None:
        """Carry out one line of laying: `TILE SQUARE`, `auto`, `rest` or `undo`."""
        now, verb = self._game, laying_verb(text)
        if verb == "undo":
            return self.take_back()
        seen = self._author.seen.choice if self._author.seen else now.choice
        if seen != now.choice and self._was_laid_meanwhile(text, seen):
            return None
        if not now.is_being_laid:
            raise Invalid("not-laying")
        on_turn = now.seats[now.choice.laying.turn]
        if verb != "rest" and on_turn.secret and on_turn is not self._author.seat:
            raise Illegal("lay-not-your-turn", name=on_turn.name)
        return self._record(after_laying(now.choice, text))

    def _was_laid_meanwhile(self, text: str, seen: GridChoice) -> bool:
        """Return whether what the line asks for was laid since `seen`. Refuse a tile for a turn that has gone by."""
        choice, verb = self._game.choice, laying_verb(text)
        if (seen.way, seen.seed) == (choice.way, choice.seed) and seen.is_being_laid:
            if verb == "rest":
                return not choice.is_being_laid
            if seen.laid == choice.laid:
                return False
            if verb is None and choice.laid[: len(seen.laid) + 1] == (*seen.laid, read_tile(text, seen.laying)):
                return True
        raise Outdated("laying-moved-on")

    def _record(self, choice: GridChoice) -> None:
        """Record the tiles that this choice has beyond the table's."""
        before = self._game.choice
        self._author.record(f.Lay(choice.laid[len(before.laid) :], choice.rolls > before.rolls))

    @property
    def undo_means_a_tile(self) -> bool:
        """Return whether my `undo` is about a tile, because that was my last change.

        While others lay on, `undo` does not reach past it.
        """
        now, seat = self._game, self._author.seat
        mine = [turn for turn in now.laying_turns if turn.by is seat]
        if not mine or self.is_fixed or (seat and mine[-1].after < len(now.doings[seat].done)):
            return False
        return mine[-1] is now.laying_turns[-1] or now.is_being_laid

    def take_back(self) -> None:
        now = self._game
        if not any(turn.by is self._author.seat for turn in now.laying_turns) or self.is_fixed:
            raise Invalid("nothing-to-undo")
        if now.laying_turns[-1].by is not self._author.seat:
            raise Invalid("tile-stays")
        self._author.record(f.Unlay())
