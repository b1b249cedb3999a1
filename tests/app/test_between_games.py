"""Names, turn order, the shelf of games and the scoreboard."""

import re
import shutil

from codex_helper.game.actions import legal_actions
from tests.support.case_files import QUICK
from tests.support.dialogue import AtPrompt, session
from tests.support.positions import ASKED, DEAL, STARTS, known


def test_rename_and_players_keep_every_entry_with_its_player(game):
    game.game_file.write_text(game.game_file.read_text() + "ask Bram 17 range mid no  # sure\n")
    count = game.ok("fix 1 code Bram 2 9 27", "rename bram Jan Willem", "players Cleo, Anna and Jan")["remaining"]
    assert game.entries() == [
        "code Jan Willem 2 9 27",
        "code Cleo 5 15 23",
        "hand 4 17 22",
        "ask Jan Willem 17 range mid no",
    ]
    assert game.ok("answer p1 8 range low")["answer"] == "no" and "# sure" in game.game_file.read_text()
    assert game.ok("undo")["remaining"] == count and game.ok("undo", "log")["entries"][0] == "code Jan Willem 2 9 28"
    assert "Two players" in game.refused("rename Cleo anna") and "every player once" in game.refused(
        "players Anna Cleo"
    )
    game.ok(*DEAL)
    assert "fixed the turn order" in game.refused("players Bram Anna Cleo")


def test_a_deleted_game_comes_back_as_the_reply_says(game):
    name, entries = game.ok("games")["games"][0]["name"], game.entries()
    way_back = re.search(r'resume ".*"', game.ok(f"games delete {name}")["remarks"][0])[0]
    assert game.ok("games")["games"] == [] and "no game yet" in game.refused("sheet")
    assert game.ok(way_back, "log")["entries"] == entries


def test_resume_copies_in_a_file_once_and_only_if_it_reads(game, tmp_path):
    elsewhere = shutil.copy(game.game_file, tmp_path / "from my #2, phone.txt")
    game.ok("games delete 1", "new Daan Eva")
    assert game("resume", elsewhere).status == game("resume", elsewhere).status == 0
    assert len(game.ok("saw 3", "games")["games"]) == 2 and "saw" not in elsewhere.read_text()
    elsewhere.write_text("a shopping list\n")
    assert game("resume", elsewhere).status == 1 and len(game.ok("games")["games"]) == 2


def test_winners_and_the_scoreboard(cli):
    cli.ok("new Anna Bram", "guess 1 2 3 yes", "new anna Cleo", "code 4 5 6", "guess Cleo 4 5 6", "new", "practice 1")
    assert sorted(game.get("winner", "") for game in cli.ok("games")["games"]) == ["", "", "Anna", "Cleo"]
    stats = cli.ok("stats")
    assert {name.lower(): score for name, score in stats["players"].items()} == {
        "anna": {"games": 2, "finished": 2, "wins": 1},
        "cleo": {"games": 1, "finished": 1, "wins": 1},
        "bram": {"games": 1, "finished": 1, "wins": 0},
    }
    assert stats["practice"] == {"games": 1, "finished": 0, "wins": 0}


def test_a_rematch_offers_to_pass_the_start(game):
    offer = re.search(r"'(players .*)'", game.ok("new")["remarks"][1])[1]
    assert "Bram, Cleo, Anna" in game.ok(offer)["remarks"][0]
    assert "Cleo, Anna, Bram. You are Anna" in game.ok("new --next")["remarks"][0]


def test_a_short_form_is_read_again_after_another_writer(cli):
    cli.ok(*DEAL, *STARTS)
    mine = session()
    line = mine.read("b3")
    cli.ok("move Anna c2", "move Bram a3")
    mine.carry_out(line, "b3")
    assert cli.entries()[-1] == "move Cleo b3"


def test_a_masked_hand_shows_nowhere_at_the_prompt(cli):
    cli.ok(QUICK[0].opening[0], "new Anna Bram", "hand 13 19")
    prompt = AtPrompt(mask="hand")
    prompt.type("take 27", "note hm", "ask 14 range low no")
    assert prompt.page.history == ["note hm"] and "Hand ** ** **" in prompt.text
    assert not re.search(r"\b(13|19|27|14)\b", prompt.text.partition("Hand")[2])
    prompt.type("fix 1")
    assert prompt.page.typed == ""
    prompt.type("", "practice 1 --seed 5")
    hand = cli.ok("sheet")["hand"]
    for _ in range(8):
        told = prompt.type(cli.ok("hint")["line"] or "pass").partition("Hand")[2]
        assert not re.search(r"(took|asked with|swapped|take|swap) \d", told)
    assert hand and any(line.startswith("ask") for line in cli.entries())


def test_with_no_free_tile_any_tile_without_a_token_will_do():
    table = known(*ASKED).table.copy()
    table.tokens = frozenset(table.grid.squares) - set(table.pawns.values())
    assert set(legal_actions(table).squares) == {"c2", "c4", "d4"}


def test_a_board_reminder_before_the_put_may_mean_either_token(cli):
    reply = cli.ok(*DEAL, *STARTS, *ASKED, "board i1 2", "put i1 a1", "tokens")
    assert reply["remaining"] > 0 and reply["tokens"]["i1"] == [2] and len(reply["tokens"]["a1"]) > 1


def test_an_abandoned_game_is_no_loss(cli):
    cli.ok(*["new Anna Bram", "guess 1 2 3 yes", "new Anna Bram", "saw 1"] * 2)
    assert cli.ok("stats")["players"]["Anna"] == {"games": 4, "finished": 2, "wins": 2}
    assert "Anna: 2 wins in 2 finished games" in cli("stats").out


def test_a_new_game_at_the_prompt_asks_for_the_grid_and_keeps_it(cli):
    prompt = AtPrompt()
    assert "2 at random, with everyone" in prompt.type("new Anna Bram") and "Step 1 of" in prompt.type("2")
    while "Step" in prompt.text:
        prompt.type("")
    assert "Bram's code?" in prompt.text and cli.ok("follow", "log")["entries"][0].startswith("grid")
    assert "No setup is waiting" in cli.refused("begin")
