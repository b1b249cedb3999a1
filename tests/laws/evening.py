"""What three players can do at a table that the first computer hosts."""

from dataclasses import dataclass, field

from hypothesis.stateful import initialize, invariant

from codex_helper.app.linked.door import Door
from codex_helper.app.linked.public import public_view
from codex_helper.game import entries as e
from codex_helper.game.sight import is_for_all, is_public_play
from codex_helper.lines.spelling import spell
from codex_helper.wording.wording import Wording

from .homes import (
    PAINTS,
    PENCIL_LEVELS,
    Homes,
    check_marks,
    codes_left,
    dice,
    recoloured,
    some_mark,
    some_question,
    step,
)
from .places import NAMES, HostedTable, check, page_of, quoted

PLAYERS = (0, 1, 2)


@dataclass
class Dealt:
    """One game of the evening."""

    pile: list
    hunches: set = field(default_factory=set)  # each with its player
    as_left: tuple | None = None
    freed: set = field(default_factory=set)  # what these players entered before then was another holder's
    found_level: dict = field(default_factory=dict)  # to which each seat goes back, if its holder gives it up
    changed_hands: bool = False  # since it was left

    def code(self, player):
        return tuple(sorted(self.pile[3 * player : 3 * player + 3]))

    def hand(self, player):
        return tuple(self.pile[9 + 3 * player : 12 + 3 * player])


