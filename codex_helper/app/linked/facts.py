"""What happened at the table, as one or more seats entered it."""

from typing import NamedTuple

from ...game import entries as e


class Version(NamedTuple):
    """One seat's word on a fact, from that seat's point of view. A worked-out answer is frozen in the entry."""

    seat: int
    entry: e.Entry | None  # None drops the fact
    corrects: bool = False  # else it enters or repeats it
    answerer: int | None = None  # of an overheard question, as far as the tile tells


class Fact(NamedTuple):
    id: int
    versions: tuple[Version, ...] = ()  # oldest first. With none left, everyone has withdrawn it

    @property
    def leading(self) -> Version | None:
        """The version that the seats' shares come from: the last correction, or the fullest repeat since."""
        lead = None
        for version in self.versions:
            if lead is None or version.corrects or _fullness(version.entry) > _fullness(lead.entry):
                lead = version
        return lead


def _fullness(entry: e.Entry | None) -> tuple[int, int]:
    """The player's own word goes before that of whoever answered, and that before a bystander's."""
    if entry is None:
        return 3, 0
    entry = e.unforced(entry)
    rank = (
        2 if isinstance(entry, e.Ask | e.Guess | e.Peek | e.Swap) else int(isinstance(entry, e.Answer | e.TheirGuess))
    )
    return rank, -list(vars(entry).values()).count(None)
