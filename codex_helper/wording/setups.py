"""A setup in words."""

from collections.abc import Sequence

from ..app.views import SetupView
from ..game.seating import COUNTS_FOR
from .wording import Wording


def before_grid(setup: SetupView, wording: Wording) -> list[str]:
    seats, say = range(len(setup.players)), wording.say
    counts = COUNTS_FOR[len(seats)]
    # Play goes to the left, so the player on your right is the one before you.
    builds = [say("builds-for", builder=seat, player=(seat - 1) % len(seats)) for seat in seats]
    spare = [say("spare-action", count=count, tile=tile) for tile, count in setup.spare.items()]
    spare += [] if counts.duo_tiles else [say("spare-duo")]
    spare += [say("spare-detective")] if len(seats) < max(COUNTS_FOR) else []
    return [
        say("step-seats", players=seats),
        say("step-take"),
        say("step-deal", dealt=counts.dealt, kept=counts.kept, builds=builds),
        say("step-starts", player=0),
        say("step-spare", tiles=spare),
        say("step-grid", width=counts.width),
    ]


def after_grid(setup: SetupView, wording: Wording) -> list[str]:
    counts = COUNTS_FOR[len(setup.players)]
    return [
        wording.say("step-tokens", squares=setup.grid.action_squares),
        wording.say("step-board" if counts.board == 6 else "step-board-five"),
        *([wording.say("step-open", count=counts.open)] if counts.open else []),
        wording.say("step-pawns", players=range(len(setup.players))),
    ]


def dealt(tiles: Sequence[Sequence[str]], middle: str | None, wording: Wording) -> list[str]:
    sentences = [wording.say("lay-dealt", player=seat, tiles=own) for seat, own in enumerate(tiles)]
    return sentences + ([wording.say("lay-middle", tile=middle)] if middle else [])


def about_grid(setup: SetupView, wording: Wording) -> list[str]:
    ways = [f"{name} {count}" for name, count in zip(setup.players, setup.reach, strict=True)]
    notes = [wording.say("fairness", ways=ways, spread=max(setup.reach) - min(setup.reach))] if setup.fair else []
    return notes + ([wording.say("lay-turned")] if setup.turned else [])


def laying_order(setup: SetupView, wording: Wording) -> list[str]:
    if not setup.order:
        return []
    middle = next((tile for player, tile, _ in setup.order if player is None), None)
    names: dict[int | None, str] = {None: wording.say("middle")}
    names.update(enumerate(wording.players))
    laid = (f"  {square} {names[player]}: {wording.tile_face(tile)[1]}" for player, tile, square in setup.order)
    return [*dealt(setup.dealt, middle, wording), wording.say("order-head"), *laid]


def footer(setup: SetupView, wording: Wording) -> list[str]:
    return [wording.say("setup-assumed"), wording.say("setup-footer", seed=setup.seed, code=setup.code)]
