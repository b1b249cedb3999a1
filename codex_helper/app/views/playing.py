"""Makes the views of a game: its status, the sheet, the table and the log."""

from collections.abc import Mapping

from ...game import entries as e
from ...game.actions import legal_actions
from ...game.errors import Invalid, Refusal
from ...game.grid import CHIPS
from ...game.mode import Mode
from ...game.questions import KINDS, OBJECTS, POSITIONS, RANGES, TOKENS, Position
from ...game.sight import is_public_play
from ...game.table import Table
from ...notes.codes import CodeSet
from ...notes.knowledge import Knowledge
from .. import views as v
from .findings import Findings
from .masking import Mask

FEW_CODES = 12


def status(
    findings: Findings,
    mask: Mask,
    mode: Mode,
    seat: v.SeatView | None,
    lesson: v.LessonView | None,
) -> v.Status:
    knowledge, conflict = findings.knowledge, None
    game, entries = knowledge.game, knowledge.entries
    if findings.conflict:
        from .explaining import conflict_view  # only a slip needs it

        conflict = conflict_view(knowledge, mask, findings.conflict)
    attended = mode.attended(game.others, seat.seated if seat else frozenset())
    waiting = () if game.box.colours else (n for n, entry in enumerate(entries, 1) if knowledge.quick.waits(entry))
    return v.Status(
        game=game,
        remaining=len(knowledge.possible),
        begun=any(isinstance(e.unforced(entry), e.PLAY) for entry in entries),
        played=any(map(is_public_play, entries)),
        actions=knowledge.actions,
        due=findings.due(knowledge.table, mode, attended),
        conflict=conflict,
        doubts=tuple(map(mask.doubt, findings.doubts)),
        placeholders=tuple((number, mask.line(entries[number - 1])) for number in findings.placeholders),
        illegal=_illegal(knowledge, mask),
        gap=findings.gap,
        waiting=tuple(waiting),
        exact=not knowledge.deduces_less,
        winner=knowledge.quick.winner,
        doubts_win=knowledge.quick.doubted_winner is not None,
        mode=mode,
        seat=seat,
        lesson=lesson,
    )


def _illegal(knowledge: Knowledge, mask: Mask) -> tuple[int, Refusal] | None:
    if knowledge.now.illegal is None:
        return None
    number, why = knowledge.now.illegal
    return number, mask.refusal(why.copy(), mask.hides(knowledge.entries[number - 1]))


def struck_by_last(knowledge: Knowledge, mask: Mask) -> v.Struck | None:
    count, after = len(knowledge.entries), knowledge.possible
    before = knowledge.possible_after(count - 1) if count and after else after
    if not (gone := len(before - after)):
        return None
    if mask.hides(knowledge.entries[-1]):
        return v.Struck(gone, hidden=True)
    was, now = before.columns(), after.columns()
    everywhere = set().union(*was.values()).difference(*now.values())
    only_at = {at: tuple(sorted(set(was[at]).difference(now[at], everywhere))) for at in POSITIONS}
    return v.Struck(gone, False, tuple(sorted(everywhere)), {at: tokens for at, tokens in only_at.items() if tokens})


def sheet(knowledge: Knowledge, mask: Mask) -> v.SheetView:
    codes, quick = knowledge.possible, knowledge.quick
    columns, unfollowed = codes.columns(), quick.possible.columns()
    struck = struck_by_last(knowledge, mask) if mask.on_screen else None
    fresh = knowledge.possible_after(len(knowledge.entries) - 1).columns() if struck and not struck.hidden else None

    def mark(at: Position, token: int) -> v.Mark:
        if token in columns[at]:
            return "certain" if len(columns[at]) == 1 else "possible"
        if token in unfollowed[at]:
            return "followed"
        return "just-struck" if fresh and token in fresh[at] else "struck"

    code_entries: dict[int, int] = {}
    for number, entry in enumerate(knowledge.entries, 1):
        if len(code_entries) == len(quick.codes):
            break
        if isinstance(entry, e.Code) and entry.tokens:
            code_entries.setdefault(entry.player, number)
    return v.SheetView(
        columns=columns,
        marks={at: {token: mark(at, token) for token in TOKENS} for at in POSITIONS},
        ranges=tuple(_tally(codes, row) for row in RANGES),
        objects=tuple(_tally(codes, column) for column in OBJECTS),
        colours={name: _tally(codes, tokens) for name, tokens in knowledge.game.box.palette.items()},
        few_codes=tuple(codes) if len(codes) <= FEW_CODES else (),
        hand=tuple(map(mask.held, quick.hand)),
        open=quick.open,
        board={} if knowledge.table else dict(sorted(quick.board.items())),
        codes={seat: mask.code(code) for seat, code in sorted(quick.codes.items())},
        code_entries=code_entries,
        struck=struck,
    )


def _tally(codes: CodeSet, tokens: frozenset[int]) -> v.Tally:
    return tuple(codes.counts(tokens))


def codes(knowledge: Knowledge) -> v.CodesView:
    return v.CodesView(tuple(knowledge.possible))


def log(findings: Findings, mask: Mask, corrected: Mapping[int, str], last: int | None = None) -> v.LogView:
    """All entries, or the `last` few."""
    knowledge = findings.knowledge
    entries, quick, illegal = knowledge.entries, knowledge.quick, knowledge.now.illegal
    first = 1 if last is None else max(len(entries) - last + 1, 1)
    left = knowledge.left_after(first) if mask.on_screen else None
    doubted = {number for doubt in findings.doubts for number in (doubt.number, *doubt.others)}

    def row(number: int, entry: e.Entry) -> v.LogRow:
        return v.LogRow(
            number=number,
            entry=mask.line(entry),
            left=len(left[number - first].codes) if left else 0,
            exact=bool(left and left[number - first].exact),
            told=e.noted(entry) or quick.reply_to(entry),
            waits=quick.waits(entry),
            illegal=illegal is not None and number >= illegal[0],
            doubted=number in doubted,
            corrected_by=corrected.get(number),
        )

    return v.LogView(tuple(row(number, entry) for number, entry in enumerate(entries[first - 1 :], first)))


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


def table_as_it_stood(knowledge: Knowledge, count: int | None = None, search: bool = False) -> v.TableView | None:
    """After that many entries, or where the referee stopped before then."""
    count = len(knowledge.entries) if count is None else count
    if illegal := knowledge.moments[count].illegal:
        count = illegal[0] - 1
    if knowledge.moments[count].table is None:
        return None
    return table(knowledge if count == len(knowledge.entries) else knowledge.up_to(count), search)


def tokens(knowledge: Knowledge) -> v.TokensView:
    return v.TokensView(table(knowledge, search=True).face_down)


def deeds_from(knowledge: Knowledge, first: int) -> tuple[v.Deed, ...]:
    deeds = []
    for number, entry in enumerate(knowledge.entries[first - 1 :], first):
        before, after = knowledge.moments[number - 1].table, knowledge.moments[number].table
        if before is None or after is None or after.current is None or isinstance(entry, e.PENCIL):
            continue
        # It is the answerer who moves the board's token.
        player = before.answerer if isinstance(entry, e.Put) and before.answerer is not None else after.current
        deed = v.Deed(player, entry, answerer=after.answerer, told=knowledge.quick.reply_to(entry))
        if isinstance(entry, e.Move):
            took = entry.square in before.tokens and entry.player != knowledge.game.me
            deed = deed._replace(chip=entry.chip or before.usual_chip(entry.player, entry.square), took=took)
        deeds.append(deed)
    return tuple(deeds)
