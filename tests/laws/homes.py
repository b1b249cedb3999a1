"""What a user can do on two computers, beside a plain model of what each should then hold."""

import json
from copy import deepcopy
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX, Box
from codex_helper.lines.invitations import Invitation, spell_invitation
from codex_helper.lines.spelling import spell
from codex_helper.site.carrier import Carrier
from tests.support.brute_force import quick_codes
from tests.support.simulator import POSITIONS, answer
from tests.support.thumbs import Thumb

from .places import NAMES, Computer, check, quoted

PENCIL_LEVELS = ("seen", "told")
LEVELS = (*PENCIL_LEVELS, "full", "coach")
PAINTS = tuple(DEMO_BOX.palette)
OTHER_COLOURS = DEMO_BOX.colours[::-1]
dice = st.integers(0, 2**32).map(Random)


def step(function):
    """A rule that makes its own choices, with dice that Hypothesis seeds."""
    return rule(rng=dice)(function)


def recoloured(colours, token, colour):
    return (*colours[: token - 1], colour, *colours[token:])


def some_question(rng, code, token):
    """Its kind, its scope and its true answer. Colours change too often here to ask about."""
    kind, scope = rng.choice(("object", "range")), rng.choice(("all", *POSITIONS))
    return kind, scope, answer(DEMO_BOX.colours, code, token, kind, scope)


def some_mark(rng, code, is_hunch):
    """A hunch is mostly wrong. A mark that counts is right."""
    token = rng.choice(code if is_hunch else [token for token in range(1, 31) if token not in code])
    return e.Strike((token,), rng.choice((None, None, *POSITIONS)))


@lru_cache(64)
def codes_left(*entries):
    return quick_codes(DEMO_BOX.colours, [entry for entry in entries if not e.is_placeholder(entry)])


def check_marks(sheet, entries, hunches, level):
    """`entries` are all but the hunches."""
    marks = [entry for entry in (*entries, *hunches) if isinstance(entry, e.Strike)]
    seen = {token for entry in entries for token in entry.seen}
    unmarked = codes_left(*(entry for entry in entries if not isinstance(entry, e.Strike)))
    for mark in marks:
        for index, at in enumerate(POSITIONS):
            (token,) = mark.tokens
            if mark.position in (None, at) and token not in seen and any(code[index] == token for code in unmarked):
                check(7, token in sheet.get("mine", {}).get(at, ()), "my mark is not drawn as mine", mark, level)
    if level not in PENCIL_LEVELS:
        check(7, sheet["remaining"] == len(codes_left(*entries)), "a hunch counts, or a mark does not", marks)


@dataclass
class Notes:
    """One saved game. Its players go by the seats that they began in."""

    game: int
    names: list
    me: int
    pile: list
    colours: tuple | None
    level: str = "coach"
    demo: bool = False
    borrowed: bool = False  # it has a link's colours in place of my box's
    order: list = field(default_factory=list)
    changes: list = field(default_factory=list)  # an entry, the number of one to drop, or "undo"
    hunches: set = field(default_factory=set)  # their places among the changes

    def code(self, player):
        return tuple(sorted(self.pile[3 * player : 3 * player + 3]))

    @property
    def logs(self):
        """As far as `undo` can go back. Each holds places among the changes."""
        logs = [[]]
        for index, change in enumerate(self.changes):
            if change == "undo":
                logs.pop()
            elif isinstance(change, int):
                logs.append(logs[-1][: change - 1] + logs[-1][change:])
            else:
                logs.append([*logs[-1], index])
        return logs

    @property
    def entries(self):
        return [self.changes[index] for index in self.logs[-1]]


@dataclass
class Holdings:
    """What one computer should hold."""

    games: dict = field(default_factory=dict)  # by name
    current: str | None = None
    colours: tuple | None = None
    settings: dict = field(default_factory=dict)


class Exported(NamedTuple):
    path: Path
    holdings: Holdings
    is_backup: bool


