"""The party learns nothing because somebody died or left.

The entry that changes who is in the party withholds whatever the rest would then have in common.
A later reveal to the party lifts that.
"""

from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

from campaign.core.campaigns.lookups import rows_with
from campaign.core.characters.models import Character
from campaign.core.characters.queries import DEATH_IS_KEPT_IN
from campaign.core.journal.actions import AFTER_ACTION, BEFORE_ACTION
from campaign.core.journal.unit_of_work import BEFORE_WRITING, UnitOfWork, Write
from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import Subject
from campaign.people.campaigns.services import edit_campaign
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.knowledge.names import first_names, pair_id
from campaign.world.knowledge.services import AFTER_REVEAL, Revealed
from campaign.world.party.common import common_facts, common_subjects
from campaign.world.party.models import WithheldFact, WithheldSubject
from campaign.world.party.queries import active_characters, party_subjects

# Who was in the party when an action began, for each running action that may change that.
_began_with = WeakKeyDictionary[UnitOfWork, list[Character]]()


@BEFORE_ACTION.add
def _before_changing_games(work: UnitOfWork) -> None:
    """Who counts as dead depends on which games are on."""
    if work.entry.kind == edit_campaign.kind:
        _began_with[work] = active_characters(work.campaign)


@BEFORE_WRITING.add
def _before_writing(work: UnitOfWork, writes: Sequence[Write]) -> None:
    deciding = (Character, *DEATH_IS_KEPT_IN)
    if work not in _began_with and any(isinstance(old or new, deciding) for old, new in writes):
        _began_with[work] = active_characters(work.campaign)


@AFTER_ACTION.add
def withhold(work: UnitOfWork) -> None:
    if (before := _began_with.pop(work, None)) is None:
        return
    after = active_characters(work.campaign)
    # A newcomer can only make it know less, unless there was nobody.
    if after and not (before and set(before) <= set(after)):
        work.save(*_subjects_gained(work, before, after))
        work.save(*_facts_gained(work, before, after))


def _subjects_gained(
    work: UnitOfWork, before: Sequence[Character], after: Sequence[Character]
) -> Iterator[WithheldSubject]:
    rows = list(KnownSubject.objects.filter(character__in=[*before, *after]).order_by("id"))
    had = common_subjects(before, rows)
    for pk, now in common_subjects(after, rows).items():
        old = had.get(pk, now._replace(names=[], revealed=False))
        names = [name for name in now.names if name not in old.names]
        revealed = now.revealed and not old.revealed
        if names or revealed:
            yield work.new(WithheldSubject, subject_id=pk, names=names, revealed=revealed)


def _facts_gained(
    work: UnitOfWork, before: Sequence[Character], after: Sequence[Character]
) -> Iterator[WithheldFact]:
    """Run after `_subjects_gained` is saved, so this leaves out what comes with a subject."""
    rows = list(Fact.objects.filter(character__in=[*before, *after]))
    had = {fact.thing: fact for fact in common_facts(work.campaign, before, rows)}
    for fact in common_facts(work.campaign, after, rows):
        if fact.thing not in had:
            yield work.new(WithheldFact, thing=fact.thing)
        elif details := sorted(fact.details.keys() - had[fact.thing].details.keys()):
            yield work.new(WithheldFact, thing=fact.thing, details=details)


@AFTER_REVEAL.add
def lift(work: UnitOfWork, revealed: Revealed) -> None:
    if not revealed.known:
        return
    pages = [subject.id for subject in revealed.subjects]
    subjects = rows_with(WithheldSubject, "subject", pages)
    facts = rows_with(WithheldFact, "thing", [key_of(revealed.id)], work.campaign)
    if not ((subjects or facts) and _tells_the_party(work, revealed)):
        return
    work.delete(*facts)
    if revealed.id in pages:
        # Some details, such as which picture is the main one, come with the subject.
        on_it = Fact.objects.filter(subject=revealed.id).values("thing")
        partly = WithheldFact.objects.filter(campaign=work.campaign, thing__in=on_it)
        work.delete(*partly.exclude(details=[]))
    named = party_subjects(work.campaign, pages)
    for subject in revealed.subjects:
        rows = [row for row in subjects if row.subject_id == subject.id]
        given = {subject.name} if revealed.true_name and subject.id == pages[0] else set()
        if rows and subject.id not in named:
            given.update(_names_given(subject, [name for row in rows for name in row.names]))
        for row in rows:
            row.names = [name for name in row.names if name not in given]
            row.revealed &= subject.id != revealed.id
    work.save(*(row for row in subjects if row.names or row.revealed))
    work.delete(*(row for row in subjects if not (row.names or row.revealed)))


def _tells_the_party(work: UnitOfWork, revealed: Revealed) -> bool:
    """To all of them, or to one who lacks it. Telling one again what they know is no news."""
    active = active_characters(work.campaign)
    told = [pair_id(each.id, revealed.id) for each in active if each in revealed.characters]
    known = Fact.objects.filter(id__in=told).count()
    known += KnownSubject.objects.filter(id__in=told, revealed=True).count()
    return bool(told) and (len(told) == len(active) or known < len(told))


def _names_given(subject: Subject, withheld: Sequence[str]) -> list[str]:
    """The name that a stranger would get or, if they never had that, their oldest but the true."""
    name = first_names([subject.id])[subject.id]
    return [name] if name in withheld else [each for each in withheld if each != subject.name][-1:]
