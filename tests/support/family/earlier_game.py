"""What comes before the family's game on some evenings: a first game with other players, and the way to this one."""

import re
from itertools import count

from ..linked import Table


def after_an_earlier_game(order, seated, evening):
    """A table at the start of its second game, for the players in that order."""
    rng = evening.rng
    newcomer = rng.choice(seated)
    stays = [name for name in seated if name != newcomer]
    first = ("Oma", *(name for name in order if name != newcomer))
    table = Table(len(first), [first.index(name) for name in ("Oma", *stays)], names=first, seed=1)
    phones = {name: table.thumb(name) for name in ("Oma", *stays)}
    _lay_a_grid(table, phones, evening)
    table.script(f"Oma: code {stays[0]} 1 2 3; Oma: guess {stays[0]} 1 2 3")
    for phone in phones.values():
        phone.catch_up()
    phones["Oma"].press("data-page", "review")
    for name in (eager := rng.sample(stays, min(len(stays), 2))):
        phones[name].tap_all("do-next,pick-others")
        for player in order:
            phones[name].submit(player) if player == newcomer else phones[name].tap(f"pick-name-{player}")
    for name in eager:
        phones[name].tap("pick-done")
    phones["Oma"].catch_up()
    assert table.table.state.players == order and len(table.table.state.all_games) == 2
    assert phones["Oma"].has("join"), "someone who was looking back lost that screen"
    evening.count("second games, with a newcomer and one who sits out")
    if on_paper := [name for name in order if name not in seated]:
        table.sit(on_paper[0])
        table.ok(on_paper[0], f"code {newcomer} 1 2 3", "saw 4", "vacate")
        evening.count("wrong seats given up")
    table.sit(newcomer)
    table.restart()
    return table


def _lay_a_grid(table, phones, evening):
    """Each taps whatever their screen offers, however old it is."""
    rng, phones = evening.rng, list(phones.values())
    for phone in phones:
        phone.tap("pick-advanced")
    steps = count()
    while (now := table.table.state.present).is_being_laid:
        assert next(steps) < 3000, "the grid never gets finished"
        phone, before = rng.choice(phones), now.choice.laid
        if rng.random() < 0.03:
            table.restart()
            evening.count("restarts of the host")
            assert table.table.state.present.choice.laid == before, "a laid tile did not survive a restart"
        elif not phone.keys("square-") or rng.random() < 0.1:
            phone.catch_up()
        else:
            shown = len(re.findall(r'<div class="tile tile-', phone.html.partition('class="canvas"')[2]))
            phone.tap(rng.choice(phone.keys("square-" if phone.shown["draft"] else "pick-")))
            if now.choice.laid != before:
                assert shown == len(now.choice.laying.laid) - 1, "a tile was laid in a later turn than it was meant for"
                evening.count("tiles laid")
