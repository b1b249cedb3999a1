"""The choices around a linked table's games: how the grid comes about, a tile to lay, and who plays next."""

import re

from ...game.choosing import WAYS
from ...game.errors import Invalid, Outdated
from ...game.seating import COUNTS_FOR
from ...game.sight import is_public_play
from ...languages import small_words
from ...lines.commands import FreeForm, Line, New, set_up_by
from ...lines.names import name_words, usable_names
from ...lines.vocabulary import WHOSE_PHONE
from ..notepad.notepad import Notepad
from ..views import LayingView
from .drafts import Draft
from .steps import Choice, Needs, Step, options_for

_BENCHED_OFFERED = 8
_BETWEEN_NAMES = re.compile(rf"[,;]| (?:{'|'.join(small_words('and'))}|&|\+) ")


def way(draft: Draft, seen: Notepad) -> Line:
    if draft.action not in WAYS:
        raise Needs(Step("way", draft, options_for("action", WAYS)))
    return set_up_by(draft.action, anew=bool(seen.choice and seen.choice.way))


def lay(draft: Draft, seen: Notepad, present: Notepad) -> Line:
    if (laying := present.laying()) is None or seen.choice != present.choice:
        raise Outdated("laying-moved-on")
    if laying.turn != present.game.me and present.linked and laying.turn in present.linked.seated:
        raise Needs(Step("lay", draft._replace(player=laying.turn)))
    return FreeForm("lay", tile_and_square(draft, laying))


def tile_and_square(draft: Draft, laying: LayingView) -> tuple[str, str]:
    """Return the tile to lay and its square, or raise the step that asks for them.

    They may be tapped in either order.
    """
    tiles = list(dict.fromkeys(laying.tiles))
    tile = tiles[0] if len(tiles) == 1 else draft.action
    if tile in tiles and draft.square in laying.legal:
        return tile, draft.square
    options = options_for("action", tiles) | options_for("square", laying.legal)
    raise Needs(Step("lay", draft._replace(player=laying.turn, action=tile), options))


def next_game(draft: Draft, seen: Notepad, benched: tuple[str, ...]) -> Line:
    """Ask who plays next, and return the line that begins or proposes that game.

    After a win and before the first play, one seat decides. In between it takes two.
    """
    players, won = seen.game.players, seen.knowledge.quick.winner is not None
    if draft.action not in ("yes", "next", "others"):
        raise Needs(Step("next", draft, options_for("action", ("yes", "next", "others"))))
    if won and draft.action != "others":
        return New(pass_start=draft.action == "next")
    names = {"yes": players, "next": (*players[1:], players[0])}.get(draft.action) or roster(draft, players, benched)
    return FreeForm("abandon", names) if not won and any(map(is_public_play, seen.knowledge.entries)) else New(names)


def admit(draft: Draft, present: Notepad) -> Line:
    """Return the line that answers a knock.

    Before the first play, whoever lets someone into their own seat says whose phone that is.
    """
    knocks = present.seat.knocks if present.seat else ()
    my_seat = any(knock.seat == present.game.me and draft.text in knock.words for knock in knocks)
    if my_seat and draft.action in WHOSE_PHONE:
        return FreeForm("admit", (draft.text, draft.action))
    if my_seat and not any(map(is_public_play, present.knowledge.entries)):
        raise Needs(Step("whose-phone", draft, options_for("action", WHOSE_PHONE)))
    return FreeForm("admit", (draft.text,))


def roster(draft: Draft, players: tuple[str, ...], benched: tuple[str, ...]) -> tuple[str, ...]:
    """Return the players' names once the list is complete, or raise the step that asks for more."""
    known = (*players, *benched[-_BENCHED_OFFERED:])
    is_list = any(sign in draft.text for sign in ",;")  # without one, "Pa & Ma" share a seat
    typed = [name for name in (_BETWEEN_NAMES.split(draft.text) if is_list else [draft.text]) if name.strip()]
    if typed and len(draft.names) + len(typed) > max(COUNTS_FOR):
        raise Invalid("player-count", count=len(draft.names) + len(typed))
    names = usable_names([*draft.names, *typed][: max(COUNTS_FOR)])
    if draft.complete and len(names) in COUNTS_FOR:
        return names
    left = [name for name in known if name_words(name) not in map(name_words, names)]
    options = options_for("names", left if len(names) < max(COUNTS_FOR) else ())
    options = {f"name-{name}": choice for name, choice in options.items()}
    if players and not names:
        options = {"same": Choice(tuple(("names", name) for name in players)), **options}
    options["done"] = Choice((("complete", "yes"),), "on" if len(names) in COUNTS_FOR else "off")
    raise Needs(Step("roster", draft._replace(names=names, text="", complete=False), options, wanted=max(COUNTS_FOR)))
