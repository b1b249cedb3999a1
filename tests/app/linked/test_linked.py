"""Each fact is entered once, and every seat ends up with what its player would have typed."""

import random
from dataclasses import replace

import pytest

from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX, Box
from codex_helper.game.seating import Game
from codex_helper.lines.spelling import spell
from codex_helper.notes.knowledge import Knowledge
from codex_helper.store.home import Home
from tests.support.hosted import in_quick_notes, simulated
from tests.support.linked import Table
from tests.support.positions import GRID
from tests.support.positions import LINKED_DEAL as DEAL
from tests.support.positions import LINKED_STARTS as FOLLOW
from tests.support.sweeps import seeds


def authors(happening, seated):
    """The seats that have it in full; if those are on paper, the bystanders."""
    full = [s for s in happening.seats_with(e.Ask, e.Answer, e.Peek, e.Swap) if s in seated]
    return full or [seat for seat in happening.views if seat in seated]


@pytest.mark.parametrize("followed", [False, True])
@pytest.mark.parametrize("seed", seeds(24, quick=4))
def test_every_seat_has_what_its_player_would_have_typed(seed, followed):
    rng, count = random.Random(seed), 2 + seed % 4
    game, codes = simulated(count, seed, rounds=7)
    game = game if followed else in_quick_notes(game)
    seated = sorted(rng.sample(range(count), rng.randint(2, count)))
    table, late, last_heard = Table(count, seated), {}, None
    for happening in game:
        if not (able := authors(happening, seated)):
            continue
        author = rng.choice(able)
        entry = happening.views[author]
        if followed and isinstance(entry, e.Take) and rng.random() < 0.5 and author not in late:
            late[author] = entry
            continue
        repeaters = [seat for seat in happening.views if seat in seated and seat != author and rng.random() < 0.3]
        for seat in {author, *repeaters} & late.keys():  # whoever types has caught up first
            table.ok(seat, late.pop(seat))
        bystanders = [seat for seat in repeaters if isinstance(happening.views[seat], e.Heard | e.TheirPeek)]
        typists = [author, *repeaters] if rng.random() < 0.5 else [*bystanders[:1], author]
        heard = next((x for x in happening.views.values() if isinstance(x, e.Heard)), None)
        # Two like questions in a row can be told apart only by saying so.
        again = (
            not followed and heard and last_heard and (heard.player, heard.kind) == (last_heard.player, last_heard.kind)
        )
        again = again or (isinstance(entry, e.TheirSwap | e.Swap) and followed)
        last_heard = heard or last_heard
        if isinstance(entry, e.Swap | e.TheirSwap | e.Refresh):
            typists = [author]
        for index, seat in enumerate(typists):
            line = spell(happening.views[seat], table.names)
            if index == 0 and isinstance(entry, e.Ask) and seat == author and len(typists) == 1 and rng.random() < 0.3:
                slip = replace(entry, answer="3" if entry.scope == "all" else {"yes": "no", "no": "yes"}[entry.answer])
                line = f"fix {table.ok(seat, ('again ' if again else '') + spell(slip, table.names))['entry']} {line}"
            elif index == 0 and again:
                line = f"again {line}"
            table.ok(seat, line)
    for seat, entry in late.items():
        table.ok(seat, entry)
    if seed % 2:
        table.restart()
    for seat in seated:
        alone = [happening.views[seat] for happening in game if seat in happening.views]
        assert table.log(seat) == [spell(entry, table.names) for entry in alone]
        reply = table.ok(seat, "codes")
        assert reply["codes"] == [list(code) for code in Knowledge(Game(table.names, seat, DEMO_BOX), alone).possible]
        assert list(codes[seat]) in reply["codes"] and not {"doubts", "illegal", "incomplete"} & reply.keys()


def test_what_reaches_whom():
    table = Table()
    table.script(DEAL)
    assert table.script("Anna: peek 13; Anna: note mine; Bram: answer Anna 30 range high")["answer"] == "yes"
    assert table.log("Anna")[3:] == ["peek 13", "note mine", "ask Bram 30 range high yes"]
    assert table.log("Bram") == ["code Anna 6 12 27", "code Cleo 7 14 18", "hand 4 5 8", "answer Anna 30 range high"]
    assert table.log("Cleo")[-1] == "heard Anna range high yes"
    assert table.ok("Cleo", "guess Anna low 6")["answer"] == "yes"
    assert (table.log("Anna")[-1], table.log("Bram")[-1]) == ("guess low 6 yes", "guess Anna low 6")


