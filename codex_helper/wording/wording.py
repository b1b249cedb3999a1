"""Fills in one language's messages, for one table of players."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from string import Formatter
from typing import Any, NamedTuple

from ..app.views import Learned, Remark, Status, Trait
from ..game.actions import Actions
from ..game.box import WATCH_COLUMN, Box
from ..game.entries import HIDDEN, Entry
from ..game.errors import Refusal
from ..game.grid import ACTION_TILES, MOVEMENT_CHIPS, SLOTS, kinds_on, owner
from ..game.log import Correction
from ..game.questions import Kind, Scope
from ..languages import LANGUAGES, messages
from ..lines.colours import colour_in, letters_for
from ..lines.commands import Line
from ..lines.spelling import MASKED, spell
from ..lines.vocabulary import LANGUAGE_NAMES, in_language
from ..lines.words import printable
from . import traits
from .spoken import mark_or_guess, named, question, spoken


def known_language(name: str) -> str | None:
    """Return the language of a locale such as `nl_BE` or `Dutch_Belgium`, if there is a catalogue for it."""
    name = name.lower()
    by_name = (language for language in LANGUAGES if name.startswith(LANGUAGE_NAMES[language]))
    return next(by_name, name[:2] if name[:2] in LANGUAGES else None)


def runs(tokens: Sequence[int]) -> str:
    """Return sorted numbers with each run of three or more shortened: "1 3 6-14"."""
    found = ([token for _, token in run] for _, run in groupby(enumerate(tokens), lambda pair: pair[1] - pair[0]))
    return " ".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else " ".join(map(str, run)) for run in found)


class Wording(NamedTuple):
    """The maker of sentences for one language, with the players and the box that they speak of."""

    language: str = "en"
    players: tuple[str, ...] = ()
    me: int | None = None
    box: Box = Box()
    speaks: bool = False  # gives entries as sentences, not as the lines to type

    def about(self, status: Status | None) -> "Wording":
        """Return a copy with that game's players and box, or this one if there is no game."""
        if status is None:
            return self
        game, players = status.game, list(status.game.players)
        if not status.mode.named:
            players[game.me] = self.say("you")
        return self._replace(players=tuple(players), me=game.me, box=game.box)

    def has(self, key: str) -> bool:
        return key in messages(self.language)

    def other_languages(self) -> dict[str, str]:
        """Return the other languages by their codes, each with its name for itself."""
        return {other: messages(other)["language-name"] for other in LANGUAGES if other != self.language}

    def say(self, key: str, /, **details: object) -> str:
        """Return the message `key` with its fields filled in.

        Where the catalogue has them, `KEY-tapped` is used for someone who taps and should not be told what to type, and
        `KEY-me` when `player` is me and the grammar differs.
        """
        if self.speaks and self.has(f"{key}-tapped"):
            key = f"{key}-tapped"
        if self.me is not None and details.get("player") == self.me and self.has(f"{key}-me"):
            key = f"{key}-me"
        return _Styles(self).vformat(messages(self.language)[key], (), details)

    def sentence(self, key: str, /, **details: object) -> str:
        """Return a message as `say` does, with a capital, for one that begins with a phrase."""
        said = self.say(key, **details)
        return said[:1].upper() + said[1:]

    def remarks(self, remarks: Iterable[Remark]) -> list[str]:
        return [self.say(said.key, **said.details) for said in remarks]

    def refusal(self, refusal: Refusal) -> str:
        sentence = self.say(refusal.key, **refusal.details)
        return f"{sentence} {self.say('did-you-mean', **refusal.details)}" if refusal.details.get("guess") else sentence

    def line(self, line: Line) -> str:
        """Return a line as it is typed. If this wording `speaks`, an entry or a correction is given as it is said."""
        if self.speaks and isinstance(line, Entry | Correction):
            return spoken(line, self.say, self.word)
        return spell(line, self.players, self.language)

    def word(self, word: str) -> str:
        """Return a line's word in this language. A player's name stays as it is."""
        return word if word in self.players else in_language(word, self.language)

    def token(self, token: int | None) -> str:
        return "?" if token is None else MASKED if token == HIDDEN else str(token)

    def tile(self, tile: str) -> str:
        if tile in ACTION_TILES:
            return self.say(f"tile-{tile}")
        seat = owner(tile)
        if seat is None:
            return self.say("tile-duo", kinds=kinds_on(tile))
        return self.say("tile-detective", player=seat, place=self.say(f"place-{tile[1]}"), kind=kinds_on(tile)[0])

    def tile_face(self, tile: str) -> tuple[str, str, str]:
        """Return whose a tile is, what it shows, and what may be asked there."""
        if tile in ACTION_TILES:
            return self.say("action"), self.tile(tile), ""
        seat = owner(tile)
        whose = "duo" if seat is None else self.players[seat]
        if len(kinds_on(tile)) > 1:
            return whose, self.say("any-kind"), ""
        return whose, self.say(f"place-{tile[1]}"), self.word(kinds_on(tile)[0])

    def colour(self, name: str) -> str:
        return colour_in(name, self.language)

    def colour_letters(self) -> dict[str, str]:
        """Return a letter for each colour of the box, taken from its name in this language."""
        names = {colour: self.colour(colour) for colour in self.box.palette}
        letters = letters_for(names.values())
        return {colour: letters[name] for colour, name in names.items()}

    def object(self, column: int) -> str:
        named = self.box.objects[column]
        return named or self.say("watch" if column == WATCH_COLUMN else "column", number=column + 1)

    def short_object(self, column: int) -> str:
        """Return an object's name in at most three characters, for the head of its column."""
        has_name = self.box.objects[column] or column == WATCH_COLUMN
        return self.object(column)[:3] if has_name else f"{'#' if self.speaks else 'ob'}{column + 1}"

    def group(self, kind: Kind, token: int) -> str:
        """Return the name of a token's object, colour or range."""
        if kind == "object":
            return self.object((token - 1) % 5)
        if kind == "colour":
            return self.colour(self.box.colours[token - 1]) if self.box.colours else "?"
        first = token - (token - 1) % 5
        return f"{first}-{first + 4}"

    def trait(self, trait: Trait) -> str:
        """Return a trait's name as a sentence takes it: "green", "16-20", "the watch"."""
        if not trait.named:
            return self.say("colour-of", token=trait.token)
        column, name = (trait.token - 1) % 5, self.group(trait.kind, trait.token)
        has_name = trait.kind == "object" and (self.box.objects[column] or column == WATCH_COLUMN)
        return self.say("object-named", name=name) if has_name else name

    def learned(self, learned: Learned) -> str:
        return traits.clause(learned, self.trait(learned.trait), self.say)

    def question(self, trait: Trait, scope: Scope, player: int | None) -> str:
        return traits.question(trait.kind, self.trait(trait), scope, player, self.say)

    def turn(self, actions: Actions, brief: bool = False) -> list[str]:
        """Return sentences on whose turn it is and what is legal now. If `brief`, the moves are not listed."""
        player = actions.player
        if actions.stage == "over":
            return [self.say("won", player=player)]
        if actions.stage == "deal":
            lines = (f"{verb} {self.players[seat]}" if verb == "code" else verb for verb, seat in actions.unprepared)
            return [self.say("turn-unprepared", lines=dict.fromkeys(lines))]
        if actions.stage != "play":
            key = f"due-{actions.stage}" + "-brief" * (brief and actions.stage in ("put", "start"))
            key = "due-put-anyone" if actions.stage == "put" and player is None else key
            return [self.say(key, player=player, chips=actions.chips, squares=actions.squares)]
        options = []
        if offer := actions.question:
            options.append(self.say("may-ask", player=offer.answerer, kinds=offer.kinds))
        if actions.chips and not actions.spying_is_lenient:
            options.append(self.say("may-spy", chips=actions.chips))
        sentences = [self.say("may", player=player, options=options)] if options else []
        key = "turn-extra" if actions.extra_turn else "turn-next" if options else "turn-now"
        sentences.append(self.say(key, player=actions.mover, at=actions.origin))
        if not brief:
            ways = [self.say("by-knight", squares=[square for square, chip in actions.moves.items() if chip is None])]
            for chip in MOVEMENT_CHIPS:
                if squares := [square for square, cost in actions.moves.items() if cost == chip]:
                    ways.append(self.say("by-jump" if chip == "jump" else "by-chip", chip=chip, squares=squares))
            sentences[-1] += f" {'; '.join(ways)}."
        return sentences


