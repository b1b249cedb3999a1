"""A line as it is said at the table, and as the page says it: "Bram asked me with 14 how many have that colour"."""

from collections.abc import Iterator, Sequence

from ..game.seating import Game
from .names import match_names
from .vocabulary import KINDS, SPOKEN, whole_verb


def _by_word(table: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in table.items() for word in words.split()}


_VERBS = _by_word(
    {
        "ask": "asks asked vraagt vroeg gives gave geeft gaf",
        "guess": "guesses guessed raadt raadde",
        "peek": "peeks peeked gluurt gluurde",
        "swap": "swaps swapped ruilt ruilde",
        "move": "moves moved goes went gaat ging",
        "start": "starts begint",
        "take": "picked gepakt",
        "heard": "overheard",
    }
)
_MEANINGS = _by_word({"all": "many often hoeveel vaak", "yes": "right goed", "no": "wrong fout"})
_HAS_WON = ("won", "wins", "has won", "have won", "wint", "heeft gewonnen", "heb gewonnen", "gewonnen")
_ME = ("me", "mij")
# Only for the verbs above: elsewhere a word such as "to" could change what is meant.
_FILLERS = frozenset(
    "to with at on for about as and up how whether the that my its has have numbers was occurs saw asks asked "  # noqa: SIM905
    "aan met op bij voor naar als en hoe of de het dat die mijn heeft hebben getallen voorkomt zag vraagt vroeg".split()
)
_KINDS = {word for kind, others in KINDS.items() for word in (kind, *others)}
_SCOPES = frozenset(
    "all low mid high lowest middle highest alle laag midden hoog laagste middelste hoogste".split()  # noqa: SIM905
)


def as_line(words: Sequence[str], game: Game) -> str | None:
    """None if the words are no such sentence."""
    said, me = list(_with_seats(words, game)), f"p{game.me + 1}"
    seats = [f"p{seat + 1}" for seat in range(len(game.players))]
    if said[0] in (*seats, "ik", "i") and " ".join(said[1:]) in _HAS_WON:
        return f"won {said[0] if said[0] in seats else me}"
    who = said.pop(0) if said[0] in (*seats, "ik", "i") else me
    verb = said and (_VERBS.get(said[0]) or whole_verb(said[0]))
    if verb not in (*_VERBS.values(), "answer") or not verb:
        return None
    rest = _kind_first([_MEANINGS.get(word, word) for word in said[1:] if word not in _FILLERS])
    if verb == "guess":  # "2 as the lowest"
        rest.sort(key=lambda word: word not in (*seats, *_SCOPES))
    if who not in seats or who == me:
        return " ".join([verb, *[me] * (verb in ("move", "start")), *rest])
    if verb in ("take", "answer", "heard"):  # in a line, the name after these is the asker's
        return None
    if verb == "ask":
        asked = rest.pop(0) if rest and rest[0] in (*_ME, *seats) else None
        verb = "answer" if asked in (*_ME, me) or (asked is None and rest[:1] and rest[0].isdigit()) else "heard"
    return " ".join([verb, who, *rest])


def _with_seats(words: Sequence[str], game: Game) -> Iterator[str]:
    """A name in full becomes its seat, so that "Jan de Wit" loses no word."""
    while words:
        named = next((found for found in match_names(words, game.players) if found[2]), None)
        yield f"p{named[0] + 1}" if named else words[0]
        words = words[named[1] if named else 1 :]


def _kind_first(words: list[str]) -> list[str]:
    for at in range(1, len(words)):
        if SPOKEN.get(words[at], words[at]) in _KINDS and words[at - 1] in _SCOPES:
            return [*words[: at - 1], words[at], words[at - 1], *words[at + 1 :]]
    return words