def test_a_repeat_is_not_recorded_twice_and_stands_until_both_withdraw_it():
    table = Table()
    table.script(f"{DEAL}; Anna: ask Bram 30 range high yes")
    assert table.ok("Bram", "answer Anna 30 range high")["answer"] == "yes"
    assert "the same, or another" in table.send("Cleo", "heard Anna range high yes", asking=True)["error"]
    assert [len(table.log(name)) for name in table.names] == [4, 4, 4]
    table.ok("Anna", "undo")
    assert table.log("Anna")[-1] == "ask Bram 30 range high yes"
    table.ok("Bram", "undo")
    assert [len(table.log(name)) for name in table.names] == [3, 3, 3]
    table.script("Bram: redo; Cleo: again heard Anna range high yes")
    assert table.log("Anna")[3:] == ["ask Bram 30 range high yes", "ask ? ? range high yes"]


def test_a_bare_square_never_speaks_for_another_seated_player():
    table = Table()
    table.script(f"{FOLLOW}; Bram: move Anna b3")
    assert table.ok("Anna", "b3")["entry"] == 8
    assert "not your turn" in table.send("Cleo", "a3")["error"]
    assert table.log("Cleo")[-1] == "move Anna b3"
    on_paper = Table(seated=[0, 2])
    on_paper.script(
        "Cleo: code Anna 6 12 27; Anna: code Bram 1 21 22; Anna: code Cleo 7 14 18; Anna: hand 2 3 30; "
        f"Cleo: hand 9 10 11; Cleo: {GRID}"
    )
    on_paper.script("Anna: d4; Anna: c4; Cleo: d4; Anna: b3; Cleo: a3")
    assert on_paper.log("Anna")[-1] == "move Bram a3"


def test_placeholders_keep_a_slow_seat_legal_and_sound(cli):
    table = Table()
    table.script(FOLLOW.replace("Anna: hand 2 3 30;", ""))
    table.script(
        "Bram: move Anna d3; Bram: swap Anna i1; Bram: move Bram d2; Cleo: heard Bram range all 1; Cleo: put i2 a1"
    )
    reply = table.ok("Anna", "log")
    assert reply["entries"][6:] == [
        "hand ?",
        "move Anna d3",
        "take ?",
        "swap ? ? i1",
        "move Bram d2",
        "answer Bram ? range all",
        "put i2 a1",
    ]
    assert reply["incomplete"] == [7, 9, 10, 12] and "illegal" not in reply
    assert [6, 12, 27] in table.ok("Anna", "codes")["codes"] and table.log("Bram")[-2] == "ask Anna ? range all 1"
    (cli.home / "games").mkdir(parents=True)
    (cli.home / "games" / "copy.txt").write_text(table.copy("Anna"))
    assert cli.ok("resume copy", "log")["entries"] == reply["entries"]
    table.script("Anna: 13; Anna: hand 2 3 30; Anna: swap 2 15 i1; Anna: answer Bram 4 range all")
    assert table.log("Anna")[6:10] == ["hand 2 3 30", "move Anna d3", "take 13", "swap 2 15 i1"]
    assert table.log("Bram")[-2] == "ask Anna 4 range all 1" and "incomplete" not in table.ok("Anna", "sheet")


def test_late_private_lines_land_where_they_belong():
    table = Table()
    table.script(f"{FOLLOW}; Anna: b3; Bram: a3; Anna: peek 13 c1")
    assert table.log("Cleo")[-3:] == ["move Anna b3", "peek Anna c1", "move Bram a3"]
    quick = Table()
    assert quick.script(f"{DEAL}; Bram: answer Anna 13 range all; Anna: sheet")["doubts"] == [3, 4]
    assert "doubts" not in quick.ok("Anna", "take 13") and quick.log("Anna")[3] == "take 13"


def test_a_wrong_answer_or_verdict_stands_and_only_those_who_can_tell_are_told():
    table = Table()
    assert "doubts" not in table.script(f"{DEAL}; Anna: ask Bram 30 range high no")
    assert table.ok("Bram", "sheet")["doubts"] == [4] and "doubts" not in table.ok("Cleo", "sheet")
    assert table.ok("Bram", "answer Anna 30 range high")["answer"] == "yes"
    assert table.log("Anna")[-1] == "ask Bram 30 range high no"
    table.ok("Bram", "confirm")
    assert "Bram corrected your question with 30" in table.ok("Anna", "sheet")["remarks"][0]
    followed = Table()
    assert "doubts" not in followed.script(f"{FOLLOW}; Anna: guess low 4 yes; Bram: a3; Cleo: b3; Anna: b3")
    assert followed.ok("Cleo", "log")["doubts"] == [8] and followed.log("Cleo")[7] == "guess Anna low 4"


