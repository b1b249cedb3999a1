"""The scoreboard."""

from collections.abc import Iterable

from ...lines.names import name_words
from . import Result, Score, StatsView


def counting(score: Score, player: str, winner: str | None) -> Score:
    """Return that player's score with one more game counted."""
    return Score(score.games + 1, score.finished + (winner is not None), score.wins + (winner == player))


def ranking(results: Iterable[Result]) -> dict[str, Score]:
    """Return each player's score over the games that were begun, the most wins first."""
    spelled: dict[tuple[str, ...], str] = {}
    scores: dict[str, Score] = {}
    for result in results:
        for player in result.players if result.begun else ():
            name = spelled.setdefault(name_words(player), player)
            scores[name] = counting(scores.get(name, Score()), player, result.winner)
    return dict(
        sorted(scores.items(), key=lambda item: (-item[1].wins, not item[1].finished, item[1].finished, item[0]))
    )


def table_score(results: tuple[Result, ...]) -> StatsView:
    return StatsView(ranking(results), games=results)
