"""`codex-helper setup`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..app import setups
from ..app.shelf import checked_seed, fresh_seed
from ..game.dice import Dice
from ..game.errors import Invalid, Refusal
from ..game.laying import Laying
from ..game.players import COUNTS_FOR
from ..game.setup import Setup, fair_grid, random_grid
from ..lines.names import checked_names
from ..lines.words import number_in, split_words
from ..store.boxfile import load_box
from ..store.files import StoreError
from ..store.home import PendingSetup
from ..ui import terminal
from ..ui.paint import print_lines
from ..ui.setups import deal_sentences, laying_page, setup_page
from ..ui.voice import Voice
from .consoles import converse
from .output import REFUSED, USAGE, Output


class Request(NamedTuple):
    names: Sequence[str]
    players: str | None
    advanced: bool
    auto: bool
    fair: bool
    seed: str | None
    svg: Path | None


def _players(request: Request, voice: Voice) -> tuple[str, ...]:
    if request.auto and not request.advanced:
        raise Invalid("auto-needs-advanced")
    if request.fair and request.advanced:
        raise Invalid("fair-or-advanced")
    if request.players is None:
        if not request.names:
            raise Invalid("setup-who")
        return checked_names(request.names)
    count = number_in(request.players)
    if count is None or count not in COUNTS_FOR:
        raise Invalid("player-count", count=request.players)
    if request.names and len(request.names) != count:
        raise Invalid("names-or-count", names=len(request.names), count=count)
    return checked_names(request.names or [voice.say("player-name", number=n) for n in range(1, count + 1)])


def run_setup(request: Request, output: Output) -> int:
    try:
        players = _players(request, output.helper.voice)
        seed = fresh_seed(6) if request.seed is None else checked_seed(request.seed)
    except Refusal as refusal:
        return output.refuse(refusal, USAGE)
    voice = Voice(output.helper.language, players)
    try:
        return _set_up(request, seed, voice, output)
    except Refusal as refusal:
        return output.refuse(refusal, voice=voice)


def _set_up(request: Request, seed: int, voice: Voice, output: Output) -> int:
    home, players, status = output.helper.home, voice.players, 0
    box, dice = load_box(home.box), Dice(seed)
    # Checked now, rather than after the table has laid a whole grid.
    if request.svg and (os.path.isdir(request.svg) or not os.access(request.svg.parent, os.W_OK)):
        raise StoreError("svg-unwritable", path=request.svg)
    laying = Laying(len(players), box, dice) if request.advanced else None
    if laying is None:
        grid = (fair_grid if request.fair else random_grid)(len(players), box, dice)
    else:
        if request.auto:
            setups.lay_rest(laying)
        elif output.at_prompt:
            converse(setups.laying_dialogue(laying, voice))
        else:
            status = _lay_from_pipe(laying, seed, voice, output)
        if not laying.finished:
            raise Invalid("lay-unfinished", seed=seed)
        grid = laying.grid()
    setup = Setup(players, grid, seed, box)
    if request.svg:
        setups.write_svg(request.svg, setup, request.fair, voice)
    if output.as_json:
        output.json({"ok": True, **setups.setup_json(setup, laying)})
    else:
        print_lines(setup_page(setup, laying, request.fair, voice, terminal.width()))
    try:
        home.keep_setup(PendingSetup(players, grid, named=bool(request.names)))
    except StoreError as refusal:  # the setup itself stands
        print(voice.refusal(refusal), file=sys.stderr)
        return REFUSED
    return status


def _lay_from_pipe(laying: Laying, seed: int, voice: Voice, output: Output) -> int:
    def show() -> None:
        if output.as_json:
            output.json(setups.laying_json(laying, voice.players) | {"seed": seed})
        else:
            print_lines(laying_page(laying, voice, terminal.width()))

    if not output.as_json:
        output.sentences(deal_sentences(laying, voice))
    show()
    status = 0
    for number, text in enumerate(terminal.input_lines(), 1):
        if not split_words(text):
            continue
        try:
            setups.lay_line(laying, text)
        except Refusal as refusal:
            status = output.refuse(refusal, voice=voice, number=number)
            continue
        if laying.finished:
            break
        show()
    return status
