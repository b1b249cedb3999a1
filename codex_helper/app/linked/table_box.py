"""Changing a linked table's box, and with it the host's own."""

from contextlib import suppress
from dataclasses import replace

from ...game.box import Box
from ...game.errors import Outdated, StoreError
from ...lines.box_changes import BoxChange
from ...lines.boxes import correction_to
from ..formats import table_file as f
from ..views import remark
from .table import Author, LinkedTable


def change_box(author: Author, change: BoxChange) -> Box:
    """Make the change, and return the table's box. What others have changed since the author's view stays."""
    table = author.table
    before = table.state.box
    if author.seen and change.contradicts(BoxChange.between(author.seen.game.box, before)):
        raise Outdated("box-changed")
    if (after := change.applied_to(before)) != before:
        author.record(f.ChangeBox(after))
        if table.state.opening.hosts_box:
            with suppress(StoreError):  # the table has it, and play goes on
                _pass_on(table, before, after)
    return after


def _pass_on(table: LinkedTable, before: Box, after: Box) -> None:
    """Make the same change to the host's own box. A table's first painting corrects nothing there."""
    own, change = table.storage.load_box(), BoxChange.between(before, after)
    if own.colours is None:
        change = replace(change, colours=BoxChange.between(own, after).colours)
    elif before.colours is None:
        change = replace(change, colours=None)
    changed, _ = table.storage.change_box(change.applied_to)
    was = table.hosts_box_was or own
    filled = was.filled_from(changed)  # colours and names that it only gains need no way back
    table.hosts_box_was = was = replace(was, colours=filled.colours, objects=filled.objects)
    table.to_host = None if was == changed else remark("host-box-changed", line=correction_to(was, changed))
