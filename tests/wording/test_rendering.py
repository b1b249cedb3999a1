"""Every message is filled in, in both languages, with values of the kinds that its English text asks for."""

from string import Formatter

import pytest

from codex_helper.app.views import Learned, Trait
from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX
from codex_helper.languages import LANGUAGES
from codex_helper.wording.wording import Wording
from tests.support.catalogues import TEXTS

QUESTION = e.Ask(1, 17, "range", "mid", "no")
BY_STYLE = {
    **dict.fromkeys(("line", "event", "Event", "question"), QUESTION),
    **dict.fromkeys(("turns", "percent", "tenths"), 0.5),
    **dict.fromkeys(("", "who", "short"), "some text"),
    **dict.fromkeys(("word", "loud", "verdict"), "yes"),
    **{"player": 1, "token": 17, "numbers": e.Strike((3,)), "runs": (1, 2, 3), "tile": "2o", "place": "i4"},
    **{"part": "token", "rank": "low", "uses": "told", "learned": Learned("mid", "no", Trait("range", 16))},
}


def value_for(spec):
    style, is_list, joint = spec.partition(",")
    assert joint in ("", "and", "or", "space"), spec
    value = 2 if "|" in style or style.isdigit() else BY_STYLE[style]
    return [value, value] if is_list else value


def values_for(text):
    """A field that is used in several ways is of the kind that its styled use asks for."""
    fields = sorted((spec, name) for _, name, spec, _ in Formatter().parse(text) if name is not None)
    return {name: value_for(spec) for spec, name in fields}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_said(language):
    wording = Wording(language, ("Anna", "Bram"), 0, DEMO_BOX)
    for key, texts in TEXTS.items():
        values, own = values_for(texts[0]), values_for(texts[LANGUAGES.index(language)])
        assert all(value in (values[name], BY_STYLE[""]) for name, value in own.items()), key
        assert "{" not in wording.say(key, **values), key
