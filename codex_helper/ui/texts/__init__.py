"""Every sentence, in English and in Dutch. `Voice` fills in the fields."""

from . import advice, dialogues, notes, reference, refusals, setups, table

TEXTS: dict[str, tuple[str, str]] = {
    key: pair
    for topic in (advice, dialogues, notes, reference, refusals, setups, table)
    for key, pair in topic.TEXTS.items()
}
