"""Reads one typed line."""

from ..game import entries as e
from ..game.errors import Illegal, Invalid
from ..game.grid import HEIGHT, Grid, checked_grid, tiles_left
from ..game.gridcode import grid_for
from ..game.log import Correction
from .context import Command, Context, Incomplete, Line
from .grammar import FORMS, bare_forms
from .matching import Matching
from .vocabulary import LETTERS, VERBS, in_language, meanings, spellings
from .words import check_length, closest, number_in, printable, split_arguments, split_head, split_words, uncommented

MAX_NOTE = 1000

_AT_TABLE = {"start", "move", "put", "refresh", "force", "lost", "pass", "tokens", "view"}


def read_line(text: str, context: Context) -> Line | None:
    """The one thing that the text can mean; None for a blank line or a comment."""
    check_length(text)
    words = split_words(text)
    if not words:
        return None
    verbs = verbs_for(words[0], context)
    if len(verbs) > 1:
        viable = [verb for verb in verbs if verb not in FORMS or _match(words, [verb], context, bare=False).viable]
        if len(viable) != 1 and not _match(words, [], context).readings:
            raise Invalid("verb-ambiguous", word=words[0], verbs=viable or verbs)
        verbs = viable if len(viable) == 1 else []
    matching = _match(words, verbs, context)
    if verbs and verbs[0] not in FORMS and not matching.readings:
        return _read_free_form(verbs[0], split_head(text)[1], context)
    if words in (["hand"], ["refresh"]) and not context.asking:
        return read_line(words[0] + " -", context)
    if not verbs and matching.stuck_at_first_word:
        raise _unknown_start(words[0], context)
    line = matching.result()
    if isinstance(line, e.Open) and not context.game.counts.open:
        raise Invalid("open-needs-two")
    if isinstance(line, e.Peek | e.Swap) and line.place is None and context.table and context.asking:
        raise Incomplete([verbs[0] if verbs else "swap", *map(str, line.seen)], ["place"])
    return line


def read_entry(text: str, context: Context) -> e.Entry:
    line = read_line(text, context)
    if not isinstance(line, e.Entry):
        raise Invalid("not-an-entry")
    return line


def verbs_for(word: str, context: Context) -> list[str]:
    if word in LETTERS:
        return [LETTERS[word]]
    verbs = meanings(word, VERBS)
    return verbs if context.followed else [verb for verb in verbs if verb not in _AT_TABLE] or verbs


def _match(words: list[str], verbs: list[str], context: Context, bare: bool = True) -> Matching:
    matching = Matching(words, context)
    for verb in verbs:
        matching.attempt(FORMS.get(verb, ()), 1, in_full=words[0] in (verb, *VERBS[verb]))
    if bare:
        matching.attempt(bare_forms(context), 0, in_full=False)
    return matching


def _unknown_start(word: str, context: Context) -> Invalid | Illegal:
    if any(character.isdigit() for character in word):
        if context.followed:
            return Illegal("bare-not-due", word=word)
        if number_in(word) is not None:
            return Invalid("no-such-token", word=word)
    if word in ("setup", "opzet"):
        return Invalid("setup-is-a-command")
    return Invalid("verb-unknown", word=word, guess=closest(word, spellings(VERBS)))


def _read_free_form(verb: str, rest: str, context: Context) -> Line:
    """Lines whose rest is text, a grid or another line."""
    match verb:
        case "note":
            if not printable(rest).strip():
                raise Incomplete([verb], ["text"])
            if len(rest) > MAX_NOTE:
                raise Invalid("line-too-long", limit=MAX_NOTE)
            return e.Note(printable(rest).strip())
        case "grid":
            return e.Layout(_read_grid(rest, len(context.game.players)))
        case "follow":
            if extra := split_words(rest):
                raise Invalid("word-extra", word=extra[0])
            if context.grid is None:
                raise Invalid("no-setup-to-follow")
            return e.Layout(context.grid)
        case "force":
            entry = _read_nested([verb], rest, context._replace(table=None, followed=True))
            if not isinstance(entry, (e.Start, *e.PLAY)):
                raise Invalid("force-what")
            return e.Force(entry)
        case "fix" | "insert":
            head, rest = split_head(rest)
            if not (words := split_words(head)):
                raise Incomplete([verb], ["entry"])
            if (number := number_in(words[0])) is None or len(words) > 1:
                raise Invalid("word-misplaced", word=head, wanted=["entry"], guess=None)
            earlier = context.before(verb, number)._replace(depth=context.depth) if context.before else context
            return Correction(verb, number, _read_nested([verb, str(number)], rest, earlier))
        case "box" if split_words(rest):
            head, rest = split_head(rest)
            return Command(verb, (head, *split_arguments(rest)))
    return Command(verb, tuple(split_arguments(rest)))


def _read_nested(lead: list[str], text: str, context: Context) -> e.Entry:
    if not split_words(text):
        raise Incomplete(lead, ["line"])
    if context.depth >= 2:  # a correction may hold a forced line, and nothing goes deeper
        raise Invalid("not-an-entry")
    try:
        return read_entry(text, context._replace(depth=context.depth + 1))
    except Incomplete as gap:
        raise Incomplete(lead + gap.so_far, gap.wanted) from None


def _read_grid(text: str, players: int) -> Grid:
    rows = [row for row in map(split_words, uncommented(text).split("/")) if row]
    tiles = tuple(tile for row in rows for tile in row)
    if tiles and len(tiles[0]) > 2 and len("".join(tiles)) < 4 * HEIGHT + 1:
        return grid_for(players, "".join(tiles))
    if (
        len(rows) <= 1
        and tiles_left(tiles, players)
        and all(t in tiles_left(tiles[:i], players) for i, t in enumerate(tiles))
    ):
        raise Incomplete(["grid", *tiles], ["tile"])
    grid = checked_grid(tiles, players)
    if len(rows) > 1 and any(len(row) != grid.width for row in rows):
        raise Invalid("grid-rows", width=grid.width)
    return grid


def completions(text: str, context: Context, language: str) -> list[str]:
    """The words that could finish the last one of `text`, or follow it if that ends in a space."""
    words = split_words(text)
    begun = words.pop() if words and not text.endswith(" ") else ""
    if words:
        coming = _match(words, verbs_for(words[0], context), context).coming
        offers = [offer for part in coming for offer in part.offers(context, language)]
    else:
        offers = [in_language(verb, language) for verb in VERBS if context.followed or verb not in _AT_TABLE]
    return [offer for offer in dict.fromkeys(offers) if " ".join(split_words(offer)).startswith(begun)]
