"""Turns a file's bytes into text, as Windows, editors and shells save it."""

from functools import partial


def decoded(data: bytes) -> str:
    """Return the text with plain line ends."""
    import logging

    from bs4.dammit import UnicodeDammit  # slow to import, and not every command reads a file

    logging.getLogger("bs4.dammit").disabled = True  # whoever reads the text says what is wrong with it
    read = partial(UnicodeDammit, user_encodings=["utf-8", "windows-1252"])
    whole = read(data)
    # One line that was appended in Windows-1252 must not garble the names in a UTF-8 file, which is saved again.
    parts = map(read, data.splitlines(keepends=True)) if whole.original_encoding == "windows-1252" else [whole]
    return "".join(part.unicode_markup or "" for part in parts).replace("\r\n", "\n").replace("\r", "\n")