class _Styles(Formatter):
    """The formatter of a message's fields.

    A field names its style: `{x:player}`, `{x:line}`, `{x:word}` and so on, or its plural: `{n:code|codes}`. A list
    names its joint after a comma: `{kinds:word,or}`, `{tokens:token,space}`.
    """

    def __init__(self, wording: Wording) -> None:
        self._wording = wording

    def format_field(self, value: Any, format_spec: str) -> str:
        wording = self._wording
        if isinstance(value, Refusal):
            return wording.refusal(value)
        if isinstance(value, Actions):
            return " ".join(wording.turn(value, brief=wording.speaks))
        if value is None:
            return wording.say("that-was-unknown") if format_spec == "verdict" else "?"
        if "|" in format_spec:
            return f"{value} {format_spec.split('|')[value != 1]}"
        style, listed, joint = format_spec.partition(",")
        if listed:
            return self._join([self.format_field(item, style) for item in value], joint)
        match style:
            case "player":
                return wording.players[int(value)]
            case "who":
                return printable(value) or wording.say("the-host")
            case "line":
                return wording.line(value)
            case "event":
                return named(value, wording.me, wording.say) or f"'{wording.line(value)}'"
            case "Event":
                return wording.sentence("event", entry=value)
            case "question":
                return question(value.kind, value.scope, wording.say)
            case "learned":
                return wording.learned(value)
            case "numbers":
                return mark_or_guess(value, wording.say)
            case "verdict":
                return wording.say(f"that-was-{value}")
            case "turns":
                return wording.say("half-a-turn" if value < 0.75 else "so-many-turns", count=round(value))
            case "word":
                return wording.word(value)
            case "loud":
                return wording.word(value).upper()
            case "token":
                return wording.token(value)
            case "tile":
                return wording.tile(value)
            case "place":
                return wording.say("page-slot", number=value[1]) if value in SLOTS else str(value)
            case "part":
                return wording.say(f"part-{value}")
            case "rank":
                return wording.say(f"section-{value}").lower()
            case "uses":
                return wording.say(f"uses-{value}")
            case "runs":
                return runs(value)
            case "percent":
                return "<1%" if value < 0.005 else ">99%" if 0.995 <= value < 1 else f"{value:.0%}"
            case "tenths":
                return f"{value:.1f}".replace(".", wording.say("decimal-point"))
            case "short":
                return printable(value if len(value) <= 40 else value[:37] + "...")
        return printable(format(value, style))

    def _join(self, items: list[str], joint: str) -> str:
        if joint in ("and", "or") and len(items) > 1:
            return f"{', '.join(items[:-1])} {self._wording.say(joint)} {items[-1]}"
        return (" " if joint == "space" else ", ").join(items) or "-"
