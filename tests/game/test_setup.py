from collections import Counter
from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from codex_helper.game.box import Box
from codex_helper.game.dice import Dice
from codex_helper.game.errors import Refusal
from codex_helper.game.gridcode import grid_code, grid_from_code
from codex_helper.game.laying import Laying
from codex_helper.game.setup import fair_grid, random_grid
from tests.support.simulator import NAMES

COUNTS = pytest.mark.parametrize("count", [2, 3, 4, 5])


def assert_right_tiles(grid, count):
    tiles = Counter(grid.tiles)
    actions = Counter({tile: tiles.pop(tile, 0) for tile in ("re", "ex", "sw")})
    assert actions.total() == {4: 4, 5: 5}.get(count, 7) and actions <= Counter(re=3, ex=2, sw=2)
    assert tiles == Counter([f"{n + 1}{k}" for n in range(count) for k in "ocr"] + ["do", "dc", "dr"] * (count == 2))
    assert grid_from_code(grid_code(grid)) == grid


def gap(a, b):
    return sorted(abs(ord(x) - ord(y)) for x, y in zip(a, b, strict=True))


@COUNTS
def test_random_grids_have_the_right_tiles(count):
    for seed in range(200):
        assert_right_tiles(random_grid(count, Box(), Dice(seed)), count)


@COUNTS
def test_the_shuffle_is_uniform(count):
    grids = [random_grid(count, Box(), Dice(seed)) for seed in range(4000)]
    cells = len(grids[0].tiles)
    for tile in ("1o", f"{count}r"):
        seen = Counter(grid.tiles.index(tile) for grid in grids)
        expected = len(grids) / cells
        # 44 is the 0.1% point of chi-squared with 19 degrees of freedom.
        assert sum((seen[cell] - expected) ** 2 / expected for cell in range(cells)) < 44
    drawn = Counter(tile for grid in grids for tile in grid.tiles)
    assert drawn["re"] / (drawn["re"] + drawn["ex"] + drawn["sw"]) == pytest.approx(3 / 7, abs=0.01)


def test_every_order_of_a_small_pile_is_as_likely():
    orders = Counter(tuple(Dice(seed).shuffled("abcd")) for seed in range(12_000))
    assert len(orders) == 24 and sum((n - 500) ** 2 / 500 for n in orders.values()) < 50


