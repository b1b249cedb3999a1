"""The log of a seat in a terminal: a copy of its notes, from which it deduces. Its changes go to the host."""

from collections.abc import Callable, Mapping, Sequence

from ...game.errors import Invalid, Outdated, Refusal
from ...lines.commands import Advise, FreeForm, Line, New, SetUp, verb_of
from ...lines.context import Ambiguous, Context
from ...lines.flags import spell_flags
from ...lines.reader import read_line
from ...lines.spelling import spell
from ...lines.words import quoted
from ...notes.slips import Source, Sources
from ..formats.game_file import Record, SavedGame, read_saved, split_header, with_key
from ..formats.table_file import read_choice
from ..notepad.linked_log import LinkedLog
from ..notepad.logs import NextUndo, Request
from ..storage import Host, SeatCopy
from ..views import Relayed, Remark, Reply, Result, SeatView, remark
from ..views.findings import Findings
from ..views.masking import Mask

_VIEWS_KEPT = 500


class AskedByHost(Ambiguous):
    """The host's question about which reading of a line was meant."""

    question = "relayed"

    def __init__(self, readings: Sequence[Line], text: object) -> None:
        super().__init__(readings, self.question, text=text)


class RemoteLog(LinkedLog):
    """A joined terminal's log: a saved copy of the seat's notes, refreshed from the host."""

    saved: SavedGame

    def __init__(
        self, saved: SavedGame, host: Host, keep_game: Callable[[str], object], mask: Callable[[], Mask]
    ) -> None:
        """Fetch the notes. `keep_game` is given those of a game that the table has left, as an ordinary saved game."""
        super().__init__(saved)
        self._host, self._keep_game, self._mask = host, keep_game, mask
        self._copy: SeatCopy | None = None
        self._told: list[str] | None = None
        self._why_away: Refusal | None = None
        self._past: dict[int, LinkedLog] = {}  # of this game, by stamp
        self.refresh()

    def seat(self, findings: Findings) -> SeatView:
        copy, away = self._copy, self._why_away is not None
        if copy is None:
            return SeatView(frozenset(), False, away=away)
        view = SeatView(self.seated, copy.hints, tuple(copy.retract), away, stamp=copy.stamp, sits_out=copy.sits_out)
        return view._replace(levels=tuple(copy.levels))

    def refresh(self, afresh: bool = False) -> bool:
        before = (self._copy, self._why_away is None)
        changed = self.saved.refresh()
        try:
            if self.header.seat_key is None:
                raise Invalid("seat-left")
            copy, self._why_away = self._host.fetch(self._mask().covers, afresh), None
        except Refusal as refusal:
            self._why_away = refusal
        else:
            if changed or copy != self._copy:
                self._keep(copy)
        return changed or before != (self._copy, self._why_away is None)

    def _keep(self, copy: SeatCopy) -> None:
        """Save the host's copy over mine, and remember its view for lines that are begun on it."""
        saved, header = self.saved, self.header
        text = with_key(copy.text, header.seat_key)
        if text != saved.text:
            if split_header("", text.split("\n"))[0].table != header.table and self.entries:
                self._keep_game(saved.text)
            with saved.exclusively():
                saved.file.write(text)
            saved.refresh()
        self._copy, self.stamp, self.seated = copy, copy.stamp, frozenset(copy.seated)
        self.choice = read_choice(copy.setup, len(self.header.game.players)) if copy.setup else None
        if self._told is None:
            self._told = copy.news
        if copy.stamp is not None:
            record = Record(self.header)
            record.log.entries = list(self.entries)
            recent = [(stamp, log) for stamp, log in self._past.items() if log.header.table == self.header.table]
            past = LinkedLog(record, copy.stamp, self.seated, self.choice, tuple(copy.levels), self.sources())
            self._past = dict([*recent[-_VIEWS_KEPT:], (copy.stamp, past)])

    def as_it_was(self, stamp: int) -> LinkedLog:
        if stamp not in self._past:
            raise Outdated(
                "game-gone-by" if len(self._past) <= _VIEWS_KEPT else "stamp-unknown", stamp=stamp, now=self.stamp
            )
        return self._past[stamp]

    def results(self) -> tuple[Result, ...]:
        games = self._copy.games if self._copy else ()
        return tuple(Result(name, tuple(players), winner, begun) for name, players, winner, begun in games)

    def earlier_game(self, number: int) -> LinkedLog:
        lines = self._host.earlier_game(number).split("\n")
        header, done = split_header(self.saved.file.path, lines)
        record = Record(header)
        record.append(list(filter(None, (read_saved(line, header.game) for line in lines[done:]))))
        return LinkedLog(record, has_ended=True)

    def notices(self, request: str | None = None, after: int | None = None) -> list[Remark]:
        return [remark("relayed", text=text) for text in self._copy.notices] if self._copy else []

    def mark_read(self, stamp: int | None = None, request: str | None = None) -> None:
        if self.notices() and self._why_away is None:
            self._host.send("read", self._mask().covers, False, self.stamp if stamp is None else stamp)
            self._copy = self._copy and self._copy._replace(notices=())
            self._host.fetch(self._mask().covers, afresh=True)

    def next_undo(self) -> NextUndo | None:
        if self._copy is None or not self._copy.undo:
            return None
        said = tuple(remark("relayed", text=text) for text in self._copy.undo)
        return NextUndo(said, self._copy.undo_is_latest, self._copy.undo_takes_grid)

    def sources(self) -> Sources:
        told = self._copy.sources if self._copy else ()
        return {number: Source(seat, corrected) for number, seat, corrected in told}

    def corrected(self) -> Mapping[int, str]:
        return dict(self._copy.corrected) if self._copy else {}

    def news(self) -> list[Remark]:
        news, told = self._copy.news if self._copy else [], self._told or []
        # The host keeps only the last ones, so the oldest may have gone.
        kept = next(count for count in range(len(told), -1, -1) if told[len(told) - count :] == news[:count])
        self._told = news if self._copy else None
        return [remark("relayed", text=text) for text in news[kept:]]

    def leave(self) -> None:
        """Leave the table, and keep the copy as notes of my own."""
        self.refresh(afresh=self._why_away is None)
        with self.saved.exclusively():
            self.saved.change_header(self.header._replace(seat_key=None))

    def relay(self, request: Request) -> Reply:
        """Have the host carry out the request, and return its reply or raise its refusal."""
        line = request.line
        if self._why_away is not None:
            raise self._why_away.copy()
        stamp = self.stamp if request.stamp is None else request.stamp
        players = (self if stamp is None or stamp == self.stamp else self.as_it_was(stamp)).header.game.players
        answer = self._host.send(_spelled(line, players), request.mask.covers, request.asking, stamp)
        self.refresh(afresh=True)
        if answer.get("ok"):
            self.news()  # they came with the reply
            number = answer.get("entry")
            changed = not isinstance(line, Advise | FreeForm | New)
            return Reply(
                Relayed(answer), about_game=True, changed_log=changed, entry=number if isinstance(number, int) else None
            )
        if isinstance(readings := answer.get("readings"), list):
            context = Context(self.header.game, followed=True, commands={verb_of(line): verb_of(line)})
            raise AskedByHost([read_line(text, context) or line for text in readings], answer.get("error"))
        raise Invalid("relayed", text=answer.get("error"))


def _spelled(line: Line, players: tuple[str, ...]) -> str:
    if isinstance(line, FreeForm):
        first = line.words[:1] if line.verb == "box" else ()
        return " ".join([line.verb, *first, *map(quoted, line.words[len(first) :])])
    if isinstance(line, New | SetUp):
        return " ".join([verb_of(line), *map(quoted, line.names)]) + spell_flags(line)
    return spell(line, players)
