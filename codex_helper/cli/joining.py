"""The `join` command: takes a seat at a hosted table, or accepts an invitation."""

from collections.abc import Sequence
from contextlib import suppress

from ..app.formats.game_file import SavedGame, SeatKey, split_header
from ..app.library.seats import keep_seat, saved_seats
from ..app.session.session import Session
from ..app.views import Reply, for_typists
from ..game.errors import Invalid, Refusal, Usage
from ..lines.commands import FreeForm
from ..lines.invitations import is_invitation, read_invitation
from ..lines.names import find_player
from ..terminal.output import Output
from ..web.client import HostClient, checked_link


def _who_i_am(players: Sequence[str], output: Output) -> str:
    if not output.at_prompt:
        raise Usage("join-who", players=players)
    from ..terminal.consoles import converse
    from ..terminal.dialogues import ask_who_i_am

    if (name := converse(ask_who_i_am(output.wording, players))) is None:
        raise Invalid("left-early")
    return name


def take_seat(typed: str | None, me: str | None, output: Output) -> Reply:
    """Join the game behind a typed link as `me`, asking for the name if needed."""
    session = output.session
    if typed is None:
        raise Usage("link-unusable")
    if is_invitation(typed):
        me = me or _who_i_am(read_invitation(typed).players, output)
        return session.carry_out(FreeForm("accept", (typed, me)))
    url = checked_link(typed)

    def reach(secret: str) -> HostClient:
        return HostClient(SeatKey(url, secret), lambda: session.language)

    players, free = reach("").open_seats()
    name = None if me is None else players[find_player(me, players)]
    # A seat that this computer has already is taken up again, also when the host's address has changed.
    for record in saved_seats(session.storage, url):
        kept, held = record.header.seat_key, None
        with suppress(Refusal):
            held = reach(kept.secret).fetch("none") if kept else None
        if kept and held:
            game = split_header(url, held.text.split("\n"))[0].game
            if name not in (None, game.players[game.me]):  # it would show me my own code
                raise Invalid("one-seat-as", name=game.players[game.me])
            return session.take_up(keep_seat(session.storage, SeatKey(url, kept.secret), held, record))
    name = name or _who_i_am(free or players, output)
    if name in free or not output.at_prompt:
        key = reach("").claim(name)
    else:
        key, word = reach("").knock(name)
        output.sentences([output.wording.say("join-knocked", name=name, word=word)] if word else [])
        reach(key.secret).wait_at_door()
    return sit_down(session, key, None)


def sit_down(session: Session, key: SeatKey, saved: SavedGame | None) -> Reply:
    """Fetch a seat's notes, save them on this computer and open them.

    A seat that is new to this computer starts at the level of my settings, unless it has one.
    """
    client = HostClient(key, lambda: session.language)
    copy, level = client.fetch("none"), session.settings.level
    if copy.offers_level and level and level != "coach":  # that is for the table to allow
        client.send(f"level {level}", "none", asking=False)
        copy = client.fetch("none")
    reply = session.take_up(keep_seat(session.storage, key, copy, saved))
    return reply.adding(for_typists("level-offer")) if copy.offers_level and not saved and not level else reply
