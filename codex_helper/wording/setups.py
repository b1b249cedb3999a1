"""A setup in words."""

from collections.abc import Sequence

from ..app.views import AnySetup, LayingView, OwnGridView, SetupView
from ..game.seating import COUNTS_FOR
from .wording import Wording


def pictured_steps(setup: AnySetup) -> tuple[str, ...]:
    """Return the page's steps. The grid comes first, since that is all that a practised table needs to see."""
    rest = ("seats", "take", "deal", "tokens", "pawns")
    if isinstance(setup, LayingView):
        return ("laying",)
    return ("grid", *rest) if isinstance(setup, SetupView) else rest


def builds(count: int, wording: Wording) -> list[str]:
    """Return who builds whose code. Play goes to the left, so the player on your right is the one before you."""
    return [wording.say("builds-for", builder=seat, player=(seat - 1) % count) for seat in range(count)]


def spare(setup: SetupView, wording: Wording) -> list[str]:
    """Return what goes back in the box."""
    count, say = len(setup.players), wording.say
    tiles = [say("spare-action", count=many, tile=tile) for tile, many in setup.spare.items()]
    tiles += [] if COUNTS_FOR[count].duo_tiles else [say("spare-duo")]
    tiles += [say("spare-detective")] if count < max(COUNTS_FOR) else []
    return [say("step-spare", tiles=tiles)]


def _before_the_tiles(count: int, wording: Wording) -> list[str]:
    seats, counts, say = range(count), COUNTS_FOR[count], wording.say
    return [
        say("step-seats", players=seats),
        say("step-take"),
        say("step-deal", dealt=counts.dealt, kept=counts.kept, builds=builds(count, wording)),
        say("step-starts", player=0),
    ]


def before_grid(setup: SetupView | OwnGridView, wording: Wording) -> list[str]:
    """Return the setup's steps up to and including laying the tiles, which an own grid leaves out."""
    count, say = len(setup.players), wording.say
    if isinstance(setup, OwnGridView):
        return _before_the_tiles(count, wording)
    return [*_before_the_tiles(count, wording), *spare(setup, wording), say("step-grid", width=COUNTS_FOR[count].width)]


def after_grid(setup: SetupView | OwnGridView, wording: Wording) -> list[str]:
    """Return the setup's steps that follow the laying of the tiles."""
    counts, say = COUNTS_FOR[len(setup.players)], wording.say
    return [
        say("step-tokens", squares=setup.grid.action_squares)
        if isinstance(setup, SetupView)
        else say("step-own-tokens"),
        say("step-board" if counts.board == 6 else "step-board-five"),
        *([say("step-open", count=counts.open)] if counts.open else []),
        say("step-pawns", players=range(len(setup.players))),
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


def seed_and_code(setup: SetupView, wording: Wording) -> str:
    return wording.say("setup-footer", seed=setup.seed, code=setup.code)


def footer(setup: SetupView, wording: Wording) -> list[str]:
    return [wording.say("setup-assumed"), seed_and_code(setup, wording)]
