"""Laws 9 to 11 as more steps of the same evening. Each leaves the game as it found it."""

from codex_helper.game import entries as e
from codex_helper.lines.spelling import spell

from .evening import PLAYERS, Evening
from .homes import PENCIL_LEVELS, step
from .places import check, page_of, quoted


class Fingers(Evening):
    def _in_quick_notes(self, rng):
        if (table := self._at_table(rng)) and not self._followed and not self._over:
            self._deal()
            table.ok(0, "quick")
            return table
        return None

    def _exchange_the_codes(self, player):
        one, other = (x for x in self.table.entries(player) if isinstance(x, e.Code))
        self.table.ok(player, f"deal p{one.player + 1} {_numbers(other)} p{other.player + 1} {_numbers(one)}")
        return one, other

    @step
    def undo_one_action_on_a_computer(self, rng):
        """The model does not follow an erase, so it is done on a copy."""
        elsewhere = self.empty_computer()
        elsewhere.ok(f'resume "{self.here.export("save")}"')
        for token in rng.sample(range(6, 11), 3):
            elsewhere.ok(f"strike {token} {rng.choice(['', 'low', 'mid'])}")
        before = elsewhere.ok("log")["entries"]
        elsewhere.ok(rng.choice(["erase 6-10", "erase all", "erase all mid"]))
        changed = elsewhere.ok("log")["entries"] != before
        elsewhere.restart()
        check(10, not changed or (elsewhere.ok("undo") and elsewhere.ok("log")["entries"] == before), "half is undone")

    @step
    def undo_one_action_at_the_table(self, rng):
        if table := self._in_quick_notes(rng):
            player, before = rng.choice(PLAYERS), self._whole_game()
            if rng.random() < 0.5 and any(isinstance(entry, e.Strike) for entry in table.entries(player)):
                table.ok(player, "erase all")
            else:
                self._exchange_the_codes(player)
            if rng.random() < 0.5:
                table.restart()
            page_of(table.session(player)).tap("do-undo")
            check(10, self._whole_game() == before, "Undo took back more or less than my last action")

    @step
    def undo_after_something_else(self, rng):
        if table := self._in_quick_notes(rng):
            (player, other), before = rng.sample(PLAYERS, 2), self._whole_game()
            table.ok(player, "note mine")
            name = quoted(table.name(player))
            anothers_entry = [(other, "won p1"), (other, "undo")]
            new_name = [(player, f"rename {name} Zed"), (player, f"rename Zed {name}")]
            for author, line in rng.choice([anothers_entry, new_name]):
                table.ok(author, line)
            self.set_aside, page = None, page_of(table.session(player))
            page.tap("do-undo")
            check(10, e.Note("mine") in table.entries(player) and "Note: mine" in page.text, "Undo did not ask first")
            page.tap("pick-yes")
            check(10, self._whole_game() == before, "Undo took back something else than it named")

    @step
    def mend_two_codes_on_the_page(self, rng):
        if table := self._in_quick_notes(rng):
            player, before = rng.choice(PLAYERS), self._whole_game()
            codes, page = self._exchange_the_codes(player), page_of(table.session(player))
            page.tap_all("nav-more,to-codes")
            for key, code in zip(("change", "pick-row"), codes, strict=True):
                page.tap_all(",".join([f"{key}-{code.player}", *(f"pick-{token}" for token in code.tokens)]))
            page.tap("pick-save")
            check(11, self._whole_game() == before, "two exchanged codes cannot be put right")
            table.ok(player, "undo")
            table.ok(player, "undo")

    @step
    def outrun_the_host_with_the_pencil(self, rng):
        table, player = self._in_quick_notes(rng), rng.choice(PLAYERS)
        if table and self.levels[player] in PENCIL_LEVELS:
            at, page = rng.choice(["mid", "high"]), self._page(player)
            page.tap("section-low")
            buttons, sheet = {button.get("data-key"): button for button in page.buttons}, table.quietly(player, "sheet")
            token, circles = rng.choice(sheet["columns"][at]), rng.random() < 0.5
            for key in [*rng.sample([f"tab-{at}", *["circle"] * circles], 1 + circles), f"number-{token}"]:
                page.click(buttons[key])
            meant = spell(e.Know(token, at) if circles else e.Strike((token,), at), ())
            check(9, table.quietly(player, "log")["entries"][-1] == meant, "a stroke went by another tab or tool")
            table.ok(player, "undo")

    def _before_following_stops(self, answerer):
        table, page = self.table, page_of(self.table.session(answerer))
        while page.step and page.step[0] != "answer":
            page.click(next(button for button in page.buttons[::-1] if "data-skip" in button))
        asks, mover = page.shown["asks"], table.order[1]
        squares = table.session(mover).current().knowledge.actions.moves
        table.ok(mover, f"move p2 {next(iter(squares))}")
        page.catch_up()
        check(9, asks.startswith("answer") and page.shown["asks"] == asks, "a question to me went when another moved")
        table.ok(mover, "undo")


def _numbers(code):
    return " ".join(map(str, code.tokens))
