"""The log on a screen: in sentences under the sheet, and as the lines that `fix` takes."""

from collections.abc import Collection
from textwrap import shorten

from rich.text import Text

from ..app.views import LogRow
from ..game import entries as e
from ..wording import history
from ..wording.wording import Wording
from .paint import FAINT, Rows, wrapped

_NUMBER = 5  # "  4  "


def _asides(row: LogRow, wording: Wording) -> list[str]:
    said = [wording.say("row-illegal")] * row.illegal + [wording.say("row-doubted")] * row.doubted
    return said + ([wording.say("corrected-by", name=row.corrected_by)] if row.corrected_by else [])


def _numbered(row: LogRow, text: Text, width: int) -> Rows:
    return wrapped(Text.assemble((f"{row.number:3}  ", FAINT), text), width, indent=_NUMBER)


def told_briefly(row: LogRow, wording: Wording, width: int) -> Rows:
    """Return only what happened. A note is cut short."""
    said = history.happened(row, wording)
    if isinstance(row.entry, e.Note):
        said = shorten(said, width - _NUMBER, placeholder=" ...")
    return _numbered(row, Text(said), width)


def told(row: LogRow, wording: Wording, width: int, said: Collection[str] = ()) -> Rows:
    """Return what happened, what follows from it unless that is `said` already, and what it did to the count."""
    if isinstance(row.entry, e.Note):
        return told_briefly(row, wording, width)
    happened = Text(" ".join([history.happened(row, wording), *(f"({one})" for one in _asides(row, wording))]))
    rows = _numbered(row, happened, width)
    for upshot in history.upshot(row, wording):
        rows += [] if upshot in said else wrapped(Text.assemble(" " * _NUMBER, (upshot, "bold")), width, indent=_NUMBER)
    if not (count := history.count(row, wording)):
        return rows
    rows[-1].rstrip()
    if rows[-1].cell_len + 1 + len(count) <= width:  # it is not broken in two
        return [*rows[:-1], Text.assemble(rows[-1], " ", (count, FAINT))]
    return rows + wrapped(Text.assemble(" " * _NUMBER, (count, FAINT)), width, indent=_NUMBER)


def as_typed(row: LogRow, wording: Wording, width: int) -> Rows:
    """Return the entry as it is typed, with what I was told to say and the codes left after it."""
    asides = _asides(row, wording)
    if row.told:
        asides.append(wording.say("row-told", answer=row.told))
    if isinstance(row.entry, e.Strike | e.Know) and row.entry.hunch:
        asides.append(wording.say("hunch"))
    if row.waits:
        asides.append(wording.say("waits"))
    elif row.left is not None and row.left != row.was:
        asides.append(wording.say("codes-left" if row.exact else "codes-left-at-most", count=row.left))
    aside = Text(f"  ({'; '.join(asides)})" if asides else "", FAINT)
    return _numbered(row, Text(wording.line(row.entry)) + aside, width)
