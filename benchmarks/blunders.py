"""How many planted blunders the review names: python -m benchmarks.blunders"""

from codex_helper.advice.review import review
from tests.support.blunders import KINDS, is_named, played

from .games import on_all_cores

GAMES = 100


def outcome(job: tuple[str | None, int]) -> bool | None:
    kind, seed = job
    knowledge, at = played(seed, kind)
    return not review(knowledge).mistakes if kind is None else at and is_named(kind, knowledge, at)


def main() -> None:
    planted = []
    for kind in (None, *KINDS):
        found = [
            one for one in on_all_cores(outcome, [(kind, seed) for seed in range(GAMES)], str(kind)) if one is not None
        ]
        planted += found if kind else []
        print(f"{kind or 'clean reviews of games that follow the hint'}: {sum(found)} of {len(found)}", flush=True)
    print(f"all blunders: {sum(planted) / len(planted):.1%} of {len(planted)} named")


if __name__ == "__main__":
    main()
