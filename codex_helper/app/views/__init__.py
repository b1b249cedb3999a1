"""The views: frozen, already masked data for a front end to show. A masked token is `HIDDEN`.

A `Reply` carries one view, with what to say about it.
"""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from ...game.actions import Actions
from ...game.box import Box
from ...game.due import Due
from ...game.entries import Entry
from ...game.errors import Refusal
from ...game.gaps import Gap
from ...game.grid import Chip, Grid
from ...game.log import Correction
from ...game.mode import Mode
from ...game.questions import Kind, Position, Response, Scope
from ...game.seating import Game, Level, deduces_at
from ...game.table import Owed
from ...notes.doubts import Doubt
from ...notes.slips import Slip

Numbers = tuple[int, ...]
Tally = tuple[int, ...]  # how many of a group's tokens my code can hold
# A "followed" number is struck only by following, and one that is "mine" only by my own pencil.
# A "hunch" is one that I struck at `seen` or `told`, and that the helper still counts as possible.
Mark = Literal["possible", "certain", "circled", "struck", "just-struck", "followed", "mine", "hunch"]


class Remark(NamedTuple):
    """A message for the player, as its key and details. `wording` makes a sentence of it."""

    key: str
    details: Mapping[str, object] = {}
    kind: Literal["plain", "to-tell", "for-typists"] = "plain"


def remark(key: str, /, **details: object) -> Remark:
    return Remark(key, details)


def to_tell(key: str, /, **details: object) -> Remark:
    """Make a remark that tells me what I must say aloud."""
    return Remark(key, details, "to-tell")


def for_typists(key: str, /, **details: object) -> Remark:
    """Make a remark for those who type, such as what to type next.

    A page has a button instead, or shows the same by itself.
    """
    return Remark(key, details, "for-typists")


class Trait(NamedTuple):
    """The object, colour or range that a question was about."""

    kind: Kind
    token: int  # the lowest token with this trait, so that the one that I asked with stays masked
    named: bool = True  # False if the colours are not known. Then `token` is the one that was asked with


class Learned(NamedTuple):
    """What the answer to a question says of my code."""

    scope: Scope
    answer: Response
    trait: Trait


class Meaning(NamedTuple):
    """One entry, with what it says about the tokens, as a part of an explanation."""

    number: int
    entry: Entry
    hidden: bool
    tokens: Numbers | None = None  # those that share what I asked, or that an overheard question can have used
    taker: int | None = None  # who later picked up the token that a put laid down


class RepairView(NamedTuple):
    """One suggested way out of a conflict."""

    change: Entry | Correction
    slip: Slip
    remaining: int
    typed: Entry | None  # the entry to correct, as it stands now
    answerer: int | None  # who can be asked again
    trait: Trait | None  # what that question was about


class ConflictView(NamedTuple):
    """Entries that together leave no code, with the suggested repairs."""

    suspects: tuple[int, ...]
    clash: tuple[Meaning, ...]
    repairs: tuple[RepairView, ...]
    recolour: tuple[int, ...] | None  # None unless the box's colours may be the cause; else the tokens that would do
    complete: bool
    followed: bool
    counted: bool  # my level may show how many codes a repair leaves


class KnockView(NamedTuple):
    """Someone's request for a seat that is taken or closed."""

    seat: int
    words: tuple[str, ...]  # one is on their screen. None are given if only the seat's holder may let them in


class ProposalView(NamedTuple):
    """A seat's proposal to leave this game unfinished and begin the next."""

    number: int
    by: str
    players: tuple[str, ...]


class SeatView(NamedTuple):
    """A seat at a linked table."""

    seated: frozenset[int]
    hints: bool  # my level is `coach`
    retract: tuple[int, ...] = ()  # delivered answers that are now different, until I confirm them
    away: bool = False
    quick: bool = False  # the table has chosen quick notes
    stamp: int | None = None  # rises when what this seat sees changes
    sits_out: bool = False  # I am not in this game, so my notes are of an earlier one
    may_reopen: bool = False
    benched: tuple[str, ...] = ()  # the players who sit this game out
    knocks: tuple[KnockView, ...] = ()
    proposal: ProposalView | None = None
    levels: tuple[Level, ...] = ()  # everyone's, by seat
    may_coach: bool = False  # I may choose that level myself
    offers_level: bool = False  # I am new here, and have chosen none
    host_has_played: bool = False  # at an earlier table


class LessonView(NamedTuple):
    """The tutorial's present lesson."""

    name: str
    said: Remark
    on_sheet: bool  # it is about the sheet, and not about the grid


