"""The public screen: the referee in the middle of the table."""

from ...game import entries as e
from ..views import OwnGridView, PublicView
from ..views.playing import public_table
from ..views.scores import table_score
from ..views.setup_views import table_setup
from .door import Door
from .table import LinkedTable


def public_view(table: LinkedTable) -> PublicView:
    with table.lock:
        state, now, heard = table.state, table.state.present, table.heard()
        spoken = tuple(entry for entry in map(e.unforced, heard.entries) if isinstance(entry, e.Heard | e.TheirGuess))
        skipped = now.quick and now.choice.way is None and not now.has_layout  # so nobody laid the grid that stands by
        results = state.results()
        winner = results[-1].winner
        return PublicView(
            game=heard.game,
            seated=state.seated,
            connected=frozenset(number for number in state.seated if table.is_connected(now.seats[number])),
            benched=state.benched,
            knocks=Door(table).knocks(None),
            levels=state.levels,
            hints=tuple(now.doings[seat].hints for seat in now.seats),
            setup=OwnGridView(now.players) if skipped else table_setup(now.choice, now.players, heard.entries),
            chosen=bool(now.choice.way or now.quick or now.has_layout or now.played),
            begun=bool(spoken or heard.now.table),
            table=public_table(heard.now.table) if heard.now.table else None,
            heard=spoken,
            winner=None if winner is None else now.players.index(winner),
            score=table_score(results),
            link=table.link,
        )
