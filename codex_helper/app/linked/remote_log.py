"""The log of a seat in a terminal: a copy of its notes, from which it deduces. Its changes go to the host."""

from collections.abc import Callable

from ...game import entries as e
from ...game.errors import Invalid, Refusal
from ...lines.commands import Advise, Line, New, Worded
from ...lines.context import SameOrAgain
from ...lines.spelling import spell
from ...notes.knowledge import Knowledge
from ..formats.game_file import SavedGame, SeatKey, split_header
from ..notepad.logs import GameLog, Request
from ..storage import Host, SeatCopy, Storage
from ..views import Relayed, Remark, Reply, SeatView, remark
from ..views.masking import Mask


def with_key(copy: SeatCopy, key: SeatKey | None) -> str:
    lines = copy.text.split("\n")
    header, done = split_header(key.url if key else "", lines)
    return header._replace(seat_key=key).text() + "\n".join(lines[done:])


class RemoteLog(GameLog):
    linked = True
    saved: SavedGame

    def __init__(self, saved: SavedGame, host: Host, storage: Storage, mask: Callable[[], Mask]) -> None:
        super().__init__(saved)
        self._host, self._storage, self._mask = host, storage, mask
        self._copy: SeatCopy | None = None
        self._told: list[str] | None = None
        self._why_away: Refusal | None = None
        self.refresh()

    def seat(self, knowledge: Knowledge) -> SeatView:
        copy, away = self._copy, self._why_away is not None
        if copy is None:
            return SeatView(frozenset(), False, away=away)
        return SeatView(frozenset(copy.seated), copy.hints, tuple(copy.retract), away)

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
        saved, header = self.saved, self.header
        text = with_key(copy, header.seat_key)
        if text != saved.text:
            if split_header("", text.split("\n"))[0].table != header.table and self.entries:
                # A rematch: the last game stays, as an ordinary one.
                body = saved.text.partition("\n---\n")[2]
                self._storage.create(header.game.players, header._replace(seat_key=None).text() + body)
            with saved.exclusively():
                saved.file.write(text)
            saved.refresh()
        self._copy = copy
        if self._told is None:
            self._told = copy.news

    def news(self) -> list[Remark]:
        news, told = self._copy.news if self._copy else [], self._told or []
        # The host keeps only the last ones, so the oldest may have gone.
        kept = next(count for count in range(len(told), -1, -1) if told[len(told) - count :] == news[:count])
        self._told = news if self._copy else None
        return [remark("relayed", text=text) for text in news[kept:]]

    def leave(self) -> None:
        """The copy goes on as notes of my own."""
        self.refresh(afresh=self._why_away is None)
        with self.saved.exclusively():
            self.saved.change_header(self.header._replace(seat_key=None))

    def relay(self, request: Request) -> Reply:
        """Has the host carry it out."""
        line = request.line
        if self._why_away is not None:
            raise self._why_away.copy()
        answer = self._host.send(self._spelled(line), request.mask.covers, request.asking)
        self.refresh(afresh=True)
        if answer.get("ok"):
            self.news()  # they came with the reply
            number = answer.get("entry")
            changed = not isinstance(line, Advise | Worded | New)
            return Reply(
                Relayed(answer), about_game=True, changed_log=changed, entry=number if isinstance(number, int) else None
            )
        if answer.get("readings") and isinstance(line, e.Entry):
            raise SameOrAgain(line)
        raise Invalid("relayed", text=answer.get("error"))

    def _spelled(self, line: Line) -> str:
        """In full, so that it means what I saw, whatever others have entered since."""
        if isinstance(line, Worded):
            first = line.words[:1] if line.verb == "box" else ()
            return " ".join([line.verb, *first, *(f'"{word}"' for word in line.words[len(first) :])])
        return spell(line, self.header.game.players) + " --next" * (isinstance(line, New) and line.pass_start)
