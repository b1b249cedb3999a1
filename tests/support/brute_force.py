"""The definitions of "a code is possible", by plain enumeration."""

from itertools import combinations, permutations

from codex_helper.game import entries as e

from .simulator import POSITIONS, answer


def _tokens_named(entry):
    if isinstance(entry, e.Code | e.Hand | e.Open | e.Saw):
        return entry.tokens
    if isinstance(entry, e.Swap):
        return entry.gave, entry.got
    return (entry.token,) if isinstance(entry, e.Take | e.Peek | e.Ask | e.Answer | e.Board) else ()


def _could_be_heard(colours, code, token, heard):
    scopes = [heard.scope] if heard.scope else ["all", *POSITIONS]
    return heard.answer is None or any(answer(colours, code, token, heard.kind, s) == heard.answer for s in scopes)


def quick_codes(colours, entries):
    seen = {token for entry in entries for token in _tokens_named(entry)}
    others = {entry.player: entry.tokens for entry in entries if isinstance(entry, e.Code)}
    out = {token for entry in entries if isinstance(entry, e.Code | e.Open) for token in entry.tokens}
    codes = list(combinations([t for t in range(1, 31) if t not in seen], 3))
    for x in entries:
        if isinstance(x, e.Ask):
            codes = [c for c in codes if answer(colours, c, x.token, x.kind, x.scope) == x.answer]
        elif isinstance(x, e.Heard) and x.player in others:
            tokens = [t for t in range(1, 31) if t not in out and _could_be_heard(colours, others[x.player], t, x)]
            codes = [c for c in codes if any(t not in c for t in tokens)]
        elif isinstance(x, e.Guess):
            part = slice(3) if x.scope == "all" else slice(POSITIONS.index(x.scope), POSITIONS.index(x.scope) + 1)
            codes = [c for c in codes if (c[part] == x.tokens) == (x.answer == "yes")]
        elif isinstance(x, e.Strike | e.Know):
            part = slice(POSITIONS.index(x.position), POSITIONS.index(x.position) + 1) if x.position else slice(3)
            marked = {x.token} if isinstance(x, e.Know) else set(x.tokens)
            codes = [c for c in codes if bool(marked.intersection(c[part])) == isinstance(x, e.Know)]
    return codes


class Worlds:
    """Every whole history of a shrunken game with one token a hand. A world is (my code, where each token is)."""

    def __init__(self, simulation, entries):
        self.colours, self.me, self.slots = simulation.colours, simulation.me, simulation.slots
        self.codes = {x.player: x.tokens for x in entries if isinstance(x, e.Code)}
        dealt = {t for x in entries if isinstance(x, e.Code | e.Open | e.Hand) for t in x.tokens}
        hand = next(x.tokens[0] for x in entries if isinstance(x, e.Hand))
        self.places = set(simulation.snapshots[0])
        holders = [*self.codes, *sorted(self.places)]
        self.worlds = {
            (code, frozenset([(self.me, hand), *zip(holders, rest, strict=True)]))
            for code in combinations(sorted(set(range(1, 31)) - dealt), 3)
            for rest in permutations(set(range(1, 31)) - dealt - set(code))
        }
        self.standing = None

    def _swap(self, holder, places, to_holder, gave=None, got=None):
        """Some token of `holder` goes to one of `places`, whose token goes to `to_holder`."""
        self.worlds = {
            (code, world - {(holder, given), (place, taken)} | {(place, given), (to_holder, taken)})
            for code, world in self.worlds
            for h, given in world
            if h == holder and gave in (None, given)
            for place, taken in world
            if place in places and got in (None, taken)
        }

    def _move(self, source, target, fits):
        self.worlds = {
            (code, world - {(source, token)} | {(target, token)})
            for code, world in self.worlds
            for holder, token in world
            if holder == source and fits(code, token)
        }

    def apply(self, x, believed=True):
        """An entry that is not believed has its token, answer and place unknown."""
        anything = lambda code, token: True  # noqa: E731
        if isinstance(x, e.Move) and x.square in self.places:
            self.standing = x.square
            if x.player != self.me:
                self.places.remove(x.square)
                self._move(x.square, x.player, anything)
        elif isinstance(x, e.Take):
            self.places.remove(self.standing)
            self._move(self.standing, self.me, lambda _, t: t == x.token or not believed)
        elif isinstance(x, e.Ask):
            truthful = lambda c, t: t == x.token and answer(self.colours, c, t, x.kind, x.scope) == x.answer  # noqa: E731
            self._move(self.me, "asked", truthful if believed else anything)
        elif isinstance(x, e.Answer):
            self._move(x.player, "asked", lambda _, t: t == x.token or not believed)
        elif isinstance(x, e.Heard):
            fitting = {t for t in range(1, 31) if _could_be_heard(self.colours, self.codes[x.player], t, x)}
            self._move(x.player, "asked", lambda _, t: t in fitting or not believed)
        elif isinstance(x, e.Put):
            self._swap("asked", [x.slot] if x.slot and believed else self.slots, x.square)
            self.places.add(x.square)
        elif isinstance(x, e.Swap) and believed:
            self._swap(self.me, [x.place], self.me, x.gave, x.got)
        elif isinstance(x, e.Swap | e.TheirSwap):
            player = getattr(x, "player", self.me)
            self._swap(player, [x.place] if x.place and believed else self.places, player)
        elif isinstance(x, e.Peek) and believed:
            self._move(x.place, x.place, lambda _, t: t == x.token)
        elif isinstance(x, e.Guess) and believed:
            fitting = set(quick_codes(self.colours, [x]))
            self.worlds = {(code, world) for code, world in self.worlds if code in fitting}

    def possible(self):
        return sorted({code for code, _ in self.worlds})

    def candidates(self):
        pairs = set().union(*(world for _, world in self.worlds))
        return {place: {token for holder, token in pairs if holder == place} for place in self.places}
