"""How likely each face-down token is to be each number, and so how likely each number is to be mine.

Each token carries a likelihood over the numbers. Which of a rival's tokens left their hand is averaged over, and
belief propagation makes the tokens compete for the numbers. Both steps are approximate; neither strikes a code.
"""

from typing import NamedTuple

from ..game import entries as e
from ..game.flows import Holds
from ..game.questions import TOKENS
from ..notes.codes import CodeSet, holding
from ..notes.knowledge import Knowledge
from ..notes.tracker import Tracker
from .odds import Odds

Likelihoods = dict[int, float]  # number -> likelihood

_ROUNDS = 5
_TINY = 1e-6


class Beliefs(NamedTuple):
    """The estimated weight of each number for my code, and the chances for the token in each place."""

    weights: dict[int, float]  # a code's likelihood is the product over its numbers
    places: dict[str, Likelihoods]  # chances that sum to 1


def odds_of(knowledge: Knowledge, codes: CodeSet | None = None) -> Odds:
    """Return the chances of `codes`, by default all my possible ones, weighed by what this seat has observed."""
    codes = codes or knowledge.possible
    return Odds(codes, knowledge.game.box, beliefs(knowledge, codes).weights)


def beliefs(knowledge: Knowledge, codes: CodeSet) -> Beliefs:
    """Estimate the beliefs, given that my code is one of `codes`. Without a refereed table there are no places."""
    if knowledge.table is None:
        return Beliefs(_weights_in_quick_notes(knowledge), {})
    pieces = _Pieces(knowledge)
    mine = {token: len(codes & holding(token)) / len(codes) for token in TOKENS}
    weights, chances = _compete(pieces.all(), mine)
    return Beliefs(weights, dict(zip(pieces.places, chances, strict=False)))


def _weights_in_quick_notes(knowledge: Knowledge) -> dict[int, float]:
    """Weigh each number by the overheard questions.

    A question that fits n tokens was asked with one of them, so each is less likely mine by a factor of 1 - 1/n.
    """
    weights = dict.fromkeys(TOKENS, 1.0)
    heard = (entry for entry in knowledge.entries if isinstance(entry, e.Heard))
    for entry in dict.fromkeys(heard):
        tokens = knowledge.quick.asked_with(entry) or frozenset()
        for token in tokens:
            weights[token] *= max(1 - 1 / len(tokens), _TINY)
    return weights


def _scaled(piece: Likelihoods) -> Likelihoods:
    total = sum(piece.values())
    return {token: likelihood / total for token, likelihood in piece.items()}


def _blend(parts: list[tuple[float, Likelihoods]]) -> Likelihoods:
    """Return the mixture of these pieces, each normalised and then weighted by its share."""
    blend: Likelihoods = {}
    for share, piece in parts:
        if share > _TINY and piece:
            share /= sum(piece.values())
            for token, likelihood in piece.items():
                blend[token] = blend.get(token, 0.0) + share * likelihood
    return blend


