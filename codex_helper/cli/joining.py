"""`join`."""

from contextlib import suppress

from ..app.formats.game_file import SeatKey
from ..app.library.seats import keep_seat, saved_seats
from ..app.views import Reply
from ..game.errors import Invalid, Refusal, Usage
from ..lines.names import find_player
from ..terminal.output import Output
from ..web.client import HostClient, checked_link


def take_seat(typed: str | None, me: str | None, output: Output) -> Reply:
    session = output.session
    if typed is None:
        raise Usage("link-unusable")
    url = checked_link(typed)

    def reach(secret: str) -> HostClient:
        return HostClient(SeatKey(url, secret), lambda: session.language)

    players, free = reach("").open_seats()
    name = None if me is None else players[find_player(me, players)]
    # A seat that this computer has already is taken up again, also when the host's address has changed.
    for record in saved_seats(session.storage, url):
        with suppress(Refusal):
            if (kept := record.header.seat_key) and name in (None, record.header.game.players[record.header.game.me]):
                copy = reach(kept.secret).fetch("none")
                return session.take_up(keep_seat(session.storage, SeatKey(url, kept.secret), copy, record))
    if name is None:
        if not output.at_prompt or not free:
            raise Usage("join-who", players=free or players)
        from ..terminal.consoles import converse
        from ..terminal.dialogues import ask_who_i_am

        if (name := converse(ask_who_i_am(output.wording, free))) is None:
            raise Invalid("left-early")
    key = reach("").claim(name)
    return session.take_up(keep_seat(session.storage, key, reach(key.secret).fetch("none"), None))