class Status(NamedTuple):
    """The state of a game, whatever the last line was."""

    game: Game
    remaining: int
    begun: bool  # someone has played, if only out of the others' sight
    played: bool  # someone has played for all to see
    actions: Actions | None
    due: Due
    conflict: ConflictView | None
    doubts: tuple[Doubt, ...]
    placeholders: tuple[tuple[int, Entry], ...]
    illegal: tuple[int, Refusal] | None
    gap: Gap | None
    waiting: tuple[int, ...]  # the entries about a colour that wait for the box's colours
    exact: bool
    winner: int | None
    doubts_win: bool
    must_confirm_win: bool  # before I may look back
    mode: Mode
    seat: SeatView | None
    lesson: LessonView | None
    level: Level

    @property
    def deduces(self) -> bool:
        """Say whether the helper deduces at my level. If not, no count of codes is shown."""
        return deduces_at(self.level)


class Struck(NamedTuple):
    """The numbers that the last entry struck."""

    everywhere: Numbers = ()
    at: Mapping[Position, Numbers] = {}


class Asked(NamedTuple):
    """A question of mine, or a guess, with its answer."""

    number: int
    entry: Entry
    trait: Trait | None = None


class Gist(NamedTuple):
    """The meaning of the last answer that I got, for the simple sheet."""

    asked: Asked
    out: Numbers = ()  # the numbers that it struck
    left: Numbers = ()  # or, after a yes, those that it left


class Known(NamedTuple):
    """A trait whose tally tells something about my code."""

    trait: Trait
    often: Tally


class SheetView(NamedTuple):
    """My sheet: the mark on each number at each position, the tallies, and the tokens that I have seen."""

    columns: Mapping[Position, list[int]]  # the numbers still possible
    marks: Mapping[Position, Mapping[int, Mark]]
    ranges: tuple[Tally, ...]
    objects: tuple[Tally, ...]
    colours: Mapping[str, Tally]
    few_codes: tuple[Numbers, ...]
    hand: Numbers
    open: Numbers
    board: Mapping[str, int]
    codes: Mapping[int, Numbers]  # the others', as far as they are entered
    struck: Struck | None
    asked: tuple[Asked, ...] = ()  # for a player who deduces for themselves
    known: tuple[Known, ...] = ()  # where the helper deduces; the most telling first

    @property
    def followed(self) -> bool:
        """Say whether any number is struck only by following the table."""
        return any(mark == "followed" for marks in self.marks.values() for mark in marks.values())

    @property
    def has_hunches(self) -> bool:
        """Say whether my pencil struck a number that the helper still counts."""
        return any(mark == "hunch" for marks in self.marks.values() for mark in marks.values())


class CodesView(NamedTuple):
    codes: tuple[Numbers, ...]


class PlayerView(NamedTuple):
    pawn: str | None
    chips: tuple[Chip, ...]  # the ready ones
    hand: int
    misses: bool
    confirmed: int


class FaceDown(NamedTuple):
    """What is known of one face-down token."""

    tokens: Numbers  # what it can be
    shared: tuple[Kind, ...]  # the kinds of trait that all of those share


class TableView(NamedTuple):
    grid: Grid
    players: tuple[PlayerView, ...]
    on_grid: frozenset[str]
    slots: tuple[str, ...]
    actions: Actions
    next_player: int
    owed: Owed | None
    face_down: Mapping[str, FaceDown] = {}


class TokensView(NamedTuple):
    face_down: Mapping[str, FaceDown]


class LogRow(NamedTuple):
    """One entry as the log shows it."""

    number: int
    entry: Entry
    told: Response | None  # what I was told to say
    waits: bool
    illegal: bool
    trait: Trait | None
    upshot: Remark | None
    was: int | None = None  # the codes that were left before it, if my level shows them
    left: int | None = None
    exact: bool = False  # if False, `left` may be too high
    doubted: bool = False
    corrected_by: str | None = None


class LogView(NamedTuple):
    rows: tuple[LogRow, ...]


class PastSheet(NamedTuple):
    """The sheet as it stood after one entry."""

    sheet: SheetView
    row: LogRow  # that entry
    remaining: int
    entries: int  # how many the log has now
    first: int  # the earliest entry that can be stepped to


class Glance(NamedTuple):
    """All that a game's screen shows."""

    status: Status
    sheet: SheetView
    table: TableView | None
    recent: LogView


