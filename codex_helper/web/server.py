"""Runs the routes on uvicorn, in a thread of its own so that the terminal stays free."""

import asyncio
import logging
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import uvicorn

from .page import warm_up
from .routes import Routes
from .served import Guest, Served


@contextmanager
def serving(served: Served, listener: socket.socket, language: str) -> Iterator[Routes]:
    # Not Windows' usual loop, which stops listening when one connection resets while it is being accepted.
    routes, loop = Routes(served, language), asyncio.SelectorEventLoop()
    # Paths hold the key, and the terminal is in use: nothing is logged.
    for name in ("uvicorn", "asyncio"):
        logging.getLogger(name).addHandler(logging.NullHandler())
    config = uvicorn.Config(
        routes.app, log_config=None, access_log=False, lifespan="off", ws="none", http="h11", proxy_headers=False,
        server_header=False, date_header=False, timeout_keep_alive=120, timeout_graceful_shutdown=1,
    )  # fmt: skip
    server = uvicorn.Server(config)

    def wake(guest: Guest) -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(guest.wake)

    served.watch(wake)
    thread = threading.Thread(target=lambda: loop.run_until_complete(server.serve([listener])), daemon=True)
    thread.start()
    try:
        while thread.is_alive() and not server.started:
            time.sleep(0.005)
        threading.Thread(target=warm_up, daemon=True).start()
        yield routes
    finally:
        loop.call_soon_threadsafe(routes.close)
        server.should_exit = True
        thread.join(2)
        listener.close()
