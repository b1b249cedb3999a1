"""Correcting who plays: a name, or the turn order. Every entry stays with its player."""

from ...game import entries as e
from ...game.errors import Invalid, Outdated
from ...game.refereed import Refereed
from ...lines.commands import FreeForm
from ...lines.names import checked_names, find_player, match_names
from ...lines.words import split_words


def reseating(
    line: FreeForm, log: Refereed, seen: tuple[str, ...], now_at: tuple[int, ...]
) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """Return the players after a `rename` or `players` line, and the new seat of each.

    The line names them as they were `seen` on its view, and `now_at` gives the present seat of each of those.
    """
    players, words = log.game.players, line.words
    if line.verb == "rename":
        was, name = _renamed(words, seen)
        seat = now_at[was]
        if players[seat] not in (seen[was], name):
            raise Outdated("name-changed", old=seen[was], name=players[seat])
        return checked_names([*players[:seat], name, *players[seat + 1 :]]), tuple(range(len(players)))
    order = [now_at[find_player(word, seen)] for word in words]
    if sorted(order) != list(range(len(players))):
        raise Invalid("players-how", players=players)
    if order != sorted(order) and any(isinstance(entry, e.Layout) for entry in log.entries):
        raise Invalid("players-fixed")
    return tuple(players[seat] for seat in order), tuple(order.index(seat) for seat in range(len(players)))


def _renamed(words: tuple[str, ...], players: tuple[str, ...]) -> tuple[int, str]:
    if len(words) == 2:
        return find_player(words[0], players), words[1]
    # Without quotes, the old name is the longest that is spelled in full.
    for count in range(len(words) - 1, 0, -1):
        old = split_words(" ".join(words[:count]))
        for seat, used, in_full in match_names(old, players) if old else ():
            if in_full and used == len(old):
                return seat, " ".join(words[count:])
    raise Invalid("rename-how", player=0)
