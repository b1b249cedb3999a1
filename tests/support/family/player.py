"""One player with a phone. They know what happened at the cardboard, and use only what their screen offers."""

from itertools import count

from codex_helper.app.taps.browser import BrowserState
from codex_helper.app.taps.buttons import verb_for
from codex_helper.app.taps.drafts import Draft
from codex_helper.app.taps.menus import MENUS
from codex_helper.app.taps.routes import Route
from codex_helper.game import entries as e

from ..simulator import NAMES
from .plan import ANY, TURNS, UNASKED

_IDS = count()


class NotOffered(Exception):
    pass


class Player:
    def __init__(self, seat, evening):
        self.seat, self.name, self.evening, self.rng = seat, NAMES[seat], evening, evening.rng
        self.jobs, self.doing = [], None
        self.screen, self.skipped, self.players_at = None, frozenset(), {}

    # What page.js sends for each kind of button

    @property
    def draft(self):
        return self.screen.outcome.step.draft if self.screen.outcome.step else None

    def look(self):
        if self.screen is None:
            return BrowserState()
        return BrowserState(
            self.draft, self.screen.route, self.skipped, None, tuple(one.draft for one in self.screen.kept)
        )

    def _tap(self, draft=None, page=""):
        return self.look()._replace(draft=draft, route=Route(page), tap=str(next(_IDS)))

    def _start(self, draft):
        return self._tap(draft if draft.stamp is not None else draft._replace(stamp=self.screen.stamp))

    def _pick(self, option):
        draft, choice = self.screen.step.draft, self.screen.step.options.get(str(option))
        if choice is None or choice.state == "off":
            raise NotOffered
        for name, text in choice.picks:
            draft = draft.picked(name, text)
        return self._tap(draft)

    def _past_the_prompt(self):
        if self.screen.prompted.skip is None:
            if self.evening.followed:
                raise NotOffered
            self.doing = None
            return self._start(Draft(line="quick"))
        self.skipped |= {self.screen.prompted.skip}
        return self._tap()

    def show(self, screen):
        self.screen, self.players_at[screen.stamp] = screen, screen.status.game.players

    # Deciding

    def next_tap(self):
        """None if there is nothing that they can do on this screen."""
        if self.draft:
            try:
                if self.doing not in self.jobs:
                    raise NotOffered
                return self._go_on(self.doing)
            except NotOffered:
                self._give_up()
                return self._tap()
        self._drop_needless_jobs()
        if tap := self._attend_to_cards():
            self.doing = None
            return tap
        for job in sorted(self.jobs, key=lambda job: job is not self.doing):
            if job.tried_at != self.screen.stamp and self._ready_for(job):
                self.doing = job
                try:
                    return self._begin(job)
                except NotOffered:
                    self._give_up()
        self.doing = None
        self._drop_needless_jobs()
        return self._tap() if self.screen.route.page else None

    def _give_up(self):
        if self.doing:
            self.doing.tried_at = self.screen.stamp if self.draft is None else self.draft.stamp
        self.doing = None

    def _attend_to_cards(self):
        screen = self.screen
        if screen.route.page or self.doing:
            return None
        if screen.notices:
            self.evening.saw_notices(self, screen.notices)
            return self._start(Draft(line="read"))
        if screen.kept and not self.jobs:
            return self._tap(Draft(screen.kept[0].draft.verb, discard=True))
        if any(one.reason == "noted-otherwise" for one in screen.status.doubts) and self.evening.trusts(self):
            if screen.cards.retraction:
                return self._start(screen.cards.retraction.confirm)
            self.skipped = frozenset()
            return self._tap() if screen.cards.set_aside else None
        return None

    def _sees(self, event):
        return event.stamps is not None and self.screen.stamp >= event.stamps[self.seat]

    def _ready_for(self, job):
        event = job.event
        if self.evening.turn < job.not_before or self.screen.stamp < job.stamp:
            return False
        if job.mending:  # a move's chip depends on the moves before it
            return self._sees(event) and not any(
                slip.is_a(e.Move) and slip.turn < event.turn for slip in self.evening.slips
            )
        same_turn = (earlier for earlier in event.after if earlier.turn == event.turn and earlier.is_a(e.Move))
        if not all(map(self._sees, event.after)) or any(move.wrong for move in same_turn):
            return False
        # They enter what they themselves saw of one token in the order in which it happened.
        order = self.evening.events
        earlier = [one for one in self.jobs if one.event in order[: order.index(event)]] if event in order else []
        tokens = set(getattr(job.entry, "seen", ()))
        return not any(tokens & set(getattr(one.entry, "seen", ())) and not one.not_before for one in earlier)

    def _drop_needless_jobs(self):
        """What they see in their log, they mostly do not enter again."""
        for job in list(self.jobs):
            event = job.event
            if job is self.doing or job.mending or not self._sees(event) or not (event.whole or job.repeat):
                continue
            careless = not self.evening.followed and event.is_a(e.Ask, e.Heard, e.Answer) and event.turn % 3 == 0
            if not careless or job.tried_at is not None:
                self.jobs.remove(job)

    def _begin(self, job):
        screen, entry = self.screen, job.entry
        if job.mending == "undo" and self.evening.was_last_change(self, job.event):
            return self._start(screen.panel.undo)
        row = self.evening.row_of(self, job)
        asked_for = isinstance(entry, e.Take) and self._is_prompted("take", None)
        if row and (job.mending or (e.is_placeholder(self.evening.log_of(self)[row - 1]) and not asked_for)):
            return self._from_log(row)
        if job.mending:
            raise NotOffered
        verb, player = ("players", None) if isinstance(entry, tuple) else (verb_for(entry), self._who(entry))
        unasked = job.tried_at == UNASKED or (verb == "move" and job.tried_at is not None)
        if job.undone and unasked and (row := self.evening.row_after(self, job.event)):
            return self._tap(page="log") if screen.route.page != "log" else self._start(screen.corrections[row].insert)
        if screen.route.page and screen.route.page not in (*MENUS, "late"):
            return self._tap()
        for kept in screen.kept:
            if kept.draft.verb == verb and self.evening.kept_for.get(self) is job and kept.finished and not kept.waits:
                self.evening.count("entries that came early, and were kept")
                return self._start(kept.draft)
        if self._is_prompted(verb, player):
            return self._go_on(job)
        if isinstance(entry, e.Take) and (fix := self._picked_up_earlier(entry)):
            return self._start(fix)
        if card := screen.cards.stopped:
            fill = card.guess if verb == "guess" else card.fill
            if fill and fill.verb == verb and self.in_right_turn(job, fill.before - 1, screen.stamp):
                return self._start(fill)
        if screen.status.illegal and job.event.turn:
            raise NotOffered
        return self._from_buttons(job, verb, player)

    def _from_log(self, row):
        if self.screen.route.page != "log":
            return self._tap(page="log")
        if (fix := self.screen.corrections[row].fix) is None:
            raise NotOffered
        return self._start(fix)

    def _picked_up_earlier(self, take):
        doubt = self.screen.cards.doubt
        return next((draft for fix, draft in doubt.fixes[:1] if fix.entry == take), None) if doubt else None

    def _is_prompted(self, verb, player):
        draft = self.screen.step.draft if self.screen.prompted else None
        return draft is not None and draft.verb == verb and (player is None or draft.player in (None, player))

    def _from_buttons(self, job, verb, player):
        screen = self.screen
        if verb == "move":
            drafts = [draft for draft in screen.panel.moves.values() if draft.player == player]
            square = self._square(job.slip or job.entry, job, [draft.square for draft in drafts]) if drafts else None
            drafts = [draft for draft in drafts if draft.square == square]
            if drafts and not self.in_right_turn(job, None, screen.stamp):
                raise NotOffered
        else:
            drafts = []
        buttons = [*screen.panel.askers, *screen.panel.buttons]
        drafts += [one.draft for one in buttons if one.draft.verb == verb and one.draft.player in (None, player)]
        if drafts:
            return (
                self._tap()
                if screen.route.page
                else self._past_the_prompt()
                if screen.prompted
                else self._start(drafts[0])
            )
        if verb in ("move", "put", "start", "refresh", "take", "guess"):
            raise NotOffered
        if self.evening.followed and job.event.turn and verb != "saw":
            return self._from_late_page(verb, player)
        menu = {"saw": "more", "players": "game"}.get(verb, "entries")
        if screen.route.page != menu:
            return self._tap(page=menu if screen.route.page == "more" else "more")
        wanted = Draft(line="follow") if verb == "grid" and not job.repeat else Draft(verb)
        if not any(one.draft == wanted for group in screen.view.groups.values() for one in group):
            raise NotOffered
        return self._start(wanted)

    def _from_late_page(self, verb, player):
        screen = self.screen
        if screen.route.page != "late":
            if not screen.panel.has_late:
                raise NotOffered
            return self._past_the_prompt() if screen.prompted else self._tap(page="" if screen.route.page else "late")
        drafts = (one.draft for found in screen.view.by_player.values() for one in found)
        if (draft := next((one for one in drafts if one.verb == verb and one.player in (None, player)), None)) is None:
            raise NotOffered
        self.evening.count("entries made from the page of what is late")
        return self._start(draft)

    def _who(self, entry, stamp=None):
        """By name, on the view in front of them."""
        players = self.players_at[self.screen.stamp if stamp is None else stamp]
        seat = self.seat if isinstance(entry, e.Guess) else getattr(entry, "player", None)
        return None if seat is None else players.index(NAMES[seat])

    def in_right_turn(self, job, after, stamp):
        """A step shows the grid of its moment, which they recognise."""
        if not self.evening.followed or not job.event.turn:
            return True
        turns = sum(isinstance(entry, TURNS) for entry in self.evening.log_of(self, stamp)[:after])
        return turns == job.event.turn - isinstance(job.entry, TURNS)

    def _square(self, entry, job, offered):
        if entry.square != ANY:
            return entry.square
        others = [square for square in offered if square != job.entry.square]
        if not others:
            job.slip = None
            return job.entry.square
        job.slip = type(entry)(**vars(entry) | {"square": self.rng.choice(others)})
        return job.slip.square

    def _go_on(self, job):
        step, entry = self.screen.step, job.slip or job.entry
        draft = step.draft
        if isinstance(entry, tuple):
            return self._pick(self.players_at[draft.stamp].index(entry[len(step.picked)]))
        if step.wants == "sure":
            self.evening.count("undos that asked first")
            return self._pick("yes")
        if draft.verb == "deal" and job.mending:
            return self._pick("save" if step.wants == "deal" else self._option(step, entry, job, None))
        if step.wants == "entry":
            self.evening.count("entries added in the log")
            return self._pick(verb_for(entry))
        if step.wants == "meant":
            self.evening.count("questions: the same, or another?")
            return self._pick("same" if job.event.stamps else "again")
        if step.wants == "clash" and job.slip:
            self.evening.count("slips that the page caught")
            job.slip = None
            return self._tap()
        if step.wants == "pick_up":
            mine = (key for key in step.options if self.in_right_turn(job, int(key.split()[1]) - 1, draft.stamp))
            return self._pick(next(mine, None))
        held = getattr(entry, "gave", getattr(entry, "token", None))
        after = draft.pick_up - 1 if draft.pick_up else step.after
        if draft.verb != verb_for(entry) or draft.held not in (None, held) or step.wants == "clash":
            raise NotOffered
        if step.wants != "player":
            if draft.player not in (None, self._who(entry, draft.stamp)):
                raise NotOffered
            if not draft.fixing and not self.in_right_turn(job, after, draft.stamp):
                raise NotOffered
        return self._pick(self._option(step, entry, job, held))

    def _option(self, step, entry, job, held):
        match step.asks:
            case "player":
                return self._who(entry, step.draft.stamp)
            case "held":
                return held if str(held) in step.options else "other"
            case "token":
                tokens = getattr(entry, "tokens", None) or entry.seen[-1:]
                return next((token for token in tokens if str(token) not in step.picked), "done")
            case "question":
                return f"{entry.kind} {entry.scope}"
            case "response":
                return entry.answer
            case "code":
                return entry.scope
            case "square":
                return self._square(entry, job, list(step.options))
            case "chip":
                return next(chip for chip in entry.chips if chip not in step.picked)
            case "paid":
                return entry.chip or next(iter(step.options))
            case "tile":
                return entry.grid.tiles[len(step.picked)]
        return getattr(entry, step.asks)
