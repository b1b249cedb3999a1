"""Redraws phones.png from the real page, in the middle of simulated games: python -m docs.make_picture"""

import base64
import tempfile
from pathlib import Path

from codex_helper.game import entries as e
from tests.support.case_files import ROOT
from tests.support.dealt_games import hosted_game
from tests.support.hosted import in_quick_notes
from tests.support.phones import Phone, chromium
from tests.support.tapping import play_by_taps

FRAME = "<body style='margin:0;padding:16px;display:flex;gap:16px;background:#22324a'>{}</body>"
PHONE = "<img width=360 height=640 style='border-radius:18px;outline:1px solid #5b6b85' src='data:image/png;base64,{}'>"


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
        pictures = [*shots(running, followed=False), *shots(running, followed=True)]
        page = running.new_page(viewport={"width": 3 * 376 + 16, "height": 672}, device_scale_factor=1.5)
        page.set_content(FRAME.format("".join(PHONE.format(base64.b64encode(one).decode()) for one in pictures)))
        page.screenshot(path=ROOT / "docs" / "phones.png")
