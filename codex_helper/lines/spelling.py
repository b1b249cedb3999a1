"""Writes a line out in full. In English this is the spelling of saved games and JSON."""

from collections.abc import Sequence

from ..game import entries as e
from ..game.log import Correction
from ..game.questions import TOKENS
from .commands import (
    Accept,
    Advise,
    Deal,
    Erase,
    Help,
    Line,
    LookBack,
    Meant,
    New,
    NewPractice,
    PickedUp,
    Plain,
    Reveal,
    SetUp,
    SheetAfter,
    Untaken,
    Why,
    Worded,
)
from .vocabulary import in_language

MASKED = "**"


class _AsTyped(str):
    """A name or a note: never translated."""


def spell(line: Line, players: Sequence[str], language: str = "en", saved: bool = False) -> str:
    """Write a line out in full."""

    def word(part: object) -> str:
        if isinstance(part, e.Entry):
            return spell(part, players, language, saved)
        if part is None:
            return "?"
        if part == e.HIDDEN:
            return MASKED
        return part if isinstance(part, _AsTyped) else in_language(str(part), language)

    parts = _parts(line, [_AsTyped(name) for name in players])
    return " ".join(map(word, (*parts, *_given(_only_saved(line) if saved else None))))


def _only_saved(line: Line) -> str | None:
    """Return the last word that a file adds: the answer that an asker noted, or how far I can trust the entry."""
    match line:
        case e.Answer(forced=False) | e.TheirGuess(forced=False):
            return line.noted
        case e.Strike(hunch=True) | e.Know(hunch=True):
            return "hunch"
        case e.Won(hearsay=True):
            return "hearsay"
    return None


def _given(part: str | None) -> tuple[str, ...]:
    return (part,) if part else ()


def _position(scope: str) -> tuple[str, ...]:
    return () if scope == "all" else (scope,)


def _parts(line: Line, names: list[_AsTyped]) -> tuple[object, ...]:
    match line:
        case e.Entry(forced=True):
            return "force", e.unforced(line)
        case e.Code():
            return "code", names[line.player], *(line.tokens or "?")
        case e.Hand():
            return "hand", *(line.tokens or ("?" if line.unknown else "-"))
        case e.Open():
            return "open", *(line.tokens or "?")
        case e.Take():
            return "take", line.token
        case e.Saw():
            return "saw", *line.tokens
        case e.Peek():
            return "peek", line.token, *_given(line.place)
        case e.Swap():
            return "swap", line.gave, line.got, *_given(line.place)
        case e.Board():
            return "board", line.slot, "-" if line.token is None else line.token
        case e.Ask():
            return (
                "ask",
                None if line.player is None else names[line.player],
                line.token,
                line.kind,
                line.scope,
                line.answer,
            )
        case e.Answer():
            return "answer", names[line.player], line.token, line.kind, line.scope
        case e.Heard():
            return "heard", names[line.player], line.kind, line.scope, line.answer
        case e.Guess():
            return "guess", *_position(line.scope), *line.tokens, line.answer
        case e.TheirGuess():
            return "guess", names[line.player], *_position(line.scope), *line.tokens
        case Erase() if len(line.tokens) == len(TOKENS):
            return "erase", "all", *_given(line.position)
        case e.Strike() | Erase():
            return "strike" if isinstance(line, e.Strike) else "erase", *line.tokens, *_given(line.position)
        case e.Know():
            return "know", line.token, *_given(line.position)
        case e.Note():
            return "note", _AsTyped(line.text)
        case e.Layout():
            return "grid", line.grid
        case e.Start():
            return "start", names[line.player], line.square
        case e.Move():
            return "move", names[line.player], line.square, *_given(line.chip), *["untaken"] * line.untaken
        case e.Put():
            return "put", line.slot, line.square
        case e.Refresh():
            return "refresh", *(line.chips or "-")
        case e.TheirPeek() | e.TheirSwap():
            return "peek" if isinstance(line, e.TheirPeek) else "swap", names[line.player], line.place
        case e.Won():
            return "won", names[line.player]
        case Correction():
            return line.verb, *([str(line.number)] if line.number else []), *([line.entry] if line.entry else [])
        case Plain():
            return (line.verb,)
        case Worded():
            return line.verb, *map(_AsTyped, line.words)
        case Why():
            return "why", line.token, *_given(line.position)
        case Reveal():
            return "reveal", *line.code
        case LookBack() | SheetAfter():
            return "review" if isinstance(line, LookBack) else "sheet", str(line.number)
        case Help():
            return "help", *_given(line.topic)
        case Advise():
            return "hint", *_given(line.kind)
        case Accept(player=int(player)):
            return line.verb, names[player]
        case Accept():
            return line.verb, *([] if line.number is None else [str(line.number)])
        case Deal():
            return "deal", *line.entries
        case Untaken():
            return "untaken", *([] if line.player is None else [names[line.player]]), *_given(line.square)
        case Meant():
            return line.verb, line.entry
        case PickedUp():
            return line.entry, line.square
        case New() | SetUp():
            verb = "setup" if isinstance(line, SetUp) else "begin" if line.from_setup else "new"
            return verb, *([_AsTyped(", ".join(line.names))] if line.names else [])
        case NewPractice():
            return "practice", *line.words
    assert isinstance(line, e.Lost)
    return ("lost",)