class WhyView(NamedTuple):
    """The answer to `why`: the entries that strike a number, or a code that still holds it."""

    token: int
    position: Position | None
    because: tuple[Meaning, ...] = ()
    example: Numbers | None = None  # if it is still possible
    fitting: int = 0
    how: Literal["seen", "together", "followed", "unstruck"] = "seen"
    complete: bool = True


class FalseEntry(NamedTuple):
    """An entry that my true code proves wrong."""

    number: int
    entry: Entry
    own_token: bool
    answerer: int | None
    truth: Response | None


class RevealView(NamedTuple):
    """The answer to `reveal`: the entries that do not fit my true code."""

    false: tuple[FalseEntry, ...]
    doubted: tuple[Meaning, ...]  # at least one of these was false too


class Advice(NamedTuple):
    """A recommended line, masked, with its reason and the figures of the `Hint` behind it."""

    line: Entry | None
    reason: str
    chance: float
    left: int
    tile: str


class BestQuestion(NamedTuple):
    token: int
    kind: Kind
    scope: Scope
    left: int  # the codes that it leaves on average


class HintView(NamedTuple):
    advice: Advice
    remaining: int
    questions: tuple[BestQuestion, ...] = ()  # in quick notes, the best first
    fruitless: tuple[Kind, ...] = ()  # the kinds of which my hand asks nothing new
    likeliest: tuple[Numbers, float] | None = None
    numbers: tuple[tuple[Position, int, float], ...] = ()
    if_my_turn: Advice | None = None  # while I wait


class MistakeView(NamedTuple):
    """One mistake in the review, with the better play and the position at the time."""

    fault: str
    number: int
    played: Entry
    turns: float
    better: Advice
    left: int
    remaining: int
    hand: Numbers
    table: TableView | None


class Ahead(NamedTuple):
    """A number that the full sheet was certain of before my own sheet was."""

    number: int  # of the entry that made it certain
    questions: int  # that I had asked by then
    position: Position
    token: int
    because: tuple[Meaning, ...]


class Lessons(NamedTuple):
    """The extra part of the review for a player who deduced for themselves."""

    ahead: tuple[Ahead, ...]
    unstruck: Mapping[Position, Numbers]  # what was still on my sheet in the end, and could have gone
    struck_true: tuple[tuple[int, Position, int], ...]  # an entry of mine, and the true number that it struck
    unchecked: bool  # my marks could not all be checked, since my code is not known here


class ReviewView(NamedTuple):
    counts: tuple[int, ...]  # after each entry
    certain: tuple[int, Entry] | None
    mistakes: tuple[MistakeView, ...]
    better: Mapping[int, tuple[int, Kind, Scope]]  # for each weak question, by entry
    luck: float  # in turns
    followed: bool
    judged_to: int
    code: Numbers | None
    lessons: Lessons | None = None


class Deed(NamedTuple):
    """One thing that a player did in a practice game."""

    player: int
    entry: Entry
    chip: Chip | None = None
    took: bool = False
    answerer: int | None = None
    told: Response | None = None


class BoxView(NamedTuple):
    box: Box


class SharedBox(NamedTuple):
    line: str


class InvitationView(NamedTuple):
    link: str
    has_colours: bool


class FileView(NamedTuple):
    """A file for a browser to save."""

    name: str
    text: str


class GameSummary(NamedTuple):
    name: str
    current: bool
    players: tuple[str, ...] = ()  # none if it is damaged
    entries: int = 0
    winner: str | None = None
    mode: str = ""
    joined: bool = False  # it is a terminal's seat at a linked table


class TableSummary(NamedTuple):
    name: str
    players: tuple[str, ...] = ()  # none if it is damaged


class GamesView(NamedTuple):
    games: tuple[GameSummary, ...]
    tables: tuple[TableSummary, ...] = ()  # a bare `host` reopens the first
    removed: tuple[GameSummary, ...] = ()  # for a page, which can put them back


class Score(NamedTuple):
    games: int = 0
    finished: int = 0
    wins: int = 0


class Result(NamedTuple):
    """The players and the winner of one game."""

    name: str
    players: tuple[str, ...]
    winner: str | None
    begun: bool = True


class StatsView(NamedTuple):
    players: Mapping[str, Score]  # the most wins first
    practice: Score = Score()
    games: tuple[Result, ...] = ()  # of a linked table, from its first to the present one


class Reference(NamedTuple):
    """The topics of the help or the rules to show."""

    book: Literal["help", "rules"]
    topics: tuple[str, ...]


