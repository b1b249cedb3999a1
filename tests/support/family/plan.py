"""What truly happens in a game, who will enter each part of it, and what will go wrong."""

from dataclasses import dataclass, field, replace

from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX
from codex_helper.game.refereed import Refereed
from codex_helper.game.seating import Game

from ..hosted import Happening, in_quick_notes, simulated
from ..simulator import NAMES

TURNS = (e.Move, e.Guess, e.TheirGuess)
UNASKED = -1  # in place of a stamp: no screen asks for this job, so they open the log
IN_FULL = (e.Ask, e.Answer, e.Peek, e.Swap)


@dataclass(eq=False)
class Event:
    """One thing that happened. `views` has it as each seated player would have typed it."""

    views: dict
    turn: int  # 0 for the deal
    player: int | None  # whose turn it is
    after: list = field(default_factory=list)  # the events that one must see in the log before entering this
    fact: int | None = None  # the table's, once somebody has entered it
    stamps: dict | None = None  # each seat's, from which on its screen has it
    whole: bool = False  # someone who saw all of it has entered it
    wrong: bool = False  # as it stands in the log

    def is_a(self, *kinds):
        return any(isinstance(entry, kinds) for entry in self.views.values())


@dataclass(eq=False)
class Job:
    event: Event
    seat: int
    entry: object
    slip: object = None  # what they will tap first
    repeat: bool = False  # another enters it too
    not_before: int = 0  # the turn until which it is forgotten, or its slip goes unnoticed
    mending: str | None = None  # "undo" or "log"
    undone: bool = False  # so it is entered anew, through the log if nothing asks for it
    stamp: int = 0  # their screen must have caught up with the turns before
    tried_at: int | None = None  # the stamp at which the screen did not offer it


def true_game(count, seed, rounds, followed):
    """With no word on what the referee works out by itself: the usual chip, and a reactivation without a choice."""
    game, codes = simulated(count, seed, rounds, thrifty=True)
    referee, kept, turn, player = Refereed(Game(NAMES[:count], 0, DEMO_BOX)), [], 0, None
    for happening in game:
        entry, table = happening.views.get(0), referee.now.table
        if entry is not None:
            referee.push(entry)
        if isinstance(entry, e.Refresh) and table.restored is not None:
            continue
        if isinstance(entry, e.Move) and entry.chip == table.usual_chip(entry.player, entry.square):
            happening = Happening(dict.fromkeys(happening.views, replace(entry, chip=None)))
        if isinstance(entry, TURNS):
            turn, player = turn + 1, getattr(entry, "player", 0)
        kept += [(one.views, turn, player) for one in ([happening] if followed else in_quick_notes([happening]))]
    grid = next(entry.grid for entry in referee.entries if isinstance(entry, e.Layout))
    return kept, codes, grid


def events_for(game, seated):
    events = []
    for views, turn, player in game:
        if views := {seat: entry for seat, entry in views.items() if seat in seated}:
            event = Event(views, turn, player)
            event.after = [earlier for earlier in events if _must_see(earlier, event)]
            events.append(event)
    return events


def _must_see(earlier, event):
    if event.is_a(e.Start):
        return earlier.is_a(e.Layout)
    if not event.turn:
        return False
    if event.is_a(e.Move) or (event.is_a(*TURNS) and earlier.is_a(e.Move)):
        return earlier.is_a(*TURNS) and earlier.turn == event.turn - 1
    if earlier.turn == event.turn and (earlier.is_a(e.Move) or (event.is_a(e.Put) and not earlier.is_a(e.Take))):
        return True
    if earlier.is_a(*TURNS) and event.is_a(*TURNS):
        return earlier.turn == event.turn - 1
    if earlier.turn == event.turn and earlier.is_a(e.Swap, e.TheirSwap):
        return True
    # Nobody enters that a token came back before they see that it left.
    return (
        not earlier.is_a(e.Take)
        and earlier.turn >= event.turn - 1
        and any(
            set(entry.seen) & set(earlier.views[seat].seen)
            for seat, entry in event.views.items()
            if seat in earlier.views
        )
    )


def jobs_for(event, rng):
    full = [seat for seat, entry in event.views.items() if isinstance(entry, IN_FULL)] or list(event.views)
    seat = rng.choice(full)
    if event.is_a(e.Move) and event.player in event.views and rng.random() < 0.8:
        seat = event.player
    job = Job(event, seat, event.views[seat])
    if isinstance(job.entry, e.Move) and job.entry.chip:  # a tap pays with the usual chip
        job.slip = replace(job.entry, chip=None)
    elif isinstance(job.entry, e.Move) and seat != event.player and rng.random() < 0.2:
        job.slip = job.entry  # it is right, but they will think otherwise and take it back
    elif rng.random() < 0.07:
        job.slip = _slip(job.entry, rng)
    if job.slip:
        return [job]
    if isinstance(job.entry, e.Take) and rng.random() < 0.3:
        job.not_before = event.turn + rng.randint(2, 8)
    others = [other for other in event.views if other != seat and rng.random() < 0.25]
    return [job, *(Job(event, other, event.views[other], repeat=True) for other in others[:2])]


ANY = "any"  # whichever other option the step offers


def _slip(entry, rng):
    token = rng.randint(1, 30)
    match entry:
        case e.Move() | e.Put():
            return replace(entry, square=ANY)
        case e.Ask() if entry.scope != "all":
            return replace(entry, answer="no" if entry.answer == "yes" else "yes")
        case e.Take() | e.Peek() | e.Answer() if token != entry.token:
            return replace(entry, token=token)
        case e.Code() if token not in entry.tokens:
            return replace(entry, tokens=tuple(sorted((token, *entry.tokens[1:]))))
    return None
