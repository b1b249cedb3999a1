"""The views of a game in play: its status, the sheet, the table and the log."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile

from ...game import entries as e
from ...game.actions import legal_actions
from ...game.errors import Invalid, Refusal
from ...game.grid import CHIPS
from ...game.log import check_number
from ...game.mode import Mode
from ...game.questions import OBJECTS, POSITIONS, RANGES, Kind
from ...game.seating import Game, Level, deduces_at
from ...game.sight import is_public_play
from ...game.table import Table
from ...notes.knowledge import Knowledge
from .. import views as v
from .findings import Findings
from .levels import shown_of
from .masking import Mask
from .upshots import trait_of, upshot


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
        remaining=len(findings.shown.codes),
        begun=any(isinstance(entry, e.PLAY) for entry in entries),
        played=any(map(is_public_play, entries)),
        actions=knowledge.actions,
        due=findings.due(knowledge.table, mode, attended),
        conflict=conflict,
        doubts=tuple(map(mask.doubt, findings.doubts)),
        placeholders=tuple((number, mask.line(entries[number - 1])) for number in findings.placeholders),
        illegal=_illegal(knowledge, mask),
        gap=findings.gap,
        waiting=tuple(waiting),
        exact=findings.shown.exact,
        winner=knowledge.quick.winner,
        doubts_win=knowledge.quick.doubted_winner is not None,
        must_confirm_win=knowledge.quick.win_is_hearsay and not deduces_at(game.level),
        mode=mode,
        seat=seat,
        lesson=lesson,
        level=level_of(game, seat),
    )


def level_of(game: Game, seat: v.SeatView | None) -> Level:
    """Return my level of help. If the game names none it is `coach`, or `full` at a seat without hints."""
    return game.level or ("coach" if seat is None or seat.hints else "full")


def _illegal(knowledge: Knowledge, mask: Mask) -> tuple[int, Refusal] | None:
    if knowledge.now.illegal is None:
        return None
    number, why = knowledge.now.illegal
    return number, mask.refusal(why.copy(), mask.hides(knowledge.entries[number - 1]))


def struck_by_last(findings: Findings, mask: Mask) -> v.Struck | None:
    """Return the numbers that the last entry struck. None if there are none, if it is masked, or in a conflict."""
    shown, entries = findings.shown, findings.knowledge.entries
    if not entries or not findings.knowledge.possible or mask.hides(entries[-1]):
        return None
    was, now = shown.columns_before_last(), shown.columns()
    everywhere = set().union(*was.values()).difference(*now.values())
    only_at = {at: tuple(sorted(set(was[at]).difference(now[at], everywhere))) for at in POSITIONS}
    only_at = {at: tokens for at, tokens in only_at.items() if tokens}
    return v.Struck(tuple(sorted(everywhere)), only_at) if everywhere or only_at else None


def _asked(knowledge: Knowledge, mask: Mask) -> Iterator[v.Asked]:
    for number, entry in enumerate(map(e.unforced, knowledge.entries), 1):
        if isinstance(entry, e.Guess) and entry.answer:
            yield v.Asked(number, entry)
        elif (
            isinstance(entry, e.Ask) and entry.scope and entry.answer and (trait := trait_of(entry, knowledge.game.box))
        ):
            yield v.Asked(number, mask.line(entry), mask.trait(trait))


def gist(findings: Findings, mask: Mask) -> v.Gist | None:
    """Return my last answered question or guess, with the numbers that it struck or left on the sheet that I see."""
    knowledge, shown = findings.knowledge, findings.shown
    if (asked := next(reversed(list(_asked(knowledge, mask))), None)) is None:
        return None
    if not isinstance(entry := asked.entry, e.Ask) or asked.trait is None or entry.answer in ("1", "2"):
        return v.Gist(asked)
    if (alike := knowledge.game.box.alike(entry.kind, asked.trait.token)) is None:
        return v.Gist(asked)
    was, then, now = (
        {token for at, left in shown.columns(count).items() if entry.scope in (at, "all") for token in left}
        for count in (asked.number - 1, asked.number, None)
    )
    if entry.answer in ("no", "0"):
        return v.Gist(asked, out=tuple(sorted(was & alike)) if not then & alike else ())
    return v.Gist(asked, left=tuple(sorted(now)) if now <= alike else ())


def sheet(findings: Findings, mask: Mask) -> v.SheetView:
    knowledge, shown = findings.knowledge, findings.shown
    quick, marks = knowledge.quick, shown.marks()
    struck = struck_by_last(findings, mask) if mask.on_screen else None
    for at, before in shown.columns_before_last().items() if struck else ():
        marks[at] |= {token: "just-struck" for token in before if marks[at][token] == "struck"}
    return v.SheetView(
        columns=shown.columns(),
        marks=marks,
        ranges=tuple(shown.tally("range", row) for row in RANGES),
        objects=tuple(shown.tally("object", column) for column in OBJECTS),
        colours={name: shown.tally("colour", tokens) for name, tokens in knowledge.game.box.palette.items()},
        few_codes=shown.few_codes,
        hand=tuple(map(mask.held, quick.hand)),
        open=quick.open,
        board={} if knowledge.table else dict(sorted(quick.board.items())),
        codes={seat: mask.code(code) for seat, code in sorted(quick.codes.items())},
        struck=struck,
        asked=() if deduces_at(knowledge.game.level) else tuple(_asked(knowledge, mask)),
        known=_known(findings) if mask.on_screen and deduces_at(knowledge.game.level) else (),
    )


def _known(findings: Findings) -> tuple[v.Known, ...]:
    """Return the tallies that say more than that a code has three numbers, and that some numbers are struck."""
    box, shown = findings.knowledge.game.box, findings.shown
    left = set().union(*shown.columns().values())
    groups: dict[Kind, Iterable[frozenset[int]]] = {"colour": box.palette.values(), "object": OBJECTS, "range": RANGES}
    known = []
    for kind, traits in groups.items():
        for tokens in traits:
            often, obvious = shown.tally(kind, tokens), tuple(range(min(len(tokens & left), 3) + 1))
            if often and (often == (0,) or often != obvious):
                known.append(v.Known(v.Trait(kind, min(tokens)), often))
    return tuple(sorted(known, key=lambda one: (0 in one.often, len(one.often))))


def uncounted_row(knowledge: Knowledge, mask: Mask, number: int) -> v.LogRow:
    """Return an entry with what it says by itself, which takes no search."""
    entry, illegal, said = knowledge.entries[number - 1], knowledge.now.illegal, upshot(knowledge, number)
    trait = trait_of(entry, knowledge.game.box)
    return v.LogRow(
        number=number,
        entry=mask.line(entry),
        told=e.noted(entry) or knowledge.quick.reply_to(entry),
        waits=knowledge.quick.waits(entry),
        illegal=illegal is not None and number >= illegal[0],
        trait=trait and mask.trait(trait),
        upshot=said and mask.remark(said),
    )


def log(findings: Findings, mask: Mask, corrected: Mapping[int, str], last: int | None = None) -> v.LogView:
    """Return all entries, or the `last` few. `corrected` says who corrected which."""
    count = len(findings.knowledge.entries)
    first = 1 if last is None else max(count - last + 1, 1)
    left = dict(enumerate(findings.shown.left_after(first - 1) if mask.on_screen else (), first - 1))
    doubted = {number for doubt in findings.doubts for number in (doubt.number, *doubt.others)}
    rows = []
    for number in range(first, count + 1):
        row = uncounted_row(findings.knowledge, mask, number)
        if left:
            row = row._replace(was=len(left[number - 1].codes), left=len(left[number].codes), exact=left[number].exact)
        rows.append(row._replace(doubted=number in doubted, corrected_by=corrected.get(number)))
    return v.LogView(tuple(rows))


def sheet_after(findings: Findings, mask: Mask, number: int) -> v.PastSheet:
    """Return the sheet as it stood after that entry, at my present level.

    Within the deal, the struck numbers would spell out a masked code. So under a mask the deal is one step.
    """
    entries = findings.knowledge.entries
    check_number("sheet", number, len(entries))
    deal = list(takewhile(lambda entry: isinstance(entry, e.Code | e.Hand | e.Open | e.Layout), entries))
    first = len(deal) if any(map(mask.hides, deal)) else 1
    then, mask = Findings(findings.knowledge.up_to(max(number, first))), mask._replace(on_screen=True)
    (row,) = log(then, mask, {}, last=1).rows
    return v.PastSheet(sheet(then, mask), row, len(then.shown.codes), len(entries), first)


def public_table(state: Table) -> v.TableView:
    """Return the table as everyone sees it, without what the face-down tokens can be."""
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
    """Return the followed table, or refuse with the reason why there is none.

    Without a `search` it is quick, and may list too many numbers for a face-down token.
    """
    state, _, _, illegal, lost_at = knowledge.now
    if illegal:
        raise Invalid("illegal-from", number=illegal[0], why=illegal[1].copy())
    if lost_at:
        raise Invalid("after-lost", number=lost_at)
    if state is None:
        raise Invalid("needs-grid")
    return public_table(state)._replace(face_down=shown_of(knowledge).face_down(search))


def table_as_it_stood(knowledge: Knowledge, count: int | None = None, search: bool = False) -> v.TableView | None:
    """Return the table after `count` entries, or where the referee stopped before then. None if it was not followed."""
    count = len(knowledge.entries) if count is None else count
    if illegal := knowledge.ruling_at(count).illegal:
        count = illegal[0] - 1
    if not knowledge.ruling_at(count).is_refereed:
        return None
    return table(knowledge if count == len(knowledge.entries) else knowledge.up_to(count), search)


def tokens(knowledge: Knowledge) -> v.TokensView:
    return v.TokensView(table(knowledge, search=True).face_down)


def deeds_from(knowledge: Knowledge, first: int) -> tuple[v.Deed, ...]:
    """Return who did what in a practice game, from the entry numbered `first` on."""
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
