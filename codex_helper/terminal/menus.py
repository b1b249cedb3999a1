"""The numbered choices that a screen can show. While it does, a bare number picks one, and is no token."""

from collections.abc import Iterable, Mapping

from ..app.views import GamesView, Status
from ..game.errors import Invalid
from ..lines.commands import Accept, FreeForm, Line
from ..lines.words import number_in, split_words

NumberedMenu = Mapping[int, Line]


def of_repairs(status: Status | None) -> NumberedMenu:
    if status is None or status.conflict is None:
        return {}
    from ..wording.reasons import best_repairs  # only a slip needs it

    return {number: Accept("repair", number) for number, _ in best_repairs(status.conflict)}


def of_games(view: GamesView) -> NumberedMenu:
    """Return a menu that resumes each game by its name, since another shell may change the order meanwhile."""
    return {number: FreeForm("resume", (game.name,)) for number, game in enumerate(view.games, 1)}


def _few(numbers: list[int]) -> list[object]:
    return [*numbers] if len(numbers) <= 5 else [f"{numbers[0]}-{numbers[-1]}"]


def not_on_menu(number: int | None, numbers: Iterable[int]) -> Invalid:
    return Invalid("not-on-menu", number=number, numbers=_few(list(numbers)))


def picked(menu: NumberedMenu, text: str) -> Line | None:
    """Return the choice that the text makes. None if it is no bare number, or there is no menu."""
    words = split_words(text)
    if not menu or len(words) != 1 or (number := number_in(words[0])) is None:
        return None
    if number not in menu:
        raise not_on_menu(number, menu)
    return menu[number]


def check_not_late(gone: NumberedMenu, text: str) -> None:
    """Refuse a bare number from a menu that has just gone. It was typed twice or too late, and would be a token."""
    words = split_words(text)
    if len(words) == 1 and (number := number_in(words[0])) in gone:
        raise Invalid("menu-gone", number=number)
