"""Keys typed, Enter included, with the short forms that the screen shows: python -m benchmarks.keys"""

from codex_helper import Notes
from tests.support.case_files import FOLLOWED, QUICK, Case

LETTERS = {"code": "c", "ask": "a", "answer": "r", "heard": "h", "take": "t", "peek": "p", "swap": "s", "guess": "g"}


def _initials(words: list[str]) -> list[str]:
    return [word[0].lower() if word.isalpha() else word for word in words]


def quick_form(line: str, players: int) -> str:
    verb, *words = line.split()
    if players == 2 and verb in ("code", "ask", "answer"):
        del words[0]
    if verb in ("ask", "heard") and "all" in words:
        words.remove("all")
    return " ".join([LETTERS.get(verb, verb), *_initials(words)])


def followed_form(line: str, players: int) -> str:
    """A chip is always named, though the usual one could be left out."""
    verb, *words = line.split()
    match verb:
        case "start" | "move":
            return " ".join(words[1:2] + [chip[:2] for chip in words[2:]])
        case "ask" | "heard" if "all" in words:
            return " ".join([*words[1:2] * (verb == "ask"), words[-1]])
        case "ask" | "answer":
            return " ".join(_initials([words[1], *words[3:]]))
        case "heard":
            return " ".join(_initials(words[2:]))
        case "take" | "put":
            return " ".join(words).removeprefix("i")
        case "refresh":
            return " ".join(chip[:2] for chip in words)
        case "peek" | "swap" | "guess":
            return " ".join([LETTERS[verb], *_initials(words[words[0].istitle() :])])
        case "grid":
            return "follow"
    return quick_form(line, players)


def keys(case: Case, shorten) -> list[int]:
    """Plays the short forms, to prove that they record the very same entries."""
    *players, _, me = case.opening[1].split()[1:]
    notes = Notes(players, me=me, colours=case.opening[0].split()[2:])
    typed = [shorten(line, len(players)) for line in case.lines]
    for short, full in zip(typed, case.lines, strict=True):
        notes.enter(full if short == "follow" else short)
    assert notes.enter("log")["entries"] == case.lines
    return [len(short) + 1 for short in typed]


def turns(case: Case) -> int:
    """An extra turn counts with the turn that earned it."""
    me = case.opening[1].split()[-1]
    words = (line.split() for line in case.lines if line.startswith(("move", "guess")))
    movers = [name if name.istitle() else me for _, name, *_ in words]
    return sum(mover != before for mover, before in zip(movers, [None, *movers], strict=False))


def main() -> None:
    short = [count for case in QUICK for count in keys(case, quick_form)]
    full = [len(line) + 1 for case in QUICK for line in case.lines]
    print(f"quick notes: {sum(short) / len(short):.1f} keys an entry, {sum(full) / len(full):.1f} in full")
    total = sum(sum(keys(case, followed_form)) for case in FOLLOWED)
    print(f"followed: {total / sum(map(turns, FOLLOWED)):.1f} keys a turn, the deal and the starts included")


if __name__ == "__main__":
    main()
