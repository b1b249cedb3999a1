"""The home screen of a page that is one player's own, and the choices that begin a game there."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...game.choosing import WAYS, GridChoice, choose_grid
from ...game.errors import Invalid, Refusal
from ...game.seating import COUNTS_FOR
from ...game.sight import is_public_play
from ...lines.commands import EditBox, FreeForm, Line, New, NewPractice, Plain
from ...lines.invitations import read_invitation
from ...lines.laying import after_laying
from ...lines.names import usable_names
from ...lines.vocabulary import STRENGTHS
from ..library import games
from ..seeds import fresh_seed
from ..session import at_home, passing_on
from ..session.session import Session
from ..storage import GameFile
from ..views import GameSummary, GamesView, LayingView, Reply, View, remark
from ..views.setup_views import setup_view
from . import painting, table_steps
from .drafts import Draft
from .outcomes import MASKED, Outcome
from .steps import Choice, Chooser, Needs, Step, options_for

_LOOKS: dict[str, Line] = {"score": Plain("stats"), "rules": FreeForm("rules")}
_LINES = ("tutorial", "backup")
_FEW_GAMES = 3  # after this many games without a backup, the page suggests one
_RECENT = 8  # games that are read for the names and for one to go on with


class HomeScreen(NamedTuple):
    outcome: Outcome
    page: str  # a page within the home screen
    view: View | None
    players: tuple[str, ...]  # the players that its step is about
    going_on: list[GameSummary]
    has_colours: bool
    on_phone: bool  # if so, the browser holds the games
    kept: Sequence[Draft]
    wants_backup: bool

    @property
    def names(self) -> tuple[str, ...]:
        """Return the players that it may show."""
        listed = self.view.games + self.view.removed if isinstance(self.view, GamesView) else self.going_on
        return (*self.players, *(name for game in listed if game.mode == "table" for name in game.players))

    @property
    def unfinished(self) -> list[Draft]:
        """Return the kept drafts that can be taken up here."""
        return [draft for draft in self.kept if draft.is_handiwork and draft.verb != "grid"]


def open_game(session: Session, name: str) -> None:
    """Open the saved game with that name, so that each tab stays on its own game.

    A joined terminal's game is refused.
    """
    file = session.opened.log.saved.file if session.opened else None
    if file is None or file.name != name:
        found = next((game for game in session.storage.games() if game.name == name), None)
        session.opened = None
        if found is None or games.summary(found).joined:
            raise Invalid("no-such-game", word=name)
        session.open(found)
    session.current()


def home(session: Session, page: str, outcome: Outcome, kept: Sequence[Draft]) -> HomeScreen:
    view: View | None = None
    going_on: list[GameSummary] = []
    has_colours = False
    try:
        if page == "games":
            view = GamesView(_listed(session.storage.games()), removed=_listed(games.removed(session.storage)))
        elif page in _LOOKS:
            view = session.carry_out(_LOOKS[page], mask=MASKED).view
        if not outcome.step and not view:
            going_on = _going_on(session)
            has_colours = bool(session.storage.load_box().colours)
    except Refusal as refusal:
        outcome = outcome._replace(refusal=refusal)
    players = outcome.step.draft.names if outcome.step else ()
    view = view or (outcome.step and outcome.step.laying)
    on_phone = bool(session.platform.address)
    page = page if view or (page == "more" and not outcome.step) else ""
    wants_backup = (session.storage.games_since_backup() or 0) >= _FEW_GAMES
    return HomeScreen(outcome, page, view, players, going_on, has_colours, on_phone, kept, wants_backup)


def has_played(session: Session) -> bool:
    """Say whether a real game has been played here before: on this device, or at this table's host."""
    if session.opened and (seat := session.opened.seat):
        return seat.host_has_played or any(game.winner for game in session.results())
    real = (game for game in games.readable(session.storage) if game.header.mode.has_cardboard)
    return any(is_public_play(entry) for game in real for entry in game.log.entries)


def _going_on(session: Session) -> list[GameSummary]:
    """Return the unfinished games to offer.

    These are the one that this tab came from, or else the current one, and also the latest real game that is under way.
    """
    file, recent = session.opened and session.opened.log.saved.file, _recent(session)
    current = games.current_name(session.storage)
    last = [games.summary(file)] if file else [game for game in recent if game.name == current] or recent[:1]
    real = [game for game in recent if game.mode == "table" and not game.winner][:1]
    return [game for game in dict.fromkeys(last + real) if not game.winner]


