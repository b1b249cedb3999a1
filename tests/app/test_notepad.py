import pytest

from tests.support.case_files import QUICK, ROOT

COLOURS = QUICK[0].opening[0]


def test_the_rulebooks_example(cli):
    replies = cli("play", ROOT / "examples" / "rulebook.txt", "--json").replies
    matthias, sarah = (reply["columns"] for reply in replies if "columns" in reply)
    assert matthias["mid"] == [*range(2, 16), *range(21, 30)]
    assert {16, 18, 19, 20} <= set(matthias["low"]) & set(matthias["high"])
    assert all(17 not in column and {16, 18} <= set(column) for column in sarah.values())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("saw 31", "no token 31"),
        ("0", "no token 0"),
        ("saw -5", "does not fit"),
        ("ask Brm 17 range mid no", "Did you mean 'Bram'?"),
        ("ask Bram 17 rnage mid no", "Did you mean 'range'?"),
        ("aks Bram 17 range mid no", "Did you mean 'ask'?"),
        ("ask Anna 17 range mid no", "Anna is you"),
        ("ask Bram 17 range all yes", "count 0-3"),
        ("ask Bram 17 range mid 2", "yes/no"),
        ("ask Bram 17 range mid ?", "yes/no"),
        ("ask Bram 17 range", "not finished"),
        ("guess low 4", "not finished"),
        ("take 9", "entry 1 (code Bram 2 9 28)"),
        ("code Bram 2 9 27", "fix 1"),
        ("hand 4 4", "twice"),
        ("saw 16-20", "all from 16 to 20"),
        ("open 1 3 6 7 8", "two-player"),
        ("fix 1 code Bram 2 9 15", "in Cleo's code"),
        ("fix 9 saw 1", "no entry 9"),
        ("fix 1 sheet", "Only an entry"),
        ("redo", "nothing to redo"),
        ("new Anna", "2 to 5 players"),
        ("new A B C D E F", "2 to 5 players"),
        ("new Zoë zoe", "Two players"),
        ("new Anna 12", "reads as a number"),
        ("new Anna c3", "reads as a number"),
        ("new Anna Bram --me Cleo", "Choose Anna or Bram"),
        (COLOURS.rpartition(" ")[0], "29 colours"),
        ("box set red", "1 colour."),
        ("box objects hat", "1 name."),
        ("grid zz", "1 tile;"),
        ("note " + "x" * 3000, "longer than"),
    ],
)
def test_bad_input_gets_one_message_and_changes_nothing(game, line, cause):
    assert cause in game.refused(line)
    result = game(line)
    assert (result.status, result.out, result.err.count("\n")) == (1, "", 1)


@pytest.mark.parametrize("argv", ["sheet --wat", "play --wat", "--wat", "resume", "new A B --me", "sheet --lang fr"])
def test_usage_errors_exit_with_2(game, argv):
    result = game(argv)
    assert (result.status, result.err.count("\n")) == (2, 1)


def test_resume_without_a_name_says_what_is_missing(game):
    assert "Say which game" in game("resume").err


def test_a_token_in_two_codes_names_the_entry(cli):
    cli.ok("new Anna Bram Cleo", "code Bram 2 9 28", "take 4")
    assert "entry 1" in cli.refused("code Cleo 1 3 9")
    assert "entry 2" in cli.refused("code Cleo 1 3 4")
    assert cli.ok("code Bram 28 2 9")["entry"] == 3


def test_a_pipe_carries_on_after_a_refusal(game):
    result = game("play --json", stdin="\n# a comment\nsaw 31\nsaw 1  # seen\n")
    assert [reply["ok"] for reply in result.replies] == [False, True]
    assert result.status == 1


def test_it_tells_me_what_to_say(game):
    lines = ["answer Bram 7 object low", "answer Bram 7 range all", "guess Bram mid 9", "guess Cleo 5 15 24"]
    assert [reply["answer"] for reply in game.play(*lines)] == ["yes", "1", "yes", "no"]
    assert "Tell Bram: NO" in game("answer Bram 7 range high").out


def test_it_says_why_it_has_no_answer(cli):
    no_code, _, no_colours = cli.play("new Anna Bram", "r 7 range all", "code 2 9 28", "r 7 colour all")[1:]
    assert "answer" not in no_code and "code is not entered" in no_code["remarks"][0]
    assert "answer" not in no_colours and "colours are not entered" in no_colours["remarks"][0]


