"""Turns a file's bytes into text, as Windows, editors and shells save it."""


def decoded(data: bytes) -> str:
    """Return the text with plain line ends."""
    import logging

    from bs4.dammit import UnicodeDammit  # slow to import, and not every command reads a file

    logging.getLogger("bs4.dammit").disabled = True  # whoever reads the text says what is wrong with it
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    return text.replace("\r\n", "\n").replace("\r", "\n")