class SetupView(NamedTuple):
    """A finished grid, with what the players need to set it up."""

    players: tuple[str, ...]
    grid: Grid
    seed: int
    code: str
    spare: Mapping[str, int]  # the action tiles that go back in the box
    reach: tuple[int, ...]
    fair: bool = False
    order: tuple[tuple[int | None, str, str], ...] = ()  # in the advanced variant: who laid which tile where
    dealt: tuple[tuple[str, ...], ...] = ()
    turned: bool = False
    svg: str | None = None  # where a picture is wanted
    at_table: bool = False  # at a linked table, its seed, its code and its order stay out of sight


class LayingView(NamedTuple):
    """A grid that the players are still laying, in the advanced variant."""

    players: tuple[str, ...]
    seed: int
    turn: int
    held: tuple[tuple[str, ...], ...]  # by each player
    legal: tuple[str, ...]
    laid: Mapping[str, str]
    columns: range  # of the canvas that the grid can still reach
    rows: range
    dealt: tuple[tuple[str, ...], ...]
    middle: str | None
    first: bool = False  # this is its first showing, so the deal is yet to be told

    @property
    def tiles(self) -> tuple[str, ...]:
        return self.held[self.turn]


class OwnGridView(NamedTuple):
    """The setup of players who have laid a grid by themselves."""

    players: tuple[str, ...]


AnySetup = SetupView | LayingView | OwnGridView


class Settings(NamedTuple):
    language: str = "system"
    mask: str = "codes"
    level: Level | None = None  # for new games


class LobbyView(NamedTuple):
    """The seats of a linked table, for a screen that has none."""

    players: tuple[str, ...]
    open: frozenset[int]
    demo: bool
    alone: bool = False  # if so, there is no name to pick
    held: frozenset[int] = frozenset()
    knocked: tuple[str, str] | None = None  # the seat that this screen has asked for, and its word
    note: Remark | None = None  # why this screen has no seat


class PublicView(NamedTuple):
    """A linked table as everyone may see it, with only what all have heard."""

    game: Game
    seated: frozenset[int]
    connected: frozenset[int]
    benched: tuple[str, ...]
    knocks: tuple[KnockView, ...]
    levels: tuple[Level, ...]
    hints: tuple[int, ...]  # how many hints each seat has used
    setup: AnySetup
    chosen: bool  # the table has chosen how the grid comes about
    begun: bool
    table: TableView | None
    heard: tuple[Entry, ...]  # questions and guesses
    winner: int | None
    score: StatsView
    link: str


class HostPage(NamedTuple):
    """The page that the host's terminal is asked to show."""

    name: Literal["link", "table", "setup"]


class LevelView(NamedTuple):
    level: Level


class Relayed(NamedTuple):
    """The host's reply to a terminal seat, as it came."""

    reply: Mapping[str, object]

    @property
    def is_setup(self) -> bool:
        return "dealt" in self.reply or "legal" in self.reply

    @property
    def remarks(self) -> list[object]:
        return told if isinstance(told := self.reply.get("remarks"), list) else []


View = (
    SheetView | CodesView | TableView | TokensView | LogView | WhyView | RevealView | HintView | ReviewView | BoxView
    | SharedBox | GamesView | StatsView | Reference | AnySetup | Settings | HostPage | Relayed
    | PublicView | LevelView | InvitationView | FileView | PastSheet
)  # fmt: skip


class Reply(NamedTuple):
    """The result of carrying out a line."""

    view: View | None = None
    remarks: tuple[Remark, ...] = ()
    about_game: bool = False  # a reply about a game must say when the colours are made up
    changed_log: bool = False
    entry: int | None = None  # the number of the entry just recorded
    answer: Response | None = None  # what I should say
    doubts: tuple[Doubt, ...] = ()  # those that this line raised
    retract: tuple[int, ...] = ()
    deeds: tuple[Deed, ...] = ()
    played: tuple[Entry, ...] | None = None
    code: Numbers | None = None  # mine, when a practice game is over
    game: str | None = None  # the name of the game just opened
    square: str | None = None  # of the pick-up just recorded, if others had moved on
    unasked: int | None = None  # a move was corrected onto a rival's tile: the number that its question would get
    stamp: int | None = None  # of the view that it is about, which for a retry is not the present one
    about: Status | None = None  # the earlier game that its view is of
    only_reads: bool = False  # it acknowledges notices, so it carries no new ones
    fell_short: bool = False  # a part of the work failed, as a remark says
    lay: Callable[[str], "Reply | None"] | None = None  # takes the next line, while my own grid is being laid

    def adding(self, *remarks: Remark) -> "Reply":
        return self._replace(remarks=(*self.remarks, *remarks))
