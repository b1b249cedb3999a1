import ast
import re
from string import Formatter

import pytest

from codex_helper.languages import LANGUAGES, messages, words
from tests.support.case_files import ROOT
from tests.support.catalogues import TEXTS
from tests.support.dialogue import session

SOURCES = [ast.parse(path.read_text("utf-8")) for path in (ROOT / "codex_helper").rglob("*.py")]
NODES = [node for tree in SOURCES for node in ast.walk(tree)]
TEMPLATES = "".join(path.read_text("utf-8") for path in (ROOT / "codex_helper").rglob("*.html"))
REFUSALS = {"Usage", "Invalid", "Illegal", "Refusal", "StoreError", "NotNow", "TooFast", "SeatTaken", "Unreadable"}
TAKE_A_KEY = {*REFUSALS, "TwoPlaces", "CutShort", "remark", "to_tell", "for_typists", "say", "_require", "_refusing"}


def fields_of(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_catalogue_has_every_message_with_the_same_fields(language):
    assert messages(language).keys() == messages("en").keys()
    for key, english in messages("en").items():
        own = messages(language)[key]
        assert own and fields_of(own) == fields_of(english), key
        assert own != english or len(re.findall(r"[a-z]{3,}", re.sub(r"{.*?}", "", english))) <= 1, key


def test_every_key_in_the_source_has_a_message():
    calls = [
        n for n in NODES if isinstance(n, ast.Call) and getattr(n.func, "id", getattr(n.func, "attr", "")) in TAKE_A_KEY
    ]
    arguments = [
        part
        for call in calls
        for a in call.args[:2]
        for part in ([a.body, a.orelse] if isinstance(a, ast.IfExp) else [a])
    ]
    keys = {a.value for a in arguments if isinstance(a, ast.Constant) and isinstance(a.value, str)}
    assert len(keys) > 200
    assert keys - TEXTS.keys() == set()


def ways_of_making_keys():
    """A pattern for each key that the source puts together, with a group for each part that it fills in."""
    for node in NODES:
        if isinstance(node, ast.JoinedStr) and isinstance(node.values[0], ast.Constant):
            yield "".join(re.escape(part.value) if isinstance(part, ast.Constant) else "(.+)" for part in node.values)
    for before, after in re.findall(r"""["']([a-z-]+-)["'] ~ [\w.()]+(?: ~ ["'](-[a-z-]+)["'])?""", TEMPLATES):
        yield f"{before}(.+){after}"
    # These get their first part from a value too.
    yield from ("(help|rules)-(.+)", "(tile|place)-(.+)")


def test_no_message_is_unused():
    literals = {str(node.value) for node in NODES if isinstance(node, ast.Constant)}
    literals |= {*re.findall(r"""["']([a-z-]+)["']""", TEMPLATES), *"orcx"}
    literals |= {node.name for node in NODES if isinstance(node, ast.FunctionDef)}
    literals |= {meaning for group in ("help-topics", "rule-topics", "strengths") for meaning in words(group)}
    patterns = [re.compile(pattern) for pattern in set(ways_of_making_keys()) if re.match(r"[a-z(]", pattern)]

    def is_named(part):
        splits = ((part[:at], part[at + 1 :]) for at, sign in enumerate(part) if sign == "-")
        return part in literals or any(head in literals and is_named(tail) for head, tail in splits)

    def is_used(key):
        stem, _, form = key.rpartition("-")
        if key in literals or (form in ("me", "tapped", "brief", "practice", "lesson") and is_used(stem)):
            return True
        return any((found := one.fullmatch(key)) and all(map(is_named, found.groups())) for one in patterns)

    assert [key for key in TEXTS if not is_used(key)] == []


def test_every_key_in_a_template_has_a_message():
    keys = set(re.findall(r"""say\(["']([a-z-]+[a-z])["']""", TEMPLATES))
    assert len(keys) > 50 and keys - TEXTS.keys() == set()


def test_no_player_is_told_of_bits():
    said = " ".join(text for pair in TEXTS.values() for text in pair).lower()
    assert not re.search(r"\bbits?\b|gratis", said)


def test_help_fits_a_phone():
    for key, pages in TEXTS.items():
        for lines in (page.splitlines() for page in pages if key.startswith("help-")):
            assert len(lines) <= 21 and max(map(len, lines)) <= 40, key


@pytest.mark.parametrize(
    ("argv", "variables", "expected"),
    [
        ("sheet --lang nl", {}, "LAAGSTE"),
        ("--lang en vel", {"CODEX_HELPER_LANG": "nl"}, "LOWEST"),
        ("sheet", {"CODEX_HELPER_LANG": "nl", "LC_ALL": "en_GB.UTF-8"}, "LAAGSTE"),
        ("sheet", {"CODEX_HELPER_LANG": "", "LC_ALL": "nl_BE.UTF-8"}, "LAAGSTE"),
        ("sheet", {"CODEX_HELPER_LANG": "", "LC_ALL": "fr_FR.UTF-8"}, "LOWEST"),
        ("opzet --help --lang nl", {}, "--gevorderd"),
        ("regels vragen --lang nl", {}, "[keuze]"),
    ],
)
def test_the_language_comes_from_flag_variable_or_system(game, monkeypatch, argv, variables, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert expected in game(argv).out


def test_json_entries_are_english_in_either_language(game):
    assert game("play --json --lang nl", stdin="streep 3 laag\nlog\n").replies[1]["entries"][-1] == "strike 3 low"


def test_every_command_has_help_that_names_its_flags(cli):
    commands = ["play", *session().shell_commands]
    assert len(commands) == 15
    assert all(f"codex-helper {command}" in cli(f"{command} --help").out for command in commands)
    assert all(command in cli("--help").out for command in commands)
    assert all(
        flag in cli("setup -h").out for flag in ("--players", "--advanced", "--auto", "--fair", "--seed", "--svg")
    )


def test_a_dutch_fiche_is_never_a_token():
    """The rulebook says codefiche, and keeps the shorter word for the chips."""
    chips = {key for key, (english, _) in TEXTS.items() if "chip" in english.lower()}
    assert {key for key, (_, dutch) in TEXTS.items() if re.search(r"\b(bord)?fiche", dutch.lower())} <= chips


def test_one_tile_has_one_name():
    assert [key for key, (english, _) in TEXTS.items() if "refresh" in re.sub("{.*?}", "", english).lower()] == []
