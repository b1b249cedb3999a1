"""Reads one typed line."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from ..game import entries as e
from ..game.due import Due
from ..game.errors import Illegal, Invalid, Refusal
from ..game.grid import HEIGHT, Grid, checked_grid, tiles_left
from ..game.gridcode import grid_for
from ..game.log import Correction
from ..game.questions import TOKENS
from ..languages import small_words
from . import flags
from .commands import Deal, FreeForm, Line, Meant
from .context import Context, Incomplete
from .grammar import FORMS, SAVED_FORMS, bare_forms
from .laying import is_bare_laying
from .matching import Matching
from .names import match_names, split_names
from .sentences import line_of_sentence
from .vocabulary import EVERYDAY_VERBS, RARE_VERBS, VERBS, in_language, meanings, nearest, whole_verb
from .words import check_length, fold, number_in, printable, split_arguments, split_head, split_words, uncommented

MAX_NOTE = 1000

_FOLLOWING_ONLY = {"start", "move", "put", "refresh", "force", "lost", "pass", "tokens", "view", "untaken"}
_DENIALS = small_words("not")  # some begin a verb that means something else
_I = small_words("i")
_NUMBER_AFTER_HASH = re.compile(r"[^#]*#\d")
_RUN = re.compile(r"(?<![\d-])(\d\d?) ?- ?(\d\d?)(?![\d-])")


def without_lead_in(text: str) -> str:
    """Drop a leading "I" or program name: `ik zag 13` becomes `zag 13`, and a copied shell command its line."""
    head, rest = split_head(text)
    lead, following = split_words(head), split_words(rest)
    if following and (lead == ["codex", "helper"] or (len(lead) == 1 and lead[0] in _I and whole_verb(following[0]))):
        return rest
    return text


def read_line(text: str, context: Context) -> Line | None:
    """Return the one thing that the text can mean, or None for a blank line or a comment.

    Text that is refused as a line is tried again as a spoken sentence, unless it comes from a file. If that fails too,
    the first refusal is raised, except when it only says that the verb is unknown.
    """
    try:
        return _read_now_or_at_gap(text, context)
    except Refusal as refusal:
        check_length(text)
        words = split_words(text)
        if context.saved or not words or (line := line_of_sentence(words, context.game)) is None:
            raise
        try:
            return _read_now_or_at_gap(line, context)
        except Refusal as as_sentence:
            raise (as_sentence if refusal.key == "verb-unknown" else refusal) from None


def _read_now_or_at_gap(text: str, context: Context) -> Line | None:
    """Read the text against the game as it is now, or failing that as it stood at a gap in the log."""
    try:
        return _read_line(text, context)
    except Refusal:
        if context.at_gap is None:
            raise
        with suppress(Refusal):  # a short form of what is missing
            return _read_line(text, context.at_gap._replace(letters=context.letters))
        raise


def _read_line(text: str, context: Context) -> Line | None:
    """Read the text against one context. Return None if it has no words.

    The first word may be a verb, a prefix of several verbs, or no verb at all, as in a bare `13` or `c3`. So:

    1. Find the verb that it stands for, if any.
    2. Match the words against that verb's forms and the bare forms together, keeping every reading.
    3. If the verb has no forms (`note`, `fix`, `new`) and no bare form fits, hand the rest to `_read_free_form`.
    4. Otherwise take the only reading. `Matching.result` raises if there is none, or more than one.

    The checks between these steps mostly catch slips that would be misread or get a vague message.
    """
    check_length(text)
    words = split_words(text)
    if words and words[0] in (*_I, "codex"):
        words = split_words(text := without_lead_in(text))
    if not words:
        return None
    # `not 12` would be taken for a prefix of `note`, and strike nothing.
    if words[0] in _DENIALS and words[1:2] and number_in(words[1]) and not context.saved:
        raise Invalid("denial", word=words[0], token=words[1])
    if context.laying and words[0] not in context.commands and is_bare_laying(text):
        return FreeForm("lay", tuple(words))
    if context.laying and context.asking and number_in(words[0]):  # nothing is dealt yet, so it is a slip
        return FreeForm("lay", tuple(words))
    verbs = _verb_meant(words, context)
    # `split_words` turns `16-20` into two numbers, so a run is looked for in the text itself.
    if verbs in (["strike"], ["erase"]):
        words = split_words(_RUN.sub(_spelled_out, fold(text)))
    if verbs == ["saw"] and (run := _RUN.search(fold(uncommented(text)))):
        raise Invalid("saw-run", low=run[1], high=run[2])
    matching = _match(words, verbs, context)
    if verbs and verbs[0] not in FORMS and not matching.readings:
        return _read_free_form(verbs[0], split_head(text)[1], context)
    # In `saw #12` the number would be dropped as a comment.
    if matching.wants_number and _NUMBER_AFTER_HASH.match(text) and not context.saved:
        raise Invalid("hash-number")
    # Where nobody can be asked for the rest, `hand` or `refresh` alone means "none".
    if len(words) == 1 and verbs in (["hand"], ["refresh"]) and words[0] == verbs[0] and not context.asking:
        return read_line(words[0] + " -", context)
    if not verbs and not context.followed and len(words) > 1 and all(map(number_in, words)):
        raise Invalid("numbers-need-verb")
    if not verbs and matching.stuck_at_first_word:
        raise _unknown_start(words[0], context)
    try:
        line = matching.result()
    except Incomplete as incomplete:
        raise _or_answer(incomplete, words, context) from None
    if isinstance(line, e.Open) and not context.game.counts.open:
        raise Invalid("open-needs-two")
    # The grammar lets the place be left out, but a followed table needs it, so the prompt asks.
    if isinstance(line, e.Peek | e.Swap) and line.place is None and context.actions and context.asking:
        raise Incomplete([verbs[0] if verbs else "swap", *map(str, line.seen)], ["place"])
    return line


def _verb_meant(words: list[str], context: Context) -> list[str]:
    """Return the verb that the first word stands for, as a list of one, or of none for a bare form.

    Of several with that prefix, it is the only one that the rest of the line could follow.
    """
    verbs = verbs_for(words[0], context)
    # `not` begins both `notitie` and `notitievel`. Saved games hold `not 12` as a note, so it is never `sheet 12`.
    if len(verbs) > 1 and words[1:]:
        verbs = [verb for verb in verbs if verb != "sheet"]
    if len(verbs) <= 1:
        return verbs
    viable = [verb for verb in verbs if verb not in FORMS or _match(words, [verb], context, bare=False).viable]
    if len(viable) == 1:
        return viable
    if _match(words, [], context).readings:
        return []
    raise Invalid("verb-ambiguous", word=words[0], verbs=viable or verbs)


def _spelled_out(run: re.Match[str]) -> str:
    """Expand a run such as `16-20`, which is how the sheet itself writes it, into its numbers."""
    first, last = int(run[1]), int(run[2])
    if first > last:
        raise Invalid("run-backwards", low=last, high=first)
    return " ".join(map(str, range(first, last + 1)))


def _or_answer(incomplete: Incomplete, words: list[str], context: Context) -> Incomplete:
    """Offer `answer` for an unfinished `a` line whose words would make a whole one.

    `a` stands for `ask`, but also begins `answer` and `antwoord`.
    """
    answers = list(_match(words, ["answer"], context, bare=False).readings) if words[0] == "a" else []
    if len(answers) == 1 and isinstance(answers[0], e.Answer) and not context.actions:
        return Incomplete(incomplete.so_far, incomplete.wanted, answers[0])
    return incomplete


def read_entry(text: str, context: Context) -> e.Entry:
    line = read_line(text, context)
    if not isinstance(line, e.Entry):
        raise Invalid("not-an-entry")
    return line


def verbs_for(word: str, context: Context) -> list[str]:
    """Return the verbs that a first word can stand for.

    A letter or a whole verb beats a prefix, and an everyday verb beats a rare one. In quick notes, a prefix stands for
    a verb of the followed table only if it fits no other.
    """
    if verb := context.letters.get(word) or whole_verb(word) or context.commands.get(word):
        return [verb]
    verbs = meanings(word, EVERYDAY_VERBS) or (meanings(word, RARE_VERBS) if len(word) > 2 else [])
    return verbs if context.followed else [verb for verb in verbs if verb not in _FOLLOWING_ONLY] or verbs


def _match(words: list[str], verbs: list[str], context: Context, bare: bool = True) -> Matching:
    """Try the verbs' forms on all but the first word and, if `bare`, the forms without a verb on all the words."""
    matching = Matching(words, context)
    for verb in verbs:
        matching.attempt(FORMS.get(verb, ()), 1, in_full=whole_verb(words[0]) == verb)
        if context.saved and not any(matching.readings.values()):
            matching.attempt(SAVED_FORMS.get(verb, ()), 1, in_full=True)
    if bare:
        matching.attempt(bare_forms(context), 0, in_full=False)
    return matching


