"""Every message, in each language."""

from codex_helper.languages import LANGUAGES, messages

TEXTS = {key: tuple(messages(language)[key] for language in LANGUAGES) for key in messages("en")}
