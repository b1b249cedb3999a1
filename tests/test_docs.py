import doctest
import re
from importlib.metadata import requires

import pytest

import codex_helper
from codex_helper.languages import messages
from codex_helper.lines.vocabulary import LETTERS, VERBS
from tests.support.case_files import ROOT
from tests.support.dialogue import AtPrompt

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
TEXT = {page.name: page.read_text("utf-8") for page in PAGES}
GUIDES = {"en": "guide.md", "nl": "gids.md"}


@pytest.mark.parametrize("page", ["README.md", "json.md"])
def test_console_examples_print_what_they_show(cli, page):
    examples = "".join(re.findall(r"```console\n(.*?)```", TEXT[page], re.DOTALL)).split("$ codex-helper ")[1:]
    assert examples
    for example in examples:
        command, _, shown = example.partition("\n")
        assert cli(command).out == shown


def test_the_readmes_example_ends_in_a_filled_in_sheet(cli, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = cli(re.search(r"codex-helper (play examples/[^#`\n]*)", TEXT["README.md"])[1])
    assert result.status == 0 and "Your code:" in result.out


def test_the_api_example():
    assert doctest.testfile(str(ROOT / "docs" / "reference" / "json.md"), module_relative=False) == (0, 6)
    assert all(f"`{name}`" in TEXT["json.md"] for name in codex_helper.__all__)


@pytest.mark.parametrize("example", sorted((ROOT / "examples").glob("*.txt")), ids=lambda path: path.name)
def test_examples_start_their_own_demo_game_and_run(cli, example):
    real = cli.ok("new Daan Eva")["game"]
    result = cli("play --json", stdin=example.read_bytes())
    assert result.status == 0 and "game" in result.replies[0]
    assert example.stem == "rulebook" or (result.replies[-1]["winner"], result.replies[-1]["remaining"]) == ("Anna", 1)
    assert "made-up" in cli("sheet").out
    assert cli.ok(f"resume {real}", "log")["entries"] == []


@pytest.mark.parametrize("language", GUIDES)
def test_a_guides_short_forms_mean_what_it_says(cli, language):
    pairs = re.findall(r"\| `([^`]+)` \| `([^`]+)` \|\n", TEXT[GUIDES[language]])
    assert len(pairs) == 6
    logs = []
    for lines in zip(*pairs, strict=True):
        cli.ok("new Anna Bram Cleo")
        AtPrompt(language=language).type(*lines)
        logs.append(cli.ok("log")["entries"])
    assert logs[0] == logs[1] and len(logs[0]) == 6


@pytest.mark.parametrize("language", GUIDES)
def test_a_guide_is_short_and_names_buttons_as_the_screen_does(language):
    guide = TEXT[GUIDES[language]]
    labels = {" ".join(label.split()) for label in re.findall(r"(?<!\*)\*([A-Z][^*]*)\*(?!\*)", guide)}
    assert len(labels) > 30 and labels - set(messages(language).values()) == set()
    assert len(guide.split()) < 2500


def test_installing_without_the_solver_names_every_other_library():
    needed = {re.match(r"[\w-]+", line)[0] for line in requires("codex-helper") if ";" not in line}
    (named,) = re.findall(r"pip install (beautifulsoup4 .*)", TEXT["limits.md"])
    assert {re.search(r"[\w-]+", word)[0] for word in named.split()} == {name.replace("-", "_") for name in needed}


def test_every_verb_and_letter_is_documented():
    assert [word for word in [*VERBS, *LETTERS] if not re.search(rf"[` ]{re.escape(word)}[` ]", TEXT["lines.md"])] == []


def test_the_sample_files_read(cli):
    (cli.home / "games").mkdir(parents=True)
    (cli.home / "games" / "sample.txt").write_text(re.search(r"```text\n(.*?)```", TEXT["files.md"], re.DOTALL)[1])
    (cli.home / "box.yaml").write_text(re.search(r"```yaml\n(.*?)```", TEXT["files.md"], re.DOTALL)[1])
    assert cli.ok("resume sample", "sheet")["hand"] == [30, 5, 12]
    assert cli.ok("box show")["objects"][1] == "watch"


def test_links_lead_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", TEXT[page.name]):
            path = page.parent / target if target else page
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8", "ignore"), re.MULTILINE)
            anchors = [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]
            assert not anchor or anchor in anchors, (page, anchor)
