"""A log that only I write: a saved game, or one in memory."""

from dataclasses import replace

from ...game import entries as e
from ...game.box import Box
from ...game.grid import Grid
from ...game.log import UNDO, Change, Correction, Edits
from ...game.seating import Game
from ...lines.commands import Meant
from ...notes.given_answers import given_answers
from ..views.findings import Findings
from .checks import check_change, gap_for
from .logs import GameLog, NextUndo, Recorded, Request, Retraction, undoing


class OwnLog(GameLog):
    def check(self, change: Change | Meant, findings: Findings, request: Request) -> None:
        self._checked(change, findings, request)

    def _checked(self, change: Change | Meant, findings: Findings, request: Request) -> tuple[Change, Edits]:
        if isinstance(change, Meant):
            change = change.entry
        elif isinstance(change, e.Entry) and request.asking and (number := gap_for(findings.knowledge, change, True)):
            change = Correction("insert", number, change)
        edits = self.saved.log.edits_for(change)
        check_change(findings.knowledge, change)
        return change, edits

    def record(self, change: Change | Meant, findings: Findings, request: Request) -> Recorded:
        change, edits = self._checked(change, findings, request)
        self.saved.append([change])
        if not isinstance(change, e.Entry):
            inserted = change.number if isinstance(change, Correction) and change.verb == "insert" else None
            return Recorded(edits=edits, retractions=self._retractions(self.header.game), inserted=inserted)
        return Recorded(
            edits[0].number, retractions=self._retractions(self.header.game) if isinstance(change, e.Code) else ()
        )

    def next_undo(self) -> NextUndo | None:
        log = self.saved.log
        return undoing(log.edits_for(UNDO))._replace(takes_grid=False) if log.can_undo else None

    def reseat(self, players: tuple[str, ...], seats: tuple[int, ...], request: Request) -> None:
        self.saved.change_header(self.header.reseated(players, seats), seats)

    def keep_grid(self, grid: Grid | None) -> None:
        """Save the grid in the header, for a later `follow`."""
        self.saved.change_header(self.header._replace(grid=grid))

    def recolour(self, box: Box, borrowed: bool) -> tuple[Retraction, ...]:
        """Give the game that box's colours and objects."""
        before = self.header.game
        game = replace(before, box=replace(before.box, colours=box.colours, objects=box.objects))
        if (game, borrowed) != (before, self.header.borrowed_box):
            self.saved.change_header(self.header._replace(game=game, borrowed_box=borrowed))
        return self._retractions(before, game)

    def _retractions(self, game: Game, recoloured: Game | None = None) -> tuple[Retraction, ...]:
        """Return the answers that I was told to give and that the last change, or the recolouring, has altered."""
        if not any(isinstance(entry, e.Answer | e.TheirGuess) for entry in self.entries):
            return ()
        rows = enumerate(given_answers(game, self.saved.log.history, recoloured), 1)
        return tuple(Retraction(n, one.before, one.now) for n, one in rows if one.before and one.before != one.now)
