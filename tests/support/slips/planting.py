"""The kinds of slip. Each yields lines that would make one seat's true log wrong in that way."""

from dataclasses import replace

from codex_helper.game import entries as e
from codex_helper.game.grid import Grid
from codex_helper.game.log import Correction
from codex_helper.game.questions import TOKENS, answers_to
from codex_helper.lines.commands import Deal


def _fixing(kinds, wrong):
    def slips(log, rng):
        for number, entry in enumerate(log, 1):
            if isinstance(entry, kinds):
                yield from (Correction("fix", number, other) for other in wrong(entry, log, rng) if other != entry)

    return slips


def _dropping(*kinds):
    return lambda log, rng: (Correction("drop", n) for n, entry in enumerate(log, 1) if isinstance(entry, kinds))


def _other_token(entry, log, rng):
    return [entry.with_tokens([*entry.seen[:-1], token]) for token in rng.sample(TOKENS, 4) if token not in entry.seen]


def _other_square(entry, log, rng):
    return [replace(entry, square=square) for square in rng.sample(_first(log, e.Layout).grid.squares, 6)]


def _other_answer(entry, log, rng):
    return [replace(entry, answer=answer) for answer in answers_to(entry.scope)]


def _tiles_exchanged(entry, log, rng):
    tiles, (one, other) = list(entry.grid.tiles), rng.sample(range(16), 2)
    tiles[one], tiles[other] = tiles[other], tiles[one]
    return [e.Layout(Grid(tuple(tiles)))]


def _first(log, kind):
    return next(entry for entry in log if isinstance(entry, kind))


def _codes_exchanged(log, rng):
    one, other = [entry for entry in log if isinstance(entry, e.Code)][:2]
    yield Deal((replace(one, tokens=other.tokens), replace(other, tokens=one.tokens)))


def _code_and_hand_mixed(log, rng):
    code, hand = _first(log, e.Code), _first(log, e.Hand)
    for token in hand.tokens:
        rest = [other for other in hand.tokens if other != token]
        yield Deal((code.with_tokens([token, *code.tokens[1:]]), hand.with_tokens([code.tokens[0], *rest])))


def _extra(entry):
    return lambda log, rng: (Correction("insert", number, entry) for number in range(5, len(log) + 2))


IN_ANY_GAME = {
    "a wrong token in a code": _fixing(e.Code, _other_token),
    "a wrong token in the hand": _fixing(e.Hand, _other_token),
    "two codes under each other's names": _codes_exchanged,
    "a code and the hand mixed up": _code_and_hand_mixed,
    "a wrong token picked up or peeked at": _fixing(e.Take | e.Peek, _other_token),
    "a wrong token in a question to me": _fixing(e.Answer, _other_token),
    "a wrong position in a question to me": _fixing(e.Answer, lambda entry, *_: [replace(entry, scope="low")]),
    "a wrong answer noted": _fixing(e.Ask, _other_answer),
    "a pick-up left out": _dropping(e.Take),
    "a question left out": _dropping(e.Answer),
    "a spy chip left out": _dropping(e.Peek, e.Swap),
    "a code left out": _dropping(e.Code),
    "a token that I never saw": _extra(e.Saw((13,))),
    "a win that did not happen": lambda log, rng: [e.Won(0)],
}
WHEN_FOLLOWED = {
    "a wrong start": _fixing(e.Start, _other_square),
    "a wrong move": _fixing(e.Move, _other_square),
    "a wrong square for the board's token": _fixing(e.Put, _other_square),
    "a wrong slot": _fixing(e.Put, lambda entry, *_: [replace(entry, slot="i1")]),
    "two tiles exchanged": _fixing(e.Layout, _tiles_exchanged),
    "a token wrongly left lying": _fixing(e.Move, lambda entry, *_: [replace(entry, untaken=True)]),
    "a move left out": _dropping(e.Move),
    "the board's token left out": _dropping(e.Put),
    "the grid removed": _dropping(e.Layout),
    "following stopped": lambda log, rng: [e.Lost()],
}
KINDS = [*((kind, followed) for kind in IN_ANY_GAME for followed in (False, True)), *((k, True) for k in WHEN_FOLLOWED)]


def plant(table, kind, rng):
    """Says whether this game has a place for that slip."""
    slips = (IN_ANY_GAME | WHEN_FOLLOWED)[kind]
    tries = [(seat, line) for seat in range(len(table.names)) for line in slips(table.entries(seat), rng)]
    rng.shuffle(tries)
    return any(table.send(seat, line)["ok"] for seat, line in tries)
