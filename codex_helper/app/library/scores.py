"""The scoreboard of this computer."""

from collections.abc import Iterator
from contextlib import suppress

from ...game.errors import StoreError
from ..linked.state import TableState
from ..storage import Storage
from ..views import Result, Score, StatsView
from ..views.scores import counting, ranking
from .games import readable, winner_of


def stats(storage: Storage, joined: tuple[Result, ...] = ()) -> StatsView:
    """Return the scores of the saved games, the hosted tables and the `joined` table's games.

    A game counts from its first entry, and once, however many of its seats and copies are saved here.
    """
    results: dict[str, Result] = {}
    practice: dict[str, Result] = {}
    for record in readable(storage):
        header, winner = record.header, winner_of(record)
        if header.practice or (record.log.entries and not header.tutorial):
            counted, name = practice if header.practice else results, header.table or header.id
            if name not in counted or (winner and not counted[name].winner):
                counted[name] = Result(name, header.game.players, winner)
    practised = Score()
    for game in practice.values():
        practised = counting(practised, game.players[0], game.winner)
    for game in (*_hosted(storage), *(game for game in joined if game.begun)):
        by_a_seat = results[game.name].winner if game.name in results else None
        results[game.name] = game._replace(winner=game.winner or by_a_seat)
    return StatsView(ranking(results.values()), practised, joined)


def _hosted(storage: Storage) -> Iterator[Result]:
    for file in storage.tables():
        with suppress(StoreError):
            games = TableState(file).replay().all_games
            yield from (Result(one.name, one.players, one.winner()) for one in games if one.begun)
