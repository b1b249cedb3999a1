"""What happened at the table, as one or more seats entered it."""

from typing import NamedTuple

from ...game import entries as e


class Version(NamedTuple):
    """What one seat entered for a fact, from its own point of view. A worked-out answer is frozen in the entry."""

    seat: int
    entry: e.Entry | None  # None drops the fact
    corrects: bool = False  # False if it enters or repeats the fact
    answerer: int | None = None  # of an overheard question, as far as the tile tells


class Fact(NamedTuple):
    """One thing that happened at the table, with every seat's version of it."""

    id: int
    versions: tuple[Version, ...] = ()  # oldest first. With none left, everyone has withdrawn it
    withdrawn: Version | None = None  # the version that was withdrawn last

    @property
    def leading(self) -> Version | None:
        """Return the version that the seats' shares come from: the last correction, or the fullest repeat since."""
        lead = None
        for version in self.versions:
            if lead is None or version.corrects or _fullness(version.entry) > _fullness(lead.entry):
                lead = version
        return lead

    @property
    def former(self) -> Version | None:
        """Return what a dropped or withdrawn fact last said, or None if the fact still stands."""
        if self.leading and self.leading.entry:
            return None
        return next((version for version in reversed(self.versions) if version.entry), self.withdrawn)

    def without_word_of(self, seat: int) -> "Fact":
        """Return this fact with that seat's last version withdrawn."""
        last = max(at for at, version in enumerate(self.versions) if version.seat == seat)
        return Fact(self.id, self.versions[:last] + self.versions[last + 1 :], self.versions[last])


_HOW_ENTERED = ("forced", "noted", "unknown", "hearsay")  # these fields say nothing of what happened


def agree(old: e.Entry, new: e.Entry, ignoring: tuple[str, ...] = ()) -> bool:
    """Return whether two entries are of one kind, and equal in every part that both give."""
    if type(old) is not type(new):
        return False
    for name, value in vars(new).items():
        known = vars(old)[name]
        if isinstance(value, tuple):
            known, value = set(known) or None, set(value)
        if name not in (*_HOW_ENTERED, *ignoring) and None not in (known, value) and known != value:
            return False
    return True


def completes(old: e.Entry, new: e.Entry) -> bool:
    """Return whether `new` only adds to what `old` said."""
    if isinstance(old, e.Heard) and isinstance(new, e.Answer):
        return agree(old, e.Heard(new.player, new.kind, new.scope, new.noted))
    return agree(old, new) and _fullness(new) > _fullness(old)


class _Fullness(NamedTuple):
    """The rank of a version: first by how much its author could see, then by how many parts it gives."""

    nearness: int  # of whoever entered it: the player, then whoever answered, then a bystander
    known_parts: int = 0


_PLAYER, _ANSWERER, _BYSTANDER = 2, 1, 0
_DROPPED = _Fullness(3)  # only a correction brings the fact back


def _fullness(entry: e.Entry | None) -> _Fullness:
    if entry is None:
        return _DROPPED
    known = sum(part is not None for part in vars(entry).values())
    if isinstance(entry, e.Ask | e.Guess | e.Peek | e.Swap):
        return _Fullness(_PLAYER, known)
    return _Fullness(_ANSWERER if isinstance(entry, e.Answer | e.TheirGuess) else _BYSTANDER, known)
