"""`host`, and `--page`: puts the server and the terminal together."""

import os
import signal
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import NamedTuple

from ..app.formats.game_file import SeatKey
from ..app.linked.remote_log import keep_seat, saved_seats
from ..app.linked.table import LinkedTable, choose_table
from ..app.storage import TableFile
from ..app.views import Reply
from ..game.errors import Invalid, Refusal, Usage
from ..lines.commands import Plain, Worded
from ..lines.names import checked_names, find_player
from ..store.games import only_host
from ..terminal import streams
from ..terminal.output import Output
from ..web import addresses
from ..web.client import HostClient
from ..web.server import serving
from ..web.venues import OwnGame, TableVenue


class Hosting(NamedTuple):
    names: tuple[str, ...]
    me: str | None
    box: str | None
    hints: bool
    address: str | None
    port: int | None


def _until_stopped(serve: Callable[[], None], output: Output) -> int:
    def stop(number: int, frame: FrameType | None) -> None:
        raise KeyboardInterrupt

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and (name != "SIGHUP" or signal.getsignal(signal.SIGHUP) != signal.SIG_IGN):
            signal.signal(getattr(signal, name), stop)
    try:
        with suppress(KeyboardInterrupt):
            serve()
    except Refusal as refusal:
        return output.refuse(refusal)
    return 0


def _wait() -> None:
    while not threading.Event().wait(1):  # in short spells, because Windows delivers Ctrl-C only between them
        pass


def host_table(request: Hosting, output: Output) -> int:
    return _until_stopped(lambda: _host(request, output), output)


def _listen(request: Hosting, table: LinkedTable | None, known: list[tuple[str, bool]]) -> socket.socket:
    last_address, last_port = (table.log.address, table.log.port) if table else (None, 0)
    address = addresses.choose_address(request.address, last_address, known)
    if request.port == 0 and last_port:  # any free one will do, and this one keeps the old link alive
        with suppress(Invalid):
            return addresses.listen(address, last_port, known)
    return addresses.listen(
        address, (last_port or addresses.DEFAULT_PORT) if request.port is None else request.port, known
    )


def _host(request: Hosting, output: Output) -> None:
    storage, known = output.controller.storage, addresses.own_addresses()
    names, file, listener = request.names, None, None
    if not names and (file := choose_table(storage, (), request.box)) is None:
        if not output.at_prompt:
            raise Usage("host-who")
        from ..terminal.consoles import converse
        from ..terminal.dialogues import ask_players

        if not (names := converse(ask_players(output.wording)) or ()):
            raise Invalid("left-early")
    if file is None:  # all that can go wrong is tried first, so that no empty table displaces the last one
        find_player(request.me or "p1", checked_names(names))
        listener = _listen(request, None, known)
        file = choose_table(storage, names, request.box)
    assert file is not None
    _serve_table(request, file, listener, known, output)


def _serve_table(
    request: Hosting, file: TableFile, listener: socket.socket | None, known: list[tuple[str, bool]], output: Output
) -> None:
    controller = output.controller
    with only_host(file.path):
        table = controller.hosted = LinkedTable(file, controller.storage)
        listener = listener or _listen(request, table, known)
        address, port = listener.getsockname()[:2]
        table.listen(address, port, request.hints or table.log.hints)
        link = addresses.link_to(listener, table.log.key, known)
        with serving(TableVenue(table), listener, controller.language) as routes:
            seat = _take_own_seat(table, link, request.me, output) if request.me else None
            routes.visited = False
            if not output.as_json:
                from ..terminal.host_screen import Address, HostScreen

                others = [text for text, _ in known if f"//{text}:" not in link]
                arrived = (lambda: len(table.seated) > 1) if seat else (lambda: routes.visited)
                screen = HostScreen(table, Address(link, port, others, arrived), controller.language)
                if output.at_prompt:
                    from ..terminal.consoles import converse
                    from ..terminal.prompt import Prompt

                    converse(
                        (lambda size: Prompt(controller, size, screen.link_page()).dialogue(seat))
                        if seat
                        else screen.dialogue
                    )
                    return
                from ..terminal.paint import print_rows

                print_rows(screen.link_rows(streams.width(), 0))
                output.sentences([""])
            else:
                output.json({"ok": True, "link": link})
            _read_keyboard(output)
            _wait()


def _read_keyboard(output: Output) -> None:
    """`free` and `close` from a pipe. A terminal is left alone: reading it would stop a host in the background."""
    if not streams.interactive():
        for text in streams.input_lines():

            def work(text: str = text) -> Reply | None:
                line = output.controller.read(text)
                if line not in (None, Plain("close")) and not (isinstance(line, Worded) and line.verb == "free"):
                    raise Invalid("host-how")
                return None if line is None else output.controller.carry_out(line)

            output.reply(work)


def _take_own_seat(table: LinkedTable, link: str, name: str, output: Output) -> Reply:
    controller = output.controller
    seat = table.log.seats[find_player(name, table.log.players)]
    saved = next(
        (
            r
            for r in saved_seats(controller.storage, link)
            if r.header.seat_key and table.seat_with(r.header.seat_key.secret) is seat
        ),
        None,
    )
    key = SeatKey(
        link, saved.header.seat_key.secret if saved and saved.header.seat_key else table.claim(name, by_host=True)
    )
    copy = HostClient(key, lambda: controller.language).fetch("none")
    return controller.take_up(keep_seat(controller.storage, key, copy, saved))


def serve_own_game(opening: Callable[[], Reply], output: Output) -> int:
    def serve() -> None:
        opening()
        venue, listener = OwnGame(output.controller), addresses.listen(addresses.LOOPBACK, 0, [])
        link = addresses.link_to(listener, venue.key, [])
        with serving(venue, listener, output.controller.language):
            if output.as_json:
                output.json({"ok": True, "link": link})
            else:
                output.sentences([output.wording.say("page-open", url=link)])
                _open_browser(link)
            _wait()

    return _until_stopped(serve, output)


def _open_browser(link: str) -> None:
    import sys
    import webbrowser

    # Without a screen, webbrowser would start a text browser in this very terminal.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
