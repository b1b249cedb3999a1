"""The host's terminal: the link to scan, the setup, and the table as all can see it."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rich.text import Text

from ..app.linked.door import Door
from ..app.linked.public import public_view
from ..app.linked.table import LinkedTable
from ..app.session.session import Session
from ..app.views import AnySetup, HostPage, LayingView, PublicView, SetupView
from ..game.errors import Refusal
from ..lines.commands import Plain, SetUp
from ..lines.words import split_words
from ..wording import game, replies
from ..wording import public as public_words
from ..wording.wording import Wording
from .dialogues import MovedOn, make_sure
from .messages import Messages
from .output import DRAWN
from .page import Cancelled, Dialogue, Page
from .paint import WIDE, Rows, fitted, has_colour, notice, paragraphs, side_by_side, wrapped
from .pictures import picture
from .setup_screens import grid_picture, laying_page, step_by_step
from .tabletop import players_in_words, tabletop

PATIENCE_SECONDS = 45

_QUIET_ZONE = 4
_ROWS_HEARD = 5  # what the grid leaves room for
_INK = {True: "color(16)", False: "color(231)"}


class Address(NamedTuple):
    """Where a table is hosted, with this computer's other addresses and a test of whether anyone has come."""

    link: str
    port: int
    others: list[str]
    visited: Callable[[], bool]


def qr_code(link: str, quiet_zone: int = _QUIET_ZONE) -> Rows:
    """Return a link's QR code as rows of text, with two modules to a character."""
    import segno

    dark = [list(map(bool, row)) for row in segno.make(link, error="l", micro=False).matrix_iter(border=quiet_zone)]
    dark.append([False] * len(dark[0]))
    rows = zip(dark[::2], dark[1::2], strict=False)
    if has_colour():
        return [Text.assemble(*map(_painted, upper, lower)) for upper, lower in rows]
    return [Text("".join(map(_drawn, upper, lower))) for upper, lower in rows]


def _painted(upper: bool, lower: bool) -> tuple[str, str]:
    """Return the character and style for two modules, one above the other.

    Two alike are a painted space: some terminals leave a gap between rows of glyphs, and only the background fills it.
    """
    return " " if upper == lower else "▄", f"{_INK[lower]} on {_INK[upper]}"


def _drawn(upper: bool, lower: bool) -> str:
    """Return the character for two modules without colour. It draws the light ones, for a dark terminal."""
    return "█▀▄ "[2 * upper + lower]