class Homes(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self._folder, self._numbers = TemporaryDirectory(), count()
        self.computers = [self.empty_computer(), self.empty_computer()]
        self.holdings = {computer: Holdings() for computer in self.computers}
        self.here, self.exported, self.secrets = self.computers[0], [], set()

    def teardown(self):
        self._folder.cleanup()

    def empty_computer(self):
        return Computer(Path(self._folder.name) / str(next(self._numbers)))

    @property
    def held(self):
        return self.holdings[self.here]

    @property
    def notes(self):
        return self.held.games.get(self.held.current)

    @initialize(rng=dice)
    def first_games(self, rng):
        for computer in reversed(self.computers):
            self.here = computer
            if rng.random() < 0.7:
                self.paint_the_box(rng)
            self.new_game(rng)

    # Games

    def _begin(self, rng, line, names, me, colours, **more):
        name, pile = self.here.ok(line)["game"], rng.sample(range(1, 31), 30)
        level, order = self.held.settings.get("level", "coach"), list(range(len(names)))
        self.held.games[name] = Notes(next(self._numbers), list(names), me, pile, colours, level, order=order, **more)
        self.held.current = name

    @step
    def new_game(self, rng):
        names = rng.choice([NAMES[:3], NAMES[:3], rng.sample(NAMES, rng.randint(2, 5))])
        me, demo = rng.choice([0, 0, 1]), rng.random() < 0.2
        self.here.ok(f"setup {quoted(*names)} --seed 1")
        line = f"new {quoted(*names)} --me p{me + 1}" + " --box demo" * demo
        self._begin(rng, line, names, me, DEMO_BOX.colours if demo else self.held.colours, demo=demo)

    @step
    def accept_a_link(self, rng):
        names, held = tuple(rng.sample(NAMES, 3)), self.held
        link = spell_invitation(Invitation(names, None, Box(OTHER_COLOURS)))
        borrowed = held.colours not in (None, OTHER_COLOURS)
        self._begin(rng, f"accept {link} p2", names, 1, OTHER_COLOURS, borrowed=borrowed)
        held.colours = held.colours or OTHER_COLOURS

    @step
    def resume_another(self, rng):
        self.held.current = self.here.ok(f"resume {rng.choice(sorted(self.held.games))}")["game"]

    @step
    def change_computer(self, rng):
        self.here = rng.choice(self.computers)
        self.here.restart()

    # Entries, corrections and marks

    def _change(self, line, change):
        self.here.ok(line)
        self.notes.changes.append(change)

    @step
    def enter(self, rng):
        notes = self.notes
        token, other = rng.choice(notes.pile[15:]), rng.choice([seat for seat in notes.order if seat != notes.me])
        options = [
            e.Saw(tuple(rng.sample(notes.pile[15:], rng.randint(1, 2)))),
            e.Ask(other, token, *some_question(rng, notes.code(notes.me), token)),
            e.Guess("all", notes.code(notes.me), "yes"),
            e.Code(notes.code(other), other),
        ]
        if (entry := rng.choice(options)) not in notes.entries:
            self._change(spell(entry, notes.names), entry)

    @step
    def step_back(self, rng):
        if count := len(self.notes.entries):
            now, files = self.here.ok("sheet"), self.here.files()
            self.here.ok(f"sheet {rng.randint(1, count)}")
            check(3, self.here.files() == files, "a look at an earlier sheet changed a file")
            check(
                7, self.here.ok(f"sheet {count}")["columns"] == now["columns"], "the last sheet is not the present one"
            )

    @step
    def correct(self, rng):
        if self.notes.entries and rng.random() < 0.5:
            number = rng.randint(1, len(self.notes.entries))
            self._change(f"drop {number}", number)
        elif len(self.notes.logs) > 1:
            self._change("undo", "undo")

    @step
    def mark(self, rng):
        notes = self.notes
        if rng.random() < 0.5:
            self.set_level(rng)
        if is_hunch := notes.level in PENCIL_LEVELS:
            notes.hunches.add(len(notes.changes))
        mark = some_mark(rng, notes.code(notes.me), is_hunch)
        self._change(spell(mark, ()), mark)

    @step
    def set_level(self, rng):
        self.notes.level = self.here.ok(f"level {rng.choice(LEVELS)}")["level"]

    # Names and order

    def _tile_owners(self):
        grid = self.here.saved(self.held.current).header.grid
        return grid and [(self.notes.order[int(tile[0]) - 1], tile[1]) for tile in grid.tiles if tile[0].isdigit()]

    @step
    def rename(self, rng):
        notes = self.notes
        player, name = rng.choice(notes.order), rng.choice([name for name in NAMES if name not in notes.names])
        self.here.ok(f"rename {quoted(notes.names[player], name)}")
        notes.names[player] = name

    @step
    def reorder(self, rng):
        notes, owners = self.notes, self._tile_owners()
        order = rng.sample(notes.order, len(notes.order))
        self.here.ok(f"players {quoted(*(notes.names[player] for player in order))}")
        notes.order = order
        check(5, self._tile_owners() == owners, "a tile changed its owner")

    # The box and the settings

    def _painted(self, token, colour, in_game=True):
        held, notes = self.held, self.notes
        if not (in_game and notes.borrowed):
            held.colours = recoloured(held.colours, token, colour)
        if not notes.demo and (in_game or not notes.borrowed):
            notes.colours = recoloured(notes.colours or held.colours, token, colour)

    def paint_the_box(self, rng):
        self.here.ok(f"box set {' '.join(DEMO_BOX.colours)}")
        self.held.colours = DEMO_BOX.colours

    @step
    def correct_a_colour(self, rng):
        token, colour = rng.randint(1, 30), rng.choice(PAINTS)
        if self.held.colours:
            self.here.ok(f"box fix {token} {colour}")
            self._painted(token, colour)

    @step
    def correct_a_colour_on_the_page(self, rng):
        """From the game or from the home screen. It may be the colour that the token has."""
        notes, token, colour = self.notes, rng.randint(1, 30), rng.choice(PAINTS)
        if self.held.colours and notes.colours:
            page, in_game = self.here.page(), not notes.demo and rng.random() < 0.5
            page.tap_all("nav-more,to-game,do-paint" if in_game else "home,home-more,home-paint")
            page.tap_all(f"pick-{colour},paint-{token},save")
            if (notes if in_game else self.held).colours[token - 1] != colour:
                self._painted(token, colour, in_game)

    @step
    def leave_a_painting(self, rng):
        page, token = self.here.page(), rng.randint(1, 30)
        page.tap_all(f"home,home-more,home-paint,pick-pink,paint-{token}")
        if page.has("do-objects") and rng.random() < 0.5:
            page.tap("do-objects")
            if self.held.colours[token - 1] != "pink":
                self._painted(token, "pink", in_game=False)
        page.tap("cancel")
        if rng.random() < 0.5:
            page.tap_all("home-more,home-games,game-1,home")
            self.held.current = self.here.storage.current().name
            self.here.restart()
        page.tap_all("home-more,home-paint")
        check(4, f'aria-label="{token} pink"' in page.html, "a half-finished painting is gone")

    @step
    def change_a_setting(self, rng):
        name, value = rng.choice([("level", "told"), ("level", "full"), ("mask", "hand"), ("mask", "codes")])
        self.here.ok(f"settings {name} {value}")
        self.held.settings[name] = value

    @step
    def name_the_objects(self, rng):
        self.here.ok(f"box objects {rng.choice(['hat', 'key'])} watch - - -")
        self.here.ok(f"box actions {rng.choice(['3 2 2', '2 3 2'])}")

    # Out and in

    @step
    def save(self, rng):
        holdings = Holdings({self.held.current: deepcopy(self.notes)})
        self.exported.append(Exported(self.here.export("save"), holdings, False))

    @step
    def back_up(self, rng):
        path, elsewhere = self.here.export("backup"), self.empty_computer()
        self.exported.append(Exported(path, deepcopy(self.held), True))
        check(2, not any(secret in path.read_text() for secret in self.secrets), "a backup holds a secret")
        elsewhere.ok(f'resume "{path}"')
        was, now, files = self.here.looks(), elsewhere.looks(), elsewhere.files()
        for line in was:
            check(2, now[line] == was[line], f"a restore gives another `{line}`", was[line], now[line])
        check(2, not any(secret in str(files) for secret in self.secrets), "a restore took in a secret")
        elsewhere.ok(f'resume "{path}"')
        check(2, elsewhere.files() == files, "a second restore changed something")

    @step
    def back_up_to_a_phone(self, rng):
        carrier, texts = Carrier("{}", "https://example.org/"), {}

        def post(body):
            reply = json.loads(carrier.answer(json.dumps(body | {"lang": "en"})))
            texts.update(reply["changes"])
            return reply["body"]

        phone, data = Thumb(post), self.here.export("backup").read_bytes()
        for _ in range(2):
            phone.open_file("backup.json", data)
            names = {key.removeprefix("games/") for key in texts if key.startswith("games/")}
            check(2, names == set(self.held.games), "a phone restored other games", names)
            check(2, ("table" in phone.flash) == bool(self.here.storage.tables()), "a phone is silent on tables")

    def _take_in(self, copy, among):
        """The table of law 1. Says whether it is a game more."""
        mine = [notes for notes in among if notes.game == copy.game]
        if any(notes.changes[: len(copy.changes)] == copy.changes for notes in mine):
            return False
        for notes in mine:
            if copy.changes[: len(notes.changes)] == notes.changes:
                notes.hunches |= {index for index in copy.hunches if index >= len(notes.changes)}
                notes.changes, notes.colours = list(copy.changes), notes.colours or copy.colours
                return False
        return True

    @step
    def take_a_file_in(self, rng):
        if not self.exported or rng.random() < 0.3:
            rng.choice((self.save, self.back_up))(rng)
        for doing in rng.choices((self.enter, self.rename, self.reorder, self.set_level, self.change_computer), k=2):
            doing(rng)
        (path, theirs, is_backup), held = rng.choice(self.exported[-3:]), self.held
        mine = [held.games[file.name] for file in self.here.storage.games()]
        added = [deepcopy(copy) for copy in theirs.games.values() if self._take_in(copy, mine)]
        if rng.random() < 0.5:
            self.here.ok(f'resume "{path}"')
        else:
            self.here.page().open_file(path.name, path.read_bytes())
        self.here.restart()
        listed = {game["name"]: game for game in self.here.ok("games")["games"]}
        new = [name for name in listed if name not in held.games]
        check(1, len(new) == len(added), "a game was doubled or left out", new, added)
        # Games that read alike came in in the order in which they were listed.
        listed_there = list(json.loads(path.read_text())["games"]) if is_backup else list(theirs.games)
        held.games |= zip(new, (theirs.games[n] for n in listed_there if theirs.games[n] in added), strict=True)
        held.games |= {name: deepcopy(held.games[name]) for name in new}
        (current,) = (name for name, game in listed.items() if game["current"])
        if is_backup:
            check(2, current == held.current, "a restore changed my current game")
            held.colours, held.settings = held.colours or theirs.colours, theirs.settings | held.settings
        else:
            (copy,) = theirs.games.values()
            check(1, held.games[current].changes[: len(copy.changes)] == copy.changes, "another game was opened")
            held.current = current
        self._counts_each_game_once()

    def _counts_each_game_once(self):
        if not self.here.storage.tables():
            begun = {notes.game: len(notes.names) for notes in self.held.games.values() if notes.entries}
            scores = self.here.ok("stats")["players"].values()
            check(1, sum(score["games"] for score in scores) == sum(begun.values()), "`stats` miscounts a game")

    @step
    def remove_and_put_back(self, rng):
        page, held = self.here.page(), self.held
        if len(held.games) == len({notes.game for notes in held.games.values()}):
            page.tap_all("home,home-more,home-games")
            check(4, page.has("remove-1"), "My games cannot remove a game")
            page.tap(f"remove-{rng.randint(1, len(held.games))}")
            check(4, len(self.here.storage.games()) == len(held.games) - 1, "another number of games was removed")
            page.tap("put-back-1")
            self.here.restart()
            self.here.ok(f"resume {held.current}")

    # After every step

    @invariant()
    def each_game_is_as_it_should_be(self):
        here, held = self.here, self.held
        check(1, {file.name for file in here.storage.games()} == set(held.games), "a game came or went")
        check(3, here.storage.load_box().colours == held.colours, "my box has other colours")
        settings = here.storage.load_settings()._asdict()
        check(2, settings | held.settings == settings, "a setting of mine has changed")
        for name, notes in held.games.items():
            saved = here.saved(name)
            game, lines = saved.header.game, [spell(entry, notes.names) for entry in notes.entries]
            check(5, list(game.players) == [notes.names[player] for player in notes.order], "other names or order")
            check(5, notes.order[game.me] == notes.me and (game.level or "coach") == notes.level, "another level")
            check(1, [spell(entry, game.players) for entry in saved.log.entries] == lines, "other entries", lines)
            check(3, game.box.colours == notes.colours, "a game has other colours", name)

    @invariant()
    def my_puzzle_is_mine(self):
        if notes := self.notes:
            hunches = [notes.changes[index] for index in notes.logs[-1] if index in notes.hunches]
            entries = [notes.changes[index] for index in notes.logs[-1] if index not in notes.hunches]
            check_marks(self.here.ok("sheet"), entries, hunches, notes.level)
