"""`host`, and `--page`: puts the server and the terminal together."""

import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import NamedTuple

from wakepy import keep

from ..app.formats.game_file import SeatKey
from ..app.library.seats import saved_seats
from ..app.library.tables import choose_table, unfinished
from ..app.linked.door import Door
from ..app.linked.table import Author, LinkedTable
from ..app.linked.table_grid import TableGrid
from ..app.seeds import checked_seed
from ..app.session.places import also_hosting, at_keyboard, on_own_page
from ..app.storage import TableFile
from ..app.views import Reply
from ..game.errors import Invalid, Refusal, Usage
from ..lines.commands import SetUp
from ..lines.names import checked_names, find_player
from ..store.games import only_host
from ..terminal import streams
from ..terminal.consoles import converse
from ..terminal.dialogues import ask_players, ask_which
from ..terminal.host_screen import Address, HostScreen
from ..terminal.output import Output
from ..terminal.page import Cancelled
from ..terminal.paint import print_rows
from ..terminal.prompt import Prompt
from ..web import addresses
from ..web.served import ServedGame, ServedTable
from ..web.server import serving
from .joining import sit_down


class Hosting(NamedTuple):
    """The arguments and flags of `host`."""

    names: tuple[str, ...]
    me: str | None
    box: str | None
    hints: bool
    address: str | None
    port: int | None
    setup: SetUp  # bare, if the players choose


def _until_stopped(serve: Callable[[], None], output: Output) -> int:
    def stop(number: int, frame: FrameType | None) -> None:
        raise KeyboardInterrupt

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            signal.signal(number, stop)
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
    last_address, last_port = (table.state.address, table.state.port) if table else (None, 0)
    port = (last_port or addresses.DEFAULT_PORT) if request.port is None else request.port
    candidates = addresses.choose_addresses(request.address, last_address, known)
    if port == 0 and last_port:  # any free one will do, and this one keeps the old link alive
        with suppress(Invalid):
            return addresses.listen_on_first(candidates, last_port, known)
    return addresses.listen_on_first(candidates, port, known)


def _host(request: Hosting, output: Output) -> None:
    storage, known = output.session.storage, addresses.own_addresses()
    names, file, listener = request.names, None, None
    try:
        _ = request.setup.way, checked_seed(request.setup.seed, 6)
    except Refusal as refusal:
        raise Usage(refusal.key, **refusal.details) from None
    if names and output.at_prompt and (left := unfinished(storage, names)):
        wording = output.wording
        options = [wording.say("host-go-on"), wording.say("host-begin-anew")]
        choice = None
        with suppress(Cancelled):
            choice = converse(ask_which(wording, wording.say("host-unfinished"), options))
        if choice is None:
            raise Invalid("left-early")
        file = left if choice == 0 else None
    if not names and (file := choose_table(storage, (), request.box)) is None:
        if not output.at_prompt:
            raise Usage("host-who")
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
    session = output.session
    with only_host(file.path):
        table = LinkedTable(file, session.storage)
        listener = listener or _listen(request, table, known)
        address, port = listener.getsockname()[:2]
        moved = table.state.address not in (None, address) and bool(table.state.seated)
        if request.setup != SetUp():
            _choose_setup(request.setup, table, output)
        if moved and output.at_prompt:
            _offer_to_free_seats(table, output)
        elif moved and not output.as_json:
            output.sentences([output.wording.say("host-moved"), output.wording.say("host-free-all-how")])
        table.listen(address, port, request.hints or table.state.hints)
        table.link = link = addresses.link_to(listener, table.state.key, known)
        with serving(ServedTable(table), listener, session.language) as routes, keep.running(on_fail="pass"):
            seated = _take_own_seat(table, link, request.me, output) if request.me else None
            routes.visited = False
            others = [text for text, _ in known if f"//{text}:" not in link]
            arrived = (lambda: len(table.state.seated) > 1) if seated else (lambda: routes.visited)
            at_prompt = output.at_prompt  # a pipe is closed by the end
            try:
                _attend(table, Address(link, port, others, arrived), seated, output)
            finally:
                if at_prompt:
                    output.sentences([output.wording.say("host-stopped")])


def _choose_setup(setup: SetUp, table: LinkedTable, output: Output) -> None:
    """Apply the command's setup flags, unless a reopened table has settled its grid.

    The same command is often recalled to reopen a table, which may have chosen otherwise since.
    """
    with table.lock:
        grid = TableGrid(Author(table))
        if not table.changes or not grid.is_settled:
            grid.set_up(setup)
        elif not grid.has_chosen(setup):
            streams.complain(output.wording.say("host-setup-stays"))


def _offer_to_free_seats(table: LinkedTable, output: Output) -> None:
    """Ask whether to free all seats at a new address, since a browser keeps its secret for one address only."""
    say = output.wording.say
    with suppress(Cancelled):
        if converse(ask_which(output.wording, say("host-moved"), [say("host-free-all"), say("host-keep-seats")])) == 0:
            Door(table).free_all()


def _attend(table: LinkedTable, address: Address, seated: Reply | None, output: Output) -> None:
    """Show the link and take the host's lines. `seated` is the reply to taking a seat, if the host plays."""
    own, keyboard = output.session, at_keyboard(output.session, table, with_screen=output.at_prompt)
    if seated:
        also_hosting(own, table)
    screen = HostScreen(table, address, own.language)
    if output.at_prompt:
        if seated:
            converse(lambda size: Prompt(own, size, screen.link_page()).dialogue(seated))
        if not seated or own.opened is None:  # after `vacate`
            converse(lambda size: screen.dialogue(keyboard, size))
        return
    if output.as_json:
        output.json({"ok": True, "link": address.link})
    else:
        print_rows(screen.link_rows(streams.width(), 0))
        output.sentences([""])
    if not streams.interactive():  # reading a terminal would stop a host in the background
        piped = Output(own if seated else keyboard, output.as_json)
        for text in streams.input_lines():
            piped.line(text)
    _wait()


def _take_own_seat(table: LinkedTable, link: str, name: str, output: Output) -> Reply:
    session = output.session
    seat = table.state.seats[find_player(name, table.state.players)]
    saved, secret = None, None
    for game in saved_seats(session.storage, link):
        if game.header.seat_key and table.seat_with(game.header.seat_key.secret) is seat:
            saved, secret = game, game.header.seat_key.secret
            break
    key = SeatKey(link, secret or Door(table).claim(name, by_host=True))
    return sit_down(session, key, saved)


def serve_own_game(opening: Callable[[], object], output: Output) -> int:
    """Call `opening`, then serve the page to this computer only until stopped. Return the exit status."""

    def serve() -> None:
        opening()
        served, listener = ServedGame(on_own_page(output.session)), addresses.listen(addresses.LOOPBACK, 0, [])
        link = addresses.link_to(listener, served.key, [])
        with serving(served, listener, output.session.language):
            if output.as_json:
                output.json({"ok": True, "link": link})
            else:
                output.sentences([output.wording.say("page-open", url=link)])
                _open_browser(link)
            _wait()

    return _until_stopped(serve, output)


def _open_browser(link: str) -> None:
    # Without a screen, webbrowser would start a text browser in this very terminal.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
