"""The built site, served from a subfolder on loopback."""

import threading
from copy import copy
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from .phones import Phone

SUBFOLDER = "/some/where(1)/"


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.server.asked.append(path)
        return super().translate_path(path.removeprefix(SUBFOLDER) if path.startswith(SUBFOLDER) else "/elsewhere")

    def send_head(self):
        name = self.path.rpartition("/")[2]
        if self.server.failures.get(name):
            self.server.failures[name] -= 1
            self.server.asked.append(self.path)
            return self.send_error(503)
        return super().send_head()

    def guess_type(self, path):
        return self.server.wasm_type if path.endswith(".wasm") else super().guess_type(path)

    def log_message(self, *_):
        pass


class StaticHost:
    def __init__(self, folder, failures=(), wasm_type="application/wasm"):
        """`failures` says how often a file with that name is refused."""
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.asked = self._server.asked = []
        self.failures = self._server.failures = dict(failures)
        self._server.wasm_type = wasm_type
        self.link = f"http://127.0.0.1:{self._server.server_port}{SUBFOLDER}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class PhoneAlone(Phone):
    """At loopback itself, which is a secure context as HTTPS is."""

    host_name, patience = "127.0.0.1", 120_000

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.settle()

    def second_tab(self):
        other = copy(self)
        other.page = self.context.new_page()
        other.page.goto(self.page.url)
        other.settle()
        return other

    def open_file(self, path):
        if self.has("home"):
            self.tap("home")
        self.tap("home-more")
        self.page.set_input_files("[type=file]", path)
        self.page.wait_for_selector("nav")
        self.settle()

    def reopen(self):
        self.page.reload()
        self.page.wait_for_selector("main")
        self.settle()
