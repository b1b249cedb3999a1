"""How many slips are doubted, and how high the true repair ranks: python -m benchmarks.slips"""

import random
from collections import Counter
from dataclasses import replace

from codex_helper.advice.strategies import PencilPlayer
from codex_helper.game import entries as e
from codex_helper.game.errors import Refusal
from codex_helper.game.questions import TOKENS, answers_to
from codex_helper.notes.doubts import Doubting
from codex_helper.notes.knowledge import Knowledge
from codex_helper.notes.repairs import conflict_in

from .games import dealt, on_all_cores

GAMES = 1000


def wrong_number(game, notes, index: int, until: int, rng: random.Random) -> str:
    """What has become of one wrong number when the entries up to `until` are in."""
    slip = notes[index].with_tokens([rng.choice([token for token in TOKENS if token not in notes[index].seen])])
    knowledge = Knowledge(game, notes[:index])
    try:
        knowledge.check(slip)
    except Refusal:
        return "refused"
    doubts = Doubting(Knowledge(game, [*notes[:index], slip, *notes[index + 1 : until + 1]])).doubts()
    return "doubted" if any(index + 1 in (doubt.number, *doubt.others) for doubt in doubts) else "unnoticed"


def wrong_answer(game, notes, rng: random.Random) -> str | None:
    """The true repair's rank, at the first entry that leaves no code."""
    index = rng.choice([index for index, entry in enumerate(notes) if isinstance(entry, e.Ask)])
    true, knowledge = notes[index], Knowledge(game)
    slip = replace(true, answer=rng.choice([answer for answer in answers_to(true.scope) if answer != true.answer]))
    for entry in [*notes[:index], slip, *notes[index + 1 :]]:
        knowledge.push(entry)
        if not knowledge.possible:
            changes = [repair.change for repair in conflict_in(knowledge).repairs]
            return (
                "first"
                if changes[0] == ("fix", index + 1, true)
                else "second or third"
                if ("fix", index + 1, true) in changes[:3]
                else "lower"
            )
    return None


def outcomes(seed: int) -> list[tuple[str, str]]:
    dealer, players, _ = dealt(2 + seed % 4, seed, PencilPlayer)
    dealer.play_on(players)
    mine, rng = dealer.seats[dealer.table.winner], random.Random(seed)
    notes = [entry for entry in mine.entries if not isinstance(entry, (e.Layout, *e.TABLE_ONLY))]
    doubted = Doubting(Knowledge(mine.game, notes)).doubts() or Doubting(mine).doubts()
    found = [("true game", "doubted" if doubted else "no doubt")]
    asks = [index for index, entry in enumerate(notes) if isinstance(entry, e.Ask)]
    found += [("number in my question", wrong_number(mine.game, notes, index, index, rng)) for index in asks]
    for index, entry in enumerate(notes):
        later = (
            n
            for n in range(index + 1, len(notes))
            if isinstance(notes[n], e.Ask | e.Swap) and notes[n].seen[:1] == entry.seen
        )
        if isinstance(entry, e.Take) and (played := next(later, None)):
            found.append(("number in a pick-up, once played", wrong_number(mine.game, notes, index, played, rng)))
        elif isinstance(entry, e.Answer):
            found.append(("number in a question to me", wrong_number(mine.game, notes, index, len(notes), rng)))
    # The second is harder: a winning guess tells which answer was wrong.
    for name, entries in (("over a whole game", notes), ("before the winning guess", notes[:-1])):
        if asks and (rank := wrong_answer(mine.game, entries, rng)):
            found.append((f"true repair of a wrong answer, {name}", rank))
    return found


def main() -> None:
    counts = Counter(outcome for found in on_all_cores(outcomes, range(GAMES), "games") for outcome in found)
    for kind in dict.fromkeys(kind for kind, _ in sorted(counts)):
        seen = {outcome: count for (each, outcome), count in sorted(counts.items()) if each == kind}
        total = sum(seen.values())
        print(f"{kind}, {total}:", ", ".join(f"{outcome} {count / total:.1%}" for outcome, count in seen.items()))


if __name__ == "__main__":
    main()
