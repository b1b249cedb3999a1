"""Sentences about a game: whose turn it is, what an entry struck, and what the others just did."""

from collections.abc import Sequence

from ..game import entries as e
from ..game.grid import MOVEMENT_CHIPS
from ..game.questions import POSITIONS, TOKENS
from ..game.table import Table
from ..notes.position import Position
from .voice import Voice


def standing(position: Position, voice: Voice) -> list[str]:
    """What the user must keep in mind, whatever the last line was."""
    sentences = []
    if position.illegal:
        sentences.append(voice.say("illegal-from", number=position.illegal[0], why=position.illegal[1]))
    if waiting := waiting_entries(position):
        sentences.append(voice.say("colours-wait", count=len(waiting)))
    if position.deduces_less:
        sentences.append(voice.say("deduces-less"))
    return sentences


def waiting_entries(position: Position) -> list[int]:
    return [number for number, entry in enumerate(position.entries, 1) if position.quick.waits(entry)]


def struck_by_last(position: Position, voice: Voice) -> str:
    count = len(position.entries)
    if not count:
        return ""
    before, after = position.possible_after(count - 1), position.possible
    if not before - after:
        return ""
    if voice.hides(position.entries[-1]):
        return voice.say("struck-masked", count=len(before - after))
    was, now = before.columns(), after.columns()
    gone = {at: [token for token in was[at] if token not in now[at]] for at in POSITIONS}
    seen = [t for t in TOKENS if any(t in gone[at] for at in POSITIONS) and not any(t in now[at] for at in POSITIONS)]
    parts = [voice.say("struck-everywhere", tokens=_runs(seen))] if seen else []
    for at, tokens in gone.items():
        if rest := [token for token in tokens if token not in seen]:
            parts.append(f"{voice.word(at)} {_runs(rest)}")
    return (
        voice.say("struck", parts="; ".join(parts)) if parts else voice.say("struck-codes", count=len(before - after))
    )


def _runs(tokens: Sequence[int]) -> str:
    runs: list[list[int]] = []
    for token in tokens:
        if runs and runs[-1][-1] == token - 1:
            runs[-1].append(token)
        else:
            runs.append([token])
    return " ".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else " ".join(map(str, run)) for run in runs)


def turn(table: Table, voice: Voice, brief: bool = False) -> list[str]:
    """What is legal now."""
    me, player = table.game.me, table.current
    if table.winner is not None:
        return [voice.say("won", player=table.winner)]
    if waiting := table.unprepared():
        if waiting[0][0] == "start":
            return [voice.say("due-start", player=waiting[0][1], squares=table.grid.action_squares)]
        lines = [f"{verb} {voice.players[seat]}" if verb == "code" else verb for verb, seat in waiting]
        return [voice.say("turn-unprepared", lines=dict.fromkeys(lines))]
    if player is not None and table.due:
        key = f"due-{table.due}" + ("-theirs" if table.due == "swap" and player != me else "")
        return [voice.say(key, player=player, chips=table.used_chips(player), squares=table.free_squares())]
    options = []
    if question := table.question():
        options.append(voice.say("may-ask", player=question[0], kinds=question[1]))
    if chips := table.spy_chips():
        options.append(voice.say("may-spy", chips=chips))
    sentences = [voice.say("may", player=player, options=options)] if options else []
    mover = table.next_player
    key = "turn-extra" if table.extra_turn else "turn-next" if options else "turn-now"
    sentences.append(voice.say(key, player=mover, at=table.pawns[mover]))
    if not brief:
        moves = table.moves(mover)
        ways = [voice.say("by-knight", squares=[square for square, chip in moves.items() if chip is None])]
        for chip in MOVEMENT_CHIPS:
            if squares := [square for square, cost in moves.items() if cost == chip]:
                ways.append(voice.say("by-jump" if chip == "jump" else "by-chip", chip=chip, squares=squares))
        sentences[-1] += f" {'; '.join(ways)}."
    return sentences


def narration(position: Position, first: int, voice: Voice) -> list[str]:
    """The entries from number `first` on, a sentence for each player in a row."""
    replayed = Position(position.game, position.entries[: first - 1])
    turns: list[tuple[int, list[str]]] = []
    for entry in position.entries[first - 1 :]:
        before = replayed.table
        replayed.push(entry)
        if before is None or replayed.table is None or isinstance(entry, (e.Start, *e.PENCIL)):
            continue
        player = replayed.table.current or 0
        if not turns or turns[-1][0] != player:
            turns.append((player, []))
        turns[-1][1].append(_deed(entry, before, replayed, voice))
    return [f"{voice.players[player]}: {', '.join(deeds)}." for player, deeds in turns]


def _deed(entry: e.Entry, before: Table, position: Position, voice: Voice) -> str:
    details = vars(entry)
    match entry:
        case e.Move():
            chip = entry.chip or before.usual_chip(entry.player, entry.square)
            move = voice.say("deed-move", **details) + (f" ({voice.word(chip)})" if chip else "")
            took = entry.square in before.tokens and entry.player != before.game.me
            return f"{move}, {voice.say('deed-take-unseen')}" if took else move
        case e.Answer() | e.TheirGuess():
            details = details | {"answer": position.quick.reply_to(entry)}
        case e.Heard():
            details = details | {"player": (before.question() or (entry.player,))[0]}
        case e.Take() | e.Swap() | e.Ask():
            details = {k: voice.hand_token(v) if k in ("token", "gave", "got") else v for k, v in details.items()}
    name = "guess" if isinstance(entry, e.TheirGuess) else type(entry).__name__.lower()
    return voice.say(f"deed-{name}", **details)