def _recent(session: Session) -> list[GameSummary]:
    return [game for game in _listed(session.storage.games()[:_RECENT]) if game.players]


def _listed(files: Sequence[GameFile]) -> tuple[GameSummary, ...]:
    """Summarise those games, but for a joined terminal's, which this page cannot open."""
    return tuple(game for game in map(games.summary, files) if not game.joined)


def outcome_at_home(
    session: Session, draft: Draft | None, file: tuple[str, str | None] | None, tap: str | None, language: str
) -> Outcome:
    """Return what comes of a draft or a chosen file on the home screen. Only a tap may carry anything out."""
    try:
        if file and tap:
            return Outcome(reply=passing_on.open_file(session, *file))
        if draft is None:
            return Outcome()
        work = _Beginnings(session, draft, tap, language).work()
        if not tap:
            return Outcome()
        reply = work()
        onward = Draft("objects") if (draft.verb, draft.action) == ("paint", "objects") else None
        return outcome_at_home(session, onward, None, None, language)._replace(reply=reply)
    except Needs as needs:
        return Outcome(needs.step)
    except Refusal as refusal:
        return Outcome(_form_again(session, draft, language) if draft else None, refusal=refusal)


def _form_again(session: Session, draft: Draft, language: str) -> Step | None:
    """Return the last step again after a refusal.

    A refused name or a full storage must not cost what else was chosen.
    """
    blank = draft._replace(text="", brush="", objects=(), player=None, meant=None)
    if draft.verb == "paint":
        blank = blank._replace(action=None)
    for earlier in (blank._replace(complete=False), blank)[bool(draft.way) :]:
        try:
            _Beginnings(session, earlier, None, language).work()
        except Needs as needs:
            return needs.step if draft.verb == "paint" else needs.step._replace(picked=draft.objects or (draft.text,))
        except Refusal:
            pass
    return None