def test_the_hand_follows_the_lines(game):
    assert game.ok("take 6", "swap 4 7", "ask Bram 17 range mid no", "answer Cleo 8 range all", "11", "sheet")[
        "hand"
    ] == [22, 6, 7]
    reply = game.ok("hand 6 7")
    assert "stay struck" in reply["remarks"][0] and "fix 3" in reply["remarks"][0]
    assert 22 not in game.ok("sheet")["columns"]["mid"]


def test_board_and_note(game):
    game.ok("board i3 12", "note  Bram's #1 trick: [bold]no[/]")
    assert "slot 3 holds 12" in game("sheet").out
    assert "slot 3 holds 12" not in game("play", stdin="board i3 -\nsheet\n").out
    assert 12 not in game.ok("sheet")["columns"]["mid"]
    assert game.entries()[4] == "note Bram's #1 trick: [bold]no[/]"
    assert "[bold]no[/]" in game("log").out


def test_corrections_can_be_undone_across_restarts(game):
    states = [game.entries()]
    for line in ("saw 1", "fix 3 hand 4 17 21", "insert 1 know 12 mid", "drop 2"):
        game.ok(line)
        states.append(game.entries())
    assert states[-1] == ["know 12 mid", "code Cleo 5 15 23", "hand 4 17 21", "saw 1"]
    for state in states[-2::-1]:
        game.ok("undo")
        assert game.entries() == state
    for state in states[1:]:
        game.ok("redo")
        assert game.entries() == state
    game.ok("undo", "saw 3")
    assert "nothing to redo" in game.refused("redo")


def test_suspects_come_with_what_they_would_have_been(game):
    reply = game.ok("ask Bram 17 range mid no", "saw 1", "know 18 mid")
    assert (reply["remaining"], reply["conflicts"]) == (0, [4, 6])
    mended = game.ok("fix 4 ask Bram 17 range mid yes")["remaining"]
    game.ok("undo")
    sheet = " ".join(game("sheet").out.split())
    assert (
        f"Ask Bram again: is my middle in 16-20? Perhaps it was YES (entry 4). That would leave {mended} codes."
        in sheet
    )
    assert "LOWEST" not in sheet


def test_two_mistakes_show_a_smallest_clash(game):
    reply = game.ok("know 1", "know 3", "know 6", "know 7", "saw 12", "know 12")
    assert (reply["conflicts"], reply["clash"]) == ([], [8, 9])
    assert "No single entry" in game("sheet").out


def test_the_boxs_colours_are_suspected(cli):
    cli.ok(COLOURS, "new Anna Bram", "know 1 low", "ask Bram 7 colour low no")
    assert "wrong colour for 1 or 7" in " ".join(cli("sheet").out.split())


def test_why(game):
    game.ok("saw 1", "ask Bram 17 range mid no")
    reply = game.ok("why 18 mid")
    assert reply["because"] == [5] and "your middle number is none of 16-20" in reply["remarks"][1]
    assert game.ok("why 30 low")["because"] == []
    assert game.ok("why 18 low")["example"][0] == 18


def test_reveal_names_each_false_entry_and_who_answered(game):
    reply = game.ok("ask Cleo 17 range mid no", "saw 1", "ask Bram 4 object all 0", "strike 30", "reveal 30 18 3")
    assert reply["conflicts"] == [4, 7]
    assert "Cleo gave that answer, and the true one was yes" in reply["remarks"][0]


def test_games_are_kept_listed_and_resumed(game):
    first = game.ok("games")["games"][0]["name"]
    assert game.ok("new")["remaining"] == 4060
    assert "made-up" in game("sheet").out
    game.ok("new Daan Eva --me Eva")
    assert [item["current"] for item in game.ok("games")["games"]].count(True) == 1
    assert len(game.ok("games")["games"]) == 3
    assert game(f"resume {first}").status == 0
    assert len(game.entries()) == 3
    assert "No saved game" in game.refused("resume ../../etc")


def test_without_a_game_it_says_how_to_start(cli):
    assert "no game yet" in cli.refused("saw 12")
    assert cli("rules").status == cli("help").status == 0
    assert "You are Bram" in cli(stdin="Anna Bram\n2\n").out
