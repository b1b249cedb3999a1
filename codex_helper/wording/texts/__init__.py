"""Every message, in English and in Dutch. `Wording` fills in the fields."""

from . import advice, dialogues, linked, notes, page, reference, refusals, setups, table, tutorial, usage

TEXTS: dict[str, tuple[str, str]] = {
    key: pair
    for topic in (advice, dialogues, linked, notes, page, reference, refusals, setups, table, tutorial, usage)
    for key, pair in topic.TEXTS.items()
}
