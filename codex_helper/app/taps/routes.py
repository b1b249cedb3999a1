"""Where a browser is: its page, and what the player has chosen on it. It travels with each tap, as words."""

from typing import Literal, NamedTuple, get_args

from ...game.questions import POSITIONS, Position
from ...lines.words import number_in

PageName = Literal[
    "", "log", "after", "late", "pencil", "whole", "more", "entries", "game", "codes", "tokens", "rules", "setup",
    "invite", "public", "score", "review", "home", "seat",
]  # fmt: skip

PAGES: tuple[PageName, ...] = get_args(PageName)
_TABS: dict[str, Position | None] = {"all": None, **{at: at for at in POSITIONS}}


class Route(NamedTuple):
    page: PageName = ""  # the play screen
    number: int | None = None  # the entry that a sheet is after, a step of the setup, or the game of a log or review
    at: Position | None = None  # the pencil's tab
    circling: bool = False  # and its tool
    part: str = ""  # a page of the home screen, or the name on a seat

    @property
    def back(self) -> "Route":
        """Return where the phone's Back button leads."""
        if self.page == "setup" and self.number and self.number > 1:
            return self._replace(number=self.number - 1)
        return Route()

    def __str__(self) -> str:
        words = (self.page, self.number, self.at, "circle" * self.circling, self.part)
        return " ".join(str(word) for word in words if word)


def route_of(text: str) -> Route:
    """Read a route. A later word overrules an earlier one, so a tap adds its choice to those still under way."""
    name, _, rest = text.partition(" ")
    route = Route(next((page for page in PAGES if page == name), ""))
    if route.page in ("home", "seat"):
        return route._replace(part=rest)
    for word in rest.split():
        if route.page != "pencil":
            route = route._replace(number=number_in(word) if route.page else None)
        elif word in _TABS:
            route = route._replace(at=_TABS[word])
        else:
            route = route._replace(circling=word == "circle")
    return route
