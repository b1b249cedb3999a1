"""Writes a line out in full. In English this is the spelling of saved games and JSON."""

from collections.abc import Sequence

from ..game import entries as e
from ..game.entries import Player, Verbatim, given
from ..game.log import Correction
from ..game.questions import TOKENS
from .commands import (
    Accept,
    Advise,
    Deal,
    EditBox,
    Erase,
    FreeForm,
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
)
from .vocabulary import in_language

MASKED = "**"


def spell(line: Line, players: Sequence[str], language: str = "en", saved: bool = False) -> str:
    """Write a line out in full."""

    def word(part: object) -> str:
        if isinstance(part, e.Entry):
            return spell(part, players, language, saved)
        if isinstance(part, Player):
            return "?" if part.seat is None else players[part.seat]
        if part is None:
            return "?"
        if part == e.HIDDEN:
            return MASKED
        return part if isinstance(part, Verbatim) else in_language(str(part), language)

    added = line.only_saved if saved and isinstance(line, e.Entry) else None
    return " ".join(map(word, (*_parts(line), *given(added))))


def _parts(line: Line) -> e.Parts:
    match line:
        case e.Entry():
            return ("force", *line.parts()) if line.forced else line.parts()
        case Erase():
            return "erase", *(["all"] if len(line.tokens) == len(TOKENS) else line.tokens), *given(line.position)
        case Correction():
            return line.verb, *([str(line.number)] if line.number else []), *([line.entry] if line.entry else [])
        case Plain():
            return (line.verb,)
        case FreeForm():
            return line.verb, *map(Verbatim, line.words)
        case Why():
            return "why", line.token, *given(line.position)
        case Reveal():
            return "reveal", *line.code
        case LookBack() | SheetAfter():
            return "review" if isinstance(line, LookBack) else "sheet", str(line.number)
        case Help():
            return "help", *given(line.topic)
        case Advise():
            return "hint", *given(line.kind)
        case Accept(player=int(player)):
            return line.verb, Player(player)
        case Accept():
            return line.verb, *([] if line.number is None else [str(line.number)])
        case Deal():
            return "deal", *line.entries
        case Untaken():
            return "untaken", *([] if line.player is None else [Player(line.player)]), *given(line.square)
        case Meant():
            return line.verb, line.entry
        case PickedUp():
            return line.entry, line.square
        case New() | SetUp():
            verb = "setup" if isinstance(line, SetUp) else "begin" if line.from_setup else "new"
            return verb, *([Verbatim(", ".join(line.names))] if line.names else [])
        case EditBox():
            return ("box",)
        case NewPractice():
            return "practice", *line.words