def test_an_answer_is_frozen_until_whoever_gave_it_confirms():
    table = Table()
    assert table.script(f"{DEAL}; Bram: answer Anna 2 colour low")["answer"] == "no"
    reply = table.ok("Anna", "box fix 6 blue", "log")
    assert reply["entries"][-1] == "ask Bram 2 colour low no" and "retract" not in reply
    table.restart()
    assert table.ok("Bram", "sheet")["retract"] == [4]
    assert "retract" not in table.ok("Bram", "confirm 4", "sheet")
    assert table.log("Anna")[-1] == "ask Bram 2 colour low yes"
    table.ok("Anna", "fix 4 ask Bram 3 range low yes")
    assert table.log("Anna")[-1] == "ask Bram 3 range low yes"
    assert "saw only part" in table.send("Cleo", "drop 4")["error"]


def test_another_seats_slip_is_a_doubt_not_a_refusal():
    table = Table()
    table.script("Anna: hand 2 3 30; Cleo: code Bram 2 21 22")
    assert table.ok("Anna", "sheet")["doubts"] == [1, 2]


def test_colours_wait_and_go_into_the_hosts_box_if_it_had_none():
    table = Table(box=Box())
    assert "answer" not in table.script(f"{DEAL}; Bram: answer Anna 2 colour low")
    assert table.log("Anna")[-1] == "ask Bram 2 colour low ?"
    table.script(f"Anna: ask Bram 2 colour low no; Cleo: box set {' '.join(DEMO_BOX.colours)}; Cleo: box fix 1 pink")
    assert (
        Home().load_box().colours == ("pink", *DEMO_BOX.colours[1:])
        and table.ok("Anna", "box show")["colours"][0] == "pink"
    )
    assert table.log("Cleo")[-1] == "heard Anna colour low no"


def test_names_seats_hints_and_a_rematch():
    table = Table(hints=True)
    table.script(f"{DEAL}; Cleo: rename Bram Abraham; Cleo: players Cleo Anna Abraham")
    assert table.log("Anna") == ["code Abraham 1 21 22", "code Cleo 7 14 18", "hand 2 3 30"]
    assert table.ok("Anna", "hint")["line"] and "Anna used a hint." in table.ok("Cleo", "sheet")["remarks"]
    assert "not over" in table.send("Anna", "new")["error"]
    assert table.ok("Cleo", "guess Anna 6 12 27")["winner"] == "Anna"
    assert table.ok("Anna", "new --next")["remaining"] == table.ok("Cleo", "new")["remaining"] == 4060
    table.restart()
    assert table.table.state.players == ("Anna", "Abraham", "Cleo") and [
        game.winner for game in table.table.state.results() if game.begun
    ] == ["Anna"]


@pytest.mark.parametrize(
    "line",
    [
        "hint",
        "review",
        "games",
        "resume 1",
        "new A B --box none",
        "settings",
        "practice",
        "setup A B --svg x.svg",
        "free Bram",
        "close",
        "begin",
        "tutorial",
        "host",
        "leave",
    ],
)
def test_a_seat_reaches_nothing_else(cli, line):
    assert Table().send("Anna", line)["ok"] is False and cli.files() == {}


def test_a_new_entry_ends_what_could_be_redone():
    table = Table()
    table.script("Anna: saw 1; Bram: saw 2; Anna: undo; Bram: undo; Anna: saw 3")
    assert "nothing to redo" in table.send("Anna", "redo")["error"].lower()
    assert table.ok("Bram", "redo", "log")["entries"] == ["saw 2"] and table.log("Anna") == ["saw 3"]


def test_without_hints_the_review_opens_with_the_win():
    table = Table()
    table.script(DEAL)
    assert "without advice" in table.send("Bram", "review")["error"]
    table.ok("Cleo", "guess Anna 6 12 27")
    assert all(table.ok(name, "review")["counts"] for name in table.names)
    assert "without advice" in table.send("Bram", "hint")["error"]