def _unknown_start(word: str, context: Context) -> Invalid | Illegal:
    """Return the refusal for a first word that begins no line."""
    if any(character.isdigit() for character in word):
        if (number := number_in(word)) is not None and number not in TOKENS:
            return Invalid("no-such-token", word=word)
        if context.followed:
            return Illegal("bare-not-due", word=word)
    is_subject = word in _I or any(whole for *_, whole in match_names([word], context.game.players))
    return Invalid("verb-unknown", word=word, guess=None if is_subject else nearest(word, VERBS))


def _read_free_form(verb: str, rest: str, context: Context) -> Line:
    """Read a line whose verb has no forms in the grammar, since its rest is text, a grid or another line."""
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
                raise Invalid("follow-while-laying" if context.laying else "no-setup-to-follow")
            return e.Layout(context.grid)
        case "force":
            entry = _read_nested([verb], rest, context._replace(actions=None, due=Due(), followed=True, at_gap=None))
            if not isinstance(entry, (e.Start, *e.PLAY)):
                raise Invalid("force-what")
            return replace(entry, forced=True)
        case "same" | "again":
            entry = _read_nested([verb], rest, context)
            return Meant("same", entry) if verb == "same" else Meant("again", entry)
        case "deal":
            return _read_deal(split_words(rest), context)
        case "fix" | "insert":
            return _read_correction(verb, rest, context)
    if _NUMBER_AFTER_HASH.match(rest) and not split_words(rest) and verb in ("resume", "practice"):
        raise Invalid("hash-number")
    match verb:
        case "new":
            return flags.as_new(*flags.NEW.read(rest))
        case "setup":
            return flags.as_setup(*flags.SETUP.read(rest))
        case "begin":
            return flags.as_begin(*flags.BEGIN.read(rest))
        case "host":
            return FreeForm(verb, tuple(split_names(rest, flags.HOST.with_a_value)))
        case "practice":
            return flags.as_practice(*flags.PRACTICE.read(rest))
    if verb == "box" and split_words(rest):
        head, rest = split_head(rest)
        return FreeForm("box", (head, *split_arguments(rest)))
    return FreeForm(verb, tuple(split_names(rest) if verb in ("players", "abandon") else split_arguments(rest)))


