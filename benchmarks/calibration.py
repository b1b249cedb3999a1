"""Does a stated 70% come true 70% of the time? python -m benchmarks.calibration"""

import argparse
from collections import defaultdict
from math import sqrt

from codex_helper.advice.beliefs import odds_of
from codex_helper.advice.strategies import OneStep
from codex_helper.game import entries as e
from codex_helper.game.questions import POSITIONS
from codex_helper.notes.knowledge import Knowledge

from .games import dealt, on_all_cores


def claims(seed: int) -> list[tuple[str, float, bool]]:
    """What one seat is told after each of its questions: the likeliest code, and each position's likeliest number."""
    dealer, players, seat = dealt(2 + seed // 5 % 4, seed, OneStep)
    dealer.play_on(players)
    truth, played = dealer.codes[seat], dealer.seats[seat]
    followed, quick = Knowledge(played.game), Knowledge(played.game, [e.Lost()])
    found = []
    for entry in played.entries:
        followed.push(entry)
        quick.push(entry)
        if isinstance(entry, e.Ask):
            for mode, position in (("followed", followed), ("quick", quick)):
                odds = odds_of(position)
                found += [(mode, chance, code == truth) for code, chance in odds.likeliest(1)]
                for at, true_token in zip(POSITIONS, truth, strict=True):
                    token, chance = odds.likeliest_number(at)
                    found.append((mode, chance, token == true_token))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    bands = defaultdict(lambda: defaultdict(list))
    seeds = range(options.first_seed, options.first_seed + options.games)
    for seed, found in zip(seeds, on_all_cores(claims, seeds, "games"), strict=True):
        for mode, chance, right in found:
            if chance < 0.999:
                bands[mode, min(int(chance * 5), 4)][seed].append((chance, right))
    print("| Notes | Band | Claims | Stated | Came true |")
    for (mode, band), games in sorted(bands.items()):
        count = sum(map(len, games.values()))
        stated = sum(chance for game in games.values() for chance, _ in game) / count
        true = sum(right for game in games.values() for _, right in game) / count
        # Claims within a game are not independent, so the error is taken over games.
        error = sqrt(sum(sum(right - true for _, right in game) ** 2 for game in games.values())) / count
        print(f"| {mode} | {band * 20}-{band * 20 + 20}% | {count} | {stated:.1%} | {true:.1%} ± {error * 100:.1f} |")


if __name__ == "__main__":
    main()
