"""What a seat is told of the others' doings. A notice stays until it is read; news is said once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...game import entries as e
from ...game.log import Edit
from ..formats import table_file as f
from ..views import Remark, remark
from .facts import agree, completes
from .table_game import Seat

_NEWS: dict[type[f.Event], str] = {
    f.Claim: "news-claim",
    f.Free: "news-free",
    f.UseHint: "news-hint",
    f.ChooseQuick: "news-quick",
    f.Rematch: "news-rematch",
    f.Unlay: "news-unlay",
}
_ABOUT_THEMSELVES = {
    "notice-replaced": "notice-own-replaced",
    "notice-verdict": "notice-own-verdict",
    "notice-removed": "notice-own-removed",
}


@dataclass
class Notice:
    """A message to one seat that another has changed its notes or the table."""

    stamp: int
    key: str  # of its message
    by: Seat
    old: e.Entry | None = None
    new: e.Entry | None = None
    names: tuple[str, ...] = ()
    read: bool = False
    request: str | None = None  # the request whose reply showed it, so that a retry shows it again

    def reseated(self, seats: Sequence[int]) -> "Notice":
        return replace(self, old=self.old and e.reseated(self.old, seats), new=self.new and e.reseated(self.new, seats))

    def said(self, players: tuple[str, ...]) -> Remark:
        entry, line = self.old or self.new, self.new or self.old
        details = {"name": self.by.name, "entry": entry, "line": line, "players": players, "names": self.names}
        if isinstance(self.old, e.Layout) and isinstance(self.new, e.Layout):
            return remark("notice-grid", squares=self.new.grid.differences(self.old.grid), **details)
        key = self.key
        if key == "notice-replaced" and isinstance(line, e.TheirGuess) and line.noted:
            key, details = "notice-verdict", details | {"verdict": line.noted}
        return remark(_ABOUT_THEMSELVES.get(key, key) if self._is_about_its_author(players) else key, **details)

    def _is_about_its_author(self, players: tuple[str, ...]) -> bool:
        seat = None if isinstance(self.old, e.Ask) else getattr(self.old, "player", None)  # an Ask names who answered
        return seat is not None and players[seat] == self.by.name


def news_of(event: f.Event, author: Seat | None, players: tuple[str, ...]) -> Remark | None:
    """Return the news that announces the event, or None if it has none."""
    name = author.name if author else ""  # the host has none
    if isinstance(event, f.SetLevel):
        key = "news-level" if event.player == event.seat else "news-coached"
        return remark(key, name=name, other=players[event.player], level=event.level)
    if isinstance(event, f.ChooseGrid):
        return remark(f"news-way-{event.way}", name=name)
    if isinstance(event, f.Rematch) and event.players:
        return remark("news-next-game", name=name, players=event.players)
    if isinstance(event, f.Reopen):
        return remark("news-return" if event.returns else "news-reopen", name=name)
    if isinstance(event, f.Lay) and len(event.tiles) > 1:
        return remark("news-lay-rest", name=name)
    return remark(_NEWS[type(event)], name=name) if type(event) in _NEWS else None


def news_of_following(event: f.Event, author: Seat | None) -> Remark | None:
    """Return the news that a grid was entered, if one was. Unlike other news it moves no stamp: the entry does that."""
    begins = isinstance(event, f.Enter) and isinstance(event.entry, e.Layout) and not event.corrects
    return remark("news-follow", name=author.name) if begins and author else None


def notice_for(edit: Edit, event: f.Event) -> str | None:
    """Return the message key of the notice that an edit of my log calls for.

    Return None for what is no surprise: the next entry of the game, or one that only got fuller.
    """
    _, old, new = edit
    if isinstance(event, f.Vacate):
        return "notice-withdrawn" if old and not e.is_placeholder(old) else None
    plain = isinstance(event, f.Enter) and not event.corrects and not event.inserts
    if old and new:
        unremarkable = completes(old, new) or (plain and agree(old, new))
        return None if unremarkable else "notice-replaced"
    changed = old or new
    if plain or (isinstance(changed, e.Take | e.Hand | e.Code | e.Open) and e.is_placeholder(changed)):
        return None
    return "notice-added" if new else "notice-removed"
