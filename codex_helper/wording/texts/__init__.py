"""Every message, in English and in Dutch. `Wording` fills in the fields."""

from . import (
    advice,
    corrections,
    dialogues,
    evening,
    history,
    levels,
    linked,
    notes,
    page,
    phone,
    reference,
    refusals,
    setups,
    table,
    tutorial,
    usage,
)  # fmt: skip

_TOPICS = (
    advice, corrections, dialogues, evening, history, levels, linked, notes, page, phone, reference, refusals,
    setups, table, tutorial, usage,
)  # fmt: skip

TEXTS: dict[str, tuple[str, str]] = {key: pair for topic in _TOPICS for key, pair in topic.TEXTS.items()}
