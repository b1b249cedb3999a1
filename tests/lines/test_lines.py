import contextlib
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX
from codex_helper.game.due import Due, due_at
from codex_helper.game.errors import Refusal
from codex_helper.game.log import Correction
from codex_helper.game.mode import AT_TABLE, PRACTICE
from codex_helper.game.seating import Game
from codex_helper.lines.context import Ambiguous, Context
from codex_helper.lines.names import checked_names
from codex_helper.lines.reader import completions, read_line
from codex_helper.lines.spelling import spell
from codex_helper.lines.vocabulary import LETTERS, VERBS, spellings
from codex_helper.notes.knowledge import Knowledge
from codex_helper.wording.wording import Wording
from tests.support.case_files import QUICK
from tests.support.simulator import Simulation, blanked
from tests.support.sweeps import slow


def reads(text, *players):
    players = players or ("Anna", "Bram", "Cleo")
    return spell(read_line(text, Context(Game(players, 0, DEMO_BOX))), players)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Code bram 28,2,9.", "code Bram 2 9 28"),
        ("\ufeff  CODE  Bram: 2; 9; 28\r", "code Bram 2 9 28"),
        ("c b 2-9-28", "code Bram 2 9 28"),
        ("c p2 2 – 9 – 28", "code Bram 2 9 28"),
        ("a b 17 r m n", "ask Bram 17 range mid no"),
        ("a c 17 c 2", "ask Cleo 17 colour all 2"),
        ("Vraag Bram 17 bereik middelste nee", "ask Bram 17 range mid no"),
        ("r b 9 k a", "answer Bram 9 colour all"),
        ("h c o h j", "heard Cleo object high yes"),
        ("ha 4 17", "hand 4 17"),
        ("07", "saw 7"),
        ("１２", "saw 12"),
        ("g Anna low 4 yes", "guess low 4 yes"),
        ("x 12 m", "strike 12 mid"),
        ("Notitie: Écht #1.", "note Écht #1."),
    ],
)
def test_as_people_type(typed, clean):
    assert reads(typed) == clean


def test_with_two_players_the_name_can_go():
    assert reads("a 17 r m n", "Anna", "Bram") == "ask Bram 17 range mid no"


def test_a_whole_name_beats_a_prefix_and_two_readings_are_never_guessed():
    players = ("Me", "Jan", "Jan Willem", "Janneke")
    assert reads("c jan 1 2 3", *players) == "code Jan 1 2 3"
    assert reads("c jan w 1 2 3", *players) == "code Jan Willem 1 2 3"
    with pytest.raises(Ambiguous) as doubt:
        reads("c ja 1 2 3", *players)
    assert [reading.player for reading in doubt.value.readings] == [1, 2, 3]
    with pytest.raises(Refusal, match="verb-ambiguous"):
        reads("re")


def test_no_spelling_has_two_meanings():
    meanings = [(word, verb) for verb, others in VERBS.items() for word in {verb, *others}]
    assert len({word for word, _ in meanings}) == len(meanings)


@pytest.mark.parametrize(
    "name", ["Zoë", "No", "Anne-Marie", "Jan Willem", "[red]Jan", "../x", "low", "D'Arcy", "{0}", "李"]
)
def test_odd_names_work_and_stay_text(cli, name):
    assert cli("new", "Anna", name, "Cleo", "--box", "demo").status == 0
    lines = [f"code {name} 2 9 28", f"heard {name} object low yes", f"guess {name} low 2"]
    assert cli.ok(*lines)["answer"] == "yes"
    assert cli.entries() == lines
    assert name in cli("log").out and name in cli("show").out
    assert cli.game_file.parent == cli.home / "games" and cli.game_file.exists()


