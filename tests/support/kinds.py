"""So that a test can say that it covers every kind of entry, also one that is added later."""

from codex_helper.game import entries as e

KINDS_OF_ENTRY = {
    kind
    for name, kind in vars(e).items()
    if isinstance(kind, type) and issubclass(kind, e.Entry) and kind is not e.Entry and not name.startswith("_")
}
