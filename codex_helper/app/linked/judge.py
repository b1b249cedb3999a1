"""Turning a seat's change into an event of the table, or refusing it. Nothing is recorded here."""

from dataclasses import replace

from ...game import entries as e
from ...game.clashes import check_clash
from ...game.errors import Invalid, Outdated
from ...game.log import MAX_ENTRIES, Batch, Change, Correction, batched, check_number, edits_of
from ...game.turns import actor, answerer_at, part_of
from ...lines.commands import Meant
from ...lines.context import SameOrAgain
from ..formats import table_file as f
from ..notepad.checks import check_change
from ..views.findings import Findings
from .facts import Version
from .landing import Intent, Landing, landing, landing_since
from .projection import Origin, SeatFacts
from .repeats import fits, matching, on_same_square
from .since import Since

MAX_NOTE_BYTES = 200_000  # so that a seat's notes fit a saved game, however many other entries follow


class Judge:
    """The judge of one seat's changes, on its present view. `since` is given for a line begun on an earlier view."""

    def __init__(self, findings: Findings, origins: list[Origin], since: Since | None, seated: frozenset[int]) -> None:
        self._findings, self._knowledge, self._since, self._seated = findings, findings.knowledge, since, seated
        self._mine = SeatFacts(findings.knowledge, origins)

    def event_for(self, change: Change | Meant, asking: bool) -> f.Enter | f.Together:
        """Return the event that records the change, or raise a refusal or, for the author, a question."""
        if isinstance(change, Batch):
            return self._together(change)
        if isinstance(change, Correction):
            return self._correction(change)
        if isinstance(change, Meant):
            return self._entering(*self._land(change.entry, Intent(change.verb, asking, change.number)))
        entry, found = self._land(change, Intent(None, asking))
        if (
            asking
            and not found.repeats
            and not self._since
            and (last := on_same_square(self._mine, entry, self._seated))
        ):
            raise SameOrAgain(entry, last, as_repeat=last)
        return self._entering(entry, found)

    def check_redo(self, fact: int, version: Version) -> None:
        """Refuse a redo if another seat has meanwhile entered the fact anew, or something else in its place."""
        mine, entry = self._mine, version.entry
        if entry is None or version.corrects:
            return
        number = next((n for n, origin in enumerate(mine.origins, 1) if origin.key == fact), None)
        if number and (fits(mine, number, entry) or not mine.by_another(number)):
            return
        match = None if number else matching(mine, e.unnoted(entry))
        if match and mine.by_another(match.number) and mine.origins[match.number - 1].fact.id > fact:
            number = match.number
        if number and (lead := mine.origins[number - 1].fact.leading):
            name = self._knowledge.game.players[lead.seat]
            raise Outdated("redo-overtaken", name=name, entry=self._knowledge.entries[number - 1])

    def _land(self, entry: e.Entry, intent: Intent) -> tuple[e.Entry, Landing]:
        """Return the entry with its players numbered as they are now, and where it lands."""
        if self._since:
            return self._since.entry(entry), landing_since(self._since, entry, self._findings.doubts, intent)
        return entry, landing(self._mine, entry, self._findings.doubts, intent)

    def _entering(self, entry: e.Entry, found: Landing) -> f.Enter:
        """Return the event for an entry that has landed: a new fact, or another version of the one it repeats."""
        number = found.number
        if not found.repeats:
            self._check(Correction("insert", number, entry), found.judged)
            return replace(self._with_word(self._new_fact(number), entry, number), number=number)
        old, origin = self._knowledge.entries[number - 1], self._mine.origins[number - 1]
        entry = replace(entry, forced=old.forced)
        if e.is_placeholder(old) or type(old) is not type(entry):
            self._check(Correction("fix", number, entry))
        event = self._new_fact(number) if origin.filler else f.Enter(origin.fact.id)
        return replace(self._with_word(event, entry, number), number=number)

    def _correction(self, change: Correction) -> f.Enter:
        """Return the event for a `fix`, `drop` or `insert`. Fixing a filler makes a new fact, since it has none."""
        seen = self._since.then if self._since else self._mine
        check_number(change.verb, change.number, len(seen.origins))
        if change.verb != "insert" and not seen.origins[change.number - 1].filler:
            self._check(change := self._on_present_view(change))
            return self._replacing(change)
        if change.entry is None:
            raise Invalid("placeholder-stays", number=change.number)
        entry, found = self._land(change.entry, Intent("same" if change.verb == "fix" else None, False, change.number))
        if found.repeats and not self._mine.origins[found.number - 1].filler:
            return self._entering(entry, found)
        self._check(Correction("fix" if found.repeats else "insert", found.number, entry), found.judged)
        gap = self._findings.gap
        asked_for = gap is not None and gap.before == found.number and gap.wants(entry, self._knowledge.game.me)
        return self._with_word(replace(self._new_fact(found.number), inserts=not asked_for), entry, found.number)

    def _together(self, batch: Batch) -> f.Together:
        """Return the event for a batch.

        A batch corrects entries that are whole, and adds only marks of my own, which need not land anywhere.
        """
        corrections = [self._on_present_view(part) for part in batch.parts if isinstance(part, Correction)]
        marks = [part for part in batch.parts if isinstance(part, e.Entry)]
        if change := batched(corrections, marks):
            edits_of(change, self._knowledge.entries)  # refuses past the limit
            check_change(self._knowledge, change)
        return f.Together((*map(self._replacing, corrections), *(f.Enter(None, mark) for mark in marks)))

    def _on_present_view(self, change: Correction) -> Correction:
        """Return a `fix` or a `drop` as it is numbered now. Refuse one of an entry that I did not see in full."""
        if since := self._since:
            entry = change.entry and since.entry(change.entry)
            since.refuse_if_changed(change.number, entry)
            change = Correction(change.verb, since.number_or_refuse(change.number), entry)
        lead = self._mine.origins[change.number - 1].fact.leading
        if lead and not self._mine.in_full(change.number):
            raise Invalid("not-in-full", number=change.number, name=self._knowledge.game.players[lead.seat])
        return change

    def _replacing(self, change: Correction) -> f.Enter:
        event = f.Enter(self._mine.origins[change.number - 1].fact.id, corrects=True)
        return self._with_word(event, change.entry, change.number) if change.entry else event

    def _check(self, change: Correction, judged: bool = True) -> None:
        """Refuse a change that passes a limit or breaks a rule. Unless it can be `judged`, only clashes count."""
        entries = self._knowledge.entries
        if change.verb == "insert" and len(entries) >= MAX_ENTRIES:
            raise Invalid("too-many-entries", limit=MAX_ENTRIES)
        if isinstance(change.entry, e.Note):
            notes = (entry.text for entry in (*entries, change.entry) if isinstance(entry, e.Note))
            if sum(len(text.encode()) for text in notes) > MAX_NOTE_BYTES:
                raise Invalid("notes-full", limit=MAX_NOTE_BYTES // 1000)
        if judged and not self._hangs_on_gap(change):
            check_change(self._knowledge, change.entry if change.entry and change.number > len(entries) else change)
        elif change.entry:
            check_clash(change.entry, entries)

    def _hangs_on_gap(self, change: Correction) -> bool:
        """Return whether the change fixes the first entry behind a gap, keeping its player and its part of the turn.

        That is allowed, though the referee cannot judge it yet.
        """
        gap, me = self._findings.gap, self._knowledge.game.me
        if gap is None or change.verb != "fix" or change.number != gap.before or change.entry is None:
            return False
        old = self._knowledge.entries[gap.before - 1]
        return (part_of(old), actor(old, me)) == (part_of(change.entry), actor(change.entry, me))

    def _new_fact(self, number: int) -> f.Enter:
        """Return the event for a new fact that will stand at this number of my log."""
        origins = self._mine.origins
        return f.Enter(None, before=origins[number - 1].fact.id if number <= len(origins) else None)

    def _with_word(self, event: f.Enter, entry: e.Entry, number: int) -> f.Enter:
        """Return the event with the entry filled in, and with its answer and answerer where those can be worked out.

        An answer is worked out only here: from the notes of the seat that gives it, at the moment that it does.
        """
        knowledge = self._knowledge
        answer, answerer = knowledge.quick.reply_to(entry), None
        if isinstance(entry, e.Answer | e.TheirGuess):
            entry = replace(entry, noted=answer)
        if isinstance(entry, e.Heard) and not entry.forced and knowledge.ruling_at(number - 1).followed:
            answerer = answerer_at(knowledge, number - 1)
        return replace(event, entry=entry, answer=answer, answerer=answerer)
