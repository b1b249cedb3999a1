"""The words of the lines. Each maps to its other spellings, the Dutch one first."""

from ..game import seating
from ..game.errors import Invalid
from ..game.seating import Level
from .words import closest, split_words

Words = dict[str, tuple[str, ...]]

RELEASED_VERBS: Words = {
    "code": ("code",),
    "hand": ("hand",),
    "open": ("open",),
    "take": ("pak", "neem"),
    "peek": ("gluur", "gluren"),
    "saw": ("zag", "gezien"),
    "swap": ("ruil", "ruilen"),
    "board": ("bord", "informatiebord"),
    "ask": ("vraag",),
    "answer": ("antwoord",),
    "heard": ("hoorde", "gehoord"),
    "guess": ("raad", "raden", "ontcijfer", "ontcijferen"),
    "strike": ("streep", "schrap"),
    "know": ("weet",),
    "note": ("notitie", "noteer"),
    "grid": ("speelveld", "veld"),
    "follow": ("volg",),
    "start": ("start",),
    "move": ("zet", "verplaats"),
    "put": ("leg",),
    "refresh": ("heractiveer", "heractiveren"),
    "force": ("forceer",),
    "lost": ("kwijt",),
    "sheet": ("vel", "notitievel"),
    "codes": ("codes",),
    "table": ("tafel",),
    "tokens": ("fiches",),
    "view": ("wissel",),
    "hide": ("verberg",),
    "show": ("toon",),
    "log": ("log", "logboek"),
    "why": ("waarom",),
    "undo": ("terug", "ongedaan"),
    "redo": ("opnieuw",),
    "drop": ("wis", "verwijder"),
    "fix": ("verbeter",),
    "insert": ("invoegen",),
    "reveal": ("onthul",),
    "hint": ("hint", "tip"),
    "review": ("terugblik",),
    "pass": ("pas",),
    "help": ("hulp",),
    "rules": ("regels",),
    "new": ("nieuw",),
    "begin": ("begin",),
    "practice": ("oefen", "oefenen"),
    "games": ("spellen",),
    "resume": ("hervat",),
    "box": ("doos",),
    "settings": ("instellingen",),
    "quit": ("stop", "exit"),
}
# These take a prefix only from three letters, and only if none of the above does.
LATER_VERBS: Words = {
    "repair": ("herstel",),
    "untaken": ("blijft",),
    "rename": ("hernoem",),
    "players": ("spelers",),
    "stats": ("stand",),
    "setup": ("opzet",),
    "tutorial": ("les",),
    "host": ("host",),
    "join": ("meedoen",),
    "link": ("link",),
    "leave": ("verlaat",),
    "free": ("vrij",),
    "close": ("sluit",),
    "quick": ("snel",),
    "confirm": ("bevestig",),
    "same": ("zelfde",),
    "again": ("nogmaals",),
    "erase": ("gum",),
    "won": ("gewonnen",),
    "deal": ("gedeeld",),
}
VERBS = RELEASED_VERBS | LATER_VERBS
# As people say it. These count only in full, so they take no prefix away from another word.
SPOKEN = {
    **{"took": "take", "pakte": "take", "peeked": "peek", "gluurde": "peek", "swapped": "swap", "ruilde": "swap"},
    **{"asked": "ask", "vroeg": "ask", "guessed": "guess", "raadde": "guess", "zie": "saw"},
    **{"score": "stats", "scoreboard": "stats", "spelregels": "rules"},
    **{"reactivate": "refresh", "codefiches": "tokens"},
    **{"restaurant": "object", "bar": "colour", "filmset": "range", "film": "range"},
    **{"zero": "0", "one": "1", "two": "2", "three": "3", "nul": "0", "een": "1", "twee": "2", "drie": "3"},
    **{"unknown": "?", "onbekend": "?"},
}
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
DUTCH_PROMPT_LETTERS = LETTERS | {"p": "take", "a": "answer", "g": "peek"}  # pak, antwoord, gluur

KINDS: Words = {"object": ("object",), "colour": ("kleur", "color"), "range": ("bereik",)}
POSITIONS: Words = {
    "low": ("laag", "lowest", "laagste"),
    "mid": ("midden", "middle", "middelste"),
    "high": ("hoog", "highest", "hoogste"),
}
ALL: Words = {"all": ("alle", "alles")}
YES_NO: Words = {"yes": ("ja",), "no": ("nee",)}
MOVEMENT_CHIPS: Words = {"straight": ("recht",), "diagonal": ("diagonaal",), "jump": ("sprong", "spring")}
CHIPS: Words = {**MOVEMENT_CHIPS, "peek": VERBS["peek"], "swap": VERBS["swap"]}

