"""Sentences about a game: how it stands, what an entry struck, what is doubted, and what the others just did."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from ..app.views import Deed, FaceDown, Known, PlayerView, Status, Struck, TableView
from ..game import entries as e
from ..game.actions import Actions
from ..game.gaps import Gap
from ..game.grid import Chip
from ..game.log import Correction
from ..notes.doubts import Doubt
from .wording import Wording

_LISTED = 12  # longer lists of numbers are given as a count


def standing(status: Status, wording: Wording) -> list[str]:
    """Return the reminders that the user must keep in mind, whatever the last line was."""
    sentences = [wording.say("host-away-short")] if status.seat and status.seat.away else []
    if status.seat and status.seat.sits_out:
        return [*sentences, wording.say("sitting-out")]
    if status.gap:
        sentences += [missing(status.gap, wording), wording.say("gap-how", number=status.gap.before)]
    elif status.illegal:
        sentences.append(wording.say("illegal-from", number=status.illegal[0], why=status.illegal[1]))
    if status.waiting:
        sentences.append(wording.say("colours-wait", count=len(status.waiting)))
    if status.must_confirm_win:
        sentences.append(wording.say("win-is-hearsay"))
    if not status.exact:
        sentences.append(wording.say("deduces-less"))
    sentences += [wording.say("placeholder", number=number, line=entry) for number, entry in status.placeholders[:1]]
    return sentences


def turn(actions: Actions, wording: Wording, brief: bool = False) -> list[str]:
    """Return whose turn it is. The legal squares are listed only if they are mine to choose from."""
    chooser = actions.mover if actions.stage == "play" else actions.player
    ended = [wording.say("turn-ended")] * (actions.spying_is_lenient and not actions.extra_turn and not brief)
    return [*ended, *wording.turn(actions, brief or chooser != wording.me)]


def missing(gap: Gap, wording: Wording) -> str:
    return wording.say(f"gap-{gap.due}", player=gap.player)


def pawn_letters(players: tuple[str, ...]) -> list[str]:
    """Return a character for each pawn: the initials if they are distinct and ASCII, else the seat numbers."""
    initials = [name[0].upper() for name in players]
    usable = len(set(initials)) == len(players) and all(i.isascii() and i.isalpha() and len(i) == 1 for i in initials)
    return initials if usable else [str(seat + 1) for seat in range(len(players))]


def struck(what: Struck, wording: Wording) -> str:
    parts = [wording.say("struck-everywhere", tokens=what.everywhere)] if what.everywhere else []
    parts += [wording.say("struck-at", tokens=tokens, at=at) for at, tokens in what.at.items()]
    return wording.say("struck", parts="; ".join(parts))


def known(one: Known, wording: Wording) -> str:
    """Return a tally in words: "exactly one green", "no key", "at most one in 16-20"."""
    often, kind = one.often, one.trait.kind
    name, words = wording.group(kind, one.trait.token), [wording.say(f"reply-{count}") for count in often]
    if often == (0,):
        return wording.say(f"tally-no-{kind}", name=name)
    if len(often) == 1:
        form = "exactly"
    elif often == tuple(range(len(often))):
        form = "at-most"
    else:
        form = "at-least" if often == tuple(range(often[0], 4)) else "either"
    count = wording.say(f"tally-{form}", least=words[0], most=words[-1], counts=words)
    return wording.say(f"tally-{kind}", count=count, name=wording.trait(one.trait))


def doubts(found: Iterable[Doubt], status: Status | None, wording: Wording) -> list[str]:
    """Return each doubt in words. An entry that is illegal only because of a gap is not at fault, and is left out."""
    hanging = status.gap.before if status and status.gap else None
    return [doubt(one, wording) for one in found if (one.reason, one.number) != ("illegal", hanging)]


def doubt(found: Doubt, wording: Wording, with_fix: bool = True) -> str:
    details = found._asdict()
    if found.reason == "noted-otherwise":
        details["player"] = getattr(found.entry, "player", None)
        details["noted"] = e.noted(found.entry)
    masked = found.reason == "two-places" and found.token == e.HIDDEN
    sentences = [wording.sentence("doubt-two-places-masked" if masked else f"doubt-{found.reason}", **details)]
    if found.entered_by is not None:
        sentences.append(wording.say("doubt-their-typo", player=found.entered_by))
    elif found.reason == "not-held":
        sentences.append(wording.say("doubt-typo" if found.others else "doubt-take", **details))
    if with_fix and found.reason == "noted-otherwise":
        sentences.append(wording.say("doubt-confirm", **details))
    elif with_fix:
        anew = [Correction("fix", found.number)] if found.entered_by is not None or not found.fixes else []
        sentences.append(wording.say("doubt-fix", fixes=[f"'{_fix(fix, wording)}'" for fix in (*anew, *found.fixes)]))
    return " ".join(sentences)


def _fix(fix: Correction, wording: Wording) -> str:
    masked = fix.entry and e.HIDDEN in fix.entry.seen
    return wording.line(fix._replace(entry=None) if masked else fix)


def face_down(token: FaceDown, wording: Wording) -> str:
    if len(token.tokens) == 1:
        return str(token.tokens[0])
    key = "one-of" if len(token.tokens) <= _LISTED else "one-of-many"
    shared = [wording.group(kind, token.tokens[0]) for kind in token.shared]
    return ", ".join([*shared, wording.say(key, tokens=token.tokens, count=len(token.tokens))])


def lying(token: FaceDown | None, wording: Wording) -> str:
    """Return a face-down token in words, with what I know of it."""
    says_something = token and (token.shared or len(token.tokens) == 1)
    return wording.say("page-face-down") + (f" ({face_down(token, wording)})" if token and says_something else "")


def square(
    name: str,
    tile: str,
    pawns: Sequence[int],
    has_token: bool,
    known: FaceDown | None,
    cost: Chip | None,
    wording: Wording,
) -> str:
    """Return all that the picture of a square shows, for a screen reader."""
    parts = [wording.tile(tile), *(wording.say("page-pawn", player=seat) for seat in pawns)]
    parts += [lying(known, wording)] if has_token else []
    parts += [wording.say("page-takes-chip", chip=cost)] if cost else []
    return f"{name}: {', '.join(parts)}"


def player_in_words(seat: int, view: PlayerView, wording: Wording) -> str:
    key = "player-chips" if view.chips else "player-chips-used"
    said = wording.say(key, player=seat, hand=view.hand, chips=view.chips)
    return f"{said} {wording.say('player-skips')}" if view.misses else said


def missed_turns(table: TableView, wording: Wording) -> list[str]:
    return [wording.say("page-misses", player=seat) for seat, view in enumerate(table.players) if view.misses]


def narration(deeds: Sequence[Deed], wording: Wording) -> list[str]:
    """Return the deeds in words, with one sentence for each run of deeds by the same player."""
    return [
        f"{wording.players[player]}: {', '.join(deed(one, wording) for one in turn)}."
        for player, turn in groupby(deeds, lambda one: one.player)
    ]


def deed(done: Deed, wording: Wording) -> str:
    entry = done.entry
    details = vars(entry) | {"player": done.player, "entry": entry}
    match entry:
        case e.Move():
            move = wording.say("deed-move", **details) + (f" ({wording.word(done.chip)})" if done.chip else "")
            return f"{move}, {wording.say('deed-take-unseen')}" if done.took else move
        case e.Ask():
            key = "deed-ask"
        case e.Answer():
            key, details["answer"] = "deed-answer", done.told
        case e.Heard():
            key, details["other"] = "deed-heard", done.answerer
        case e.Guess() | e.TheirGuess():
            key, details["answer"] = "deed-guess", details.get("answer") or done.told
        case e.Take():
            key = "deed-take"
        case e.Put():
            key = "deed-put"
        case e.Refresh():
            key = "deed-refresh"
        case e.Peek() | e.TheirPeek():
            key = "deed-peek" if isinstance(entry, e.Peek) else "deed-peek-unseen"
        case e.Swap() | e.TheirSwap():
            key = "deed-swap" if isinstance(entry, e.Swap) else "deed-swap-unseen"
        case _:
            return wording.line(entry)
    return wording.say(key, **details)


def overheard(entry: e.Entry, wording: Wording) -> str:
    """Return a question or a guess in words, for the public screen."""
    details = {"answer": getattr(entry, "noted", None), **vars(entry)}
    if isinstance(entry, e.Heard):
        return wording.say("said-heard", **details, entry=entry)
    guessed = wording.say("public-code" if details["scope"] == "all" else "public-number", **details)
    return guessed + wording.say(f"verdict-{details['answer']}") if details["answer"] else guessed
