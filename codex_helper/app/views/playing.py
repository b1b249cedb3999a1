"""Makes the views of a game: its status, the sheet, the table and the log."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ...game import entries as e
from ...game.actions import legal_actions
from ...game.errors import Invalid
from ...game.grid import CHIPS
from ...game.questions import KINDS, OBJECTS, POSITIONS, RANGES, TOKENS, Position
from ...game.table import Table, Unprepared
from ...notes.codes import CodeSet
from ...notes.doubts import Doubt
from ...notes.knowledge import Knowledge
from .. import views as v
from .masking import Mask

if TYPE_CHECKING:
    from ...notes.repairs import Conflict

FEW_CODES = 12


class Findings:
    """What is costly to find out about one state of the log, and so is found out once."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.doubts: list[Doubt] | None = None
        self.statuses: dict[tuple[Mask, v.SeatView | None], v.Status] = {}

    @cached_property
    def conflict(self) -> Conflict | None:
        if self.knowledge.possible:
            return None
        from ...notes.repairs import conflict_in

        return conflict_in(self.knowledge)

    @cached_property
    def undealt(self) -> tuple[Unprepared, ...]:
        game, quick = self.knowledge.game, self.knowledge.quick
        has_hand = any(isinstance(entry, e.Hand) and not entry.unknown for entry in self.knowledge.entries)
        return (
            *(Unprepared("code", seat) for seat in game.others if seat not in quick.codes),
            *([] if has_hand else [Unprepared("hand", game.me)]),
            *([Unprepared("open", game.me)] if game.counts.open and not quick.open else []),
        )

    @cached_property
    def placeholders(self) -> list[int]:
        return [number for number, entry in enumerate(self.knowledge.entries, 1) if e.is_placeholder(entry)]


def status(
    findings: Findings,
    mask: Mask,
    doubts: Sequence[Doubt],
    practice: bool,
    seat: v.SeatView | None,
    lesson: v.Remark | None,
) -> v.Status:
    knowledge, conflict = findings.knowledge, None
    entries, illegal = knowledge.entries, knowledge.now.illegal
    if findings.conflict:
        from .explaining import conflict_view

        conflict = conflict_view(knowledge, mask, findings.conflict)
    return v.Status(
        knowledge.game,
        len(knowledge.possible),
        any(isinstance(e.unforced(entry), e.PLAY) for entry in entries),
        findings.undealt,
        knowledge.actions,
        conflict,
        tuple(map(mask.doubt, doubts)),
        tuple((number, mask.line(entries[number - 1])) for number in (findings.placeholders if seat else ())),
        illegal and (illegal[0], mask.refusal(illegal[1].copy(), mask.hides(entries[illegal[0] - 1]))),
        ()
        if knowledge.game.box.colours
        else tuple(n for n, entry in enumerate(entries, 1) if knowledge.quick.waits(entry)),
        not knowledge.deduces_less,
        knowledge.quick.winner,
        practice,
        seat,
        lesson,
    )


def struck_by_last(knowledge: Knowledge, mask: Mask) -> v.Struck | None:
    count, after = len(knowledge.entries), knowledge.possible
    before = knowledge.possible_after(count - 1) if count and after else after
    if not (gone := len(before - after)):
        return None
    if mask.hides(knowledge.entries[-1]):
        return v.Struck(gone, hidden=True)
    was, now = before.columns(), after.columns()
    at = {at: [token for token in was[at] if token not in now[at]] for at in POSITIONS}
    seen = tuple(t for t in TOKENS if any(t in at[p] for p in POSITIONS) and not any(t in now[p] for p in POSITIONS))
    return v.Struck(
        gone, False, seen, {p: rest for p in POSITIONS if (rest := tuple(t for t in at[p] if t not in seen))}
    )