def test_the_dice_are_splitmix64():
    dice = Dice(0)
    assert [dice.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize(
    ("count", "grid", "code"),
    [
        (2, "re 1r 2o ex / re 1c 2r dr / 2c 1o do sw / ex dc re sw", "7T7R-R30F-H4P4"),
        (3, "sw 1r 2o 3r / ex 1c 2r re / 2c 1o re 3c / sw re ex 3o", "0DH3-TB1E-H56B"),
        (4, "4c 1r 2o 3r / 4r 1c 2r ex / 2c 1o ex 3c / 4o sw sw 3o", "7H36-1C8E-H6CE"),
        (5, "1r 1o 2o re 2c / 5r 4o sw 3r 3c / sw 5o 5c 3o 1c / 4r 2r ex 4c ex", "99QM4-9Q6FR-57QPH"),
    ],
)
def test_seeds_and_grid_codes_never_change(cli, count, grid, code):
    (reply,) = cli(f"setup --players {count} --seed 7 --json").replies
    assert (reply["grid"], reply["code"], reply["seed"]) == (grid, code, 7)
    assert (reply["dealt"], reply["board"], reply["open"]) == {2: (6, 6, 5), 3: (6, 5, 0), 4: (5, 6, 0), 5: (4, 5, 0)}[
        count
    ]


@COUNTS
def test_a_grid_code_catches_any_slip_and_forgives_lookalikes(count):
    grid = random_grid(count, Box(), Dice(1))
    code = grid_code(grid).replace("-", "")
    slips = {code[:i] + c + code[i + 1 :] for i in range(len(code)) for c in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"}
    slips |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(len(code) - 1)}
    for slip in slips - {code}:
        with pytest.raises(Refusal):
            grid_from_code(slip)
    assert grid_from_code(code.lower().replace("0", "o").replace("1", "l")) == grid


@COUNTS
@pytest.mark.parametrize("careless", [True, False])
def test_laying_never_gets_stuck_and_keeps_the_rules(count, careless):
    turned = 0
    for seed in range(150 if careless else 25):
        dice = Dice(seed)
        laying = Laying(count, Box(), dice)
        assert [len(tiles) for tiles in laying.dealt] == [{2: 5, 3: 2}.get(count, 1)] * count
        while not laying.finished:
            if careless:
                laying.lay(dice.pick(laying.tiles_of(laying.turn)), dice.pick(laying.legal_cells()))
            else:
                laying.lay(*laying.best())
        order, grid = laying.order(), laying.grid()
        assert_right_tiles(grid, count)
        assert [seat for seat, _, _ in order] == [None] * (count == 3) + [*range(count)] * (len(order) // count)
        assert sorted(square for _, _, square in order) == sorted(grid.squares)
        for index, (seat, tile, square) in enumerate(order):
            assert grid[square] == tile and (not tile[0].isdigit() or int(tile[0]) == seat + 1)
            assert seat is not None or square in ("b2", "c2", "b3", "c3")
            assert index == 0 or any(gap(square, earlier) == [0, 1] for _, _, earlier in order[:index])
        turned += laying.turned
    assert bool(turned) == (count == 5)


def test_the_automatic_player_keeps_detective_tiles_out_of_the_middle(cli):
    middles = []
    for seed in range(20):
        (reply,) = cli(f"setup A B --advanced --auto --seed {seed} --json").replies
        middles += [step["tile"] for step in reply["order"] if step["square"] in ("b2", "c2", "b3", "c3")]
    assert sum(tile[0].isdigit() for tile in middles) / len(middles) < 0.2  # by chance: 6 in 16


def test_laying_from_a_pipe(cli):
    lines = ["1o d4", "2o f4", "1c e4", "2o d4", "2o e4", "1c f4", "2c g4", "1r c4", "undo", "auto", "rest"]
    result = cli("setup Anna Bram --advanced --seed 1 --json", stdin="\n".join(lines))
    dealt, *replies = result.replies
    assert (dealt["turn"], dealt["legal"], len(dealt["tiles"])) == ("Anna", ["d4"], 8)
    errors = [reply["error"] for reply in replies if not reply["ok"]]
    for error, rule in zip(errors, ["share a side", "Bram's turn", "lies there", "fit 4 x 4"], strict=True):
        assert rule in error
    assert replies[8]["laid"] == {"d4": "1o", "e4": "2o", "f4": "1c"}
    assert len(replies[-1]["order"]) == 16 and result.status == 1
    assert "not finished" in cli("setup Anna Bram --advanced", stdin="auto\n").err


@COUNTS
def test_fair_grids_are_even(count):
    for seed in range(30):
        grid = fair_grid(count, Box(), Dice(seed))
        ends = Counter(grid[a][0] for a in grid.squares for b in grid.squares if gap(a, b) == [1, 2])
        ways = [ends[str(seat + 1)] for seat in range(count)]
        assert max(ways) - min(ways) <= 1


@COUNTS
@pytest.mark.parametrize("width", [40, 80])
def test_the_checklist(cli, monkeypatch, count, width):
    monkeypatch.setenv("COLUMNS", str(width))
    page = cli("setup", *NAMES[:count], "--seed", 3, "--fair").out
    assert max(map(cell_len, page.splitlines())) <= width
    words = " ".join(page.split())
    assert f"Anna for {NAMES[count - 1]}, Bram for Anna" in words and "--seed 3" in words and "Spread" in words
    assert all(part in words for part in ("choose 3", "turn marker", "straight, diagonal and jump to move"))
    assert ("tokens open" in words, "sixth stays empty" in words) == (count == 2, count % 2 == 1)


def test_the_boxs_tiles_are_used(cli):
    cli.ok("box actions 1 1 5", "box duo any any any")
    grid = cli("setup A B --json").replies[0]["grid"]
    assert (grid.count("sw"), grid.count("dx")) == (5, 3)


def test_from_setup_to_game(cli):
    (setup,) = cli("setup Anna Bram Cleo --json").replies
    assert "You are Bram" in cli("begin Bram").out
    assert cli.entries() == []
    cli.ok("follow")
    assert cli.entries() == [f"grid {setup['grid']}"]
    cli.ok("new Anna Bram Cleo")
    assert "did not begin from a setup" in cli.refused("follow")
    assert cli.ok(f"grid {setup['code'].lower()}", "table")["grid"] == setup["grid"]


def test_names_stay_text_in_the_picture(cli, tmp_path):
    names = ["<script>&", 'a"b', "Zoë"]
    assert cli("setup", *names, "--svg", tmp_path / "grid.svg").status == 0
    svg = ElementTree.parse(tmp_path / "grid.svg")
    assert {node.tag.split("}")[1] for node in svg.iter()} == {"svg", "rect", "text", "path", "circle"}
    assert all([node.text for node in svg.iter()].count(name) == 3 for name in names)


@pytest.mark.parametrize(
    ("argv", "status", "cause"),
    [
        ("--players 6", 2, "2 to 5 players, not 6"),
        ("", 2, "Name the players"),
        ("A B --players 3", 2, "does not go with 2 names"),
        ("A B --auto", 2, "Add --advanced"),
        ("A B --fair --advanced", 2, "Choose one"),
        ("A B --seed -1", 2, "whole number"),
        ("A B --svg no/such/folder/x.svg", 1, "Cannot write the picture"),
    ],
)
def test_bad_requests(cli, argv, status, cause):
    result = cli(f"setup {argv}")
    assert (result.status, result.out, cli.files()) == (status, "", {}) and cause in result.err


def test_rules_mark_our_rulings(cli):
    assert "[ruling]" in cli("rules moves").out and "GUESSING" not in cli("rules moves").out
    guessing = " ".join(cli("rules guessing").out.split())
    assert guessing.index("when you are sure") < guessing.index("[lenient] Many tables")
    assert "Did you mean 'moves'" in cli("rules mvoes").err
