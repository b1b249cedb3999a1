"""Dialogues that ask for things: the players, the deal, a grid, and which of several things was meant."""

from collections.abc import Callable, Collection, Sequence

from ..app.session.undoing import UndoQuestion
from ..app.views import PublicView
from ..game.errors import Invalid, Refusal
from ..game.grid import squares_of, tiles_left
from ..game.questions import TOKENS
from ..lines.commands import FreeForm, Line, New
from ..lines.names import checked_names, find_player, split_names
from ..lines.reader import without_lead_in
from ..lines.vocabulary import language_named, whole_verb
from ..lines.words import fold, number_in, split_words
from ..wording.wording import Wording
from .menus import not_on_menu
from .page import Cancelled, Dialogue, Page, T
from .paint import Draw, Rows, nothing, notice, paragraphs, wrapped
from .setup_screens import grid_so_far, tile_offer

_TAKE_NO_NAMES = ("tutorial", "stats", "link", "free", "close", "hide", "show")  # so `Les Bram` is two players


class MovedOn(Exception):
    """Raised when another line is typed, or pasted, in place of an answer."""

    def __init__(self, text: str) -> None:
        self.text = text


def begins_a_line(text: str) -> bool:
    words = split_words(text)
    return len(words) > 1 and whole_verb(words[0]) is not None


def ask(
    wording: Wording, sentences: Sequence[str], guide: str, read: Callable[[str], T], below: Draw = nothing
) -> Dialogue[T]:
    """Ask until `read` accepts the answer, and return what it makes of it."""
    complaint = ""

    def body(width: int, height: int) -> Rows:
        return paragraphs(sentences, width) + (notice(complaint, width) or below(width))

    while True:
        try:
            return read((yield Page(body, wording, guide=lambda _: guide, cancellable=True)))
        except Refusal as refusal:
            complaint = wording.refusal(refusal)


def ask_players(wording: Wording) -> Dialogue[tuple[str, ...]]:
    question = [wording.say("ask-players")]
    return (
        yield from ask(wording, question, wording.say("guide-players"), lambda text: checked_names(split_names(text)))
    )


def ask_who_i_am(wording: Wording, players: Sequence[str]) -> Dialogue[str]:
    def read(text: str) -> str:
        words = split_words(text)
        return players[find_player(f"p{words[0]}" if number_in(words[0]) else text, players) if words else 0]

    options = [f"{seat}  {name}" for seat, name in enumerate(players, 1)]
    return (yield from ask(wording, [wording.say("ask-me"), *options], wording.say("guide-me"), read))


def first_line(text: str, commands: Collection[str]) -> str | Line:
    """Interpret text typed before there is a game, when what is no command is the players' names.

    Return text that is still to be read, or a line that has been.
    """
    words = split_words(without_lead_in(text))
    verb = whole_verb(words[0]) if words else None
    is_command = verb in commands and not (verb in _TAKE_NO_NAMES and words[1:])
    if is_command or words in (["?"], ["q"]) or language_named(text):
        return text
    if len(text.split()) == 1 and "/" in text:  # a table's link, or the second half of a shared box
        return FreeForm("join", (text.strip(),)) if text.strip().lower().startswith("http") else text
    return New(checked_names(split_names(text)))


def with_my_name(wording: Wording, line: str | Line) -> Dialogue[str | Line]:
    return New(line.names, (yield from ask_who_i_am(wording, line.names))) if isinstance(line, New) else line


def welcome(wording: Wording, message: Draw, read: Callable[[str], str | Line]) -> Dialogue[str | Line]:
    line = yield from ask(wording, [wording.say("welcome")], wording.say("guide-players"), read, message)
    return (yield from with_my_name(wording, line))


def make_sure(line: Line, public: PublicView, wording: Wording) -> Dialogue[bool]:
    """Say whether to carry out a line, asking first if the host's keyboard would end a game that is still going."""
    if not isinstance(line, New) or not public.score.games[-1].begun or public.winner is not None:
        return True
    options = [wording.say("page-play-on"), wording.say("button-next")]
    try:
        return bool((yield from ask_which(wording, wording.say("host-sure-new"), options)))
    except Cancelled:
        return False


def may_undo(question: UndoQuestion, wording: Wording) -> Dialogue[bool]:
    """Name what `undo` would take back, and ask."""
    why, what = wording.remarks(question.why), wording._replace(speaks=True).remarks(question.what)
    if not what:
        raise Invalid("relayed", text=" ".join(why))
    options = [wording.say("option-undo"), wording.say("option-keep")]
    return (yield from ask_which(wording, " ".join([*why, wording.say("tap-sure-undo"), *what]), options)) == 0


def ask_which(wording: Wording, question: str, options: Sequence[str]) -> Dialogue[int]:
    """Offer numbered options, and return the index of the one picked by its number, its words or its initial."""

    def read(text: str) -> int:
        if not (words := split_words(text)):
            raise Cancelled
        if begins_a_line(text):
            raise MovedOn(text)
        if words[1:] and number_in(words[0]) is not None:  # such as `2 1`, which is no choice
            raise MovedOn(text)
        named = [index for index, option in enumerate(options) if split_words(option)[: len(words)] == words]
        named = named or [index for index, option in enumerate(options) if [fold(option)[:1]] == words]
        named = named or [index for index, option in enumerate(options) if split_words(option)[-1:] == words]
        number = named[0] + 1 if len(named) == 1 and not number_in(words[0]) else number_in(words[0])
        if number is None or not 1 <= number <= len(options):
            in_game = number in TOKENS and wording.me is not None
            raise (
                not_on_menu(number, range(1, len(options) + 1))
                if in_game
                else Invalid("pick-a-number", count=len(options))
            )
        return number - 1

    listed = [f"{number}  {option}" for number, option in enumerate(options, 1)]
    return (yield from ask(wording, [question, *listed], wording.say("guide-cancel"), read))


def ask_grid(
    wording: Wording, columns: int, tiles: list[str], keep: Callable[[list[str]], None]
) -> Dialogue[list[str]]:
    """Ask tile by tile, and `keep` those so far. Return them all, or the words of a grid code."""
    squares, complaint = squares_of(columns), ""

    def left() -> list[str]:
        return tiles_left(tuple(tiles), len(wording.players))

    def body(width: int, height: int) -> Rows:
        question = wrapped(complaint or wording.say("ask-grid"), width, "bold")
        return [*grid_so_far(tiles, columns), *tile_offer(left(), wording, width), *question]

    while len(tiles) < len(squares):
        keep(tiles)
        text = yield Page(
            body, wording, f"{squares[len(tiles)]}> ", lambda _: wording.say("guide-grid"), cancellable=True
        )
        words, complaint = split_words(text.replace("/", " ")), ""
        if not words:
            raise Cancelled
        if whole_verb(words[0]) == "undo" or words == ["u"]:
            del tiles[-1:]
        elif whole_verb(words[0]) == "new":
            tiles.clear()
        elif not tiles and len(words[0]) > 2:
            return words
        else:
            for word in words:
                if word not in left():
                    complaint = wording.say("word-unknown", word=word, options=left())
                    break
                tiles.append(word)
    keep([])
    return tiles
