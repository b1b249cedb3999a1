"""The public screen in words, for the host's terminal and for the page."""

from ..app.views import LayingView, PublicView, StatsView
from ..game.seating import LEVELS
from .game import missed_turns
from .wording import Wording


def headline(public: PublicView, wording: Wording) -> list[str]:
    """Return what the table is waiting for, or who has won."""
    if public.winner is not None:
        return [wording.say("won", player=public.winner)]
    if public.table:
        return wording.turn(public.table.actions, brief=True) + missed_turns(public.table, wording)
    if isinstance(public.setup, LayingView):
        return [wording.say("tap-lay-waits", player=public.setup.turn)]
    return [] if public.chosen else [wording.say("public-choose")]


def presence(public: PublicView, seat: int) -> str:
    return "connected" if seat in public.connected else "away" if seat in public.seated else "unseated"


def seats(public: PublicView, wording: Wording) -> str:
    """Return the players in words, grouped as connected, away, unseated or sitting out."""
    groups: dict[str, list[int]] = {"connected": [], "away": [], "unseated": []}
    for seat in range(len(public.game.players)):
        groups[presence(public, seat)].append(seat)
    said = [wording.say(f"seats-{state}", players=players) for state, players in groups.items() if players]
    return " ".join(said + ([wording.say("sit-out", names=public.benched)] if public.benched else []))


def wins(stats: StatsView) -> list[str]:
    return [f"{name} {score.wins}" for name, score in stats.players.items()]


def score(public: PublicView, wording: Wording) -> list[str]:
    anyone_won = any(game.winner for game in public.score.games)
    return [wording.say("public-score", wins=wins(public.score))] if anyone_won else []


def levels(public: PublicView, wording: Wording) -> list[str]:
    """Return a sentence for each level of help in use, or nothing while all play at `full`."""
    players = list(zip(public.game.players, public.levels, strict=True))
    return [
        wording.say("public-level", names=[name for name, own in players if own == level], level=level)
        for level in LEVELS
        if level in public.levels and set(public.levels) != {"full"}
    ]


def hints(public: PublicView, wording: Wording) -> list[str]:
    used = [f"{name} {count}" for name, count in zip(public.game.players, public.hints, strict=True) if count]
    return [wording.say("host-hints", used=used)] if used or "coach" in public.levels else []
