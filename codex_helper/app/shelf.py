"""The lines that begin, list and resume games."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ..game.box import DEMO_BOX, Box
from ..game.dice import MAX_SEED
from ..game.errors import Invalid
from ..game.players import Game
from ..lines.names import checked_names, find_player
from ..lines.vocabulary import BOX_CHOICES, LEVELS, choose
from ..lines.words import fold, number_in
from ..store.boxfile import load_box
from ..store.files import StoreError
from ..store.games import Header, SavedGame
from .reply import Reply

if TYPE_CHECKING:
    from .helper import Helper

_FLAGS = {"--ik": "--me", "--doos": "--box"}


def split_flags(arguments: Sequence[str], known: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    plain, flags = [], {}
    rest = iter(arguments)
    for argument in rest:
        typed, _, value = argument.partition("=")
        flag = fold(typed)
        if not flag.startswith("--"):
            plain.append(argument)
        elif (flag := _FLAGS.get(flag, flag)) not in known:
            raise Invalid("word-unknown", word=typed, options=known)
        elif value := value or next(rest, ""):
            flags[flag[2:]] = value
        else:
            raise Invalid("flag-needs-value", flag=flag)
    return plain, flags


def new_line(helper: Helper, arguments: Sequence[str]) -> Reply:
    names, flags = split_flags(arguments, ("--me", "--box"))
    return new(helper, names, flags.get("me"), flags.get("box"))


def new(helper: Helper, names: Sequence[str], me: str | None = None, box: str | None = None) -> Reply:
    box = box and choose(box, BOX_CHOICES)
    if names:
        players, seat = checked_names(names), 0
    elif (notepad := helper.notepad()) is None:
        raise Invalid("no-game-to-repeat")
    elif practice := notepad.record.header.practice:
        return start_practice(helper, len(notepad.position.game.others), practice.level)
    else:
        last = notepad.position.game
        players, seat, box = last.players, last.me, box or ("demo" if last.box.demo else None)
    colours = DEMO_BOX if box == "demo" else Box() if box == "none" else load_box(helper.home.box)
    header = Header(Game(players, seat if me is None else find_player(me, players), colours))
    with suppress(StoreError):  # a damaged setup is for `begin` to report
        if (setup := helper.home.pending_setup()) and setup.is_for(players):
            header = header._replace(grid=setup.grid)
    helper.open(helper.home.create(header))
    reply = _opened(helper, "game-new")
    if header.grid:
        helper.home.forget_setup()
        reply.says.append(helper.voice.say("grid-kept"))
    if not colours.colours:
        reply.says.append(helper.voice.say("box-wanted"))
    return reply


def begin_line(helper: Helper, arguments: Sequence[str]) -> Reply:
    names, flags = split_flags(arguments, ("--me", "--box"))
    return begin(helper, flags.get("me") or " ".join(names) or None, flags.get("box"))


def begin(helper: Helper, me: str | None, box: str | None = None) -> Reply:
    setup = helper.home.pending_setup()
    if setup is None:
        raise Invalid("no-setup-to-begin")
    return new(helper, setup.players, me, box)


def fresh_seed(digits: int) -> int:
    return int.from_bytes(os.urandom(8), "big") % int(10**digits)


def checked_seed(typed: str) -> int:
    seed = number_in(typed.strip())
    if seed is None or seed > MAX_SEED:
        raise Invalid("seed-range", limit=MAX_SEED)
    return seed


def practice_line(helper: Helper, arguments: Sequence[str]) -> Reply:
    words, flags = split_flags(arguments, ("--seed",))
    counts = [word for word in words if number_in(word) is not None]
    levels = [choose(word, LEVELS) for word in words if word not in counts]
    if len(counts) > 1 or len(levels) > 1 or not 1 <= (opponents := int(counts[0]) if counts else 2) <= 4:
        raise Invalid("practice-how")
    seed = checked_seed(flags["seed"]) if "seed" in flags else None
    return start_practice(helper, opponents, levels[0] if levels else "easy", seed)


def start_practice(helper: Helper, opponents: int, level: str, seed: int | None = None) -> Reply:
    from .practice import deal_practice

    helper.open(helper.home.create(*deal_practice(opponents, level, fresh_seed(15) if seed is None else seed)))
    return _opened(helper, "game-practice", level=level)


def resume(helper: Helper, arguments: Sequence[str]) -> Reply:
    if not arguments:
        raise Invalid("resume-which")
    record = SavedGame(helper.home.find("-".join(arguments)))
    helper.home.make_current(record.path)
    helper.open(record)
    return _opened(helper, "game-resumed")


def _opened(helper: Helper, key: str, **details: str) -> Reply:
    record = helper.require_notepad().record
    assert isinstance(record, SavedGame)
    game, name = record.header.game, record.path.stem
    sentence = helper.voice.say(key, name=name, players=game.players, me=game.me, others=game.others, **details)
    return Reply({"game": name}, [sentence], about_game=True)


def games(helper: Helper, arguments: Sequence[str]) -> Reply:
    voice, current = helper.voice, helper.current_path()
    listed, says = [], []
    for number, path in enumerate(helper.home.saved(), 1):
        item = _summary(path) | {"current": path == current}
        listed.append(item)
        about = voice.say("games-damaged" if item.get("damaged") else "games-item", **item)
        says.append(f"{'*' if item['current'] else ' '}{number:2} {about}")
    return Reply({"games": listed}, [*says, voice.say("games-foot" if listed else "no-game")])


def _summary(path: Path) -> dict[str, object]:
    try:
        record = SavedGame(path)
    except StoreError:
        return {"name": path.stem, "damaged": True}
    return {"name": path.stem, "players": record.header.game.players, "entries": len(record.log.entries)}
