"""A seat in a terminal. It keeps a copy of its notes and deduces from that; its changes go to the host."""

from collections.abc import Callable
from contextlib import suppress

from ...game import entries as e
from ...game.errors import Invalid, Refusal, StoreError
from ...lines.commands import Advise, Line, New, Plain, Worded
from ...lines.context import SameOrAgain
from ...lines.spelling import spell
from ..formats.game_file import SavedGame, SeatKey, split_header
from ..library.games import Opened
from ..notepad.notepad import Notepad
from ..storage import Host, SeatCopy, Storage
from ..views import Relayed, Remark, Reply, SeatView, View, remark
from ..views.masking import Mask


def _with_key(copy: SeatCopy, key: SeatKey | None) -> str:
    lines = copy.text.split("\n")
    header, done = split_header(key.url if key else "", lines)
    return header._replace(seat_key=key).text() + "\n".join(lines[done:])


def saved_seats(storage: Storage, url: str) -> list[SavedGame]:
    """This computer's seats at that table, whose address may have changed."""
    found = []
    for file in storage.games():
        with suppress(StoreError):
            key = split_header(file.path, file.read().split("\n"))[0].seat_key
            if key and key.url.rpartition("/")[2] == url.rpartition("/")[2]:
                found.append(SavedGame(file))
    return found


def keep_seat(storage: Storage, key: SeatKey, copy: SeatCopy, record: SavedGame | None) -> Opened:
    if record is None:
        text = _with_key(copy, key)
        return Opened(storage.create(split_header(key.url, text.split("\n"))[0].game.players, text), "game-joined")
    with record.exclusively():
        record.change_header(record.header._replace(seat_key=key))
    return Opened(record.file, "game-joined")


class RemotePad(Notepad):
    record: SavedGame

    def __init__(self, record: SavedGame, host: Host, storage: Storage, mask: Callable[[], str]) -> None:
        self._host, self._storage, self._mask = host, storage, mask
        self._copy: SeatCopy | None = None
        self._told: list[str] | None = None
        self.why_away: Refusal | None = None
        super().__init__(record)
        self.sync()

    @property
    def link(self) -> SeatView:
        copy, away = self._copy, self.why_away is not None
        if copy is None:
            return SeatView(frozenset(), False, away=away)
        return SeatView(frozenset(copy.seated), copy.hints, tuple(copy.retract), away)

    def sync(self, afresh: bool = False) -> bool:
        before = (self._copy, self.why_away is None)
        changed = super().sync()
        try:
            if self.record.header.seat_key is None:
                raise Invalid("seat-left")
            copy, self.why_away = self._host.fetch(self._mask(), afresh), None
        except Refusal as refusal:
            self.why_away = refusal
        else:
            if changed or copy != self._copy:
                self._keep(copy)
        return changed or before != (self._copy, self.why_away is None)

    def _keep(self, copy: SeatCopy) -> None:
        record, header = self.record, self.record.header
        text = _with_key(copy, header.seat_key)
        if text != record.text:
            if split_header("", text.split("\n"))[0].table != header.table and record.log.entries:
                # A rematch: the last game stays, as an ordinary one.
                body = record.text.partition("\n---\n")[2]
                self._storage.create(header.game.players, header._replace(seat_key=None).text() + body)
            with record.exclusively():
                record.file.write(text)
            super().sync()
        self._copy = copy
        if self._told is None:
            self._told = copy.news

    def news(self, mask: Mask) -> list[Remark]:
        news, told = self._copy.news if self._copy else [], self._told or []
        # The host keeps only the last ones, so the oldest may have gone.
        kept = next(count for count in range(len(told), -1, -1) if told[len(told) - count :] == news[:count])
        self._told = news if self._copy else None
        return [remark("relayed", text=text) for text in news[kept:]]

    def _look(self, line: Line, mask: Mask) -> View | None:
        return None if isinstance(line, Advise) else super()._look(line, mask)

    def _act(self, line: Line, mask: Mask, text: str | None, asking: bool) -> Reply:
        if line == Plain("leave"):
            self.sync(afresh=self.why_away is None)
            with self.record.exclusively():
                self.record.change_header(self.record.header._replace(seat_key=None))
            return Reply(remarks=(remark("left"),), about_game=True)
        if line == Plain("link") and (key := self.record.header.seat_key):
            return Reply(remarks=(remark("link-is", url=key.url),))
        if self.why_away is not None:
            raise self.why_away.copy()
        answer = self._host.send(self._spelled(line), mask.covers, asking)
        self.sync(afresh=True)
        if answer.get("ok"):
            self.news(mask)  # they came with the reply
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
        return spell(line, self.game.players) + " --next" * (isinstance(line, New) and line.pass_start)
