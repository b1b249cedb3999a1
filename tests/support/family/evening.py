"""Runs one game: the cardboard, a network that delays and loses replies, and an observer who holds the promises."""

import random
from collections import Counter
from unittest.mock import patch

from codex_helper.app.formats.table_file import KEYBOARD, ChooseGrid
from codex_helper.app.linked.door import Door
from codex_helper.app.linked.facts import completes
from codex_helper.app.taps.browser import BrowserState, next_screen
from codex_helper.app.taps.drafts import Draft
from codex_helper.app.taps.routes import Route
from codex_helper.app.views.masking import Mask
from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX
from codex_helper.game.seating import Game
from codex_helper.notes import inquiry, knowledge
from codex_helper.notes.knowledge import Knowledge

from ..linked import Table
from ..simulator import NAMES
from .earlier_game import after_an_earlier_game
from .plan import IN_FULL, UNASKED, Event, Job, events_for, jobs_for, true_game
from .player import Player

_MOST_STEPS = 20_000


class Evening:
    def __init__(self, seed, rounds=8):
        """The seed also sets the number of players, whether the table is followed, and whether a game went before."""
        self.rng = rng = random.Random(seed)
        count, self.followed = 2 + seed % 4, seed // 4 % 2 == 1
        game, self.codes, grid = true_game(count, seed, rounds, self.followed)
        seated = sorted(rng.sample(range(count), max(2, count - rng.choice([0, 0, 1, 2]))))
        self.names, self.tally, self.story = NAMES[:count], Counter(), []
        self.events = events_for(game, seated)
        order = tuple(rng.sample(self.names, count)) if rng.random() < 0.5 else self.names
        grid = grid and grid.reseated([order.index(name) for name in self.names])
        self.second_game = seed // 8 % 2 == 1
        if self.second_game:
            self.table = after_an_earlier_game(order, [NAMES[seat] for seat in seated], self)
            self.table.table.change(ChooseGrid("random", None, grid, seat=KEYBOARD))
        else:
            self.table = Table(count, [order.index(NAMES[seat]) for seat in seated], grid=grid, names=order)
        self.players = {seat: Player(seat, self) for seat in seated}
        self.turn, self._to_come, self.slips = 0, list(self.events), []
        self._sent, self._replies, self._untold, self.kept_for = {}, {}, [], {}
        self._logs_tried_at = None
        self._mended = {}  # each seat's stamp when a slip was last mended
        self.count("players on paper", count - len(seated))
        if order != self.names:
            self._plan_reseating()

    def count(self, what, times=1):
        self.tally[what] += times

    def _plan_reseating(self):
        reseating, player = Event({}, 0, None), self.rng.choice(list(self.players.values()))
        player.jobs.append(Job(reseating, player.seat, self.names))
        for event in self.events:
            event.after += [reseating] * event.is_a(e.Layout)

    def play(self):
        """Raises an AssertionError as soon as a promise is broken. Returns how much of each kind went wrong."""
        # The solver decides no button, so it is left out until the notes are compared.
        with (
            patch.object(knowledge, "solver_installed", lambda: False),
            patch.object(inquiry, "solver_installed", lambda: False),
        ):
            self._tap_until_done()
        self.table.restart()
        self._check_the_notes()
        return self.tally

    def _tap_until_done(self):
        players = list(self.players.values())
        pace = [self.rng.uniform(0.2, 1) for _ in players]
        for _ in range(_MOST_STEPS):
            self._play_on()
            if self.rng.random() < 0.02:  # someone looks away, or back
                pace[self.rng.randrange(len(pace))] = self.rng.choice([0.05, 0.5, 1])
            if self.rng.random() < 0.001:
                self._restart()
            if self.rng.random() < 0.003:
                self._replace_phone(*self.rng.sample(players, 2))
            if self.second_game and self.rng.random() < 0.002:
                self._look_back(self.rng.choice(players))
            if self._act(self.rng.choices(players, pace)[0]) or any(self._act(player) for player in players):
                continue
            if not self._play_on() and not self._take_stock():
                return
        raise AssertionError(f"the family goes round in circles: {self.story[-12:]}")

    # The cardboard

    def _jobs(self):
        return [job for player in self.players.values() for job in player.jobs]

    def _play_on(self):
        """Play runs at most a turn ahead of the tapping, and nobody moves again while their last turn is unentered."""
        left = len(self._to_come)
        while self._to_come:
            event = self._to_come[0]
            behind = [job.event for job in self._jobs() if not job.not_before and job.event.turn < event.turn]
            if any(late.turn < max(event.turn - 1, 1) or late.player == event.player for late in behind):
                break
            self.turn = self._to_come.pop(0).turn
            for job in jobs_for(event, self.rng):
                job.stamp = self._stamps()[job.seat]
                self.players[job.seat].jobs.append(job)
                self.count("forgotten pick-ups", bool(job.not_before))
        return len(self._to_come) < left

    def _take_stock(self):
        """Nobody can go on, so someone finds a slip or recalls a pick-up. Says whether there was one."""
        waiting = [job for job in self._jobs() if job.not_before > self.turn]
        if waiting:
            min(waiting, key=lambda job: job.event.turn).not_before = self.turn
            return True
        undone = [job for job in self._jobs() if job.undone]
        if undone and self._logs_tried_at != self.table.table.changes:
            self._logs_tried_at = self.table.table.changes
            for job in undone:
                job.tried_at = UNASKED
            return True
        stuck = [(job.seat, job.entry, job.mending) for job in self._jobs()]
        assert not stuck and not self._to_come, f"the table is stuck on {stuck}: {self.story[-12:]}"
        return False

    # The network

    def _act(self, player):
        """One thing happens on this phone's way to the host or back. Says whether anything could."""
        if player in self._replies:
            screen = self._replies.pop(player)
            if self._sent[player][0].tap and self.rng.random() < 0.06:
                self.count("replies lost, and taps retried")
            else:
                self._deliver(player, screen)
        elif player in self._sent:
            self._replies[player] = self._serve(player, *self._sent[player])
        elif player.screen is None or (self._is_stale(player) and self.rng.random() < 0.4):
            self._sent[player] = (player.look(), player.doing)
        elif tap := player.next_tap():
            self.count("taps")
            self.count("taps on an outdated screen", self._is_stale(player))
            self._sent[player] = (tap, player.doing)
        elif self._is_stale(player):
            self._sent[player] = (player.look(), None)
        else:
            return False
        return True

    def _is_stale(self, player):
        return player.screen.stamp != self._notes(player).stamp

    def _restart(self):
        self.count("restarts of the host")
        stamps = self._stamps()
        self.table.restart()
        self._replies.clear()
        assert self._stamps() == stamps, "the stamps did not survive a restart"

    def _replace_phone(self, player, doorman):
        """Between two entries. Someone else lets the new one in, and it remembers nothing."""
        if player in self._sent or player.doing or not self.table.table.state.present.played:
            return
        before, (secret, word) = self._logs(), Door(self.table.table).knock(player.name)
        admit = BrowserState(Draft(line=f"admit {word}"), tap=secret)
        assert next_screen(self.table.sessions[doorman.name], admit, "en").outcome.reply
        self.table.hold(secret)
        player.screen, player.skipped = None, frozenset()
        assert self._logs() == before, "a new phone changed someone's notes"
        self.count("phones replaced")

    def _look_back(self, player):
        screen = next_screen(self.table.sessions[player.name], BrowserState(route=Route("log", 1)), "en")
        if player.name in self.table.table.state.all_games[0].players:
            assert screen.looking_back == 1 and screen.status.winner is not None
            self.count("looks back at the first game")
        else:
            assert screen.looking_back is None

    def _serve(self, player, asked, job):
        host, session = self.table.table, self.table.sessions[player.name]
        before, changes = self._logs() if asked.tap else None, host.changes
        screen = next_screen(session, asked, "en")
        assert self.codes[player.seat] not in session.notepad.knowledge.quick.codes.values(), "a seat has its own code"
        if host.changes != changes:
            assert asked.tap, "a look changed the table"
            self.story.append((player.name, host.state.file.text.rsplit("\n", 2)[1]))
            self._observe(player, asked, job, before)
        return screen

    def _deliver(self, player, screen):
        _, job = self._sent.pop(player)
        outcome = screen.outcome
        player.show(screen)
        if job in player.jobs and outcome.reply:
            assert job.event.stamps or job.mending == "undone", f"{job.entry} was closed, and nobody has entered it"
            self.count("half-tapped entries that another finished", not outcome.reply.changed_log and job.repeat)
            self._finish(player, job)
        elif job and outcome.refusal:
            self._judge(player, job, outcome)
        if outcome.reply:
            player.doing = None

    def _judge(self, player, job, outcome):
        table = self.table.sessions[player.name].notepad.knowledge.table
        early = outcome.finished and not outcome.forced
        excused = early or job.slip or self.slips or self._has_wrong_answers() or job.stamp < self._mended_at(player)
        assert excused, f"{player.name}'s true {job.entry} was refused: {outcome.refusal!r}, {table}, {self.story[-8:]}"
        self.kept_for[player], player.doing = job if early and not job.slip else None, None
        if not _pays_otherwise(job) and job.slip:
            self.count("slips that the page caught")
            job.slip = None
        else:
            job.tried_at = player.screen.stamp

    def _finish(self, player, job):
        """They have seen the reply. A slip comes back to them some turns later."""
        if job.mending == "undone":
            job.mending, job.undone, job.not_before, job.stamp = None, True, 0, player.screen.stamp
            return
        player.jobs.remove(job)
        if job.slip:
            public = isinstance(job.entry, e.Move | e.Put)
            mender = self.rng.choice(list(self.players.values())) if public and self.rng.random() < 0.3 else player
            undoes = mender is player and self.rng.random() < 0.6 and not getattr(job.entry, "chip", None)
            mender, undoes = (player, True) if job.slip is job.entry and not job.mending else (mender, undoes)
            when = max(self.turn, 1) + self.rng.randint(0, 4)
            mender.jobs.append(Job(job.event, mender.seat, job.entry, None, False, when, "undo" if undoes else "log"))

    # What a player can read in their own log

    def _notes(self, player):
        host = self.table.table
        return next(notes for seat, notes in host.notes.items() if seat.name == player.name)

    def _done(self, player):
        return [facts[0] for facts in self.table.table.state.present.doings[self._notes(player).seat].done]

    def _view(self, player, stamp=None):
        notes = self._notes(player)
        return notes.history.view_at(player.screen.stamp if stamp is None else stamp, notes.view)

    def log_of(self, player, stamp=None):
        return self._view(player, stamp).entries

    def row_of(self, player, job):
        keys = [origin.key for origin in self._view(player).origins]
        if job.event.fact in keys:
            return keys.index(job.event.fact) + 1
        due = player.screen.status.due.pick_ups if isinstance(job.entry, e.Take) else ()
        rows = (number for number, _ in due if number <= len(keys))
        return next((row for row in rows if player.in_right_turn(job, row - 1, None)), None)

    def row_after(self, player, event):
        """The first of what followed it, if it is not in the log itself."""
        later = {one.fact for one in self.events[self.events.index(event) + 1 :] if one.stamps}
        origins = [] if event.stamps else self._view(player).origins
        return next((row for row, origin in enumerate(origins, 1) if origin.key in later), None)

    def was_last_change(self, player, event):
        """Undo is for a turn that can still be entered anew."""
        past = (later for later in self.events if later not in self._to_come)
        moved_again = any(later.player == event.player and later.turn > event.turn for later in past)
        again = event.is_a(e.Move, e.Put) or (event.turn and not moved_again)
        return again and self._done(player)[-1:] == [event.fact]

    def trusts(self, player):
        """They pass on a changed answer once they have compared their notes with the holders."""
        return not self.slips and player.screen.stamp >= self._mended_at(player)

    # The observer

    def _stamps(self):
        return {seat: self._notes(player).stamp for seat, player in self.players.items()}

    def _logs(self):
        views = {player: self._notes(player).view for player in self.players.values()}
        return {
            player: {
                origin.key: entry for origin, entry in zip(view.origins, view.entries, strict=True) if not origin.filler
            }
            for player, view in views.items()
        }

    def _mended_at(self, player):
        return self._mended.get(player.seat, 0)

    def _has_wrong_answers(self):
        notepads = (session.current() for session in self.table.sessions.values())
        return any(doubt.reason == "noted-otherwise" for notepad in notepads for doubt in notepad.findings.doubts)

    def _observe(self, player, asked, job, before):
        line = asked.draft.line
        if job and isinstance(job.entry, tuple):
            self.count("reseatings during the deal")
            job.event.stamps = self._stamps()
            return
        confirms = line.startswith("confirm")
        last = self.table.table.state.present.doings[self._notes(player).seat].done[-1:]
        mended = [job.event.fact] if job and job.mending else last[0] if confirms else []
        for other, log in self._logs().items():
            for key, old in before[other].items():
                new = log.get(key)
                if new is None or (e.unnoted(new) != e.unnoted(old) and not completes(old, new)):
                    harmless = (
                        new and type(old) is type(new) and set(old.seen) == set(new.seen) and isinstance(old, e.Open)
                    )
                    excused = key in mended or harmless or (self.slips and job and key == job.event.fact)
                    assert excused, f"{other.name}'s {old} became {new}: {self.story[-8:]}"
                    self._untold += [(other, old)] * (other is not player and not harmless)
        if confirms:
            self.count("answers taken back")
            self._mended = self._stamps()
        if job:
            self._record(player, job, line == "undo")

    def _record(self, player, job, undone):
        event, notes = job.event, self._notes(player)
        chip = job.entry.chip if isinstance(job.entry, e.Move) and job.mending == "log" else None
        if chip and not any(
            edit.new and edit.new.chip for edit in notes.recorded.edits if isinstance(edit.new, e.Move)
        ):
            job.slip = job.entry  # an earlier slip hid that chip, so they come back to it
            return
        if job.mending:
            self.count("slips undone" if undone else "slips corrected in the log")
            assert event in self.slips, f"{job.entry} was mended twice"
            self.slips.remove(event)
            self._mended, event.wrong, event.stamps = self._stamps(), False, None if undone else self._stamps()
            job.mending, event.whole = "undone" if undone else job.mending, not undone
            return
        number = notes.recorded.number or notes.recorded.inserted or 0
        self.count("entries")
        self.count("facts entered from two sides", event.stamps is not None)
        self.count(
            "entries that landed before the end of the log",
            event.stamps is None and 0 < number < len(notes.view.entries),
        )
        event.fact, event.stamps = self._done(player)[-1], event.stamps or self._stamps()
        event.whole = event.whole or isinstance(job.entry, IN_FULL) or not event.is_a(*IN_FULL)
        if job.slip:
            self.count("slips")
            self.slips.append(event)
            event.wrong = job.slip.square != job.entry.square if isinstance(job.entry, e.Move) else True

    def saw_notices(self, player, notices):
        told = [notice.details["entry"] for notice in notices]
        self.count("notices read", len(told))
        self._untold = [
            (who, old) for who, old in self._untold if who is not player or Mask("codes").line(old) not in told
        ]

    def _check_the_notes(self):
        assert not self._untold, f"never shown: {[(who.name, old) for who, old in self._untold]}"
        for seat, player in self.players.items():
            true = Knowledge(Game(self.names, seat, DEMO_BOX), [x.views[seat] for x in self.events if seat in x.views])
            notepad = self.table.sessions[player.name].current()
            noted = notepad.knowledge
            assert noted.game == true.game
            assert self._comparable(noted.entries) == self._comparable(true.entries), f"{player.name}'s log differs"
            assert noted.possible == true.possible and self.codes[seat] in list(noted.possible)
            assert set(noted.quick.hand) == set(true.quick.hand), f"{player.name}'s hand differs"
            assert not notepad.findings.doubts and not noted.now.illegal, notepad.findings.doubts

    def _comparable(self, entries):
        """The deal has no order, and nor have quick notes, which also name no places."""
        deal, play = Counter(), []
        for entry in map(e.unnoted, entries):
            parts = {name: frozenset(part) if isinstance(part, tuple) else part for name, part in vars(entry).items()}
            parts |= {} if self.followed else {"place": None}
            flat = (type(entry).__name__, *parts.values())
            if self.followed and isinstance(entry, e.PLAY):
                play.append(flat)
            else:
                deal[flat] += 1
        return deal, play


def _pays_otherwise(job):
    return isinstance(job.entry, e.Move) and job.entry.chip and not job.mending
