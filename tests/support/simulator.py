"""Plays true games at random, straight from the rules. It shares no logic with the package, only its entry types."""

import random

from codex_helper.game import entries as e
from codex_helper.game.box import Box
from codex_helper.game.grid import Grid
from codex_helper.game.seating import Game

NAMES = ("Anna", "Bram", "Cleo", "Daan", "Eva")
CHIPS = ["straight", "diagonal", "jump", "peek", "swap"]
KINDS = {"o": "object", "c": "colour", "r": "range"}
POSITIONS = ["low", "mid", "high"]
DEALS = {2: (3, 7, 6), 3: (3, 7, 5), 4: (2, 4, 6), 5: (1, 5, 5)}  # kept, action tiles, board


def answer(colours, code, token, kind, scope):
    def feature(t):
        return {"object": t % 5, "range": (t + 4) // 5, "colour": colours[t - 1]}[kind]

    if scope == "all":
        return str([feature(t) for t in code].count(feature(token)))
    return "yes" if feature(code[POSITIONS.index(scope)]) == feature(token) else "no"


class Simulation:
    def __init__(self, count, seed, deal=None, me=None, colours=None, thrifty=False):
        self._thrifty = thrifty  # nobody pays for a knight's move
        self.random = rng = random.Random(seed)
        kept, actions, board = deal or DEALS[count]
        self.colours = tuple(rng.sample(["red", "green", "blue", "yellow", "pink", "grey"] * 5, 30))
        drawn = rng.randrange(count)
        self.me, self.colours = drawn if me is None else me, colours or self.colours
        self.game = Game(NAMES[:count], self.me, Box(self.colours))
        width = 5 if count == 5 else 4
        tiles = [f"{seat + 1}{kind}" for seat in range(count) for kind in "ocr"]
        tiles += rng.sample(["re", "re", "re", "ex", "ex", "sw", "sw"], actions) + ["do", "dc", "dx"] * (count == 2)
        tiles += rng.choices(tiles[: 3 * count], k=4 * width - len(tiles))  # only in a shrunken game
        rng.shuffle(tiles)
        self.tiles = dict(zip([f"{c}{r}" for r in "1234" for c in "abcde"[:width]], tiles, strict=True))
        starts = [square for square, tile in self.tiles.items() if tile in ("re", "ex", "sw")]
        pile = rng.sample(range(1, 31), 30)
        self.codes = [tuple(sorted(pile.pop() for _ in range(3))) for _ in range(count)]
        self.hands = [[pile.pop() for _ in range(kept)] for _ in range(count)]
        self.slots = [f"i{n + 1}" for n in range(board)]
        self.lying = {place: pile.pop() for place in starts + self.slots}
        self.pawns = [rng.choice(starts) for _ in range(count)]
        self.ready = [set(CHIPS) for _ in range(count)]
        self.named = [set() for _ in range(count)]
        self.misses = [False] * count
        self.truth = self.codes[self.me]
        self.entries, self.snapshots = [], []
        for seat in self.game.others:
            self._log(e.Code(self.codes[seat], seat))
        self._log(e.Hand(tuple(self.hands[self.me])))
        if pile:
            self._log(e.Open(tuple(pile)))
        self._log(e.Layout(Grid(tuple(tiles))))
        for seat in range(count):
            self._log(e.Start(seat, self.pawns[seat]))

    def _log(self, entry):
        self.entries.append(entry)
        self.snapshots.append(dict(self.lying))

    def play(self, rounds):
        for seat in list(range(len(self.pawns))) * rounds:
            if self.misses[seat]:
                self.misses[seat] = False
            else:
                while self._turn(seat):
                    pass
        return self

    def _turn(self, seat):
        """Returns whether an extra turn follows."""
        rng = self.random
        if rng.random() < 0.06:
            return self._guess(seat)
        options = []
        for square in self.tiles:
            shape = sorted(abs(ord(a) - ord(b)) for a, b in zip(square, self.pawns[seat], strict=True))
            if shape == [1, 2]:
                options += [(square, None)] * 4
            for chip, fits in (("straight", shape == [0, 1]), ("diagonal", shape == [1, 1]), ("jump", shape != [0, 0])):
                if fits and chip in self.ready[seat] and not (self._thrifty and shape == [1, 2]):
                    options.append((square, chip))
        square, chip = rng.choice(options)
        self.pawns[seat] = square
        self.ready[seat].discard(chip)
        extra = square not in self.lying and self.tiles[square] == "ex"
        self._arrive(seat, square, e.Move(seat, square, chip))
        spy = rng.choice(["peek", "swap", None, None])
        if spy in self.ready[seat] and (spy == "peek" or self.hands[seat]):
            self.ready[seat].remove(spy)
            (self._peek if spy == "peek" else self._swap)(seat)
        return extra

    def _arrive(self, seat, square, move):
        tile, hand = self.tiles[square], self.hands[seat]
        if square in self.lying:
            if seat == self.me:
                self._log(move)
            hand.append(self.lying.pop(square))
            self._log(e.Take(hand[-1]) if seat == self.me else move)
            return
        self._log(move)
        if tile == "re":
            used = [chip for chip in CHIPS if chip not in self.ready[seat]]
            restored = self.random.sample(used, min(len(used), 2))
            self.ready[seat].update(restored)
            if len(used) > 2 or self.random.random() < 0.5:
                self._log(e.Refresh(tuple(restored)))
        elif tile == "sw" and hand:
            self._swap(seat)
        elif tile not in ("ex", "sw") and tile[0] != str(seat + 1) and hand and self.random.random() < 0.9:
            self._ask(seat, 1 - seat if tile[0] == "d" else int(tile[0]) - 1, tile[1])

    def _ask(self, seat, answerer, letter):
        rng = self.random
        kind, scope = KINDS.get(letter) or rng.choice(list(KINDS.values())), rng.choice(["all", *POSITIONS])
        token = self.hands[seat].pop(rng.randrange(len(self.hands[seat])))
        said = answer(self.colours, self.codes[seat], token, kind, scope)
        if seat == self.me:
            self._log(e.Ask(answerer, token, kind, scope, said))
        else:
            self._log(e.Answer(seat, token, kind, scope) if answerer == self.me else e.Heard(seat, kind, scope, said))
        bare = [square for square in self.tiles if square not in self.lying]
        slot, square = rng.choice(self.slots), rng.choice([sq for sq in bare if sq not in self.pawns] or bare)
        self.lying[square], self.lying[slot] = self.lying[slot], token
        self._log(e.Put(slot, square))

    def _peek(self, seat):
        place = self.random.choice(list(self.lying))
        self._log(e.Peek(self.lying[place], place) if seat == self.me else e.TheirPeek(seat, place))

    def _swap(self, seat):
        hand, place = self.hands[seat], self.random.choice(list(self.lying))
        gave, got = hand.pop(self.random.randrange(len(hand))), self.lying[place]
        hand.append(got)
        self.lying[place] = gave
        self._log(e.Swap(gave, got, place) if seat == self.me else e.TheirSwap(seat, place))

    def _guess(self, seat):
        """Never a winning one, so that a game runs as long as wanted."""
        rng, code = self.random, self.codes[seat]
        index = rng.randrange(3)
        if rng.random() < 0.4 and len(self.named[seat]) < 2 and code[index] not in self.named[seat]:
            scope, tokens, right = POSITIONS[index], (code[index],), True
            self.named[seat].add(code[index])
            self.ready[seat] = set(CHIPS)
        else:
            wrong = rng.choice([t for t in range(1, 31) if t not in code])
            whole = ("all", tuple(sorted((wrong, *code[1:]))))
            (scope, tokens), right = rng.choice([whole, (POSITIONS[index], (wrong,))]), False
            self.misses[seat] = True
        mine = e.Guess(scope, tokens, "yes" if right else "no")
        self._log(mine if seat == self.me else e.TheirGuess(seat, scope, tokens))
        return False

    def quick_notes(self):
        return [entry for entry in self.entries if not isinstance(entry, (e.Layout, *e.TABLE_ONLY))]


def blanked(entries, rng, share):
    """The same game as told by someone who missed things."""

    def blank(entry):
        if rng.random() >= share:
            return entry
        if isinstance(entry, e.Put):
            return e.Put(None, entry.square)
        if isinstance(entry, e.TheirSwap | e.TheirPeek):
            return type(entry)(entry.player, None)
        if isinstance(entry, e.Heard):
            options = [(entry.scope, None), (None, None), ("all" if entry.scope == "all" else None, entry.answer)]
            return e.Heard(entry.player, entry.kind, *rng.choice(options))
        return entry

    return [blank(entry) for entry in entries]
