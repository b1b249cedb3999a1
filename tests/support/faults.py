"""The positions in which a table's faults were found."""

from .linked import Table
from .positions import GRID

DEAL = (
    "Bram: code Anna 3 12 27; Cleo: code Bram 2 9 28; Anna: code Cleo 7 14 18; "
    "Anna: hand 4 11 22; Bram: hand 5 6 19; Cleo: hand 8 13 20"
)
QUICK = f"{DEAL}; Anna: quick"
LAID = f"{DEAL}; Anna: {GRID}; Anna: d4; Bram: c4; Cleo: d4"


def at(script, *phones, **options):
    """The table, then a phone for each of those names, past the check of the codes."""
    table = Table(**options)
    if script:
        table.script(script)
    thumbs = [table.thumb(name) for name in phones]
    for thumb in thumbs:
        if thumb.has("checked"):
            thumb.tap("checked")
    return table, *thumbs


def play(table, who):
    """The log from the first move on."""
    log = table.log(who)
    return log[next(number for number, line in enumerate(log) if line.startswith("move")) :]