def _read_deal(words: list[str], context: Context) -> Deal:
    """Read the rest of a `deal` line, such as `Bram 2 9 28 hand 4 17 22`.

    Each part ends with its numbers, and a code needs no verb.
    """
    parts: list[list[str]] = []
    for before, word in pairwise(["1", *words]):
        if number_in(before) is not None and number_in(word) is None:
            parts.append([])
        if not parts:
            raise Invalid("deal-how")
        parts[-1].append(word)
    if not parts:
        raise Invalid("deal-how")
    lines = (" ".join(part if whole_verb(part[0]) in ("code", "hand", "open") else ["code", *part]) for part in parts)
    return Deal(tuple(_read_nested(["deal"], line, context) for line in lines))


def _read_correction(verb: str, text: str, context: Context) -> Correction:
    """Read the rest of `fix` or `insert`: a number, and an entry that is read as the game stood there."""
    head, rest = split_head(text)
    if not (words := split_words(head)):
        raise Invalid("hash-number") if _NUMBER_AFTER_HASH.match(head) else Incomplete([verb], ["entry"])
    if (number := number_in(words[0])) is None or len(words) > 1:
        raise Invalid("word-misplaced", word=head, wanted=["entry"], guess=None)
    earlier = context.before(verb, number) if context.before else context
    earlier = earlier._replace(depth=context.depth, letters=context.letters)
    # A masked entry cannot be offered for editing, so its numbers alone will do.
    old, numbers = earlier.replacing, split_words(rest)
    if isinstance(old, e.Code | e.Hand | e.Open) and len(numbers) > 1 and all(map(number_in, numbers)):
        lead = f"code p{old.player + 1}" if isinstance(old, e.Code) else "hand" if isinstance(old, e.Hand) else "open"
        rest = f"{lead} {rest}"
    entry = _read_nested([verb, str(number)], rest, earlier)
    return Correction("fix" if verb == "fix" else "insert", number, entry)


def _read_nested(lead: list[str], text: str, context: Context) -> e.Entry:
    """Read an entry inside another line. `lead` is that line's words so far, for when the entry is incomplete."""
    if not split_words(text):
        raise Incomplete(lead, ["line"])
    if context.depth >= 2:  # a correction may hold a forced line, and nothing goes deeper
        raise Invalid("not-an-entry")
    try:
        return read_entry(text, context._replace(depth=context.depth + 1, at_gap=None))
    except Incomplete as incomplete:
        raise Incomplete(lead + incomplete.so_far, incomplete.wanted) from None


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
    """Return the words that could finish the last one of `text`, or follow it if that ends in a space."""
    words, last = split_words(text), text.rpartition(" ")[2]
    if last.startswith("--") and words:
        known = (flag for verb in verbs_for(words[0], context) for flag in context.flags.get(verb, ()))
        return [spelling for spelling in known if spelling.startswith(fold(last))]
    begun = words.pop() if words and not text.endswith(" ") else ""
    if words:
        coming = _match(words, verbs_for(words[0], context), context).coming
        offers = [offer for part in coming for offer in part.offers(context, language)]
    else:
        offers = [in_language(verb, language) for verb in VERBS if context.followed or verb not in _FOLLOWING_ONLY]
        offers += context.commands
    return [offer for offer in dict.fromkeys(offers) if " ".join(split_words(offer)).startswith(begun)]
