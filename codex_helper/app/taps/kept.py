"""The drafts that a browser keeps for later: work that was left for another screen, or that came too early."""

from collections.abc import Iterable

from .drafts import Draft

MOST_KEPT = 3  # drafts of entries, and as many of grids


def handiwork(drafts: Iterable[Draft]) -> tuple[Draft, ...]:
    """Return those that stay when the browser goes to another game or seat."""
    return tuple(draft for draft in drafts if draft.is_handiwork)


def resumed(draft: Draft | None, kept: Iterable[Draft], game: str) -> tuple[Draft | None, list[Draft]]:
    """Return the draft to go on with in that game, and those that stay kept: the last of each verb.

    To paint, or to enter the grid, is to go on with the one that was left.
    """
    by_verb = {(one.verb, one.game or game): _for_any_view(one) for one in kept}
    if draft is None or (left := by_verb.get(key := (draft.verb, game))) is None:
        return None if draft and draft.discard else draft, _latest(by_verb.values())
    resumes = draft.verb in ("paint", "grid") and not draft.holds_work and not draft.fixing
    if draft.discard or resumes or left == _for_any_view(draft):
        del by_verb[key]
        draft = None if draft.discard else left._replace(stamp=draft.stamp if left.stamp is None else left.stamp)
    return draft, _latest(by_verb.values())


def with_draft(kept: Iterable[Draft], draft: Draft, game: str) -> list[Draft]:
    """Return the kept drafts with this one added, in place of any with its verb."""
    return _latest([*without(kept, draft.verb, game), _for_any_view(draft)])


def without(kept: Iterable[Draft], verb: str, game: str) -> list[Draft]:
    return [one for one in kept if (one.verb, one.game or game) != (verb, game)]


def _for_any_view(draft: Draft) -> Draft:
    """Drop the stamp of a painting or a new grid. It names no entry, so it outlasts the view on which it was begun."""
    return draft._replace(stamp=None) if draft.is_handiwork and not (draft.fixing or draft.before) else draft


def _latest(drafts: Iterable[Draft]) -> list[Draft]:
    """Keep only the last few entries and grids. A painting is never pushed out."""
    drafts = list(drafts)
    entries = [draft for draft in drafts if not draft.is_handiwork]
    grids = [draft for draft in drafts if draft.is_handiwork and draft.verb != "paint"]
    return [draft for draft in drafts if draft not in (*entries[:-MOST_KEPT], *grids[:-MOST_KEPT])]
