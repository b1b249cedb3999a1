"""Redraws the README's pictures from the real terminal and page, in mid-game: python -m docs.make_picture"""

import base64
import html
import os
import subprocess
import tempfile
from pathlib import Path

from codex_helper.game import entries as e
from tests.support.case_files import COMMAND, ROOT
from tests.support.dealt_games import hosted_game
from tests.support.hosted import in_quick_notes
from tests.support.phones import Phone, chromium
from tests.support.pseudo_terminal import Terminal
from tests.support.tapping import play_by_taps

FRAME = "<body style='margin:0;padding:16px;display:flex;gap:16px;background:#22324a'>{}</body>"
PHONE = "<img width=360 height=640 style='border-radius:18px;outline:1px solid #5b6b85' src='data:image/png;base64,{}'>"
WINDOW = "<pre style='margin:0;padding:14px;width:720px;background:#{};font:15px/20px {}'>{}</pre>"
PAPER, INK, FONT = "16181d", "e4e4e4", '"DejaVu Sans Mono", monospace'

SO_FAR = """new Anna Bram Cleo --box demo
code Bram 2 9 28
code Cleo 5 15 23
hand 4 17 22
ask Bram 17 range mid no
take 30
ask Cleo 4 colour all 1
peek 13
"""


def styled(cell) -> str:
    """One cell of the terminal emulator's screen, as HTML."""
    ink, paper = (usual if given == "default" else given for given, usual in ((cell.fg, INK), (cell.bg, PAPER)))
    ink, paper = (f"#{name}" if set(name) <= set("0123456789abcdef") else name for name in (ink, paper))
    ink, paper = (paper, ink) if cell.reverse else (ink, paper)
    style = f"color:{ink};background:{paper};font-weight:{700 if cell.bold else 400}"
    return f"<span style='display:inline-block;width:9px;{style}'>{html.escape(cell.data)}</span>"


def terminal_screen() -> str:
    """The prompt in a pseudo-terminal, just after a question to me."""
    with tempfile.TemporaryDirectory() as home:
        variables = {"CODEX_HELPER_HOME": home, "CODEX_HELPER_LANG": "en", "COLORTERM": "truecolor"}
        subprocess.run([*COMMAND, "play"], input=SO_FAR.encode(), env=os.environ | variables, capture_output=True)
        with Terminal(**variables) as terminal:
            terminal.sees("codes left")
            terminal.enter("answer Cleo 11 range high", "Tell Cleo")
            cells = terminal.screen.buffer
    return "\n".join("".join(styled(cells[row][column]) for column in range(80)) for row in range(24))


def shots(browser, followed: bool) -> list[bytes]:
    """The asker and the answerer of a question; or whoever is about to move."""
    with tempfile.TemporaryDirectory() as home:
        host, game, _ = hosted_game(Path(home), 4, seed=3)
        game = game if followed else in_quick_notes(game)
        kind = e.Move if followed else e.Answer
        stop = next(n for n in range(len(game) // 2, len(game)) if game[n].seats_with(kind))
        with host:
            phones = [
                Phone(browser, host.link, color_scheme="dark" if followed else "light", device_scale_factor=1.5)
                for _ in range(4)
            ]
            for seat, phone in enumerate(phones, 1):
                phone.sit(seat)
            play_by_taps(phones, game[: stop + (not followed)])
            seats = (
                [game[stop].views[0].player]
                if followed
                else game[stop].seats_with(e.Ask) + game[stop].seats_with(e.Answer)
            )
            if phones[seats[0]].page.locator(".tell").count():
                phones[seats[0]].press("[data-dismiss]")
            phones[0].page.wait_for_timeout(7500)  # until the passing messages have gone
            return [phones[seat].page.screenshot() for seat in seats]


if __name__ == "__main__":
    with chromium() as running:
        page = running.new_page(device_scale_factor=2)
        page.set_content(WINDOW.format(PAPER, FONT, terminal_screen()))
        page.locator("pre").screenshot(path=ROOT / "docs" / "terminal.png")
        pictures = [*shots(running, followed=False), *shots(running, followed=True)]
        page = running.new_page(viewport={"width": 3 * 376 + 16, "height": 672}, device_scale_factor=1.5)
        page.set_content(FRAME.format("".join(PHONE.format(base64.b64encode(one).decode()) for one in pictures)))
        page.screenshot(path=ROOT / "docs" / "phones.png")