class _Pieces(Tracker[Likelihoods]):
    """A tracker whose piece is a likelihood for each number. It follows the places and the rivals' hands."""

    def __init__(self, knowledge: Knowledge) -> None:
        table = knowledge.table
        assert table is not None
        dealt = [flow for _, flow in knowledge.flows if isinstance(flow, Holds)]
        first_hand = next((flow.tokens for flow in dealt if flow.holder == "hand"), ())
        elsewhere = {*first_hand, *(table.open or ()), *(token for code in table.codes.values() for token in code)}
        unknown = {token: 1.0 for token in TOKENS if token not in elsewhere}
        self._me = table.game.me
        self._hands = {seat: [dict(unknown) for _ in range(table.game.counts.kept)] for seat in table.game.others}
        self.asked = {}
        self._put_due = table.owed == "put"
        self.places = {place: dict(unknown) for place in (*table.grid.action_squares, *table.slots)}
        for _, flow in knowledge.flows:
            self.add(flow)

    def all(self) -> list[Likelihoods]:
        """Return every piece: first those in the places, then an asked token not yet put, then the rivals' hands."""
        in_hands = (piece for hand in self._hands.values() for piece in hand)
        not_yet_put = [self.asked] if self._put_due else []
        return [*self.places.values(), *not_yet_put, *in_hands]

    def _hold(self, flow: Holds) -> None:
        """Do nothing: the tokens seen at the deal are left out of every piece from the start."""

    def _show(self, piece: Likelihoods, token: int) -> Likelihoods:
        for other in self.all():
            other.pop(token, None)
        return {token: 1.0}

    def _enter_hand(self, player: int, piece: Likelihoods) -> None:
        if player != self._me:
            self._hands[player].append(piece)

    def _leave_hand(self, player: int, among: frozenset[int] | None, overheard: bool) -> Likelihoods:
        """Take a token out of a hand, averaging over which of a rival's pieces it was.

        Each piece gets a share in proportion to its chance of being one of `among`. The token that leaves is the blend
        of the pieces' fitting parts. The hand loses its likeliest piece, which is blended into the others.
        """
        if player == self._me:
            return dict.fromkeys(among or TOKENS, 1.0)
        hand = self._hands[player]
        fitting = [{t: value for t, value in piece.items() if among is None or t in among} for piece in hand]
        fits = [sum(fit.values()) / (sum(piece.values()) or 1) for fit, piece in zip(fitting, hand, strict=True)]
        shares = [fit / (sum(fits) or 1) for fit in fits]
        likeliest = shares.index(max(shares))
        # Had another token left instead, the likeliest one would have stayed in its stead.
        self._hands[player] = [
            _blend([(1 - share, piece), (share, hand[likeliest])])
            for index, (share, piece) in enumerate(zip(shares, hand, strict=True))
            if index != likeliest
        ]
        if among is not None and len(among) == 1:
            return self._show({}, min(among))
        return _blend(list(zip(shares, fitting, strict=True)))

    def _exchange_anywhere(self, laid: Likelihoods, options: tuple[str, ...]) -> Likelihoods:
        share = 1 / len(options)
        taken = _blend([(share, self.places[option]) for option in options])
        for option in options:
            self.places[option] = _blend([(1 - share, self.places[option]), (share, laid)])
        return taken


def _compete(pieces: list[Likelihoods], mine: dict[int, float]) -> tuple[dict[int, float], list[Likelihoods]]:
    """Return each number's weight for my code and each piece's chances, once they have competed for the numbers.

    `mine` is each number's share of the possible codes. The pieces were tracked separately, so several may favour the
    same number, though each number is exactly one token. Belief propagation corrects for that by passing two kinds of
    message in turn.

    A piece's claim on a number is its odds of being that number, given how contested its other numbers are. A number's
    offer to a piece is the piece's likelihood for it, divided by everyone else's claims on it. My code claims numbers
    too, with odds taken from `mine`.

    After the last round a piece's chances are its offers, normalised. A number's weight is the inverse of the pieces'
    total claim on it: the less they need it, the likelier it is mine.
    """
    # A number that is surely mine, or surely one piece, is not contested.
    settled = {token for token, share in mine.items() if share == 1}
    settled |= {token for piece in pieces if len(piece) == 1 for token in piece}
    rows = [{t: value for t, value in piece.items() if t not in settled} for piece in pieces]
    my_odds = {token: share / (1 - share) for token, share in mine.items() if token not in settled}
    my_count = sum(mine[token] for token in my_odds)
    # The first claims are each piece's own chances.
    claims = [_scaled(row) for row in rows]
    scale = 1.0
    demand: dict[int, float] = {}
    for _ in range(_ROUNDS):
        demand = dict.fromkeys(my_odds, _TINY)
        for claim in claims:
            for token, strength in claim.items():
                demand[token] += strength
        # Rescale my code's claims, so that it expects to win as many numbers as it has unsettled.
        held = sum(scale * odds / (scale * odds + demand[token]) for token, odds in my_odds.items())
        scale *= my_count / held if held else 1
        total = {token: demand[token] + scale * odds for token, odds in my_odds.items()}
        offers = [
            {token: value / max(total[token] - claim[token], _TINY) for token, value in row.items()}
            for row, claim in zip(rows, claims, strict=True)
        ]
        claims = [
            # The floor keeps a claim finite when a piece has no other number to be.
            {token: value / max(whole - offer[token], whole * 0.01) for token, value in row.items()}
            for row, offer, whole in zip(rows, offers, (sum(offer.values()) for offer in offers), strict=True)
        ]
    weights = {token: 1 / demand.get(token, 1.0) for token in TOKENS}
    return weights, [_scaled(offer or piece) for offer, piece in zip(offers, pieces, strict=True)]
