"""Names what a new kind of entry still lacks."""

from dataclasses import fields, replace

import pytest

from codex_helper.app.session.places import in_program
from codex_helper.app.taps.buttons import panel, verb_for
from codex_helper.app.taps.menus import MENUS, menu
from codex_helper.app.taps.recipes import _RECIPES
from codex_helper.app.views.masking import Mask
from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX
from codex_helper.game.dice import Dice
from codex_helper.game.seating import Game
from codex_helper.game.setup import random_grid
from codex_helper.languages import LANGUAGES
from codex_helper.lines.context import Context
from codex_helper.lines.reader import read_line
from codex_helper.lines.spelling import spell
from codex_helper.wording.wording import Wording
from tests.support.kinds import KINDS_OF_ENTRY

GAME = Game(("Anna", "Bram"), 0, DEMO_BOX)
BY_FIELD = {
    **{"player": 1, "token": 17, "tokens": (3, 12, 27), "gave": 4, "got": 5, "kind": "range", "scope": "mid"},
    **{"answer": "no", "place": "i2", "slot": "i2", "square": "b3", "text": "why not", "chips": ("jump",)},
    "grid": random_grid(2, DEMO_BOX, Dice(1)),
}
EXCEPT = {e.Open: {"tokens": (1, 2, 3, 4, 5)}, e.Guess: {"tokens": (12,)}, e.TheirGuess: {"tokens": (12,)}}


@pytest.fixture(params=sorted(KINDS_OF_ENTRY, key=str), ids=lambda kind: kind.__name__)
def entry(request):
    values = {field.name: BY_FIELD[field.name] for field in fields(request.param) if field.name in BY_FIELD}
    return request.param(**values | EXCEPT.get(request.param, {}))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_grammar_reads_it_and_the_catalogue_says_it(entry, language):
    assert read_line(spell(entry, GAME.players, language), Context(GAME, followed=True)) == entry
    assert "{" not in Wording(language, GAME.players, 0, DEMO_BOX, speaks=True).line(entry)


def test_the_page_has_a_recipe_for_it(entry):
    assert verb_for(entry) in _RECIPES or isinstance(entry, e.Lost)


def test_the_page_has_a_button_for_it(entry):
    offered = {"start", "refresh", "number"}  # asked for when they are due, or tapped on the sheet
    session = in_program(GAME)
    for line in (e.Note("quick notes"), e.Layout(BY_FIELD["grid"])):
        session.request(line, Mask())
        status = session.status()
        groups = (group for page in MENUS for group in menu(page, status, [], False, False).groups.values())
        offered |= {button.name for group in (*groups, panel(status).buttons) for button in group}
    assert (verb_for(entry) or entry.name) in offered


def test_a_mask_hides_what_is_secret(entry):
    assert set(Mask("hand").line(entry).seen) == ({e.HIDDEN} if entry.secret else set(entry.seen))


def test_a_forced_answer_is_saved_with_what_was_noted():
    forced = replace(e.Answer(1, 17, "range", "mid", "no"), forced=True)
    assert read_line(spell(forced, GAME.players, saved=True), Context(GAME, followed=True, saved=True)) == forced