class Evening(Homes):
    table = None

    @initialize(rng=dice)
    def decide_on_hosting(self, rng):
        self.hosts = rng.random() < 0.8

    def _at_table(self, rng):
        """The table opens with the first step that needs it."""
        if self.table is None and self.hosts:
            host = self.computers[0]
            self.table = HostedTable(host, rng.sample(NAMES, 3))
            self.secrets = self.table.given_out
            self.games, self.set_aside = [Dealt(rng.sample(range(1, 31), 30))], None
            self.levels = dict.fromkeys(PLAYERS, "full")
        return self.table

    # What the players see

    def _log(self, player):
        """With each player by who they are, and not by their place in the order."""
        order = self.table.order
        entries = (entry for entry in self.table.entries(player) if not isinstance(entry, e.Layout))
        return [e.reseated(entry, order) for entry in entries]

    def _tiles(self):
        setup, order = public_view(self.table.linked).setup, self.table.order
        tiles = setup.grid.tiles if hasattr(setup, "grid") else getattr(setup, "laid", {}).values()
        return [(order[int(tile[0]) - 1], tile[1]) if tile[0].isdigit() else tile for tile in tiles]

    def _whole_game(self):
        return [self._log(player) for player in PLAYERS], self._tiles()

    def _what_all_see(self):
        public = public_view(self.table.linked)
        known = [[entry for entry in self.table.entries(player) if is_for_all(entry)] for player in PLAYERS]
        return known, self._tiles(), public.game.players, public.chosen

    def _holds(self, *kinds):
        return any(isinstance(entry, kinds) for player in PLAYERS for entry in self.table.entries(player))

    @property
    def _played(self):
        return any(map(is_public_play, self.table.entries(0)))

    @property
    def _followed(self):
        return self._holds(e.Layout) and not self._holds(e.Lost)

    @property
    def _over(self):
        return "winner" in self.table.quietly(0, "log")

    def _line(self, entry):
        return spell(entry, [self.table.name(player) for player in PLAYERS])

    # One game

    def _deal(self):
        game = self.games[-1]
        for player in PLAYERS:
            if e.Code(game.code(player), player) not in self._log(builder := (player + 1) % 3):
                self.table.ok(builder, self._line(e.Code(game.code(player), player)))

    @step
    def deal(self, rng):
        if self._at_table(rng) and not self._followed:
            self._deal()

    @step
    def choose_a_grid(self, rng):
        if (table := self._at_table(rng)) and not self._played and not self._holds(e.Layout):
            table.ok(rng.choice(PLAYERS), rng.choice(["setup --fair --anew", "setup --advanced --anew"]))
            if not hasattr(public_view(table.linked).setup, "grid"):
                table.ok(table.order[0], "lay auto")

    @step
    def follow_and_stop(self, rng):
        """Someone lands on a rival's tile, and no question is entered."""
        table = self._at_table(rng)
        if not table or self._holds(e.Layout, e.Hand, e.Strike) or self._played:
            return
        self._deal()
        table.ok(0, "setup --seed 1")
        grid, first = table.ok(0, "follow") and public_view(table.linked).setup.grid, table.order[0]
        for player in PLAYERS:
            table.ok(player, self._line(e.Hand(self.games[-1].hand(player))))
            table.ok(player, self._line(e.Start(player, grid.action_squares[0])))
        square = rng.choice([square for square in grid.squares if grid[square][0] in "23"])
        table.ok(first, f"move p1 {square}")
        self._before_following_stops(table.order[int(grid[square][0]) - 1])
        table.ok(rng.choice(PLAYERS), "lost")
        self._ask_on_the_page(rng, first)

    def _before_following_stops(self, answerer):
        """The first player has just landed on that player's tile."""

    def _ask_on_the_page(self, rng, asker):
        table, game = self.table, self.games[-1]
        used = {token for player in PLAYERS for entry in table.entries(player) for token in entry.seen}
        if (token := next((token for token in game.pile[18:] if token not in used), None)) is None:
            return
        kind, scope, truth = some_question(rng, game.code(asker), token)
        answerer = rng.choice([player for player in PLAYERS if player != asker])
        page = self._page(answerer)
        page.tap_all(f"asker-{table.order.index(asker)},pick-{token}")
        check(6, len(page.keys("pick-")) == 12, "not every question is offered", page.keys("pick-"))
        page.tap(f"pick-{kind} {scope}")
        asked = e.Ask(answerer, token, kind, scope, truth)
        check(6, self._log(asker)[-1] == asked and f"<b>{truth.upper()}</b>" in page.flash, "a wrong answer or place")
        page = self._page(asker)
        page.tap("do-peek")
        check(6, page.step == ["peek", "token"], "a peek asks for a place")

    def _page(self, player):
        """Past whatever it asks for by itself."""
        page = page_of(self.table.session(player))
        while page.step:
            page.click(next(b for b in page.buttons[::-1] if "data-skip" in b))
        return page

    @step
    def ask(self, rng):
        if (table := self._at_table(rng)) and not self._followed and not self._over:
            self._deal()
            table.ok(0, "quick")
            self._ask_on_the_page(rng, rng.choice(PLAYERS))

    @step
    def correct_at_the_table(self, rng):
        """The other players get a notice."""
        if (table := self._at_table(rng)) and not self._followed:
            player = rng.choice(PLAYERS)
            numbers = [n for n, entry in enumerate(table.entries(player), 1) if isinstance(entry, e.Ask | e.Answer)]
            if numbers:
                table.ok(player, f"drop {rng.choice(numbers)}")

    @step
    def win(self, rng):
        if (table := self._at_table(rng)) and not self._followed and not self._over:
            self._deal()
            winner, truly = rng.choice(PLAYERS), rng.random() < 0.5
            code = self.games[-1].code(winner) if truly else tuple(sorted(self.games[-1].hand(winner)))
            table.ok(winner, self._line(e.Guess("all", code, "yes")))
            for player in (player for player in PLAYERS if player != winner and self.levels[player] in PENCIL_LEVELS):
                number = len(table.ok(player, "stats")["games"])
                opened = [table.send(player, line)["ok"] for line in ("review", f"review {number}", "reveal 1 2 3")]
                check(7, opened == [truly] * 3, "a win that my notes contradict opens the review, or a true one not")
            if not truly:
                table.ok(winner, "undo")
                self.set_aside = None

    @step
    def say_who_won(self, rng):
        if (table := self._at_table(rng)) and not self._over:
            author = rng.choice(PLAYERS)
            table.ok(author, self._line(e.Won(rng.choice(PLAYERS))))
            for player in PLAYERS:
                waits = player != author and self.levels[player] in PENCIL_LEVELS
                check(7, table.send(player, "review")["ok"] != waits, "another's `won` opens my review, or mine not")
            table.ok(author, "undo")
            self.set_aside = None

    # Levels and marks

    @step
    def level_at_the_table(self, rng):
        if table := self._at_table(rng):
            player, other = rng.sample(PLAYERS, 2)
            self.levels[player] = table.ok(player, f"level {rng.choice((*PENCIL_LEVELS, 'full'))}")["level"]
            if rng.random() < 0.3:
                line = f"level {quoted(table.name(player))} coach"
                lifted = (table.send(other, line) if rng.random() < 0.5 else table.keyboard(line))["ok"]
                check(7, lifted == (self.levels[player] == "full"), "another lifted me out of my level, or could not")
                self.levels[player] = "coach" if lifted else self.levels[player]

    @step
    def mark_at_the_table(self, rng):
        if table := self._at_table(rng):
            player, game = rng.choice(PLAYERS), self.games[-1]
            mark = some_mark(rng, game.code(player), is_hunch := self.levels[player] in PENCIL_LEVELS)
            table.ok(player, spell(mark, ()))
            game.hunches |= {(player, mark.tokens)} if is_hunch else set()

    # Names, order and the box

    def _notices(self):
        def said(session):
            game = session.current().game
            about_entries = [notice for notice in session.notices() if notice.details["entry"]]
            return Wording("en", game.players, game.me).remarks(about_entries)

        return [said(self.table.session(player)) for player in PLAYERS]

    @step
    def rename_at_the_table(self, rng):
        if table := self._at_table(rng):
            before, player = self._whole_game(), rng.choice(PLAYERS)
            name = rng.choice([name for name in NAMES if name not in table.linked.state.players])
            table.ok(rng.choice(PLAYERS), f"rename {quoted(table.name(player), name)}")
            check(5, self._whole_game() == before and table.name(player) == name, "a new name changed more")

    @step
    def reorder_at_the_table(self, rng):
        if table := self._at_table(rng):
            if rng.random() < 0.5:  # so that there are notices to follow the players
                self.ask(rng)
                self.correct_at_the_table(rng)
            before, notices, order = self._whole_game(), self._notices(), rng.sample(PLAYERS, 3)
            line = f"players {quoted(*map(table.name, order))}"
            if self._holds(e.Layout) or table.linked.state.present.choice.way == "advanced":
                check(5, table.send(0, line)["ok"] == (order == table.order), "the order changed under a grid")
            else:
                table.quietly(rng.choice(PLAYERS), line)
                check(5, table.order == order and self._notices() == notices, "a notice names another player")
            check(5, self._whole_game() == before, "a tile or an entry changed its player")

    @step
    def correct_a_colour_at_the_table(self, rng):
        if (table := self._at_table(rng)) and (before := table.linked.state.box.colours):
            held, token, colour = self.holdings[table.host], rng.randint(1, 30), rng.choice(PAINTS)
            after = table.ok(rng.choice(PLAYERS), f"box fix {token} {colour}")["colours"]
            check(3, tuple(after) == recoloured(before, token, colour), "more than that token changed")
            held.colours = held.colours if before == tuple(after) else recoloured(held.colours, token, colour)
            check(3, table.host.storage.load_box().colours == held.colours, "it did not reach the host's box")

    # From game to game

    def _leave(self):
        self.games[-1].as_left, self.games[-1].changed_hands = (self.table.order, self._whole_game()), False

    @step
    def next_game(self, rng):
        if table := self._at_table(rng):
            order = rng.choice([order for order in ([0, 1, 2], [1, 2, 0], [2, 1, 0]) if order != table.order])
            known, *_ = self._what_all_see()
            holds_work = any(known) or table.linked.state.present.choice.laid
            self._leave()
            line = f"abandon {quoted(*map(table.name, order))}"
            if rng.random() < 0.5:
                assert table.keyboard(line)["ok"]
            else:
                request = f"request {next(self._numbers)}"
                assert table.send(0, line, request)["ok"] and table.ok(1, "agree")
                if rng.random() < 0.5:
                    table.restart()
                table.send(0, line, request)
                check(4, not table.send(1, "agree")["ok"], "a retry proposed to leave the new game")
            del self.games[len(self.games) - (not holds_work and len(self.games) > 1) :]
            self.games.append(Dealt(rng.sample(range(1, 31), 30)))
            self.set_aside = None
            check(4, table.order == order and not any(map(self._log, PLAYERS)), "a new game is not empty")

    @step
    def reopen(self, rng):
        if not (table := self._at_table(rng)):
            return
        returns = self.set_aside is not None
        wanted = self.set_aside[0] if returns else self.games[-2] if self.games[1:] and not self._played else None
        self._leave()
        reopened = table.send(rng.choice(PLAYERS), "reopen")["ok"]
        check(8, not (reopened and wanted and wanted.changed_hands), "a game was reopened with other holders")
        check(4, reopened == bool(wanted and not wanted.changed_hands), "`reopen` was refused, or should have been")
        if reopened:
            check(4, (table.order, self._whole_game()) == wanted.as_left, "`reopen` gave another game")
            self.set_aside = None if returns else (self.games.pop(), self._what_all_see())
            self.games += [wanted] if returns else []

    @step
    def review_an_earlier_game(self, rng):
        if (table := self._at_table(rng)) and rng.random() < 0.5:
            for doing in (self.ask, self.next_game, self.ask):
                doing(rng)
        played = [game for game in self.games[:-1] if any(map(is_public_play, game.as_left[1][0][0]))] if table else []
        if played:
            number, player = rng.randint(1, len(played)), rng.choice(PLAYERS)
            log = [entry for entry in played[number - 1].as_left[1][0][player] if not isinstance(entry, e.Strike)]
            reply = table.send(player, f"review {number}")
            if reply["ok"] and log == played[number - 1].as_left[1][0][player]:
                check(1, reply["counts"][-1] == len(codes_left(*log)), "a review is of another seat's notes")

    # Seats

    def _changed_hands(self):
        for game in (*self.games[:-1], *(self.set_aside or ())[:1]):
            game.changed_hands = True

    @step
    def give_up_a_seat(self, rng):
        """Whoever sat there was someone else, and the real player takes it."""
        if not (table := self._at_table(rng)):
            return
        player, door = rng.choice(PLAYERS), Door(table.linked)
        name, other, page = table.name(player), (player + 1) % 3, page_of(table.session(player))
        table.ok(player, "note only mine")
        moves = [entry for entry in table.entries(other) if isinstance(entry, e.Layout | e.Start | e.Move)]
        if not self._played and rng.random() < 0.5:
            secret, word = door.knock(name)
            page.catch_up()
            page.tap(f"admit-{word}")
            check(8, page.has("pick-other"), "the holder is not asked whose phone it is")
            page.tap("pick-other")
        else:
            check(8, table.send(player, "vacate")["ok"], "a wrong seat cannot be given up")
            secret = door.claim(name)
        table.hold(player, secret)
        self.levels[player] = self.games[-1].found_level.get(player, "full")
        self._claimed(player)
        self._changed_hands()
        entries, built = self._log(player), e.Code(self.games[-1].code((player - 1) % 3), (player - 1) % 3)
        private = [x for x in entries if isinstance(x, e.Note | e.Strike | e.Hand | e.Answer) and x != e.Hand((), True)]
        if player not in self.games[-1].freed:
            check(8, not private and built not in entries, "the new holder sees what the last one entered", private)
        check(8, e.Note("only mine") not in entries, "the new holder sees the last one's note")
        check(8, [x for x in table.entries(other) if x in moves] == moves, "the grid or a move is gone")
        check(8, name in str(table.ok(other, "log").get("remarks")), "the others are not told")

    @step
    def free_a_seat(self, rng):
        if table := self._at_table(rng):
            name = table.name(player := rng.choice(PLAYERS))
            assert table.keyboard(f"free {quoted(name)}")["ok"]
            table.hold(player, Door(table.linked).claim(name))
            self.games[-1].freed.add(player)
            self._claimed(player)
            self._changed_hands()

    def _claimed(self, player):
        self.games[-1].found_level[player] = self.levels[player] if self._played else "full"

    @step
    def restart_the_host(self, rng):
        if table := self._at_table(rng):
            before = self._whole_game()
            table.restart()
            check(4, self._whole_game() == before, "a restart changed the game")

    # After every step

    @invariant()
    def each_seat_is_as_it_should_be(self):
        if not (table := self.table):
            return
        if self.set_aside and self.set_aside[1] != self._what_all_see():
            self.set_aside = None
        for player in PLAYERS:
            sheet, entries, hunches = table.quietly(player, "sheet"), [], []
            check(5, sheet["levels"][table.name(player)] == self.levels[player], "a level has changed")
            for entry in self._log(player):
                is_hunch = isinstance(entry, e.Strike) and (player, entry.tokens) in self.games[-1].hunches
                (hunches if is_hunch else entries).append(entry)
            check_marks(sheet, entries, hunches, self.levels[player])