class HostScreen:
    def __init__(self, table: LinkedTable, address: Address, language: str) -> None:
        self._table, self._address, self._language = table, address, language
        self._started = time.monotonic()
        self._drawn: object = None
        self._when_empty: object = None  # the game as it stood when nobody was seated, as after a restore

    def _wording(self, public: PublicView) -> Wording:
        return Wording(self._language, public.game.players, None, public.game.box)

    @property
    def _nobody_came(self) -> bool:
        return not self._address.visited() and time.monotonic() - self._started > PATIENCE_SECONDS

    def _outdated(self) -> bool:
        table = self._table
        at_door = Door(table).knocks(None), [table.is_connected(seat) for seat in table.state.seats]
        before, self._drawn = self._drawn, (table.changes, self._nobody_came, at_door)
        return before != self._drawn

    def _is_gathering(self) -> bool:
        """Say whether players may still be sitting down: some have not, and play has not gone on without them."""
        with self._table.lock:
            public, now = public_view(self._table), self._table.state.present.as_all_know_it()
        if not public.seated:
            self._when_empty = now
        goes_on = (public.begun and now != self._when_empty) or isinstance(public.setup, LayingView)
        return len(public.seated) < len(public.game.players) and not goes_on

    def _seats(self, public: PublicView, wording: Wording) -> list[str]:
        sentences = [wording.say("host-knock", player=knock.seat) for knock in public.knocks]
        sentences += [public_words.seats(public, wording), *wording.remarks(filter(None, [self._table.to_host]))]
        sentences += filter(None, [" ".join(public_words.levels(public, wording))])
        return [*sentences, *public_words.hints(public, wording), *public_words.score(public, wording)]

    def _title(self, public: PublicView, wording: Wording, width: int) -> Text:
        demo = f"{wording.say('demo-box')} " if public.game.box.demo else ""
        return fitted(f" {wording.say('host-title')}", max(width - len(demo), 0), "reverse") + Text(demo, "reverse")

    def link_rows(self, width: int, height: int) -> Rows:
        public, address = public_view(self._table), self._address
        wording, height = self._wording(public), height or 99
        told = [wording.say("host-scan"), *self._seats(public, wording)]
        told += [wording.say("host-nobody", port=address.port)] if self._nobody_came else []
        told += [wording.say("host-others", addresses=address.others)] if address.others else []
        top = [self._title(public, wording, width), *wrapped(address.link, width, "bold")]
        for quiet_zone in (_QUIET_ZONE, 2):
            code = qr_code(address.link, quiet_zone)
            beside = width - code[0].cell_len - 2
            if beside >= 25 and len(top) + len(code) <= height:
                return top + side_by_side(
                    [code, [row for one in told for row in (Text(), *wrapped(one, beside))][: height - len(top)]], 2
                )
            if beside >= -2 and len(top) + len(code) + 1 <= height:
                return [*top, *code, *paragraphs(told[1:], width)][:height]
        return top + paragraphs([*told[1:], wording.say("host-no-room")], width)

    def _table_rows(self, width: int, height: int) -> Rows:
        public = public_view(self._table)
        wording, height = self._wording(public), height or 30
        rows = [self._title(public, wording, width), *paragraphs(self._seats(public, wording), width)]
        if public.table:
            rows += tabletop(public.table, wording, width, 1 if height < 20 else 2)
            rows += (
                players_in_words(public.table, wording, width)
                if height >= 20 and (width >= WIDE or height >= 30)
                else []
            )
        elif isinstance(public.setup, LayingView):
            return rows + laying_page(public.setup, wording, width)
        elif isinstance(public.setup, SetupView) and public.chosen:
            for_heard = min(2 * len(public.heard), _ROWS_HEARD) + 1 if public.heard else 0
            rows += grid_picture(public.setup.grid, wording, width, height - len(rows) - 1 - for_heard)
        headline = " ".join(public_words.headline(public, wording))
        rows += notice(headline, width) if public.winner is not None else paragraphs(filter(None, [headline]), width)
        rows += [] if public.chosen else paragraphs([wording.say("host-choose")], width)
        heard = paragraphs((game.overheard(entry, wording) for entry in public.heard[-height:]), width, indent=2)
        room = height - len(rows) - 1
        return rows + ([Text(wording.say("host-heard"), "bold"), *heard[-room:]] if heard and room > 0 else [])

    def link_page(self) -> Page:
        """Return the page with the link and its QR code, for a host who also plays."""
        wording = Wording(self._language)
        return Page(
            self.link_rows,
            wording,
            guide=lambda _: wording.say("guide-link"),
            outdated=self._outdated,
            interruptible=True,
        )

    def dialogue(self, session: Session, size: Callable[[], tuple[int, int]]) -> Dialogue[None]:
        """Show the link or the public table and take the keyboard's lines, for a host who does not play."""
        chosen, messages = "", Messages()

        def showing() -> str:
            return chosen or ("link" if self._is_gathering() else "table")

        def body(width: int, height: int) -> Rows:
            said = messages.rows(width)
            messages.drawn()
            if height and (messages.paged_from is not None or len(said) > height // 2):
                return messages.page(said, height, Wording(self._language))
            draw = self.link_rows if showing() == "link" else self._table_rows
            return draw(width, height and height - len(said)) + said

        def guide(text: str) -> str:
            short, _, more = Wording(self._language).say("guide-host").partition("|")
            return f"{short}  {more}" if size()[0] >= WIDE else short

        while True:
            text = yield Page(body, Wording(self._language), guide=guide, outdated=self._outdated, interruptible=True)
            if not split_words(text) and messages.turn_page():
                continue
            public, was_paged = public_view(self._table), messages.paged_from is not None
            wording = self._wording(public)
            messages.set()
            try:
                line = session.read(text)
                if line == Plain("quit"):
                    return
                if line is None and was_paged:
                    continue
                if line and not (yield from make_sure(line, public, wording)):
                    continue
                reply = session.carry_out(line or (SetUp() if showing() == "link" else Plain("link")))
                if reply.view == HostPage("setup") or isinstance(reply.view, AnySetup):
                    setup = public_view(self._table).setup
                    if not isinstance(setup, LayingView):
                        yield from step_by_step(setup, wording)
                    chosen = "table" if public.begun or isinstance(setup, LayingView) else ""
                elif isinstance(reply.view, HostPage):
                    chosen = reply.view.name
                else:
                    draw = partial(picture, reply.view, None, wording) if isinstance(reply.view, DRAWN) else None
                    messages.set(replies.sentences(reply, None, wording), None, draw)
                    chosen = "" if reply.about_game else chosen
            except Cancelled:
                return
            except MovedOn:
                continue
            except Refusal as refusal:
                messages.set([wording.refusal(refusal)])