class _Beginnings(Chooser):
    """The recipes of the home screen. Each raises the step that it needs, or returns the work to do."""

    def __init__(self, session: Session, draft: Draft, tap: str | None, language: str) -> None:
        super().__init__(draft)
        self._session, self._tap, self._language = session, tap, language

    def work(self) -> Callable[[], Reply]:
        if self.draft.line in _LINES:
            return self._doing(FreeForm(self.draft.line))
        recipes = {
            "table": self._table, "invited": self._invited, "practise": self._practise,
            "resume": self._resume, "paint": self._paint, "objects": self._objects,
            "remove": self._remove, "put-back": self._put_back, "no-backup": self._no_backup,
        }  # fmt: skip
        if self.draft.verb not in recipes:
            raise Invalid("no-game-open")
        return recipes[self.draft.verb]()

    def _doing(self, line: Line) -> Callable[[], Reply]:
        return lambda: self._session.request(line, MASKED, self._tap)

    def _players(self) -> tuple[str, ...]:
        draft = self.draft
        if draft.complete and len(draft.names) in COUNTS_FOR and not draft.text.strip():
            return usable_names(draft.names)
        tables = [game.players for game in _recent(self._session) if game.mode == "table"]
        last, others = (
            tables[0] if tables else (),
            dict.fromkeys(name for table in reversed(tables[1:]) for name in table),
        )
        names = table_steps.roster(draft, last, tuple(name for name in others if name not in last))
        self.draft = draft._replace(names=names, text="")
        return names

    def _me(self, players: tuple[str, ...]) -> str:
        if self.draft.player is None or self.draft.player not in range(len(players)):
            raise self.needs("who", options_for("player", range(len(players))))
        return f"p{self.draft.player + 1}"

    def _table(self) -> Callable[[], Reply]:
        """Ask for the players, my seat and the grid of a real game.

        The tiles that are laid travel in the draft, so that going back takes the last one up.
        """
        players = self._players()
        me = self._me(players)
        self.draft = self.draft._replace(seed=self.draft.seed or fresh_seed(6))
        way = next((way for way in WAYS if way == self.draft.way), None)
        if way is None:
            followed = {"follow": Choice((("way", "own"), ("meant", "follow")))} if has_played(self._session) else {}
            raise self.needs("ready", options_for("way", WAYS) | followed)
        choice = self._laid(
            choose_grid(way, len(players), self._session.storage.load_box(), self.draft.seed or 0), players
        )
        begin = self._doing(New(players, me, grid=choice.grid))
        turned = [remark("lay-turned")] if way == "advanced" and choice.laying.turned else []
        return lambda: begin().adding(*turned)

    def _laid(self, unlaid: GridChoice, players: tuple[str, ...]) -> GridChoice:
        """Replay the draft's tiles on the choice, and ask for the next until the grid is whole."""
        choice = unlaid
        for tile in self.draft.tiles:
            choice = after_laying(choice, tile) if choice.is_being_laid else choice
        if not isinstance(laying := setup_view(choice, players), LayingView):
            return choice
        try:
            tile, square = table_steps.tile_and_square(self.draft, laying)
        except Needs as needs:
            step = needs.step._replace(draft=needs.step.draft._replace(player=self.draft.player), laying=laying)
            raise Needs(step._replace(options={**step.options, **options_for("tiles", ("auto", "rest"))})) from None
        self.draft = self.draft._replace(tiles=(*self.draft.tiles, f"{tile} {square}"), action=None, square=None)
        return self._laid(unlaid, players)

    def _invited(self) -> Callable[[], Reply]:
        session, link = self._session, self.draft.text.strip()
        if not link:
            raise self.needs("text", {})
        invitation = read_invitation(link)
        self.draft = self.draft._replace(names=invitation.players)
        real = (game.name for game in _going_on(session) if game.mode == "table" and game.players == invitation.players)
        if name := next(real, None):
            open_game(session, name)
        playing = passing_on.is_for(invitation, session.opened)
        if playing and self.draft.action not in ("on", "new"):
            raise self.needs("again", options_for("action", ("on", "new")))
        words = (link,) if playing and self.draft.action == "on" else (link, self._me(invitation.players))
        mine, theirs = session.storage.load_box().colours, invitation.box.colours
        if mine and theirs and mine != theirs and self.draft.meant not in ("once", "always"):
            raise self.needs("other-colours", options_for("meant", ("once", "always")))

        def work() -> Reply:
            if self.draft.meant == "always":
                session.storage.change_box(invitation.box.filled_from)
            return self._doing(FreeForm("accept", words))()

        return work

    def _practise(self) -> Callable[[], Reply]:
        if self.draft.player not in range(1, max(COUNTS_FOR)):
            raise self.needs("rivals", options_for("player", range(1, max(COUNTS_FOR))))
        if self.draft.action not in STRENGTHS:
            raise self.needs("strength", options_for("action", STRENGTHS))
        box = "mine" if self._session.storage.load_box().colours else "demo"
        return self._doing(NewPractice((str(self.draft.player), self.draft.action), box=box))

    def _resume(self) -> Callable[[], Reply]:
        def work() -> Reply:
            open_game(self._session, self.draft.text)
            self._session.storage.make_current(self._session.notepad.log.saved.file)
            return Reply(game=self.draft.text)

        return work

    def _remove(self) -> Callable[[], Reply]:
        return lambda: at_home.remove_game(self._session, self._named(self._session.storage.games()))

    def _put_back(self) -> Callable[[], Reply]:
        return lambda: at_home.put_back(self._session, self._named(self._session.storage.removed()))

    def _no_backup(self) -> Callable[[], Reply]:
        def work() -> Reply:
            self._session.storage.set_games_since_backup(None)
            return Reply()

        return work

    def _named(self, files: Sequence[GameFile]) -> GameFile:
        if (file := next((file for file in files if file.name == self.draft.text), None)) is None:
            raise Invalid("no-such-game", word=self.draft.text)
        return file

    def _paint(self) -> Callable[[], Reply]:
        return self._doing(
            EditBox(painting.colours(self.draft, self._session.storage.load_box(), self._language), own=True)
        )

    def _objects(self) -> Callable[[], Reply]:
        return self._doing(EditBox(painting.objects(self.draft, self._session.storage.load_box()), own=True))
