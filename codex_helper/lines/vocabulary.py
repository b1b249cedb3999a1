"""The words of the lines, from the catalogues, and how a typed word finds its meaning."""

from functools import cache

from .. import languages
from ..game import seating
from ..game.errors import Invalid
from ..game.seating import Level
from ..languages import Spellings as Spellings
from ..languages import meaning_by_word, spellings_in, words
from .words import closest, split_words

EVERYDAY_VERBS = words("everyday-verbs")
RARE_VERBS = words("rare-verbs")  # these take a prefix only from three letters, and only if no everyday verb does
VERBS = EVERYDAY_VERBS | RARE_VERBS
COMMANDS = words("commands")  # the verbs of the other rows in the table of commands. They take no prefix
SPOKEN = meaning_by_word("spoken")  # as people say it. These count only in full, so they take no prefix away
# Never to be reassigned: scripts rely on them, in both languages.
LETTERS = {
    "a": "ask",
    "v": "ask",
    "r": "answer",
    "h": "heard",
    "t": "take",
    "p": "peek",
    "s": "swap",
    "g": "guess",
    "c": "code",
    "x": "strike",
    "k": "know",
    "n": "note",
    "m": "move",
    "u": "undo",
    "f": "fix",
    "l": "log",
    "w": "why",
    "z": "hide",
    "e": "view",
    "q": "quit",
    "?": "help",
}

KINDS, POSITIONS, ALL, YES_NO = words("kinds"), words("positions"), words("all"), words("answers")
MOVEMENT_CHIPS = words("movement-chips")
CHIPS: Spellings = {**MOVEMENT_CHIPS, "peek": VERBS["peek"], "swap": VERBS["swap"]}
HELP_TOPICS, RULE_TOPICS = words("help-topics"), words("rule-topics")
BOX_VERBS, BOX_CHOICES = words("box-verbs"), words("box-choices")
DUO_FACES = KINDS | words("any-kind")
SETTINGS = words("settings")
HELP_LEVELS, MASKS, LANGUAGE_NAMES = words("help-levels"), words("masks"), words("languages")
SETTING_VALUES = {"mask": MASKS, "language": LANGUAGE_NAMES, "level": HELP_LEVELS}
STRENGTHS = words("strengths")  # of the computer players
LAYING_VERBS: Spellings = {**words("laying-verbs"), "undo": VERBS["undo"]}
GAMES_VERBS, WHOSE_PHONE, TILE_NAMES = words("games-verbs"), words("whose-phone"), words("tiles")
UNTAKEN: Spellings = {"untaken": VERBS["untaken"]}

# The groups whose words are shown in a line. Where two have the same English word, the later one counts.
_SHOWN = (
    *("rule-topics", "box-verbs", "box-choices", "kinds", "any-kind", "settings", "games-verbs", "laying-verbs"),
    *("everyday-verbs", "rare-verbs", "positions", "all", "answers", "movement-chips", "help-topics", "masks"),
    *("strengths", "help-levels"),
)
_WHOLE_VERBS = {word: verb for verb, others in VERBS.items() for word in (verb, *others)}


@cache
def _shown_in(language: str) -> dict[str, str]:
    shown = {word: spellings[0] for group in _SHOWN for word, spellings in spellings_in(language, group).items()}
    return shown | {"system": spellings_in(language, "languages")["system"][0]}


def in_language(word: str, language: str) -> str:
    """Return a line's English word as that language shows it. An unknown word stays as it is."""
    return _shown_in(language).get(word, word)


def letters_at_prompt(language: str) -> dict[str, str]:
    """Return the one-letter verbs for a prompt that shows them, where a language may have its own."""
    return LETTERS | {letter: verb for verb, (letter,) in spellings_in(language, "letters").items()}


def meanings(word: str, group: Spellings) -> list[str]:
    """Return the meanings in the group that a word can stand for. A whole word beats a prefix."""
    whole = [meaning for meaning, others in group.items() if meaning in (word, SPOKEN.get(word)) or word in others]
    return whole or [
        meaning for meaning, others in group.items() if any(w.startswith(word) for w in (meaning, *others))
    ]


def whole_verb(word: str) -> str | None:
    """Return the English verb that a word spells in full, in any language, or None."""
    return _WHOLE_VERBS.get(SPOKEN.get(word, word))


def choose(typed: str, group: Spellings) -> str:
    """Return the one meaning of a typed word. Refuse a word that has none, or several."""
    word = " ".join(split_words(typed))
    found = meanings(word, group) if word else []
    if len(found) > 1:
        raise Invalid("choice-ambiguous", word=typed, options=found)
    if not found:
        raise Invalid("choice-unknown", word=typed, options=list(group), guess=nearest(word, group))
    return found[0]


def language_named(text: str) -> str | None:
    """Return the language whose name is all that was typed, such as `English`."""
    word = " ".join(split_words(text))
    return next((language for language in languages.LANGUAGES if word in (language, *LANGUAGE_NAMES[language])), None)


def choose_setting(typed: str) -> str:
    """Return the setting that a word names. `l` is short for the language, and not for the level."""
    but_level = {name: others for name, others in SETTINGS.items() if name != "level"}
    return choose(typed, but_level if meanings(" ".join(split_words(typed)), but_level) else SETTINGS)


def choose_level(typed: str) -> Level:
    meaning = choose(typed, HELP_LEVELS)
    return next(level for level in seating.LEVELS if level == meaning)


def nearest(word: str, group: Spellings) -> str | None:
    """Return the meaning that a mistyped word comes closest to, to be offered in the user's own language."""
    spelling = closest(word, spellings(group))
    return spelling and meanings(spelling, group)[0]


def spellings(group: Spellings) -> list[str]:
    return [spelling for meaning, others in group.items() for spelling in (meaning, *others)]
