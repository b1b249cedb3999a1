"""How near the rivals are to winning, judged from what they have seen and been told."""

from math import comb, exp, log2

from ..game import entries as e
from ..game.flows import PickUp, Trade
from ..game.questions import TOKENS, true_answer
from ..notes.codes import EVERY, answering
from ..notes.knowledge import Knowledge
from .tuning import Tuning

_NEW = 0.8  # the share of glimpses and answers that tell a rival something new
_UNHEARD_BITS = 0.8


def bits_left(knowledge: Knowledge) -> dict[int, float]:
    """Return, for each rival, a rough log2 of the number of codes that they still have."""
    game, table = knowledge.game, knowledge.table
    assert table is not None
    glimpses = dict.fromkeys(range(len(game.players)), 0)
    told = dict.fromkeys(glimpses, 0.0)
    for _, flow in knowledge.flows:
        if isinstance(flow, PickUp | Trade):
            glimpses[flow.player] += 1
    for entry in knowledge.entries:
        if isinstance(entry, e.TheirPeek | e.Ask) and entry.player is not None:
            glimpses[entry.player] += 1
        elif isinstance(entry, e.Answer | e.Heard):
            told[entry.player] += _surprise(knowledge, entry)
    unseen = len(TOKENS) - 3 * len(game.others) - game.counts.open - game.counts.kept
    left = {}
    for seat in game.others:
        codes = comb(max(unseen - round(_NEW * glimpses[seat]), 4), 3)
        left[seat] = max(log2(codes) - _NEW * told[seat] - len(table.confirmed[seat]), 0.0)
    return left


def _surprise(knowledge: Knowledge, entry: e.Answer | e.Heard) -> float:
    """Estimate the bits that an answer gave the rival who asked."""
    box, code = knowledge.game.box, knowledge.quick.codes.get(entry.player)
    if code is None:
        return _UNHEARD_BITS
    tokens = entry.seen or box.askable(code, entry.kind, entry.scope, getattr(entry, "answer", None))
    groups = [group for group in box.groups(entry.kind) if not group.isdisjoint(tokens or ())]
    if not groups or entry.scope is None:
        return _UNHEARD_BITS
    shares = [
        len(answering(group, entry.scope, true_answer(code, group, entry.scope))) / len(EVERY) for group in groups
    ]
    return sum(-log2(share) for share in shares) / len(shares)


def survival(knowledge: Knowledge, tuning: Tuning) -> float:
    """Return the chance that no rival wins within a round."""
    chance = 0.96
    for bits in bits_left(knowledge).values():
        chance *= 1 - tuning.rival_threat / (1 + exp(bits - tuning.rival_near))
    return chance
