"""Text as Windows, editors and shells save it."""

import codecs

_LEGACY = "codex-helper-legacy"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_LEGACY, _as_windows_1252)


def encoding_of(start: bytes) -> tuple[str, str]:
    """The codec and error handler for text that begins with these bytes."""
    if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16", "replace"
    return "utf-8-sig", _LEGACY


def decoded(data: bytes) -> str:
    """A whole file, with plain line ends."""
    return data.decode(*encoding_of(data)).replace("\r\n", "\n").replace("\r", "\n")