HELP_TOPICS: Words = {
    "notes": ("notities",),
    "table": ("tafel",),
    "mistakes": ("fouten",),
    "practice": ("oefen",),
    "more": ("overig",),
    "linked": ("samen",),
    "sheet": ("vel",),
    "levels": ("potlood",),
}
RULE_TOPICS: Words = {
    "turn": ("beurt",),
    "moves": ("zetten", "verplaatsen"),
    "tiles": ("tegels",),
    "questions": ("vragen",),
    "chips": ("fiches",),
    "guessing": ("raden", "ontcijferen"),
    "setup": ("opzet",),
}
BOX_VERBS: Words = {
    "set": ("kleuren", "colours", "colors"),
    "show": ("toon",),
    "fix": ("verbeter",),
    "objects": ("objecten",),
    "actions": ("acties",),
    "duo": ("duo",),
    "share": ("deel",),
    "load": ("laad",),
}
BOX_CHOICES: Words = {"demo": ("demo",), "mine": ("mijn",), "none": ("geen",)}
DUO_FACES: Words = {**KINDS, "any": ("vrij",)}
_FIRST_SETTINGS: Words = {"mask": ("masker",), "language": ("taal",)}
SETTINGS: Words = {**_FIRST_SETTINGS, "level": ("niveau",)}
HELP_LEVELS: Words = {"seen": ("gezien",), "told": ("gehoord",), "full": ("volledig",), "coach": ("coach",)}
MASKS: Words = {"codes": ("codes",), "hand": ("hand",), "none": ("geen",)}
LANGUAGES: Words = {"en": ("engels", "english"), "nl": ("nederlands", "dutch"), "system": ("systeem",)}
SETTING_VALUES = {"mask": MASKS, "language": LANGUAGES, "level": HELP_LEVELS}
LEVELS: Words = {"easy": ("makkelijk",), "normal": ("normaal",), "hard": ("moeilijk",)}
LAYING_VERBS: Words = {"auto": ("auto",), "rest": ("rest",), "undo": VERBS["undo"]}

GAMES_VERBS: Words = {"delete": ("verwijder", "wis")}
WHOSE_PHONE: Words = {"me": ("ik",), "other": ("ander",)}
TILE_NAMES: Words = {"re": ("heractiveren", "reactivate", "refresh"), "ex": ("extra",), "sw": ("ruilen", "swap")}
UNTAKEN: Words = {"untaken": VERBS["untaken"]}

_IN_LINES = {
    **RULE_TOPICS | BOX_VERBS | BOX_CHOICES | DUO_FACES | SETTINGS | GAMES_VERBS | LAYING_VERBS,
    **VERBS | POSITIONS | ALL | YES_NO | CHIPS | HELP_TOPICS | MASKS | LEVELS | HELP_LEVELS,
    "system": LANGUAGES["system"],
}
_WHOLE_VERBS = {word: verb for verb, others in VERBS.items() for word in (verb, *others)}


def in_language(word: str, language: str) -> str:
    return _IN_LINES[word][0] if language == "nl" and word in _IN_LINES else word


def meanings(word: str, words: Words) -> list[str]:
    """What a word can stand for. A whole word beats a prefix."""
    whole = [meaning for meaning, others in words.items() if meaning in (word, SPOKEN.get(word)) or word in others]
    return whole or [
        meaning for meaning, others in words.items() if any(w.startswith(word) for w in (meaning, *others))
    ]


def whole_verb(word: str) -> str | None:
    return _WHOLE_VERBS.get(SPOKEN.get(word, word))


def choose(typed: str, words: Words) -> str:
    """The one meaning of a typed word."""
    word = " ".join(split_words(typed))
    found = meanings(word, words) if word else []
    if len(found) > 1:
        raise Invalid("choice-ambiguous", word=typed, options=found)
    if not found:
        raise Invalid("choice-unknown", word=typed, options=list(words), guess=nearest(word, words))
    return found[0]


def language_named(text: str) -> str | None:
    """Return the language whose name is all that was typed, such as `English`."""
    word = " ".join(split_words(text))
    return next((language for language in ("en", "nl") if word in (language, *LANGUAGES[language])), None)


def choose_setting(typed: str) -> str:
    """`l` stays short for the language."""
    return choose(typed, _FIRST_SETTINGS if meanings(" ".join(split_words(typed)), _FIRST_SETTINGS) else SETTINGS)


def choose_level(typed: str) -> Level:
    meaning = choose(typed, HELP_LEVELS)
    return next(level for level in seating.LEVELS if level == meaning)


def nearest(word: str, words: Words) -> str | None:
    """The meaning that a mistyped word comes closest to, to be offered in the user's own language."""
    spelling = closest(word, spellings(words))
    return spelling and meanings(spelling, words)[0]


def spellings(words: Words) -> list[str]:
    return [spelling for meaning, others in words.items() for spelling in (meaning, *others)]
