"""The lines that are no entries. A typed line and a Typer command both end as one of these."""

from dataclasses import dataclass
from typing import Literal

from ..game.box import Box
from ..game.choosing import Way
from ..game.entries import Entry
from ..game.errors import Invalid
from ..game.grid import Grid
from ..game.log import Correction
from ..game.questions import Kind, Position
from .box_changes import BoxChange
from .vocabulary import WHOSE_PHONE, meanings
from .words import fold

PlainVerb = Literal[
    "sheet", "codes", "table", "tokens", "view", "hide", "show", "log", "review", "pass", "quit",
    "stats", "quick", "link", "leave", "close",
]  # fmt: skip


@dataclass(frozen=True)
class Plain:
    """A command that is only a verb."""

    verb: PlainVerb


@dataclass(frozen=True)
class FreeForm:
    """A command whose words are names or free text, and stay as they were typed."""

    verb: str
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Why:
    token: int
    position: Position | None


@dataclass(frozen=True)
class Erase:
    """The command that rubs out my own marks on these numbers."""

    tokens: tuple[int, ...]
    position: Position | None
    as_struck: bool = False  # only what one stroke on just these numbers took, if there was one


@dataclass(frozen=True)
class EditBox:
    """The command that saves what was changed in a form that showed a box."""

    change: BoxChange
    own: bool = False  # the form showed my own box, and not the open game's copy


@dataclass(frozen=True)
class Reveal:
    code: tuple[int, ...]


@dataclass(frozen=True)
class Help:
    topic: str | None = None


@dataclass(frozen=True)
class Advise:
    """The `hint` command."""

    kind: Kind | None = None


@dataclass(frozen=True)
class SheetAfter:
    """The command that shows the sheet as it stood after the entry with this number."""

    number: int


@dataclass(frozen=True)
class LookBack:
    """The command that reviews a linked table's game with this number."""

    number: int


@dataclass(frozen=True)
class Accept:
    """The command that carries out a repair, or confirms an entry's new answer."""

    verb: Literal["repair", "confirm"]
    number: int | None
    player: int | None = None  # all of whose answers are confirmed


@dataclass(frozen=True)
class Meant:
    """An entry at a linked table, said to be the `same` as one that another seat entered, or to happen `again`."""

    verb: Literal["same", "again"]
    entry: Entry
    number: int | None = None  # of the entry that it is the same as, where that is known


@dataclass(frozen=True)
class PickedUp:
    """A `take` that names its square."""

    entry: Entry
    square: str


@dataclass(frozen=True)
class Deal:
    """A correction of codes, my dealt hand and the open tokens at once, since each may hold a token of another."""

    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Untaken:
    """The command that says a token was left lying: by that player, on that square, or else the last landed on."""

    player: int | None = None
    square: str | None = None


@dataclass(frozen=True)
class New:
    """The `new` or `begin` command, which starts a game."""

    names: tuple[str, ...] = ()
    me: str | None = None
    box: str | None = None
    pass_start: bool = False
    from_setup: bool = False  # `begin`
    own: bool = False  # the command with names, which never speaks for a linked table
    grid: Grid | None = None  # that was set up for it
    shared: Box | None = None  # another phone's, in place of mine

    @property
    def is_rematch(self) -> bool:
        return not self.names and not self.from_setup

    @property
    def fits_a_table(self) -> bool:
        """Say whether it has only options that a linked table can take."""
        return not (self.me or self.box or self.own)


@dataclass(frozen=True)
class NewPractice:
    words: tuple[str, ...] = ()
    seed: str | None = None
    box: str | None = None


@dataclass(frozen=True)
class SetUp:
    names: tuple[str, ...] = ()
    players: str | None = None
    advanced: bool = False
    auto: bool = False
    fair: bool = False
    seed: str | None = None
    svg: str | None = None
    own: bool = False
    anew: bool = False  # at a table that has chosen this way already

    @property
    def fits_a_table(self) -> bool:
        """Say whether it has only options that a linked table can take."""
        return not (self.names or self.players or self.svg)

    @property
    def way(self) -> Way:
        """Return how the grid comes about. Refuse flags that do not go together."""
        if self.auto and not self.advanced:
            raise Invalid("auto-needs-advanced")
        if self.fair and self.advanced:
            raise Invalid("fair-or-advanced")
        if self.own and (self.fair or self.advanced or self.seed or self.svg):
            raise Invalid("own-grid-alone")
        return "advanced" if self.advanced else "fair" if self.fair else "own" if self.own else "random"


def set_up_by(way: str, anew: bool = False) -> SetUp:
    return SetUp(advanced=way == "advanced", fair=way == "fair", own=way == "own", anew=anew)


Command = (
    Plain | FreeForm | Why | Erase | EditBox | Reveal | Help | Advise | SheetAfter | LookBack | Accept | Meant
    | PickedUp | Deal | Untaken | New | NewPractice | SetUp
)  # fmt: skip
Line = Entry | Correction | Command


def whose_phone(line: Line) -> str | None:
    """Return "me" or "other" for `admit WORD me` and `admit WORD other`."""
    said = line.words[1:] if isinstance(line, FreeForm) else ()
    return next(iter(meanings(fold(said[0]), WHOSE_PHONE)), None) if len(said) == 1 and said[0] else None


_VERBS: dict[type, str] = {
    Why: "why",
    Erase: "erase",
    Untaken: "untaken",
    Deal: "deal",
    EditBox: "box",
    LookBack: "review",
    SheetAfter: "sheet",
    Reveal: "reveal",
    Help: "help",
    Advise: "hint",
    NewPractice: "practice",
    SetUp: "setup",
}


def verb_of(line: Line) -> str:
    """Return the verb by which the table of commands knows a line. All entries share the verb "entry"."""
    match line:
        case Entry() | PickedUp():
            return "entry"
        case New():
            return "begin" if line.from_setup else "new"
        case Correction() | Plain() | FreeForm() | Accept() | Meant():
            return line.verb
    return _VERBS[type(line)]
