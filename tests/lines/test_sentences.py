"""Lines as they are said at the table."""

import pytest

from codex_helper.app.views import Deed
from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX
from codex_helper.game.seating import Game
from codex_helper.lines.context import Context
from codex_helper.lines.reader import read_line
from codex_helper.wording.game import narration
from codex_helper.wording.wording import Wording


@pytest.mark.parametrize(
    ("said", "entry"),
    [
        ("Bram vraagt 14 kleur alle", "answer Bram 14 colour all"),
        ("Bram asks me 14 colour how many", "answer Bram 14 colour all"),
        ("Bram vraagt Cleo bereik laag nee", "heard Bram range low no"),
        ("Cleo raadt 7 16 29", "guess Cleo 7 16 29"),
        ("ik vroeg aan Bram met 17 bereik midden: nee", "ask Bram 17 range mid no"),
        ("Anna gave Bram 17, range, middle: no", "ask Bram 17 range mid no"),
        ("raad 3 12 27 goed", "guess 3 12 27 yes"),
        ("Cleo raadt 7 als laag", "guess Cleo low 7"),
        ("guess 3 12 27 wrong", "guess 3 12 27 no"),
    ],
)
def test_a_sentence_is_its_entry(game, said, entry):
    assert game.ok(said, "log")["entries"][-1] == entry


@pytest.mark.parametrize("said", ["strike 3 to 8", "Bram picked up 12", "Bram raadt niet 7 16 29", "Bram saw 3"])
def test_no_word_that_matters_is_skipped(game, said):
    game.refused(said)


@pytest.mark.parametrize("said", ["Bram antwoord 5 kleur alle", "Cleo heard bar low no", "Cleo hoorde bereik alle 1"])
def test_whoever_answers_or_hears_is_not_taken_for_the_asker(game, said):
    game.refused(said)


@pytest.mark.parametrize("said", ["bram", "ik heb 15 gepakt"])
def test_a_name_is_no_misspelled_verb(game, said):
    assert "Did you mean" not in game("--lang", "en", said).err


def test_score_is_the_scoreboard(game):
    assert game.ok("score") == game.ok("stats")


@pytest.mark.parametrize("language", ["en", "nl"])
def test_what_the_page_says_of_an_entry_can_be_typed(language):
    game = Game(("Anna", "Jan de Wit", "Cleo"), 0, DEMO_BOX)
    wording, context = Wording(language, game.players, 0, speaks=True), Context(game, followed=True)
    entries = [e.Take(3), e.Saw((3,)), e.Peek(3), e.Swap(3, 4), e.Move(1, "c3"), e.Move(0, "c3"), e.TheirPeek(2, "b1")]
    for kind in ("object", "colour", "range"):
        for scope, answer in (("all", "2"), ("low", "no"), ("mid", "yes")):
            entries += [e.Ask(1, 17, kind, scope, answer), e.Answer(1, 9, kind, scope), e.Heard(2, kind, scope, answer)]
    entries += [e.Guess("all", (2, 9, 24), "no"), e.TheirGuess(1, "all", (2, 9, 24)), e.Guess("low", (2,), "yes")]
    entries += [e.TheirGuess(2, "high", (24,))]
    for entry in entries:
        assert "(" not in wording.line(entry) and read_line(wording.line(entry), context) == entry


def test_a_guess_without_a_verdict_says_so():
    wordings = [Wording(language, ("Anna", "Bram"), 0, speaks=True) for language in ("en", "nl")]
    said = [wording.line(e.Guess("all", (2, 9, 24), None)) for wording in wordings]
    assert said == ["I guessed 2 9 24, verdict not known", "Ik raadde 2 9 24, uitslag onbekend"]


def test_a_colour_that_was_painted_in_one_language_is_named_in_the_other():
    named = [[Wording(language).colour(name) for name in ("yellow", "groene", "petrol")] for language in ("en", "nl")]
    assert named == [["yellow", "green", "petrol"], ["geel", "groene", "petrol"]]


def test_a_practice_report_on_the_page_names_a_slot_in_words():
    wording = Wording("nl", ("Anna", "Bram"), 0, speaks=True)
    assert narration([Deed(1, e.Put("i4", "d4"))], wording) == ["Bram: legde het codefiche uit bordvak 4 op d4."]
