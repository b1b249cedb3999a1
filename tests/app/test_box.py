import json

import pytest

from codex_helper.game.errors import Refusal
from codex_helper.lines.boxes import box_from_code
from codex_helper.lines.colours import letters_for
from tests.support.case_files import QUICK

CASE = QUICK[0]
SET = CASE.opening[0]
COLOURS = SET.split()[2:]


def test_colour_answers_wait_and_count_once_the_colours_come(cli):
    reply = cli.ok(CASE.opening[1], *CASE.lines)
    assert reply["remaining"] > CASE.counts[-1] and reply["waiting"] == [7, 16, 22]
    assert "3 colour answers wait" in cli("sheet").out
    reply = cli.ok(SET)
    assert reply["remaining"] == CASE.counts[-1] and "waiting" not in reply


def test_a_game_keeps_its_own_colours(cli):
    name = cli.ok(SET, CASE.opening[1])["game"]
    cli.ok(*CASE.lines, "new Cleo Daan", "box set " + " ".join(reversed(COLOURS)))
    assert cli.ok(f"resume {name}")["remaining"] == CASE.counts[-1]


@pytest.mark.parametrize(
    "line", ["box actions 2 3 2", "box duo any any any", "box objects a b c d e", "box fix 17 geel"]
)
def test_a_resumed_game_takes_only_what_was_changed(cli, line):
    name = cli.ok(SET, CASE.opening[1])["game"]
    cli.ok(*CASE.lines, "new Cleo Daan", "box set " + " ".join(reversed(COLOURS)), f"resume {name}")
    assert cli.ok(line)["remaining"] == CASE.counts[-1]
    assert json.dumps(COLOURS) in cli.game_file.read_text()


def test_the_demo_game_is_left_alone(game):
    before = game.ok("ask Bram 17 colour all 1")["remaining"], game.game_file.read_text()
    assert (game.ok(SET)["remaining"], game.game_file.read_text()) == before


def test_it_warns_without_refusing(cli):
    remarks = " ".join(cli.ok(SET, "box fix 17 Rood")["remarks"])
    assert "Check 17" in remarks and "red 6" in remarks and "yellow 4" in remarks
    assert len(cli.ok("box fix 17 geel")["remarks"]) == 1


def test_spellings_of_one_colour_are_one_colour(cli):
    mixed = [{"yellow": "Geel"}.get(name, name) if index % 2 else name for index, name in enumerate(COLOURS)]
    assert cli.ok("box set " + ", ".join(mixed))["colours"] == COLOURS


def test_each_colour_has_its_own_letter_and_a_shared_initial_goes_to_neither():
    assert letters_for(["geel", "groen", "rood"]) == {"geel": "e", "groen": "n", "rood": "r"}
    assert letters_for(["oranje", "lila", "blauw"]) == {"oranje": "n", "lila": "a", "blauw": "b"}  # no o or l
    assert len(set(letters_for(f"tint {n}" for n in range(30)).values())) == 30


def test_the_wizard_takes_rows_colours_and_corrections(cli):
    rows = ["".join(name[0] for name in COLOURS[i : i + 5]) for i in range(0, 30, 5)]
    typed = [
        "blue orange purple green yellow red",
        "bop",
        rows[0],
        "rrrrr",
        "undo",
        " ".join(rows[1]),
        rows[2] + rows[3],
    ]
    typed += ["yellow 21 30", "o 22", "blue 23", "green 24 25", "red 26 27", "purple 28 29 1", "1 blue", ""]
    result = cli("box", stdin="\n".join(typed) + "\n")
    assert "that was 3" in result.out and "Compare this with the paper" in result.out
    assert cli.ok("box show")["colours"] == COLOURS


def test_leaving_the_wizard_saves_nothing(cli):
    assert cli("box", stdin="red blue\nrrbbr\n").status == 1
    assert cli.files() == {}


def test_the_share_line_carries_the_whole_box(cli):
    cli.ok(
        SET.replace("purple", "crème"),
        "box objects hat, watch, old key, -, no",
        "box actions 2 3 2",
        "box duo any any k",
    )
    box, line = cli.ok("box show"), cli.ok("box share")["line"]
    assert len(line) < 140
    (cli.home / "box.yaml").unlink()
    assert cli(line.upper() + ".").status == 0
    assert cli.ok("box show") == box


def test_a_shared_box_without_colours_leaves_mine(cli):
    line = cli.ok("box actions 2 2 3", "box share")["line"]
    box = cli.ok(SET, "box actions 3 2 2", line)
    assert (box["colours"], box["action_tiles"]) == (COLOURS, [2, 2, 3])


def test_the_share_line_catches_any_slip(cli):
    code = cli.ok(SET, "box share")["line"].split()[-1]
    slips = {code[:i] + c + code[i + 1 :] for i in range(len(code)) for c in "abz059./"}
    slips |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(len(code) - 1)}
    for slip in slips - {code}:
        with pytest.raises(Refusal):
            box_from_code(slip)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 1\nobjects: [a, b, c, d, e]\nobjects: [a]\n", "line 3: 'objects' is there twice"),
        ("format: 1\ncolours:\n  1-5: [a, b]\n", "line 3: Row 1-5 needs five"),
        ("format: 1\nobjects: &x [a]\nduo_tiles: *x\n", "line 3: Aliases"),
        ("format: 1\nobjects: " + "[" * 9000, "line 2: Aliases (*name) and more than 5 levels"),
        ("format: 1\nobjects: [a\n", "line 3: This is not one valid YAML"),
        ("format: 1\ncolour: x\n", "Did you mean 'colours'?"),
        ("format: 1\naction_tiles: {reactivate: 3, extra_turn: 3, swap: 3}\n", "line 2: Give three numbers"),
        ("format: 2\nwhatever: new\n", "has format 2"),
        ("", "'format' is missing"),
        ("#" * 60_000, "limit of 50 kB"),
    ],
    ids=range(10),
)
def test_a_damaged_box_is_explained_and_never_overwritten(cli, text, message):
    cli.home.mkdir()
    (cli.home / "box.yaml").write_text(text)
    assert message in cli.refused(SET) and "box.yaml" in cli.refused("new Anna Bram")
    cli.ok("new Anna Bram --box demo")


def test_a_hand_edited_box_reads_as_text_and_is_kept(cli):
    cli.home.mkdir()
    text = "\ufeff```yaml\r\n# mine\r\nFormat:\u00a01\r\nobjects: [no, on, Café, null, x07]\r\n```\r\n"
    (cli.home / "box.yaml").write_bytes(text.encode())
    assert cli.ok(SET)["objects"] == ["no", "on", "café", "", "x07"]
    assert "# mine" in (cli.home / "box-edited-1.yaml").read_text()
    assert cli.ok("box objects null no yes ~a -", "box show")["objects"] == ["null", "no", "yes", "~a", ""]
