"""The scoreboard."""

from collections.abc import Iterator
from contextlib import suppress

from ...game.errors import StoreError
from ...lines.names import name_words
from ..linked.state import Played, TableState
from ..storage import Storage
from ..views import Score, StatsView
from .games import readable, winner_of

_Result = tuple[tuple[str, ...], str | None]  # the players, and who won


def stats(storage: Storage) -> StatsView:
    """A game counts from its first entry, and once, however many of its seats are saved here."""
    results: dict[str, _Result] = {}
    practised = Score()
    for record in readable(storage):
        header, winner = record.header, winner_of(record)
        if header.practice:
            practised = _counting(practised, header.game.players[header.game.me], winner)
        elif record.log.entries and not header.tutorial:
            results[header.table or record.file.name] = (header.game.players, winner)
    for game in _hosted(storage):
        _, by_a_seat = results.get(game.name, ((), None))
        results[game.name] = (game.players, game.winner or by_a_seat)
    spelled: dict[tuple[str, ...], str] = {}
    scores: dict[str, Score] = {}
    for players, winner in results.values():
        for player in players:
            name = spelled.setdefault(name_words(player), player)
            scores[name] = _counting(scores.get(name, Score()), player, winner)
    ranked = sorted(scores, key=lambda name: (-scores[name].wins, scores[name].finished, name))
    return StatsView({name: scores[name] for name in ranked}, practised)


def _counting(score: Score, player: str, winner: str | None) -> Score:
    return Score(score.games + 1, score.finished + (winner is not None), score.wins + (winner == player))


def _hosted(storage: Storage) -> Iterator[Played]:
    for file in storage.tables():
        with suppress(StoreError):
            yield from (game for game in TableState(file).replay().games() if game.begun)
