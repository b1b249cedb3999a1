"""What a notepad needs of its log, be that a file, the dealer, a table or a remote host."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple, TypeVar

from ...game import entries as e
from ...game.entries import Entry
from ...game.errors import Invalid, Refusal
from ...game.log import Change, Edit, Edits, ends_following
from ...game.questions import Response
from ...game.seating import Level
from ...lines.commands import FreeForm, Line, Meant
from ...lines.vocabulary import LETTERS
from ...notes.knowledge import Knowledge
from ..formats.game_file import Header, Record
from ..views import LessonView, Numbers, Remark, remark
from ..views.findings import Findings
from ..views.masking import Mask

T = TypeVar("T")


class Request(NamedTuple):
    """A line to carry out, with the circumstances in which it was given."""

    line: Line
    mask: Mask
    text: str | None = None  # what was typed, if the line is a reading of it
    asking: bool = False  # someone is there to say which of two things was meant
    id: str | None = None  # the same on a retry
    stamp: int | None = None  # of the view on which it was begun
    seen: Findings | None = None  # the findings of that view
    letters: Mapping[str, str] = LETTERS  # with which its text was read
    flags: Mapping[str, str] = {}  # those of its row's syntax that were given

    @property
    def words(self) -> tuple[str, ...]:
        return self.line.words if isinstance(self.line, FreeForm) else ()


class Retraction(NamedTuple):
    """An answer that I gave, and that is now different."""

    number: int
    told: Response
    truth: Response | None
    how: Literal["told", "noted", "confirmed"] = "told"  # I said it; it stood in their notes; or I have put it right


class Recorded(NamedTuple):
    """The result of handing a change to a log."""

    number: int | None = None  # where my entry stands
    entered_by: str | None = None  # who had entered it already, if it is a repeat
    edits: tuple[Edit, ...] | None = None  # what a correction did
    retractions: tuple[Retraction, ...] = ()
    inserted: int | None = None  # the entry that it added
    played: tuple[Entry, ...] | None = None  # all that the dealer added
    code: Numbers | None = None  # mine, when that ended the game


class NextUndo(NamedTuple):
    """A preview of what `undo` would do."""

    said: tuple[Remark, ...]  # a sentence for each entry that it would change
    is_latest: bool = True  # nothing else has happened on my screen since
    takes_grid: bool = False  # it would take the grid away from the whole table


def undoing(edits: Edits, is_latest: bool = True) -> NextUndo:
    """Describe an undo that would make those edits."""

    def said(edit: Edit) -> Remark:
        if edit.old == edit.new:
            return remark("undo-leaves", line=edit.old)
        if isinstance(edit.old, e.Code) and edit.new:  # masked, the two codes would read alike
            return remark("undo-reverts-code", player=edit.old.player)
        key = "undo-restores" if edit.old is None else "undo-removes" if edit.new is None else "undo-reverts"
        return remark(key, line=edit.old or edit.new, earlier=edit.new)

    return NextUndo(tuple(map(said, edits)), is_latest, any(map(ends_following, edits)))


class GameLog:
    """The base of all logs, which can be read but takes no entry. Each subclass adds the changes that it accepts."""

    def __init__(self, saved: Record) -> None:
        self.saved = saved

    @property
    def header(self) -> Header:
        return self.saved.header

    @property
    def entries(self) -> list[Entry]:
        return self.saved.log.entries

    def refresh(self) -> bool:
        """Take in what other writers did, and say whether there was anything."""
        return self.saved.refresh()

    def changing(self, work: Callable[[], T]) -> T:
        """Run `work` so that no other writer comes between what it reads and what it records."""
        with self.saved.exclusively():
            return work()

    def record(self, change: Change | Meant, findings: Findings, request: Request) -> Recorded:
        raise Invalid("not-an-entry")

    def check(self, change: Change | Meant, findings: Findings, request: Request) -> Recorded | None:
        """Raise what `record` would, as far as that can be told without recording.

        Return a result only for a repeat.
        """
        return None

    def next_undo(self) -> NextUndo | None:
        """Return what `undo` would do. None if it would be refused."""
        return None

    def pass_turn(self, knowledge: Knowledge) -> Recorded:
        raise Invalid("pass-not-needed")

    def reseat(self, players: tuple[str, ...], seats: tuple[int, ...], request: Request) -> None:
        """Give the game those players, in which seat `n` becomes `seats[n]`."""
        raise Invalid("practice-keeps-players")

    def set_level(self, level: Level | None) -> None:
        self.saved.change_header(self.header._replace(game=replace(self.header.game, level=level)))

    def unreadable(self, refusal: Refusal) -> Refusal:
        """Return the refusal to show for a line that could not be read."""
        return refusal

    def lesson(self) -> LessonView | None:
        """Return the tutorial's present lesson, or None in any other game."""
        return None

    def dealt_code(self, knowledge: Knowledge) -> Numbers | None:
        """Return the code that the dealer gave me, or None until the game is over."""
        return None
