"""What follows from one entry by itself: what an answer meant, and what the rulebook makes of a guess."""

from ...game import entries as e
from ...game.box import Box
from ...game.questions import Response
from ...notes.knowledge import Knowledge
from . import Learned, Remark, Trait, for_typists


def trait_of(entry: e.Entry, box: Box) -> Trait | None:
    """Return what a question was about, if I saw its token."""
    if not isinstance(entry, e.Ask | e.Answer) or entry.token is None:
        return None
    alike = box.alike(entry.kind, entry.token)
    return Trait(entry.kind, min(alike)) if alike else Trait(entry.kind, entry.token, named=False)


def upshot(knowledge: Knowledge, number: int) -> Remark | None:
    """Return the sentence that follows that entry. It rests on nothing that I could not work out in a moment."""
    entry = knowledge.entries[number - 1]
    if isinstance(entry, e.Guess | e.TheirGuess):
        return _ruling(knowledge, number, entry)
    trait = trait_of(entry, knowledge.game.box)
    if isinstance(entry, e.Ask) and trait and entry.scope and entry.answer and knowledge.game.level != "seen":
        in_doubt = not knowledge.quick.possible  # some entry is wrong, and it may be this one
        return None if in_doubt else for_typists("so", fact=Learned(entry.scope, entry.answer, trait))
    return None


def _guesser_and_verdict(knowledge: Knowledge, guess: e.Guess | e.TheirGuess) -> tuple[int, Response | None]:
    if isinstance(guess, e.Guess):
        return knowledge.game.me, guess.answer
    return guess.player, guess.noted or knowledge.quick.reply_to(guess)


def _ruling(knowledge: Knowledge, number: int, guess: e.Guess | e.TheirGuess) -> Remark | None:
    player, verdict = _guesser_and_verdict(knowledge, guess)
    named: set[int] = set()
    for earlier in knowledge.entries[: number - 1]:
        if isinstance(earlier, e.Guess | e.TheirGuess) and _guesser_and_verdict(knowledge, earlier) == (player, "yes"):
            named.update(earlier.tokens)
    token = guess.tokens[0]
    if guess.scope != "all" and token in named:
        return for_typists("ruling-named-before", player=player, token=token)
    if verdict != "yes":
        return for_typists("ruling-wrong" if verdict else "ruling-unknown", player=player)
    if guess.scope == "all":
        return None  # the win is told by itself
    return for_typists("ruling-third" if len(named) == 2 else "ruling-chips", player=player, token=token)
