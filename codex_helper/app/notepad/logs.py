"""What a notepad needs of its log, be that a file, the dealer, a table or a remote host."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from ...game.entries import Entry
from ...game.errors import Invalid, Refusal
from ...game.log import Change, Edit
from ...game.questions import Response
from ...lines.commands import Line, Meant, Worded
from ...notes.knowledge import Knowledge
from ..formats.game_file import Header, Record
from ..views import Code, LessonView, Remark, Reply, SeatView, SetupView
from ..views.findings import Findings
from ..views.masking import Mask

T = TypeVar("T")


class Request(NamedTuple):
    line: Line
    mask: Mask
    text: str | None = None  # what was typed, if the line is a reading of it
    asking: bool = False  # someone is there to say which of two things was meant
    id: str | None = None  # the same on a retry

    @property
    def words(self) -> tuple[str, ...]:
        return self.line.words if isinstance(self.line, Worded) else ()


class Retraction(NamedTuple):
    """An answer that I gave, and that is now different."""

    number: int
    told: Response
    truth: Response | None


class Recorded(NamedTuple):
    """What a log did with a change."""

    number: int | None = None  # where my entry stands
    repeated: bool = False  # it stood there already
    edits: tuple[Edit, ...] | None = None  # what a correction did
    retractions: tuple[Retraction, ...] = ()
    played: tuple[Entry, ...] | None = None  # all that the dealer added
    code: Code | None = None  # mine, when that ended the game


class GameLog:
    """By itself it can be read, and takes no change. Each kind of log adds what it does take."""

    linked = False

    def __init__(self, saved: Record) -> None:
        self.saved = saved

    @property
    def header(self) -> Header:
        return self.saved.header

    @property
    def entries(self) -> list[Entry]:
        return self.saved.log.entries

    def refresh(self) -> bool:
        """Takes in what other writers did, and says whether there was anything."""
        return self.saved.refresh()

    # Changing

    def changing(self, work: Callable[[], T]) -> T:
        """Runs `work` so that no other writer comes between what it reads and what it records."""
        with self.saved.exclusively():
            return work()

    def record(self, change: Change | Meant, findings: Findings, request: Request) -> Recorded:
        raise Invalid("not-an-entry")

    def pass_turn(self, knowledge: Knowledge) -> Recorded:
        raise Invalid("pass-not-needed")

    def reseat(self, players: tuple[str, ...], seats: tuple[int, ...], request: Request) -> None:
        """Seat `n` becomes `seats[n]`."""
        raise Invalid("practice-keeps-players")

    def unreadable(self, refusal: Refusal) -> Refusal:
        """What to say of a line that could not be read."""
        return refusal

    # What only some logs know

    def seat(self, knowledge: Knowledge) -> SeatView | None:
        return None

    def lesson(self) -> LessonView | None:
        return None

    def setup(self) -> SetupView | None:
        return None

    def dealt_code(self, knowledge: Knowledge) -> Code | None:
        """Mine, once the game is over."""
        return None

    def news(self) -> list[Remark]:
        """What others did that I have not been told yet."""
        return []

    def replied(self, request: str, knowledge: Knowledge) -> Reply | None:
        """What a request with this id was told, if it changed the log."""
        return None
