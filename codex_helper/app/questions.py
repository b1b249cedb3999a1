"""Dialogues that ask for things: the players, the deal, a grid, and the missing parts of a line."""

from collections.abc import Callable, Sequence

from ..game.entries import Hand
from ..game.errors import Invalid, Refusal
from ..game.grid import Grid, squares_of, tiles_left
from ..lines.context import Ambiguous
from ..lines.names import checked_names, find_player
from ..lines.spelling import spell
from ..lines.vocabulary import whole_verb
from ..lines.words import number_in, split_arguments, split_words
from ..notes.position import Position
from ..ui.page import Cancelled, Dialogue, Page, T
from ..ui.paint import Draw, Lines, nothing, notice, paragraphs, wrapped
from ..ui.setups import grid_so_far, tile_offer
from ..ui.voice import Voice
from .helper import Helper


def ask(
    voice: Voice, sentences: Sequence[str], guide: str, read: Callable[[str], T], below: Draw = nothing
) -> Dialogue[T]:
    """Asks until `read` takes the answer."""
    complaint = ""

    def body(width: int, height: int) -> Lines:
        return paragraphs(sentences, width) + (notice(complaint, width) or below(width))

    while True:
        try:
            return read((yield Page(body, guide=lambda _: guide, cancellable=True)))
        except Refusal as refusal:
            complaint = voice.refusal(refusal)


def ask_who_i_am(voice: Voice, players: Sequence[str]) -> Dialogue[int]:
    def read(text: str) -> int:
        words = split_words(text)
        return find_player(f"p{words[0]}" if number_in(words[0]) else text, players) if words else 0

    options = [f"{seat}  {name}" for seat, name in enumerate(players, 1)]
    return (yield from ask(voice, [voice.say("ask-me"), *options], voice.say("guide-me"), read))


def welcome(helper: Helper, message: Draw) -> Dialogue[str]:
    """The first screen. Returns the line that begins a game."""
    voice = helper.voice

    def read(text: str) -> str | tuple[str, ...]:
        words = split_words(text)
        if words and whole_verb(words[0]) in ("practice", "box", "new", "begin", "games", "resume", "quit"):
            return text
        return checked_names(split_arguments(text))

    answer = yield from ask(voice, [voice.say("welcome")], voice.say("guide-players"), read, message)
    if isinstance(answer, str):
        return answer
    seat = yield from ask_who_i_am(voice, answer)
    return "new " + " ".join(f'"{name}"' for name in answer) + f" --me p{seat + 1}"


def deal_questions(position: Position, voice: Voice) -> list[tuple[str, str]]:
    """For each line of the deal that is not entered yet: how it starts, and how to ask for the rest."""
    game, quick = position.game, position.quick
    wanted = [(f"code p{s + 1} ", voice.say("ask-code", player=s)) for s in game.others if s not in quick.codes]
    if not any(isinstance(entry, Hand) for entry in position.entries):
        wanted.append(("hand ", voice.say("ask-hand", count=game.counts.kept)))
    if game.counts.open and not quick.open:
        wanted.append(("open ", voice.say("ask-open")))
    return wanted


def ask_which_reading(helper: Helper, doubt: Ambiguous) -> Dialogue[str]:
    voice = helper.voice

    def read(text: str) -> str:
        if not (words := split_words(text)):
            raise Cancelled
        number = number_in(words[0])
        if number is None or not 1 <= number <= len(doubt.readings):
            raise Invalid("pick-a-number", count=len(doubt.readings))
        return spell(doubt.readings[number - 1], voice.players)

    options = [f"{number}  {voice.line(line)}" for number, line in enumerate(doubt.readings, 1)]
    return (yield from ask(voice, [voice.say("ask-reading"), *options], voice.say("guide-cancel"), read))


def ask_grid(helper: Helper, tiles: list[str]) -> Dialogue[str]:
    """Tile by tile, with the tiles that are left on offer. Returns the finished `grid` line."""
    voice, game = helper.voice, helper.context().game
    squares = squares_of(game.counts.width)
    complaint = ""

    def left() -> list[str]:
        return tiles_left(tuple(tiles), len(game.players))

    def body(width: int, height: int) -> Lines:
        return [
            *grid_so_far(tiles, game.counts.width),
            *tile_offer(left(), voice, width),
            *wrapped(complaint or voice.say("ask-grid"), width, "bold"),
        ]

    while len(tiles) < len(squares):
        label = f"{squares[len(tiles)]}> "
        text = yield Page(body, label, lambda _: voice.say("guide-grid"), cancellable=True)
        words, complaint = split_words(text.replace("/", " ")), ""
        if not words:
            raise Cancelled
        if whole_verb(words[0]) == "undo" or words == ["u"]:
            del tiles[-1:]
        elif not tiles and len(words[0]) > 2:
            return f"grid {text}"
        else:
            for word in words:
                if word not in left():
                    complaint = voice.say("word-unknown", word=word, options=left())
                    break
                tiles.append(word)
    return f"grid {Grid(tuple(tiles))}"
