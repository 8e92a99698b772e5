"""Every change to a rating goes through the `Ledger`, both in play and at the end of an act."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q

from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict
from campaign.core.rows import names
from campaign.core.rows.models import GameRow
from campaign.world.cast.models import CastMember
from campaign.world.knowledge.names import known_names
from campaign.world.places.models import Location
from rules.reputation import ratings as rule
from rules.reputation.ratings import Change, Rating
from rules.steps import Step, counted
from standing.reputation.models import Event, Pairing, Reputation, pairing_of
from standing.reputation.naming import name_entries
from standing.reputation.secrecy import notices_of, opening_words
from standing.tracking.models import Told
from standing.tracking.reasons import new_told, notice_of, say_who_reads, tidied


@dataclass(frozen=True)
class Subject:
    """Whose Reputation, and with whom: a cast member, or else a typed name."""

    character: Character
    target: CastMember | None
    target_name: str = ""

    def __str__(self) -> str:
        return f"{self.character} with {self.whom}"

    @property
    def whom(self) -> str:
        return self.target.name if self.target else self.target_name

    @property
    def pairing(self) -> Pairing:
        target_id = self.target.id if self.target else None
        return pairing_of(self.character.id, target_id, self.target_name)


def shift(before: Rating | None, after: Rating | None) -> str:
    if before == after:
        return f"stays {after}" if after else "no entry"
    return f"{before} → {after}" if before else f"{after}, a new entry"


class Ledger:
    """Loads the entries of some subjects. Change them, then call `close` once."""

    def __init__(self, work: UnitOfWork, subjects: Sequence[Subject]) -> None:
        self.work = work
        targets = [subject.target for subject in subjects if subject.target]
        typed = [names.fold(subject.target_name) for subject in subjects if not subject.target]
        rows = Reputation.objects.filter(
            Q(target__in=targets) | Q(target=None, folded__in=typed),
            character__in={subject.character for subject in subjects},
        )
        # Entries are renamed with their location, so a renaming must not be undone by itself.
        work.read(Location.objects.filter(campaign=work.campaign, folded__in=typed))
        self._entries = {row.pairing: row for row in rows}
        self._written: list[GameRow] = []
        # The entries that their players have not seen before, and each change that one is told.
        self._shown: list[Reputation] = []
        self._news: list[tuple[Reputation, Rating | None, Rating]] = []

    def rating(self, subject: Subject) -> Rating | None:
        entry = self._entries.get(subject.pairing)
        return entry.value if entry else None

    def who_will_see(self, subject: Subject) -> str:
        """What to tell a GM who saves an event and asks to keep it from the player."""
        entry = self._entries.get(subject.pairing)
        if entry and not entry.hidden:
            return "The player already sees this entry, and will see what the review does to it."
        return "The player will not see this entry."

    def apply(
        self, subject: Subject, changes: Sequence[Change], note: str, *, hidden: bool = False
    ) -> Reputation:
        """Apply changes in order. `hidden` keeps an entry that is new from its player."""
        entry = self._entries.get(subject.pairing)
        if hidden and entry and not entry.hidden:
            known = f"{subject.character}'s player already sees this entry."
            raise Conflict(f"{known} To keep an event secret, save it for act end.", "hidden")
        before = now = self.rating(subject)
        steps: list[Step] = []
        for change in changes:
            ruling = rule.apply(now, change)
            outcome, now = shift(now, ruling.result), ruling.result
            self.note(subject, note, cause=change.cause, steps=change.steps, outcome=outcome)
            steps += ruling.steps
        assert now
        return self._enter(subject, before, now, steps, hidden=entry.hidden if entry else hidden)

    def set(self, subject: Subject, rating: Rating, note: str, *, hidden: bool) -> Reputation:
        before = self.rating(subject)
        if before != rating:
            self.note(subject, note, outcome=shift(before, rating))
        steps = [Step("Set by hand, outside the rules.", house=True)] if before != rating else []
        entry = self._entries.get(subject.pairing)
        if hidden and entry and (told := list(notices_of(entry))):
            self.work.delete(*Told.objects.filter(notice__in=told), *told)
            steps.append(
                Step(f"This removes {counted(len(told), 'line')} from their feed and recaps.")
            )
        return self._enter(subject, before, rating, steps, hidden=hidden)

    def note(self, subject: Subject, note: str, **fields: object) -> Event:
        event = self.work.new(
            Event, **vars(subject), note=note, date=self.work.entry.date, **fields
        )
        self._written.append(event)
        return event

    def close(self, reason: str = "") -> None:
        reason = tidied(reason)
        name_entries(self.work, self._shown)
        called = known_names([(e.character_id, e.target_id) for e, *_ in self._news if e.target_id])
        for entry, was, now in self._news:
            own = called.get((entry.character_id, entry.target_id or ""))
            whom = entry.known_as or own or entry.target_name
            told = new_told(self.work, entry.character_id, reputation=entry, reason=reason)
            told.before, told.before_score = (was.type, was.rating) if was else ("", None)
            told.after, told.after_score = now.type, now.rating
            text = opening_words(whom) + (f"{was} → {now}" if was else str(now))
            self._written += [notice_of(self.work, told, text), told]
        self.work.save(*self._written)
        say_who_reads(self.work, reason)

    def _enter(
        self,
        subject: Subject,
        before: Rating | None,
        after: Rating,
        steps: list[Step],
        *,
        hidden: bool,
    ) -> Reputation:
        entry = self._entries.get(subject.pairing) or self.work.new(Reputation, **vars(subject))
        known = None if entry.hidden else before
        entry.type, entry.rating, entry.hidden = after.type, after.rating, hidden
        self._entries[subject.pairing] = entry
        self._written.append(entry)
        if hidden:
            entry.known_as = ""
            steps.append(Step("The player does not see this entry."))
        elif known != after:
            self._shown += [] if known else [entry]
            self._news.append((entry, known, after))
            steps.append(Step("The player will see this."))
        self.work.explain(f"{subject}: {shift(before, after)}", steps)
        return entry
