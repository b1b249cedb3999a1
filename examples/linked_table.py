"""A whole game at a linked table, through its HTTP routes: python examples/linked_table.py

It starts a host of its own on this computer. The game is invented, and the demo box's colours are made up.
"""

import json
import os
import subprocess
import sys
import tempfile
from urllib.request import ProxyHandler, Request, build_opener

# Each fact is entered once. Whoever answers enters the question, and is told what to say.
GAME = """
Bram: code Anna 11 12 14
Cleo: code Bram 3 19 27
Anna: code Cleo 1 8 22
Anna: hand 6 13 24
Bram: hand 2 17 30
Cleo: hand 5 9 20
Bram: answer Anna 13 range all
Cleo: answer Bram 17 object low
Anna: answer Cleo 20 range high
Anna: take 15
Bram: guess 3 19 28 no
Bram: answer Cleo 5 colour all
Cleo: guess Anna 11 12 14
"""


def post(url: str, body: dict[str, str], secret: str = "") -> dict:
    request = Request(url, json.dumps(body).encode(), {"Authorization": f"Bearer {secret}"})
    with build_opener(ProxyHandler({})).open(request) as response:
        return json.load(response)


def play(link: str) -> None:
    secrets = {name: post(f"{link}/seats", {"name": name})["secret"] for name in ("Anna", "Bram", "Cleo")}
    for name, line in (row.split(": ") for row in GAME.strip().splitlines()):
        reply = post(f"{link}/lines", {"line": line}, secrets[name])
        left = {seat: post(f"{link}/lines", {"line": "sheet"}, secret)["remaining"] for seat, secret in secrets.items()}
        print(f"{name}: {line:26} {reply.get('answer', ''):4} codes left: {left}")
    print(f"{reply['winner']} has won.")


if __name__ == "__main__":
    command = [sys.executable, "-m", "codex_helper", "host", "Anna", "Bram", "Cleo", "--box", "demo", "--json"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"CODEX_HELPER_HOME": home}
        where = ["--address", "127.0.0.1", "--port", "0"]
        with subprocess.Popen(
            [*command, *where], env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
        ) as host:
            try:
                play(json.loads(host.stdout.readline())["link"])
            finally:
                host.terminate()