def test_names_in_a_line(cli):
    for line in ('new "Jan Willem" Zoë --me zoe', "Nieuw Jan Willem, Zoë —ik Zoë."):
        assert "Jan Willem, Zoë. You are Zoë" in cli.ok(line)["remarks"][0]
    assert "Jan Willem, Zoë. You are Zoë" in cli("new Jan Willem, Zoë --me zoe").out


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n"), ("utf-8", "\r")]
)
def test_scripts_as_people_save_them(cli, tmp_path, encoding, newline):
    case = QUICK[0]
    script = newline.join(case.opening + case.lines).replace("Bram", "Zoë")
    (path := tmp_path / "script.txt").write_bytes(script.encode(encoding))
    if encoding.startswith("utf-8"):
        result = cli("play --json", stdin=path.read_bytes())
    else:
        piped = cli("play", stdin=path.read_bytes())
        assert piped.status == 1 and piped.err.count("play FILE") == 1
        result = cli("play", path, "--json")
    assert (result.status, result.replies[-1]["remaining"]) == (0, case.counts[-1])
    assert cli.entries()[0] == "code Zoë 9 13 24"


def test_an_endless_line_is_one_refusal(game):
    assert [reply["ok"] for reply in game.play("saw " + "1" * 3_000_000, "saw 1")] == [False, True]


def test_completions():
    context = Context(Game(("Anna", "Bram", "Cleo"), 0, DEMO_BOX))
    assert completions("a ", context, "en") == ["Bram", "Cleo"]
    assert completions("v b 17 k", context, "nl") == ["kleur"]
    assert completions("wh", context, "en") == ["why"]


SIMULATION = Simulation(3, 5).play(rounds=4)
WORDS = [
    *spellings(VERBS),
    *LETTERS,
    "Anna",
    "b",
    "p3",
    "1",
    "2",
    "17",
    "31",
    "c3",
    "i2",
    "low",
    "all",
    "yes",
    "colour",
]
TEXTS = st.text(max_size=40) | st.lists(st.sampled_from([*WORDS, *"?-/#,.", "1o", "re", "jump"]), max_size=7).map(
    " ".join
)


@pytest.mark.parametrize("examples", [300, slow(1500)])
def test_any_text_gives_a_line_or_a_clear_error(examples):
    with_any_text = given(TEXTS, st.integers(0, len(SIMULATION.entries)), st.booleans())
    settings(max_examples=examples)(with_any_text(assert_a_line_or_a_clear_error))()


def assert_a_line_or_a_clear_error(text, played, practice):
    position = Knowledge(SIMULATION.game, SIMULATION.entries[:played])
    players, mode = position.game.players, PRACTICE if practice else AT_TABLE
    due = due_at(position.table, mode, frozenset()) if position.table else Due()
    try:
        line = read_line(text, Context(position.game, position.actions, position.now.followed, mode, due))
    except Refusal as refusal:
        assert all(Wording(language, players).refusal(refusal).endswith((".", "?")) for language in ("en", "nl"))
    else:
        if isinstance(line, e.Entry | Correction) and not practice:
            assert read_line(spell(line, players), Context(position.game, followed=True)) == line


def test_nesting_is_bounded():
    with pytest.raises(Refusal, match="not-an-entry"):
        reads("fi 1 " * 390 + "saw 1")


NAMES = st.text(min_size=1, max_size=8) | st.sampled_from(
    ["Jan", "Jan 2", "Jan Low", "low", "yes", "all 1", "note", "Jan c3"]
)


@settings(max_examples=150)
@given(st.lists(NAMES, min_size=2, max_size=5), st.integers(0, 999), st.sampled_from(["en", "nl"]))
def test_every_entry_survives_being_written_and_read(names, seed, language):
    players = None
    with contextlib.suppress(Refusal):
        players = checked_names(names)
    assume(players)
    simulation = Simulation(len(players), seed).play(rounds=5)
    context = Context(Game(players, simulation.me, DEMO_BOX), followed=True)
    entries = blanked(simulation.entries, simulation.random, 0.3)
    entries += [
        replace(entries[-1], forced=True),
        e.Hand(()),
        e.Board(None, "i2"),
        e.Note("a # b"),
        e.Know(3, "low"),
        e.Lost(),
        e.Won(1),
        e.Saw((3, 4)),
    ]
    for line in [*entries, Correction("fix", 3, entries[-6]), Correction("insert", 1, e.Note("#"))]:
        assert read_line(spell(line, players, language), context) == line
