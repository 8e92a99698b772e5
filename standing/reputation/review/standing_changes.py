"""Reads changes of Standing from the journal, as evidence for the review."""

from collections.abc import Iterator
from typing import Any

from django.db.models import BigIntegerField, F, OuterRef, QuerySet, Subquery
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import Entry, Touch, Use
from campaign.core.lists.services import edit_row
from campaign.world.merging.services import merge_entries
from rules.standing.tiers import TIERS, Tier
from standing.changes.services import override_standing
from standing.records.models import Record
from standing.records.queries import standing_after, standing_before
from standing.relationships.neglect.services import apply_neglect
from standing.reputation.review.evidence import Evidence
from standing.tracking.models import Knowledge, Tracking
from standing.tracking.notices import as_known

# The smallest loss takes Neutral 0 to Tolerable, so moving between these two is not "defining".
MILD = {Tier.NEUTRAL, Tier.TOLERABLE}
NO_DEEDS = (override_standing, apply_neglect, edit_row, merge_entries)


def standing_changes(campaign: Campaign, since: int) -> Iterator[Evidence]:
    entries = Entry.objects.filter(campaign=campaign, serial__gt=since)
    told = {pk: words for pk, *words in entries.values_list("id", "summary", "date")}
    tracking = Tracking.objects.filter(campaign=campaign).exclude(level=Knowledge.NONE)
    levels = {row[:2]: row[2] for row in tracking.values_list("character", "target", "level")}
    for change in _deeds().filter(entry__in=told).only("entry", "serial", "before", "after"):
        summary, date = told[change.entry_id]
        snapshot: Any = change.after
        before, after = standing_before(change), standing_after(change)
        was, now = ((TIERS.index(each.tier), each.score) for each in (before, after))
        character, target = (
            campaign.id_of(snapshot["character"]),
            campaign.id_of(snapshot["target"]),
        )
        level = levels.get((character, target))
        yield Evidence(
            character_id=character,
            target_id=target,
            text=f"Standing {before} → {after}: {summary}",
            date=date,
            serial=change.serial,
            direction=(now > was) - (now < was),
            defining=before.tier != after.tier and {before.tier, after.tier} != MILD,
            told=as_known(before, level) != as_known(after, level),
        )


def last_deeds(records: QuerySet[Record]) -> Iterator[tuple[str, str, int]]:
    """Each record's character and target, and the serial of the last deed that moved it."""
    latest = _deeds().filter(row=OuterRef("id")).order_by("-serial").values("serial")[:1]
    return (row for row in records.values_list("character", "target", Subquery(latest)) if row[2])


def _deeds() -> QuerySet[Touch]:
    """Changes that characters caused. Skips overrides, Neglect, leaving, merges and undos."""
    # No join: PostgreSQL expects few deeds, and would then walk the journal once for each.
    kind = Entry.objects.filter(id=OuterRef("entry"), undone_by=None).values("kind")
    return (
        Touch.objects.filter(use=Use.WROTE, model=Record._meta.label_lower)
        .alias(touched=Cast(KT("after__touched"), BigIntegerField()), kind=Subquery(kind))
        .filter(touched=F("serial"))
        .exclude(kind__in=[each.kind for each in NO_DEEDS])
    )
