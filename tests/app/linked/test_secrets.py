"""Two tables that differ only in my code, and in what others saw, give me the same bytes, whatever I send."""

import random

import pytest

from codex_helper.app.views.masking import Mask
from codex_helper.game import entries as e
from codex_helper.game.box import DEMO_BOX
from codex_helper.lines.spelling import spell
from codex_helper.terminal.host_screen import Address, HostScreen
from codex_helper.web import answers
from codex_helper.wording.wording import Wording
from tests.support import faults
from tests.support.hosted import in_quick_notes, simulated
from tests.support.linked import Table
from tests.support.positions import LINKED_STARTS
from tests.support.sweeps import seeds

KINDS, SCOPES = ("object", "colour", "range"), ("all", "low", "mid", "high")


def probe(rng, names, count):
    """Anything that the first seat might try."""
    token, other, number = rng.randint(1, 30), rng.choice(names[1:]), rng.randint(1, count + 1)
    code = " ".join(map(str, rng.sample(range(1, 31), 3)))
    question = f"ask {other} {token} {rng.choice(KINDS)} {rng.choice(SCOPES[1:])} {rng.choice(['yes', 'no'])}"
    entries = [
        f"take {token}",
        f"saw {token}",
        f"hand {code}",
        f"code {other} {code}",
        f"code {names[0]} {code}",
        question,
    ]
    entries += [
        f"guess low {token} no",
        f"guess {code} no",
        f"answer {other} {token} range all",
        f"force {question}",
        f"peek {token} i1",
    ]
    return rng.choice(
        [
            *entries,
            f"fix {number} {rng.choice(entries)}",
            f"insert {number} {rng.choice(entries)}",
            f"drop {number}",
            "undo",
            "redo",
            f"box fix {token} {rng.choice(DEMO_BOX.colours)}",
            f"why {token}",
            f"reveal {code}",
            "codes",
            "table",
            "hint",
            "confirm",
            "repair 1",
            f"take {token} b2",
        ]
    )


def exchanged(entry, trade):
    return entry.with_tokens([trade.get(token, token) for token in entry.seen])


@pytest.mark.parametrize("followed", [False, True])
@pytest.mark.parametrize("seed", seeds(10, quick=2))
def test_nothing_that_i_receive_depends_on_my_code(seed, followed):
    count = 3 + seed % 3
    game, codes = simulated(count, seed, rounds=3)
    game = game if followed else in_quick_notes(game)
    seen = {token for happening in game if 0 in happening.views for token in happening.views[0].seen}
    spare = random.Random(seed).sample(sorted(set(range(1, 31)) - seen - set(codes[0])), 3)
    trade = dict(zip([*codes[0], *spare], [*spare, *codes[0]], strict=True))
    received, others = [], []
    for trading in ({}, trade):
        table, rng, mine = Table(count, hints=True), random.Random(seed), []
        screen = HostScreen(table.table, Address("http://table/key", 1, [], lambda: True), "en")
        for step, happening in enumerate(game):
            # I enter my own questions, and each other seat its own: then my share is the same at both tables.
            author = (happening.seats_with(e.Ask, e.Guess, e.Peek, e.Swap) or [max(happening.views)])[0]
            table.send(author, exchanged(happening.views[author], trading))
            if step > len(game) * 0.8 or (seed % 2 and not followed and step > count):
                before = len(table.log(0))
                mine += [table.send(0, probe(rng, table.names, before), asking=rng.random() < 0.3) for _ in range(4)]
                if seed % 2:  # or the others' next lines would be refused at one table only, which is no line of theirs
                    break
            mine += [
                table.send(0, "log"),
                table.copy("Anna"),
                table.stamp("Anna"),
                table.screen("Anna", {}) if step % 4 == 0 else None,
                [row.plain for row in screen._table_rows(80, 22)],
            ]
            if step > len(game) * 0.8:
                break
        stamps = [None, None, *range(table.stamp("Anna") - 3, table.stamp("Anna") + 2)]
        for _ in range(60):
            mine += [
                table.send(0, probe(rng, table.names, len(table.log(0))), stamp=rng.choice(stamps)),
                table.stamp("Anna"),
                table.copy("Anna"),
            ]
        for name in ("", "log", "codes", "more", "entries", "game", "whole"):
            mine.append(table.screen("Anna", {"page": name}))
        received.append(mine)
        others.append(table.file.text)
    assert received[0] == received[1]
    assert (
        spell(e.Code(codes[0], 0), table.names) in others[0]
        and spell(e.Code(codes[0], 0), table.names) not in others[1]
    )


def test_stamps_gaps_and_notices_tell_nothing_of_what_only_others_saw():
    """At one table I have another code, and Bram keeps private notes between all that happens."""
    received = []
    for busy in (False, True):
        table, mine = Table(), []
        table.script(LINKED_STARTS.replace("6 12 27", "13 15 16" if busy else "6 12 27"))
        for who, line, private in [
            ("Anna", "b3", "saw 19"),
            ("Bram", "move Bram d3", "take 19"),
            ("Cleo", "move Cleo c2", "note c2"),
            ("Anna", "d2", "saw 20"),
            ("Cleo", "undo", "strike 3"),
            ("Cleo", "redo", "saw 17"),
            ("Bram", "answer Cleo 9 object all", "saw 23"),
            ("Cleo", "fix 11 ask Bram 9 object low no", "saw 24"),
        ]:
            stamp = table.stamp("Anna")
            table.ok(who, line)
            if busy:
                table.ok("Bram", private)
            mine += [table.screen("Anna", {"page": "log"}), table.screen("Anna", {}), table.copy("Anna")]
            mine += [table.send("Anna", "log", stamp=stamp), table.send("Anna", "drop 99", stamp=stamp)]
            table.restart()
        received.append(mine)
    assert received[0] == received[1]
    assert any("gap" in one for one in received[0] if "ok" in one and isinstance(one, dict))
    assert "Cleo took this back" in str(received[0])


def test_correcting_or_recolouring_never_works_out_my_answer():
    logs = []
    for code in ("6 12 27", "7 13 26"):
        table = Table()
        table.script(f"Bram: code Anna {code}; Bram: answer Anna 8 range low; Cleo: guess Anna low 1")
        table.script("Anna: fix 1 ask Bram 1 object low yes; Anna: fix 2 guess low 6 no; Anna: box fix 8 green")
        logs.append(
            [
                table.log("Anna"),
                table.ok("Anna", "undo", "undo", "log"),
                table.ok("Anna", "players Bram Anna Cleo", "log"),
            ]
        )
    assert logs[0] == logs[1]


def test_the_public_screen_shows_no_token():
    table = Table()
    table.script("Bram: code Anna 16 22 27; Anna: hand 19 23 30; Bram: answer Anna 19 range low; Anna: peek 28")
    screen = HostScreen(table.table, Address("http://table/key", 1, [], lambda: True), "en")
    text = " ".join(row.plain for row in screen._table_rows(80, 22))
    assert "Anna asked whether the lowest has that range: yes" in text and not any(
        str(token) in text for token in (16, 22, 27, 19, 23, 30, 28)
    )


def test_a_correction_of_a_part_that_i_may_not_see_leaves_my_copy_as_it_was():
    (table,) = faults.at(f"{faults.QUICK}; Anna: answer Bram 5 range low")

    def cleos():
        return answers.copy_of_notes(table.sessions["Cleo"], Mask(), Wording())

    before = cleos()
    table.ok("Bram", "fix 4 ask Anna 19 range low yes")
    assert before["sources"] and cleos() == before