def sheet(knowledge: Knowledge, mask: Mask) -> v.SheetView:
    codes, quick = knowledge.possible, knowledge.quick
    columns, unfollowed = codes.columns(), quick.possible.columns()
    struck = struck_by_last(knowledge, mask) if mask.on_screen else None
    fresh = knowledge.possible_after(len(knowledge.entries) - 1).columns() if struck and not struck.hidden else None

    def mark(at: Position, token: int) -> v.Mark:
        if token in columns[at]:
            return "certain" if len(columns[at]) == 1 else "possible"
        return "followed" if token in unfollowed[at] else "just-struck" if fresh and token in fresh[at] else "struck"

    return v.SheetView(
        columns,
        {at: {token: mark(at, token) for token in TOKENS} for at in POSITIONS},
        tuple(_tally(codes, row) for row in RANGES),
        tuple(_tally(codes, column) for column in OBJECTS),
        {name: _tally(codes, tokens) for name, tokens in knowledge.game.box.palette.items()},
        tuple(codes) if len(codes) <= FEW_CODES else (),
        tuple(map(mask.held, quick.hand)),
        quick.open,
        {} if knowledge.table else dict(sorted(quick.board.items())),
        {seat: mask.code(code) for seat, code in sorted(quick.codes.items())},
        {code.player: n for n, code in reversed(list(enumerate(knowledge.entries, 1))) if isinstance(code, e.Code)},
        struck,
    )


def _tally(codes: CodeSet, tokens: frozenset[int]) -> v.Tally:
    return tuple(codes.counts(tokens))


def codes(knowledge: Knowledge) -> v.CodesView:
    return v.CodesView(tuple(knowledge.possible))


def log(knowledge: Knowledge, mask: Mask, doubts: Sequence[Doubt], last: int | None = None) -> v.LogView:
    """All entries, or the `last` few."""
    entries, quick, illegal = knowledge.entries, knowledge.quick, knowledge.now.illegal
    first = 1 if last is None else max(len(entries) - last + 1, 1)
    left = knowledge.left_after(first) if mask.on_screen else None
    doubted = {number for doubt in doubts for number in (doubt.number, *doubt.others)}
    return v.LogView(
        tuple(
            v.LogRow(
                number,
                mask.line(entry),
                len(left[number - first].codes) if left else 0,
                bool(left and left[number - first].exact),
                getattr(e.unforced(entry), "noted", None) or quick.reply_to(entry),
                quick.waits(entry),
                illegal is not None and number >= illegal[0],
                number in doubted,
            )
            for number, entry in enumerate(entries[first - 1 :], first)
        )
    )


def public_table(state: Table) -> v.TableView:
    players = tuple(
        v.PlayerView(
            state.pawns.get(seat),
            tuple(chip for chip in CHIPS if chip in state.chips[seat]),
            state.hand_sizes[seat],
            seat in state.missing,
            len(state.confirmed[seat]),
        )
        for seat in range(len(state.game.players))
    )
    return v.TableView(
        state.grid, players, state.tokens, state.slots, legal_actions(state), state.next_turn()[0], state.owed
    )


def table(knowledge: Knowledge, search: bool = False) -> v.TableView:
    """Without a `search` it is quick, and may list too many numbers for a face-down token."""
    state, _, _, illegal, lost_at = knowledge.now
    if illegal:
        raise Invalid("illegal-from", number=illegal[0], why=illegal[1].copy())
    if lost_at:
        raise Invalid("after-lost", number=lost_at)
    if state is None:
        raise Invalid("needs-grid")
    box, candidates = knowledge.game.box, knowledge.candidates(search)

    def face_down(tokens: set[int]) -> v.FaceDown:
        shared = tuple(kind for kind in KINDS if tokens and tokens <= (box.alike(kind, min(tokens)) or set()))
        return v.FaceDown(tuple(sorted(tokens)), shared)

    return public_table(state)._replace(face_down={place: face_down(candidates[place]) for place in state.places})


def tokens(knowledge: Knowledge) -> v.TokensView:
    return v.TokensView(table(knowledge, search=True).face_down)
